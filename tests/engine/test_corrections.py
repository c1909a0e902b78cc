import pytest

from tests.support.positions import (
    CITIES,
    PLAYER_CARDS,
    build_move,
    build_piles,
    build_state,
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    get_move_types,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)

RULE = "corrections"
CORRECTION_FIELDS = {
    "set_cubes": {"city": "lima", "color": "red", "count": 2},
    "set_pawn": {"pawn": 1, "to": "lima"},
    "set_outbreaks": {"count": 3},
    "swap_cards": {"deck": "player", "cards": "lima paris"},
    "merge_piles": {},
    "set_station": {"city": "lima", "present": True},
    "move_card": {"deck": "player", "card": "lima", "to": "discard"},
}
DECK = {"deck": "lima paris tokyo", "piles": [(2, 1), (3, 1)]}
ALL_RED_CUBES_EXCEPT_ONE = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3, taipei 3, tokyo 1, sydney 1"

parametrize_corrections = pytest.mark.parametrize(
    ("move_type", "fields"), CORRECTION_FIELDS.items(), ids=list(CORRECTION_FIELDS)
)


def diff_after_swap(state, deck, cards):
    return diff_states(state, play_move(state, "swap_cards", deck=deck, cards=cards))


@parametrize_corrections
def test_correction_is_accepted_in_any_phase_without_cost_or_advance(move_type, fields):
    for phase in ("actions", "draw", "epidemic", "intensify", "infect"):
        state = build_state(phase=phase, quiet_night=True, **DECK)
        outcome = play_move(state, move_type, advance="turn", player=1, **fields)
        assert format_events(outcome) == [f"corrected {move_type}"]
        assert outcome.applied == (build_move(move_type, player=1, **fields),)
        assert dump_state(outcome)["turn"] == dump_state(state)["turn"]
        assert move_type not in get_move_types(state)


@parametrize_corrections
def test_correction_is_accepted_while_discard_is_pending(move_type, fields):
    state = build_state("medic: algiers cairo delhi essen miami osaka seoul sydney", **DECK)
    assert get_awaiting(play_move(state, move_type, **fields)) == ("discard", 0)


@parametrize_corrections
def test_correction_is_rejected_in_seeded_game(move_type, fields):
    assert get_rejection(build_state(seed="any", **DECK), move_type, **fields) == match_rule(RULE)


@pytest.mark.parametrize("cube_count", [0, 1, 3])
def test_set_cubes_changes_one_count_without_outbreak(cube_count):
    state = build_state("quarantine_specialist lima", cubes="lima 2 red, lima 3")
    assert diff_states(state, play_move(state, "set_cubes", city="lima", color="red", count=cube_count)) == {
        "cubes/lima/red": cube_count
    }


def test_set_cubes_rejects_count_above_three():
    assert get_rejection(build_state(), "set_cubes", city="lima", color="red", count=4) == match_rule(RULE, "Lima", 4)


def test_set_cubes_rejects_count_exceeding_supply():
    state = build_state(cubes=ALL_RED_CUBES_EXCEPT_ONE)
    assert diff_states(state, play_move(state, "set_cubes", city="tokyo", color="red", count=2)) == {
        "cubes/tokyo/red": 2
    }
    assert get_rejection(state, "set_cubes", city="tokyo", color="red", count=3) == match_rule(RULE, "Tokyo", "red", 2)


def test_adding_cube_reverts_eradicated_disease_to_cured():
    state = build_state(eradicated="blue red", cured="yellow", cubes="lima 1")
    outcome = play_move(state, "set_cubes", city="tokyo", color="red", count=1)
    assert diff_states(state, outcome) == {"cubes/tokyo/red": 1, "diseases/red": "cured"}


def test_setting_zero_cubes_keeps_disease_eradicated():
    state = build_state(eradicated="red")
    outcome = play_move(state, "set_cubes", city="tokyo", color="red", count=0)
    assert (outcome.state, format_events(outcome)) == (state, ["corrected set_cubes"])


def test_removing_last_cured_cube_eradicates_disease():
    outcome = play_move(build_state(cured="red", cubes="tokyo 2"), "set_cubes", city="tokyo", color="red", count=0)
    assert format_events(outcome) == ["corrected set_cubes", "disease_eradicated red"]


def test_medic_removes_cured_cubes_added_by_set_cubes():
    outcome = play_move(build_state("medic tokyo", eradicated="red"), "set_cubes", city="tokyo", color="red", count=2)
    assert format_events(outcome) == [
        "corrected set_cubes",
        "cubes_removed tokyo red 2 0 medic",
        "disease_eradicated red",
    ]


def test_set_pawn_accepts_any_city_including_current():
    state = build_state("scientist", "dispatcher paris")
    assert diff_states(state, play_move(state, "set_pawn", pawn=1, to="tokyo")) == {"players/1/city": "tokyo"}
    assert play_move(state, "set_pawn", pawn=1, to="paris").state == state


def test_medic_removes_cured_cubes_after_set_pawn():
    outcome = play_move(build_state("medic", cured="red", cubes="tokyo 2, osaka 1"), "set_pawn", pawn=0, to="tokyo")
    assert format_events(outcome) == ["corrected set_pawn", "cubes_removed tokyo red 2 0 medic"]


@pytest.mark.parametrize("outbreak_count", [0, 7])
def test_set_outbreaks_increases_or_decreases_count(outbreak_count):
    state = build_state(outbreaks=3)
    assert diff_states(state, play_move(state, "set_outbreaks", count=outbreak_count)) == {"outbreaks": outbreak_count}


@pytest.mark.parametrize("outbreak_count", [8, 9])
def test_set_outbreaks_cannot_end_game(outbreak_count):
    assert get_rejection(build_state(), "set_outbreaks", count=outbreak_count) == match_rule(RULE, outbreak_count)


def test_swap_cards_exchanges_hand_card_with_deck_card():
    assert diff_after_swap(build_state("medic: lima paris"), "player", "lima tokyo") == {
        "players/0/hand": ["paris", "tokyo"],
        "player_deck/cards": exclude_names(PLAYER_CARDS[2013], "paris tokyo"),
    }


def test_swap_cards_preserves_index_in_discard_pile():
    state = build_state("medic: algiers", player_discard="tokyo lima paris")
    assert diff_after_swap(state, "player", "algiers lima") == {
        "players/0/hand": ["lima"],
        "player_discard": ["tokyo", "algiers", "paris"],
    }


def test_swap_cards_within_one_pile_leaves_other_deck_unchanged():
    state = build_state(player_discard="tokyo lima paris", infection_discard="tokyo lima paris")
    assert diff_after_swap(state, "player", "paris tokyo") == {"player_discard": ["paris", "lima", "tokyo"]}
    assert diff_after_swap(state, "infection", "lima tokyo") == {"infection_discard": ["lima", "tokyo", "paris"]}


def test_event_card_swapped_into_hand_is_playable():
    outcome = play_move(
        build_state("medic: forecast", "scientist: lima"), "swap_cards", deck="player", cards="lima forecast"
    )
    assert list_moves(outcome, "forecast") == [{"type": "forecast", "player": 1}]


def test_swap_cards_exchanges_stored_and_removed_event_cards():
    state = build_state("contingency_planner: +resilient_population", player_removed="airlift forecast")
    assert diff_after_swap(state, "player", "airlift resilient_population") == {
        "players/0/stored": "airlift",
        "player_removed": ["forecast", "resilient_population"],
    }


def test_swapping_other_cards_keeps_stored_card():
    state = build_state("contingency_planner: lima +airlift", "medic: paris")
    assert diff_after_swap(state, "player", "lima paris") == {"players/0/hand": ["paris"], "players/1/hand": ["lima"]}


@pytest.mark.parametrize("cards", ["lima airlift", "airlift lima", "lima forecast", "forecast lima"])
def test_city_card_cannot_become_stored_or_removed(cards):
    state = build_state("contingency_planner: +airlift", player_removed="forecast")
    assert get_rejection(state, "swap_cards", deck="player", cards=cards) == match_rule(RULE, *cards.title().split())


def test_swap_cards_exchanges_infection_cards_across_layers_and_removed_pile():
    state = build_state(infection_deck="cairo lima / paris", infection_removed="essen miami")
    remaining_cards = exclude_names(CITIES[2013], "cairo lima paris essen miami")
    assert diff_after_swap(state, "infection", "cairo paris") == {
        "infection_deck": [["lima", "paris"], ["cairo"], remaining_cards]
    }
    assert diff_after_swap(state, "infection", "essen paris") == {
        "infection_deck": [["cairo", "lima"], ["essen"], remaining_cards],
        "infection_removed": ["miami", "paris"],
    }


@pytest.mark.parametrize("deck", ["player", "infection"])
@pytest.mark.parametrize("cards", ["", "lima", "lima lima", "lima paris tokyo"])
def test_swap_cards_requires_two_distinct_cards(deck, cards):
    assert get_rejection(build_state(), "swap_cards", deck=deck, cards=cards) == match_rule(RULE, "two")


@pytest.mark.parametrize("edition", [2008, 2013])
def test_swap_cards_rejects_epidemic_card(edition):
    state = build_state(edition=edition, rate_marker=1)
    assert get_rejection(state, "swap_cards", deck="player", cards="lima epidemic") == match_rule(RULE, "epidemic")


def test_swap_cards_rejects_event_card_in_infection_deck():
    assert get_rejection(build_state(), "swap_cards", deck="infection", cards="lima airlift") == match_rule(
        RULE, "Airlift"
    )


@pytest.mark.parametrize("lower_piles", [[], [(1, 1)]])
def test_merge_piles_combines_top_two_piles(lower_piles):
    state = build_state(deck="lima paris tokyo", piles=[(2, 1), (4, 2), *lower_piles])
    assert diff_states(state, play_move(state, "merge_piles")) == {
        "player_deck/piles": build_piles((6, 3), *lower_piles)
    }


def test_merge_piles_allows_draw_from_unevenly_split_deck():
    state = build_state(phase="draw", **DECK)
    assert get_rejection(state, "draw", cards="lima paris") == match_rule("possible-cards")
    assert get_rejection(play_move(state, "merge_piles"), "draw", cards="lima paris") is None


@pytest.mark.parametrize("deck", [{}, {"deck": "", "piles": []}], ids=["one", "none"])
def test_merge_piles_requires_two_piles(deck):
    assert get_rejection(build_state(**deck), "merge_piles") == match_rule(RULE, "piles")
