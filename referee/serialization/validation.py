"""Validation of a request against its JSON Schema in openapi.yaml."""

from collections.abc import Callable
from itertools import islice
from typing import cast

import orjson

from referee.i18n import ENGLISH
from referee.model.extension_fields import JsonObject
from referee.serialization.errors import MAX_ERROR_COUNT, ErrorDetail, InvalidRequest, summarize_errors
from referee.serialization.normalization import AliasNormalizer
from referee.serialization.openapi import is_valid

# jsonschema is slow to import, and valid requests never need it.
lazy from referee.serialization.validation_errors import iter_validation_errors

# `MAX_ERROR_COUNT` errors fit, unless they quote long values.
_MAX_ERROR_BYTES = 8000


def validate_request(
    schema_name: str,
    raw_body: object,
    normalize_aliases: Callable[[AliasNormalizer, object], object] = AliasNormalizer.normalize,
    language: str = ENGLISH,
) -> JsonObject:
    """Return `raw_body` with ids in place of aliases, or raise `InvalidRequest` if it does not match `schema_name`.

    `normalize_aliases` is called only if `raw_body` is invalid as it stands, so a body of ids is traversed once.
    Its default suits a bare state or move. The error is worded in `language`.
    """
    if is_valid(schema_name, raw_body):
        return cast(JsonObject, raw_body)
    body = normalize_aliases(AliasNormalizer(), raw_body)
    if is_valid(schema_name, body):
        return cast(JsonObject, body)
    errors: list[ErrorDetail] = []
    for error in islice(iter_validation_errors(schema_name, body, raw_body, language), MAX_ERROR_COUNT):
        if errors and len(orjson.dumps([*errors, error])) > _MAX_ERROR_BYTES:
            break
        errors.append(error)
    raise InvalidRequest(summarize_errors(errors, language), errors, language)
