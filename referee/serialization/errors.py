"""The exceptions that callers see, each with the `code` of its problem type."""

import json
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from referee.i18n import ENGLISH
from referee.model.moves import Move
lazy from referee.i18n.messages import Message

MAX_ERROR_COUNT = 20
MAX_QUOTE_LENGTH = 60


class ErrorDetail(TypedDict):
    """One item of a problem's `errors`. Only an impossible state has a `reason`."""

    pointer: str
    detail: str
    reason: NotRequired[str]


class RefereeError(Exception):
    """The base class of every error that the referee reports. `detail` is the message, in `language`."""

    code = "internal_error"

    def __init__(self, detail: str, language: str = ENGLISH) -> None:
        super().__init__(detail)
        self.detail = detail
        self.language = language


class IllegalMove(RefereeError):
    """A move that the rules forbid. `rule` is the id of the ruling that it violates.

    If a table game rejected a card that may really have come up, it accepts the move after the `corrections`.
    """

    code = "illegal_move"

    def __init__(self, detail: str, rule: str = "", corrections: Sequence[Move] = (), language: str = ENGLISH) -> None:
        super().__init__(detail, language)
        self.rule = rule
        self.corrections = list(corrections)


class InputError(RefereeError):
    """An error whose `errors` point to the parts of the input that caused it."""

    def __init__(self, detail: str, errors: Sequence[ErrorDetail] = (), language: str = ENGLISH) -> None:
        super().__init__(detail, language)
        self.errors = list(errors)

    def __str__(self) -> str:
        """Return `detail` after the pointer of the first error, for a programmer to read."""
        if not self.errors or not self.errors[0]["pointer"]:
            return self.detail
        parameters = {"pointer": self.errors[0]["pointer"], "cause": self.detail}
        return Message(("validation", "hints", "location"), parameters).format(self.language)


class InvalidRequest(InputError):
    """Input that does not match its schema. `errors` has a `pointer` and a `detail` for each cause."""

    code = "invalid_request"


class ImpossibleState(InputError):
    """A state, position or setup that cannot occur. `errors` has a `pointer`, `detail` and `reason` for each cause."""

    code = "impossible_state"


class MalformedJsonError(RefereeError):
    """A body that is not JSON, or that repeats a key."""

    code = "malformed_json"


class TooLargeError(RefereeError):
    """A request or a response that exceeds a size limit."""

    code = "too_large"


class NotFoundError(RefereeError):
    """An unknown route, ruling or problem type."""

    code = "not_found"


class MethodNotAllowedError(RefereeError):
    """An HTTP method that the route does not support."""

    code = "method_not_allowed"


def build_invalid_request(pointer: str, detail: str) -> InvalidRequest:
    """Build an `InvalidRequest` with the single cause `detail`, located at the JSON pointer `pointer`."""
    return InvalidRequest(detail, [{"pointer": pointer, "detail": detail}])


def quote_value(value: object) -> str:
    """Return `value`, which a client sent, as short single-line text for an error message."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, str) and len(value) > MAX_QUOTE_LENGTH:
        value = value[:MAX_QUOTE_LENGTH] + "…"
    return json.dumps(value, ensure_ascii=False)


def summarize_errors(errors: Sequence[ErrorDetail], language: str) -> str:
    """Return a message in `language` with the first of `errors` and the number of the others."""
    if not errors:
        # jsonschema-rs rejects a request and jsonschema explains why, so the two could disagree.
        return Message(("validation", "errors", "invalid")).format(language)
    detail = errors[0]["detail"]
    if len(errors) == 1:
        return detail
    return Message(("validation", "hints", "more"), {"cause": detail, "count": len(errors) - 1}).format(language)
