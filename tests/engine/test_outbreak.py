from tests.support.positions import build_state, dump_state, format_events, list_rule_ids, parse_cubes, play_move


def infect_city(city, board_cubes, **fields):
    return play_move(build_state(phase="infect", cubes=board_cubes, **fields), "infect", city=city)


def test_fourth_cube_causes_outbreak_that_infects_neighbors_in_id_order():
    outcome = infect_city("atlanta", "atlanta 3, washington 2", outbreaks=2)
    assert format_events(outcome)[1:] == [
        "outbreak atlanta blue 3 -",
        "cubes_placed chicago blue 1 1 outbreak atlanta",
        "cubes_placed miami blue 1 1 outbreak atlanta",
        "cubes_placed washington blue 1 3 outbreak atlanta",
    ]
    assert dump_state(outcome)["cubes"] == parse_cubes("atlanta 3, chicago 1, miami 1 blue, washington 3")
    assert dump_state(outcome)["outbreaks"] == 3


def test_cubes_of_different_colors_do_not_cause_outbreak():
    outcome = infect_city("paris", "paris 2, paris 3 black, paris 3 red")
    assert format_events(outcome)[1:] == ["cubes_placed paris blue 1 3 infection -"]


def test_chain_reaction_does_not_reinfect_source_city():
    outcome = infect_city("santiago", "santiago 3, lima 3")
    assert format_events(outcome)[1:] == [
        "outbreak santiago yellow 1 -",
        "outbreak lima yellow 2 santiago",
        "cubes_placed bogota yellow 1 1 outbreak lima",
        "cubes_placed mexico_city yellow 1 1 outbreak lima",
    ]
    assert list_rule_ids(outcome)[1:3] == ["outbreak", "chain-reaction"]


def test_chain_reaction_keeps_color_in_city_of_other_color():
    outcome = infect_city("atlanta", "atlanta 3, miami 3 blue")
    assert "outbreak miami blue 2 atlanta" in format_events(outcome)
    assert dump_state(outcome)["cubes"]["bogota"] == {"blue": 1}


def test_city_filled_by_one_outbreak_is_triggered_by_next():
    assert format_events(infect_city("beijing", "beijing 3, seoul 3, shanghai 2"))[1:] == [
        "outbreak beijing red 1 -",
        "cubes_placed shanghai red 1 3 outbreak beijing",
        "outbreak seoul red 2 beijing",
        "cubes_placed tokyo red 1 1 outbreak seoul",
        "outbreak shanghai red 3 seoul",
        "cubes_placed hong_kong red 1 1 outbreak shanghai",
        "cubes_placed taipei red 1 1 outbreak shanghai",
        "cubes_placed tokyo red 1 2 outbreak shanghai",
    ]


def test_outbreaks_resolve_in_trigger_order():
    outcome = infect_city("osaka", "osaka 3, taipei 3, tokyo 3, hong_kong 3")
    assert [line for line in format_events(outcome) if line.startswith("outbreak")] == [
        "outbreak osaka red 1 -",
        "outbreak taipei red 2 osaka",
        "outbreak tokyo red 3 osaka",
        "outbreak hong_kong red 4 taipei",
    ]


def test_next_infection_card_can_trigger_same_city_again():
    second = play_move(infect_city("santiago", "santiago 3, lima 3"), "infect", city="lima")
    assert [line for line in format_events(second) if line.startswith("outbreak")] == [
        "outbreak lima yellow 3 -",
        "outbreak santiago yellow 4 lima",
    ]
