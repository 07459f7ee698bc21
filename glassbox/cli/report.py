"""One decision, for a loan officer at a terminal. It is written from the JSON, and adds no fact."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

from glassbox.agents.phrases import counted, in_words, say_terms, sentence
from glassbox.cli.output import print_table, say, wrap
from glassbox.domain.findings import Terms
from glassbox.domain.money import Unit, say_number
from glassbox.engine.changes import changes
from glassbox.engine.decision import ASSUMED

Json: TypeAlias = Mapping[str, Any]

_HEADLINES = {
    "approve": ("APPROVED", "green"),
    "deny": ("DENIED", "red"),
    "incomplete": ("INCOMPLETE", "yellow"),
    "refer": ("REFERRED TO A PERSON", "yellow"),
}
_PLAN_OUTCOMES = {
    "approve": "Re-checked: approved.",
    "refer": "Re-checked: goes to a person.",
    None: "The outcome depends on what these show.",
}


def print_heading(decision: Json) -> None:
    headline, colour = _HEADLINES[decision["outcome"]]
    say(wrap(f"{decision['application_id'] or 'Application'}: {headline}"), bold=True, colour=colour)
    say(wrap(_terms(decision)))
    if disclosed := _disclosure(decision["terms"]):
        say(wrap(disclosed))
    say(wrap(f"{say_policy(decision['policy'])}; received {decision['received']}"))


def print_decision(decision: Json) -> None:
    print_heading(decision)
    _print_grounds(decision)
    _section("Counteroffer", _counteroffer(decision["counteroffer"]))
    review = decision["review"]
    if review["finding"] != "upheld":
        title = "Veto" if review["finding"] == "vetoed" else "Disagreement"
        change = f"The draft said {decision['draft']['outcome']}; the outcome is {decision['outcome']}."
        _section(title, [wrap(" ".join([change, *(ground["text"] for ground in review["grounds"])]), "  ")])
    _section("Table rows used", _bullets(_table_row(*used) for used in review["table_rows"].items()))
    _section("What each agent found", _findings(decision))
    _print_recourse(decision["recourse"])
    _section("Warnings", _bullets(_folded(decision["warnings"])))


def print_recheck(before: Json, after: Json, steps: Iterable[Json]) -> None:
    """Show what a plan's steps would change. A patch of the user's own has none."""
    name = after["application_id"] or "the application"
    say(wrap(f"Re-check of {name}: an estimate, not a decision or an offer"), bold=True)
    _section("The plan", _bullets(step["text"] for step in steps))
    say()
    rows = [("", "Before", "After"), ("Outcome", before["outcome"], after["outcome"])]
    print_table(rows + _changes(before, after), indent="  ")
    say()
    for label, decision in (("  Before: ", before), ("  After:  ", after)):
        say(wrap(_terms(decision), label))
        if disclosed := _disclosure(decision["terms"]):
            say(wrap(disclosed, " " * len(label)))
    _print_grounds(after)


def print_check(check: Json, indent: str = "") -> None:
    """Show the gate's verdict on a text, with each span that it rejects."""
    if check["accepted"]:
        say(f"{indent}Accepted: the gate found nothing in it that the decision contradicts.", colour="green")
        return
    say(f"{indent}Rejected, for {counted(len(check['problems']), 'problem')}:", colour="red")
    for problem in check["problems"]:
        span = f'"{problem["span"]}": ' if problem["span"] else ""
        say(wrap(f"{span}{problem['message']}", f"{indent}  - "))


def print_lineage(node: str, facts: list[dict[str, Any]]) -> None:
    say(wrap(f"{node} rests on {counted(len(facts), 'fact')} in this view"), bold=True)
    rows = [(fact["key"], _fact_value(fact["value"]), fact["class"]) for fact in facts]
    if rows:
        print_table([("Fact", "Value", "Class"), *rows], indent="  ")


def say_policy(policy: Json) -> str:
    return f"Policy {policy['name']}, version {policy['version']}"


def read_terms(decision: Json) -> Terms:
    terms = decision["terms"]
    amount, rate, payment = (
        terms[key] and Decimal(terms[key]) for key in ("amount", "annual_rate", "payment")
    )
    return Terms(amount, rate, terms["term_months"], payment)


def _terms(decision: Json) -> str:
    return say_terms(read_terms(decision))


def _disclosure(terms: Json) -> str:
    if terms["amount_financed"] is None:
        return ""
    apr = say_number(Decimal(terms["apr"]), Unit.RATIO) if terms["apr"] else "unknown"
    return f"APR {apr}; amount financed {say_number(Decimal(terms['amount_financed']), Unit.MONEY)}"


def _counteroffer(offer: Json | None) -> Iterable[str]:
    if offer:
        yield wrap(offer["text"], "  ")
        yield wrap(f"{_disclosure(offer['terms'])}; open for {counted(offer['valid_days'], 'day')}.", "  ")
        yield from _bullets(f"Before funding: {condition['text']}" for condition in offer["conditions"])


def _table_row(table: str, row: Json) -> str:
    cells = ", ".join(f"{key} {cell}" for key, cell in row["cells"].items())
    place = [f"{row['file']} line {row['number']}" if row["file"] else f"row {row['number']}"]
    place += filter(None, [row["from"] and f"in force from {row['from']}", row["source"]])
    return f"{table}: {cells} ({'; '.join(place)})"


def _print_grounds(decision: Json) -> None:
    reasons = (f"{sentence(reason['text'])} {reason['detail'] or ''}" for reason in decision["reasons"])
    _section("Reasons", _bullets(reasons))
    _section("Missing", _bullets(item["text"] for item in decision["missing"]))
    _section("Needed before funding", _bullets(item["text"] for item in decision["conditions"]))
    _section("For a person to look at", _bullets(dict.fromkeys(n["text"] for n in decision["referrals"])))


def _folded(warnings: Iterable[str]) -> Iterable[str]:
    """A policy may assume a dozen facts, which would bury any other warning."""
    assumed = []
    for warning in warnings:
        if warning.endswith(ASSUMED):
            assumed.append(warning.removeprefix("The ").removesuffix(ASSUMED))
        else:
            yield warning
    if assumed:
        yield f"Not given, so the policy's default is assumed: {'; '.join(assumed)}"


def _findings(decision: Json) -> Iterable[str]:
    plans = decision["recourse"]["plans"]
    agents = [
        ("intake", "", decision["intake"]),
        *((found["agent"], in_words(found["finding"]), found) for found in decision["assessments"]),
        ("adjudicator", decision["draft"]["outcome"], decision["draft"]),
        ("reviewer", decision["review"]["finding"], decision["review"]),
        ("recourse", counted(len(plans), "plan") if plans else "", decision["recourse"]),
    ]
    for agent, finding, said in agents:
        yield f"  {agent.capitalize()}{': ' if finding else ''}{finding}"
        yield wrap(said["rationale"], "    ")


def _print_recourse(recourse: Json) -> None:
    _section("The gap", _bullets(gap["text"] for gap in recourse["gaps"]))
    _section("What no plan can change", _bullets(blocker["text"] for blocker in recourse["blockers"]))
    plans = []
    for number, plan in enumerate(recourse["plans"], 1):
        label = f"  {number}. "
        lines = [*(step["text"] for step in plan["steps"]), _PLAN_OUTCOMES[plan["outcome"]]]
        plans += [wrap(line, " " * len(label) if index else label) for index, line in enumerate(lines)]
    _section("Plans (estimates, not offers)", plans)


def _changes(before: Json, after: Json) -> list[tuple[str, str, str]]:
    """Return a row for each of the policy's figures that moved."""
    moved = changes(before, after)["values"]
    return [(row["name"], _side(before, row["name"]), _side(after, row["name"])) for row in moved]


def _side(decision: Json, name: str) -> str:
    return _fact_value(decision["review"]["values"].get(name, "-"))


def _fact_value(value: object) -> str:
    if isinstance(value, list):
        return counted(len(value), "item")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "unknown" if value is None else str(value)[:60]


def _bullets(texts: Iterable[str]) -> list[str]:
    return [wrap(text.strip(), "  - ") for text in texts]


def _section(title: str, lines: Iterable[str]) -> None:
    if body := "\n".join(lines):
        say()
        say(title, bold=True)
        say(body)
