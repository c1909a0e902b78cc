"""A simulation of shuffled physical decks, which produces the log that their players would enter."""

from random import Random
from typing import NamedTuple

import referee

RATES = [2, 2, 2, 3, 3, 4, 4]
# The 53 player cards minus the starting hands, by player count.
PLAYER_DECK_SIZES = {2: 45, 3: 44, 4: 45}
CARD_NAMES = [
    "lima",
    "Lima",
    "LIMA ",
    "Hollow Men Gather",
    "<b>x</b>",
    "{card}",
    "100%",
    "东京",
    "__proto__",
    "a/b",
    "7",
]


class Snapshot(NamedTuple):
    """The actual state after `entry_count` entries. No snapshot is taken between a turn's two epidemics."""

    entry_count: int
    deck: list  # from the top
    discard: list
    removed: list
    turn: int
    marker: int
    infections_left: int
    drawn: list  # whether each player card so far was an epidemic
    has_drawn: bool


def compute_pile_sizes(cards, epidemics):
    """Return the sizes of `epidemics` piles when `cards` cards are dealt round-robin and each gets an epidemic."""
    return [len(range(pile, cards, epidemics)) + 1 for pile in range(epidemics)]


def create_random_config(number):
    """Return the tracker options for game `number`: a board's deck if it is odd, and otherwise a custom deck."""
    rng = Random(f"set-up {number}")
    if number % 2:
        return {"edition": rng.choice([2008, 2013]), "players": rng.randint(2, 4), "epidemics": rng.randint(4, 6)}
    return {
        "cards": {name: rng.randint(1, 4) for name in rng.sample(CARD_NAMES, rng.randint(2, len(CARD_NAMES)))},
        "player_cards": rng.randint(0, 40),
        "epidemics": rng.randint(1, 12),
        "rate_track": sorted(rng.choices(range(1, 6), k=rng.randint(1, 7))),
        "setup_cards": rng.randint(0, 9),
    }


class SimulatedGame:
    """A game played until the player deck is empty. `log` holds its entries, and `snapshots` its actual states."""

    def __init__(self, config, seed, misplace_epidemics=False):
        self.rng = rng = Random(seed)
        cards = config.get("cards") or dict.fromkeys(referee.board(config["edition"])["cities"], 1)
        self.rates = config.get("rate_track", RATES)
        self.pile_sizes = compute_pile_sizes(
            PLAYER_DECK_SIZES.get(config.get("players"), config.get("player_cards")), config["epidemics"]
        )
        self.deck = self._shuffle_cards([name for name, copies in cards.items() for _ in range(copies)])
        player_deck = [card for size in self.pile_sizes for card in self._shuffle_cards([True] + [False] * (size - 1))]
        if misplace_epidemics:
            rng.shuffle(player_deck)
        self.discard, self.removed, self.log, self.snapshots, self.drawn = [], [], [], [], []
        self.turn = self.marker = 0
        self.has_drawn = False
        self._infect(config.get("setup_cards", 9))
        while len(player_deck) >= 2:
            self._play_turn([player_deck.pop(0), player_deck.pop(0)])

    def get_rate(self, marker):
        """Return the infection rate at index `marker` of the rate track."""
        return self.rates[min(marker, len(self.rates) - 1)]

    def _play_turn(self, drawn):
        self.turn += 1
        self.has_drawn = False
        self._apply_random_effect()
        self._take_snapshot(self.get_rate(self.marker))
        self.drawn += drawn
        self.has_drawn = True
        for _ in range(sum(drawn)):
            self.marker += 1
            self._draw_card("epidemic", -1)
            self.deck, self.discard = self._shuffle_cards(self.discard) + self.deck, []
        if any(drawn):
            self._take_snapshot(self.get_rate(self.marker))
        if self.rng.random() < 0.1:
            self.log.append({"type": "end_turn"})
        else:
            self._infect(self.get_rate(self.marker))

    def _infect(self, card_count):
        for infections_left in reversed(range(card_count)):
            self._draw_card("infect", 0)
            if infections_left:
                self._take_snapshot(infections_left)

    def _apply_random_effect(self):
        rng = self.rng
        match rng.randrange(12):
            case 0:
                self.deck[:6] = order = self._shuffle_cards(self.deck[:6])
                self.log.append({"type": "forecast", "order": order})
            case 1 if self.discard and len(self.deck) > 1:
                self.removed.append(card := rng.choice(self.discard))
                self.discard.remove(card)
                self.log.append({"type": "remove", "card": card})
            case 2:
                self.discard.append(card := rng.choice(["Mutation", self.deck[0]]))
                self.log.append({"type": "add", "card": card})
            case 3:
                side = rng.choice(["top", "bottom"])
                self._draw_card("extra", 0 if side == "top" else -1, **{"from": side})

    def _draw_card(self, entry_type, index, **fields):
        self.discard.append(card := self.deck.pop(index))
        self.log.append({"type": entry_type, "card": card, **fields})
        if not self.deck:
            self.deck, self.discard = self._shuffle_cards(self.discard), []

    def _take_snapshot(self, infections_left):
        piles = [*self.deck], [*self.discard], sorted(self.removed)
        self.snapshots.append(
            Snapshot(len(self.log), *piles, self.turn, self.marker, infections_left, [*self.drawn], self.has_drawn)
        )

    def _shuffle_cards(self, cards):
        return self.rng.sample(cards, len(cards))
