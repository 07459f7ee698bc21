"""Which faults a policy's author is told of: each slip once, in its own place, and none of its echoes."""

import pytest

from glassbox.domain.errors import PolicyError
from glassbox.policies.loading import parse_policy
from tests.policy_writing import refusal, written

TABLE = "tables: {%s: {keys: [score], rows: [[600.., 1]], no_match: {agent: risk, reason: bankruptcy%s}}}"
TIERS = """annual_rate: 0, tier: '"a" if score > 700 else "b"', same: tier, home: state"""


def messages(*args, **parts):
    with pytest.raises(PolicyError) as raised:
        written(*args, **parts)
    return [problem.message for problem in raised.value.problems]


def with_values(*lines):
    """Load a policy whose values are one to a line, from line 6."""
    opening = "format: 1\nname: t\nversion: 1\nrules: [{id: r, agent: risk, require: 'true', refer: Look}]\n"
    with pytest.raises(PolicyError) as raised:
        parse_policy(opening + "\n  ".join(["values:", *lines]), "p.yaml")
    (problem,) = raised.value.problems
    return problem


@pytest.mark.parametrize(
    ("section", "rule", "message"),
    [
        ("", "require: 'true', refer: Look, wen: 'false'", "unknown key `wen`"),
        (TABLE % ("r", ""), "require: 'true', refer: Look", "the id `r` is a duplicate"),
        ("reasons: {x: {text: Applicant is too old}}", "require: 'true', reason: x", "`too old` names a"),
        ("", "require: gender == 1, refer: Look", "`gender`, a restricted fact"),
        ("", """require: 'true', when: zip_code == "94124", refer: Look""", "no `neutral` value"),
        (TABLE % ("t", ', when: zip_code == "94124"'), "require: 'true', refer: Look", "no `neutral` value"),
        (
            "parameters: {p: {from: {2020-01-01: [], 2030-01-01: [1]}}}",
            "require: state in p, refer: Look",
            "mixes text and a number",
        ),
    ],
)
def test_a_slip_is_found_in_any_part_of_a_rule(section, rule, message):
    assert message in refusal(section, rule=rule).message


@pytest.mark.parametrize(
    "test", ['state == "XX"', '"XX" != state', 'state in ["CA", "XX"]', 'home == "XX"', 'same == "XX"']
)
def test_text_that_can_never_match_is_refused_on_either_side_in_a_list_and_through_values(test):
    assert '"XX", which it can never be' in refusal(values=f"{TIERS}, x: '{test}'").message


def test_text_from_any_branch_of_a_value_can_match():
    assert "x" in written(values=f"""{TIERS}, x: 'tier in ["a", "b"]'""").values


@pytest.mark.parametrize("name", ["marital_status", "first_payment_date"])
def test_a_fact_that_no_policy_may_read_is_never_suggested(name):
    assert name not in refusal(values=f"annual_rate: 0, x: {name[:-1]}").fix


def test_a_faulty_reason_is_not_called_unknown_by_the_rule_that_gives_it():
    assert "has no `text`" in refusal("reasons: {x: {hmda: 1}}", rule="require: 'true', reason: x").message


def test_a_faulty_rate_is_not_called_absent_nor_blamed_on_the_apr():
    for rate in ("nothing", "1 +"):
        problem = refusal(values=f"annual_rate: {rate}", rule="require: apr < 1, refer: Look")
        assert problem.message.startswith("value `annual_rate` ")


def test_a_policy_with_no_payment_is_refused():
    assert "has no `payment`" in with_values("annual_rate: 0").message


@pytest.mark.parametrize("section", ["facts: {x: {class: PERMISSIBLE}}", "reasons: {score: {hmda: 1}}"])
def test_a_fault_hides_none_in_a_rule_that_does_not_depend_on_it(section):
    _, second = messages(section, rule="require: score > nothing, refer: Look")
    assert "reads `nothing`" in second


def test_a_cycle_is_given_in_the_order_of_reading_from_the_line_of_its_first_value():
    problem = with_values("a: b", "b: c", "c: a", "annual_rate: 0", "payment: 0")
    cycle = problem.message.partition(": ")[2]
    assert (problem.place, cycle) in {
        ("p.yaml:6", "a -> b -> c -> a"),
        ("p.yaml:7", "b -> c -> a -> b"),
        ("p.yaml:8", "c -> a -> b -> c"),
    }


def test_a_prohibited_word_is_blamed_on_the_label_or_else_on_the_name_that_holds_it():
    assert refusal("labels: {score: score of the spouse}").place == "p.yaml:6"
    assert refusal(values="annual_rate: 0, spouse_score: 1").place == "p.yaml:4"
