"""The cache of parsed YAML files."""

import pytest
import yaml

from referee.i18n import yaml_files
from referee.i18n.resources import CONTENT_DIRECTORY
from referee.serialization.openapi import DOCUMENT_PATH

RULINGS_PATH = CONTENT_DIRECTORY / "base/rulings.yaml"


@pytest.fixture(scope="module")
def cache_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cache")
    yaml_files.build_cache(directory)
    return directory


@pytest.fixture(autouse=True)
def use_cache(cache_directory, monkeypatch):
    monkeypatch.setattr(yaml_files, "CACHE_DIRECTORY", cache_directory)


def test_cached_files_equal_parsed_files_and_need_no_parser(monkeypatch):
    paths = [DOCUMENT_PATH, *CONTENT_DIRECTORY.rglob("*.yaml")]
    expected = [yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)) for path in paths]
    monkeypatch.delattr(yaml, "load")
    assert [yaml_files.read_yaml(path) for path in paths] == expected


def test_edit_that_keeps_size_is_not_served_stale(tmp_path):
    path = tmp_path / "rulings.yaml"
    path.write_bytes(RULINGS_PATH.read_bytes())
    assert "drive" in yaml_files.read_yaml(path)
    path.write_bytes(RULINGS_PATH.read_bytes().replace(b"\ndrive:", b"\nferry:"))
    assert {"drive", "ferry"} & yaml_files.read_yaml(path).keys() == {"ferry"}


def test_file_is_parsed_without_cache_directory(monkeypatch, tmp_path):
    monkeypatch.setattr(yaml_files, "CACHE_DIRECTORY", tmp_path / "absent")
    assert yaml_files.read_yaml(RULINGS_PATH)["drive"]["authority"] == "rulebook"


def test_rebuild_deletes_only_obsolete_entries(cache_directory):
    entry_paths = set(cache_directory.iterdir())
    (cache_directory / "obsolete.pickle").touch()
    yaml_files.build_cache(cache_directory)
    assert set(cache_directory.iterdir()) == entry_paths
