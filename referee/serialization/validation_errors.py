"""Readable messages for a request that failed validation, produced by jsonschema with customized keywords."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, reduce
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from rapidfuzz import fuzz, process

from referee.i18n.aliases import suggest_id
from referee.i18n.messages import Message, has_template
from referee.serialization.errors import MAX_QUOTE_LENGTH, ErrorDetail, quote_value
from referee.serialization.normalization import normalize_key
from referee.serialization.openapi import (
    ALSO_ACCEPTS,
    JsonSchema,
    build_standalone_schema,
    get_reference_name,
    get_schema,
    is_valid,
)
from referee.serialization.pointers import format_pointer, resolve_path

# jsonschema's `Validator` protocol omits `descend`, which keyword functions need.
type _Validator = Any
type _Errors = Iterator[ValidationError]

_MAX_LISTED_CHOICES = 12
_MIN_FIELD_SIMILARITY = 65
# The key in validation.yaml that describes an enum without a description of its own.
_ANY_CHOICE = "choice"


def iter_validation_errors(schema_name: str, body: object, raw_body: object, language: str) -> Iterator[ErrorDetail]:
    """Yield each way in which the normalized `body` violates `schema_name`, in `language`, quoting `raw_body`."""
    for error in _get_validator(schema_name).iter_errors(body):
        raw_path, raw_value = resolve_path(raw_body, error.absolute_path)
        is_about_key = error.validator == "additionalProperties" or "propertyNames" in error.absolute_schema_path
        message = _build_message(error, raw_path[-1] if is_about_key else raw_value)
        yield {"pointer": format_pointer(raw_path), "detail": message.format(language)}


def _build_message(error: ValidationError, raw_value: object) -> Message:
    constraint: Any = error.validator_value
    path = ("validation", "errors", str(error.validator))
    match error.validator:
        case "type":
            types = map(_describe_value, [constraint] if isinstance(constraint, str) else constraint)
            expected = reduce(lambda first, second: _describe_value("either", first=first, second=second), types)
            return Message(path, {"expected": expected, "value": _quote(raw_value)})
        case "enum":
            message = Message(path, {"expected": _describe_value(error.message), "value": _quote(raw_value)})
            return _suggest_choice(message, raw_value, constraint)
        case "additionalProperties":
            return _suggest_field(Message(path, {"value": _quote(raw_value)}), str(raw_value), constraint)
        case "uniqueKeys":
            return Message(path, {"value": _quote(raw_value), "key": constraint})
        case "required":
            return Message(path, {"key": error.message})
    return Message(path, {"limit": constraint}) if has_template(path) else Message(("validation", "errors", "invalid"))


def _describe_value(key: str, **parameters: Message) -> Message:
    """Return the description of the JSON type or the enum schema `key`."""
    path = ("validation", "values", key)
    return Message(path if has_template(path) else ("validation", "values", _ANY_CHOICE), parameters)


def _quote(value: object) -> Message | str:
    if isinstance(value, dict | list):
        return _describe_value("object" if isinstance(value, dict) else "array")
    return quote_value(value)


def _add_hint(message: Message, hint_key: str, choices: Iterable[str]) -> Message:
    return Message(("validation", "hints", hint_key), {"cause": message, "choices": ", ".join(choices)})


def _suggest_choice(message: Message, value: object, choices: Collection[object]) -> Message:
    ids = {choice for choice in choices if isinstance(choice, str)}
    if isinstance(value, str) and ids and (closest_id := suggest_id(value, ids)):
        return _add_hint(message, "suggestion", [closest_id])
    return _add_hint(message, "choices", map(quote_value, choices)) if len(choices) <= _MAX_LISTED_CHOICES else message


def _suggest_field(message: Message, key: str, field_names: list[str]) -> Message:
    query = key[:MAX_QUOTE_LENGTH].lower()
    match = process.extractOne(query, field_names, scorer=fuzz.ratio, score_cutoff=_MIN_FIELD_SIMILARITY)
    return _add_hint(message, "suggestion", [match[0]]) if match else _add_hint(message, "fields", field_names)


def _descend(validator: _Validator, value: object, subschema: JsonSchema, segment: str | int) -> _Errors:
    """Yield the errors of the child `value` at `segment`. jsonschema-rs skips a valid child much faster."""
    if "$ref" not in subschema or not is_valid(get_reference_name(subschema["$ref"]), value):
        yield from validator.descend(value, subschema, path=segment)


def _check_reference(validator: _Validator, reference: str, value: object, _: JsonSchema) -> _Errors:
    name = get_reference_name(reference)
    if is_valid(name, value):
        return
    if "enum" in get_schema(name):
        yield ValidationError(name, validator="enum", validator_value=get_schema(name)["enum"])
    elif ALSO_ACCEPTS in get_schema(name) and not isinstance(value, int | float):
        yield ValidationError("seat_or_role", validator="enum", validator_value=get_schema("Role")["enum"])
    elif "discriminator" in get_schema(name):
        yield from _check_tagged_union(validator, name, value)
    else:
        yield from validator.descend(value, get_schema(name))


def _check_tagged_union(validator: _Validator, name: str, value: Any) -> _Errors:
    """Check `value` against the branch that its `type` selects. `oneOf` would report only that no branch matches."""
    tag_schema = {"type": "object", "required": ["type"], "properties": {"type": {"$ref": f"{name}Type"}}}
    if errors := list(validator.descend(value, tag_schema)):
        yield from errors
    else:
        yield from validator.descend(value, {"$ref": get_schema(name)["discriminator"]["mapping"][value["type"]]})


def _check_nullable(validator: _Validator, branches: list[JsonSchema], value: object, _: JsonSchema) -> _Errors:
    if value is not None:
        yield from validator.descend(value, branches[0])


def _check_enum(validator: _Validator, choices: list[object], value: object, _: JsonSchema) -> _Errors:
    if value not in choices:
        yield ValidationError(_ANY_CHOICE)


def _check_items(validator: _Validator, item_schema: JsonSchema, value: object, parent: JsonSchema) -> _Errors:
    """Check each item, unless the list is already rejected for its length."""
    if isinstance(value, list) and len(value) <= parent["maxItems"]:
        for index, item in enumerate(value):
            yield from _descend(validator, item, item_schema, index)


def _check_required(validator: _Validator, field_names: list[str], value: object, _: JsonSchema) -> _Errors:
    if isinstance(value, dict):
        for name in field_names:
            if name not in value:
                yield ValidationError(name)


def _check_property_names(validator: _Validator, key_schema: JsonSchema, value: object, parent: JsonSchema) -> _Errors:
    """Check each key, unless the object is already rejected for its size."""
    if isinstance(value, dict) and len(value) <= parent["maxProperties"]:
        for key in value:
            for error in _descend(validator, key, key_schema, key):
                yield _find_duplicate_key_error(key, value) or error


def _check_additional_properties(
    validator: _Validator, value_schema: JsonSchema | bool, value: object, parent: JsonSchema
) -> _Errors:
    if not isinstance(value, dict) or len(value) > parent.get("maxProperties", len(value)):
        return
    field_names = list(parent.get("properties", ()))
    for key in value:
        if key in field_names or value_schema is True:
            continue
        if value_schema is False:
            yield _find_duplicate_key_error(key, value) or ValidationError("", path=[key], validator_value=field_names)
        else:
            yield from _descend(validator, value[key], value_schema, key)


def _find_duplicate_key_error(key: str, keys: Collection[str]) -> ValidationError | None:
    """Return an error if `key` is an alias of another of `keys`."""
    id_ = normalize_key(key)
    if id_ == key or id_ not in keys:
        return None
    return ValidationError("", path=[key], schema_path=["propertyNames"], validator="uniqueKeys", validator_value=id_)


_KEYWORDS = {
    "$ref": _check_reference,
    "additionalProperties": _check_additional_properties,
    "anyOf": _check_nullable,
    "enum": _check_enum,
    "items": _check_items,
    "propertyNames": _check_property_names,
    "required": _check_required,
}


@cache
def _get_validator(schema_name: str) -> _Validator:
    validator_class = validators.extend(Draft202012Validator, _KEYWORDS)  # type: ignore[no-untyped-call]
    return validator_class(build_standalone_schema(schema_name))
