import pytest

from tests.support.positions import CITIES, build_state, exclude_names, get_status

EIGHT_CARDS = "algiers cairo delhi essen miami osaka seoul sydney"


def get_pending_input(*seats, **fields):
    status_data = get_status(build_state(*seats, player=1, **fields))
    return status_data["awaiting"], status_data["player"], status_data["cards_needed"], status_data["candidates"]


def test_status_reports_awaited_input_infection_rate_and_supplies():
    state = build_state(player=1, rate_marker=3, cubes="cairo 3, cairo 1 red, paris 2 black", stations="atlanta lima")
    assert get_status(state) == {
        "awaiting": "action",
        "player": 1,
        "cards_needed": 0,
        "candidates": [],
        "infection_rate": 3,
        "supply": {"black": 19, "blue": 24, "red": 23, "yellow": 24},
        "stations_left": 4,
    }


@pytest.mark.parametrize(("marker", "rate"), list(enumerate([2, 2, 2, 3, 3, 4, 4])))
def test_infection_rate_follows_rate_track(marker, rate):
    assert get_status(build_state(epidemics=6, rate_marker=marker))["infection_rate"] == rate


@pytest.mark.parametrize("phase", ["draw", "epidemic", "intensify", "between_epidemics", "infect"])
def test_seeded_game_needs_no_cards_and_shows_no_candidates(phase):
    step = "epidemic" if phase == "between_epidemics" else phase
    assert get_pending_input(phase=phase, seed="any") == (step, 1, 0, [])


@pytest.mark.parametrize(
    ("piles", "candidates"),
    [
        ([(3, 1)], "airlift epidemic lima"),
        ([(2, 0), (1, 1)], "airlift lima"),
        ([(1, 0), (2, 1)], "airlift epidemic lima"),
        ([(1, 1), (2, 0)], "airlift epidemic lima"),
        ([(2, 2), (2, 0)], "epidemic"),
        ([(1, 1), (1, 1), (2, 0)], "epidemic"),
        ([(2, 0)], "airlift lima"),
    ],
    ids=str,
)
def test_table_draw_needs_two_of_possible_cards(piles, candidates):
    assert get_pending_input(phase="draw", deck="lima airlift", piles=piles) == ("draw", 1, 2, candidates.split())


@pytest.mark.parametrize("phase", ["epidemic", "between_epidemics"])
def test_table_epidemic_needs_one_card_from_bottom_layer(phase):
    bottom_layer = exclude_names(CITIES[2013], "lima paris")
    assert get_pending_input(phase=phase, infection_deck="lima / paris") == ("epidemic", 1, 1, bottom_layer)


@pytest.mark.parametrize("turn", [{}, {"quiet_night": True, "infections_done": 1}])
def test_table_infection_needs_one_card_from_top_layer(turn):
    assert get_pending_input(phase="infect", infection_deck="paris lima", **turn) == ("infect", 1, 1, ["lima", "paris"])


def test_step_without_draw_needs_no_cards():
    assert get_pending_input(phase="intensify") == ("intensify", 1, 0, [])
    assert get_pending_input(phase="infect", quiet_night=True) == ("infect", 1, 0, [])
    assert get_pending_input(phase="draw", deck="lima", piles=[(1, 0)]) == ("draw", 1, 0, [])


def test_status_awaits_arrangement_before_discard_before_step():
    assert get_pending_input(f"medic: {EIGHT_CARDS}", phase="draw") == ("discard", 0, 0, [])
    seats = f"medic: {EIGHT_CARDS}", "scientist", "dispatcher"
    assert get_pending_input(*seats, phase="draw", forecast=2, infection_deck="lima") == ("arrange_forecast", 2, 0, [])


def test_finished_game_awaits_nothing():
    assert get_pending_input(phase="over", result="lost_cubes") == ("nothing", None, 0, [])
