"""The action Discover a Cure."""

from collections import Counter
from itertools import combinations
from typing import Final

from referee.engine.hand_limit import discard_card
from referee.engine.preconditions import validate_card_in_hand
from referee.model.board import CITY_COLORS
from referee.model.cards import Cards, find_duplicate, insert_card, sort_unique
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import CureDiscovered
from referee.model.hooks import CureCost
from referee.model.move_types import MoveType
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import CARD_LIST, Parameter
from referee.model.state import GameState

_RULING: Final = "discover-cure"


def get_cure_cost(game: GameState, color: str) -> CureCost:
    """Return the number of cards that the active player needs to cure `color`."""
    cost = CureCost(game.seat_roles[game.player].cure_card_count, _RULING)
    for modify_cost in game.hooks.modify_cure_cost:
        cost = modify_cost(game, color, cost)
    return cost


def get_cure_color(move: Move) -> str:
    """Return the color that `move` specifies, or else the most frequent color among its cards."""
    color_counts = Counter([CITY_COLORS[card] for card in move.cards or () if card in CITY_COLORS])
    return move.color or (color_counts.most_common(1)[0][0] if color_counts else "")


def generate_cures(game: GameState, player: int, moves: list[Move]) -> None:
    """Append to `moves` each cure that `player`, who is at a station, can discover with cards alone."""
    hand, min_card_count = game.hands[player], game.seat_roles[player].cure_card_count
    if len(hand) >= min_card_count:
        card_colors = [CITY_COLORS.get(card, "") for card in hand]
        for color, disease in game.ruleset.diseases.items():
            if card_colors.count(color) >= min_card_count or disease.is_cured_by is not None:
                moves += list_cures(game, color, get_cure_cost(game, color).card_count, {})


def list_cures(game: GameState, color: str, card_count: int, parameters: dict[str, object]) -> list[Move]:
    """Return each way to cure `color` with `card_count` of the active player's cards, with the extra `parameters`."""
    if game.has_cure(color):
        return []
    is_cured_by = game.ruleset.diseases[color].is_cured_by
    city_cards = [card for card in game.hands[game.player] if card in CITY_COLORS]
    if is_cured_by is None:
        selections = list(combinations([card for card in city_cards if CITY_COLORS[card] == color], card_count))
    else:
        selections = [cards for cards in combinations(city_cards, card_count) if is_cured_by(game, cards)]
        parameters = {**parameters, "color": color}
    return [create_validated_move("discover_cure", game.player, cards=cards, **parameters) for cards in selections]


def _validate_cure(game: GameState, move: Move) -> None:
    validate_cure_location(game)
    validate_cure_cards(game, move, get_cure_cost(game, get_cure_color(move)))


def validate_cure_location(game: GameState) -> None:
    """Raise unless the active player is at a research station."""
    city = game.pawns[game.player]
    if city not in game.stations:
        raise RuleViolationError(_RULING, "cure_without_station", role=game.roles[game.player], city=city)


def validate_cure_cards(game: GameState, move: Move, cost: CureCost) -> None:
    """Raise unless the active player holds the cards of `move`, and they pay `cost` for an uncured disease."""
    role, color, cards = game.roles[game.player], get_cure_color(move), tuple(sorted(move.cards or ()))
    if len(cards) != cost.card_count:
        raise RuleViolationError(cost.ruling, "cure_card_count", role=role, needed=cost.card_count, count=len(cards))
    if duplicate := find_duplicate(cards):
        raise RuleViolationError(_RULING, "cure_card_repeated", card=duplicate)
    for card in cards:
        if card not in CITY_COLORS:
            raise RuleViolationError(_RULING, "cure_needs_city_cards", card=card)
        validate_card_in_hand(game, game.player, card, _RULING)
    _validate_card_colors(game, color, cards)
    if game.has_cure(color):
        raise RuleViolationError(_RULING, "already_cured", color=color)


def _validate_card_colors(game: GameState, color: str, cards: Cards) -> None:
    disease = game.ruleset.diseases[color]
    card_colors = sort_unique([CITY_COLORS[card] for card in cards])
    if disease.is_cured_by is not None:
        if not disease.is_cured_by(game, cards):
            raise RuleViolationError(disease.cure_ruling, f"{color}_cure_unmet")
    elif len(card_colors) > 1:
        for other in game.ruleset.diseases.values():
            if other.is_cured_by is not None and not game.has_cure(other.color) and other.is_cured_by(game, cards):
                raise RuleViolationError(_RULING, f"{other.color}_cure_unnamed")
        raise RuleViolationError(_RULING, "cure_mixed_colors", colors=card_colors)
    elif card_colors[0] != color:
        raise RuleViolationError(_RULING, "cure_other_color", color=color, colors=card_colors)


def _discover_cure(game: GameState, move: Move, log: EventLog) -> None:
    color = get_cure_color(move)
    for card in sorted(move.cards or ()):
        discard_card(game, game.player, card, _RULING, log)
    for on_cure in game.hooks.on_cure:
        on_cure(game, move, color, log)
    game.cured = insert_card(game.cured, color)
    log.append(CureDiscovered(game.player, color))


def _get_cure_goal(game: GameState, move: Move) -> tuple[str, str]:
    return "cure", get_cure_color(move)


DISCOVER_CURE: Final = MoveType(
    id="discover_cure",
    group="action",
    ruling=_RULING,
    description="Cures an active disease at a research station. The fourth cure wins the game.",
    parameters=(
        Parameter(
            "cards",
            CARD_LIST,
            "Exactly 5 city cards of the disease's color (4 for the Scientist), in any order. "
            "They are discarded in id order.",
        ),
    ),
    examples=({"cards": ["atlanta", "essen", "london", "milan", "paris"]},),
    city_condition="has_station",
    generate=generate_cures,
    validate=_validate_cure,
    apply=_discover_cure,
    get_goal=_get_cure_goal,
)
