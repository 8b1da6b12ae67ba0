"""Closes rounds and the game: who loses, who wins, and why."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from tabletop.core.phrases import Phrase, joined, looked_up, tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import full_stop, headed, listed, signed, who
from tabletop.games.scrabble import milestones
from tabletop.games.scrabble.milestones import lowest, totals
from tabletop.games.scrabble.state import Round, Scrabble, Verdict
from tabletop.games.stakes.bill import bill_for, having_none_left, paying
from tabletop.games.stakes.servant import with_servants
from tabletop.games.table import Outcome, Table
from tabletop.words.tiles import RACK_SIZE, tile_set

Leftover = tuple[str, ...] | int
_DEAREST_RACK = 70


def close(game: Scrabble, table: Table) -> Outcome[Scrabble]:
    if game.on_turn is not None:
        raise Refusal(tr("{who} has yet to take a turn.", who=game.who(game.on_turn)))
    require(game.went_out is None, tr("This is the final round: the racks decide it."))
    require(not game.played_out, tr("All the rounds have been played."))
    if game.time_is_up(table.now):
        game = replace(game, last_round=len(game.rounds))
    if len(game.rounds) in (game.settings.rounds, game.last_round):
        table = _in_the_last_round(game, table)
    scores = game.deciding_scores(game.round, game.sides_in)
    losers, highest = lowest(scores), max(scores.values())
    top = tuple(p for p, score in scores.items() if score == highest and p not in losers)
    outcome = _closed(game, losers, top, _why(game, losers, scores), table)
    return replace(outcome, state=replace(outcome.state, rounds=(*outcome.state.rounds, Round())))


def close_final(game: Scrabble, given: Mapping[int, Leftover], table: Table) -> Outcome[Scrabble]:
    """After a player went out or, with nobody out, because the game is blocked."""
    out = game.went_out
    racks: Mapping[int, Leftover] = game.racks if game.settings.tiles == "bag" else given
    holders = [player for player in game.sides_in if player != out]
    scores = {player: -_worth(game, player, racks.get(player)) for player in holders}
    on_racks = lowest(scores)
    least = signed(scores[on_racks[0]])
    reason = tr_n(
        "{who} has the lowest rack score, {least}",
        "{who} share the lowest rack score, {least}",
        len(on_racks),
        who=game.who(*on_racks),
        least=least,
    )
    if challenged := [p for p in game.sides_in if p in game.round.lost_challenge - {*on_racks}]:
        reason = tr_n(
            "{reason}, and {who} lost a challenge",
            "{reason}, and {who} lost a challenge",
            len(challenged),
            reason=reason,
            who=game.who(*challenged),
        )
    top = (out,) if out is not None and out in game.sides_in else ()
    scores |= dict.fromkeys(top, -sum(scores.values()))
    leftovers = {p: rack for p in holders if isinstance(rack := racks[p], tuple)}
    game = game.with_round(replace(game.round, rack_scores=scores, leftovers=leftovers))
    table = _in_the_last_round(game, table)
    game = replace(game, totals=totals(game))
    closed = _closed(game, (*on_racks, *challenged), top, full_stop(reason), table)
    end = finish(closed.state)
    facts = milestones.ending(closed.facts, end.facts)
    return replace(
        closed, state=end.state, sentence=joined(" ", (closed.sentence, end.sentence)), facts=facts
    )


def finish(game: Scrabble) -> Outcome[Scrabble]:
    def standing(player: int) -> tuple[int, int]:
        return game.totals[player], game.totals[player] - game.round.rack_scores.get(player, 0)

    best = max(map(standing, game.sides_in))
    winners = tuple(player for player in game.sides_in if standing(player) == best)
    after = replace(game, winners=game.members(winners), dispute=None)
    facts = milestones.of_end(after)
    points = tr_n("{n} point", "{n} points", best[0])
    won = tr_n(
        "{who} wins with {points}.",
        "{who} share the win with {points}.",
        len(winners),
        who=game.who(*winners),
        points=points,
    )
    sentence = joined(" ", (won, facts.why))
    return Outcome(after, tr("end of game"), sentence, facts)


def check_leftovers(game: Scrabble, racks: Mapping[int, Leftover]) -> None:
    """The board shows which tiles can be left at all."""
    held = Counter(chain(*(rack for rack in racks.values() if isinstance(rack, tuple))))
    if too_many := list(held - game.unseen):
        raise Refusal(
            tr(
                "That is more of {tile} than can be left. Type the rack’s value to overrule.",
                tile=too_many[0],
            )
        )


def _in_the_last_round(game: Scrabble, table: Table) -> Table:
    """Whoever began it with none left is asked about serving the winner."""
    bare = (player for player in game.still_in if not table.items_left(player))
    return replace(table, extras=with_servants(table, bare))


def _worth(game: Scrabble, player: int, rack: Leftover | None) -> int:
    if rack is None or rack == ():
        raise Refusal(
            tr("Enter the tiles that {who} is left with, or their value.", who=game.who(player))
        )
    if isinstance(rack, int):
        require(
            0 <= rack <= _DEAREST_RACK,
            tr(
                "A rack is worth 0 to {dearest_rack}, not {rack}.",
                dearest_rack=_DEAREST_RACK,
                rack=rack,
            ),
        )
        return rack
    require(
        len(rack) <= RACK_SIZE,
        tr("{who} cannot hold {count} tiles.", who=game.who(player), count=len(rack)),
    )
    return tile_set(game.settings.language).worth(rack)


def _why(game: Scrabble, losers: tuple[int, ...], scores: Mapping[int, int]) -> Phrase:
    played, causes = game.round, []
    for turn in (turn for turn in played.turns if turn.player in losers):
        if turn.withdrawn:
            causes.append(tr("{who}’s word was challenged off", who=game.who(turn.player)))
        elif turn.player in played.failed_challengers:
            causes.append(tr("{who}’s challenge failed", who=game.who(turn.player)))
        elif turn.kind == "pass":
            causes.append(tr("{who} passed", who=game.who(turn.player)))
        elif turn.kind != "play":
            causes.append(tr("{who} exchanged", who=game.who(turn.player)))
    kinds = {turn.kind for turn in played.turns if turn.player in losers}
    if 1 < len(losers) == len(causes) and not played.failed_challengers:
        # The sentence has named them already.
        if kinds == {"pass"}:
            causes = [tr("each passed")]
        elif kinds == {"exchange"}:
            causes = [tr("each exchanged")]
    least = tr_n(
        "{who} has the lowest score, {score}",
        "{who} tie for the lowest score, {score}",
        len(losers),
        who=game.who(*losers),
        score=scores[losers[0]],
    )
    starts = game.head_starts(played).items()
    sums = [
        tr(
            "{who}’s {score} counts as {sum}",
            who=game.who(s),
            score=scores[s] - start,
            sum=scores[s],
        )
        for s, start in starts
    ]
    helped = tr("With the head start, {sums}.", sums=listed(sums)) if sums else ""
    return joined(
        " ", (full_stop(headed(least, joined(", ", causes)) if causes else least), helped)
    )


def _payers(game: Scrabble, losers: tuple[int, ...]) -> tuple[int, ...]:
    """Where members take turns, it is the first of each side who has paid least often."""
    if not game.settings.take_turns:
        return game.members(losers)
    verdicts = (played.verdict for played in game.rounds if played.verdict)
    paid = Counter(p for each in verdicts for p in each.payers if p not in each.given_back)
    return tuple(min(game.members([side]), key=paid.__getitem__) for side in losers)


def _closed(
    game: Scrabble,
    losers: tuple[int, ...],
    top: tuple[int, ...],
    reason: Phrase,
    table: Table,
) -> Outcome[Scrabble]:
    ladder, payers = table.ladder, _payers(game, losers)
    in_turn = [p for p in payers if game.settings.take_turns and len(game.side(p).members) > 1]
    paid_by = (
        tr("{who} pays for {team}.", who=who(p), team=game.who(game.side_of(p))) for p in in_turn
    )
    reason = joined(" ", (reason, *paid_by))
    bare = tuple(player for player in payers if not table.items_left(player))
    none_left = {player: game.rounds_lost(player) + 1 for player in bare}
    bill = bill_for(
        table,
        payers,
        none_left=none_left,
        occasion=len(game.rounds),
        winners=game.members(top),
        one_time_card=True,
    )
    stripped, parts = bill.stripped, [paying(table, bill.stripped)] if bill.stripped else []
    if bare:
        parts.append(having_none_left(ladder, len(bare), who(*bare)))
    paying_now = payers if payers != losers else ()
    verdict = Verdict(
        losers, top, reason, joined(" ", parts), stripped=stripped, members_paying=paying_now
    )
    game = _with_last_verdict_filed(game)
    game = game.with_round(replace(game.round, verdict=verdict, players=game.sides_in))
    number = len(game.rounds)
    name, label = tr("Round {number}", number=number), tr("close of round {number}", number=number)
    if game.round.rack_scores:
        name, label = tr("Final round"), tr("final round")
    facts = milestones.of_round(game, number - 1)
    sentence = headed(name, joined(" ", (reason, verdict.consequence)))
    return Outcome(game, label, sentence, facts, stripped, bill.forfeits, extras=bill.extras)


def _with_last_verdict_filed(game: Scrabble) -> Scrabble:
    """Only the latest verdict is ever shown, so the one before keeps just its English.

    Every step saves all the rounds, and the longest game record would otherwise pass its limit.
    """
    if len(game.rounds) < 2 or (verdict := game.rounds[-2].verdict) is None:
        return game
    reason, consequence = looked_up(str(verdict.reason)), looked_up(str(verdict.consequence))
    filed = replace(verdict, reason=reason, consequence=consequence)
    return game.with_round(replace(game.rounds[-2], verdict=filed), -2)
