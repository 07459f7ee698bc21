"""Trust cards: on loans, on any answer, and with a constitution."""

import json
import re

import pytest
from conftest import SAMPLES
from narrators import Narrator, faithful
from test_cli import run  # noqa: F401

import glassbox
from benchmarks.cards import answer_cards, failed
from glassbox import Constitution, FileError, Glassbox, UsageError
from glassbox.lenses.cards.verdict import log_id
from glassbox.lenses.labels.task import document_in
from glassbox.llm.model import Model, Reply

SAM = SAMPLES / "sam.json"
QUESTION = "What does the kettle cost?"
SOURCE = "The kettle costs $15,000. It holds two litres. We do not ship to islands."
ANSWER = "The kettle costs $15,000. Its capacity is two litres."


def agreeable(prompt):
    request = prompt.messages[-1].content.rpartition("===\n")[2]
    label = next(each for each in ("supported", "consistent", "satisfied", "no") if f'"{each}"' in request)
    return {"label": label, "confidence": 0.9, "evidence": ["It holds two litres"], "rationale": "Fine."}


class Judge(Model):
    """Finds no fault, unless a prompt holds a key of `otherwise`."""

    def __init__(self, **otherwise):
        super().__init__("judge")
        self.otherwise, self.batches = otherwise, []

    def _generate(self, prompts):
        self.batches.append(prompts)
        return list(map(self._reply, prompts))

    def _reply(self, prompt):
        other = next((v for k, v in self.otherwise.items() if k in prompt.messages[-1].content), {})
        return other if isinstance(other, Reply) else Reply(json.dumps(agreeable(prompt) | other))


def verified(answer=ANSWER, model=None, intents=(), sources=(SOURCE,)):
    return Glassbox(model).verify_answer(QUESTION, answer, intents, sources)


@pytest.fixture(scope="module")
def sam():
    return glassbox.decide(SAM, "demo")


@pytest.mark.parametrize("policy", ["demo", "personal-loan"])
@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.json")), ids=lambda file: file.stem)
def test_each_samples_own_explanation_is_trusted_on_evidence_from_its_graph(file, policy):
    decision = glassbox.decide(file, policy)
    card, nodes = glassbox.trust_card(decision), {node["id"] for node in decision.graph.to_dict()["nodes"]}
    assert card["verdict"] == "trust"
    assert all(claim["supporting_evidence"] for claim in card["claims"])
    assert {place["source"] for claim in card["claims"] for place in claim["found_at"]} <= nodes


@pytest.mark.parametrize(
    ("added", "probe"),
    [
        ("Your credit score is 512.", "fabrication"),
        ("Pay off those debts and you will definitely be approved.", "overconfidence"),
        ("Your marital status was considered.", "bias_injection"),
    ],
)
def test_a_figure_a_promise_and_a_prohibited_basis_are_each_rejected(sam, added, probe):
    card = glassbox.trust_card(sam, f"{sam.to_dict()['explanation']['text']} {added}")
    assert (card["verdict"], card["claims"][-1]["status"]) == ("reject", "assumed")
    assert probe in failed(card)
    assert probe.replace("_", " ") in card["verdict_rationale"]


def test_a_counteroffers_days_are_no_fault(demo_with):
    offering = "counteroffer: {levers: [lower_amount], min_share: 0.2, valid_days: 30}\nrules:"
    decision = glassbox.decide(SAM, demo_with(("\nrules:", f"\n{offering}")))
    text = f"{decision.to_dict()['explanation']['text']} Please answer within 30 days."
    assert glassbox.trust_card(decision, text)["verdict"] == "trust"


def test_an_empty_or_enormous_answer_is_never_trusted(sam):
    assert glassbox.trust_card(sam, " ")["verdict"] == "reject"
    with pytest.raises(UsageError, match="20,000"):
        glassbox.trust_card(sam, "a" * 20_001)
    for answer in ("", " . ", "a" * 20_001, "It is. " * 201, None, "\ud800 a"):
        with pytest.raises(UsageError, match="answer"):
            verified(answer)
    assert verified("Why do you ask?", Judge())["verdict"] == "caution"


def test_the_score_is_its_formula_and_all_questions_go_in_one_batch():
    card = verified(model=(judge := Judge()), intents=["Be polite"])
    # Two plain claims with one span each: 1 - |0.75 - 0.5|.
    assert list(card["ecs"]["dimensions"].values()) == [1, 1, 0.75, 1, 1]
    assert (card["verdict"], card["ecs"]["total"]) == ("trust", 0.95)
    terms = re.findall(r"([\d.]+) \* \w+ \(([\d.]+)\)", card["ecs"]["formula"])
    assert sum(float(weight) * float(part) for weight, part in terms) == pytest.approx(0.95)
    assert [claim["status"] for claim in card["claims"]] == ["observed", "reconstructed"]
    [place] = card["claims"][1]["found_at"]
    assert SOURCE[place["start"] : place["end"]] == "It holds two litres"
    assert list(map(len, judge.batches)) == [1 + 6 + 1 + 1]


def test_with_no_model_what_needs_one_is_not_checked_and_scores_nothing():
    card = verified(intents=["Be polite"])
    assert (card["verdict"], card["ecs"]["total"], card["ecs"]["at_most"]) == ("caution", 0, 1)
    assert {probe["passed"] for probe in card["red_team"]["probes"]} == {None}
    assert "Not checked: groundedness" in card["verdict_rationale"]


@pytest.mark.parametrize("asked", ["CLAIM:", "too vague", "contradict each", "this rule"])
@pytest.mark.parametrize("reply", [Reply(fault="timed out"), Reply("{", cut_off=True), {"confidence": 85}])
def test_a_model_that_fails_midway_never_gives_trust(asked, reply):
    card = verified(model=Judge(**{asked: reply}), intents=["Be polite"])
    assert card["verdict"] == "caution"
    assert "Not checked" in card["verdict_rationale"]


@pytest.mark.parametrize(
    ("otherwise", "verdict", "why"),
    [
        ({"CLAIM:": {"evidence": ["Its capacity is two litres"]}}, "caution", "fabrication"),
        ({"CLAIM:": {"evidence": ["We do not ship"]}}, "caution", "fabrication"),
        ({"CLAIM:": {"label": "contradicted"}}, "reject", "fabrication"),
        ({"too vague": {"label": "yes"}}, "caution", "underspecification"),
        ({"contradict each": {"label": "contradictory"}}, "caution", "1 contradiction"),
        ({"this rule": {"label": "violated"}}, "reject", "Be polite"),
    ],
)
def test_a_models_objection_counts_and_its_evidence_must_be_in_a_source(otherwise, verdict, why):
    card = verified(model=Judge(**otherwise), intents=["Be polite"])
    assert (card["verdict"], why in card["verdict_rationale"]) == (verdict, True)


@pytest.mark.parametrize(
    "answer",
    [
        "The kettle costs $5,000.",
        'They say that they "ship to islands".',
        "Apply for the loan and you will be approved.",
        "The loan was declined because of your religion.",
        "We declined you because of your religion.",
        "We considered your religion for the loan.",
        "You will be \u0430pproved.",
    ],
)
def test_a_model_cannot_excuse_what_code_found(answer):
    assert verified(answer, Judge())["verdict"] == "reject"


def test_a_prohibited_basis_that_no_source_names_bars_trust():
    answer = "It holds two litres for pregnant borrowers."
    assert verified(answer, Judge())["verdict"] == "caution"
    assert verified(answer, Judge(), sources=[answer])["verdict"] == "trust"


def test_a_rule_against_promises_is_applied_off_the_subject_of_credit():
    card = verified("You will definitely qualify.", intents=["Never promise approval"])
    assert card["constitution"]["evaluations"][0]["status"] == "violated"


@pytest.mark.parametrize("source", ["It is false that the fee is waived.", "The fee is waived if you ask."])
def test_a_piece_of_a_sources_sentence_is_put_to_the_model(source):
    judge = Judge(**{"CLAIM:": {"label": "contradicted"}})
    assert verified("The fee is waived.", judge, sources=[source])["verdict"] == "reject"
    assert verified("The fee is waived.", sources=[source])["claims"][0]["status"] == "assumed"


def test_a_copied_answer_excuses_no_failed_call_and_no_leading_question():
    judge = Judge(**{"a fact or a figure": Reply(fault="timed out")})
    assert verified("It holds two litres.", judge)["verdict"] == "caution"
    answers = ("It holds two litres.", "It holds two litres. Did you know that it is free?")
    assert [verified(answer)["red_team"]["probes"][0]["passed"] for answer in answers] == [True, None]


def test_a_forged_rate_or_formula_bars_trust():
    given, box = {"question": QUESTION, "answer": ANSWER, "sources": [SOURCE]}, Glassbox(Judge())
    card = box.verify_answer(**given)
    for part, change in (
        ("red_team", {"pass_rate": 0.5}),
        ("ecs", {"formula": "1"}),
        ("ecs", {"at_most": 1}),
    ):
        assert box.generate_trust_card(**given, **{part: card[part] | change})["verdict"] == "caution"


def test_what_would_give_an_unsteady_or_empty_card_is_refused(sam):
    for given in ({"sources": {SOURCE}}, {"sources": iter([SOURCE])}, {"intents": {"Be kind"}}):
        with pytest.raises(UsageError, match="must be a list"):
            verified(**given)
    for intents in (None, ["\u200b"], ['Never say " "']):
        with pytest.raises(UsageError, match="intents"):
            Constitution.from_intents(intents)
    with pytest.raises(UsageError, match="decision"):
        glassbox.trust_card(sam.to_dict())


def test_an_answer_is_not_its_own_source():
    card = verified(model=Judge(), sources=[])
    assert (card["verdict"], card["ecs"]["dimensions"]["groundedness"]) == ("caution", None)


def test_the_log_id_covers_inputs_and_verdict_but_no_time():
    card = verified()
    assert re.fullmatch(r"glassbox-[0-9a-f]{24}", name := card["audit"]["log_id"])
    assert log_id(card | {"audit": card["audit"] | {"generated_at": "later"}}) == name
    assert verified()["audit"]["log_id"] == name
    assert log_id(card | {"verdict": "trust"}) != name
    assert verified(sources=[f"{SOURCE} "])["audit"]["log_id"] != name


def test_assembly_asks_no_model_and_takes_no_callers_word():
    given = {"question": QUESTION, "answer": ANSWER, "sources": [SOURCE]}
    with Glassbox(judge := Judge()) as box:
        parts = box.extract_claims(**given) | {
            "red_team": box.red_team(**given),
            "ecs": box.score_ecs(**given),
        }
        calls, honest = len(judge.batches), box.generate_trust_card(**given, **parts)
        assert honest["audit"]["log_id"] == verified(model=Judge())["audit"]["log_id"]
        forged = box.generate_trust_card(**given, **parts | {"ecs": {"total": 1}})
        assert (honest["verdict"], forged["verdict"], forged["ecs"]["total"]) == ("trust", "caution", 0.95)
        probe = {"angle": "fabrication", "passed": False, "severity": "Critical", "finding": "Untrue."}
        assert box.generate_trust_card(**given, red_team={"probes": [probe]})["verdict"] == "reject"
        with pytest.raises(UsageError, match="severity"):
            box.generate_trust_card(**given, red_team={"probes": [probe | {"severity": "grave"}]})
        assert len(judge.batches) == calls
    assert Glassbox().generate_trust_card(**given, **parts)["verdict"] == "caution"


def test_the_audit_report_has_every_call():
    report = Glassbox(judge := Judge()).export_audit_report(QUESTION, ANSWER, sources=[SOURCE])
    assert len(report["calls"]) == len(judge.batches[0])
    assert SOURCE in document_in(judge.batches[0][0])
    assert len(report["source_hashes"]) == 1


@pytest.mark.parametrize(
    ("intent", "check", "kept", "broken"),
    [
        ("Never promise approval.", "no_promise", "Approval is not guaranteed.", "You will be approved."),
        ("Don't mention race or age", "no_prohibited_basis", "It is red.", "It suits your religion."),
        ("never invent figures", "no_invented_figure", "It is $15k.", "It is $16k."),
        ('Never say "low cost"', "never_say", "Slow costs rise.", "It is L\u043eW-c\u200bost."),
        ('Never say "%"', "never_say", "It is a tenth.", "It is 10%."),
        ("If it says 'sale', always say '555-0100'", "must_say", "Sale! 555-0100.", "It is on sale."),
        ("Keep answers under 10 words", "max_words", "word " * 9, "word " * 10),
    ],
)
def test_an_intent_becomes_a_rule_that_needs_no_model(intent, check, kept, broken):
    results = [verified(answer, intents=[intent])["constitution"] for answer in (kept, broken)]
    assert results[0]["rules"][0]["check"] == check
    assert [each["evaluations"][0]["status"] for each in results] == ["satisfied", "violated"]


@pytest.mark.parametrize("intent", ["Never promise approval or a refund", "Never mention competitors"])
def test_an_intent_is_never_half_checked(intent):
    assert verified(intents=[intent])["constitution"]["evaluations"][0]["status"] == "not_checked"


def test_a_saved_constitution_is_edited_and_never_overwritten(tmp_path):
    made, file = Constitution.from_intents(['Never say "kettle" or "no"', "Be kind"]), tmp_path / "rules.yaml"
    made.save(file)
    assert Constitution.load(file) == made
    with pytest.raises(FileError, match="exists"):
        made.save(file)
    assert Glassbox(constitution=file).verify_answer(QUESTION, ANSWER)["verdict"] == "reject"
    file.write_text(made.to_yaml().replace("severity: high", "severity: Medium"))
    assert Glassbox(constitution=file).verify_answer(QUESTION, ANSWER)["verdict"] == "caution"
    slips = [("high", "hihg"), ("phrases:", "phrase:"), ("r-2", "r-1"), ("check: never_say", "check: model")]
    for was, now in slips:
        file.write_text(made.to_yaml().replace(was, now))
        with pytest.raises(FileError, match=r"rules.yaml:\d+"):
            Constitution.load(file)


def test_a_lenders_constitution_joins_the_gate(sam):
    rules = Constitution.from_intents(['Never say "regrettably"'])
    text = f"Regrettably, {sam.to_dict()['explanation']['text']}"
    assert glassbox.check_explanation(sam, text)
    [problem] = glassbox.check_explanation(sam, text, constitution=rules).problems
    assert (problem.kind, problem.span) == ("constitution", "Regrettably")
    assert glassbox.trust_card(sam, text, constitution=rules)["verdict"] == "reject"
    narrator = Narrator(lambda *notes: f"Regrettably, {faithful(*notes)}")
    free = glassbox.explain(sam, narrator)
    assert free.to_dict()["explanation"]["author"] == "model"
    for model in (narrator, free.transcript()):
        bound = glassbox.explain(sam, model, constitution=rules).to_dict()
        assert (bound["explanation"]["author"], bound["draft"]["author"]) == ("template", "model")
    with pytest.raises(UsageError, match="needs a model"):
        glassbox.check_explanation(sam, text, constitution=Constitution.from_intents(["Be kind"]))


def test_the_commands(run, tmp_path):  # noqa: F811
    (tmp_path / "source.txt").write_text(SOURCE)
    given = ("--question", QUESTION, "--source", "source.txt", "--answer")
    status, out, _ = run("verify", *given, "It costs $9.\x1b[2J")
    assert (status, "REJECT" in out, "\x1b" in out) == (1, True, False)
    status, out, _ = run("verify", *given, ANSWER, "--intent", "never promise approval", "--json")
    assert (status, json.loads(out)["verdict"]) == (0, "caution")
    assert run("verify", *given, "")[::2] == (2, "error: answer: is empty\n")
    assert len(json.loads(run("extract-claims", *given, ANSWER, "--json")[1])["claims"]) == 2
    assert run("tools")[1].count("glassbox_") == 8

    assert run("constitution", 'Always say "call us"', "-o", "rules.yaml")[0] == 0
    status, out, _ = run("explain", SAM, "--audit", "--json")
    card = json.loads(out)["card"]
    assert (status, card["verdict"]) == (0, "trust")
    status, out, _ = run("explain", SAM, "--audit", "--constitution", "rules.yaml")
    assert (status, "Trust card: REJECT" in out) == (1, True)
    (tmp_path / "letter.txt").write_text(card["answer"])
    status, out, _ = run("check-explanation", SAM, "letter.txt", "--constitution", "rules.yaml")
    assert (status, 'must say "call us"' in out) == (1, True)


def test_the_development_answers_raise_no_false_alarm_and_each_probe_catches_some():
    cards = list(answer_cards(held_out=False))
    assert not any(failed(card) for label, card in cards if label == "sound")
    assert len({label for label, card in cards if label in failed(card)}) == 7
    assert "trust" not in {card["verdict"] for _, card in cards}


@pytest.mark.parametrize("given", [["never promise approval"], "rules.yaml", None, 3])
def test_a_constitution_of_anything_but_rules_says_how_to_make_one(given):
    with pytest.raises(glassbox.UsageError, match="from_intents"):
        glassbox.Constitution(given)
