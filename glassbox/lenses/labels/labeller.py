"""A model and a task, as a judge for the lenses."""

from collections.abc import Sequence

from glassbox.lenses.labels.replies import Unreadable, Verdict, read_verdict
from glassbox.lenses.labels.task import Task
from glassbox.lenses.trials import Answer
from glassbox.llm.model import Model, Reply


class NoVerdict(Exception):
    """The model gave no verdict on the document itself, so no lens can run."""


class Labeller:
    """`fault` is why a call went unanswered, if one did."""

    def __init__(self, model: Model, task: Task) -> None:
        self._model = model
        self._task = task
        self.fault: str | None = None

    def judge(self, documents: Sequence[str], /, *, afresh: bool = False) -> list[Answer]:
        prompts = [self._task.prompt(document) for document in documents]
        return [self._answer(reply) for reply in self._model.ask(prompts, afresh=afresh)]

    def verdict(self, document: str) -> Verdict:
        [answer] = self.judge([document])
        if not isinstance(answer.payload, Verdict):
            raise NoVerdict(answer.error)
        return answer.payload

    def _answer(self, reply: Reply) -> Answer:
        if reply.fault:
            self.fault = reply.fault
            return Answer(error=reply.fault)
        try:
            verdict = read_verdict(reply, self._task.labels)
        except Unreadable as error:
            return Answer(error=f"the reply {error}")
        return Answer(verdict.label, verdict.confidence, payload=verdict)
