"""Fuzz every route that takes input: `python -m tests.fuzzing --seconds 600 [--seed S]`."""

import argparse
import secrets
import sys
import time

from tests.fuzzing.fuzzer import Fuzzer


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzzing", description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", default=secrets.token_hex(4), help="the same seed sends the same requests")
    options = parser.parse_args()
    print(f"Fuzzing for {options.seconds:g} s with --seed {options.seed}", flush=True)

    fuzzer = Fuzzer(options.seed)
    deadline = time.monotonic() + options.seconds
    while time.monotonic() < deadline:
        fuzzer.run_iteration()

    for report in fuzzer.failures.values():
        print(report)
    statuses = fuzzer.count_statuses()
    print(f"{statuses.total():,} requests in {time.process_time():.0f} s of CPU")
    for status, response_count in sorted(statuses.items()):
        print(f"  {status}: {response_count:,} ({response_count / statuses.total():.0%})")
    print(f"{fuzzer.checked_state_count:,} returned states checked, {len(fuzzer.failures)} distinct failures")
    return bool(fuzzer.failures)


if __name__ == "__main__":
    sys.exit(main())
