"""`glassbox graph`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import glassbox
from glassbox.cli.files import files_of, printing_to
from glassbox.cli.options import OneFile, PolicyOption
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.cli.report import print_lineage
from glassbox.domain.errors import Problem, UsageError
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.files import open_package


class Reader(StrEnum):
    """The roles that people hold. The others belong to agents."""

    LENDER = "lender"
    UNDERWRITER = "underwriter"
    APPLICANT = "applicant"
    COMPLIANCE = "compliance"


class GraphFormat(StrEnum):
    JSON = "json"
    PROV = "prov"
    DOT = "dot"


def graph(
    file: OneFile,
    policy: PolicyOption = DEFAULT_POLICY,
    role: Annotated[
        Reader, typer.Option("--role", help="Whose view. Only compliance sees restricted facts.")
    ] = Reader.LENDER,
    graph_format: Annotated[
        GraphFormat | None,
        typer.Option("--format", help="JSON (the default), W3C PROV-JSON or Graphviz DOT."),
    ] = None,
    lineage: Annotated[
        str | None, typer.Option("--lineage", metavar="NODE", help="List the facts that led to one node.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Export a decision's provenance graph, or trace a node back to its facts."""
    if graph_format not in (None, GraphFormat.JSON) and lineage is not None:
        raise UsageError(Problem("--lineage", f"gives a list of facts, not {graph_format}", "drop --format"))
    if graph_format is GraphFormat.DOT and as_json:
        raise UsageError(Problem("--json", "cannot go with --format dot", "give one of the two"))
    loaded = glassbox.load_policy(policy)
    view = glassbox.decide(open_package(file), policy=loaded).graph_for(role.value)
    facts = [] if lineage is None else [{"id": node, **view.nodes[node]} for node in view.lineage(lineage)]
    with printing_to(output, [file, *files_of(loaded)]):
        if lineage is not None and (as_json or graph_format):
            print_json({"role": role.value, "node": lineage, "facts": facts})
        elif lineage is not None:
            print_lineage(lineage, facts)
        elif graph_format is GraphFormat.DOT:
            say(view.to_dot().rstrip("\n"))
        else:
            print_json(view.to_prov() if graph_format is GraphFormat.PROV else view.to_dict())
