"""Each lever at the edges of what it may do, under policies small enough to solve by hand.

Sam asks for $15,000 over 36 months, earns $4,000 a month and has $7,000. The debts that can be paid off
are of $9,800, $3,400, $1,900 and $1,200, at $390, $170, $95 and $110 a month.
"""

import pytest

from tests.small_denials import decided, plans

BAND = "tables: {band: {keys: [%s], rows: [%s]}}\n"


@pytest.mark.parametrize(
    ("lever", "require", "limit", "amount"),
    [
        ("lower_amount", "loan_amount <= 14999", "", 14999),
        ("lower_amount", "loan_amount <= 1", "", 1),
        ("lower_amount", "loan_amount <= 1000", "min_loan_amount: 1000", 1000),
        ("lower_amount", "loan_amount <= 1000", "min_loan_amount: 1000.01", None),
        ("lower_amount", "loan_amount in [700, 9000]", "", 9000),
        ("lower_amount", "(loan_amount < 900) == (income > 0)", "", 899),
        ("lower_amount", "(loan_amount > 900) == (income < 0)", "", 900),
        ("lower_amount", "income > 0 and not loan_amount > 900 or income < 0", "", 900),
        ("lower_amount", "loan_amount > 50 if loan_amount < 900 else false", "", 899),
        ("lower_amount", "(1 if loan_amount < 900 else 2) == 1", "", 899),
        ("longer_term", "term_months > 36", "terms_months: [24, 36, 48, 60]", 48),
        ("longer_term", "term_months not in [36, 48]", "terms_months: [48, 60]", 60),
        ("add_income", "income > 4000", "", 1),
        ("add_income", "income >= 4500", "max_added_income: 500", 500),
        ("add_income", "income >= 4501", "max_added_income: 500.99", None),
        ("add_income", "income >= 1004000", "", 1_000_000),
        ("add_income", "income > 1004000", "", None),
        ("add_income", "all(count(a.incomes) > 1 for a in applicants)", "", 1),
        (
            "add_income",
            "sum(i.monthly_amount for i in incomes if i.verified and not i.variable) > 4009",
            "",
            10,
        ),
        ("add_income", "any(i.months_received == 0 and i.taxable for i in incomes)", "", 1),
        ("wait", "min(i.months_received for i in incomes) >= 43", "max_wait_months: 3", 3),
        ("wait", "min(i.months_received for i in incomes) >= 44", "max_wait_months: 3.9", None),
        ("wait", "all(a.banking_months >= 150 for a in applicants)", "", 120),
        ("wait", "all(a.banking_months >= 151 for a in applicants)", "", None),
        ("pay_off_debt", "owed <= 1495", "max_payoff: 1200", 1200),
        ("pay_off_debt", "owed <= 1495", "max_payoff: 1199.999", None),
        ("pay_off_debt", "owed <= 1400", "", 3100),
        ("pay_off_debt", "owed <= 1399.99", "", 4600),
        ("pay_off_debt", "owed <= 1399.99", "max_payoff: 4599", None),
        ("pay_off_debt", "owed <= 840", "", 16300),
        ("pay_off_debt", "owed == 1340", "", 5300),
        ("pay_off_debt", "count(debts) <= 3", "", 3100),
        ("pay_off_debt", "count(d.monthly_payment for d in debts) == 4", "", 1200),
        ("pay_off_debt", 'not any(d.kind == "revolving" for d in debts)', "", 5300),
        ("pay_off_debt", "all(d.monthly_payment > 100 for d in debts)", "", 1900),
        ("pay_off_debt", 'any((false for d in debts if d.kind == "revolving"), default=true)', "", 5300),
        (
            "pay_off_debt",
            'all((true for d in debts if d.kind == "revolving"), default=false) and owed < 1500',
            "",
            1200,
        ),
        ("pay_off_debt", "all(count(a.debts) < 5 for a in applicants)", "", 1200),
        ("pay_off_debt", "owed <= 1400 and sum(x.balance for x in assets) >= 3900", "", 3100),
        ("pay_off_debt", "owed <= 1400 and sum(x.balance for x in assets) > 3900", "", None),
    ],
)
def test_a_lever_moves_just_far_enough_and_never_past_its_limit(sample, lever, require, limit, amount):
    assert plans(sample("sam"), require, f"levers: [{lever}], {limit}") == (
        [{lever: amount}] if amount else []
    )


@pytest.mark.parametrize(
    ("keys", "rows", "require", "amount"),
    [
        ("loan_amount", "[..900, 1], ['>900', 2]", "band == 1", 900),
        ("loan_amount", "[..900, 3], ['>900..5000', 1], ['>5000', 2]", "band == 3", 900),
        ("loan_amount", "[..900, 1], ['>900', N/A]", "band > 0 and loan_amount < 14000", 900),
        ("loan_amount", "[..900, true], ['>900', false]", "band", 900),
        ("loan_amount", "[..900, b], ['>900..5000', a], ['>5000', c]", 'band == "b"', 900),
        ("loan_amount", "[..900, c], ['>900..5000', a], ['>5000', b]", 'band == "c"', 900),
        ("has_collateral, loan_amount", "[yes, '*', 2], [no, ..900, 1], [no, '>900', 2]", "band == 1", 900),
        (
            "collateral_kind, loan_amount",
            "[none, ..900, 1], [none, '>900', 2], [vehicle, '*', 2]",
            "band == 1",
            900,
        ),
    ],
)
def test_a_lower_amount_finds_the_row_of_a_table_that_passes(sample, keys, rows, require, amount):
    found = plans(sample("sam"), require, "levers: [lower_amount]", BAND % (keys, rows))
    assert found == [{"lower_amount": amount}]


def test_two_levers_are_mixed_where_neither_is_enough_and_each_is_cut_to_the_least(sample):
    require = "4500 <= income <= 4600 and 900 <= loan_amount <= 1000"
    found = plans(sample("sam"), require, "levers: [lower_amount, add_income], max_added_income: 2000")
    assert found == [{"lower_amount": 1000, "add_income": 500}]
    found = plans(sample("sam"), "owed == 1340 and term_months == 48", "terms_months: [48, 60]")
    assert found == [{"pay_off_debt": 5300, "longer_term": 48}]


def test_a_lower_amount_still_covers_each_charge_that_the_loan_carries(sample):
    application = sample("sam")

    def lowest(limit, **fee):
        application["loan"]["fees"] = [{"amount": "500.50", **fee}]
        return plans(application, f"loan_amount <= {limit}", "levers: [lower_amount]")

    for fee in ({"financed": True, "finance_charge": False}, {"financed": False, "finance_charge": True}):
        assert (lowest(502, **fee), lowest(501, **fee)) == ([{"lower_amount": 502}], [])
    assert lowest(1, financed=False, finance_charge=False) == [{"lower_amount": 1}]


@pytest.mark.parametrize(
    ("savings", "ending"),
    [
        ([3100], "$3,100 in all. That leaves $0 of the assets that you listed."),
        ([3100, None], "That leaves $0 of the assets that you listed."),
        ([3000, 99], "This needs $1 more cash than the $3,099 of assets that you listed."),
        ([3099, None], "We do not know whether your savings cover this."),
    ],
)
def test_a_payoff_says_whether_the_savings_cover_it(sample, savings, ending):
    application = sample("sam") | {"assets": [{"kind": "savings", "balance": each} for each in savings]}
    [plan] = decided(application, "owed <= 1400", "levers: [pay_off_debt]")["recourse"]["plans"]
    assert plan["steps"][0]["text"].endswith(ending)


def test_among_many_debts_a_payoff_is_within_one_percent_of_the_least_and_has_nothing_to_spare(sample):
    # Each debt takes twice as much off as the one before, so that only the dearest can pay for enough.
    debts = [{"kind": "revolving", "monthly_payment": 2**n, "balance": 1000 + 7 * n} for n in range(13)]
    debts[0]["balance"] = "0.01"
    application = sample("sam") | {"debts": debts}
    assert plans(application, "owed < 2048", "levers: [pay_off_debt]") == [{"pay_off_debt": 1084 + 1077}]
    assert plans(application, "owed < 2048", "levers: [pay_off_debt], max_payoff: 2160") == []
    require = "all(d.monthly_payment < 2048 for d in debts)"
    assert plans(application, require, "levers: [pay_off_debt]") == [{"pay_off_debt": 1084 + 1077}]


@pytest.mark.parametrize(
    ("require", "share", "offered"),
    [
        ("loan_amount <= 9000", "0.6", ("9000.00", 36)),
        ("loan_amount <= 9000", "0.60001", None),
        ("payment <= 250", "1", ("15000.00", 60)),
        ("payment <= 200", "0", ("12000.00", 60)),
    ],
)
def test_a_counteroffer_lends_all_it_can_down_to_the_least_share(sample, require, share, offered):
    section = f"counteroffer: {{levers: [lower_amount, longer_term], min_share: {share}, valid_days: 9}}\n"
    offer = decided(sample("sam"), require, "levers: [], terms_months: [48, 60]", section)["counteroffer"]
    assert (offer and (offer["terms"]["amount"], offer["terms"]["term_months"])) == offered
