"""On the Brink constants and state builders. The other helpers in `positions` work on these states unchanged."""

import referee
from tests.support import positions
from tests.support.positions import MessageMatcher, parse_cubes, split_words

EXPANSION = "on_the_brink"
CHALLENGES = ((), ("mutation",), ("virulent_strain",), ("mutation", "virulent_strain"))
EXPANSION_ROLES = split_words(
    "archivist containment_specialist epidemiologist field_operative generalist troubleshooter"
)
EXPANSION_EVENT_CARDS = split_words(
    "borrowed_time commercial_travel_ban mobile_hospital new_assignment rapid_vaccine_deployment re_examined_research"
    " remote_treatment special_orders"
)
STRAIN_CARDS = split_words(
    "chronic_effect complex_molecular_structure government_interference hidden_pocket rate_effect slippery_slope"
    " unacceptable_loss uncounted_populations"
)
MUTATION_EVENTS = ["mutation_intensifies", "mutation_spreads", "mutation_threatens"]
ALL_ROLES = sorted(positions.ROLES[2013] + EXPANSION_ROLES)
ALL_EVENT_CARDS = sorted(positions.EVENT_CARDS + EXPANSION_EVENT_CARDS)


def build_position(*seats, strain=None, pending="", cubes_lost=0, samples=None, **fields):
    """Return the JSON of a position, like `positions.build_position`, with the expansion enabled.

    `strain` is "color card...", or "" before the first strain card, and enables Virulent Strain. `pending` and
    `cubes_lost` are fields of the strain. `samples` is "count color, ..." and is assigned to the Field Operative.
    """
    challenges = split_words(fields.pop("challenges", ""))
    if strain is not None:
        color, *cards = strain.split() or [None]
        fields["strain"] = {"color": color, "cards": cards, "pending": split_words(pending), "cubes_lost": cubes_lost}
        challenges.append("virulent_strain")
    data = positions.build_position(*seats, expansions=EXPANSION, challenges=challenges, **fields)
    if samples:
        [seat] = [seat for seat in data["players"] if seat["role"] == "field_operative"]
        seat["samples"] = parse_cubes(", ".join(f"here {entry}" for entry in samples.split(",")))["here"]
    return data


def build_state(*seats, even_piles=None, **fields):
    """Return the complete state for `build_position(*seats, **fields)`."""
    return referee.new_position(build_position(*seats, **fields), even_piles=even_piles).state


def build_mutation_state(*seats, **fields):
    """Return the state for `seats` and `fields` with the Mutation challenge enabled."""
    return build_state(*seats, challenges="mutation", **fields)


def reveal_strain_card(card, *seats, strain, **fields):
    """Return the outcome of the step in which the strain card `card` takes effect."""
    return positions.play_move(build_state(*seats, phase="strain", strain=strain, pending=card, **fields), "strain")


def match_any_rule(*rules):
    """Return a value equal to any rejection that cites one of `rules`."""
    return _AnyRuleMatcher(rules), MessageMatcher()


class _AnyRuleMatcher(tuple):
    def __eq__(self, rule):
        return rule in list(self)
