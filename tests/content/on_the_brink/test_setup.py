from itertools import product

import pytest

import referee
from tests.support.on_the_brink import ALL_EVENT_CARDS, CHALLENGES, EXPANSION, MUTATION_EVENTS, build_state
from tests.support.positions import (
    CITIES,
    build_piles,
    dump_state,
    get_rejection,
    get_status,
    get_turn,
    list_violations,
    match_rule,
    play_move,
)

INFECTED = CITIES[2013][:9]
ROLES = ["archivist", "medic", "generalist", "scientist", "troubleshooter"]


def set_up_seeded_game(players, **fields):
    return dump_state(referee.new_game(players, expansions=[EXPANSION], seed="any", **fields))


def set_up_table(*hands, infected=INFECTED, **rules):
    players = [{"role": role, "hand": hand.split()} for role, hand in zip(ROLES, hands, strict=False)]
    return referee.new_table(players, infected, rules={"expansions": [EXPANSION], **rules})


@pytest.mark.parametrize("challenges", CHALLENGES, ids=str)
def test_setup_deals_hands_and_even_piles_for_each_seat_and_epidemic_count(challenges):
    for (players, hand), epidemics in product([(2, 4), (3, 3), (4, 2), (5, 2)], (4, 5, 6, 7)):
        state = set_up_seeded_game(players, epidemics=epidemics, challenges=challenges)
        assert state["rules"]["events"] == 2 * players
        assert [len(player["hand"]) for player in state["players"]] == [hand] * players
        held_cards = [card for player in state["players"] for card in player["hand"]]
        mutation_events = MUTATION_EVENTS if "mutation" in challenges else []
        assert not set(held_cards) & set(MUTATION_EVENTS)
        assert sorted(held_cards + state["player_deck"]["cards"]) == sorted(
            CITIES[2013] + ALL_EVENT_CARDS + mutation_events
        )
        size, larger_pile_count = divmod(48 + 2 * players + len(mutation_events) - len(held_cards), epidemics)
        sizes = [size + 2] * larger_pile_count + [size + 1] * (epidemics - larger_pile_count)
        assert state["player_deck"]["piles"] == build_piles(*((pile_size, 1) for pile_size in sizes))


@pytest.mark.parametrize("events", [0, 1, 13])
def test_event_card_count_is_configurable(events):
    state = set_up_seeded_game(4, events=events)
    assert state["rules"]["events"] == events
    assert sum(pile["size"] for pile in state["player_deck"]["piles"]) == 48 + events - 8 + 5


@pytest.mark.parametrize(
    ("players", "fields", "pointer"),
    [
        (1, {}, "/players"),
        (6, {}, "/players"),
        (2, {"epidemics": 3}, "/rules/epidemics"),
        (2, {"epidemics": 8}, "/rules/epidemics"),
        (2, {"events": 14}, "/rules/events"),
    ],
    ids=str,
)
def test_setup_beyond_limits_is_rejected(players, fields, pointer):
    with pytest.raises(referee.RefereeError) as error_info:
        set_up_seeded_game(players, **fields)
    assert [violation["pointer"] for violation in error_info.value.errors] == [pointer]


def test_challenges_are_sorted():
    assert set_up_seeded_game(2, challenges=["virulent_strain", "mutation"])["rules"]["challenges"] == [
        "mutation",
        "virulent_strain",
    ]


def test_mutation_cards_are_discarded_after_nine_setup_infections():
    state = dump_state(set_up_table("lima paris tokyo essen", "milan osaka seoul miami", challenges=["mutation"]))
    assert state["infection_discard"] == [*INFECTED, "mutation", "mutation"]
    assert state["infection_deck"] == [CITIES[2013][9:]]


@pytest.mark.parametrize(("card", "challenge"), [("mutation_spreads", "mutation"), ("rate_effect", "virulent_strain")])
def test_challenge_card_in_starting_hand_is_rejected(card, challenge):
    violations = list_violations(
        set_up_table, f"lima paris tokyo {card}", "milan osaka seoul miami", challenges=[challenge]
    )
    assert [pointer for pointer, _, _ in violations] == ["/players/0/hand"]


def test_dealt_event_cards_cannot_exceed_event_count():
    hands = ("lima paris airlift borrowed_time", "milan osaka seoul forecast")
    assert list_violations(set_up_table, *hands, events=3) == []
    assert [pointer for pointer, _, _ in list_violations(set_up_table, *hands, events=2)] == ["/rules/events"]


def test_five_seat_game_starts_with_most_populous_city_and_wraps():
    start = set_up_table("essen milan", "miami atlanta", "montreal airlift", "osaka forecast", "jakarta madrid")
    assert get_turn(start)["player"] == 4
    last_seat_state = build_state(*ROLES, player=4, phase="infect", infections_done=1)
    assert get_turn(play_move(last_seat_state, "infect", city="lima"))["player"] == 0


def test_first_seat_starts_when_no_city_card_is_dealt():
    assert (
        get_turn(set_up_table(" ".join(ALL_EVENT_CARDS[:4]), " ".join(ALL_EVENT_CARDS[4:8]), events=8))["player"] == 0
    )


def test_seventh_epidemic_leaves_rate_at_four():
    outcome = play_move(build_state(epidemics=7, rate_marker=6, phase="epidemic"), "epidemic", city="lima")
    assert (outcome.events[0].rate, dump_state(outcome)["rate_marker"], get_status(outcome)["infection_rate"]) == (
        4,
        7,
        4,
    )


@pytest.mark.parametrize(
    ("events", "accepted"), [(0, [True, False, False]), (1, [True, True, False]), (2, [True, True, True])]
)
def test_event_card_is_drawable_only_while_deck_lists_more_than_excluded_count(events, accepted):
    state = build_state(phase="draw", events=events)
    assert ("airlift" in get_status(state)["candidates"]) == (events > 0)
    verdicts = [
        get_rejection(state, "draw", cards=cards) for cards in ("lima paris", "lima airlift", "airlift special_orders")
    ]
    assert verdicts == [None if is_accepted else match_rule("possible-cards", events) for is_accepted in accepted]


def test_excluded_event_cards_do_not_delay_loss():
    state = build_state(phase="draw", events=0, deck=["lima", *ALL_EVENT_CARDS], piles=[(1, 0)])
    assert get_status(state)["cards_needed"] == 0
    assert dump_state(play_move(state, "draw"))["result"] == "lost_cards"
