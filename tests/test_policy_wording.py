"""The sentences of a described policy that a reviewer relies on for tables, dates and the lender's facts."""

import pytest

from glassbox.policies.diff import compare
from glassbox.policies.english import describe
from tests.policy_writing import written

SECTIONS = """facts:
  autopay: {class: PERMISSIBLE, why: Pays on time, path: loan.autopay, type: bool, optional: true}
  plan: {class: PERMISSIBLE, why: Cost, path: loan.plan, type: text, choices: [a, b], label: chosen plan}
parameters: {floor_score: 600, spare: 7}
exceptions: [{id: e, waives: [r], when: not autopay}]
second_approver: [terms]
tables:
  one: {keys: [score], source: Manual 2, rows: [[..699, 1], [700.., 2]]}
  two:
    keys: [score, has_collateral, term_months]
    from: {2026-01-01: [["*", "*", ..36, 1], ["*", "*", 37.., 2]]}"""
VALUES = "annual_rate: 0.1 if score > 700 else 0.2 if score > 600 else 0.3, x: score - 1 - 2 * (3 - score)"


def policy(sections=SECTIONS):
    return written(sections, values=VALUES, rule="require: score > floor_score, reason: bankruptcy")


def chapters():
    return {title: dict(entries) for title, entries in describe(policy())}


def test_a_table_is_said_row_by_row_with_where_its_rows_come_from():
    tables = chapters()["Tables"]
    assert tables["one"][1:4] == (
        "These rows are written in the policy (source: Manual 2):",
        "For score up to 699: 1.",
        "For score 700 or more: 2.",
    )
    assert tables["two"][1:3] == (
        "These rows are in force from 2026-01-01:",
        "For score of any value and has_collateral of any value: "
        "1 at term_months up to 36; 2 at term_months 37 or more.",
    )


def test_a_lenders_own_fact_a_waiver_and_an_unread_parameter_are_each_said():
    said = chapters()
    autopay, plan = said["The lender's own facts"].values()
    assert (autopay[-1], "It is optional." in plan) == ("It is optional.", False)
    assert plan[0] == '"Chosen plan" is "a" or "b", read from loan.plan.'
    assert said["Exceptions"]["e"] == (
        "Waives r when the autopay is marked no.",
        "An application that needs this waiver goes to a person.",
    )
    assert said["Parameters that nothing reads"] == {"spare": ("It is 7.",)}
    assert list(said["What needs a second approver"]) == ["terms"]


def test_a_chain_of_choices_or_of_subtractions_needs_no_brackets_and_any_other_part_has_them():
    figures = chapters()["How the figures are worked out"]
    assert figures["annual_rate"][0].endswith("; otherwise 20% if the score is above 600; otherwise 30%.")
    assert figures["x"] == ("The x is the score minus 1 minus (2 times (3 minus the score)).",)


def test_a_change_of_words_reaches_no_rule_and_a_change_of_meaning_does():
    def changed(old, new):
        [change] = compare(policy(), policy(SECTIONS.replace(old, new))).changes
        return change.field, change.reaches

    assert changed("Pays on time", "Pays early") == ("why", ())
    assert changed("score: 600", "score: {value: 600, source: Manual 1}") == ("source", ())
    assert changed("score: 600", "score: 601") == ("value", ("rule r",))
    assert changed("[a, b]", "[a, c]") == ("choices", ())
    assert changed("[terms]", "[terms]\ndemographics_basis: self_test") == ("demographics_basis", ())


def test_the_order_of_a_facts_choices_is_no_difference():
    assert compare(policy(), policy(SECTIONS.replace("[a, b]", "[b, a]"))).changes == ()


@pytest.mark.parametrize(
    ("recourse", "sentence"),
    [
        ("levers: []", "A plan may suggest nothing but providing papers."),
        ("terms_months: [48, 60, 72]", "A longer term is one of 48, 60 or 72 months."),
    ],
)
def test_what_a_plan_may_suggest_is_said(recourse, sentence):
    described = describe(written(f"recourse: {{{recourse}}}"))
    assert (sentence,) in [entry.sentences for chapter in described for entry in chapter.entries]


def test_the_highest_of_one_fact_of_each_item_is_said_without_naming_an_item():
    figures = chapters()["How the figures are worked out"]
    assert figures["score"] == ("The score is the highest credit score of all applicants.",)
