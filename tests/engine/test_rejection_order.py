"""A move that breaks several rules cites the first of: game-over, forecast, hand-limit, turn-order, event-timing."""

import pytest

from tests.support.positions import build_state, get_rejection, match_rule

OVER_LIMIT_SEAT = "medic: algiers cairo delhi essen lima miami paris tokyo"
FORECAST = {"forecast": 1, "infection_deck": "osaka"}
# Out of turn, on another's pawn, to a city that is not on the board.
INVALID_DRIVE = ("drive", {"player": 1, "pawn": 1, "to": "toronto"})
INVALID_AIRLIFT = ("airlift", {"player": 7, "pawn": 7, "to": "toronto"})
INVALID_CORRECTION = ("set_outbreaks", {"player": 7, "count": 9})


@pytest.mark.parametrize(
    ("seat", "fields", "move", "rule"),
    [
        (OVER_LIMIT_SEAT, {"phase": "over", "result": "lost_cards"}, INVALID_DRIVE, "game-over"),
        (OVER_LIMIT_SEAT, {"phase": "over", "result": "lost_cards"}, INVALID_AIRLIFT, "game-over"),
        (OVER_LIMIT_SEAT, {"phase": "over", "result": "lost_cards", "seed": "any"}, INVALID_CORRECTION, "game-over"),
        (OVER_LIMIT_SEAT, {"phase": "draw", **FORECAST}, INVALID_DRIVE, "forecast"),
        (OVER_LIMIT_SEAT, {"phase": "draw", **FORECAST}, INVALID_AIRLIFT, "forecast"),
        (OVER_LIMIT_SEAT, {"phase": "draw", **FORECAST}, ("discard", {"card": "lima"}), "forecast"),
        (OVER_LIMIT_SEAT, {"seed": "any", **FORECAST}, INVALID_CORRECTION, "forecast"),
        (OVER_LIMIT_SEAT, FORECAST, ("arrange_forecast", {"player": 0, "order": "lima"}), "forecast"),
        (OVER_LIMIT_SEAT, {}, ("arrange_forecast", {"player": 7, "order": "lima"}), "forecast"),
        (OVER_LIMIT_SEAT, {"phase": "draw"}, INVALID_DRIVE, "hand-limit"),
        (OVER_LIMIT_SEAT, {}, ("infect", {"player": 1}), "hand-limit"),
        (OVER_LIMIT_SEAT, {}, ("pass", {}), "hand-limit"),
        (OVER_LIMIT_SEAT, {}, ("discard", {"player": 7, "card": "osaka"}), "hand-limit"),
        ("medic", {}, ("discard", {"player": 7, "card": "osaka"}), "hand-limit"),
        (OVER_LIMIT_SEAT, {"phase": "epidemic"}, INVALID_DRIVE, "turn-order"),
        ("medic", {"phase": "draw"}, INVALID_DRIVE, "turn-order"),
        ("medic", {"phase": "draw"}, ("pass", {}), "turn-order"),
        ("medic", {"quiet_night": True}, ("infect", {"player": 1, "city": "toronto"}), "turn-order"),
        (OVER_LIMIT_SEAT, {"phase": "epidemic"}, INVALID_AIRLIFT, "event-timing"),
        ("medic", {"phase": "intensify"}, INVALID_AIRLIFT, "event-timing"),
    ],
)
def test_rejection_cites_rule_with_highest_precedence(seat, fields, move, rule):
    move_type, move_fields = move
    assert get_rejection(build_state(seat, **fields), move_type, **move_fields) == match_rule(rule)
