"""The stored search model is current, and the search stays right when the content differs from it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import referee
from referee.i18n import LANGUAGES
from referee.rulings.search.model import MODEL_PATH, read_model, write_model
from referee.rulings.search.sources import load_training_questions
from referee.rulings.search.training import build_model

REBUILD_HINT = "the search model is stale: run python -m referee.rulings.search"
SEARCH_SCRIPT = """
import json, sys
from referee.rulings.search import search_rulings
results = [search_rulings(*arguments)._asdict() for arguments in json.load(sys.stdin)]
print(json.dumps({"results": results, "trained": "referee.rulings.search.training" in sys.modules}))
"""
PILOT_RULING = {
    "title": "Pilot",
    "text": "The Pilot flies to any city within three links, and may carry one passenger. He cannot drive.",
    "answer": "The Pilot flies up to three links with one passenger.",
    "source": "A test pack.",
}


def search_in_subprocess(directory, searches):
    """Run `searches` with the `referee` package in `directory`."""
    process = subprocess.run(
        [sys.executable, "-c", SEARCH_SCRIPT],
        input=json.dumps(searches),
        cwd=directory,
        env=os.environ | {"PYTHONPATH": str(directory)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(process.stdout)


@pytest.fixture
def content_directory(tmp_path):
    """The content directory of a copy of the package in `tmp_path`."""
    shutil.copytree(Path(referee.__file__).parent, tmp_path / "referee")
    return tmp_path / "referee" / "content"


def test_stored_model_equals_a_fresh_build():
    stored, fresh = read_model(MODEL_PATH), build_model(load_training_questions())
    # Platforms differ in the last bit of exp and log, which can change how a value is rounded.
    rounded = [(stored["index"].pop(name), fresh["index"].pop(name)) for name in ("idfs", "weights")]
    stale_sections = [section for section in fresh if stored.get(section) != fresh[section]]
    assert not stale_sections, REBUILD_HINT
    max_difference = max(abs(first - second) for pair in rounded for first, second in zip(*pair, strict=True))
    assert max_difference <= 1, REBUILD_HINT


def test_written_model_is_read_back_unchanged(tmp_path):
    model = read_model(MODEL_PATH)
    write_model(model, tmp_path / "model.json.gz")
    assert read_model(tmp_path / "model.json.gz") == model


def test_unchanged_content_is_searched_without_training():
    output = search_in_subprocess(Path(referee.__file__).parents[1], [["how many cards may I hold", "en"]])
    assert output["results"][0]["ids"][0] == "hand-limit"
    assert not output["trained"], REBUILD_HINT


def test_edited_lexicon_takes_effect_without_a_rebuild(tmp_path, content_directory):
    path = content_directory / "base" / "locales" / "en" / "lexicon.yaml"
    path.write_bytes(path.read_bytes().replace(b"\nmedic: ", b"\nmedic: sawbones, "))
    output = search_in_subprocess(tmp_path, [["what does the sawbones do", "en"]])
    assert output["results"][0]["ids"][0] == "medic"


def test_pack_with_only_english_rulings_is_searchable_in_every_language(tmp_path, content_directory):
    locale_directory = content_directory / "aviation" / "locales" / "en"
    locale_directory.mkdir(parents=True)
    metadata = {"editions": [2013], "authority": "printed"}
    (content_directory / "aviation" / "rulings.yaml").write_text(yaml.safe_dump({"pilot-flight": metadata}))
    fields = yaml.safe_load((content_directory / "base/locales/en/rulings.yaml").read_bytes())["medic"]
    ruling = {field: PILOT_RULING[field] for field in fields}
    (locale_directory / "rulings.yaml").write_text(yaml.safe_dump({"pilot-flight": ruling}))
    expected_ids = {
        "Pilot": "pilot-flight",
        "can the pilot carry a passenger": "pilot-flight",
        "who flies within three links with a passenger": "pilot-flight",
        "how many cards may I hold": "hand-limit",
        "combien de cartes en main au maximum": "hand-limit",
    }
    output = search_in_subprocess(tmp_path, [[query, language] for language in LANGUAGES for query in expected_ids])
    actual = [result["ids"][:1] for result in output["results"]]
    assert actual == [[ruling_id] for ruling_id in expected_ids.values()] * len(LANGUAGES)
