"""Finds the play that scores the most."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.core.progress import Progress, unwatched
from tabletop.core.value import Value
from tabletop.words.board import Board, Tile
from tabletop.words.solver.runs import Gap, Position, Run
from tabletop.words.solver.wordindex import Shelf, WordIndex, WordSet
from tabletop.words.tiles import BLANK, Language, tile_set


class BestPlay(Value, frozen=True):
    """`tiles` are the new ones, in order along the word."""

    tiles: tuple[Tile, ...]
    score: int


class PlayFinder:
    """Searches under one word list. It never changes once built, so threads may share it."""

    def __init__(self, lines: str, language: Language, progress: Progress = unwatched) -> None:
        """Takes a word in capitals on each line, and leaves out those that cannot be played."""
        self._tiles = tile_set(language)
        self._index = WordIndex(lines, self._tiles, progress)

    def best(self, board: Board, rack: Sequence[str]) -> BestPlay | None:
        """The legal play with the top score, or None if there is no play.

        The rack may have any number of tiles and of blanks. A word on the board need not be in
        the list. Of plays that tie it is always the same one, whatever the order of the rack.
        Raises `Refusal` if the rack has a tile that the set lacks.
        """
        for face in rack:
            self._tiles.check(face)
        held = Counter(rack)
        blanks = held.pop(BLANK, 0)
        runs = Position(board, rack, self._tiles, self._index).runs()
        best, to_beat = None, -1
        for run in sorted(runs, key=lambda run: run.bound, reverse=True):
            if run.bound <= to_beat:
                break
            shelf = self._index.shelves[len(run.squares)]
            if words := _words_for(run, shelf, held, blanks):
                for best in self._better_plays(run, shelf.spelled(words), held, to_beat):
                    to_beat = best.score
        return best

    def _better_plays(
        self, run: Run, words: Iterator[list[str]], held: dict[str, int], to_beat: int
    ) -> Iterator[BestPlay]:
        """Each of `words` that scores more than `to_beat`, and than those before it."""
        gaps = {place: gap for place, gap in enumerate(run.squares) if isinstance(gap, Gap)}
        weights = dict(zip(gaps, run.weights, strict=True))
        # The heaviest gaps take the real tiles, which leaves the blanks on the lightest.
        heaviest_first = sorted(gaps, key=lambda place: weights[place], reverse=True)
        for word in words:
            left, score, blank_places = dict(held), run.base, []
            for place in heaviest_first:
                letter = word[place]
                if left.get(letter):
                    left[letter] -= 1
                    score += self._tiles.values[letter] * weights[place]
                else:
                    blank_places.append(place)
            if score > to_beat:
                to_beat = score
                tiles = tuple(
                    Tile(*gap.square, word[place], blank=place in blank_places)
                    for place, gap in gaps.items()
                )
                yield BestPlay(tiles, score)
                if score == run.bound:
                    return


def _words_for(run: Run, shelf: Shelf, held: dict[str, int], blanks: int) -> WordSet:
    """The words that have the run's old tiles, that the rack affords and whose cross words hold."""
    words = shelf.every
    old: list[str] = []
    for place, tile in enumerate(run.squares):
        if isinstance(tile, Tile):
            words &= shelf.at[place].get(tile.letter, 0)
            if not words:
                return 0
            old.append(tile.letter)
    # For each real tile of the rack, the words that have a use for it beyond the old tiles.
    uses: list[WordSet] = []
    for letter, count in held.items():
        laid = old.count(letter)
        uses += shelf.more_than[letter][laid : laid + count]
    words = _in_at_least(len(run.weights) - blanks, uses, words)
    for place, gap in enumerate(run.squares):
        if words and isinstance(gap, Gap) and gap.letters is not None:
            words &= shelf.with_any(place, gap.letters)
    return words


def _in_at_least(needed: int, sets: Sequence[WordSet], words: WordSet) -> WordSet:
    """Those of `words` that are in `needed` or more of the sets."""
    if needed <= 0:
        return words
    # `reached[k]` is the words that are in k or more of the sets so far.
    reached = [words] + [0] * needed
    spare = len(sets) - needed
    for seen, members in enumerate(sets):
        # A count that the remaining sets cannot raise to `needed` is not worth keeping up.
        lowest = max(0, seen - spare)
        for k in reversed(range(lowest, min(seen + 1, needed))):
            reached[k + 1] |= reached[k] & members
    return reached[needed]
