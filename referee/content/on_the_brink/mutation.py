"""The Mutation challenge: a fifth disease, purple, which has no cities of its own."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Final, override

from referee.engine.infection import end_infection_if_done, resume_infection
from referee.engine.infection_deck import (
    INFECTION_CARD_PARAMETER,
    draw_bottom_card,
    get_infection_deck_size,
    list_bottom_cities,
    refill_infection_deck,
    validate_bottom_card,
)
from referee.engine.outbreaks import infect_cities, infect_city
from referee.model.board import MAX_CUBES_PER_CITY
from referee.model.cards import Cards
from referee.model.citation_context import CitationContext
from referee.model.definitions import ContentPack, Disease, PhaseDefinition, RuleParameters, get_ruling_id
from referee.model.errors import FieldPath, RuleViolationError, Violation
from referee.model.event_log import Cause, EventLog, GameEvent
from referee.model.events import CubesPrevented, CureDiscovered, Epidemic, InfectionDrawn, Outbreak
from referee.model.extension_fields import ValueField
from referee.model.hooks import CubePlacement, Hooks, StatusIndicator
from referee.model.literals import declare_phase
from referee.model.move_types import MoveType, RandomInput
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import CARD, Parameter
from referee.model.state import GameState

# The challenge, its infection card, its phase and its ruling all have this id.
_ID: Final = "mutation"
_PHASE: Final = declare_phase(_ID)
PURPLE: Final = "purple"
_INTENSIFIES: Final = "mutation_intensifies"
_THREATENS: Final = "mutation_threatens"
# The number of `mutate` steps that each mutation event takes.
_STEP_COUNTS: Final = {_INTENSIFIES: 1, "mutation_spreads": 3, _THREATENS: 1}
_MAX_PENDING_STEPS: Final = 4
_MUTATION_CAUSE: Final = Cause(_ID, _ID, "cubes_placed")
# The card of each unresolved `mutate` step, in order.
PENDING_MUTATIONS: Final = ValueField[Cards](("turn", "mutations"), (), tuple, ("game_end",))


@dataclass
class MutationDrawn(GameEvent):
    """The infection step drew a Mutation card."""

    @override
    def get_ruling(self) -> str:
        return _ID


@dataclass
class Mutated(GameEvent):
    """One step of the mutation `card` was resolved, with the bottom infection card `city` if it draws one."""

    card: str
    city: str | None

    @override
    def get_ruling(self) -> str:
        return get_ruling_id(self.card)

    @override
    def get_message_key(self) -> str:
        return "mutated" if self.city else "mutation_intensified"

    @override
    def get_drawn_cities(self) -> Cards:
        return (self.city,) if self.city else ()


def is_infection_interrupted(game: GameState) -> bool:
    """Return whether the infection step of `game` waits for a Mutation card to be resolved."""
    return PENDING_MUTATIONS.get(game) == (_ID,)


def _on_infection(game: GameState, card: str, log: EventLog) -> None:
    if card == _ID:
        log.append(MutationDrawn())
        if PURPLE not in game.eradicated:
            PENDING_MUTATIONS.set(game, (_ID,))
            game.phase = _PHASE


def _add_purple_placement(game: GameState, city: str, placements: list[CubePlacement]) -> list[CubePlacement]:
    return [*placements, (PURPLE, 1)] if game.get_cube_count(city, PURPLE) else placements


def _on_draw(game: GameState, card: str) -> None:
    if card in _STEP_COUNTS:
        game.player_discard += (card,)
        if PURPLE not in game.eradicated:
            PENDING_MUTATIONS.set(game, (*PENDING_MUTATIONS.get(game), *[card] * _STEP_COUNTS[card]))


def _after_draw(game: GameState) -> None:
    if PENDING_MUTATIONS.get(game):
        game.phase = _PHASE


def _list_selectable_cards(game: GameState) -> list[str]:
    """Return the cards that can be resolved next: any pending one, unless the first is already partly resolved."""
    pending = PENDING_MUTATIONS.get(game)
    is_first_started = pending.count(pending[0]) < _STEP_COUNTS.get(pending[0], 1)
    return [pending[0]] if is_first_started else list(dict.fromkeys(pending))


def _generate_mutations(game: GameState, player: int, moves: list[Move]) -> None:
    cards = _list_selectable_cards(game)
    if len(cards) == 1:
        moves.append(get_cached_move("mutate", player))
    else:
        moves += [get_cached_move("mutate", player, card=card) for card in cards]


def _validate_mutation(game: GameState, move: Move) -> None:
    cards = _list_selectable_cards(game)
    card = move.card or cards[0]
    if card not in cards:
        raise RuleViolationError("mutation-events", "mutation_not_next", card=card, cards=tuple(cards))
    if card != _INTENSIFIES:
        validate_bottom_card(game, move)
    elif move.city:
        raise RuleViolationError("naming-cards", "mutation_turns_no_card")


def _resolve_mutation(game: GameState, move: Move, log: EventLog) -> None:
    pending = PENDING_MUTATIONS.get(game)
    card = move.card or pending[0]
    if card != pending[0]:
        pending = tuple(sorted(pending, key=lambda pending_card: pending_card != card))
    PENDING_MUTATIONS.set(game, pending[1:])
    if card == _INTENSIFIES:
        log.append(Mutated(card, None))
        cities = [city for city in game.ruleset.board.cities if game.get_cube_count(city, PURPLE) == 2]
        infect_cities(game, cities, PURPLE, _MUTATION_CAUSE, log)
    else:
        city = draw_bottom_card(game, move, f"mutation/{game.rate_marker}/{get_infection_deck_size(game)}")
        log.append(Mutated(card, city))
        refill_infection_deck(game, log)
        infect_city(game, city, PURPLE, MAX_CUBES_PER_CITY if card == _THREATENS else 1, _MUTATION_CAUSE, log)
    if len(pending) == 1:
        resume_infection(game)
        if card == _ID:
            end_infection_if_done(game, log)


def _count_drawn_cards(game: GameState) -> int:
    return 0 if PENDING_MUTATIONS.get(game)[0] == _INTENSIFIES else 1


_MUTATE: Final = MoveType(
    id="mutate",
    group="step",
    ruling=_ID,
    description="Resolves one entry of `turn.mutations`, with Mutation. For `mutation_intensifies`, each city with two "
    "purple cubes gets a third. Any other entry draws and discards the bottom infection card, whose city gets one "
    "purple cube, or three for `mutation_threatens`.",
    parameters=(
        INFECTION_CARD_PARAMETER,
        Parameter(
            "card",
            CARD,
            "Which of two mutation events that were drawn together is resolved first. The default is the first entry "
            "of `turn.mutations`, which is also the one that the status describes.",
            is_required=False,
        ),
    ),
    examples=({"city": "lagos"}, {"card": "mutation_spreads"}),
    generate=_generate_mutations,
    validate=_validate_mutation,
    apply=_resolve_mutation,
    random_input=RandomInput("city", _count_drawn_cards, list_bottom_cities),
)


def _is_purple_cured_by(game: GameState, cards: Cards) -> bool:
    return any(game.get_cube_count(city, PURPLE) for city in cards)


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    return [StatusIndicator(card, is_pending=True) for card in PENDING_MUTATIONS.get(game)]


def _fill_infections_done(game: GameState, given_paths: Collection[FieldPath]) -> None:
    if is_infection_interrupted(game) and ("turn", "infections_done") not in given_paths:
        game.infections_done = 1


def _iter_violations(game: GameState) -> Iterator[Violation]:
    pending = PENDING_MUTATIONS.get(game)
    if bool(pending) != (game.phase == _PHASE):
        yield Violation(PENDING_MUTATIONS.path, "mutations_and_phase")
    elif len(pending) > _MAX_PENDING_STEPS or (_ID in pending and (len(pending) > 1 or game.epidemics_pending)):
        yield Violation(PENDING_MUTATIONS.path, "mutations_mixed", maximum=_MAX_PENDING_STEPS)


def _get_card_rulings(context: CitationContext) -> Iterator[str]:
    game, move = context.game, context.move
    if move.type == "resilient_population" and move.city == _ID:
        yield "mutation-resilient-population"
    if context.is_attempt("forecast", "arrange_forecast", "peek") and _ID in (move.cards or move.order or ()):
        yield "mutation-forecast"
    if context.is_attempt("epidemic", "mutate") and set(game.infection_deck[-1]) == {_ID}:
        yield "mutation-bottom-card"
    pending = PENDING_MUTATIONS.get(game) or PENDING_MUTATIONS.get(context.next_game)
    if pending and context.next_game.epidemics_pending:
        yield "mutation-event-with-epidemic"
    if context.list_events(MutationDrawn) or is_infection_interrupted(game):
        yield "mutation-card"
    elif pending:
        is_selected = move.type == _MUTATE.id and move.card in pending
        yield from (get_ruling_id(move.card if is_selected else pending[0]), "mutation-events")


def _get_purple_rulings(context: CitationContext) -> Iterator[str]:
    game, next_game = context.game, context.next_game
    outbreak_colors = {event.color for event in context.list_events(Outbreak)}
    if next_game.result == "lost_cubes" and context.log and not next_game.get_supply(PURPLE):
        yield "purple-supply"
    are_base_colors_cured = all(next_game.has_cure(color) for color in game.ruleset.colors if color != PURPLE)
    if are_base_colors_cured and (context.has_logged_ruling("victory") or context.list_events(CureDiscovered)):
        yield "mutation-victory"
    if context.is_attempt("discover_cure") and context.move.color == PURPLE:
        yield "purple-cure"
    if any(event.color == PURPLE and event.by.id == "cured" for event in context.list_events(CubesPrevented)):
        yield "purple-house-rule"
    if any(game.get_cube_count(event.city, PURPLE) for event in context.list_events(InfectionDrawn)):
        if PURPLE in outbreak_colors and len(outbreak_colors) > 1:
            yield "purple-infection-order"
        yield "purple-infection"
    if any(game.get_cube_count(event.city, PURPLE) for event in context.list_events(Epidemic)):
        yield "purple-epidemic"
    if PURPLE in outbreak_colors or (context.is_attempt("treat") and context.move.color == PURPLE):
        yield "purple-disease"


def _modify_parameters(parameters: RuleParameters) -> RuleParameters:
    return replace(parameters, special_player_cards=tuple(_STEP_COUNTS), special_infection_cards=(_ID, _ID))


MUTATION: Final = ContentPack(
    _ID,
    modify_parameters=_modify_parameters,
    diseases=(Disease(PURPLE, cube_count=12, must_be_cured=False, is_cured_by=_is_purple_cured_by, cure_ruling=_ID),),
    phases=(
        PhaseDefinition(
            _PHASE,
            step=_MUTATE.id,
            event_rejection_reason="event_in_mutation",
            enforces_hand_limit=False,
            pending_epidemic_range=(0, 1),
        ),
    ),
    move_types=(_MUTATE,),
    extension_fields=(PENDING_MUTATIONS,),
    hooks=Hooks(
        on_infection=(_on_infection,),
        modify_cube_placements=(_add_purple_placement,),
        on_draw=(_on_draw,),
        after_draw=(_after_draw,),
        list_status_indicators=(_list_status_indicators,),
        on_position_completion=(_fill_infections_done,),
        list_violations=(_iter_violations,),
        get_cited_rulings=(_get_purple_rulings, _get_card_rulings),
    ),
    special_cards=(_ID, *_STEP_COUNTS),
)
