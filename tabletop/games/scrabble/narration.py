"""The words beside the board: what has just happened, why, and what is at stake."""

from typing import Literal

from tabletop.core.steps import CORRECTION, Step
from tabletop.core.wording import capital, counted, figure, in_brief, listed, winning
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
            f"{game.who(game.went_out)} is out", latest, "The racks decide the final round."
        )
    if phase == "finish":
        return News("That’s the game", "The last round is played.", cost)
    if phase == "blocked":
        otherwise = "If not, this round is an ordinary tie."
        return News("Everyone passed", "Is the game blocked?", otherwise)
    if phase == "close":
        still = "The last play can be challenged until the round is closed."
        return News(
            f"Round {len(game.rounds)} is played", latest, still if game.challengers else ""
        )
    closed = game.rounds[-2].verdict if len(game.rounds) > 1 and not game.round.turns else None
    # After a correction, the verdict's own words would contradict it.
    if closed and closed.would_lose is None and step.label != CORRECTION:
        reason = closed.reason if step.facts.event == "round" else latest
        # It names the round, since it stays in sight into the next one.
        headline = f"{losing(game, closed.losers)} round {len(game.rounds) - 1}"
        return News(headline, reason, cost)
    done = counted(len(game.rounds) - 1, "round")
    return News(f"{game.who(game.on_turn or 0)} to play", latest or f"{done} played.")


def losing(game: Scrabble, sides: tuple[int, ...]) -> str:
    return _in_brief(game, sides, "loses", "lose")


def _in_brief(game: Scrabble, sides: tuple[int, ...], one: str, many: str) -> str:
    if not game.teams:
        return in_brief(sides, one, many)
    return game.they(sides, one, many) if len(sides) <= 2 else f"{len(sides)} sides {many}"


def safety(game: Scrabble, phase: Phase) -> str:
    """The score that keeps the player on turn safe, where a score is sure to decide the round.

    It is not sure once a player who has yet to play in this round could go out.
    """
    if phase != "turn" or game.on_turn is None:
        return ""
    scores = game.deciding_scores(game.round, game.sides_in)
    if not scores:
        return f"{game.who(game.on_turn)} opens the round."
    waiting = len(game.sides_in) - len(scores)
    if game.settings.tiles != "scores" and game.in_bag <= RACK_SIZE * (waiting - 1):
        return ""
    name, start = game.who(game.on_turn), game.side(game.on_turn).head_start
    needed, helped = (
        min(scores.values()) + 1 - start,
        f", with a head start of {start}" * bool(start),
    )
    if needed <= 0:
        return f"{name} is safe with any word that stands{helped}."
    return f"{name} needs {needed} or more to be safe this round{helped}."


def _end_words(game: Scrabble, winners: tuple[int, ...], cost: str) -> News:
    verdict, why = game.round.verdict, why_won(game)
    if not winners:
        return News(winning(winners), "The game ended before its first round was closed.")
    won = _in_brief(game, winners, "wins", "share the win")
    headline = f"{won} with {figure(game.totals[winners[0]])}"
    if verdict is None:
        return News(headline, why or "The game ended on the totals as they stood.")
    return News(headline, f"{why} Final round: {verdict.reason}".strip(), cost)


def _dispute_words(game: Scrabble, dispute: Dispute, latest: str, typed: bool) -> News:
    by_whom, last_say = f"{game.who(dispute.challenger)} challenges.", "The table has the last say."
    if typed and not dispute.words:
        return News("Which words?", latest, "Type them to look them up, or judge without.")
    if not dispute.judge:
        advice = "No word list can answer. Look in your dictionary."
        return News("The table judges", latest, advice)
    if dispute.unknown:
        verb = "is" if len(dispute.unknown) == 1 else "are"
        found = f"{listed(dispute.unknown)} {verb} not in {dispute.judge}."
        return News("Not a word", f"{by_whom} {found}", last_say)
    found = f"{capital(dispute.judge)} has {listed(dispute.words)}."
    if typed:
        headline = "That word is good" if len(dispute.words) == 1 else "Those words are good"
        return News(headline, found, "Type any other word that the play formed.")
    return News("The play is good", f"{by_whom} {found}", last_say)
