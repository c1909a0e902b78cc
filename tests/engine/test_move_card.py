import pytest

from tests.support.positions import (
    CITIES,
    build_piles,
    build_state,
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    get_rejection,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)

RULE = "corrections"
SEVEN_CARDS = "bogota cairo delhi essen lagos milan osaka"
PLAYER_CARD_STATE = build_state(
    "contingency_planner: lima +airlift",
    "medic: forecast tokyo",
    player_discard="paris government_grant cairo",
    player_removed="one_quiet_night",
)
INFECTION_CARD_STATE = build_state(
    infection_deck="lima / paris tokyo", infection_discard="cairo essen", infection_removed="osaka"
)


def diff_after_move_card(state, card, to, deck="player", **fields):
    return diff_states(state, play_move(state, "move_card", deck=deck, card=card, to=to, **fields))


@pytest.mark.parametrize(
    ("card", "hand", "source_changes"),
    [
        ("lima", ["forecast", "lima", "tokyo"], {"players/0/hand": []}),
        ("airlift", ["airlift", "forecast", "tokyo"], {"players/0/stored": None}),
        ("paris", ["forecast", "paris", "tokyo"], {"player_discard": ["government_grant", "cairo"]}),
        ("one_quiet_night", ["forecast", "one_quiet_night", "tokyo"], {"player_removed": []}),
    ],
)
def test_player_card_moves_from_any_location_to_hand(card, hand, source_changes):
    assert diff_after_move_card(PLAYER_CARD_STATE, card, "hand", receiver=1) == {
        "players/1/hand": hand,
        **source_changes,
    }


def test_discarded_card_can_move_to_top_of_discard_pile():
    assert diff_after_move_card(PLAYER_CARD_STATE, "paris", "discard") == {
        "player_discard": ["government_grant", "cairo", "paris"]
    }


def test_only_event_card_can_move_to_removed_pile():
    assert diff_after_move_card(PLAYER_CARD_STATE, "forecast", "removed") == {
        "players/1/hand": ["tokyo"],
        "player_removed": ["forecast", "one_quiet_night"],
    }
    assert get_rejection(PLAYER_CARD_STATE, "move_card", deck="player", card="lima", to="removed") == match_rule(
        RULE, "Lima"
    )


@pytest.mark.parametrize(
    ("card", "to", "fields"),
    [
        ("lima", "hand", {"receiver": 0}),
        ("cairo", "discard", {}),
        ("essen", "deck", {}),
        ("one_quiet_night", "removed", {}),
    ],
)
def test_moving_card_to_current_location_changes_nothing(card, to, fields):
    outcome = play_move(PLAYER_CARD_STATE, "move_card", deck="player", card=card, to=to, **fields)
    assert (format_events(outcome), outcome.state) == (["corrected move_card"], PLAYER_CARD_STATE)


@pytest.mark.parametrize(
    ("before", "card", "to", "after"),
    [
        ([(2, 1), (2, 1)], "tokyo", "deck", [(3, 1), (2, 1)]),
        ([(2, 1), (2, 1)], "paris", "discard", [(1, 1), (2, 1)]),
        ([(1, 1), (3, 1)], "lima", "discard", [(1, 1), (2, 1)]),
        ([(1, 0), (2, 1)], "lima", "discard", [(2, 1)]),
        ([(1, 1), (3, 1)], "lima", "deck", [(2, 1), (2, 1)]),
        ([(1, 0), (2, 1)], "lima", "deck", [(1, 0), (2, 1)]),
    ],
)
def test_card_joins_top_pile_and_leaves_highest_pile_with_non_epidemic_card(before, card, to, after):
    outcome = play_move(build_state(deck="lima paris", piles=before), "move_card", deck="player", card=card, to=to)
    cards = {"lima", "paris", card} if to == "deck" else {"lima", "paris"} - {card}
    assert dump_state(outcome)["player_deck"] == {"cards": sorted(cards), "piles": build_piles(*after)}


def test_card_moves_into_and_out_of_empty_deck():
    empty_deck_state = build_state(deck="", piles=[], player_discard="lima")
    one_card_outcome = play_move(empty_deck_state, "move_card", deck="player", card="lima", to="deck")
    assert dump_state(one_card_outcome)["player_deck"] == {"cards": ["lima"], "piles": build_piles((1, 0))}
    assert play_move(one_card_outcome, "move_card", deck="player", card="lima", to="discard").state == empty_deck_state


def test_moved_card_updates_legal_moves_and_hand_limit():
    after_move_to_hand = play_move(
        build_state("medic: airlift", f"scientist: {SEVEN_CARDS}"),
        "move_card",
        deck="player",
        card="airlift",
        to="hand",
        receiver=1,
    )
    assert (
        get_awaiting(after_move_to_hand),
        {legal_move["player"] for legal_move in list_moves(after_move_to_hand, "airlift")},
    ) == (("discard", 1), {1})
    after_move_to_discard = play_move(after_move_to_hand, "move_card", deck="player", card="airlift", to="discard")
    assert (get_awaiting(after_move_to_discard), list_moves(after_move_to_discard, "airlift")) == (("action", 0), [])


def test_move_card_satisfying_hand_limit_ends_turn():
    state = build_state(f"medic: {SEVEN_CARDS} lima", phase="turn_end", house_rules="hand_limit_after_infection")
    assert get_turn(play_move(state, "move_card", deck="player", card="lima", to="deck"))["player"] == 1


def test_move_card_rejects_tenth_card_in_hand():
    state = build_state(f"medic: {SEVEN_CARDS} lima paris")
    assert get_rejection(state, "move_card", deck="player", card="tokyo", to="hand", receiver=0) == match_rule(
        RULE, 9, 10
    )


@pytest.mark.parametrize(
    ("card", "to", "layers", "discard", "removed"),
    [
        ("cairo", "deck", [["cairo", "lima"], ["paris", "tokyo"]], ["essen"], ["osaka"]),
        ("tokyo", "deck", [["lima", "tokyo"], ["paris"]], ["cairo", "essen"], ["osaka"]),
        ("lima", "deck", [["lima"], ["paris", "tokyo"]], ["cairo", "essen"], ["osaka"]),
        ("lima", "discard", [["paris", "tokyo"]], ["cairo", "essen", "lima"], ["osaka"]),
        ("cairo", "discard", [["lima"], ["paris", "tokyo"]], ["essen", "cairo"], ["osaka"]),
        ("osaka", "discard", [["lima"], ["paris", "tokyo"]], ["cairo", "essen", "osaka"], []),
        ("essen", "removed", [["lima"], ["paris", "tokyo"]], ["cairo"], ["essen", "osaka"]),
    ],
)
def test_infection_card_moves_to_top_layer_discard_pile_or_removed_pile(card, to, layers, discard, removed):
    after = dump_state(play_move(INFECTION_CARD_STATE, "move_card", deck="infection", card=card, to=to))
    assert after == dump_state(INFECTION_CARD_STATE) | {
        "infection_deck": [*layers, dump_state(INFECTION_CARD_STATE)["infection_deck"][-1]],
        "infection_discard": discard,
        "infection_removed": removed,
    }


def test_move_card_cannot_empty_infection_deck():
    state = build_state(infection_discard=exclude_names(CITIES[2013], "lima"))
    assert get_rejection(state, "move_card", deck="infection", card="lima", to="discard") == match_rule(
        RULE, "infection deck"
    )


@pytest.mark.parametrize(
    ("deck", "card", "fields", "expected"),
    [
        ("player", "epidemic", {"to": "discard"}, match_rule(RULE, "Epidemic")),
        ("infection", "airlift", {"to": "discard"}, match_rule(RULE, "Airlift")),
        ("infection", "lima", {"to": "hand", "receiver": 0}, match_rule(RULE, "Lima")),
        ("player", "lima", {"to": "hand"}, match_rule(RULE, "the player who gets the card")),
        ("player", "lima", {"to": "deck", "receiver": 0}, match_rule(RULE, "the player who gets the card")),
        ("player", "lima", {"to": "hand", "receiver": 2}, match_rule("whose-move", 2)),
        ("player", "toronto", {"to": "deck"}, match_rule("editions", "Toronto")),
    ],
)
def test_move_card_rejects_invalid_card_or_destination(deck, card, fields, expected):
    assert get_rejection(build_state(), "move_card", deck=deck, card=card, **fields) == expected
