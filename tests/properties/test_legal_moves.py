"""The legal move list, the status and the verdicts of `apply` are consistent."""

from random import Random

import referee
from tests.properties.candidates import (
    ALL_CARDS,
    ALL_CITIES,
    ALL_COLORS,
    MOVEMENT_TYPES,
    iter_mutated_moves,
    list_candidate_moves,
)
from tests.properties.corpus import sample_states_by_category
from tests.support.games import FREE_MOVE_TYPES, STEP_MOVE_TYPES, specify_cards
from tests.support.on_the_brink import ALL_EVENT_CARDS, STRAIN_CARDS
from tests.support.positions import build_move, dump_state

# All move types except corrections.
MOVE_TYPE_COUNT = 24 + 5 + 8 + 2


def is_accepted(state, proposed_move):
    try:
        referee.apply(state, proposed_move, "step")
    except referee.IllegalMove:
        return False
    return True


def normalize_move(state, accepted):
    """Return the move `accepted` in its listed form: without `color` if that field has no effect in `state`."""
    fields = referee.dump(accepted)
    if accepted.type in ("drive", "discover_cure") and fields.pop("color", None):
        colorless_move = referee.load_move(fields)
        if (
            is_accepted(state, colorless_move)
            and referee.apply(state, colorless_move, "step").state == referee.apply(state, accepted, "step").state
        ):
            return colorless_move
    return accepted


def check_candidates(state, candidates, rng):
    """Assert that exactly the listed `candidates` are accepted and that `state` is unchanged.

    Return a (move type, accepted) pair for each candidate.
    """
    before, legal = dump_state(state), set(referee.legal_moves(state))
    verdicts = []
    for candidate in candidates:
        accepted = is_accepted(state, specify_cards(state, candidate, rng))
        assert accepted == ((normalize_move(state, candidate) if accepted else candidate) in legal), (candidate, before)
        verdicts.append((candidate.type, accepted))
    assert dump_state(state) == before
    return verdicts


def test_every_listed_move_is_accepted():
    rng, move_types = Random(0), set()
    for state in sample_states_by_category(5):
        moves = list(referee.legal_moves(state))
        for legal_move in (
            moves
            if len(moves) < 150
            else rng.sample(moves, 150) + list({candidate.type: candidate for candidate in moves}.values())
        ):
            assert is_accepted(state, specify_cards(state, legal_move, rng)), (legal_move, dump_state(state))
            move_types.add(legal_move.type)
    assert len(move_types) >= MOVE_TYPE_COUNT - 1


def test_unlisted_candidate_moves_are_rejected():
    rng, verdicts = Random(0), []
    for state in sample_states_by_category(1):
        verdicts += check_candidates(state, list_candidate_moves(state), rng)
    assert len(verdicts) > 50_000
    assert len({move_type for move_type, accepted in verdicts if not accepted}) == MOVE_TYPE_COUNT


def test_mutated_move_is_accepted_only_if_listed():
    rng, verdicts = Random(0), []
    for state in sample_states_by_category(12):
        verdicts += check_candidates(state, iter_mutated_moves(state, rng), rng)
    assert min(sum(accepted is verdict for _, accepted in verdicts) for verdict in (True, False)) > 500


def test_legal_moves_are_unique_deterministic_and_round_trip():
    rng = Random(0)
    for state in sample_states_by_category(5):
        moves = list(referee.legal_moves(state))
        assert len(set(moves)) == len(moves)
        assert moves == list(referee.legal_moves(referee.load_state(dump_state(state))))
        for legal_move in rng.sample(moves, min(len(moves), 20)):
            fields = referee.dump(legal_move)
            assert referee.load_move(fields) == legal_move
            assert "player" in fields
            assert ("pawn" in fields) == (legal_move.type in (*MOVEMENT_TYPES, "new_assignment", "special_orders"))


def test_status_awaiting_matches_legal_moves():
    for state in sample_states_by_category(12):
        awaited_moves = [
            legal_move
            for legal_move in referee.legal_moves(state)
            if legal_move.type not in (*ALL_EVENT_CARDS, *FREE_MOVE_TYPES)
        ]
        move_types = {
            legal_move.type if legal_move.type in (*STEP_MOVE_TYPES, "discard", "arrange_forecast") else "action"
            for legal_move in awaited_moves
        }
        status = referee.status(state)
        assert {status["awaiting"]} == (move_types or {"nothing"})
        assert status["player"] == min((legal_move.player for legal_move in awaited_moves), default=None)


def test_status_candidates_are_exactly_the_accepted_cards():
    steps = set()
    for state in sample_states_by_category(5):
        status = referee.status(state)
        step = status["awaiting"]
        if step == "strain" and status["cards_needed"]:
            accepted_values = [color for color in ALL_COLORS if is_accepted(state, build_move(step, color=color))]
        elif status["cards_needed"] == 1:
            accepted_values = [
                city for city in [*ALL_CITIES, "mutation"] if is_accepted(state, build_move(step, city=city))
            ]
        elif status["cards_needed"] == 2:
            second_cards = [
                "epidemic",
                *STRAIN_CARDS,
                *[card for card in status["candidates"] if card not in STRAIN_CARDS][:3],
            ]
            accepted_values = [
                card
                for card in ALL_CARDS
                if any(is_accepted(state, build_move(step, cards=[card, second_card])) for second_card in second_cards)
            ]
        else:
            continue
        assert sorted(accepted_values) == status["candidates"], dump_state(state)
        steps.add(step)
    assert steps >= {"draw", "epidemic", "infect", "mutate"}
