"""The entry types, rejected entries and invalid requests of /v1/tracker."""

from string import Formatter

import pytest

import referee
from referee.i18n import LANGUAGES
from referee.i18n.messages import load_catalog

SMALL_CONFIG = {"cards": {"a": 2, "b": 1, "c": 1, "d": 1, "e": 1}, "player_cards": 10, "epidemics": 2, "setup_cards": 2}


def parse_log(text):
    """Parse `text` as entries such as `a`, `epidemic:b`, `forecast:abc` and `extra:b:top`. `!` sets `anyway`."""
    log = []
    for token in text.split():
        entry_type, *fields = token.rstrip("!").split(":") if len(token.rstrip("!")) > 1 else ("infect", token[0])
        card_fields = (
            {"order": list(fields[0])}
            if entry_type == "forecast"
            else dict(zip(("card", "from"), fields, strict=False))
        )
        log.append({"type": entry_type, **card_fields, **({"anyway": True} if token.endswith("!") else {})})
    return log


def track_log(text, **config):
    return referee.track(**SMALL_CONFIG | config, log=parse_log(text))


def format_card_locations(response):
    """Return the layers, the discard pile and the removed cards of `response` as strings."""
    deck = " ".join(map("".join, response["infection_deck"]))
    return deck, "".join(response["infection_discard"]), "".join(response["infection_removed"])


def test_empty_request_defaults_to_four_players_before_setup(client):
    cities = sorted(referee.board()["cities"])
    assert client.request_json("/v1/tracker", {}) == {
        "infection_deck": [cities],
        "infection_discard": [],
        "infection_removed": [],
        "turn": 0,
        "infection_rate": 2,
        "infections_left": 9,
        "player_cards_left": 50,
        "turns_left": 25,
        "piles_merged": False,
        "epidemic_by_turn": [2 / 10] * 25,
        "next": dict.fromkeys(cities, 9 / 48),
        "refused": None,
    }


@pytest.mark.parametrize(
    ("text", "cards", "turn", "infections_left", "player_cards"),
    [
        ("a", ("abcde", "a", ""), 0, 1, 12),
        ("b a", ("acde", "ba", ""), 1, 2, 12),
        ("b a c", ("ade", "bac", ""), 1, 1, 10),
        ("b a c d", ("ae", "bacd", ""), 2, 2, 10),
        ("b a epidemic:a", ("aab cde", "", ""), 1, 2, 10),
        ("b a c epidemic:d", ("abcd ae", "", ""), 2, 2, 8),
        ("b a end_turn", ("acde", "ba", ""), 2, 2, 10),
        ("b a c end_turn", ("ade", "bac", ""), 2, 2, 10),
        ("b a epidemic:c extra:d:bottom extra:b:top", ("ac ae", "db", ""), 1, 2, 10),
        ("b a epidemic:c forecast:eabc", ("e a b c ad", "", ""), 1, 2, 10),
        ("b a remove:a", ("acde", "b", "a"), 1, 2, 12),
        ("b a epidemic:c remove:a", ("bc ade", "", "a"), 1, 2, 10),
        ("b a add:z add:a", ("acde", "baza", ""), 1, 2, 12),
        ("b a a c d e", ("aabcde", "", ""), 3, 2, 8),
        ("b a a c d remove:e", ("aabcd", "", "e"), 2, 1, 8),
        ("b a epidemic:c e!", ("abc ad", "e", ""), 1, 1, 10),
        ("b a b!", ("acde", "ab", ""), 1, 1, 10),
        ("b a remove:b b!", ("acde", "ab", ""), 1, 1, 10),
        ("b a remove:b remove:b!", ("acde", "a", "b"), 1, 2, 12),
        ("b a epidemic:b!", ("ab acde", "", ""), 1, 2, 10),
        ("b a epidemic:c extra:a:bottom!", ("abc de", "a", ""), 1, 2, 10),
        ("b a forecast:baa!", ("b a a cde", "", ""), 1, 2, 12),
    ],
)
def test_entry_updates_cards_and_turn(text, cards, turn, infections_left, player_cards):
    response = track_log(text)
    assert (response["refused"], format_card_locations(response), response["piles_merged"]) == (None, cards, False)
    assert (response["turn"], response["infections_left"], response["player_cards_left"]) == (
        turn,
        infections_left,
        player_cards,
    )


@pytest.mark.parametrize(
    ("text", "expected_probabilities"),
    [
        # Two piles of six: the first epidemic is followed by four other cards, unless the piles prove otherwise.
        ("b a epidemic:c epidemic:d", [0] * 5),
        ("b a epidemic:c end_turn epidemic:d", [0] * 4),
        ("b a end_turn end_turn end_turn", [1 - 4 / 6 * 3 / 5] * 3),
    ],
)
def test_piles_are_merged_for_early_or_late_epidemic(text, expected_probabilities):
    response = track_log(text)
    assert (response["refused"], response["piles_merged"]) == (None, True)
    assert response["epidemic_by_turn"] == pytest.approx(expected_probabilities)


def test_rate_marker_stops_at_end_of_track():
    assert track_log("b a epidemic:c epidemic:d", rate_track=[1, 3])["infection_rate"] == 3


def test_second_epidemic_is_certain_when_deck_holds_only_epidemics():
    response = track_log("b a epidemic:c", player_cards=0)
    # It takes one of a, d and e. Then come that card and one of a, b and c.
    assert response["next"] == pytest.approx({"a": 1 - 2 / 3 * 2 / 3, **dict.fromkeys("bcde", 1 / 3)})


def test_tracking_continues_after_player_deck_is_empty():
    response = track_log("b a epidemic:c end_turn a b", player_cards=1, epidemics=1)
    assert (response["refused"], response["turn"], response["turns_left"], response["next"]["c"]) == (None, 3, 0, 1)


@pytest.mark.parametrize(
    ("text", "expected_detail"),
    [
        ("b b", "“b” cannot be on top of the infection deck. The possible cards are a, c, d, and e."),
        ("b a epidemic:c b a d", "The only possible card is c."),
        ("b a c epidemic:b", "“b” cannot be at the bottom of the infection deck. The possible cards are a, d, and e."),
        ("b a extra:b:bottom", "cannot be at the bottom"),
        ("b a forecast:cb", "“b” cannot be on top"),
        ("b a forecast:cc", "“c” is named more often"),
        ("b a forecast:aaa!", "“a” is named more often"),
        ("b a epidemic:c forecast:abde", "“c” is known to be near the top"),
        ("b a remove:b remove:b", "“b” is already out of the game. The possible cards are a, c, d, and e."),
        ("b a A", "no card “A”"),
        ("b a z!", "no card “z”"),
        ("b epidemic:c", "set-up"),
        ("b end_turn", "set-up"),
        ("b a epidemic:c epidemic:d epidemic:e", "third epidemic"),
        ("b a epidemic:c epidemic:d c! epidemic:e", "cannot give another epidemic"),
        ("b a end_turn end_turn end_turn end_turn end_turn c", "must have held an epidemic"),
        ("remove:a remove:a remove:b remove:c remove:d remove:e a", "cannot be on top"),
    ],
)
def test_invalid_entry_changes_nothing_and_stops_log(text, expected_detail):
    *valid_tokens, _ = text.split()
    response = track_log(f"{text} add:z")
    assert response["refused"]["index"] == len(valid_tokens)
    assert expected_detail in response["refused"]["detail"]
    assert response | {"refused": None} == track_log(" ".join(valid_tokens))


def test_board_cities_accept_aliases_and_errors_use_translated_names(client):
    log = [{"type": "infect", "card": card} for card in ("São Paulo", "МОСКВА", "st. petersburg", "Moscow")]
    response = client.request_json("/v1/tracker?lang=ru", {"log": log})
    assert response["infection_discard"] == ["sao_paulo", "moscow", "st_petersburg"]
    assert response["refused"]["detail"].startswith("Карта «Москва» не может")


@pytest.mark.parametrize(
    ("card", "expected_detail"), [("Lmia", "Did you mean “Lima”?"), ("toronto", "no card “Toronto”")]
)
def test_unknown_city_is_rejected_and_never_guessed(card, expected_detail):
    assert expected_detail in referee.track(log=[{"type": "infect", "card": card}])["refused"]["detail"]


def test_custom_card_names_keep_their_case_and_are_not_translated(client):
    request = {"cards": {"lima": 1, "Lima": 1, "{cards} %s": 1}, "log": [{"type": "Infect", "card": "lima"}] * 2}
    response = client.request_json("/v1/tracker?lang=ru", request)
    assert response["infection_deck"] == [["Lima", "{cards} %s"]]
    assert response["refused"]["detail"].startswith("Карта «lima»")
    assert response["refused"]["detail"].endswith("Lima и {cards} %s.")


def test_integers_may_be_written_as_floats(client):
    body = {"cards": {"a": 2.0}, "player_cards": 4.0, "epidemics": 1.0, "rate_track": [3.0], "setup_cards": 0.0}
    assert client.request_json("/v1/tracker", body)["infections_left"] == 3


@pytest.mark.parametrize(
    ("body", "status", "pointer"),
    [
        ({"edition": 2013, "cards": {"a": 1}}, 422, "/cards"),
        ({"players": 2, "player_cards": 40}, 422, "/player_cards"),
        ({"players": 5}, 422, "/players"),
        ({"players": 0}, 422, "/players"),
        ({"epidemics": 0}, 400, "/epidemics"),
        ({"epidemics": 13}, 400, "/epidemics"),
        ({"rate_track": []}, 400, "/rate_track"),
        ({"rate_track": [2, 0]}, 400, "/rate_track/1"),
        ({"uncounted_cards": ["a"] * 201}, 400, "/uncounted_cards"),
        ({"uncounted_cards": [""]}, 400, "/uncounted_cards/0"),
        ({"cards": {}}, 400, "/cards"),
        ({"cards": {"a": 0}}, 400, "/cards/a"),
        ({"cards": {"": 1}}, 400, "/cards/"),
        ({"cards": {"a" * 61: 1}}, 400, "/cards/" + "a" * 61),
        ({"cards": dict.fromkeys(map(str, range(201)), 1)}, 400, "/cards"),
        ({"cards": dict.fromkeys(map(str, range(900)), 1)}, 400, "/cards"),
        ({"log": [{"type": "end_turn"}] * 1001}, 400, "/log"),
        ({"log": [{"type": "drive"}]}, 400, "/log/0/type"),
        ({"log": [{"type": "infect"}]}, 400, "/log/0"),
        ({"log": [{"type": "infect", "card": 7}]}, 400, "/log/0/card"),
        ({"log": [{"type": "extra", "card": "lima", "from": "middle"}]}, 400, "/log/0/from"),
        ({"log": [{"type": "forecast", "order": []}]}, 400, "/log/0/order"),
    ],
)
def test_invalid_request_points_to_offending_field(client, body, status, pointer):
    response = client.post("/v1/tracker", body)
    assert (response.status_code, response.json["errors"][0]["pointer"]) == (status, pointer)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_with_same_placeholders(language):
    def get_placeholders(catalog):
        templates = catalog["reasons"] | catalog["hints"]
        return {key: {part[1] for part in Formatter().parse(text) if part[1]} for key, text in templates.items()}

    assert get_placeholders(load_catalog(language, "tracker")) == get_placeholders(load_catalog("en", "tracker"))


@pytest.mark.parametrize(
    ("text", "rate_track", "turn", "rate", "infections_left", "player_cards"),
    [
        ("b a advance_rate", [2, 3, 4], 1, 3, 3, 12),
        ("b advance_rate", [2, 3, 4], 0, 3, 1, 12),
        ("b a advance_rate epidemic:c", [2, 3, 4], 1, 4, 4, 10),
        ("b a advance_rate advance_rate advance_rate", [2, 3], 1, 3, 3, 12),
        ("b a c advance_rate", [2, 3], 1, 3, 2, 10),
        ("b a c d advance_rate", [3, 1], 2, 1, 1, 10),
    ],
)
def test_advance_rate_moves_marker_without_an_epidemic(text, rate_track, turn, rate, infections_left, player_cards):
    response = track_log(text, rate_track=rate_track)
    assert (response["refused"], response["turn"], response["infection_rate"]) == (None, turn, rate)
    assert (response["infections_left"], response["player_cards_left"]) == (infections_left, player_cards)


def test_advance_rate_moves_no_card():
    assert format_card_locations(track_log("b a advance_rate")) == ("acde", "ba", "")


def test_both_cities_are_certain_beside_an_uncounted_card_at_rate_two(client):
    body = {
        "cards": {"Hollow Men": 1, "Cairo": 1, "Lima": 1},
        "uncounted_cards": ["Hollow Men"],
        "player_cards": 0,
        "epidemics": 1,
        "setup_cards": 0,
    }
    # The uncounted card is drawn unless it is the last of the three.
    expected = {"Cairo": 1, "Lima": 1, "Hollow Men": 2 / 3}
    assert client.request_json("/v1/tracker", body)["next"] == referee.track(**body)["next"] == expected


@pytest.mark.parametrize(
    ("text", "turn", "infections_left", "player_cards"),
    [
        ("a b", 0, 1, 12),
        ("b c a", 1, 2, 10),
        ("b c a a d", 1, 1, 10),
        ("b c d a e", 2, 2, 10),
        ("b c a epidemic:d", 2, 2, 8),
    ],
)
def test_uncounted_card_starts_infection_step_but_does_not_count(text, turn, infections_left, player_cards):
    response = track_log(text, uncounted_cards=["a"])
    assert (response["refused"], response["turn"]) == (None, turn)
    assert (response["infections_left"], response["player_cards_left"]) == (infections_left, player_cards)


def test_uncounted_cards_may_list_a_city_alias_and_a_card_added_later():
    log = [
        {"type": "infect", "card": "sao_paulo"},
        {"type": "add", "card": "Hollow Men"},
        {"type": "infect", "card": "Hollow Men", "anyway": True},
    ]
    response = referee.track(uncounted_cards=["São Paulo", "Hollow\u00a0Men"], log=log)
    assert (response["refused"], response["infections_left"]) == (None, 9)


def test_deck_of_only_uncounted_cards_draws_all_of_them():
    assert track_log("", uncounted_cards=list("abcde"))["next"] == dict.fromkeys("abcde", 1)
