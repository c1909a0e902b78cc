"""Optional heuristics for individual roles and event cards.

A profile affects only how a state is scored and which moves are tried first. It never affects legality, so new content
needs no entry here. The values of the base game's event cards were tuned with `weights`; the others are estimates.
"""

from dataclasses import dataclass
from typing import Final, Literal

# When the advisor considers playing an event card:
# - any_move: at every position of a plan.
# - first_move: only as a plan's first move, because playing the card later is never better.
# - first_or_last_move: as a plan's first move, or once no action is left.
# - immediately: whenever it is legal, even during a hidden seat's turn, because the opportunity does not last.
# - infect, intensify: not in the search, but by `event_timing` in the phase of that name.
type EventTiming = Literal["any_move", "first_move", "first_or_last_move", "immediately", "infect", "intensify"]


@dataclass(frozen=True)
class RoleProfile:
    """The strengths of a role that matter in later turns, which the search does not reach."""

    # The value that the role adds to each of its turns. It matters only to a move that changes a role.
    value_per_turn: float = 0.5
    treats_all_cubes: bool = False
    builds_without_card: bool = False
    gives_any_card: bool = False
    takes_any_card: bool = False
    moves_other_pawns: bool = False
    protects_neighbors: bool = False
    cures_with_samples: bool = False


@dataclass(frozen=True)
class EventProfile:
    """The value of an unplayed event card, and when to consider playing it."""

    value: float = 2.5
    timing: EventTiming = "any_move"
    # The value that the card is expected to add to each remaining action. It keeps the card in the beam until then.
    action_bonus: float = 0.0


ROLE_PROFILES: Final = {
    "archivist": RoleProfile(0.3),
    "containment_specialist": RoleProfile(0.8),
    "contingency_planner": RoleProfile(0.2),
    "dispatcher": RoleProfile(0.6, moves_other_pawns=True),
    "epidemiologist": RoleProfile(0.5, takes_any_card=True),
    "field_operative": RoleProfile(0.5, cures_with_samples=True),
    "generalist": RoleProfile(0.9),
    "medic": RoleProfile(1.2, treats_all_cubes=True),
    "operations_expert": RoleProfile(0.6, builds_without_card=True),
    "quarantine_specialist": RoleProfile(0.7, protects_neighbors=True),
    "researcher": RoleProfile(0.9, gives_any_card=True),
    "scientist": RoleProfile(0.9),
    "troubleshooter": RoleProfile(0.5),
}

EVENT_PROFILES: Final = {
    "airlift": EventProfile(6.41),
    "borrowed_time": EventProfile(4.0, "first_or_last_move"),
    "commercial_travel_ban": EventProfile(4.0, "infect"),
    "forecast": EventProfile(0.931, "infect"),
    "government_grant": EventProfile(5.18),
    "mobile_hospital": EventProfile(2.5, "first_move", action_bonus=0.6),
    "new_assignment": EventProfile(2.5, "first_move"),
    "one_quiet_night": EventProfile(6.13, "infect"),
    "rapid_vaccine_deployment": EventProfile(2.5, "immediately"),
    "re_examined_research": EventProfile(4.5, "first_move"),
    "remote_treatment": EventProfile(5.0, "first_or_last_move"),
    "resilient_population": EventProfile(2.75, "intensify"),
    "special_orders": EventProfile(2.0, "first_move", action_bonus=0.6),
}

_DEFAULT_ROLE_PROFILE: Final = RoleProfile()
_DEFAULT_EVENT_PROFILE: Final = EventProfile()


def get_role_profile(role: str) -> RoleProfile:
    """Return the profile of `role`, or the neutral default."""
    return ROLE_PROFILES.get(role, _DEFAULT_ROLE_PROFILE)


def get_event_profile(card: str) -> EventProfile:
    """Return the profile of the event card `card`, or the neutral default."""
    return EVENT_PROFILES.get(card, _DEFAULT_EVENT_PROFILE)


def is_infection_event(card: str) -> bool:
    """Return whether `card` is an event card that `event_timing` plays."""
    return get_event_profile(card).timing in ("infect", "intensify")
