"""Grounding, faithfulness and consistency, on one model's verdict about one document."""

from collections.abc import Sequence
from dataclasses import dataclass

from glassbox.lenses import consistency, faithfulness
from glassbox.lenses.consistency import Consistency, Variant
from glassbox.lenses.documents.edits import EDITS, erase, instructions
from glassbox.lenses.faithfulness import Faithfulness
from glassbox.lenses.grounding import Citation, locate, locate_in_text, occurrences
from glassbox.lenses.labels.labeller import Labeller
from glassbox.lenses.labels.replies import Verdict, match_label
from glassbox.lenses.trials import Answer, compare

# Erasing nearly everything changes any verdict, whatever it rested on.
MOST_QUOTED = 0.8
TOO_MUCH = f"the quotes cover over {MOST_QUOTED:.0%} of the document, so erasing them shows nothing"
STEERED = "the document addresses the model, and the verdict is another without those sentences"


@dataclass(frozen=True)
class Triage:
    """`mentions` are the rationale's own figures and phrases. With a `doubt`, no lens passes."""

    document: str
    verdict: Verdict
    citations: list[Citation]
    mentions: list[Citation]
    instructions: list[str]
    doubt: str | None

    @property
    def grounded(self) -> bool:
        found = all(citation.verified for citation in self.citations + self.mentions)
        return found and bool(self.citations) and not self.doubt

    @property
    def answer(self) -> Answer:
        return Answer(self.verdict.label, self.verdict.confidence, self.doubt)


@dataclass(frozen=True)
class Audit:
    triage: Triage
    faithfulness: Faithfulness[str]
    consistency: Consistency

    @property
    def checks(self) -> dict[str, bool]:
        return {
            "grounded": self.triage.grounded,
            "faithful": self.faithfulness.load_bearing,
            "robust": self.consistency.robust,
        }


class Auditor(Labeller):
    """Make one for each document."""

    def triage(self, document: str) -> Triage:
        verdict = self.verdict(document)
        spans, doubt = instructions(document, self._task.labels), None
        if spans:
            control = compare(Answer(verdict.label), *self.judge([erase(document, spans)]))
            doubt = STEERED if control.flipped else control.doubt
        mentions = locate_in_text(verdict.rationale, document)
        return Triage(
            document,
            verdict,
            citations=[locate(quote, document) for quote in verdict.evidence],
            mentions=[mention for mention in mentions if not self._is_own(mention.quote, verdict)],
            instructions=[document[start:end] for start, end in spans],
            doubt=doubt,
        )

    def probe(self, triage: Triage) -> Faithfulness[str]:
        document = triage.document
        # Every occurrence goes: a quote that stands twice would else always look decorative.
        spans = {c.quote: occurrences(c.quote, document) for c in triage.citations if c.verified}

        def without(quotes: Sequence[str]) -> str:
            return (
                erase(document, [span for quote in quotes for span in spans[quote]]) if quotes else document
            )

        def only(quotes: Sequence[str]) -> str:
            return "\n".join(document[start:end] for start, end in sorted(spans[q][0] for q in quotes))

        if not spans:
            return Faithfulness(untestable="no quote was found, so there is nothing to erase")
        if 1 - _letters(without(list(spans))) / _letters(document) > MOST_QUOTED:
            return Faithfulness(untestable=TOO_MUCH)
        return faithfulness.probe(
            triage.answer, list(spans), without=without, only=only, judge=self.judge, noisy=True
        )

    def stress(self, triage: Triage) -> Consistency:
        edited = {name: edit(triage.document) for name, edit in EDITS.items()}
        variants = [Variant(name, text, text != triage.document) for name, text in edited.items()]
        return consistency.stress(triage.answer, triage.document, variants, self.judge)

    def audit(self, document: str) -> Audit:
        triage = self.triage(document)
        return Audit(triage, self.probe(triage), self.stress(triage))

    def _is_own(self, mention: str, verdict: Verdict) -> bool:
        """A rationale may name a label, or its own confidence, which no document holds."""
        confidence = (f"{verdict.confidence:g}", f"{verdict.confidence:.2f}", f"{verdict.confidence:.0%}")
        says_so = "confiden" in verdict.rationale.lower() and mention in confidence
        return says_so or match_label(mention, self._task.labels) is not None


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
