import pytest

from tests.support.positions import build_state, get_rejection, match_rule

EIGHT_CARDS = "algiers cairo delhi essen lima miami paris tokyo"
RULE = "whose-move"

# A position in which the move belongs to the Scientist, in seat 1.
SCIENTIST_MOVE_CASES = [
    ("", {"player": 1}, "drive", {"to": "miami"}),
    ("", {"player": 1, "phase": "intensify"}, "intensify", {}),
    ("one_quiet_night", {}, "one_quiet_night", {}),
    (EIGHT_CARDS, {}, "discard", {"card": "lima"}),
    ("", {"forecast": 1, "infection_deck": "lima"}, "arrange_forecast", {"order": "lima"}),
]


@pytest.mark.parametrize(
    ("cards", "fields", "move_type", "move_fields"),
    SCIENTIST_MOVE_CASES,
    ids=[case[2] for case in SCIENTIST_MOVE_CASES],
)
def test_player_field_must_match_entitled_seat(cards, fields, move_type, move_fields):
    state = build_state("medic", f"scientist: {cards}", **fields)
    assert get_rejection(state, move_type, **move_fields) is None
    assert get_rejection(state, move_type, player=1, **move_fields) is None
    assert get_rejection(state, move_type, player=0, **move_fields) == match_rule(RULE, "Scientist", "Medic")
    assert get_rejection(state, move_type, player=7, **move_fields) == match_rule(RULE, 7, 1)


def test_rejection_of_teammate_event_card_mentions_card():
    state = build_state("medic", "scientist: airlift")
    assert get_rejection(state, "airlift", player=0, pawn=0, to="lima") == match_rule(
        RULE, "Scientist", "Medic", "Airlift"
    )


@pytest.mark.parametrize(
    ("move_type", "fields"),
    [
        ("drive", {"pawn": 3, "to": "miami"}),
        ("dispatch", {"pawn": 3, "to": "atlanta"}),
        ("airlift", {"pawn": 3, "to": "miami"}),
        ("set_pawn", {"pawn": 3, "to": "miami"}),
        ("set_outbreaks", {"player": 3, "count": 1}),
        ("share_knowledge", {"card": "atlanta", "giver": 0, "receiver": 3}),
        ("share_knowledge", {"card": "atlanta", "giver": 3, "receiver": 0}),
    ],
)
def test_nonexistent_seat_is_rejected(move_type, fields):
    state = build_state("dispatcher: airlift atlanta", "medic", "scientist")
    assert get_rejection(state, move_type, **fields) == match_rule(RULE, 3, 2)


def test_share_between_two_inactive_players_is_rejected():
    state = build_state("medic", "scientist: atlanta", "dispatcher")
    assert get_rejection(state, "share_knowledge", card="atlanta", giver=1, receiver=2) == match_rule(RULE, "Medic")
