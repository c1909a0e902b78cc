"""When the search is confident, and the kinds of question that mislead a keyword search."""

import pytest

from referee.i18n import LANGUAGES
from referee.rulings.catalog import list_ruling_ids, load_rulings
from referee.rulings.search import SearchResult, search_rulings
from tests.benchmarks.search_quality import QUESTIONS_DIRECTORY, load_questions, measure_quality


def test_hard_development_set_meets_the_goals():
    quality = measure_quality(load_questions(QUESTIONS_DIRECTORY / "hard-development.json"))["all"]
    assert quality.confident_wrong <= 0.05 * quality.total
    assert quality.confident_right >= 0.6 * quality.covered
    assert quality.top_3 >= 0.95 * quality.covered


@pytest.mark.parametrize("language", LANGUAGES)
def test_exact_title_is_confident(language):
    for ruling in load_rulings(language).values():
        assert search_rulings(ruling.title, language).confident, ruling.title


@pytest.mark.parametrize("query", ["", "how do I bake bread", "can the pilot carry a passenger"])
def test_empty_result_is_not_confident(query):
    result = search_rulings(query, "en")
    assert (result.ids, result.confident) == ([], False)


@pytest.mark.parametrize("query", ["Contingency Planner", "what does the quarantine specialist do"])
def test_result_is_not_confident_if_the_best_ruling_is_excluded(query):
    assert search_rulings(query, "en").confident
    result = search_rulings(query, "en", list_ruling_ids(2008, ()))
    assert result.ids
    assert not result.confident


@pytest.mark.parametrize(
    ("language", "query", "expected"),
    [
        ("en", "is pandemic difficult to win with six", {"difficulty", "player-count"}),
        ("en", "is the game hard to win with five epidemics", {"difficulty"}),
        ("en", "how do you lose the game with outbreaks", {"defeat-outbreaks"}),
        ("cs", "je těžké vyhrát Pandemic se šesti", {"difficulty", "player-count"}),
        ("fr", "Pandémie est-il difficile à gagner à six", {"difficulty", "player-count"}),
        ("ru", "сложно ли выиграть в Пандемию с шестью", {"difficulty", "player-count"}),
        ("sv", "är Pandemic svårt att vinna med sex", {"difficulty", "player-count"}),
        ("zh", "瘟疫危机六张很难赢吗", {"difficulty", "player-count"}),
    ],
)
def test_specific_ruling_outranks_the_overview(language, query, expected):
    assert search_rulings(query, language).ids[0] in expected


@pytest.mark.parametrize(
    ("language", "template", "title"),
    [
        ("en", "how many actions may a player take in a turn{}", " in Pandemic"),
        ("en", "{}how many actions may a player take in a turn", "Pandemic board game: "),
        ("cs", "kolik akcí má hráč za tah{}", " ve hře Pandemic"),
        ("fr", "combien d'actions un joueur a-t-il par tour{}", " dans Pandémie"),
        ("ru", "сколько действий у игрока за ход{}", " в Пандемии"),
        ("sv", "hur många handlingar har en spelare per tur{}", " i Pandemic"),
        ("zh", "{}玩家每回合有几个行动", "瘟疫危机"),
    ],
)
def test_game_title_does_not_change_the_ranking(language, template, title):
    ids = search_rulings(template.format(title), language).ids
    assert ids == search_rulings(template.format(""), language).ids
    assert ids[0] in ("actions", "turn-order")


@pytest.mark.parametrize(
    ("language", "query"), [("en", "what is pandemic"), ("fr", "c'est quoi Pandémie"), ("zh", "瘟疫危机怎么玩")]
)
def test_game_title_alone_finds_the_overview(language, query):
    assert search_rulings(query, language).ids[0] == "overview"


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("en", "I know four cures win, but what does one cure do meanwhile"),
        ("en", "I understand that we win with all four cures. What is the benefit of a single cure?"),
        ("cs", "Vím, že čtyři léky vyhrávají, ale co dělá jeden lék"),
        ("fr", "Je sais que quatre remèdes font gagner, mais à quoi sert un seul remède"),
        ("ru", "Я знаю, что четыре лекарства дают победу, но что даёт одно лекарство"),
        ("sv", "Jag vet att fyra botemedel vinner, men vad gör ett enda botemedel"),
        ("zh", "我知道四种解药就赢，但是一种解药有什么用"),
    ],
)
def test_question_outweighs_a_known_fact(language, query):
    assert search_rulings(query, language).ids[0] in ("cured-still-spreads", "treat-disease")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("I know the eighth outbreak loses the game, but who goes first", "first-player"),
        ("I know who goes first, but how many outbreaks lose the game", "defeat-outbreaks"),
        ("I know the eighth outbreak loses the game, who goes first?", "first-player"),
        ("how do I know who goes first", "first-player"),
    ],
)
def test_known_fact_ends_where_the_question_begins(query, expected):
    assert search_rulings(query, "en").ids[0] == expected


@pytest.mark.parametrize(
    ("language", "query", "expected"),
    [
        ("en", "may I pass Tokyo in Paris if neither of us is the Researcher", "share-knowledge"),
        ("en", "how many cards does a cure take if I am not the Scientist", "discover-cure"),
        ("en", "how many cubes does treating remove without the Medic", "treat-disease"),
        ("cs", "můžu v Paříži předat Tokio, když nikdo z nás není výzkumnice", "share-knowledge"),
        ("fr", "je peux donner Tokyo à Paris si aucun de nous n'est la chercheuse", "share-knowledge"),
        ("ru", "можно передать Токио в Париже, если никто из нас не исследователь", "share-knowledge"),
        ("ru", "можно передать Токио в Париже, если исследователя у нас нет", "share-knowledge"),
        ("sv", "får jag ge Tokyo i Paris om ingen av oss är utredare", "share-knowledge"),
        ("zh", "我们都不是研究员，能在巴黎给东京的牌吗", "share-knowledge"),
    ],
)
def test_negated_role_is_not_the_subject(language, query, expected):
    assert search_rulings(query, language).ids[0] == expected


@pytest.mark.parametrize(
    "query", ["why can't the Researcher give any card", "isn't the Researcher able to give any card"]
)
def test_role_in_a_negative_question_is_still_the_subject(query):
    assert search_rulings(query, "en").ids[0].startswith("researcher")


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("en", "when do I spend a water token"),
        ("cs", "kdy utratím žeton vody"),
        ("fr", "quand dépenser un jeton d'eau"),
        ("ru", "когда тратится жетон воды"),
        ("sv", "när använder jag en vattenmarkör"),
        ("zh", "水标记什么时候用"),
    ],
)
def test_token_of_another_product_gets_a_notice(language, query):
    assert search_rulings(query, language).outside in ("iberia", "rising_tide")


@pytest.mark.parametrize(
    ("language", "template", "unknown_word"),
    [
        ("en", "does the {} marker move once for every city in a chain reaction", "gloom"),
        ("cs", "o kolik se posune ukazatel {} při řetězové reakci", "morálky"),
        ("fr", "de combien avance le marqueur {} dans une réaction en chaîne", "de gloire"),
        ("ru", "на сколько двигается маркер {} при цепной реакции вспышек", "морали"),
        ("sv", "hur långt flyttas {} markör vid en kedjereaktion", "guldets"),
        ("zh", "连锁爆发时{}标记前进几格", "士气"),
    ],
)
def test_unknown_piece_prevents_confidence(language, template, unknown_word):
    assert search_rulings(template.format(""), language).confident
    assert not search_rulings(template.format(unknown_word), language).confident


@pytest.mark.parametrize(
    ("language", "query", "product"),
    [
        ("en", "pandemic lagacy hand limit", "legacy"),
        ("en", "outbreaks in ibeira", "iberia"),
        ("en", "rising tyde hand limit", "rising_tide"),
        ("en", "state of emergancy hand limit", "state_of_emergency"),
        ("cs", "pandemic legaci limit karet v ruce", "legacy"),
        ("fr", "pandemic legasy limite de main", "legacy"),
        ("ru", "пандемия носледие лимит карт", "legacy"),
        ("sv", "pandemic legazy handgräns", "legacy"),
        ("zh", "瘟疫危机lagacy手牌上限", "legacy"),
    ],
)
def test_misspelled_product_name_gets_a_notice(language, query, product):
    assert search_rulings(query, language) == SearchResult([], product, confident=False)


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("en", "which cities link to Istanbul"),
        ("en", "what color is Riyadh"),
        ("en", "is the Medic the best role"),
        ("en", "what sleeves fit the player cards"),
        ("cs", "která města sousedí s Istanbulem"),
        ("fr", "quelles villes sont reliées à Istanbul"),
        ("ru", "с какими городами соединён Стамбул"),
        ("sv", "vilka städer har linjer till Istanbul"),
        ("zh", "伊斯坦布尔和哪些城市相连"),
    ],
)
def test_question_that_no_ruling_answers_is_not_confident(language, query):
    assert not search_rulings(query, language).confident


@pytest.mark.parametrize(
    ("language", "query", "expected"),
    [
        ("en", "all 4 are cured but there are still cubes on the board", "victory"),
        ("en", "every disease is cured and cubes remain", "victory"),
        ("en", "Paris is about to get a fourth cube", "outbreak"),
        ("en", "blue is cured and no cubes of it are left", "eradication"),
        ("cs", "všechny 4 jsou vyléčené, ale na plánu jsou pořád kostky", "victory"),
        ("fr", "les 4 sont guéries mais il y a encore des cubes sur le plateau", "victory"),
        ("ru", "все 4 вылечены, но на поле ещё есть кубики", "victory"),
        ("sv", "alla 4 är botade men det finns fortfarande kuber på brädet", "victory"),
        ("zh", "四种都治愈了但是地图上还有方块", "victory"),
    ],
)
def test_described_outcome_finds_its_ruling(language, query, expected):
    assert search_rulings(query, language).ids[0] == expected
