"""`glassbox demo`: six invented applications, decided afresh under the `demo` policy."""

import shlex
from decimal import Decimal
from pathlib import Path

import glassbox
from glassbox import samples
from glassbox.agents.phrases import sentence
from glassbox.cli.output import JsonFlag, print_json, print_table, say, wrap
from glassbox.cli.report import Json, print_check, print_recheck, read_terms
from glassbox.domain.money import dollars, round_half_up

SAMPLES, CASES = samples.FOLDER, tuple(samples.STORIES)
RECHECKED = "sam"
# Fluent, and wrong three times: the limit is given as the ratio, the score passed, and nothing is promised.
FALSE_EXPLANATION = (
    "We could not approve your loan because your debt-to-income ratio is 43% and your credit score is too "
    "low. Pay off $6,500 of debt and you will be approved."
)


def demo(as_json: JsonFlag = False) -> None:
    """Decide six invented applications, and show two vetoes, a re-check and a false explanation caught."""
    policy = glassbox.load_policy("demo")
    decided = {name: glassbox.decide(SAMPLES / f"{name}.json", policy) for name in CASES}
    decisions = {name: decision.to_dict() for name, decision in decided.items()}
    check = glassbox.check_explanation(decided[RECHECKED], FALSE_EXPLANATION).to_dict()
    plan = decisions[RECHECKED]["recourse"]["plans"][0]
    after = glassbox.recheck(SAMPLES / f"{RECHECKED}.json", plan["patch"], policy).to_dict()
    if as_json:
        recheck = {"case": RECHECKED, "plan": 1, "decision": after}
        caught = {"case": RECHECKED, "text": FALSE_EXPLANATION, **check}
        print_json({"decisions": decisions, "recheck": recheck, "false_explanation": caught})
        return

    say("Six invented applications, under the demo policy", bold=True)
    say(wrap("The policy has two flaws, left in on purpose so that the reviewer has work to do."))
    say()
    heading = ("Case", "Amount", "Payment", "DTI", "Draft", "Review", "Final", "Plans")
    print_table([heading, *(_row(name, decision) for name, decision in decisions.items())], indent="  ")
    for name, decision in decisions.items():
        if decision["review"]["finding"] == "vetoed":
            _print_veto(name, decision)
    say()
    print_recheck(decisions[RECHECKED], after, plan["steps"])
    say()
    say(f"A false explanation of {RECHECKED.capitalize()}'s denial, caught", bold=True)
    say(wrap(f'"{FALSE_EXPLANATION}"', "  "))
    print_check(check, "  ")
    say()
    say("To see one decision in full:")
    say(f"  glassbox decide {_shown(SAMPLES / f'{RECHECKED}.json')} --policy demo")


def _row(name: str, decision: Json) -> tuple[str, ...]:
    terms = read_terms(decision)
    return (
        name.capitalize(),
        *(dollars(amount) if amount else "-" for amount in (terms.amount, terms.payment)),
        f"{round_half_up(Decimal(decision['review']['values']['dti']) * 100, 1)}%",
        decision["draft"]["outcome"],
        decision["review"]["finding"],
        decision["outcome"],
        str(len(decision["recourse"]["plans"]) or "-"),
    )


def _print_veto(name: str, decision: Json) -> None:
    say()
    say(f"{name.capitalize()}: the reviewer vetoes a draft to {decision['draft']['outcome']}", bold=True)
    causes = [sentence(ground["text"]) for ground in decision["review"]["grounds"]]
    details = [reason["detail"] for reason in decision["reasons"] if reason["detail"]]
    say(wrap(" ".join([*causes, *details, f"The outcome is {decision['outcome']}."]), "  "))


def _shown(path: Path) -> str:
    return shlex.quote(str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path))
