"""`tabletop word`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from tabletop.cli.reporting import printable
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.storage.files import data_folder
from tabletop.storage.lexicon import Lexicon
from tabletop.words.lists.names import CODES, language_named
from tabletop.words.lists.wordlist import WordList, read_word_list, word_count
from tabletop.words.tiles import Language, tile_set


def look_up(typed: Sequence[str], as_json: bool, file: Path | None, code: str | None) -> int:
    """A `file` is only tried: it judges without the house words, and is not kept."""
    language = _language(code, file)
    words = [tile_set(language).spell(word.strip()) for word in typed]
    for word, given in zip(words, typed, strict=True):
        require(word.isalpha(), f"{quoted(given)} is not a word: use letters only.")
    if file is None:
        unknown, judge = _ask_the_list_in_use(words, language)
    else:
        tried = _read(file, language)
        unknown, judge = tuple(word for word in words if word not in tried), printable(file.name)
    if as_json:
        print(json.dumps({word: word not in unknown for word in words}))
        return 0
    for word in words:
        print(f"{word} is {'not ' if word in unknown else ''}in {judge}.")
    return 0


def _language(code: str | None, file: Path | None) -> Language:
    if code is None:
        return (language_named(file.name) if file else None) or "english"
    language = language_named(code)
    if language is None:
        codes = ", ".join(CODES.values())
        raise Refusal(f"There are no tiles for the language {quoted(code)}. Use one of {codes}.")
    return language


def _ask_the_list_in_use(words: Sequence[str], language: Language) -> tuple[tuple[str, ...], str]:
    unknown, judge = Lexicon.in_folder(data_folder()).look_up(words, language)
    require(judge, f"No {language.title()} list is loaded. Name one with --list.")
    return unknown, judge


def _read(file: Path, language: Language) -> WordList:
    """What it says of the list goes to standard error, so that the answers stand alone."""
    try:
        words = read_word_list(file, language, _show_progress)
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from refusal
    finally:
        _overwrite("")
    size = f"{word_count(len(words))}, read as {language.title()}."
    print(f"{printable(file.name)}: {size}", *words.notes, sep="\n", file=sys.stderr)
    return words


def _show_progress(share: float) -> None:
    _overwrite(f"{share:.0%}")


def _overwrite(figure: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"{figure:4}", end="\r", file=sys.stderr, flush=True)
