"""Both reports read a lender's own spellings alike. Every applicant here is invented."""

from datetime import date

import pytest

pytest.importorskip("polars", reason="needs the extra `portfolio`")
pytest.importorskip("scipy", reason="needs the extra `portfolio`")

import glassbox
from glassbox.portfolio.backtest.run import Question, backtest_table
from glassbox.portfolio.fairness import Options, screen_file
from tests.portfolios import notes_of, write_table


def backtested(path, references=()):
    return backtest_table(
        path, Question(glassbox.load_policy("demo"), date(2026, 1, 1), None, (), references)
    )


def screened(path, references=()):
    return screen_file(path, Options(references=references))


def table(tmp_path, attribute, cells):
    same = {"loan_amount": 5000, "term_months": 36, "outcome": "approve"}
    columns = {name: [cell] * len(cells) for name, cell in same.items()}
    return write_table(tmp_path / "loans.csv", **columns, **{attribute: cells})


def sizes(report):
    """The reference comes first."""
    return [(row["group"], row["n"]) for row in report["groups"]]


@pytest.mark.parametrize("report", [backtested, screened])
def test_a_way_of_saying_nothing_is_no_group_and_never_the_reference(tmp_path, report):
    nothing = ["NULL", "NULL", "NULL", "NaN", "-", "Not stated", "I do not wish to provide this", ""]
    path = table(tmp_path, "race", ["Asian", "Asian", "Black", *nothing])
    assert sizes(report(path)) == [("Asian", 2), ("Black", 1), ("Unknown", 8)]


@pytest.mark.parametrize("report", [backtested, screened])
def test_the_usual_reference_is_found_however_it_is_joined(tmp_path, report):
    path = table(tmp_path, "ethnicity", ["hispanic"] * 4 + ["not_hispanic", "not_hispanic", "Not Hispanic"])
    assert sizes(report(path)) == [("not_hispanic", 3), ("hispanic", 4)]


@pytest.mark.parametrize("report", [backtested, screened])
def test_an_initial_and_its_word_are_one_sex(tmp_path, report):
    path = table(tmp_path, "sex", ["M", "M", "Male", "Female", "Female", "Female", "f"])
    assert sizes(report(path)) == [("M", 3), ("Female", 4)]
    assert sizes(report(path, ("F",))) == [("Female", 4), ("M", 3)]


def test_both_reports_draw_the_line_at_62_alike(tmp_path):
    path = table(tmp_path, "age", ["61", "61.9", "25-34", "<62", "62", ">74", "55-64", "8888", "3", ""])
    # A backtest splits only ages in years, and keeps a stated band or its code as a group.
    bands = dict.fromkeys(["25-34", "<62", ">74", "55-64", "3"], 1)
    assert dict(sizes(backtested(path))) == {"under 62": 2, "62 or older": 1, "Unknown": 2, **bands}
    assert sizes(screen_file(path, Options(groups=("age_62",)))) == [
        ("Under 62", 4),
        ("62 or older", 2),
        ("Unknown", 4),
    ]


def test_a_group_that_is_given_as_a_control_is_not_passed_off_as_a_credit_factor(tmp_path):
    found = screen_file(table(tmp_path, "race", ["White", "Black"]), Options(controls=("race",)))
    assert "`race` is a group, not a credit factor" in notes_of(found)


@pytest.mark.parametrize("denied", [(), ("turnd down",)])
def test_denials_in_a_word_that_was_not_understood_are_not_called_none(tmp_path, denied):
    path = write_table(tmp_path / "loans.csv", race=["A", "B"] * 5, outcome=["approved", "Turned down"] * 5)
    notes = notes_of(screen_file(path, Options(denied=denied)))
    assert "set aside: Turned down. If any is a denial, name it with --denied." in notes
    assert "no denials" not in notes
