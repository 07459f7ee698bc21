"""What a screen is told about a policy's figures and tables."""

from glassbox.policies.glossary import fact_unit, glossary, rule_unit
from glassbox.policies.table_layout import layout
from tests.policy_writing import written

TABLES = """tables:
  base:
    keys: [score, loan_amount, has_collateral]
    from: {2026-01-01: [[700.., "*", "*", 5%], [..699, "*", "*", N/A]]}
  tier: {keys: [loan_amount + 1], rows: [["*", gold]]}"""


def test_only_a_number_has_a_unit():
    policy = written(
        rule="require: 5 < loan_amount, refer: Look}, {id: b, agent: risk, require: 'true', refer: Look"
    )
    assert [fact_unit(policy, key) for key in ("debts[1].balance", "zip_code", "none")] == [
        "money",
        None,
        None,
    ]
    assert [rule_unit(policy, rule) for rule in ("r", "b", None)] == ["money", None, None]
    assert glossary(policy)["rules"] == {
        "r": {"unit": "money", "operator": ">", "hard": False},
        "b": {"unit": None, "operator": None, "hard": False},
    }


def test_a_table_is_laid_out_as_written_and_says_whether_the_rate_rests_on_it():
    policy = written(TABLES, values="annual_rate: marked_up + 0, marked_up: base + 0.01")
    base, tier = layout(policy, "base"), layout(policy, "tier")
    assert (base["sets_rate"], tier["sets_rate"]) == (True, False)
    assert [key["unit"] for key in base["keys"]] == ["number", "money", None]
    assert [key["label"] for key in (*base["keys"][:2], *tier["keys"])] == [
        "score",
        "loan amount",
        "loan_amount + 1",
    ]
    [edition] = base["editions"]
    assert (edition["from"], tier["editions"][0]["from"]) == ("2026-01-01", None)
    assert edition["rows"] == [
        {"number": 1, "cells": ["700..", "*", "*"], "value": "0.05"},
        {"number": 2, "cells": ["..699", "*", "*"], "value": None},
    ]
