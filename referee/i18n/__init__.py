"""Translated names and messages."""

ENGLISH = "en"
LANGUAGES = (ENGLISH, "cs", "fr", "ru", "sv", "zh")


def match_language(tag: str) -> str | None:
    """Return the supported language that matches `tag`, such as `fr-CA` or `zh_CN`, or None."""
    primary_subtag = tag.replace("_", "-").partition("-")[0].strip().lower()
    return primary_subtag if primary_subtag in LANGUAGES else None
