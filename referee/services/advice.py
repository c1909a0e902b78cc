"""The operation that asks the advisor for a plan."""

from referee.advisor.advice import Advice, advise
from referee.i18n.messages import Message
from referee.i18n.move_labels import format_plan_labels
from referee.model.extension_fields import JsonObject
from referee.serialization.schemas.analysis import AdviceRequest, AdviceRequestSchema, AdviceSchema
from referee.services.decorators import dumps_response, loads_body


@loads_body(AdviceRequestSchema())
def compute_advice(request: AdviceRequest, language: str) -> Advice:
    """Return the advisor's plan for the game in `request`. For a view, the plan does not use the hidden hands."""
    return _find_plan(request)


@loads_body(AdviceRequestSchema())
@dumps_response(AdviceSchema())
def get_advice(request: AdviceRequest, language: str) -> JsonObject:
    """Return the advisor's moves for the game in `request`, with its reason in `language`."""
    plan = _find_plan(request)
    response = {
        "moves": plan.moves,
        "text": Message(("advice", plan.reason.key), plan.reason.message_parameters).format(language),
    }
    if request.include_labels:
        response["labels"] = format_plan_labels(request.game, plan.moves, language)
    return response


def _find_plan(request: AdviceRequest) -> Advice:
    return advise(request.game, () if request.view is None else request.view.is_hidden)
