"""The deterministic, cached games on which the properties are checked."""

from functools import cache
from random import Random

from tests.support import on_the_brink
from tests.support.games import BRINK_CONFIGURATIONS, CONFIGURATIONS, build_mixed_policy, play_game, play_to_end
from tests.support.heuristic_bot import choose_move
from tests.support.positions import CITIES, COLORS, EVENT_CARDS, build_state, dump_state

RARE_TURN_FIELDS = ("just_cured", "may_peek", "mobile_hospital", "special_orders", "treated")


@cache
def get_random_games():
    """Return one random game per configuration. These are lost early, to outbreaks or an empty cube supply."""
    return [play_game(configuration) for configuration in CONFIGURATIONS + BRINK_CONFIGURATIONS]


@cache
def get_skilled_games():
    """Return bot games that reach cures, wins and an empty player deck. The odd stride covers every option value."""
    return [
        play_game(configuration, "skilled", build_mixed_policy(choose_move, 0.02))
        for configuration in CONFIGURATIONS[::7]
    ]


@cache
def get_edge_case_games():
    """Return games that start from rare states: full hands, six stations, cures and nearly empty decks."""
    games = []
    for configuration in CONFIGURATIONS[::3] + BRINK_CONFIGURATIONS:
        rng = Random(f"{configuration}/crowded")
        games.append(list(play_to_end(build_edge_case_state(configuration, rng), rng)))
    return games


def get_all_games():
    """Return the random, skilled and edge-case games."""
    return get_random_games() + get_skilled_games() + get_edge_case_games()


def get_all_steps():
    """Return the steps of all games as one list."""
    return [step for steps in get_all_games() for step in steps]


def sample_states_by_category(state_count):
    """Return up to `state_count` states per category, so that rare and common categories have equal weight."""
    rng = Random(state_count)
    return [
        state
        for states in _group_states_by_category().values()
        for state in rng.sample(states, min(state_count, len(states)))
    ]


@cache
def _group_states_by_category():
    states_by_category = {}
    for step in get_all_steps():
        data = dump_state(step.outcome)
        turn, hands = data["turn"], [player["hand"] for player in data["players"]]
        interruption = "forecast" if turn["forecast"] is not None else max(map(len, hands)) > 7
        role = data["players"][turn["player"]]["role"] if turn["phase"] == "actions" and not interruption else None
        rare_field = next((name for name in RARE_TURN_FIELDS if turn.get(name)), None) if role else None
        content_key = data["rules"]["edition"], "expansions" in data["rules"]
        states_by_category.setdefault((content_key, turn["phase"], interruption, rare_field or role), []).append(
            step.outcome.state
        )
    return states_by_category


def build_edge_case_state(configuration, rng):
    """Return a random state for `configuration` that is near the limits on hands, stations and decks."""
    cities = CITIES[configuration.edition]
    stations = rng.sample(cities, rng.choice([1, 5, 6]))
    event_cards = EVENT_CARDS if configuration.challenges is None else on_the_brink.ALL_EVENT_CARDS
    cards = sorted({*rng.sample(cities, 36), *event_cards, *stations[:2]})
    cards = rng.sample(cards, len(cards))
    roles = rng.sample(configuration.roles, configuration.players)
    seats = [
        f"{role} {rng.choice(stations[:2])}: {' '.join(cards.pop() for _ in range(rng.randint(4, 7)))}"
        for role in roles
    ]
    deck = cards[: rng.randint(0, 8)]
    split_index, epidemics = rng.randint(0, len(deck)), rng.randint(0, 2)
    infection_cards = rng.sample(cities, len(cities))
    infection_deck_size = rng.choice([1, 3, 8, 30])
    cured, eradicated, *active = rng.sample(COLORS, len(COLORS))
    # No pawn starts on the cured cubes, because the Medic would have removed them.
    stationless_cities = [city for city in infection_cards if city not in stations]
    cubes = [
        f"{city} {rng.randint(1, 3)} {color}"
        for color in (cured, *active)
        for city in rng.sample(stationless_cities, 5)
    ]
    extra_fields = {}
    if "mutation" in (configuration.challenges or ()):
        cubes += [f"{city} {rng.randint(1, 2)} purple" for city in rng.sample(stationless_cities, 4)]
        deck += on_the_brink.MUTATION_EVENTS
    if "virulent_strain" in (configuration.challenges or ()):
        # The first pile holds `epidemics` undrawn epidemics and the second pile holds one.
        drawn_strain_cards = rng.sample(on_the_brink.STRAIN_CARDS, configuration.epidemics - epidemics - 1)
        extra_fields["strain"] = {"color": rng.choice([eradicated, *active]), "cards": drawn_strain_cards}
    if configuration.challenges is not None:
        extra_fields |= {"events": 13, "just_cured": cured}
    return build_state(
        *seats,
        **configuration.rules | extra_fields,
        seed=str(rng.random()) if configuration.seeded else None,
        stations=stations,
        cubes=", ".join([*cubes, *(f"{city} 2 {active[0]}" for city in stations[:2])]),
        cured=cured,
        eradicated=eradicated,
        deck=deck,
        piles=[(split_index + epidemics, epidemics), (len(deck) - split_index + 1, 1)],
        infection_deck=" ".join(infection_cards[: infection_deck_size // 2]),
        infection_discard=infection_cards[infection_deck_size:],
    )
