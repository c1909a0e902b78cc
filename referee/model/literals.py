"""The closed sets of identifiers, as literal types that mypy checks."""

from typing import Final, Literal, cast

# The phases of the base game. A content pack adds its own with `declare_phase`.
type Phase = Literal["actions", "draw", "epidemic", "intensify", "between_epidemics", "infect", "turn_end", "over"]
type GameResult = Literal["won", "lost_outbreaks", "lost_cubes", "lost_cards"]
type DiseaseStatus = Literal["active", "cured", "eradicated"]
# A "free" move costs no action and is no event card. A "choice" is the only legal move while `choosing_seat` is set.
type MoveGroup = Literal["action", "step", "event", "free", "discard", "choice", "correction"]
# How far the referee continues after a move.
type Advance = Literal["step", "decision", "turn"]
# A fact about the city of a pawn: it has a station, the active player holds its card, or another pawn is there.
type CityCondition = Literal["has_station", "card_in_hand", "has_other_pawn"]
# When an extension field returns to its default value.
type ResetTime = Literal["next_move", "next_turn", "game_end"]

ADVANCES: Final[tuple[Advance, ...]] = ("step", "decision", "turn")
# The phases in which the active player has not yet drawn the player cards.
PHASES_BEFORE_DRAW: Final[tuple[Phase, ...]] = ("actions", "draw")


def declare_phase(phase_id: str) -> Phase:
    """Return `phase_id` typed as a phase. A pack keeps it in a constant, so mypy still reports a misspelled literal."""
    return cast(Phase, phase_id)
