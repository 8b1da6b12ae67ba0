"""What may be seen of a Scrabble game. It reads the state and judges nothing."""

from typing import Literal, NamedTuple

from tabletop.core.actors import ROOM, Viewer
from tabletop.core.steps import Step
from tabletop.core.value import Value
from tabletop.core.wording import capital, counted, in_brief, listed, who
from tabletop.games.game import GameView
from tabletop.games.scrabble.extras import Offer, offer, to_be_asked
from tabletop.games.scrabble.state import (
    TAG,
    TITLE,
    Dispute,
    Round,
    Scrabble,
    ScrabbleSettings,
    Turn,
)
from tabletop.games.table import PlayerView, Table, player_view
from tabletop.words.board import Board, Square, Tile
from tabletop.words.tiles import alphabetical, bracketed

Phase = Literal["turn", "dispute", "close", "blocked", "racks", "extras", "servant", "over"]
Mark = Literal["", "lost", "lowest", "would_lose"]


class Cell(Value, frozen=True):
    """`struck` holds points that a challenge took away, and `correctable` those that stand.

    A score that is `signed` shows its plus.
    """

    word: str = ""
    score: int | None = None
    struck: int | None = None
    mark: Mark = ""
    correctable: int | None = None
    signed: bool = False


class Row(Value, frozen=True):
    name: str
    index: int
    cells: tuple[Cell, ...]


class Column(Value, frozen=True):
    who: PlayerView
    total: int
    left: bool
    tiles: int
    shots: int
    pins: int


class ScrabbleView(GameView, frozen=True):
    """`rack` is the viewer's own, with the app's bag. `asking` is the servant who is to answer."""

    rack: tuple[str, ...]
    settings: ScrabbleSettings
    phase: Phase
    tiles: tuple[Tile, ...]
    latest: tuple[Square, ...]
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    on_turn: int | None
    went_out: int | None
    may_go_out: bool
    unseen: tuple[str, ...]
    in_bag: int
    open_words: tuple[str, ...]
    challengers: tuple[int, ...]
    dispute: Dispute | None
    offer: Offer | None
    asking: int | None
    reason: str
    consequence: str
    safety: str

    @property
    def board(self) -> Board:
        return {tile.square: tile for tile in self.tiles}

    def column_of(self, player: int) -> Column:
        return next(column for column in self.columns if column.who.player == player)


class Words(NamedTuple):
    """What has just happened, why, and what follows."""

    headline: str
    reason: str
    consequence: str = ""


def view_of(game: Scrabble, table: Table, viewer: Viewer) -> ScrabbleView:
    asking = next(iter(to_be_asked(game, table)), None)
    phase, on_turn = _phase(game, asking), game.on_turn
    headline, reason, consequence = _words(game, phase, table.latest)
    last = next((t for t in reversed([*game.turns()]) if t.kind != "skip"), None)
    stage = f"Round {len(game.rounds)}" if game.went_out is None else "Final round"
    if phase == "turn" and on_turn is not None:
        stage += f"  ·  {table.name(on_turn)} to play"
    return ScrabbleView(
        tag=TAG,
        title=TITLE,
        rack=() if viewer == ROOM else game.racks.get(viewer, ()),
        subtitle=stage if game.winners is None else "Game over",
        settings=game.settings,
        phase=phase,
        tiles=tuple(game.board.values()),
        latest=tuple(t.square for t in last.tiles) if last and not last.withdrawn else (),
        columns=tuple(_column(game, player, table) for player in game.seats),
        rows=tuple(row for i in range(len(game.rounds)) for row in _rows(game, i)),
        on_turn=on_turn,
        went_out=game.went_out,
        may_go_out=_may_go_out(game, last),
        unseen=tuple(sorted(game.unseen.elements(), key=alphabetical)),
        in_bag=game.in_bag,
        open_words=game.open_play.words if game.open_play else (),
        challengers=game.challengers,
        dispute=game.dispute,
        offer=offer(game, game.extras_due[0], table) if game.extras_due else None,
        asking=asking,
        headline=table.say(headline),
        reason=table.say(reason),
        consequence=table.say(consequence),
        safety=table.say(_safety(game)),
        winners=tuple(player_view(table, player) for player in game.winners or ()),
    )


def _may_go_out(game: Scrabble, last: Turn | None) -> bool:
    """Whether the table may say that the latest play used its player's last real tile."""
    if game.settings.tiles == "bag" or game.went_out is not None or last is None:
        return False
    return last in game.round.turns and last.kind == "play" and not last.withdrawn


def _phase(game: Scrabble, asking: int | None) -> Phase:
    if game.extras_due:
        return "extras"
    if game.winners is not None:
        return "over" if asking is None else "servant"
    if game.dispute:
        return "dispute"
    if game.went_out is not None:
        return "racks"
    if game.on_turn is not None:
        return "turn"
    return "blocked" if game.all_passed else "close"


def _column(game: Scrabble, player: int, table: Table) -> Column:
    return Column(
        player_view(table, player),
        game.totals[player],
        player in game.left,
        game.held[player],
        game.shots.count(player),
        game.pinned.count(player),
    )


def _rows(game: Scrabble, index: int) -> list[Row]:
    played = game.rounds[index]
    turns = {turn.player: turn for turn in played.turns}
    cells = tuple(_cell(game, played, turns[p]) if p in turns else Cell() for p in game.seats)
    rows = [Row(f"R{index + 1}", index, cells)] if turns or game.winners is None else []
    if played.rack_scores and played.verdict:
        racks = (_rack_cell(game, played, played.verdict.losers, p) for p in game.seats)
        rows.append(Row("Racks", index, tuple(racks)))
    return rows


def _rack_cell(game: Scrabble, final: Round, losers: tuple[int, ...], player: int) -> Cell:
    went_out = player == game.went_out
    return Cell(
        word="out" if went_out else "".join(map(bracketed, final.leftovers.get(player, ()))),
        score=final.rack_scores.get(player),
        mark="lost" if player in losers else "",
        signed=went_out,
    )


def _cell(game: Scrabble, played: Round, turn: Turn) -> Cell:
    score = played.scores(game.seats)[turn.player]
    stands = turn.kind == "play" and not turn.withdrawn
    if turn.kind == "play":
        word = turn.words[0] if turn.words else ""
    else:
        word = "skips" if turn.kind == "skip" else turn.kind
    return Cell(
        word=word,
        score=score,
        struck=turn.score if turn.score != score else None,
        mark=_mark(game, played, turn.player),
        correctable=turn.score if stands else None,
    )


def _mark(game: Scrabble, played: Round, player: int) -> Mark:
    if (verdict := played.verdict) and not played.rack_scores:
        if player in verdict.losers:
            return "lost"
        return "would_lose" if player in (verdict.would_lose or ()) else ""
    scores = played.scores(game.still_in)
    under_way = game.went_out is None and game.winners is None and len(scores) > 1
    return "lowest" if under_way and scores.get(player) == min(scores.values()) else ""


def _safety(game: Scrabble) -> str:
    if game.on_turn is None:
        return ""
    scores = game.round.scores(game.still_in)
    if not scores:
        return f"{who(game.on_turn)} opens the round."
    return f"{who(game.on_turn)} needs {min(scores.values()) + 1} or more to be safe this round."


def _words(game: Scrabble, phase: Phase, step: Step) -> Words:
    latest = step.sentence
    if game.winners is not None:
        verdict, points = game.round.verdict, game.totals[game.winners[0]]
        headline = f"{in_brief(game.winners, 'wins', 'share the win')} with {points}"
        if verdict is None:
            return Words(headline, "The game ended on the totals as they stood.")
        return Words(headline, f"Final round: {verdict.reason}", verdict.consequence)
    if game.dispute:
        return _dispute_words(game.dispute, latest)
    if game.went_out is not None:
        return Words(f"{who(game.went_out)} is out", latest, "The racks decide the final round.")
    if phase == "blocked":
        otherwise = "If not, this round is an ordinary tie."
        return Words("Everyone passed", "Is the game blocked?", otherwise)
    if phase == "close":
        still = "The last play can be challenged until the round is closed."
        return Words(
            f"Round {len(game.rounds)} is played", latest, still if game.challengers else ""
        )
    closed = game.rounds[-2].verdict if len(game.rounds) > 1 and not game.round.turns else None
    if closed:
        reason = closed.reason if step.facts.event == "round" else latest
        return Words(in_brief(closed.losers, "loses", "lose"), reason, closed.consequence)
    done = counted(len(game.rounds) - 1, "round")
    return Words(f"{who(game.on_turn or 0)} to play", latest or f"{done} played.")


def _dispute_words(dispute: Dispute, latest: str) -> Words:
    if not dispute.judge:
        advice = "No word list can answer. Look in your dictionary."
        return Words("The table judges", latest, advice)
    if dispute.unknown:
        verb = "is" if len(dispute.unknown) == 1 else "are"
        found = f"{listed(dispute.unknown)} {verb} not in {dispute.judge}."
        return Words("Not a word", found, "The table has the last say.")
    found = f"{capital(dispute.judge)} has {listed(dispute.words)}."
    return Words("The play is good", found, "The table has the last say.")
