"""Conversion of errors to problem details (RFC 9457)."""

from typing import NamedTuple

from referee.i18n.error_messages import format_rejection, format_violation
from referee.i18n.messages import Message, translate
from referee.model.errors import InvalidStateError, RuleViolationError
from referee.model.extension_fields import JsonObject
from referee.serialization.errors import (
    MAX_ERROR_COUNT,
    ErrorDetail,
    IllegalMove,
    ImpossibleState,
    InputError,
    InvalidRequest,
    RefereeError,
    summarize_errors,
)
from referee.serialization.pointers import format_pointer, resolve_path
from referee.serialization.schemas.problems import ProblemSchema

_PROBLEM_SCHEMA = ProblemSchema()


class ProblemType(NamedTuple):
    """The HTTP status, the title and the description that belong to a problem's `code`."""

    status: int
    title: str
    text: str


PROBLEM_TYPES = {
    "malformed_json": ProblemType(
        400,
        "Malformed JSON",
        "The body is not JSON in UTF-8, UTF-16 or UTF-32, or one of its objects repeats a key. "
        "The detail gives the line and the column, or the key.",
    ),
    "invalid_request": ProblemType(
        400,
        "Invalid request",
        "The request does not fit its schema in /openapi.yaml: a field is missing, unknown or of the wrong type, "
        "or a name is not one that the referee knows. `errors` points to each cause.",
    ),
    "not_found": ProblemType(
        404, "Not found", "There is no such route, ruling or problem type. /docs lists the routes."
    ),
    "method_not_allowed": ProblemType(
        405, "Method not allowed", "The route exists, but takes only the methods in the response's Allow header."
    ),
    "illegal_move": ProblemType(
        409, "Illegal move", "The rules forbid the move in this state. `rule` and `type` lead to the ruling."
    ),
    "too_large": ProblemType(
        413,
        "Too large",
        "The body is over 1 MiB, or the response would list over 50,000 legal moves or 40,000 events. "
        "Split the request.",
    ),
    "impossible_state": ProblemType(
        422,
        "Impossible state",
        "The request is well formed, but its state, position or setup cannot occur in the game, or two of its "
        "fields exclude each other. `errors` points to each cause and names its `reason`.",
    ),
    "rate_limited": ProblemType(
        429,
        "Too many requests",
        "A proxy in front of the referee has had too many requests from this address. Nothing was done: wait for as "
        "long as Retry-After says, and send the same request again.",
    ),
    "unavailable": ProblemType(
        503,
        "Unavailable",
        "A proxy found no referee that answers in time. Nothing is stored, so the same request can be sent again.",
    ),
    "internal_error": ProblemType(
        500, "Internal error", "The referee failed, because of a bug. Nothing was changed or stored."
    ),
}


def convert_engine_error(
    error: RuleViolationError | InvalidStateError, raw_body: object, language: str
) -> RefereeError:
    """Return the public exception for the engine's `error`, worded in `language`, with pointers into `raw_body`."""
    if isinstance(error, RuleViolationError):
        return IllegalMove(format_rejection(error, language), error.rule, language=language)
    errors: list[ErrorDetail] = []
    for violation in error.violations[:MAX_ERROR_COUNT]:
        raw_path, _ = resolve_path(raw_body, violation.path)
        errors.append(
            {
                "pointer": format_pointer(raw_path),
                "detail": format_violation(violation, language),
                "reason": violation.reason,
            }
        )
    return ImpossibleState(summarize_errors(errors, language), errors, language)


def serialize_problem(error: RefereeError) -> JsonObject:
    """Return the JSON of the problem for `error`, in its language."""
    data: JsonObject = _PROBLEM_SCHEMA.dump(build_problem(error))
    return data


def build_problem(error: RefereeError) -> JsonObject:
    """Return the values that `ProblemSchema` dumps for `error`, in its language."""
    status, title, _ = PROBLEM_TYPES[error.code]
    problem: JsonObject = {
        "type": f"/v1/problems/{error.code}",
        "title": title,
        "status": status,
        # A schema error ("This must be a list.") is ambiguous without its location.
        "detail": str(error) if isinstance(error, InvalidRequest) else error.detail,
        "code": error.code,
    }
    if isinstance(error, IllegalMove):
        problem.update(
            type=f"/v1/rules/{error.rule}", title=translate(error.language, "verdicts", "illegal"), rule=error.rule
        )
        if error.corrections:
            problem["corrections"] = error.corrections
    elif isinstance(error, InputError):
        problem["title"] = Message(("validation", "titles", error.code)).format(error.language)
        problem["errors"] = error.errors
    return problem
