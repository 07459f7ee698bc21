"""Pay stubs and W-2s against one applicant's stated incomes.

INVARIANT: an income is matched by its amount alone. Its source is restricted, and may move no outcome.
"""

from collections.abc import Sequence
from decimal import Decimal

from glassbox.agents.derived import monthly_amount
from glassbox.domain.application import Income
from glassbox.domain.discrepancies import Check, Topic
from glassbox.domain.readings import DocumentKind
from glassbox.readers.packages.names import different_employers
from glassbox.readers.packages.worksheet import Exhibit, Json, Worksheet, agrees

_SHOWN_BY = {DocumentKind.PAY_STUB: (Topic.GROSS_PAY, Topic.FREQUENCY), DocumentKind.W2: (Topic.WAGES,)}


def check_incomes(sheet: Worksheet, exhibits: Sequence[Exhibit]) -> None:
    """`exhibits` are one applicant's. The latest pay stub goes first, as it best shows the pay today."""
    proofs: dict[int, Exhibit] = {}
    conflicting: list[Exhibit] = []
    for exhibit in sorted(exhibits, key=lambda e: (e.kind is DocumentKind.PAY_STUB, e.day), reverse=True):
        try:
            shown = Income.model_validate(_shown(exhibit))
        except ValueError:
            topic = _SHOWN_BY[exhibit.kind][0]
            sheet.refer(exhibit, Check.READING, topic, topic=topic, documented=exhibit[topic])
            continue
        # One job verifies one income, however many of its papers there are.
        same_job = [
            i for i, e in proofs.items() if not different_employers(e["employer"], exhibit["employer"])
        ]
        index = _match(sheet, exhibit, shown, proofs, same_job)
        if index is None:
            conflicting.append(exhibit)
        elif index in proofs or not any(_outdates(sheet, later, exhibit) for later in conflicting):
            person, pointer = sheet.person(exhibit)
            person["incomes"][index]["verified"] = True
            exhibit.link(f"{pointer}/incomes/{index}/verified", "name", *_SHOWN_BY[exhibit.kind])
            proofs.setdefault(index, exhibit)


def _outdates(sheet: Worksheet, later: Exhibit, exhibit: Exhibit) -> bool:
    """After a cut in pay or a change of job, an older paper still agrees with a figure that is now untrue."""
    only_income = exhibit.kind is DocumentKind.W2 and len(sheet.person(exhibit)[0]["incomes"]) == 1
    same_job = not different_employers(later["employer"], exhibit["employer"])
    return later.day > exhibit.day and (only_income or same_job)


def _shown(exhibit: Exhibit) -> Json:
    if exhibit.kind is DocumentKind.W2:
        return {"amount": exhibit[Topic.WAGES], "frequency": "annual"}
    return {"amount": exhibit[Topic.GROSS_PAY], "frequency": exhibit[Topic.FREQUENCY]}


def _match(
    sheet: Worksheet, exhibit: Exhibit, shown: Income, proofs: dict[int, Exhibit], same_job: list[int]
) -> int | None:
    """Return the index of the income that a document bears out, or else refer the document."""
    person, _ = sheet.person(exhibit)
    incomes = [Income.model_validate(income) for income in person.get("incomes") or ()]
    stated = {index: amount for index, income in enumerate(incomes) if (amount := monthly_amount(income))}
    documented = monthly_amount(shown) or Decimal(0)

    def nearest(indexes: Sequence[int]) -> list[int]:
        # Of two equal incomes, this may be the paper by which one was marked verified.
        known = (index for index in indexes if index in stated)
        return sorted(known, key=lambda index: (abs(stated[index] - documented), not incomes[index].verified))

    unproved = [index for index in range(len(incomes)) if index not in proofs]
    candidates = nearest(same_job or unproved)
    if exhibit.kind is DocumentKind.W2:
        # Last year's employer may have been another.
        candidates += nearest([i for i, proof in proofs.items() if proof.kind is DocumentKind.PAY_STUB])
    for index in candidates:
        backed = exhibit.kind is DocumentKind.W2 and proofs.get(index, exhibit).kind is DocumentKind.PAY_STUB
        if agrees(documented, stated[index], "w2_beside_pay_stub" if backed else exhibit.kind):
            return index
    if not candidates and (blank := _blank(person, incomes, shown, unproved)) is not None:
        return _fill(sheet, exhibit, shown, blank)
    against = stated[candidates[0]] if candidates else None
    sheet.refer(exhibit, Check.INCOME, *_SHOWN_BY[exhibit.kind], stated=against, documented=documented)
    return None


def _blank(person: Json, incomes: list[Income], shown: Income, unproved: list[int]) -> int | None:
    """Return the place of the one income that has no figure, if the document could be for no other."""
    if person.get("incomes") is None:
        person["incomes"] = [{}]
        return 0
    if len(unproved) != 1:
        return None
    income = incomes[unproved[0]]
    fits = income.amount in (None, shown.amount) and income.frequency in (None, shown.frequency)
    return unproved[0] if fits else None


def _fill(sheet: Worksheet, exhibit: Exhibit, shown: Income, index: int) -> int:
    person, pointer = sheet.person(exhibit)
    person["incomes"][index] |= shown.model_dump(mode="json", exclude_unset=True)
    for name in ("amount", "frequency"):
        exhibit.link(f"{pointer}/incomes/{index}/{name}", *_SHOWN_BY[exhibit.kind])
    sheet.note(exhibit, f"gave `applicants[{exhibit.owner}].incomes[{index}]`, which had no figure")
    return index
