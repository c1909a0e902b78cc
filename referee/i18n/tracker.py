"""The messages for the tracker's invalid entries. A user-defined card name is neither translated nor capitalized."""

from collections.abc import Collection

from referee.i18n.aliases import suggest_id
from referee.i18n.grammar import join_list
from referee.i18n.messages import load_catalog
from referee.i18n.names import get_names
from referee.tracker.entries import InvalidEntryError


def format_entry_error(error: InvalidEntryError, translatable_ids: Collection[str], language: str) -> str:
    """Return the message for `error` in `language`, translating the names of the cards in `translatable_ids`."""

    def get_display_name(card: str) -> str:
        return get_names(language)[card] if card in translatable_ids else card

    templates = load_catalog(language, "tracker")
    card = error.card or ""
    message: str = templates["reasons"][error.reason].format(card=get_display_name(card))
    if error.reason == "unknown_card":
        candidate_ids = [candidate for candidate in error.candidates if candidate in translatable_ids]
        if closest_id := suggest_id(card, candidate_ids):
            message = templates["hints"]["suggestion"].format(message=message, card=get_display_name(closest_id))
    if error.candidates:
        template = templates["hints"]["candidates" if len(error.candidates) > 1 else "only_candidate"]
        message = template.format(
            message=message, cards=join_list(language, [*map(get_display_name, error.candidates)])
        )
    return message
