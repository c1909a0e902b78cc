"""The expected infections of each city, from the layers of the infection deck and the piles of the player deck."""

from typing import Final

from referee.advisor import weights
from referee.advisor.context import SearchContext
from referee.content.base.event_cards.one_quiet_night import QUIET_NIGHT
from referee.content.on_the_brink.event_cards.commercial_travel_ban import TRAVEL_BAN
from referee.model.board import get_infection_rate
from referee.model.cards import CARDS_PER_DRAW

_HORIZON_TURNS: Final = 6


class InfectionModel:
    """An approximate forecast for the root state. It models only the next epidemic; `recurring` covers later ones.

    Attributes:
        now: For each city, the probability that its card is drawn in this turn's infection step.
        soon: For each city, the expected number of draws in the following turns, discounted by turn.
        epidemic: For each city, the discounted probability that the next epidemic occurs there.
        recurring: For each city, a weight from 0 to 1 for how often epidemics will put its card back on top.
    """

    def __init__(self, context: SearchContext) -> None:
        game = context.root
        self.now = dict.fromkeys(context.graph.cities, 0.0)
        self.soon = self.now.copy()
        self.epidemic = self.now.copy()
        self.recurring = self.now.copy()

        self.has_step_begun = game.infections_done > 0
        self.cards_due = game.infections_left if self.has_step_begun else game.infection_rate
        self.is_quiet_night = QUIET_NIGHT.get(game)
        self.rate = get_infection_rate(game.rate_marker)
        self._rate_after_epidemic = get_infection_rate(game.rate_marker + 1)
        ban_seat = TRAVEL_BAN.get(game)
        self._travel_ban_turns = 0 if ban_seat is None else context.turns_until[ban_seat]
        self._context = context
        self._turn_count = min(_HORIZON_TURNS, context.turns_left)
        # The cards of a group are interchangeable. The groups are the layers from the top, then the discard pile.
        groups = [*game.infection_deck, game.infection_discard]
        self._now_by_group = [0.0] * len(groups)
        self._soon_by_group = [0.0] * len(groups)

        discounted_epidemics = self._add_scenarios()
        epidemic_count = sum([pile_epidemic_count for _, pile_epidemic_count in game.piles])
        bottom_index = len(game.infection_deck) - 1
        for index, group in enumerate(groups):
            for card in group:
                if card in self.now:
                    self.now[card] = self._now_by_group[index]
                    self.soon[card] = self._soon_by_group[index]
                    if index == bottom_index:
                        self.epidemic[card] = discounted_epidemics / len(group)
                    else:
                        self.recurring[card] = epidemic_count / (epidemic_count + 1.0)

    def _add_scenarios(self) -> float:
        """Add a scenario for each turn in which the next epidemic can occur, and return its discounted probability."""
        remaining_probability = 1.0
        discounted_probability = 0.0
        for turn in range(self._turn_count):
            probability = remaining_probability - self._compute_no_epidemic_probability(turn)
            if probability > 0.0:
                self._add_scenario(turn, probability)
                discounted_probability += probability * weights.TURN_DISCOUNT**turn
                remaining_probability -= probability
        self._add_scenario(_HORIZON_TURNS, remaining_probability)
        return discounted_probability

    def _compute_no_epidemic_probability(self, turn: int) -> float:
        """Return the probability of no epidemic up to and including the draw of `turn`. The current turn is 0."""
        draw_count = CARDS_PER_DRAW * (turn if self._context.has_drawn else turn + 1)
        probability = 1.0
        for size, epidemic_count in self._context.root.piles:
            for drawn_count in range(min(draw_count, size)):
                probability *= max(0, size - epidemic_count - drawn_count) / (size - drawn_count)
            draw_count -= size
        return probability

    def _add_scenario(self, epidemic_turn: int, probability: float) -> None:
        """Add the expected draws, weighted by `probability`, if the next epidemic occurs in `epidemic_turn`."""
        game = self._context.root
        layers = game.infection_deck
        # The fraction of each layer that has been drawn, and of each group that the epidemic reshuffles.
        drawn_fractions = [0.0] * len(layers)
        reshuffled_fractions = [*drawn_fractions, 1.0]
        reshuffled_count = 0.0
        reshuffled_left = 0.0
        for turn in range(self._turn_count):
            if turn == epidemic_turn:
                reshuffled_count = len(game.infection_discard) + 1.0
                for index, layer in enumerate(layers):
                    reshuffled_fractions[index] = drawn_fractions[index]
                    reshuffled_count += drawn_fractions[index] * len(layer)
                reshuffled_left = reshuffled_count
            draws_left = float(self._get_draw_count(turn, turn >= epidemic_turn))
            expected_draws = self._now_by_group if turn == 0 else self._soon_by_group
            weight = probability * weights.TURN_DISCOUNT ** max(0, turn - 1)
            if reshuffled_left > 0.0:
                draw_count = min(draws_left, reshuffled_left)
                reshuffled_left -= draw_count
                draws_left -= draw_count
                for index, fraction in enumerate(reshuffled_fractions):
                    expected_draws[index] += weight * fraction * draw_count / reshuffled_count
            for index, layer in enumerate(layers):
                if draws_left <= 0.0:
                    break
                fraction = min(1.0 - drawn_fractions[index], draws_left / len(layer))
                drawn_fractions[index] += fraction
                draws_left -= fraction * len(layer)
                expected_draws[index] += weight * fraction

    def _get_draw_count(self, turn: int, is_after_epidemic: bool) -> int:
        """Return the number of infection cards that `turn` draws."""
        if turn == 0 and self.has_step_begun:
            return self.cards_due
        if self.is_quiet_night and turn == (1 if self.has_step_begun else 0):
            return 0
        if turn < self._travel_ban_turns:
            return 1
        return self._rate_after_epidemic if is_after_epidemic else self.rate
