"""JSON pointers (RFC 6901) into a request body, with its keys as the client wrote them."""

from collections.abc import Iterable
from itertools import islice

from referee.model.errors import FieldPath
from referee.serialization.normalization import MAX_COLLECTION_SIZE, normalize_key

# A longer key is truncated, which keeps the error response small.
_MAX_KEY_LENGTH = 100


def resolve_path(raw_body: object, path: Iterable[str | int]) -> tuple[FieldPath, object]:
    """Translate `path`, whose keys are normalized, to the keys of `raw_body`. Return it with the value it leads to."""
    raw_path = []
    value = raw_body
    for segment in path:
        if isinstance(value, dict):
            if segment not in value:
                raw_keys = islice(value, MAX_COLLECTION_SIZE)
                segment = next((key for key in raw_keys if normalize_key(key) == segment), segment)
            value = value.get(segment)
        elif isinstance(value, list) and isinstance(segment, int) and segment < len(value):
            value = value[segment]
        elif type(value) in (int, float):
            break  # A bare cube count, which normalization replaced by an object.
        else:
            value = None
        raw_path.append(segment)
    return tuple(raw_path), value


def format_pointer(path: FieldPath) -> str:
    """Return `path` as a JSON pointer."""
    return "".join("/" + str(segment)[:_MAX_KEY_LENGTH].replace("~", "~0").replace("/", "~1") for segment in path)
