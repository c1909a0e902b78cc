import pytest

from tests.support.positions import CITIES, build_state, dump_state, exclude_names, format_events, play_move

REMAINING_CITIES = exclude_names(CITIES[2013], "cairo")


def build_state_with_last_cards(cards, phase):
    return build_state(
        phase=phase, infection_removed="cairo", infection_discard=exclude_names(REMAINING_CITIES, cards)[::-1]
    )


@pytest.mark.parametrize(
    ("step", "draw_event", "placement_event"),
    [
        ("infect", "infection_drawn lima yellow", "cubes_placed lima yellow 1 1 infection -"),
        ("epidemic", "epidemic lima yellow 2", "cubes_placed lima yellow 3 3 epidemic -"),
    ],
)
def test_drawing_last_card_reshuffles_discards_before_cube_placement(step, draw_event, placement_event):
    outcome = play_move(build_state_with_last_cards("lima", step), step, city="lima")
    assert format_events(outcome) == [draw_event, f"infection_reshuffled {','.join(REMAINING_CITIES)}", placement_event]
    assert (dump_state(outcome)["infection_deck"], dump_state(outcome)["infection_discard"]) == ([REMAINING_CITIES], [])


def test_drawing_second_to_last_card_does_not_reshuffle():
    assert dump_state(play_move(build_state_with_last_cards("lima paris", "infect"), "infect", city="lima"))[
        "infection_deck"
    ] == [["paris"]]


def test_reshuffled_card_can_be_drawn_again_in_same_step():
    after_second = play_move(
        play_move(build_state_with_last_cards("lima", "infect"), "infect", city="lima"), "infect", city="lima"
    )
    assert dump_state(after_second)["cubes"] == {"lima": {"yellow": 2}}
