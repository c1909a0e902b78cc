import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import dump_state, format_events, play_move


def infect_city(city, strain="red slippery_slope", **fields):
    return play_move(build_state(phase="infect", strain=strain, **fields), "infect", city=city)


def list_outbreak_events(outcome):
    return [line for line in format_events(outcome) if line.startswith("outbreak")]


def test_strain_outbreak_advances_marker_by_two():
    outcome = infect_city("osaka", cubes="osaka 3, tokyo 3", outbreaks=1)
    assert list_outbreak_events(outcome) == ["outbreak osaka red 3 -", "outbreak tokyo red 5 osaka"]
    assert dump_state(outcome)["outbreaks"] == 5


@pytest.mark.parametrize("strain", ["blue slippery_slope", "red chronic_effect"])
def test_unaffected_outbreak_advances_marker_by_one(strain):
    assert list_outbreak_events(infect_city("osaka", strain, cubes="osaka 3")) == ["outbreak osaka red 1 -"]


@pytest.mark.parametrize("before", [6, 7])
def test_outbreak_marker_is_capped_at_eight(before):
    outcome = infect_city("osaka", cubes="osaka 3", outbreaks=before)
    assert format_events(outcome)[1:] == ["outbreak osaka red 8 -", "game_over lost_outbreaks"]


def test_loss_message_mentions_outbreak_marker():
    outcome = infect_city("osaka", cubes="osaka 3", outbreaks=6)
    assert "marker" in outcome.events[-1].text


def test_slippery_slope_does_not_apply_to_its_own_epidemic():
    state = build_state(phase="epidemic", strain="red rate_effect", pending="slippery_slope", cubes="osaka 1")
    assert dump_state(play_move(play_move(state, "epidemic", city="osaka"), "strain"))["outbreaks"] == 1
