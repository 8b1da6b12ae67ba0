"""The course of Any game: who lost a round, and who comes and goes."""

from collections.abc import Collection

from msgspec.structs import replace

from tabletop.core.phrases import Phrase, joined, tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts
from tabletop.core.wording import few, figure, full_stop, headed, losing, who, winning
from tabletop.games.anygame.state import (
    AnyGameState,
    EnterRoundScores,
    LostRound,
    NameRoundLosers,
    OwnUp,
    Place,
)
from tabletop.games.game import News
from tabletop.games.stakes.bill import bill_for, going_out, paying
from tabletop.games.stakes.knockout import ending, with_losses
from tabletop.games.stakes.servant import with_servants
from tabletop.games.table import Action, Finish, Join, Leave, Outcome, SitOut, Table

MOST_POINTS = 999_999


def apply(game: AnyGameState, action: Action, table: Table) -> Outcome[AnyGameState]:
    require(game.winners is None, tr("The game is over."))
    by_name = game.settings.loser == "named"
    match action:
        case NameRoundLosers(players) if by_name:
            return _settle(game, players, {}, table)
        case OwnUp(player) if by_name:
            return _settle(game, (player,), {}, table)
        case EnterRoundScores(scores) if not by_name:
            require(set(scores) == set(game.playing), tr("Everybody in the round needs a score."))
            require(
                all(abs(s) <= MOST_POINTS for s in scores.values()), tr("A score is too large.")
            )
            worst = (min if game.settings.loser == "lowest" else max)(scores.values(), default=0)
            return _settle(game, [p for p in scores if scores[p] == worst], scores, table)
        case Join(player):
            require(game.seats.get(player) != "in", tr("{who} is already in.", who=who(player)))
            require(
                game.seats.get(player) != "out", tr("{who} is out of this game.", who=who(player))
            )
            after = _placed(game, [player], "in")
            return Outcome(
                after, tr("joining"), tr("{who} is in from the next round.", who=who(player))
            )
        case SitOut(player):
            require(player in game.playing, tr("{who} is not playing.", who=who(player)))
            after = _placed(game, [player], "sitting_out")
            return Outcome(after, tr("sitting out"), tr("{who} sits out.", who=who(player)))
        case Leave(player):
            after = _placed(game, {player} & {*game.still_in}, "left")
            return Outcome(after, tr("leaving"), tr("{who} leaves.", who=who(player)))
        case Finish():
            facts = ending(game.seats, game.still_in, game.lost, "round")
            after = replace(game, winners=facts.winners, latest=None)
            extras = with_servants(table, (p for p, at in game.seats.items() if at == "out"))
            return Outcome(
                after, tr("end of game"), full_stop(winning(facts.winners)), facts, extras=extras
            )
    raise Refusal(tr("That is not a move in this game."))


def told(game: AnyGameState, lost: LostRound, table: Table) -> News:
    """The round's result. Its sentences still hold players' marks."""
    count, losers = len(lost.losers), few(lost.losers)
    reason = tr_n("{who} lost the round.", "{who} lost the round.", count, who=losers)
    if lost.scores:
        score = figure(lost.scores[lost.losers[0]])
        reason = tr_n(
            "{who} has the highest score, {score}.",
            "{who} share the highest score, {score}.",
            count,
            who=losers,
            score=score,
        )
        if game.settings.loser == "lowest":
            reason = tr_n(
                "{who} has the lowest score, {score}.",
                "{who} share the lowest score, {score}.",
                count,
                who=losers,
                score=score,
            )
    if lost.replay:
        return News(
            tr("A tie"), reason, tr("It would put everybody out, so the round is played again.")
        )
    cost = joined(" ", (paying(table, lost.stripped), going_out(table, lost.out, lost.timed)))
    return News(losing(lost.losers), reason, cost)


def sentence_for(game: AnyGameState, lost: LostRound, table: Table) -> Phrase:
    news = told(game, lost, table)
    scores = joined(
        ", ", (joined(" ", (who(player), figure(score))) for player, score in lost.scores.items())
    )
    listing = tr("Scores: {scores}.", scores=scores) if scores else ""
    what = joined(" ", (news.reason, news.consequence, listing))
    return headed(tr("Round {number}", number=game.rounds), what)


def _settle(
    game: AnyGameState, named: Collection[int], scores: dict[int, int], table: Table
) -> Outcome[AnyGameState]:
    playing, losers = game.playing, tuple(sorted(set(named)))
    require(len(playing) >= 2, tr("It takes two to play a round."))
    require(losers, tr("Pick the loser first."))
    for player in losers:
        require(player in playing, tr("{who} is not in this round.", who=who(player)))
    out = tuple(player for player in losers if not table.items_left(player))
    replay = len(out) == len(playing)
    payers, out = ((), ()) if replay else (losers, out)
    winners, number = _winners(game, scores), game.rounds + 1
    so_far = with_losses(game.lost, playing, payers)
    none_left = {player: so_far[player] for player in out}
    bill = bill_for(
        table, payers, none_left=none_left, occasion=number, winners=winners, players=playing
    )
    lost = LostRound(losers, scores, replay, bill.stripped, out, bill.timed)
    after = replace(_placed(game, out, "out"), rounds=number, latest=lost, lost=so_far)
    facts = Facts("round", players=playing, losers=payers, scores=scores, out=out)
    sentence = sentence_for(after, lost, table)
    return Outcome(
        after, tr("round"), sentence, facts, bill.stripped, bill.forfeits, extras=bill.extras
    )


def _winners(game: AnyGameState, scores: dict[int, int]) -> tuple[int, ...]:
    """Naming the loser names no winner."""
    if not scores:
        return ()
    best = (max if game.settings.loser == "lowest" else min)(scores.values())
    return tuple(player for player in game.playing if scores[player] == best)


def _placed(game: AnyGameState, players: Collection[int], place: Place) -> AnyGameState:
    return replace(game, seats=game.seats | dict.fromkeys(players, place))
