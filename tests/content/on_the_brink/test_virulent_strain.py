import pytest

from tests.support.on_the_brink import STRAIN_CARDS, build_state, match_any_rule
from tests.support.positions import (
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    get_move_types,
    get_rejection,
    get_status,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "virulent-strain"
EIGHT_CARDS = "bogota cairo delhi essen lagos lima milan osaka"


def build_draw_state(**fields):
    return build_state(phase="draw", deck="lima paris", piles=[(4, 2)], strain="red rate_effect", **fields)


def build_first_strain_state(*seats, **fields):
    return build_state(*seats, phase="strain", strain="", pending="slippery_slope", **fields)


def test_draw_accepts_any_undrawn_strain_card():
    state = build_draw_state()
    assert get_status(state)["candidates"] == sorted(["lima", "paris", *exclude_names(STRAIN_CARDS, "rate_effect")])
    outcome = play_move(state, "draw", cards="slippery_slope lima")
    assert format_events(outcome) == ["cards_drawn 0 lima,slippery_slope"]
    assert diff_states(state, outcome) == {
        "players/0/hand": ["lima"],
        "player_deck/cards": ["paris"],
        "player_deck/piles": [{"size": 2, "epidemics": 1}],
        "strain/pending": ["slippery_slope"],
        "turn/phase": "epidemic",
        "turn/epidemics_pending": 1,
    }


@pytest.mark.parametrize("cards", ["epidemic lima", "rate_effect lima", "hidden_pocket hidden_pocket"])
def test_draw_rejects_plain_epidemic_and_repeated_strain_card(cards):
    assert get_rejection(build_draw_state(), "draw", cards=cards) == match_any_rule("possible-cards", RULE)


def test_strain_card_is_rejected_from_pile_without_epidemic():
    state = build_state(phase="draw", deck="lima paris", piles=[(2, 0), (1, 1)], strain="")
    assert get_status(state)["candidates"] == ["lima", "paris"]
    assert get_rejection(state, "draw", cards="lima hidden_pocket") == match_rule("possible-cards")


@pytest.mark.parametrize("cards", [["slippery_slope", "chronic_effect"], ["chronic_effect", "slippery_slope"]])
def test_two_strain_cards_resolve_in_specified_order_before_each_intensify(cards):
    state = play_move(build_draw_state(), "draw", cards=cards)
    assert dump_state(state)["strain"]["pending"] == cards
    phases = []
    for card, city in zip(cards, ("cairo", "lagos"), strict=True):
        after_epidemic = play_move(state, "epidemic", city=city)
        after_strain = play_move(after_epidemic, "strain")
        assert (format_events(after_strain), list_rule_ids(after_strain)) == (
            [f"strain_card {card}"],
            [card.replace("_", "-")],
        )
        state = play_move(after_strain, "intensify")
        phases += [
            (get_turn(outcome)["phase"], get_turn(outcome)["epidemics_pending"])
            for outcome in (after_epidemic, after_strain, state)
        ]
    assert phases == [
        *[("strain", 1), ("intensify", 1), ("between_epidemics", 1)],
        *[("strain", 0), ("intensify", 0), ("infect", 0)],
    ]
    assert dump_state(state)["strain"] == {
        "color": "red",
        "cards": ["chronic_effect", "rate_effect", "slippery_slope"],
        "pending": [],
        "cubes_lost": 0,
    }


def test_first_strain_card_selects_standard_color_with_most_cubes():
    cubes = "paris 1, lima 2 blue, tokyo 2, cairo 3 purple, delhi 3 purple"
    state = build_first_strain_state("field_operative", cubes=cubes, samples="3 red", challenges="mutation")
    assert (get_awaiting(state), get_status(state)["cards_needed"], get_status(state)["candidates"]) == (
        ("strain", 0),
        0,
        [],
    )
    assert list_moves(state) == [*list_moves(state, "return_samples"), {"type": "strain", "player": 0}]
    outcome = play_move(state, "strain")
    assert (format_events(outcome), list_rule_ids(outcome)[0]) == (
        ["strain_chosen blue", "strain_card slippery_slope"],
        RULE,
    )
    assert dump_state(outcome)["strain"]["color"] == "blue"
    assert get_rejection(state, "strain", color="blue") == match_any_rule(RULE, "naming-cards")


def test_table_game_must_specify_strain_color_on_tie():
    state = build_first_strain_state(cubes="paris 2, tokyo 2, lima 1")
    assert (get_status(state)["cards_needed"], get_status(state)["candidates"]) == (1, ["blue", "red"])
    assert format_events(play_move(state, "strain", color="red"))[0] == "strain_chosen red"
    assert get_rejection(state, "strain") == match_rule("naming-cards")
    assert get_rejection(state, "strain", color="yellow") == match_rule(RULE, "blue", "red")


def test_all_four_colors_tie_on_empty_board():
    assert get_status(build_first_strain_state(challenges="mutation"))["candidates"] == [
        "black",
        "blue",
        "red",
        "yellow",
    ]


def test_seeded_game_rejects_specified_strain_color():
    assert get_rejection(build_first_strain_state(seed="any"), "strain", color="red") == match_rule("naming-cards")


def test_strain_color_is_unchanged_by_later_cards():
    state = build_state(phase="strain", strain="red rate_effect", pending="slippery_slope", cubes="paris 3, lima 3")
    assert dump_state(play_move(state, "strain"))["strain"]["color"] == "red"
    assert get_rejection(state, "strain", color="red") == match_any_rule(RULE, "naming-cards")


@pytest.mark.parametrize(("cubes", "phase"), [("", "infect"), ("tokyo 3", "strain")], ids=["no tie", "a tie"])
def test_advance_applies_strain_step_in_table_game_unless_tied(cubes, phase):
    state = build_state(phase="epidemic", strain="", pending="slippery_slope", cubes=cubes)
    assert get_turn(play_move(state, "epidemic", "turn", city="lima"))["phase"] == phase


def test_strain_phase_allows_only_resilient_population_and_defers_discard():
    state = build_first_strain_state(
        f"medic: {EIGHT_CARDS} resilient_population forecast airlift", infection_discard="lima"
    )
    assert (get_awaiting(state), get_move_types(state)) == (("strain", 0), {"strain", "resilient_population"})
    assert dump_state(play_move(state, "resilient_population", city="lima"))["infection_removed"] == ["lima"]
    assert get_rejection(state, "intensify") == match_rule("turn-order", "strain")


def test_losing_epidemic_leaves_strain_card_pending():
    state = build_state(phase="epidemic", strain="", pending="slippery_slope", cubes="lima 1", outbreaks=7)
    after = dump_state(play_move(state, "epidemic", city="lima"))
    assert (after["result"], after["strain"]["pending"]) == ("lost_outbreaks", ["slippery_slope"])
