"""A lender's own facts, the figures that the law defines, and the names that earlier policies may hold."""

from decimal import Decimal

import pytest

import glassbox
from glassbox.policies.diff import compare
from glassbox.policies.english import describe
from glassbox.policies.loading import load_taxonomy, taxonomy_from
from tests.policy_writing import refusal, written

COVERED = "any(a.mla_covered for a in applicants)"


def fact(name, path=None, more="type: bool", fact_class="PERMISSIBLE"):
    path = path or f"applicants[].{name}"
    return f'facts: {{{name}: {{path: "{path}", class: {fact_class}, why: Cost, {more}}}}}'


def requiring(expression, when="true"):
    return f"require: '{expression}', when: '{when}', reason: terms_not_offered"


def entries(policy):
    return {
        entry.name: " ".join(entry.sentences) for chapter in describe(policy) for entry in chapter.entries
    }


@pytest.mark.parametrize(
    "name",
    "direct_deposit autopay member_months membership_months months_at_address account_age_months loan_age "  # noqa: SIM905
    "clean_title good_faith_deposit phone_verified black_book_value average_balance mortgage_coverage "
    "overdrafts_12m employment_months share_balance".split(),
)
def test_an_honest_name_passes_without_a_word(name):
    assert written(fact(name)).warnings == ()


@pytest.mark.parametrize(
    "section",
    [
        *map(fact, ["gender", "isFemale", "isfemale", "applicant_age", "dob_year", "on_snap", "isUSCitizen"]),
        fact("veteran", fact_class="PROXY_RISK"),
        fact("x", "applicants[].marital_status"),
        fact("x", "applicants[].spouse.works"),
        fact("x", "applicants[].demographics.x"),
        fact("x", "applicants[].incomes[].source", "type: text"),
        fact("x", more="type: bool, label: Is married"),
        fact("x", more="type: text, choices: [male, other]"),
        "facts: {age: {class: PERMISSIBLE, why: It predicts}}",
    ],
)
def test_a_prohibited_basis_is_refused_under_any_of_its_names(section):
    problem = refusal(section)
    assert (problem.place, problem.fix[:9]) == ("p.yaml:6", "remove it")


@pytest.mark.parametrize(
    ("section", "like"),
    [
        (fact("zip3"), "the proxy `zip_code`"),
        (fact("home_county"), "the proxy `neighborhood`"),
        (fact("applied_time_of_day"), "the proxy `time_of_day`"),
        (fact("x", "applicants[].college"), "the proxy `school`"),
        (fact("over_62"), "stand-in for age"),
        (fact("postal"), "stand-in for ZIP code"),
        (fact("is_retired"), "stand-in for age"),
        (fact("has_itin"), "stand-in for national origin"),
        (fact("active_duty"), "stand-in for military status"),
        (fact("x", more="type: text, choices: [M, F]"), "stand-in for sex"),
        ("facts: {zip_code: {class: PERMISSIBLE, why: Our charter}}", "is reclassified"),
    ],
)
def test_what_looks_like_a_proxy_is_warned_of(section, like):
    (warning,) = written(section).warnings
    assert (warning.place, like in warning.message) == ("p.yaml:6", True)


@pytest.mark.parametrize(
    ("section", "message"),
    [
        (fact("x", "loan.amount"), "already holds the fact `loan_amount`"),
        (fact("x", "applicants.x"), "a part of the application's own format"),
        (fact("x", "pets[].x"), "is no place in an application"),
        (fact("x", "loan.amuont"), "so like `amount`"),
        (fact("mileage", "loan.x"), "is already a fact"),
        (fact("x", more="type: date"), "cannot be `date`"),
        (fact("2x", "loan.x"), "cannot be a name"),
        ("facts: {x: {class: PERMISSIBLE, why: Cost, type: bool}}", "has no `path`"),
        (fact("x", more="type: bool, choices: [a]"), "is not text"),
        (fact("x").replace("why: Cost", "why: '-'"), "has no `why`"),
        ("facts: {zip_code: {class: PERMISSIBLE, why: Charter, optional: true}}", "unknown key `optional`"),
    ],
)
def test_a_faulty_fact_is_refused(section, message):
    assert message in refusal(section).message


def test_an_own_fact_obeys_its_class():
    rule = requiring("all(a.referred for a in applicants)")
    assert "no `neutral` value" in refusal(fact("referred", fact_class="PROXY_RISK"), rule=rule).message
    assert "a restricted fact" in refusal(fact("referred", fact_class="RESTRICTED"), rule=rule).message


def test_the_neutral_value_of_each_applicants_proxy_may_not_fail_a_rule_by_itself():
    section = fact("referred", fact_class="PROXY_RISK") + "\nneutral: {referred: false}"
    rule = requiring("all(a.referred for a in applicants)")
    assert "alone fails rule `r`" in refusal(section, rule=rule).message


def test_one_applicants_incomes_are_blinded_though_anothers_are_unknown():
    section = fact("tipped", "applicants[].incomes[].tipped", fact_class="PROXY_RISK")
    facts = {
        "applicants": ("applicants[0]", "applicants[1]"),
        "applicants[0].incomes": ("incomes[0]",),
        "incomes[0].tipped": True,
    }
    blind = written(f"{section}\nneutral: {{tipped: false}}").blinded(facts)
    assert blind == facts | {"incomes[0].tipped": False}


@pytest.mark.parametrize("name", ["zip_code", "census_tract"])
def test_a_reclassified_proxy_may_repeat_its_type_and_is_listed_as_the_lenders_own(name):
    section = f"facts: {{{name}: {{class: PERMISSIBLE, why: Charter, type: text}}}}"
    assert list(written(section).own_facts) == [name]


def test_an_own_fact_keeps_the_name_of_a_figure_that_the_law_defines(sample):
    application = sample("jordan")
    application["loan"]["net"] = 7
    section = fact("amount_financed", "loan.net", "type: money")
    policy = written(section, rule=requiring("amount_financed == 7"))
    assert glassbox.decide(application, policy).outcome == "approve"


@pytest.mark.parametrize(("given", "outcome"), [("yes", "approve"), (False, "deny"), (None, "incomplete")])
def test_an_own_fact_decides_and_a_value_may_share_its_name(sample, given, outcome):
    values = "annual_rate: 0.1, payroll: all(a.payroll for a in applicants)"
    application = sample("jordan")
    application["applicants"][0]["payroll"] = given
    policy = written(fact("payroll"), values=values, rule=requiring("payroll"))
    assert glassbox.decide(application, policy).outcome == outcome


def charged(sample, *, rate, fee=0, add_on=0, **parts):
    application = sample("jordan")
    application["loan"] = {"amount": 5000, "term_months": 24}
    application["loan"]["fees"] = [{"amount": fee, "finance_charge": True}]
    application["loan"]["add_ons"] = [{"amount": add_on, "finance_charge": False}]
    application["applicants"][0]["mla_covered"] = True
    return glassbox.decide(application, written(values=f"annual_rate: {rate}", **parts)).to_dict()


def test_the_apr_counts_finance_charges_and_the_military_rate_counts_add_ons_too(sample):
    rule = requiring("apr < military_apr and amount_financed > 0")
    decision = charged(sample, rate=0.12, fee=100, add_on=400, rule=rule)
    values, terms = decision["review"]["values"], decision["terms"]
    assert (terms["amount_financed"], values["amount_financed"]) == ("4900.00", "4900.00")
    for name, financed in (("apr", 4900), ("military_apr", 4500)):
        rate = float(values[name])
        worth = [sum(235.37 / (1 + r / 12) ** n for n in range(1, 25)) for r in (rate + 5e-5, rate - 5e-5)]
        assert worth[0] < financed < worth[1]
    assert Decimal(terms["apr"]) == Decimal(values["apr"])


def test_with_no_charges_the_apr_is_the_rate_to_four_places_however_the_payment_was_rounded(sample):
    # A month's interest on $10 is 10.29 cents. Paid as 10, it would make an APR of 12%.
    application = sample("jordan") | {"loan": {"amount": 10, "term_months": 1}}
    policy = written(values="annual_rate: 0.12345")
    assert glassbox.decide(application, policy).to_dict()["terms"]["apr"] == "0.1235"


def test_a_policy_knows_which_of_its_names_the_law_defines():
    rule = requiring("apr <= military_rate_cap and apr <= cap")
    assert written("parameters: {cap: 0.18}", rule=rule).standard == {"apr", "military_rate_cap"}


@pytest.mark.parametrize(
    ("rate", "add_on", "outcome"), [(0.36, 0, "approve"), (0.3601, 0, "deny"), (0.36, 5, "deny")]
)
def test_exactly_the_military_cap_passes(sample, rate, add_on, outcome):
    rule = requiring("military_apr <= military_rate_cap", COVERED)
    assert charged(sample, rate=rate, add_on=add_on, rule=rule)["outcome"] == outcome


@pytest.mark.parametrize(("day", "outcome"), [("2027-09-10", "approve"), ("2027-09-11", "deny")])
def test_the_credit_union_ceiling_is_dated(sample, day, outcome):
    policy = written(values="annual_rate: 0.18", rule=requiring("apr <= federal_credit_union_ceiling"))
    assert glassbox.decide(sample("jordan") | {"received": day}, policy).outcome == outcome


@pytest.mark.parametrize(
    "rule",
    [
        requiring(f"not {COVERED} or 0.36 >= annual_rate"),
        requiring(f"military_apr <= (0.36 if {COVERED} else 0.6)"),
        requiring("all(military_apr <= 0.36 for a in applicants if a.mla_covered)"),
        requiring(f"apr(loan_amount, payment, term_months) <= 0.36 if {COVERED} else true"),
    ],
)
def test_military_status_may_be_read_to_cap_the_rate(rule):
    assert "applicants.mla_covered" in written(rule=rule).facts_named


@pytest.mark.parametrize(
    "parts",
    [
        {"rule": requiring(f"not {COVERED}")},
        {"rule": requiring("score >= 700", COVERED)},
        {"rule": requiring("score >= 700 and apr <= 0.36", COVERED)},
        {"rule": requiring("annual_rate >= 0.2", COVERED)},
        {"rule": requiring("payment / loan_amount <= 0.1", COVERED)},
        {"rule": requiring("amortized_payment(1, annual_rate, 12) / loan_amount <= 0.1", COVERED)},
        {"values": f"annual_rate: 0.2 if {COVERED} else 0.1"},
    ],
)
def test_military_status_may_be_read_for_nothing_else(parts):
    with pytest.raises(glassbox.PolicyError, match="for the military rate cap alone"):
        written(**parts)


@pytest.mark.parametrize(
    "name", ["amount_financed", "military_rate_cap", "mileage", "fees", "first_period_days"]
)
def test_a_policy_keeps_a_name_that_the_language_came_to_use(sample, name):
    policy = written(f"parameters: {{{name}: 7}}", rule=requiring(f"{name} == 7 and apr == 0.1"))
    assert glassbox.decide(sample("jordan"), policy).outcome == "approve"


def test_no_version_of_the_taxonomy_ever_changes():
    taxonomy = load_taxonomy()
    assert [taxonomy.digest(version) for version in range(1, taxonomy.version + 1)] == [
        "98ef7a1901063a60875942f3a9ebdca7ddc9f10c0a2ab5f60310a04d24234e99",
        "f1cbcf626b4c4d52a206d5d8e51391b93dd5437ad3e8c691fa79067023fc80cc",
    ]


def test_todays_taxonomy_stands_in_for_a_stored_one_only_if_it_holds_it():
    today = load_taxonomy()
    assert taxonomy_from(f"{today.text}\n# Saved again.\n") is today
    assert taxonomy_from(today.text.replace("everywhere: 18", "everywhere: 30")).contract_age == 30


def test_a_fact_is_found_however_its_name_is_typed():
    assert load_taxonomy().find("Census Tract").label == "census tract"


def test_a_facts_first_version_is_a_whole_number_and_is_1_unless_it_says_otherwise():
    versions = [load_taxonomy().facts[name].since for name in ("loan_amount", "mileage")]
    assert (versions, set(map(type, versions))) == ([1, 2], {int})


@pytest.mark.parametrize(
    ("expression", "english"),
    [
        ("all(count(a.debts) < 3 for a in applicants)", "the number of debts of that applicant is below 3"),
        ("any(not f.financed for f in add_ons)", "for at least one add-on, that add-on is not financed"),
        ("any(d.paid_by_loan for d in debts)", "this loan pays off that debt"),
        ("count(d for d in debts if d.excluded or d.with_us) < 3", "debts for which (that debt"),
        ("apr(1000, 90, 12, 45) < 1", "$90 a month for 12 months, starting after 45 days"),
    ],
)
def test_show_says_the_newer_parts_of_the_language(expression, english):
    assert english in entries(written(rule=requiring(expression)))["r"]


def test_show_and_diff_cover_facts_conditions_standard_figures_and_the_counteroffer():
    offer = "\ncounteroffer: {levers: [lower_amount], min_share: 60%, valid_days: 30}"
    rule = "require: all(a.payroll for a in applicants) and apr < 1, needs: A mandate"
    old = written(fact("payroll") + offer, rule=f"{rule}, before: funding")
    said = entries(old)
    assert "yes or no, read from applicants[].payroll. It is permissible" in said["payroll"]
    assert 'a condition of funding: "A mandate"' in said["r"]
    assert "at least 60% of the amount asked for. It stands for 30 days." in said["counteroffer"]
    assert "Appendix J" in said["apr"]
    new = written(fact("payroll", "applicants[].banking.payroll") + offer.replace("60%", "0.5"), rule=rule)
    assert list(compare(old, new).changes) == [
        ("fact", "payroll", "path", "applicants[].payroll", "applicants[].banking.payroll", ("rule r",)),
        ("rule", "r", "before", "funding", None, ()),
        ("counteroffer", "limits", "min_share", "0.6", "0.5", ()),
    ]


@pytest.mark.parametrize(
    ("section", "rule", "message"),
    [
        ("", "require: true, refer: Look, before: funding", "has `before` but no `needs`"),
        ("", "require: true, needs: A title, before: closing", "cannot be `closing`"),
        ("counteroffer: {levers: [wait], min_share: 0.5, valid_days: 30}", None, "cannot be `wait`"),
        ("counteroffer: {levers: [], min_share: 0.5, valid_days: 30}", None, "has no levers"),
        ("counteroffer: {levers: [lower_amount], min_share: 60, valid_days: 30}", None, "from 0 to 1"),
        ("counteroffer: {levers: [lower_amount], min_share: 0.5, valid_days: 91}", None, "from 1 to 90"),
    ],
)
def test_a_faulty_condition_or_counteroffer_is_refused(section, rule, message):
    assert message in refusal(section, rule=rule or requiring("true")).message
