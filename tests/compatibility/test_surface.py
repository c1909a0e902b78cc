from tests.compatibility.surface import collect_surface, find_removed_entries, load_snapshot


def test_no_snapshot_entry_is_removed():
    assert find_removed_entries() == set()


def test_snapshot_contains_every_public_entry():
    assert collect_surface() - load_snapshot() == set(), "run: python -m tests.compatibility.surface"
