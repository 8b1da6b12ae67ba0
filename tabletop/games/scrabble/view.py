"""What may be seen of a Scrabble game. It reads the state and judges nothing."""

from tabletop.core.actors import ROOM, Viewer
from tabletop.core.dates import time_of_day
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.value import Value
from tabletop.core.wording import team, who
from tabletop.games.game import GameView
from tabletop.games.scrabble.narration import Phase, losing, news_in, safety
from tabletop.games.scrabble.placing import Laid
from tabletop.games.scrabble.sheet import Column, Row, columns_of, plays_of, rows_of
from tabletop.games.scrabble.state import TAG, TITLE, Dispute, Scrabble, ScrabbleSettings, Turn
from tabletop.games.stakes.bill import having_none_left
from tabletop.games.table import Loss, PlayerView, Table, loss_of, player_view
from tabletop.words.board import Board, Square, Tile
from tabletop.words.tiles import alphabetical


class RoundResult(Value, frozen=True):
    """The round that has just closed. `row` is the one of the score sheet that decided it.

    `cost` says what comes off, by name where the items have names. The `losses` are those of the
    members who pay for the losing `sides`.
    """

    name: str
    losses: tuple[Loss, ...]
    headline: str
    reason: str
    cost: str
    row: Row
    sides: tuple[int, ...]


class WronglyLost(Value, frozen=True):
    """An item that can be given back. `item` is its name, if it has one."""

    round_index: int
    who: PlayerView
    side: int
    item: str

    @property
    def player(self) -> int:
        return self.who.player


class ScrabbleView(GameView, frozen=True):
    """`rack` is the viewer's own, with the app's bag."""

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
    reason: str
    consequence: str
    safety: str
    plays: tuple[Laid, ...]
    may_exchange: bool
    result: RoundResult | None
    wrongly_lost: tuple[WronglyLost, ...]

    @property
    def board(self) -> Board:
        return {tile.square: tile for tile in self.tiles}

    def column_of(self, player: int) -> Column:
        return next(column for column in self.columns if column.who.player == player)

    def side_of(self, player: int) -> Column | None:
        """The side for which this player acts, if they are at the board."""
        return next((column for column in self.columns if column.has(player)), None)


def view_of(game: Scrabble, table: Table, viewer: Viewer) -> ScrabbleView:
    phase, on_turn = _phase(game, table), game.on_turn
    rows = rows_of(game)
    result = _result(game, rows, table)
    headline, reason, consequence = news_in(
        game, phase, table.latest, result.cost if result else ""
    )
    last = next((t for t in reversed([*game.turns()]) if t.kind != "skip"), None)
    stage = (
        tr("Round {number}", number=len(game.rounds))
        if game.went_out is None
        else tr("Final round")
    )
    if (last_round := game.last_round or game.settings.rounds) and game.went_out is None:
        stage = tr(
            "Round {number} of {count}",
            number=min(len(game.rounds), last_round),
            count=last_round,
        )
    if (ends_at := game.settings.ends_at) and game.went_out is None and not game.played_out:
        is_last = game.time_is_up(table.now)
        stage = (
            tr("The last round")
            if is_last
            else tr("{stage}, until {time}", stage=stage, time=time_of_day(ends_at))
        )
    if phase == "turn" and on_turn is not None:
        name = team(table.name(on_turn), len(game.side(on_turn).members))
        stage = joined("  ·  ", (stage, tr("{who} to play", who=name)))
    return ScrabbleView(
        tag=TAG,
        title=TITLE,
        rack=()
        if viewer == ROOM or viewer in game.gone
        else game.racks.get(game.side_of(viewer), ()),
        subtitle=stage if game.winners is None else tr("Game over"),
        settings=game.settings,
        phase=phase,
        tiles=tuple(game.board.values()),
        latest=tuple(t.square for t in last.tiles) if last and not last.withdrawn else (),
        columns=columns_of(game, table),
        rows=rows,
        on_turn=on_turn,
        went_out=game.went_out,
        may_go_out=_may_go_out(game, last),
        unseen=tuple(sorted(game.unseen.elements(), key=alphabetical)),
        in_bag=game.in_bag,
        open_words=game.open_play.words if game.open_play else (),
        challengers=game.challengers,
        dispute=game.dispute,
        headline=table.say(headline),
        reason=table.say(reason),
        consequence=consequence,
        safety=table.say(safety(game, phase)),
        plays=plays_of(game),
        may_exchange=game.may_exchange,
        result=result,
        wrongly_lost=tuple(
            WronglyLost(
                index, player_view(table, player), game.side_of(player), table.last_item_off(player)
            )
            for index, player in game.wrongly_lost
        ),
        winners=tuple(player_view(table, player) for player in game.winners or ()),
    )


def _may_go_out(game: Scrabble, last: Turn | None) -> bool:
    """Whether the table may say that the latest play used its player's last real tile."""
    if game.settings.tiles == "bag" or game.went_out is not None or last is None:
        return False
    return last in game.round.turns and last.stands


def _phase(game: Scrabble, table: Table) -> Phase:
    if table.extras.due:
        return "extras"
    if game.winners is not None:
        return "over"
    if game.dispute:
        return "dispute"
    if game.went_out is not None:
        return "racks"
    if game.on_turn is not None:
        return "turn"
    if game.played_out:
        return "finish"
    return "blocked" if game.all_passed else "close"


def _result(game: Scrabble, rows: tuple[Row, ...], table: Table) -> RoundResult | None:
    """Until the next round has a turn, or a correction changes who lost."""
    index = len(game.rounds) - (1 if game.round.verdict else 2)
    verdict = game.rounds[index].verdict if index >= 0 else None
    if not verdict or verdict.would_lose or (game.round.turns and not game.round.verdict):
        return None
    losses = tuple(loss_of(table, p, stripped=p in verdict.stripped) for p in verdict.payers)
    return RoundResult(
        tr("Final round")
        if game.rounds[index].rack_scores
        else tr("Round {number}", number=index + 1),
        losses,
        table.say(losing(game, verdict.losers)),
        table.say(verdict.reason),
        _cost(losses, table) or table.say(verdict.consequence),
        [row for row in rows if row.index == index][-1],
        verdict.losers,
    )


def _cost(losses: tuple[Loss, ...], table: Table) -> str:
    """Nothing unless an item has a name, which stays out of the saved sentences."""

    def one(loss: Loss) -> str:
        name = table.say(who(loss.who.player))
        if not loss.stripped:
            return having_none_left(table.ladder, 1, name)
        if loss.off:
            return tr("{who} takes off the {item}.", who=name, item=loss.off[-1])
        return tr_n("{who} takes off one item.", "{who} each take off one item.", 1, who=name)

    return (
        joined(" ", map(one, losses)) if any(loss.stripped and loss.off for loss in losses) else ""
    )
