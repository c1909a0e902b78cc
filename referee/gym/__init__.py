"""The base game as a Gymnasium environment, built on the public Python API. It requires the `gym` extra."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "referee.gym needs Gymnasium. In the referee's checkout, run: pip install '.[gym]'", name=error.name
    ) from None

from referee.gym.environment import PandemicEnv

gymnasium.register("Pandemic-v0", "referee.gym:PandemicEnv")

__all__ = ["PandemicEnv"]
