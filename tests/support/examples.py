"""Helpers that load the request bodies in examples/ and transform their strings."""

import json

from tests.support.server import ROOT


def load_example(name):
    """Return the parsed contents of `examples/<name>.json`."""
    return json.loads((ROOT / "examples" / f"{name}.json").read_bytes())


def map_strings(value, transform):
    """Return a copy of the JSON `value` with `transform` applied to every string and key."""
    if isinstance(value, dict):
        return {transform(key): map_strings(item, transform) for key, item in value.items()}
    if isinstance(value, list):
        return [map_strings(item, transform) for item in value]
    return transform(value) if isinstance(value, str) else value
