"""The OpenAPI document: FastAPI's, with each route's roles and refusals added."""

import json
from collections.abc import Sequence

from fastapi.openapi.utils import get_openapi

from glassbox import __version__
from glassbox.api import problems
from glassbox.api.access import APPLICANT
from glassbox.api.models.service import ProblemDocument
from glassbox.api.routing import Route
from glassbox.domain import application
from glassbox.ledger.chain import Json

_SCHEMES = {
    "key": "A staff key, from `glassbox keys create`.",
    "link": "An applicant's token, from `createLink`.",
}
_REFUSALS = {
    401: "The key or link is missing, wrong, expired or revoked.",
    403: "The caller's role may not do this.",
    404: "An id names nothing.",
    409: "The present state does not allow this.",
    410: "The decision was purged.",
    413: "The body is too large.",
    415: "The body is not application/json.",
    422: "The request cannot be granted as it stands.",
    429: "Too many requests. Wait for `Retry-After` seconds.",
    503: "The database is down or full, or the server is busy with files. Try again.",
}
# An application's reader takes these in any spelling, so its types say only that they are text.
_CHOICES = {
    ("Loan", "use"): application.LOAN_USES,
    ("Applicant", "role"): application.ROLES,
    ("Credit", "status"): application.CREDIT_STATUSES,
    ("Income", "frequency"): application.PAYS_A_YEAR,
    ("Debt", "kind"): application.DEBT_KINDS,
    ("Collateral", "kind"): application.COLLATERAL_KINDS,
    ("Demographics", "basis"): application.LEGAL_BASES,
}


def document(routes: Sequence[Route]) -> Json:
    described = get_openapi(
        title="GlassBox",
        version=__version__,
        description="Loan decisions that can be checked. Money and ratios are decimal strings.",
        routes=routes,
        separate_input_output_schemas=False,
    )
    schemas = described["components"]["schemas"]
    for route in routes:
        [method] = route.methods or set()
        _complete(described["paths"][route.path][method.lower()], route, schemas)
    _describe_application(schemas)

    del schemas["HTTPValidationError"], schemas["ValidationError"]
    problem = ProblemDocument.model_json_schema(ref_template="#/components/schemas/{model}")
    schemas |= problem.pop("$defs") | {"ProblemDocument": problem}
    content = {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDocument"}}}
    described["components"] |= {
        "responses": {
            f"Problem{status}": {"description": text, "content": content}
            for status, text in _REFUSALS.items()
        },
        "securitySchemes": {
            name: {"type": "http", "scheme": "bearer", "description": text} for name, text in _SCHEMES.items()
        },
    }
    return described


def _describe_application(schemas: Json) -> None:
    schemas["Application"]["description"] = "An absent or null field is unknown; an empty list is none."
    schemas["NewDecision"]["properties"]["application"] = {"$ref": "#/components/schemas/Application"}
    for (model, field), choices in _CHOICES.items():
        schemas[model]["properties"][field]["anyOf"][0]["enum"] = list(choices)


def _complete(operation: Json, route: Route, schemas: Json) -> None:
    if route.body and not {"required", "minProperties"} & schemas[route.body.__name__].keys():
        operation["requestBody"]["required"] = False
    operation["x-roles"] = roles = sorted(route.roles)
    operation["security"] = [{"link" if route.roles == APPLICANT else "key": []}] if roles else []
    operation["description"] += f"\n\nRoles: {', '.join(roles)}." if roles else "\n\nNeeds no key."
    applies = {
        (503,): True,
        (401, 403, 429): roles,
        (404, 410): route.param_convertors,
        (409,): route.methods != {"GET"} or "409" in operation["responses"],
        (413, 415): route.max_bytes,
        (422,): "422" in operation["responses"],
    }
    statuses = sorted(status for group, wanted in applies.items() if wanted for status in group)
    operation["responses"] |= {str(s): {"$ref": f"#/components/responses/Problem{s}"} for s in statuses}


if __name__ == "__main__":
    from glassbox.api.app import ROUTES

    print(json.dumps(document(ROUTES), indent=2))
