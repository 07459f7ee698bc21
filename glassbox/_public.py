"""The functions of the Python API: they take input as users have it, and supply today's date."""

import os
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from glassbox.domain.application import Application
from glassbox.domain.errors import Problem, UsageError
from glassbox.domain.papers import Package
from glassbox.domain.plans import read_levers
from glassbox.engine import patches, pipeline
from glassbox.engine.decision import Decision, dossier_of, narrated
from glassbox.llm.loading import load_model
from glassbox.llm.model import Model
from glassbox.policies.loading import DEFAULT_POLICY, load_policy
from glassbox.policies.model import Policy

if TYPE_CHECKING:
    from glassbox.lenses.cards.constitution import Constitution
    from glassbox.narration.gate import Check, HouseRules

GivenApplication: TypeAlias = Application | Package | Mapping[str, Any] | str | os.PathLike[str]
GivenPolicy: TypeAlias = Policy | str | os.PathLike[str]
GivenConstitution: TypeAlias = "Constitution | str | os.PathLike[str] | None"


def decide(
    application: GivenApplication, policy: GivenPolicy = DEFAULT_POLICY, *, rule_out: Iterable[str] = ()
) -> Decision:
    """Decide an application: a dict, the path of a JSON, YAML or MISMO file, or an Application.

    A file's `documents` are read, relative to it. `rule_out` names levers that no plan may use, such as
    `add_income`.
    """
    levers, (checked, papers) = read_levers(rule_out), _package(application)
    return pipeline.decide(checked, _policy(policy), today=date.today(), rule_out=levers, papers=papers)


def recheck(
    application: GivenApplication,
    patch: Sequence[Mapping[str, Any]],
    policy: GivenPolicy = DEFAULT_POLICY,
    *,
    rule_out: Iterable[str] = (),
) -> Decision:
    """Decide an application as it would be after an RFC 6902 patch. The result is marked hypothetical."""
    loaded, levers = _policy(policy), read_levers(rule_out)
    checked, papers = _package(application)
    changed = patches.patched(checked, patch, loaded.taxonomy)
    # A patch may move or change any fact, so none is said to come from a quote.
    papers = papers and papers._replace(documents=())
    return pipeline.decide(
        changed, loaded, today=date.today(), rule_out=levers, hypothetical=True, papers=papers
    )


def explain(
    decision: Decision, model: Model | str | Mapping[str, Any], *, constitution: GivenConstitution = None
) -> Decision:
    """Return the decision in a model's words, where they pass the gate, and otherwise in the templates'.

    `model` is a name, what `load_model` returned, or a `Decision.transcript` to replay with no model.
    """
    from glassbox.narration.narrator import narrate
    from glassbox.narration.replay import replay

    dossier, house = dossier_of(_decision(decision)), house_rules(constitution)
    if isinstance(model, str | Model):
        loaded = load_model(model) if isinstance(model, str) else model
        return narrated(decision, narrate(dossier, loaded, house=house))
    return narrated(decision, replay(dossier, model, decision.digest, house))


def check_explanation(decision: Decision, text: str, *, constitution: GivenConstitution = None) -> "Check":
    """Check any text that would explain a decision to its applicant. No model is used."""
    from glassbox.narration.gate import check

    if not isinstance(text, str):
        raise UsageError(Problem("text", f"must be a string, not {type(text).__name__}"))
    return check(dossier_of(_decision(decision)), text, house=house_rules(constitution))


def trust_card(
    decision: Decision, text: str | None = None, *, constitution: GivenConstitution = None
) -> dict[str, Any]:
    """Return the card for a decision's own explanation, or for any text, as JSON data. No model is used."""
    from glassbox.lenses.cards.constitution import Constitution
    from glassbox.lenses.cards.loans import loan_card

    if not isinstance(text, str | None):
        raise UsageError(Problem("text", f"must be a string, not {type(text).__name__}"))
    decision = _decision(decision)
    words = decision.to_dict()["explanation"]["text"] if text is None else text
    return loan_card(decision, words, Constitution.given(constitution)).model_dump(mode="json")


def house_rules(constitution: GivenConstitution) -> "HouseRules | None":
    if constitution is None:
        return None
    from glassbox.lenses.cards.constitution import Constitution

    return Constitution.given(constitution).for_the_gate()


def _package(given: GivenApplication) -> Package:
    if isinstance(given, Package):
        return given
    if isinstance(given, str | os.PathLike):
        from glassbox.readers.files import open_package

        return open_package(Path(given), strict=False)
    return Package(given if isinstance(given, Application) else Application.parse(given))


def _decision(given: object) -> Decision:
    if not isinstance(given, Decision):
        raise UsageError(Problem("decision", "must be what `decide` returned"))
    return given


def _policy(given: GivenPolicy) -> Policy:
    return given if isinstance(given, Policy) else load_policy(given)
