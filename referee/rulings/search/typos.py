"""Tests for the two kinds of misspelling: keyboard typos and phonetic spellings."""

import re

from rapidfuzz.distance import OSA

_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")
_ADJACENT_KEYS = {frozenset(row[index : index + 2]) for row in _KEYBOARD_ROWS for index in range(len(row) - 1)}
# Few real words are one edit away from a word of this length.
_MIN_DISTINCTIVE_LENGTH = 8
_PHONETIC_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("ph", "f"),
        ("(?<=.)gh", ""),
        ("^wh", "w"),
        ("[cst]i(?=[aeo]n|al)", "sh"),
        ("s?c(?=[eiy])|z", "s"),
        ("ck|c(?!h)|q", "k"),
        ("(?<=..)e(?=s?$)", ""),
        ("[aeiouy]+", "a"),
        (r"(.)\1+", r"\1"),
    )
]


def get_phonetic_key(word: str) -> str:
    """Return a key for the pronunciation of the English `word`, which is equal for `flight` and `flite`."""
    for pattern, replacement in _PHONETIC_RULES:
        word = pattern.sub(replacement, word)
    return word


def is_keyboard_typo(typed: str, intended: str) -> bool:
    """Return whether `typed` is `intended` with letters swapped or doubled, or with one adjacent key pressed."""
    if set(typed) == set(intended):
        return True
    if len(typed) != len(intended):
        return False
    substitutions = [frozenset(pair) for pair in zip(typed, intended, strict=True) if pair[0] != pair[1]]
    return len(substitutions) == 1 and substitutions[0] in _ADJACENT_KEYS


def is_certain_typo(typed: str, intended: str) -> bool:
    """Return whether `typed` is very unlikely to be a real word other than `intended`, which may be a stem."""
    prefixes = (typed[:length] for length in range(len(intended) - 1, len(intended) + 2))
    is_one_edit_away = any(OSA.distance(prefix, intended) <= 1 for prefix in prefixes)
    return is_keyboard_typo(typed, intended) or (is_one_edit_away and len(intended) >= _MIN_DISTINCTIVE_LENGTH)
