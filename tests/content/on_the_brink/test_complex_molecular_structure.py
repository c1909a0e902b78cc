import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import MessageMatcher, get_rejection, list_moves, match_rule

STRAIN = "blue complex_molecular_structure"
BLUE_CARDS = ["chicago", "essen", "london", "madrid", "milan", "paris"]


@pytest.mark.parametrize(
    ("role", "samples_field", "card_count"),
    [("medic", {}, 6), ("scientist", {}, 5), ("field_operative", {"samples": True}, 4)],
)
def test_strain_cure_requires_one_extra_card(role, samples_field, card_count):
    state = build_state(
        f"{role}: {' '.join(BLUE_CARDS[:card_count])}", strain=STRAIN, samples="3 blue" if samples_field else None
    )
    assert list_moves(state, "discover_cure") == [
        {"type": "discover_cure", "player": 0, "cards": BLUE_CARDS[:card_count], **samples_field}
    ]
    assert get_rejection(state, "discover_cure", cards=BLUE_CARDS[:card_count], **samples_field) is None
    rule, detail = get_rejection(state, "discover_cure", cards=BLUE_CARDS[: card_count - 1], **samples_field)
    assert rule in ("complex-molecular-structure", role.replace("_", "-"))
    assert detail == MessageMatcher(card_count, card_count - 1)


@pytest.mark.parametrize("strain", ["red complex_molecular_structure", "blue rate_effect"])
def test_unaffected_cure_requires_five_cards(strain):
    state = build_state(f"medic: {' '.join(BLUE_CARDS)}", strain=strain)
    assert get_rejection(state, "discover_cure", cards=BLUE_CARDS[:5]) is None
    assert get_rejection(state, "discover_cure", cards=BLUE_CARDS) == match_rule("discover-cure")


def test_purple_cure_requires_five_cards_even_of_strain_color():
    state = build_state(
        f"medic: {' '.join(BLUE_CARDS[:5])}", strain=STRAIN, challenges="mutation", cubes="essen 1 purple"
    )
    assert get_rejection(state, "discover_cure", cards=BLUE_CARDS[:5], color="purple") is None
