"""The shipped `lendingclub` map, on invented rows and on 5,000 real loans."""

import csv
import json
from collections import Counter
from decimal import Decimal

import pytest

from glassbox.cli import main
from glassbox.domain.row import application_from_row
from glassbox.readers.tables.column_map import load_map

INVENTED = {
    "loan_amnt": "5000.0",
    "term": " 36 months",
    "int_rate": "17.99",
    "emp_length": "10+ years",
    "annual_inc": "60000.0",
    "verification_status": "Source Verified",
    "zip_code": "463xx",
    "dti": "20.5",
    "delinq_2yrs": "0.0",
    "fico_range_low": "710.0",
    "application_type": "Individual",
}

AT_THE_REQUESTED_RATE = """\
format: 1
name: requested-rate
version: 1
values:
  annual_rate: requested_rate
  payment: amortized_payment(loan_amount, annual_rate, term_months)
rules:
  - {id: any_loan, agent: risk, require: loan_amount > 0, refer: There is no loan}
"""


def read(**changes):
    return application_from_row(load_map("lendingclub").convert(INVENTED | changes))


@pytest.fixture
def loans(outside_data):
    return outside_data("lendingclub/accepted_5000.csv")


@pytest.fixture
def decide(loans, capsys):
    def decide(policy):
        with pytest.raises(SystemExit) as ended:
            main(["decide", str(loans), "--map", "lendingclub", "--policy", str(policy), "--json"])
        out, err = capsys.readouterr()
        assert ended.value.code == 0
        return map(json.loads, out.splitlines()), " ".join(err.split())

    return decide


@pytest.mark.parametrize("rate", ["17.99", " 17.99%"])
def test_a_row_becomes_an_application(rate):
    application = read(int_rate=rate)
    [income] = application.applicants[0].incomes
    assert application.to_dict()["loan"] == {"amount": "5000.00", "term_months": 36, "annual_rate": "0.1799"}
    assert (income.amount, income.months_received, income.verified) == (60000, 120, True)
    assert application.debts[0].monthly_payment == 1025


@pytest.mark.parametrize("dti", ["", "-1", "999"])
def test_a_dti_that_says_nothing_leaves_the_debts_unknown(dti):
    assert read(dti=dti).debts[0].monthly_payment is None


@pytest.mark.parametrize("length", ["", "n/a", "< 1 year"])
def test_a_length_of_employment_that_gives_no_floor_is_unknown(length):
    assert read(emp_length=length).applicants[0].incomes[0].months_received is None


def test_a_joint_application_is_not_judged_on_one_borrowers_income():
    application = read(application_type="Joint App")
    assert application.applicants[0].incomes[0].amount is None
    assert application.debts[0].monthly_payment is None


def test_what_was_learned_after_the_loan_was_made_plays_no_part():
    later = {
        "loan_status": "Charged Off",
        "recoveries": "12.0",
        "grade": "G",
        "installment": "1",
        "date": "x",
    }
    assert read(**later) == read()


def test_all_5000_loans_are_decided_with_a_real_mix_of_outcomes(decide):
    decisions, summary = decide("personal-loan")
    outcomes = Counter(decision["outcome"] for decision in decisions)
    assert outcomes.total() == 5000
    assert min(outcomes["approve"], outcomes["deny"], outcomes["incomplete"]) >= 250
    assert "Decided 5,000 of 5,000 rows" in summary
    assert "leaves out the mortgage" in summary


def test_at_the_files_own_rates_our_payment_is_within_a_cent_on_4999_loans(decide, loans, tmp_path):
    (tmp_path / "policy.yaml").write_text(AT_THE_REQUESTED_RATE)
    decisions, _ = decide(tmp_path / "policy.yaml")
    with loans.open(newline="") as file:
        gaps = [
            abs(Decimal(decision["terms"]["payment"]) - Decimal(row["installment"]))
            for decision, row in zip(decisions, csv.DictReader(file), strict=True)
        ]
    assert sum(gap <= Decimal("0.01") for gap in gaps) == 4999
