"""The state of a tracked game, which is computed by applying the entries of a log in order."""

from collections.abc import Iterable
from fractions import Fraction

from referee.model.cards import CARDS_PER_DRAW
from referee.tracker.card_names import CardNames
from referee.tracker.entries import Entry, InvalidEntryError, TrackerConfig
from referee.tracker.infection_deck import InfectionDeck
from referee.tracker.player_deck import PlayerDeck
from referee.tracker.probabilities import Scenario, compute_draw_probabilities


class Tracker:
    """The two decks, the infection rate and the turn of a game that starts from `config`. Turn 0 is the setup."""

    def __init__(self, config: TrackerConfig) -> None:
        self.infection_deck = InfectionDeck(config.cards)
        self.player_deck = PlayerDeck.encode_counts(config.player_card_count, config.epidemic_count)
        self.turn = 0 if config.setup_card_count else 1
        self._config = config
        self._card_names = CardNames(config.cards)
        self._uncounted_names = CardNames(config.uncounted_cards)
        self._uncounted_cards = set(filter(self._is_uncounted, config.cards))
        self._rate_marker = 0
        self._begin_turn()

    def apply_log(self, log: Iterable[Entry]) -> tuple[int, InvalidEntryError] | None:
        """Apply `log` up to its first invalid entry, and return that entry's index and error, or None."""
        for index, entry in enumerate(log):
            try:
                self._apply_entry(entry)
            except InvalidEntryError as error:
                return index, error
        return None

    def get_infection_rate(self, additional_epidemics: int = 0) -> int:
        """Return the infection rate after `additional_epidemics` more epidemics."""
        rate_track = self._config.rate_track
        return rate_track[min(self._rate_marker + additional_epidemics, len(rate_track) - 1)]

    @property
    def infections_left(self) -> int:
        """The number of counted infection cards that remain to be drawn in this turn."""
        return (self.get_infection_rate() if self.turn else self._config.setup_card_count) - self._infection_count

    def compute_draw_probabilities(self) -> dict[str, float]:
        """Return, for each card name, the probability that a copy is drawn in the rest of this turn."""
        if self._is_infecting:
            scenarios = [Scenario(Fraction(1), 0, self.infections_left)]
        else:
            scenarios = [
                Scenario(probability, epidemic_count, self.get_infection_rate(epidemic_count))
                for epidemic_count, probability in self._compute_pending_epidemic_distribution().items()
            ]
        return compute_draw_probabilities(self.infection_deck, scenarios, self._uncounted_cards)

    def _compute_pending_epidemic_distribution(self) -> dict[int, Fraction]:
        """Return the probability of each number of epidemics that this turn has in addition to those in the log."""
        if not self._epidemic_count:
            return self.player_deck.compute_epidemic_distribution()
        is_draw_complete = self._player_deck_before_draw.draw_cards(self._epidemic_count) is not None
        return {0 if is_draw_complete else 1: Fraction(1)}

    def _apply_entry(self, entry: Entry) -> None:
        match_name = self._card_names.register_name if entry.type == "add" else self._card_names.resolve_name
        cards = tuple(map(match_name, entry.cards))
        match entry.type:
            case "infect":
                self._apply_infection(cards[0], force=entry.force)
            case "epidemic":
                self._apply_epidemic(cards[0], force=entry.force)
            case "end_turn":
                self._validate_setup_complete()
                self.player_deck = self._get_player_deck_after_draw()
                self._end_turn()
            case "extra":
                self.infection_deck.draw_card(cards[0], from_bottom=entry.from_bottom, force=entry.force)
            case "forecast":
                self.infection_deck.apply_forecast(cards, force=entry.force)
            case "remove":
                self.infection_deck.remove_card(cards[0], force=entry.force)
            case "add":
                self.infection_deck.add_card(cards[0])
                self._uncounted_cards.update(filter(self._is_uncounted, cards))
            case "advance_rate":
                self._rate_marker += 1
                # A rate track may decrease, so the cards already drawn can complete the step.
                self._end_turn_if_complete()

    def _is_uncounted(self, card: str) -> bool:
        """Return whether a name in the configuration's `uncounted_cards` matches `card`."""
        return any(card in self._card_names.find_matches(name) for name in self._uncounted_names.find_matches(card))

    def _apply_infection(self, card: str, *, force: bool) -> None:
        player_deck = self._get_player_deck_after_draw()
        self.infection_deck.draw_card(card, from_bottom=False, force=force)
        self.player_deck = player_deck
        self._is_infecting = True
        if card not in self._uncounted_cards:
            self._infection_count += 1
        self._end_turn_if_complete()

    def _apply_epidemic(self, card: str, *, force: bool) -> None:
        self._validate_setup_complete()
        # An epidemic during the infection step belongs to the next turn.
        deck_before_draw = self.player_deck if self._is_infecting else self._player_deck_before_draw
        previous_count = 0 if self._is_infecting else self._epidemic_count
        if previous_count == CARDS_PER_DRAW:
            raise InvalidEntryError("third_epidemic")
        # Assume that this is the draw's last epidemic, unless the deck contains only epidemics.
        player_deck = deck_before_draw.draw_cards(previous_count + 1) or deck_before_draw.draw_cards(CARDS_PER_DRAW)
        if player_deck is None:
            raise InvalidEntryError("no_epidemics_left")
        self.infection_deck.draw_card(card, from_bottom=True, force=force)
        self.infection_deck.intensify()
        if self._is_infecting:
            self._end_turn()
        self.player_deck = player_deck
        self._rate_marker += 1
        self._epidemic_count += 1

    def _get_player_deck_after_draw(self) -> PlayerDeck:
        """Return the player deck during the infection step, whose start shows that no further epidemic was drawn."""
        if self._is_infecting:
            return self.player_deck
        player_deck = self._player_deck_before_draw.draw_cards(self._epidemic_count)
        if player_deck is None:
            raise InvalidEntryError("epidemic_overdue")
        return player_deck

    def _validate_setup_complete(self) -> None:
        if not self.turn:
            raise InvalidEntryError("setup_incomplete", candidates=next(self.infection_deck.iter_layers(), ()))

    def _end_turn_if_complete(self) -> None:
        if self.infections_left <= 0:
            self._end_turn()

    def _end_turn(self) -> None:
        self.turn += 1
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._player_deck_before_draw = self.player_deck
        self._epidemic_count = 0
        self._infection_count = 0
        # The setup draws no player cards, so it starts in its infection step.
        self._is_infecting = self.turn == 0
