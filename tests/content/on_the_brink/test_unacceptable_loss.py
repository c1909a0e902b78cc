import pytest

from tests.support.on_the_brink import build_state, reveal_strain_card
from tests.support.positions import dump_state, format_events, get_status, list_rule_ids, play_move

EIGHTEEN_RED_CUBES = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3"


@pytest.mark.parametrize(
    ("extra_cubes", "samples", "lost_count", "supply_count"),
    [("", "", 4, 2), ("taipei 3", "", 3, 0), ("taipei 3", "2 red", 1, 0), ("taipei 3, tokyo 3", "", 0, 0)],
)
def test_unacceptable_loss_removes_up_to_four_cubes_from_supply(extra_cubes, samples, lost_count, supply_count):
    fields = {"strain": "red rate_effect", "cubes": f"{EIGHTEEN_RED_CUBES}, {extra_cubes}", "samples": samples}
    outcome = reveal_strain_card("unacceptable_loss", "field_operative", **fields)
    assert format_events(outcome) == ["strain_card unacceptable_loss", f"cubes_lost red {lost_count}"]
    assert set(list_rule_ids(outcome)) == {"unacceptable-loss"}
    assert (dump_state(outcome)["strain"]["cubes_lost"], dump_state(outcome)["result"]) == (lost_count, None)
    assert get_status(outcome)["supply"] == {"black": 24, "blue": 24, "red": supply_count, "yellow": 24}


def test_lost_cubes_exhaust_supply_earlier():
    state = build_state(
        phase="infect", strain="red unacceptable_loss", cubes_lost=4, cubes=f"{EIGHTEEN_RED_CUBES}, taipei 2"
    )
    assert format_events(play_move(state, "infect", city="tokyo"))[1:] == ["game_over lost_cubes"]


def test_lost_cubes_do_not_prevent_eradication():
    state = build_state("medic tokyo", strain="red unacceptable_loss", cubes_lost=4, cubes="osaka 1", cured="red")
    assert format_events(play_move(state, "drive", to="osaka"))[-1] == "disease_eradicated red"


def test_later_strain_card_removes_no_more_cubes():
    outcome = reveal_strain_card("rate_effect", strain="red unacceptable_loss", cubes_lost=2)
    assert dump_state(outcome)["strain"]["cubes_lost"] == 2
