"""Bank statements: each account's opening balance plus its flows must give its closing balance."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from glassbox.readers.documents import balances, common, entries, figures, parties
from glassbox.readers.documents.clues import Basis, Clue, Findings, Value, summed, total
from glassbox.readers.documents.sheet import Sheet
from glassbox.readers.documents.spans import Span

NEEDED = ("ending_balance",)
IDENTITY = ("period_end", "name", "addressed_account")

_ENDS = ("beginning_balance", "ending_balance")
_YEARLESS = re.compile(r"(\d\d?/\d\d?|[A-Z][a-z]{2,8}\.? \d\d?)\)?:?$")
_OF_LAST_STATEMENT = re.compile("last|previous|prior|forward", re.I)
_NUMBER = re.compile(r"[-\dXx*\u2022.\u2026# ]{4,}")
_PHONE = re.compile(r"\b\d{3}[-. ]\d{4}$")
_ACCOUNT = re.compile(r"\b(?:account|acct|checking|savings)\b\D{0,22}?([Xx*\u2022.]*\d[-\d ]{2,}\d)\b", re.I)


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


def recognizes(sheet: Sheet) -> bool:
    ends = sheet.count("beginning", "ending", "total_beginning", "total_ending")
    ends += sum(bool(sheet.beside(label)) for label in sheet.labelled("balance")) == 2
    signs = ends + sheet.count("deposits", "withdrawals", "period", "account_number")
    signs += sheet.says("statement_title") and sheet.says("deposit_account")
    owed = sheet.says("not_bank_statement") and not sheet.count("deposits")
    return bool(ends and signs >= 2 and not owed and (sheet.says("bank_statement") or signs >= 4))


def gather(sheet: Sheet) -> Iterator[Clue]:
    yield from balances.summaries(sheet)
    yield from entries.gather(sheet)
    yield from common.benefits(sheet)
    if not sheet.count("beginning", "ending", "period", "account_number"):
        return
    yield from common.periods(sheet)
    yield from common.dates(sheet, "period_end", "statement_date", basis=Basis.GUESSED)
    for field, role in (("period_start", "beginning"), ("period_end", "ending")):
        for label in sheet.labelled(role):
            for span in sheet.after(label)[:1]:
                if span.day:
                    yield sheet.clue(field, span.day, span, label, Basis.GUESSED).weighed(5)
    yield from _yearless_period(sheet)
    yield from parties.names(sheet, "holder")
    addressed = [next(filter(parties.person, block), None) for block in islice(parties.addressees(sheet), 4)]
    for line in filter(None, addressed):
        yield from parties.name_clue(sheet, line, None, Basis.PLACED)
    for number in _account_numbers(sheet):
        yield number
        # Another account under a new address block is another statement; without one, it is a part of this.
        if any(addressed):
            yield number._replace(field="addressed_account", basis=Basis.PLACED)


def _yearless_period(sheet: Sheet) -> Iterator[Clue]:
    """Read "Beginning balance on 5/1", where the closing balance's day is printed elsewhere with its year."""
    ends = [
        [(label, day[1]) for label in sheet.labelled(role) if (day := _YEARLESS.search(label.text))]
        for role in ("beginning", "ending")
    ]
    if not all(ends):
        return
    (opening, first), (_, last) = ends[0][0], ends[1][0]
    for span in sheet.spans:
        if span.day and span.day == figures.day(f"{last} {span.day.year}"):
            yield sheet.clue("period_end", span.day, span, None, Basis.PLACED)
            if start := figures.days(first, f"{last} {span.day.year}")[0]:
                yield sheet.clue("period_start", start, opening, None, Basis.PLACED)
            return


def _account_numbers(sheet: Sheet) -> Iterator[Clue]:
    def is_number(span: Span) -> bool:
        return bool(_NUMBER.fullmatch(span.text)) and span.day is None and span.amount is None

    for label in sheet.labelled("account_number"):
        if span := label if re.search(r"\d{4}", label.text) else sheet.value_of(label, is_number):
            yield from common.last_four(sheet, "account_last4", span, span.text, Basis.LABELLED)
    for span in sheet.spans[:60]:
        if not span.roles and (match := _ACCOUNT.search(span.text)):
            yield from common.last_four(sheet, "account_last4", span, match[1], Basis.PLACED)
        # With no label, the number stands under the account's name.
        elif is_number(span) and not _PHONE.search(span.text):
            title = next(sheet.over(span, 1), None)
            if title and title.text.lower().endswith(("checking", "savings")) and len(span.text) > 7:
                yield from common.last_four(sheet, "account_last4", span, span.text, Basis.PLACED)


def settle(findings: Findings) -> None:
    accounts = _accounts(findings)
    parts = [account for account in accounts if not account.whole]
    wholes = [account for account in accounts if account.whole]
    if len(parts) > 2 and (whole := next((a for a in parts if _is_total(a, parts)), None)):
        parts.remove(whole)
        wholes.append(whole)
    for end, field in enumerate(_ENDS):
        stated = [clue for account in wholes if (clue := account.ends[end])]
        _settle_end(findings, field, [a.ends[end] for a in parts], stated)
    _check_sum(findings, parts, wholes)
    # Only now, as a line of credit's advances would pass for deposits.
    parts = [_with_entries(findings, account) for account in parts]
    flowing = next(([whole] for whole in wholes if whole.adds_up), parts)
    if flowing and all(account.adds_up for account in flowing):
        for field in ("deposits", "withdrawals"):
            if flows := [flow for account in flowing for flow in getattr(account, field)]:
                findings.take(summed(field, flows))
        findings.confirm(*_ENDS, "deposits", "withdrawals")
    else:
        _check_scanned(findings, parts, wholes)
    for account in accounts:
        if account.beginning and account.ending and account.expected is not None and not account.adds_up:
            text = (
                f"An opening balance of {account.beginning.amount}, with {total(account.deposits)} in and "
                f"{total(account.withdrawals)} out, gives {account.expected}, "
                f"but the closing balance is {account.ending.amount}."
            )
            findings.contradict(text, account.ending, account.beginning)
    if period := common.choose_period(findings, longest=370):
        _start_after_last_statement(findings, *period)
    findings.choose("name")
    findings.choose("account_last4", quietly=True)


def _check_scanned(findings: Findings, parts: list[Account], wholes: list[Account]) -> None:
    """OCR can be sure of a wrong figure, so a balance with no sum to check it must be printed twice."""
    ours = total(account.ending for account in parts if account.ending)
    if any(whole.ending and whole.ending.amount == ours for whole in wholes):
        return
    printed = [clue.amount for clue in findings.clues["ending_balance"] + findings.clues["running"]]
    for ending in (account.ending for account in parts if account.expected is None):
        if ending and ending.scanned and printed.count(ending.amount) < 2:
            findings.doubt("ending_balance", "Nothing else on the scan confirms this balance", ending)


def _with_entries(findings: Findings, account: Account) -> Account:
    if account.expected is not None or not (account.beginning and account.ending):
        return account
    deposits, withdrawals = entries.flows(findings, account.beginning, account.ending)
    return account._replace(deposits=deposits, withdrawals=withdrawals)


def _start_after_last_statement(findings: Findings, start: Clue, end: Clue) -> None:
    """A previous balance bears the day on which the last statement closed, and this starts a day later."""
    first, after = start.day + timedelta(1), end.day + timedelta(1)
    previous = _OF_LAST_STATEMENT.search(start.reading.quote)
    month_ends = first.day == after.day == 1 and (previous or "bal" in start.reading.quote.lower())
    if start.day < end.day and (month_ends or (previous and start.day.day == end.day.day)):
        findings.take(start._replace(reading=start.reading._replace(value=first)))


def _settle_end(findings: Findings, field: str, parts: Sequence[Clue | None], stated: list[Clue]) -> None:
    """Take the stated total, or else the sum over the accounts, if every account gives its figure."""
    known = [clue for clue in parts if clue]
    if not known or len(known) < len(parts):
        findings.clues[field] = stated + [clue for clue in findings.clues[field] if not clue.group]
        findings.choose(field)
    elif not stated:
        findings.take(summed(field, known))
    elif agreeing := [clue for clue in stated if clue.amount == total(known)]:
        findings.take(agreeing[0])
        findings.confirm(field)
    else:
        findings.doubt(
            field, "The stated total is not the sum of the accounts", stated[0], summed(field, known)
        )


def _check_sum(findings: Findings, parts: list[Account], wholes: list[Account]) -> None:
    """A loan that shows no sign of being one looks like another account, so our own sum needs a check."""
    if len(parts) < 2 or all(account.holds_money for account in parts):
        return
    columns = [[clue for account in parts if (clue := account.ends[end])] for end in range(2)]
    stated = [(clue, columns[end]) for whole in wholes for end, clue in enumerate(whole.ends) if clue]
    if any(len(column) == len(parts) and clue.amount == total(column) for clue, column in stated):
        return
    for field, column in zip(_ENDS, columns, strict=True):
        if field in findings.chosen and len(column) == len(parts):
            findings.doubt(field, "Nothing confirms that these balances belong in one total", *column)


def _accounts(findings: Findings) -> list[Account]:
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
    for field in (*_ENDS, "deposits", "withdrawals", "whole", "named", *balances.MARKS):
        for clue in findings.clues[field]:
            groups[clue.group][field].append(clue)
    found: list[Account] = []
    for group in sorted(filter(None, groups)):
        clues = groups[group]
        beginning, ending = (next(iter(clues[field]), None) for field in _ENDS)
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


def _is_total(account: Account, accounts: list[Account]) -> bool:
    if "title_number" in account.marks:
        return False
    columns = zip(account.ends, *(other.ends for other in accounts if other is not account), strict=True)
    return all(own and all(rest) and own.amount == total(rest) for own, *rest in columns)
