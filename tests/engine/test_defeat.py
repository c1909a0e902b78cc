import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    dump_state,
    format_events,
    get_awaiting,
    get_status,
    get_turn,
    play_move,
)


def build_cubes_for_yellow_supply(supply_count, *fixed_entries):
    """Return `fixed_entries` plus enough yellow cubes in red cities to leave `supply_count` in the supply."""
    padding_count = 24 - supply_count - sum(int(entry.split()[1]) for entry in fixed_entries)
    padding_cities = ["bangkok", "beijing", "jakarta", "manila", "osaka", "seoul", "taipei", "tokyo"]
    return ", ".join(
        [
            *fixed_entries,
            *(
                f"{city} {max(0, min(3, padding_count - 3 * index))} yellow"
                for index, city in enumerate(padding_cities)
            ),
        ]
    )


def test_seventh_outbreak_does_not_end_game():
    outcome = play_move(build_state(phase="infect", cubes="santiago 3", outbreaks=6), "infect", city="santiago")
    assert (dump_state(outcome)["outbreaks"], outcome.state.result) == (7, None)


@pytest.mark.parametrize("infections_done", [0, 1])
def test_eighth_outbreak_loses_game_before_cube_placement(infections_done):
    state = build_state(phase="infect", infections_done=infections_done, cubes="santiago 3", outbreaks=7)
    outcome = play_move(state, "infect", city="santiago")
    assert format_events(outcome)[1:] == ["outbreak santiago yellow 8 -", "game_over lost_outbreaks"]
    assert get_turn(outcome) == get_turn(state) | {"phase": "over", "infections_done": 0}
    assert dump_state(outcome)["result"] == "lost_outbreaks"


def test_eighth_outbreak_interrupts_chain_reaction():
    state = build_state(phase="infect", cubes="osaka 3, taipei 3, tokyo 3", outbreaks=6)
    assert format_events(play_move(state, "infect", city="osaka"))[1:] == [
        "outbreak osaka red 7 -",
        "outbreak taipei red 8 osaka",
        "game_over lost_outbreaks",
    ]


def test_second_epidemic_stays_pending_when_first_loses_game():
    state = build_state(phase="epidemic", epidemics_pending=2, cubes="santiago 3", outbreaks=7)
    outcome = play_move(state, "epidemic", city="santiago", advance="turn")
    assert (get_turn(outcome)["phase"], get_turn(outcome)["epidemics_pending"]) == ("over", 1)
    assert format_events(outcome)[-1] == "game_over lost_outbreaks"


@pytest.mark.parametrize(("step", "supply_count"), [("infect", 1), ("epidemic", 3)])
def test_placing_last_cube_does_not_lose_game(step, supply_count):
    outcome = play_move(build_state(phase=step, cubes=build_cubes_for_yellow_supply(supply_count)), step, city="lima")
    assert (get_status(outcome)["supply"]["yellow"], outcome.state.result) == (0, None)


def test_infection_with_empty_supply_loses_game():
    outcome = play_move(
        build_state(phase="infect", infections_done=1, cubes=build_cubes_for_yellow_supply(0)), "infect", city="lima"
    )
    assert format_events(outcome) == ["infection_drawn lima yellow", "game_over lost_cubes"]
    assert (dump_state(outcome)["result"], get_turn(outcome)["phase"]) == ("lost_cubes", "over")


def test_empty_supply_of_other_color_does_not_lose_game():
    assert (
        play_move(
            build_state(phase="infect", cubes=build_cubes_for_yellow_supply(0)), "infect", city="paris"
        ).state.result
        is None
    )


def test_remaining_cubes_are_placed_before_loss():
    outcome = play_move(build_state(phase="epidemic", cubes=build_cubes_for_yellow_supply(2)), "epidemic", city="lima")
    assert format_events(outcome)[1:] == ["cubes_placed lima yellow 2 2 epidemic -", "game_over lost_cubes"]


def test_epidemic_with_insufficient_supply_loses_before_outbreak():
    outcome = play_move(
        build_state(phase="epidemic", cubes=build_cubes_for_yellow_supply(1, "lima 1")), "epidemic", city="lima"
    )
    assert format_events(outcome)[1:] == ["cubes_placed lima yellow 1 2 epidemic -", "game_over lost_cubes"]


def test_excess_epidemic_cubes_need_no_supply():
    outcome = play_move(
        build_state(phase="epidemic", cubes=build_cubes_for_yellow_supply(2, "santiago 2")), "epidemic", city="santiago"
    )
    assert (get_status(outcome)["supply"]["yellow"], dump_state(outcome)["outbreaks"], outcome.state.result) == (
        0,
        1,
        None,
    )


def test_outbreak_stops_when_supply_is_exhausted():
    state = build_state(phase="infect", cubes=build_cubes_for_yellow_supply(1, "miami 3", "atlanta 3 yellow"))
    assert format_events(play_move(state, "infect", city="miami"))[1:] == [
        "outbreak miami yellow 1 -",
        "cubes_placed bogota yellow 1 1 outbreak miami",
        "game_over lost_cubes",
    ]


def test_prevented_cube_needs_no_supply():
    state = build_state(
        "quarantine_specialist bogota", phase="infect", cubes=build_cubes_for_yellow_supply(0, "santiago 3")
    )
    assert play_move(state, "infect", city="lima").state.result is None
    assert format_events(play_move(state, "infect", city="santiago"))[1:] == [
        "outbreak santiago yellow 1 -",
        "cubes_prevented lima yellow quarantine_specialist santiago",
    ]


@pytest.mark.parametrize("seed", [None, "any"])
@pytest.mark.parametrize(("deck", "piles"), [("", []), ("lima", [(1, 0)]), ("", [(1, 1)])])
def test_draw_with_fewer_than_two_cards_loses_game(seed, deck, piles):
    state = build_state(phase="draw", deck=deck, piles=piles, seed=seed)
    outcome = play_move(state, "draw")
    assert diff_states(state, outcome) == {"turn/phase": "over", "result": "lost_cards"}
    assert format_events(outcome) == ["game_over lost_cards"]


def test_epidemic_counts_as_one_of_two_drawn_cards():
    outcome = play_move(build_state(phase="draw", deck="lima", piles=[(2, 1)]), "draw", cards="lima epidemic")
    assert get_awaiting(outcome) == ("epidemic", 0)


def test_game_continues_until_draw_after_deck_is_emptied():
    outcome = play_move(
        build_state(phase="draw", deck="lima paris", piles=[(2, 0)], seed="any"), "draw", advance="turn"
    )
    assert (get_awaiting(outcome), dump_state(outcome)["player_deck"]) == (("action", 1), {"cards": [], "piles": []})
    assert play_move(outcome, "end_actions", advance="turn").state.result == "lost_cards"
