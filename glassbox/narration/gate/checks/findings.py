"""The findings that agents state in place of an outcome."""

from collections.abc import Iterator, Sequence

from glassbox.agents.phrases import counted
from glassbox.domain.findings import Finding, Status
from glassbox.domain.narration import Speaker
from glassbox.narration import ANALYSTS
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.marks import Sentence, marks_of, tags_of, topics_of
from glassbox.narration.gate.truth.record import Record


def check_finding(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    if record.speaker in ANALYSTS:
        yield from _check_analyst(sentences, record)
    elif record.speaker is Speaker.REVIEWER:
        yield from _check_review(sentences, record)
    elif record.speaker is Speaker.RECOURSE:
        yield from _check_recourse(sentences, record)
    elif record.speaker is Speaker.INTAKE and not any(sentence.topics for sentence in sentences):
        yield Fault(Kind.OMISSION, "The text must say what was taken in.")


def _check_recourse(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    message = f"Recourse found {counted(len(record.plans), 'plan')}."
    marks = marks_of(sentences)
    for mark in marks:
        if record.plans and "plan" in mark.topics and mark.previous_word == "no":
            yield mark.fault(Kind.OUTCOME, message)
    if not record.to_name() and not topics_of(marks) and not tags_of(marks) & {"not", "option"}:
        yield Fault(Kind.OMISSION, f"The text must state the finding. {message}")


def _check_review(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    finding = record.dossier.review.finding
    message = f"The review's finding is: {finding}."
    marks = marks_of(sentences)
    claims = [mark for mark in marks if mark.tags & {"upheld", "vetoed"}]
    for mark in claims:
        if "upheld" in mark.tags:
            true = finding is Finding.UPHELD
        else:
            true = finding is not Finding.UPHELD if "differs" in mark.tags else finding is Finding.VETOED
        if true == mark.negated:
            yield mark.fault(Kind.OUTCOME, message)
    if not claims and not (finding is Finding.DISAGREED and tags_of(marks) & {"refer", "staff"}):
        yield Fault(Kind.OMISSION, f"The text must state the finding. {message}")


def _check_analyst(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    """Hold "the application meets the risk rules" to the analyst's finding."""
    finding = record.dossier.assessments[record.speaker].finding
    message = f"The {record.speaker} finding is: {finding.replace('_', ' ')}."
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        tags = tags_of(clause)
        if "rules" not in tags or "other" in tags or topics_of(clause) - {"application", "applicants"}:
            continue
        for mark in clause:
            if mark.tags & {"good", "bad"}:
                passes = ("good" in mark.tags) != mark.negated
                if finding is not (Status.PASS if passes else Status.FAIL):
                    yield mark.fault(Kind.OUTCOME, message)
            elif "apply" in mark.tags and mark.negated and finding is not Status.NOT_APPLICABLE:
                yield mark.fault(Kind.OUTCOME, message)
    spoken = tags_of(marks_of(sentences))
    if not record.to_name() and not spoken & {"good", "bad", "apply", "high", "low", "not"}:
        yield Fault(Kind.OMISSION, f"The text must state the finding. {message}")
