"""A corpus of reachable states, and builders of the moves, views and setup requests that match them."""

import referee
from tests.support.games import BRINK_CONFIGURATIONS, choose_random_move, play_game, specify_cards
from tests.support.recorded_games import RECORDED_BRINK_GAMES, RECORDED_GAMES


def list_recorded_states():
    """Return every state of the recorded games, and every fifth of a game for each On the Brink configuration."""
    states = []
    for recording in RECORDED_GAMES + RECORDED_BRINK_GAMES:
        states.append(state := referee.load_state(recording["first_state"]))
        for step in recording["steps"]:
            states.append(state := referee.apply(state, referee.load_move(step["move"]), "step").state)
    return states + [
        step.before for configuration in BRINK_CONFIGURATIONS for step in play_game(configuration, advance="step")[::5]
    ]


def choose_legal_move(state, rng):
    """Return a legal move in `state` as JSON, uniform over move types, or `end_actions` if the game is over."""
    if state.result:
        return {"type": "end_actions"}
    return referee.dump(specify_cards(state, choose_random_move(state, rng), rng))


def build_partial_position(state, rng):
    """Return a position with a random subset of the fields of the JSON `state`."""
    keep_probability = rng.choice([0.2, 0.6, 0.95, 1])

    def sample_fields(part, required_fields=()):
        return {
            field: value for field, value in part.items() if field in required_fields or rng.random() < keep_probability
        }

    position = state | {part: sample_fields(state[part]) for part in ("turn", "diseases", "player_deck")}
    position["rules"] = sample_fields(state["rules"], ["edition", "epidemics", "expansions", "challenges"])
    position["players"] = [sample_fields(player, ["role"]) for player in state["players"][: rng.choice([1, 5, 5])]]
    return sample_fields(position, ["rules"])


def build_view(state, seat):
    """Return the JSON view of the JSON `state` for `seat`."""
    hidden_cards = [card for index, player in enumerate(state["players"]) if index != seat for card in player["hand"]]
    view = {field: value for field, value in state.items() if field != "seed"}
    view["players"] = [
        player | {"hand": player["hand"] if index == seat else None, "hand_size": len(player["hand"])}
        for index, player in enumerate(state["players"])
    ]
    view["player_deck"] = {
        "unseen": state["player_deck"]["cards"] + hidden_cards,
        "piles": state["player_deck"]["piles"],
    }
    return view


def build_table_request(setup_outcome):
    """Return the /v1/tables request that reproduces `setup_outcome`, the JSON outcome of a seeded setup."""
    return {
        "players": [{"role": player["role"], "hand": player["hand"]} for player in setup_outcome["state"]["players"]],
        "infected": [event["city"] for event in setup_outcome["events"] if event["type"] == "cubes_placed"],
        "rules": setup_outcome["state"]["rules"],
    }
