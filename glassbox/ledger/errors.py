"""Why the ledger refuses. Each class is one HTTP status, and like every GlassboxError is safe to log."""

from glassbox.domain.errors import GlassboxError, Problem


class LedgerError(GlassboxError):
    """A ledger that cannot be opened: a bad URL, a newer format, or a lost secret."""


class Unavailable(LedgerError):
    """The database is down or full. Nothing was acknowledged, and the same call may be tried again."""


class NotFound(GlassboxError):
    """An id that names nothing."""


class Purged(GlassboxError):
    """A decision whose records were erased after the retention period."""


class Conflict(GlassboxError):
    """A step that the file's present state does not allow, such as resolving a case twice."""


class Refused(GlassboxError):
    """A request that could never be granted as it stands, such as approving past a hard rule."""


def no_ledger(place: str) -> LedgerError:
    fix = "check --db, or start one with `glassbox keys create` or `glassbox serve`"
    return LedgerError(Problem(place, "holds no ledger", fix))
