"""`/v1/diff` lists exactly the differences that a table can see, and `/v1/replay` can return every state."""

import json

import pytest
from click.testing import CliRunner

import referee
from referee.cli.commands import main
from referee.i18n import LANGUAGES

ON_THE_BRINK = {"expansions": ["on_the_brink"]}
STRAIN = ON_THE_BRINK | {"challenges": ["virulent_strain"]}
PLAYERS = [{"role": "medic"}, {"role": "scientist"}]


def create_state(**position):
    return referee.dump(referee.new_position({"players": PLAYERS} | position).state)


def request_changes(client, before, after, language="en"):
    return client.request_json(f"/v1/diff?lang={language}", {"before": before, "after": after})["changes"]


def create_operative_position(**samples):
    return {"rules": ON_THE_BRINK, "players": [{"role": "field_operative", "samples": samples}, {"role": "medic"}]}


CASES = [
    (
        {"cubes": {"sydney": {"red": 3}}},
        {"cubes": {"sydney": {"red": 1}}},
        {"type": "cubes", "city": "sydney", "color": "red", "from": 3, "to": 1},
        "The number of red cubes in Sydney is 1 instead of 3.",
    ),
    (
        {},
        {"players": [{"role": "medic", "city": "lima"}, PLAYERS[1]]},
        {"type": "pawn", "player": 0, "from": "atlanta", "to": "lima"},
        "The Medic is in Lima instead of Atlanta.",
    ),
    (
        {},
        {"players": [PLAYERS[0], {"role": "researcher"}]},
        {"type": "role", "player": 1, "from": "scientist", "to": "researcher"},
        "The Researcher replaces the Scientist.",
    ),
    (
        {},
        {"stations": ["atlanta", "cairo"]},
        {"type": "station", "city": "cairo", "from": False, "to": True},
        "Cairo has a research station.",
    ),
    (
        {},
        {"diseases": {"red": "eradicated"}},
        {"type": "disease", "color": "red", "from": "active", "to": "eradicated"},
        "The red disease is eradicated.",
    ),
    ({}, {"outbreaks": 2}, {"type": "outbreaks", "from": 0, "to": 2}, "The outbreak marker is on 2 instead of 0."),
    (
        {},
        {"rate_marker": 1},
        {"type": "rate_marker", "from": 0, "to": 1},
        "The infection rate marker is on space 2 of its track instead of space 1.",
    ),
    (
        {"players": [{"role": "medic", "hand": ["paris"]}, PLAYERS[1]]},
        {"players": [PLAYERS[0], {"role": "scientist", "hand": ["paris"]}]},
        {"type": "player_card", "card": "paris", "from": "hand", "to": "hand", "from_player": 0, "to_player": 1},
        "The player card Paris is in the hand of the Scientist instead of in the hand of the Medic.",
    ),
    (
        {"players": [{"role": "contingency_planner"}, PLAYERS[1]], "player_discard": ["airlift"]},
        {"players": [{"role": "contingency_planner", "stored": "airlift"}, PLAYERS[1]]},
        {"type": "player_card", "card": "airlift", "from": "discard", "to": "stored", "to_player": 0},
        "The player card Airlift is stored by the Contingency Planner instead of in the discard pile.",
    ),
    (
        {},
        {"infection_discard": ["osaka"]},
        {"type": "infection_card", "card": "osaka", "from": "deck", "to": "discard"},
        "The infection card Osaka is in the discard pile instead of in the deck.",
    ),
    (
        {"player_discard": ["one_quiet_night"]},
        {"player_discard": ["one_quiet_night"], "quiet_night": True},
        {"type": "indicator", "id": "one_quiet_night", "from": None, "to": "active"},
        "One Quiet Night is in effect.",
    ),
    (
        create_operative_position(),
        create_operative_position(red=2),
        {"type": "indicator_cubes", "id": "samples", "player": 0, "color": "red", "from": 0, "to": 2},
        "Samples (Field Operative) (red): the number of cubes is 2 instead of 0.",
    ),
]


@pytest.mark.parametrize(("before", "after", "expected", "text"), CASES)
def test_one_difference_gives_one_change(client, before, after, expected, text):
    assert request_changes(client, create_state(**before), create_state(**after)) == [expected | {"text": text}]


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_change_is_translated_in_both_directions(client, language):
    for before, after, _, _ in CASES:
        for states in (before, after), (after, before):
            first, second = (create_state(**position) for position in states)
            assert request_changes(client, first, second, language) != request_changes(client, first, second)


def test_equal_states_have_no_changes(client):
    state = referee.dump(referee.new_game(seed="diff", rules=STRAIN).state)
    assert request_changes(client, state, state) == []


def test_strain_color_and_cards_are_indicators(client):
    before = create_state(rules=STRAIN, rate_marker=1, strain={"color": "red", "cards": ["rate_effect"]})
    after = create_state(rules=STRAIN, rate_marker=1, strain={"color": "blue", "cards": ["slippery_slope"]})
    assert [change["text"] for change in request_changes(client, before, after)] == [
        "Virulent Strain (red) is not in effect.",
        "Rate Effect is not in effect.",
        "Virulent Strain (blue) is in effect.",
        "Slippery Slope is in effect.",
    ]


def test_states_with_different_seats_and_editions_are_compared(client):
    after = create_state(rules={"edition": 2008}, players=[*PLAYERS, {"role": "researcher"}])
    changes = [
        (change["type"], change["from"], change["to"]) for change in request_changes(client, create_state(), after)
    ]
    # Toronto replaces Montréal in both decks.
    assert changes == [
        ("role", None, "researcher"),
        ("pawn", None, "atlanta"),
        ("player_card", "deck", "box"),
        ("player_card", "box", "deck"),
        ("infection_card", "deck", "box"),
        ("infection_card", "box", "deck"),
    ]


def test_replay_with_corrected_card_undoes_its_outbreak(client):
    position = {"cubes": {"santiago": {"yellow": 3}}, "turn": {"phase": "infect"}}
    entered, corrected = (
        client.request_json("/v1/replay", {"position": position, "moves": [{"type": "infect", "city": city}]})["state"]
        for city in ("santiago", "osaka")
    )
    assert [change["text"] for change in request_changes(client, entered, corrected)] == [
        "The number of yellow cubes in Lima is 0 instead of 1.",
        "The number of red cubes in Osaka is 1 instead of 0.",
        "The outbreak marker is on 0 instead of 1.",
        "The infection card Osaka is in the discard pile instead of in the deck.",
        "The infection card Santiago is in the deck instead of in the discard pile.",
    ]


def test_replay_includes_each_state_only_on_request(client):
    body = {"position": {}, "moves": [{"type": "drive", "to": "miami"}, {"type": "drive", "to": "bogota"}]}
    steps = client.request_json("/v1/replay", body | {"include_states": True})["steps"]
    assert [step["state"]["players"][0]["city"] for step in steps] == ["miami", "bogota"]
    assert "state" not in client.request_json("/v1/replay", body)["steps"][0]


def test_python_function_and_command_list_the_changes(tmp_path):
    before, after = create_state(), create_state(outbreaks=2)
    expected_text = "The outbreak marker is on 2 instead of 0."
    changes = referee.diff(referee.load_state(before), referee.load_state(after))
    assert changes == [{"type": "outbreaks", "from": 0, "to": 2, "text": expected_text}]
    for name, state in ("before", before), ("after", after):
        (tmp_path / name).write_text(json.dumps(state))
    runner = CliRunner()
    assert (
        runner.invoke(main, ["diff", str(tmp_path / "before"), str(tmp_path / "after")]).output == expected_text + "\n"
    )
    assert (
        runner.invoke(main, ["diff", "-"], json.dumps({"before": before, "after": after})).output
        == expected_text + "\n"
    )
