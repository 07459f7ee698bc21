"""A limit on searching, counted in trials rather than seconds so that a decision replays."""

# An ordinary denial takes a few hundred trials in all. Trying every set of 12 debts takes 8,191.
PER_SEARCH = 20_000
IN_ALL = 60_000


class Effort:
    """The trials that are left, for the search in hand and for the decision."""

    def __init__(self) -> None:
        self._in_all = IN_ALL
        self._in_search = PER_SEARCH
        self.cut_short = False

    def begin_search(self) -> None:
        self._in_search = PER_SEARCH

    def spend(self) -> bool:
        """Count one trial, and say whether it may go ahead."""
        self._in_all -= 1
        self._in_search -= 1
        if self._in_all < 0 or self._in_search < 0:
            self.cut_short = True
            return False
        return True
