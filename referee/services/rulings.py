"""The operations on the catalog of rulings: listing, searching and reading one."""

from referee.model.extension_fields import JsonObject
from referee.rulings.catalog import get_examples, list_ruling_ids, load_rulings
from referee.rulings.search import format_product_notice, search_rulings
from referee.serialization.errors import NotFoundError
from referee.serialization.query import Query
from referee.serialization.schemas.rulings import RulingQuerySchema, RulingSchema, RulingsQuerySchema, RulingsSchema
from referee.services.decorators import dumps_response, load_query

DEFAULT_MATCH_COUNT = 5

_RULINGS_QUERY_SCHEMA = RulingsQuerySchema()
_RULING_QUERY_SCHEMA = RulingQuerySchema()


@dumps_response(RulingsSchema())
def list_rulings(query: Query, language: str) -> JsonObject:
    """Return the rulings that pass the filters in `query`, in `language`. With a question, return the best matches."""
    request = load_query(_RULINGS_QUERY_SCHEMA, query, language)
    ruling_ids = list_ruling_ids(request.edition, request.expansions)
    limit = request.limit
    response: JsonObject = {}
    if request.question:
        ruling_ids, product, is_confident = search_rulings(request.question, language, among=set(ruling_ids))
        limit = limit or DEFAULT_MATCH_COUNT
        response["confident"] = is_confident
        response["outside"] = product and {"product": product, "text": format_product_notice(product, language)}
    response["rules"] = [
        _build_ruling(ruling_id, language, request.edition, include_examples=request.include_examples)
        for ruling_id in ruling_ids[:limit]
    ]
    return response


@dumps_response(RulingSchema())
def get_ruling(ruling_id: str, language: str, query: Query | None = None) -> JsonObject:
    """Return the ruling `ruling_id` in `language`, for the edition in `query`, or raise `NotFoundError`."""
    edition = load_query(_RULING_QUERY_SCHEMA, query or {}, language).edition
    if ruling_id not in load_rulings(language):
        raise NotFoundError("No ruling has that id. /v1/rules lists them all, and /v1/rules?q= searches them.")
    return _build_ruling(ruling_id, language, edition, include_examples=True)


def _build_ruling(ruling_id: str, language: str, edition: int | None, *, include_examples: bool) -> JsonObject:
    examples = get_examples(ruling_id, language) if include_examples else []
    return {**load_rulings(language, edition)[ruling_id]._asdict(), "examples": examples}
