"""Running the lenses on a decision."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from glassbox.domain.application import Application
from glassbox.domain.narration import Speaker
from glassbox.engine.decision import Decision, dossier_of
from glassbox.lenses.loans.lenses import LENSES, Result, Status
from glassbox.lenses.loans.retelling import Case, Reteller
from glassbox.llm.model import Model
from glassbox.narration.gate import HouseRules


def audit_decision(
    application: Application, decision: Decision, model: Model | None, house: HouseRules | None = None
) -> dict[Speaker, dict[str, Result]]:
    """Run every lens on every speaker. Speakers go side by side, so that their model calls do too."""
    reteller = Reteller(application, dossier_of(decision), model, house)
    with ThreadPoolExecutor(len(Speaker)) as pool:
        return dict(zip(Speaker, pool.map(partial(audit_speaker, reteller), Speaker), strict=True))


def audit_speaker(reteller: Reteller, speaker: Speaker) -> dict[str, Result]:
    # A model remembers its replies, so these are the words that `explain` was given.
    [told] = reteller.tell(speaker, [Case()])
    if told.error:
        return dict.fromkeys(LENSES, Result(Status.NOT_CHECKED, f"The model gave no reply: {told.error}"))
    return {name: lens(told, reteller) for name, lens in LENSES.items()}
