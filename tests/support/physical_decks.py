"""A simulation of the two physical decks. The cards have a definite order, and it does not use the engine."""

from itertools import pairwise, product
from random import Random

from tests.support.games import BRINK_CONFIGURATIONS, STARTING_HAND_SIZES
from tests.support.on_the_brink import ALL_EVENT_CARDS, ALL_ROLES, MUTATION_EVENTS, STRAIN_CARDS
from tests.support.positions import EVENT_CARDS

ROLES_2008 = ["dispatcher", "medic", "operations_expert", "researcher", "scientist"]
ROLES = {2008: ROLES_2008, 2013: [*ROLES_2008, "contingency_planner", "quarantine_specialist"]}
EPIDEMIC_CARDS = ("epidemic", *STRAIN_CARDS)
HOUSE_RULES = [
    [],
    ["cured_stops_infection"],
    ["hand_limit_after_infection"],
    ["cured_stops_infection", "hand_limit_after_infection"],
]
# Each variant is a game's rules and its number of seats.
VARIANTS = [
    ({"edition": edition, "epidemics": epidemics, "house_rules": house_rules}, seats)
    for house_rules, epidemics, seats, edition in product(HOUSE_RULES, (4, 5, 6), (2, 3, 4), (2008, 2013))
]
BRINK_VARIANTS = [(configuration.rules, configuration.players) for configuration in BRINK_CONFIGURATIONS]


class PhysicalDecks:
    """The decks of game `number`, in a series that cycles through every variant. Index 0 is a deck's top card."""

    def __init__(self, number, cities, uneven_piles=False, brink=False):
        variants = BRINK_VARIANTS if brink else VARIANTS
        rules, seats = variants[number % len(variants)]
        edition, challenges = rules["edition"], rules.get("challenges", ())
        self.rng = Random(f"cardboard {number}")
        self.infection_deck = self._shuffle_cards(cities[edition])
        self.infection_discard = []
        self.infection_removed = []
        event_cards = self.rng.sample(ALL_EVENT_CARDS, rules["events"]) if brink else EVENT_CARDS
        self.excluded_event_cards = [card for card in ALL_EVENT_CARDS if brink and card not in event_cards]
        cards = self._shuffle_cards([*cities[edition], *event_cards])
        self.setup = {
            "rules": rules,
            "players": [
                {"role": role, "hand": [cards.pop() for _ in range(STARTING_HAND_SIZES[seats])]}
                for role in self.rng.sample(ALL_ROLES if brink else ROLES[edition], seats)
            ],
            "infected": [self._draw_infection_card(0) for _ in range(9)],
        }
        if "mutation" in challenges:
            self.infection_discard += ["mutation"] * 2
            cards = self._shuffle_cards(cards + MUTATION_EVENTS)
        piles = [
            self._shuffle_cards([*pile, "epidemic"])
            for pile in self._split_piles(cards, rules["epidemics"], uneven_piles)
        ]
        if number % 7 == 3:
            # Two epidemics in a row are rare, so some games rotate their first two piles to produce them.
            first, second = (pile.index("epidemic") for pile in piles[:2])
            piles[0] = piles[0][first + 1 :] + piles[0][: first + 1]
            piles[1] = piles[1][second:] + piles[1][:second]
        self.starting_piles = [{"size": len(pile), "epidemics": 1} for pile in piles]
        self.player_deck = [card for pile in piles for card in pile]
        if "virulent_strain" in challenges:
            strain_cards = self._shuffle_cards(STRAIN_CARDS)
            self.player_deck = [strain_cards.pop() if card == "epidemic" else card for card in self.player_deck]
        self.epidemics = 0
        self.is_infecting = False
        self.mutations = []
        self.quiet_night = False

    def peek_cards(self, move_type):
        """Return the cards that a move of `move_type` would draw."""
        if move_type == "draw":
            return self.player_deck[:2] if len(self.player_deck) >= 2 else []
        if move_type == "infect":
            return [] if self.quiet_night and not self.is_infecting else self.infection_deck[:1]
        if move_type == "epidemic" or (move_type == "mutate" and self.mutations[0] != "mutation_intensifies"):
            return [card for card in self.infection_deck if card != "mutation"][-1:]
        return self.infection_deck[:6] if move_type == "forecast" else []

    def add_drawn_cards(self, move, status=None):
        """Return `move` with the cards that it draws. `status` supplies the infection rate and any tied strains."""
        if move["type"] == "peek":
            return {**move, "cards": self.infection_deck[: status["infection_rate"]]}
        if move["type"] == "strain" and status["candidates"]:
            return {**move, "color": self.rng.choice(status["candidates"])}
        if not (cards := self.peek_cards(move["type"])):
            return move
        if move["type"] in ("infect", "epidemic", "mutate"):
            return {**move, "city": cards[0]}
        return {**move, "cards": self._shuffle_cards(cards)}

    def apply_move(self, move):
        """Move the physical cards as the players would for `move`."""
        match move["type"]:
            case "draw" if self.peek_cards("draw"):
                del self.player_deck[:2]
                self.is_infecting = False
                drawn = [card for card in move["cards"] if card in MUTATION_EVENTS]
                self.mutations = [card for card in drawn for _ in range(3 if card == "mutation_spreads" else 1)]
            case "epidemic":
                self.epidemics += 1
                self._draw_bottom_city()
            case "mutate":
                if self.mutations.pop(0) != "mutation_intensifies":
                    self._draw_bottom_city()
            case "intensify":
                self._intensify()
            case "infect" if self.peek_cards("infect"):
                self.is_infecting = True
                self.mutations = ["mutation"] * (self._draw_infection_card(0) == "mutation")
            case "infect":
                self.quiet_night = False
            case "one_quiet_night":
                self.quiet_night = True
            case "resilient_population":
                self.infection_discard.remove(move["city"])
                self.infection_removed.append(move["city"])
            case "arrange_forecast":
                self.infection_deck[: len(move["order"])] = move["order"]

    def assert_matches_state(self, state):
        """Assert that the decks of `state` are consistent with the physical cards."""
        assert state["infection_discard"] == self.infection_discard
        assert state["infection_removed"] == sorted(self.infection_removed)
        assert state["infection_deck"] == _split_into_groups(self.infection_deck, map(len, state["infection_deck"]))
        assert state["player_deck"]["cards"] == sorted(
            self.excluded_event_cards + [card for card in self.player_deck if card not in EPIDEMIC_CARDS]
        )
        piles = state["player_deck"]["piles"]
        actual_piles = _split_into_groups(self.player_deck, (pile["size"] for pile in piles))
        assert piles == [
            {"size": len(pile), "epidemics": sum(card in EPIDEMIC_CARDS for card in pile)} for pile in actual_piles
        ]

    def _shuffle_cards(self, cards):
        return self.rng.sample(cards, len(cards))

    def _split_piles(self, cards, epidemic_count, uneven_piles):
        size, larger_count = divmod(len(cards), epidemic_count)
        boundaries = [pile * size + min(pile, larger_count) for pile in range(epidemic_count + 1)]
        if uneven_piles:
            boundaries[1:-1] = [cut + self.rng.randint(-3, 3) for cut in boundaries[1:-1]]
        return [cards[start:end] for start, end in pairwise(boundaries)]

    def _draw_infection_card(self, index):
        card = self.infection_deck.pop(index)
        self.infection_discard.append(card)
        if set(self.infection_deck) <= {"mutation"}:
            self.infection_deck += self._shuffle_cards(self.infection_discard)
            self.infection_discard = []
        return card

    def _draw_bottom_city(self):
        self._draw_infection_card(self.infection_deck.index(*self.peek_cards("epidemic")))

    def _intensify(self):
        self.infection_deck[:0] = self._shuffle_cards(self.infection_discard)
        self.infection_discard = []


def _split_into_groups(deck, sizes):
    """Split `deck` into sorted groups of `sizes`, plus one group of any remaining cards."""
    groups = []
    for size in sizes:
        groups.append(sorted(deck[:size]))
        deck = deck[size:]
    return [*groups, deck] if deck else groups
