"""A pytest plugin that makes a mutant fail sooner. It changes the order of the tests, and never which ones run.

Most mutants are killed by the same file as their function's last one, so that file goes first, and the others are not
even collected until they are needed. This matters for the invariants, which nearly every test runs through.
"""

import os
from pathlib import Path

# Each mutant has a process of its own, so the files that killed the latest ones are kept on disk.
KILLING_FILES_PATH = Path("killing-files.txt")
FAST_DIRECTORIES = ("tests/engine/", "tests/content/base/", "tests/content/on_the_brink/")


def _is_mutant_run():
    return "__mutmut_" in os.environ.get("MUTANT_UNDER_TEST", "")


def pytest_collection():
    """Skip the initial collection in a mutant run."""
    return _is_mutant_run() or None


def pytest_runtestloop(session):
    """Collect and run the files of `session` one at a time in a mutant run, stopping at the first failure."""
    if not _is_mutant_run():
        return None
    tests_by_file = {}
    for test in session.config.args:
        tests_by_file.setdefault(test.partition("::")[0], []).append(test)
    killing_files = KILLING_FILES_PATH.read_text().split() if KILLING_FILES_PATH.exists() else []
    for file in sorted(
        dict.fromkeys([*killing_files, *tests_by_file]), key=lambda file: not file.startswith(FAST_DIRECTORIES)
    ):
        for item in session.perform_collect(tests_by_file[file]) if file in tests_by_file else ():
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            if session.testsfailed:
                KILLING_FILES_PATH.write_text("\n".join(dict.fromkeys([file, *killing_files])))
                return True
    return True
