"""Forward pruning: which of the engine's legal moves the search tries.

A state can have thousands of legal moves, most of them variants of a few. The filters here look at a move's group and
parameters (a destination, a card to spend, cubes to remove), so they also apply to move types that are added later.
They only ever remove moves from the engine's list.
"""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Final

from referee.advisor.evaluation import Evaluator
from referee.advisor.event_timing import estimate_event_benefit
from referee.advisor.profiles import get_event_profile, get_role_profile, is_infection_event
from referee.advisor.transitions import get_move_group, list_moves, reveals_cards
from referee.model.board import CITY_COLORS
from referee.model.lazy_moves import MoveTemplate
from referee.model.moves import Cube, Move, get_cached_move
from referee.model.state import GameState

END_ACTIONS: Final = "end_actions"

_MAX_TARGET_CITIES: Final = 14
_MAX_CUBE_SELECTIONS: Final = 3
# The limit for one move type and pawn after all other filters. It bounds the cost of parameters that no filter knows.
_MAX_VARIANTS: Final = 48
# The number of cube selections that can be ranked in the time of one evaluation.
_SELECTIONS_PER_WORK_UNIT: Final = 16

_get_variant_key: Final = attrgetter("type", "player", "pawn")


class MovePruner:
    """Selects the candidate moves of each state in one search. `work` counts the effort, for the search's budget."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.work = 0
        self._evaluator = evaluator
        self._context = evaluator.context
        self._target_cities = _find_target_cities(evaluator)
        self._card_costs: dict[tuple[object, ...], dict[str, float]] = {}
        self._redundant_stations: dict[tuple[str, ...], str] = {}

    def select_moves(self, game: GameState, is_first_move: bool) -> list[Move]:
        """Return the legal moves of `game` to try. `is_first_move` says whether they would start the plan."""
        blocking_seat = self._context.find_blocking_seat(game)
        is_unrestricted = is_first_move or blocking_seat is not None
        moves, templates = list_moves(game)
        selected: list[Move] = []
        for variants in _group_variants(moves):
            if self._is_candidate(game, variants[0], blocking_seat, is_unrestricted):
                selected += variants if len(variants) == 1 else self._filter_variants(game, variants, is_unrestricted)
        for template in templates:
            parameterless_move = get_cached_move(template.type_id, template.player)
            if self._is_candidate(game, parameterless_move, blocking_seat, is_unrestricted):
                selected += self._expand_template(game, template)
        if blocking_seat is not None:
            # The first of equally good moves wins, and playing an event card is no worse than discarding it.
            selected.sort(key=lambda move: get_move_group(game, move) == "discard")
        return selected

    def _is_candidate(self, game: GameState, move: Move, blocking_seat: int | None, is_unrestricted: bool) -> bool:
        """Return whether to try any move with the type, the player and the pawn of `move`.

        `is_unrestricted` admits the event cards that are otherwise tried only as a plan's first move.
        """
        if not self._context.is_advised(move.player):
            return False
        group = get_move_group(game, move)
        if blocking_seat is not None:
            frees_hand_slot = group == "event" and move.type in game.hands[blocking_seat]
            return move.player == blocking_seat and (frees_hand_slot or group in ("discard", "choice"))
        if group == "step" or move.type == END_ACTIONS or reveals_cards(game, move):
            return False
        if group != "event":
            return True
        if is_infection_event(move.type):
            return False
        timing = get_event_profile(move.type).timing
        if is_unrestricted or timing == "immediately":
            return True
        if timing == "any_move":
            return move.pawn is None or move.pawn == game.player
        return timing == "first_or_last_move" and not game.actions_left

    def _filter_variants(self, game: GameState, variants: list[Move], is_unrestricted: bool) -> list[Move]:
        """Return the promising moves among `variants`, which have the same type, player and pawn."""
        first = variants[0]
        if first.to:
            if len(variants) > _MAX_TARGET_CITIES:
                variants = self._filter_destinations(game, variants)
            if first.card:
                variants = self._filter_flight_cards(game, variants)
        elif is_infection_event(first.type):
            return [max(variants, key=lambda move: estimate_event_benefit(self._evaluator, game, move))]
        elif first.city and len(variants) > _MAX_TARGET_CITIES:
            # An event card that acts on a distant city is as good at the start of the plan as later.
            is_local = not is_unrestricted and get_move_group(game, first) == "event"
            cities = [game.pawns[game.player]] if is_local else self._target_cities
            variants = [move for move in variants if move.city in cities]
        elif first.cards:
            variants = self._filter_card_sets(game, variants)
        elif first.role and first.pawn is not None and first.pawn != game.player:
            # Only the current player can use a new role within this search.
            current_value = get_role_profile(game.roles[first.pawn]).value_per_turn
            variants = [move for move in variants if get_role_profile(move.role).value_per_turn > current_value]
        elif first.card and first.receiver is not None and first.giver is None:
            variants = self._filter_retrieved_cards(game, variants)
        if first.relocate:
            variants = [move for move in variants if move.relocate == self._find_redundant_station(game, move)]
        return _sample_evenly(variants)

    def _filter_destinations(self, game: GameState, variants: list[Move]) -> list[Move]:
        """Keep the moves to each target city, or to the nearest city if the target is out of range."""
        pawn = variants[0].pawn
        origin = game.pawns[game.player if pawn is None else pawn]
        reachable = {move.to for move in variants}
        destinations: set[str] = set()
        for target in self._target_cities:
            if target in reachable:
                destinations.add(target)
            elif target != origin:
                distances = self._context.graph.distances[target]
                destinations.add(min([(distances[city], city) for city in reachable])[1])
        return [move for move in variants if move.to in destinations]

    def _filter_flight_cards(self, game: GameState, variants: list[Move]) -> list[Move]:
        """Keep, for each destination, the moves that spend the least useful card."""
        costs = self._estimate_card_costs(game)
        cheapest_cards: dict[str, str] = {}
        for move in variants:
            if costs.get(move.card, 0.0) < costs.get(cheapest_cards.setdefault(move.to, move.card), 0.0):
                cheapest_cards[move.to] = move.card
        return [move for move in variants if move.card == cheapest_cards[move.to]]

    def _filter_card_sets(self, game: GameState, variants: list[Move]) -> list[Move]:
        """Keep, for each color and set size, the move that spends the least useful cards."""
        costs = self._estimate_card_costs(game)
        cheapest_moves: dict[tuple[str, int], Move] = {}
        for move in sorted(variants, key=lambda move: sum([costs.get(card, 0.0) for card in move.cards or ()])):
            cards = move.cards or ("",)
            cheapest_moves.setdefault((move.color or CITY_COLORS.get(cards[0], ""), len(cards)), move)
        return list(cheapest_moves.values())

    def _filter_retrieved_cards(self, game: GameState, variants: list[Move]) -> list[Move]:
        """Keep one move for each collector that gives it a card of its color."""
        moves = {(move.receiver, CITY_COLORS.get(move.card)): move for move in variants}
        return [
            moves[collector.seat, collector.color]
            for collectors in self._evaluator.assess_hands(game).collectors_by_color
            for collector in collectors
            if (collector.seat, collector.color) in moves
        ]

    def _estimate_card_costs(self, game: GameState) -> dict[str, float]:
        """Return the cost of spending each city card of the player: the value that `game` loses without it."""
        # The pawns have little effect on the order of the costs, so the key omits them.
        key = (game.hands, game.cured, game.eradicated)
        if key not in self._card_costs:
            value = self._evaluator.evaluate_state(game)
            costs = self._card_costs[key] = {}
            for card in game.hands[game.player]:
                if card in CITY_COLORS:
                    without_card = game.copy()
                    without_card.remove_from_hand(game.player, card)
                    costs[card] = value - self._evaluator.evaluate_state(without_card)
        return self._card_costs[key]

    def _find_redundant_station(self, game: GameState, move: Move) -> str:
        """Return the station that is closest to another one once `move` has built its station."""
        stations = (*game.stations, move.city or game.pawns[game.player])
        if stations not in self._redundant_stations:
            distances = self._context.graph.distances
            pairs = [(distances[city][other], city) for city in game.stations for other in stations if other != city]
            self._redundant_stations[stations] = min(pairs)[1]
        return self._redundant_stations[stations]

    def _expand_template(self, game: GameState, template: MoveTemplate) -> list[Move]:
        """Return the promising moves of `template`: those that remove the costliest cubes, or else a sample."""
        if template.parameter != "cubes":
            return [template.create_move(value) for value in _sample_evenly(template.values)]
        self.work += len(template.values) // _SELECTIONS_PER_WORK_UNIT
        selections = self._rank_cube_selections(game, template.values)
        return [template.create_move(selection) for selection in selections[:_MAX_CUBE_SELECTIONS]]

    def _rank_cube_selections(self, game: GameState, selections: Sequence[tuple[Cube, ...]]) -> list[tuple[Cube, ...]]:
        """Return `selections` in descending order of the cost of their cubes."""
        diseases = self._evaluator.diseases
        # For each stack, the gain from removing its first cube, its second and its third.
        marginal_gains: dict[Cube, list[float]] = {}
        for city, cube_counts in game.cubes.items():
            for color, cube_count in cube_counts.items():
                costs = [diseases.estimate_stack_cost(game, city, color, left) for left in range(cube_count, -1, -1)]
                marginal_gains[Cube(city, color)] = [costs[index] - costs[index + 1] for index in range(cube_count)]
        return sorted(selections, key=lambda selection: -_sum_gains(selection, marginal_gains))


def _sum_gains(selection: tuple[Cube, ...], marginal_gains: dict[Cube, list[float]]) -> float:
    """Return the gain from removing `selection`, in which the nth cube of a stack has its nth marginal gain."""
    total = 0.0
    for index, cube in enumerate(selection):
        if cube in marginal_gains:
            gains = marginal_gains[cube]
            total += gains[min(selection[:index].count(cube), len(gains) - 1)]
    return total


def _group_variants(moves: Sequence[Move]) -> list[list[Move]]:
    """Return `moves` grouped by type, player and pawn, in the engine's order."""
    groups: dict[object, list[Move]] = {}
    for key, variants in groupby(moves, _get_variant_key):
        groups.setdefault(key, []).extend(variants)
    return list(groups.values())


def _sample_evenly[Item](items: Sequence[Item]) -> list[Item]:
    """Return `items`, or `_MAX_VARIANTS` evenly spaced ones if there are more."""
    if len(items) <= _MAX_VARIANTS:
        return list(items)
    return [items[index * len(items) // _MAX_VARIANTS] for index in range(_MAX_VARIANTS)]


def _find_target_cities(evaluator: Evaluator) -> list[str]:
    """Return the cities that justify a flight from the root state: for a pawn, a threat, a cure or a shared card."""
    game = evaluator.context.root
    threat_cities = [threat.city for threat in evaluator.diseases.assess_diseases(game).threats]
    cities = [*game.pawns, *threat_cities[:4]]
    for collectors in evaluator.assess_hands(game).collectors_by_color:
        leader = collectors[0]
        if leader.missing_count <= 1:
            cities += game.stations[-2:]
        if leader.missing_count <= 2:
            cities += [sharable.card for sharable in leader.sharable_cards]
    cities += threat_cities[4:]
    return list(dict.fromkeys(cities))[:_MAX_TARGET_CITIES]
