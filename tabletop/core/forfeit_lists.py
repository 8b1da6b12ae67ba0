"""A table's own list of forfeits, and its form as text: an entry to a line."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tabletop.core.durations import SHORTEST_S, parse_seconds, spoken
from tabletop.core.language import ENGLISH, SOURCE, current, read_in
from tabletop.core.phrases import joined, looked_up, pattern, tr, worded
from tabletop.core.players import folded, tidy
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.resources import resource
from tabletop.core.textfiles import decode, read_bytes
from tabletop.core.value import Value

MOST_ENTRIES = 50
ENTRY_LENGTH = 120
NAME_LENGTH = 40
LONGEST_ENTRY_S = 30 * 60

# The words for the winner that a name can stand in for.
THE_WINNER = re.compile(
    r"(?<!/)(?<!\bou )(?<!\bo )(?<!\boder )"
    r"\b(?:the winner|de[rnm] (?:Gewinner|Sieger)|die (?:Gewinner|Sieger)in"
    r"|le gagnant|la gagnante|le vainqueur|el ganador|la ganadora)\b(?![*(/:·]\w)",
    re.IGNORECASE,
)
# Any mention of the winner, in any language. One too many only asks somebody for a yes.
_NAMES_THE_WINNER = re.compile(
    r"\b(?:the winner\b|gewinner|sieger|wer gewinnt|gagnant|vainqueur|qui gagne|ganador|quien gan)",
    re.IGNORECASE,
)
_LIMIT_KB = 100
_FOR_TWO = tr("for two")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_BULLET = re.compile(r"^(?:[-*•–]|\d{1,2}[.)]) ")
_IN_BRACKETS = re.compile(r"(.+?) ?\(([^()]*)\)[.,!]?")
_SAYS_FOR_TWO = re.compile(
    r"\b(?:for (?:two|2)|zu zweit|für zwei|(?:à|pour) deux|en duo|(?:para|entre) dos|en pareja)\b"
    r"(?![:.]\d| (?:min|se[ckg]|hour|[msh]\b))"
)


class ListEntry(Value, frozen=True):
    """With `seconds` it has a countdown. One `for_two` involves the winner of the hand or round."""

    text: Annotated[str, Meta(min_length=1, max_length=ENTRY_LENGTH)]
    seconds: Annotated[int, Meta(ge=0, le=LONGEST_ENTRY_S)] = 0
    for_two: bool = False

    @property
    def id(self) -> str:
        """What a yes is kept under. Any change gives another, so an edited entry has no yes."""
        return sha256(f"{self.seconds} {self.for_two} {self.text}".encode()).hexdigest()[:16]

    @property
    def shown(self) -> str:
        """An entry of the light list is read in each player's language. Any other is as typed."""
        return looked_up(self.text) if self in light_list().entries else self.text

    @property
    def line(self) -> str:
        """The entry with all that a yes to it means, as in a file."""
        terms = [spoken(self.seconds)] if self.seconds else []
        terms += [_FOR_TWO] * self.for_two
        if not terms:
            return self.shown
        return pattern("{text} ({terms})", text=self.shown, terms=joined(", ", terms))


Entries = Annotated[tuple[ListEntry, ...], Meta(max_length=MOST_ENTRIES)]


class ForfeitList(Value, frozen=True):
    name: str
    entries: Entries = ()


@cache
def light_list() -> ForfeitList:
    """The one that ships. Nothing in it needs undressing or alcohol."""
    with read_in(SOURCE):
        return ForfeitList(
            tr("The light list"), parse_list(resource("light-list.txt").read_text("utf-8"))
        )


def parse_entry(line: str) -> ListEntry:
    """Its time and “for two” stand in brackets at the end. Naming the winner also means for two."""
    text, seconds, for_two = tidy(line), 0, False
    while (found := _IN_BRACKETS.fullmatch(text)) and (terms := _terms(found[2])):
        require(not (seconds and terms[0]), tr("An entry has one time at most."))
        text, seconds, for_two = found[1], seconds or terms[0], for_two or terms[1]
    require(folded(text), tr("An entry cannot be empty."))
    require(
        len(text) <= ENTRY_LENGTH,
        tr(
            "An entry has at most {entry_length} characters: {text} has {count}.",
            entry_length=ENTRY_LENGTH,
            text=quoted(text),
            count=len(text),
        ),
    )
    require(
        not seconds or SHORTEST_S <= seconds <= LONGEST_ENTRY_S,
        tr(
            "An entry’s time runs from {shortest} to {longest}.",
            shortest=spoken(SHORTEST_S),
            longest=spoken(LONGEST_ENTRY_S),
        ),
    )
    # In doubt it is for two, which only asks for a second yes.
    in_brackets = " ".join(re.findall(r"\([^()]*\)", text.lower()))
    for_two |= bool(_NAMES_THE_WINNER.search(text) or _SAYS_FOR_TWO.search(in_brackets))
    return _as_it_ships(ListEntry(text, seconds, for_two))


def _as_it_ships(entry: ListEntry) -> ListEntry:
    """An entry of the light list that was typed or saved in translation stays translatable."""
    for light in light_list().entries if current().language != ENGLISH else ():
        if entry == replace(light, text=tidy(worded(light.shown))):
            return light
    return entry


def parse_list(text: str) -> tuple[ListEntry, ...]:
    """Skips empty lines, lines that begin with “# ”, bullets, repeats and a terminal's colours."""
    entries = []
    for number, line in enumerate(map(tidy, _COLOUR_CODE.sub("", text).splitlines()), 1):
        if folded(line) and not line.startswith("# "):
            try:
                entries.append(parse_entry(_BULLET.sub("", line)))
            except Refusal as refusal:
                raise Refusal(
                    tr("Line {number}: {reason}", number=number, reason=refusal.sentence)
                ) from None
    require(entries, tr("The file has no entries."))
    return checked(entries)


def checked(entries: Iterable[ListEntry]) -> tuple[ListEntry, ...]:
    """Without repeats. Too many are refused."""
    distinct = tuple(dict.fromkeys(entries))
    require(
        len(distinct) <= MOST_ENTRIES,
        tr(
            "A list has at most {most_entries} entries; this one would have {count}.",
            most_entries=MOST_ENTRIES,
            count=len(distinct),
        ),
    )
    return distinct


def read_list(path: Path) -> ForfeitList:
    """It takes its name from the file's."""
    data = read_bytes(path, _LIMIT_KB / 1000, tr("a list of forfeits"))
    return ForfeitList(tidy(path.stem)[:NAME_LENGTH], parse_list(decode(data)))


def as_text(entries: Iterable[ListEntry]) -> str:
    """Each line has a bullet, so that an entry which begins like one reads back the same."""
    return "".join(f"- {worded(entry.line)}\n" for entry in entries)


def _terms(in_brackets: str) -> tuple[int, bool] | None:
    """None if the brackets are part of the text. A bare number is no time."""
    rest, for_two = _SAYS_FOR_TWO.subn("", in_brackets.strip().lower())
    time = rest.strip(" ,;.").removeprefix("for ")
    if for_two and not time:
        return 0, True
    if not time.isdecimal():
        with suppress(Refusal):
            return parse_seconds(time), bool(for_two)
    return None
