import referee
from tests.support.on_the_brink import build_state
from tests.support.positions import get_turn, play_move


def test_generalist_turn_starts_with_five_actions_and_others_with_four():
    def get_next_turn(player):
        state = build_state("medic", "generalist", player=player, phase="infect", infections_done=1)
        return get_turn(play_move(state, "infect", city="lima"))

    assert [(turn_data["actions_left"], turn_data["used"]) for turn_data in map(get_next_turn, (0, 1))] == [
        (5, []),
        (4, []),
    ]


def test_generalist_has_five_actions_on_first_turn():
    start = referee.new_game(roles=["medic", "generalist"], first_player=1, expansions=["on_the_brink"], seed=1)
    assert get_turn(start)["actions_left"] == 5


def test_generalist_draws_after_fifth_action():
    state, phases = build_state("generalist"), []
    for city in ("miami", "atlanta", "miami", "atlanta", "miami"):
        state = play_move(state, "drive", to=city)
        phases.append(get_turn(state)["phase"])
    assert phases == ["actions"] * 4 + ["draw"]
