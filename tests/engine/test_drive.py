import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    format_events,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

# Each link of the 2013 board, listed under the alphabetically first of its two cities.
LINKS = """
algiers: cairo istanbul madrid paris; atlanta: chicago miami washington; baghdad: cairo istanbul karachi riyadh tehran;
bangkok: chennai ho_chi_minh_city hong_kong jakarta kolkata; beijing: seoul shanghai;
bogota: buenos_aires lima mexico_city miami sao_paulo; buenos_aires: sao_paulo; cairo: istanbul khartoum riyadh;
chennai: delhi jakarta kolkata mumbai; chicago: los_angeles mexico_city montreal san_francisco;
delhi: karachi kolkata mumbai tehran; essen: london milan paris st_petersburg;
ho_chi_minh_city: hong_kong jakarta manila; hong_kong: kolkata manila shanghai taipei;
istanbul: milan moscow st_petersburg; jakarta: sydney; johannesburg: khartoum kinshasa; karachi: mumbai riyadh tehran;
khartoum: kinshasa lagos; kinshasa: lagos; lagos: sao_paulo; lima: mexico_city santiago; london: madrid new_york paris;
los_angeles: mexico_city san_francisco sydney; madrid: new_york paris sao_paulo; manila: san_francisco sydney taipei;
mexico_city: miami; miami: washington; milan: paris; montreal: new_york washington; moscow: st_petersburg tehran;
new_york: washington; osaka: taipei tokyo; san_francisco: tokyo; seoul: shanghai tokyo; shanghai: taipei tokyo
"""


def test_drive_follows_one_link_for_one_action_and_no_card():
    state = build_state("medic atlanta: chicago")
    outcome = play_move(state, "drive", to="chicago")
    assert diff_states(state, outcome) == {"players/0/city": "chicago", "turn/actions_left": 3}
    assert format_events(outcome) == ["pawn_moved 0 atlanta chicago drive"]
    assert list_rule_ids(outcome) == ["drive"]


def test_drive_defaults_to_current_player_pawn():
    state = build_state("medic", "scientist sydney", player=1)
    implicit_outcome, explicit_outcome = (
        play_move(state, "drive", to="los_angeles"),
        play_move(state, "drive", to="los_angeles", pawn=1, player=1),
    )
    assert (
        format_events(implicit_outcome) == format_events(explicit_outcome) == ["pawn_moved 1 sydney los_angeles drive"]
    )
    assert implicit_outcome.state == explicit_outcome.state


def test_drive_to_unlinked_city_is_rejected_with_neighbor_list():
    assert get_rejection(build_state("medic santiago"), "drive", to="bogota") == match_rule(
        "drive", "Santiago", "Bogotá", "Lima"
    )


def test_listed_drive_includes_player_and_pawn():
    state = build_state("medic", "scientist santiago", player=1)
    assert list_moves(state, "drive") == [{"type": "drive", "player": 1, "pawn": 1, "to": "lima"}]


@pytest.mark.parametrize(("edition", "canadian_city"), [(2013, "montreal"), (2008, "toronto")])
def test_drives_match_93_board_links_in_both_directions(edition, canadian_city):
    entries = [entry.split(":") for entry in LINKS.replace("montreal", canadian_city).split(";")]
    links = {(city.strip(), neighbor) for city, neighbors in entries for neighbor in neighbors.split()}
    drives = {
        (city, drive["to"])
        for city in CITIES[edition]
        for drive in list_moves(build_state(f"medic {city}", edition=edition), "drive")
    }
    assert len(links) == 93
    assert drives == links | {(neighbor, city) for city, neighbor in links}
