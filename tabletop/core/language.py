"""The languages that the app speaks, and which of them is being read just now."""

import gettext
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from tabletop.core.resources import resource

ENGLISH = "en"
# Each under its own name, so that whoever cannot read the screen still finds theirs.
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "fr": "Français", "es": "Español"}

_WITH_AM_AND_PM = (ENGLISH, "es")
# Small words that change with the value after them: as written, before what, and how they then go.
_BEFORE_A_VALUE = {
    "fr": [("de ", "[aeiouàâéèêîô]", "d’"), ("que ", "[aeiouàâéèêîô]", "qu’")],
    "es": [("y ", "h?[ií](?![aeou])", "e "), ("o ", "h?[oó]", "u ")],
}


class Locale(NamedTuple):
    """How one person reads: a key of `LANGUAGES`, and whether their clocks say am and pm."""

    language: str = ENGLISH
    twelve_hours: bool = False


# What the code is written in, and what the command line prints.
SOURCE = Locale()
_reader = ContextVar("reader", default=SOURCE)


def current() -> Locale:
    return _reader.get()


@contextmanager
def read_in(locale: Locale) -> Iterator[None]:
    """Whatever is `worded` inside is worded for this reader."""
    token = _reader.set(locale)
    try:
        yield
    finally:
        _reader.reset(token)


def read_from_now_in(locale: Locale) -> None:
    """For the window's own language, which holds wherever no other is asked for."""
    _reader.set(locale)


def locale_for(tags: Iterable[str], twelve_hours: bool = False) -> Locale:
    """The first of the tags, such as `de-AT` or `fr_CA.UTF-8`, that the app speaks, or English.

    `twelve_hours` is how the reader's device writes times, which holds where the language can.
    """
    codes = (re.split("[-_.;@]", tag.strip().lower())[0] for tag in tags)
    language = next((code for code in codes if code in LANGUAGES), ENGLISH)
    return Locale(language, twelve_hours and language in _WITH_AM_AND_PM)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Read when somebody first needs it."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    with resource(f"languages/{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def smoothed(message: str, values: Mapping[str, object], language: str) -> str:
    """A translated message, fitted to its values: “paire d’as”, “Ana e Inés”."""
    for written, before, instead in _BEFORE_A_VALUE.get(language, ()):
        for name, value in values.items():
            if f"{written}{{{name}}}" in message and re.match(before, str(value), re.IGNORECASE):
                message = re.sub(rf"\b{written}(?=\{{{name}\}})", instead, message)
    return message
