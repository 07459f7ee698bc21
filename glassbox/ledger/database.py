"""Connections and transactions, on SQLite or PostgreSQL."""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from glassbox.domain.errors import Problem, printable
from glassbox.extras import how_to_add
from glassbox.ledger.errors import LedgerError, Unavailable, no_ledger
from glassbox.ledger.tables import FORMAT

DEFAULT_URL = "sqlite:///glassbox.db"
WAIT_SECONDS = 10

_URL_FIX = "write sqlite:///FILE or postgresql://USER@HOST/NAME"
# Any number would do, so long as every server takes the same one.
_WRITER_LOCK = 0x676C617373
_TRUSTED_SECONDS = 0.1


class Database:
    def __init__(self, url: str, *, create: bool) -> None:
        self.url, parsed = url, _parse(url)
        self.is_sqlite = parsed.get_backend_name() == "sqlite"
        self.engine = _sqlite(parsed, create=create) if self.is_sqlite else _postgresql(parsed)
        # SQLite's own lock is polled with growing sleeps, so threads of one process queue here first.
        self._turn: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()

    @contextmanager
    def reading(self, *, snapshot: bool = False) -> Iterator[sa.Connection]:
        """With `snapshot`, every statement sees the database as it was at the first."""
        with _outages(), self.engine.connect() as connection:
            if snapshot:
                connection.exec_driver_sql(
                    "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
                )
            yield connection
            if snapshot:
                connection.exec_driver_sql("ROLLBACK")

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """INVARIANT: one of these is open at a time across all servers, and it is on disk when it ends."""
        with _outages(), self._turn, self.engine.connect() as connection:
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if self.is_sqlite
                else f"BEGIN; SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
            )
            yield connection
            connection.commit()

    def format(self, connection: sa.Connection) -> str | None:
        if not sa.inspect(connection).has_table("alembic_version"):
            return None
        found: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
        return found

    def upgrade(self, connection: sa.Connection) -> None:
        """Bring an empty database, or a ledger of an earlier format, to this one."""
        found = self.format(connection)
        if found == FORMAT:
            return
        if found is not None and not (found.isdigit() and int(found) < int(FORMAT)):
            message = f"has format `{printable(found)}`, and this release reads formats up to {FORMAT}"
            raise LedgerError(Problem("--db", message, "upgrade GlassBox, or name the ledger's own database"))
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option(
            "script_location", str(Path(__file__).parent / "migrations").replace("%", "%%")
        )
        command.upgrade(config, FORMAT)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.DataError):
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        # With parameters hidden, the driver's first line names the cause and holds no applicant's data.
        cause = str(getattr(error, "orig", "no connection came free")).strip().partition("\n")[0]
        raise Unavailable(Problem("database", f"cannot be used: {printable(cause, 200)}")) from None


def _parse(url: str) -> sa.URL:
    try:
        parsed = sa.make_url(url)
    except (exc.ArgumentError, ValueError):
        raise LedgerError(Problem("--db", "is not a database URL", _URL_FIX)) from None
    if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg", "postgresql+psycopg2"):
        # The rest of a password with an @ in it would be taken for the host, and be shown in errors.
        if url.count("@") > 1 + (parsed.username or "").count("@"):
            raise LedgerError(Problem("--db", "has more than one `@`", "in a password, write it as %40"))
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise LedgerError(Problem("--db", f"cannot be `{printable(parsed.drivername)}`", _URL_FIX))
    return parsed


def _sqlite(url: sa.URL, *, create: bool) -> sa.Engine:
    if not url.database or url.database == ":memory:":
        raise LedgerError(Problem("--db", "names no file, and a ledger must outlive its process", _URL_FIX))
    if not create and not Path(url.database).is_file():
        raise no_ledger(printable(url.database, 200))
    options = {"timeout": WAIT_SECONDS, "isolation_level": None, "check_same_thread": False}
    engine = sa.create_engine(url, connect_args=options, pool_size=16, max_overflow=-1, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: object) -> None:
        # FULL keeps an acknowledged commit through a power cut; `secure_delete` makes a purge real.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    limits = f"-c lock_timeout={WAIT_SECONDS}s -c synchronous_commit=on"
    options = {"connect_timeout": WAIT_SECONDS // 2, "options": limits, "autocommit": True}
    # No overflow: those connections are closed after each burst, and one costs more to open than a decision.
    pool = {"pool_size": 15, "max_overflow": 0, "pool_use_lifo": True, "pool_timeout": WAIT_SECONDS}
    try:
        engine = sa.create_engine(url, connect_args=options, hide_parameters=True, **pool)
    except ImportError:
        raise LedgerError(Problem("--db", "needs psycopg", how_to_add("postgres"))) from None

    @sa.event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, record: Any, _: object) -> None:
        # `pool_pre_ping` would add four round trips to a decision, on connections just seen to work.
        now = time.monotonic()
        last, record.info["used"] = record.info.get("used", now), now
        if now - last > _TRUSTED_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error:
                raise exc.InvalidatePoolError from None

    return engine
