"""Closes rounds and the game: who loses, who wins, and why."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted, signed, they, who, winning
from tabletop.games.scrabble import milestones
from tabletop.games.scrabble.milestones import lowest, totals
from tabletop.games.scrabble.state import Round, Scrabble, Verdict
from tabletop.games.stakes.bill import bill_for, paying
from tabletop.games.stakes.servant import with_servants
from tabletop.games.table import Outcome, Table
from tabletop.words.tiles import RACK_SIZE, tile_set

Leftover = tuple[str, ...] | int
_DEAREST_RACK = 70


def close(game: Scrabble, table: Table) -> Outcome[Scrabble]:
    if game.on_turn is not None:
        raise Refusal(f"{who(game.on_turn)} has yet to take a turn.")
    require(game.went_out is None, "This is the final round: the racks decide it.")
    require(not game.played_out, "All the rounds have been played.")
    if len(game.rounds) == game.settings.rounds:
        table = _in_the_last_round(game, table)
    scores = game.round.scores(game.still_in)
    losers, highest = lowest(scores), max(scores.values())
    top = tuple(p for p, score in scores.items() if score == highest and p not in losers)
    outcome = _closed(game, losers, top, _why(game.round, losers, scores), table)
    return replace(outcome, state=replace(outcome.state, rounds=(*outcome.state.rounds, Round())))


def close_final(game: Scrabble, given: Mapping[int, Leftover], table: Table) -> Outcome[Scrabble]:
    """After a player went out or, with nobody out, because the game is blocked."""
    out = game.went_out
    racks: Mapping[int, Leftover] = game.racks if game.settings.tiles == "bag" else given
    holders = [player for player in game.still_in if player != out]
    scores = {player: -_worth(game, player, racks.get(player)) for player in holders}
    on_racks = lowest(scores)
    reason = (
        f"{they(on_racks, 'has', 'share')} the lowest rack score, {signed(scores[on_racks[0]])}"
    )
    if challenged := [p for p in game.still_in if p in game.round.lost_challenge - {*on_racks}]:
        reason += f", and {who(*challenged)} lost a challenge"
    top = (out,) if out is not None and out in game.still_in else ()
    scores |= dict.fromkeys(top, -sum(scores.values()))
    leftovers = {p: rack for p in holders if isinstance(rack := racks[p], tuple)}
    game = game.with_round(replace(game.round, rack_scores=scores, leftovers=leftovers))
    table = _in_the_last_round(game, table)
    game = replace(game, totals=totals(game))
    closed = _closed(game, (*on_racks, *challenged), top, f"{reason}.", table)
    end = finish(closed.state)
    facts = milestones.ending(closed.facts, end.facts)
    return replace(
        closed, state=end.state, sentence=f"{closed.sentence} {end.sentence}", facts=facts
    )


def finish(game: Scrabble) -> Outcome[Scrabble]:
    def standing(player: int) -> tuple[int, int]:
        return game.totals[player], game.totals[player] - game.round.rack_scores.get(player, 0)

    best = max(map(standing, game.still_in))
    winners = tuple(player for player in game.still_in if standing(player) == best)
    after = replace(game, winners=winners, dispute=None)
    facts = milestones.of_end(after)
    sentence = f"{winning(winners)} with {counted(best[0], 'point')}. {facts.why}".strip()
    return Outcome(after, "end of game", sentence, facts)


def check_leftovers(game: Scrabble, racks: Mapping[int, Leftover]) -> None:
    """The board shows which tiles can be left at all."""
    held = Counter(chain(*(rack for rack in racks.values() if isinstance(rack, tuple))))
    if too_many := list(held - game.unseen):
        raise Refusal(
            f"That is more of {too_many[0]} than can be left. Type the rack’s value to overrule."
        )


def _in_the_last_round(game: Scrabble, table: Table) -> Table:
    """Whoever began it with none left is asked about serving the winner."""
    bare = (player for player in game.still_in if not table.items_left(player))
    return replace(table, extras=with_servants(table, bare))


def _worth(game: Scrabble, player: int, rack: Leftover | None) -> int:
    if rack is None or rack == ():
        raise Refusal(f"Enter the tiles that {who(player)} is left with, or their value.")
    if isinstance(rack, int):
        require(0 <= rack <= _DEAREST_RACK, f"A rack is worth 0 to {_DEAREST_RACK}, not {rack}.")
        return rack
    require(len(rack) <= RACK_SIZE, f"{who(player)} cannot hold {len(rack)} tiles.")
    return tile_set(game.settings.language).worth(rack)


def _why(played: Round, losers: tuple[int, ...], scores: Mapping[int, int]) -> str:
    causes = []
    for turn in (turn for turn in played.turns if turn.player in losers):
        if turn.withdrawn:
            causes.append(f"{who(turn.player)}’s word was challenged off")
        elif turn.player in played.failed_challengers:
            causes.append(f"{who(turn.player)}’s challenge failed")
        elif turn.kind != "play":
            causes.append(f"{who(turn.player)} {'passed' if turn.kind == 'pass' else 'exchanged'}")
    least = f"{they(losers, 'has', 'tie for')} the lowest score, {scores[losers[0]]}"
    return f"{least}: {', '.join(causes)}." if causes else f"{least}."


def _closed(
    game: Scrabble,
    losers: tuple[int, ...],
    top: tuple[int, ...],
    reason: str,
    table: Table,
) -> Outcome[Scrabble]:
    ladder, bare = table.ladder, tuple(player for player in losers if not table.items_left(player))
    none_left = {player: game.rounds_lost(player) + 1 for player in bare}
    bill = bill_for(
        table,
        losers,
        none_left=none_left,
        occasion=len(game.rounds),
        winners=top,
        one_time_card=True,
    )
    stripped, parts = bill.stripped, [paying(table, bill.stripped)] if bill.stripped else []
    if bare:
        none = "no life left" if ladder.has_lives else "nothing left to take off"
        then = ", so it is a forfeit from the list" if ladder.then == "list" else ""
        parts.append(f"{they(bare, 'has', 'have')} {none}{then}.")
    verdict = Verdict(losers, top, reason, " ".join(parts), stripped=stripped)
    game = game.with_round(replace(game.round, verdict=verdict, players=game.still_in))
    name = "Final round" if game.round.rack_scores else f"Round {len(game.rounds)}"
    facts = milestones.of_round(game, len(game.rounds) - 1)
    sentence = f"{name}: {reason} {verdict.consequence}"
    label = "final round" if game.round.rack_scores else f"close of {name.lower()}"
    return Outcome(game, label, sentence, facts, stripped, bill.forfeits, extras=bill.extras)
