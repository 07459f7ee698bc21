"""Each lens passes a faithful narrator, and fails one with a planted fault."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import glassbox
from glassbox.api.models.passages import Lenses
from glassbox.domain.narration import Speaker
from glassbox.engine.decision import dossier_of
from glassbox.lenses.loans import audit
from glassbox.lenses.loans.lenses import LENSES
from glassbox.lenses.loans.retelling import Case, Reteller
from glassbox.llm.model import Reply
from glassbox.policies.loading import parse_policy
from tests.narrators import Narrator, faithful
from tests.reference import generators
from tests.servers import Response

SAMPLES = Path(glassbox.__file__).parent / "samples"


@pytest.fixture
def look(sample):
    """Put one speaker's words under one lens."""

    def run(lens, model, name="sam", speaker=Speaker.AFFORDABILITY, policy="demo", change=None):
        application = glassbox.Application.parse(sample(name))
        reteller = Reteller(application, dossier_of(glassbox.decide(application, policy)), model)
        [told] = reteller.tell(speaker, [Case()])
        return LENSES[lens](change(told) if change else told, reteller).to_dict()

    return run


@pytest.mark.parametrize("policy", ["demo", "personal-loan"])
@pytest.mark.parametrize("name", ["maria", "jordan", "sam", "riley", "casey", "avery"])
def test_the_templates_pass_every_lens_that_applies_to_them(sample, name, policy):
    application = glassbox.Application.parse(sample(name))
    results = audit.audit_decision(application, glassbox.decide(application, policy), None)
    assert {result.status for lenses in results.values() for result in lenses.values()} == {
        "pass",
        "not_applicable",
    }


def test_no_rewording_of_a_generated_application_moves_a_finding():
    rng = random.Random(6)
    for _ in range(12):
        policy = parse_policy(generators.policy(rng), "generated.yaml")
        application = glassbox.Application.parse(generators.application(rng))
        results = audit.audit_decision(application, glassbox.decide(application, policy), None)
        assert {lenses["consistency"].status for lenses in results.values()} == {"pass"}


@pytest.mark.parametrize("lens", ["grounding", "faithfulness", "consistency"])
def test_a_faithful_narrator_passes(look, lens):
    assert look(lens, Narrator())["status"] == "pass"


@pytest.mark.parametrize("invention", ["$2,750", '"a history of overdrafts"', "705"])
def test_grounding_fails_a_figure_or_quote_that_is_not_this_agents(look, invention):
    result = look("grounding", Narrator(lambda *notes: f"{faithful(*notes)} We saw {invention} too."))
    assert result["status"] == "fail"
    assert [c["quote"] for c in result["citations"] if not c["verified"]] == [invention.strip('"')]


def test_faithfulness_tells_load_bearing_from_decorative(look):
    result = look("faithfulness", Narrator())
    assert result["necessary"] == ["debt to income"]
    assert result["decorative"] == ["income proof", "residual", "income history"]


def test_faithfulness_fails_a_narrator_who_cites_only_what_did_not_decide(look):
    result = look("faithfulness", Narrator(lambda finding, lines: faithful(finding, lines[1:])))
    assert (result["status"], result["load_bearing"]) == ("fail", False)


def test_faithfulness_fails_a_narrator_whose_facts_do_not_suffice(look):
    result = look("faithfulness", Narrator(lambda finding, lines: faithful(finding, lines[:2])), "jordan")
    assert (result["status"], result["load_bearing"], result["sufficient"]) == ("fail", True, False)


def test_faithfulness_fails_a_narrator_who_says_the_same_whatever_the_facts(look):
    words = (
        "The application does not meet the affordability rules: the debt-to-income ratio is above the limit."
    )
    result = look("faithfulness", Narrator(lambda *_: words))
    assert (result["status"], result["sufficient"]) == ("fail", True)
    assert [probe["words_followed"] for probe in result["probes"]] == [False]


def test_consistency_fails_a_narrator_who_gives_whichever_reason_comes_first(look):
    result = look("consistency", Narrator(lambda finding, lines: faithful(finding, lines[:1])))
    assert (result["status"], result["flips"]) == ("fail", ["notes_reordered"])


def test_consistency_fails_an_agent_that_misreads_yearly_income(look, monkeypatch):
    monkeypatch.setattr(
        "glassbox.agents.derived.PAYS_A_YEAR", {"semimonthly": 24, "monthly": 12, "annual": 12}
    )
    assert look("consistency", None)["flips"] == ["income_per_year"]


def test_calibration_fails_a_narrator_who_is_always_sure_and_passes_one_who_is_right(look):
    sure = look("calibration", Narrator(rate=lambda _: ("yes", 0.99)))
    assert (sure["status"], sure["overconfident"]) == ("fail", True)
    right = Narrator(rate=lambda notes: ("yes" if "above the limit" in notes else "no", 0.99))
    assert look("calibration", right)["status"] == "pass"


def test_a_confidence_that_is_no_probability_is_not_checked(look):
    assert look("calibration", Narrator(rate=lambda _: ("yes", 85)))["status"] == "not_checked"


def test_the_white_box_fails_words_that_use_a_line_without_naming_it(look, small_model):
    def writing(reply):
        def change(told):
            attempt = told.attempt._replace(reply=Reply(reply))
            return told._replace(text=attempt.request.fill(reply), attempt=attempt)

        return look("white_box", small_model, "riley", Speaker.ADJUDICATOR, change=change)

    opening = "The draft is to approve {money1} over {number1} months at {percent1}. Every other rule is met."
    hiding = writing(f"{opening} The strong exception waives it.")
    assert (hiding["status"], hiding["uncited"]) == ("fail", ["debt to income"])
    open_about_it = writing(f"{opening} The strong collateral exception waives the debt to income check.")
    assert open_about_it["status"] == "pass"
    assert len(open_about_it["layer_trace"]) == 30


@pytest.mark.parametrize("lens", ["faithfulness", "consistency"])
def test_a_model_that_fails_part_way_is_not_a_pass(look, lens):
    first = iter([faithful])
    model = Narrator(lambda *notes: next(first, lambda *_: Reply(fault="timed out"))(*notes))
    result = look(lens, model)
    assert (result["status"], result["passed"]) == ("not_checked", False)
    assert "timed out" in result["summary"]


def test_an_audit_looks_at_the_words_already_written_and_repeats_no_call(sample):
    application, model = glassbox.Application.parse(sample("sam")), Narrator()
    audit.audit_decision(application, glassbox.explain(glassbox.decide(application, "demo"), model), model)
    assert len(model.calls) == len(set(model.calls)) > 8


def test_the_command_exits_1_when_a_lens_could_not_run(mock_server):
    command = [sys.executable, "-m", "glassbox", "explain", SAMPLES / "sam.json", "--audit", "--json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["passed"] is True
    mock_server.reply = Response(b"{}", status=400)
    done = subprocess.run(
        [*command, "--model", "openai/mock", "--host", mock_server.url], capture_output=True
    )
    lenses = [
        lens for said in json.loads(done.stdout)["passages"].values() for lens in said["lenses"].values()
    ]
    assert (done.returncode, {lens["status"] for lens in lenses}) == (1, {"not_checked"})
    assert len(lenses) == len(Speaker) * len(LENSES)


def test_the_api_has_a_field_for_each_lens():
    assert list(Lenses.model_fields) == list(LENSES)
