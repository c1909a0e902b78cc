"""Reading of YAML files, with a cache of their parsed contents that the build creates.

A cache entry is named by a hash of the file's bytes, so an edited or added file has no entry and is parsed.
The build hook runs this module by its path, so it must import nothing from `referee`.
"""

import pickle
from importlib.util import source_hash
from pathlib import Path
from typing import Any

lazy import yaml

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
CACHE_DIRECTORY = _PACKAGE_DIRECTORY / ".yaml_cache"


def read_yaml(path: Path) -> Any:
    """Return the parsed contents of the YAML file at `path`."""
    source = path.read_bytes()
    try:
        return pickle.loads((CACHE_DIRECTORY / _get_entry_name(source)).read_bytes())
    except FileNotFoundError:
        return _parse_yaml(source)


def build_cache(output_directory: Path) -> None:
    """Write an entry for openapi.yaml and each YAML file of the checkout's package into `output_directory`.

    Delete the entries that no file has any more.
    """
    output_directory.mkdir(exist_ok=True)
    paths = [_PACKAGE_DIRECTORY.parent / "openapi.yaml", *_PACKAGE_DIRECTORY.rglob("*.yaml")]
    sources = {output_directory / _get_entry_name(source): source for source in map(Path.read_bytes, paths)}
    for entry_path, source in sources.items():
        if not entry_path.exists():
            # The rename is atomic, so an interrupted build leaves no partial entry.
            temporary_path = entry_path.with_suffix(".tmp")
            temporary_path.write_bytes(pickle.dumps(_parse_yaml(source)))
            temporary_path.replace(entry_path)
    for obsolete_path in set(output_directory.iterdir()) - sources.keys():
        obsolete_path.unlink()


def _get_entry_name(source: bytes) -> str:
    """Return the file name for `source`. The hash is that of .pyc files, so it differs between Python versions."""
    return f"{source_hash(source).hex()}.pickle"


def _parse_yaml(source: bytes) -> Any:
    # The C loader is ten times as fast, but not every build of PyYAML has it.
    return yaml.load(source, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


if __name__ == "__main__":
    build_cache(CACHE_DIRECTORY)
