"""A common data-entry error in On the Brink is rejected with a message that gives its real cause."""

import pytest

MUTATION = {"expansions": ["on_the_brink"], "challenges": ["mutation"]}
STRAIN = {"expansions": ["on_the_brink"], "challenges": ["virulent_strain"]}
MIXED_CARDS = ["cairo", "lima", "paris", "tokyo"]
CURE_POSITION = {"rules": MUTATION, "players": [{"role": "scientist", "hand": MIXED_CARDS}]}


@pytest.mark.parametrize(
    ("position", "move", "rule", "expected_text"),
    [
        pytest.param(
            {"rules": STRAIN, "turn": {"phase": "draw"}},
            {"type": "draw", "cards": ["epidemic", "paris"]},
            "possible-cards",
            "each epidemic is a strain card",
            id="a plain epidemic among strain cards",
        ),
        pytest.param(
            {
                "rules": STRAIN,
                "turn": {"phase": "strain"},
                "strain": {"pending": ["rate_effect"]},
                "cubes": {"lima": {"yellow": 3}, "osaka": {"red": 3}},
            },
            {"type": "strain"},
            "naming-cards",
            "red and yellow. Name the one drawn.",
            id="a tie with no lot",
        ),
        pytest.param(
            CURE_POSITION | {"cubes": {"lima": {"purple": 1}}},
            {"type": "discover_cure", "cards": MIXED_CARDS},
            "discover-cure",
            "purple disease, and the move must name that disease",
            id="a purple cure with no color",
        ),
        pytest.param(
            CURE_POSITION | {"cubes": {"delhi": {"purple": 1}}},
            {"type": "discover_cure", "cards": MIXED_CARDS},
            "discover-cure",
            "cards of one color",
            id="mixed cards that cure nothing",
        ),
        pytest.param(
            {"rules": MUTATION, "turn": {"phase": "draw"}, "player_discard": ["mutation_spreads"]},
            {"type": "draw", "cards": ["mutation_spreads", "paris"]},
            "possible-cards",
            "The Mutation Spreads card is not",
            id="a mutation event drawn again",
        ),
    ],
)
def test_rejection_says_what_to_correct(client, position, move, rule, expected_text):
    state = client.request_json("/v1/positions", {"position": position})["state"]
    problem = client.post("/v1/moves", {"state": state, "move": move}).json
    assert problem["rule"] == rule
    assert expected_text in problem["detail"]
    assert "The The" not in problem["detail"]


@pytest.mark.parametrize(
    "position",
    [{"players": [{"role": "contingency_planner", "stored": "borrowed_time"}]}, {"player_removed": ["borrowed_time"]}],
)
def test_expansion_event_card_in_base_game_is_reported_as_disabled_content(client, position):
    problem = client.post("/v1/positions", {"position": position}).json
    assert [error["reason"] for error in problem["errors"]] == ["not_in_game"]
