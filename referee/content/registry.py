"""The content that a game can enable, and the ruleset that results from a selection.

Every subpackage other than `base` is an expansion, whose module `pack` defines `EXPANSION`.
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Final

from referee.content.base.editions import FIRST_EDITION, SECOND_EDITION
from referee.content.base.house_rules import CURED_STOPS_INFECTION, HAND_LIMIT_AFTER_INFECTION
from referee.content.base.pack import BASE_GAME, BASE_PARAMETERS
from referee.model.definitions import ContentPack, Expansion
from referee.model.errors import InvalidStateError, Violation
from referee.model.ruleset import RuleSelection, Ruleset


def _discover_expansions() -> dict[str, Expansion]:
    package_names = sorted([path.parent.name for path in Path(__file__).parent.glob("*/pack.py")])
    expansions: list[Expansion] = [
        import_module(f"referee.content.{name}.pack").EXPANSION for name in package_names if name != BASE_GAME.id
    ]
    return {expansion.pack.id: expansion for expansion in expansions}


EDITIONS: Final = {2008: FIRST_EDITION, 2013: SECOND_EDITION}
HOUSE_RULES: Final = {pack.id: pack for pack in (CURED_STOPS_INFECTION, HAND_LIMIT_AFTER_INFECTION)}
EXPANSIONS: Final = _discover_expansions()


@cache
def get_ruleset(selection: RuleSelection) -> Ruleset:
    """Return the one ruleset for `selection`, or raise `InvalidStateError` with paths relative to `rules`."""
    packs = [BASE_GAME, EDITIONS[selection.edition], *[HOUSE_RULES[pack_id] for pack_id in selection.house_rules]]
    disabled_packs = []
    for expansion in EXPANSIONS.values():
        _validate_selection(selection, expansion)
        for pack in (expansion.pack, *expansion.challenges):
            if pack.id in selection.expansions + selection.challenges:
                packs.append(pack)
            else:
                disabled_packs.append(pack)
    return Ruleset(selection, BASE_PARAMETERS, packs, disabled_packs)


def _validate_selection(selection: RuleSelection, expansion: Expansion) -> None:
    expansion_id = expansion.pack.id
    if expansion_id not in selection.expansions:
        for challenge in expansion.challenges:
            if challenge.id in selection.challenges:
                raise InvalidStateError(
                    Violation(("challenges",), "challenge_without_expansion", name=challenge.id, pack=expansion_id)
                )
    elif selection.edition not in expansion.editions:
        raise InvalidStateError(
            Violation(("expansions",), "expansion_and_edition", pack=expansion_id, year=selection.edition)
        )


def list_content_packs() -> list[ContentPack]:
    """Return the base game, followed by each expansion and its challenges."""
    return [BASE_GAME, *[pack for expansion in EXPANSIONS.values() for pack in (expansion.pack, *expansion.challenges)]]


def get_full_ruleset() -> Ruleset:
    """Return the ruleset that enables every expansion and challenge."""
    challenges = [challenge.id for expansion in EXPANSIONS.values() for challenge in expansion.challenges]
    return get_ruleset(RuleSelection(expansions=tuple(sorted(EXPANSIONS)), challenges=tuple(sorted(challenges))))
