"""The advisor plays content that it has no profile for: legally, and to its advantage."""

import pytest

from referee.advisor.advice import advise
from referee.content.base.pack import BASE_GAME, BASE_PARAMETERS
from referee.engine.move_generation import generate_legal_moves
from referee.engine.setup import GameConfig, create_seeded_game, create_table_game
from referee.engine.transitions import apply_move
from referee.engine.treat_disease import list_city_colors, remove_cubes
from referee.model.board import CITY_COLORS
from referee.model.definitions import ContentPack, EventCard, Role
from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause
from referee.model.move_types import MoveType, Prohibition
from referee.model.moves import get_cached_move
from referee.model.parameters import CITY, COLOR, Parameter
from referee.model.ruleset import RuleSelection, Ruleset
from tests.support import courier

AID = Cause("aid", "aid", "cubes_treated")


def _clear_pawn_cities(game, move, log):
    for city in game.pawns:
        for color in list_city_colors(game, city):
            remove_cubes(game, city, color, game.get_cube_count(city, color), AID, log)


def _generate_airdrops(game, player, moves):
    for city, cube_counts in game.cubes.items():
        moves += [get_cached_move("airdrop", player, city=city, color=color) for color in cube_counts]


def _validate_airdrop(game, move):
    if not game.get_cube_count(move.city, move.color):
        raise RuleViolationError("aid", "no_cube", city=move.city, color=move.color)


def _apply_airdrop(game, move, log):
    remove_cubes(game, move.city, move.color, 1, AID, log)


AIRDROP = MoveType(
    id="airdrop",
    group="action",
    ruling="aid",
    description="Removes one cube from any city.",
    parameters=(Parameter("city", CITY), Parameter("color", COLOR)),
    generate=_generate_airdrops,
    validate=_validate_airdrop,
    apply=_apply_airdrop,
)
# A role that can neither drive nor treat, and has an action that removes a cube from any city.
DRONE_OPERATOR = Role(
    "drone_operator",
    "#808080",
    move_types=(AIRDROP,),
    prohibitions=(Prohibition(("drive", "treat"), "aid", "not_your_power"),),
)

# An event card that removes all cubes from the city of each pawn.
FIELD_AID = EventCard(
    MoveType(id="field_aid", group="event", ruling="field-aid", description="", apply=_clear_pawn_cities)
)
PACKS = [BASE_GAME, courier.MAIL, ContentPack("aid", roles=(DRONE_OPERATOR,), event_cards=(FIELD_AID,))]
CONFIG = GameConfig(Ruleset(RuleSelection(), BASE_PARAMETERS, PACKS, []), 4, None)
# Three cities each with three cubes, two cubes and one cube.
INFECTED_CITIES = ("tokyo", "lagos", "seoul", "bogota", "madrid", "manila", "chicago", "moscow", "sydney")


def create_game(role, hand):
    """Return a game in which seat 0 is to act, with `role` and the four cards of `hand`."""
    hands = [tuple(sorted(hand.split())), ("delhi", "jakarta", "lima", "osaka")]
    return create_table_game(CONFIG, (role, "scientist"), hands, INFECTED_CITIES, 0).game


def apply_listed_moves(game, moves):
    assert moves
    for move in moves:
        assert move in generate_legal_moves(game), (move, moves)
        game = apply_move(game, move, "step").game
    return game


@pytest.mark.parametrize("role", ["courier", "drone_operator"])
def test_unknown_role_is_played_legally_until_game_ends(role):
    game = create_seeded_game(CONFIG, "unknown", None, [role, "dispatcher", None], None).game
    while game.result is None:
        game = apply_listed_moves(game, advise(game).moves)


@pytest.mark.parametrize("extra_city_count", [0, 10])
def test_unknown_action_is_used_against_every_full_city(extra_city_count):
    """With `extra_city_count` more infected cities, the action has enough variants to be pruned by city."""
    game = create_game("drone_operator", "essen london milan paris")
    uninfected_cities = [city for city in game.ruleset.board.cities if city not in game.cubes]
    for city in uninfected_cities[:extra_city_count]:
        game.add_cubes(city, CITY_COLORS[city], 1)
    *moves, _ = advise(game).moves
    assert {move.city for move in moves if move.type == "airdrop"} >= set(INFECTED_CITIES[:3])
    assert max(max(cube_counts.values()) for cube_counts in apply_listed_moves(game, moves).cubes.values()) == 2


def test_unknown_event_card_is_played_where_it_removes_cubes():
    game = create_game("researcher", "essen field_aid london milan")
    game.pawns = ("tokyo", "lagos")
    game.actions_left = 1
    *moves, _ = advise(game).moves
    assert "field_aid" in [move.type for move in moves]
    assert {"tokyo", "lagos"}.isdisjoint(apply_listed_moves(game, moves).cubes)


def test_unknown_event_card_is_kept_when_no_cube_is_in_reach():
    game = create_game("researcher", "essen field_aid london milan")
    game.pawns = ("santiago", "karachi")
    game.actions_left = 1
    assert "field_aid" not in [move.type for move in advise(game).moves]
