"""The operations that apply moves: one, a sequence, or many independently."""

from collections.abc import Iterator
from typing import cast

from referee.analysis.alternatives import list_alternatives
from referee.analysis.planning import PlanResult, search_plan
from referee.engine.move_generation import generate_legal_moves
from referee.engine.transitions import apply_move
from referee.i18n.move_labels import format_labels, format_plan_labels
from referee.model.errors import InvalidStateError, RuleViolationError
from referee.model.extension_fields import JsonObject
from referee.rulings.citations import cite_rulings
from referee.serialization.errors import RefereeError
from referee.serialization.events import LocalizedEvents
from referee.serialization.problem_details import build_problem, convert_engine_error
from referee.serialization.role_references import resolve_roles
from referee.serialization.schemas.moves import (
    AttemptsSchema,
    BatchRequestSchema,
    CheckRequest,
    CheckRequestSchema,
    ExpandRequestSchema,
    MoveListRequest,
    MoveRequest,
    MoveRequestSchema,
    ReplayRequest,
    ReplayRequestSchema,
    ReplaySchema,
    VerdictSchema,
)
from referee.serialization.schemas.outcomes import (
    OutcomeValues,
    build_outcome,
    build_status,
    build_violation,
    serialize_outcome,
)
from referee.services.corrections import create_illegal_move_error, find_corrections
from referee.services.decorators import dumps_response, load_request, loads_body
from referee.services.response_limits import ResponseSizeCounter

_BATCH_REQUEST_SCHEMA = BatchRequestSchema()


@loads_body(MoveRequestSchema())
def process_move(request: MoveRequest, language: str) -> JsonObject:
    """Apply the move in `request`, and return the outcome with its messages in `language`."""
    try:
        result = apply_move(request.state, request.move, request.advance)
    except RuleViolationError as error:
        raise create_illegal_move_error(request.state, request.move, error, language) from None
    return serialize_outcome(result, language, request.legal_moves, request.include_labels)


@loads_body(CheckRequestSchema())
@dumps_response(VerdictSchema())
def check_move(request: CheckRequest, language: str) -> JsonObject:
    """Return whether the move in `request` is legal, with its outcome, or else its violation and alternatives."""
    game = request.game
    rulings = cite_rulings(game, request.move)
    try:
        result = apply_move(game, request.move, request.advance)
    except RuleViolationError as error:
        alternative_moves = list_alternatives(game, request.move)
        plan = PlanResult(None, True) if alternative_moves else search_plan(game, request.move)
        verdict = {
            "legal": False,
            "violation": build_violation(error, language, find_corrections(game, request.move, error)),
            "alternatives": alternative_moves,
            "plan": plan.moves,
            "plan_is_complete": plan.is_complete,
            "rulings": rulings,
        }
    else:
        alternative_moves, plan = [], PlanResult(None, True)
        verdict = {"legal": True, "outcome": build_outcome(result, language), "rulings": rulings}
    if request.include_labels:
        verdict["labels"] = format_plan_labels(game, plan.moves or (), language)
        verdict["alternative_labels"] = format_labels(game, alternative_moves, language)
    return verdict


@loads_body(ReplayRequestSchema())
@dumps_response(ReplaySchema())
def replay_moves(request: ReplayRequest, language: str) -> JsonObject:
    """Apply the moves in `request` in sequence, and stop at the first illegal one."""
    game = request.game
    size_counter = ResponseSizeCounter()
    steps = []
    rejected_move = None
    for index, requested_move in enumerate(request.moves):
        next_move = resolve_roles(game, requested_move, ("moves", index))
        try:
            result = apply_move(game, next_move, request.advance)
        except RuleViolationError as error:
            rejected_move = {
                "index": index,
                **build_violation(error, language, find_corrections(game, next_move, error)),
            }
            break
        size_counter.add(len(result.log), state_count=int(request.include_states))
        game = result.game
        step: JsonObject = {"events": LocalizedEvents(result.log, game.roles, language)}
        if request.include_states:
            step["state"] = game
        steps.append(step)
    response = {"state": game, "status": build_status(game), "steps": steps, "refused": rejected_move}
    if request.legal_moves:
        response["legal_moves"] = legal_moves = generate_legal_moves(game)
        if request.include_labels:
            response["labels"] = format_labels(game, legal_moves, language)
    return response


@loads_body(ExpandRequestSchema())
@dumps_response(AttemptsSchema())
def expand_moves(request: MoveListRequest, language: str) -> JsonObject:
    """Apply each move in `request` to the same game, and return an outcome or a problem for each."""
    size_counter = ResponseSizeCounter()

    def iter_attempts() -> Iterator[JsonObject]:
        for next_move in request.moves:
            try:
                result = apply_move(request.game, next_move, request.advance)
            except RuleViolationError as error:
                yield _build_failed_attempt(create_illegal_move_error(request.game, next_move, error, language))
            else:
                yield _build_successful_attempt(
                    build_outcome(result, language, request.legal_moves, request.include_labels), size_counter
                )

    return {"results": iter_attempts()}


@dumps_response(AttemptsSchema())
def apply_batch(raw_body: object, language: str) -> JsonObject:
    """Apply each move request in `raw_body`, and return an outcome or a problem for each.

    A schema violation rejects the whole batch. An impossible state or an illegal move fails only its own request.
    """
    request_loaders = load_request(_BATCH_REQUEST_SCHEMA, raw_body, language).request_loaders
    size_counter = ResponseSizeCounter()

    def iter_attempts() -> Iterator[JsonObject]:
        for load, raw_request in zip(request_loaders, cast(JsonObject, raw_body)["requests"], strict=True):
            try:
                request = load()
                result = apply_move(request.state, request.move, request.advance)
            except InvalidStateError as error:
                yield _build_failed_attempt(convert_engine_error(error, raw_request, language))
            except RuleViolationError as error:
                yield _build_failed_attempt(create_illegal_move_error(request.state, request.move, error, language))
            else:
                yield _build_successful_attempt(
                    build_outcome(result, language, request.legal_moves, request.include_labels), size_counter
                )

    return {"results": iter_attempts()}


def _build_successful_attempt(outcome: OutcomeValues, size_counter: ResponseSizeCounter) -> JsonObject:
    size_counter.add(len(outcome["events"].log), len(outcome.get("legal_moves", ())), len(outcome.get("labels", ())))
    return {"outcome": outcome}


def _build_failed_attempt(error: RefereeError) -> JsonObject:
    return {"problem": build_problem(error)}
