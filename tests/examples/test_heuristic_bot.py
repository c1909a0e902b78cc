import random

import pytest

import referee
from tests.support.heuristic_bot import choose_move, play_game

HOUSE_RULES = ["cured_stops_infection", "hand_limit_after_infection"]
BLUE_CARDS = ["chicago", "essen", "london", "madrid", "milan"]


def choose_in_position(**position):
    return choose_move(referee.new_position(position).state, random.Random(0))


def replace_seed(state, seed):
    return referee.load_state({**referee.dump(state), "seed": seed})


@pytest.mark.parametrize("advance", ["step", "decision", "turn"])
@pytest.mark.parametrize("house_rules", [[], HOUSE_RULES])
@pytest.mark.parametrize("edition", [2008, 2013])
def test_bot_chooses_legal_move_in_every_state(edition, house_rules, advance):
    rng = random.Random(f"{edition}{house_rules}{advance}")
    for players in (2, 3, 4):
        seed = rng.getrandbits(32)
        state = referee.new_game(players, edition=edition, epidemics=4, house_rules=house_rules, seed=seed).state
        while not state.result:
            moves = referee.legal_moves(state)
            move = choose_move(state, rng)
            assert move in moves
            # Occasional random moves reach states that the bot would otherwise avoid.
            state = referee.apply(state, rng.choice(moves) if rng.random() < 0.1 else move, advance).state


def test_choices_do_not_depend_on_seed():
    state = referee.new_game(4, epidemics=4, seed="blind").state
    while not state.result:
        move = choose_move(state, random.Random(0))
        assert choose_move(replace_seed(state, "another"), random.Random(0)) == move
        assert choose_move(replace_seed(state, None), random.Random(0)) == move
        state = referee.apply(state, move).state


def test_bot_wins_at_least_10_of_25_games():
    initial_states = [referee.new_game(2, epidemics=4, seed=f"share-{number}").state for number in range(25)]
    assert sum(play_game(state, random.Random(0)).result == "won" for state in initial_states) >= 10


def test_bot_discovers_available_cure():
    move = choose_in_position(players=[{"role": "medic", "hand": BLUE_CARDS}], cubes={"atlanta": {"blue": 3}})
    assert (move.type, list(move.cards)) == ("discover_cure", BLUE_CARDS)


def test_bot_gives_card_that_completes_cure():
    move = choose_in_position(
        players=[{"role": "medic", "hand": ["atlanta"]}, {"role": "dispatcher", "hand": BLUE_CARDS[:4]}]
    )
    assert (move.type, move.card, move.receiver) == ("share_knowledge", "atlanta", 1)


def test_discard_preserves_cards_of_cure():
    move = choose_in_position(
        players=[{"role": "medic", "city": "lima", "hand": [*BLUE_CARDS, "tokyo", "osaka", "cairo"]}]
    )
    assert (move.type, move.card) == ("discard", "cairo")


def test_table_game_draw_specifies_no_cards():
    assert referee.dump(choose_in_position(turn={"phase": "draw"})) == {"type": "draw", "player": 0}


def test_finished_game_raises_value_error():
    with pytest.raises(ValueError, match="over: lost_outbreaks"):
        choose_in_position(turn={"phase": "over"}, outbreaks=8, result="lost_outbreaks")
