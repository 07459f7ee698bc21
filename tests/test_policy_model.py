"""What a loaded policy holds, and what its rules would tell an applicant."""

import pytest

import glassbox
from glassbox.domain.plans import Lever
from glassbox.policies.diff import compare
from glassbox.policies.loading import parse_policy, shipped_policies
from tests.policy_writing import written

DEBTS = "sum(d.monthly_payment for d in debts)"
SCORES = "min(a.credit_score for a in applicants)"


def requiring(expression):
    return written(rule=f"require: '{expression}', reason: terms_not_offered")


def asked_for(application, require, rate="0.1"):
    policy = written(values=f"annual_rate: {rate}", rule=f"require: '{require}', needs: Our form")
    return [item["text"] for item in glassbox.decide(application, policy).to_dict()["missing"]]


def test_four_policies_ship_and_their_cases_are_not_among_them():
    assert list(shipped_policies()) == ["auto-loan", "demo", "mortgage", "personal-loan"]


def test_values_keep_the_order_of_the_file_whichever_reads_which():
    assert list(written().values) == ["score", "payment", "annual_rate"]


def test_a_reason_has_the_hmda_code_of_the_catalogue_or_else_the_one_for_other():
    assert written(rule="require: 'true', reason: bankruptcy").rule["r"].reason.hmda == 3
    assert written("reasons: {x: {text: X}}", rule="require: 'true', reason: x").rule["r"].reason.hmda == 9


def test_levers_are_those_listed_or_else_all_but_a_larger_down_payment():
    assert written("recourse: {levers: [wait]}").recourse.levers == (Lever.WAIT,)
    assert set(written().recourse.levers) == set(Lever) - {Lever.LARGER_DOWN_PAYMENT}


def test_counting_debts_means_counting_one_for_each():
    assert not compare(requiring("count(debts) < 3"), requiring("count(1 for d in debts) < 3")).changes


def test_a_tables_no_match_is_a_hard_rule():
    section = "tables: {t: {keys: [score], rows: [[600.., 1]], no_match: {agent: risk, reason: bankruptcy}}}"
    assert written(section).rule["t"].hard


def test_the_digest_covers_each_rate_in_a_sheet_but_not_how_it_was_saved():
    section = "tables: {t: {keys: [score], csv: r.csv}}"
    first, resaved, raised = (
        written(section, csv=csv).digest
        for csv in ("score,t\n600+,5%\n", '"score","t"\r\n"600+","5%"\r\n', "score,t\n600+,6%\n")
    )
    assert first == resaved != raised


@pytest.mark.parametrize(
    ("require", "label"),
    [
        ("1000 <= loan_amount", "loan amount"),
        ("loan_amount * 2 <= collateral_value", "r figure"),
        ("(collateral_value if has_collateral else collateral_book_value) > 0", "value of the collateral"),
        ("(collateral_value if has_collateral else loan_amount * 2) > 0", "r figure"),
    ],
)
def test_a_rule_is_said_to_limit_a_fact_only_if_it_limits_that_fact_alone(require, label):
    assert requiring(require).rule["r"].require.label == label


def test_an_id_that_names_a_prohibited_basis_never_reaches_a_sentence():
    text = requiring("loan_amount * 2 > 0").text.replace("id: r", "id: spouse_loan")
    assert parse_policy(text, "p.yaml").rule["spouse_loan"].require.label == "figure"


@pytest.mark.parametrize(
    ("require", "with_joint_debts", "with_own_debts"),
    [
        (f"{SCORES} >= 640", True, True),
        (f"loan_amount <= {SCORES} * term_months", True, True),
        (f"{DEBTS} <= 900", False, True),
        (f"({DEBTS} + payment) / sum(i.monthly_amount for i in incomes) <= 0.43", False, False),
        ("term_months <= 60", False, False),
        ("has_collateral", False, False),
    ],
)
def test_a_figure_is_one_persons_if_it_could_give_away_their_score_or_debts(
    require, with_joint_debts, with_own_debts
):
    policy = requiring(require)
    assert policy.limits_one_person("r") is with_joint_debts
    assert policy.limits_one_person("r", own_debts=True) is with_own_debts


def test_a_paper_rule_that_lacks_a_figure_asks_for_the_figure(sample):
    application = sample("jordan")
    del application["applicants"][0]["banking"]
    require = "all(a.identity_verified and a.banking_months > 0 for a in applicants)"
    assert asked_for(application, require) == ["Length of banking history"]


def test_a_paper_that_a_failed_rule_asks_for_is_not_asked_for_again_by_an_alert(sample):
    application = sample("jordan")
    application["applicants"][0]["identity_verified"] = False
    application["applicants"][0]["credit"]["identity_alert"] = True
    assert asked_for(application, "true") == ["Proof of identity"]
    assert asked_for(application, "all(a.identity_verified for a in applicants)") == ["Our form"]


def test_a_freeze_is_asked_about_once_in_a_rules_own_words_if_it_has_any(sample):
    application = sample("jordan")
    application["applicants"][0]["credit"] = {"status": "frozen"}
    rate, unfrozen = "0.1 if score > 700 else 0.2", 'all(a.credit_status != "frozen" for a in applicants)'
    assert asked_for(application, "true", rate) == ["A lift of the freeze on the credit file"]
    assert asked_for(application, unfrozen, rate) == ["Our form"]
