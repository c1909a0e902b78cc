"""Selection of the rulings that decide a move. Content packs add their own through the `get_cited_rulings` hook."""

from collections.abc import Iterator

from referee.engine.transitions import apply_move
from referee.model.citation_context import CitationContext
from referee.model.definitions import get_ruling_id
from referee.model.errors import RuleViolationError
from referee.model.events import CardShared, EventPlayed, PawnMoved, TurnStarted
from referee.model.moves import Move
from referee.model.state import GameState
from referee.rulings.catalog import list_ruling_ids


def cite_rulings(game: GameState, move: Move) -> list[str]:
    """Return the ids of the rulings that decide whether `move` is legal in `game`, most specific first.

    Rulings on special cases come first, then those of the roles and cards involved, then the general rules.
    """
    context = _build_context(game, move)
    return list(dict.fromkeys([*_list_content_rulings(context), *_iter_general_rulings(context)]))


def _build_context(game: GameState, move: Move) -> CitationContext:
    """Apply `move` to `game` without the automatic steps that follow it, and return the result or the error."""
    try:
        result = apply_move(game, move, "step")
    except RuleViolationError as error:
        return CitationContext(game, move, game, [], error)
    return CitationContext(game, move, result.game, result.log, None)


def _list_content_rulings(context: CitationContext) -> list[str]:
    """Return the ids that content hooks cite for `context`, excluding rulings of the other edition."""
    # A correction edits the state directly, so no role or card applies to it.
    if context.group == "correction":
        return []
    ruleset = context.game.ruleset
    # Content that is registered later overrides earlier content, so its rulings come first.
    cited_ids = [ruling_id for hook in reversed(context.game.hooks.get_cited_rulings) for ruling_id in hook(context)]
    role_and_card_ids = set(map(get_ruling_id, (*ruleset.role_definitions, *ruleset.event_cards)))
    cited_ids.sort(key=lambda ruling_id: ruling_id in role_and_card_ids)
    edition, expansions = ruleset.selection.edition, ruleset.selection.expansions
    other_edition_ids = set(list_ruling_ids(None, expansions)).difference(list_ruling_ids(edition, expansions))
    return [ruling_id for ruling_id in cited_ids if ruling_id not in other_edition_ids]


def _iter_general_rulings(context: CitationContext) -> Iterator[str]:
    """Yield the ids that the error, the move type and the logged events of `context` cite, possibly repeated."""
    if context.error:
        yield context.error.rule
    logged_ids = [event.get_ruling() for event in context.log if not isinstance(event, TurnStarted)]
    # A step involves no choice, so its last event is the most relevant.
    if context.group == "step":
        yield from reversed(logged_ids)
    if context.meets_preconditions:
        yield context.game.ruleset.move_types[context.move.type].ruling
    yield from logged_ids
    if context.list_events(CardShared) or any(event.pawn != event.player for event in context.list_events(PawnMoved)):
        yield "consent"
    if context.group == "event" and not context.error:
        yield "event-cards"
        if any(event.player != context.game.player for event in context.list_events(EventPlayed)):
            yield "whose-move"
