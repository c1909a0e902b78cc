"""The rules that apply automatically after every move: the effects of a cure, eradication, and the end of the game."""

from referee.model.cards import insert_card, remove_card
from referee.model.event_log import EventLog
from referee.model.events import DiseaseEradicated, GameOver
from referee.model.state import GameState


def apply_automatic_rules(game: GameState, log: EventLog) -> None:
    """Eradicate the cured diseases that have no cubes, and end `game` if it is won or a step has set its `result`."""
    for color in game.cured:
        for after_move_with_cure in game.hooks.after_move_with_cure:
            after_move_with_cure(game, color, log)
        if not game.get_total_cube_count(color):
            game.cured = remove_card(game.cured, color)
            game.eradicated = insert_card(game.eradicated, color)
            log.append(DiseaseEradicated(color))
    if game.result is None and is_won(game):
        game.result = "won"
    if game.result is not None and game.phase != "over":
        game.phase = "over"
        game.actions_left = game.infections_done = game.infections_left = 0
        game.reset_fields(game.ruleset.keys_reset_on_game_end)
        log.append(GameOver(game.result))


def is_won(game: GameState) -> bool:
    """Return whether every disease of `game` is cured, or needs no cure and has no cubes on the board."""
    if len(game.cured) + len(game.eradicated) < game.ruleset.required_cure_count:
        return False
    return all(
        game.has_cure(color) or not (disease.must_be_cured or game.get_total_cube_count(color))
        for color, disease in game.ruleset.diseases.items()
    )
