"""Any game as everybody sees it. It has no secrets."""

from tabletop.core.phrases import tr
from tabletop.core.value import Value
from tabletop.core.wording import few, full_stop, winning
from tabletop.games.anygame.rules import told
from tabletop.games.anygame.state import TAG, TITLE, AnyGameState, Loser, Place
from tabletop.games.game import GameView, News
from tabletop.games.table import Loss, PlayerView, Table, loss_of, player_view

RULES: dict[Loser, str] = {
    "named": tr("The table says who lost"),
    "lowest": tr("The lowest score loses"),
    "highest": tr("The highest score loses"),
}


class Contestant(Value, frozen=True):
    """`lost` and `score` are those of the round on show."""

    who: PlayerView
    place: Place
    lost: bool
    score: int | None


class AnyGameView(GameView, frozen=True):
    """`decided` says that `news` is a round's result. In `must_end` one player at most is left."""

    loser: Loser
    rounds: int
    contestants: tuple[Contestant, ...]
    news: News
    losses: tuple[Loss, ...]
    decided: bool
    must_end: bool
    over: bool

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(each.who.player for each in self.contestants if each.place == "in")


def view_of(game: AnyGameState, table: Table) -> AnyGameView:
    lost, news = game.latest, _news(game, table)
    losers, scores = (lost.losers, lost.scores) if lost else ((), {})
    losses: tuple[Loss, ...] = ()
    if lost and not lost.replay:
        losses = tuple(
            loss_of(table, p, stripped=p in lost.stripped, timed=p in lost.timed, out=p in lost.out)
            for p in losers
        )
    return AnyGameView(
        tag=TAG,
        title=game.settings.name or TITLE,
        subtitle=tr("Round {number}", number=game.rounds + (lost is None and game.winners is None)),
        headline=news.headline,
        winners=tuple(player_view(table, player) for player in game.winners or ()),
        loser=game.settings.loser,
        rounds=game.rounds,
        contestants=tuple(
            Contestant(player_view(table, player), place, player in losers, scores.get(player))
            for player, place in game.seats.items()
            if place != "left" and player in table.present
        ),
        news=news,
        losses=losses,
        decided=lost is not None,
        must_end=len(game.still_in) < 2,
        over=game.winners is not None,
    )


def _news(game: AnyGameState, table: Table) -> News:
    if (won := game.winners) is not None:
        return News(table.say(winning(won, few(won))))
    if game.latest:
        return News(*map(table.say, told(game, game.latest, table)))
    if len(game.still_in) < 2:
        return News(tr("That’s the game"), tr("One player is left."))
    if len(game.playing) < 2:
        return News(tr("The table waits"), tr("It takes two to play a round."))
    number, name = game.rounds + 1, game.settings.name
    headline = tr("Play round {number}", number=number)
    if name:
        headline = tr("{game}: round {number}", game=name, number=number)
    return News(headline, full_stop(RULES[game.settings.loser]))
