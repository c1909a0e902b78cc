"""The nested dictionaries that memoize a function."""

from referee.model.lookup_tables import create_lookup_table


def test_lookup_table_passes_keys_in_order_and_computes_each_value_once():
    calls = []

    def subtract_numbers(minuend, subtrahend):
        calls.append((minuend, subtrahend))
        return minuend - subtrahend

    table = create_lookup_table(subtract_numbers, 2)
    assert [table[5][2], table[2][5], table[5][5], table[5][2], table[5][5]] == [3, -3, 0, 3, 0]
    assert calls == [(5, 2), (2, 5), (5, 5)]
