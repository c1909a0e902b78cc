"""Every example in the catalog is replayed, to verify that the rulings and the engine agree."""

from collections import Counter
from functools import cache

import pytest

from referee.i18n.resources import get_pack_directories
from referee.i18n.yaml_files import read_yaml
from referee.serialization.openapi import get_schema

EXAMPLE_FILES = [
    read_yaml(path)
    for directory in get_pack_directories().values()
    for path in sorted(directory.glob("examples/*.yaml"))
]
EXAMPLES = [
    pytest.param(ruling_id, index, id=f"{ruling_id}/{name}")
    for example_file in EXAMPLE_FILES
    for ruling_id, examples in example_file.items()
    for index, name in enumerate(examples)
]
# These rulings concern components, set-up and table etiquette, which no move can demonstrate.
IDS_WITHOUT_EXAMPLES = {
    "overview",
    "expansions",
    "components",
    "player-count",
    "setup",
    "difficulty",
    "first-player",
    "first-player-tie",
    "open-hands",
    "discard-piles",
    "solo-play",
    "roles",
}


@pytest.fixture(scope="module")
def rulings(client):
    return {ruling["id"]: ruling for ruling in client.request_json("/v1/rules")["rules"]}


@pytest.fixture(scope="module")
def replay_example(client, rulings):
    """Return a cached function that replays an example and its aftermath, as pairs of the part and its replay."""

    @cache
    def replay_parts(ruling_id, index):
        example = rulings[ruling_id]["examples"][index]
        state = client.request_json("/v1/positions", {"position": example["position"]})["state"]
        replays = []
        for part in filter(None, (example, example.get("aftermath"))):
            replay = client.request_json("/v1/replay", {"state": state, "moves": part["moves"]})
            replays.append((part, replay))
            state = replay["state"]
        return replays

    return replay_parts


def list_events(replay):
    return [event for step in replay["steps"] for event in step["events"]]


@pytest.mark.parametrize(("ruling_id", "index"), EXAMPLES)
def test_example_replay_has_expected_result(rulings, replay_example, ruling_id, index):
    for part, replay in replay_example(ruling_id, index):
        assert replay["state"]["rules"]["edition"] in rulings[ruling_id]["editions"]
        assert_replay_matches(part, replay)


def assert_replay_matches(part, replay):
    expected, violation = part["expected"], replay["refused"]
    if expected["legal"]:
        assert violation is None
        assert expected["events"], "A legal example must list its expected events."
    else:
        assert violation is not None
        assert (violation["index"], violation["rule"]) == (len(part["moves"]) - 1, expected["rule"])
    remaining_events = iter(list_events(replay))
    for expected_event in expected.get("events", []):
        assert any(expected_event.items() <= event.items() for event in remaining_events), (
            expected_event,
            list_events(replay),
        )


def test_every_gameplay_ruling_has_example(rulings):
    assert {ruling_id for ruling_id, ruling in rulings.items() if not ruling["examples"]} == IDS_WITHOUT_EXAMPLES


def test_examples_of_each_ruling_are_in_one_file(rulings):
    assert Counter(ruling_id for example_file in EXAMPLE_FILES for ruling_id in example_file) == Counter(
        rulings.keys() - IDS_WITHOUT_EXAMPLES
    )


def test_examples_cover_every_event_type_and_events_cite_existing_rulings(client, rulings, replay_example):
    events = [
        event for example in EXAMPLES for _, replay in replay_example(*example.values) for event in list_events(replay)
    ]
    events += client.request_json("/v1/games", {"seed": "demo"})["events"]
    state = client.request_json("/v1/positions", {"position": {}})["state"]
    host_response = client.request_json("/v1/host", {"state": state, "player": 0, "move": {"type": "draw"}})
    events += host_response["spectator"]["events"]

    assert {event["type"] for event in events} == set(get_schema("Event")["discriminator"]["mapping"])
    assert {event["rule"] for event in events} <= rulings.keys()
