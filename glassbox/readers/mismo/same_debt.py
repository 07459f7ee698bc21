"""Whether a stated debt and an account on a credit report are one debt."""

import re
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction

from glassbox.domain.application import Debt
from glassbox.domain.money import EXACT
from glassbox.readers.mismo.tradelines import Owed
from glassbox.readers.mismo.values import added

# Two figures agree if they are within a tenth, or within this many dollars: people round, and balances move.
_SLACK = {"monthly_payment": 5, "balance": 250}
_AGREE, _NEAR = Decimal("0.1"), Decimal("0.25")
_LOANS = {"installment", "student", "lease"}
# What people say they pay on these is seldom what is reported: it is over the minimum, or includes escrow.
_STATED_LOOSELY = {"revolving", "student", "housing"}
_COMMON_WORDS = frozenset(
    "the and bank card cards credit union loan loans financial finance services federal national auto car "  # noqa: SIM905
    "student mortgage home personal first".split()
)
_WORD = re.compile(r"\b[a-z]{3,}\b")
_ENDING = re.compile(r"(?:\.\.\.(\w{4})|(?<!\d)(?!19|20)(\d{4})|\d(\d{4}))\W*$")


class Sureness(IntEnum):
    """INVARIANT: the two highest need the names to share one of their `clues`."""

    NONE = 0
    PERHAPS = 1
    BY_NAME = 2
    BY_FIGURES = 3
    BY_BOTH = 4
    BY_NUMBER = 5


def sureness_of(debt: Debt, account: Owed) -> Sureness:
    figures = _figures(debt, account)
    agree = [are_close(name, *pair) for name, pair in figures.items()]
    equal = all(a == b for a, b in figures.values())
    named = bool(_words(debt.name) & _words(account.name))
    kinds = {debt.kind or "other", account.kind}
    alike = len(kinds) == 1 or kinds <= _LOANS or "other" in kinds
    if (ours := _ending(debt.name)) and (theirs := _ending(account.name)):
        if ours == theirs and (named or alike):
            return Sureness.BY_NUMBER
        # A bureau may cut a number short, which gives it another ending.
        return Sureness.BY_BOTH if named and len(agree) == 2 and equal else Sureness.NONE
    if is_a_sum(debt) or not alike or (debt.kind == "housing" and debt.balance is None and not any(agree)):
        return Sureness.NONE
    if named:
        return Sureness.BY_BOTH if any(agree) else Sureness.BY_NAME
    if agree and all(agree) and (len(agree) == 2 or equal):
        return Sureness.BY_FIGURES
    near = "monthly_payment" in figures and all(are_close(n, *pair, _NEAR) for n, pair in figures.items())
    return Sureness.PERHAPS if near and "other" not in kinds else Sureness.NONE


def distance(debt: Debt, account: Owed) -> Fraction:
    """Add up how far apart their figures are, each as a share of the larger."""
    pairs = (pair for pair in _figures(debt, account).values() if pair[0] != pair[1])
    return sum((1 - Fraction(min(pair)) / Fraction(max(pair)) for pair in pairs), Fraction())


def clues(name: str | None) -> set[str]:
    """Return a name's telling words, and the end of its account number."""
    return _words(name).union(filter(None, [_ending(name)]))


def parts_of(debt: Debt, accounts: list[Owed]) -> list[Owed]:
    """Return the accounts that a debt is the sum of: "Student loans" is one line to whoever pays them."""
    if debt.monthly_payment is None or _ending(debt.name):
        return []
    kindred = [account for account in accounts if account.kind == debt.kind or is_a_sum(debt)]
    for group in ([a for a in kindred if _words(debt.name) & _words(a.name)], kindred):
        paid = added(account.payment for account in group)
        if len(group) > 1 and paid and are_close("monthly_payment", debt.monthly_payment, paid):
            return group
    return []


def may_overlap(debt: Debt, account: Owed) -> bool:
    if _ending(debt.name) and _ending(account.name):
        return False
    if debt.kind in ("other", None) and debt.monthly_payment and account.payment:
        return are_close("monthly_payment", debt.monthly_payment, account.payment)
    return debt.kind == account.kind and debt.kind in _STATED_LOOSELY


def is_a_sum(debt: Debt) -> bool:
    return debt.kind in ("other", None) and not debt.name and debt.balance is None


def are_close(figure: str, a: Decimal, b: Decimal, share: Decimal = _AGREE) -> bool:
    """`figure` is `monthly_payment` or `balance`."""
    apart = EXACT.subtract(a, b).copy_abs()
    return apart <= _SLACK[figure] or apart <= EXACT.multiply(share, max(a, b))


def _figures(debt: Debt, account: Owed) -> dict[str, tuple[Decimal, Decimal]]:
    """Pair the figures that both give."""
    pairs = {
        "monthly_payment": (debt.monthly_payment, account.payment),
        "balance": (debt.balance, account.balance),
    }
    return {name: (a, b) for name, (a, b) in pairs.items() if a is not None and b is not None}


def _ending(name: str | None) -> str | None:
    found = _ENDING.search(name or "")
    return found and next(filter(None, found.groups())).upper()


def _words(name: str | None) -> set[str]:
    return set(_WORD.findall((name or "").lower())) - _COMMON_WORDS
