"""The hash chain. INVARIANT: within a format, nothing that goes into a hash here may change.

A record enters the chain as a salted commitment to its contents. So the contents can be erased, the chain
still verifies, and what is left cannot be used to test a guess at what was erased.
"""

import hashlib
import hmac
import json
import secrets
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

import pydantic_core
import sqlalchemy as sa

from glassbox.domain.errors import Problem
from glassbox.ledger import tables
from glassbox.ledger.errors import Unavailable
from glassbox.ledger.secret import Secret

Json: TypeAlias = dict[str, Any]


class Kind(StrEnum):
    DECIDED = "decided"
    SUPERSEDED = "superseded"
    REVIEW_OPENED = "review_opened"
    REVIEW_CLAIMED = "review_claimed"
    REVIEW_RELEASED = "review_released"
    REVIEW_RESOLVED = "review_resolved"
    RULED = "ruled"
    RULING_CONFIRMED = "ruling_confirmed"
    RULING_REJECTED = "ruling_rejected"
    DOCUMENT_ADDED = "document_added"
    DOCUMENT_READ = "document_read"
    NARRATED = "narrated"
    LINK_ISSUED = "link_issued"
    LINKS_REVOKED = "links_revoked"
    RESTRICTED_READ = "restricted_read"
    HOLD_PLACED = "hold_placed"
    HOLD_LIFTED = "hold_lifted"
    PURGED = "purged"
    POLICY_PUBLISHED = "policy_published"
    KEY_CREATED = "key_created"
    KEY_REVOKED = "key_revoked"
    COMPLETED = "completed"
    NOTICE_SENT = "notice_sent"
    CONDITION_CLEARED = "condition_cleared"
    COUNTEROFFER_ACCEPTED = "counteroffer_accepted"
    WITHDRAWN = "withdrawn"
    CLOSED_INCOMPLETE = "closed_incomplete"
    EXPIRED = "expired"
    FUNDED = "funded"
    CONSENT_GIVEN = "consent_given"
    CONSENT_WITHDRAWN = "consent_withdrawn"


class Record(NamedTuple):
    """Something that happened. `subject` is the id of the decision that it happened to, if any."""

    seq: int
    at: str
    kind: str
    subject: str | None
    actor: str
    body: Json


class Contents(NamedTuple):
    """A record's parts as they are stored. `annex` is bulky and seldom read; `sealed` goes in the vault."""

    body: str
    annex: bytes | None = None
    sealed: bytes | None = None

    def commitment(self, salt: str) -> str:
        parts = (self.body.encode(), self.annex or b"", self.sealed or b"")
        return hashlib.sha256(salt.encode() + b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()


def link(
    previous: str, seq: int, at: str, kind: str, subject: str | None, actor: str, commitment: str
) -> str:
    """Hash a record onto the one before it. The first follows the ledger's id."""
    parts = [previous, seq, at, kind, subject, actor, commitment]
    return hashlib.sha256(canonical_json(parts).encode()).hexdigest()


def head_mac(secret: Secret, seq: int, head: str) -> str:
    """Without the secret, no one can make a shorter or a rewritten chain pass for the whole."""
    return secret.mac("head", seq, head)


def canonical_json(data: object) -> str:
    """For text that is written again later, and must then be the same to the byte."""
    return _ENCODER.encode(data)


def to_json(data: object) -> str:
    """Write ASCII, and refuse NaN. The quick writer does neither, so such data goes the slow way."""
    with suppress(pydantic_core.PydanticSerializationError):
        text = pydantic_core.to_json(data).decode()
        if text.isascii() and "NaN" not in text and "Infinity" not in text:
            return text
    return canonical_json(data)


def pack(data: object) -> bytes:
    return zlib.compress(to_json(data).encode(), 1)


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Writer:
    """The one open transaction. What it appends commits together, or not at all."""

    def __init__(self, connection: sa.Connection, secret: Secret, now: datetime) -> None:
        self.connection, self.now, self._secret = connection, now, secret
        self._seq, self._hash, mac = connection.execute(_HEAD).one()
        self._began_at = self._seq
        # To append to a forged head would put a true MAC on it.
        if not hmac.compare_digest(mac.encode(), head_mac(secret, self._seq, self._hash).encode()):
            raise Unavailable(
                Problem("ledger", "has a head that was tampered with", "run `glassbox ledger verify`")
            )

    def append(
        self, kind: Kind, subject: str | None, actor: str, body: Json, contents: Contents | None = None
    ) -> Record:
        """`contents` holds `body` already written out, with any annex and sealed part."""
        contents = contents or Contents(to_json(body))
        seq, at, salt = self._seq + 1, timestamp(self.now), secrets.token_hex(16)
        row = {"seq": seq, "at": at, "kind": kind.value, "subject": subject, "actor": actor}
        commitment = contents.commitment(salt)
        self._seq, self._hash = seq, link(self._hash, seq, at, kind.value, subject, actor, commitment)
        stored = {"salt": salt, "body": contents.body, "annex": contents.annex}
        self.connection.execute(_APPEND, row | stored | {"commitment": commitment, "hash": self._hash})
        if contents.sealed is not None:
            self.connection.execute(_SEAL, {"seq": seq, "sealed": contents.sealed})
        return Record(seq, at, kind.value, subject, actor, body)

    def move_head(self) -> None:
        """Call this last, before the commit."""
        if self._seq != self._began_at:
            mac = head_mac(self._secret, self._seq, self._hash)
            self.connection.execute(_MOVE_HEAD, {"seq": self._seq, "hash": self._hash, "mac": mac})


_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False)
_HEAD = sa.select(tables.head.c.seq, tables.head.c.hash, tables.head.c.mac)
_APPEND, _SEAL, _MOVE_HEAD = tables.records.insert(), tables.vault.insert(), tables.head.update()
