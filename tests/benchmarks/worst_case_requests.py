"""The costliest known valid requests for each route."""

import random
from copy import deepcopy
from itertools import count

import referee
from referee.i18n.aliases import resolve_alias
from referee.services.response_limits import MAX_EVENT_COUNT, MAX_LEGAL_MOVE_COUNT
from tests.benchmarks.worst_case_advice import iter_advice_bodies
from tests.benchmarks.worst_case_expansion import iter_expansion_bodies
from tests.benchmarks.worst_case_tracker import list_tracker_bodies
from tests.support.bad_input import MIB, STATE
from tests.support.chain_reactions import CHAIN_MOVE, CHAIN_REPLAY_MOVES, CHAIN_STATE
from tests.support.raw_http import (
    build_chunked_post_request,
    build_get_request,
    build_post_request,
    encode_chunked,
    encode_json,
)
from tests.support.state_corpus import build_table_request, build_view
from tests.support.state_mutations import STATE_MUTATORS

# Russian takes two bytes per letter, which makes the responses large.
LANGUAGE = "?lang=ru"
CITIES = referee.board()["cities"]
DRAW = {"type": "draw"}
_NON_ID_FIELDS = ("seed", "advance", "deck", "house_rules", "result")


def _hill_climb(start, score, round_count):
    """Return the highest-scoring state that a seeded search by small mutations finds."""
    rng = random.Random(1)
    best, best_score = start, score(referee.load_state(start))
    for _ in range(round_count):
        state = deepcopy(best)
        for mutate_state in rng.choices(STATE_MUTATORS, k=rng.randint(1, 2)):
            mutate_state(state, rng)
        try:
            if (candidate_score := score(loaded := referee.load_state(state))) >= best_score:
                best, best_score = referee.dump(loaded), candidate_score
        except referee.RefereeError:
            continue
    return best


def _complete_position(**fields):
    return referee.dump(referee.new_position(fields).state)


def _build_distinct_cards_state():
    """Build a state with two possible epidemics and no equivalent cards, which the odds would merge."""
    by_color = {}
    for city, city_data in CITIES.items():
        by_color.setdefault(city_data["color"], []).append(city)
    cubes = {
        city: {color: 1 + index % 3} for color, cities in by_color.items() for index, city in enumerate(cities[:10])
    }
    player_cards = [*CITIES, *referee.board()["event_cards"]]
    return _complete_position(
        rules={"epidemics": 6, "house_rules": ["cured_stops_infection"]},
        players=[{"role": "quarantine_specialist", "city": "istanbul"}, {"role": "medic", "city": by_color["red"][-1]}],
        diseases={"red": "cured"},
        cubes=cubes,
        infection_discard=by_color["blue"][:1],
        player_deck={"cards": player_cards, "piles": [{"size": len(player_cards) + 2, "epidemics": 2}]},
    )


def _replace_ids_with_aliases(value, numbers, field=None):
    """Return `value` with each id replaced by a distinct alias, so that no lookup is cached."""
    if isinstance(value, dict):
        keyed = field in ("cubes", "diseases") or field in CITIES
        return {
            _replace_ids_with_aliases(key, numbers) if keyed else key: _replace_ids_with_aliases(item, numbers, key)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_replace_ids_with_aliases(item, numbers, field) for item in value]
    if isinstance(value, str) and field not in _NON_ID_FIELDS and resolve_alias(value):
        number = next(numbers)
        return value.upper() + "".join(" .-_"[number >> shift & 3] for shift in range(0, 12, 2))
    return value


def _build_invalid_state():
    """Build a state with more violations than a problem lists, two of them naming nearly every card."""
    cubes = {city: {"red": 4} for city in list(CITIES)[:20]}
    return STATE | {"cubes": cubes, "infection_deck": [], "player_deck": {"cards": [], "piles": []}}


def _build_largest_expand(state, move):
    """Build a body that repeats `move` as often as the limits on moves, events and legal moves allow."""
    outcome = referee.apply(referee.load_state(state), referee.load_move(move), "turn")
    move_count = min(
        1024,
        MAX_EVENT_COUNT // len(outcome.events),
        MAX_LEGAL_MOVE_COUNT // max(1, len(referee.legal_moves(outcome.state))),
    )
    return {"state": state, "moves": [move] * move_count, "advance": "turn", "legal_moves": True}


def _list_bodies():
    longest_turn = _hill_climb(
        _complete_position(seed="costly", turn={"phase": "draw"}),
        lambda state: len(referee.apply(state, referee.load_move(DRAW), "turn").events),
        6000,
    )
    most_moves = _hill_climb(STATE, lambda state: len(referee.legal_moves(state)), 3000)
    forecast = _complete_position(seed="costly", players=[{"role": "medic", "hand": ["forecast"]}])
    table = _complete_position(turn={"phase": "infect"}, infection_discard=["lima"])
    turn = {"state": longest_turn, "move": DRAW, "advance": "turn", "legal_moves": True}
    orders = {"state": forecast, "move": {"type": "forecast"}, "legal_moves": True}
    # Its error lists all the 47 cities that could have been drawn.
    rejected = {"state": table, "move": {"type": "infect", "city": "lima"}}
    swap = {"type": "swap_cards", "deck": "infection", "cards": ["lima", "paris"]}
    game = {"players": 4, "seed": "я" * 128, "legal_moves": True}
    seats = range(len(most_moves["players"]))
    return [
        ("moves", "the longest turn", turn),
        ("moves", "a Forecast's 720 orders", orders),
        ("games", "four seats", game),
        ("tables", "four seats", build_table_request(referee.dump(referee.new_game(**game))) | {"legal_moves": True}),
        ("positions", "the most legal moves", {"position": most_moves, "legal_moves": True}),
        ("legal-moves", "the most legal moves", {"state": most_moves}),
        ("check", "the longest turn", {"state": longest_turn, "move": DRAW, "advance": "turn"}),
        (
            "check",
            "alternatives among the most moves",
            {"state": most_moves, "move": {"type": "drive", "to": "toronto"}},
        ),
        ("replay", "2,000 corrections", {"state": table, "moves": [swap] * 2000}),
        ("batch", "256 longest turns", {"requests": [turn] * 256}),
        (
            "batch",
            "69 Forecasts, 187 longest turns",
            {"requests": [orders] * 69 + [turn | {"legal_moves": False}] * 187},
        ),
        ("batch", "256 invalid states", {"requests": [{"state": _build_invalid_state(), "move": DRAW}] * 256}),
        ("expand", "the longest turn, up to the event limit", _build_largest_expand(longest_turn, DRAW)),
        ("expand", "chain reactions, up to the event limit", _build_largest_expand(CHAIN_STATE, CHAIN_MOVE)),
        ("batch", "256 chain reactions", {"requests": [turn | {"state": CHAIN_STATE, "move": CHAIN_MOVE}] * 256}),
        ("replay", "400 chain reactions", {"position": {}, "moves": CHAIN_REPLAY_MOVES * 400}),
        ("diagram", "13 chain reactions", {"position": {}, "moves": (CHAIN_REPLAY_MOVES * 13)[:64]}),
        ("expand", "1,024 long rejections", {"state": table, "moves": [rejected["move"]] * 1024}),
        ("odds", "every kind of card, two epidemics", {"state": _build_distinct_cards_state()}),
        *(("view", "the most legal moves", {"state": most_moves, "player": seat}) for seat in seats),
        *iter_advice_bodies(),
        *iter_expansion_bodies(),
        ("host", "the most legal moves", {"state": most_moves, "player": 0, "move": DRAW}),
        ("sample", "full hands", {"view": build_view(most_moves, 0), "seed": "я" * 128}),
        ("diagram", "the fullest board", {"state": _build_distinct_cards_state(), "move": {"type": "end_actions"}}),
        ("diagram", "a chain of outbreaks", _build_chain_body()),
    ]


def _build_chain_body():
    cities = ["istanbul", "cairo", "baghdad", "karachi", "delhi", "tehran", "algiers"]
    position = {"turn": {"phase": "infect"}, "cubes": {city: {"black": 3} for city in cities}}
    return {"position": position, "move": {"type": "infect", "city": "istanbul"}}


def iter_worst_case_requests():
    """Yield (route, name, request bytes). Each body has aliases in place of ids and is padded to 1 MiB."""
    for route, name, body in _list_bodies():
        aliased_body = encode_json(_replace_ids_with_aliases(body, count()))
        data = aliased_body if len(aliased_body) <= MIB else encode_json(body)
        yield f"POST /v1/{route}", name, build_post_request(f"/v1/{route}{LANGUAGE}", data.rjust(MIB))
    for route, name, body in list_tracker_bodies():
        yield f"POST /v1/{route}", name, build_post_request(f"/v1/{route}{LANGUAGE}", encode_json(body).rjust(MIB))
    yield (
        "Any POST",
        "a megabyte in 20,000 chunks",
        build_chunked_post_request("/v1/games", encode_chunked(b"{}".rjust(10**6), 50)),
    )
    yield "GET /v1/board", "in Russian", build_get_request(f"/v1/board{LANGUAGE}")
    yield (
        "GET /v1/board",
        "95 headers of languages",
        build_get_request("/v1/board", *["Accept-Language: " + "x," * 4000] * 95),
    )
    full_query = f"{LANGUAGE}&expansions=on_the_brink"
    yield (
        "GET /v1/ruleset",
        "both challenges",
        build_get_request(f"/v1/ruleset{full_query}&challenges=mutation,virulent_strain"),
    )
    yield "GET /v1/rules", "all of them", build_get_request(f"/v1/rules{full_query}")
    rng = random.Random(1)
    words = "+".join("".join(rng.choices("aeinorstlcd", k=6)) for _ in range(71))
    yield (
        "GET /v1/rules",
        "500 characters of unknown words",
        build_get_request(f"/v1/rules?limit=200&expansions=on_the_brink&q={words}"),
    )
    yield "GET /v1/rules/{id}", "outbreaks", build_get_request(f"/v1/rules/outbreak{LANGUAGE}")
    for path in ("/v1/problems/too_large", "/healthz", "/openapi.yaml", "/openapi.json", "/", "/docs"):
        yield "Other GET routes", path, build_get_request(path)
    yield "Other GET routes", "the API browser's script", build_get_request("/docs/swagger-ui-bundle.js")
