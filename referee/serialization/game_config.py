"""Serialization of a state's `rules` object."""

from collections.abc import Mapping
from typing import Any

from referee.content.registry import get_ruleset
from referee.engine.setup import DEFAULT_EPIDEMIC_COUNT, GameConfig
from referee.model.cards import sort_unique
from referee.model.errors import InvalidStateError, Violation
from referee.model.extension_fields import JsonObject
from referee.model.ruleset import RuleSelection, Ruleset
from referee.model.state import GameState

DEFAULT_EDITION = RuleSelection().edition


def deserialize_ruleset(data: Mapping[str, Any]) -> Ruleset:
    """Return the ruleset for the edition, house rules, expansions and challenges in `data`, each optional."""
    return get_ruleset(
        RuleSelection(
            int(data.get("edition", DEFAULT_EDITION)),
            _deserialize_ids(data.get("house_rules")),
            _deserialize_ids(data.get("expansions")),
            _deserialize_ids(data.get("challenges")),
        )
    )


def _deserialize_ids(ids: list[str] | None) -> tuple[str, ...]:
    return sort_unique(ids) if ids else ()


def deserialize_game_config(data: Mapping[str, Any]) -> GameConfig:
    """Return the configuration in the `rules` object `data`, or raise `InvalidStateError` with paths under `rules`."""
    try:
        ruleset = deserialize_ruleset(data)
    except InvalidStateError as error:
        raise error.with_prefix("rules") from None
    event_count = int(data["events"]) if "events" in data else None
    if event_count is not None:
        path = ("rules", "events")
        if ruleset.parameters.event_cards_per_seat is None:
            pack_id = ruleset.find_enabling_pack(lambda parameters: parameters.event_cards_per_seat is not None)
            raise InvalidStateError(Violation(path, "not_in_game", field="events", pack=str(pack_id)))
        if event_count > len(ruleset.event_cards):
            raise InvalidStateError(Violation(path, "event_count", maximum=len(ruleset.event_cards), count=event_count))
    return GameConfig(ruleset, int(data.get("epidemics", DEFAULT_EPIDEMIC_COUNT)), event_count)


def serialize_game_config(game: GameState) -> JsonObject:
    """Return the `rules` object of `game`."""
    choices = game.ruleset.selection
    data: JsonObject = {"edition": choices.edition, "epidemics": game.epidemics, "house_rules": choices.house_rules}
    if choices.expansions:
        data.update(expansions=choices.expansions, challenges=choices.challenges)
    if game.ruleset.parameters.event_cards_per_seat is not None:
        data["events"] = len(game.ruleset.event_cards) - game.excluded_event_count
    return data
