"""On the Brink on the Table: its set-up, each new move, and a whole game."""

import pytest

from tests.page.driver import build_saved_game
from tests.page.tapping import Tapper
from tests.support.physical_decks import BRINK_VARIANTS
from tests.support.table_simulation import simulate_game

BOTH_CHALLENGES = ["mutation", "virulent_strain"]


def build_expansion_game(*seats, **fields):
    return build_saved_game(*seats, expansions="on_the_brink", **fields)


def test_five_player_legendary_game_with_both_challenges_is_played_to_its_end(create_page, client):
    games = (
        simulate_game(number, brink=True, skilled=False)
        for number, (rules, seats) in enumerate(BRINK_VARIANTS * 5)
        if (seats, rules["epidemics"], sorted(rules["challenges"])) == (5, 7, BOTH_CHALLENGES)
    )
    setup, steps = next(game for game in games if {"strain", "mutate"} <= {step.move["type"] for step in game[1]})
    states, moves = [steps[0].before, *(step.after for step in steps)], [step.move for step in steps]
    page = create_page().open()
    tapper = Tapper(page, client)
    tapper.enter_setup(setup)
    tapper.enter_moves(states, moves)
    assert page.get_awaited_input() == "nothing"
    assert page.fetch_state(client) == states[-1]
    assert page.fits_viewport()


def test_cubes_are_chosen_one_at_a_time(create_page, client):
    hand = "scientist: chicago essen london madrid rapid_vaccine_deployment remote_treatment"
    page = create_page().open_game(build_expansion_game(hand, cubes="paris 2, milan 1, chicago 1, lima 1"))
    page.tap("cure-blue", "event-rapid_vaccine_deployment")
    assert page.list_enabled_keys("cube-") == {"paris-blue", "milan-blue", "chicago-blue"}
    page.tap("cube-chicago-blue")
    # Chicago touches no other city with a blue cube, so that was all.
    assert page.get_cube_changes() == {"chicago": -1}
    page.tap("undo", "event-rapid_vaccine_deployment", "cube-milan-blue", "chosen-0", "cube-paris-blue")
    assert page.list_enabled_keys("cube-") == {"paris-blue", "milan-blue"}
    page.tap("cube-milan-blue", "done", "event-remote_treatment", "cube-lima-yellow")
    assert page.list_enabled_keys("done") == set()
    page.tap("cube-paris-blue")
    assert page.fetch_state(client)["cubes"] == {"chicago": {"blue": 1}}


def test_other_event_cards_are_played(create_page, client):
    cards = "borrowed_time commercial_travel_ban mobile_hospital new_assignment re_examined_research special_orders"
    game = build_expansion_game(
        f"scientist: {cards}", "researcher", cubes="miami 1, miami 2 red", player_discard="lima osaka"
    )
    page = create_page().open_game(game)
    page.tap("event-borrowed_time")
    page.assert_text(".prompt h2", "Actions left: 6")
    page.tap("event-mobile_hospital", "bogota", "option-red", "event-special_orders", "chicago", "route-1-drive")
    page.tap("event-re_examined_research", "option-1", "card-osaka")
    page.tap("event-new_assignment", "option-1", "option-archivist", "event-commercial_travel_ban")
    for effect in ("Commercial Travel Ban", "Mobile Hospital", "Special Orders: Archivist"):
        page.assert_text(".warnings", effect)
    assert page.get_track_value("rate") == 1
    state = page.fetch_state(client)
    assert state["cubes"] == {"miami": {"yellow": 1, "red": 1}}
    assert [state["players"][1][key] for key in ("role", "city", "hand")] == ["archivist", "chicago", ["osaka"]]


def test_new_roles_make_their_moves(create_page, client):
    page = create_page().open_game(build_expansion_game("archivist", player_discard="atlanta"))
    page.tap("retrieve_card")
    page.assert_text(".held", "Atlanta")

    page.open_game(build_expansion_game("epidemiologist", "medic: lima osaka")).tap("receive_card", "card-osaka")
    page.assert_text(".held", "Osaka")
    page.assert_text(".prompt h2", "Actions left: 4")

    page.open_game(build_expansion_game("troubleshooter: lima", may_peek=True)).tap("peek", "card-tokyo", "card-cairo")
    assert page.fetch_state(client)["infection_deck"][:2] == [["tokyo"], ["cairo"]]
    page.tap("lima")
    page.assert_text(".held", "Lima")

    game = build_expansion_game("field_operative: chicago essen london madrid milan", cubes="atlanta 2")
    game["state"]["players"][0]["samples"] = {"blue": 2, "red": 2}
    page.open_game(game).tap("take_sample", "cure-blue", "option-true", "card-essen", "card-milan", "card-london")
    page.tap("return_samples", "option-1")
    operative = page.fetch_state(client)["players"][0]
    assert (operative["hand"], operative["samples"]) == (["chicago", "madrid"], {"red": 1})


def test_purple_is_cured_with_any_colors_and_tied_strain_is_chosen(create_page, client):
    cubes = "lima 1 purple, paris 3, essen 1, tokyo 3, osaka 1"
    game = build_expansion_game(
        "scientist: lima cairo osaka paris seoul", challenges=" ".join(BOTH_CHALLENGES), cubes=cubes
    )
    page = create_page().open_game(game)
    page.tap("cure-purple")
    page.tap_cards("cairo", "osaka", "paris")
    # One of the cards must be of a city that holds purple.
    assert page.list_enabled_keys("card-") == {"lima"}
    page.tap("card-lima", "end_actions")
    page.tap_cards("slippery_slope", "mutation_threatens", "cairo", "santiago")
    assert page.list_enabled_keys("color-") == {"blue", "red"}
    page.tap("color-red")
    page.assert_text(".warnings", "Strain (red): Slippery Slope")
    state = page.fetch_state(client)
    assert (state["diseases"]["purple"], state["cubes"]["cairo"]) == ("cured", {"purple": 3})


@pytest.mark.parametrize("seed", [None, "order"], ids=["table", "dealt"])
def test_player_chooses_which_mutation_event_comes_first(create_page, client, seed):
    mutations = "mutation_threatens mutation_intensifies"
    options = {"phase": "mutation", "mutations": mutations, "player_discard": mutations, "seed": seed}
    game = build_expansion_game("medic", challenges="mutation", cubes="lima 2 purple", **options)
    page = create_page().open_game(game)
    page.assert_text(".prompt h2", "Which mutation event comes first?")
    page.tap("mutation-mutation_intensifies", "step")
    assert page.get_cube_changes() == {"lima": 1}
    assert page.fetch_state(client)["turn"]["mutations"] == ["mutation_threatens"]


def test_second_mutation_event_asks_for_the_bottom_card(create_page):
    options = {"phase": "draw", "challenges": "mutation", "infection_deck": "lima"}
    page = create_page().open_game(build_expansion_game("medic", **options))
    page.tap("card-mutation_intensifies", "card-mutation_threatens", "mutation-mutation_threatens")
    assert len(page.list_enabled_keys("card-") - {"lima"}) == len(page.list_enabled_keys("card-")) == 47
    page.tap("card-cairo")
    assert page.get_cube_changes() == {"cairo": 3}


def test_operations_expert_flies_another_pawn_under_special_orders(create_page, client):
    page = create_page().open_game(build_expansion_game("operations_expert: lima osaka special_orders", "medic"))
    page.tap("event-special_orders", "tehran", "route-1-operations_flight", "card-osaka")
    expert, medic = page.fetch_state(client)["players"]
    assert (expert["city"], expert["hand"], medic["city"]) == ("atlanta", ["lima"], "tehran")
