"""PDF notices on one core, once warm: from a decision that is made, through its wording, to the bytes."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import count

import glassbox
from benchmarks.decisions import sample
from benchmarks.timing import Result, median_ms
from glassbox.domain.application import Application
from glassbox.notices.compose import compose
from glassbox.notices.formats import Format, render
from glassbox.notices.lender import load_lender
from glassbox.notices.letter import Letter
from glassbox.notices.matter import Matter

_CASES = ("maria", "jordan", "sam", "riley", "casey")
_ROUNDS, _CALLS = 9, 20
_FIFTY_A_SECOND_MS = 20


def varied(name: str, debts: int = 0, calls: int = _CALLS) -> Callable[[], bytes]:
    """No two letters share a name, a score or an amount, so that the renderer's cache answers for none.

    With `debts`, each case has that many more, of a dollar a month.
    """
    lender, decided = load_lender("sample"), []
    for number in range((_ROUNDS + 1) * calls):
        given = sample(_CASES[number % len(_CASES)])
        given["debts"] += [{"kind": "other", "monthly_payment": 1} for _ in range(debts)]
        given["id"] = f"INVENTED-{number}"
        given["loan"]["amount"] = str(Decimal(given["loan"]["amount"]) + number)
        given["applicants"][0]["name"] = f"{name} {number}"
        given["applicants"][0]["credit"]["score"] += number % 37
        decided.append((application := Application.parse(given), glassbox.decide(application, "demo")))
    waiting = iter(decided)
    return lambda: render(compose(Matter.of(*next(waiting)), lender), Format.PDF)


def run() -> Iterator[Result]:
    numbers = count()

    def empty() -> bytes:
        return render(Letter("", 0, "Empty", "", str(next(numbers)), "", ("A",), ("B",), ()), Format.PDF)

    jobs = {"PDF notice": varied("Pat Example"), "PDF notice, Chinese name": varied("王小明")}
    ms = median_ms(jobs | {"empty": empty}, rounds=_ROUNDS, calls=_CALLS)
    # Either target will do, so the looser one stands.
    target = max(2, _FIFTY_A_SECOND_MS / ms["empty"])
    yield Result("PDF notice", ms["PDF notice"], ms["empty"], "ms", "an empty letter", target)
    yield Result(
        "PDF notice, Chinese name", ms["PDF notice, Chinese name"], ms["empty"], "ms", "an empty letter"
    )
    calls = len(_CASES)
    sized = {str(debts): varied("Pat Example", debts, calls) for debts in (10, 100)}
    ms = median_ms(sized, rounds=_ROUNDS, calls=calls)
    yield Result("PDF notice, 100 more debts", ms["100"], 10 * ms["10"], "ms", "ten with 10 more", 1.25)
