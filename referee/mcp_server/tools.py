"""The tools. Each calls the services of the routes, and yields the lines of a short text."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator, ValidationError

from referee.i18n import ENGLISH
from referee.i18n.messages import translate
from referee.i18n.names import get_names
from referee.mcp_server.schemas import EDITION_SCHEMA, MOVE_SCHEMA, POSITION_SCHEMA, build_input_schema
from referee.model.extension_fields import JsonObject
from referee.serialization.errors import InputError, NotFoundError, RefereeError, build_invalid_request
from referee.serialization.parsing import parse_json
from referee.serialization.pointers import format_pointer
from referee.services import advice, analysis, moves, rulings, setup

_MATCH_COUNT = 3
_MAX_LISTED_ITEMS = 10
_MAX_ERROR_LENGTH = 300


class Tool(NamedTuple):
    """A tool. `run` takes the arguments of `input_schema` as keywords, and yields the lines of the result."""

    description: str
    input_schema: JsonObject
    run: Callable[..., Iterator[str]]


class ToolResult(NamedTuple):
    """The text that a tool returns. If `is_error`, the text says how to correct the arguments."""

    text: str
    is_error: bool = False


def _search_rulings(question: str, edition: int | None = None, language: str = ENGLISH) -> Iterator[str]:
    if not question.strip():
        raise build_invalid_request("/question", "This text must not be blank.")
    query = {"q": question, "limit": str(_MATCH_COUNT), "include_examples": "false", **_build_edition_query(edition)}
    response = rulings.list_rulings(query, language)
    if response["outside"]:
        yield response["outside"]["text"]
    elif not response["rules"]:
        yield "No ruling matches. Rephrase the question, or tell the user that the referee has no ruling on it."
    elif response["confident"]:
        best_ruling, *related_rulings = response["rules"]
        yield from _format_ruling(best_ruling, language)
        yield from _format_list("Related rulings", [_summarize_ruling(ruling, language) for ruling in related_rulings])
    else:
        yield "The search is not confident: perhaps none of these rulings answers the question."
        yield "Read one with get_ruling before you rely on it."
        yield from _format_list(
            "Closest rulings", [_summarize_ruling(ruling, language) for ruling in response["rules"]]
        )


def _get_ruling(ruling_id: str, edition: int | None = None, language: str = ENGLISH) -> Iterator[str]:
    try:
        ruling = rulings.get_ruling(ruling_id, language, _build_edition_query(edition))
    except NotFoundError:
        raise build_invalid_request("/ruling_id", "No ruling has this id. Find one with search_rulings.") from None
    if edition not in (None, *ruling["editions"]):
        yield f"This ruling does not apply to the {edition} edition."
    yield from _format_ruling(ruling, language)


def _check_move(position: JsonObject, move: JsonObject, language: str = ENGLISH) -> Iterator[str]:
    verdict = moves.check_move({"position": position, "move": move, "include_labels": True}, language)
    cited_ids = verdict["rulings"][:1]
    if verdict["legal"]:
        yield translate(language, "verdicts", "legal")
        yield from _format_list("Effects", [event["text"] for event in verdict["outcome"]["events"]])
    else:
        yield translate(language, "verdicts", "illegal")
        yield verdict["violation"]["detail"]
        yield from _format_list(translate(language, "verdicts", "alternatives"), verdict["alternative_labels"])
        yield from _format_list(translate(language, "verdicts", "plan"), verdict["labels"])
        cited_ids.append(verdict["violation"]["rule"])
    query = _build_edition_query(position.get("rules", {}).get("edition"))
    cited_rulings = [rulings.get_ruling(ruling_id, language, query) for ruling_id in dict.fromkeys(cited_ids)]
    yield from _format_list(
        "Rulings",
        [f"{_summarize_ruling(ruling, language)} ({_format_authority(ruling, language)})" for ruling in cited_rulings],
    )


def _get_odds(position: JsonObject, language: str = ENGLISH) -> Iterator[str]:
    odds = analysis.get_odds({"position": position}, language)
    yield f"{'Exact' if odds['exact'] else 'Estimated'} probabilities for the rest of this turn:"
    yield f"- At least one epidemic: {_format_probability(odds['epidemic'])}"
    yield f"- Two epidemics: {_format_probability(odds['double_epidemic'])}"
    yield f"- At least one outbreak: {_format_probability(odds['outbreak'])}"
    cities_by_probability: dict[str, list[str]] = {}
    for city, probability in sorted(odds["cities"].items(), key=lambda item: -item[1]):
        cities_by_probability.setdefault(_format_probability(probability), []).append(get_names(language)[city])
    yield from _format_list(
        "That a city's infection card is drawn",
        [f"{probability} each: {', '.join(cities)}" for probability, cities in cities_by_probability.items()],
    )
    if "piles" not in position.get("player_deck", {}):
        yield "Without player_deck.piles, this assumes one shuffled pile of all the player cards that were not given."


def _get_advice(position: JsonObject, language: str = ENGLISH) -> Iterator[str]:
    state = parse_json(json.dumps(setup.create_position({"position": position}, language)["state"]).encode())
    response = advice.get_advice({"state": state, "include_labels": True}, language)
    yield response["text"]
    yield from (f"{number}. {label}" for number, label in enumerate(response["labels"], start=1))


TOOLS = {
    "search_rulings": Tool(
        "Answer a question about the rules of the board game Pandemic or its expansion On the Brink. "
        "The result says when no ruling clearly matches.",
        build_input_schema({"question": {"type": "string", "maxLength": 500}}, {"edition": EDITION_SCHEMA}),
        _search_rulings,
    ),
    "get_ruling": Tool(
        "Read one ruling in full, with its authority and source. Other tools show ruling ids in square brackets.",
        build_input_schema({"ruling_id": {"type": "string"}}, {"edition": EDITION_SCHEMA}),
        _get_ruling,
    ),
    "check_move": Tool(
        "Check whether a move is legal in a Pandemic position. Returns its effects, or else the reason and legal "
        "alternatives. Include each card, cube and station that the move needs.",
        build_input_schema({"position": POSITION_SCHEMA, "move": MOVE_SCHEMA}),
        _check_move,
    ),
    "get_odds": Tool(
        "Get the probabilities of an epidemic, an outbreak and each city's infection for the rest of this turn. "
        "They depend on cubes, rate_marker, infection_deck, infection_discard and the player cards already drawn.",
        build_input_schema({"position": POSITION_SCHEMA}),
        _get_odds,
    ),
    "get_advice": Tool(
        "Get the built-in player's plan for the current turn, with its reason. Give the whole board and all hands.",
        build_input_schema({"position": POSITION_SCHEMA}),
        _get_advice,
    ),
}


def run_tool(tool: Tool, raw_arguments: JsonObject) -> ToolResult:
    """Run `tool` with the unvalidated `raw_arguments`. Invalid arguments give an error result, not an exception."""
    try:
        # Parsing applies the limits of a request body: its size, its nesting depth and its numbers.
        arguments: Any = parse_json(json.dumps(raw_arguments).encode())
        errors = list(map(_format_schema_error, Draft202012Validator(tool.input_schema).iter_errors(arguments)))
        if not errors:
            return ToolResult("\n".join(tool.run(**arguments)))
    except InputError as error:
        errors = [f"{cause['pointer'] or '/'}: {cause['detail']}" for cause in error.errors] or [error.detail]
    except RefereeError as error:
        errors = [error.detail]
    return ToolResult("\n".join(_format_list("Correct the arguments and call the tool again", errors)), is_error=True)


def _build_edition_query(edition: float | None) -> dict[str, str]:
    # JSON Schema accepts 2013.0 as an integer.
    return {} if edition is None else {"edition": str(int(edition))}


def _format_schema_error(error: ValidationError) -> str:
    """Return the location and the message of `error`, without the value that the message may start with."""
    message = error.message.replace(repr(error.instance), "This", 1) if error.absolute_path else error.message
    return f"{format_pointer(tuple(error.absolute_path)) or '/'}: {message[:_MAX_ERROR_LENGTH]}"


def _format_list(heading: str, items: Sequence[str]) -> Iterator[str]:
    """Yield `heading` and the first few of `items`, or nothing if there are none."""
    if items:
        yield f"{heading}:"
        yield from (f"- {item}" for item in items[:_MAX_LISTED_ITEMS])
    if len(items) > _MAX_LISTED_ITEMS:
        yield f"- and {len(items) - _MAX_LISTED_ITEMS} more"


def _format_probability(probability: float) -> str:
    return f"{100 * probability:.4g}%"


def _format_ruling(ruling: JsonObject, language: str) -> Iterator[str]:
    # A leading Yes or No answers the title, which may be the opposite of the question that was asked.
    yield _summarize_ruling(ruling, language)
    yield ruling["text"]
    yield f"{_format_authority(ruling, language)}: {ruling['source']}".removesuffix(": ")


def _summarize_ruling(ruling: JsonObject, language: str) -> str:
    """Return the answer of `ruling`, followed by the title that it answers, its id, and any limit of its scope."""
    scopes = [get_names(language)[ruling["expansion"]]] if ruling["expansion"] else []
    if ruling["editions"] != EDITION_SCHEMA["enum"]:
        scopes += map(str, ruling["editions"])
    scope_suffix = f" (only {', '.join(scopes)})" if scopes else ""
    return f'{ruling["answer"]} Ruling: "{ruling["title"]}" [{ruling["id"]}]{scope_suffix}'


def _format_authority(ruling: JsonObject, language: str) -> str:
    return translate(language, "authorities", ruling["authority"])
