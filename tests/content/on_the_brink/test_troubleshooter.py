import pytest

import referee
from tests.support.on_the_brink import build_mutation_state, build_state
from tests.support.positions import (
    diff_states,
    dump_state,
    format_events,
    get_hand,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "troubleshooter"
SEVEN_CARDS = "bogota cairo delhi essen lagos milan osaka"


def build_peek_state(*cards, **fields):
    return build_state(f"troubleshooter: {' '.join(cards)}", may_peek=True, **fields)


def test_troubleshooter_keeps_direct_flight_card():
    state = build_state("medic", "troubleshooter: paris", player=1)
    outcome = play_move(state, "direct_flight", to="paris")
    assert format_events(outcome) == ["card_shown 1 paris", "pawn_moved 1 atlanta paris direct_flight"]
    assert list_rule_ids(outcome)[0] == RULE
    assert diff_states(state, outcome) == {"players/1/city": "paris", "turn/actions_left": 3}


def test_troubleshooter_direct_flight_requires_card():
    assert get_rejection(build_state("troubleshooter"), "direct_flight", to="paris") == match_rule(
        "direct-flight", "Paris"
    )


def test_troubleshooter_discards_charter_flight_card():
    assert get_hand(play_move(build_state("troubleshooter: atlanta"), "charter_flight", to="paris")) == []


def test_troubleshooter_keeps_card_when_flying_other_pawn():
    state = build_state("troubleshooter: paris", special_orders=[1])
    assert format_events(play_move(state, "direct_flight", pawn=1, to="paris"))[0] == "card_shown 0 paris"


def test_dispatcher_discards_card_when_flying_troubleshooter():
    state = build_state("dispatcher: paris", "troubleshooter")
    assert format_events(play_move(state, "direct_flight", pawn=1, to="paris"))[0] == "card_discarded 0 paris"


@pytest.mark.parametrize(("player", "may_peek"), [(0, True), (1, False)])
def test_only_troubleshooter_turn_starts_with_may_peek(player, may_peek):
    state = build_state("medic", "troubleshooter", player=player, phase="infect", infections_done=1)
    assert get_turn(play_move(state, "infect", city="lima"))["may_peek"] is may_peek


def test_troubleshooter_may_peek_on_first_turn():
    start = referee.new_game(roles=["troubleshooter", None], first_player=0, expansions=["on_the_brink"], seed=1)
    assert get_turn(start)["may_peek"] is True


def test_peek_costs_no_action_and_creates_layers_in_specified_order():
    state = build_peek_state(infection_deck="cairo lima osaka")
    assert list_moves(state, "peek") == [{"type": "peek", "player": 0}]
    outcome = play_move(state, "peek", cards="osaka cairo")
    assert (format_events(outcome), list_rule_ids(outcome)) == (["infections_seen osaka,cairo"], [RULE])
    assert diff_states(state, outcome) == {
        "turn/may_peek": False,
        "infection_deck": [["osaka"], ["cairo"], ["lima"], dump_state(state)["infection_deck"][1]],
    }


@pytest.mark.parametrize(
    ("fields", "cards"),
    [({"rate_marker": 3}, "cairo lima osaka"), ({"rate_marker": 3, "travel_ban": 1}, "cairo")],
    ids=["at rate 3", "under a ban"],
)
def test_peek_card_count_equals_infection_rate(fields, cards):
    state = build_peek_state(**fields)
    assert get_rejection(state, "peek", cards=cards) is None
    assert get_rejection(state, "peek", cards="cairo lima") == match_rule("naming-cards")


def test_peek_reveals_whole_deck_when_smaller_than_rate():
    other_cards = dump_state(build_peek_state(infection_deck="lima"))["infection_deck"][1]
    state = build_peek_state(infection_deck="lima", infection_discard=other_cards)
    assert diff_states(state, play_move(state, "peek", cards="lima")) == {"turn/may_peek": False}


@pytest.mark.parametrize("cards", ["cairo lima", "lima paris", "lima lima"])
def test_peek_rejects_order_inconsistent_with_layers(cards):
    state = build_peek_state(infection_deck="lima / cairo osaka")
    assert get_rejection(state, "peek", cards=cards) == match_rule("possible-cards")
    assert get_rejection(state, "peek", cards="lima cairo") is None


@pytest.mark.parametrize("deck", ["mutation mutation lima", "mutation / mutation lima"])
def test_peek_can_reveal_both_mutation_cards(deck):
    state = build_mutation_state("troubleshooter", may_peek=True, infection_deck=deck)
    layers = dump_state(play_move(state, "peek", cards="mutation mutation"))["infection_deck"]
    assert layers[:3] == [["mutation"], ["mutation"], ["lima"]]


def test_peek_rejects_same_mutation_card_twice():
    state = build_mutation_state("troubleshooter", may_peek=True, infection_deck="mutation lima")
    assert get_rejection(state, "peek", cards="mutation mutation") == match_rule("possible-cards")


@pytest.mark.parametrize(
    ("move_type", "fields"), [("drive", {"to": "miami"}), ("one_quiet_night", {}), ("peek", {"cards": "cairo lima"})]
)
def test_peek_is_rejected_after_any_move(move_type, fields):
    after_move = play_move(build_peek_state("one_quiet_night"), move_type, **fields)
    assert get_rejection(after_move, "peek", cards="cairo lima") == match_rule(RULE, "first")
    assert list_moves(after_move, "peek") == []


def test_correction_preserves_may_peek():
    assert get_turn(play_move(build_peek_state(), "set_outbreaks", count=1))["may_peek"] is True


def test_peek_is_rejected_for_other_roles():
    assert get_rejection(build_state("medic", "troubleshooter"), "peek", cards="cairo lima") == match_rule(
        RULE, "Medic"
    )
    assert get_rejection(build_peek_state(), "peek", cards="cairo lima", player=1) == match_rule("whose-move")


def test_peek_is_rejected_while_discard_is_pending():
    state = build_peek_state(SEVEN_CARDS, "lima")
    assert get_rejection(state, "peek", cards="cairo lima") == match_rule("hand-limit")
    assert list_moves(state, "peek") == []
