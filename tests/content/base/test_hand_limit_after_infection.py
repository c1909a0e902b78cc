from tests.support.positions import (
    build_state,
    dump_state,
    format_events,
    get_awaiting,
    get_move_types,
    get_rejection,
    get_turn,
    match_rule,
    play_move,
)

SEVEN_CARDS = "algiers cairo delhi essen miami osaka seoul"
SIX_CITIES = "cairo essen lima osaka paris tokyo"


def build_house_rule_state(*seats, **fields):
    return build_state(*seats, house_rules="hand_limit_after_infection", **fields)


def test_discard_is_rejected_during_infection_step():
    after_draw = play_move(build_house_rule_state(f"medic: {SEVEN_CARDS}", phase="draw"), "draw", cards="lima paris")
    assert (get_awaiting(after_draw), get_move_types(after_draw)) == (("infect", 0), {"infect"})
    assert get_rejection(after_draw, "discard", card="lima") == match_rule("hand-limit")


def test_turn_end_waits_until_hand_is_within_limit():
    state = build_house_rule_state(
        f"medic: {SEVEN_CARDS} lima paris", phase="infect", infections_done=1, operations_flight_used=True
    )
    after_infection = play_move(state, "infect", city="lima", advance="turn")
    assert get_turn(after_infection) == get_turn(state) | {"phase": "turn_end", "infections_done": 0}
    assert format_events(after_infection)[-1].startswith("cubes_placed")
    assert (get_awaiting(after_infection), get_move_types(after_infection)) == (("discard", 0), {"discard"})
    assert get_rejection(after_infection, "infect", city="paris") == match_rule("hand-limit", "Medic", 9)
    after_first = play_move(after_infection, "discard", card="lima")
    assert format_events(after_first) == ["card_discarded 0 lima"]
    assert format_events(play_move(after_first, "discard", card="paris")) == [
        "card_discarded 0 paris",
        "turn_started 1 2",
    ]


def test_next_turn_starts_immediately_when_hands_are_within_limit():
    state = build_house_rule_state(f"medic: {SEVEN_CARDS}", phase="infect", infections_done=1)
    assert get_awaiting(play_move(state, "infect", city="lima")) == ("action", 1)


def test_quiet_night_does_not_skip_discard():
    outcome = play_move(
        build_house_rule_state(f"medic: {SEVEN_CARDS} lima", phase="infect", quiet_night=True), "infect"
    )
    assert (format_events(outcome), get_turn(outcome)["phase"]) == (["infection_skipped"], "turn_end")


def test_event_card_satisfying_hand_limit_starts_next_turn_after_automatic_rules():
    state = build_house_rule_state(f"medic: {SEVEN_CARDS} airlift", phase="turn_end", cubes="paris 1", cured="blue")
    assert format_events(play_move(state, "airlift", pawn=0, to="paris"))[2:] == [
        "cubes_removed paris blue 1 0 medic",
        "disease_eradicated blue",
        "turn_started 1 2",
    ]


def test_forecast_satisfying_hand_limit_is_arranged_before_next_turn():
    after_forecast = play_move(
        build_house_rule_state(f"medic: {SEVEN_CARDS} forecast", phase="turn_end"), "forecast", cards=SIX_CITIES
    )
    assert (get_turn(after_forecast)["phase"], get_awaiting(after_forecast)) == ("turn_end", ("arrange_forecast", 0))
    assert format_events(play_move(after_forecast, "arrange_forecast", order=SIX_CITIES))[1:] == ["turn_started 1 2"]


def test_teammate_event_card_or_correction_does_not_end_turn():
    state = build_house_rule_state(f"medic: {SEVEN_CARDS} lima", "scientist: one_quiet_night", phase="turn_end")
    for outcome in (play_move(state, "one_quiet_night"), play_move(state, "set_outbreaks", count=2)):
        assert get_turn(outcome) == get_turn(state)


def test_shared_eighth_card_still_requires_immediate_discard():
    for actions_left in (4, 1):
        state = build_house_rule_state("medic: atlanta", f"scientist: {SEVEN_CARDS}", actions_left=actions_left)
        assert get_awaiting(play_move(state, "share_knowledge", card="atlanta", giver=0, receiver=1)) == ("discard", 1)


def test_loss_during_infection_step_leaves_hand_unchanged():
    state = build_house_rule_state(
        f"medic: {SEVEN_CARDS} lima", phase="infect", infections_done=1, cubes="lima 3", outbreaks=7
    )
    after_loss = play_move(state, "infect", city="lima")
    assert (get_turn(after_loss)["phase"], dump_state(after_loss)["players"]) == ("over", dump_state(state)["players"])


def test_other_house_rule_does_not_defer_hand_limit():
    state = build_state(f"medic: {SEVEN_CARDS} lima", phase="infect", house_rules="cured_stops_infection")
    assert get_awaiting(state) == ("discard", 0)
