"""Complete games in every configuration, played through the public API and reproducible from a label.

for before, move, outcome in play_game(CONFIGURATIONS[0], "any label"):
    ...
"""

from itertools import product
from random import Random
from typing import NamedTuple

import referee
from tests.support.on_the_brink import ALL_EVENT_CARDS, ALL_ROLES, CHALLENGES, EXPANSION, STRAIN_CARDS
from tests.support.positions import CITIES, PLAYER_CARDS, ROLES

STARTING_HAND_SIZES = {2: 4, 3: 3, 4: 2, 5: 2}
ADVANCE_MODES = ("step", "decision", "turn")
HOUSE_RULES = ("cured_stops_infection", "hand_limit_after_infection")
HOUSE_RULE_SETS = ((), HOUSE_RULES[:1], HOUSE_RULES[1:], HOUSE_RULES)
STEP_MOVE_TYPES = ("draw", "epidemic", "strain", "intensify", "infect", "mutate")
FREE_MOVE_TYPES = ("peek", "receive_card", "return_samples")
DRAW_MOVE_TYPES = ("draw", "epidemic", "strain", "infect", "mutate", "forecast", "peek")
# Upper bound: a game has fewer than 40 turns, which average fewer than 30 moves.
MAX_MOVES_PER_GAME = 1200


class Configuration(NamedTuple):
    """The options with which a test game is set up."""

    edition: int = 2013
    players: int = 4
    epidemics: int = 5
    house_rules: tuple = ()
    seeded: bool = True
    # None in a game without On the Brink.
    challenges: tuple | None = None
    events: int = 5

    @property
    def rules(self):
        """The `rules` object of a setup request."""
        rules = {"edition": self.edition, "epidemics": self.epidemics, "house_rules": list(self.house_rules)}
        if self.challenges is None:
            return rules
        return rules | {"expansions": [EXPANSION], "challenges": list(self.challenges), "events": self.events}

    @property
    def roles(self):
        """The roles available in this configuration."""
        return ROLES[self.edition] if self.challenges is None else ALL_ROLES

    def select_player_cards(self, rng):
        """Return the city cards and the included event cards, which `rng` selects in an expansion game."""
        if self.challenges is None:
            return PLAYER_CARDS[self.edition]
        return CITIES[self.edition] + rng.sample(ALL_EVENT_CARDS, self.events)

    def __str__(self):
        mode = "seeded" if self.seeded else "table"
        expansion_parts = [] if self.challenges is None else [EXPANSION, *self.challenges, f"{self.events}ev"]
        return "-".join(
            [str(self.edition), f"{self.players}p", f"{self.epidemics}e", mode, *self.house_rules, *expansion_parts]
        )


CONFIGURATIONS = [
    Configuration(*choices) for choices in product((2008, 2013), (2, 3, 4), (4, 5, 6), HOUSE_RULE_SETS, (True, False))
]
# Every combination of challenges, seats and epidemics. The other options cycle with coprime periods.
BRINK_CONFIGURATIONS = [
    Configuration(
        players=players,
        epidemics=epidemics,
        house_rules=((), *HOUSE_RULE_SETS)[index % 5],
        seeded=index % 3 == 0,
        challenges=challenges,
        events=(13, 2 * players, 13, 0, 2 * players, 13, 1)[index % 7],
    )
    for index, (epidemics, players, challenges) in enumerate(product((4, 5, 6, 7), (2, 3, 4, 5), CHALLENGES))
]


class Step(NamedTuple):
    """One move of a game, with the state before it and its outcome."""

    before: referee.State
    move: referee.Move
    outcome: referee.Outcome


def set_up_game(configuration, rng):
    """Return the outcome of a random setup for `configuration`, using `rng`."""
    edition, players = configuration.edition, configuration.players
    if configuration.seeded:
        return referee.new_game(players, rules=configuration.rules, seed=rng.getrandbits(48))
    cards = rng.sample(configuration.select_player_cards(rng), players * STARTING_HAND_SIZES[players])
    roles = rng.sample(configuration.roles, players)
    seats = [{"role": role, "hand": cards[seat::players]} for seat, role in enumerate(roles)]
    return referee.new_table(seats, rng.sample(CITIES[edition], 9), rules=configuration.rules)


def choose_random_move(state, rng):
    """Return a random legal move in `state`.

    The move type is chosen first, because flights would dominate a uniform choice among all moves.
    """
    moves = referee.legal_moves(state)
    if moves[0].type == "arrange_forecast":
        return rng.choice(moves)
    move_type = rng.choice(sorted({move.type for move in moves}))
    return rng.choice([move for move in moves if move.type == move_type])


def choose_advised_move(state, rng):
    """Return the advisor's next move in `state`. Unlike the example bot, the advisor supports On the Brink."""
    return referee.advise(state)[0]


def build_mixed_policy(choose, probability):
    """Return a policy that makes a random move with `probability` and otherwise calls `choose`."""
    return lambda state, rng: (choose_random_move if rng.random() < probability else choose)(state, rng)


def specify_cards(state, move, rng):
    """Return `move` with the cards that a table game must specify, sampled from the decks of `state` by `rng`."""
    if move.type not in DRAW_MOVE_TYPES:
        return move
    data = referee.dump(state)
    if data["seed"] is not None:
        return move
    return referee.load_move(referee.dump(move) | _choose_drawn_cards(data, referee.status(state), move, rng))


def _choose_drawn_cards(data, status, move, rng):
    layers, move_type = data["infection_deck"], move.type
    if move_type == "draw":
        cards = sample_player_deck(data, rng)
        return {"cards": cards[:2]} if len(cards) >= 2 else {}
    if move_type == "strain":
        return (
            {"color": rng.choice(status["candidates"])}
            if status["awaiting"] == move_type and status["cards_needed"]
            else {}
        )
    if move_type == "mutate" and "mutation_intensifies" in (
        [move.card] if move.card else data["turn"].get("mutations", [])[:1]
    ):
        return {}
    if move_type in ("epidemic", "mutate"):
        cities = [[card for card in layer if card != "mutation"] for layer in layers]
        return {"city": rng.choice([layer for layer in cities if layer][-1])}
    if move_type == "infect":
        is_skipped = data["quiet_night"] and not data["turn"]["infections_done"]
        return {} if is_skipped else {"city": rng.choice(layers[0])}
    card_count = status["infection_rate"] if move_type == "peek" else 6
    return {"cards": [city for layer in layers for city in rng.sample(layer, len(layer))][:card_count]}


def sample_player_deck(data, rng):
    """Return a random possible order, top card first, of the player deck in the serialized state `data`."""
    cards = data["player_deck"]["cards"]
    if "events" in data["rules"]:
        excluded_cards = rng.sample([card for card in cards if card in ALL_EVENT_CARDS], 13 - data["rules"]["events"])
        cards = [card for card in cards if card not in excluded_cards]
    cards = rng.sample(cards, len(cards))
    deck = []
    for pile in data["player_deck"]["piles"]:
        pile_cards = ["epidemic"] * pile["epidemics"] + [cards.pop() for _ in range(pile["size"] - pile["epidemics"])]
        deck += rng.sample(pile_cards, len(pile_cards))
    if strain := data.get("strain"):
        undrawn_strain_cards = [card for card in STRAIN_CARDS if card not in strain["cards"] + strain["pending"]]
        rng.shuffle(undrawn_strain_cards)
        deck = [undrawn_strain_cards.pop() if card == "epidemic" else card for card in deck]
    return deck


def play_to_end(state, rng, choose=choose_random_move, advance=None):
    """Yield each step from `state` to the end of the game, with moves selected by `choose`.

    If `advance` is None, each move uses a random advance mode.
    """
    for _ in range(MAX_MOVES_PER_GAME):
        if state.result:
            return
        move = specify_cards(state, choose(state, rng), rng)
        outcome = referee.apply(state, move, advance or rng.choice(ADVANCE_MODES))
        yield Step(state, move, outcome)
        state = outcome.state
    raise AssertionError(f"The game has not ended after {MAX_MOVES_PER_GAME} moves: {referee.dump(state)}")


def play_game(configuration, label="", choose=choose_random_move, advance=None):
    """Return the steps of a complete game. The random generator is seeded from `configuration` and `label`."""
    rng = Random(f"{configuration}/{label}")
    return list(play_to_end(set_up_game(configuration, rng).state, rng, choose, advance))
