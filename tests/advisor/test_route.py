"""`POST /v1/advise`, and the reasons that it gives."""

import pytest

import referee
from referee.advisor.advice import advise
from referee.i18n import LANGUAGES
from tests.support.positions import build_state

FOUR_BLUE = "essen london madrid milan"
CURABLE = build_state(f"scientist: {FOUR_BLUE}", "medic lima", actions_left=1, cubes="paris 1")


def test_route_returns_library_plan_ending_in_parameterless_draw(client):
    response = client.request_json("/v1/advise", {"state": referee.dump(CURABLE)})
    cure = {"type": "discover_cure", "player": 0, "cards": FOUR_BLUE.split()}
    assert (
        response["moves"] == [cure, {"type": "draw", "player": 0}] == list(map(referee.dump, referee.advise(CURABLE)))
    )
    assert response["text"] == "The Scientist can discover the cure for the blue disease in this turn."


def test_reason_differs_in_each_language(client):
    body = {"state": referee.dump(CURABLE)}
    texts = {client.request_json(f"/v1/advise?lang={language}", body)["text"] for language in LANGUAGES}
    assert len(texts) == len(LANGUAGES)


@pytest.mark.parametrize(
    ("state", "expected_text"),
    [
        (build_state("scientist paris", "medic", actions_left=1, cubes="paris 3"), "Paris has three blue cubes"),
        (build_state("medic paris", "scientist", actions_left=1, cubes="paris 1"), "blue cubes off Paris"),
        (build_state("scientist paris", "medic", actions_left=1, cubes="paris 1", cured="blue"), "eradicates the blue"),
        (
            build_state("scientist: essen london milan", "researcher: paris", actions_left=1),
            "Paris card brings the Scie",
        ),
        (build_state(f"scientist tokyo: {FOUR_BLUE}", "medic", actions_left=2), "nearer to a research station"),
        (build_state("medic", "scientist", phase="infect"), "the turn goes on"),
        (build_state("medic", "scientist", outbreaks=8, result="lost_outbreaks", phase="over"), "The game is over"),
    ],
)
def test_reason_states_purpose_of_plan(client, state, expected_text):
    assert expected_text in client.request_json("/v1/advise", {"state": referee.dump(state)})["text"]


def test_idle_seat_gets_empty_plan(client):
    response = client.request_json("/v1/advise", {"view": referee.view(CURABLE, 1)["view"]})
    assert response == {"moves": [], "text": "This seat has nothing to do for now."}


def test_plan_does_not_depend_on_hidden_hand():
    """The route resamples the hidden hands, so this test passes the real ones to the advisor directly."""
    games = [build_state(f"medic: {FOUR_BLUE}", f"researcher: {card}")._game for card in ("paris", "airlift", "lima")]
    assert len({tuple(advise(game).moves) for game in games}) > 1
    assert len({tuple(advise(game, (False, True)).moves) for game in games}) == 1


@pytest.mark.parametrize("fields", [(), ("state", "view")])
def test_route_requires_exactly_one_of_state_and_view(client, fields):
    both = {"state": referee.dump(CURABLE), "view": referee.view(CURABLE, 0)["view"]}
    response = client.post("/v1/advise", {field: both[field] for field in fields})
    assert response.status_code == 422
    assert "`view`" in response.json["detail"]


def test_library_rejects_serialized_state():
    with pytest.raises(referee.InvalidRequest, match="load_state"):
        referee.advise(referee.dump(CURABLE))
