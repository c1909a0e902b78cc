"""On the Brink's pieces, and the status indicators below the map."""

from itertools import combinations
from math import dist

import pytest

from referee.diagram import colors, shapes
from tests.support.diagrams import (
    build_players,
    count_cubes,
    find_elements,
    get_text,
    list_arrows,
    list_marked_cities,
)

COLORS = ("black", "blue", "purple", "red", "yellow")


def build_expansion_position(*challenges, **position):
    return {"rules": {"expansions": ["on_the_brink"], "challenges": challenges, "epidemics": 7}, **position}


def list_indicators(svg):
    """Return the id, CSS class and text (seat number, label and cube counts) of the status indicators in `svg`."""
    return [
        (indicator.get("data-reminder"), indicator.get("class").split()[1], get_text(indicator))
        for indicator in find_elements(svg, "data-reminder")
    ]


def list_indicator_colors(svg, indicator_id):
    return [
        cube.get("data-color")
        for cube in find_elements(find_elements(svg, "data-reminder", indicator_id)[0], "data-color")
    ]


def test_five_pawns_and_fifteen_cubes_are_drawn_in_one_city(render_diagram):
    players = build_players(
        **dict.fromkeys(("archivist", "generalist", "medic", "scientist", "troubleshooter"), "cairo")
    )
    svg = render_diagram(
        build_expansion_position("mutation", players=players, cubes={"cairo": dict.fromkeys(COLORS, 3)})
    )
    assert [(pawn.get("data-pawn"), get_text(pawn)) for pawn in find_elements(svg, "data-pawn")] == [
        *zip("01234", "12345", strict=True)
    ]
    assert get_text(find_elements(svg, "data-seat", 4)[0]) == "5Troubleshooter"
    assert count_cubes(svg) == {("cairo", f"cube {color}"): 3 for color in COLORS}
    assert len({find_elements(svg, "class", f"cube {color}")[0][0].get("d") for color in COLORS}) == 5
    assert get_text(find_elements(svg, "data-disease", "purple")[0]) == "9active"


def parse_rgb(color):
    return bytes.fromhex(color[1:] if len(color) > 4 else "".join(digit * 2 for digit in color[1:]))


def test_infection_card_and_pawn_colors_are_distinguishable(client):
    assert (
        min(
            dist(parse_rgb(colors.INFECTION_CARD), parse_rgb(disease.fill))
            for disease in shapes.DISEASE_STYLES.values()
        )
        > 70
    )
    roles = client.request_json("/v1/ruleset?expansions=on_the_brink")["roles"]
    for first_role, second_role in combinations(roles, 2):
        assert dist(parse_rgb(roles[first_role]["pawn_color"]), parse_rgb(roles[second_role]["pawn_color"])) > 40, (
            first_role,
            second_role,
        )


def test_initial_position_has_no_status_indicators(render_diagram):
    assert not list_indicators(
        render_diagram(
            build_expansion_position("mutation", "virulent_strain", players=build_players(field_operative="lima"))
        )
    )


def test_virulent_strain_shows_color_cards_and_removed_cubes(render_diagram):
    strain = {"color": "red", "cards": ["slippery_slope"], "pending": ["unacceptable_loss", "rate_effect"]}
    position = build_expansion_position(
        "virulent_strain", strain=strain, turn={"phase": "strain", "epidemics_pending": 1}
    )
    svg = render_diagram(position, {"type": "strain"})
    assert list_indicators(svg) == [
        ("virulent_strain", "in-effect", "Virulent Strain"),
        ("slippery_slope", "in-effect", "Slippery Slope"),
        ("unacceptable_loss", "new", "Unacceptable Loss4"),
        ("rate_effect", "waiting", "Rate Effect"),
    ]
    assert list_indicator_colors(svg, "virulent_strain") == list_indicator_colors(svg, "unacceptable_loss") == ["red"]
    assert get_text(find_elements(svg, "data-disease", "red")[0]) == "20active"
    for phrase in ("Virulent Strain (red)", "Unacceptable Loss (red ×4)", "Rate Effect (not in effect yet)"):
        assert phrase in svg.findtext("{*}desc")


def test_seventh_epidemic_leaves_marker_on_last_space(render_diagram):
    (track,) = find_elements(render_diagram(build_expansion_position(rate_marker=7)), "data-track", "rate")
    assert [index for index, space in enumerate(track) if find_elements(space, "class", "current")] == [6]


def test_sample_is_crossed_out_in_city_and_added_to_indicator(render_diagram):
    players = [{"role": "field_operative", "samples": {"blue": 1, "red": 1}}]
    svg = render_diagram(
        build_expansion_position(players=players, cubes={"atlanta": {"blue": 1}}),
        {"type": "take_sample", "color": "blue"},
    )
    assert count_cubes(svg) == {("atlanta", "removed blue"): 1}
    assert (list_indicators(svg), list_indicator_colors(svg, "samples")) == (
        [("samples", "in-effect", "1Samples21")],
        ["blue", "red"],
    )


def test_active_travel_ban_shows_rate_and_seat(render_diagram):
    svg = render_diagram(build_expansion_position(travel_ban=1))
    assert list_indicators(svg) == [("commercial_travel_ban", "in-effect", "2Commercial Travel Ban")]
    assert get_text(find_elements(svg, "data-rate", 1)[0]) == "Now: 1"
    assert not find_elements(render_diagram(build_expansion_position()), "data-rate")


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ({"type": "one_quiet_night"}, "One Quiet Night"),
        ({"type": "mobile_hospital"}, "1Mobile Hospital"),
        ({"type": "special_orders", "pawn": 1}, "2Special Orders"),
    ],
)
def test_lasting_event_card_is_highlighted_when_played(render_diagram, move, expected):
    svg = render_diagram(build_expansion_position(players=[{"role": "medic", "hand": [move["type"]]}]), move)
    assert list_indicators(svg) == [(move["type"], "new", expected)]


def test_stored_card_is_shown_as_pending(render_diagram):
    svg = render_diagram({"players": [{"role": "contingency_planner", "stored": "airlift"}]})
    assert list_indicators(svg) == [("airlift", "waiting", "1Airlift")]


def test_mutation_marks_bottom_card_and_shows_next_as_pending(render_diagram):
    turn = {"phase": "mutation", "mutations": ["mutation_threatens", "mutation_intensifies"]}
    svg = render_diagram(
        build_expansion_position("mutation", turn=turn, cubes={"santiago": {"purple": 1}}),
        {"type": "mutate", "city": "santiago"},
    )
    assert list_marked_cities(svg, "card_turned") == list_marked_cities(svg, "outbreak") == ["santiago"]
    assert list_arrows(svg, "cube_sent") == [("santiago", "lima")]
    assert count_cubes(svg)["santiago", "cube new purple"] == 2
    assert list_indicators(svg) == [("mutation_intensifies", "waiting", "Mutation Intensifies")]


def test_peek_numbering_counts_mutation_card(render_diagram):
    position = build_expansion_position(
        "mutation", players=build_players(troubleshooter="atlanta"), turn={"may_peek": True}
    )
    position["infection_deck"] = [["mutation"], ["lima"]]
    svg = render_diagram(position, {"type": "peek", "cards": ["mutation", "lima"]})
    assert [(mark.get("data-at"), get_text(mark)) for mark in find_elements(svg, "data-mark", "card_seen")] == [
        ("lima", "2")
    ]


def test_remote_treatment_crosses_out_cube_in_each_city(render_diagram):
    position = build_expansion_position(
        players=[{"role": "medic", "hand": ["remote_treatment"]}], cubes={"lima": {"yellow": 2}, "osaka": {"red": 1}}
    )
    removed_cubes = [{"city": "lima", "color": "yellow"}, {"city": "osaka", "color": "red"}]
    svg = render_diagram(position, {"type": "remote_treatment", "cubes": removed_cubes})
    assert count_cubes(svg) == {("lima", "cube yellow"): 1, ("lima", "removed yellow"): 1, ("osaka", "removed red"): 1}
