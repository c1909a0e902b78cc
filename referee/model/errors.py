"""The errors for an illegal move and an invalid state. They hold data, which `referee.i18n` turns into messages."""

from collections.abc import Mapping

# An id, a number, or several ids.
type MessageParameter = str | int | tuple[str, ...]
# The keys and indexes that lead to a field of a state or a request.
type FieldPath = tuple[str | int, ...]


class RuleViolationError(Exception):
    """An illegal move, with the ruling that it violates and the key and parameters of its message."""

    def __init__(self, rule: str, reason: str, **message_parameters: MessageParameter) -> None:
        super().__init__(rule, reason, message_parameters)
        self.rule = rule
        self.reason = reason
        self.message_parameters = message_parameters


class Violation:
    """One reason why a state or a set-up is invalid, located at `path`."""

    def __init__(self, path: FieldPath, reason: str, /, **message_parameters: MessageParameter) -> None:
        self.path = path
        self.reason = reason
        self.message_parameters: Mapping[str, MessageParameter] = message_parameters

    def with_path(self, path: FieldPath) -> Violation:
        """Return a copy that is located at `path`."""
        return Violation(path, self.reason, **self.message_parameters)

    def __repr__(self) -> str:
        return f"Violation({self.path!r}, {self.reason!r}, **{self.message_parameters!r})"


class InvalidStateError(Exception):
    """A state or a set-up that cannot occur in a game, with all of its violations."""

    def __init__(self, *violations: Violation) -> None:
        super().__init__(*violations)
        self.violations = violations

    def with_prefix(self, *prefix: str | int) -> InvalidStateError:
        """Return a copy in which the path of every violation starts with `prefix`."""
        return InvalidStateError(*(violation.with_path(prefix + violation.path) for violation in self.violations))


class InvalidCorrectionError(RuleViolationError):
    """A correction whose result would be an invalid state."""

    def __init__(self, violation: Violation) -> None:
        super().__init__("corrections", "correction_impossible")
        self.violation = violation
