"""Published policies."""

from urllib.parse import quote

from fastapi import Response

from glassbox.api.access import COMPLIANCE, STAFF
from glassbox.api.models import policies as models
from glassbox.api.models import requests
from glassbox.api.routing import Call, Routes, reply
from glassbox.ledger import policies
from glassbox.ledger.chain import Json
from glassbox.policies.english import describe
from glassbox.policies.glossary import glossary
from glassbox.policies.model import Policy
from glassbox.policies.table_layout import layout
from glassbox.policies.taxonomy import FactType

routes = Routes("policies")


@routes.get("/v1/policies", STAFF, models.PolicyList)
def list_policies(call: Call) -> Json:
    """List every version of every policy."""
    return {"items": policies.listed(call.ledger), "default": call.service.default_policy}


@routes.get("/v1/policies/{name}/{version}", STAFF, models.Policy)
def get_policy(call: Call, name: str, version: int) -> Json:
    """Read a version, as written and in plain English."""
    policy = policies.version(call.ledger, name, version)
    chapters = [
        {"title": title, "entries": [entry._asdict() for entry in entries]}
        for title, entries in describe(policy)
    ]
    return _identity(policy) | {
        "description": policy.description,
        "demographics_basis": policy.demographics_basis,
        "text": policy.text,
        "sheets": dict(policy.sheets),
        "tables": [layout(policy, table) for table in policy.tables],
        "own_facts": list(map(_own_fact, policy.taxonomy.own)),
        "reads": sorted({policy.taxonomy.facts[fact].path for fact in policy.facts_named} - {""}),
        "chapters": chapters,
        "glossary": glossary(policy),
    }


@routes.post(
    "/v1/policies",
    COMPLIANCE,
    models.Publication,
    status_code=201,
    responses={200: {"model": models.Publication, "description": "It was published already."}},
)
def publish_policy(call: Call, body: requests.PolicyRequest) -> Response:
    """Publish a version, if its checks and cases pass. It decides new applications at once."""
    policy, report, is_new = policies.publish_text(
        call.ledger, body.policy, body.cases, call.actor, body.sheets
    )
    publication = _identity(policy) | {
        "cases_passed": len(report.results),
        "unexercised_rules": report.unexercised_rules,
        "unapplied_exceptions": report.unapplied_exceptions,
        "warnings": [warning._asdict() for warning in policy.warnings],
    }
    location = f"/v1/policies/{quote(policy.name)}/{policy.version}"
    return reply(publication, 201 if is_new else 200, {"Location": location})


def _own_fact(fact: FactType) -> Json:
    described = {key: getattr(fact, key) for key in ("name", "path", "type", "label", "why", "optional")}
    return described | {"class": fact.fact_class, "choices": list(fact.choices)}


def _identity(policy: Policy) -> Json:
    return {"name": policy.name, "version": policy.version, "digest": policy.digest}
