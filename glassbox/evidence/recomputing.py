"""The checks that work the automatic decision out again.

Each returns what it saw, or raises Differs. What a later release may honestly do otherwise goes in `notes`.
"""

import re
from datetime import date
from functools import cached_property
from typing import Any

import networkx as nx

from glassbox.agents import analysts
from glassbox.agents.documented import IN_DOCUMENTS
from glassbox.agents.phrases import counted
from glassbox.domain.application import Application
from glassbox.domain.errors import printable
from glassbox.domain.findings import Analyst
from glassbox.domain.narration import Speaker
from glassbox.domain.parsing import parse_yaml
from glassbox.domain.plans import Lever
from glassbox.engine import patches, pipeline, report
from glassbox.engine.decision import Decision, dossier_of
from glassbox.engine.report import Json
from glassbox.engine.separation import separate
from glassbox.evidence import claims
from glassbox.evidence.archive import RESTRICTED, Archive
from glassbox.evidence.contents import Contents, Differs, number
from glassbox.graph.schema import FactValue
from glassbox.llm.model import Prompt, Reply
from glassbox.narration.narrator import checked
from glassbox.narration.prompts import Request
from glassbox.policies.loading import load_taxonomy, parse_policy, taxonomy_from
from glassbox.policies.model import Policy
from glassbox.policies.taxonomy import Taxonomy

_AGAIN = "deciding again gives"


class Examination(Contents):
    """An archive, with what today's engine makes of it."""

    def __init__(self, archive: Archive) -> None:
        super().__init__(archive.files, archive.manifest.decision_id)
        self.manifest = archive.manifest
        self.notes: list[str] = []

    @cached_property
    def taxonomy(self) -> Taxonomy:
        data = parse_yaml(text := self.text("taxonomy.yaml"), "taxonomy.yaml").data
        taxonomy = Taxonomy(data, text)
        # These go into a regular expression, where a stranger's could run for ever.
        words = [*data["harmless_phrases"], *(w for fact in taxonomy.facts.values() for w in fact.words)]
        if not all(re.fullmatch(r"[\w'-]+( [\w'-]+)*", word) for word in words):
            raise Differs("taxonomy.yaml lists a word that is not plain text")
        return taxonomy

    @cached_property
    def policy(self) -> Policy:
        taxonomy, sheets = taxonomy_from(self.taxonomy.text), tuple(self.json("sheets.json").items())
        return parse_policy(self.text("policy.yaml"), "policy.yaml", taxonomy, sheets)

    @cached_property
    def application(self) -> Application:
        return Application.parse(self.json("application.json"))

    @cached_property
    def day(self) -> date:
        return date.fromisoformat(self.decision["received"])

    @cached_property
    def again(self) -> Decision:
        return pipeline.decide(self.application, self.policy, today=self.day)

    @cached_property
    def nodes(self) -> dict[str, Json]:
        return _by_id(self.json("graph.json")["nodes"])

    @cached_property
    def graph_again(self) -> Json:
        return separate(self.application, self.again).open

    def verdict_on(self, application: Application) -> Decision:
        return pipeline.decide(application, self.policy, today=self.day, rule_out=list(Lever))


def policy(exam: Examination) -> str:
    loaded, named, version = exam.policy, exam.decision["policy"], exam.decision["taxonomy"]["version"]
    if (loaded.name, loaded.version, loaded.digest) != (named["name"], named["version"], named["digest"]):
        raise Differs("policy.yaml, with its sheets, is not the policy whose digest the decision gives")
    if (
        version > exam.taxonomy.version
        or exam.taxonomy.digest(version) != exam.decision["taxonomy"]["digest"]
    ):
        raise Differs("taxonomy.yaml is not the taxonomy whose digest the decision gives")
    if taxonomy_from(exam.taxonomy.text) is not load_taxonomy():
        exam.notes.append("taxonomy.yaml is not one that this release of GlassBox knows: read its classes")
    return f"{printable(loaded.name)}, version {loaded.version}, and its taxonomy are those that decided"


def facts(exam: Examination) -> str:
    again = _by_id(exam.graph_again["nodes"])
    known = _same_facts(exam.nodes, again, "graph.json is not what application.json gives")
    return f"the graph's {counted(known, 'fact')} are those of the application"


def assessments(exam: Examination) -> str:
    edges = exam.json("graph.json")["edges"]
    cites: nx.DiGraph[str] = nx.DiGraph(
        [(edge["source"], edge["target"]) for edge in edges if edge["type"] == "cites"]
    )
    if [found["agent"] for found in exam.decision["assessments"]] != list(Analyst):
        raise Differs("the decision does not have one assessment from each analyst")
    for found in exam.decision["assessments"]:
        cites.add_node(start := f"assessment:{found['agent']}")
        reached = nx.descendants(cites, start)
        cited = {n["key"]: _fact(n, exam.policy) for n in map(exam.nodes.__getitem__, reached) if "key" in n}
        subject = f"the {found['agent']} assessment"
        if odd := sorted(cited.keys() ^ set(found["cites"])):
            raise Differs(f"{subject} and the graph disagree on whether it cites `{printable(odd[0])}`")
        again = analysts.assess(Analyst(found["agent"]), cited, policy=exam.policy, day=exam.day)
        worked_out = claims.of_findings(report.assessment(again))
        claims.compare(subject, claims.of_findings(found), worked_out, "the facts that it cites give")
    return "each of the three follows from the facts that it cites"


def decision(exam: Examination) -> str:
    then, now = exam.decision, exam.again.to_dict()
    for subject, was, became in (("the decision", then, now), ("the draft", then["draft"], now["draft"])):
        claims.compare(subject, claims.of_verdict(was), claims.of_verdict(became), _AGAIN)
        claims.compare_words(subject, was["reasons"], became["reasons"])
    claims.compare(
        "the review", claims.of_findings(then["review"]), claims.of_findings(now["review"]), _AGAIN
    )
    claims.compare("the decision", claims.of_heading(then), claims.of_heading(now), _AGAIN)
    if exam.manifest.digest != now["digest"]:
        raise Differs("the manifest gives the digest of another decision")
    for name, node in _by_id(exam.graph_again["nodes"]).items():
        if name in exam.nodes or node["type"] in ("application", "draft", "verdict", "review", "decision"):
            recorded_node = claims.of_node(exam.nodes.get(name, {}))
            claims.compare(f"the graph's node `{name}`", recorded_node, claims.of_node(node), _AGAIN)
    if offer := then["counteroffer"]:
        _counteroffer(exam, offer)
    _note_other_words(exam, now)
    return f"deciding again gives `{now['outcome']}`, with the same terms, reasons, review and digest"


def restricted(exam: Examination) -> str | None:
    if RESTRICTED not in exam.manifest.files:
        return None
    whole = Application.parse(exam.json(RESTRICTED)["application"])
    if (again := exam.verdict_on(whole)).digest != exam.decision["digest"]:
        raise Differs(f"the whole application, in {RESTRICTED}, gives another decision")
    halves = (exam.json(RESTRICTED), separate(whole, again).restricted)
    # The archive holds no document, so only its signature vouches for what one showed.
    stated = ([n for n in half["nodes"] if not n.get("key", "").startswith(IN_DOCUMENTS)] for half in halves)
    then, now = map(_by_id, stated)
    # Up to 0.2.0, a number or a date under an unknown key was recorded inside quote marks.
    for name, node in now.items():
        if name.startswith("fact:/") and name in then and then[name]["value"] == f'"{node["value"]}"':
            node["value"] = then[name]["value"]
    known = _same_facts(then, now, f"{RESTRICTED} is not what the application there gives")
    return f"the decision is the same with and without the {counted(known, 'restricted fact')}"


def transcripts(exam: Examination) -> str | None:
    replies = 0
    for transcript in exam.json("transcripts.json"):
        if transcript["decision"] != exam.decision["digest"]:
            raise Differs("a transcript is of another decision")
        last = {exchange["speaker"]: exchange for exchange in transcript["exchanges"]}
        if last.keys() != transcript["passages"].keys():
            raise Differs("a transcript has words with no reply behind them, or a reply with no words")
        for speaker, said in transcript["passages"].items():
            _passage(exam, Speaker(speaker), said, last[speaker])
        replies += len(transcript["exchanges"])
    narrated = [record["body"] for record in exam.history if record["kind"] == "narrated"]
    shown = [said["text"] for each in exam.json("transcripts.json") for said in each["passages"].values()]
    if exam.history and shown != [said["text"] for said in narrated]:
        raise Differs("the transcripts do not give the model's words that the history records")
    return f"{counted(replies, 'call')} to a model gave the words that were shown" if replies else None


def _note_other_words(exam: Examination, now: Json) -> None:
    edges, edges_again = (
        {f"{edge['source']} {edge['type']} {edge['target']}": True for edge in graph["edges"]}
        for graph in (exam.json("graph.json"), exam.graph_again)
    )
    pairs = {
        # Warnings are of keys that were then set aside as restricted.
        "decision.json": (exam.decision, now | {"warnings": exam.decision["warnings"]}),
        "graph.json": (exam.nodes | edges, _by_id(exam.graph_again["nodes"]) | edges_again),
    }
    for file, pair in pairs.items():
        if path := claims.first_change(*pair):
            exam.notes.append(
                f"this release would write other words or plans than {file} has, first at `{path[1:]}`: "
                "only the signature vouches for them"
            )


def _passage(exam: Examination, speaker: Speaker, said: Json, call: Json) -> None:
    """The gate and the templates improve from release to release, so what they say today is only noted."""
    dossier, request = dossier_of(exam.again), Request(Prompt((), call["max_tokens"]), call["figures"], ())
    if said["author"] != "model":
        if said["text"] != dossier.template(speaker):
            exam.notes.append(f"this release's template would write other words for `{speaker}`")
    elif call["fault"] or call["cut_off"] or said["text"] != request.fill(call["reply"]):
        raise Differs(f"the words shown for `{speaker}` are not the model's reply")
    elif faults := checked(dossier, speaker, request, Reply(call["reply"])).faults:
        exam.notes.append(f"this release would reject the model's words for `{speaker}`: {', '.join(faults)}")


def _counteroffer(exam: Examination, offer: Json) -> None:
    """A later release may find another offer, so the one that was made is tested and not sought again."""
    if exam.again.outcome != "deny" or exam.policy.counteroffer is None:
        raise Differs("the decision has a counteroffer, which the policy does not give here")
    if offer["valid_days"] != exam.policy.counteroffer.valid_days:
        raise Differs("the counteroffer is open for another number of days than the policy gives")
    tried = exam.verdict_on(patches.patched(exam.application, offer["patch"], exam.policy.taxonomy)).to_dict()
    made = offer | {"outcome": "approve", "reasons": [], "missing": tried["missing"]}
    claims.compare("the counteroffer", claims.of_verdict(made), claims.of_verdict(tried), _AGAIN)


def _same_facts(then: dict[str, Json], now: dict[str, Json], otherwise: str) -> int:
    recorded, given = (
        {n["key"]: (n["value"], n["class"]) for n in nodes.values() if "key" in n and n["value"] is not None}
        for nodes in (then, now)
    )
    for key in recorded | given:
        if recorded.get(key) != given.get(key):
            raise Differs(f"the fact `{printable(key)}` in {otherwise}")
    return len(recorded)


def _by_id(nodes: list[Json]) -> dict[str, Json]:
    if len(found := {node["id"]: node for node in nodes}) < len(nodes):
        raise Differs("the graph has two nodes with one id")
    if any(node["id"] != f"fact:{node['key']}" for node in nodes if node["type"] == "fact" or "key" in node):
        raise Differs("the graph has a fact under another fact's id")
    return found


def _fact(node: Json, policy: Policy) -> FactValue:
    value: Any = node["value"]
    if isinstance(value, list):
        return tuple(value)
    kind = policy.taxonomy.type_of(node["key"])
    return number(value) if value is not None and kind and kind.type.numeric else value
