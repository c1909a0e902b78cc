"""Validation of the query string for routes that have no parameters of their own."""

from referee.serialization.openapi import LANGUAGE_QUERY
from referee.serialization.query import Query, parse_query
from referee.serialization.validation import validate_request


def validate_language_query(query: Query) -> None:
    """Raise `InvalidRequest` if `query` has any parameter other than `lang`, or two different values for it."""
    validate_request(LANGUAGE_QUERY, parse_query(LANGUAGE_QUERY, query))
