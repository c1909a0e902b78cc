import pytest

from tests.support.positions import (
    EVENT_CARDS,
    build_state,
    dump_state,
    format_events,
    get_hand,
    get_move_types,
    get_rejection,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)

FIELDS = {
    "airlift": {"pawn": 0, "to": "lima"},
    "forecast": {},
    "government_grant": {"city": "lima"},
    "one_quiet_night": {},
    "resilient_population": {"city": "lima"},
}
PHASES = ["actions", "draw", "epidemic", "intensify", "between_epidemics", "infect"]
ALLOWED_IN_2013 = {"epidemic": [], "intensify": ["resilient_population"]}


def get_card_name(card):
    return card.replace("_", " ").title()


@pytest.mark.parametrize("card", EVENT_CARDS)
def test_event_card_is_played_on_any_turn_without_action_and_discarded(card):
    state = build_state(
        "medic", f"scientist: {card} paris", seed="any", infection_discard="lima", player_discard="tokyo"
    )
    assert {legal_move["player"] for legal_move in list_moves(state, card)} == {1}
    outcome = play_move(state, card, **FIELDS[card])
    assert format_events(outcome)[0] == f"event_played 1 {card} false"
    assert "card_discarded" not in [event.type for event in outcome.events]
    assert (get_hand(outcome, 1), dump_state(outcome)["player_discard"]) == (["paris"], ["tokyo", card])
    assert get_turn(outcome) | {"forecast": None} == get_turn(state)


@pytest.mark.parametrize("card", EVENT_CARDS)
def test_event_card_without_holder_is_rejected(card):
    state = build_state(seed="any", infection_discard="lima", player_discard=card)
    assert get_rejection(state, card, **FIELDS[card]) == match_rule("event-cards", get_card_name(card))
    assert list_moves(state, card) == []


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize("phase", PHASES)
def test_playable_event_cards_depend_on_phase_and_edition(edition, phase):
    state = build_state(
        f"medic: {' '.join(EVENT_CARDS)}", phase=phase, edition=edition, seed="any", infection_discard="lima"
    )
    allowed = ALLOWED_IN_2013.get(phase, EVENT_CARDS) if edition == 2013 else EVENT_CARDS
    assert get_move_types(state) & set(EVENT_CARDS) == set(allowed)
    for card in EVENT_CARDS:
        expected_term = "Intensify" if phase == "intensify" else "epidemic"
        expected = None if card in allowed else match_rule("event-timing", get_card_name(card), expected_term)
        assert get_rejection(state, card, **FIELDS[card]) == expected, card


def test_event_card_can_be_played_between_two_infection_cards():
    after_infection = play_move(build_state("medic: government_grant", phase="infect"), "infect", city="lima")
    assert get_turn(play_move(after_infection, "government_grant", city="lima"))["infections_done"] == 1


def test_event_card_drawn_with_epidemic_is_rejected_until_after_intensify():
    after_draw = play_move(build_state(phase="draw"), "draw", cards="epidemic one_quiet_night")
    assert get_rejection(after_draw, "one_quiet_night") == match_rule("event-timing", "One Quiet Night")
    assert (
        get_rejection(play_move(play_move(after_draw, "epidemic", city="lima"), "intensify"), "one_quiet_night") is None
    )
