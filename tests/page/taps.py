"""`python -m tests.page.taps 12` enters that many of the heuristic bot's games on the page, and counts the taps."""

import sys
from random import Random

import referee
from tests.page.driver import PHONE, PageDriver
from tests.page.tapping import Tapper
from tests.support.chromium import launch_chromium
from tests.support.client import ValidatingClient
from tests.support.heuristic_bot import choose_move
from tests.support.server import run_server
from tests.support.table_simulation import create_decks


def play_bot_game(number):
    """Return the setup, states and moves of the bot's table game with the seed `number`."""
    table, rng = create_decks(number), Random(number)
    states, moves = [referee.new_table(**table.setup).state], []
    while not states[-1].result:
        moves.append(table.add_drawn_cards(referee.dump(choose_move(states[-1], rng))))
        table.apply_move(moves[-1])
        states.append(referee.apply(states[-1], referee.load_move(moves[-1]), "step").state)
    return table.setup, [referee.dump(state) for state in states], moves


def print_taps_per_turn(game_count):
    """Enter `game_count` games, check the last state of each, and print the average number of taps."""
    client = ValidatingClient()
    tap_count = turn_count = card_count = 0
    with run_server() as server, launch_chromium() as browser:
        page = PageDriver(browser.new_context(**PHONE), server.url)
        for number in range(game_count):
            setup, states, moves = play_bot_game(number)
            Tapper(page.open(), client).enter_setup(setup)
            tapper = Tapper(page, client)
            tapper.enter_moves(states, moves)
            assert client.request_json("/v1/replay", page.export())["state"] == states[-1]
            page.clear_storage()
            tap_count += tapper.tap_count
            turn_count += states[-1]["turn"]["number"]
            card_count += sum(len(move.get("cards", ())) for move in moves if move["type"] == "draw")
            card_count += sum("city" in move for move in moves if move["type"] in ("infect", "epidemic"))
    print(f"{tap_count / turn_count:.2f} taps a turn ({tap_count} in {turn_count} turns)")
    print(f"{card_count / turn_count:.2f} of them specify a drawn card")


if __name__ == "__main__":
    print_taps_per_turn(int(sys.argv[1]))
