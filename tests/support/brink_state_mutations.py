"""Mutators for the On the Brink fields of a JSON state."""

from tests.support.on_the_brink import MUTATION_EVENTS, STRAIN_CARDS
from tests.support.positions import COLORS

TRAVEL_BAN = "commercial_travel_ban"
ONCE_PER_TURN_ROLES = ["archivist", "epidemiologist", "field_operative", "generalist"]


def normalize_turn(state, rng):
    """Make the expansion's `turn` fields of `state` consistent with its phase, current player and roles."""
    turn = state["turn"]
    phase, role = turn["phase"], state["players"][turn["player"]]["role"]
    turn["may_peek"] = phase == "actions" and role == "troubleshooter" and rng.random() < 0.7
    cured = [color for color, status in state["diseases"].items() if status != "active"]
    turn["just_cured"] = rng.choice([None, *cured]) if phase in ("actions", "draw") else None
    other_seats = [seat for seat in range(len(state["players"])) if seat != turn["player"]]
    turn["special_orders"] = rng.sample(other_seats, rng.choice([0, 0, 1, len(other_seats)]))
    if "mutations" in turn:
        turn["mutations"] = rng.choices(MUTATION_EVENTS, k=rng.randint(1, 4)) * (phase == "mutation")
    if phase == "mutation":
        turn["infections_done"] = rng.randint(0, 2) * (not turn["epidemics_pending"])
        turn["mutations"] = ["mutation"] if turn["infections_done"] else turn["mutations"]
    infections_done = turn["infections_done"]
    turn["infections_left"] = rng.randint(int(phase == "infect"), max(4 - infections_done, 1)) if infections_done else 0


def normalize_strain(state, rng):
    """Redeal the strain cards of `state`, one for each epidemic that it has drawn."""
    cards, is_strain_phase = rng.sample(STRAIN_CARDS, len(STRAIN_CARDS)), state["turn"]["phase"] == "strain"
    state["rate_marker"] = max(state["rate_marker"], int(is_strain_phase))
    pending = [cards.pop() for _ in range(state["turn"]["epidemics_pending"] + is_strain_phase)]
    cards = cards[: state["rate_marker"] - is_strain_phase]
    cubes_lost = rng.randint(0, 4) * ("unacceptable_loss" in cards)
    state["strain"] = {
        "color": rng.choice(COLORS) if cards else None,
        "cards": cards,
        "pending": pending,
        "cubes_lost": cubes_lost,
    }


def mark_abilities_used(state, rng):
    """Randomize the used role abilities and the remaining actions of `state`."""
    turn = state["turn"]
    turn.update(used=rng.sample(ONCE_PER_TURN_ROLES, rng.randint(0, 2)), mobile_hospital=rng.random() < 0.6)
    turn["actions_left"] = rng.choice([1, 5, 8, 9]) * (turn["phase"] == "actions")
    if "treated" in turn:
        turn["treated"] = sorted({player["city"] for player in state["players"] if rng.random() < 0.5})
    normalize_turn(state, rng)


def set_samples(state, rng):
    """Give the Field Operative of `state` random samples."""
    for player in state["players"]:
        if player["role"] == "field_operative":
            player["samples"] = {color: rng.choice([0, 1, 3, 4]) for color in state["diseases"]}


def start_travel_ban(state, rng):
    """Put Commercial Travel Ban into effect in `state`, unless the card is in the deck."""
    for pile in (state["player_discard"], state["player_removed"], *(player["hand"] for player in state["players"])):
        if TRAVEL_BAN in pile:
            pile.remove(TRAVEL_BAN)
            state["player_removed"] += [TRAVEL_BAN] * rng.randint(0, 1)
            state["travel_ban"] = rng.randrange(len(state["players"]))
            return


BRINK_STATE_MUTATORS = (mark_abilities_used, mark_abilities_used, set_samples, start_travel_ban)
