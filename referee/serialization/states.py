"""Serialization of states, positions and views. The input must already match its JSON Schema.

JSON Schema accepts 1.0 as an integer, so every number is converted with `int`.
"""

from collections.abc import Iterator

from referee.analysis.views import View
from referee.engine.card_invariants import iter_disabled_content_violations
from referee.engine.invariants import get_role_path, validate_state
from referee.engine.positions import complete_position
from referee.engine.setup import GameConfig, count_excluded_events, create_empty_game
from referee.model.board import START_CITY
from referee.model.errors import FieldPath, InvalidStateError, Violation
from referee.model.extension_fields import JsonObject
from referee.model.ruleset import Ruleset
from referee.model.state import GameState
from referee.serialization.game_config import deserialize_game_config, serialize_game_config

STATE_FORMAT = 1


def deserialize_state(data: JsonObject) -> GameState:
    """Return the state in `data`, or raise `InvalidStateError` if it cannot occur in a game."""
    return validate_state(_deserialize_fields(data, deserialize_game_config(data["rules"])))


def deserialize_position(position: JsonObject, even_piles: bool) -> GameState:
    """Return the state that `position` completes to. With `even_piles`, the player deck is split as it is at setup."""
    config = deserialize_game_config(position.get("rules", {}))
    defaults = serialize_state(create_empty_game(config, ()))
    data = defaults | position
    specified_paths: set[FieldPath] = {(name,) for name in position}
    for section in ("rules", "turn", "diseases", "player_deck"):
        data[section] = defaults[section] | data[section]
        specified_paths.update((section, name) for name in position.get(section, ()))
    data["players"] = [{"city": START_CITY, "hand": []} | player for player in data["players"]]
    return complete_position(_deserialize_fields(data, config), specified_paths, even_piles)


def deserialize_view(data: JsonObject) -> View:
    """Return the view in `data`, without checking that some state matches it."""
    players, deck = data["players"], data["player_deck"]
    known_data = data | {
        "players": [player | {"hand": player["hand"] or []} for player in players],
        "player_deck": {"cards": deck["unseen"], "piles": deck["piles"]},
    }
    return View(
        _deserialize_fields(known_data, deserialize_game_config(data["rules"])),
        hand_sizes=tuple(int(player["hand_size"]) for player in players),
        is_hidden=tuple(player["hand"] is None for player in players),
    )


def _iter_disabled_content_violations(ruleset: Ruleset, data: JsonObject) -> Iterator[Violation]:
    """Yield a violation for each field or id in `data` that `ruleset` disables. Cards are validated separately."""
    if not all(map(ruleset.disabled_field_names.isdisjoint, [data, data["turn"], *data["players"]])):
        for field, pack_id in ruleset.disabled_fields:
            for path in field.find_paths(data):
                yield Violation(path, "not_in_game", field=field.name, pack=pack_id)
    id_collections = [data["diseases"], *data["cubes"].values(), [player["role"] for player in data["players"]]]
    if data["turn"]["phase"] in ruleset.disabled_content or not all(
        map(ruleset.disabled_ids.isdisjoint, id_collections)
    ):
        for seat, player in enumerate(data["players"]):
            yield from iter_disabled_content_violations(ruleset, get_role_path(seat), [player["role"]])
        yield from iter_disabled_content_violations(ruleset, ("turn", "phase"), [data["turn"]["phase"]])
        for color in data["diseases"]:
            yield from iter_disabled_content_violations(ruleset, ("diseases", color), [color])
        for city, colors in data["cubes"].items():
            yield from iter_disabled_content_violations(ruleset, ("cubes", city), colors)
    for color in ruleset.colors:
        if color not in data["diseases"]:
            yield Violation(("diseases",), "disease_missing", color=color)


def _deserialize_fields(data: JsonObject, config: GameConfig) -> GameState:
    ruleset = config.ruleset
    if violations := list(_iter_disabled_content_violations(ruleset, data)):
        raise InvalidStateError(*violations)
    players, turn, deck, diseases = data["players"], data["turn"], data["player_deck"], data["diseases"]
    game = GameState()
    game.ruleset = ruleset
    game.epidemics = config.epidemic_count
    game.excluded_event_count = count_excluded_events(config, len(players))
    game.seed = data.get("seed")
    game.pawns = tuple([player["city"] for player in players])
    game.hands = tuple([tuple(sorted(player["hand"])) for player in players])
    game.stored = tuple([player.get("stored") for player in players])
    game.assign_roles(tuple([player["role"] for player in players]))
    game.turn_number = int(turn["number"])
    game.player = int(turn["player"])
    game.phase = turn["phase"]
    game.actions_left = int(turn["actions_left"])
    game.epidemics_pending = int(turn["epidemics_pending"])
    game.infections_done = int(turn["infections_done"])
    game.cube_counts = ruleset.cube_layout.encode_counts(data["cubes"])
    game.stations = tuple(sorted(data["stations"]))
    game.cured = tuple([color for color in ruleset.colors if diseases[color] == "cured"])
    game.eradicated = tuple([color for color in ruleset.colors if diseases[color] == "eradicated"])
    game.outbreaks = int(data["outbreaks"])
    game.rate_marker = int(data["rate_marker"])
    game.player_deck = tuple(sorted(deck["cards"]))
    game.piles = tuple(
        [(int(pile["size"]), int(pile["epidemics"])) for pile in deck["piles"] if pile["size"] or pile["epidemics"]]
    )
    game.player_discard = tuple(data["player_discard"])
    game.player_removed = tuple(sorted(data["player_removed"]))
    game.infection_deck = tuple([tuple(sorted(layer)) for layer in data["infection_deck"] if layer])
    game.infection_discard = tuple(data["infection_discard"])
    game.infection_removed = tuple(sorted(data["infection_removed"]))
    game.result = data.get("result")
    game.extension_values = {}
    for field in ruleset.extension_fields:
        field.deserialize(game, data)
    return game


def serialize_state(game: GameState) -> JsonObject:
    """Return the JSON of `game`, in which an array may be a tuple."""
    seats = zip(game.roles, game.pawns, game.hands, game.stored, strict=True)
    data = {
        "format": STATE_FORMAT,
        "rules": serialize_game_config(game),
        "seed": game.seed,
        "players": [{"role": role, "city": city, "hand": hand, "stored": stored} for role, city, hand, stored in seats],
        "turn": {
            "number": game.turn_number,
            "player": game.player,
            "phase": game.phase,
            "actions_left": game.actions_left,
            "epidemics_pending": game.epidemics_pending,
            "infections_done": game.infections_done,
        },
        "cubes": game.cubes,
        "stations": game.stations,
        "diseases": game.diseases,
        "outbreaks": game.outbreaks,
        "rate_marker": game.rate_marker,
        "player_deck": {
            "cards": game.player_deck,
            "piles": [{"size": size, "epidemics": epidemics} for size, epidemics in game.piles],
        },
        "player_discard": game.player_discard,
        "player_removed": game.player_removed,
        "infection_deck": game.infection_deck,
        "infection_discard": game.infection_discard,
        "infection_removed": game.infection_removed,
        "result": game.result,
    }
    for field in game.ruleset.extension_fields:
        field.serialize(game, data)
    return data


def serialize_view(view: View) -> JsonObject:
    """Return the JSON of `view`: a state without the seed and the hidden hands."""
    data = serialize_state(view.known_state)
    del data["seed"]
    for player, hand_size, is_hidden in zip(data["players"], view.hand_sizes, view.is_hidden, strict=True):
        player.update(hand=None if is_hidden else player["hand"], hand_size=hand_size)
    data["player_deck"] = {"unseen": view.known_state.player_deck, "piles": data["player_deck"]["piles"]}
    return data
