"""The `glassbox` command."""

import io
import sys
from collections.abc import Sequence

from glassbox.cli.startup import import_quickly

__all__ = ["main"]


def main(args: Sequence[str] | None = None) -> None:
    """Run a command, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        import_quickly("glassbox.cli.commands").app(args, prog_name="glassbox")
    except KeyboardInterrupt:
        sys.exit(130)
