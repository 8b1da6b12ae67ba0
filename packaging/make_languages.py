"""Brings each language's catalogue up to date with the source, and compiles it.

A new message is left empty in the `.po` file, to be translated, and one that is gone is dropped.
Tests hold the `.po` files to the source, and the `.mo` files to the `.po` files.
"""

import io
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_python
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tabletop.core.forfeit_lists import THE_WINNER, light_list
from tabletop.core.language import ENGLISH, LANGUAGES
from tabletop.phones.net.routes import messages_in

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources/languages"
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]


class Message(NamedTuple):
    text: str
    plural: str = ""
    context: str = ""


def _in_python(path: Path) -> Iterator[Message]:
    keywords = dict.fromkeys(("tr", "tr_n", "tr_in"))
    with path.open("rb") as file:
        for _, function, found, _ in extract_python(file, keywords, (), {}):
            arguments = cast(
                "tuple[str | None, ...]", found if isinstance(found, tuple) else (found,)
            )
            first, second = (*arguments, None)[:2]
            if first is None:
                raise ValueError(f"{path}: {function} is given a message that is no literal")
            if function == "tr_in":
                yield Message(second or "", context=first)
            else:
                yield Message(first, second or "") if function == "tr_n" else Message(first)


def _in_help(path: Path) -> Iterator[str]:
    for topic in tomllib.loads(path.read_text("utf-8")).values():
        yield from (topic["title"], topic.get("on_a_pc", ""), *topic.get("hands", ()))
        yield from (text for part in topic["parts"].items() for text in part)


def _in_the_light_list() -> Iterator[str]:
    for entry in light_list().entries:
        yield from (entry.text, THE_WINNER.sub("{winner}", entry.text))


def messages() -> dict[Message, list[str]]:
    """All that the app says, each with the files that say it."""
    found = {path: list(_in_python(path)) for path in sorted(ROOT.glob("tabletop/**/*.py"))}
    for path in sorted(ROOT.glob("resources/phone/*.js")):
        found[path] = list(map(Message, messages_in(path.read_text("utf-8"))))
    found[ROOT / "resources/help.toml"] = list(map(Message, _in_help(ROOT / "resources/help.toml")))
    found[ROOT / "resources/light-list.txt"] = list(map(Message, _in_the_light_list()))
    files: dict[Message, list[str]] = {}
    for path, said in found.items():
        for message in dict.fromkeys(each for each in said if each.text):
            files.setdefault(message, []).append(path.relative_to(ROOT).as_posix())
    return files


def read(language: str) -> Catalog:
    path = FOLDER / f"{language}.po"
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=language)


def updated(old: Catalog, wanted: dict[Message, list[str]]) -> Catalog:
    new = Catalog(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for (text, plural, context), files in wanted.items():
        name = (text, plural) if plural else text
        earlier = old.get(text, context or None)
        translation = earlier.string if earlier and earlier.id == name else None
        # Without line numbers, which would change the file whenever the code moves.
        added = new.add(name, translation, [(files[0], 0)], context=context or None)
        added.flags.clear()
    return new


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    in_the_source = messages()
    for each in TRANSLATED:
        catalogue = updated(read(each), in_the_source)
        with (FOLDER / f"{each}.po").open("wb") as po:
            write_po(po, catalogue, width=0, include_lineno=False)
        (FOLDER / f"{each}.mo").write_bytes(compiled(catalogue))
        empty = sum(not all(m.string) if m.pluralizable else not m.string for m in catalogue)  # type: ignore[arg-type]
        print(f"{each}: {len(catalogue)} messages, {empty} to translate")
