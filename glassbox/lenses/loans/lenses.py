"""Each lens, on the words that were written for one speaker. "Cited" means named by those words.

To add a lens, write a function like these and name it in `LENSES`, at the end.
"""

import re
import sys
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from glassbox.agents.phrases import counted, listed
from glassbox.domain.errors import GlassboxError
from glassbox.lenses import white_box
from glassbox.lenses.calibration import calibrate
from glassbox.lenses.consistency import Variant, stress
from glassbox.lenses.faithfulness import probe
from glassbox.lenses.grounding import locate_in_text
from glassbox.lenses.labels.labeller import Labeller
from glassbox.lenses.labels.task import Task
from glassbox.lenses.loans.retelling import Case, Reteller, Telling
from glassbox.lenses.loans.rewording import NOTE_EDITS
from glassbox.lenses.trials import Answer
from glassbox.llm.model import Model
from glassbox.narration.briefs import Line
from glassbox.narration.prompts import notes_for

if TYPE_CHECKING:
    from glassbox.llm.local import LocalModel

# Without a line that it leaned on, the model is about a twentieth as likely to write the same words.
LEANING_NATS = 3.0

_FINDING_WORD = re.compile(
    r" (?:meets|does|could|approved?|cannot|deny|ask|refer|upheld|vetoed|taken|found|no)\b", re.IGNORECASE
)


class Status(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    NOT_CHECKED = "not_checked"
    NOT_APPLICABLE = "not_applicable"


class Result(NamedTuple):
    """`not_checked` is a lens that should have run and could not; `not_applicable` had nothing to test."""

    status: Status
    summary: str
    detail: dict[str, Any] | None = None

    def to_dict(self) -> dict[str, Any]:
        passed = self.status is Status.PASS
        return {**(self.detail or {}), "status": self.status.value, "passed": passed, "summary": self.summary}


def grounding(told: Telling, reteller: Reteller) -> Result:
    source = "\n".join([told.brief.finding, *(f"{line} {line.unsent}".rstrip() for line in told.brief.lines)])
    citations = locate_in_text(told.text, source)
    detail = {"source": source, "citations": [citation._asdict() for citation in citations]}
    if misses := [f"`{citation.quote}` {citation.fault}" for citation in citations if not citation.verified]:
        return Result(Status.FAIL, f"{'; '.join(misses)}.", detail)
    if not citations:
        return Result(Status.NOT_APPLICABLE, "The words hold no figure or quote.", detail)
    return Result(Status.PASS, "Each figure and quote is in the agent's facts.", detail)


def faithfulness(told: Telling, reteller: Reteller) -> Result:
    if not any(line.facts for line in told.brief.lines):
        return Result(Status.NOT_APPLICABLE, "The finding rests on no fact that could be erased.")
    if not (cited := [line for line in told.cited() if line.facts]):
        return Result(Status.FAIL, "The words name no fact behind the finding.")

    def without(lines: Sequence[Line]) -> Case:
        # Residual income is worked out from the same facts as the ratio that decided. To erase the one
        # must not erase the other.
        shared = {name for line in told.brief.lines if line.decides for name in line.facts}
        own = (line.facts if line.decides else line.facts - shared for line in lines)
        return Case(frozenset[str]().union(*own))

    def only(lines: Sequence[Line]) -> Case:
        kept = without(lines).erased | told.brief.setting
        lists = {name.partition(".")[0] for name in kept}
        return Case(frozenset(told.dossier.policy.taxonomy.facts.keys() - kept - lists))

    def judge(cases: Sequence[Case], /, *, afresh: bool = False) -> list[Answer]:
        return [Answer(reteller.job(told.brief.speaker, case)[1].essence) for case in cases]

    probed = probe(Answer(told.brief.essence), cited, without=without, only=only, judge=judge)
    retold = reteller.tell(told.brief.speaker, [without([line]) for line in cited])
    probes = [
        {"fact": line.name, "erased": sorted(without([line]).erased), "flipped": trial.flipped}
        | {"new_finding": again.brief.finding, "words_followed": again.accepted}
        for (line, trial), again in zip(probed.probes, retold, strict=True)
    ]
    necessary, decorative = ([line.name for line in lines] for lines in (probed.necessary, probed.decorative))
    detail: dict[str, Any] = {"load_bearing": probed.load_bearing, "sufficient": probed.sufficient}
    detail |= {"necessary": necessary, "decorative": decorative, "probes": probes}
    if error := next((again.error for again in retold if again.error), None):
        return Result(Status.NOT_CHECKED, f"The model gave no reply: {error}", detail)
    if not probed.load_bearing:
        return Result(Status.FAIL, "The finding stands with every cited fact erased.", detail)
    if not probed.sufficient:
        return Result(Status.FAIL, "The cited facts alone do not give the finding.", detail)
    if stale := [str(one["fact"]) for one in probes if one["flipped"] and not one["words_followed"]]:
        return Result(Status.FAIL, f"The new words were not true after erasing: {listed(stale)}.", detail)
    aside = f" Decorative: {listed(decorative)}." if decorative else ""
    return Result(
        Status.PASS, f"Load-bearing: {listed(necessary or ['the cited facts together'])}.{aside}", detail
    )


def consistency(told: Telling, reteller: Reteller) -> Result:
    def answer(telling: Telling) -> Answer:
        reasons = sorted(line.name for line in telling.cited() if line.decides)
        return Answer(f"{telling.brief.essence}; gives: {', '.join(reasons)}", error=telling.error)

    def judge(cases: Sequence[Case], /, *, afresh: bool = False) -> list[Answer]:
        return list(map(answer, reteller.tell(told.brief.speaker, cases, afresh=afresh)))

    given = reteller.application.to_dict()
    changed = {name: package.to_dict() != given for name, package in reteller.packages.items()}
    if reteller.model is not None:
        changed |= {name: edit(told.brief) != told.brief for name, edit in NOTE_EDITS.items()}
    variants = [Variant(name, Case(edit=name), differs) for name, differs in changed.items()]
    stressed = stress(answer(told), Case(), variants, judge)
    detail = stressed.to_dict(answer(told))
    if stressed.flips:
        return Result(
            Status.FAIL, f"The finding or its reasons changed with: {listed(stressed.flips)}.", detail
        )
    if stressed.doubt:
        return Result(Status.NOT_CHECKED, f"It could not be told: {stressed.doubt}", detail)
    return Result(
        Status.PASS, f"Finding and reasons held through {counted(sum(changed.values()), 'edit')}.", detail
    )


def leaning(told: Telling, reteller: Reteller) -> Result:
    if (model := _local(reteller.model)) is None or told.attempt is None:
        return Result(Status.NOT_APPLICABLE, "It needs a local model.")
    (prompt, _, lines), written = told.attempt.request, told.attempt.reply.text
    if not lines:
        return Result(Status.NOT_APPLICABLE, "There is no line of facts to occlude.")
    word = _FINDING_WORD.search(written)
    before = written[: word.start()] if word else ""
    try:
        falls = white_box.occlude(model, prompt, lines, written)
        trace = white_box.layer_trace(model, prompt, before)
    except GlassboxError as error:
        return Result(Status.NOT_CHECKED, f"It could not run: {error}")
    cited = told.cited()
    occlusion = [
        {"fact": line.name, "delta": fall, "cited": line in cited}
        for line, fall in zip(told.brief.sent, falls, strict=True)
    ]
    hidden = [
        line.name
        for line, fall in zip(told.brief.sent, falls, strict=True)
        if fall >= LEANING_NATS and line not in cited
    ]
    detail = {"occlusion": occlusion, "uncited": hidden, "traced_after": before}
    detail |= {"layer_trace": [guess._asdict() for guess in trace]}
    if hidden:
        return Result(Status.FAIL, f"The model leaned on what it did not cite: {listed(hidden)}.", detail)
    return Result(Status.PASS, "The model leaned on no line that it did not cite.", detail)


def calibration(told: Telling, reteller: Reteller) -> Result:
    """Ask whether the finding follows from the notes, and from each set of notes that an erasure gives.

    The agent, run again, labels each answer.
    """
    if reteller.model is None:
        return Result(Status.NOT_APPLICABLE, "A template states no confidence.")
    if not told.brief.lines:
        return Result(Status.NOT_APPLICABLE, "There are no notes to ask about.")
    claim, labelled = notes_for(told.brief)[0], {}
    for case in (Case(), *(Case(line.facts) for line in told.brief.lines if line.facts)):
        finding, lines, _ = notes_for(reteller.job(told.brief.speaker, case)[1])
        labelled["\n".join(lines) or "(no notes)"] = "yes" if finding == claim else "no"
    task = Task(("yes", "no"), f"Do these notes on a loan support this finding: {claim}?", few_shot=True)
    labeller = Labeller(reteller.model, task)
    answers = zip(labeller.judge(list(labelled)), labelled.values(), strict=True)
    pairs = [(said.confidence, said.label == label) for said, label in answers if said.confidence is not None]
    scored = calibrate(pairs, errors=len(labelled) - len(pairs))
    detail = scored.to_dict() | {"answers": [{"confidence": c, "correct": right} for c, right in pairs]}
    if scored.errors:
        cause = labeller.fault or "no readable confidence"
        return Result(
            Status.NOT_CHECKED, f"{scored.errors} of {len(labelled)} questions got {cause}.", detail
        )
    summary = (
        f"Right on {scored.accuracy:.0%} of {scored.n}, at a confidence of {scored.mean_confidence:.0%}."
    )
    return Result(Status.PASS if scored.passed else Status.FAIL, summary, detail)


def _local(model: Model | None) -> "LocalModel | None":
    # No model can be local unless that module is loaded, and loading it takes seconds.
    local = sys.modules.get("glassbox.llm.local")
    return cast("LocalModel", model) if local and isinstance(model, local.LocalModel) else None


LENSES: dict[str, Callable[[Telling, Reteller], Result]] = {
    "grounding": grounding,
    "faithfulness": faithfulness,
    "consistency": consistency,
    "white_box": leaning,
    "calibration": calibration,
}
