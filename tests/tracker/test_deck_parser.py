"""Deck lists that are parsed as their authors meant, and ambiguous ones that are reported."""

import pytest

from referee.services.decks import is_city_name
from referee.tracker.deck_parser.parser import parse_deck

DECK = {"New York": 3, "São Paulo": 2, "Lagos": 1}
ONE_OF_EACH = {"Lagos": 1, "Cairo": 1, "Paris": 1}

DECK_FORMATS = {
    "line for each copy": "New York\nSão Paulo\nNew York\nLagos\nSão Paulo\nNew York",
    "tabs": "New York\t3\t\nSão Paulo\t2\t\n\t\t\nLagos\t\t\n",
    "commas and CRLF": "\ufeffNew York,3\r\nSão Paulo,2\r\nLagos,1\r\n",
    "semicolons and decimal commas": "sep=;\nNew York;3,0\nSão Paulo;2,0\nLagos;1,0",
    "quoted cells": '"New York","3"\n"São Paulo", "2"\n"Lagos" ,"1"',
    "counts first": "3\tNew York\n2\tSão Paulo\n1\tLagos",
    "title, heading and total": (
        "April,,\n\nCity,Color,Copies\nNew York,blue,3\nSão Paulo,yellow,2\nLagos,yellow,1\nTotal,,6"
    ),
    "title with a year": "Season,2027\nCard,Count\nNew York,3\nSão Paulo,2\nLagos,1",
    "title without a heading": "April\t\n\t\nNew York\t3\nSão Paulo\t2\nLagos\t1",
    "first card without a count": "Lagos\nNew York\t3\nSão Paulo\t2",
    "German heading": "Stadt;Anzahl\nNew York;3\nSão Paulo;2\nLagos;1",
    "numbered rows": ",Název,Počet\n0,New York,3\n1,São Paulo,2\n2,Lagos,1",
    "Markdown table": "| Name | Count |\n|---|--:|\n| New York | 3 |\n| São Paulo | 2 |\n| **Lagos** | 1 |",
    "spaces": "New\u00a0York   3\n Sa\u0303o Paulo 2 \nLagos",
    "counts before spaces": "3 New York\n2 São Paulo\n1 Lagos",
    "signs": "New York x3\nSão Paulo (2)\nLagos: 1",
    "signs first": "3x New York\n2 \u00d7 São Paulo\nLagos",
    "bullets": "- New York \u00d73\n- São Paulo - 2\n3. Lagos",
    "Chinese punctuation": "New York\uff0c\uff13\nSão Paulo\uff0c2\nLagos",
    "fence and comment": "```csv\n# April\nNew York,3E+00\nSão Paulo,2\nLagos,1\n```",
    "card with no copies": "New York,3\nSão Paulo,2\nLagos,1\nCairo,0",
    "Number and Copies columns": "Number,City,Copies\n1,New York,3\n2,São Paulo,2\n3,Lagos,1",
    "Cards column": "City,Colour,Cards\nNew York,Blue,3\nSão Paulo,Yellow,2\nLagos,Yellow,1",
    "Number column": "City,Number\nNew York,3\nSão Paulo,2\nLagos,1",
    "heading of several words": "Card name,Number of cards\nNew York,3\nSão Paulo,2\nLagos,1",
    "colors without a heading": "New York,Blue,3\nSão Paulo,Yellow,2\nLagos,Yellow,1",
    "title on the first line": "Infection deck\n3x New York\n2x São Paulo\nLagos",
    "numbered title": "Season 2\n\nNew York 3\nSão Paulo 2\nLagos",
    "section headings": "Blue:\nNew York x3\nYellow:\nSão Paulo x2\nLagos",
    "total after a colon": "New York: 3\nSão Paulo: 2\nLagos: 1\nTotal: 6",
    "total after a space": "New York 3\nSão Paulo 2\nLagos 1\nTotal 6",
    "total first": "Total cards: 6\nNew York: 3\nSão Paulo: 2\nLagos: 1",
    "subtotals": "New York,3\nSubtotal,3\nSão Paulo,2\nLagos,1\nSubtotal,3\nGrand Total,6",
    "prefix and brackets": "x3 New York\nSão Paulo [2]\nLagos",
    "marked and bare counts": "3x New York\nSão Paulo 2\nLagos",
    "stray tab": "New York, 3\t\nSão Paulo, 2\nLagos, 1",
    "stray tab after a comma": "New York,\t3\nSão Paulo, 2\nLagos, 1",
    "stray semicolon": "New York, 3\nSão Paulo, 2;\nLagos, 1",
    "mixed delimiters": "New York;3\nSão Paulo,2\nLagos\t1",
    "repeated heading": "City,Count\nNew York,3\nCity,Count\nSão Paulo,2\nLagos,1",
    "note with a line break": 'City,Count,Notes\nNew York,3,"one\ntwo"\nSão Paulo,2,\nLagos,1,',
    "repeated name": "New York,2\nSão Paulo,2\nLagos,1\nNew York,1",
    "JSON object": '{"New York": 3, "São Paulo": 2, "Lagos": 1}',
    "JSON with a repeated key": '{"New York": 2, "São Paulo": 2, "Lagos": 1, "New York": 1}',
    "JSON array": '["New York", "New York", "New York", "São Paulo", "São Paulo", "Lagos"]',
    "tracker export": '{\n "cards": {"New York": 3, "São Paulo": 2, "Lagos": 1},\n "epidemics": 5, "log": []\n}',
}


def parse(text, **options):
    return parse_deck(text, is_city_name, **options)


def parse_cards(text, **options):
    deck = parse(text, **options)
    assert deck.problems == []
    return deck.cards


def list_problems(text, **options):
    return [(problem.line, problem.reason) for problem in parse(text, **options).problems]


@pytest.mark.parametrize("text", DECK_FORMATS.values(), ids=DECK_FORMATS)
def test_format_is_parsed(text):
    assert parse_cards(text) == DECK


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Washington, D.C., 2\nArea 51\nLima, 3", {"Washington, D.C.": 2, "Area 51": 1, "Lima": 3}),
        ("Washington, D.C.\nLima", {"Washington, D.C.": 1, "Lima": 1}),
        ('Sector 1\nSector 2\n"7"', {"Sector 1": 1, "Sector 2": 1, "7": 1}),
        ('"Area 51"\nPhoenix 2', {"Area 51": 1, "Phoenix": 2}),
        ("“District 9”\nLagos", {"District 9": 1, "Lagos": 1}),
        ("District 9, 2\nSector 7 x3", {"District 9": 2, "Sector 7": 3}),
        ("Paris, Texas\t2\nLima\t1", {"Paris, Texas": 2, "Lima": 1}),
        ('"7",2\n"8",1', {"7": 2, "8": 1}),
        ("Denver 3\nBoston 2", {"Denver": 3, "Boston": 2}),
        ("Denver\nKansas City\nRed Deer\nLagos", {"Denver": 1, "Kansas City": 1, "Red Deer": 1, "Lagos": 1}),
        ("Denver, 3\nBoston\nHollow Men, 4", {"Denver": 3, "Boston": 1, "Hollow Men": 4}),
        ("A1\nA2\nB1", {"A1": 1, "A2": 1, "B1": 1}),
        ("card1\ncard2", {"card1": 1, "card2": 1}),
        ("拉各斯 3张\n开罗x2", {"拉各斯": 3, "开罗": 2}),
        ("Lagos ... 3\nCairo....2", {"Lagos": 3, "Cairo": 2}),
        ("Card 1\nCard 2", {"Card 1": 1, "Card 2": 1}),
        ('"Lima"\n"LIMA"\nCairo', {"Lima": 1, "LIMA": 1, "Cairo": 1}),
        ('"Season 2"\nLagos\n"Total", 5', {"Season 2": 1, "Lagos": 1, "Total": 5}),
        ("No,City\n1,Lagos\n2,Cairo\n3,Paris", ONE_OF_EACH),
        ("City,Population\nLagos,11\nCairo,14\nParis,10", ONE_OF_EACH),
        ("City\nLagos\nCairo\nParis", ONE_OF_EACH),
        ("Lagos,\nCairo,\t\nParis", ONE_OF_EACH),
        ("Infection deck\n3x Lagos", {"Lagos": 3}),
        ("Blue:\nLondon x3", {"London": 3}),
        ("Lagos: 3\nCairo: 2\nTotal: 5", {"Lagos": 3, "Cairo": 2}),
        ("Lagos,3\nCairo,2\nGrand Total,5", {"Lagos": 3, "Cairo": 2}),
        ("x3 Lagos", {"Lagos": 3}),
        ("Lagos [3]", {"Lagos": 3}),
        ("3x Lagos\nCairo 2", {"Lagos": 3, "Cairo": 2}),
        ("Season 2\n\nLagos", {"Lagos": 1}),
        ("Number,City,Copies\n1,Lagos,3", {"Lagos": 3}),
        ("City,Colour,Cards\nLagos,Yellow,3", {"Lagos": 3}),
    ],
)
def test_names_are_kept_apart_from_counts_and_headings(text, expected):
    assert parse_cards(text) == expected


def test_list_written_by_the_page_is_parsed():
    text = (
        '"Name", 1\n"Total", 2\nLima, 3\n"a ""b""; c", 4\n"7", 5\n'
        '"<b>x</b>", 6\n"__proto__", 7\n"Area 51", 8\n"x, y, z", 9\n东京, 10'
    )
    names = ["Lima", 'a "b"; c', "7", "<b>x</b>", "__proto__", "Area 51", "x, y, z", "东京"]
    assert parse_cards(text) == {"Name": 1, "Total": 2} | {
        name: card_count for card_count, name in enumerate(names, start=3)
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", [(0, "no_cards")]),
        ("City,Count", [(0, "no_cards")]),
        ("Lima, Cairo, Paris", [(0, "several_names")]),
        ("Lima, Cairo", [(0, "several_names")]),
        ("Lima Cairo Paris", [(0, "several_names")]),
        ("São Paulo Lagos", [(0, "several_names")]),
        ("Lima\n?", [(1, "missing_name")]),
        ("2 Denver x3", [(0, "number_in_name")]),
        ("Lima x3, Cairo x2", [(0, "several_names")]),
        ("Denver; Boston\nLima, 2\nCairo, 1", [(0, "possible_title")]),
        ("Lima, 2\nCairo, 1\nDenver; Boston", [(2, "several_names")]),
        ("Cairo,1\nLima,n/a", [(1, "invalid_count")]),
        ("Cairo,1\nLima,1.000", [(1, "invalid_count")]),
        ("Name,Count\nLima,\nCairo,2", [(1, "invalid_count")]),
        ("Name,Count\n,2", [(1, "missing_name")]),
        ("Lima\n3\nCairo", [(1, "missing_name")]),
        ("1,Lagos\n2,Cairo\n3,Paris", [(0, "possible_row_numbers")]),
        ("1 Lagos\n2 Cairo\n3 Paris", [(0, "possible_row_numbers")]),
        ("Number,City\n1,Lagos\n2,Cairo", [(0, "ambiguous_count_column")]),
        ("City,No\nLagos,3\nCairo,2", [(0, "ambiguous_count_column")]),
        ("City,Weight\nLagos,3\nCairo,2", [(0, "ambiguous_count_column")]),
        ("City,Count,Copies\nLagos,3,2", [(0, "ambiguous_count_column")]),
        ("City,Count,City,Count\nLagos,3,Cairo,2", [(0, "ambiguous_name_column")]),
        ("Város;Darab\nLagos;3\nCairo;2", [(0, "possible_heading")]),
        ("Lagos,3\nCity,Count\nCairo,2", [(0, "card_above_heading")]),
        ("City,Count\nLagos,3,2", [(1, "extra_cells")]),
        ("Our stuff\n3x Lagos", [(0, "possible_title")]),
        ("Our stuff\nLagos\nCairo", [(0, "possible_title")]),
        ("Season 2\nLagos 3\nCairo 2", [(0, "possible_title")]),
        ("Lagos x3\n\nAsia\nTokyo x2", [(2, "possible_title")]),
        ("Lagos\nBlue\nParis", [(1, "possible_title")]),
        ("Lagos: 3\nEpidemics: 5", [(1, "possible_title")]),
        ("Lagos: 3\nCairo: 2\nTotal: 6", [(2, "total_mismatch")]),
        ('"Lagos","3"\n"Total","6"', [(1, "total_mismatch")]),
        ("3x Lagos\nDenver 2", [(1, "number_in_name")]),
        ("Lagos\nDistrict 9\nCairo", [(1, "number_in_name")]),
        ("Cairo\nLagos3", [(1, "number_in_name")]),
        ("Denver3\n2xBoston", [(0, "number_in_name"), (1, "number_in_name")]),
        ("Cairo\nLagos twice", [(1, "number_in_name")]),
        ("Cairo\nDenver x3 (blue)", [(1, "number_in_name")]),
        ("Cairo\n2x Lagos (3)", [(1, "number_in_name")]),
        ("Sao Paulo\nSão Paulo\nsão paulo", [(1, "similar_name"), (2, "similar_name")]),
        ("St. Petersburg\nSt Petersburg", [(1, "similar_name")]),
        ('Lagos\n"Cairo\nParis', [(1, "invalid_quotes")]),
        ("Lagos, 1\nS\ufffdo Paulo, 1", [(1, "invalid_character")]),
        ('{"\\ud800": 1}', [(0, "invalid_character")]),
        ('{"Lagos": 3,\n"Cairo" 2}', [(1, "invalid_json")]),
        ('{"Lagos": true}', [(0, "invalid_json")]),
        ('{"Lagos": 2.5}', [(0, "invalid_count")]),
        pytest.param("[" * 50_000, [(0, "invalid_json")], id="nested JSON"),
    ],
)
def test_ambiguous_or_invalid_line_is_a_problem(text, expected):
    assert list_problems(text) == expected


def test_problems_leave_the_other_lines_parsed():
    text = "Lima\t2.5\n\nCairo\t-1\nParis\tEssen\t2\n4\tTokyo\t3\nOsaka\t1"
    assert list_problems(text) == [
        (0, "invalid_count"),
        (2, "invalid_count"),
        (3, "several_names"),
        (4, "several_numbers"),
    ]
    assert parse(text).cards == {"Osaka": 1}


def test_title_heading_and_total_are_listed_as_skipped():
    deck = parse(DECK_FORMATS["title, heading and total"])
    assert deck.skipped_lines == {0, 2, 6}
    assert deck.columns == ["City", "Color", "Copies"]


@pytest.mark.parametrize(("text", "expected"), [("Lagos,3\nCairo,2", ["Lagos", "3"]), ("3x Lagos\nCairo", [])])
def test_columns_are_the_first_row_of_a_table_without_a_heading(text, expected):
    assert parse(text).columns == expected


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("1,Lagos\n2,Cairo\n3,Paris", {"name_column": 1}, ONE_OF_EACH),
        ("7,2\n8,1", {"name_column": 0}, {"7": 2, "8": 1}),
        ("1,Lagos\n2,Cairo", {"count_column": 0}, {"Lagos": 1, "Cairo": 2}),
        ("1,Lagos,3\n2,Cairo,2", {"name_column": 1}, {"Lagos": 3, "Cairo": 2}),
        ("Lagos,3\nCairo,2", {"name_column": 0}, {"Lagos": 3, "Cairo": 2}),
        ("Lagos,3\nCairo x2,7", {"name_column": 0, "count_column": 0}, {"Lagos": 1, "Cairo": 2}),
        ("City,Weight\nLagos,3\nCairo,2", {"name_column": 0}, {"Lagos": 1, "Cairo": 1}),
        ("City,Weight\nLagos,3\nCairo,2", {"count_column": 1}, {"Lagos": 3, "Cairo": 2}),
        ("City,Count,City,Count\nLagos,3,Cairo,2", {"name_column": 2, "count_column": 3}, {"Cairo": 2}),
        ("Város;Darab\nLagos;3\nCairo;2", {"skip_lines": [0]}, {"Lagos": 3, "Cairo": 2}),
        ("Our stuff\n3x Lagos", {"skip_lines": [0, 7]}, {"Lagos": 3}),
    ],
)
def test_options_resolve_an_ambiguity(text, options, expected):
    assert parse_cards(text, **options) == expected


def test_column_past_the_table_is_a_problem():
    assert list_problems("Lagos,3", count_column=2) == [(0, "missing_column")]


@pytest.mark.parametrize(
    ("build_text", "limit", "reason"),
    [
        (lambda size: "Lagos" + "\n" * (size - 1) + "Cairo", 1000, "too_many_lines"),
        (lambda size: "Lagos" + "," * (size - 1) + "3", 50, "too_many_columns"),
        (lambda size: "\n".join(f"c{index}, 1" for index in range(size)), 200, "too_many_names"),
        (lambda size: f"Lagos, {size - 1}\nLagos, 1", 100, "too_many_copies"),
        (lambda size: "a" * size, 60, "name_too_long"),
    ],
)
def test_limit_is_inclusive(build_text, limit, reason):
    assert list_problems(build_text(limit)) == []
    assert [reason for _, reason in list_problems(build_text(limit + 1))] == [reason]
