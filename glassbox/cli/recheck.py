"""`glassbox recheck`."""

from pathlib import Path
from typing import Annotated, Any

import typer

import glassbox
from glassbox.cli.options import OneFile, PolicyOption, RuleOutOption
from glassbox.cli.output import JsonFlag, print_json
from glassbox.cli.report import print_recheck
from glassbox.domain.errors import Problem, UsageError
from glassbox.domain.parsing import read_data
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.files import open_package


def recheck(
    file: OneFile,
    policy: PolicyOption = DEFAULT_POLICY,
    plan: Annotated[
        int | None, typer.Option("--plan", metavar="N", help="Follow one of the plans that `decide` gave.")
    ] = None,
    patch_file: Annotated[
        Path | None, typer.Option("--patch", metavar="FILE", help="Make your own changes, as a JSON Patch.")
    ] = None,
    counteroffer: Annotated[
        bool, typer.Option("--counteroffer", help="Take the terms of the counteroffer that `decide` gave.")
    ] = False,
    rule_out: RuleOutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Decide an application again, as if a plan had been followed or a counteroffer taken."""
    if (plan is not None) + (patch_file is not None) + counteroffer != 1:
        message = "needs either --plan N or --patch FILE or --counteroffer"
        raise UsageError(Problem("recheck", message, "give one of the three"))
    loaded = glassbox.load_policy(policy)
    application = open_package(file)
    before = glassbox.decide(application, policy=loaded, rule_out=rule_out or ()).to_dict()
    if patch_file:
        chosen = {"steps": [], "patch": read_data(patch_file).data}
    else:
        chosen = _counteroffer(before) if plan is None else _plan(before, plan)
    after = glassbox.recheck(application, chosen["patch"], policy=loaded, rule_out=rule_out or ()).to_dict()
    if as_json:
        print_json(after)
    else:
        print_recheck(before, after, chosen["steps"])


def _counteroffer(decision: dict[str, Any]) -> dict[str, Any]:
    if (offer := decision["counteroffer"]) is None:
        message = f"this decision has no counteroffer; its outcome is {decision['outcome']}"
        raise UsageError(
            Problem("--counteroffer", message, "only a denial under a policy that makes them has one")
        )
    return {"steps": [offer], "patch": offer["patch"]}


def _plan(decision: dict[str, Any], number: int) -> dict[str, Any]:
    plans: list[dict[str, Any]] = decision["recourse"]["plans"]
    if not plans:
        message = f"this decision has no plans; its outcome is {decision['outcome']}"
        raise UsageError(Problem("--plan", message, "check --policy, or give your own changes with --patch"))
    if not 1 <= number <= len(plans):
        fix = f"use a number from 1 to {len(plans)}" if len(plans) > 1 else "use --plan 1"
        raise UsageError(Problem("--plan", f"this decision has no plan {number}", fix))
    return plans[number - 1]
