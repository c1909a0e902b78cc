"""Simulated players: their choice of moves, their requests to the API, and their complete games."""

from functools import cache
from io import BytesIO
from random import Random
from typing import NamedTuple

import orjson

import referee
from referee.web.app import create_app
from tests.support.games import choose_advised_move
from tests.support.heuristic_bot import choose_move
from tests.support.on_the_brink import ALL_EVENT_CARDS
from tests.support.physical_decks import PhysicalDecks

_APP = create_app()


def post_json(path, body):
    """Post `body` to `path` and return the status and JSON. Calling WSGI directly halves a test client's time."""
    data = orjson.dumps(body)
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": path,
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "CONTENT_LENGTH": str(len(data)),
        "wsgi.input": BytesIO(data),
        "wsgi.url_scheme": "http",
    }
    statuses = []
    response = b"".join(_APP(environ, lambda status, headers: statuses.append(int(status[:3]))))
    return statuses[0], orjson.loads(response)


def post_successfully(path, body):
    """Post `body` to `path`, assert that the status is 200, and return the JSON."""
    status, response = post_json(path, body)
    assert status == 200, (response, body)
    return response


@cache
def get_board(edition):
    """Return the response of /v1/board for `edition`."""
    return _APP.test_client().get(f"/v1/board?edition={edition}").json


def create_decks(number, uneven_piles=False, brink=False):
    """Return the shuffled physical decks of game `number`."""
    return PhysicalDecks(
        number, {edition: sorted(get_board(edition)["cities"]) for edition in (2008, 2013)}, uneven_piles, brink
    )


def choose_group_move(state, rng, skilled, brink=False):
    """Return a legal move of `state`, without the cards that it draws.

    If `skilled`, a bot usually chooses, so games last longer. Random play saves event cards for unusual phases.
    """
    if skilled and rng.random() < 0.95:
        return referee.dump((choose_advised_move if brink else choose_move)(state, rng))
    moves = referee.legal_moves(state)
    if moves[0].type != "arrange_forecast":
        # Choose the type first, or the many Airlifts and flights would dominate the sample.
        move_types = sorted({move.type for move in moves})
        event_weight = 1 if "intensify" in move_types else 0.05
        [move_type] = rng.choices(
            move_types, [event_weight if move_type in ALL_EVENT_CARDS else 1 for move_type in move_types]
        )
        moves = [move for move in moves if move.type == move_type]
    return referee.dump(rng.choice(moves))


class Step(NamedTuple):
    """A move with the states before and after it, all as JSON."""

    before: dict
    move: dict
    after: dict


@cache
def simulate_game(number, uneven_piles=False, brink=False, skilled=True):
    """Play game `number` on physical decks, and return its setup and steps with the actual pile sizes."""
    decks = create_decks(number, uneven_piles, brink)
    rng = Random(number)
    initial_state = referee.dump(referee.new_table(**decks.setup).state)
    state = referee.new_position(
        initial_state | {"player_deck": initial_state["player_deck"] | {"piles": decks.starting_piles}}
    ).state
    before = referee.dump(state)
    steps = []
    while not state.result:
        move = decks.add_drawn_cards(choose_group_move(state, rng, skilled, brink), referee.status(state))
        decks.apply_move(move)
        state = referee.apply(state, referee.load_move(move), "step").state
        steps.append(Step(before, move, before := referee.dump(state)))
    return decks.setup, steps
