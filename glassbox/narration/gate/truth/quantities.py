"""Every number that is true of a decision."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from glassbox.domain.findings import Comparison, Status
from glassbox.domain.money import Unit
from glassbox.domain.narration import Speaker
from glassbox.domain.plans import Gap, Lever
from glassbox.narration import ANALYSTS
from glassbox.narration.gate.text.numbers import POINTS
from glassbox.narration.gate.truth.plans import of_counteroffer, of_plan
from glassbox.narration.gate.truth.quantity import GAP, LIMIT, VALUE, WORDING, Quantity, quantity
from glassbox.narration.gate.truth.record import Record, Standing
from glassbox.narration.gate.truth.subjects import Subject, topic_of_fact, topics_in
from glassbox.policies import syntax

_MONTHLY = {"income", "payment", "residual", Lever.ADD_INCOME}
_PERSONAL = {"score", "delinquency", "income_history", "banking"}
_SIDES_THAT_PASS = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
_OLDEST_VEHICLE = 100


def quantities_of(record: Record) -> list[Quantity]:
    found = [*_facts(record)]
    if record.speaker is not Speaker.INTAKE:
        found += [*_figures(record), *_limits(record)]
    found = [*_apart_from_housing(record, found)]
    for index, plan in enumerate(record.plans):
        found += (one._replace(plan=index) for one in of_plan(record, plan))
    found += [
        q._replace(value=q.value * 12, label=f"{q.label} for a year", yearly=True, exact=None)
        for q in found
        if q.unit == Unit.MONEY and q.topics & _MONTHLY and not q.yearly
    ]
    ages = (q for q in found if q.unit == Unit.NUMBER and "model_year" in q.topics)
    found += [_in_months(q) for q in ages if q.value < _OLDEST_VEHICLE]
    found += of_counteroffer(record)
    for number, topics in record.subjects.worded:
        found.append(quantity(number.value, number.unit or Unit.NUMBER, "", topics, WORDING))
    return found


def _in_months(age: Quantity) -> Quantity:
    """A vehicle's age is a count of years, and a text's years are read as months."""
    if (standing := age.standing) and (years := standing.comparison):
        months = years._replace(value=years.value * 12, limit=years.limit * 12, unit=Unit.MONTHS)
        standing = standing._replace(comparison=months)
    return age._replace(value=age.value * 12, unit=Unit.MONTHS, standing=standing, exact=None)


def _apart_from_housing(record: Record, found: list[Quantity]) -> Iterator[Quantity]:
    """Keep other debts from being given as the rent, and add up those others."""
    facts: dict[str, Any] = record.dossier.facts  # type: ignore[assignment]
    paid = {key: float(fact.value or 0) for key, fact in facts.items() if key.endswith("].monthly_payment")}
    rents = [n for key, n in paid.items() if facts[key.replace("monthly_payment", "kind")].value == "housing"]
    for one in found:
        other = rents and one.role == VALUE and "debt" in one.topics and one.value not in rents
        # A mortgage has a balance as well.
        yield one._replace(never=one.never or frozenset({"housing"})) if other else one
    if rents and (rest := sum(paid.values()) - sum(rents)):
        yield quantity(
            rest, Unit.MONEY, "monthly debt besides housing", ["debt"], never=frozenset({"housing"})
        )


def _facts(record: Record) -> Iterator[Quantity]:
    facts, taxonomy = record.dossier.facts, record.dossier.policy.taxonomy
    totals = {f"{name}.balance": Decimal(0) for name in ("assets", "debts") if facts[name].value is not None}
    for key, fact in facts.items():
        kind = taxonomy.type_of(key)
        if kind and isinstance(fact.value, Decimal):
            paid = facts.get(key.replace(".amount", ".frequency")) if kind.name == "incomes.amount" else None
            yearly = paid is not None and paid.value == "annual"
            private = record.audience.joint and kind.name.startswith(("applicants.", "incomes."))
            private = private or key in record.audience.own_debts
            topics = [topic_of_fact(kind.name)]
            found = quantity(fact.value, kind.type.unit, kind.label, topics, yearly=yearly, private=private)
            yield found._replace(never=frozenset({"monthly"} if key.endswith(".balance") else ()))
            if "." in kind.name and kind.type.unit is Unit.MONEY and kind.for_policy:
                totals[kind.name] = totals.get(kind.name, Decimal(0)) + fact.value
        elif kind and kind.name == "applicants.score_range" and isinstance(fact.value, tuple):
            yield from (quantity(end, Unit.NUMBER, kind.label, ["score"], WORDING) for end in fact.value)
        elif kind and isinstance(fact.value, tuple):
            yield quantity(len(fact.value), Unit.NUMBER, f"number of {key}", [topic_of_fact(key)])
    for name, total in totals.items():
        yield quantity(total, Unit.MONEY, f"total {taxonomy.facts[name].label}", [topic_of_fact(name)])
    kinds = [fact.value for key, fact in facts.items() if key.startswith("debts[") and key.endswith(".kind")]
    yield from (
        quantity(kinds.count(k), Unit.NUMBER, f"number of {k} debts", ["debt"]) for k in dict.fromkeys(kinds)
    )
    debt, payment = totals.get("debts.monthly_payment"), record.verdict.terms.payment
    if debt is not None and payment is not None:
        label, never = "monthly debt with the new payment", frozenset({"existing", "new", "housing"})
        yield quantity(debt + payment, Unit.MONEY, label, ["debt", "payment"], never=never)
    if (
        (worth := facts["collateral_value"].value)
        and isinstance(worth, Decimal)
        and record.verdict.terms.amount
    ):
        excess = abs(record.verdict.terms.amount - worth)
        yield quantity(
            excess, Unit.MONEY, "gap between the loan and the collateral", ["amount", "collateral"], GAP
        )
    if debt is not None and (income := totals.get("incomes.monthly_amount")):
        yield quantity(
            debt / income, Unit.RATIO, "share of income that present debts take", ["debt", "income"]
        )
        if payment is not None:
            yield quantity(
                payment / income, Unit.RATIO, "new payment's share of income", ["payment", "income"]
            )


def _figures(record: Record) -> Iterator[Quantity]:
    verdict = record.verdict
    figures = verdict.figures
    if record.speaker in ANALYSTS:
        figures = record.dossier.assessments[record.speaker].figures
    elif record.speaker is Speaker.REVIEWER:
        figures += record.dossier.draft.figures
    compared = {(s.comparison.label, s.comparison.value) for s in record.standings if s.comparison}
    # A value that serves as a limit is a limit, and no figure of the applicant's.
    limits = (record.dossier.policy.rule[s.rule].threshold for s in record.standings if s.comparison)
    bounds = {t.limit.name for t in limits if t and isinstance(t.limit, syntax.ValueName)}
    for figure in (figure for figure in figures if figure.name not in bounds):
        if isinstance(figure.value, Decimal | Fraction) and (figure.label, figure.value) not in compared:
            topics = _topics(record.subjects.values[figure.name], figure.unit)
            yearly = figure.unit is Unit.MONEY and figure.name.startswith(("annual", "yearly"))
            private = record.audience.joint and figure.unit is not Unit.RATIO and topics & _PERSONAL
            found = quantity(figure.value, figure.unit, figure.label, topics, yearly=yearly, headline=True)
            yield found._replace(private=bool(private))
    amount, _, months, payment = verdict.terms
    apr, financed = verdict.disclosure
    if apr is not None:
        yield quantity(apr, Unit.RATIO, "APR", ["rate", "apr"])
    if financed is not None:
        yield quantity(financed, Unit.MONEY, "amount financed", ["financed"])
    if amount is not None and months is not None and payment is not None:
        yield quantity(payment * months, Unit.MONEY, "total of payments", ["cost"])
        yield quantity(payment * months - amount, Unit.MONEY, "total interest", ["cost", "rate"])
    if record.speaker is Speaker.RECOURSE or record.for_applicant:
        yield quantity(len(record.plans), Unit.NUMBER, "number of plans", ["plan"])


def _topics(subject: Subject, unit: Unit) -> frozenset[str]:
    return subject.names if unit is Unit.MONEY else subject.names.union(subject.parts)


def _limits(record: Record) -> Iterator[Quantity]:
    gaps = {gap.rule: gap for gap in record.dossier.recourse.gaps}
    for standing in record.standings:
        if standing.comparison is not None:
            found = _limit(standing, standing.comparison, gaps.get(standing.rule))
            # The rate may follow from one applicant's score, but it is a term of the loan that both sign.
            hidden = record.audience.hides_rule(standing.rule) and "rate" not in standing.names
            shown = _shared_side(record, standing.rule) if hidden else None
            settled = standing.status is Status.PASS and record.dossier.policy.rule[standing.rule].needs
            if settled and record.for_applicant:  # A paper that is not wanted sets the applicant no limit.
                found = (q for q in found if q.role == VALUE)
            yield from (q._replace(standing=standing, private=hidden and q.role != shown) for q in found)
        for key, part in _comparisons_within(standing, record):
            hidden = record.audience.joint and record.dossier.facts[key].owner is not None
            found = _limit(part, part.comparison, None) if part.comparison else iter(())
            yield from (q._replace(standing=part, private=hidden and q.role != LIMIT) for q in found)


def _shared_side(record: Record, rule: str) -> str | None:
    """A limit that was looked up by a score gives that score's band away. A figure of the loan does not."""
    policy = record.dossier.policy
    threshold = policy.rule[rule].threshold
    if threshold is None or not policy.reads(threshold.limit, "applicants[].credit", "debts"):
        return LIMIT
    return None if policy.reads(threshold.subject, "applicants", "debts") else VALUE


def _limit(standing: Standing, comparison: Comparison, gap: Gap | None) -> Iterator[Quantity]:
    label, value, _, limit, unit = comparison
    own = standing.names | topics_in(label)
    wide = own.union(standing.parts)
    limit_label, gap_label = f"limit on the {label}", f"gap in the {label}"
    yield quantity(value, unit, label, own if unit is Unit.MONEY else wide)
    yield quantity(limit, unit, limit_label, wide, LIMIT)
    distance = abs(float(value) - float(limit))
    in_dollars = gap is not None and unit is Unit.RATIO and "$" in gap.text
    for size in (distance, float(gap.amount)) if gap and not in_dollars else (distance,):
        yield quantity(size, unit, gap_label, wide, GAP)
        if unit in (Unit.RATIO, Unit.NUMBER):
            yield quantity(size * (100 if unit is Unit.RATIO else 1), POINTS, gap_label, wide, GAP)
    if gap and in_dollars:
        yield quantity(gap.amount, Unit.MONEY, gap_label, (wide - {"income"}) | {"lessen"}, GAP)
        whole = float(gap.amount) / distance if distance else 0
        yield quantity(
            whole * float(limit), Unit.MONEY, limit_label, wide, LIMIT, never=frozenset({"existing"})
        )
    if "ltv" in standing.names:
        # "A third more than the car is worth", "at most 10% over its value".
        yield quantity(float(value) - 1, unit, label, wide, GAP)
        yield quantity(float(limit) - 1, unit, limit_label, wide, LIMIT)
    if "share" in standing.names:
        yield from (
            quantity(float(n) * 12, Unit.MONTHS, label, wide, role)
            for n, role in ((value, GAP), (limit, LIMIT))
        )


def _comparisons_within(standing: Standing, record: Record) -> Iterator[tuple[str, Standing]]:
    """Of a rule on several facts, such as a car's age and mileage, yield each as if it were a rule."""
    dossier, policy = record.dossier, record.dossier.policy
    if standing.comparison or standing.status not in (Status.PASS, Status.FAIL):
        return
    for node in policy.rule[standing.rule].require.node.walk():
        if not isinstance(node, syntax.Compare) or not isinstance(node.right, syntax.ParameterName):
            continue
        subject = node.left.fact if isinstance(node.left, syntax.Default) else node.left
        limit = policy.parameters[node.right.name].on(dossier.received)
        if not isinstance(subject, syntax.FactName | syntax.Field) or not isinstance(limit, Decimal):
            continue
        for key, fact in dossier.facts.items():
            kind = policy.taxonomy.type_of(key)
            if kind and kind.name == subject.name and isinstance(fact.value, Decimal):
                part = standing._replace(
                    comparison=Comparison(kind.label, fact.value, node.operator, limit, kind.type.unit),
                    names=frozenset({topic_of_fact(kind.name)}),
                    parts={},
                )
                passes = part.side in _SIDES_THAT_PASS.get(node.operator, ())
                yield key, part._replace(status=Status.PASS if passes else standing.status)
