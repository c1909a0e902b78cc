"""The probability tree of a turn up to its infection step: the draw, its epidemics, and the steps that they trigger."""

from collections import Counter
from collections.abc import Hashable, Iterator
from math import sqrt
from typing import Final, NamedTuple

from referee.analysis.equivalence import EquivalenceClasses, get_draw_key
from referee.analysis.simulation import causes_outbreak, get_context_key, get_pending_step, simulate_step
from referee.engine.pending_input import count_cards_to_specify
from referee.engine.player_deck import get_player_deck_size, list_draw_candidates, remove_top_card
from referee.model.cards import CARDS_PER_DRAW, EPIDEMIC, Cards
from referee.model.events import Epidemic, InfectionReshuffled, Outbreak
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.moves import Move
from referee.model.state import GameState

# Probabilities are fixed-point integers with this scale: faster than fractions, and precise enough for equal floats.
PROBABILITY_SCALE: Final = 1 << 128

_PHASES_AFTER_TURN: Final = ("actions", "turn_end", "over")
# Multiples of their square roots are low-discrepancy sequences that are uncorrelated with each other.
_PRIMES: Final = (2, 3, 5, 7, 11, 13, 17, 19)


class Branch(NamedTuple):
    """A state that the turn can reach, with the probability that it does."""

    probability: int
    game: GameState
    # The cities that have been drawn from the bottom of the infection deck.
    drawn_cities: Cards = ()
    epidemic_count: int = 0


# The probability of one result of a step, and its card or color, which is empty if the step specifies none.
type _Outcome = tuple[int, str]
type _Expansion = tuple[Branch, list[_Outcome]]


class ProbabilityTree:
    """A breadth-first expansion of a turn's random steps, which sums the probabilities of what happens in them."""

    def __init__(
        self, game: GameState, classes: EquivalenceClasses, stop_at_outbreak: bool, max_width: int | None
    ) -> None:
        """Expand the turn of `game`, simulating one card for each of `classes`.

        With `stop_at_outbreak`, a branch ends at its first outbreak. A level with more than `max_width` branches is
        sampled down to about that many, and `is_exact` becomes false.
        """
        self._classes = classes
        self._stop_at_outbreak = stop_at_outbreak
        self._outbreak_cache: dict[Hashable, dict[Hashable, bool]] = {}
        self.is_exact = True
        self.outbreak_probability = 0
        # The probabilities of a first and of a second epidemic, and the expected number of draws from each class.
        self.epidemic_probabilities: Counter[int] = Counter()
        self.expected_draws: Counter[int] = Counter()
        # The branches that reach the infection step.
        self.leaves: list[Branch] = []

        branches = list(_generate_root_branches(game))
        depth = 0
        while branches:
            self.leaves += [branch for branch in branches if branch.game.phase == "infect"]
            expansions = [(branch, self._list_outcomes(branch)) for branch in branches if branch.game.phase != "infect"]
            if max_width is not None and sum([len(outcomes) for _, outcomes in expansions]) > max_width:
                expansions = self._sample_expansions(expansions, max_width, sqrt(_PRIMES[depth % len(_PRIMES)]))
            branches = [
                child
                for branch, outcomes in expansions
                for outcome in outcomes
                if (child := self._create_child(branch, *outcome))
            ]
            depth += 1

    def _list_outcomes(self, branch: Branch) -> list[_Outcome]:
        game = branch.game
        step = get_pending_step(game)
        if step.random_input is None or not count_cards_to_specify(game, step):
            return [(branch.probability, "")]
        candidates = step.random_input.list_candidates(game)
        candidate_probability = branch.probability // len(candidates)
        if step.random_input.parameter != "city":
            return [(candidate_probability, name) for name in candidates]
        outcomes = [
            (candidate_probability * card_count, city) for city, card_count in self._classes.group_cards(candidates)
        ]
        if self._stop_at_outbreak:
            return self._remove_outbreaks(game, outcomes)
        for probability, city in outcomes:
            self.expected_draws[self._classes.class_ids[city]] += probability
        return outcomes

    def _remove_outbreaks(self, game: GameState, outcomes: list[_Outcome]) -> list[_Outcome]:
        """Return the `outcomes` that cause no outbreak in `game`, and add the others to `outbreak_probability`."""
        cache = self._outbreak_cache.setdefault((game.phase, get_context_key(game)), {})
        remaining = []
        for probability, city in outcomes:
            key = self._classes.class_ids[city], game.cube_counts[game.ruleset.cube_layout.city_slices[city]]
            if key not in cache:
                cache[key] = causes_outbreak(game, _create_step(game, city))
            if cache[key]:
                self.outbreak_probability += probability
            else:
                remaining.append((probability, city))
        return remaining

    def _sample_expansions(self, expansions: list[_Expansion], max_width: int, stride: float) -> list[_Expansion]:
        """Keep the likely outcomes and sample the others, at offsets `stride` apart, for about `max_width` in all."""
        threshold = sum([probability for _, outcomes in expansions for probability, _ in outcomes]) // max_width
        sampled = []
        for number, (branch, outcomes) in enumerate(expansions, 1):
            unlikely = [outcome for outcome in outcomes if outcome[0] < threshold]
            if len(unlikely) > 1:
                self.is_exact = False
                likely = [outcome for outcome in outcomes if outcome[0] >= threshold]
                outcomes = likely + _sample_systematically(unlikely, threshold, number * stride % 1)
            sampled.append((branch, outcomes))
        return sampled

    def _create_child(self, branch: Branch, probability: int, name: str) -> Branch | None:
        """Simulate the step of `branch` with the card or color `name`. Return None if nothing after it counts."""
        step = _create_step(branch.game, name)
        game, events = simulate_step(branch.game, step)
        event_types = set(map(type, events))
        epidemic_count = branch.epidemic_count + (Epidemic in event_types)
        if Epidemic in event_types:
            self.epidemic_probabilities[epidemic_count] += probability
        if self._stop_at_outbreak and Outbreak in event_types:
            self.outbreak_probability += probability
        elif InfectionReshuffled not in event_types and game.phase not in _PHASES_AFTER_TURN:
            drawn_cities = (*branch.drawn_cities, name) if step.city else branch.drawn_cities
            return Branch(probability, game, drawn_cities, epidemic_count)
        return None


def _sample_systematically(outcomes: list[_Outcome], interval: int, offset: float) -> list[_Outcome]:
    """Select one of `outcomes` per `interval` of probability, shifted by `offset`, and give them the whole total."""
    total = sum([probability for probability, _ in outcomes])
    sample_size = max(1, round(total / interval))
    sample = []
    cumulative = selected_count = 0
    for probability, name in outcomes:
        cumulative += probability
        if (target_count := int(cumulative / total * sample_size + offset)) > selected_count:
            sample.append((total * (target_count - selected_count) // sample_size, name))
            selected_count = target_count
    return sample


def _create_step(game: GameState, name: str) -> Move:
    step = get_pending_step(game)
    is_city = step.random_input is not None and step.random_input.parameter == "city"
    return Move(step.id, city=name) if is_city else Move(step.id, color=name)


def _generate_root_branches(game: GameState) -> Iterator[Branch]:
    """Yield a branch for each possible draw of player cards, or one for `game` itself if they have been drawn."""
    if game.phase not in PHASES_BEFORE_DRAW:
        if game.phase not in _PHASES_AFTER_TURN:
            yield Branch(PROBABILITY_SCALE, game)
    elif get_player_deck_size(game) >= CARDS_PER_DRAW:
        for cards, probability in _compute_draw_probabilities(game).items():
            yield Branch(probability, simulate_step(game, Move("draw", cards=cards))[0])


def _compute_draw_probabilities(game: GameState) -> Counter[Cards]:
    probabilities: Counter[Cards] = Counter()
    for first_probability, first in _generate_player_cards(game, PROBABILITY_SCALE, ""):
        for joint_probability, second in _generate_player_cards(game, first_probability, first):
            # The order of two cards matters only if they are resolved from the same queue.
            cards = tuple(sorted((first, second), key=lambda card: _get_queue_key(game, card)))
            probabilities[cards] += joint_probability
    return probabilities


def _get_queue_key(game: GameState, card: str) -> tuple[bool, bool]:
    return card in game.ruleset.parameters.epidemic_cards, card in game.ruleset.parameters.special_player_cards


def _generate_player_cards(game: GameState, probability: int, drawn_card: str) -> Iterator[_Outcome]:
    """Yield one player card of each class that can follow `drawn_card`, if any, with its share of `probability`."""
    terms = game.ruleset.parameters
    was_epidemic = drawn_card in terms.epidemic_cards
    pile_size, epidemic_count = (remove_top_card(game.piles, was_epidemic) if drawn_card else game.piles)[0]
    if epidemic_count:
        unseen = [card for card in terms.list_unseen_epidemics(game) if card != drawn_card or card == EPIDEMIC]
        classes: dict[Hashable, list[str]] = {}
        for card in unseen:
            classes.setdefault(get_draw_key(game, card), []).append(card)
        for cards in classes.values():
            yield probability * epidemic_count * len(cards) // (pile_size * len(unseen)), cards[0]
    if pile_size > epidemic_count:
        card_count = len(game.player_deck) - game.excluded_event_count - (bool(drawn_card) and not was_epidemic)
        card_probability = probability * (pile_size - epidemic_count) // (pile_size * card_count)
        candidates = [
            card for card in list_draw_candidates(game) if card != drawn_card and card not in terms.epidemic_cards
        ]
        special_cards = [card for card in candidates if card in terms.special_player_cards]
        yield from ((card_probability, card) for card in special_cards)
        if card_count > len(special_cards):
            # Prefer a city, because the listed event cards may be excluded from this game.
            ordinary_cards = [card for card in candidates if card not in special_cards]
            representative = min(ordinary_cards, key=game.ruleset.event_cards.__contains__)
            yield card_probability * (card_count - len(special_cards)), representative
