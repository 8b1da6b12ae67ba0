"""The house rules of a Scrabble game, and everything that it remembers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from tabletop.core.phrases import Phrase, tr
from tabletop.core.value import Count, Instant, Points, Value
from tabletop.core.wording import listed, team, who
from tabletop.words.board import Board, Tile
from tabletop.words.gcg.moves import Move
from tabletop.words.tiles import RACK_SIZE, Language, tile_set

TAG = "scrabble"
TITLE = tr("Strip Scrabble")
MOST_ROUNDS = 20
MOST_SIDES, MOST_IN_A_SIDE = 4, 5
LONGEST_HEAD_START = 20


class Side(Value, frozen=True):
    """One rack, one turn and one score. It goes by the number of its first member, for good."""

    members: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=MOST_IN_A_SIDE)]
    head_start: Annotated[int, Meta(ge=0, le=LONGEST_HEAD_START)] = 0


class ScrabbleSettings(Value, frozen=True, tag=TAG):
    """`starter` is whoever drew nearest A from a real bag; the app's own bag draws for itself.

    The turn clock only chimes, so no rule reads `turn_minutes`. With 0 `rounds` the game lasts
    until somebody goes out. `teams` is how many the house rules draw, and `sides` are tonight's:
    whoever is in none plays alone. Members who `take_turns` pay for their side's losses one by one.
    """

    tiles: Literal["board", "scores", "bag"] = "board"
    language: Language = "english"
    exchange_needs_seven: bool = False
    zeroed_points_stay: bool = False
    starter: Count | None = None
    turn_minutes: Literal[0, 1, 2, 3, 5] = 0
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    ends_at: Instant | None = None
    teams: Annotated[int, Meta(ge=0, le=MOST_SIDES)] = 0
    take_turns: bool = False
    sides: tuple[Side, ...] = ()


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
    """`would_lose` is set once a corrected score has changed the answer after the fact.

    It, `losers` and `top` are sides. The other three are players. `members_paying` is empty where
    each losing side is one player.
    """

    losers: tuple[Count, ...]
    top: tuple[Count, ...]
    reason: Phrase
    consequence: Phrase
    would_lose: tuple[Count, ...] | None = None
    stripped: tuple[Count, ...] = ()
    given_back: tuple[Count, ...] = ()
    members_paying: tuple[Count, ...] = ()

    @property
    def payers(self) -> tuple[int, ...]:
        return self.members_paying or self.losers

    @property
    def by_the_scores(self) -> tuple[int, ...]:
        """Who loses by the scores as they now stand."""
        return self.would_lose or self.losers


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
    judge: Phrase


class Scrabble(Value, frozen=True, tag=TAG):
    """`sides` begins with the starter. With real tiles, `held` and `in_bag` are worked out.

    Every number in it stands for a side, but in `winners` and `gone`. That has the members who left
    a side that played on, each with the index of the round. `last_round` is the one that closed at
    the finishing time.
    """

    settings: ScrabbleSettings
    sides: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=MOST_SIDES)] = field(
        name="seats"
    )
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
    gone: dict[Count, Count] = {}
    last_round: Count = 0

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(member for side in self.sides for member in self.side(side).members)

    @property
    def sides_in(self) -> tuple[int, ...]:
        return tuple(side for side in self.sides if side not in self.left)

    @property
    def still_in(self) -> tuple[int, ...]:
        return self.members(self.sides_in)

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The members of each side that has several."""
        return tuple(each.members for each in self.settings.sides if len(each.members) > 1)

    def side(self, player: int) -> Side:
        found = (each for each in self.settings.sides if player in each.members)
        return next(found, None) or Side((player,))

    def side_of(self, player: int) -> int:
        return self.side(player).members[0]

    def members(self, sides: Iterable[int], round_index: int | None = None) -> tuple[int, ...]:
        """Those who are there now, or were when that round closed."""
        at = len(self.rounds) if round_index is None else round_index
        everyone = (member for side in sides for member in self.side(side).members)
        return tuple(member for member in everyone if self.gone.get(member, at + 1) > at)

    def who(self, *sides: int) -> str:
        """As `wording.who`, for sides."""
        return listed(team(who(side), len(self.side(side).members)) for side in sides)

    def head_starts(self, played: Round) -> dict[int, int]:
        """What is added in that round to each word that stands. The racks decide a final round."""
        if played.rack_scores or (not played.verdict and self.went_out is not None):
            return {}
        standing = (t.player for t in played.turns if t.stands)
        starts = {s: self.side(s).head_start for s in standing if s not in played.lost_challenge}
        return {side: points for side, points in starts.items() if points}

    def deciding_scores(self, played: Round, sides: tuple[int, ...]) -> dict[int, int]:
        """The scores by which that round's loser is found."""
        starts = self.head_starts(played)
        return {side: score + starts.get(side, 0) for side, score in played.scores(sides).items()}

    def wrongly_stripped(self, verdict: Verdict) -> tuple[int, ...]:
        """Those who took off an item that they need not have, and have not had it back."""
        still_off = (player for player in verdict.stripped if player not in verdict.given_back)
        return tuple(p for p in still_off if self.side_of(p) not in verdict.by_the_scores)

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
        return 0 < (self.last_round or self.settings.rounds) < len(self.rounds)

    @property
    def on_turn(self) -> int | None:
        if self.went_out is not None or self.winners is not None or self.played_out:
            return None
        done = {turn.player for turn in self.round.turns}
        return next((player for player in self.sides_in if player not in done), None)

    @property
    def open_play(self) -> Turn | None:
        """The latest play, for as long as it can be challenged."""
        last = self.round.turns[-1] if self.round.turns and not self.round.verdict else None
        if last and last.kind == "play" and not last.challenged and last.player in self.sides_in:
            return last
        return None

    @property
    def challengers(self) -> tuple[int, ...]:
        if (play := self.open_play) is None or self.winners is not None:
            return ()
        barred = (play.player, *self.round.failed_challengers)
        return tuple(player for player in self.sides_in if player not in barred)

    @property
    def all_passed(self) -> bool:
        kinds = {turn.kind for turn in self.round.turns if turn.player in self.sides_in}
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
            for player in (self.wrongly_stripped(played.verdict) if played.verdict else ())
        )

    def time_is_up(self, now: float) -> bool:
        return self.settings.ends_at is not None and now >= self.settings.ends_at

    def rounds_lost(self, player: int) -> int:
        """Only a round that was lost at the time, and still is by the scores, counts."""
        side = self.side_of(player)
        verdicts = (played.verdict for played in self.rounds if played.verdict)
        return sum(player in each.payers and side in each.by_the_scores for each in verdicts)

    def turns(self) -> Iterator[Turn]:
        return (turn for played in self.rounds for turn in played.turns)

    @property
    def board(self) -> Board:
        return {t.square: t for turn in self.turns() if not turn.withdrawn for t in turn.tiles}

    @property
    def unseen(self) -> Counter[str]:
        laid = Counter(tile.face for tile in self.board.values())
        return tile_set(self.settings.language).counts - laid
