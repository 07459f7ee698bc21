"""The accounts on a statement, each once, from the summaries that its pages give."""

from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

from glassbox.readers.documents import balances
from glassbox.readers.documents.clues import Basis, Clue, Findings, Value, total

ENDS = ("beginning_balance", "ending_balance")


class Account(NamedTuple):
    """One account's summary. `whole` is for a summary of all the accounts, and `marks` are from its title."""

    beginning: Clue | None
    ending: Clue | None
    deposits: list[Clue]
    withdrawals: list[Clue]
    whole: bool
    marks: dict[str, Value]
    named: bool

    @property
    def ends(self) -> tuple[Clue | None, Clue | None]:
        return self.beginning, self.ending

    @property
    def holds_money(self) -> bool:
        """A loan adds up too, but takes no deposits."""
        return self.named or (self.adds_up and bool(self.deposits))

    @property
    def guessed(self) -> bool:
        return all(end.basis >= Basis.GUESSED for end in self.ends if end)

    @property
    def expected(self) -> Decimal | None:
        if not (self.beginning and self.ending and (self.deposits or self.withdrawals)):
            return None
        return self.beginning.amount + total(self.deposits) - total(self.withdrawals)

    @property
    def adds_up(self) -> bool:
        return self.ending is not None and self.expected == self.ending.amount


def accounts_in(findings: Findings) -> list[Account]:
    """Return each account once, though a statement may sum it up in several places."""
    accounts: list[Account] = []
    fullest_first = sorted(
        _summaries(findings), key=lambda a: (not a.adds_up, not all(a.ends), a.expected is None)
    )
    # A hint at one balance alone adds no account to those that are plainly labelled.
    for account in [a for a in fullest_first if all(a.ends) or not a.guessed] or fullest_first:
        same = next((a for a in accounts if a.whole == account.whole and _share_an_end(a, account)), None)
        if same:
            for ours, theirs in zip(same.ends, account.ends, strict=True):
                if ours and theirs and ours.amount != theirs.amount:
                    findings.doubt(ours.field, "One account is given two balances", ours, theirs)
        # A balance brought forward to a new page opens no account.
        elif account.ending or not (
            account.beginning and "forward" in account.beginning.reading.quote.lower()
        ):
            accounts.append(account)
    return accounts


def _summaries(findings: Findings) -> list[Account]:
    groups: defaultdict[tuple[int, ...], defaultdict[str, list[Clue]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for field in (*ENDS, "deposits", "withdrawals", "whole", "named", *balances.MARKS):
        for clue in findings.clues[field]:
            groups[clue.group][field].append(clue)
    found: list[Account] = []
    for group in sorted(filter(None, groups)):
        clues = groups[group]
        beginning, ending = (next(iter(clues[field]), None) for field in ENDS)
        named = bool(clues["named"])
        # An account's entries may run over the end of a page.
        if found and not beginning and not found[-1].ending and found[-1].whole == bool(clues["whole"]):
            beginning, named = found[-1].beginning, found.pop().named
        flows = _flows(clues["deposits"]), _flows(clues["withdrawals"])
        marks = {field: clue.identity for field in balances.MARKS for clue in clues[field]}
        found.append(Account(beginning, ending, *flows, bool(clues["whole"]), marks, named))
    return found


def _flows(clues: list[Clue]) -> list[Clue]:
    """A summary may list the kinds of withdrawal, and then their total."""
    totals = [
        clue for clue in clues if "total" in clue.reading.quote.lower() and 2 * clue.amount == total(clues)
    ]
    return totals[:1] or clues


def _share_an_end(a: Account, b: Account) -> bool:
    if any(a.marks[field] != b.marks[field] for field in a.marks.keys() & b.marks.keys()):
        return False
    pairs = [(x.amount, y.amount) for x, y in zip(a.ends, b.ends, strict=True) if x and y]
    if a.adds_up and b.adds_up:
        return all(x == y for x, y in pairs)
    return any(x == y and (x or len(pairs) == 1) for x, y in pairs)


def is_total(account: Account, accounts: list[Account]) -> bool:
    if "title_number" in account.marks:
        return False
    columns = zip(account.ends, *(other.ends for other in accounts if other is not account), strict=True)
    return all(own and all(rest) and own.amount == total(rest) for own, *rest in columns)
