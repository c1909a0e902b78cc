"""Hooks that substitute valid states, views and moves into generated requests, so that routes return 200."""

import random

import schemathesis

import referee
from referee.rulings.catalog import load_rulings
from referee.serialization.problem_details import PROBLEM_TYPES
from tests.fuzzing import schemathesis_hooks  # noqa: F401
from tests.support.state_corpus import build_table_request, build_view, choose_legal_move, list_recorded_states

STATES = list_recorded_states()
rng = random.Random(1)
GAME_SOURCES_BY_ROUTE = {
    **{
        f"/v1/{name}": ["state", "position"] for name in ("check", "legal-moves", "replay", "expand", "offers", "trips")
    },
    **{f"/v1/{name}": ["state", "position", "view"] for name in ("odds", "diagram")},
    "/v1/advise": ["state", "view"],
}


def _substitute_valid_fields(body, route):
    """Return `body` with corpus values. Options and one move in four keep their generated values."""
    state = rng.choice(STATES)
    data = referee.dump(state)
    seat = rng.randrange(len(data["players"]))
    valid_fields = {"state": data, "position": data, "view": build_view(data, seat), "player": seat}
    if rng.random() < 0.75:
        valid_fields |= {
            "move": choose_legal_move(state, rng),
            "moves": [choose_legal_move(state, rng), *body.get("moves", ())][:5],
        }
    if "before" in body:
        valid_fields |= {"before": data, "after": referee.dump(rng.choice(STATES))}
    if "requests" in body:
        valid_fields["requests"] = [_substitute_valid_fields(request, route) for request in body["requests"]]
    if "infected" in body:
        table = build_table_request(
            referee.dump(referee.new_game(len(data["players"]), rules=data["rules"], seed=rng.getrandbits(32)))
        )
        # The hands are valid only under the state's rules, so the field must be present.
        body = body | {"rules": None}
        valid_fields |= table | {"first_player": seat}
    if sources := GAME_SOURCES_BY_ROUTE.get(route):
        # The schema cannot express that exactly one of these fields is required.
        body = {field: value for field, value in body.items() if field not in sources} | {rng.choice(sources): None}
    if "move" in body and route == "/v1/host":
        body = body | {"player": seat, "consent": [index % len(data["players"]) for index in body.get("consent", ())]}
    return {field: valid_fields.get(field, value) for field, value in body.items()}


@schemathesis.hook
def before_call(context, case, kwargs):
    """Substitute valid values into the body and path parameters of `case`."""
    if isinstance(case.body, dict):
        case.body = _substitute_valid_fields(case.body, case.path)
    for parameter, ids in (("id", load_rulings("en")), ("code", PROBLEM_TYPES)):
        if parameter in (case.path_parameters or ()):
            case.path_parameters = {parameter: rng.choice(list(ids))}
