"""The Field Operative, who takes cubes as samples, three of which replace two cards of a cure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, override

from referee.content.on_the_brink.once_per_turn import USED_POWERS, mark_power_used, validate_power_unused
from referee.content.on_the_brink.samples import SAMPLES, add_samples, get_samples
from referee.engine.discover_cure import (
    DISCOVER_CURE,
    generate_cures,
    get_cure_color,
    get_cure_cost,
    list_cures,
    validate_cure_cards,
    validate_cure_location,
)
from referee.engine.event_cards import validate_event_timing
from referee.engine.preconditions import validate_sender
from referee.engine.treat_disease import list_city_colors, remove_cubes
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import RuleViolationError, Violation
from referee.model.event_log import Cause, EventLog, GameEvent
from referee.model.events import DiseaseEradicated
from referee.model.hooks import CureCost, Hooks, StatusIndicator
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import BOOLEAN, COLOR, COUNT, Parameter
from referee.model.state import GameState

_ID: Final = "field_operative"
_RULING: Final = "field-operative"
_SAMPLE_CAUSE: Final = Cause("sample", _RULING, "cube_sampled")
SAMPLES_PER_CURE: Final = 3
CARDS_SAVED_BY_SAMPLES: Final = 2


@dataclass
class SamplesReturned(GameEvent):
    """`player` returned `count` samples of `color` to the supply."""

    player: int
    color: str
    count: int

    @override
    def get_ruling(self) -> str:
        return _RULING


def _generate_samplings(game: GameState, player: int, moves: list[Move]) -> None:
    if _ID not in USED_POWERS.get(game):
        colors = list_city_colors(game, game.pawns[player])
        moves += [get_cached_move("take_sample", player, color=color) for color in colors]


def _validate_sampling(game: GameState, move: Move) -> None:
    validate_power_unused(game, move, _ID)
    city = game.pawns[game.player]
    if not game.get_cube_count(city, move.color):
        raise RuleViolationError(_RULING, "no_cube_to_sample", city=city, color=move.color)


def _take_sample(game: GameState, move: Move, log: EventLog) -> None:
    mark_power_used(game, _ID)
    add_samples(game, game.player, move.color, 1)
    remove_cubes(game, game.pawns[game.player], move.color, 1, _SAMPLE_CAUSE, log)


_TAKE_SAMPLE: Final = MoveType(
    id="take_sample",
    group="action",
    ruling=_RULING,
    description="Once per turn, the Field Operative moves one cube from his city to his samples.",
    parameters=(Parameter("color", COLOR),),
    examples=({"color": "blue"},),
    generate=_generate_samplings,
    validate=_validate_sampling,
    apply=_take_sample,
)


def _generate_returns(game: GameState, player: int, moves: list[Move]) -> None:
    if _ID in game.roles and not game.ruleset.phases[game.phase].event_rejection_reason:
        for seat, color, sample_count in SAMPLES.get(game):
            for returned_count in range(1, sample_count + 1):
                moves.append(get_cached_move("return_samples", seat, color=color, count=returned_count))


def _validate_return(game: GameState, move: Move) -> None:
    validate_event_timing(game, move.type)
    if _ID not in game.roles:
        raise RuleViolationError(_RULING, "role_not_playing", role=_ID, move=move.type)
    seat = game.roles.index(_ID)
    validate_sender(game, move, seat, "not_your_choice")
    if not move.count:
        raise RuleViolationError(_RULING, "no_sample_returned")
    _validate_sample_count(game, seat, move.color, move.count)


def _validate_sample_count(game: GameState, seat: int, color: str, required_count: int) -> None:
    if (held_count := get_samples(game, seat).get(color, 0)) < required_count:
        raise RuleViolationError(_RULING, "too_few_samples", color=color, count=held_count, needed=required_count)


def _apply_return(game: GameState, move: Move, log: EventLog) -> None:
    _return_samples(game, game.roles.index(_ID), move.color, move.count or 0, log)


def _return_samples(game: GameState, seat: int, color: str, sample_count: int, log: EventLog) -> None:
    add_samples(game, seat, color, -sample_count)
    log.append(SamplesReturned(seat, color, sample_count))


_RETURN_SAMPLES: Final = MoveType(
    id="return_samples",
    group="free",
    ruling=_RULING,
    description="The Field Operative returns samples to the supply, whenever Forecast could be played.",
    parameters=(Parameter("color", COLOR), Parameter("count", COUNT, "At least 1.")),
    examples=({"color": "blue", "count": 1},),
    generate=_generate_returns,
    validate=_validate_return,
    apply=_apply_return,
)


def _get_cost_with_samples(game: GameState, color: str) -> CureCost:
    return CureCost(get_cure_cost(game, color).card_count - CARDS_SAVED_BY_SAMPLES, _RULING)


def _generate_cures(game: GameState, player: int, moves: list[Move]) -> None:
    generate_cures(game, player, moves)
    if game.roles[player] == _ID:
        for color, sample_count in get_samples(game, player).items():
            if sample_count >= SAMPLES_PER_CURE:
                moves += list_cures(game, color, _get_cost_with_samples(game, color).card_count, {"samples": True})


def _validate_cure(game: GameState, move: Move) -> None:
    validate_cure_location(game)
    color, role = get_cure_color(move), game.roles[game.player]
    if not move.samples:
        validate_cure_cards(game, move, get_cure_cost(game, color))
    elif role != _ID:
        raise RuleViolationError(_RULING, "samples_without_operative", role=role)
    else:
        validate_cure_cards(game, move, _get_cost_with_samples(game, color))
        _validate_sample_count(game, game.player, color, SAMPLES_PER_CURE)


def _on_cure(game: GameState, move: Move, color: str, log: EventLog) -> None:
    if move.samples:
        _return_samples(game, game.player, color, SAMPLES_PER_CURE, log)


# This replaces the action for every role, so that the others get a specific rejection for `samples`.
DISCOVER_CURE_WITH_SAMPLES: Final = replace(
    DISCOVER_CURE,
    parameters=(
        *DISCOVER_CURE.parameters,
        Parameter(
            "color",
            COLOR,
            "In On the Brink, the disease. Only purple needs it, whose cure takes city cards of any colors, including "
            "a city that has a purple cube.",
            is_required=False,
        ),
        Parameter(
            "samples",
            BOOLEAN,
            "In On the Brink, whether the Field Operative returns three samples instead of two cards.",
            is_required=False,
        ),
    ),
    generate=_generate_cures,
    validate=_validate_cure,
)


def _on_role_change(game: GameState, seat: int, previous_role: str, log: EventLog) -> None:
    for color, sample_count in get_samples(game, seat).items():
        _return_samples(game, seat, color, sample_count, log)


def _count_samples(game: GameState, color: str) -> int:
    return sum([sample_count for _, sample_color, sample_count in SAMPLES.get(game) if sample_color == color])


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    seat = game.roles.index(_ID)
    samples = tuple(get_samples(game, seat).items())
    return [StatusIndicator("samples", seat, samples)] if samples else []


def _iter_violations(game: GameState) -> Iterator[Violation]:
    for seat, role in enumerate(game.roles):
        if role != _ID and get_samples(game, seat):
            yield Violation(("players", seat, "samples"), "samples_without_operative", role=role)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    sample_colors = {color for _, color, _ in SAMPLES.get(context.next_game)}
    if not sample_colors.isdisjoint([event.color for event in context.list_events(DiseaseEradicated)]):
        yield "samples-eradication"
    has_empty_supply = any(not context.next_game.get_supply(color) for color in sample_colors)
    if context.move.type == "return_samples" or (has_empty_supply and context.has_logged_ruling("defeat-cubes")):
        yield "samples-supply"
    if context.is_attempt("discover_cure") and context.move.samples:
        yield _RULING


FIELD_OPERATIVE: Final = Role(
    _ID,
    "#6b6b16",
    storage_field="samples",
    move_types=(_TAKE_SAMPLE, _RETURN_SAMPLES),
    extension_fields=(SAMPLES,),
    hooks=Hooks(
        on_cure=(_on_cure,),
        get_reserved_cube_count=(_count_samples,),
        list_status_indicators=(_list_status_indicators,),
        get_cited_rulings=(_get_cited_rulings,),
    ),
    global_hooks=Hooks(on_role_change=(_on_role_change,), list_violations=(_iter_violations,)),
)
