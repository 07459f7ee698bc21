"""The words for one agent of a stored decision, with what the lenses make of them."""

from glassbox.domain.application import Application
from glassbox.domain.errors import Problem
from glassbox.domain.narration import Passage, Speaker
from glassbox.engine import pipeline, report
from glassbox.engine.decision import Decision, dossier_of
from glassbox.ledger import decisions, policies
from glassbox.ledger.chain import Json, Kind, pack
from glassbox.ledger.errors import Conflict
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.store import Ledger
from glassbox.lenses.cards.constitution import Constitution
from glassbox.lenses.cards.loans import loan_card
from glassbox.lenses.loans.audit import audit_speaker
from glassbox.lenses.loans.retelling import Reteller
from glassbox.llm.model import Model
from glassbox.narration.narrator import narrate


def audited(
    ledger: Ledger,
    file: LoanFile,
    speaker: Speaker,
    model: Model | None,
    actor: str,
    constitution: Constitution | None = None,
) -> Json:
    """A model is asked once for each passage: its words, prompts and replies are then part of the record."""
    if model and (kept := file.passages.get((model.name, speaker))):
        return kept
    application, decision = _decided_again(ledger, file)
    dossier = dossier_of(decision)
    house = constitution.for_the_gate() if model and constitution else None
    narration = narrate(dossier, model, [speaker], house) if model else None
    words = narration.passages[speaker] if narration else Passage(dossier.template(speaker))
    lenses = audit_speaker(Reteller(application, dossier, model), speaker)
    passage = {"speaker": speaker.value, **words._asdict(), "setbacks": list(words.setbacks)}
    passage["lenses"] = {name: result.to_dict() for name, result in lenses.items()}
    if narration is None or narration.exchanges[-1].fault:
        return passage
    with ledger.amending(file.id, actor) as amendment:
        if (narration.model, speaker) not in amendment.file.passages:
            amendment.add(Kind.NARRATED, passage, annex=pack(report.transcript(narration, decision.digest)))
    return amendment.file.passages[narration.model, speaker]


def card(
    ledger: Ledger, file: LoanFile, text: str | None = None, constitution: Constitution | None = None
) -> Json:
    """Return the trust card for the explanation that was stored, or for other words on the same decision."""
    words = file.decision["explanation"]["text"] if text is None else text
    return loan_card(_decided_again(ledger, file)[1], words, constitution).model_dump(mode="json")


def _decided_again(ledger: Ledger, file: LoanFile) -> tuple[Application, Decision]:
    application, policy = decisions.application_of(ledger, file), policies.of_decision(ledger, file.decision)
    decision = pipeline.decide(application, policy, today=ledger.clock().date())
    if decision.digest != file.decision["digest"]:
        raise Conflict(
            Problem("decision", "no longer replays as it was stored", "run `glassbox ledger replay`")
        )
    return application, decision
