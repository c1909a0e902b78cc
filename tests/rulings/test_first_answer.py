"""The search ranks the expected ruling first for each form of question, with or without the expansion."""

import pytest

from referee.rulings.catalog import list_ruling_ids, load_rulings
from referee.rulings.search import search_rulings
from referee.rulings.search.concepts import load_concepts


@pytest.fixture(params=[(), ("on_the_brink",)], ids=["base", "on_the_brink"])
def find_first_id(request):
    ruling_ids = set(list_ruling_ids(None, request.param))
    return lambda question: search_rulings(question, "en", ruling_ids).ids[0]


@pytest.mark.parametrize(
    ("question", "expected_id"),
    [
        ("how to cure", "discover-cure"),
        ("hur botar man en sjukdom", "discover-cure"),
        ("how to trade", "share-knowledge"),
        ("jak funguje epidemie", "epidemic"),
        ("comment marche leclosion", "outbreak"),
        ("comment se passe linfection", "infection"),
        ("what does the dispatcher do", "dispatcher"),
    ],
)
def test_general_question_ranks_main_ruling_first(find_first_id, question, expected_id):
    assert find_first_id(question) == expected_id


def test_main_ruling_of_every_concept_exists():
    concepts = load_concepts()
    ruling_ids = {concepts.main_rulings[concept] for concept in concepts.main_rulings.keys() - concepts.pack_by_name}
    assert "discover-cure" in ruling_ids
    assert ruling_ids <= load_rulings("en").keys()


@pytest.mark.parametrize(
    ("question", "expected_id"),
    [
        ("on peut jouer pont aerien apres avoir vu lepidemie", "event-during-epidemic"),
        ("le repartiteur peut utiliser la carte du medecin", "dispatcher-cards"),
        ("диспетчер может картой медика лететь", "dispatcher-cards"),
        ("We played One Quiet Night. I did my actions and drew an epidemic. Do we ignore it?", "quiet-night-epidemic"),
    ],
)
def test_interaction_question_ranks_specific_ruling_first(find_first_id, question, expected_id):
    assert find_first_id(question) == expected_id


@pytest.mark.parametrize(
    ("question", "expected_id"),
    [
        ("надо ли уничтожать болезни чтобы выиграть", "victory"),
        ("can i pick up a card from discard", "taking-discards"),
        ("can 2 pawns be in the same city", "pawns-together"),
        ("which roles are there", "roles"),
        ("one card is left to draw, does my turn even start", "last-player-cards"),
    ],
)
def test_expected_ruling_outranks_similar_rulings(find_first_id, question, expected_id):
    assert find_first_id(question) == expected_id


def test_question_sentence_outweighs_context_sentences_in_any_order(find_first_id):
    assert find_first_id("We know who goes first. How many cards may I hold?") == "hand-limit"
    assert find_first_id("How many cards may I hold? We know who goes first.") == "hand-limit"
    assert find_first_id("We know how many cards I may hold. Who goes first?") == "first-player"


def test_five_player_question_ranks_player_count_ruling_first(find_first_id):
    assert find_first_id("can we play with 5 people") in ("player-count", "five-players")
