"""The advisor's entry point: a plan for the current turn, and the reason for it."""

from referee.advisor.context import SearchContext
from referee.advisor.evaluation import Evaluator
from referee.advisor.event_timing import choose_card_order, choose_infection_event
from referee.advisor.profiles import get_event_profile
from referee.advisor.pruning import END_ACTIONS
from referee.advisor.reasons import Reason, explain_plan
from referee.advisor.refinement import refine_plan
from referee.advisor.search import WORK_BUDGET, BeamSearch
from referee.advisor.transitions import apply_move, list_moves, list_moves_in_group, reveals_cards
from referee.model.moves import Move, get_cached_move
from referee.model.state import GameState


class Advice:
    """The `moves` to make, in order, and the `reason` for them. Only the last move can reveal cards."""

    def __init__(self, moves: list[Move], reason: Reason) -> None:
        self.moves = moves
        self.reason = reason


def advise(game: GameState, hidden: tuple[bool, ...] = ()) -> Advice:
    """Return a plan in `game` for the seats whose entry in `hidden` is not true.

    The plan depends neither on the seed nor on the cards in a hidden hand, only on that hand's size.
    """
    if game.result:
        return Advice([], Reason("over"))
    context = SearchContext(game, hidden)
    evaluator = Evaluator(context)
    moves: list[Move] = []
    end = context.root
    for move in _choose_moves(evaluator):
        moves.append(move)
        if reveals_cards(end, move):
            return Advice(moves, explain_plan(evaluator, moves, end))
        end = apply_move(end, move)
    return Advice(moves + _list_closing_moves(context, end, bool(moves)), explain_plan(evaluator, moves, end))


def _choose_moves(evaluator: Evaluator) -> list[Move]:
    """Return the moves that involve a decision in the root state of `evaluator`."""
    context = evaluator.context
    game = context.root
    if game.choosing_seat is not None:
        for template in list_moves(game)[1]:
            if template.parameter == "order" and context.is_advised(game.choosing_seat):
                return [choose_card_order(evaluator, game, template)]
    elif context.find_blocking_seat(game) is None:
        for move in list_moves_in_group(game, "free"):
            # Free information comes first, so that the next plan can use it.
            if reveals_cards(game, move) and context.is_advised(move.player):
                return [move]
    if _should_search(context):
        search = BeamSearch(evaluator)
        moves = refine_plan(search, search.find_best_node(search.root, WORK_BUDGET)).moves
        if moves:
            return moves
    event = choose_infection_event(evaluator, game)
    return [] if event is None else [event]


def _should_search(context: SearchContext) -> bool:
    """Return whether to search the root of `context`.

    Outside its own actions, a seat acts only when it must, when a card cannot wait, or just before the infections.
    """
    game = context.root
    if context.find_blocking_seat(game) is not None:
        return True
    if game.phase == "infect" and not game.infections_done:
        return True
    if not context.has_drawn and context.is_advised(context.player):
        return True
    moves, templates = list_moves(game)
    return any(
        get_event_profile(move.type).timing == "immediately" and context.is_advised(move.player)
        for move in [*moves, *[get_cached_move(template.type_id, template.player) for template in templates]]
    )


def _list_closing_moves(context: SearchContext, end: GameState, has_moves: bool) -> list[Move]:
    """Return the moves that continue the turn from `end`, the state after the plan.

    After the draw, a plan that `has_moves` gets none, because another event card may be worth playing first.
    """
    if not context.is_advised(context.player) or (context.has_drawn and has_moves):
        return []
    moves = [move for move in list_moves_in_group(end, "action") if move.type == END_ACTIONS]
    # A step can be listed in several variants, such as the order of two mutation events. The first is the default.
    return moves + list_moves_in_group(apply_move(end, moves[0]) if moves else end, "step")[:1]
