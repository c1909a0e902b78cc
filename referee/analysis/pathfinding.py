"""Routes to a city within the current turn. The engine lists and plays every move, so each role's moves are found."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple

from referee.analysis.goals import apply_move, get_moved_pawn
from referee.engine.move_generation import generate_actions
from referee.engine.movement import list_movable_pawns
from referee.engine.pending_input import get_pending_input
from referee.model.cards import Cards, subtract_cards
from referee.model.moves import Move
from referee.model.state import GameState

# The most routes of one pawn that cost the same and differ in their effect on the cubes.
MAX_TIED_ROUTES: Final = 4


class Route(NamedTuple):
    """A sequence of moves of one pawn, the cards that they cost, and the state after them."""

    moves: tuple[Move, ...]
    cards: Cards
    game: GameState


def list_routes_to(game: GameState, city: str) -> list[tuple[int, Route]]:
    """List the best routes to `city` for each pawn that the active player of `game` may move, with that pawn's seat."""
    pawns = [pawn for pawn in list_movable_pawns(game) if game.pawns[pawn] != city]
    return [(pawn, route) for pawn in pawns for route in _find_best_routes(game, pawn, city)]


def _find_best_routes(game: GameState, pawn: int, city: str) -> list[Route]:
    """Return the routes of `pawn` to `city` that are Pareto-optimal in actions and cards, fewest cards first.

    The search is breadth-first, so once a route has arrived, a longer one is of interest only if it costs fewer cards.
    """
    best_routes: list[Route] = []
    level = [Route((), (), game)]
    routes_by_city = defaultdict[str, list[Route]](list, {game.pawns[pawn]: [*level]})
    max_cards = len(game.hands[game.player])
    while level:
        level = [longer for route in level for longer in _extend_route(route, pawn, routes_by_city, max_cards)]
        level.sort(key=lambda route: len(route.cards))
        if arrivals := [route for route in level if route.game.pawns[pawn] == city]:
            card_count = len(arrivals[0].cards)
            by_effect: dict[bytes, Route] = {}
            for route in arrivals:
                if len(route.cards) == card_count:
                    by_effect.setdefault(route.game.cube_counts, route)
            best_routes[:0] = list(by_effect.values())[:MAX_TIED_ROUTES]
            max_cards = card_count - 1
            level = [route for route in level if len(route.cards) <= max_cards]
    return best_routes


def _extend_route(route: Route, pawn: int, routes_by_city: dict[str, list[Route]], max_cards: int) -> Iterator[Route]:
    """Yield each undominated extension of `route` by one move of `pawn`, and add it to `routes_by_city`."""
    game = route.game
    if get_pending_input(game).awaiting != "action":
        return
    hand, move_count = game.hands[game.player], len(route.moves) + 1
    spent_cards = frozenset(route.cards)
    for move in generate_actions(game):
        if not move.to or get_moved_pawn(game, move) != pawn:
            continue
        known_routes = routes_by_city[move.to]
        # Most moves lead to a city that a shorter route has reached, which shows before they are played.
        if any(len(known.moves) < move_count and spent_cards.issuperset(known.cards) for known in known_routes):
            continue
        successor = apply_move(game, move)
        longer = Route(
            (*route.moves, move), route.cards + subtract_cards(hand, successor.hands[game.player]), successor
        )
        moves_passenger = successor.pawns != (*game.pawns[:pawn], move.to, *game.pawns[pawn + 1 :])
        if len(longer.cards) <= max_cards and not moves_passenger and not _is_dominated(longer, known_routes):
            known_routes.append(longer)
            yield longer


def _is_dominated(route: Route, known_routes: list[Route]) -> bool:
    """Return whether `known_routes`, which end in the same city and are no longer, make `route` redundant."""
    spent_cards, tie_count = frozenset(route.cards), 0
    for known in known_routes:
        if spent_cards.issuperset(known.cards):
            is_tie = len(known.moves) == len(route.moves) and len(known.cards) == len(route.cards)
            if not is_tie or known.game.cube_counts == route.game.cube_counts:
                return True
            tie_count += 1
    return tie_count >= MAX_TIED_ROUTES
