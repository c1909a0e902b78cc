import pytest

from tests.support.on_the_brink import reveal_strain_card
from tests.support.positions import dump_state, format_events, list_rule_ids


def reveal_hidden_pocket(*seats, **fields):
    return reveal_strain_card("hidden_pocket", *seats, strain="red rate_effect", **fields)


def test_eradicated_strain_returns_to_each_of_its_discarded_cities_in_id_order():
    outcome = reveal_hidden_pocket(eradicated="red", infection_discard="tokyo paris osaka", challenges="mutation")
    assert format_events(outcome) == [
        "strain_card hidden_pocket",
        "disease_returned red",
        "cubes_placed osaka red 1 1 strain -",
        "cubes_placed tokyo red 1 1 strain -",
    ]
    assert set(list_rule_ids(outcome)) == {"hidden-pocket"}
    assert dump_state(outcome)["diseases"]["red"] == "cured"


@pytest.mark.parametrize(
    "fields",
    [
        {"infection_discard": "tokyo"},
        {"infection_discard": "tokyo", "cured": "red", "cubes": "osaka 1"},
        {"infection_discard": "paris", "eradicated": "red blue"},
    ],
    ids=["active", "cured", "none of its cities discarded"],
)
def test_hidden_pocket_requires_eradicated_strain_with_discarded_city(fields):
    assert format_events(reveal_hidden_pocket(**fields)) == ["strain_card hidden_pocket"]


@pytest.mark.parametrize("role", ["medic", "quarantine_specialist"])
def test_strain_is_eradicated_again_if_every_cube_is_prevented(role):
    assert format_events(reveal_hidden_pocket(f"{role} tokyo", eradicated="red", infection_discard="tokyo"))[1:] == [
        "disease_returned red",
        f"cubes_prevented tokyo red {role} -",
        "disease_eradicated red",
    ]
