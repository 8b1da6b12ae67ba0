"""The words beside the board: what has just happened, why, and what is at stake."""

from collections.abc import Sequence
from typing import Literal

from tabletop.core.phrases import capital, joined, tr, tr_in, tr_n
from tabletop.core.steps import CORRECTION, Step
from tabletop.core.wording import few, figure, headed, listed, winning
from tabletop.games.game import News
from tabletop.games.scrabble.milestones import why_won, winning_sides
from tabletop.games.scrabble.state import Dispute, Scrabble
from tabletop.words.tiles import RACK_SIZE

Phase = Literal["turn", "dispute", "close", "blocked", "racks", "finish", "extras", "over"]


def news_in(game: Scrabble, phase: Phase, step: Step, cost: str) -> News:
    """`cost` is that of the round just closed. Only the headline and the reason hold marks."""
    latest = step.sentence
    if game.winners is not None:
        return _end_words(game, winning_sides(game), cost)
    if game.dispute:
        return _dispute_words(game, game.dispute, latest, game.settings.tiles == "scores")
    if game.went_out is not None:
        return News(
            tr_in("no tiles left", "{who} is out", who=game.who(game.went_out)),
            latest,
            tr("The racks decide the final round."),
        )
    if phase == "finish":
        return News(tr("That’s the game"), tr("The last round is played."), cost)
    if phase == "blocked":
        otherwise = tr("If not, this round is an ordinary tie.")
        return News(tr("Everyone passed"), tr("Is the game blocked?"), otherwise)
    if phase == "close":
        still = tr("The last play can be challenged until the round is closed.")
        return News(
            tr("Round {number} is played", number=len(game.rounds)),
            latest,
            still if game.challengers else "",
        )
    closed = game.rounds[-2].verdict if len(game.rounds) > 1 and not game.round.turns else None
    # After a correction, the verdict's own words would contradict it.
    if closed and closed.would_lose is None and step.label != CORRECTION:
        reason = closed.reason if step.facts.event == "round" else latest
        # It names the round, since it stays in sight into the next one.
        headline = tr_n(
            "{who} loses round {number}",
            "{who} lose round {number}",
            len(closed.losers),
            who=_few(game, closed.losers),
            number=len(game.rounds) - 1,
        )
        return News(headline, reason, cost)
    done = tr_n("{n} round played.", "{n} rounds played.", len(game.rounds) - 1)
    return News(
        tr("{who} to play", who=game.who(game.on_turn or 0)),
        latest or done,
    )


def losing(game: Scrabble, sides: tuple[int, ...]) -> str:
    return tr_n("{who} loses", "{who} lose", len(sides), who=_few(game, sides))


def _few(game: Scrabble, sides: Sequence[int]) -> str:
    """As `wording.few`, where a team's name takes the room of two."""
    if not game.teams:
        return few(sides)
    return game.who(*sides) if len(sides) <= 2 else tr("{count} sides", count=len(sides))


def safety(game: Scrabble, phase: Phase) -> str:
    """The score that keeps the player on turn safe, where a score is sure to decide the round.

    It is not sure once a player who has yet to play in this round could go out.
    """
    if phase != "turn" or game.on_turn is None:
        return ""
    scores = game.deciding_scores(game.round, game.sides_in)
    if not scores:
        return tr("{who} opens the round.", who=game.who(game.on_turn))
    waiting = len(game.sides_in) - len(scores)
    if game.settings.tiles != "scores" and game.in_bag <= RACK_SIZE * (waiting - 1):
        return ""
    name, start = game.who(game.on_turn), game.side(game.on_turn).head_start
    needed = min(scores.values()) + 1 - start
    if needed <= 0 and start:
        return tr(
            "{who} is safe with any word that stands, with a head start of {start}.",
            who=name,
            start=start,
        )
    if needed <= 0:
        return tr("{who} is safe with any word that stands.", who=name)
    if start:
        return tr(
            "{who} needs {needed} or more to be safe this round, with a head start of {start}.",
            who=name,
            needed=needed,
            start=start,
        )
    return tr("{who} needs {needed} or more to be safe this round.", who=name, needed=needed)


def _end_words(game: Scrabble, winners: tuple[int, ...], cost: str) -> News:
    verdict, why = game.round.verdict, why_won(game)
    if not winners:
        return News(winning(winners), tr("The game ended before its first round was closed."))
    headline = tr_n(
        "{who} wins with {total}",
        "{who} share the win with {total}",
        len(winners),
        who=_few(game, winners),
        total=figure(game.totals[winners[0]]),
    )
    if verdict is None:
        return News(headline, why or tr("The game ended on the totals as they stood."))
    return News(headline, joined(" ", (why, headed(tr("Final round"), verdict.reason))), cost)


def _dispute_words(game: Scrabble, dispute: Dispute, latest: str, typed: bool) -> News:
    by_whom, last_say = (
        tr("{who} challenges.", who=game.who(dispute.challenger)),
        tr("The table has the last say."),
    )
    if typed and not dispute.words:
        return News(tr("Which words?"), latest, tr("Type them to look them up, or judge without."))
    if not dispute.judge:
        advice = tr("No word list can answer. Look in your dictionary.")
        return News(tr("The table judges"), latest, advice)
    if dispute.unknown:
        found = tr_n(
            "{words} is not in {list}.",
            "{words} are not in {list}.",
            len(dispute.unknown),
            words=listed(dispute.unknown),
            list=dispute.judge,
        )
        return News(tr("Not a word"), joined(" ", (by_whom, found)), last_say)
    found = tr("{list} has {words}.", list=capital(dispute.judge), words=listed(dispute.words))
    if typed:
        headline = (
            tr("That word is good") if len(dispute.words) == 1 else tr("Those words are good")
        )
        return News(headline, found, tr("Type any other word that the play formed."))
    return News(tr("The play is good"), joined(" ", (by_whom, found)), last_say)
