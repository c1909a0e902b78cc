import pytest

from tests.support.positions import build_state, diff_states, dump_state, format_events, get_hand, get_turn, play_move

DECK = "airlift lima paris tokyo"


def test_draw_moves_two_cards_to_hand_and_starts_infection_phase():
    state = build_state("medic", "scientist: miami", player=1, phase="draw", deck=DECK, piles=[(3, 0), (2, 1)])
    outcome = play_move(state, "draw", cards="tokyo airlift")
    assert diff_states(state, outcome) == {
        "players/1/hand": ["airlift", "miami", "tokyo"],
        "player_deck/cards": ["lima", "paris"],
        "player_deck/piles": [{"size": 1, "epidemics": 0}, {"size": 2, "epidemics": 1}],
        "turn/phase": "infect",
    }
    assert format_events(outcome) == ["cards_drawn 1 airlift,tokyo"]


@pytest.mark.parametrize("cards", ["epidemic lima", "lima epidemic"])
def test_epidemic_counts_as_drawn_card_but_does_not_enter_hand(cards):
    state = build_state(phase="draw", deck=DECK, piles=[(3, 1), (3, 1)])
    outcome = play_move(state, "draw", cards=cards)
    assert diff_states(state, outcome) == {
        "players/0/hand": ["lima"],
        "player_deck/cards": ["airlift", "paris", "tokyo"],
        "player_deck/piles": [{"size": 1, "epidemics": 0}, {"size": 3, "epidemics": 1}],
        "turn/phase": "epidemic",
        "turn/epidemics_pending": 1,
    }
    assert format_events(outcome) == ["cards_drawn 0 epidemic,lima"]


@pytest.mark.parametrize("cards", ["epidemic lima", "lima epidemic"])
@pytest.mark.parametrize(("top_pile", "remaining_pile"), [((1, 0), (3, 0)), ((1, 1), (4, 1))])
def test_draw_spans_two_piles_in_either_card_order(cards, top_pile, remaining_pile):
    state = build_state(phase="draw", deck=DECK, piles=[top_pile, (remaining_pile[0] + 1, 1)])
    piles = dump_state(play_move(state, "draw", cards=cards))["player_deck"]["piles"]
    assert piles == [{"size": remaining_pile[0], "epidemics": remaining_pile[1]}]


def test_both_cards_can_be_epidemics():
    outcome = play_move(build_state(phase="draw", deck=DECK, piles=[(1, 1), (5, 1)]), "draw", cards="epidemic epidemic")
    assert (get_hand(outcome), get_turn(outcome)["phase"], get_turn(outcome)["epidemics_pending"]) == (
        [],
        "epidemic",
        2,
    )
    assert format_events(outcome) == ["cards_drawn 0 epidemic,epidemic"]


def test_draw_is_accepted_with_full_hand():
    state = build_state("medic: algiers cairo delhi essen miami osaka seoul", phase="draw")
    assert len(get_hand(play_move(state, "draw", cards="lima paris"))) == 9


@pytest.mark.parametrize(("edition", "epidemics"), [(2008, ["epidemic", "epidemic"]), (2013, [])])
def test_drawn_epidemics_are_discarded_only_in_2008_edition(edition, epidemics):
    outcome = play_move(
        build_state(phase="draw", edition=edition, player_discard="lima"), "draw", cards="epidemic epidemic"
    )
    assert dump_state(outcome)["player_discard"] == ["lima", *epidemics]
    assert [line.split()[0] for line in format_events(outcome)] == ["cards_drawn"]
