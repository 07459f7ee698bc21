"""Compiles the web page into a build. Without Node.js the build has the commands and the API alone."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root, npm = Path(self.root), shutil.which("npm")
        compiled = (root / "glassbox/api/page/index.html").exists()
        in_source_archive = (root / "PKG-INFO").exists()
        # An editable install serves whatever `make page` last built.
        if version == "editable" or (compiled and (in_source_archive or npm is None)):
            return
        if npm is None:
            self.app.display_warning("Node.js was not found, so the web page is not built.")
            return
        for step in (["ci", "--ignore-scripts", "--no-audit", "--no-fund"], ["run", "build"]):
            if subprocess.run([npm, *step], cwd=root / "web-ui").returncode:
                self.app.display_warning(f"`npm {' '.join(step[:2])}` failed, so the web page is not built.")
                return
