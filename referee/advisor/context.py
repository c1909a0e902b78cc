"""The root state of a search, without its secret information, and the values that are constant during the search."""

from referee.advisor.city_graph import get_city_graph
from referee.content.on_the_brink.strain import STRAIN
from referee.engine.hand_limit import get_discarding_seats
from referee.model.board import CITY_COLORS
from referee.model.cards import CARDS_PER_DRAW, subtract_cards
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.state import GameState


class SearchContext:
    """What the advised seats know at the start of a search.

    `root` has no seed, and its hidden hands hold placeholder cards. The rest of the advisor sees only `root` and the
    states derived from it, so no plan can depend on the seed or on a hidden card.
    """

    def __init__(self, game: GameState, hidden: tuple[bool, ...]) -> None:
        self.seat_count = len(game.roles)
        self.hidden_seats = [seat for seat, is_hidden in enumerate(hidden) if is_hidden]
        # The cards that may be in the player deck or in a hidden hand.
        self.unseen_cards = frozenset(game.player_deck).union(*[game.hands[seat] for seat in self.hidden_seats])
        self.root = _redact_state(game, self.hidden_seats)
        self.graph = get_city_graph(game.ruleset.board)
        self.player = game.player
        self.has_drawn = game.phase not in PHASES_BEFORE_DRAW
        self.deck_size = sum([size for size, _ in game.piles])
        # The number of turns after this one that will have actions.
        self.turns_left = self.deck_size // CARDS_PER_DRAW + (1 if self.has_drawn else 0)
        # For each seat, the number of turns until it next acts. The current player waits a whole round.
        self.turns_until = [(seat - game.player - 1) % self.seat_count + 1 for seat in range(self.seat_count)]

    def is_advised(self, seat: int | None) -> bool:
        """Return whether the advisor sees the hand of `seat` and moves for it."""
        return seat not in self.hidden_seats

    def is_same_turn(self, game: GameState) -> bool:
        """Return whether `game` is still in the root's turn. A deferred discard can end the turn."""
        return game.player == self.player

    def find_blocking_seat(self, game: GameState) -> int | None:
        """Return a seat that must choose or discard before `game` continues, preferring an advised seat."""
        if game.choosing_seat is not None:
            return game.choosing_seat
        if not game.seats_over_limit or game.result is not None:
            return None
        seats = get_discarding_seats(game)
        for seat in seats:
            if self.is_advised(seat):
                return seat
        return seats[0] if seats else None

    def takes_hidden_card(self, before: GameState, after: GameState) -> bool:
        """Return whether a placeholder card left a hidden hand between the states `before` and `after`."""
        for seat in self.hidden_seats:
            if before.hands[seat] is not after.hands[seat]:
                for card in before.hands[seat]:
                    if card in self.unseen_cards and card not in after.hands[seat]:
                        return True
        return False

    def get_strain_color(self, strain_card: str) -> str | None:
        """Return the color that the Virulent Strain card `strain_card` affects, or None if it is not in effect."""
        strain = STRAIN.get(self.root)
        return strain.color if strain_card in strain.cards else None


def _redact_state(game: GameState, hidden_seats: list[int]) -> GameState:
    """Return a copy of `game` without its seed, in which `hidden_seats` hold the first unseen cards in a fixed order.

    The hands keep their sizes, so that the engine still enforces the hand limit.
    """
    redacted = game.copy()
    redacted.seed = None
    if hidden_seats:
        unseen = sorted([*game.player_deck, *[card for seat in hidden_seats for card in game.hands[seat]]])
        placeholders = [card for card in unseen if card in CITY_COLORS]
        placeholders += [card for card in unseen if card in game.ruleset.event_cards]
        hands = list(game.hands)
        dealt_count = 0
        for seat in hidden_seats:
            hands[seat] = tuple(sorted(placeholders[dealt_count : dealt_count + len(hands[seat])]))
            dealt_count += len(hands[seat])
        redacted.hands = tuple(hands)
        redacted.player_deck = subtract_cards(tuple(unseen), placeholders[:dealt_count])
        redacted.update_hand_indexes()
    return redacted
