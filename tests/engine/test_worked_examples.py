"""The worked examples from the rulebook."""

import json
from pathlib import Path

import referee
from tests.support.positions import (
    build_state,
    dump_state,
    format_events,
    get_awaiting,
    get_hand,
    parse_cubes,
    play_move,
)


def test_algiers_outbreak_triggers_cairo_outbreak():
    body = json.loads((Path(__file__).parents[2] / "examples/outbreak.json").read_text())
    assert (body["state"]["cubes"], body["move"]) == (
        parse_cubes("algiers 3, cairo 3"),
        {"type": "infect", "city": "algiers"},
    )
    outcome = referee.apply(referee.load_state(body["state"]), referee.load_move(body["move"]))
    assert format_events(outcome) == [
        "infection_drawn algiers black",
        "outbreak algiers black 1 -",
        "cubes_placed istanbul black 1 1 outbreak algiers",
        "cubes_placed madrid black 1 1 outbreak algiers",
        "cubes_placed paris black 1 1 outbreak algiers",
        "outbreak cairo black 2 algiers",
        "cubes_placed baghdad black 1 1 outbreak cairo",
        "cubes_placed istanbul black 1 2 outbreak cairo",
        "cubes_placed khartoum black 1 1 outbreak cairo",
        "cubes_placed riyadh black 1 1 outbreak cairo",
    ]
    cube_counts = {
        "algiers": 3,
        "cairo": 3,
        "istanbul": 2,
        "madrid": 1,
        "paris": 1,
        "baghdad": 1,
        "riyadh": 1,
        "khartoum": 1,
    }
    assert dump_state(outcome)["cubes"] == {city: {"black": cube_count} for city, cube_count in cube_counts.items()}
    assert dump_state(outcome)["outbreaks"] == 2


def test_infection_step_skips_eradicated_red_and_spreads_cured_black():
    state = build_state(
        phase="infect", rate_marker=3, eradicated="red", cured="black", cubes="paris 1, algiers 3, madrid 3"
    )
    seoul = play_move(state, "infect", city="seoul")
    assert format_events(seoul)[1:] == ["cubes_prevented seoul red eradicated -"]
    paris = play_move(seoul, "infect", city="paris")
    assert format_events(paris)[1:] == ["cubes_placed paris blue 1 2 infection -"]
    algiers = play_move(paris, "infect", city="algiers")
    assert dump_state(algiers)["cubes"] == parse_cubes(
        "algiers 3, cairo 1, istanbul 1, madrid 3, madrid 1 black, paris 2, paris 1 black"
    )
    assert (dump_state(algiers)["outbreaks"], get_awaiting(algiers)) == (1, ("action", 1))


def test_scientist_cures_black_after_treat_charter_flight_and_share():
    state = build_state(
        "scientist manila: manila delhi kolkata tehran",
        "operations_expert chennai: chennai",
        stations="atlanta chennai",
        cubes="manila 1 yellow, cairo 2",
    )
    treated = play_move(state, "treat", color="yellow")
    after_flight = play_move(treated, "charter_flight", to="chennai")
    after_share = play_move(after_flight, "share_knowledge", card="chennai", giver=1, receiver=0)
    cured = play_move(after_share, "discover_cure", cards="chennai delhi kolkata tehran")
    assert format_events(treated) + format_events(after_flight) + format_events(after_share) + format_events(cured) == [
        "cubes_removed manila yellow 1 0 treat",
        "card_discarded 0 manila",
        "pawn_moved 0 manila chennai charter_flight",
        "card_shared chennai 1 0",
        "card_discarded 0 chennai",
        "card_discarded 0 delhi",
        "card_discarded 0 kolkata",
        "card_discarded 0 tehran",
        "cure_discovered 0 black",
    ]
    assert (dump_state(cured)["diseases"]["black"], get_hand(cured), get_awaiting(cured)) == ("cured", [], ("draw", 0))


def test_quarantine_specialist_airlifted_between_infection_cards_protects_second_city():
    state = build_state(
        "medic: airlift",
        "quarantine_specialist",
        phase="infect",
        infection_deck="tokyo cairo",
        cubes="tokyo 3, cairo 3",
    )
    first = play_move(state, "infect", city="tokyo", advance="decision")
    assert dump_state(first)["outbreaks"] == 1
    assert dump_state(play_move(first, "infect", city="cairo"))["outbreaks"] == 2
    second = play_move(play_move(first, "airlift", pawn=1, to="cairo", advance="decision"), "infect", city="cairo")
    assert format_events(second) == [
        "infection_drawn cairo black",
        "cubes_prevented cairo black quarantine_specialist -",
        "turn_started 1 2",
    ]
    assert (dump_state(second)["outbreaks"], dump_state(second)["cubes"]) == (1, dump_state(first)["cubes"])
