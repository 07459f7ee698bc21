"""Pay stubs: gross less deductions must give net, and this period must fit within the year."""

import re
from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from itertools import combinations, product

from glassbox.domain.application import PAYS_A_YEAR
from glassbox.readers.documents import common, parties, stub_tables
from glassbox.readers.documents.clues import Basis, Clue, Findings, derived, letters, summed, total
from glassbox.readers.documents.sheet import Sheet
from glassbox.readers.documents.spans import Span
from glassbox.readers.documents.vocabulary import phrase

NEEDED = ("gross_pay", "net_pay")
IDENTITY = ("pay_date", "period_end", "gross_pay", "name")

# How much likelier a date is the pay date, if it falls within two weeks after the period.
_SOON_AFTER = 6
# "Bi-weekly" holds "weekly", so it is tried first.
_FREQUENCIES = ("biweekly", "semimonthly", "weekly", "monthly")


def recognizes(sheet: Sheet) -> bool:
    pay = sheet.count("gross", "gross_ytd", "net") + sheet.says("pay_stub")
    signs = sheet.count("earnings", "deductions", "withheld", "ytd", "pay_date", "not_money", "net_paid")
    dated = sheet.count("pay_date", "period", "period_end", "ytd", "gross_ytd")
    return bool(
        pay and dated and pay + signs >= 4 and sum(span.amount is not None for span in sheet.spans) > 1
    )


def gather(sheet: Sheet) -> Iterator[Clue]:
    yield from stub_tables.amounts(sheet)
    yield from common.periods(sheet)
    yield from common.dates(sheet, "pay_date")
    yield from common.dates(sheet, "pay_date", "date", basis=Basis.GUESSED)
    yield from _parties(sheet)
    yield from _frequencies(sheet)
    yield from common.marital_status(sheet)
    yield from common.benefits(sheet)


def settle(findings: Findings) -> None:
    _settle_pay(findings)
    _settle_year(findings)
    period = common.choose_period(findings, longest=62)
    paid, end = findings.choose("pay_date"), findings.chosen.get("period_end")
    if paid and end and not -31 <= (paid.day - end.day).days <= 45:
        findings.contradict(f"The pay date, {paid.day}, is far from the period's end, {end.day}.", paid, end)
    elif paid and end and paid.basis == Basis.GUESSED and 0 <= (paid.day - end.day).days <= 14:
        findings.take(paid.weighed(_SOON_AFTER))
    _settle_frequency(findings, period)
    _check_pace(findings)
    findings.choose("name")
    findings.choose("employer", quietly=True)
    parties.keep_apart(findings)


def _parties(sheet: Sheet) -> Iterator[Clue]:
    named = list(parties.names(sheet, "employee"))
    yield from named
    labels = [label for label in sheet.labelled("employer") if "#" not in label.text]
    labels = [label for label in labels if not _heads_amounts(sheet, label)]
    employers = [(label, sheet.value_of(label, _may_employ)) for label in labels]
    for label, span in employers:
        yield from parties.employer_clues(sheet, span, label, Basis.LABELLED) if span else ()

    # Unlabelled, each party heads an address, and the employer may instead head the page.
    blocks = list(parties.addressees(sheet))
    lines = [line for block in blocks for line in block] + [span for row in sheet.rows[:3] for span in row]
    firms = [line for line in lines if " " in line.text and phrase("company").search(line.text)]
    firms = list(filter(_may_employ, firms))
    known = {letters(str(clue.reading.value)) for clue in named} | {
        letters(s.text) for _, s in employers if s
    }
    heads = [next(filter(parties.person, block), None) for block in blocks if not set(block) & set(firms)]
    people = [line for line in heads if line and letters(parties.person(line) or "") not in known]
    others = [line for line in people if letters(line.text) != letters(people[0].text)]
    if not firms and people and (named or others):
        # A firm may be named like a person. Its address comes first.
        firms, people = people[:1], others
    top = [span for row in sheet.rows[:3] for span in row if parties.person(span)]
    if firms and not (named or people) and len(top) == 1 and top[0] not in firms:
        yield from (clue.weighed(4) for clue in parties.name_clue(sheet, top[0], None, Basis.GUESSED))
    for firm in firms[:1]:
        yield from parties.employer_clues(sheet, firm, None, Basis.PLACED)
    for line in people:
        yield from parties.name_clue(sheet, line, None, Basis.PLACED if firms or known else Basis.GUESSED)


def _heads_amounts(sheet: Sheet, label: Span) -> bool:
    """A bare "Employer" may head the column of what the employer paid."""
    first = next((span for span in sheet.under(label) if not span.has("current", "ytd")), label)
    return first.amount is not None and not label.text.endswith(":")


def _may_employ(span: Span) -> bool:
    barred = ("payroll_provider", "public_assistance", "title")
    span = parties.uncoded(span)
    plain = span.wordy and not span.roles and len(span.text) < 60 and not re.search(r"\d{3}|:$", span.text)
    return plain and not any(phrase(name).search(span.text) for name in barred)


def _frequencies(sheet: Sheet) -> Iterator[Clue]:
    if not any(map(sheet.says, _FREQUENCIES)):
        return
    named = {
        sheet.value_of(label, lambda span: bool(_frequency(span))): label
        for label in sheet.labelled("frequency")
    }
    for span in sheet.spans:
        if len(span.text) < 40 and (found := _frequency(span)):
            basis = (
                Basis.LABELLED if span in named else Basis.PLACED if span.text == found[1] else Basis.GUESSED
            )
            yield sheet.clue("frequency", found[0], span.part(found[1]), named.get(span), basis)


def _frequency(span: Span) -> tuple[str, str] | None:
    if not re.search("week|month|fortn", span.text.lower()):
        return None
    return next(
        ((name, match[0]) for name in _FREQUENCIES if (match := phrase(name).search(span.text))), None
    )


def _settle_pay(findings: Findings) -> None:
    grosses, nets = findings.candidates("gross_pay")[:4], findings.candidates("net_pay")[:4]
    earned = findings.clues["earned"]
    # A deduction taken for earnings would lower both sums alike, and the arithmetic would not show it.
    if not grosses and earned and all(item.amount >= 0 for item in earned):
        grosses = [summed("gross_pay", earned)._replace(basis=Basis.GUESSED).weighed(0.1)]
    sums = list(_deductions(findings))
    sound = [
        (gross, net, deductions)
        for other, gross, net, deductions in product(_adjustments(findings), grosses, nets, sums)
        if gross.amount - deductions.amount + other == net.amount
    ]
    if not sound:
        _report_gap(findings, findings.choose("gross_pay"), findings.choose("net_pay"), sums)
        return
    gross, net, _ = sound[0]
    # The year's figures add up too, so arithmetic cannot choose between two that both do.
    if twin := next(
        (g for g, n, _ in sound if g is not gross and n is not net and g.basis <= gross.basis), None
    ):
        findings.doubt("gross_pay", "The stub gives more than one gross pay", gross, twin)
        return
    for clue in sound[0]:
        findings.take(clue)
    findings.confirm("gross_pay", "net_pay", "deductions")
    for clue, candidates in ((gross, grosses), (net, nets)):
        rivals = [c for c in candidates if c is not clue and c.basis == Basis.LABELLED]
        if rivals := [c for c in rivals if c.reading.confidence > 0.95]:
            findings.doubt(clue.field, "The stub gives two figures for one amount", clue, *rivals)


def _report_gap(findings: Findings, gross: Clue | None, net: Clue | None, sums: list[Clue]) -> None:
    if gross and net and sums:
        deductions = min(sums, key=lambda clue: abs(gross.amount - clue.amount - net.amount))
        text = (
            f"Gross pay of {gross.amount} less deductions of {deductions.amount} is "
            f"{gross.amount - deductions.amount}, but net pay is {net.amount}."
        )
        findings.contradict(text, gross, net, deductions)
    elif gross and net and net.amount > gross.amount:
        findings.contradict(f"Net pay of {net.amount} is more than gross pay of {gross.amount}.", gross, net)


def _deductions(findings: Findings) -> Iterator[Clue]:
    """Yield what all deductions may come to.

    "Total deductions" holds the taxes on some stubs and not on others, and only the arithmetic tells.
    """
    totals = list({clue.amount: clue for clue in findings.clues["withheld"] if clue.amount}.values())[:6]
    for size in range(1, len(totals) + 1):
        yield from (summed("deductions", parts) for parts in combinations(totals, size))
    if items := findings.clues["deducted"]:
        # A table prints its deductions all as positive or all as negative; the odd one out is a refund.
        tables: defaultdict[tuple[int, ...], Decimal] = defaultdict(Decimal)
        for item in items:
            tables[item.group] += item.amount
        first_page = {group: amount for group, amount in tables.items() if group[0] == items[0].group[0]}
        for some in (first_page, tables):
            parts = [item for item in items if item.group in some]
            yield derived("deductions", sum(map(abs, some.values()), Decimal(0)), parts)


def _adjustments(findings: Findings) -> list[Decimal]:
    """Return what else may stand between gross and net: expenses paid back, and pay that is not cash."""
    added = findings.clues["added"][:6]
    plus = [Decimal(0), total(added), *(clue.amount for clue in added)]
    minus = [Decimal(0), *(abs(clue.amount) for clue in findings.clues["imputed"][:3])]
    return list(dict.fromkeys(a - b for a in plus for b in minus))


def _settle_year(findings: Findings) -> None:
    gross, items = findings.chosen.get("gross_pay"), findings.clues["earned_ytd"]
    # A table with no total is added up, if its other column adds up to gross pay.
    if (
        not findings.clues["gross_ytd"]
        and items
        and gross
        and total(findings.clues["earned"]) == gross.amount
    ):
        findings.clues["gross_ytd"], items = [summed("gross_ytd", items)], []
    if not (year := findings.choose("gross_ytd")):
        return
    if gross and gross.amount > year.amount:
        text = f"Gross pay of {gross.amount} is more than the {year.amount} of the year to date."
        findings.contradict(text, gross, year)
    elif items and total(items) == year.amount:
        findings.confirm("gross_ytd")


def _check_pace(findings: Findings) -> None:
    """A new job, a bonus and a forged figure all make one period look better than the year has been."""
    gross, year, paid, frequency = map(
        findings.chosen.get, ("gross_pay", "gross_ytd", "pay_date", "frequency")
    )
    if gross and year and paid and frequency:
        periods = paid.day.timetuple().tm_yday * PAYS_A_YEAR[str(frequency.reading.value)] // 365
        if gross.amount <= year.amount < gross.amount * periods / 2:
            text = f"The year to date is under half of what {periods} periods at this gross pay come to"
            findings.doubt("gross_ytd", text, year, gross)


def _settle_frequency(findings: Findings, period: tuple[Clue, Clue] | None) -> None:
    stated = findings.choose("frequency", quietly=True)
    fitting = _frequencies_fitting(period[0].day, period[1].day) if period else []
    if not (period and fitting):
        return
    if stated and stated.reading.value in fitting:
        findings.confirm("frequency", "period_start", "period_end")
    elif stated and stated.basis == Basis.LABELLED:
        findings.doubt(
            "frequency", "The stated pay frequency does not fit the period's dates", stated, *period
        )
        del findings.chosen["frequency"]
    elif len(fitting) == 1:
        findings.confirm("period_start", "period_end")
        ends = [findings.chosen["period_start"], findings.chosen["period_end"]]
        findings.take(derived("frequency", fitting[0], ends, " to "))


def _frequencies_fitting(start: date, end: date) -> list[str]:
    days = (end - start).days + 1
    month = monthrange(start.year, start.month)[1]
    # February 15 to 28 could be either.
    halves = days in (15, 16) or (start.month == 2 and start.day >= 15 and days == month - 15)
    fits = {"weekly": days == 7, "biweekly": days == 14, "semimonthly": halves, "monthly": days == month}
    return [frequency for frequency, fit in fits.items() if fit]
