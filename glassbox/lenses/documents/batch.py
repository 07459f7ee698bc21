"""Many documents at once, in input order. A row that goes wrong is reported in its place."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor

from glassbox.lenses.calibration import Calibration, calibrate
from glassbox.lenses.documents.auditor import Auditor
from glassbox.lenses.documents.reports import Json
from glassbox.lenses.documents.rows import Row
from glassbox.lenses.labels.labeller import Labeller, NoVerdict
from glassbox.lenses.labels.replies import match_label
from glassbox.lenses.labels.task import Task
from glassbox.llm.model import Model

RATES = ("grounded", "faithful", "robust", "trustworthy")

Work = Callable[[Row, Model, Task], Json]


def run_rows(work: Work, rows: Sequence[Row], model: Model, task: Task, jobs: int) -> Generator[Json]:
    def item(row: Row) -> Json:
        result = _error("row", row.error) if row.error else work(row, model, task)
        return {"row": row.line, "id": row.id, "document": row.document} | result

    pool = ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(item, rows)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def audit_row(row: Row, model: Model, task: Task) -> Json:
    auditor = Auditor(model, task)
    try:
        audit = auditor.audit(row.document or "")
    except NoVerdict as error:
        return _error("backend" if auditor.fault else "parse", str(error))
    # The rates are the model's, so a server's fault must not count against them.
    if auditor.fault:
        return _error("backend", auditor.fault)
    doubts = (audit.triage.doubt, audit.faithfulness.doubt, audit.consistency.doubt)
    return {
        "label": audit.triage.verdict.label,
        "confidence": audit.triage.verdict.confidence,
        **audit.checks,
        "trustworthy": all(audit.checks.values()),
        "not_checked": {check: doubt for check, doubt in zip(audit.checks, doubts, strict=True) if doubt},
    }


def score_row(row: Row, model: Model, task: Task) -> Json:
    if (truth := match_label(row.label, task.labels)) is None:
        return _error("row", f"the line needs a `label`, one of: {', '.join(task.labels)} (see --labels)")
    labeller = Labeller(model, task)
    try:
        verdict = labeller.verdict(row.document or "")
    except NoVerdict as error:
        return _error("backend" if labeller.fault else "parse", str(error))
    return {"label": verdict.label, "confidence": verdict.confidence, "correct": verdict.label == truth}


def rates(items: Sequence[Json]) -> Json:
    """Each rate is a share of the `n` rows that were audited, and is None if none was."""
    audited = [item for item in items if "error" not in item]
    causes = Counter(item.get("cause") for item in items)
    return {
        "n": len(audited),
        "errors": len(items) - len(audited),
        **{f"{cause}_errors": causes[cause] for cause in ("parse", "backend", "row")},
        **{
            f"{name}_rate": sum(i[name] for i in audited) / len(audited) if audited else None
            for name in RATES
        },
        "items": list(items),
    }


def calibration(items: Sequence[Json]) -> Calibration:
    pairs = [(item["confidence"], item["correct"]) for item in items if "error" not in item]
    return calibrate(pairs, errors=len(items) - len(pairs))


def _error(cause: str, message: str) -> Json:
    return {"error": message, "cause": cause}
