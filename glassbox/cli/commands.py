"""The commands, grouped by job, and the one place where an error becomes a message and an exit status."""

import os
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, cast

import typer
from typer.core import TyperGroup

import glassbox
from glassbox.cli.output import say
from glassbox.cli.startup import import_quickly
from glassbox.domain.errors import GlassboxError

BAD_INPUT = 2
# What a shell reports for a program that SIGPIPE ends.
PIPE_CLOSED = 141

# By the panel of the help, each command and its module. That holds a function of the same name, or an `app`.
PANELS = {
    "Lending": {name: name for name in ("demo", "samples", "decide", "read", "recheck", "apr", "notice")},
    "Audit": {
        "explain": "explain",
        "check-explanation": "explain",
        "graph": "graph",
        "fairness": "fairness",
        "evidence": "evidence",
    },
    "Policies": {"policy": "policy", "backtest": "backtest"},
    "Service": {"serve": "serve", "keys": "keys", "ledger": "ledger"},
    "Trust cards": dict.fromkeys(("verify", "extract-claims", "constitution", "tools", "mcp"), "cards"),
    "Lenses on any document": {
        **dict.fromkeys(("triage", "probe", "stress", "audit", "batch", "calibrate"), "documents"),
        "lens": "lens",
    },
}
_HOMES = {name: (panel, module) for panel, names in PANELS.items() for name, module in names.items()}


@cache
def _load(name: str) -> Any:
    panel, home = _HOMES[name]
    module = import_quickly(f"glassbox.cli.{home}")
    holder = typer.Typer()
    if hasattr(module, "app"):
        holder.add_typer(module.app, name=name, rich_help_panel=panel)
    else:
        holder.command(name, rich_help_panel=panel)(getattr(module, name.replace("-", "_")))
    return typer.main.get_group(holder).commands[name]


class _OnDemand(Mapping[str, Any]):
    """The commands by name. Each is imported when it is asked for, so that none waits for the others."""

    def __getitem__(self, name: str) -> Any:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


class _Commands(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = cast(Any, _OnDemand())

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except GlassboxError as error:
            for problem in error.problems:
                say(f"error: {problem}", err=True)
        except BrokenPipeError:
            _discard_output()
            raise typer.Exit(PIPE_CLOSED) from None
        except OSError as error:
            say(f"error: {(error.strerror or 'input or output failed').lower()}", err=True)
            _discard_output()
        except Exception as error:
            # Typer's own exceptions, for usage errors and exits, have no public base class.
            if type(error).__module__.startswith(("typer", "click")) or os.environ.get("GLASSBOX_DEBUG"):
                raise
            # An exception's text could hold an applicant's data.
            say(f"error: GlassBox itself failed ({type(error).__name__})", err=True)
            say("  fix: set GLASSBOX_DEBUG=1, run it again, and report what it prints", err=True)
        raise typer.Exit(BAD_INPUT)


def _discard_output() -> None:
    """Keep Python from failing a second time, at exit, on output that cannot be written."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print_version(wanted: bool) -> None:
    if wanted:
        say(f"glassbox {glassbox.__version__}")
        raise typer.Exit


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def _glassbox(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Decide loan applications in a way that the lender, the applicant and an examiner can each check."""
