"""One request generator for each route. Each takes a JSON state, which may be invalid, and a `random.Random`."""

import referee
from tests.fuzzing.deck_requests import generate_deck_request
from tests.fuzzing.json_mutations import generate_random_move
from tests.fuzzing.tracker_requests import generate_tracker_body
from tests.support.games import ADVANCE_MODES, HOUSE_RULES
from tests.support.positions import CITIES
from tests.support.state_corpus import build_partial_position, build_table_request, build_view, choose_legal_move
from tests.support.state_mutations import get_available_roles, has_expansion


def _generate_move(state, rng):
    if rng.random() < 0.7:
        try:
            return choose_legal_move(referee.load_state(state), rng)
        except referee.ImpossibleState:
            pass
    return generate_random_move(state, rng)


def _generate_game_source(state, rng, sources=("state", "state", "position")):
    """Return a request fragment that gives `state` in one of the fields in `sources`."""
    source = rng.choice(sources)
    if source == "view":
        return {source: build_view(state, rng.randrange(len(state["players"])))}
    return {source: state if source == "state" else build_partial_position(state, rng)}


def _generate_options(rng):
    has_legal_moves = rng.random() < 0.1
    return {"advance": rng.choice(ADVANCE_MODES), "legal_moves": has_legal_moves, "include_labels": has_legal_moves}


def generate_moves_body(state, rng):
    return {"state": state, "move": _generate_move(state, rng)} | _generate_options(rng)


def generate_check_body(state, rng):
    return _generate_game_source(state, rng) | {
        "move": _generate_move(state, rng),
        "advance": rng.choice(ADVANCE_MODES),
    }


def generate_diagram_body(state, rng):
    return generate_odds_body(state, rng) | ({"move": _generate_move(state, rng)} if rng.random() < 0.7 else {})


def generate_replay_body(state, rng):
    advance, moves, current_state = rng.choice(ADVANCE_MODES), [], state
    for _ in range(rng.randint(1, 12)):
        moves.append(_generate_move(current_state, rng))
        try:
            current_state = referee.dump(
                referee.apply(referee.load_state(current_state), referee.load_move(moves[-1]), advance).state
            )
        except referee.RefereeError:
            break
    return _generate_game_source(state, rng) | _generate_options(rng) | {"moves": moves, "advance": advance}


def generate_diff_body(state, rng):
    other_state = referee.dump(referee.new_game(**generate_games_body(state, rng)).state)
    return dict(zip(("before", "after"), rng.sample([state, other_state], 2), strict=True))


def generate_expand_body(state, rng):
    return (
        _generate_game_source(state, rng)
        | _generate_options(rng)
        | {"moves": [_generate_move(state, rng) for _ in range(5)]}
    )


def generate_batch_body(state, rng):
    return {"requests": [generate_moves_body(state, rng) for _ in range(rng.randint(0, 3))]}


def generate_games_body(state, rng):
    seats = len(state["players"])
    roles = [rng.choice([role, None]) for role in rng.sample(get_available_roles(state), seats)]
    rules = state["rules"] | {
        "epidemics": rng.randint(4, 6 + has_expansion(state)),
        "house_rules": rng.sample(HOUSE_RULES, 1),
    }
    request = rng.choice([{"players": seats}, {"roles": roles}, {"players": seats, "first_player": seats - 1}])
    return request | {"rules": rules, "seed": rng.choice([rng.getrandbits(63), str(rng.random())])}


def generate_tables_body(state, rng):
    return build_table_request(referee.dump(referee.new_game(**generate_games_body(state, rng))))


def generate_positions_body(state, rng):
    return {"position": build_partial_position(state, rng), "even_piles": rng.random() < 0.3}


def generate_legal_moves_body(state, rng):
    types = {"types": [_generate_move(state, rng)["type"]]} if rng.random() < 0.3 else {}
    return _generate_game_source(state, rng) | types | {"fold": rng.random() < 0.5}


def generate_offers_body(state, rng):
    """Return a /v1/offers body, usually with a partial selection of the cubes of `state`."""
    cubes = [{"city": city, "color": color} for city, colors in state["cubes"].items() for color in colors]
    chosen = rng.sample(cubes, min(len(cubes), rng.randint(0, 2)))
    partial_moves = [
        {"type": move_type, "cubes": chosen} for move_type in ("remote_treatment", "rapid_vaccine_deployment")
    ]
    return _generate_game_source(state, rng) | {"move": rng.choice([*partial_moves, _generate_move(state, rng)])}


def generate_trips_body(state, rng):
    return _generate_game_source(state, rng) | {"to": rng.choice(CITIES[state["rules"]["edition"]])}


def generate_odds_body(state, rng):
    return _generate_game_source(state, rng, ("state", "state", "position", "view"))


def generate_advise_body(state, rng):
    return _generate_game_source(state, rng, ("state", "view"))


def generate_view_body(state, rng):
    return {"state": state, "player": rng.randrange(len(state["players"]))}


def generate_host_body(state, rng):
    body, seats = generate_moves_body(state, rng), range(len(state["players"]))
    sender = body["move"].get("player", 0) if rng.random() < 0.7 else rng.choice(seats)
    consent = [seat for seat in seats if rng.random() < 0.7]
    return {"state": state, "player": sender, "move": body["move"], "consent": consent}


def generate_sample_body(state, rng):
    return {"view": build_view(state, rng.randrange(len(state["players"]))), "seed": rng.getrandbits(32)}


def generate_ruleset_query(state, rng):
    chosen = {name: ",".join(state["rules"][name]) for name in ("expansions", "challenges") if name in state["rules"]}
    return chosen | {"edition": state["rules"]["edition"]}


def generate_rules_query(state, rng):
    names = (
        [player["role"] for player in state["players"]] + state["players"][0]["hand"] + list(_generate_move(state, rng))
    )
    question = " ".join(rng.sample(names, rng.randint(1, 3))).replace("_", " ")
    return {"q": question} | ({"expansions": "on_the_brink"} if has_expansion(state) else {})


QUERY_GENERATORS = {
    "/v1/ruleset": generate_ruleset_query,
    "/v1/board": generate_ruleset_query,
    "/v1/rules": generate_rules_query,
}
BODY_GENERATORS = {
    "/v1/moves": generate_moves_body,
    "/v1/check": generate_check_body,
    "/v1/diagram": generate_diagram_body,
    "/v1/replay": generate_replay_body,
    "/v1/diff": generate_diff_body,
    "/v1/expand": generate_expand_body,
    "/v1/batch": generate_batch_body,
    "/v1/games": generate_games_body,
    "/v1/tables": generate_tables_body,
    "/v1/positions": generate_positions_body,
    "/v1/legal-moves": generate_legal_moves_body,
    "/v1/offers": generate_offers_body,
    "/v1/trips": generate_trips_body,
    "/v1/tracker": generate_tracker_body,
    "/v1/odds": generate_odds_body,
    "/v1/advise": generate_advise_body,
    "/v1/view": generate_view_body,
    "/v1/host": generate_host_body,
    "/v1/sample": generate_sample_body,
    "/v1/decks/parse": generate_deck_request,
}
