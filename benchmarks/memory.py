"""The most memory that a command holds at once."""

import subprocess
import sys

# Linux counts a parent's pages in `ru_maxrss`, so the child reports its own peak.
_COMMAND = """
import atexit, pathlib
from glassbox.cli import main
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
main()
"""


def peak_megabytes(*arguments: str, expecting: str) -> float:
    """`expecting` is something that the command prints only if it did the whole job."""
    command = [sys.executable, "-c", _COMMAND, *arguments]
    words = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert expecting in " ".join(words)
    return int(words[-1]) / 1024
