"""Random requests to the deck list parser."""

_CELLS = (
    *("Lagos", "São Paulo", "sao paulo", "Москва", "Area 51", "Denver x2", "3x Cairo", "Washington, D.C.", "Blue:"),
    *("City", "Copies", "No", "Total", "Season 2", "1", "2", "3", "2.5", "-1", "1e+99", "", " ", "- ", "# ", "1. "),
    *('"', '"a, b"', '""', "{", '{"Lima": 2}', "[", "{0}", "\x00", "\u200b", "\u2028", "**", "x" * 61),
)


def generate_deck_request(state, rng):
    """Return a request whose text is a random table. `state` is unused."""
    delimiter = rng.choice(",,;\t| ")
    rows = [delimiter.join(rng.choices(_CELLS, k=rng.randint(1, 3))) for _ in range(rng.randint(0, 6))]
    options = {"name_column": rng.randrange(3), "count_column": rng.randrange(3), "skip_lines": [rng.randrange(6)]}
    return {"text": "\n".join(rows)} | {name: value for name, value in options.items() if rng.random() < 0.2}
