"""No response to a seat depends on the seed or on the location of the hidden cards."""

from collections import defaultdict
from random import Random

import orjson
import pytest

import referee
from referee.serialization.openapi import get_schema
from referee.services.hosted_games import host_move
from tests.integration.hosting.states import BLUE_CARDS, RED_CARDS, STATES, redeal_hidden_cards
from tests.support import on_the_brink
from tests.support.games import DRAW_MOVE_TYPES, specify_cards
from tests.support.positions import PLAYER_CARDS, build_state

CORRECTIONS = [
    {"type": "set_cubes", "city": "lima", "color": "red", "count": 1},
    {"type": "set_pawn", "pawn": 1, "to": "lima"},
    {"type": "set_outbreaks", "count": 1},
    {"type": "set_station", "city": "lima", "present": True},
    {"type": "swap_cards", "deck": "player", "cards": ["lima", "paris"]},
    {"type": "move_card", "deck": "player", "card": "paris", "to": "discard"},
    {"type": "merge_piles"},
    {"type": "restate", "position": {}},
]


def get_visible_response(state, seat, move, consent=()):
    """Return the serialized parts of the response to `move` that `seat` can read."""
    response = host_move({"state": state, "player": seat, "move": move, "consent": list(consent)}, "en")
    return orjson.dumps(
        [response["needs_consent"], response["refusal"], response["seats"][seat], response["spectator"]]
    )


def sample_legal_moves(state, rng):
    """Return one legal move of `state` for each combination of move type and affected seats."""
    loaded_state, moves_by_key = referee.load_state(state), defaultdict(list)
    for move in referee.legal_moves(loaded_state):
        moves_by_key[move.type, move.player, move.pawn, move.giver, move.receiver].append(move)
    return [referee.dump(specify_cards(loaded_state, rng.choice(moves), rng)) for moves in moves_by_key.values()]


def test_response_to_every_move_type_is_independent_of_hidden_cards():
    rng = Random("secrecy")
    moves_by_state = [sample_legal_moves(state, rng) for state in STATES]
    move_of_each_type = list(
        {move["type"]: move for moves in (*moves_by_state, CORRECTIONS) for move in moves}.values()
    )
    assert sorted(move["type"] for move in move_of_each_type) == sorted(get_schema("MoveType")["enum"])
    applied_types = set()
    for index, (state, moves) in enumerate(zip(STATES, moves_by_state, strict=True)):
        seats = range(len(state["players"]))
        for seat in seats:
            for move in moves + move_of_each_type[(index + seat) % 6 :: 6]:
                is_seeded = rng.random() < 0.5 or move["type"] == "draw"
                if is_seeded and move["type"] in DRAW_MOVE_TYPES:
                    # Seeded cards are public, so use a seed only if the move specifies cards and is rejected.
                    is_seeded = bool({"cards", "city"} & set(move))
                consent = [other_seat for other_seat in seats if rng.random() < 0.7]
                # Consent reveals hidden information only if the consenting seat gives a card.
                visible_seats = {seat, *({move.get("giver")} & set(consent))}
                games = [
                    state,
                    redeal_hidden_cards(state, visible_seats, rng),
                    redeal_hidden_cards(state, visible_seats, rng),
                ]
                seeds = ["one", "other", "third"] if is_seeded else [None] * 3
                responses = {
                    get_visible_response(game | {"seed": seed}, seat, move, consent)
                    for game, seed in zip(games, seeds, strict=True)
                }
                assert len(responses) == 1, (index, seat, move, consent)
                if orjson.loads(responses.pop())[:2] == [[], None]:
                    applied_types.add(move["type"])
    assert len(applied_types) > 25


@pytest.mark.parametrize("seat", [0, 2])
def test_rejected_discards_do_not_reveal_another_hand(seat):
    state = referee.dump(build_state("medic: lima", f"scientist: {RED_CARDS}", f"researcher: {BLUE_CARDS} airlift"))
    redealt_state = redeal_hidden_cards(state, {seat}, Random("discards"))
    for card in PLAYER_CARDS[2013]:
        move = {"type": "discard", "card": card}
        assert get_visible_response(state, seat, move, [0, 1, 2]) == get_visible_response(
            redealt_state, seat, move, [0, 1, 2]
        ), card


def test_seeded_draw_reveals_only_cards_that_enter_no_hand():
    state = referee.dump(
        on_the_brink.build_state(
            "medic: lima",
            "scientist: paris",
            phase="draw",
            strain="",
            challenges="mutation",
            deck="cairo tokyo airlift mutation_spreads",
            piles=[(5, 1)],
        )
    )
    rng, responses, hands = Random("draws"), defaultdict(set), defaultdict(set)
    for seed in range(120):
        response = host_move(
            {
                "state": redeal_hidden_cards(state, {1}, rng) | {"seed": str(seed)},
                "player": 0,
                "move": {"type": "draw"},
            },
            "en",
        )
        drawn = tuple(response["seats"][0]["events"][0]["cards"])
        public_cards = tuple(
            card for card in drawn if card in (*on_the_brink.STRAIN_CARDS, *on_the_brink.MUTATION_EVENTS)
        )
        assert tuple(response["seats"][1]["events"][0]["cards"]) == public_cards
        responses[public_cards].add(orjson.dumps([response["seats"][1], response["spectator"]]))
        hands[len(public_cards)].add(drawn)
    assert {len(variants) for variants in responses.values()} == {1}
    assert min(len(hands[draw_count]) for draw_count in range(3)) > 1


def test_table_draw_rejection_does_not_reveal_which_hand_holds_which_card():
    move = {"type": "draw", "cards": ["cairo", "tokyo"]}
    hands = [("cairo", "essen"), ("essen", "cairo"), ("tokyo", "lima"), ("tokyo", "cairo")]
    states = [
        build_state("medic", f"scientist: {first}", f"researcher: {second}", phase="draw") for first, second in hands
    ]
    [response] = {get_visible_response(referee.dump(state), 0, move) for state in states}
    assert orjson.loads(response)[1]["rule"] == "possible-cards"


def test_visibly_impossible_table_draw_gets_specific_rejection():
    move = {"type": "draw", "cards": ["cairo", "miami"]}
    states = [build_state("medic: miami", f"scientist: {card}", phase="draw") for card in ("cairo", "essen")]
    [response] = {get_visible_response(referee.dump(state), 0, move) for state in states}
    assert orjson.loads(response)[1]["detail"].startswith("The Miami card is not in the player deck.")
