"""Closes rounds and the game: who loses, who wins, and why."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts, Feat
from tabletop.core.wording import counted, signed, they, who, winning
from tabletop.games.scrabble import extras
from tabletop.games.scrabble.actions import Correct
from tabletop.games.scrabble.state import Round, Scrabble, Verdict
from tabletop.games.scrabble.turns import check_score
from tabletop.games.table import Outcome, Table
from tabletop.words.tiles import RACK_SIZE, tile_set

Leftover = tuple[str, ...] | int
_DEAREST_RACK = 70


def totals(game: Scrabble) -> dict[int, int]:
    sums = dict.fromkeys(game.seats, 0)
    for played in game.rounds:
        for turn in played.turns:
            zeroed = (
                turn.player in played.failed_challengers and not game.settings.zeroed_points_stay
            )
            sums[turn.player] += 0 if turn.withdrawn or zeroed else turn.score
        for player, score in played.rack_scores.items():
            sums[player] += score
    return sums


def close(game: Scrabble, table: Table) -> Outcome[Scrabble]:
    if game.on_turn is not None:
        raise Refusal(f"{who(game.on_turn)} has yet to take a turn.")
    require(game.went_out is None, "This is the final round: the racks decide it.")
    scores = game.round.scores(game.still_in)
    losers, highest = _lowest(scores), max(scores.values())
    top = tuple(p for p, score in scores.items() if score == highest and p not in losers)
    outcome = _closed(game, scores, losers, top, _why(game.round, losers, scores), table)
    return replace(outcome, state=replace(outcome.state, rounds=(*outcome.state.rounds, Round())))


def close_final(game: Scrabble, given: Mapping[int, Leftover], table: Table) -> Outcome[Scrabble]:
    """After a player went out or, with nobody out, because the game is blocked."""
    out = game.went_out
    racks: Mapping[int, Leftover] = game.racks if game.settings.tiles == "bag" else given
    holders = [player for player in game.still_in if player != out]
    scores = {player: -_worth(game, player, racks.get(player)) for player in holders}
    on_racks = _lowest(scores)
    reason = (
        f"{they(on_racks, 'has', 'share')} the lowest rack score, {signed(scores[on_racks[0]])}"
    )
    if challenged := [p for p in game.still_in if p in game.round.lost_challenge - {*on_racks}]:
        reason += f", and {who(*challenged)} lost a challenge"
    top = (out,) if out is not None and out in game.still_in else ()
    scores |= dict.fromkeys(top, -sum(scores.values()))
    leftovers = {p: rack for p in holders if isinstance(rack := racks[p], tuple)}
    game = game.with_round(replace(game.round, rack_scores=scores, leftovers=leftovers))
    servants = [p for p in game.still_in if not table.items_left(p) and table.players[p].servant]
    if "servant" in game.settings.extras:
        game = replace(game, servants=tuple(servants))
    game = replace(game, totals=totals(game))
    closed = _closed(game, scores, (*on_racks, *challenged), top, f"{reason}.", table)
    end = finish(closed.state)
    facts = replace(closed.facts, event="end", players=game.seats, winners=end.facts.winners)
    return replace(
        closed, state=end.state, sentence=f"{closed.sentence} {end.sentence}", facts=facts
    )


def finish(game: Scrabble) -> Outcome[Scrabble]:
    def standing(player: int) -> tuple[int, int]:
        return game.totals[player], game.totals[player] - game.round.rack_scores.get(player, 0)

    best = max(map(standing, game.still_in))
    winners = tuple(player for player in game.still_in if standing(player) == best)
    facts = Facts(
        "end", players=game.seats, winners=winners, totals=game.totals, feats=_words(game.round)
    )
    after = replace(game, winners=winners, dispute=None)
    return Outcome(
        after, "end of game", f"{winning(winners)} with {counted(best[0], 'point')}.", facts
    )


def correct(game: Scrabble, action: Correct, table: Table) -> Outcome[Scrabble]:
    """Changes the totals and says who would have lost; what was taken off stays as it is."""
    index, player = action.round_index, action.player
    check_score(action.score)
    require(0 <= index < len(game.rounds), "There is no such round.")
    played = game.rounds[index]
    old = next((t for t in played.turns if t.player == player and t.kind == "play"), None)
    if old is None or old.withdrawn:
        raise Refusal(f"{who(player)} has no score in round {index + 1} to correct.")
    turns = tuple(replace(t, score=action.score) if t is old else t for t in played.turns)
    played = replace(played, turns=turns)
    sentence = f"{who(player)}’s score in round {index + 1} is {action.score}, not {old.score}."
    if played.verdict and not played.rack_scores:
        would = _lowest(played.scores(played.players))
        changed = set(would) != set(played.verdict.losers)
        played = replace(
            played, verdict=replace(played.verdict, would_lose=would if changed else None)
        )
        if changed:
            sentence += f" {who(*would)} would have lost it; nobody owes anything now."
    game = replace(game, rounds=(*game.rounds[:index], played, *game.rounds[index + 1 :]))
    game = replace(game, totals=totals(game))
    if game.winners is None:
        return Outcome(game, "correction", sentence, Facts(totals=game.totals))
    end = finish(game)
    changed_limits = extras.ended_by_correction(end.state, table)
    return replace(
        end, label="correction", sentence=f"{sentence} {end.sentence}", limits=changed_limits
    )


def check_leftovers(game: Scrabble, racks: Mapping[int, Leftover]) -> None:
    """The board shows which tiles can be left at all."""
    held = Counter(chain(*(rack for rack in racks.values() if isinstance(rack, tuple))))
    if too_many := list(held - game.unseen):
        raise Refusal(
            f"That is more of {too_many[0]} than can be left. Type the rack’s value to overrule."
        )


def _worth(game: Scrabble, player: int, rack: Leftover | None) -> int:
    if rack is None or rack == ():
        raise Refusal(f"Enter the tiles that {who(player)} is left with, or their value.")
    if isinstance(rack, int):
        require(0 <= rack <= _DEAREST_RACK, f"A rack is worth 0 to {_DEAREST_RACK}, not {rack}.")
        return rack
    require(len(rack) <= RACK_SIZE, f"{who(player)} cannot hold {len(rack)} tiles.")
    return tile_set(game.settings.language).worth(rack)


def _lowest(scores: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(player for player, score in scores.items() if score == min(scores.values()))


def _why(played: Round, losers: tuple[int, ...], scores: Mapping[int, int]) -> str:
    causes = []
    for turn in (turn for turn in played.turns if turn.player in losers):
        if turn.withdrawn:
            causes.append(f"{who(turn.player)}’s word was challenged off")
        elif turn.player in played.failed_challengers:
            causes.append(f"{who(turn.player)}’s challenge failed")
        elif turn.kind != "play":
            causes.append(f"{who(turn.player)} {'passed' if turn.kind == 'pass' else 'exchanged'}")
    lowest = f"{they(losers, 'has', 'tie for')} the lowest score, {scores[losers[0]]}"
    return f"{lowest}: {', '.join(causes)}." if causes else f"{lowest}."


def _words(played: Round) -> tuple[Feat, ...]:
    feats = []
    for turn in played.turns:
        if turn.kind == "play" and not turn.withdrawn:
            word = turn.words[0] if turn.words else "A play"
            feats.append(Feat("word", turn.player, f"{word} for {turn.score}", turn.score))
    return tuple(feats)


def _closed(
    game: Scrabble,
    scores: dict[int, int],
    losers: tuple[int, ...],
    top: tuple[int, ...],
    reason: str,
    table: Table,
) -> Outcome[Scrabble]:
    stripped = tuple(player for player in losers if table.items_left(player))
    bare = tuple(player for player in losers if player not in stripped)
    parts = [f"{they(stripped, 'takes', 'each take')} off one item."] if stripped else []
    parts += [f"{they(bare, 'has', 'have')} nothing left to take off."] if bare else []
    verdict = Verdict(losers, top, reason, " ".join(parts))
    game = game.with_round(replace(game.round, verdict=verdict, players=game.still_in))
    game = replace(game, extras_due=extras.due(game, bare, top, table))
    low, feats = min(scores.values()), _words(game.round)
    if safe := {player: score for player, score in scores.items() if player not in losers}:
        player = _lowest(safe)[0]
        if margin := safe[player] - low:
            feats += (Feat("escape", player, f"Safe by {counted(margin, 'point')}", -margin),)
    name = "Final round" if game.round.rack_scores else f"Round {len(game.rounds)}"
    facts = Facts(
        "round",
        players=game.still_in,
        losers=losers,
        scores=scores,
        totals=game.totals,
        feats=feats,
    )
    sentence = f"{name}: {reason} {verdict.consequence}"
    return Outcome(game, f"close of {name.lower()}", sentence, facts, stripped)
