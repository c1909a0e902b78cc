"""The document describes the product, and each of its examples works."""

import re

import pytest
import yaml

from referee.content.registry import EDITIONS, HOUSE_RULES, get_full_ruleset
from referee.i18n.messages import load_catalog
from referee.i18n.names import get_names
from referee.model.board import CITIES
from referee.model.cards import EPIDEMIC
from referee.model.event_log import GameEvent
from referee.model.literals import ADVANCES
from referee.serialization.openapi import (
    get_reference_name,
    get_schema,
    is_valid,
    load_document,
)

POST_OPERATIONS = {path: route["post"] for path, route in load_document()["paths"].items() if "post" in route}
DISCRIMINATOR_MAPPINGS = {kind: get_schema(kind)["discriminator"]["mapping"] for kind in ("Move", "Event")}


@pytest.mark.parametrize("path", POST_OPERATIONS)
def test_request_examples_succeed(client, path):
    examples = POST_OPERATIONS[path]["requestBody"]["content"]["application/json"]["examples"]
    assert {client.post(path, example["value"]).status_code for example in examples.values()} == {200}


@pytest.mark.parametrize(
    ("kind", "tag"), [(kind, tag) for kind, mapping in DISCRIMINATOR_MAPPINGS.items() for tag in mapping]
)
def test_each_move_and_event_has_description_and_valid_example(kind, tag):
    json_schema = get_schema(get_reference_name(DISCRIMINATOR_MAPPINGS[kind][tag]))
    assert json_schema["description"]
    assert {(example["type"], is_valid(kind, example)) for example in json_schema["examples"]} == {(tag, True)}


def test_document_and_application_have_same_routes(client):
    def normalize_path(path):
        return re.sub(r"[<{].*[>}]", "*", path).rstrip("/")

    rules = [rule for rule in client.flask_client.application.url_map.iter_rules() if "<path:" not in rule.rule]
    served = {
        (normalize_path(rule.rule), method.lower()) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == {
        (normalize_path(path), method) for path, route in load_document()["paths"].items() for method in route
    }


def test_document_and_ruleset_have_same_ids():
    rules = get_full_ruleset()
    assert set(get_schema("MoveType")["enum"]) == set(DISCRIMINATOR_MAPPINGS["Move"]) == set(rules.move_types)
    event_class_names = {event_type.title().replace("_", "") for event_type in DISCRIMINATOR_MAPPINGS["Event"]}
    assert event_class_names == {cls.__name__ for cls in GameEvent.__subclasses__()}
    assert set(get_schema("City")["enum"]) == set(CITIES)
    assert set(get_schema("InfectionCard")["enum"]) == {*CITIES, *rules.infection_cards}
    assert set(get_schema("StrainCard")["enum"]) == set(rules.parameters.epidemic_cards)
    cards = {*CITIES, EPIDEMIC, *rules.player_cards, *rules.infection_cards, *rules.parameters.epidemic_cards}
    assert set(get_schema("Card")["enum"]) == cards
    assert set(get_schema("Candidate")["enum"]) == {*cards, *rules.colors}
    assert set(get_schema("Color")["enum"]) == set(rules.colors)
    assert set(get_schema("Role")["enum"]) == set(rules.roles)
    assert set(get_schema("Phase")["enum"]) == set(rules.phases)
    assert set(get_schema("Edition")["enum"]) == set(EDITIONS)
    assert set(get_schema("HouseRule")["enum"]) == set(HOUSE_RULES)
    assert set(get_schema("Expansion")["enum"]) == set(rules.selection.expansions)
    assert set(get_schema("Challenge")["enum"]) == set(rules.selection.challenges)
    assert set(get_schema("Advance")["enum"]) == set(ADVANCES)
    schema_names = [name for name in load_catalog("en", "validation")["values"] if name[0].isupper()]
    assert {id_ for name in schema_names for id_ in get_schema(name)["enum"]} == set(get_names("en"))


def test_yaml_and_json_documents_are_equal(client):
    served = client.request_json("/openapi.json")
    assert served["openapi"].startswith("3.1")
    assert yaml.load(client.get("/openapi.yaml").data, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) == served


def test_document_meets_requirements_of_generators_and_linters(client):
    events = yaml.parse(client.get("/openapi.yaml").data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    # openapi-generator's parser stops at 50 aliases.
    assert sum(isinstance(event, yaml.AliasEvent) for event in events) <= 50
    assert load_document()["security"] == []
