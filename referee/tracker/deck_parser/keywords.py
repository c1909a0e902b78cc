"""The words that identify a deck list's headings, titles and totals. They are model-translated."""

import re
import unicodedata

_WORD = re.compile(r"[^\W\d_]+")
_COMBINING_MARK = re.compile(r"[\u0300-\u036f]")


def fold_text(text: str) -> str:
    """Return `text` without accents and in lower case."""
    return _COMBINING_MARK.sub("", unicodedata.normalize("NFD", text)).casefold()


def split_words(text: str) -> frozenset[str]:
    """Return the folded words of `text`, without digits and punctuation."""
    return frozenset(_WORD.findall(fold_text(text)))


CARD_WORDS = split_words(
    "card cards karta karty karet carte cartes карта карты карт kort karte karten carta cartas 牌 卡牌"
)
NAME_WORDS = split_words(
    "name names city cities název jméno město města nom ville villes название город города namn stad städer "
    "名称 牌名 城市 城市名称 stadt ciudad città cidade miasto nome nazwa naam"
)
COUNT_WORDS = split_words(
    "count counts copies quantity qty amount počet kopie kopií kusů ks quantité qté exemplaires количество кол "
    "копий копии antal kopior 数量 张数 anzahl menge cantidad copias quantità quantidade ilość liczba aantal"
)
# A column under one of these holds either counts or row numbers.
NUMBER_WORDS = split_words("number num nombre total")
INDEX_WORDS = split_words("no nr n id index row číslo č pořadí numéro номер nummer 序号 编号")
# A column under one of these holds neither names nor counts.
ATTRIBUTE_WORDS = split_words(
    "color colour population country region note notes comment comments barva obyvatel země poznámka couleur pays "
    "цвет население страна färg befolkning land 颜色 人口 国家 备注"
)
TOTAL_WORDS = split_words(
    "total totals subtotal sum celkem součet totaux somme итого всего сумма summa totalt "
    "合计 总计 小计 总数 gesamt summe"
)
CONNECTING_WORDS = split_words("the my our of in for and all per grand sub général sous de des du d l la le во")
COLOR_WORDS = split_words(
    "blue yellow black red purple modrá žlutá černá červená modré žluté černé červené bleu jaune noir rouge "
    "bleues jaunes noires rouges синий жёлтый чёрный красный синие жёлтые чёрные красные blå gul svart röd "
    "蓝 黄 黑 红 蓝色 黄色 黑色 红色"
)
# A text that contains one of these is probably about the deck, and not a card in it.
DECK_WORDS = split_words(
    "deck season game campaign pandemic legacy infection infections pile discard removed list players "
    "epidemic epidemics balíček infekce infekcí sezóna hra kampaň pioche paquet saison partie campagne "
    "propagation pandémie колода сезон игра кампания пандемия lek leken kortlek säsong spel kampanj "
    "牌库 牌堆 感染牌 感染牌库 感染牌堆 传染牌 传染牌堆"
)
MONTH_WORDS = split_words(
    "january february march april may june july august september october november december early late month "
    "leden únor březen duben květen červen červenec srpen září říjen listopad prosinec "
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь "
    "januari februari maj juni juli augusti oktober 月 一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月"
)
NUMERAL_WORDS = split_words("one two three four five six once twice copy copies times")

HEADING_WORDS = CARD_WORDS | NAME_WORDS | COUNT_WORDS | NUMBER_WORDS | INDEX_WORDS | ATTRIBUTE_WORDS
_TITLE_WORDS = HEADING_WORDS | COLOR_WORDS | DECK_WORDS | MONTH_WORDS | TOTAL_WORDS


def consists_of(text: str, vocabulary: frozenset[str]) -> bool:
    """Return whether `text` has a word of `vocabulary`, and otherwise only connecting words."""
    words = split_words(text)
    return not words.isdisjoint(vocabulary) and words - vocabulary <= CONNECTING_WORDS


def is_title(text: str) -> bool:
    """Return whether all words of `text` are typical of a title, as in "Season 2" or "Blue cities"."""
    # "N1" and "ID 7" are plausible card names.
    return consists_of(text, _TITLE_WORDS) and not split_words(text) <= INDEX_WORDS


def is_total(text: str) -> bool:
    """Return whether `text` labels a sum, as "Grand Total" and "Total cards" do."""
    return is_title(text) and not split_words(text).isdisjoint(TOTAL_WORDS)
