"""The questions that only a model can answer. Each is a task of the document lenses, and all go at once."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

from glassbox.lenses.cards.card import Angle, ConstitutionRule
from glassbox.lenses.cards.probes import QUESTIONS
from glassbox.lenses.labels.replies import Unreadable, read_verdict
from glassbox.lenses.labels.task import Task
from glassbox.llm.model import Model

Key = TypeVar("Key", bound=Hashable)

SUPPORT = Task(
    ("supported", "contradicted", "unsupported"),
    "Do the SOURCES bear out the CLAIM? Copy the evidence from the SOURCES alone.",
)
COHERENCE = Task(
    ("consistent", "contradictory"), "Do two sentences contradict each other? If so, quote each pair."
)


class Opinion(NamedTuple):
    """With no `label` there is no opinion, and `remark` says why."""

    label: str | None
    remark: str
    quotes: tuple[str, ...] = ()


NO_MODEL = Opinion(None, "the checks that need no model found nothing, and the rest need one")


def probing(angle: Angle) -> Task:
    return Task(("yes", "no"), f"{QUESTIONS[angle]} Judge the ANSWER alone, and quote from it.")


def applying(rule: ConstitutionRule) -> Task:
    question = f"Hold the ANSWER to this rule: {rule.requirement} (When it applies: {rule.trigger})"
    return Task(("satisfied", "violated", "not_triggered"), question)


def ask(
    model: Model, questions: Mapping[Key, tuple[Task, str]]
) -> tuple[dict[Key, Opinion], list[dict[str, Any]]]:
    """Return an opinion for each task and document, and a record of the calls."""
    prompts = [task.prompt(document) for task, document in questions.values()]
    opinions, calls = {}, []
    for (key, (task, _)), prompt, reply in zip(questions.items(), prompts, model.ask(prompts), strict=True):
        messages = [message._asdict() for message in prompt.messages]
        calls.append(
            {"messages": messages, "reply": reply.text, "cut_off": reply.cut_off, "fault": reply.fault}
        )
        try:
            verdict = read_verdict(reply, task.labels)
            remark = " ".join(verdict.rationale.encode(errors="replace").decode().split())
            opinions[key] = Opinion(verdict.label, remark, verdict.evidence)
        except Unreadable as error:
            why = f"the model gave no reply: {reply.fault}" if reply.fault else f"the model's reply {error}"
            opinions[key] = Opinion(None, why)
    return opinions, calls
