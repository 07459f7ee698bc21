"""The one secret that a ledger has, kept outside its database, and the keys that come from it."""

import hashlib
import hmac
import logging
import os
import secrets
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from glassbox.domain.errors import Problem, printable
from glassbox.ledger.errors import LedgerError

_SIZE = 32
_NONCE = 12

log = logging.getLogger(__name__)


class Secret:
    """INVARIANT: within a format, neither the labels below nor the layout of sealed bytes may change."""

    def __init__(self, material: bytes) -> None:
        def derive(label: bytes) -> bytes:
            return HKDF(hashes.SHA256(), _SIZE, salt=None, info=b"glassbox " + label).derive(material)

        self._material = material
        self._cipher = AESGCM(derive(b"vault"))
        self._mac_key = derive(b"mac")
        self.signer = Ed25519PrivateKey.from_private_bytes(derive(b"checkpoint"))
        self.fingerprint = derive(b"fingerprint").hex()

    def __reduce__(self) -> tuple[type["Secret"], tuple[bytes]]:
        """Go down a pipe to a worker process, which could not find a demo's secret anywhere else."""
        return Secret, (self._material,)

    @classmethod
    def fresh(cls) -> "Secret":
        """Make one that is kept nowhere, for a ledger that is thrown away."""
        return cls(secrets.token_bytes(_SIZE))

    def mac(self, purpose: str, *parts: object) -> str:
        """Only the last part may hold a line break."""
        message = "\n".join([purpose, *map(str, parts)]).encode(errors="surrogatepass")
        return hmac.new(self._mac_key, message, hashlib.sha256).hexdigest()

    def seal(self, plain: bytes, subject: str) -> bytes:
        """Encrypt for one decision, so that bytes moved to another's record will not open."""
        nonce = os.urandom(_NONCE)
        return nonce + self._cipher.encrypt(nonce, plain, subject.encode())

    def unseal(self, sealed: bytes, subject: str) -> bytes:
        try:
            return self._cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], subject.encode())
        except (InvalidTag, ValueError):
            raise LedgerError(
                Problem(subject, "has a damaged vault entry", "run `glassbox ledger verify`")
            ) from None


def find_secret(ledger_id: str, *, create: bool) -> Secret:
    """Read GLASSBOX_SECRET, or else the ledger's file. Only a new ledger may `create` that file."""
    if given := os.environ.get("GLASSBOX_SECRET"):
        return _parse(given, "GLASSBOX_SECRET")
    path = _path(ledger_id)
    try:
        if create and not path.exists():
            _write(path)
            log.warning("This ledger's secret is in %s. Keep a copy apart from the database's backups.", path)
        return _parse(path.read_text(encoding="ascii", errors="replace"), str(path))
    except OSError as error:
        message = f"should hold this ledger's secret: {str(error.strerror).lower()}"
        fix = "restore it, or set GLASSBOX_SECRET_FILE to its path or GLASSBOX_SECRET to what it holds"
        raise LedgerError(Problem(printable(path, 300), message, fix)) from None


def _path(ledger_id: str) -> Path:
    if given := os.environ.get("GLASSBOX_SECRET_FILE"):
        return Path(given)
    home = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return home / "glassbox" / f"{ledger_id}.secret"


def _write(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(f"{secrets.token_hex(_SIZE)}\n")
        file.flush()
        os.fsync(file.fileno())


def _parse(text: str, place: str) -> Secret:
    try:
        if len(material := bytes.fromhex(text.strip())) == _SIZE:
            return Secret(material)
    except ValueError:
        pass
    raise LedgerError(
        Problem(place, f"must be {2 * _SIZE} hex digits", "`openssl rand -hex 32` makes a new one")
    )
