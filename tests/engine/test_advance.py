import pytest

import referee
from tests.support.positions import build_move, build_state, format_events, get_awaiting, get_turn, play_move

SEVEN_CARDS = "algiers cairo delhi essen miami osaka seoul"
# Decks for which the drawn player cards do not depend on the seed.
CITY_CARD_DECK = {"seed": "any", "deck": "lima paris", "piles": [(2, 0)], "epidemics": 4}
EPIDEMIC_DECK = {"seed": "any", "deck": "", "piles": [(2, 2)], "epidemics": 4}


def format_automatic_steps(outcome):
    return " ".join(applied_move.type for applied_move in outcome.applied[1:])


def test_advance_step_applies_only_submitted_move():
    outcome = play_move(build_state(**CITY_CARD_DECK), "end_actions", advance="step")
    assert (outcome.applied, get_awaiting(outcome)) == ((build_move("end_actions"),), ("draw", 0))


@pytest.mark.parametrize("advance", ["decision", "turn"])
def test_advance_continues_to_next_action_without_event_cards(advance):
    outcome = play_move(build_state(**EPIDEMIC_DECK), "end_actions", advance=advance)
    assert format_automatic_steps(outcome) == "draw epidemic intensify epidemic intensify infect infect infect"
    assert get_awaiting(outcome) == ("action", 1)


@pytest.mark.parametrize("advance", ["decision", "turn"])
def test_advance_never_applies_an_action(advance):
    outcome = play_move(build_state(**CITY_CARD_DECK), "drive", to="miami", advance=advance)
    assert (format_automatic_steps(outcome), get_turn(outcome)["actions_left"]) == ("", 3)


def test_applied_lists_submitted_move_then_parameterless_steps():
    state = build_state(actions_left=1, quiet_night=True, **CITY_CARD_DECK)
    outcome = play_move(state, "drive", to="Miami", player=0, advance="turn")
    assert referee.dump(outcome)["applied"] == [
        {"type": "drive", "player": 0, "to": "miami"},
        {"type": "draw"},
        {"type": "infect"},
    ]
    assert format_events(outcome) == [
        "pawn_moved 0 atlanta miami drive",
        "cards_drawn 0 lima,paris",
        "infection_skipped",
        "turn_started 1 2",
    ]


def test_advance_defaults_to_decision():
    assert (
        format_automatic_steps(referee.apply(build_state(**CITY_CARD_DECK), build_move("end_actions")))
        == "draw infect infect infect"
    )
    assert (
        format_automatic_steps(
            referee.apply(build_state("medic: airlift", **CITY_CARD_DECK), build_move("end_actions"))
        )
        == ""
    )


@pytest.mark.parametrize("holder", ["scientist: airlift", "contingency_planner: +forecast"])
def test_advance_decision_stops_whenever_event_card_is_playable(holder):
    state = play_move(build_state("medic", holder, **EPIDEMIC_DECK), "end_actions", advance="decision")
    stop_phases = []
    while (phase := get_turn(state)["phase"]) != "actions":
        stop_phases.append(phase)
        state = play_move(state, get_awaiting(state)[0], advance="decision")
    assert stop_phases == ["draw", "between_epidemics", "infect", "infect", "infect"]


def test_advance_turn_does_not_stop_for_event_cards():
    outcome = play_move(build_state("medic: airlift", **CITY_CARD_DECK), "end_actions", advance="turn")
    assert format_automatic_steps(outcome) == "draw infect infect infect"


def test_advance_decision_stops_for_newly_drawn_event_card():
    state = build_state(**CITY_CARD_DECK | {"deck": "airlift lima"})
    assert format_automatic_steps(play_move(state, "end_actions", advance="decision")) == "draw"


def test_advance_decision_resumes_after_last_event_card_is_played():
    state = build_state("medic: one_quiet_night", phase="draw", **CITY_CARD_DECK)
    assert format_automatic_steps(play_move(state, "one_quiet_night", advance="decision")) == "draw infect"


def test_advance_decision_stops_during_epidemic_in_2008_edition():
    after_draw = play_move(
        build_state("medic: airlift", phase="draw", edition=2008, **EPIDEMIC_DECK), "draw", advance="decision"
    )
    assert get_turn(after_draw)["phase"] == "epidemic"
    assert get_turn(play_move(after_draw, "epidemic", advance="decision"))["phase"] == "intensify"


def test_advance_stops_for_resilient_population_only_with_removable_card():
    outcome = play_move(build_state("medic: resilient_population", **EPIDEMIC_DECK), "end_actions", advance="decision")
    assert format_automatic_steps(outcome) == "draw epidemic"
    assert format_automatic_steps(play_move(outcome, "intensify", advance="decision")) == "epidemic"


@pytest.mark.parametrize(("edition", "expected_steps"), [(2013, ""), (2008, "infect")])
def test_advance_stops_for_removable_card_of_current_infection_step_only_in_2013_edition(edition, expected_steps):
    state = build_state("medic: resilient_population", phase="infect", edition=edition, seed="any")
    assert format_automatic_steps(play_move(state, "infect", advance="decision")) == expected_steps


def test_advance_stops_for_playable_event_card_despite_unplayable_one():
    state = build_state("medic: resilient_population", "scientist: airlift", **CITY_CARD_DECK)
    assert format_automatic_steps(play_move(state, "end_actions", advance="decision")) == ""


@pytest.mark.parametrize("advance", ["decision", "turn"])
def test_advance_stops_for_discards_and_resumes_after_last(advance):
    after_draw = play_move(build_state(f"medic: {SEVEN_CARDS}", **CITY_CARD_DECK), "end_actions", advance=advance)
    assert (format_automatic_steps(after_draw), get_awaiting(after_draw)) == ("draw", ("discard", 0))
    after_first = play_move(after_draw, "discard", card="lima", advance=advance)
    assert format_automatic_steps(after_first) == ""
    assert (
        format_automatic_steps(play_move(after_first, "discard", card="paris", advance=advance))
        == "infect infect infect"
    )


def test_advance_resolves_epidemic_before_stopping_for_discard():
    state = build_state(f"medic: {SEVEN_CARDS}", seed="any", deck="lima", piles=[(2, 1)])
    assert format_automatic_steps(play_move(state, "end_actions", advance="turn")) == "draw epidemic intensify"


def test_advance_stops_for_forecast_and_resumes_after_arrangement():
    after_forecast = play_move(build_state("medic: forecast", phase="infect", seed="any"), "forecast", advance="turn")
    assert (format_automatic_steps(after_forecast), get_awaiting(after_forecast)) == ("", ("arrange_forecast", 0))
    assert (
        format_automatic_steps(
            play_move(after_forecast, "arrange_forecast", order=after_forecast.events[1].cards, advance="turn")
        )
        == "infect infect"
    )


def test_advance_stops_at_game_over():
    state = build_state(phase="draw", infection_deck="lima", cubes="lima 3", outbreaks=7, **CITY_CARD_DECK)
    outcome = play_move(state, "draw", advance="turn")
    assert (format_automatic_steps(outcome), outcome.state.result) == ("infect", "lost_outbreaks")


def test_advance_never_draws_card_in_table_game():
    state = build_state(deck="lima", piles=[(2, 1)])
    after_end = play_move(state, "end_actions", advance="turn")
    after_draw = play_move(after_end, "draw", cards="lima epidemic", advance="turn")
    after_epidemic = play_move(after_draw, "epidemic", city="paris", advance="turn")
    assert [format_automatic_steps(outcome) for outcome in (after_end, after_draw, after_epidemic)] == [
        "",
        "",
        "intensify",
    ]


def test_advance_applies_skipped_infection_and_losing_draw_in_table_game():
    assert (
        format_automatic_steps(
            play_move(build_state(phase="draw", quiet_night=True), "draw", cards="lima paris", advance="turn")
        )
        == "infect"
    )
    after_loss = play_move(build_state(deck="lima", piles=[(1, 0)]), "end_actions", advance="decision")
    assert (format_automatic_steps(after_loss), after_loss.state.result) == ("draw", "lost_cards")
