import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    format_events,
    get_awaiting,
    get_move_types,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

SIX_CARDS = "algiers cairo delhi essen miami osaka"
SEVEN_CARDS = f"{SIX_CARDS} seoul"
EIGHT_CARDS = f"{SEVEN_CARDS} tokyo"
OTHER_EIGHT_CARDS = "baghdad bogota chennai chicago lagos london madrid manila"
RULE = "hand-limit"


def test_discard_is_rejected_with_seven_cards():
    state = build_state(f"medic: {SEVEN_CARDS}")
    assert get_awaiting(state) == ("action", 0)
    assert get_rejection(state, "discard", card="cairo") == match_rule(RULE)


def test_discard_costs_no_action_and_keeps_phase():
    state = build_state("medic", f"scientist: {EIGHT_CARDS}", player_discard="paris")
    outcome = play_move(state, "discard", card="tokyo")
    assert diff_states(state, outcome) == {"players/1/hand": SEVEN_CARDS.split(), "player_discard": ["paris", "tokyo"]}
    assert (format_events(outcome), list_rule_ids(outcome)) == (["card_discarded 1 tokyo"], [RULE])


def test_nine_cards_require_exactly_two_discards():
    after_draw = play_move(build_state(f"medic: {SEVEN_CARDS}", phase="draw"), "draw", cards="lima paris")
    assert get_rejection(after_draw, "infect", city="lima") == match_rule(RULE, "Medic", 9)
    after_first = play_move(after_draw, "discard", card="lima")
    assert get_awaiting(after_first) == ("discard", 0)
    after_second = play_move(after_first, "discard", card="cairo")
    assert get_awaiting(after_second) == ("infect", 0)
    assert get_rejection(after_second, "discard", card="paris") == match_rule(RULE)


@pytest.mark.parametrize(("phase", "move_type"), [("actions", "end_actions"), ("draw", "draw"), ("infect", "infect")])
def test_any_hand_over_limit_blocks_actions_and_steps(phase, move_type):
    state = build_state("medic", f"scientist: {EIGHT_CARDS}", phase=phase, seed="any")
    assert get_rejection(state, move_type) == match_rule(RULE, "Scientist", 8)
    assert get_rejection(state, move_type, player=0) == match_rule(RULE, "Scientist", 8)
    assert list_moves(state) == [{"type": "discard", "player": 1, "card": card} for card in EIGHT_CARDS.split()]


@pytest.mark.parametrize(
    ("phase", "step"), [("epidemic", "epidemic"), ("intensify", "intensify"), ("between_epidemics", "epidemic")]
)
def test_epidemics_are_resolved_before_any_discard(phase, step):
    state = build_state(f"medic: {EIGHT_CARDS}", phase=phase, seed="any")
    assert get_rejection(state, "discard", card="cairo") == match_rule(RULE)
    assert get_move_types(state) == {step}
    assert get_rejection(state, step) is None


def test_discard_occurs_between_epidemic_and_infection_step():
    after_draw = play_move(build_state(f"medic: {SEVEN_CARDS}", phase="draw"), "draw", cards="epidemic lima")
    assert get_awaiting(play_move(play_move(after_draw, "epidemic", city="paris"), "intensify")) == ("discard", 0)


def test_shared_eighth_card_requires_discard_before_cure():
    state = build_state("medic: atlanta essen london milan lima osaka seoul", "researcher: paris")
    after_share = play_move(state, "share_knowledge", card="paris", giver=1, receiver=0)
    assert get_rejection(after_share, "discover_cure", cards="atlanta essen london milan paris") == match_rule(
        RULE, "Medic", 8
    )


def test_playing_or_discarding_event_card_satisfies_hand_limit():
    state = build_state(f"medic: {SEVEN_CARDS} one_quiet_night")
    assert get_move_types(state) == {"discard", "one_quiet_night"}
    after_event, after_discard = (
        play_move(state, "one_quiet_night"),
        play_move(state, "discard", card="one_quiet_night"),
    )
    assert get_awaiting(after_event) == get_awaiting(after_discard) == ("action", 0)
    assert diff_states(after_discard, after_event) == {"quiet_night": True}


def test_teammate_event_card_leaves_discard_pending():
    state = build_state(f"medic: {EIGHT_CARDS}", "scientist: one_quiet_night")
    assert get_awaiting(play_move(state, "one_quiet_night")) == ("discard", 0)


@pytest.mark.parametrize("player", [{}, {"player": 0}, {"player": 1}])
def test_discard_must_come_from_hand_over_limit(player):
    state = build_state("medic: lima", f"scientist: {EIGHT_CARDS}")
    assert get_rejection(state, "discard", card="lima", **player) == match_rule(RULE, "Scientist", "Lima")


def test_two_hands_over_limit_discard_in_any_order_with_lower_seat_awaited():
    state = build_state("dispatcher", f"medic: {EIGHT_CARDS}", f"scientist: {OTHER_EIGHT_CARDS} paris")
    assert get_awaiting(state) == ("discard", 1)
    assert get_rejection(state, "end_actions") == match_rule(RULE, "Medic", 8)
    assert sorted(legal_move["player"] for legal_move in list_moves(state)) == [1] * 8 + [2] * 9
    assert format_events(play_move(state, "discard", card="lagos")) == ["card_discarded 2 lagos"]
    assert get_awaiting(play_move(state, "discard", card="tokyo")) == ("discard", 2)
    assert get_rejection(state, "discard", card="lima", player=2) == match_rule(RULE, "Scientist", "Lima")
