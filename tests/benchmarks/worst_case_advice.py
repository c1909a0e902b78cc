"""The states with the largest search space for the advisor."""

import referee
from tests.support import on_the_brink
from tests.support.positions import CITIES_BY_COLOR

# The two roles with the most moves, and the one that makes any card worth a trade.
_ROLES = ("dispatcher", "operations_expert", "researcher")


def build_crowded_state(role, actions):
    """Build a state with five pawns together, every event card in hand, six stations, and cubes in every city."""
    by_color = [[city for city in cities.split() if city != "toronto"] for cities in CITIES_BY_COLOR.values()]
    cities = [city for same_index in zip(*by_color, strict=True) for city in same_index]
    roles = [role, *(other_role for other_role in (*_ROLES, "field_operative", "epidemiologist") if other_role != role)]
    cards = cities[:22] + on_the_brink.ALL_EVENT_CARDS
    return on_the_brink.build_mutation_state(
        *(f"{other_role} {cities[0]}: {' '.join(cards[seat::5])}" for seat, other_role in enumerate(roles)),
        events=13,
        actions_left=actions,
        stations=cities[:6],
        cubes=", ".join(
            [f"{city} {1 + index // 4 % 3}" for index, city in enumerate(cities)]
            + [f"{city} 1 purple" for city in cities[:12]]
        ),
    )


def iter_advice_bodies():
    """Yield (route, name, body) for each worst case of /v1/advise."""
    for role in _ROLES:
        for actions in (4, 9):
            yield (
                "advise",
                f"the {role} with {actions} actions and 13 events",
                {"state": referee.dump(build_crowded_state(role, actions))},
            )
