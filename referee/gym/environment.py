"""The Gymnasium environment, in which one agent plays every seat with open hands."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

import referee
from referee import Move, State
from referee.gym.actions import encode_move, list_actions
from referee.gym.components import load_components
from referee.gym.observations import Observation, ObservationEncoder

type Info = dict[str, Any]


class PandemicEnv(gymnasium.Env[Observation, SupportsIndex]):  # type: ignore[misc]
    """The base game of Pandemic. The reward is 1 for a win and otherwise 0, and a masked action loses the game.

    `players`, `edition`, `epidemics`, `house_rules` and `roles` are passed to `referee.new_game`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        players: SupportsIndex | None = None,
        *,
        edition: int = 2013,
        epidemics: int | None = None,
        house_rules: Sequence[str] | None = None,
        roles: Sequence[str | None] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}.")
        self.render_mode = render_mode
        self._game_options: dict[str, Any] = {
            "players": players,
            "edition": edition,
            "epidemics": epidemics,
            "house_rules": house_rules,
            "roles": roles,
        }
        # Create a game now, so that invalid options are rejected before the first reset.
        self._state = referee.new_game(**self._game_options).state
        components = load_components(edition)
        self.actions = list_actions(components)
        self._index_by_action = {action: index for index, action in enumerate(self.actions)}
        self._encoder = ObservationEncoder(components, len(self.actions))
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.Box(0, 1, (self._encoder.size,), np.float32)
        self._events: Sequence[referee.Event] = ()
        self._chosen_actions: list[int] = []
        # The legal moves whose encodings start with the chosen actions. It is empty outside an episode.
        self._candidate_moves: dict[tuple[int, ...], Move] = {}

    @property
    def state(self) -> State:
        """The current state, without its seed."""
        return _replace_seed(self._state, None)

    def parts(self, observation: Observation) -> dict[str, Observation]:
        """Split `observation` into its named parts, each in its own shape."""
        return self._encoder.split_observation(observation)

    def actions_for(self, move: Move) -> list[int]:
        """Return the remaining actions that select `move`, which must come from `referee.legal_moves`."""
        encoding = next((actions for actions, candidate in self._candidate_moves.items() if candidate == move), None)
        if encoding is None:
            raise ValueError(f"{move!r} is not among the legal moves that match the actions chosen so far.")
        length = len(self._chosen_actions) + 1
        while sum(other[:length] == encoding[:length] for other in self._candidate_moves) > 1:
            length += 1
        return list(encoding[len(self._chosen_actions) : length])

    def action_masks(self) -> NDArray[np.bool_]:
        """Return a boolean array that is true at the index of each legal action."""
        mask = np.zeros(len(self.actions), np.bool_)
        legal_actions = [actions[len(self._chosen_actions)] for actions in self._candidate_moves]
        for action in legal_actions:
            mask[action] = True
        return mask

    def reset(self, *, seed: SupportsIndex | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Start an episode with a new game, or from `options["state"]`.

        `seed` seeds the generator of game seeds, which also supplies one to a state that has none.
        """
        super().reset(seed=None if seed is None else operator.index(seed))
        game_seed = self.np_random.bytes(16).hex()
        if unknown_options := (options or {}).keys() - {"state"}:
            raise ValueError(f"The only option is 'state', not {unknown_options.pop()!r}.")
        if options:
            self._set_state(self._prepare_initial_state(options["state"], game_seed), ())
        else:
            setup = referee.new_game(**self._game_options, seed=game_seed)
            self._set_state(setup.state, setup.events)
        return self._encoder.encode_state(self._state, self._chosen_actions), self._build_info(None, None)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Take `action`, and apply a move as soon as the chosen actions match exactly one legal move."""
        if not self._candidate_moves:
            raise gymnasium.error.ResetNeeded("No episode is in progress: call reset() first.")
        if not self.action_space.contains(action):
            raise ValueError(f"action must be an integer from 0 to {len(self.actions) - 1}, not {action!r}.")
        move = self._apply_action(int(action))
        result = self._state.result or (None if self._candidate_moves else "illegal_move")
        observation = self._encoder.encode_state(self._state, self._chosen_actions)
        return observation, float(result == "won"), result is not None, False, self._build_info(move, result)

    def render(self) -> Any:
        """Return the events of the last action as English text, or None unless `render_mode` is "ansi"."""
        return "".join(f"{event.text}\n" for event in self._events) if self.render_mode else None

    def _apply_action(self, action: int) -> Move | None:
        """Filter the candidate moves by `action`. If exactly one remains, apply it and return it."""
        self._candidate_moves = {
            actions: move
            for actions, move in self._candidate_moves.items()
            if actions[len(self._chosen_actions)] == action
        }
        self._events = ()
        if len(self._candidate_moves) != 1:
            self._chosen_actions = [*self._chosen_actions, action] if self._candidate_moves else []
            return None
        (move,) = self._candidate_moves.values()
        outcome = referee.apply(self._state, move)
        self._set_state(outcome.state, outcome.events)
        return move

    def _set_state(self, state: State, events: Sequence[referee.Event]) -> None:
        self._state, self._events, self._chosen_actions = state, events, []
        get_index = self._index_by_action.__getitem__
        self._candidate_moves = {tuple(map(get_index, encode_move(move))): move for move in referee.legal_moves(state)}

    def _build_info(self, move: Move | None, result: str | None) -> Info:
        return {"action_mask": self.action_masks().astype(np.int8), "move": move, "result": result}

    def _prepare_initial_state(self, state: State, game_seed: str) -> State:
        if not isinstance(state, State):
            raise TypeError(f"The option 'state' must be a State, not {type(state).__name__}. See referee.load_state.")
        fields, edition = referee.dump(state), self._game_options["edition"]
        if fields["rules"].get("expansions") or fields["rules"]["edition"] != edition:
            raise ValueError(f"This environment supports only the base game of {edition}.")
        if state.result:
            raise ValueError("The option 'state' is a game that has already ended.")
        return state if fields["seed"] else _replace_seed(state, game_seed)


def _replace_seed(state: State, seed: str | None) -> State:
    return referee.load_state({**referee.dump(state), "seed": seed})
