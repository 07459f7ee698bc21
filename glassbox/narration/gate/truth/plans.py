"""The numbers of a decision's plans and of its counteroffer."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever, Plan, Step
from glassbox.narration.gate.text.lexicon import vocabulary
from glassbox.narration.gate.text.numbers import DAYS
from glassbox.narration.gate.truth.quantity import EFFECT, MOVE, RESHAPING, Quantity, quantity
from glassbox.narration.gate.truth.record import Record


def of_plan(record: Record, plan: Plan) -> Iterator[Quantity]:
    for step in plan.steps:
        if step.amount is not None:
            found, private = _step(record, step, step.amount), record.audience.hides_step(step)
            yield from (one._replace(lever=step.action, private=private) for one in found)


def of_counteroffer(record: Record) -> Iterator[Quantity]:
    """Its deadline may stand anywhere, and its rates beside the plan that asks for the same terms."""
    if (offer := record.dossier.recourse.counteroffer) is None:
        return
    yield quantity(offer.valid_days, DAYS, "time to accept", ())
    amount, rate, months, _ = offer.verdict.terms
    terms = {(Lever.LOWER_AMOUNT, amount), (Lever.LONGER_TERM, months)}
    for index, plan in enumerate(record.plans):
        if all((step.action, step.amount) in terms for step in plan.steps):
            for value, topics in ((rate, ["rate"]), (offer.verdict.disclosure.apr, ["rate", "apr"])):
                if value is not None:
                    yield quantity(value, Unit.RATIO, "rate on offer", topics, EFFECT, plan=index)


def _step(record: Record, step: Step, amount: Decimal) -> Iterator[Quantity]:
    facts: dict[str, Any] = record.dossier.facts  # type: ignore[assignment]
    lever = step.action
    topics = [lever, vocabulary()["levers"][lever]]
    unit = Unit.MONTHS if lever in (Lever.LONGER_TERM, Lever.WAIT) else Unit.MONEY
    label = f"figure in a plan to {lever.replace('_', ' ')}"
    yield quantity(amount, unit, label, topics, MOVE)
    if lever in RESHAPING:
        rest = abs(amount - facts[step.targets[0]].value)
        if lever == Lever.LARGER_DOWN_PAYMENT:
            yield quantity(rest, unit, "loan amount under a plan", ["amount"], EFFECT)
        else:
            yield quantity(rest, unit, label, [*topics, "by"], MOVE)
        if payment := step.text.partition("payment of $")[2].partition(" ")[0]:
            yield quantity(payment.replace(",", ""), Unit.MONEY, "payment under a plan", ["payment"], EFFECT)
    elif lever == Lever.ADD_INCOME:
        held = [fact.value for key, fact in facts.items() if key.endswith(".monthly_amount") and fact.value]
        yield quantity(sum(held) + amount, unit, label, [*topics, "to"], MOVE)
    elif lever == Lever.PAY_OFF_DEBT:
        debts = [key.removesuffix(".balance") for key in step.targets]
        payments = [facts[f"{debt}.monthly_payment"].value or 0 for debt in debts]
        kinds = [facts[f"{debt}.kind"].value for debt in debts]
        for key in step.targets:
            yield quantity(facts[key].value, unit, label, topics, MOVE, partial=len(debts) > 1)
        for count in {len(debts), *map(kinds.count, kinds)}:
            yield quantity(count, Unit.NUMBER, "number of debts that a plan pays off", topics, EFFECT)
        for freed in {sum(payments), *payments}:
            yield quantity(freed, unit, "payments that a plan ends", ["debt", "payment", "lessen"], EFFECT)
        held = [
            fact.value for key, fact in facts.items() if key.startswith("assets[") and key.endswith("balance")
        ]
        left = abs(sum(balance or 0 for balance in held) - amount)
        yield quantity(left, unit, "savings left or lacking under a plan", ["assets", "residual"], EFFECT)
