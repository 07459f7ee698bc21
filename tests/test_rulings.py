"""What a person may decide, tested without a ledger."""

from decimal import Decimal

import pytest

import glassbox
from glassbox.engine.rulings import NewTerms, RulingError, approval, denial, policy_rate, reason_codes


@pytest.fixture
def file(sample):
    def open_file(name, **changes):
        return glassbox.Application.parse(sample(name) | changes), glassbox.load_policy("demo")

    return open_file


def test_an_approval_names_the_rules_that_it_sets_aside(file):
    assert approval(*file("avery"), NewTerms()).rules == ["income_history"]
    assert approval(*file("maria"), NewTerms()).rules == []


def test_a_hard_rule_is_tested_at_the_new_amount_term_and_rate(file):
    assert approval(*file("sam"), NewTerms(Decimal(3643))).terms["payment"] == "115.00"
    assert approval(*file("sam"), NewTerms(Decimal(8280), 72, Decimal(0))).terms["payment"] == "115.00"
    for terms in (NewTerms(), NewTerms(Decimal(3644)), NewTerms(Decimal(3643), None, Decimal("0.09"))):
        with pytest.raises(RulingError, match="past the hard rule `debt_to_income`"):
            approval(*file("sam"), terms)
    assert policy_rate(*file("sam"), Decimal(3643), 72) == "0.085"


def test_no_one_approves_while_a_paper_is_missing(file):
    with pytest.raises(RulingError, match="while a paper or a fact is missing"):
        approval(*file("casey"), NewTerms())


def test_a_lowered_amount_must_cover_what_the_loan_pays_off(file):
    def owing(balance):
        return file("jordan", debts=[{"monthly_payment": 50, "balance": balance, "paid_by_loan": True}])

    assert approval(*owing(5000), NewTerms(Decimal(5000))).terms["amount"] == "5000.00"
    assert approval(*owing(None), NewTerms(Decimal(15000))).terms["amount"] == "15000.00"
    for balance in ("5000.01", None):
        with pytest.raises(RulingError, match="would not cover the debts"):
            approval(*owing(balance), NewTerms(Decimal(5000)))


def test_the_amount_that_was_asked_for_is_not_tested_as_a_lowered_one(file):
    loan = {"amount": 15000, "term_months": 60, "fees": [{"amount": 100, "finance_charge": True}]}
    debts = [{"monthly_payment": 50, "balance": 15000, "paid_by_loan": True}]
    opened = file("jordan", loan=loan, debts=debts)
    assert approval(*opened, NewTerms(Decimal(15000))) == approval(*opened, NewTerms())


def test_a_denial_gives_the_rules_that_failed_and_then_a_persons_own_reasons(file):
    grounds = denial(*file("sam"), ["excessive_obligations"], {"bankruptcy": "Docket 7"})
    assert grounds.rules == ["debt_to_income", "bankruptcy"]
    assert [reason.get("evidence") for reason in grounds.reasons] == [None, "Docket 7"]
    assert denial(*file("jordan"), [], {"bankruptcy": "Docket 7"}).rules == ["bankruptcy"]
    assert denial(*file("avery"), ["length_of_income"], {}).rules == ["income_history"]


@pytest.mark.parametrize(
    ("name", "codes", "found", "message"),
    [
        ("sam", [], {}, "a denial needs its reasons"),
        ("jordan", [], {}, "no rule failed"),
        ("sam", ["credit_score"], {}, "`credit_score` is not true of this file"),
        ("sam", [], {"bankruptcy": "x"}, "leaves out the principal reason `excessive_obligations`"),
        ("jordan", [], {"insufficient_income": "x"}, "`insufficient_income` is no Regulation B reason"),
    ],
)
def test_a_denial_is_refused_unless_its_reasons_are_true_and_whole(file, name, codes, found, message):
    with pytest.raises(RulingError, match=message):
        denial(*file(name), codes, found)


def test_a_waived_rule_is_a_reason_that_a_person_may_give_but_need_not(file):
    def failed(name):
        return {choice["code"]: choice["required"] for choice in reason_codes(*file(name))["failed"]}

    assert (failed("sam"), failed("avery")) == ({"excessive_obligations": True}, {"length_of_income": False})
