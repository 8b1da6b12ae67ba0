"""Closes rounds and the game: who loses, who wins, and why."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted, listed, signed, they, who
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
        raise Refusal(f"{game.who(game.on_turn)} has yet to take a turn.")
    require(game.went_out is None, "This is the final round: the racks decide it.")
    require(not game.played_out, "All the rounds have been played.")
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
    reason = f"{game.they(on_racks, 'has', 'share')} the lowest rack score, {least}"
    if challenged := [p for p in game.sides_in if p in game.round.lost_challenge - {*on_racks}]:
        reason += f", and {game.who(*challenged)} lost a challenge"
    top = (out,) if out is not None and out in game.sides_in else ()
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

    best = max(map(standing, game.sides_in))
    winners = tuple(player for player in game.sides_in if standing(player) == best)
    after = replace(game, winners=game.members(winners), dispute=None)
    facts = milestones.of_end(after)
    won = game.they(winners, "wins", "share the win")
    sentence = f"{won} with {counted(best[0], 'point')}. {facts.why}".strip()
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
        raise Refusal(f"Enter the tiles that {game.who(player)} is left with, or their value.")
    if isinstance(rack, int):
        require(0 <= rack <= _DEAREST_RACK, f"A rack is worth 0 to {_DEAREST_RACK}, not {rack}.")
        return rack
    require(len(rack) <= RACK_SIZE, f"{game.who(player)} cannot hold {len(rack)} tiles.")
    return tile_set(game.settings.language).worth(rack)


def _why(game: Scrabble, losers: tuple[int, ...], scores: Mapping[int, int]) -> str:
    played, causes = game.round, []
    for turn in (turn for turn in played.turns if turn.player in losers):
        if turn.withdrawn:
            causes.append(f"{game.who(turn.player)}’s word was challenged off")
        elif turn.player in played.failed_challengers:
            causes.append(f"{game.who(turn.player)}’s challenge failed")
        elif turn.kind != "play":
            causes.append(
                f"{game.who(turn.player)} {'passed' if turn.kind == 'pass' else 'exchanged'}"
            )
    least = f"{game.they(losers, 'has', 'tie for')} the lowest score, {scores[losers[0]]}"
    starts = game.head_starts(played).items()
    sums = [f"{game.who(s)}’s {scores[s] - start} counts as {scores[s]}" for s, start in starts]
    helped = f" With the head start, {listed(sums)}." if sums else ""
    return f"{least}: {', '.join(causes)}.{helped}" if causes else f"{least}.{helped}"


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
    reason: str,
    table: Table,
) -> Outcome[Scrabble]:
    ladder, payers = table.ladder, _payers(game, losers)
    in_turn = [p for p in payers if game.settings.take_turns and len(game.side(p).members) > 1]
    reason += "".join(f" {who(p)} pays for {game.who(game.side_of(p))}." for p in in_turn)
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
        none = "no life left" if ladder.has_lives else "nothing left to take off"
        then = ", so it is a forfeit from the list" if ladder.then == "list" else ""
        parts.append(f"{they(bare, 'has', 'have')} {none}{then}.")
    paying_now = payers if payers != losers else ()
    verdict = Verdict(
        losers, top, reason, " ".join(parts), stripped=stripped, members_paying=paying_now
    )
    game = game.with_round(replace(game.round, verdict=verdict, players=game.sides_in))
    name = "Final round" if game.round.rack_scores else f"Round {len(game.rounds)}"
    facts = milestones.of_round(game, len(game.rounds) - 1)
    sentence = f"{name}: {reason} {verdict.consequence}"
    label = "final round" if game.round.rack_scores else f"close of {name.lower()}"
    return Outcome(game, label, sentence, facts, stripped, bill.forfeits, extras=bill.extras)
