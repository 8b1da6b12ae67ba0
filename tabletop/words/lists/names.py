"""Tells a list's language from its code or from the name of its file."""

import re

from tabletop.words.tiles import Language

CODES: dict[Language, str] = {
    "english": "en",
    "french": "fr",
    "german": "de",
    "spanish": "es",
    "dutch": "nl",
    "italian": "it",
    "polish": "pl",
}
# What else the lists in /usr/share/dict are called, on Linux and on macOS.
_OTHER_NAMES: dict[Language, str] = {
    "english": r"(american|british|canadian)-english|(linux\.)?words$|web2",
    "german": "[no]german|swiss",
    "dutch": "nederlands",
}


def language_named(name: str) -> Language | None:
    """`de`, `German`, `de_DE.dic` and `ngerman` are all German."""
    for language, code in CODES.items():
        names = f"{code}|{language}|{_OTHER_NAMES.get(language, language)}"
        if re.match(rf"(?i)({names})($|[-_.])", name):
            return language
    return None
