"""Each special-case ruling is cited in its own case and in no similar case."""

from pathlib import Path

import pytest
import yaml

from referee.rulings.catalog import load_rulings
from referee.rulings.citations import cite_rulings
from tests.support import on_the_brink, positions

TABLES = yaml.safe_load((Path(__file__).parents[1] / "data/cited-cases.yaml").read_text())
STATE_BUILDERS = {
    "base": positions.build_state,
    "on_the_brink": on_the_brink.build_state,
    "mutation": on_the_brink.build_mutation_state,
}
ROWS = [
    pytest.param(STATE_BUILDERS[table], *row, id=f"{table}-{index}-{row[2]['type']}")
    for table in STATE_BUILDERS
    for index, row in enumerate(TABLES[table])
]
SPECIAL_CASE_RULINGS = {ruling_id for row in ROWS for ruling_id in row.values[-1].split()}


@pytest.mark.parametrize(("state_builder", "seats", "fields", "move", "expected"), ROWS)
def test_verdict_cites_exactly_the_applicable_special_cases(state_builder, seats, fields, move, expected):
    proposed_move = positions.build_move(
        move["type"], **{name: value for name, value in move.items() if name != "type"}
    )
    cited_rulings = set(cite_rulings(state_builder(*seats, **fields)._game, proposed_move))
    assert cited_rulings <= set(load_rulings("en"))
    assert cited_rulings & SPECIAL_CASE_RULINGS == set(expected.split())
