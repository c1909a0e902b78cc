"""Rebuild the committed search model from the content packs."""

from referee.rulings.search.model import MODEL_PATH, write_model
from referee.rulings.search.sources import load_training_questions
from referee.rulings.search.training import build_model

write_model(build_model(load_training_questions()), MODEL_PATH)
