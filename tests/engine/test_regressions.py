"""Regression tests for bugs found in other Pandemic programs. Each docstring states the bug."""

import pytest

import referee
from tests.support.positions import (
    build_state,
    diff_states,
    dump_state,
    format_events,
    get_awaiting,
    get_hand,
    get_rejection,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)

RED_CARDS = "beijing manila osaka seoul"
SEVEN_CARDS = "algiers cairo delhi essen miami milan sydney"


def test_event_card_does_not_change_turn_order():
    """Guard against this bug: an event card changes the turn order."""
    state = build_state("medic", "scientist", "dispatcher: one_quiet_night", actions_left=2)
    after_event = play_move(state, "one_quiet_night", player=2, advance="turn")
    assert get_turn(after_event) == get_turn(state)
    assert get_awaiting(
        play_move(play_move(after_event, "end_actions"), "draw", cards="lima paris", advance="turn")
    ) == ("action", 1)


def test_airlifted_medic_removes_cured_cubes():
    """Guard against this bug: an airlifted Medic removes no cubes."""
    state = build_state("scientist: airlift", "medic", cubes="tokyo 3, osaka 1", cured="red")
    assert dump_state(play_move(state, "airlift", pawn=1, to="tokyo"))["cubes"] == {"osaka": {"red": 1}}


def test_cure_without_cubes_on_board_eradicates_disease():
    """Guard against this bug: a cure with no cubes on the board does not eradicate."""
    outcome = play_move(build_state(f"scientist: {RED_CARDS}", cubes="paris 1"), "discover_cure", cards=RED_CARDS)
    assert dump_state(outcome)["diseases"]["red"] == "eradicated"


def test_curing_one_color_leaves_other_diseases_unchanged():
    """Guard against this bug: curing one color resets another."""
    state = build_state(f"scientist: {RED_CARDS}", cubes="tokyo 1, lima 1", cured="yellow", eradicated="black")
    diseases = dump_state(play_move(state, "discover_cure", cards=RED_CARDS))["diseases"]
    assert diseases == {"black": "eradicated", "blue": "active", "red": "cured", "yellow": "cured"}


def test_medic_treats_one_color_per_action():
    """Guard against this bug: the Medic treats two colors at once."""
    state = build_state("medic paris", cubes="paris 3, paris 2 black")
    assert dump_state(play_move(state, "treat", color="black"))["cubes"] == {"paris": {"blue": 3}}


@pytest.mark.parametrize("cube_count", [1, 2, 3])
def test_epidemic_never_exceeds_three_cubes_per_city(cube_count):
    """Guard against this bug: an epidemic leaves more than three cubes in a city."""
    after = dump_state(play_move(build_state(phase="epidemic", cubes=f"osaka {cube_count}"), "epidemic", city="osaka"))
    assert (after["cubes"], after["outbreaks"]) == ({"osaka": {"red": 3}, "taipei": {"red": 1}, "tokyo": {"red": 1}}, 1)


@pytest.mark.parametrize("city", ["algiers", "cairo", "istanbul"])
def test_three_mutually_linked_full_cities_cause_three_outbreaks(city):
    """Guard against this bug: three mutually linked full cities count four outbreaks."""
    outcome = play_move(build_state(phase="infect", cubes="algiers 3, cairo 3, istanbul 3"), "infect", city=city)
    assert sorted(event.city for event in outcome.events if event.type == "outbreak") == [
        "algiers",
        "cairo",
        "istanbul",
    ]
    assert dump_state(outcome)["outbreaks"] == 3


def test_share_on_last_action_awaits_receiver_discard():
    """Guard against this bug: a share on the last action skips the receiver's discard."""
    state = build_state("medic: atlanta", f"scientist: {SEVEN_CARDS}", actions_left=1, seed="any")
    after_share = play_move(state, "share_knowledge", card="atlanta", giver=0, receiver=1, advance="turn")
    assert (format_events(after_share), get_awaiting(after_share)) == (["card_shared atlanta 0 1"], ("discard", 1))
    assert get_rejection(after_share, "draw") == match_rule("hand-limit", "Scientist", 8)


def test_infection_does_not_start_while_hand_has_eight_cards():
    """Guard against this bug: infection begins while a hand is still at eight cards."""
    state = build_state(f"medic: {SEVEN_CARDS}", phase="draw", deck="lima paris", piles=[(2, 0)], seed="any")
    after_discard = play_move(play_move(state, "draw", advance="turn"), "discard", card="lima", advance="turn")
    assert (len(get_hand(after_discard)), dump_state(after_discard)["infection_discard"]) == (8, [])
    assert get_rejection(after_discard, "infect") == match_rule("hand-limit", "Medic", 8)


def test_fourth_cure_on_last_action_wins_without_draw():
    """Guard against this bug: the fourth cure on the last action is followed by a draw."""
    state = build_state(
        f"scientist: {RED_CARDS}", actions_left=1, eradicated="black blue yellow", deck="", piles=[], seed="any"
    )
    outcome = play_move(state, "discover_cure", cards=RED_CARDS, advance="turn")
    assert (outcome.state.result, get_turn(outcome)["phase"], len(outcome.applied)) == ("won", "over", 1)


def test_intensify_accepts_empty_discard_pile():
    """Guard against this bug: Intensify fails on an empty pile."""
    after_epidemic = play_move(build_state("medic: resilient_population", phase="epidemic"), "epidemic", city="lima")
    after_removal = play_move(after_epidemic, "resilient_population", city="lima")
    outcome = play_move(after_removal, "intensify")
    assert (format_events(outcome), diff_states(after_removal, outcome)) == (
        ["intensified []"],
        {"turn/phase": "infect"},
    )


def test_forecast_cards_are_drawn_in_arranged_order():
    """Guard against this bug: the Forecast order is reversed."""
    order = ["paris", "tokyo", "cairo", "osaka", "lima", "essen"]
    state = build_state("medic: forecast", phase="infect", rate_marker=5, infection_deck=" ".join(order), seed="any")
    outcome = play_move(play_move(state, "forecast"), "arrange_forecast", order=order, advance="turn")
    assert [event.city for event in outcome.events if event.type == "infection_drawn"] == order[:4]


@pytest.mark.parametrize(("move_type", "name"), [("direct_flight", "Tokyo"), ("charter_flight", "Paris")])
def test_dispatcher_cannot_spend_another_players_card(move_type, name):
    """Guard against this bug: the Dispatcher spends another player's card."""
    state = build_state("dispatcher", "medic paris: paris tokyo")
    assert get_rejection(state, move_type, pawn=1, to="tokyo") == match_rule(
        move_type.replace("_", "-"), "Dispatcher", name
    )
    assert list_moves(state, move_type) == []


def test_cure_rejects_one_card_repeated_five_times():
    """Guard against this bug: one card specified five times makes a cure."""
    assert get_rejection(build_state("medic: tokyo"), "discover_cure", cards=["tokyo"] * 5) == match_rule(
        "discover-cure", "Tokyo"
    )


def test_quarantine_specialist_does_not_prevent_setup_cubes():
    """Guard against this bug: the Quarantine Specialist blocks setup cubes."""
    players = [
        {"role": "quarantine_specialist", "hand": RED_CARDS.split()},
        {"role": "medic", "hand": SEVEN_CARDS.split()[:4]},
    ]
    infected = ["atlanta", "chicago", "miami", "washington", "lima", "paris", "cairo", "tokyo", "essen"]
    board = dump_state(referee.new_table(players, infected))["cubes"]
    assert [sum(board[city].values()) for city in infected] == [3, 3, 3, 2, 2, 2, 1, 1, 1]


def test_planner_cannot_store_removed_card():
    """Guard against this bug: the Planner takes a removed card."""
    stored = play_move(
        build_state("contingency_planner", player_discard="one_quiet_night"), "store_event", card="one_quiet_night"
    )
    after_event = play_move(stored, "one_quiet_night")
    expected = match_rule("contingency-planner", "One Quiet Night", "left the game")
    assert get_rejection(after_event, "store_event", card="one_quiet_night") == expected
    assert list_moves(after_event, "store_event") == []
