"""Every registered role and card can be played, and has a schema, a map, a citation and text in six languages.

The content comes from the registry, so a new role or card is tested as soon as its pack exists.
"""

import random
from xml.etree import ElementTree

import pytest

import referee
from referee.content.registry import get_full_ruleset
from referee.i18n import LANGUAGES
from referee.i18n.resources import get_pack_directories, read_locale_file
from referee.model.definitions import get_ruling_id
from referee.serialization.openapi import get_schema, is_valid
from tests.support.games import choose_random_move

RULESET = get_full_ruleset()
SPECIAL_CARDS = sorted(
    {
        *RULESET.parameters.epidemic_cards,
        *RULESET.parameters.special_player_cards,
        *RULESET.parameters.special_infection_cards,
    }
)
CONTENT_IDS = [*RULESET.roles, *RULESET.event_cards, *SPECIAL_CARDS]
RULE_SELECTION = {"expansions": RULESET.selection.expansions, "challenges": RULESET.selection.challenges}


def build_test_state(role, cards, seed):
    """Return a first turn in which `role` holds `cards` and can cure, share, treat, fly and retrieve a card."""
    other_role = next(candidate for candidate in RULESET.roles if candidate != role)
    position = {
        "rules": {**RULE_SELECTION, "epidemics": 7, "events": len(RULESET.event_cards)},
        "seed": seed,
        "players": [
            {"role": role, "city": "paris", "hand": ["chicago", "essen", "london", "madrid", "milan", *cards]},
            {"role": other_role, "city": "paris", "hand": ["lima"]},
        ],
        "stations": ["paris"],
        "cubes": {"paris": {"blue": 2}, "essen": {"blue": 2}, "algiers": {"black": 2}},
        "player_discard": ["paris", next(card for card in RULESET.event_cards if card not in cards)],
        "infection_discard": ["algiers"],
    }
    return referee.new_position(position).state


def find_matching_request(predicate, role=RULESET.roles[-1], cards=()):
    """Return a request for the first move of random games for which `predicate(move, outcome)` holds."""
    for game_index in range(100):
        rng, state = random.Random(game_index), build_test_state(role, cards, f"registry-{game_index}")
        while not state.result:
            move = choose_random_move(state, rng)
            outcome = referee.apply(state, move, "step")
            if predicate(move, outcome):
                return {"state": referee.dump(state), "move": referee.dump(move), "advance": "step"}
            state = outcome.state
    pytest.fail("No move of 100 random games matched the predicate.")


def match_move_type(move_type):
    return lambda move, outcome: move.type == move_type


def list_requests(content_id):
    if content_id in RULESET.roles:
        common_ids = {move_type.id for pack in RULESET.packs for move_type in pack.move_types}
        move_types = sorted(
            {move_type.id for move_type in RULESET.role_definitions[content_id].move_types} - common_ids
        )
        move_types = move_types or ["drive"]
        return [find_matching_request(match_move_type(move_type), role=content_id) for move_type in move_types]
    if content_id in RULESET.event_cards:
        return [find_matching_request(match_move_type(content_id), cards=[content_id])]
    return [
        find_matching_request(
            lambda move, outcome: any(getattr(event, "card", None) == content_id for event in outcome.events)
        )
    ]


@pytest.mark.parametrize("content_id", CONTENT_IDS)
def test_content_is_played_narrated_cited_and_rendered_in_every_language(client, content_id):
    for request in list_requests(content_id):
        for language in LANGUAGES:
            verdict = client.request_json(f"/v1/check?lang={language}", request)
            assert verdict["legal"]
            assert is_valid("Verdict", verdict)
            svg_response = client.post(f"/v1/diagram?lang={language}", {key: request[key] for key in ("state", "move")})
            assert ElementTree.fromstring(svg_response.data).get("lang") == language
            for event in verdict["outcome"]["events"]:
                assert "_" not in event["text"], "an id in place of a name"
        for id_ in {*verdict["rulings"], *(event["rule"] for event in verdict["outcome"]["events"])}:
            assert client.request_json(f"/v1/rules/{id_}")["id"] == id_
        if request["move"]["type"] != "drive":
            assert get_ruling_id(content_id) in verdict["rulings"]


@pytest.mark.parametrize("content_id", CONTENT_IDS)
def test_content_has_enum_value_and_ruling_with_example(client, content_id):
    assert content_id in get_schema("Role" if content_id in RULESET.roles else "Card")["enum"]
    assert client.request_json(f"/v1/rules/{get_ruling_id(content_id)}")["examples"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_locale_files_have_name_and_ruling_for_all_content(language):
    named_ids = {
        id_
        for directory in get_pack_directories().values()
        for ids in read_locale_file(directory, language, "names").values()
        for id_ in ids
    }
    ruling_ids = {
        id_ for directory in get_pack_directories().values() for id_ in read_locale_file(directory, language, "rulings")
    }
    assert [content_id for content_id in (*CONTENT_IDS, *RULESET.move_types) if content_id not in named_ids] == []
    assert [content_id for content_id in CONTENT_IDS if get_ruling_id(content_id) not in ruling_ids] == []


def test_pawn_colors_are_distinct():
    colors = [role.pawn_color for role in RULESET.role_definitions.values()]
    assert len(set(colors)) == len(colors)
