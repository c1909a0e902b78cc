"""Seeded cards and roles match an independent implementation of the published algorithm."""

from random import Random

import pytest

import referee
from tests.support.games import STARTING_HAND_SIZES, Configuration, play_game, play_to_end
from tests.support.positions import CITIES, PLAYER_CARDS, ROLES, build_state, dump_state, format_events, play_move
from tests.support.seeds import peek_infection_cards, pick_index, pop_seeded_item

SEEDS = ["demo", "0", "a/b", "São Paulo 🦠", "x" * 128]


def draw_player_cards(state):
    cards = list(state["player_deck"]["cards"])
    piles = [dict(pile) for pile in state["player_deck"]["piles"]]
    for _ in range(2):
        top_pile = next(pile for pile in piles if pile["size"])
        deck_size = sum(pile["size"] for pile in piles)
        is_epidemic = pick_index(state["seed"], f"pile/{deck_size}", top_pile["size"]) < top_pile["epidemics"]
        top_pile["size"] -= 1
        top_pile["epidemics"] -= is_epidemic
        yield "epidemic" if is_epidemic else pop_seeded_item(state["seed"], f"card/{len(cards)}", cards)


def get_seeded_card_fields(state, move_type):
    """Return the fields with which a table move of `move_type` draws the same cards as the seeded `state`."""
    if move_type == "draw":
        return {"cards": list(draw_player_cards(state))}
    if move_type == "epidemic":
        return {
            "city": pop_seeded_item(
                state["seed"], f"epidemic/{state['rate_marker'] + 1}", list(state["infection_deck"][-1])
            )
        }
    return (
        {"cards": peek_infection_cards(state, 6)}
        if move_type == "forecast"
        else {"city": peek_infection_cards(state, 1)[0]}
    )


def assert_draw_matches_algorithm(state, move_type):
    data = dump_state(state)
    table_outcome = play_move(
        referee.load_state(data | {"seed": None}), move_type, **get_seeded_card_fields(data, move_type)
    )
    seeded_outcome = play_move(state, move_type)
    assert format_events(seeded_outcome) == format_events(table_outcome)
    assert dump_state(seeded_outcome) == dump_state(table_outcome) | {"seed": data["seed"]}


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize(
    "specified_roles", [[None] * 2, [None] * 3, [None] * 4, [None, "medic", None, "dispatcher"]], ids=str
)
def test_setup_deals_roles_then_infection_cards_then_hands(edition, specified_roles):
    for seed in SEEDS:
        unused_roles = [role for role in ROLES[edition] if role not in specified_roles]
        cities, cards = list(CITIES[edition]), list(PLAYER_CARDS[edition])
        roles = [
            role or pop_seeded_item(seed, f"role/{seat}", unused_roles) for seat, role in enumerate(specified_roles)
        ]
        infected = [pop_seeded_item(seed, f"infection/0/{len(cities)}", cities) for _ in range(9)]
        hands = [
            [
                pop_seeded_item(seed, f"card/{len(cards)}", cards)
                for _ in range(STARTING_HAND_SIZES[len(specified_roles)])
            ]
            for _ in specified_roles
        ]
        players = [{"role": role, "hand": hand} for role, hand in zip(roles, hands, strict=True)]
        table_outcome = referee.new_table(players, infected, rules={"edition": edition})
        seats = {"roles": specified_roles} if any(specified_roles) else {"players": len(specified_roles)}
        seeded_outcome = referee.new_game(edition=edition, seed=seed, **seats)
        assert dump_state(seeded_outcome) == dump_state(table_outcome) | {"seed": seed}
        assert format_events(seeded_outcome) == format_events(table_outcome)


def test_integer_seed_equals_its_decimal_string():
    assert referee.new_game(seed=42).state == referee.new_game(seed="42").state


@pytest.mark.parametrize(
    "piles", [[(7, 2)], [(3, 1), (4, 1)], [(1, 0), (2, 1), (3, 0)], [(1, 1), (6, 1)], [(5, 0)]], ids=str
)
def test_draw_selects_epidemic_by_pile_then_card_by_deck(piles):
    for seed in range(12):
        state = build_state(phase="draw", deck="airlift cairo lima paris tokyo", piles=piles, seed=str(seed))
        assert_draw_matches_algorithm(state, "draw")


@pytest.mark.parametrize("move_type", ["infect", "epidemic", "forecast"])
@pytest.mark.parametrize("layers", ["", "cairo lima osaka", "tokyo / cairo lima / delhi milan osaka paris seoul"])
def test_infection_cards_are_selected_by_rate_marker_and_deck_size(move_type, layers):
    for marker, seed in enumerate(SEEDS):
        state = build_state(
            "medic: forecast",
            phase="epidemic" if move_type == "epidemic" else "infect",
            infection_deck=layers,
            infection_discard="miami atlanta",
            infection_removed="essen",
            rate_marker=marker,
            seed=seed,
        )
        assert_draw_matches_algorithm(state, move_type)


@pytest.mark.parametrize("configuration", [Configuration(2013, 4, 6), Configuration(2008, 3, 4)], ids=str)
def test_every_card_of_game_matches_published_algorithm(configuration):
    draw_event_types = {"cards_drawn", "epidemic", "infection_drawn", "forecast_revealed"}
    steps = [
        step
        for step in play_game(configuration, advance="step")
        if draw_event_types & {event.type for event in step.outcome.events}
    ]
    assert {"draw", "epidemic", "infect"} <= {step.move.type for step in steps}
    for step in steps:
        assert_draw_matches_algorithm(step.before, step.move.type)


def test_player_cards_are_independent_of_player_moves():
    start = referee.new_game(epidemics=4, seed="demo").state
    games = [list(play_to_end(start, Random(rng_seed))) for rng_seed in ("one group", "another")]
    draws = [
        [event.cards for step in steps for event in step.outcome.events if event.type == "cards_drawn"]
        for steps in games
    ]
    common_length = min(map(len, draws))
    assert games[0][-1].outcome.state != games[1][-1].outcome.state
    assert common_length >= 5
    assert draws[0][:common_length] == draws[1][:common_length]
