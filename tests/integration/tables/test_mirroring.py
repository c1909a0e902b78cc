"""The API accepts every card that is drawn from shuffled physical decks."""

from collections import Counter

from tests.integration.tables.mirror import mirror_game
from tests.support.physical_decks import BRINK_VARIANTS, VARIANTS

GAME_COUNT = 200


def test_no_drawn_card_is_rejected_in_base_games():
    assert len(VARIANTS) <= GAME_COUNT
    coverage = Counter()
    for number in range(GAME_COUNT):
        mirror_game(number, coverage, skilled=number % 5 == 1)
    assert coverage["game_over"] == GAME_COUNT
    edge_cases = [
        *("won", "lost_outbreaks", "lost_cubes", "lost_cards"),
        *("double epidemic", "infection_skipped", "disease_eradicated", "event_stored"),
        ("epidemics", 5),
        ("forecast", "infect"),
        ("forecast", "intensify"),
        ("resilient_population", "infect"),
        ("resilient_population", "intensify"),
        ("discard", "turn_end"),
    ]
    assert [case for case in edge_cases if not coverage[case]] == []


def test_no_drawn_card_is_rejected_in_any_on_the_brink_variant():
    coverage = Counter()
    for number in range(len(BRINK_VARIANTS)):
        mirror_game(number, coverage, skilled=False, brink=True)
    assert coverage["game_over"] == 4 * 4 * 4
    edge_cases = [
        *("double epidemic", "strain_chosen", "mutation_drawn", "infection_extended", "travel_ban_ended"),
        ("peek", "actions"),
        ("mutate", "mutation"),
        ("strain", "strain"),
        ("forecast", "infect"),
    ]
    assert [case for case in edge_cases if not coverage[case]] == []
