from tests.support.positions import build_state, dump_state, format_events, get_turn, play_move

RED_CARDS = "beijing manila osaka seoul"


def cure_red(*teammates, **fields):
    return play_move(
        build_state(f"scientist: {RED_CARDS}", *teammates, **fields), "discover_cure", cards=RED_CARDS, advance="turn"
    )


def test_fourth_cure_wins_immediately_with_cubes_on_board():
    outcome = cure_red(cured="black blue yellow", cubes="cairo 3, paris 3, lima 3, tokyo 3", outbreaks=7)
    assert format_events(outcome)[4:] == ["cure_discovered 0 red", "game_over won"]
    assert (dump_state(outcome)["result"], get_turn(outcome)["phase"], get_turn(outcome)["actions_left"]) == (
        "won",
        "over",
        0,
    )


def test_eradicated_diseases_count_as_cured_and_automatic_rules_precede_win():
    assert format_events(cure_red("medic tokyo", eradicated="black blue yellow", cubes="tokyo 2"))[4:] == [
        "cure_discovered 0 red",
        "cubes_removed tokyo red 2 0 medic",
        "disease_eradicated red",
        "game_over won",
    ]


def test_third_cure_does_not_win():
    assert cure_red(eradicated="black", cured="blue", cubes="paris 1").state.result is None


def test_fourth_cure_wins_with_player_deck_empty():
    assert cure_red(eradicated="black blue yellow", deck="", piles=[]).state.result == "won"
