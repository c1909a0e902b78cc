"""Plain-text formatting of API responses. Each function yields lines in the language `language`."""

from collections.abc import Iterator

from referee.cli.terminal import BoldLine
from referee.i18n.messages import translate
from referee.i18n.names import get_names
from referee.model.extension_fields import JsonObject
from referee.rulings.catalog import load_rulings


def format_move_result(response: JsonObject, language: str) -> Iterator[str]:
    """Yield the events in a `/v1/moves` `response`, followed by the input that the game is waiting for."""
    yield from (event["text"] for event in response["events"])
    yield _format_status(response, language)


def format_replay(response: JsonObject, language: str) -> Iterator[str]:
    """Yield the events in a `/v1/replay` `response`, followed by the rejected move or the final status."""
    for step in response["steps"]:
        yield from (event["text"] for event in step["events"])
    if violation := response["refused"]:
        heading = translate(language, "verdicts", "illegal_at", {"index": violation["index"]})
        yield from format_violation(heading, violation, language, response["state"]["rules"]["edition"])
    else:
        yield _format_status(response, language)


def format_verdict(response: JsonObject, language: str, edition: int | None) -> Iterator[str]:
    """Yield the verdict in a `/v1/check` `response`, with the deciding and the violated ruling of `edition`."""
    deciding_ruling_id = response["rulings"][0]
    if response["legal"]:
        yield translate(language, "verdicts", "legal")
        yield from format_move_result(response["outcome"], language)
        yield from _format_citations([deciding_ruling_id], edition, language)
        return
    yield translate(language, "verdicts", "illegal")
    yield response["violation"]["detail"]
    yield from _format_citations([deciding_ruling_id, response["violation"]["rule"]], edition, language)
    for field in ("alternatives", "plan"):
        if response[field]:
            yield ""
            yield translate(language, "verdicts", field)
            yield from (f"- {_format_move(move, language)}" for move in response[field])


def format_changes(response: JsonObject, language: str) -> Iterator[str]:
    """Yield the text of each change in a `/v1/diff` `response`, which is already in `language`."""
    yield from (change["text"] for change in response["changes"])


def format_violation(heading: str, violation: JsonObject, language: str, edition: int | None) -> Iterator[str]:
    """Yield `heading`, the detail of `violation`, and the violated ruling as it applies to `edition`."""
    yield heading
    yield violation["detail"]
    yield from _format_citations([violation["rule"]], edition, language)


def format_search_results(response: JsonObject, language: str) -> Iterator[str]:
    """Yield the answer in a confident `/v1/rules` `response`, or else a notice and the closest rulings, if any."""
    if out_of_scope_notice := response["outside"]:
        yield out_of_scope_notice["text"]
    elif not response["rules"]:
        yield translate(language, "verdicts", "no_ruling")
    elif response["confident"]:
        best_ruling, *related_rulings = response["rules"]
        yield BoldLine(best_ruling["answer"])
        yield _format_authority(best_ruling, language)
        yield ""
        yield _format_heading(best_ruling, language)
        yield best_ruling["text"]
        if related_rulings:
            yield ""
            yield translate(language, "verdicts", "related_rulings")
            yield from (_format_summary(ruling, language) for ruling in related_rulings)
    else:
        yield translate(language, "verdicts", "no_clear_ruling")
        yield from (_format_summary(ruling, language) for ruling in response["rules"])


def _format_citations(ruling_ids: list[str], edition: int | None, language: str) -> Iterator[str]:
    for ruling_id in dict.fromkeys(ruling_ids):
        ruling = load_rulings(language, edition)[ruling_id]._asdict()
        yield ""
        yield _format_heading(ruling, language)
        yield ruling["text"]
        yield _format_authority(ruling, language)


def _format_heading(ruling: JsonObject, language: str) -> str:
    # The heading names the expansion, so that its ruling is not mistaken for one of the base game.
    expansion_suffix = f" ({get_names(language)[ruling['expansion']]})" if ruling["expansion"] else ""
    return f"{ruling['title']} [{ruling['id']}]{expansion_suffix}"


def _format_summary(ruling: JsonObject, language: str) -> str:
    return f"- {_format_heading(ruling, language)}: {ruling['answer']}"


def _format_authority(ruling: JsonObject, language: str) -> str:
    authority = translate(language, "authorities", ruling["authority"])
    return f"{authority} ({ruling['source']})" if ruling["source"] else authority


def _format_status(response: JsonObject, language: str) -> str:
    state, status = response["state"], response["status"]
    role = state["players"][status["player"] or 0]["role"]
    return translate(language, "awaiting", status["awaiting"], {"role": role, "count": state["turn"]["actions_left"]})


def _format_move(move: JsonObject, language: str) -> str:
    """Return the translated type of `move`, followed by its cities, cards and colors."""
    type_name, *arguments = (get_names(language)[id_] for id_ in _iter_strings(move))
    return f"{type_name}: {', '.join(arguments)}" if arguments else type_name


def _iter_strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iter_strings(item)
