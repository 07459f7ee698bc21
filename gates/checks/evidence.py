"""An examiner can check a decision from its archive alone, and a forgery is named."""

import json
import random
from collections import Counter
from collections.abc import Iterator

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gates.applications import OUTCOMES, verdict_on
from gates.gate import Json, expect, expect_equal, gate
from gates.planting import PROTECTED, planted, planted_in
from gates.sweep import Tally, check_all
from glassbox import Application, Policy
from glassbox.evidence import archive, export, report, verification
from glassbox.evidence.contents import Contents
from glassbox.notices.lender import load_lender

_LENDER, _FORGER = Ed25519PrivateKey.generate(), Ed25519PrivateKey.generate()


@gate("evidence-verifies")
def evidence_verifies() -> str:
    tally = check_all(check, *OUTCOMES, "fact", "outcome")
    return (
        f"{tally['applications']} archives verify and hold nothing protected; "
        f"{tally['fact'] + tally['outcome']} forgeries, hashed and signed anew, were each named"
    )


def check(given: Json, policy: Policy, rng: random.Random) -> Tally:
    application = Application.parse(given := planted(given))
    decision = verdict_on(given, policy)
    content = export.of_application(application, decision, load_lender("sample")).signed_by(_LENDER)
    expect_equal("planted values in the archive", planted_in([content], PROTECTED), [])
    honest = archive.read(content)
    expect_equal("the difference in an honest archive", verification.verify(honest).difference, None)

    what, changed, named = rng.choice(list(_forgeries(honest)))
    files = {**honest.files, **{name: archive.to_json(data) for name, data in changed.items()}}
    files |= report.pages(Contents(files, None))
    forged = archive.read(archive.write(files, None, decision.digest, report.LAYOUT, _FORGER))
    difference = verification.verify(forged).difference
    expect(difference and named in difference, f"an edited {what} was reported as: {difference}")
    return Counter([decision.outcome, what])


def _forgeries(honest: archive.Archive) -> Iterator[tuple[str, Json, str]]:
    """Give what is edited, the files that change, and words that the first difference must hold."""
    application, decision, graph = (
        json.loads(honest.files[f"{name}.json"]) for name in ("application", "decision", "graph")
    )
    application["debts"][0]["monthly_payment"] = "1.00"
    next(node for node in graph["nodes"] if node.get("key") == "debts[0].monthly_payment")["value"] = "1.00"
    yield "fact", {"application.json": application, "graph.json": graph}, "the affordability assessment"
    decision["outcome"] = "deny" if decision["outcome"] == "approve" else "approve"
    yield "outcome", {"decision.json": decision}, "the outcome"
