"""The functions of the Python API, except `apply` and `legal_moves`.

The services are imported lazily, so a program pays only for those that it calls.
"""

import operator
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import orjson

from referee.engine.transitions import MoveResult
from referee.i18n import ENGLISH
from referee.model.errors import InvalidStateError
from referee.model.moves import Cube, Move
from referee.model.state import GameState
from referee.python_api.events import Event
from referee.python_api.values import Outcome, State, wrap_game
from referee.serialization.errors import InvalidRequest, build_invalid_request
from referee.serialization.events import serialize_event
from referee.serialization.fields import GameConfigField
from referee.serialization.moves import deserialize_move, serialize_move
from referee.serialization.problem_details import convert_engine_error
from referee.serialization.schemas.analysis import OddsSchema
from referee.serialization.schemas.outcomes import StatusSchema, build_status, serialize_outcome
from referee.serialization.schemas.setup import GameRequestSchema
from referee.serialization.states import deserialize_state, serialize_state
from referee.serialization.validation import validate_request
lazy from referee.advisor import advice as advisor
lazy from referee.analysis.odds import compute_odds as compute_turn_odds
lazy from referee.services import advice, decks, differences, hosted_games, metadata, setup, tracker

_ODDS_SCHEMA = OddsSchema()
_GAME_CONFIG_FIELD = GameConfigField()
_GAME_REQUEST_SCHEMA = GameRequestSchema()
_STATUS_SCHEMA = StatusSchema()


def new_game(
    players: int | None = None,
    *,
    edition: int | None = None,
    epidemics: int | None = None,
    house_rules: Sequence[str] | None = None,
    seed: str | int | None = None,
    roles: Sequence[str | None] | None = None,
    first_player: int | None = None,
    rules: Mapping[str, Any] | None = None,
    legal_moves: bool | None = None,
    expansions: Sequence[str] | None = None,
    challenges: Sequence[str] | None = None,
    events: int | None = None,
) -> Outcome:
    """Deal a seeded game: by default for 4 players, in the 2013 edition, with 5 epidemics and a random seed.

    Each field of `rules` may be given as a keyword instead.
    """
    rule_keywords = _omit_none(
        edition=edition,
        epidemics=epidemics,
        house_rules=house_rules,
        expansions=expansions,
        challenges=challenges,
        events=events,
    )
    if rules is not None and rule_keywords:
        raise build_invalid_request(
            "/rules", f"Give `{next(iter(rule_keywords))}` inside `rules`, or leave `rules` out."
        )
    request = _omit_none(
        players=players,
        roles=roles,
        rules=rule_keywords or rules,
        seed=seed,
        first_player=first_player,
        legal_moves=legal_moves,
    )
    return _wrap_setup_result(setup.set_up_game(_copy_as_json(request), ENGLISH))


def new_table(
    players: Sequence[Mapping[str, Any]],
    infected: Sequence[str],
    *,
    rules: Mapping[str, Any] | None = None,
    first_player: int | None = None,
    legal_moves: bool | None = None,
) -> Outcome:
    """Copy the setup of a physical table: the `role` and `hand` of `players`, and the `infected` cities as drawn."""
    request = _omit_none(
        players=players, infected=infected, rules=rules, first_player=first_player, legal_moves=legal_moves
    )
    return _wrap_setup_result(setup.set_up_table(_copy_as_json(request), ENGLISH))


def new_position(
    position: Mapping[str, Any], *, even_piles: bool | None = None, legal_moves: bool | None = None
) -> Outcome:
    """Complete `position`, which is any part of a state. With `even_piles`, split the player deck as at setup."""
    request = _omit_none(position=position, even_piles=even_piles, legal_moves=legal_moves)
    return _wrap_setup_result(setup.set_up_position(_copy_as_json(request), ENGLISH))


def status(state: State) -> dict[str, Any]:
    """Return the input that `state` is waiting for, with the infection rate and the supplies."""
    return _copy_as_json(_STATUS_SCHEMA.dump(build_status(_unwrap_state(state))))


def odds(state: State) -> dict[str, Any]:
    """Return the probabilities of epidemics, an outbreak and each city's card, for the rest of the turn in `state`."""
    data: dict[str, Any] = _ODDS_SCHEMA.dump(compute_turn_odds(_unwrap_state(state)))
    return data


def advise(state: State | Mapping[str, Any]) -> list[Move]:
    """Return the advisor's plan for `state`, to apply with `advance="step"`. For a view, plan for that seat only."""
    if isinstance(state, Mapping) and "seed" not in state:
        return advice.compute_advice(_copy_as_json({"view": state}), ENGLISH).moves
    return advisor.advise(_unwrap_state(state)).moves


def diff(before: State, after: State) -> list[dict[str, Any]]:
    """Return the differences between the states `before` and `after` that a table can see."""
    request = {"before": serialize_state(_unwrap_state(before)), "after": serialize_state(_unwrap_state(after))}
    changes: list[dict[str, Any]] = differences.compare_states(_copy_as_json(request), ENGLISH)["changes"]
    return changes


def reseed(state: State, seed: str | int) -> State:
    """Return `state` with `seed` in place of its own, so that a search cannot see the real future draws."""
    game = _unwrap_state(state).copy()
    game.seed = _GAME_REQUEST_SCHEMA.validate_and_load(_copy_as_json({"seed": seed})).seed
    return wrap_game(game)


def view(state: State, player: int) -> dict[str, Any]:
    """Return what the seat `player` may see of `state` with closed hands: `view`, `status` and `legal_moves`."""
    return _copy_as_json(
        hosted_games.get_view(
            _copy_as_json({"state": serialize_state(_unwrap_state(state)), "player": player}), ENGLISH
        )
    )


def sample(view: Mapping[str, Any], seed: str | int) -> Outcome:
    """Return an outcome whose state matches `view`, with the hidden hands dealt by `seed`."""
    return _wrap_setup_result(setup.set_up_sample(_copy_as_json({"view": view, "seed": seed}), ENGLISH))


def track(
    *,
    edition: int | None = None,
    cards: Mapping[str, int] | None = None,
    players: int | None = None,
    player_cards: int | None = None,
    epidemics: int | None = None,
    rate_track: Sequence[int] | None = None,
    setup_cards: int | None = None,
    uncounted_cards: Sequence[str] | None = None,
    log: Sequence[Mapping[str, Any]] | None = None,
) -> dict[str, Any]:
    """Replay `log` on an infection deck, and return its layers, the exact odds and the first rejected entry."""
    request = _omit_none(
        edition=edition,
        cards=cards,
        players=players,
        player_cards=player_cards,
        epidemics=epidemics,
        rate_track=rate_track,
        setup_cards=setup_cards,
        uncounted_cards=uncounted_cards,
        log=log,
    )
    return tracker.track_deck(_copy_as_json(request), ENGLISH)


def parse_deck(
    text: str,
    *,
    name_column: int | None = None,
    count_column: int | None = None,
    skip_lines: Sequence[int] | None = None,
) -> dict[str, Any]:
    """Parse the deck list in `text`, and return its `cards`, `columns`, `skipped_lines` and `problems`.

    `name_column`, `count_column` and `skip_lines` resolve ambiguities, and are counted from 0.
    """
    request = _omit_none(text=text, name_column=name_column, count_column=count_column, skip_lines=skip_lines)
    return decks.parse_deck(_copy_as_json(request), ENGLISH)


def board(edition: int = 2013, expansions: Sequence[str] = ()) -> dict[str, Any]:
    """Return the cities, the roles, the event cards and the rate track of `edition` with `expansions`."""
    rules = validate_request(
        "RulesChoice", _copy_as_json({"expansions": expansions}), _GAME_CONFIG_FIELD.normalize_aliases
    )
    return _copy_as_json(
        metadata.get_board({"edition": str(edition), "expansions": ",".join(rules["expansions"])}, ENGLISH)
    )


def load_state(data: Mapping[str, Any]) -> State:
    """Return the state for the JSON value `data`, or raise `InvalidRequest` or `ImpossibleState`."""
    raw_state = _copy_as_json(data)
    try:
        return wrap_game(deserialize_state(validate_request("State", raw_state)))
    except InvalidStateError as error:
        raise convert_engine_error(error, raw_state, ENGLISH) from None


def load_move(data: Mapping[str, Any]) -> Move:
    """Return the move for the JSON value `data`, or raise `InvalidRequest`. `apply` resolves a role given as a seat."""
    return deserialize_move(validate_request("Move", _copy_as_json(data)))


def dump(value: State | Move | Event | Outcome) -> dict[str, Any]:
    """Return the JSON value of `value`, which is a state, a move, an event or an outcome."""
    if isinstance(value, State):
        return _copy_as_json(serialize_state(value._game))
    if isinstance(value, Move):
        return _copy_as_json(serialize_move(value))
    if isinstance(value, Event):
        return _copy_as_json(serialize_event(value._record, value._roles, ENGLISH))
    if isinstance(value, Outcome):
        result = MoveResult(value.state._game, value._log, value._applied)
        return _copy_as_json(serialize_outcome(result, ENGLISH, value._include_legal_moves))
    raise build_invalid_request(
        "", f"`dump` takes a state, a move, an event or an outcome, not a {type(value).__name__}."
    )


def _wrap_setup_result(setup: setup.SetupResult) -> Outcome:
    result = setup.result
    return Outcome(wrap_game(result.game), result.log, result.applied, setup.include_legal_moves)


def _unwrap_state(state: object) -> GameState:
    if type(state) is not State:
        raise build_type_error("state", state)
    return state._game


def _omit_none(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def _copy_as_json(value: object) -> dict[str, Any]:
    """Return a deep copy of `value` that has only JSON types, or raise `InvalidRequest`."""
    try:
        copy: dict[str, Any] = orjson.loads(orjson.dumps(value, default=_convert_to_json_type))
    except orjson.JSONEncodeError as error:
        raise build_invalid_request("", f"JSON cannot hold this value. {error}.") from None
    return copy


def _convert_to_json_type(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Cube):
        return value._asdict()
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    raise TypeError


def build_type_error(name: str, value: object) -> InvalidRequest:
    """Build the error for the argument `name`, "state" or "move", whose `value` has the wrong type."""
    detail = f"This must be a {name}, not a {type(value).__name__}. `load_{name}` reads one from JSON."
    return build_invalid_request(f"/{name}", detail)
