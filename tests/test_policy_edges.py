"""A policy on, below and above each limit of the language and of the file."""

from contextlib import nullcontext
from datetime import date
from decimal import Decimal

import pytest

from glassbox.domain.errors import PolicyError
from glassbox.domain.findings import Unknown
from glassbox.policies.loading import parse_policy
from glassbox.policies.parser import Vocabulary, parse
from glassbox.policies.typing_rules import ExpressionError
from tests.policy_writing import refusal, written

OFFER = "counteroffer: {levers: [%s], min_share: %s, valid_days: %s}"
FACT = "facts: {autopay: {class: PERMISSIBLE, why: Pays on time, path: loan.autopay, type: bool%s}}"


def value_of(expression):
    policy = written(values=f"annual_rate: 0, x: '{expression}'")
    facts = {
        "debts": ("debts[0]", "debts[1]"),
        "debts[0].balance": Decimal(5),
        "debts[1].balance": Decimal(9),
    }
    found = policy.scope(facts, date(2026, 12, 1)).value("x")
    return None if isinstance(found, Unknown) else found


def table(keys, rows):
    return f"tables: {{t: {{keys: [{keys}], rows: [{rows}]}}}}"


def warned(*args, **parts):
    return [warning.message for warning in written(*args, **parts).warnings]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("floor(2.5) * 10 + ceil(2.5) + abs(-100) + round(0.5)", 124),
        ("min(d.balance for d in debts) * 10 + max(d.balance for d in debts)", 59),
        ("count(d for d in debts if d.balance > 5 if d.balance < 99)", 1),
        (f"min({'2, ' * 19}1) + max({'2, ' * 19}3)", 4),
        ("amortized_payment(0, 0.1, 12)", 0),
        ("amortized_payment(0.5, 0, 1)", Decimal("0.5")),
        ("amortized_payment(-0.01, 0.1, 12)", None),
        ("amortized_payment(100, 0.1, 0)", None),
        ("apr(0.5, 0.5, 1, 1)", 0),
        ("apr(100, 100, 1, 0)", None),
        ("apr(0, 100, 1)", None),
        ("apr(100, 0, 1)", None),
        ("amortized_payment(1200, 0, 1200)", 1),
        ("amortized_payment(1200, 0, 1201)", None),
        ("apr(100, 100, 1, 36000)", 0),
        ("apr(100, 100, 1, 36001)", None),
        ("round(1 / 3, 20)", Decimal("0." + "3" * 20)),
    ],
)
def test_a_function_has_a_value_up_to_the_edge_of_its_range_and_none_beyond(expression, value):
    assert value_of(expression) == value


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        *((f"{name}(1, 2)", "the wrong arguments") for name in ("abs", "floor", "ceil", "apr")),
        *((f"{name}({'1, ' * 20}1)", "the wrong arguments") for name in ("min", "max")),
        ("round(1, 2, 3)", "the wrong arguments"),
        ("round(1, 21)", "0 to 20 places"),
        ("amortized_payment(1, 2, 3, 4)", "the wrong arguments"),
        ("apr(1, 2, 3, 4, 5)", "the wrong arguments"),
        ("default(down_payment)", "the wrong arguments"),
        ("default(loan_amount, 0)", "`loan_amount`, which is not an optional fact"),
        ("debts", "is a list"),
        ("count(loan_amount)", "which is not a list"),
        ("loan_amount is 1", "uses `is`"),
        ("min(1, 25,000)", "could be one number or two"),
        ('"a" < "b"', "which are not numbers"),
        ("loan_amount in [25,000]", "could be one number or two"),
        ("1 in [1, [2]]", "is not a number or quoted text"),
        ("state == 1", "mixes text and a number"),
        ("state in [1]", "mixes text and a number"),
        ("debts == debts", "mixes a list and a list"),
        ("true) or (false", "is not a valid expression"),
        ("-" * 4999 + "1", "more than 100 levels"),
        ("sum(d for d in debts)", "which is a whole item"),
        ("sum(sum(d.balance for d in debts) for d in debts)", "for two lists at once"),
        ("balance", "is not a fact, parameter or value"),
        ("(" * 13 + "1" + " if 0 < 1 < 2 else 0)" * 13 + " " * 5000 + "+ 1", "longer than the limit"),
        ("(1 if 0 < " * 13 + "1" + " < 2 else 0)" * 13, "more than 5,000 parts"),
    ],
    ids=lambda text: text[:24],
)
def test_an_expression_beyond_the_language_is_refused(expression, message):
    assert message in refusal(values=f"annual_rate: 0, x: '{expression}'").message


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("recourse: {lever: []}", "lever"),
        ("recourse: {terms_months: [601]}", "600"),
        ("labels: {nothing: Words}", "nothing"),
        ("parameters: {2x: 1}", "cannot be a name"),
        ("parameters: {sum: 1}", "already a fact, function or parameter"),
        ("parameters: {loan_amount: 1}", "already a fact, function or parameter"),
        ("parameters: {p: {from: {2026-01-01: {value: 1, note: x}}}}", "note"),
        ("parameters: {p: {from: {2026-01-01: 1, 01/01/2026: 2}}}", "is a duplicate"),
        ("exceptions: [{id: r, waives: [r], when: 'true'}]", "the id `r` is a duplicate"),
        ("reasons: {x: {text: X, hmda: 10}}", "9"),
        ("counteroffer: {levers: [lower_amount], min_share: 0, valid_days: 1, days: 2}", "days"),
        (OFFER % ("lower_amount", "1.01", 90), "from 0 to 1"),
        (OFFER % ("lower_amount", "-0.01", 90), "from 0 to 1"),
        (OFFER % ("lower_amount", 1, 91), "90"),
        ("parameters: {p: null}", "must be a number, text, true or false"),
        ("parameters: {p: {value: 1, sorce: Manual}}", "unknown key `sorce`"),
        ("parameters: {p: [1, one]}", "type mismatch"),
        ("reasons: {x: {text: X, hdma: 1}}", "unknown key `hdma`"),
        ("exceptions: [{id: e, waives: [r], when: 'true', until: 2027}]", "unknown key `until`"),
        ("neutral: {loan_amount: 1}", "unknown key `loan_amount`"),
        ("neutral: {bureau: None}", "unknown key `bureau`"),
        ("exceptions: [{id: a b, waives: [r], when: 'true'}]", "cannot be an id"),
        ("facts: {zip_code: {class: PERMISSIBLE, why: Law, type: money}}", "is a known proxy"),
        (
            FACT[:-1] % "" + ", day: {class: PERMISSIBLE, why: X, path: loan.autopay.day, type: bool}}",
            "inside",
        ),
        ("tables: {t: {keys: [score], from: {2026-01-01: {source: X}}}}", "either `rows` or `csv`"),
        ("tables: {t: {keys: [score], from: {2026-01-01: []}}}", "has 0 rows"),
        (FACT % ", note: x", "note"),
        (FACT.replace(", type: bool", "") % "", "type"),
        (FACT % "" + "\nparameters: {autopay: 1}", "already a fact"),
        (FACT.replace("autopay", "isfemale") % "", "`female`"),
        (table(", ".join(["score"] * 7), "[1, 1]"), "from 1 to 6 keys"),
        (table("term_months", "[601.., 1]"), "starts above 600 months"),
        (table("term_months", "[12.5, 1]"), "not a whole number"),
        (table("annual_rate", "[..10, 1]"), "a ratio with no % sign"),
        (table("loan_amount", "['..15.000', 1]"), "could be read in two ways"),
    ],
)
def test_a_section_beyond_its_limits_is_refused(section, message):
    assert message in refusal(section).message


@pytest.mark.parametrize(
    "section",
    [
        "recourse: {terms_months: [1, 600]}",
        "reasons: {x: {text: X, hmda: 1}, y: {text: Y, hmda: 9}}",
        OFFER % ("lower_amount", 0, 1),
        OFFER % ("lower_amount", 1, 90),
        table(", ".join(["score"] * 6), f"[{'1, ' * 6}1]"),
        table("term_months", "[600.., 1]"),
        table("term_months", "[13, 1]"),
        table("annual_rate", "[..9.125, 1]"),
    ],
)
def test_a_section_on_its_limits_loads_without_a_warning(section):
    assert warned(section) == []


def test_a_table_that_sets_a_term_must_give_numbers():
    section = "tables: {annual_rate: {keys: [score], rows: [['*', low]]}}"
    assert "type mismatch" in refusal(section, values="x: 1").message


def test_what_is_probably_a_slip_is_a_warning():
    assert warned(values="annual_rate: 1") == ["the rate can be 100%"]
    assert warned(values="annual_rate: 0.99", rule="require: annual_rate <= 9.99, refer: Look") == []
    assert warned(rule="require: annual_rate <= 10, refer: Look") == [
        "rule `r` allows a ratio of up to 1000%"
    ]
    assert "no terms are listed" in warned(OFFER % ("longer_term", 1, 9))[0]
    assert "names `married`" in warned(FACT.replace("Pays", "The married pay") % "")[0]


def test_a_rate_with_no_percent_sign_is_found_in_a_default_and_in_any_row_of_a_table():
    assert warned(values="annual_rate: 'default(requested_rate, 6.5)'") == ["the rate can be 650%"]
    rates = table("score", "[..699, 0.09], [700.., 6.5]")
    assert warned(rates, values="annual_rate: t") == ["the rate can be 650%"]


@pytest.mark.parametrize(
    ("key", "rows", "holes"),
    [
        ("score", "[..699, 1], [700.., 2]", []),
        ("score", "[..699, 1], [701.., 2]", ["score 700"]),
        ("score", "[..699.5, 1], [700.., 2]", ["score 699.75"]),
        ("annual_rate", "[..1, 1], [2.., 2]", ["annual_rate 1.5"]),
        ("loan_amount", "[..100, 1], [101.., 2]", ["loan_amount 100.01"]),
        ("loan_amount", "[..100, 1], [100.01.., 2]", []),
    ],
)
def test_a_hole_is_a_value_that_the_key_could_take_and_no_row_covers(key, rows, holes):
    assert [message.partition("covers ")[2] for message in warned(table(key, rows))] == holes


def test_a_neutral_value_is_tested_on_every_date_and_read_as_its_fact_is():
    section = 'neutral: {zip_code: "00000"}\n'
    section += 'parameters: {bad: {from: {2020-01-01: "11111", 2030-01-01: "00000"}}}\n'
    assert "alone fails rule `r`" in refusal(section, rule="require: zip_code != bad, refer: Look").message
    assert written(section, rule="require: zip_code != bad, when: 'false', refer: Look").neutral == {
        "zip_code": "00000"
    }
    waiver = "exceptions: [{id: e, waives: [r], when: zip_code == bad}]"
    rule = "require: score > 0, reason: bankruptcy"
    assert "alone triggers exception `e`" in refusal(section + waiver, rule=rule).message


@pytest.mark.parametrize(
    ("expression", "fix"),
    [
        ("monthly_payment", "write `d.monthly_payment for d in debts`"),
        ("zip", "did you mean `zip_code`?"),
        ("count(loan_amount)", "debts"),
        ('state == "ca"', "did you mean `CA`?"),
        ('collateral_kind == "vehicl"', "did you mean `vehicle`?"),
    ],
)
def test_a_wrong_name_is_answered_with_the_right_one(expression, fix):
    assert fix in refusal(values=f"annual_rate: 0, x: '{expression}'").fix


@pytest.mark.parametrize(
    ("require", "loads"),
    [
        ("annual_rate <= 0.36 if covered else true", True),
        ("annual_rate <= 0.36 if covered else annual_rate <= 0.4", True),
        ("score > 700 if covered else annual_rate <= 0.4", False),
        ("true if covered else true", False),
        ("annual_rate <= 0.36 and not covered", False),
    ],
)
def test_military_status_may_be_read_only_where_every_branch_is_a_cap_on_the_rate(require, loads):
    parts = {
        "values": "annual_rate: 0.1, covered: any(a.mla_covered for a in applicants)",
        "rule": f"require: '{require}', refer: Look",
    }
    assert warned(**parts) == [] if loads else "for the military rate cap alone" in refusal(**parts).message


def test_a_sheets_one_unnamed_column_is_its_value_and_figures_among_its_titles_are_refused():
    section = "tables: {t: {keys: [score, term_months], csv: r.csv}}"
    [row] = written(section, csv="Price,score,term_months\n5%,700+,12-36\n").tables["t"].sheets[0].rows
    assert row.value == Decimal("0.05")
    for rows in ("score,term_months,t\n700+,12-36,5%", "700+,12-36,5%", ",12-36,37-60\n700+,5%,6%"):
        assert "holds figures that do not fit" in refusal(section, csv=f"600-699,9%\n{rows}\n").message


def test_a_quotient_is_exact_while_it_fits_in_700_bits():
    halved_699_times = f"1 / {2**36}" + f" / {2**39}" * 17
    assert value_of(halved_699_times) * 2**699 == 1
    assert value_of(f"{halved_699_times} / 2") is None


def test_an_expression_may_have_5000_characters_and_no_more():
    assert value_of(f"1 +{' ' * 4996}2") == 3
    assert "limit of 5,000 characters" in refusal(values=f"annual_rate: 0, x: 1 +{' ' * 4997}2").message


@pytest.mark.parametrize(("first", "loads"), [("-p", True), ("--p", False)])
def test_an_expression_may_have_5000_parts_and_no_more(first, loads):
    # The chain is one part and `-p` two. Each middle term is read twice: 1 + 2 + 2 * (832 * 3 + 2) + 1.
    chain = first + "<p+p" * 832 + "<p<p<p"
    vocabulary = Vocabulary({}, {"p": [Decimal(1)]})
    with nullcontext() if loads else pytest.raises(ExpressionError, match="more than 5,000 parts"):
        parse(chain, vocabulary)


def test_a_chain_of_values_may_be_150_levels_deep_and_no_more():
    # `v0` is one level, and each later value adds one for its name and 49 for its sums: 1 + 50 + 50 + 49.
    chain = f"annual_rate: 0, v0: 1, v1: v0{' + 1' * 49}, v2: v1{' + 1' * 49}, v3: v2{' + 1' * 48}"
    assert written(values=chain).scope({}, date.min).value("v3") == 1 + 49 + 49 + 48
    assert "more than 150 levels" in refusal(values=f"{chain} + 1").message


def test_a_section_may_have_500_entries_and_no_more():
    entries = ", ".join(f"p{n}: 1" for n in range(500))
    assert len(written(f"parameters: {{{entries}}}").parameters) == 500
    assert "more than 500 parameters" in refusal(f"parameters: {{{entries}, last: 1}}").message


def test_a_version_may_be_as_high_as_a_billion():
    text = written().text.replace("version: 1", "version: %d")
    assert parse_policy(text % 1_000_000_000, "p.yaml").version == 1_000_000_000
    with pytest.raises(PolicyError, match="`version`"):
        parse_policy(text % 1_000_000_001, "p.yaml")
