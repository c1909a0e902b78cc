"""The Pilot, who has none of the ordinary movement actions, and flies up to three links with one passenger."""

from referee.engine.movement import (
    DESTINATION_PARAMETER,
    PAWN_PARAMETER,
    get_pawn_goal,
    move_pawn,
    validate_travel,
)
from referee.model.definitions import ContentPack, Expansion, Role
from referee.model.errors import RuleViolationError
from referee.model.move_types import MoveType, Prohibition
from referee.model.moves import get_cached_move
from referee.model.parameters import SEAT, Parameter

PASSENGER = Parameter("passenger", SEAT, "Another pawn in the same city, which flies too.", is_required=False)


def list_destinations(game, pawn):
    cities = {game.pawns[pawn]}
    for _ in range(3):
        cities |= {neighbor for city in cities for neighbor in game.ruleset.neighbors[city]}
    return sorted(cities - {game.pawns[pawn]})


def list_passengers(game, pawn):
    return [seat for seat, city in enumerate(game.pawns) if seat != pawn and city == game.pawns[pawn]]


def generate_flights(game, pawn, moves):
    for city in list_destinations(game, pawn):
        for passenger in [None, *list_passengers(game, pawn)]:
            moves.append(get_cached_move("pilot_flight", game.player, pawn=pawn, to=city, passenger=passenger))


def validate_flight(game, move):
    pawn = validate_travel(game, move)
    if move.to not in list_destinations(game, pawn):
        raise RuleViolationError("pilot", "flight_too_far", city=move.to)
    if PASSENGER.get(move) not in [None, *list_passengers(game, pawn)]:
        raise RuleViolationError("pilot", "passenger_elsewhere", city=game.pawns[pawn])


def apply_flight(game, move, log):
    move_pawn(game, game.player, move.pawn, move, "pilot", log)
    if (passenger := PASSENGER.get(move)) is not None:
        move_pawn(game, game.player, passenger, move, "pilot", log)


PILOT_FLIGHT = MoveType(
    id="pilot_flight",
    group="action",
    ruling="pilot",
    description="The Pilot flies to a city 1 to 3 links away, optionally with one passenger.",
    parameters=(DESTINATION_PARAMETER, PAWN_PARAMETER, PASSENGER),
    examples=({"to": "tokyo", "passenger": 1},),
    generate=generate_flights,
    validate=validate_flight,
    apply=apply_flight,
    get_goal=get_pawn_goal,
    is_travel=True,
)
FORBIDDEN_ACTIONS = ("drive", "direct_flight", "charter_flight", "shuttle_flight", "build_station")
PILOT = Role(
    "pilot",
    "#7fb2ff",
    move_types=(PILOT_FLIGHT,),
    prohibitions=(Prohibition(FORBIDDEN_ACTIONS, ruling="pilot", reason="forbidden_for_pilot"),),
)
EXPANSION = Expansion(ContentPack("aviation", roles=(PILOT,)), editions=(2013,))
