"""States that together allow every move type, and a function that redistributes a state's hidden cards."""

from copy import deepcopy

import referee
from tests.support import on_the_brink, positions

BLUE_CARDS = "chicago essen london madrid milan paris washington"
RED_CARDS = "bangkok beijing jakarta manila osaka seoul sydney tokyo"
BOARD_FIELDS = {
    "cubes": "atlanta 2, chicago 1, lima 3",
    "stations": ["atlanta", "cairo"],
    "infection_discard": "lima",
    "player_discard": "miami",
}


def _create_base_state(*seats, **fields):
    return referee.dump(positions.build_state(*seats, **BOARD_FIELDS | fields))


def _create_brink_state(*seats, **fields):
    return referee.dump(on_the_brink.build_state(*seats, events=13, **BOARD_FIELDS | fields))


STATES = [
    _create_base_state(
        "researcher: paris airlift", "medic: atlanta forecast", "dispatcher: government_grant", edition=2008
    ),
    _create_base_state(
        "dispatcher: atlanta lima", "researcher: one_quiet_night resilient_population paris", "medic cairo"
    ),
    _create_base_state("operations_expert: lima", "contingency_planner: +airlift"),
    _create_base_state("contingency_planner miami: miami", "medic: lima", player_discard="airlift"),
    _create_base_state(f"scientist: {BLUE_CARDS}", "medic: airlift"),
    _create_base_state("medic: lima", f"scientist: {RED_CARDS}", f"researcher: {BLUE_CARDS} airlift"),
    _create_base_state("medic: lima", "scientist: airlift", phase="draw"),
    _create_base_state("medic: lima", "scientist: airlift", phase="epidemic"),
    _create_base_state("medic: lima", "scientist: resilient_population", phase="intensify"),
    _create_base_state("medic: lima", "scientist: forecast", phase="infect"),
    _create_base_state("medic: lima", "scientist: airlift", forecast=1, infection_deck="cairo paris tokyo"),
    _create_brink_state(
        "epidemiologist: re_examined_research", "medic: paris borrowed_time", "generalist: new_assignment lima"
    ),
    _create_brink_state(
        "archivist miami: special_orders mobile_hospital", "medic: commercial_travel_ban remote_treatment"
    ),
    _create_brink_state(
        "field_operative: rapid_vaccine_deployment", "scientist: lima", samples="2 red", cured="blue", just_cured="blue"
    ),
    _create_brink_state("troubleshooter: paris", "archivist: lima", may_peek=True),
    _create_brink_state("medic: lima", "scientist: airlift", phase="draw", strain="", challenges="mutation"),
    _create_brink_state(
        "medic: lima", "scientist: resilient_population", phase="strain", strain="", pending="rate_effect"
    ),
    _create_brink_state(
        "medic: lima", "scientist: airlift", phase="mutation", challenges="mutation", mutations="mutation"
    ),
]


def redeal_hidden_cards(state, visible_seats, rng):
    """Return `state` with the deck and the hands outside `visible_seats` dealt again.

    Half of the time the hands get the cards that affect legality: event cards and the pawns' cities.
    """
    state = deepcopy(state)
    hands = [player["hand"] for seat, player in enumerate(state["players"]) if seat not in visible_seats]
    deck = state["player_deck"]["cards"]
    cards = [card for pile in (*hands, deck) for card in pile]
    rng.shuffle(cards)
    if rng.random() < 0.5:
        cards.sort(key={*on_the_brink.ALL_EVENT_CARDS, *(player["city"] for player in state["players"])}.__contains__)
    cards.sort(key=lambda card: card not in on_the_brink.MUTATION_EVENTS)
    for hand in hands:
        hand[:] = [cards.pop() for _ in hand]
    deck[:] = cards
    return state
