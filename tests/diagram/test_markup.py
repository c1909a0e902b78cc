"""The contents of the SVG markup."""

import re
from xml.etree import ElementTree

import pytest

import referee
from referee.i18n import LANGUAGES
from referee.i18n.messages import load_catalog
from tests.support.diagrams import (
    build_infection,
    build_players,
    count_cubes,
    find_elements,
    get_text,
    list_arrows,
    list_marked_cities,
)

CHAIN_REACTION = build_infection("algiers", outbreaks=2, cubes={"algiers": {"black": 3}, "cairo": {"black": 3}})


@pytest.mark.parametrize(
    ("edition", "present", "absent"), [(2008, "toronto", "montreal"), (2013, "montreal", "toronto")]
)
def test_each_edition_has_48_cities_with_hit_areas(render_diagram, edition, present, absent):
    cities = find_elements(render_diagram({"rules": {"edition": edition}}), "class", "city")
    ids = {city.get("data-city") for city in cities}
    assert (len(cities), len(ids), present in ids, absent in ids) == (48, 48, True, False)
    assert all(len(find_elements(city, "class", "hit")) == 1 for city in cities)


def test_svg_has_no_ids_styles_scripts_or_external_references(render_diagram):
    svg = render_diagram(*CHAIN_REACTION)
    assert svg.get("class") == "pandemic-map"
    tags = {element.tag.partition("}")[2] for element in svg.iter()}
    assert tags <= {"svg", "title", "desc", "g", "path", "rect", "circle", "polygon", "text", "tspan"}
    for element in svg.iter():
        assert not [name for name in element.attrib if re.fullmatch(r"id|style|on.+|.*href", name)]
        assert "url(" not in str(element.attrib)


def test_svg_does_not_depend_on_seed(client):
    state = referee.dump(referee.new_game(seed="<script>").state)
    first, second = (client.post("/v1/diagram", {"state": state | {"seed": seed}}).text for seed in ("<script>", "x"))
    assert first == second


def test_pieces_are_drawn_in_their_cities(render_diagram):
    svg = render_diagram(
        {
            "players": build_players(medic="lima", scientist="lima", dispatcher="osaka"),
            "turn": {"player": 1},
            "stations": ["essen", "lima"],
            "cubes": {"cairo": {"black": 3, "blue": 1, "red": 2, "yellow": 3}, "lima": {"yellow": 1}},
        }
    )
    assert count_cubes(svg) == {
        ("cairo", "cube black"): 3,
        ("cairo", "cube blue"): 1,
        ("cairo", "cube red"): 2,
        ("cairo", "cube yellow"): 3,
        ("lima", "cube yellow"): 1,
    }
    assert [station.get("data-at") for station in find_elements(svg, "class", "station")] == ["essen", "lima"]
    pawns = find_elements(svg, "data-pawn")
    assert [
        (pawn.get("data-pawn"), pawn.get("data-at"), bool(find_elements(pawn, "class", "active"))) for pawn in pawns
    ] == [
        ("0", "lima", False),
        ("1", "lima", True),
        ("2", "osaka", False),
    ]
    assert [get_text(seat) for seat in find_elements(svg, "data-seat")] == ["1Medic", "2Scientist", "3Dispatcher"]
    assert not find_elements(svg, "data-mark")


def test_each_disease_has_distinct_shape_on_cubes_and_cities(render_diagram):
    cities_by_color = {"black": "cairo", "blue": "paris", "red": "osaka", "yellow": "lima"}
    svg = render_diagram({"cubes": {"essen": dict.fromkeys(cities_by_color, 1)}})
    paths_by_color = {color: find_elements(svg, "class", f"cube {color}")[0][0].get("d") for color in cities_by_color}
    assert len(set(paths_by_color.values())) == 4
    for color, city in cities_by_color.items():
        assert find_elements(find_elements(svg, "data-city", city)[0], "d", paths_by_color[color])


def test_panel_shows_tracks_supply_and_cures(render_diagram):
    diseases = {"blue": "cured", "red": "eradicated"}
    svg = render_diagram(
        {"outbreaks": 5, "rate_marker": 3, "diseases": diseases, "cubes": {"paris": {"blue": 2, "black": 3}}}
    )
    for name, values, marker_index in (("outbreaks", "012345678", 5), ("rate", "2223344", 3)):
        (track,) = find_elements(svg, "data-track", name)
        assert get_text(track) == values
        assert [index for index, space in enumerate(track) if find_elements(space, "class", "current")] == [
            marker_index
        ]
    assert {cell.get("data-disease"): get_text(cell) for cell in find_elements(svg, "data-disease")} == {
        "black": "21active",
        "blue": "22cured",
        "red": "24eradicated",
        "yellow": "24active",
    }


def test_chain_reaction_has_numbered_outbreaks_and_one_arrow_per_cube(render_diagram):
    svg = render_diagram(*CHAIN_REACTION)
    outbreaks = find_elements(svg, "data-mark", "outbreak")
    assert [(mark.get("data-at"), get_text(mark)) for mark in outbreaks] == [("algiers", "3"), ("cairo", "4")]
    assert list_marked_cities(svg, "card_turned") == ["algiers"]
    assert list_arrows(svg, "chain") == [("algiers", "cairo")]
    assert list_arrows(svg, "cube_sent") == [
        *(("algiers", city) for city in ("istanbul", "madrid", "paris")),
        *(("cairo", city) for city in ("baghdad", "istanbul", "khartoum", "riyadh")),
    ]
    assert count_cubes(svg)["istanbul", "cube new black"] == 2


@pytest.mark.parametrize(
    ("origin", "to", "color", "edges"),
    [("sydney", "los_angeles", "red", ["right", "left"]), ("los_angeles", "sydney", "yellow", ["left", "right"])],
)
def test_transpacific_arrow_crosses_both_edges(render_diagram, origin, to, color, edges):
    svg = render_diagram(*build_infection(origin, cubes={origin: {color: 3}}))
    width = float(svg.get("viewBox").split()[2])
    (arrow,) = find_elements(svg, "data-to", to)
    first_segment, second_segment = (
        [float(number) for number in part.get("d")[1:].split()] for part in find_elements(arrow, "fill", "none")
    )
    assert [
        "left" if x < 20 else "right" if x > width - 20 else "inland" for x in (first_segment[2], second_segment[0])
    ] == edges


def test_prevented_cube_is_marked_and_not_drawn(render_diagram):
    players = build_players(quarantine_specialist="london")
    svg = render_diagram(*build_infection("algiers", players=players, cubes={"algiers": {"black": 3}}))
    assert list_arrows(svg, "prevented") == [("algiers", "madrid"), ("algiers", "paris")]
    assert list_arrows(svg, "cube_sent") == [("algiers", "cairo"), ("algiers", "istanbul")]
    svg = render_diagram(*build_infection("paris", players=players))
    assert (list_marked_cities(svg, "prevented"), count_cubes(svg)) == (["paris"], {})


def test_epidemic_marks_city_and_highlights_new_cubes(render_diagram):
    svg = render_diagram(
        {"turn": {"phase": "epidemic"}, "cubes": {"lima": {"yellow": 1}}}, {"type": "epidemic", "city": "lima"}
    )
    assert list_marked_cities(svg, "epidemic") == list_marked_cities(svg, "outbreak") == ["lima"]
    assert (count_cubes(svg)["lima", "cube yellow"], count_cubes(svg)["lima", "cube new yellow"]) == (1, 2)


@pytest.mark.parametrize(("move_type", "to"), [("drive", "miami"), ("direct_flight", "osaka")])
def test_pawn_move_is_marked_with_arrow(render_diagram, move_type, to):
    svg = render_diagram({"players": [{"role": "medic", "hand": ["osaka"]}]}, {"type": move_type, "to": to})
    assert list_arrows(svg, "pawn_moved") == [("atlanta", to)]
    assert find_elements(svg, "data-pawn", 0)[0].get("data-at") == to


def test_treated_cube_is_crossed_out(render_diagram):
    svg = render_diagram({"cubes": {"atlanta": {"blue": 3}}}, {"type": "treat", "color": "blue"})
    assert count_cubes(svg) == {("atlanta", "cube blue"): 2, ("atlanta", "removed blue"): 1}


def test_relocated_station_is_marked_in_both_cities(render_diagram):
    stations = ["atlanta", "delhi", "essen", "lagos", "lima", "osaka"]
    position = {"players": build_players(operations_expert="paris"), "stations": stations}
    svg = render_diagram(position, {"type": "build_station", "relocate": "lima"})
    assert [find_elements(svg, "class", name)[0].get("data-at") for name in ("station new", "relocated")] == [
        "paris",
        "lima",
    ]
    assert len(find_elements(svg, "class", "station")) == 5


def test_correction_marks_its_city(render_diagram):
    assert list_marked_cities(render_diagram({}, {"type": "set_pawn", "pawn": 0, "to": "lima"}), "corrected") == [
        "lima"
    ]


def test_eighth_outbreak_spreads_no_cubes_and_shows_loss(render_diagram):
    svg = render_diagram(*build_infection("lima", outbreaks=7, cubes={"lima": {"yellow": 3}}))
    assert not list_arrows(svg, "cube_sent")
    assert "loses" in get_text(find_elements(svg, "data-result", "lost_outbreaks")[0])


def test_description_includes_events_and_position(render_diagram):
    description = render_diagram(*CHAIN_REACTION).findtext("{*}desc")
    for phrase in ("moves to 4", "Outbreaks: 4", "Scientist: Atlanta", "3 each: Algiers and Cairo", "2 each: Istanbul"):
        assert phrase in description


@pytest.mark.parametrize(
    ("language", "cairo"),
    [("en", "Cairo"), ("cs", "Káhira"), ("fr", "Le Caire"), ("ru", "Каир"), ("sv", "Kairo"), ("zh", "开罗")],
)
def test_text_uses_requested_language(render_diagram, language, cairo):
    cured = {"diseases": {"red": "eradicated"}}
    svg = render_diagram(CHAIN_REACTION[0] | cured, CHAIN_REACTION[1], language=language)
    assert get_text(find_elements(svg, "data-city", "cairo")[0]) == cairo
    assert cairo in svg.findtext("{*}desc")
    assert ("board" in svg.findtext("{*}title")) == (language == "en")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_all_keys_and_placeholders(language):
    def get_placeholders(entry):
        if isinstance(entry, str):
            return set(re.findall(r"{(\w+)", entry))
        return {key: get_placeholders(value) for key, value in entry.items()}

    assert get_placeholders(load_catalog(language, "diagram")) == get_placeholders(load_catalog("en", "diagram"))


def test_full_board_with_chain_reaction_is_under_60_kb(client):
    cities = client.request_json("/v1/board")["cities"]
    stacks = {city: {details["color"]: 2} for city, details in cities.items() if details["color"] != "red"}
    stacks |= {city: {"red": 3} for city in ("hong_kong", "manila", "shanghai", "taipei")}
    players = build_players(medic="lima", scientist="lima", researcher="lima", dispatcher="lima")
    position, move = build_infection("manila", cubes=stacks, players=players)
    response = client.post("/v1/diagram?lang=ru", {"position": position, "move": move})
    assert response.text.count('data-mark="outbreak"') == 4
    assert len(response.data) < 60 * 1024


def test_loss_by_cubes_names_exhausted_color(render_diagram):
    black = ("algiers", "baghdad", "cairo", "chennai", "delhi", "istanbul", "karachi", "kolkata")
    svg = render_diagram(*build_infection("moscow", cubes={city: {"black": 3} for city in black}))
    assert get_text(find_elements(svg, "data-result", "lost_cubes")[0]).endswith("Used up: black.")


@pytest.mark.parametrize(
    ("move", "cities"),
    [
        ({"type": "set_station", "city": "lima", "present": True}, ["lima"]),
        ({"type": "move_card", "deck": "infection", "card": "osaka", "to": "discard"}, ["osaka"]),
        ({"type": "move_card", "deck": "player", "card": "airlift", "to": "hand", "receiver": 0}, []),
    ],
)
def test_station_or_card_correction_marks_specified_city(render_diagram, move, cities):
    assert list_marked_cities(render_diagram({}, move), "corrected") == cities


def test_restate_marks_each_city_whose_pieces_differ(render_diagram):
    before = {
        "players": build_players(medic="lima", scientist="essen"),
        "cubes": {"paris": {"blue": 1}, "osaka": {"red": 2}},
    }
    after = {
        "players": build_players(medic="lima", scientist="milan"),
        "cubes": {"paris": {"blue": 2}, "osaka": {"red": 2}},
        "stations": ["atlanta", "delhi"],
    }
    svg = render_diagram(before, {"type": "restate", "position": after})
    assert list_marked_cities(svg, "corrected") == ["delhi", "essen", "milan", "paris"]


def test_move_sequence_draws_at_most_three_cubes_per_color_in_city(client):
    set_cubes, treat = (
        {"type": "set_cubes", "city": "atlanta", "color": "blue", "count": 3},
        {"type": "treat", "color": "blue"},
    )
    body = {"position": {"players": build_players(medic="atlanta")}, "moves": [set_cubes, treat] * 3}
    svg = ElementTree.fromstring(client.post("/v1/diagram", body).data)
    assert count_cubes(svg) == {("atlanta", "removed blue"): 3}
    assert list_marked_cities(svg, "corrected") == ["atlanta"]


def test_forecast_numbers_cities_until_card_is_drawn(client):
    order = ["paris", "lima", "osaka", "cairo", "essen", "delhi"]
    position = {"players": [{"role": "medic", "hand": ["forecast"]}], "turn": {"phase": "infect"}}
    moves = [{"type": "forecast", "cards": order}, {"type": "arrange_forecast", "order": order}]
    for sequence, expected in ((moves, order), ([*moves, {"type": "infect", "city": "paris"}], [])):
        svg = ElementTree.fromstring(client.post("/v1/diagram", {"position": position, "moves": sequence}).data)
        numbered = [(int(get_text(mark)), mark.get("data-at")) for mark in find_elements(svg, "data-mark", "card_seen")]
        assert numbered == [*enumerate(expected, 1)]


def test_view_renders_same_svg_as_its_state(client):
    state = referee.dump(referee.new_game(seed="closed").state)
    view = client.request_json("/v1/view", {"state": state, "player": 1})["view"]
    assert client.post("/v1/diagram", {"view": view}).text == client.post("/v1/diagram", {"state": state}).text
