"""Reading stored documents, and deciding again with them.

INVARIANT: a document is read by a worker, and never in the writer's turn. What was read is recorded once, so
a decision rests on just what staff were shown.
"""

from glassbox.domain.errors import FileError, Problem
from glassbox.domain.readings import DocumentKind
from glassbox.ledger import decisions, documents
from glassbox.ledger.chain import Json, Kind, Record, pack, unpack
from glassbox.ledger.errors import Conflict
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.store import Ledger
from glassbox.readers.packages import stored
from glassbox.readers.packages.checks import ReadFile, check
from glassbox.readers.packages.reading import read_file, refused
from glassbox.readers.workers import Workers


def shown(ledger: Ledger, workers: Workers, added: Record, actor: str, *, quotes: bool) -> Json:
    """Say what a document holds. Without `quotes`, only its first reading opens the vault."""
    if not quotes and (record := _recorded(ledger, added)):
        return {"documents": record.body["documents"], "refusal": None}
    read = _reading(ledger, workers, added, actor)
    show = stored.quoted if quotes else stored.figures_only
    return {"documents": list(map(show, read.documents)), "refusal": read.refusal}


def decide_again(ledger: Ledger, workers: Workers, file: LoanFile, actor: str) -> LoanFile:
    """Supersede a decision with one on the application as it was stated, checked against every document."""
    if not (added := documents.of_application(ledger, file)):
        raise Conflict(Problem("decision", "has no documents", "upload one first"))
    decisions.check_correctable(file)
    files = [_reading(ledger, workers, record, actor) for record in added]
    restricted = decisions.restricted_part(ledger, file, actor, "application")
    stated = restricted["stated" if "stated" in restricted else "application"] | {
        "received": file.decision["received"]
    }
    if any(each.decided.body.get("documents") for each in documents.with_corrected(ledger, file)):
        # A correction carries over what was found before. Whatever still holds is found again.
        stated.pop("discrepancies", None)
    return decisions.submit(
        ledger,
        decisions.Submission(stated, supersedes=file.id, shadow_outcome=file.shadow_outcome),
        actor,
        default_policy=file.decision["policy"]["name"],
        check=lambda application: workers.run(check, application, files, ledger.clock().date()),
    )[0]


def _recorded(ledger: Ledger, added: Record) -> Record | None:
    return ledger.file(added.subject or "").readings.get(added.body["id"])


def _reading(ledger: Ledger, workers: Workers, added: Record, actor: str) -> ReadFile:
    """A refusal is not recorded, as a server with more time or the `ocr` extra may do better."""
    decision_id, document_id = added.subject or "", added.body["id"]
    record = _recorded(ledger, added)
    # A credit report's accounts are not recorded: XML reads quickly, and always alike.
    if record and all(each["kind"] != DocumentKind.CREDIT_REPORT for each in record.body["documents"]):
        [sealed] = ledger.unseal([(decision_id, record.seq)], actor, "reading")
        return ReadFile(document_id, list(map(stored.from_whole, unpack(sealed))))
    content = documents.read(ledger, decision_id, document_id, actor).content
    try:
        read = workers.run(read_file, content, document_id)
    except FileError as error:
        return refused(document_id, error)
    body = {"id": document_id, "documents": list(map(stored.figures_only, read.documents))}
    sealed = pack(list(map(stored.whole, read.documents)))
    with ledger.amending(decision_id, actor) as amendment:
        if document_id not in amendment.file.readings:
            amendment.add(Kind.DOCUMENT_READ, body, seal=sealed)
    return read
