"""The cubes that players keep as samples, and their field in each player of a state."""

from typing import Any, Final, override

from referee.engine.card_invariants import iter_disabled_content_violations
from referee.model.errors import FieldPath, InvalidStateError
from referee.model.extension_fields import JsonObject, ValueField
from referee.model.state import GameState

# The seat, the color and the count of each stack of samples, sorted and without zeros.
type SampleStacks = tuple[tuple[int, str, int], ...]


def _load_stacks(players: Any) -> SampleStacks:
    stacks = [
        (seat, color, int(sample_count))
        for seat, player in enumerate(players)
        for color, sample_count in player.get("samples", {}).items()
        if sample_count
    ]
    return tuple(sorted(stacks))


class _SamplesField(ValueField[SampleStacks]):
    """A field that the JSON holds once for each player."""

    @override
    def deserialize(self, game: GameState, state_json: JsonObject) -> None:
        # The colors are checked here, because those with a count of zero do not reach the state.
        for seat, player in enumerate(state_json["players"]):
            if colors := player.get(self.name):
                path = ("players", seat, self.name)
                if violations := list(iter_disabled_content_violations(game.ruleset, path, colors)):
                    raise InvalidStateError(*violations)
        self.set(game, self.load(state_json["players"]))

    @override
    def serialize(self, game: GameState, state_json: JsonObject) -> None:
        for seat, player in enumerate(state_json["players"]):
            player[self.name] = get_samples(game, seat)

    @override
    def find_paths(self, state_json: JsonObject) -> list[FieldPath]:
        players = state_json["players"]
        return [("players", seat, self.name) for seat, player in enumerate(players) if self.name in player]


SAMPLES: Final = _SamplesField(("players", "samples"), (), _load_stacks)


def get_samples(game: GameState, seat: int) -> dict[str, int]:
    """Return the samples of `seat`, as a mapping of color to count."""
    return {color: sample_count for holder, color, sample_count in SAMPLES.get(game) if holder == seat}


def add_samples(game: GameState, seat: int, color: str, increment: int) -> None:
    """Give `seat` `increment` samples of `color`, or take them away if `increment` is negative."""
    sample_counts = {(stack[0], stack[1]): stack[2] for stack in SAMPLES.get(game)}
    sample_counts[seat, color] = sample_counts.get((seat, color), 0) + increment
    SAMPLES.set(game, tuple(sorted([(key[0], key[1], total) for key, total in sample_counts.items() if total])))
