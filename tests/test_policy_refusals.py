"""A policy that cannot be trusted is refused at load, with its file, its line and a fix."""

import random
import re
from datetime import date

import pytest

from glassbox.domain.errors import PolicyError
from glassbox.policies.english import describe
from glassbox.policies.loading import find_policy, load_policy, parse_policy

DEMO = find_policy("demo").read_text()
RULE = "require: dti <= max_dti"


def edited(old, new, text=DEMO):
    assert text.count(old) == 1
    return text.replace(old, new)


def problems_of(text):
    with pytest.raises(PolicyError) as refusal:
        parse_policy(text, "mine.yaml")
    return refusal.value.problems


def place_of(snippet, text):
    return f"mine.yaml:{text[: text.index(snippet)].count(chr(10)) + 1}"


def with_rule(expression):
    return edited(RULE, f"require: >-\n      {expression}")


# What is replaced, with what, the text on the line to blame, and words from the message and from the fix.
FAULTS = {
    "name": (RULE, "require: dti <= max_dit", "max_dit", "`max_dit`", "`max_dti`"),
    "field": ("d.monthly_payment", "d.monthly_paymnt", "paymnt", "do not have", "`monthly_payment`"),
    "top key": ("\nexceptions:", "\nexeptions:", "exeptions", "unknown key", "`exceptions`"),
    "rule key": ("require: ltv", "requires: ltv", "requires", "unknown key", "`require`"),
    "reason": ("excessive_obligations", "excesive_obligations", "excesive", "reason code", "`excessive_obl"),
    "waived rule": ("[income_history]", "[income_histry]", "histry", "not a rule", "`income_history`"),
    "literal": ("in debts)", 'in debts if d.kind != "housng")', "housng", "can never be", "`housing`"),
    "ZIP literal": ('"94124"', '"9412"', "not in flagged", "can never be", "five digits"),
    "type": (RULE, 'require: dti <= "low"', '"low"', "type mismatch", "quotes"),
    "unquoted ZIP": ('"94124"', "94124", "94124", "type mismatch", "quotes"),
    "no condition": (RULE, "require: dti", "require: dti", "type mismatch", "compare it"),
    "duplicate id": ("id: residual", "id: 'income_proof'", "'income_proof'", "duplicate", "its own id"),
    "duplicate key": ("  max_ltv:", "  max_dti : 0.9\n  max_ltv:", "max_dti :", "duplicate", "keep one"),
    "cycle": ("loan_amount / collateral_value", "ltv + 1", "ltv + 1", "ltv -> ltv", "without the others"),
    "restricted": (RULE, 'require: sex == "male"', "sex ==", "restricted fact", "remove"),
    "restricted alias": (RULE, "require: all(a.DOB > 0 for a in applicants)", "DOB", "restricted", "remove"),
    "income source": (
        "in incomes)\n  inc",
        'in incomes if i.source == "x")\n  inc',
        "i.source",
        "restricted",
        "remove",
    ),
    "no neutral": ('  zip_code: "00000"\n', "", "not in flagged", "no `neutral` value", "under `neutral:`"),
    "neutral fails": (
        '"00000"',
        '"94112"',
        "id: lending_area",
        "alone fails rule",
        "neither helps nor harms",
    ),
    "neutral waives": (
        "any(a.banking_months >= 60 for a in applicants)",
        'zip_code == "00000"',
        "id: long_banking",
        "alone triggers exception",
        "neither helps nor harms",
    ),
    "waived papers": ("[income_history]", "[identity]", "[identity]", "a `needs` rule", "with a `reason`"),
    "two results": (
        "id: identity",
        "id: identity\n    refer: Look",
        "id: identity",
        "exactly one",
        "`refer`",
    ),
    "agent": ("identity\n    agent: risk", "identity\n    agent: rsk", "rsk", "cannot be `rsk`", "`risk`"),
    "no payment": ("  payment: amort", "  instalment: amort", "values:", "no `payment`", "add `payment:`"),
    "default": (RULE, "require: default(loan_amount, 0) < 9", "default(", "not an optional", "be asked for"),
    "shadowing": ("  ltv: loan", "  state: 1\n  ltv: loan", "state: 1", "already a fact", "another name"),
    "format": ("format: 1", "format: 2", "format: 2", "cannot read", "format: 1"),
    "date": ("{value: 0.43,", "{from: {2026-02-30: 0.43},", "02-30", "not a day", "correct"),
    "value and from": ("{value: 0.43,", "{value: 0.43, from: {2026-01-01: 1},", "from: {", "either", "value"),
    "percent": (RULE, "require: dti <= 43%", "43%", "not a valid expression", "0.43"),
    "comma": (RULE, "require: loan_amount <= min(9, 25,000)", "25,000", "one number or two", "commas"),
    "brackets": (RULE, "require: dti < 1) or (true", "or (true", "not a valid expression", "brackets"),
    "spouse": (
        "A government-issued photo ID",
        "Your spouse's ID",
        "spouse",
        "prohibited basis",
        "co-applicant",
    ),
    "lever": ("add_income, wait]", "add_income, wiat]", "wiat", "cannot be `wiat`", "`wait`"),
    "tab": ("  max_ltv:", "\tmax_ltv:", "\tmax_ltv", "not valid YAML", "spaces"),
}


@pytest.mark.parametrize(("old", "new", "line", "message", "fix"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_refused_once_with_its_file_line_and_fix(old, new, line, message, fix):
    text = edited(old, new)
    (problem,) = problems_of(text)
    assert problem.place == place_of(line, text)
    assert message in problem.message
    assert fix in problem.fix


@pytest.mark.parametrize("rules", ["", "rules:\n", "rules: []\n"])
def test_a_policy_with_no_rules_is_refused(rules):
    (problem,) = problems_of(f"{rules}format: 1\nname: t\nversion: 1\nvalues: {{annual_rate: 0, payment: 0}}")
    assert problem == ("mine.yaml:1", "the policy has no rules", "add at least one under `rules:`")


def test_a_cycle_through_several_values_is_spelt_out():
    (problem,) = problems_of(edited("0.115 if credit_score >= 660", "0.115 if dti < 0.3"))
    assert {"annual_rate", "payment", "dti"} == set(re.findall(r"(\w+) ->", problem.message))


def test_faults_in_every_part_are_reported_together_without_their_echoes():
    text = DEMO
    typos = {
        "{value: 800,": "{valeu: 800,",
        "d.monthly_payment": "d.paid",
        "score >= min_credit_score": "score >= min_score",
        "a.banking_months": "a.bank_months",
        "min_loan_amount": "min_loan",
    }
    for old, new in typos.items():
        text = edited(old, new, text)
    assert [problem.place for problem in problems_of(text)] == [place_of(new, text) for new in typos.values()]


@pytest.mark.parametrize(
    "expression",
    [
        "loan_amount.real > 0",
        "().__class__ == 1",
        "all(d.__class__ == 1 for d in debts)",
        "all(d.kind.upper == 1 for d in debts)",
        '__import__("os") == 1',
        "import os",
        'open("x") == 1',
        'eval("1") == 1',
        "(lambda: true)()",
        "2 ** 8 > 1",
        "1 << 8 > 1",
        "7 % 2 == 1",
        "7 // 2 == 3",
        "debts[0] == 1",
        "count([d for d in debts]) > 0",
        "(x := 1) > 0",
        'f"{loan_amount}" == "1"',
        '"a" * 9 == "a"',
        'b"a" == b"a"',
        "min(*debts) > 0",
        "min(1, 2, key=abs) > 0",
        "loan_amount is None",
        "{1: 2} == 1",
        "1j == 1",
        "0x10 > 1",
        "... == 1",
        "await dti",
        "true # and the rest",
    ],
)
def test_nothing_of_python_beyond_the_language_is_accepted(expression):
    (problem,) = problems_of(with_rule(expression))
    assert problem.place == place_of(RULE, DEMO)
    assert problem.message.startswith("rule `debt_to_income` ")
    assert problem.fix


def chained_comparisons(depth):
    return "1" if depth == 0 else f"(1 if 0 < {chained_comparisons(depth - 1)} < 2 else 0)"


def value_chain(length):
    links = "".join(f"  v{i}: v{i - 1} + 1\n" for i in range(1, length))
    return edited("\nvalues:\n", f"\nvalues:\n  v0: 1\n{links}")


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 60))
TOO_MUCH = {
    "alias bomb": (ALIASES + DEMO, "more than 100,000 values"),
    "10,000 terms": (with_rule(" + ".join(["1"] * 10_000) + " > 0"), "limit of 5,000 characters"),
    "2,000 terms": (with_rule("+".join(["1"] * 2_000) + " > 0"), "more than 100 levels"),
    "nested not": (with_rule("not " * 1_000 + "true"), "more than 100 levels"),
    "nested brackets": (with_rule("(" * 2_000 + "true" + ")" * 2_000), "not a valid expression"),
    "doubling chain": (with_rule(chained_comparisons(40) + " > 0"), "more than 5,000 parts"),
    "exponent": (with_rule("dti < 1e999999999"), "too large"),
    "tiny exponent": (with_rule("dti < 1e-999999999"), "too fine"),
    "exponent in a parameter": (edited("0.43", "1e999999999"), "too large"),
    "exponent in a name": (edited("name: demo", "name: 1e999999999"), "too large"),
    "round": (with_rule("round(dti, 999999999) < 1"), "0 to 20 places"),
    "value chain": (value_chain(400), "more than 150 levels"),
    "many values": (value_chain(5_000), "more than 500 values"),
    "nested YAML": (DEMO + "labels: " + "[" * 100 + "]" * 100, "more than 32 levels"),
    "nested for": (
        with_rule("all(all(all(true for c in debts) for b in debts) for a in debts)"),
        "more than 2 `for`",
    ),
}


@pytest.mark.parametrize(("text", "message"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_what_is_past_a_limit_is_refused_by_that_limit(text, message):
    (problem,) = problems_of(text)
    assert message in problem.message


def test_the_longest_chain_of_values_that_loads_also_runs():
    policy = parse_policy(value_chain(75), "mine.yaml")
    assert policy.scope({}, date.min).value("v74") == 75


@pytest.mark.parametrize(
    "text", ["", "# nothing\n", "words", "[1]", "a: 1\n---\nb: 2", "\0", "a: !!python/name:os.system"]
)
def test_a_file_that_is_no_policy_is_refused_by_name(text):
    assert problems_of(text)[0].place.startswith("mine.yaml")


def test_a_misspelt_shipped_name_gets_a_suggestion():
    with pytest.raises(PolicyError, match="did you mean `personal-loan`"):
        load_policy("personal_loan")


def test_a_proxy_and_a_waived_hard_rule_are_warned_of():
    proxy, waiver = parse_policy(DEMO, "mine.yaml").warnings
    assert (proxy.place, waiver.place) == (place_of("not in flagged", DEMO), place_of("id: strong_", DEMO))
    assert "reads the proxy `zip_code`" in proxy.message
    assert "waives the hard rule `debt_to_income`" in waiver.message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{value: 0.43,", "{value: 43,", "rule `debt_to_income` allows a ratio of up to 4300%"),
        ("0.085 if", "8.5 if", "the rate can be 850%"),
        (RULE, "require: dti <= 0.43", "parameter `max_dti` is never read"),
    ],
)
def test_a_likely_slip_is_warned_of(old, new, message):
    assert message in [warning.message for warning in parse_policy(edited(old, new), "mine.yaml").warnings]


def test_no_mutation_of_a_policy_raises_anything_but_a_policy_error():
    rng = random.Random(2)
    tokens = re.findall(r"\w+|\s+|.", re.sub(r"#.*\n", "", DEMO))
    strangers = [
        "",
        "[]",
        "{}",
        "null",
        "true",
        "- ",
        ": ",
        "\n",
        "'",
        '"',
        "&a",
        "*a",
        "1e999",
        "é",
        "\\",
        "-",
    ]
    whole_values = ["[]", "{}", "null", "true", "0", "[[1]]", "[null]", "{a: 1}", "[{a: 1}]", "text", '""']
    refusals = []
    for _ in range(400):
        mutant = list(tokens)
        for _ in range(rng.randint(0, 2)):
            mutant[rng.randrange(len(mutant))] = rng.choice(rng.choice([tokens, strangers]))
        text = "".join(mutant)
        if rng.random() < 0.5:
            # A key with all that is indented under it.
            key = rng.choice(list(re.finditer(r"(?m)^(?=(([ -]*)\w+:)(.*(?:\n\2 .*)*))", text)))
            text = f"{text[: key.end(1)]} {rng.choice(whole_values)}{text[key.end(3) :]}"
        try:
            describe(parse_policy(text, "mine.yaml"))
        except PolicyError as error:
            refusals.append(error.problems)
    assert 200 < len(refusals) < 400
    assert all(problems and problems[0].place.startswith("mine.yaml") for problems in refusals)


def test_a_name_that_lacks_only_its_ending_is_met_with_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(PolicyError, match="use one of: auto-loan"):
        load_policy("used-car")
    (tmp_path / "used-car.yaml").write_text(DEMO)
    with pytest.raises(PolicyError, match=r"did you mean `used-car\.yaml`"):
        load_policy("used-car")
