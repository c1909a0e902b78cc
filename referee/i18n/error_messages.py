"""The messages for illegal moves and invalid states."""

from referee.i18n.messages import Message, has_template, translate
from referee.model.errors import InvalidCorrectionError, RuleViolationError, Violation


def format_rejection(error: RuleViolationError, language: str) -> str:
    """Return the reason for which `error` rejects a move, in `language`."""
    if isinstance(error, InvalidCorrectionError):
        return translate(language, "rejections", error.reason, {"cause": _build_violation_message(error.violation)})
    return translate(language, "rejections", error.reason, error.message_parameters)


def format_violation(violation: Violation, language: str) -> str:
    """Return the reason for which `violation` makes a state invalid, in `language`."""
    return _build_violation_message(violation).format(language)


def _build_violation_message(violation: Violation) -> Message:
    parameters: dict[str, object] = dict(violation.message_parameters)
    if field_name := parameters.get("field"):
        path = ("violations", f"field_{field_name}")
        parameters["name"] = Message(path if has_template(path) else ("violations", "field_other"))
    message = Message(("violations", violation.reason), parameters)
    if pack_id := parameters.get("required_pack"):
        return Message(("violations", "required_pack"), {"cause": message, "pack": pack_id})
    return message
