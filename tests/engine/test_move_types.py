"""Packs and roles replace or prohibit move types, for their own games only."""

from dataclasses import fields, replace

import pytest

from referee.content.base.pack import BASE_GAME, BASE_PARAMETERS
from referee.engine.move_generation import generate_legal_moves
from referee.engine.setup import GameConfig, create_table_game
from referee.engine.transitions import apply_move
from referee.engine.travel import DRIVE
from referee.model.definitions import ContentPack
from referee.model.errors import RuleViolationError
from referee.model.move_types import Prohibition
from referee.model.moves import Move
from referee.model.ruleset import RuleSelection, Ruleset
from referee.model.state import GameState

HANDS = [("airlift", "atlanta", "lima", "paris"), ("delhi", "essen", "milan", "tokyo")]
INFECTED_CITIES = ("algiers", "lagos", "seoul", "bogota", "madrid", "manila", "chicago", "moscow", "sydney")


def create_game(packs=(), disabled_packs=()):
    ruleset = Ruleset(RuleSelection(), BASE_PARAMETERS, [BASE_GAME, *packs], disabled_packs)
    return create_table_game(GameConfig(ruleset, 4, None), ("medic", "scientist"), HANDS, INFECTED_CITIES, 0).game


def drive_and_cause_outbreak(game, move, log):
    DRIVE.apply(game, move, log)
    game.outbreaks += 1


def test_replacement_applies_only_where_its_pack_is_enabled():
    pack = ContentPack("toll", move_types=(replace(DRIVE, apply=drive_and_cause_outbreak),))
    drive = Move("drive", to="miami")
    assert apply_move(create_game(packs=[pack]), drive, "step").game.outbreaks == 1
    assert apply_move(create_game(disabled_packs=[pack]), drive, "step").game.outbreaks == 0


@pytest.mark.parametrize("move", [Move("direct_flight", 0, 0, "lima"), Move("airlift", 0, 1, "lima")])
def test_conditional_prohibition_rejects_and_unlists_move_while_active(move):
    prohibition = Prohibition((move.type,), "grounded", "planes_grounded", is_active=lambda game: game.outbreaks > 0)
    game = create_game(packs=[ContentPack("grounding", prohibitions=(prohibition,))])
    assert move in generate_legal_moves(game)
    assert "lima" in apply_move(game, move, "step").game.pawns
    game.outbreaks = 1
    assert move.type not in {legal_move.type for legal_move in generate_legal_moves(game)}
    with pytest.raises(RuleViolationError) as raised:
        apply_move(game, move, "step")
    assert (raised.value.rule, raised.value.reason) == ("grounded", "planes_grounded")


def test_state_copy_has_every_field():
    game = create_game()
    copy = game.copy()
    assert [field.name for field in fields(GameState) if getattr(copy, field.name) != getattr(game, field.name)] == []
