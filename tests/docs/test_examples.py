"""The one runner for the manual's examples. It finds them on every page, so a new page needs no registration.

An example is a `sh` or `python` block. A `text` block directly after it is its expected output.
A page's blocks of one language share a session, so a later block can use the names of an earlier one.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.docs.pages import PAGE_NAMES, read_page
from tests.support.server import ROOT

DOCUMENTED_URL = "http://127.0.0.1:8000"
OUTPUT_SEPARATOR = "-- next example --\n"
# The Python blocks of these pages are excerpts of source and test files.
EXCERPT_PAGES = ("docs/architecture.md", "docs/testing.md")
# The only output that a page may omit is the result of a random game.
UNDOCUMENTED_OUTPUTS = ("", "won", "lost_outbreaks", "lost_cubes", "lost_cards")


def find_examples(page_name, language):
    """Return (code, expected output) for each `language` block of `page_name`. The output is "" if none is shown."""
    pattern = rf"^```{language}\n(.*?)^```\n(?:\n?```text\n(.*?)^```)?"
    return re.findall(pattern, read_page(page_name), re.DOTALL | re.MULTILINE)


def find_shell_examples(page_name):
    """Return the shell examples of `page_name` that show their output or define a function for later ones.

    Other shell blocks install packages, start servers or run benchmarks, and are not run.
    """
    examples = find_examples(page_name, "sh")
    return [(code, output) for code, output in examples if output or re.search(r"^\w+\(\) \{", code, re.MULTILINE)]


def find_python_examples(page_name):
    """Return the runnable Python examples of `page_name`."""
    return [] if page_name in EXCERPT_PAGES else find_examples(page_name, "python")


@pytest.fixture
def run_shell(server, tmp_path):
    """Return a function that runs shell blocks in one session against the test server and returns their outputs."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run_blocks(blocks):
        script = f"echo {OUTPUT_SEPARATOR}".join(blocks).replace(DOCUMENTED_URL, server.url)
        if missing := [name for name in ("bash", "curl", "jq") if name in f"bash {script}" and not shutil.which(name)]:
            pytest.skip(f"Not installed: {', '.join(missing)}")
        process = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=tmp_path,
            env=os.environ | {"REFEREE": server.url, "PATH": path, "PYTHONUTF8": "1", "no_proxy": "127.0.0.1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert (process.returncode, process.stderr) == (0, "")
        return process.stdout.split(OUTPUT_SEPARATOR)

    return run_blocks


def test_examples_are_found_in_both_languages():
    assert find_shell_examples("docs/api.md")
    assert find_python_examples("docs/python.md")


@pytest.mark.parametrize("page_name", list(filter(find_shell_examples, PAGE_NAMES)))
def test_shell_examples_print_documented_output(page_name, run_shell):
    blocks, expected_outputs = zip(*find_shell_examples(page_name), strict=True)
    assert run_shell(blocks) == list(expected_outputs)


@pytest.mark.parametrize("page_name", list(filter(find_python_examples, PAGE_NAMES)))
def test_python_examples_print_documented_output(page_name, server, capsys):
    namespace = {}
    for code, expected_output in find_python_examples(page_name):
        exec(code.replace(DOCUMENTED_URL, server.url), namespace)
        output = capsys.readouterr().out
        if expected_output:
            assert output == expected_output
        else:
            assert output.strip() in UNDOCUMENTED_OUTPUTS


def test_readme_request_returns_documented_json(run_shell):
    command, expected = re.search(
        r"```sh\n(curl .*?)```\n.*?```json\n(.*?)```", read_page("README.md"), re.DOTALL
    ).groups()
    [output] = run_shell([command])
    response = json.loads(output)
    # The README abbreviates only the state.
    assert json.loads(re.sub(r'"state": \{[^\n]*…\}', '"state": null', expected)) == response | {"state": None}
    assert [event["city"] for event in response["events"] if event["type"] == "outbreak"] == ["algiers", "cairo"]
