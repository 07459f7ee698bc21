"""Writing the agents' work into the graph. What an agent read becomes its `cites` edges."""

from collections.abc import Container, Iterable, Sequence

from glassbox.agents import documented
from glassbox.agents.intake import Intake
from glassbox.domain.findings import Alert, Assessment, Figure, Finding, Review, RuleResult, Verdict
from glassbox.domain.papers import Papers
from glassbox.domain.plans import Recourse
from glassbox.graph.provenance import ProvenanceGraph
from glassbox.graph.schema import ROOT, EdgeType, NodeType, fact_node
from glassbox.graph.views import View
from glassbox.policies.model import Policy


def assessment_node(agent: str) -> str:
    return f"assessment:{agent}"


def record_intake(graph: ProvenanceGraph, intake: Intake) -> None:
    graph.add_facts(intake.facts)
    for number, path in enumerate(intake.documents, 1):
        graph.add(f"document:{number}", NodeType.DOCUMENT, path)
        graph.link(ROOT, EdgeType.RESTRICTED_FROM, f"document:{number}")


def record_quotes(graph: ProvenanceGraph, papers: Papers, intake: Intake) -> None:
    for quote, facts in documented.quotes(papers, intake.facts):
        graph.add(node := f"quote:{quote.file}.{quote.part}.{quote.field}", NodeType.QUOTE, quote)
        graph.link(ROOT, EdgeType.RESTRICTED_FROM, node)
        graph.link(node, EdgeType.EXTRACTED_FROM, f"document:{quote.file}")
        for key in facts:
            graph.link(fact_node(key), EdgeType.EXTRACTED_FROM, node)


def record_blind_verdict(graph: ProvenanceGraph, verdict: Verdict, view: View, policy: Policy) -> None:
    graph.add("verdict", NodeType.VERDICT, verdict)
    reads = [*_reads(verdict.rules), *verdict.reads]
    _cite(graph, "verdict", reads, verdict.figures, view, blinded=policy.values_with_proxies)


def record_assessment(graph: ProvenanceGraph, assessment: Assessment, view: View) -> None:
    graph.add(node := assessment_node(assessment.agent), NodeType.ASSESSMENT, assessment)
    _cite(graph, node, _reads(assessment.rules), assessment.figures, view)


def record_draft(graph: ProvenanceGraph, draft: Verdict, view: View) -> None:
    graph.add("draft", NodeType.DRAFT, draft)
    graph.link("draft", EdgeType.DRAFTS, ROOT)
    for assessment in view.records:
        graph.link(assessment, EdgeType.SUPPORTS, "draft")
    _cite(graph, "draft", draft.reads, draft.figures, view)


def record_alerts(graph: ProvenanceGraph, alerts: Sequence[Alert]) -> None:
    for number, alert in enumerate(alerts, 1):
        graph.add(node := f"alert:{number}", NodeType.ALERT, alert)
        graph.link(ROOT, EdgeType.RESTRICTED_FROM, node)
        graph.link(node, EdgeType.CITES, fact_node(alert.fact))


def record_review(graph: ProvenanceGraph, review: Review) -> None:
    graph.add("review", NodeType.REVIEW, review)
    graph.link("review", EdgeType.REVIEWS, "verdict", "draft")
    if review.finding is Finding.VETOED:
        graph.link("review", EdgeType.VETOES, "draft")
    graph.add("decision", NodeType.DECISION, review.final)
    graph.link("verdict", EdgeType.FINALIZES, "decision")


def record_recourse(graph: ProvenanceGraph, recourse: Recourse) -> None:
    for number, plan in enumerate(recourse.plans, 1):
        graph.add(plan_node := f"plan:{number}", NodeType.PLAN, plan)
        graph.link(plan_node, EdgeType.ADVISES, "decision")
        for order, step in enumerate(plan.steps, 1):
            graph.add(node := f"step:{number}.{order}", NodeType.STEP, step)
            graph.link(node, EdgeType.STEP_OF, plan_node)
            graph.link(node, EdgeType.TARGETS_FACT, *map(fact_node, step.targets))
    if recourse.counteroffer:
        graph.add("counteroffer", NodeType.COUNTEROFFER, recourse.counteroffer)
        graph.link("counteroffer", EdgeType.ADVISES, "decision")


def record_explanation(graph: ProvenanceGraph, text: str) -> None:
    graph.add("explanation", NodeType.EXPLANATION, text)
    graph.link("explanation", EdgeType.EXPLAINS, "decision")


def _reads(results: Iterable[RuleResult]) -> list[str]:
    reads: list[str] = []
    for result in results:
        reads += result.reads
    return reads


def _cite(
    graph: ProvenanceGraph,
    node: str,
    reads: Iterable[str],
    figures: Sequence[Figure],
    view: View,
    blinded: Container[str] = (),
) -> None:
    """Link a node to what it read. A parameter or a neutral value is the policy's, and has no node.

    A value has one node whoever works it out, unless a proxy can reach it: then the blind one has its own.
    """
    values, readers, facts = {}, [(node, reads)], view.facts
    for figure in figures:
        name = figure.name
        values[name] = value = f"value:blind:{name}" if name in blinded else f"value:{name}"
        if value not in graph:
            graph.add(value, NodeType.VALUE, figure)
            readers.append((value, figure.reads))
    for reader, names in readers:
        cited = [
            values[name] if name in values else fact_node(name)
            for name in names
            if name in values or name in facts
        ]
        graph.link(reader, EdgeType.CITES, *cited)
