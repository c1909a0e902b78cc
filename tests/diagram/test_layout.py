"""The positions and sizes of the rendered elements, measured in Chromium."""

import re
import shutil
import subprocess
from itertools import combinations
from math import dist

import pytest

from referee.i18n import LANGUAGES
from tests.support.chromium import launch_chromium

# The map's font family, and a fallback that is about an eighth wider.
FONTS = ("", "DejaVu Sans, Verdana, sans-serif")
# Without these fonts, the browser substitutes one whose line boxes may be much taller than its glyphs.
INSTALLED_FONTS = ("Liberation Sans", "DejaVu Sans", "Noto Sans CJK SC")
ROLES = ("contingency_planner", "quarantine_specialist", "operations_expert", "researcher")
COLORS = ("black", "blue", "red", "yellow")
EXPANSION_RULES = {"expansions": ["on_the_brink"], "challenges": ["mutation", "virulent_strain"], "epidemics": 7}
FIVE_ROLES = (
    "containment_specialist",
    "field_operative",
    "quarantine_specialist",
    "troubleshooter",
    "contingency_planner",
)
INDICATOR_SELECTORS = (".reminder > rect", ".reminder > text:first-of-type")

MEASURE_BOXES_SCRIPT = """([maps, font, selector]) => maps.flatMap((markup) => {
    document.body.innerHTML = markup;
    const svg = document.querySelector("svg");
    svg.style.cssText = `position: absolute; left: 0; top: 0; width: ${svg.viewBox.baseVal.width}px`;
    svg.style.fontFamily = font;
    return [...svg.querySelectorAll(selector)].map((element) => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const owner = element.closest("[data-city], [data-at]")?.dataset;
        return [owner?.city ?? owner?.at ?? element.textContent, [left, top, right, bottom]];
    });
})"""


@pytest.fixture(scope="module")
def page():
    fc_list = shutil.which("fc-list") or pytest.skip("fontconfig is not installed")
    for font in INSTALLED_FONTS:
        if subprocess.run([fc_list, "--quiet", font], check=False).returncode:
            pytest.skip(f"the font {font} is not installed")
    with launch_chromium() as browser:
        yield browser.new_page(viewport={"width": 1400, "height": 900})


@pytest.fixture(scope="module")
def render_markup(client):
    def render_position(position, language="en", **move):
        response = client.post(
            f"/v1/diagram?lang={language}", {"position": position} | ({"move": move} if move else {})
        )
        assert response.status_code == 200, response.text
        return response.text

    return render_position


@pytest.fixture(scope="module")
def cities(client):
    return client.request_json("/v1/board")["cities"]


@pytest.fixture(scope="module")
def pieces(page, render_markup, cities):
    """Return the boxes of the pieces in every city when it is full, and when it has four cubes, which are larger."""
    maps = [
        render_markup(
            {
                "rules": rules,
                "players": [{"role": role, "city": city} for role in roles],
                "stations": [city],
                "cubes": {city: dict.fromkeys(colors, 3)},
            }
        )
        for city in cities
        for rules, roles, colors in (({}, ROLES, COLORS), (EXPANSION_RULES, FIVE_ROLES, (*COLORS, "purple")))
    ]
    full_city_boxes = page.evaluate(MEASURE_BOXES_SCRIPT, [maps, "", ".cubes, .pawn, .station"])
    assert len(full_city_boxes) == 48 * (7 + 8)
    four_cube_maps = [
        render_markup({"cubes": {city: dict.fromkeys(COLORS, 1) for city in list(cities)[index::2]}})
        for index in (0, 1)
    ]
    return full_city_boxes + page.evaluate(MEASURE_BOXES_SCRIPT, [four_cube_maps, "", ".cubes"])


@pytest.fixture(scope="module")
def centers(page, render_markup):
    boxes = page.evaluate(MEASURE_BOXES_SCRIPT, [[render_markup({})], "", ".hit"])
    return {city: ((left + right) / 2, (top + bottom) / 2) for city, (left, top, right, bottom) in boxes}


def boxes_overlap(first, other):
    return first[0] < other[2] and other[0] < first[2] and first[1] < other[3] and other[1] < first[3]


def find_collisions(pairs):
    return sorted({(first, other) for (first, box), (other, other_box) in pairs if boxes_overlap(box, other_box)})


def find_out_of_bounds(boxes, width=1400, height=880):
    return [name for name, box in boxes if min(box) < 0 or box[2] > width or box[3] > height]


def parse_links(markup):
    path_data = re.search(r'class="links" d="M([^"]+)"', markup)[1]
    numbers = [[float(number) for number in part.split()] for part in path_data.split("M")]
    return [((x, y), (other_x, other_y)) for x, y, other_x, other_y in numbers]


def sample_segment(start, end):
    steps = int(dist(start, end) / 3)
    return [[a + (b - a) * index / steps for a, b in zip(start, end, strict=True)] for index in range(steps + 1)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_city_labels_overlap_no_labels_or_pieces(page, render_markup, pieces, language):
    for edition in (2008, 2013):
        markup = render_markup({"rules": {"edition": edition}}, language)
        for font in FONTS:
            names = page.evaluate(MEASURE_BOXES_SCRIPT, [[markup], font, ".city text, [data-beyond]"])
            assert len(names) == 48 + 6
            assert not find_collisions(combinations(names, 2))
            assert not find_collisions((name, piece) for name in names for piece in pieces)
            assert not find_out_of_bounds(names, height=730)


def test_pieces_of_full_cities_do_not_overlap(pieces):
    assert not find_collisions(pair for pair in combinations(pieces, 2) if pair[0][0] != pair[1][0])
    assert not find_out_of_bounds(pieces, height=730)


@pytest.mark.parametrize("seat_count", [4, 5])
def test_pawns_in_one_city_do_not_overlap(page, render_markup, seat_count):
    markup = render_markup({"rules": EXPANSION_RULES, "players": [{"role": role} for role in FIVE_ROLES[:seat_count]]})
    pawns = page.evaluate(MEASURE_BOXES_SCRIPT, [[markup], "", "[data-pawn]"])
    assert len(pawns) == seat_count
    assert not find_collisions(combinations(pawns, 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_full_expansion_panel_and_indicator_labels_fit(page, render_markup, language):
    cards = ["chronic_effect", "complex_molecular_structure", "government_interference", "slippery_slope"]
    players = [{"role": role} for role in FIVE_ROLES]
    players[1]["samples"] = {"black": 12, "blue": 1, "purple": 2, "red": 1, "yellow": 1}
    players[4]["stored"] = "rapid_vaccine_deployment"
    position = {
        "rules": EXPANSION_RULES,
        "players": players,
        "turn": {"phase": "strain", "mobile_hospital": True, "special_orders": [1]},
        "strain": {
            "color": "red",
            "cards": [*cards, "unacceptable_loss", "uncounted_populations"],
            "pending": ["hidden_pocket"],
            "cubes_lost": 4,
        },
        "diseases": dict.fromkeys(("blue", "purple", "yellow"), "eradicated"),
        "travel_ban": 3,
        "quiet_night": True,
    }
    markup = render_markup(position, language)
    height = int(re.search(r'viewBox="0 0 1400 (\d+)', markup)[1])
    for font in FONTS:
        text_boxes = page.evaluate(MEASURE_BOXES_SCRIPT, [[markup], font, ".map-panel text"])
        assert not find_collisions(combinations(text_boxes, 2))
        assert not find_out_of_bounds(text_boxes, height=height)
        frames, labels = (page.evaluate(MEASURE_BOXES_SCRIPT, [[markup], font, part]) for part in INDICATOR_SELECTORS)
        assert len(frames) == 14
        assert not find_out_of_bounds(frames, height=height)
        for (_, frame), (label, box) in zip(frames, labels, strict=True):
            assert frame[0] < box[0] < box[2] < frame[2], label


@pytest.mark.parametrize("language", LANGUAGES)
def test_full_panel_and_result_banner_text_fit(page, render_markup, language):
    position = {
        "players": [{"role": role, "city": "london"} for role in ROLES],
        "turn": {"phase": "epidemic"},
        "diseases": {"blue": "eradicated", "red": "eradicated", "yellow": "eradicated"},
        "cubes": {"algiers": {"black": 1}, "cairo": {"black": 3}},
    }
    panel_markup = render_markup(position, language, type="epidemic", city="algiers")
    black = ("algiers", "baghdad", "cairo", "chennai", "delhi", "istanbul", "karachi", "kolkata")
    exhausted_supply = {"turn": {"phase": "infect"}, "cubes": {city: {"black": 3} for city in black}}
    loss_markup = render_markup(exhausted_supply, language, type="infect", city="moscow")
    for font in FONTS:
        for markup, selector in ((panel_markup, ".map-panel text"), (loss_markup, "[data-result] text, .city text")):
            text_boxes = page.evaluate(MEASURE_BOXES_SCRIPT, [[markup], font, selector])
            assert len(text_boxes) > 30
            assert not find_collisions(combinations(text_boxes, 2))
            assert not find_out_of_bounds(text_boxes)


def test_drawn_links_match_board_and_three_cross_pacific(render_markup, cities, centers):
    cities_by_center = {(round(x), round(y)): city for city, (x, y) in centers.items()}
    drawn = sorted(
        sorted(cities_by_center.get(end) or f"x={end[0]:g}" for end in link) for link in parse_links(render_markup({}))
    )
    pacific = [("san_francisco", "tokyo"), ("san_francisco", "manila"), ("los_angeles", "sydney")]
    inland = {frozenset((city, other)) for city in cities for other in cities[city]["neighbors"]}
    inland -= {frozenset(link) for link in pacific}
    edge_segments = [segment for american, other in pacific for segment in ([american, "x=0"], [other, "x=1400"])]
    assert drawn == sorted([*map(sorted, inland), *edge_segments])


def test_links_avoid_unconnected_cities(render_markup, centers):
    for link in parse_links(render_markup({})):
        link_points = sample_segment(*link)
        for city, center in centers.items():
            if min(dist(center, end) for end in link) > 1:
                assert min(dist(center, point) for point in link_points) > 30, (city, link)


def test_pointer_events_reach_city_through_pieces_and_arrows(page, render_markup, centers):
    position = {"turn": {"phase": "infect"}, "cubes": {"chicago": {"blue": 3}}}
    page.evaluate(MEASURE_BOXES_SCRIPT, [[render_markup(position, type="infect", city="chicago")], "", "svg"])
    points = [(city, x + dx, y + dy) for city, (x, y) in centers.items() for dx in (-28, 0, 28) for dy in (-28, 0, 28)]
    hit_test_script = (
        "(points) => points.map(([, x, y]) => document.elementFromPoint(x, y).closest('.city')?.dataset.city)"
    )
    assert page.evaluate(hit_test_script, points) == [city for city, _, _ in points]
