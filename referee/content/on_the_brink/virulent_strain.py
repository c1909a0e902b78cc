"""The Virulent Strain challenge: each epidemic is a strain card, which makes one disease more dangerous."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Final, override

from referee.content.base.pack import BASE_COLORS, INTENSIFY_PHASE
from referee.content.on_the_brink.strain import STRAIN, STRAIN_PHASE
from referee.content.on_the_brink.strain_cards import (
    CONTINUING_EFFECTS,
    MAX_CUBES_LOST,
    STRAIN_CARDS,
    TREATED_CITIES,
    UNACCEPTABLE_LOSS,
    can_affect_odds,
    is_protected_on_return,
)
from referee.content.on_the_brink.strain_citations import get_strain_rulings
from referee.engine.card_invariants import create_misplaced_card_violation
from referee.engine.infection import EPIDEMIC_CAUSE
from referee.engine.outbreaks import infect_city
from referee.engine.rng import pick_index, validate_specified_count
from referee.model.board import CITY_COLORS, MAX_CUBES_PER_CITY
from referee.model.cards import Cards, find_duplicate, insert_card
from referee.model.definitions import ContentPack, RuleParameters, get_ruling_id
from referee.model.errors import FieldPath, RuleViolationError, Violation
from referee.model.event_log import EventLog, GameEvent
from referee.model.hooks import Hooks, StatusIndicator, merge_hooks
from referee.model.move_types import MoveType, RandomInput
from referee.model.moves import Move
from referee.model.parameters import COLOR, Parameter
from referee.model.state import GameState

_ID: Final = "virulent_strain"
_RULING: Final = "virulent-strain"


@dataclass
class StrainChosen(GameEvent):
    """`color` became the virulent strain."""

    color: str

    @override
    def get_ruling(self) -> str:
        return _RULING


@dataclass
class StrainCard(GameEvent):
    """The strain card `card` took effect."""

    card: str

    @override
    def get_ruling(self) -> str:
        return get_ruling_id(self.card)

    @override
    def get_message_key(self) -> str:
        return self.card


def _list_unseen_cards(game: GameState) -> Cards:
    strain = STRAIN.get(game)
    return tuple([card for card in STRAIN_CARDS if card not in strain.cards and card not in strain.pending])


def _deal_strain_card(game: GameState, seed: str) -> str:
    unseen_cards = _list_unseen_cards(game)
    return unseen_cards[pick_index(seed, f"strain/{len(STRAIN_CARDS) - len(unseen_cards)}", len(unseen_cards))]


def _on_draw(game: GameState, card: str) -> None:
    if card in STRAIN_CARDS:
        strain = STRAIN.get(game)
        STRAIN.set(game, strain._replace(pending=(*strain.pending, card)))


def _list_candidate_colors(game: GameState) -> Cards:
    """Return the color of the strain or, before it is determined, the colors with the most cubes on the board."""
    if (strain_color := STRAIN.get(game).color) is not None:
        return (strain_color,)
    max_count = max([game.get_total_cube_count(color) for color in BASE_COLORS])
    return tuple([color for color in BASE_COLORS if game.get_total_cube_count(color) == max_count])


def _count_random_colors(game: GameState) -> int:
    return 1 if len(_list_candidate_colors(game)) > 1 else 0


def _validate_strain_step(game: GameState, move: Move) -> None:
    colors = _list_candidate_colors(game)
    if len(colors) == 1:
        if move.color:
            raise RuleViolationError(_RULING, "strain_color_needless", color=colors[0])
    elif game.seed is not None:
        validate_specified_count(game, 1 if move.color else 0, 1)
    elif move.color not in colors:
        raise RuleViolationError(_RULING if move.color else "naming-cards", "strain_color_tied", colors=colors)


def _select_color(game: GameState, move: Move) -> str:
    colors = _list_candidate_colors(game)
    if game.seed is not None and len(colors) > 1:
        return colors[pick_index(game.seed, "strain/color", len(colors))]
    return move.color or colors[0]


def _resolve_strain_card(game: GameState, move: Move, log: EventLog) -> None:
    strain, color = STRAIN.get(game), _select_color(game, move)
    if strain.color is None:
        log.append(StrainChosen(color))
    card = strain.pending[0]
    STRAIN.set(game, strain._replace(color=color, cards=insert_card(strain.cards, card), pending=strain.pending[1:]))
    log.append(StrainCard(card))
    game.phase = "intensify"
    if (apply_immediate_effect := STRAIN_CARDS[card]) is not None:
        apply_immediate_effect(game, color, log)


_STRAIN_STEP: Final = MoveType(
    id="strain",
    group="step",
    ruling=_RULING,
    description="Follows each `epidemic` with Virulent Strain. The first one makes the base color with the most cubes "
    "on the board the strain. Then the first pending strain card takes effect. The next phase is `intensify`.",
    parameters=(
        Parameter(
            "color",
            COLOR,
            "The color that was chosen at random in a tie. Only a table game with a tie specifies it.",
            is_required=False,
        ),
    ),
    validate=_validate_strain_step,
    apply=_resolve_strain_card,
    random_input=RandomInput("color", _count_random_colors, _list_candidate_colors),
)


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    strain = STRAIN.get(game)
    indicators = []
    if strain.color is not None:
        lost_cubes = ((strain.color, strain.cubes_lost),) if strain.cubes_lost else ()
        indicators.append(StatusIndicator(_ID, cubes=((strain.color, 0),)))
        for card in strain.cards:
            indicators.append(StatusIndicator(card, cubes=lost_cubes if card == UNACCEPTABLE_LOSS else ()))
    return indicators + [StatusIndicator(card, is_pending=True) for card in strain.pending]


def _get_card_traits(game: GameState, card: str) -> Hashable:
    if card in STRAIN_CARDS:
        # An epidemic can change the candidate colors, but never adds an eradicated one.
        return card if can_affect_odds(game, card, _list_candidate_colors(game)) else None
    strain_color, color = STRAIN.get(game).color, CITY_COLORS[card]
    if strain_color is not None:
        return is_protected_on_return(game, card) if color == strain_color else None
    game_after_epidemic = game.copy()
    infect_city(game_after_epidemic, card, color, MAX_CUBES_PER_CITY, EPIDEMIC_CAUSE, [])
    return color, is_protected_on_return(game, card), _list_candidate_colors(game_after_epidemic)


def _fill_rate_marker(game: GameState, given_paths: Collection[FieldPath]) -> None:
    if ("rate_marker",) not in given_paths and ("player_deck", "piles") not in given_paths:
        strain = STRAIN.get(game)
        game.rate_marker = max(0, len(strain.cards) + len(strain.pending) - game.epidemics_pending)


def _iter_violations(game: GameState) -> Iterator[Violation]:
    strain = STRAIN.get(game)
    drawn_cards = strain.cards + strain.pending
    if (strain.color is None) == bool(strain.cards) or (strain.color is not None and strain.color not in BASE_COLORS):
        yield Violation(("strain", "color"), "strain_color")
    if duplicate := find_duplicate(drawn_cards):
        yield Violation(("strain", "cards"), "strain_card_repeated", card=duplicate)
    expected_count, pending_count = game.epidemics_pending + (game.phase == STRAIN_PHASE), len(strain.pending)
    if pending_count != expected_count and not (game.phase == "over" and pending_count == expected_count + 1):
        yield Violation(("strain", "pending"), "strain_pending", needed=expected_count, count=pending_count)
    if len(drawn_cards) > (max_count := game.rate_marker + game.epidemics_pending):
        yield Violation(("strain", "cards"), "too_many_strain_cards", count=len(drawn_cards), maximum=max_count)
    if strain.cubes_lost > (max_count := MAX_CUBES_LOST if UNACCEPTABLE_LOSS in strain.cards else 0):
        yield Violation(("strain", "cubes_lost"), "too_many_cubes_lost", maximum=max_count)
    for city in TREATED_CITIES.get(game):
        if city not in game.ruleset.neighbors:
            yield create_misplaced_card_violation(game.ruleset, TREATED_CITIES.path, city)


def _modify_parameters(parameters: RuleParameters) -> RuleParameters:
    return replace(
        parameters,
        epidemic_cards=tuple(STRAIN_CARDS),
        list_unseen_epidemics=_list_unseen_cards,
        deal_epidemic=_deal_strain_card,
        phase_after_epidemic=STRAIN_PHASE,
    )


_CHALLENGE_HOOKS: Final = Hooks(
    on_draw=(_on_draw,),
    get_card_traits=(_get_card_traits,),
    on_position_completion=(_fill_rate_marker,),
    list_violations=(_iter_violations,),
    list_status_indicators=(_list_status_indicators,),
    get_cited_rulings=(get_strain_rulings,),
)
VIRULENT_STRAIN: Final = ContentPack(
    _ID,
    modify_parameters=_modify_parameters,
    phases=(replace(INTENSIFY_PHASE, id=STRAIN_PHASE, step=_STRAIN_STEP.id),),
    move_types=(_STRAIN_STEP,),
    extension_fields=(STRAIN, TREATED_CITIES),
    hooks=merge_hooks([CONTINUING_EFFECTS, _CHALLENGE_HOOKS]),
    special_cards=tuple(STRAIN_CARDS),
)
