import pytest

import referee
from tests.support.on_the_brink import ALL_ROLES, build_state
from tests.support.positions import (
    diff_states,
    dump_state,
    format_events,
    get_awaiting,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "new-assignment"
CARD = "new_assignment"
EIGHT_CARDS = "bogota cairo delhi essen lagos lima milan osaka"


def assign_role(state, pawn, role):
    return play_move(state, CARD, pawn=pawn, role=role)


def test_new_assignment_changes_role_and_keeps_city_and_hand():
    state = build_state(f"medic: {CARD}", "scientist paris: lima")
    outcome = assign_role(state, 1, "archivist")
    assert (format_events(outcome)[1:], list_rule_ids(outcome)[1:]) == (["role_changed 1 archivist scientist"], [RULE])
    assert diff_states(state, outcome) == {
        "players/1/role": "archivist",
        "players/0/hand": [],
        "player_discard": [CARD],
    }


def test_new_assignment_is_listed_for_each_seat_and_unused_role():
    moves = list_moves(build_state(f"medic: {CARD}", "scientist"), CARD)
    unused_roles = [role for role in ALL_ROLES if role not in ("medic", "scientist")]
    assert [(legal_move["pawn"], legal_move["role"]) for legal_move in moves] == [
        (pawn, role) for pawn in (0, 1) for role in unused_roles
    ]


@pytest.mark.parametrize("role", ["medic", "scientist"], ids=["its own", "another seat's"])
def test_role_in_use_is_rejected(role):
    assert get_rejection(build_state(f"medic: {CARD}", "scientist"), CARD, pawn=0, role=role) == match_rule(
        RULE, role.title()
    )


def test_new_assignment_rejects_nonexistent_seat():
    assert get_rejection(build_state(f"medic: {CARD}"), CARD, pawn=2, role="archivist") == match_rule("whose-move", 2)


def test_previous_role_becomes_available():
    state = assign_role(build_state(f"medic: {CARD}", "scientist"), 0, "contingency_planner")
    outcome = assign_role(play_move(state, "store_event", card=CARD), 1, "medic")
    assert [player["role"] for player in dump_state(outcome)["players"]] == ["contingency_planner", "medic"]


def test_role_change_discards_stored_card():
    outcome = assign_role(build_state(f"medic: {CARD}", "contingency_planner: +airlift"), 1, "archivist")
    assert (format_events(outcome)[2:], list_rule_ids(outcome)[2:]) == (["card_discarded 1 airlift"], [RULE])
    assert (dump_state(outcome)["player_discard"], dump_state(outcome)["players"][1]["stored"]) == (
        [CARD, "airlift"],
        None,
    )
    assert list_moves(outcome, "airlift") == []


def test_role_change_returns_samples_by_color():
    outcome = assign_role(build_state(f"medic: {CARD}", "field_operative", samples="1 red, 2 blue"), 1, "archivist")
    assert format_events(outcome)[2:] == ["samples_returned 1 blue 2", "samples_returned 1 red 1"]
    assert dump_state(outcome)["players"][1]["samples"] == {}


def test_role_change_keeps_samples_of_other_seat():
    outcome = assign_role(build_state(f"medic: {CARD}", "field_operative", samples="2 blue"), 0, "archivist")
    assert dump_state(outcome)["players"][1]["samples"] == {"blue": 2}


def test_new_medic_removes_cured_cubes_immediately():
    state = build_state(f"scientist paris: {CARD}", cubes="paris 2", cured="blue")
    assert format_events(assign_role(state, 0, "medic"))[2:] == [
        "cubes_removed paris blue 2 0 medic",
        "disease_eradicated blue",
    ]


def test_hand_limit_follows_role():
    assert get_awaiting(assign_role(build_state(f"medic: {CARD}", f"archivist: {EIGHT_CARDS}"), 1, "generalist")) == (
        "discard",
        1,
    )
    assert get_awaiting(assign_role(build_state(f"medic: {CARD}", f"scientist: {EIGHT_CARDS}"), 1, "archivist")) == (
        "action",
        0,
    )


def test_new_troubleshooter_cannot_peek():
    assert get_turn(assign_role(build_state(f"medic: {CARD}"), 0, "troubleshooter"))["may_peek"] is False


@pytest.mark.parametrize(
    ("previous_role", "role", "pawn", "fields", "expected"),
    [
        ("medic", "generalist", 0, {"actions_left": 2}, ("actions", 3, ["generalist"])),
        ("medic", "generalist", 0, {"phase": "draw"}, ("actions", 1, ["generalist"])),
        ("medic", "generalist", 0, {"phase": "infect"}, ("infect", 0, ["generalist"])),
        ("medic", "generalist", 0, {"actions_left": 9}, ("actions", 9, ["generalist"])),
        ("medic", "generalist", 0, {"used": "generalist"}, ("actions", 4, ["generalist"])),
        ("medic", "generalist", 0, {"used": "archivist"}, ("actions", 5, ["archivist", "generalist"])),
        ("generalist", "medic", 0, {}, ("actions", 5, ["generalist"])),
        ("medic", "generalist", 1, {}, ("actions", 4, [])),
        ("medic", "archivist", 0, {}, ("actions", 4, [])),
    ],
)
def test_generalist_fifth_action_is_granted_once_per_turn_and_retained(previous_role, role, pawn, fields, expected):
    turn_data = get_turn(assign_role(build_state(f"{previous_role}: {CARD}", **fields), pawn, role))
    assert (turn_data["phase"], turn_data["actions_left"], turn_data["used"]) == expected


def test_event_text_uses_roles_at_time_of_event():
    outcome = assign_role(build_state(f"contingency_planner: {CARD} +airlift"), 0, "archivist")
    texts = [event["text"] for event in referee.dump(outcome)["events"]]
    assert [("Planner" in text, "Archivist" in text) for text in texts] == [(True, False), (True, True), (False, True)]
