"""Sample evenings, played through the real rules by players who make simple choices."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.cards.card import JOKERS, rank_of
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.resources import resource
from tabletop.games import forfeits, rules
from tabletop.games.poker import actions as poker
from tabletop.games.poker.state import PokerSettings
from tabletop.games.poker.view import PokerView
from tabletop.games.scrabble import actions as scrabble
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.table import Action, Finish
from tabletop.games.view import ForfeitView
from tabletop.hosting.host import Host
from tabletop.storage.folder import SessionFolder
from tabletop.timer.lastwords import Call
from tabletop.words.board import CENTRE, Board, Tile, check_placement, moved, on_board
from tabletop.words.scoring import score_play
from tabletop.words.tiles import BLANK, tile_set
from tabletop.words.wordlist import built_in

_DAY_S = 86_400


class ScriptedClock:
    def __init__(self, start: float) -> None:
        self.seconds = start

    def now(self) -> float:
        return self.seconds

    def uptime_ms(self) -> int:
        return round(self.seconds * 1000)

    awake_ms = uptime_ms


def write_samples(folder: SessionFolder, now: float) -> None:
    names = ("North", "East", "South", "West", "Centre")
    cards = [
        Player(
            name,
            agreed=True,
            longest_s=minutes * 60,
            stop_word="red",
            stop_sign="drops the keys",
            allows=("restraints",),
            last_words=minutes == 30,
            last_words_s=minutes * 60,
        )
        for name, minutes in zip(names, (15, 30, 5, 30, 15), strict=True)
    ]
    bag = ScrabbleSettings(tiles="bag")
    evenings = (
        (14 * _DAY_S, 5, (PokerSettings(form="holdem"),), None),
        (7 * _DAY_S, 4, (PokerSettings(), bag), None),
        (3600, 3, (bag,), 16),
    )
    for ago_s, seats, games, most_steps in evenings:
        clock = ScriptedClock(now - ago_s)
        host = Host.begin(folder.create(clock.now()), clock, cards[:seats], f"sample {seats}")
        for settings in games:
            host.perform(rules.StartGame(settings, tuple(range(seats))))
            play(host, clock, most_steps)
        if most_steps is None:
            host.perform(rules.CloseEvening())
        host.close()


def play(host: Host, clock: ScriptedClock, most_steps: int | None = None) -> None:
    """Plays the game in hand to its end, or for so many steps."""
    chance, words = random.Random(host.step_number), _Vocabulary()
    last = None if most_steps is None else host.step_number + most_steps
    while (view := host.view()).playing and (last is None or host.step_number < last):
        clock.seconds += chance.uniform(8, 25)
        if host.care:
            host.care.answer()
        if view.forfeit and view.forfeit.stage == "revealed":
            host.go()
            clock.seconds += view.forfeit.length_s or 0
            host.end_forfeit()
            host.release()
        elif view.forfeit:
            host.perform(_forfeit_step(view.forfeit))
        elif isinstance(view.game, PokerView):
            host.perform(_poker_step(view.game))
        elif view.game:
            clock.seconds += chance.uniform(20, 90)
            host.perform(_scrabble_step(view.game, host.own_rack(), words, chance))


def _forfeit_step(view: ForfeitView) -> Action:
    if view.stage == "due":
        return forfeits.DrawCard()
    if view.stage == "ready":
        return forfeits.ConfirmReady(view.watchers[0].player, gag_in=False)
    if view.stage == "calling":
        return forfeits.Heard(Call("time", 12 * 60))
    again = view.last_words_open and not view.aborted
    return forfeits.StartLastWords() if again else forfeits.Reveal()


def _poker_step(view: PokerView) -> Action:
    if view.phase != "draw":
        steps = {"deal": poker.DealHand(), "street": poker.DealStreet(), "show": poker.ShowHands()}
        return steps.get(view.phase, Finish())
    cards = [shown.card for seat in view.seats if seat.on_turn for shown in seat.cards]
    ranks = {place: rank_of(c) for place, c in enumerate(cards) if c and c not in JOKERS}
    single = [place for place in ranks if list(ranks.values()).count(ranks[place]) == 1]
    return poker.Draw(tuple(sorted(single, key=ranks.__getitem__)[:3]))


class _Vocabulary:
    def __init__(self) -> None:
        self._words: list[tuple[str, frozenset[str]]] = []

    def plays(self, board: Board, rack: Sequence[str]) -> Iterator[tuple[Tile, ...]]:
        """Everyday words that use one tile of the board, or that open the game."""
        if not self._words:
            text = resource("words/sample.txt").read_text("utf-8")
            self._words = [(word, frozenset(word)) for word in text.split()]
        held, letters = Counter(rack), set(rack)
        for word, needs in self._words:
            if len(needs - letters) > 1 + (BLANK in held):
                continue
            if (Counter(word) - held).total() > bool(board) + held[BLANK]:
                continue
            anchors = [
                (t.square, i) for t in board.values() for i, c in enumerate(word) if c == t.letter
            ]
            for square, place in anchors if board else [(CENTRE, 0)]:
                for across in (True, False):
                    if tiles := _laid(board, word, moved(square, across, -place), across, held):
                        yield tiles


def _laid(
    board: Board, word: str, start: tuple[int, int], across: bool, held: Counter[str]
) -> tuple[Tile, ...]:
    tiles, left = [], dict(held)
    for place, letter in enumerate(word):
        square = moved(start, across, place)
        face = letter if left.get(letter) else BLANK
        if square in board and board[square].letter == letter:
            continue
        if square in board or not on_board(square) or not left.get(face):
            return ()
        left[face] -= 1
        tiles.append(Tile(*square, letter, face == BLANK))
    return tuple(tiles)


def _scrabble_step(
    view: ScrabbleView, rack: Sequence[str], words: _Vocabulary, chance: random.Random
) -> Action:
    if view.dispute:
        return scrabble.Decide(not view.dispute.unknown)
    if view.challengers and chance.random() < 0.06:
        unknown = tuple(word for word in view.open_words if word not in built_in())
        return scrabble.Challenge(view.challengers[0], (), unknown, built_in().name)
    if view.phase != "turn":
        return scrabble.CloseRound() if view.phase == "close" else scrabble.CloseFinal()
    board = {tile.square: tile for tile in view.tiles}
    scored = [(score_play(board, t, tile_set("english")), t) for t in words.plays(board, rack)]
    for score, tiles in sorted(scored, key=lambda pair: (-len(pair[1]), -pair[0].total))[:150]:
        try:
            check_placement(board, tiles)
        except Refusal:
            continue
        if all(word.text in built_in() for word in reversed(score.words)):
            return scrabble.Play(tiles)
    return scrabble.Exchange(tuple(rack[:3])) if view.in_bag >= 3 else scrabble.Pass()
