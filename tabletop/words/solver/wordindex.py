"""A word list as bit sets, so that one operation asks a question of every word of a length."""

from collections.abc import Iterable, Iterator, Sequence

from tabletop.core.progress import Progress, between, unwatched
from tabletop.words.board import SIZE
from tabletop.words.tiles import TileSet

# Some words of one shelf, with a bit for each. The shelf's first word has the highest bit.
WordSet = int

# The list is read in pieces, since no other thread runs during one call on the whole of it.
_PIECE = 200_000
# A word is kept as a byte for each tile: the tile's place in the alphabet of its set.
_END_OF_WORD = 254
_NO_TILE = 255
# For each bit of such a byte, the table that translates the byte to that binary digit.
_DIGITS = [bytes(b"01"[code >> bit & 1] for code in range(256)) for bit in range(8)]


class Shelf:
    """The words of one length, counted in tiles.

    `at[place][letter]` is the words with that letter there, and `more_than[letter][k]` is those
    with more than k of it anywhere.
    """

    def __init__(self, length: int, codes: bytearray, letters: Sequence[str]) -> None:
        self._length = length
        self._codes = codes
        self._letters = letters
        self._count = len(codes) // length
        self.every: WordSet = (1 << self._count) - 1
        self.at = [self._by_letter(codes[place::length]) for place in range(length)]
        self.more_than = {letter: self._by_count(letter) for letter in letters}

    def with_any(self, place: int, letters: Iterable[str]) -> WordSet:
        words = 0
        for letter in letters:
            words |= self.at[place][letter]
        return words

    def spelled(self, words: WordSet) -> Iterator[list[str]]:
        """The letters of each word, in the order of the list."""
        while words:
            bit = words.bit_length() - 1
            words ^= 1 << bit
            start = (self._count - 1 - bit) * self._length
            yield [self._letters[code] for code in self._codes[start : start + self._length]]

    def _by_letter(self, column: bytearray) -> dict[str, WordSet]:
        # Splitting the words by each bit of the code takes five passes, not one for each letter.
        by_code = [self.every]
        for digits in _DIGITS[: (len(self._letters) - 1).bit_length()]:
            ones = int(column.translate(digits) or b"0", 2)
            zeros = self.every ^ ones
            by_code = [words & half for half in (zeros, ones) for words in by_code]
        return dict(zip(self._letters, by_code, strict=False))

    def _by_count(self, letter: str) -> list[WordSet]:
        more_than = [0] * self._length
        for place in self.at:
            raised = place[letter]
            for k, before in enumerate(more_than):
                if not raised:
                    break
                more_than[k] |= raised
                raised &= before
        return more_than


class WordIndex:
    """Takes a word a line, and keeps those that the tiles can spell and the board can hold."""

    def __init__(self, lines: str, tiles: TileSet, progress: Progress = unwatched) -> None:
        codes = _codes_by_length(lines, tiles, between(0, 0.5, progress))
        self.shelves: dict[int, Shelf] = {}
        done, total = 0, max(1, sum(map(len, codes.values())))
        for length, words in codes.items():
            self.shelves[length] = Shelf(length, words, tiles.letters)
            done += len(words)
            progress(0.5 + 0.5 * done / total)

    def fitting(
        self, before: Sequence[str], after: Sequence[str], letters: Iterable[str]
    ) -> tuple[str, ...]:
        """Those of `letters` that make a word in between. One side may be empty, but not both."""
        shelf = self.shelves[len(before) + 1 + len(after)]
        words = shelf.every
        for place, letter in (*enumerate(before), *enumerate(after, len(before) + 1)):
            words &= shelf.at[place].get(letter, 0)
        between_them = shelf.at[len(before)]
        return tuple(letter for letter in letters if words & between_them[letter])


def _codes_by_length(lines: str, tiles: TileSet, progress: Progress) -> dict[int, bytearray]:
    """The words of each length, end to end: as separate objects they take five times the room."""
    codes = {length: bytearray() for length in range(2, SIZE + 1)}
    start = 0
    while start < len(lines):
        progress(start / len(lines))
        end = lines.find("\n", start + _PIECE) + 1 or len(lines)
        for word in _encoded(lines[start:end], tiles):
            if 2 <= len(word) <= SIZE and _NO_TILE not in word:
                codes[len(word)] += word
        start = end
    return codes


def _encoded(lines: str, tiles: TileSet) -> list[bytes]:
    # By way of a one-byte encoding, because translating text with accents is many times slower.
    encoding = "iso8859-2" if tiles.language == "polish" else "latin-1"
    table = bytearray([_NO_TILE]) * 256
    table[ord("\n")] = _END_OF_WORD
    for code, letter in enumerate(tiles.letters):
        if letter not in tiles.doubles:
            table[ord(letter.encode(encoding))] = code
    codes = lines.encode(encoding, "replace").translate(table)
    for double in tiles.doubles:
        # No spelling with the two single tiles is kept, so they never stand for the double one.
        singles = double.encode(encoding).translate(table)
        codes = codes.replace(singles, bytes([tiles.letters.index(double)]))
    return codes.split(bytes([_END_OF_WORD]))
