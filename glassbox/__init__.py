"""GlassBox: loan decisions that the lender, the applicant and an examiner can each check.

The names in `__all__` are the Python API. The modules below this one are internal, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from glassbox.domain.errors import (
    ApplicationError,
    FileError,
    GlassboxError,
    ModelError,
    PatchError,
    PolicyError,
    UsageError,
)

__version__ = "0.2.1"
__all__ = [
    "Application",
    "ApplicationError",
    "Constitution",
    "Decision",
    "FileError",
    "Glassbox",
    "GlassboxError",
    "ModelError",
    "PatchError",
    "Policy",
    "PolicyError",
    "UsageError",
    "check_explanation",
    "decide",
    "explain",
    "load_model",
    "load_policy",
    "recheck",
    "trust_card",
]

# Loaded on first use, so that the command line decides when to pay for networkx and pydantic.
_HOMES = {
    "Application": "domain.application",
    "Constitution": "lenses.cards.constitution",
    "Decision": "engine.decision",
    "Glassbox": "lenses.cards.toolbox",
    "Policy": "policies.model",
    "check_explanation": "_public",
    "decide": "_public",
    "explain": "_public",
    "load_model": "llm.loading",
    "load_policy": "policies.loading",
    "recheck": "_public",
    "trust_card": "_public",
}

if TYPE_CHECKING:
    from glassbox._public import check_explanation, decide, explain, recheck, trust_card
    from glassbox.domain.application import Application
    from glassbox.engine.decision import Decision
    from glassbox.lenses.cards.constitution import Constitution
    from glassbox.lenses.cards.toolbox import Glassbox
    from glassbox.llm.loading import load_model
    from glassbox.policies.loading import load_policy
    from glassbox.policies.model import Policy
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'glassbox' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"glassbox.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
