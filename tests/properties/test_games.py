"""Invariants that hold at every step of every game."""

import json
from collections import Counter
from random import Random

import pytest

import referee
from tests.properties.candidates import choose_correction
from tests.properties.corpus import (
    get_all_games,
    get_all_steps,
    get_random_games,
    get_skilled_games,
    sample_states_by_category,
)
from tests.support.games import FREE_MOVE_TYPES, STEP_MOVE_TYPES, specify_cards
from tests.support.on_the_brink import ALL_EVENT_CARDS
from tests.support.positions import BRINK_EVENT_FIELDS, EVENT_FIELDS, build_move, dump_state


def assert_valid_state(state):
    assert referee.load_state(dump_state(state)) == state
    assert bool(referee.legal_moves(state)) == (state.result is None)


def test_game_terminates_in_every_configuration():
    assert len(get_random_games()) == 2 * 3 * 3 * 4 * 2 + 4 * 4 * 4
    for steps in get_all_games():
        final_state = dump_state(steps[-1].outcome)
        assert [(event.type, event.result) for event in steps[-1].outcome.events[-1:]] == [
            ("game_over", final_state["result"])
        ]
        # The deck has at most 51 cards after the deal, or 63 with the expansion, and every turn draws two.
        assert final_state["turn"]["number"] <= (32 if "expansions" in final_state["rules"] else 26)


def test_skilled_games_reach_wins_and_empty_player_deck():
    final_states = [dump_state(steps[-1].outcome) for steps in get_skilled_games()]
    assert {"won", "lost_cards"} <= {final_state["result"] for final_state in final_states}
    assert sum(final_state["turn"]["number"] >= 20 for final_state in final_states) >= 5


def test_corpus_covers_every_result_phase_move_and_event():
    steps = get_all_steps()
    assert {step.outcome.state.result for step in steps} == {None, "won", "lost_cards", "lost_cubes", "lost_outbreaks"}
    assert len({step.outcome.state.phase for step in steps}) == 10
    assert len({step.move.type for step in steps}) == 24 + 5 + 8 + 2
    assert {event.type for step in steps for event in step.outcome.events} == {*EVENT_FIELDS, *BRINK_EVENT_FIELDS} - {
        "corrected"
    }


def test_every_state_round_trips_and_has_legal_move_unless_over():
    for step in get_all_steps():
        assert_valid_state(step.outcome.state)


def test_serialized_state_has_sorted_lists_and_no_empty_entries():
    for state in sample_states_by_category(12):
        data = dump_state(state)
        assert hash(referee.load_state(json.loads(json.dumps(data)))) == hash(state)
        lists = [data[name] for name in ("stations", "player_removed", "infection_removed")]
        lists += [
            data["player_deck"]["cards"],
            *data["infection_deck"],
            *(player["hand"] for player in data["players"]),
        ]
        assert all(values == sorted(values) for values in lists)
        assert all(data["infection_deck"])
        assert all(pile["size"] for pile in data["player_deck"]["piles"])
        assert all(cube_counts and all(cube_counts.values()) for cube_counts in data["cubes"].values())


def test_accepted_correction_produces_valid_state():
    rng, accepted_counts = Random(0), Counter()
    for state in sample_states_by_category(12):
        table_state = referee.load_state(dump_state(state) | {"seed": None})
        for _ in range(3):
            proposed_move = choose_correction(table_state, rng)
            try:
                table_state = referee.apply(table_state, proposed_move).state
            except referee.IllegalMove:
                continue
            assert_valid_state(table_state)
            accepted_counts[proposed_move.type] += 1
    assert len(accepted_counts) == 8


def test_apply_is_deterministic_and_does_not_mutate_input():
    for step in get_all_steps()[::5]:
        before = dump_state(step.before), referee.dump(step.move)
        first, second = (referee.apply(step.before, step.move, "turn") for _ in range(2))
        assert (dump_state(step.before), referee.dump(step.move)) == before
        assert (first.state, first.applied) == (second.state, second.applied)


def test_state_is_immutable():
    state = get_all_steps()[0].outcome.state
    before = dump_state(state)
    with pytest.raises(AttributeError):
        state.result = "won"
    state.cubes.clear()
    dump_state(state)["players"].clear()
    assert dump_state(state) == before


def test_events_account_for_all_cube_outbreak_and_pawn_changes():
    for steps in get_all_games():
        first = dump_state(steps[0].before)
        cubes = Counter(
            {
                (city, color): cube_count
                for city, colors in first["cubes"].items()
                for color, cube_count in colors.items()
            }
        )
        outbreaks, pawns = first["outbreaks"], [player["city"] for player in first["players"]]
        strain = first.get("strain", {"color": None, "cards": []})
        for step in steps:
            for event in step.outcome.events:
                event_type = event.type
                if event_type in ("cubes_placed", "cubes_removed"):
                    cube_key = event.city, event.color
                    cubes[cube_key] += event.count if event_type == "cubes_placed" else -event.count
                    assert (cubes[cube_key], event.count in (1, 2, 3)) == (event.total, True)
                elif event_type == "outbreak":
                    is_doubled = "slippery_slope" in strain["cards"] and event.color == strain["color"]
                    outbreaks = min(outbreaks + 1 + is_doubled, 8)
                    assert (event.number, cubes[event.city, event.color]) == (outbreaks, 3)
                elif event_type == "strain_chosen":
                    strain["color"] = event.color
                elif event_type == "strain_card":
                    strain["cards"].append(event.card)
                elif event_type == "pawn_moved":
                    assert pawns[event.pawn] == event.origin != event.to
                    pawns[event.pawn] = event.to
            after = dump_state(step.outcome)
            assert +cubes == {
                (city, color): cube_count
                for city, colors in after["cubes"].items()
                for color, cube_count in colors.items()
            }
            assert (outbreaks, pawns) == (after["outbreaks"], [player["city"] for player in after["players"]])


def test_applied_moves_replay_game_step_by_step():
    for steps in get_all_games():
        state = steps[0].before
        for step in steps:
            events = ()
            for applied in step.outcome.applied:
                outcome = referee.apply(state, referee.load_move(referee.dump(applied)), "step")
                state, events = outcome.state, events + outcome.events
            assert (state, events) == (step.outcome.state, step.outcome.events)


@pytest.mark.parametrize("advance", ["decision", "turn"])
def test_advance_applies_exactly_the_steps_that_need_no_input(advance):
    rng, automatic_step_count = Random(0), 0
    for state in sample_states_by_category(12):
        if state.result:
            continue
        applied = [specify_cards(state, rng.choice(referee.legal_moves(state)), rng)]
        expected_state = referee.apply(state, applied[0], "step").state
        while (status := referee.status(expected_state))["awaiting"] in STEP_MOVE_TYPES and not status["cards_needed"]:
            move_types = [legal_move.type for legal_move in referee.legal_moves(expected_state)]
            has_choice = move_types.count("mutate") > 1 or {*ALL_EVENT_CARDS, *FREE_MOVE_TYPES} & set(move_types)
            if advance == "decision" and has_choice:
                break
            applied.append(build_move(status["awaiting"]))
            expected_state = referee.apply(expected_state, applied[-1], "step").state
        outcome = referee.apply(state, applied[0], advance)
        assert (outcome.state, list(outcome.applied)) == (expected_state, applied)
        automatic_step_count += len(applied) - 1
    assert automatic_step_count > 100
