"""The reviewer alerts compliance where a fact that analysts can see gives a protected one away."""

import pytest

import glassbox


@pytest.mark.parametrize(
    ("given", "demographics", "alerted"),
    [
        ({}, {"religion": "Sikh"}, []),
        ({"email": "sikh.sam@example.org"}, {"religion": "Sikh"}, ["repeats the religion on file"]),
        ({"email": "jew@example.org"}, {"religion": "Jew"}, ["repeats the religion on file"]),
        ({"email": "sikhism@example.org"}, {"religion": "Sikh"}, []),
        ({"email": "na@example.org"}, {"religion": "NA"}, []),
        ({"email": "other@example.org"}, {"religion": "Other"}, []),
        ({"email": "sam1991x@example.org"}, {}, ["year of birth"]),
        ({"email": "sam91@example.org"}, {}, ["year of birth"]),
        ({"email": "sam81@example.org"}, {}, []),
        ({"address": {"street": "1991 Miss Road", "zip_code": "94301"}}, {}, []),
        ({"credit": {"score": 771, "delinquencies_24m": 0, "bureau": "Asian Data"}}, {"race": "Asian"}, []),
        ({"name": "Mr Sam Rivera"}, {}, ["title that shows sex"]),
        ({"name": "Sam Mr Rivera"}, {}, []),
    ],
)
def test_a_copy_a_birth_year_or_a_title_is_an_alert_and_a_chance_match_is_none(
    sample, given, demographics, alerted
):
    application = sample("jordan")
    person = {"date_of_birth": "1991-02-20", "demographics": {"basis": "self_test", **demographics}}
    application["applicants"][0] |= person | given
    decision = glassbox.decide(application, "demo")
    alerts = [
        data for _, data in decision.graph_for("compliance").nodes(data=True) if data["type"] == "alert"
    ]
    assert decision.outcome == "approve"
    assert len(alerts) == len(alerted)
    assert all(words in alert["text"] for words, alert in zip(alerted, alerts, strict=True))
