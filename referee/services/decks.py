"""The operation that parses a typed or pasted infection deck."""

from referee.i18n.aliases import resolve_alias
from referee.i18n.decks import format_deck_problem
from referee.model.board import CITIES
from referee.model.extension_fields import JsonObject
from referee.serialization.schemas.decks import ParsedDeckSchema, ParseDeckRequest, ParseDeckRequestSchema
from referee.services.decorators import dumps_response, loads_body
from referee.tracker.deck_parser import parser


@loads_body(ParseDeckRequestSchema())
@dumps_response(ParsedDeckSchema())
def parse_deck(request: ParseDeckRequest, language: str) -> JsonObject:
    """Return the cards of the list in `request`, with its problems explained in `language`."""
    deck = parser.parse_deck(request.text, is_city_name, request.name_column, request.count_column, request.skip_lines)
    return {
        "cards": deck.cards,
        "columns": deck.columns,
        "skipped_lines": sorted(deck.skipped_lines),
        "problems": [
            {"line": problem.line, "detail": format_deck_problem(problem, language)} for problem in deck.problems
        ],
    }


def is_city_name(text: str) -> bool:
    """Return whether `text` names one of the board's cities in any language."""
    return resolve_alias(text) in CITIES
