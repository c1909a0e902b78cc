"""The responses of POST /v1/host to a seat's move."""

import pytest

import referee
from referee.i18n import LANGUAGES
from tests.integration.hosting.states import RED_CARDS, STATES
from tests.support import on_the_brink
from tests.support.positions import build_state

BASE_STATE = referee.dump(build_state("dispatcher: atlanta airlift", "researcher: paris forecast", "medic: lima"))
BRINK_STATE = referee.dump(
    on_the_brink.build_state("epidemiologist: re_examined_research new_assignment special_orders", "medic: lima")
)


def post_move(client, state, player, move, **fields):
    return client.request_json("/v1/host", {"state": state, "player": player, "move": move, **fields})


def test_request_without_move_returns_each_view_and_hides_all_hands_from_spectator(client):
    for state in STATES:
        response = client.request_json("/v1/host", {"state": state})
        assert (response["state"], response["needs_consent"], response["refusal"]) == (state, [], None)
        views = [
            client.request_json("/v1/view", {"state": state, "player": seat}) for seat in range(len(state["players"]))
        ]
        assert response["seats"] == [view | {"events": []} for view in views]
        assert set(response["spectator"]) == {"view", "status", "events"}
        view = response["spectator"]["view"]
        assert {player["hand"] for player in view["players"]} == {None}
        hand_cards = [card for player in state["players"] for card in player["hand"]]
        assert view["player_deck"]["unseen"] == sorted(state["player_deck"]["cards"] + hand_cards)


def test_move_is_attributed_to_sender_and_does_not_advance(client):
    state = BASE_STATE | {"seed": "s"}
    move = {"type": "end_actions", "player": 1}
    assert post_move(client, state, 0, move)["state"]["turn"]["phase"] == "draw"
    response = post_move(client, state, 1, move | {"player": 0})
    assert (response["refusal"]["rule"], response["state"]) == ("whose-move", state)


@pytest.mark.parametrize(
    ("state", "move", "seat"),
    [
        (BASE_STATE, {"type": "drive", "pawn": 2, "to": "miami"}, 2),
        (BASE_STATE, {"type": "airlift", "pawn": 1, "to": "lima"}, 1),
        (BASE_STATE, {"type": "share_knowledge", "card": "atlanta", "giver": 0, "receiver": 2}, 2),
        (BASE_STATE, {"type": "share_knowledge", "card": "paris", "giver": 1, "receiver": 0}, 1),
        (BRINK_STATE, {"type": "receive_card", "card": "lima", "giver": 1}, 1),
        (BRINK_STATE, {"type": "new_assignment", "pawn": 1, "role": "archivist"}, 1),
        (BRINK_STATE, {"type": "special_orders", "pawn": 1}, 1),
    ],
)
def test_move_affecting_another_seat_requires_consent_and_is_reported_to_all(client, state, move, seat):
    pending_response = post_move(client, state, 0, move, consent=[0])
    assert pending_response == client.request_json("/v1/host", {"state": state}) | {"needs_consent": [seat]}
    response = post_move(client, state, 0, move, consent=[seat])
    outcome = client.request_json("/v1/moves", {"state": state, "move": move, "advance": "step"})
    assert (response["state"], response["needs_consent"], response["refusal"]) == (outcome["state"], [], None)
    assert all(recipient["events"] == outcome["events"] for recipient in (*response["seats"], response["spectator"]))


def test_move_is_not_validated_until_all_seats_consent(client):
    move = {"type": "share_knowledge", "card": "tokyo", "giver": 2, "receiver": 1}
    responses = [post_move(client, BASE_STATE, 0, move, consent=consent) for consent in ([], [2], [1, 2])]
    assert [(response["needs_consent"], bool(response["refusal"])) for response in responses] == [
        ([1, 2], False),
        ([1], False),
        ([], True),
    ]


def test_move_affecting_nonexistent_seat_is_rejected(client):
    response = post_move(client, BASE_STATE, 0, {"type": "airlift", "pawn": 7, "to": "lima"})
    assert (response["needs_consent"], response["refusal"]["rule"]) == ([], "whose-move")


@pytest.mark.parametrize(
    ("state", "move", "rule", "detail"),
    [
        (BASE_STATE, {"type": "forecast"}, "event-cards", "The Dispatcher does not hold the Forecast card."),
        (BASE_STATE, {"type": "set_pawn", "pawn": 1, "to": "lima"}, "corrections", "A seat cannot make corrections"),
        (
            referee.dump(build_state("medic", f"scientist: {RED_CARDS}")),
            {"type": "discard", "card": "lima"},
            "whose-move",
            "That choice belongs to the Scientist, and not to the Medic.",
        ),
    ],
)
def test_rejection_cites_rule_and_leaves_state_unchanged(client, state, move, rule, detail):
    response = post_move(client, state, 0, move)
    assert (response["refusal"]["rule"], response["state"], response["spectator"]["events"]) == (rule, state, [])
    assert response["refusal"]["detail"].startswith(detail)


@pytest.mark.parametrize(
    ("cards", "visible_cards", "text"),
    [
        (["cairo", "airlift"], [], "The Medic draws two player cards."),
        (["cairo", "epidemic"], ["epidemic"], "The Medic draws Epidemic and one other card."),
    ],
)
def test_draw_event_hides_cards_from_other_seats_in_every_language(client, cards, visible_cards, text):
    body = {
        "state": referee.dump(build_state("medic", phase="draw")),
        "player": 0,
        "move": {"type": "draw", "cards": cards},
    }
    response = client.request_json("/v1/host", body)
    assert response["seats"][0]["events"][0]["cards"] == sorted(cards)
    assert response["seats"][1]["events"] == [
        {"type": "cards_drawn", "player": 0, "cards": visible_cards, "rule": "drawing-cards", "text": text}
    ]
    for language in LANGUAGES:
        cairo = client.request_json(f"/v1/board?lang={language}")["cities"]["cairo"]["name"]
        own_text, other_text = (
            seat["events"][0]["text"] for seat in client.request_json(f"/v1/host?lang={language}", body)["seats"]
        )
        assert cairo in own_text
        assert cairo not in other_text


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"move": {"type": "end_actions", "player": 0}}, "/player"),
        ({"player": 3, "move": {"type": "end_actions"}}, "/player"),
        ({"player": 0, "move": {"type": "end_actions"}, "consent": [1, 3]}, "/consent/1"),
    ],
)
def test_invalid_host_fields_return_422(client, fields, pointer):
    response = client.post("/v1/host", {"state": BASE_STATE, **fields})
    assert (response.status_code, [error["pointer"] for error in response.json["errors"]]) == (422, [pointer])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("sender", "card"),
    [(0, "paris"), (0, "lima"), (1, "tokyo")],
    ids=["card in a hidden hand", "card in the sender's hand", "out of turn"],
)
def test_rejected_table_draw_is_reported_to_everyone_without_its_cards(client, sender, card, language):
    state = referee.dump(build_state("medic: lima", "scientist: paris", "researcher", phase="draw"))
    body = {"state": state, "player": sender, "move": {"type": "draw", "cards": [card, "cairo"]}}
    response = client.request_json(f"/v1/host?lang={language}", body)
    assert (bool(response["refusal"]), response["state"]) == (True, state)
    [event] = response["spectator"]["events"]
    assert [seat["events"] for seat in response["seats"]] == [[event]] * 3
    text = event.pop("text")
    assert event == {"type": "draw_rejected", "player": sender, "rule": "possible-cards"}
    names = client.request_json(f"/v1/board?lang={language}")
    assert names["names"][state["players"][sender]["role"]] in text
    assert not any(names["cities"][city]["name"] in text for city in (card, "cairo"))


def test_draw_rejected_for_too_many_event_cards_is_reported(client):
    state = referee.dump(on_the_brink.build_state("medic", "scientist: airlift", events=1, phase="draw"))
    response = post_move(client, state, 0, {"type": "draw", "cards": ["forecast", "cairo"]})
    assert [event["type"] for event in response["seats"][1]["events"]] == ["draw_rejected"]


def test_rejected_seeded_draw_is_not_reported(client):
    state = referee.dump(build_state("medic", "scientist: paris", phase="draw")) | {"seed": "s"}
    response = post_move(client, state, 0, {"type": "draw", "cards": ["paris", "cairo"]})
    assert (response["refusal"]["rule"], response["spectator"]["events"]) == ("naming-cards", [])
