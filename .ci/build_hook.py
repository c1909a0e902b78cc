"""The wheel's build hook. It builds the YAML cache, and prepares and cleans up the compiled build."""

import os
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RefereeBuildHook(BuildHookInterface):
    """The steps before and after the files of a wheel are collected."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the YAML cache: in the checkout if `version` is "editable", and otherwise as a part of `build_data`."""
        yaml_files = runpy.run_path(str(Path(self.root, "referee/i18n/yaml_files.py")))
        self._temporary_directory = TemporaryDirectory()
        if version == "editable":
            yaml_files["build_cache"](yaml_files["CACHE_DIRECTORY"])
        else:
            yaml_files["build_cache"](Path(self._temporary_directory.name))
            build_data["force_include"][self._temporary_directory.name] = "referee/.yaml_cache"
        # Compiled code mostly calls CPython, so those calls are made direct. CFLAGS would replace Python's own flags.
        if sys.platform == "linux":
            os.environ["CPPFLAGS"] = f"{os.environ.get('CPPFLAGS', '')} -fno-plt -fno-semantic-interposition"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Delete the temporary cache, and mypyc's extension modules, which would shadow the checkout's source files."""
        self._temporary_directory.cleanup()
        root = Path(self.root)
        for suffix in ("so", "pyd"):
            for path in (*root.glob(f"*__mypyc.*.{suffix}"), *root.glob(f"referee/**/*.{suffix}")):
                path.unlink()
