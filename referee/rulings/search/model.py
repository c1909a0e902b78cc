"""The search model: everything that is precomputed from the content packs, stored as gzip-compressed JSON."""

import gzip
from pathlib import Path
from typing import TypedDict

import orjson

from referee.rulings.search.index import IndexData
from referee.rulings.search.lexicon import LexiconData
from referee.rulings.search.product_detection import ProductData
from referee.rulings.search.reranker import RulingProfile

MODEL_PATH = Path(__file__).with_name("model.json.gz")


class Model(TypedDict):
    """The data that a `Searcher` needs."""

    source_digest: str  # identifies the files that the model was built from
    lexicons: dict[str, LexiconData]
    products: ProductData
    index: IndexData
    profiles: dict[str, RulingProfile]
    ruling_by_title: dict[str, str]  # ids and the titles in every language, normalized and without spaces


def read_model(path: Path) -> Model:
    """Read the model that `write_model` stored at `path`."""
    model: Model = orjson.loads(gzip.decompress(path.read_bytes()))
    return model


def write_model(model: Model, path: Path) -> None:
    """Store `model` at `path`. The file has no timestamp, so an unchanged model gives the same bytes."""
    path.write_bytes(gzip.compress(orjson.dumps(model), mtime=0))
