"""Mutators that change a JSON state in place. The result is usually valid, though often unreachable in play."""

import referee
from tests.support.brink_state_mutations import normalize_strain, normalize_turn
from tests.support.games import HOUSE_RULES
from tests.support.on_the_brink import ALL_EVENT_CARDS, ALL_ROLES
from tests.support.positions import COLORS, EVENT_CARDS, PHASES, ROLES

CITIES = {edition: referee.board(edition)["cities"] for edition in (2008, 2013)}


def _get_cities(state):
    return CITIES[state["rules"]["edition"]]


def has_expansion(state):
    """Return whether the JSON `state` enables an expansion."""
    return "expansions" in state["rules"]


def get_available_roles(state):
    """Return the role ids that the rules of the JSON `state` allow."""
    return ALL_ROLES if has_expansion(state) else ROLES[state["rules"]["edition"]]


def _get_event_cards(state):
    return ALL_EVENT_CARDS if has_expansion(state) else EVENT_CARDS


def _choose_city(state, rng):
    return rng.choice(list(_get_cities(state)))


def _normalize_diseases(state):
    """Make the disease statuses of `state` consistent with its cubes."""
    for color in state["diseases"]:
        if state["diseases"][color] != "active":
            for player in state["players"]:
                if player["role"] == "medic":
                    state["cubes"].get(player["city"], {}).pop(color, None)
            on_board = any(cubes.get(color) for cubes in state["cubes"].values())
            state["diseases"][color] = "cured" if on_board else "eradicated"


def _split_piles(state, rng, epidemic_count):
    """Split the player deck into random piles that contain `epidemic_count` epidemics in total."""
    cards = [True] * epidemic_count + [False] * (
        len(state["player_deck"]["cards"]) - 13 + state["rules"].get("events", 13)
    )
    rng.shuffle(cards)
    cuts = sorted(rng.randint(0, len(cards)) for _ in range(rng.randint(0, 6)))
    piles = [cards[start:end] for start, end in zip([0, *cuts], [*cuts, len(cards)], strict=True)]
    state["player_deck"]["piles"] = [{"size": len(pile), "epidemics": sum(pile)} for pile in piles]


def _normalize_epidemics(state, rng):
    """Put every epidemic that is neither resolved nor pending into the player deck."""
    if has_expansion(state):
        outside_deck_count = len(set(ALL_EVENT_CARDS) - set(state["player_deck"]["cards"]))
        state["rules"]["events"] = max(state["rules"]["events"], outside_deck_count)
    if "strain" in state:
        normalize_strain(state, rng)
    drawn_count = state["rate_marker"] + state["turn"]["epidemics_pending"]
    _split_piles(state, rng, max(state["rules"]["epidemics"] - drawn_count, 0))
    discards = [card for card in state["player_discard"] if card != "epidemic"]
    state["player_discard"] = discards + ["epidemic"] * drawn_count * (state["rules"]["edition"] == 2008)


def move_pawns(state, rng):
    """Move random pawns of `state` to one city or to research stations."""
    city = _choose_city(state, rng)
    for player in rng.sample(state["players"], rng.randint(1, len(state["players"]))):
        player["city"] = rng.choice([city, city, rng.choice(state["stations"])])
    _normalize_diseases(state)


def change_roles(state, rng):
    """Assign a random role to every seat of `state`."""
    roles = rng.sample(get_available_roles(state), len(state["players"]))
    for player, role in zip(state["players"], roles, strict=True):
        state["player_removed"] += [player["stored"]] if player["stored"] else []
        player.update(role=role, stored=None)
        player.get("samples", {}).clear()
    if has_expansion(state):
        normalize_turn(state, rng)
    _normalize_diseases(state)


def change_stations(state, rng):
    """Replace the research stations of `state`."""
    state["stations"] = rng.sample(list(_get_cities(state)), rng.choice([1, 2, 5, 6, 6]))


def fill_region(state, rng):
    """Put all cubes of one color of `state` along a random walk of cities."""
    color, city = rng.choice(sorted(state["diseases"])), _choose_city(state, rng)
    for cubes in state["cubes"].values():
        cubes.pop(color, None)
    for _ in range(rng.choice([0, 1, 4, 8, 8])):
        state["cubes"].setdefault(city, {})[color] = rng.choice([1, 3, 3, 3])
        city = rng.choice(_get_cities(state)[city]["neighbors"])
    _normalize_diseases(state)


def change_disease_status(state, rng):
    """Set a random disease of `state` to active or cured."""
    state["diseases"][rng.choice(sorted(state["diseases"]))] = rng.choice(["active", "cured", "cured"])
    _normalize_diseases(state)


def deal_player_cards(state, rng):
    """Fill a hand of `state` with event cards, one color, the pawns' cities or arbitrary cities."""
    hand = rng.choice(state["players"])["hand"]
    piles = [state["player_deck"]["cards"], state["player_discard"], *(player["hand"] for player in state["players"])]
    color = rng.choice(COLORS)
    same_color_cities = [city for city, city_data in _get_cities(state).items() if city_data["color"] == color]
    candidates = rng.choice(
        [
            _get_event_cards(state),
            same_color_cities,
            [player["city"] for player in state["players"]],
            list(_get_cities(state)),
        ]
    )
    for card in rng.sample(candidates, min(len(candidates), rng.randint(1, 9))):
        for pile in piles:
            if card in pile and len(hand) < (11 if has_expansion(state) else 9):
                pile.remove(card)
                hand.append(card)
                break
    _normalize_epidemics(state, rng)


def store_event_card(state, rng):
    """Store a random event card on the Contingency Planner, if `state` has one."""
    card = rng.choice(_get_event_cards(state))
    for player in state["players"]:
        for pile in (player["hand"], state["player_discard"], state["player_removed"]):
            if player["role"] == "contingency_planner" and not player["stored"] and card in pile:
                pile.remove(card)
                player["stored"] = card


def deplete_player_deck(state, rng):
    """Discard all but a few cards of the player deck of `state`."""
    cards, remaining_count = state["player_deck"]["cards"], rng.choice([0, 1, 2, 3, 10])
    state["player_discard"] += cards[remaining_count:]
    del cards[remaining_count:]
    state["rate_marker"] = max(state["rules"]["epidemics"] - state["turn"]["epidemics_pending"] - rng.randint(0, 2), 0)
    _normalize_epidemics(state, rng)


def restack_infection_cards(state, rng):
    """Redistribute the infection cards of `state` among deck layers, discards and removed cards."""
    cards = rng.sample(list(_get_cities(state)), 48)
    if rng.random() < 0.5:
        cards.sort(key=lambda city: -sum(state["cubes"].get(city, {}).values()))
    deck_size = rng.choice([1, 1, 2, 3, 6, 20, 48])
    removed_count = min(rng.choice([0, 0, 1, 48]), 48 - deck_size)
    cuts = sorted(rng.randint(0, deck_size) for _ in range(rng.choice([0, 1, 3, 40])))
    state["infection_deck"] = [cards[start:end] for start, end in zip([0, *cuts], [*cuts, deck_size], strict=True)]
    state["infection_removed"] = cards[deck_size : deck_size + removed_count]
    state["infection_discard"] = cards[deck_size + removed_count :]
    for _ in range(2 * ("purple" in state["diseases"])):
        layers = state["infection_deck"]
        rng.choice([layers[0], layers[-1], state["infection_discard"]]).append("mutation")


def change_phase(state, rng):
    """Set a random phase and current player in `state`."""
    expansion_phases = ("strain",) * ("strain" in state) + ("mutation",) * ("mutations" in state["turn"])
    phase = rng.choice(PHASES + expansion_phases)
    pending = {"epidemic": rng.randint(1, 2), "intensify": rng.randint(0, 1), "between_epidemics": 1}.get(phase, 0)
    if phase in expansion_phases:
        pending = rng.randint(0, 1)
    state["turn"].update(
        phase=phase,
        player=rng.randrange(len(state["players"])),
        actions_left=rng.randint(1, 4) * (phase == "actions"),
        epidemics_pending=pending,
        infections_done=rng.choice([0, 0, 1, 1, 2, 3]) * (phase == "infect"),
        forecast=None,
    )
    state.update(result=None, outbreaks=min(state["outbreaks"], 7))
    state["rate_marker"] = rng.randint(0, state["rules"]["epidemics"] - pending)
    _normalize_epidemics(state, rng)
    if has_expansion(state):
        normalize_turn(state, rng)


def start_forecast(state, rng):
    """Make a random seat of `state` the owner of an unfinished Forecast."""
    cards = [city for layer in state["infection_deck"] for city in layer]
    revealed_count = rng.randint(1, 6)
    state["infection_deck"] = [cards[:revealed_count], cards[revealed_count:]]
    state["turn"]["forecast"] = rng.randrange(len(state["players"]))


def change_counters(state, rng):
    """Set the outbreak count, turn number and turn flags of `state` to boundary values."""
    state.update(outbreaks=rng.choice([0, 6, 7, 7]), quiet_night=rng.random() < 0.4)
    state["turn"].update(number=rng.choice([1, 999, 1000]), operations_flight_used=rng.random() < 0.3)


def change_house_rules_and_seed(state, rng):
    """Replace the house rules and the seed of `state`."""
    state["rules"]["house_rules"] = rng.sample(HOUSE_RULES, rng.randint(0, 2))
    state["seed"] = rng.choice([None, f"fuzz-{rng.random()}", "Москва </svg> \n"])


STATE_MUTATORS = (
    move_pawns,
    change_roles,
    change_stations,
    fill_region,
    change_disease_status,
    deal_player_cards,
    deal_player_cards,
    store_event_card,
    deplete_player_deck,
    restack_infection_cards,
    change_phase,
    start_forecast,
    change_counters,
    change_house_rules_and_seed,
)
