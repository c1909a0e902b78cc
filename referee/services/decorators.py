"""Decorators that connect a service function to its request and response schemas."""

from collections.abc import Callable
from functools import wraps

from referee.model.errors import InvalidStateError, RuleViolationError
from referee.model.extension_fields import JsonObject
from referee.serialization.problem_details import convert_engine_error
from referee.serialization.query import Query, parse_query
from referee.serialization.schemas.base import RequestSchema, ResponseSchema

# A function of a request and a language code.
type Service[Request, Result] = Callable[[Request, str], Result]


def load_request[Request](schema: RequestSchema[Request], raw_body: object, language: str) -> Request:
    """Validate `raw_body` and load it with `schema`. Raise only a `RefereeError`, worded in `language`."""
    try:
        return schema.validate_and_load(raw_body, language)
    except InvalidStateError as error:
        raise convert_engine_error(error, raw_body, language) from None


def load_query[Request](schema: RequestSchema[Request], query: Query, language: str) -> Request:
    """Validate the parameters in `query` and load them with `schema`, as `load_request` does for a body."""
    return load_request(schema, parse_query(schema.openapi_name, query), language)


def loads_body[Request, Result](
    schema: RequestSchema[Request],
) -> Callable[[Service[Request, Result]], Service[object, Result]]:
    """Make a service accept a raw JSON body, which `schema` loads, and convert its errors to `RefereeError`."""

    def decorate(service: Service[Request, Result]) -> Service[object, Result]:
        @wraps(service)
        def wrapper(raw_body: object, language: str) -> Result:
            request = load_request(schema, raw_body, language)
            try:
                return service(request, language)
            except (RuleViolationError, InvalidStateError) as error:
                raise convert_engine_error(error, raw_body, language) from None

        return wrapper

    return decorate


def dumps_response[**Parameters](
    schema: ResponseSchema,
) -> Callable[[Callable[Parameters, object]], Callable[Parameters, JsonObject]]:
    """Make a service return its result as the JSON that `schema` dumps."""

    def decorate(service: Callable[Parameters, object]) -> Callable[Parameters, JsonObject]:
        @wraps(service)
        def wrapper(*args: Parameters.args, **kwargs: Parameters.kwargs) -> JsonObject:
            data: JsonObject = schema.dump(service(*args, **kwargs))
            return data

        return wrapper

    return decorate
