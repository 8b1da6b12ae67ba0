"""The house rules of a Scrabble game, and everything that it remembers."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tabletop.core.value import Count, Points, Value
from tabletop.words.board import Board, Tile
from tabletop.words.gcg.moves import Move
from tabletop.words.tiles import RACK_SIZE, Language, tile_set

TAG = "scrabble"
TITLE = "Strip Scrabble"
MOST_ROUNDS = 20


class ScrabbleSettings(Value, frozen=True, tag=TAG):
    """`starter` is whoever drew nearest A from a real bag; the app's own bag draws for itself.

    The turn clock only chimes, so no rule reads `turn_minutes`. With 0 `rounds` the game lasts
    until somebody goes out.
    """

    tiles: Literal["board", "scores", "bag"] = "board"
    language: Language = "english"
    exchange_needs_seven: bool = False
    zeroed_points_stay: bool = False
    starter: Count | None = None
    turn_minutes: Literal[0, 1, 2, 3, 5] = 0
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0


class Turn(Value, frozen=True):
    """`rack` is the rack before the turn, where it is known."""

    player: Count
    kind: Literal["play", "pass", "exchange", "skip"]
    score: Points = 0
    tiles: tuple[Tile, ...] = ()
    words: tuple[str, ...] = ()
    rack: tuple[str, ...] = ()
    exchanged: tuple[str, ...] = ()
    challenged: bool = False
    withdrawn: bool = False
    challenger: Count | None = None

    @property
    def stands(self) -> bool:
        """Whether it is a play that was not challenged off."""
        return self.kind == "play" and not self.withdrawn


class Verdict(Value, frozen=True):
    """`would_lose` is set once a corrected score has changed the answer after the fact."""

    losers: tuple[Count, ...]
    top: tuple[Count, ...]
    reason: str
    consequence: str
    would_lose: tuple[Count, ...] | None = None
    stripped: tuple[Count, ...] = ()
    given_back: tuple[Count, ...] = ()

    @property
    def by_the_scores(self) -> tuple[int, ...]:
        """Who loses by the scores as they now stand."""
        return self.would_lose or self.losers

    @property
    def wrongly_stripped(self) -> tuple[int, ...]:
        """Those who took off an item that they need not have, and have not had it back."""
        settled = (*self.by_the_scores, *self.given_back)
        return tuple(player for player in self.stripped if player not in settled)


class Round(Value, frozen=True):
    """`players` are those who were still at the board when it closed."""

    turns: tuple[Turn, ...] = ()
    failed_challengers: tuple[Count, ...] = ()
    players: tuple[Count, ...] = ()
    verdict: Verdict | None = None
    rack_scores: dict[Count, Points] = {}
    leftovers: dict[Count, tuple[str, ...]] = {}

    def scores(self, players: tuple[int, ...]) -> dict[int, int]:
        """What counts in this round. A lost challenge makes a turn worth 0."""
        lost = self.lost_challenge
        return {
            turn.player: 0 if turn.player in lost else turn.score
            for turn in self.turns
            if turn.player in players
        }

    @property
    def latest(self) -> Turn | None:
        """The last turn that was taken, and not skipped."""
        return next((turn for turn in reversed(self.turns) if turn.kind != "skip"), None)

    @property
    def lost_challenge(self) -> set[int]:
        return {*self.failed_challengers, *(t.player for t in self.turns if t.withdrawn)}


class Dispute(Value, frozen=True):
    """A challenge that awaits the table's word. Without a list, `judge` is empty."""

    challenger: Count
    words: tuple[str, ...]
    unknown: tuple[str, ...]
    judge: str


class Scrabble(Value, frozen=True, tag=TAG):
    """`seats` begins with the starter. With real tiles, `held` and `in_bag` are worked out."""

    settings: ScrabbleSettings
    seats: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=4)]
    totals: dict[Count, Points]
    held: dict[Count, Count]
    in_bag: Count
    bag: tuple[str, ...] = ()
    racks: dict[Count, tuple[str, ...]] = {}
    left: tuple[Count, ...] = ()
    rounds: Annotated[tuple[Round, ...], Meta(min_length=1)] = (Round(),)
    went_out: Count | None = None
    dispute: Dispute | None = None
    winners: tuple[Count, ...] | None = None
    imported: tuple[Move, ...] = ()
    imported_seats: tuple[Count, ...] = ()

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(player for player in self.seats if player not in self.left)

    @property
    def has_result(self) -> bool:
        return self.rounds[0].verdict is not None

    @property
    def is_past(self) -> bool:
        """Over, or a record that nobody can carry on."""
        return self.winners is not None or bool(self.imported_seats)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    def with_round(self, changed: Round, index: int = -1) -> "Scrabble":
        rounds = list(self.rounds)
        rounds[index] = changed
        return replace(self, rounds=tuple(rounds))

    @property
    def played_out(self) -> bool:
        """Whether a short game has had all of its rounds."""
        return 0 < self.settings.rounds < len(self.rounds)

    @property
    def on_turn(self) -> int | None:
        if self.went_out is not None or self.winners is not None or self.played_out:
            return None
        done = {turn.player for turn in self.round.turns}
        return next((player for player in self.still_in if player not in done), None)

    @property
    def open_play(self) -> Turn | None:
        """The latest play, for as long as it can be challenged."""
        last = self.round.turns[-1] if self.round.turns and not self.round.verdict else None
        if last and last.kind == "play" and not last.challenged and last.player in self.still_in:
            return last
        return None

    @property
    def challengers(self) -> tuple[int, ...]:
        if (play := self.open_play) is None or self.winners is not None:
            return ()
        barred = (play.player, *self.round.failed_challengers)
        return tuple(player for player in self.still_in if player not in barred)

    @property
    def all_passed(self) -> bool:
        kinds = {turn.kind for turn in self.round.turns if turn.player in self.still_in}
        return self.on_turn is None and kinds == {"pass"}

    def needed_to_exchange(self, tiles: int = 1) -> int:
        """How many tiles the bag must hold."""
        return RACK_SIZE if self.settings.exchange_needs_seven else max(1, tiles)

    @property
    def may_exchange(self) -> bool:
        return self.settings.tiles == "scores" or self.in_bag >= self.needed_to_exchange()

    @property
    def wrongly_lost(self) -> tuple[tuple[int, int], ...]:
        """The round's index and the player, for each item that can be given back."""
        return tuple(
            (index, player)
            for index, played in enumerate(self.rounds)
            for player in (played.verdict.wrongly_stripped if played.verdict else ())
        )

    def rounds_lost(self, player: int) -> int:
        """Only a round that was lost at the time, and still is by the scores, counts."""
        verdicts = (played.verdict for played in self.rounds if played.verdict)
        return sum(player in each.losers and player in each.by_the_scores for each in verdicts)

    def turns(self) -> Iterator[Turn]:
        return (turn for played in self.rounds for turn in played.turns)

    @property
    def board(self) -> Board:
        return {t.square: t for turn in self.turns() if not turn.withdrawn for t in turn.tiles}

    @property
    def unseen(self) -> Counter[str]:
        laid = Counter(tile.face for tile in self.board.values())
        return tile_set(self.settings.language).counts - laid
