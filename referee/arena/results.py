"""The JSON summary of a match, which `referee arena --json` prints."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

import referee
from referee.arena.confidence_intervals import compute_paired_interval, compute_wilson_interval
from referee.arena.matches import GameResult, Match
from referee.arena.protocol import FORFEIT_CAUSES, JsonObject

_RESULT_TYPES = ("won", "lost_outbreaks", "lost_cubes", "lost_cards", *FORFEIT_CAUSES)


def summarize_match(match: Match, games: Iterable[GameResult]) -> JsonObject:
    """Return each bot's statistics over the `games` of `match`, and its paired comparison with the first bot."""
    games_by_bot: list[list[GameResult]] = [[] for _ in match.bot_names]
    for game in sorted(games):
        games_by_bot[game.bot_index].append(game)
    groups_by_bot = [_group_by_player_count(match, bot_games) for bot_games in games_by_bot]
    rules = referee.dump(match.create_initial_state(match.player_counts[0], 0))["rules"]
    return {
        "seed": match.seed,
        # The default number of event cards depends on the player count, so it is reported only if it was specified.
        "rules": {name: value for name, value in rules.items() if name != "events" or name in match.rules},
        "closed_hands": match.closed_hands,
        "bots": [
            {
                "bot": name,
                "rows": [{"players": key, **_summarize_games(group)} for key, group in groups.items()],
                "games": [_serialize_game(match, game) for game in bot_games],
            }
            for name, bot_games, groups in zip(match.bot_names, games_by_bot, groups_by_bot, strict=True)
        ],
        "differences": [
            {
                "bot": name,
                "against": match.bot_names[0],
                "rows": [
                    {"players": key, **_compare_games(group, groups_by_bot[0][key])} for key, group in groups.items()
                ],
            }
            for name, groups in zip(match.bot_names[1:], groups_by_bot[1:], strict=True)
        ],
    }


def _group_by_player_count(match: Match, games: list[GameResult]) -> dict[int | str, list[GameResult]]:
    """Group `games` by player count. If `match` has several player counts, add all games under the key "mean"."""
    groups: dict[int | str, list[GameResult]] = {
        player_count: [game for game in games if game.player_count == player_count]
        for player_count in match.player_counts
    }
    if len(groups) > 1:
        # The groups have equal sizes, so a proportion of all games is the mean of the groups' proportions.
        groups["mean"] = games
    return groups


def _summarize_games(games: list[GameResult]) -> JsonObject:
    result_counts = Counter(game.ending.result for game in games)
    return {
        "games": len(games),
        "results": {
            result: {
                "count": result_counts[result],
                "share": result_counts[result] / len(games),
                "interval": compute_wilson_interval(result_counts[result], len(games)),
            }
            for result in _RESULT_TYPES
        },
        "cpu_seconds": fmean(game.cpu_seconds for game in games),
    }


def _compare_games(games: list[GameResult], baseline_games: list[GameResult]) -> JsonObject:
    pair_counts = Counter(
        (game.ending.result == "won", baseline.ending.result == "won")
        for game, baseline in zip(games, baseline_games, strict=True)
    )
    bot_only_wins, baseline_only_wins = pair_counts[True, False], pair_counts[False, True]
    return {
        "games": len(games),
        "only_bot_won": bot_only_wins,
        "only_against_won": baseline_only_wins,
        "difference": (bot_only_wins - baseline_only_wins) / len(games),
        "interval": compute_paired_interval(bot_only_wins, baseline_only_wins, len(games)),
    }


def _serialize_game(match: Match, game: GameResult) -> JsonObject:
    return {
        "seed": match.get_game_seed(game.player_count, game.game_index),
        "players": game.player_count,
        "result": game.ending.result,
        "turn": game.ending.turn,
        "reason": game.ending.reason,
    }
