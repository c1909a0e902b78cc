"""The operations that query a game without changing it."""

from collections.abc import Iterator

from referee.analysis.cube_selection import list_selectable_cubes
from referee.analysis.odds import Odds
from referee.analysis.odds import compute_odds as compute_turn_odds
from referee.analysis.pathfinding import list_routes_to
from referee.diagram import render_svg
from referee.engine.move_generation import generate_legal_moves
from referee.engine.transitions import apply_move
from referee.i18n.move_labels import format_labels, format_plan_labels
from referee.model.event_log import EventLog
from referee.model.extension_fields import JsonObject
from referee.model.lazy_moves import split_moves
from referee.model.moves import Move
from referee.serialization.role_references import resolve_roles
from referee.serialization.schemas.analysis import (
    DiagramRequest,
    DiagramRequestSchema,
    LegalMovesRequest,
    LegalMovesRequestSchema,
    LegalMovesSchema,
    OddsRequestSchema,
    OddsSchema,
    OffersRequest,
    OffersRequestSchema,
    OffersSchema,
    TripsRequest,
    TripsRequestSchema,
    TripsSchema,
)
from referee.serialization.schemas.base import GameSourceRequest
from referee.serialization.schemas.outcomes import build_status
from referee.services.decorators import dumps_response, loads_body


@loads_body(LegalMovesRequestSchema())
@dumps_response(LegalMovesSchema())
def list_legal_moves(request: LegalMovesRequest, language: str) -> JsonObject:
    """Return the legal moves that match the filter in `request`, and the game's status."""
    legal_moves = list(_iter_matching_moves(request))
    response = {"legal_moves": legal_moves, "status": build_status(request.game)}
    if request.include_labels:
        response["labels"] = format_labels(request.game, legal_moves, language)
    return response


def _iter_matching_moves(request: LegalMovesRequest) -> Iterator[Move]:
    move_types = frozenset(request.game.ruleset.move_types if request.types is None else request.types)
    cached_moves, templates = split_moves(generate_legal_moves(request.game))
    yield from (move for move in cached_moves if move.type in move_types)
    for template in templates:
        if template.type_id in move_types:
            yield from map(
                template.create_move, [()] if request.fold and template.parameter == "cubes" else template.values
            )


@loads_body(OffersRequestSchema())
@dumps_response(OffersSchema())
def list_offers(request: OffersRequest, language: str) -> JsonObject:
    """Return the cubes that can be added to the move in `request`, and whether that move is already complete."""
    cubes, is_complete = list_selectable_cubes(request.game, request.move)
    return {"cubes": cubes, "complete": is_complete}


@loads_body(TripsRequestSchema())
@dumps_response(TripsSchema())
def list_trips(request: TripsRequest, language: str) -> JsonObject:
    """Return the routes by which a pawn can reach the city in `request` during this turn."""
    trips = []
    for pawn, route in list_routes_to(request.game, request.to):
        trip = {"pawn": pawn, "moves": route.moves, "cards": route.cards}
        if request.include_labels:
            trip["labels"] = format_plan_labels(request.game, route.moves, language)
        trips.append(trip)
    return {"trips": trips}


@loads_body(OddsRequestSchema())
@dumps_response(OddsSchema())
def get_odds(request: GameSourceRequest, language: str) -> Odds:
    """Return the probabilities of epidemics, outbreaks and infections for the rest of the turn in `request`."""
    return compute_turn_odds(request.game)


@loads_body(DiagramRequestSchema())
def render_diagram(request: DiagramRequest, language: str) -> str:
    """Return an SVG image, labelled in `language`, of the game in `request` after any moves that it includes."""
    game = request.game
    log: EventLog = []
    for index, move in enumerate([request.move] if request.move else request.moves or []):
        result = apply_move(game, resolve_roles(game, move, ("moves", index)), "step")
        game = result.game
        log += result.log
    return render_svg(game, log, language, before=request.game)
