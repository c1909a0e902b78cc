import pytest

from tests.support.on_the_brink import build_mutation_state, build_state
from tests.support.positions import (
    diff_states,
    dump_state,
    format_events,
    get_rejection,
    get_status,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
    sort_moves,
)

RULE = "field-operative"
THREE_BLUE_CARDS = "chicago essen london"
SEVEN_CARDS = "bogota cairo delhi lagos milan osaka seoul"


def get_samples(state, seat=0):
    return dump_state(state)["players"][seat]["samples"]


def test_take_sample_costs_action_and_keeps_cube_out_of_supply():
    state = build_state("medic", "field_operative paris", player=1, cubes="paris 3, paris 1 red", samples="1 blue")
    assert list_moves(state, "take_sample") == [
        {"type": "take_sample", "player": 1, "color": color} for color in ("blue", "red")
    ]
    outcome = play_move(state, "take_sample", color="blue")
    assert (format_events(outcome), list_rule_ids(outcome)) == (["cubes_removed paris blue 1 2 sample"], [RULE])
    assert diff_states(state, outcome) == {
        "cubes/paris/blue": 2,
        "players/1/samples/blue": 2,
        "turn/actions_left": 3,
        "turn/used": ["field_operative"],
    }
    assert get_status(outcome)["supply"] == {"black": 24, "blue": 20, "red": 23, "yellow": 24}


def test_second_sample_in_turn_is_rejected():
    after_first = play_move(build_state("field_operative paris", cubes="paris 3"), "take_sample", color="blue")
    assert get_rejection(after_first, "take_sample", color="blue") == match_rule(RULE, "once")
    assert list_moves(after_first, "take_sample") == []


def test_take_sample_requires_cube_in_city():
    state = build_state("field_operative paris", cubes="paris 1, lima 1")
    assert get_rejection(state, "take_sample", color="yellow") == match_rule(RULE, "Paris", "yellow")


def test_take_sample_is_rejected_for_other_roles():
    state = build_state("medic paris", "field_operative paris", cubes="paris 1")
    assert get_rejection(state, "take_sample", color="blue") == match_rule(RULE, "Medic")
    assert list_moves(state, "take_sample") == []


def test_sampling_last_cube_of_cured_color_eradicates_it():
    outcome = play_move(
        build_state("field_operative paris", cubes="paris 1", cured="blue"), "take_sample", color="blue"
    )
    assert (format_events(outcome)[1:], get_samples(outcome)) == (["disease_eradicated blue"], {"blue": 1})


def test_samples_can_exhaust_supply():
    board_cubes = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3, taipei 3"
    state = build_state("field_operative", phase="infect", cubes=board_cubes, samples="3 red")
    assert format_events(play_move(state, "infect", city="tokyo"))[1:] == ["game_over lost_cubes"]


def test_three_samples_replace_two_cure_cards():
    state = build_state(f"field_operative: {THREE_BLUE_CARDS}", cubes="paris 1", samples="4 blue, 1 red")
    outcome = play_move(state, "discover_cure", cards=THREE_BLUE_CARDS, samples=True)
    assert format_events(outcome) == [
        *(f"card_discarded 0 {card}" for card in THREE_BLUE_CARDS.split()),
        "samples_returned 0 blue 3",
        "cure_discovered 0 blue",
    ]
    assert get_samples(outcome) == {"blue": 1, "red": 1}
    assert get_status(outcome)["supply"]["blue"] == 22


def test_listed_cure_has_samples_field_only_when_samples_are_used():
    five_cards = [*THREE_BLUE_CARDS.split(), "madrid", "milan"]
    moves = list_moves(build_state(f"field_operative: {' '.join(five_cards)}", samples="3 blue"), "discover_cure")
    assert [legal_move for legal_move in moves if "samples" not in legal_move] == [
        {"type": "discover_cure", "player": 0, "cards": five_cards}
    ]
    with_samples = [legal_move for legal_move in moves if "samples" in legal_move]
    assert [
        (legal_move["samples"], len(legal_move["cards"]), "color" in legal_move) for legal_move in with_samples
    ] == [(True, 3, False)] * 10


@pytest.mark.parametrize("samples_field", [{}, {"samples": False}], ids=["left out", "false"])
def test_cure_without_samples_flag_requires_five_cards_and_keeps_samples(samples_field):
    state = build_state(f"field_operative: {THREE_BLUE_CARDS} madrid milan", samples="3 blue")
    assert get_rejection(state, "discover_cure", cards=THREE_BLUE_CARDS, **samples_field) == match_rule(
        "discover-cure", 5, 3
    )
    assert get_samples(
        play_move(state, "discover_cure", cards=f"{THREE_BLUE_CARDS} madrid milan", **samples_field)
    ) == {"blue": 3}


def test_cure_with_samples_rejects_extra_cards():
    state = build_state(f"field_operative: {THREE_BLUE_CARDS} madrid milan", samples="3 blue")
    assert get_rejection(state, "discover_cure", cards=f"{THREE_BLUE_CARDS} madrid milan", samples=True) == match_rule(
        RULE, 3, 5
    )


def test_cure_with_samples_requires_three_of_cured_color():
    state = build_state(f"field_operative: {THREE_BLUE_CARDS}", samples="2 blue, 3 red")
    assert get_rejection(state, "discover_cure", cards=THREE_BLUE_CARDS, samples=True) == match_rule(RULE, "blue", 2, 3)
    assert list_moves(state, "discover_cure") == []


def test_cure_with_samples_requires_station():
    state = build_state(f"field_operative paris: {THREE_BLUE_CARDS}", samples="3 blue")
    assert get_rejection(state, "discover_cure", cards=THREE_BLUE_CARDS, samples=True) == match_rule("discover-cure")
    assert list_moves(state, "discover_cure") == []


@pytest.mark.parametrize("other_role", ["field_operative", "scientist"])
def test_cure_with_samples_is_rejected_for_other_roles(other_role):
    state = build_state(
        f"medic: {THREE_BLUE_CARDS}", other_role, samples="3 blue" if other_role == "field_operative" else None
    )
    assert get_rejection(state, "discover_cure", cards=THREE_BLUE_CARDS, samples=True) == match_rule(RULE, "Medic")


def test_purple_samples_cure_purple():
    state = build_mutation_state("field_operative: lima paris tokyo", cubes="lima 1 purple", samples="3 purple")
    cure = {"cards": ["lima", "paris", "tokyo"], "color": "purple", "samples": True}
    assert list_moves(state, "discover_cure") == [{"type": "discover_cure", "player": 0, **cure}]
    assert format_events(play_move(state, "discover_cure", **cure))[3:] == [
        "samples_returned 0 purple 3",
        "cure_discovered 0 purple",
    ]


@pytest.mark.parametrize("phase", ["actions", "draw", "between_epidemics", "infect"])
def test_return_samples_costs_no_action_on_any_turn(phase):
    state = build_state("medic", "field_operative", phase=phase, samples="2 blue, 1 red")
    assert list_moves(state, "return_samples") == sort_moves(
        {"type": "return_samples", "player": 1, "color": color, "count": sample_count}
        for color, sample_count in [("blue", 1), ("blue", 2), ("red", 1)]
    )
    outcome = play_move(state, "return_samples", color="blue", count=2)
    assert (format_events(outcome), list_rule_ids(outcome)) == (["samples_returned 1 blue 2"], [RULE])
    assert diff_states(state, outcome) == {"players/1/samples/blue": 0}
    assert get_samples(outcome, 1) == {"red": 1}


@pytest.mark.parametrize("phase", ["epidemic", "intensify"])
def test_return_samples_is_rejected_during_epidemic(phase):
    state = build_state("field_operative", phase=phase, samples="1 blue")
    assert get_rejection(state, "return_samples", color="blue", count=1) == match_rule("event-timing")
    assert list_moves(state, "return_samples") == []


def test_return_samples_is_accepted_while_discard_is_pending():
    state = build_state(f"field_operative: {SEVEN_CARDS} lima", samples="1 blue")
    assert len(list_moves(state, "return_samples")) == 1
    assert get_samples(play_move(state, "return_samples", color="blue", count=1)) == {}


@pytest.mark.parametrize(("color", "sample_count"), [("blue", 3), ("red", 1), ("blue", 0)])
def test_return_samples_rejects_count_out_of_range(color, sample_count):
    state = build_state("field_operative", samples="2 blue")
    assert get_rejection(state, "return_samples", color=color, count=sample_count) == match_rule(RULE)


def test_return_samples_is_rejected_for_other_seats():
    state = build_state("medic", "field_operative", samples="1 blue")
    assert get_rejection(state, "return_samples", color="blue", count=1, player=0) == match_rule(
        "whose-move", "Field Operative"
    )
    assert get_rejection(build_state("medic"), "return_samples", color="blue", count=1) == match_rule(
        RULE, "Field Operative"
    )


@pytest.mark.parametrize(
    ("advance", "held_samples", "number"), [("decision", "1 blue", 1), ("decision", "", 2), ("turn", "1 blue", 2)]
)
def test_only_advance_decision_stops_for_returnable_sample(advance, held_samples, number):
    state = build_state("medic", "field_operative", seed="any", events=0, samples=held_samples)
    assert get_turn(play_move(state, "end_actions", advance))["number"] == number
