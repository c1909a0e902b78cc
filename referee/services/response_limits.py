"""The limits on the size of a response to a request with many moves, which also bound its CPU time."""

from referee.serialization.errors import TooLargeError

MAX_EVENT_COUNT = 40_000
MAX_LEGAL_MOVE_COUNT = 50_000
# A state takes about as much space as this many events, and a label as much time as this many legal moves.
EVENTS_PER_STATE = 12
LEGAL_MOVES_PER_LABEL = 9


class ResponseSizeCounter:
    """Counts the events and legal moves of one response before they are serialized."""

    def __init__(self) -> None:
        self._event_count = 0
        self._legal_move_count = 0

    def add(self, event_count: int, legal_move_count: int = 0, label_count: int = 0, state_count: int = 0) -> None:
        """Raise `TooLargeError` if `event_count`, `legal_move_count`, `label_count` and `state_count` exceed a limit.

        The counts add up over all calls.
        """
        self._event_count += event_count + state_count * EVENTS_PER_STATE
        self._legal_move_count += legal_move_count + label_count * LEGAL_MOVES_PER_LABEL
        if self._event_count > MAX_EVENT_COUNT:
            raise TooLargeError(f"The response would list over {MAX_EVENT_COUNT:,} events. Split the request.")
        if self._legal_move_count > MAX_LEGAL_MOVE_COUNT:
            raise TooLargeError(
                f"The response would list over {MAX_LEGAL_MOVE_COUNT:,} legal moves. Split the request."
            )
