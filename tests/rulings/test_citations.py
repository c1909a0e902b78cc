"""A verdict's `rulings` list the rulings that decide the move, most specific first, and no irrelevant ones."""

import json
from random import Random

import pytest
from click.testing import CliRunner

import referee
from referee.cli.commands import main
from referee.i18n.resources import get_pack_directories
from referee.i18n.yaml_files import read_yaml
from referee.rulings.catalog import list_ruling_ids
from referee.rulings.citations import cite_rulings
from referee.services import moves
from tests.support.games import ALL_ROLES, BRINK_CONFIGURATIONS, CONFIGURATIONS, play_game

# The examples that depend on a role or a card: all those in these files, and those of these rulings.
ROLE_AND_CARD_FILES = {"roles", "events", "event-timing", "virulent-strain", "mutation"}
OTHER_ROLE_AND_CARD_RULINGS = {
    "consent",
    "whose-move",
    "taking-discards",
    "hand-limit",
    "hand-limit-what-counts",
    "treat-several-colors",
    "event-count",
}
EXAMPLES = [
    pytest.param(ruling_id, example, id=f"{ruling_id}/{name}")
    for pack_directory in get_pack_directories().values()
    for path in sorted(pack_directory.glob("examples/*.yaml"))
    for ruling_id, examples in read_yaml(path).items()
    for name, example in examples.items()
    if path.stem in ROLE_AND_CARD_FILES or ruling_id in OTHER_ROLE_AND_CARD_RULINGS
]
DISPATCHER_AND_MEDIC = [{"role": "dispatcher"}, {"role": "medic", "city": "cairo", "hand": ["cairo"]}]
FOUR_BLUE_CARDS = ["essen", "london", "madrid", "paris"]


def check_move(body):
    return json.loads(json.dumps(moves.check_move(body, "en")))


@pytest.mark.parametrize(("ruling_id", "example"), EXAMPLES)
def test_last_move_of_role_or_card_example_cites_its_ruling(ruling_id, example):
    *earlier_moves, last_move = example["moves"]
    body = {"position": example["position"]}
    for move in earlier_moves:
        body = {"state": check_move(body | {"move": move})["outcome"]["state"]}
    assert ruling_id in check_move(body | {"move": last_move})["rulings"]


@pytest.mark.parametrize(
    ("position", "move", "expected_ids"),
    [
        pytest.param(
            {"players": DISPATCHER_AND_MEDIC},
            {"type": "charter_flight", "pawn": 1, "to": "sydney"},
            ["dispatcher-cards", "dispatcher", "charter-flight"],
            id="the Dispatcher charters the Medic, who holds the card",
        ),
        pytest.param(
            {"players": DISPATCHER_AND_MEDIC},
            {"type": "drive", "to": "miami"},
            ["drive"],
            id="the Dispatcher drives himself",
        ),
        pytest.param(
            {"players": DISPATCHER_AND_MEDIC, "turn": {"phase": "draw"}},
            {"type": "charter_flight", "pawn": 1, "to": "sydney"},
            ["turn-order"],
            id="no card would make a flight after the actions legal",
        ),
        pytest.param(
            {"players": [{"role": "researcher", "hand": ["tokyo"]}, {"role": "medic"}]},
            {"type": "share_knowledge", "card": "tokyo", "giver": 0, "receiver": 1},
            ["researcher", "share-knowledge", "consent"],
            id="the Researcher gives any card",
        ),
        pytest.param(
            {"players": [{"role": "scientist", "hand": FOUR_BLUE_CARDS}]},
            {"type": "discover_cure", "cards": FOUR_BLUE_CARDS},
            ["scientist", "discover-cure", "eradication"],
            id="the Scientist cures with four",
        ),
        pytest.param(
            {"players": [{"role": "medic", "hand": FOUR_BLUE_CARDS}, {"role": "scientist"}]},
            {"type": "discover_cure", "cards": FOUR_BLUE_CARDS},
            ["discover-cure"],
            id="the Scientist's teammate cannot cure with four",
        ),
        pytest.param(
            {"turn": {"phase": "infect"}, "cubes": {"lima": {"yellow": 3}, "santiago": {"yellow": 3}}, "outbreaks": 6},
            {"type": "infect", "city": "santiago"},
            ["defeat-outbreaks", "chain-reaction", "outbreak", "infection"],
            id="a step cites its last event first",
        ),
        pytest.param(
            {
                "rules": {"expansions": ["on_the_brink"], "challenges": ["virulent_strain"]},
                "strain": {"color": "black", "cards": ["rate_effect"]},
                "turn": {"phase": "infect", "infections_done": 2, "infections_left": 1, "used": ["rate_effect"]},
                "infection_discard": ["cairo", "essen"],
            },
            {"type": "infect", "city": "lima"},
            ["rate-effect", "infection"],
            id="Rate Effect is why a third card is turned, whatever its color",
        ),
        pytest.param(
            {},
            {"type": "take_sample", "color": "blue"},
            ["expansions"],
            id="a base game cites no expansion ruling",
        ),
    ],
)
def test_most_specific_ruling_comes_first(position, move, expected_ids):
    assert check_move({"position": position, "move": move})["rulings"] == expected_ids


ROLE_INDEPENDENT_MOVES = [
    ("actions", {"type": "drive", "to": "miami"}, ["drive"]),
    ("actions", {"type": "direct_flight", "to": "paris"}, ["direct-flight"]),
    ("actions", {"type": "direct_flight", "to": "lima"}, ["direct-flight"]),
    ("actions", {"type": "treat", "color": "blue"}, ["treat-disease"]),
    ("actions", {"type": "build_station"}, ["build-station"]),
    ("actions", {"type": "discover_cure", "cards": [*FOUR_BLUE_CARDS, "milan"]}, ["discover-cure"]),
    ("actions", {"type": "airlift", "pawn": 0, "to": "lima"}, ["airlift", "event-cards"]),
    ("draw", {"type": "draw", "cards": ["lima"]}, ["naming-cards", "drawing-cards"]),
    ("infect", {"type": "infect", "city": "lima"}, ["infection"]),
    ("infect", {"type": "infect", "city": "santiago"}, ["outbreak", "infection"]),
    ("epidemic", {"type": "epidemic", "city": "lima"}, ["epidemic"]),
]


@pytest.mark.parametrize("uninvolved_role", [role for role in ALL_ROLES if role != "researcher"])
def test_uninvolved_role_card_or_challenge_is_not_cited(uninvolved_role):
    for phase, move, expected_ids in ROLE_INDEPENDENT_MOVES:
        hand = ["airlift"] if move["type"] == "airlift" else ["milan", *FOUR_BLUE_CARDS]
        position = {
            "rules": {"expansions": ["on_the_brink"], "challenges": ["mutation", "virulent_strain"]},
            "players": [
                {"role": "researcher", "city": "washington", "hand": hand},
                {"role": uninvolved_role, "city": "osaka"},
            ],
            "turn": {"phase": phase},
            "stations": ["washington" if move["type"] == "discover_cure" else "atlanta"],
            "cubes": {"washington": {"blue": 2}, "santiago": {"yellow": 3}},
            "strain": {"color": "red", "cards": ["chronic_effect"], "pending": ["rate_effect"] * (phase == "epidemic")},
        }
        assert check_move({"position": position, "move": move})["rulings"] == expected_ids, move


@pytest.mark.parametrize("configuration", [*CONFIGURATIONS[::19], *BRINK_CONFIGURATIONS[::5]], ids=str)
def test_any_move_cites_distinct_rulings_of_enabled_packs(configuration):
    steps, rng = play_game(configuration, advance="step"), Random(0)
    enabled_ids = set(list_ruling_ids(None, configuration.rules.get("expansions", ())))
    for step in steps:
        # Moves sampled from other steps of the game are mostly illegal, for many different reasons.
        for move in (step.move, *(other_step.move for other_step in rng.choices(steps, k=3))):
            cited_ids = cite_rulings(step.before._game, move)
            assert 0 < len(cited_ids) == len(enabled_ids.intersection(cited_ids)), (
                move,
                cited_ids,
                referee.dump(step.before),
            )


def test_automatic_steps_after_move_are_not_cited():
    body = {"position": {"seed": "demo", "turn": {"actions_left": 1}}, "move": {"type": "drive", "to": "miami"}}
    verdict = check_move(body | {"advance": "turn"})
    assert "cards_drawn" in [event["type"] for event in verdict["outcome"]["events"]]
    assert verdict["rulings"] == ["drive"]


@pytest.mark.parametrize(
    ("edition", "authority"), [(2013, "Printed in the rules"), (2008, "This referee's own reading")]
)
def test_check_command_prints_deciding_ruling_with_authority_of_edition(edition, authority):
    position = {"rules": {"edition": edition}, "players": [{"role": "medic"}], "cubes": {"atlanta": {"blue": 3}}}
    body = json.dumps({"position": position, "move": {"type": "treat", "color": "blue"}})
    *_, heading, _, authority_line = CliRunner().invoke(main, ["check", "-"], input=body).stdout.splitlines()
    assert heading == "Medic [medic]"
    assert authority_line.startswith(authority)


def test_check_command_prints_violated_ruling_after_deciding_ruling():
    body = json.dumps(
        {"position": {"players": DISPATCHER_AND_MEDIC}, "move": {"type": "charter_flight", "pawn": 1, "to": "lima"}}
    )
    output = CliRunner().invoke(main, ["check", "-"], input=body).stdout
    assert output.index("[dispatcher-cards]") < output.index("[charter-flight]")
