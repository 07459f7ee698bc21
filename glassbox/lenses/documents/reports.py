"""The lenses' results as JSON. INVARIANT: users' scripts read these keys, so none is renamed or dropped."""

from typing import Any

from glassbox.lenses.documents.auditor import Audit, Triage
from glassbox.lenses.faithfulness import Faithfulness
from glassbox.lenses.trials import NOT_RUN

Json = dict[str, Any]


def triage_json(triage: Triage) -> Json:
    return {
        "label": triage.verdict.label,
        "confidence": triage.verdict.confidence,
        "rationale": triage.verdict.rationale,
        "grounded": triage.grounded,
        "citations": [citation._asdict() for citation in triage.citations],
        "hallucinated_count": sum(not citation.verified for citation in triage.citations),
        "rationale_citations": [citation._asdict() for citation in triage.mentions],
        "instructions": triage.instructions,
        "not_checked": triage.doubt,
    }


def faithfulness_json(result: Faithfulness[str]) -> Json:
    comprehensive = result.comprehensive or NOT_RUN
    return {
        "load_bearing": result.load_bearing,
        "testable": result.doubt is None,
        "comprehensive_label": comprehensive.answer.label,
        "comprehensive_flipped": comprehensive.flipped,
        "sufficient": result.sufficient,
        "necessary": result.necessary,
        "decorative": result.decorative,
        "probes": [
            {
                "quote": quote,
                "flipped": trial.flipped,
                "new_label": trial.answer.label,
                "new_confidence": trial.answer.confidence,
            }
            for quote, trial in result.probes
        ],
        "not_checked": result.doubt,
    }


def audit_json(audit: Audit) -> Json:
    return {
        "verdict": triage_json(audit.triage),
        **audit.checks,
        "trustworthy": all(audit.checks.values()),
        "passed": sum(audit.checks.values()),
        "checks": audit.checks,
        "faithfulness": faithfulness_json(audit.faithfulness),
        "consistency": audit.consistency.to_dict(audit.triage.answer),
    }
