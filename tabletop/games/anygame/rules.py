"""The course of Any game: who lost a round, and who comes and goes."""

from collections.abc import Collection

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts
from tabletop.core.wording import figure, in_brief, who, winning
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
    require(game.winners is None, "The game is over.")
    by_name = game.settings.loser == "named"
    match action:
        case NameRoundLosers(players) if by_name:
            return _settle(game, players, {}, table)
        case OwnUp(player) if by_name:
            return _settle(game, (player,), {}, table)
        case EnterRoundScores(scores) if not by_name:
            require(set(scores) == set(game.playing), "Everybody in the round needs a score.")
            require(all(abs(s) <= MOST_POINTS for s in scores.values()), "A score is too large.")
            worst = (min if game.settings.loser == "lowest" else max)(scores.values(), default=0)
            return _settle(game, [p for p in scores if scores[p] == worst], scores, table)
        case Join(player):
            require(game.seats.get(player) != "in", f"{who(player)} is already in.")
            require(game.seats.get(player) != "out", f"{who(player)} is out of this game.")
            after = _placed(game, [player], "in")
            return Outcome(after, "joining", f"{who(player)} is in from the next round.")
        case SitOut(player):
            require(player in game.playing, f"{who(player)} is not playing.")
            after = _placed(game, [player], "sitting_out")
            return Outcome(after, "sitting out", f"{who(player)} sits out.")
        case Leave(player):
            after = _placed(game, {player} & {*game.still_in}, "left")
            return Outcome(after, "leaving", f"{who(player)} leaves.")
        case Finish():
            facts = ending(game.seats, game.still_in, game.lost, "round")
            after = replace(game, winners=facts.winners, latest=None)
            extras = with_servants(table, (p for p, at in game.seats.items() if at == "out"))
            return Outcome(after, "end of game", f"{winning(facts.winners)}.", facts, extras=extras)
    raise Refusal("That is not a move in this game.")


def told(game: AnyGameState, lost: LostRound, table: Table) -> News:
    """The round's result. Its sentences still hold players' marks."""
    reason = f"{in_brief(lost.losers, 'lost', 'lost')} the round."
    if lost.scores:
        having = in_brief(lost.losers, "has", "share")
        reason = f"{having} the {game.settings.loser} score, {figure(lost.scores[lost.losers[0]])}."
    if lost.replay:
        return News("A tie", reason, "It would put everybody out, so the round is played again.")
    cost = f"{paying(table, lost.stripped)} {going_out(table, lost.out, lost.timed)}".strip()
    return News(in_brief(lost.losers, "loses", "lose"), reason, cost)


def sentence_for(game: AnyGameState, lost: LostRound, table: Table) -> str:
    news = told(game, lost, table)
    scores = ", ".join(f"{who(player)} {figure(score)}" for player, score in lost.scores.items())
    listing = f" Scores: {scores}." if scores else ""
    return f"Round {game.rounds}: {news.reason} {news.consequence}{listing}"


def _settle(
    game: AnyGameState, named: Collection[int], scores: dict[int, int], table: Table
) -> Outcome[AnyGameState]:
    playing, losers = game.playing, tuple(sorted(set(named)))
    require(len(playing) >= 2, "It takes two to play a round.")
    require(losers, "Pick the loser first.")
    for player in losers:
        require(player in playing, f"{who(player)} is not in this round.")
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
        after, "round", sentence, facts, bill.stripped, bill.forfeits, extras=bill.extras
    )


def _winners(game: AnyGameState, scores: dict[int, int]) -> tuple[int, ...]:
    """Naming the loser names no winner."""
    if not scores:
        return ()
    best = (max if game.settings.loser == "lowest" else min)(scores.values())
    return tuple(player for player in game.playing if scores[player] == best)


def _placed(game: AnyGameState, players: Collection[int], place: Place) -> AnyGameState:
    return replace(game, seats=game.seats | dict.fromkeys(players, place))
