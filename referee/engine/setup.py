"""Setting up a game, either dealt from a seed or copied from a physical table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from referee.engine.card_invariants import create_misplaced_card_violation
from referee.engine.invariants import (
    get_role_path,
    iter_role_violations,
    list_epidemic_count_violations,
    list_seat_count_violations,
    list_seat_violations,
)
from referee.engine.rng import deal_card, pick_index
from referee.engine.transitions import MoveResult
from referee.engine.turns import start_turn
from referee.model.board import CITIES, CITY_COLORS, START_CITY
from referee.model.cards import Cards, Pile
from referee.model.errors import InvalidStateError, Violation
from referee.model.event_log import Cause, EventLog
from referee.model.events import CubesPlaced
from referee.model.ruleset import Ruleset
from referee.model.state import GameState

DEFAULT_SEAT_COUNT: Final = 4
DEFAULT_EPIDEMIC_COUNT: Final = 5
# The number of cubes for each infection card of the set-up, in the order drawn.
SETUP_CUBE_COUNTS: Final = (3, 3, 3, 2, 2, 2, 1, 1, 1)
_ONE_EMPTY_HAND: Final[tuple[Cards, ...]] = ((),)
_ONE_EMPTY_STORE: Final[tuple[str | None, ...]] = (None,)
_SETUP_CAUSE: Final = Cause("setup", "setup", "cubes_placed")


class GameConfig(NamedTuple):
    """The options chosen before a game. An `event_count` of None selects the default number of event cards."""

    ruleset: Ruleset
    epidemic_count: int
    event_count: int | None


def count_excluded_events(config: GameConfig, seat_count: int) -> int:
    """Return how many event cards are left out of a game with `config` and `seat_count` seats."""
    count_per_seat, total_count = config.ruleset.parameters.event_cards_per_seat, len(config.ruleset.event_cards)
    if config.event_count is not None:
        return total_count - config.event_count
    return 0 if count_per_seat is None else max(0, total_count - count_per_seat * seat_count)


def create_empty_game(config: GameConfig, roles: tuple[str, ...]) -> GameState:
    """Return turn 1 of a game with `config` and `roles`, which has no cubes and no cards yet."""
    game = GameState()
    game.ruleset = config.ruleset
    game.epidemics = config.epidemic_count
    game.excluded_event_count = count_excluded_events(config, len(roles))
    game.seed = game.choosing_seat = game.result = None
    game.pawns = (START_CITY,) * len(roles)
    game.hands = _ONE_EMPTY_HAND * len(roles)
    game.stored = _ONE_EMPTY_STORE * len(roles)
    game.assign_roles(roles)
    game.turn_number = 1
    game.phase = "actions"
    game.player = game.actions_left = game.epidemics_pending = game.infections_done = game.infections_left = 0
    game.cube_counts = config.ruleset.cube_layout.empty_counts
    game.stations = (START_CITY,)
    game.cured = game.eradicated = ()
    game.outbreaks = game.rate_marker = 0
    game.piles = ()
    game.infection_deck = ()
    game.player_deck = game.player_discard = game.player_removed = ()
    game.infection_discard = game.infection_removed = ()
    game.extension_values = {}
    return game


def create_seeded_game(
    config: GameConfig,
    seed: str,
    player_count: int | None,
    roles: Sequence[str | None] | None,
    first_player: int | None,
) -> MoveResult:
    """Deal a game from `seed`, either for `player_count` seats or for `roles`, in which None stands for any role."""
    if player_count is not None and roles is not None:
        raise InvalidStateError(Violation(("roles",), "fields_exclude", first="players", second="roles"))
    seat_count = len(roles) if roles is not None else DEFAULT_SEAT_COUNT if player_count is None else player_count
    ruleset, parameters = config.ruleset, config.ruleset.parameters
    violations = [
        *list_epidemic_count_violations(ruleset, config.epidemic_count),
        *list_seat_count_violations(ruleset, seat_count, ("players",) if roles is None else ("roles",)),
        *iter_role_violations(ruleset, roles or (), lambda seat: ("roles", seat)),
        *list_seat_violations(first_player, seat_count, ("first_player",)),
    ]
    if violations:
        raise InvalidStateError(*violations)
    game = create_empty_game(config, _deal_roles(ruleset, seed, roles or [None] * seat_count))
    game.seed = seed
    infection_cards, player_cards = list(ruleset.board.cities), list(ruleset.hand_cards)
    infected = tuple([deal_card(seed, "infection/0", infection_cards) for _ in SETUP_CUBE_COUNTS])
    hand_size = parameters.starting_hand_sizes[seat_count]
    hands = [
        [parameters.deal_card(game, seed, player_cards, "card", "event") for _ in range(hand_size)]
        for _ in range(seat_count)
    ]
    return _finish_setup(game, hands, player_cards, infected, infection_cards, first_player)


def _deal_roles(ruleset: Ruleset, seed: str, chosen_roles: Sequence[str | None]) -> tuple[str, ...]:
    available = [role for role in ruleset.roles if role not in chosen_roles]
    return tuple(
        [
            role or available.pop(pick_index(seed, f"role/{seat}", len(available)))
            for seat, role in enumerate(chosen_roles)
        ]
    )


def create_table_game(
    config: GameConfig, roles: tuple[str, ...], hands: Sequence[Cards], infected: Cards, first_player: int | None
) -> MoveResult:
    """Create a game without a seed from the `roles`, `hands` and `infected` cities of a physical table."""
    ruleset = config.ruleset
    violations = [
        *list_epidemic_count_violations(ruleset, config.epidemic_count),
        *list_seat_count_violations(ruleset, len(roles), ("players",)),
        *iter_role_violations(ruleset, roles, get_role_path),
        *list_seat_violations(first_player, len(roles), ("first_player",)),
        *_iter_starting_hand_violations(ruleset, count_excluded_events(config, len(roles)), hands),
        *_iter_infected_city_violations(ruleset, infected),
    ]
    if violations:
        raise InvalidStateError(*violations)
    player_cards = [card for card in ruleset.hand_cards if not any(card in hand for hand in hands)]
    infection_cards = [city for city in ruleset.board.cities if city not in infected]
    return _finish_setup(create_empty_game(config, roles), hands, player_cards, infected, infection_cards, first_player)


def _iter_starting_hand_violations(
    ruleset: Ruleset, excluded_event_count: int, hands: Sequence[Cards]
) -> Iterator[Violation]:
    hand_size = ruleset.parameters.starting_hand_sizes.get(len(hands))
    dealt_cards = set()
    for seat, hand in enumerate(hands):
        path = ("players", seat, "hand")
        if hand_size and len(hand) != hand_size:
            yield Violation(path, "starting_hand_size", players=len(hands), needed=hand_size, count=len(hand))
        for card in hand:
            if card not in ruleset.hand_cards:
                yield create_misplaced_card_violation(ruleset, path, card)
            elif card in dealt_cards:
                yield Violation(path, "player_card_repeated", card=card)
            dealt_cards.add(card)
    event_count = len(dealt_cards.intersection(ruleset.event_cards))
    max_event_count = len(ruleset.event_cards) - excluded_event_count
    if event_count > max_event_count:
        yield Violation(("rules", "events"), "too_many_events_dealt", count=event_count, maximum=max_event_count)


def _iter_infected_city_violations(ruleset: Ruleset, infected: Cards) -> Iterator[Violation]:
    if len(infected) != len(SETUP_CUBE_COUNTS):
        yield Violation(("infected",), "infected_count", needed=len(SETUP_CUBE_COUNTS), count=len(infected))
    for city, card_count in Counter(infected).items():
        if city not in ruleset.neighbors:
            yield create_misplaced_card_violation(ruleset, ("infected",), city)
        elif card_count > 1:
            yield Violation(("infected",), "infection_card_repeated", card=city)


def _finish_setup(
    game: GameState,
    hands: Sequence[Sequence[str]],
    player_cards: list[str],
    infected: Cards,
    infection_cards: list[str],
    first_player: int | None,
) -> MoveResult:
    """Give `game` its `hands`, its decks of the remaining cards and the cubes for `infected`, and start turn 1."""
    parameters = game.ruleset.parameters
    game.hands = tuple([tuple(sorted(hand)) for hand in hands])
    game.update_hand_indexes()
    game.player_deck = tuple(sorted([*player_cards, *parameters.special_player_cards]))
    game.piles = create_setup_piles(game)
    game.infection_deck = (tuple(infection_cards),)
    game.infection_discard = infected + parameters.special_infection_cards
    log: EventLog = []
    layout, cube_counts = game.ruleset.cube_layout, bytearray(game.cube_counts)
    for index, city in enumerate(infected):
        color, cube_count = CITY_COLORS[city], SETUP_CUBE_COUNTS[index]
        cube_counts[layout.cube_indexes[city][color]] = cube_count
        cube_counts[layout.total_indexes[color]] += cube_count
        log.append(CubesPlaced(city, color, cube_count, cube_count, _SETUP_CAUSE, None))
    game.cube_counts = bytes(cube_counts)
    start_turn(game, _find_first_player(game) if first_player is None else first_player, log)
    return MoveResult(game, log, [])


def create_setup_piles(game: GameState) -> tuple[Pile, ...]:
    """Return one pile for each epidemic of `game`, as equal in size as possible, with the larger piles on top."""
    ruleset, seat_count = game.ruleset, len(game.roles)
    dealt_count = seat_count * ruleset.parameters.starting_hand_sizes[seat_count]
    deck_size = len(ruleset.player_cards) - game.excluded_event_count - dealt_count + game.epidemics
    pile_size, larger_pile_count = divmod(deck_size, game.epidemics)
    return tuple([(pile_size + (index < larger_pile_count), 1) for index in range(game.epidemics)])


def _find_first_player(game: GameState) -> int:
    if not game.ruleset.parameters.starts_with_largest_population:
        return 0
    first_player = max_population = 0
    for seat, hand in enumerate(game.hands):
        for card in hand:
            if card in CITIES and CITIES[card].population > max_population:
                first_player, max_population = seat, CITIES[card].population
    return first_player
