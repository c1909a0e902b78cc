"""Mutation testing of the engine and the content packs with mutmut, in a copy of the tree."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
MIN_SCORE = 0.95
# A timeout counts as a detection. Any other status, such as "no tests", counts against the score.
DETECTED_STATUSES = ("killed", "timeout")
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["mutmut"]
ENVIRONMENT = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
# These functions run once, when a ruleset is constructed.
RULESET_CONSTRUCTION_PATTERN = re.compile(r"(_modify_parameters|_enable_turn_end_phase)__mutmut|\.registry\.")


def copy_tree(tree):
    """Copy the project into the directory `tree`, without the decorators that would hide functions from mutmut."""
    for directory in ("referee", "tests", "examples"):
        shutil.copytree(
            ROOT / directory, tree / directory, ignore=shutil.ignore_patterns("__pycache__", "node_modules")
        )
    for file in ("pyproject.toml", "openapi.yaml"):
        shutil.copy2(ROOT / file, tree)
    # mutmut skips decorated functions, so @override and the caches of pure functions are removed.
    # The registry's cache stays, since games are equal only if they share one ruleset.
    for module in [*tree.glob("referee/engine/*.py"), *tree.glob("referee/content/*/**/*.py")]:
        source = re.sub(r"(?m)^ *@(cache|lru_cache\b.*|override)\n", "", module.read_text(encoding="utf-8"))
        if decorator := re.search(r"(?m)^ *@(?!overload|staticmethod|classmethod|dataclass).*", source):
            sys.exit(f"{module.name}: a function under {decorator[0].strip()} would not be mutated.")
        module.write_text(source, encoding="utf-8")


def run_mutmut(tree, *arguments, **options):
    """Run mutmut with `arguments` in `tree`, and return the completed process."""
    command = [str(Path(sys.executable).with_name("mutmut")), *arguments]
    return subprocess.run(command, cwd=tree, env=ENVIRONMENT, text=True, check=False, **options)


def read_statuses(tree):
    """Return the status of every mutant in `tree` by name."""
    lines = run_mutmut(tree, "results", "--all", "true", stdout=subprocess.PIPE).stdout.splitlines()
    return dict(line.strip().split(": ") for line in lines)


def generate_mutants(tree):
    """Return the names of all mutants in `tree`. mutmut generates them only in a run, so this runs none."""
    process = run_mutmut(tree, "run", "--max-children", "1", "none", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return sorted(read_statuses(tree)) or sys.exit(f"{process.stdout[-4000:]}\nmutmut generated no mutants.")


def run_mutants(tree, names):
    """Test the mutants in `names`, and return their statuses by name."""
    # Its progress line is for a terminal, and would fill a log.
    output = {} if sys.stdout.isatty() else {"stdout": subprocess.PIPE}
    process = run_mutmut(tree, "run", "--max-children", "1", *names, **output)
    if process.returncode:
        sys.exit(f"{(process.stdout or '')[-4000:]}\nmutmut could not run.")
    statuses = read_statuses(tree)
    for name in names:
        if statuses[name] == "no tests" or (statuses[name] == "survived" and RULESET_CONSTRUCTION_PATTERN.search(name)):
            statuses[name] = run_in_new_process(tree, name)
    return {name: statuses[name] for name in names}


def run_in_new_process(tree, name):
    """Test the mutant `name` in a new process, because mutmut activates it after imports and ruleset construction."""
    command = [sys.executable, "-m", "pytest", "-x", *SETTINGS["pytest_add_cli_args_test_selection"]]
    process = subprocess.run(
        command, cwd=tree / "mutants", env=ENVIRONMENT | {"MUTANT_UNDER_TEST": name}, capture_output=True, check=False
    )
    return {0: "survived", 1: "killed", 2: "killed"}.get(process.returncode, "not checked")


def print_mutant_diff(tree, name):
    """Print the changed lines of the mutant `name`."""
    lines = run_mutmut(tree, "show", name, stdout=subprocess.PIPE).stdout.splitlines()
    print(*(line for line in lines if re.match(r"# |[-+](?![-+])", line)), sep="\n", end="\n\n", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument(
        "modules", nargs="*", metavar="MODULE", help="such as discover_cure or on_the_brink; by default all"
    )
    parser.add_argument("--sample", type=int, metavar="N", help="test only N random mutants")
    parser.add_argument("--seed", default="1", help="the same seed picks the same sample of the same code")
    options = parser.parse_args()
    for module in options.modules:
        if not [*ROOT.glob(f"referee/engine/{module}.py"), *ROOT.glob(f"referee/content/**/{module}*")]:
            parser.error(f"neither referee/engine nor referee/content has a module {module!r}")
    if not Path(sys.executable).with_name("mutmut").exists():
        parser.error("mutmut is not installed: use `make mutate`, or install the `mutate` extra")
    os.nice(1)
    with TemporaryDirectory(prefix="referee-mutation-") as directory:
        tree = Path(directory)
        copy_tree(tree)
        names = [
            name for name in generate_mutants(tree) if not options.modules or {*options.modules} & {*name.split(".")}
        ]
        print(f"There are {len(names):,} mutants.", flush=True)
        if options.sample:
            names = sorted(Random(options.seed).sample(names, min(options.sample, len(names))))
        statuses = run_mutants(tree, names)
        for name, status in statuses.items():
            if status != "killed":
                print_mutant_diff(tree, name)
    status_counts = Counter(statuses.values())
    detected_count = sum(status_counts[status] for status in DETECTED_STATUSES)
    print(", ".join(f"{mutant_count} {status}" for status, mutant_count in status_counts.most_common()))
    score = detected_count / len(statuses)
    print(f"Killed {detected_count}/{len(statuses)} mutants: {score:.1%}, and the minimum is {MIN_SCORE:.0%}.")
    return 0 if score >= MIN_SCORE else 1


if __name__ == "__main__":
    sys.exit(main())
