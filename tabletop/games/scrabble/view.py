"""What may be seen of a Scrabble game. It reads the state and judges nothing."""

from typing import Literal

from tabletop.core.value import Value
from tabletop.core.wording import capital, counted, in_brief, listed, who
from tabletop.games.scrabble.extras import Offer, offer, to_be_asked
from tabletop.games.scrabble.state import Dispute, Round, Scrabble, ScrabbleSettings, Turn
from tabletop.games.table import PlayerView, Table, player_view
from tabletop.words.board import Square, Tile
from tabletop.words.tiles import alphabetical, bracketed

Phase = Literal["turn", "dispute", "close", "blocked", "racks", "extras", "servant", "over"]


class Cell(Value, frozen=True):
    """`struck` holds points that a challenge took away."""

    word: str = ""
    score: int | None = None
    struck: int | None = None
    mark: Literal["", "lost", "lowest", "would_lose"] = ""
    correctable: int | None = None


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


class ScrabbleView(Value, frozen=True):
    title: str
    subtitle: str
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
    headline: str
    reason: str
    consequence: str
    safety: str
    winners: tuple[PlayerView, ...]


def public_view(game: Scrabble, table: Table, latest_sentence: str) -> ScrabbleView:
    asking = next(iter(to_be_asked(game, table)), None)
    phase, on_turn = _phase(game, asking), game.on_turn
    headline, reason, consequence = _words(game, phase, latest_sentence)
    last = next((t for t in reversed([*game.turns()]) if t.kind != "skip"), None)
    stage = f"Round {len(game.rounds)}" if game.went_out is None else "Final round"
    if phase == "turn" and on_turn is not None:
        stage += f"  ·  {table.name(on_turn)} to play"
    return ScrabbleView(
        title=game.title,
        subtitle=stage if game.winners is None else "Game over",
        settings=game.settings,
        phase=phase,
        tiles=tuple(game.board.values()),
        latest=tuple(t.square for t in last.tiles) if last and not last.withdrawn else (),
        columns=tuple(_column(game, player, table) for player in game.seats),
        rows=tuple(row for i in range(len(game.rounds)) for row in _rows(game, i)),
        on_turn=on_turn,
        went_out=game.went_out,
        may_go_out=game.settings.tiles != "bag"
        and game.went_out is None
        and last in game.round.turns
        and bool(last and last.kind == "play" and not last.withdrawn),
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


def own_rack(game: Scrabble) -> tuple[str, ...]:
    """For the player on turn alone."""
    return game.racks.get(game.on_turn, ()) if game.on_turn is not None else ()


def _phase(game: Scrabble, asking: int | None) -> Phase:
    if game.extras_due:
        return "extras"
    if game.winners is not None:
        return "over" if asking is None else "servant"
    if game.dispute:
        return "dispute"
    if game.went_out is not None:
        return "racks"
    return "turn" if game.on_turn is not None else "blocked" if game.all_passed else "close"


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
        racks = (
            Cell(
                "out"
                if p == game.went_out
                else "".join(map(bracketed, played.leftovers.get(p, ()))),
                played.rack_scores.get(p),
                mark="lost" if p in played.verdict.losers else "",
            )
            for p in game.seats
        )
        rows.append(Row("Racks", index, tuple(racks)))
    return rows


def _cell(game: Scrabble, played: Round, turn: Turn) -> Cell:
    player, verdict = turn.player, played.verdict
    score, scores = played.scores(game.seats)[player], played.scores(game.playing)
    mark: Literal["", "lost", "lowest", "would_lose"] = ""
    if verdict and not played.rack_scores:
        would = player in (verdict.would_lose or ())
        mark = "lost" if player in verdict.losers else "would_lose" if would else ""
    elif game.went_out is None and game.winners is None and len(scores) > 1:
        mark = "lowest" if scores.get(player) == min(scores.values()) else ""
    word = {"play": (*turn.words, "")[0], "skip": "skips"}.get(turn.kind, turn.kind)
    stands = turn.kind == "play" and not turn.withdrawn
    return Cell(
        word,
        score,
        turn.score if turn.score != score else None,
        mark,
        turn.score if stands else None,
    )


def _safety(game: Scrabble) -> str:
    if game.on_turn is None:
        return ""
    scores = game.round.scores(game.playing)
    if not scores:
        return f"{who(game.on_turn)} opens the round."
    return f"{who(game.on_turn)} needs {min(scores.values()) + 1} or more to be safe this round."


def _words(game: Scrabble, phase: Phase, latest: str) -> tuple[str, str, str]:
    if game.winners is not None:
        verdict, points = game.round.verdict, game.totals[game.winners[0]]
        headline = f"{in_brief(game.winners, 'wins', 'share the win')} with {points}"
        if verdict is None:
            return headline, "The game ended on the totals as they stood.", ""
        return headline, f"Final round: {verdict.reason}", verdict.consequence
    if dispute := game.dispute:
        if not dispute.judge:
            return "The table judges", latest, "No word list can answer. Look in your dictionary."
        if dispute.unknown:
            verb = "is" if len(dispute.unknown) == 1 else "are"
            found = f"{listed(dispute.unknown)} {verb} not in {dispute.judge}."
            return "Not a word", found, "The table has the last say."
        found = f"{capital(dispute.judge)} has {listed(dispute.words)}."
        return "The play is good", found, "The table has the last say."
    if game.went_out is not None:
        return f"{who(game.went_out)} is out", latest, "The racks decide the final round."
    if phase == "blocked":
        return "Everyone passed", "Is the game blocked?", "If not, this round is an ordinary tie."
    if phase == "close":
        still = "The last play can be challenged until the round is closed."
        return f"Round {len(game.rounds)} is played", latest, still if game.challengers else ""
    closed = game.rounds[-2].verdict if len(game.rounds) > 1 and not game.round.turns else None
    if closed:
        fresh = closed.reason in latest
        return (
            in_brief(closed.losers, "loses", "lose"),
            closed.reason if fresh else latest,
            closed.consequence,
        )
    done = counted(len(game.rounds) - 1, "round")
    return f"{who(game.on_turn or 0)} to play", latest or f"{done} played.", ""
