"""Views and samples of On the Brink, whose unseen cards include excluded event cards and mutation events."""

import hashlib
from random import Random

import pytest

import referee
from tests.integration.hosting.states import redeal_hidden_cards
from tests.support.games import BRINK_CONFIGURATIONS, play_game
from tests.support.on_the_brink import ALL_EVENT_CARDS, MUTATION_EVENTS, build_mutation_state, build_state


@pytest.fixture(scope="module")
def states():
    return [step.before for configuration in BRINK_CONFIGURATIONS[::5] for step in play_game(configuration)[::25]]


def pick_index(seed, label, option_count):
    return int.from_bytes(hashlib.sha256(f"{seed}/{label}/{option_count}".encode()).digest()[:8], "big") % option_count


def deal_card(unseen, excluded_event_count, seed):
    """Remove and return the card of `unseen` that `seed` selects under the documented labels."""
    events = [card for card in unseen if card in ALL_EVENT_CARDS]
    cities = [card for card in unseen if card not in ALL_EVENT_CARDS + MUTATION_EVENTS]
    index = pick_index(seed, "sample", len(cities) + len(events) - excluded_event_count)
    card = cities[index] if index < len(cities) else events[pick_index(seed, "sample_event", len(events))]
    unseen.remove(card)
    return card


def test_sample_uses_documented_labels_and_preserves_view(states):
    for index, state in enumerate(states):
        expected, seed = referee.dump(state), f"sample {index}"
        seat = index % len(expected["players"])
        seat_view = referee.view(state, seat)
        unseen = list(seat_view["view"]["player_deck"]["unseen"])
        for other_seat, player in enumerate(expected["players"]):
            if other_seat != seat:
                player["hand"] = sorted(
                    deal_card(unseen, 13 - expected["rules"]["events"], seed) for _ in player["hand"]
                )
        expected["player_deck"]["cards"] = unseen
        sampled = referee.sample(seat_view["view"], seed).state
        assert referee.dump(sampled) == expected | {"seed": seed}
        assert referee.view(sampled, seat) == referee.view(referee.reseed(state, "other"), seat)


def test_python_and_http_return_same_view_and_sample(client, states):
    for state in states[::4]:
        seat_view = referee.view(state, 1)
        assert seat_view == client.request_json("/v1/view", {"state": referee.dump(state), "player": 1})
        sampled = client.request_json("/v1/sample", {"view": seat_view["view"], "seed": 7})
        assert sampled == referee.dump(referee.sample(seat_view["view"], 7))


def test_view_has_same_odds_as_its_state(client, states):
    for state in states:
        assert client.request_json("/v1/odds", {"view": referee.view(state, 0)["view"]}) == referee.odds(state)


def test_epidemiologist_view_hides_cards_she_could_take():
    state = build_state("epidemiologist: lima", "medic: paris tokyo", events=13)
    assert "receive_card" in {move.type for move in referee.legal_moves(state)}
    redealt_state = referee.load_state(redeal_hidden_cards(referee.dump(state), {0}, Random(1)))
    assert referee.view(state, 0) == referee.view(redealt_state, 0)


def test_event_cards_remain_draw_candidates_when_hidden_hand_holds_the_last():
    states = [build_state("medic", f"scientist: {card}", events=1, phase="draw") for card in ("airlift", "lima")]
    assert ["forecast" in referee.status(state)["candidates"] for state in states] == [False, True]
    assert referee.view(states[0], 0) == referee.view(states[1], 0)


def test_sample_cannot_deal_mutation_events_into_a_hand():
    view = referee.view(build_mutation_state("medic", "scientist: lima", deck="mutation_spreads", piles=[(1, 0)]), 0)[
        "view"
    ]
    view["players"][1]["hand_size"] = 2
    with pytest.raises(referee.ImpossibleState, match="/view/players/1/hand_size"):
        referee.sample(view, "s")


def test_reseed_changes_only_the_seed_of_a_copy(states):
    state = states[0]
    before = referee.dump(state)
    assert referee.dump(referee.reseed(state, 12)) == before | {"seed": "12"}
    assert referee.dump(state) == before
    with pytest.raises(referee.InvalidRequest):
        referee.reseed(state, "")
