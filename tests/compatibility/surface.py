"""The public API surface, as one line for each route, field, value, alias, option and Python name.

`python -m tests.compatibility.surface` adds new entries to the snapshot, promised.txt, and never removes one.
"""

import inspect
from pathlib import Path

import referee
from referee.cli import main
from referee.i18n import LANGUAGES
from referee.i18n.aliases import get_aliases
from referee.rulings.catalog import load_rulings
from referee.serialization.openapi import load_document
from referee.serialization.problem_details import PROBLEM_TYPES

SNAPSHOT_PATH = Path(__file__).with_name("promised.txt")
_STATE_ATTRIBUTES = (
    "actions_left cubes diseases hands infection_deck infection_discard infection_rate outbreaks pawn_of pawns phase"
    " player player_deck player_discard result roles stations stored turn_number"
)
_ATTRIBUTES = {
    "State": _STATE_ATTRIBUTES,
    "Move": "card cards city color count deck giver order pawn player receiver relocate to type"
    " cubes even_piles position present role samples",
    "Outcome": "applied events state",
}


def load_snapshot():
    """Return the set of entries in the snapshot file."""
    return set(SNAPSHOT_PATH.read_text(encoding="utf-8").splitlines())


def find_removed_entries():
    """Return the snapshot entries that no longer exist. A request field may have become optional."""
    current = collect_surface()
    return (
        load_snapshot() - current - {line.replace(" optional", " required") for line in current if "Request." in line}
    )


def collect_surface():
    """Return the set of entries of the current public API."""
    return {
        *_iter_route_entries(),
        *_iter_schema_entries(),
        *_iter_identifier_entries(),
        *_iter_command_entries(),
        *_iter_python_entries(),
    }


def _iter_route_entries():
    for path, route in load_document()["paths"].items():
        for method, operation in route.items():
            yield f"route {method.upper()} {path} {operation['operationId']}"
            for parameter in operation.get("parameters", ()):
                yield f"parameter {path} {parameter.get('name') or parameter['$ref'].rpartition('/')[2].lower()}"


def _iter_schema_entries():
    for name, schema in load_document()["components"]["schemas"].items():
        yield from _iter_field_entries(name, schema)


def _iter_field_entries(path, schema):
    yield from (f"value {path} {value}" for value in schema.get("enum", ()))
    yield from (f"value {path} {tag}" for tag in schema.get("discriminator", {}).get("mapping", ()))
    if "items" in schema:
        yield from _iter_field_entries(path, schema["items"])
    for field, field_schema in schema.get("properties", {}).items():
        # Clients rely on a response field staying required, and on a request field staying optional.
        yield f"field {path}.{field} {'required' if field in schema.get('required', ()) else 'optional'}"
        yield from _iter_field_entries(f"{path}.{field}", field_schema)


def _iter_identifier_entries():
    yield from (f"rule {id_}" for id_ in load_rulings("en"))
    yield from (f"code {code} {problem_type.status}" for code, problem_type in PROBLEM_TYPES.items())
    for language in LANGUAGES:
        yield f"language {language}"
        yield from (f"spelling {id_} {alias}" for id_, aliases in get_aliases(language).items() for alias in aliases)


def _iter_command_entries():
    for name, command in {"referee": main, **main.commands}.items():
        for parameter in command.params:
            variables = [parameter.envvar] if isinstance(parameter.envvar, str) else parameter.envvar or []
            yield from (f"command {name} {option}" for option in (*parameter.opts, *variables))


def _iter_python_entries():
    for name in referee.__all__:
        value = getattr(referee, name)
        yield f"python {name}"
        yield from (f"python {name}.{member}" for member in _ATTRIBUTES.get(name, "").split() if hasattr(value, member))
        if inspect.isroutine(value):
            for index, (argument, parameter) in enumerate(inspect.signature(value).parameters.items()):
                passing = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"position {index}"
                requirement = "required" if parameter.default is parameter.empty else "optional"
                yield f"python {name}({argument}) {passing} {requirement}"


if __name__ == "__main__":
    SNAPSHOT_PATH.write_text(
        "".join(f"{line}\n" for line in sorted(load_snapshot() | collect_surface())), encoding="utf-8"
    )
