"""Logs in which `restate` changes the seats, the roles or the rules."""

import pytest

from tests.support.diagrams import build_players, count_cubes, find_elements, get_text, list_marked_cities

THREE_SEATS = {"players": build_players(medic="atlanta", scientist="atlanta", researcher="atlanta")}
SET_THIRD_PAWN = {"type": "set_pawn", "pawn": 2, "to": "lima"}


def build_restate(**position):
    return {"type": "restate", "position": position}


def test_event_of_removed_seat_is_described_with_its_role(render_diagram):
    svg = render_diagram(THREE_SEATS, SET_THIRD_PAWN, build_restate())
    first_sentence = svg.findtext("{*}desc").partition(".")[0]
    assert "Researcher" in first_sentence
    assert "Lima" in first_sentence
    assert len(find_elements(svg, "data-pawn")) == 2


def test_each_event_is_described_with_the_role_at_its_time(render_diagram):
    restate = build_restate(players=build_players(medic="atlanta", scientist="atlanta", dispatcher="atlanta"))
    svg = render_diagram(THREE_SEATS, SET_THIRD_PAWN, restate, SET_THIRD_PAWN | {"to": "osaka"}, build_restate())
    sentences = svg.findtext("{*}desc").split(".")
    assert ["Researcher" in sentence for sentence in sentences if "placed in Lima" in sentence] == [True]
    assert ["Dispatcher" in sentence for sentence in sentences if "placed in Osaka" in sentence] == [True]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_removed_pack_is_described_but_not_marked(render_diagram, language):
    position = {
        "rules": {"expansions": ["on_the_brink"], "challenges": ["mutation"]},
        "players": build_players(field_operative="lima", medic="osaka"),
        "cubes": {"lima": {"purple": 2}},
    }
    svg = render_diagram(position, {"type": "treat", "color": "purple"}, build_restate(), language=language)
    assert {"en": "purple", "ru": "иолетов"}[language] in svg.findtext("{*}desc")
    legend = find_elements(svg, "class", "map-key")[0]
    # The research station, the active player and the correction.
    assert len(legend) == 3


def test_city_of_replaced_edition_is_described_but_not_drawn(render_diagram):
    position = {
        "rules": {"edition": 2008},
        "players": build_players(medic="toronto"),
        "cubes": {"toronto": {"blue": 2}},
    }
    restate = build_restate(rules={"edition": 2013}, cubes={"montreal": {"blue": 3}})
    svg = render_diagram(position, {"type": "treat", "color": "blue"}, {"type": "drive", "to": "chicago"}, restate)
    assert "Toronto" in svg.findtext("{*}desc")
    assert count_cubes(svg) == {("montreal", "cube blue"): 3}
    assert not find_elements(svg, "data-from", "toronto")


def test_restate_clears_known_deck_order(render_diagram):
    order = ["paris", "lima", "osaka", "cairo", "essen", "delhi"]
    moves = {"type": "forecast", "cards": order}, {"type": "arrange_forecast", "order": order}
    svg = render_diagram({"players": [{"role": "medic", "hand": ["forecast"]}]}, *moves, build_restate())
    assert not list_marked_cities(svg, "card_seen")


def test_events_after_restate_are_marked(render_diagram):
    restate = build_restate(turn={"phase": "infect"}, **THREE_SEATS)
    svg = render_diagram({}, restate, {"type": "infect", "city": "lima"})
    assert count_cubes(svg) == {("lima", "cube new yellow"): 1}
    assert get_text(find_elements(svg, "data-seat", 2)[0]) == "3Researcher"
