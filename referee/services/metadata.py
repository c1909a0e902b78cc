"""The operations that need no state: the board, the ruleset and the problem types."""

from collections.abc import Collection, Mapping

from referee.content.base.event_cards.forecast import FORECAST_CARD_COUNT
from referee.content.on_the_brink.strain_cards import MAX_CUBES_LOST
from referee.content.registry import EDITIONS, EXPANSIONS, HOUSE_RULES
from referee.engine.setup import SETUP_CUBE_COUNTS
from referee.i18n.names import get_names, get_pack_names
from referee.model.board import CITIES, INFECTION_RATE_TRACK, MAX_CUBES_PER_CITY, MAX_OUTBREAKS, MAX_STATIONS
from referee.model.cards import CARDS_PER_DRAW
from referee.model.extension_fields import JsonObject
from referee.model.move_types import MoveType
from referee.model.ruleset import Ruleset
from referee.serialization.errors import NotFoundError
from referee.serialization.openapi import get_schema
from referee.serialization.problem_details import PROBLEM_TYPES
from referee.serialization.query import Query
from referee.serialization.schemas.metadata import BoardQuerySchema, BoardSchema, RulesetQuerySchema, RulesetSchema
from referee.serialization.schemas.problems import ProblemTypeSchema
from referee.services.decorators import dumps_response, load_query

_BOARD_QUERY_SCHEMA = BoardQuerySchema()
_RULESET_QUERY_SCHEMA = RulesetQuerySchema()


@dumps_response(BoardSchema())
def get_board(query: Query, language: str) -> JsonObject:
    """Return the cities, roles and event cards of the ruleset that `query` selects, with names in `language`."""
    rules = load_query(_BOARD_QUERY_SCHEMA, query, language)
    display_names = get_pack_names(language, rules.selection.expansions)
    return {
        "edition": rules.board.year,
        "cities": {
            city: {"name": display_names[city], **CITIES[city]._asdict(), "neighbors": neighbors}
            for city, neighbors in rules.neighbors.items()
        },
        "roles": {role: {"name": display_names[role]} for role in rules.roles},
        "event_cards": {card: {"name": display_names[card]} for card in sorted(rules.event_cards)},
        "rate_track": INFECTION_RATE_TRACK,
        "names": display_names,
    }


@dumps_response(RulesetSchema())
def get_ruleset(query: Query, language: str) -> JsonObject:
    """Return the components, limits and move types of the ruleset that `query` selects, with names in `language`."""
    rules = load_query(_RULESET_QUERY_SCHEMA, query, language)
    return {
        "choices": _build_choices(get_names(language)),
        "colors": rules.colors,
        "cubes": {color: rules.diseases[color].cube_count for color in rules.colors},
        "limits": _build_limits(rules),
        "roles": {role.id: role for role in rules.get_roles(rules.roles)},
        "event_cards": sorted(rules.event_cards),
        "player_cards": rules.player_cards,
        "epidemic_cards": rules.parameters.epidemic_cards,
        "infection_cards": rules.infection_cards,
        "once_a_turn": [id_ for id_ in get_schema("OnceATurn")["enum"] if id_ not in rules.disabled_content],
        "phases": list(rules.phases),
        "moves": {name: _build_move_form(move_type) for name, move_type in rules.move_types.items()},
    }


def _build_choices(display_names: Mapping[str, str]) -> JsonObject:
    expansions = {
        id_: {
            "name": display_names[id_],
            "editions": expansion.editions,
            "challenges": {challenge.id: {"name": display_names[challenge.id]} for challenge in expansion.challenges},
        }
        for id_, expansion in EXPANSIONS.items()
    }
    return {"editions": list(EDITIONS), "house_rules": list(HOUSE_RULES), "expansions": expansions}


def _build_limits(rules: Ruleset) -> JsonObject:
    parameters = rules.parameters
    event_range = {"minimum": 0, "maximum": len(rules.event_cards), "per_seat": parameters.event_cards_per_seat}
    return {
        "seats": _build_range(parameters.starting_hand_sizes),
        "epidemics": _build_range(parameters.epidemic_counts),
        "events": None if parameters.event_cards_per_seat is None else event_range,
        "starting_hand": parameters.starting_hand_sizes,
        "setup_cubes": SETUP_CUBE_COUNTS,
        "cubes_per_city": MAX_CUBES_PER_CITY,
        "stations": MAX_STATIONS,
        "losing_outbreak": MAX_OUTBREAKS,
        "max_hand_size": parameters.max_hand_size,
        "max_actions": parameters.max_action_count,
        "cards_per_draw": CARDS_PER_DRAW,
        "forecast_cards": FORECAST_CARD_COUNT,
        "cubes_lost": MAX_CUBES_LOST,
    }


def _build_range(allowed_values: Collection[int]) -> JsonObject:
    return {"minimum": min(allowed_values), "maximum": max(allowed_values)}


def _build_move_form(move_type: MoveType) -> JsonObject:
    return {
        "group": move_type.group,
        "parameters": [*(parameter.name for parameter in move_type.parameters), "player"],
        "required_parameters": [parameter.name for parameter in move_type.parameters if parameter.is_required],
        "drawn_cards_parameter": move_type.random_input.parameter if move_type.random_input else None,
    }


@dumps_response(ProblemTypeSchema())
def get_problem_type(code: str) -> JsonObject:
    """Return the description of the problem type `code`, or raise `NotFound`."""
    if code not in PROBLEM_TYPES:
        raise NotFoundError(f"No problem has that code. The codes are {', '.join(PROBLEM_TYPES)}.")
    return {"code": code, **PROBLEM_TYPES[code]._asdict()}
