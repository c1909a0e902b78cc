"""Other builds of the package, each in a directory that can be added to PYTHONPATH."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
BASELINE_COMMIT = "583db5a"
# The dependencies and the build backend are the test environment's own, so that nothing is downloaded.
_OFFLINE_OPTIONS = ("--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check")


def _run_pip(command, *arguments):
    subprocess.run([sys.executable, "-m", "pip", command, *_OFFLINE_OPTIONS, *arguments], check=True)


def build_wheel(output_directory):
    """Build the checkout's pure Python wheel in `output_directory` and return its path."""
    _run_pip("wheel", "--wheel-dir", output_directory, ROOT)
    [wheel_path] = output_directory.glob("pandemic_referee-*.whl")
    return wheel_path


def install_requirement(requirement, output_directory):
    """Install `requirement`, a path or a URL, without its dependencies into `output_directory`."""
    _run_pip("install", "--target", output_directory, requirement)


def extract_baseline(output_directory):
    """Extract BASELINE_COMMIT into the new `output_directory` and return that path."""
    archive = subprocess.check_output(["git", "archive", BASELINE_COMMIT], cwd=ROOT)
    output_directory.mkdir()
    subprocess.run(["tar", "-x", "-C", output_directory], input=archive, check=True)
    return output_directory


def install_compiled_build(source_directory, output_directory):
    """Install the compiled build of `source_directory` into `output_directory` and return that path."""
    pip_command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    subprocess.run(
        [*pip_command, "--target", output_directory, source_directory],
        env=os.environ | {"HATCH_BUILD_HOOKS_ENABLE": "1"},
        check=True,
    )
    return output_directory
