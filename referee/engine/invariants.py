"""The invariants that make a state valid. A valid state is not necessarily reachable."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Final

from referee.engine.automatic_rules import is_won
from referee.engine.card_invariants import (
    create_misplaced_card_violation,
    iter_disabled_content_violations,
    iter_infection_card_violations,
    iter_player_card_violations,
)
from referee.model.board import MAX_CUBES_PER_CITY, MAX_OUTBREAKS, MAX_STATIONS
from referee.model.cards import EPIDEMIC, find_duplicate
from referee.model.errors import FieldPath, InvalidStateError, Violation
from referee.model.ruleset import Ruleset
from referee.model.state import MAX_TURN_NUMBER, GameState

_VALID_CUBE_COUNTS: Final = bytes(range(MAX_CUBES_PER_CITY + 1))


def validate_state(game: GameState) -> GameState:
    """Return `game`, or raise `InvalidStateError` with all of its violations."""
    violations = [
        *_iter_player_violations(game),
        *iter_player_card_violations(game),
        *iter_infection_card_violations(game),
        *_iter_epidemic_violations(game),
        *_iter_board_violations(game),
        *_iter_disease_violations(game),
        *_iter_result_violations(game),
        *_iter_turn_violations(game),
    ]
    for list_violations in game.hooks.list_violations:
        violations += list_violations(game)
    if violations:
        raise InvalidStateError(*violations)
    return game


def list_epidemic_count_violations(ruleset: Ruleset, epidemic_count: int) -> list[Violation]:
    """Return a violation if `ruleset` does not allow `epidemic_count` epidemic cards."""
    allowed_counts = ruleset.parameters.epidemic_counts
    if epidemic_count in allowed_counts:
        return []
    pack_id = ruleset.find_enabling_pack(lambda parameters: epidemic_count in parameters.epidemic_counts)
    return [_create_range_violation(("rules", "epidemics"), "epidemic_count", epidemic_count, allowed_counts, pack_id)]


def list_seat_count_violations(ruleset: Ruleset, seat_count: int, path: FieldPath) -> list[Violation]:
    """Return a violation at `path` if `ruleset` does not allow `seat_count` seats."""
    allowed_counts = ruleset.parameters.starting_hand_sizes
    if seat_count in allowed_counts:
        return []
    pack_id = ruleset.find_enabling_pack(lambda parameters: seat_count in parameters.starting_hand_sizes)
    return [_create_range_violation(path, "seat_count", seat_count, allowed_counts, pack_id)]


def _create_range_violation(
    path: FieldPath, reason: str, actual_count: int, allowed_counts: Collection[int], required_pack: str | None
) -> Violation:
    parameters: dict[str, str | int] = {
        "count": actual_count,
        "minimum": min(allowed_counts),
        "maximum": max(allowed_counts),
    }
    if required_pack is not None:
        parameters["required_pack"] = required_pack
    return Violation(path, reason, **parameters)


def list_seat_violations(seat: int | None, seat_count: int, path: FieldPath) -> list[Violation]:
    """Return a violation at `path` if `seat` is given and is not below `seat_count`."""
    if seat is None or seat < seat_count:
        return []
    return [Violation(path, "no_such_seat", seat=seat, count=seat_count)]


def iter_role_violations(
    ruleset: Ruleset, roles: Sequence[str | None], get_path: Callable[[int], FieldPath]
) -> Iterator[Violation]:
    """Yield a violation at `get_path(seat)` for each of `roles` that is repeated or that `ruleset` does not have."""
    for seat, role in enumerate(roles):
        if role and role in ruleset.disabled_content:
            yield from iter_disabled_content_violations(ruleset, get_path(seat), [role])
        elif role and role not in ruleset.roles:
            yield Violation(get_path(seat), "role_not_in_edition", role=role, year=ruleset.board.year)
        elif role and roles.index(role) < seat:
            yield Violation(get_path(seat), "role_repeated", role=role)


def list_counter_violations(
    game: GameState, name: str, counter_value: int, minimum: int, maximum: int
) -> list[Violation]:
    """Return a violation if `counter_value`, the turn's counter `name`, is not from `minimum` to `maximum`."""
    if minimum <= counter_value <= maximum:
        return []
    allowed = f"{minimum}\N{EN DASH}{maximum}" if minimum < maximum else str(minimum)
    return [
        Violation(
            ("turn", name), "counter_and_phase", field=name, phase=game.phase, allowed=allowed, count=counter_value
        )
    ]


def get_role_path(seat: int) -> FieldPath:
    """Return the path of the role of `seat` in a state."""
    return "players", seat, "role"


def _iter_player_violations(game: GameState) -> Iterator[Violation]:
    ruleset = game.ruleset
    yield from list_seat_count_violations(ruleset, len(game.roles), ("players",))
    yield from iter_role_violations(ruleset, game.roles, get_role_path)
    max_hand_size = ruleset.parameters.max_hand_size
    for seat, role in enumerate(game.seat_roles):
        if game.pawns[seat] not in ruleset.neighbors:
            yield create_misplaced_card_violation(ruleset, ("players", seat, "city"), game.pawns[seat])
        if (hand_size := len(game.hands[seat])) > max_hand_size:
            path = ("players", seat, "hand")
            yield Violation(path, "hand_too_large", role=role.id, count=hand_size, maximum=max_hand_size)
        if stored_card := game.stored[seat]:
            if role.storage_field != "stored":
                yield Violation(("players", seat, "stored"), "stored_without_planner", role=role.id)
            if stored_card not in ruleset.event_cards and stored_card not in ruleset.disabled_content:
                yield Violation(("players", seat, "stored"), "not_an_event_card", card=stored_card)


def _iter_epidemic_violations(game: GameState) -> Iterator[Violation]:
    yield from list_epidemic_count_violations(game.ruleset, game.epidemics)
    path = ("player_deck", "piles")
    total_size = deck_epidemic_count = 0
    for pile_size, epidemic_count in game.piles:
        total_size += pile_size
        deck_epidemic_count += epidemic_count
        if epidemic_count > pile_size:
            yield Violation(path, "pile_overfull", size=pile_size, count=epidemic_count)
    card_count = len(game.player_deck) - game.excluded_event_count
    if total_size != card_count + deck_epidemic_count:
        yield Violation(path, "pile_sizes", size=total_size, count=card_count, in_deck=deck_epidemic_count)
    drawn_count = game.rate_marker + game.epidemics_pending
    if deck_epidemic_count + drawn_count != game.epidemics:
        epidemic_counts = {"in_deck": deck_epidemic_count, "pending": game.epidemics_pending, "begun": game.rate_marker}
        yield Violation(("rate_marker",), "epidemics_unaccounted", count=game.epidemics, **epidemic_counts)
    expected_count = drawn_count if game.ruleset.parameters.discards_epidemic_cards else 0
    if (actual_count := game.player_discard.count(EPIDEMIC)) != expected_count:
        year = game.ruleset.board.year
        yield Violation(
            ("player_discard",), "discarded_epidemics", year=year, needed=expected_count, count=actual_count
        )


def _iter_board_violations(game: GameState) -> Iterator[Violation]:
    ruleset, layout = game.ruleset, game.ruleset.cube_layout
    if not 1 <= len(game.stations) <= MAX_STATIONS:
        yield Violation(("stations",), "station_count", maximum=MAX_STATIONS, count=len(game.stations))
    if len(set(game.stations)) < len(game.stations):
        yield Violation(("stations",), "station_repeated", city=find_duplicate(game.stations) or "")
    absent_city = ruleset.board.absent_city
    if absent_city in game.stations:
        yield create_misplaced_card_violation(ruleset, ("stations",), absent_city)
    if any(game.cube_counts[layout.city_slices[absent_city]]):
        yield create_misplaced_card_violation(ruleset, ("cubes", absent_city), absent_city)
    if game.cube_counts[: len(layout.city_color_pairs)].translate(None, _VALID_CUBE_COUNTS):
        for city, color in layout.city_color_pairs:
            if game.get_cube_count(city, color) > MAX_CUBES_PER_CITY:
                path = ("cubes", city, color)
                yield Violation(path, "too_many_in_city", city=city, color=color, maximum=MAX_CUBES_PER_CITY)


def _iter_disease_violations(game: GameState) -> Iterator[Violation]:
    for color, disease in game.ruleset.diseases.items():
        cube_count = game.get_total_cube_count(color)
        if game.get_supply(color) < 0:
            reason = "too_many_on_board" if cube_count > disease.cube_count else "supply_overdrawn"
            yield Violation(("cubes",), reason, color=color, maximum=disease.cube_count)
        if color in game.eradicated and cube_count:
            yield Violation(("diseases", color), "eradicated_with_cubes", color=color)
        if color in game.cured and not cube_count:
            yield Violation(("diseases", color), "cured_without_cubes", color=color)


def _iter_result_violations(game: GameState) -> Iterator[Violation]:
    if (game.result is not None) != (game.phase == "over"):
        yield Violation(("result",), "result_and_phase")
    if (game.result == "won") != is_won(game):
        needs_all_cures = game.ruleset.required_cure_count == len(game.ruleset.colors)
        yield Violation(("result",), "result_and_cures" if needs_all_cures else "result_and_cubes")
    if game.outbreaks > MAX_OUTBREAKS:
        yield Violation(("outbreaks",), "too_many_outbreaks", maximum=MAX_OUTBREAKS, count=game.outbreaks)
    elif (game.result == "lost_outbreaks") != (game.outbreaks == MAX_OUTBREAKS):
        yield Violation(("result",), "result_and_outbreaks", maximum=MAX_OUTBREAKS)


def _iter_turn_violations(game: GameState) -> Iterator[Violation]:
    parameters = game.ruleset.parameters
    if not 1 <= game.turn_number <= MAX_TURN_NUMBER:
        yield Violation(("turn", "number"), "turn_number", maximum=MAX_TURN_NUMBER, count=game.turn_number)
    yield from list_seat_violations(game.player, len(game.roles), ("turn", "player"))
    minimum, maximum = (1, parameters.max_action_count) if game.phase == "actions" else (0, 0)
    yield from list_counter_violations(game, "actions_left", game.actions_left, minimum, maximum)
    minimum, maximum = game.ruleset.phases[game.phase].pending_epidemic_range
    yield from list_counter_violations(game, "epidemics_pending", game.epidemics_pending, minimum, maximum)
    yield from parameters.list_infection_step_violations(game)
    if game.phase == "turn_end":
        if not parameters.has_turn_end_phase:
            yield Violation(("turn", "phase"), "turn_end_without_house_rule")
        if not game.seats_over_limit and game.choosing_seat is None:
            yield Violation(("turn", "phase"), "turn_end_with_nothing_owed")
