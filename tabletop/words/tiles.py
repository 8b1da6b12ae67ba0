"""The seven tile sets, and how typed text becomes their tiles."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Literal

from tabletop.core.phrases import Phrase, tr
from tabletop.core.refusal import quoted, require
from tabletop.core.textfiles import WESTERN

BLANK = "?"
RACK_SIZE = 7
Language = Literal["english", "french", "german", "spanish", "dutch", "italian", "polish"]

# For each value, its letters and how many there are of each. Every set also has two blanks.
_SETS: dict[Language, dict[int, str]] = {
    "english": {
        1: "A9 E12 I9 L4 N6 O8 R6 S4 T6 U4", 2: "D4 G3", 3: "B2 C2 M2 P2", 4: "F2 H2 V2 W2 Y2",
        5: "K1", 8: "J1 X1", 10: "Q1 Z1",
    },
    "french": {
        1: "A9 E15 I8 L5 N6 O6 R6 S6 T6 U6", 2: "D3 G2 M3", 3: "B2 C2 P2", 4: "F2 H2 V2",
        8: "J1 Q1", 10: "K1 W1 X1 Y1 Z1",
    },
    "german": {
        1: "A5 D4 E15 I6 N9 R6 S7 T6 U6", 2: "G3 H4 L3 O3", 3: "B2 M4 W1 Z1", 4: "C2 F2 K2 P1",
        6: "Ä1 J1 Ü1 V1", 8: "Ö1 X1", 10: "Q1 Y1",
    },
    "spanish": {
        1: "A12 E12 I6 L4 N5 O9 R5 S6 T4 U5", 2: "D5 G2", 3: "B2 C4 M2 P2", 4: "F1 H2 V1 Y1",
        5: "CH1 Q1", 8: "J1 LL1 Ñ1 RR1 X1", 10: "Z1",
    },
    "dutch": {
        1: "A6 E18 I4 N10 O6", 2: "D5 R5 S5 T5", 3: "B2 G3 K3 L3 M3 P2", 4: "F2 H2 J2 U3 V2 Z2",
        5: "C2 W2", 8: "X1 Y1", 10: "Q1",
    },
    "italian": {
        1: "A14 E11 I12 O15", 2: "C6 R6 S6 T6", 3: "L5 M5 N5 U5", 5: "B3 D3 F3 P3 V3",
        8: "G2 H2 Z2", 10: "Q1",
    },
    "polish": {
        1: "A9 E7 I8 N5 O6 R4 S4 W4 Z5", 2: "C3 D3 K3 L3 M3 P3 T3 Y4", 3: "B2 G2 H2 J2 Ł2 U2",
        5: "Ą1 Ę1 F1 Ó1 Ś1 Ż1", 6: "Ć1", 7: "Ń1", 9: "Ź1",
    },
}  # fmt: skip
LANGUAGES = tuple(_SETS)
LANGUAGE_NAMES: dict[Language, Phrase] = {
    "english": tr("English"),
    "french": tr("French"),
    "german": tr("German"),
    "spanish": tr("Spanish"),
    "dutch": tr("Dutch"),
    "italian": tr("Italian"),
    "polish": tr("Polish"),
}
_LIGATURES = {"Œ": "OE", "Æ": "AE", "Ĳ": "IJ", "ẞ": "SS"}


class TileSet:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.values = {BLANK: 0}
        self.counts = Counter({BLANK: 2})
        for value, tiles in _SETS[language].items():
            for letter, count in re.findall(r"([^\d ]+)(\d+)", tiles):
                self.values[letter] = value
                self.counts[letter] = int(count)
        self.letters = tuple(sorted(self.values.keys() - {BLANK}, key=alphabetical))
        self.doubles = tuple(letter for letter in self.letters if len(letter) > 1)

    def all_tiles(self) -> tuple[str, ...]:
        return tuple(sorted(self.counts.elements(), key=alphabetical))

    def worth(self, tiles: Iterable[str]) -> int:
        return sum(self.values[tile] for tile in tiles)

    def spell(self, text: str) -> str:
        """In capitals, keeping only the accents that this set has tiles for."""
        text = unicodedata.normalize("NFC", text).upper()
        if text.isascii():
            return text
        foreign = (c for c in set(text) if c not in self.values)
        return text.translate({ord(c): _LIGATURES.get(c) or _bare(c) for c in foreign})

    def words(self, text: str) -> list[str]:
        """Those typed with spaces or commas between them, as `spell` writes them."""
        words = self.spell(text).replace(",", " ").split()
        for word in words:
            check_word(word)
        return words

    def parse(self, text: str, doubles: bool = True) -> tuple[str, ...]:
        """Loose tiles, such as a rack. `CH` or `[CH]` is one Spanish tile, and `C H` is two."""
        pattern = "|".join((r"\[[^\]]*\]", *(self.doubles if doubles else ()), r"[^\s,]"))
        tiles = tuple(tile.strip("[]") for tile in re.findall(pattern, self.spell(text)))
        for tile in tiles:
            self.check(tile)
        return tiles

    def check(self, tile: str) -> None:
        require(
            tile in self.values,
            tr(
                "The {language} set has no {text} tile.",
                language=LANGUAGE_NAMES[self.language],
                text=quoted(tile),
            ),
        )


@cache
def tile_set(language: Language) -> TileSet:
    return TileSet(language)


def check_word(word: str) -> None:
    """A typed word goes into sentences, where other signs mark a player."""
    require(word.isalpha(), tr("{text} is not a word: use letters only.", text=quoted(word)))


def alphabetical(tile: str) -> tuple[str, str]:
    """A sort key: the blank first, and an accented letter after its plain one."""
    return _bare(tile).replace("Ł", "L"), tile


def bracketed(tile: str) -> str:
    return f"[{tile}]" if len(tile) > 1 else tile


def _bare(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def code_pages(language: Language) -> tuple[str, ...]:
    """The encodings other than Unicode in which this language's files are found."""
    return ("cp1250", "iso8859-2") if language == "polish" else WESTERN
