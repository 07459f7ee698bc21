"""Bank statements: each account's opening balance plus its flows must give its closing balance."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice

from glassbox.readers.documents import balances, common, entries, figures, parties
from glassbox.readers.documents.accounts import ENDS, Account, accounts_in, is_total
from glassbox.readers.documents.clues import Basis, Clue, Findings, summed, total
from glassbox.readers.documents.sheet import Sheet
from glassbox.readers.documents.spans import Span

NEEDED = ("ending_balance",)
IDENTITY = ("period_end", "name", "addressed_account")

_YEARLESS = re.compile(r"(\d\d?/\d\d?|[A-Z][a-z]{2,8}\.? \d\d?)\)?:?$")
_OF_LAST_STATEMENT = re.compile("last|previous|prior|forward", re.I)
_NUMBER = re.compile(r"[-\dXx*\u2022.\u2026# ]{4,}")
_PHONE = re.compile(r"\b\d{3}[-. ]\d{4}$")
_ACCOUNT = re.compile(r"\b(?:account|acct|checking|savings)\b\D{0,22}?([Xx*\u2022.]*\d[-\d ]{2,}\d)\b", re.I)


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
    accounts = accounts_in(findings)
    parts = [account for account in accounts if not account.whole]
    wholes = [account for account in accounts if account.whole]
    if len(parts) > 2 and (whole := next((a for a in parts if is_total(a, parts)), None)):
        parts.remove(whole)
        wholes.append(whole)
    for end, field in enumerate(ENDS):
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
        findings.confirm(*ENDS, "deposits", "withdrawals")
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
    for field, column in zip(ENDS, columns, strict=True):
        if field in findings.chosen and len(column) == len(parts):
            findings.doubt(field, "Nothing confirms that these balances belong in one total", *column)
