"""A match, in which every bot plays the same seeded games on a pool of worker processes."""

import time
from collections.abc import Generator
from functools import cache, partial
from typing import NamedTuple

import referee
from referee.arena.bots import BotTimeouts, create_bot
from referee.arena.games import GameEnding, play_game
from referee.arena.protocol import Bot, JsonObject
from referee.arena.worker_pool import map_unordered


class Match(NamedTuple):
    """The configuration of a match. Each bot plays `game_count` games for each of `player_counts`."""

    bot_names: tuple[str, ...]
    player_counts: tuple[int, ...]
    game_count: int
    seed: str
    rules: JsonObject
    closed_hands: bool
    timeouts: BotTimeouts

    def get_game_seed(self, player_count: int, game_index: int) -> str:
        """Return the seed of game `game_index`. It includes `player_count`, so that all games are independent."""
        return f"{self.seed}-{player_count}-{game_index}"

    def create_initial_state(self, player_count: int, game_index: int) -> referee.State:
        """Set up game `game_index` for `player_count` players."""
        return referee.new_game(player_count, rules=self.rules, seed=self.get_game_seed(player_count, game_index)).state


class GameResult(NamedTuple):
    """The result of one game. `bot_index` is an index into `Match.bot_names`, which may contain duplicates."""

    bot_index: int
    player_count: int
    game_index: int
    ending: GameEnding
    cpu_seconds: float


def run_match(match: Match, worker_count: int) -> Generator[GameResult]:
    """Play `match` on `worker_count` processes, and yield each result as its game ends."""
    tasks = (
        (bot_index, player_count, game_index)
        for game_index in range(match.game_count)
        for player_count in match.player_counts
        for bot_index in range(len(match.bot_names))
    )
    return map_unordered(partial(_play_task, match), tasks, worker_count)


@cache
def _get_seat_bot(name: str, seat: int, timeouts: BotTimeouts) -> Bot:
    """Return this worker's instance of the bot `name` for `seat`. Seats share no instance, and thus no hidden cards."""
    return create_bot(name, timeouts)


def _get_total_cpu_seconds(bots: list[Bot]) -> float:
    return time.process_time() + sum(bot.get_subprocess_cpu_seconds() for bot in bots)


def _play_task(match: Match, task: tuple[int, int, int]) -> GameResult:
    bot_index, player_count, game_index = task
    seats = range(player_count if match.closed_hands else 1)
    bots = [_get_seat_bot(match.bot_names[bot_index], seat, match.timeouts) for seat in seats]
    # Each of a bot's games has a distinct id, from which the bot detects that a new game has started.
    game_id = game_index * 10 + player_count
    start_cpu_seconds = _get_total_cpu_seconds(bots)
    state = match.create_initial_state(player_count, game_index)
    ending = play_game(state, game_id, bots.__getitem__, match.closed_hands)
    if ending.reason:
        for bot in bots:
            bot.reset_after_forfeit()
    cpu_seconds = max(_get_total_cpu_seconds(bots) - start_cpu_seconds, 0.0)
    return GameResult(bot_index, player_count, game_index, ending, cpu_seconds)
