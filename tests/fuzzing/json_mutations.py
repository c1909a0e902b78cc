"""Random mutation of arbitrary JSON values, and generation of schema-valid moves."""

from copy import deepcopy

from referee.i18n import LANGUAGES
from referee.i18n.aliases import get_aliases
from referee.serialization.openapi import get_reference_name, get_schema, load_document
from tests.support.state_corpus import build_partial_position

ENUMS = [schema["enum"] for schema in load_document()["components"]["schemas"].values() if "enum" in schema]
NUMBERS = (0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 24, 25, 255, 256, 1000, 1001, 10**6)
INVALID_VALUES = (
    None,
    True,
    -1,
    0.5,
    1e308,
    2**63,
    "",
    " ",
    "Pariss",
    "{0.__class__}",
    "\0\n<&",
    [],
    {},
    [[]],
    {"": None},
)


def mutate_json(value, rng):
    """Mutate one item of the dict or list `value`, chosen uniformly at each level so that small parts are hit."""
    while value:
        key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
        if not (isinstance(value[key], dict | list) and value[key] and rng.random() < 0.8):
            rng.choice(_MUTATORS)(value, key, rng)
            return
        value = value[key]


def _choose_similar_value(value, rng):
    """Return another value of the same type as `value`."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice([value + 1, max(value - 1, 0), float(value), rng.choice(NUMBERS)])
    if isinstance(value, list):
        return rng.choice([value[::-1], value[1:], value * 2, [*value, rng.choice(get_schema("Card")["enum"])]])
    if isinstance(value, dict):
        return dict(reversed(value.items()))
    matching_enums = [enum for enum in ENUMS if value in enum]
    return rng.choice(rng.choice(matching_enums or [*ENUMS, NUMBERS]))


def _choose_alias(value, rng):
    if not isinstance(value, str):
        return _choose_similar_value(value, rng)
    alias = rng.choice(get_aliases(rng.choice(LANGUAGES)).get(value, (value,)))
    return rng.choice([str, str.upper, str.lower])(alias)


def _replace_with_similar_value(parent, key, rng):
    parent[key] = deepcopy(_choose_similar_value(parent[key], rng))


def _replace_with_alias(parent, key, rng):
    parent[key] = deepcopy(_choose_alias(parent[key], rng))


def _replace_with_invalid_value(parent, key, rng):
    parent[key] = deepcopy(rng.choice(INVALID_VALUES))


def _delete_item(parent, key, rng):
    del parent[key]


def _duplicate_item(parent, key, rng):
    """Duplicate the item `key` of the list `parent`, or copy or move the field `key` to another key."""
    if isinstance(parent, list):
        parent.insert(rng.randint(0, len(parent)), deepcopy(parent[key]))
    else:
        new_key = str(rng.choice([_choose_similar_value, _choose_alias])(key, rng))
        parent[new_key] = deepcopy(parent[key]) if rng.random() < 0.3 else parent.pop(key)


_MUTATORS = (
    _replace_with_similar_value,
    _replace_with_similar_value,
    _replace_with_similar_value,
    _replace_with_similar_value,
    _replace_with_alias,
    _replace_with_alias,
    _delete_item,
    _duplicate_item,
    _replace_with_invalid_value,
)


def generate_random_move(state, rng):
    """Return a schema-valid move of any type, biased to the seats, cities and cards in play in `state`."""
    schema = get_schema(get_reference_name(rng.choice(get_schema("Move")["oneOf"])["$ref"]))
    cities = [player["city"] for player in state["players"]] + state["stations"] + state["infection_discard"][-2:]
    cities += [*list(state["cubes"])[:3], *[city for layer in state["infection_deck"] for city in layer][:3]]
    relevant_values = {
        "City": cities,
        "Card": cities[:6] + [card for player in state["players"] for card in player["hand"]],
    }
    relevant_values["InfectionCard"] = cities

    def generate_value(field):
        if field.get("type") == "boolean":
            return rng.random() < 0.5
        if "items" in field:
            return [generate_value(field["items"]) for _ in range(rng.choice([0, 1, 2, 2, 2, 4, 5, 6]))]
        if "$ref" not in field:
            return rng.choice(field.get("enum") or [field["const"]])
        name = get_reference_name(field["$ref"])
        if name == "Position":
            return build_partial_position(state, rng)
        if "properties" in get_schema(name):
            return {
                property_name: generate_value(property_schema)
                for property_name, property_schema in get_schema(name)["properties"].items()
            }
        if name in relevant_values and rng.random() < 0.7:
            return rng.choice(relevant_values[name])
        return rng.choice(get_schema(name).get("enum") or (NUMBERS if rng.random() < 0.3 else range(4)))

    fields = schema["properties"].items()
    return {name: generate_value(field) for name, field in fields if name in schema["required"] or rng.random() < 0.3}
