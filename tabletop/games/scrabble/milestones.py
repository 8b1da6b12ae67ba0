"""The facts of a game's rounds and of its end, read from its state. Nothing here judges.

The rules record these facts as they happen. A review reads them again from the last state, so
that a correction reaches every figure.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from tabletop.core.phrases import NOTHING, Phrase, joined, tr, tr_n
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Facts, Feat
from tabletop.core.wording import listed
from tabletop.games.scrabble.state import Round, Scrabble, Turn
from tabletop.words.tiles import tile_set


def totals(game: Scrabble, rounds: int | None = None) -> dict[int, int]:
    """After this many rounds, or as they stand."""
    sums = dict.fromkeys(game.sides, 0)
    for played in game.rounds[:rounds]:
        for turn in played.turns:
            zeroed = (
                turn.player in played.failed_challengers and not game.settings.zeroed_points_stay
            )
            sums[turn.player] += 0 if turn.withdrawn or zeroed else turn.score
        for player, score in played.rack_scores.items():
            sums[player] += score
    return sums


def lowest(scores: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(player for player, score in scores.items() if score == min(scores.values()))


def of_round(game: Scrabble, index: int) -> Facts:
    """Of a closed round. Its losers are those of the scores as they stand."""
    played = game.rounds[index]
    losers = played.verdict.by_the_scores if played.verdict else ()
    scores = played.rack_scores or game.deciding_scores(played, played.players)
    feats = _words(game, played)
    if safe := {player: score for player, score in scores.items() if player not in losers}:
        player = lowest(safe)[0]
        if margin := safe[player] - min(scores.values()):
            feats += (
                Feat(
                    "escape",
                    player,
                    tr_n("Safe by {n} point", "Safe by {n} points", margin),
                    -margin,
                ),
            )
    return Facts(
        "round",
        players=game.members(played.players, index),
        losers=_members_who_lost(game, index),
        scores=_for_each_member(game, played.rack_scores or played.scores(played.players), index),
        totals=_for_each_member(game, totals(game, index + 1)),
        feats=feats,
    )


def _members_who_lost(game: Scrabble, index: int) -> tuple[int, ...]:
    """Whoever paid or, for a side that would have lost after a correction, all of it."""
    verdict = game.rounds[index].verdict
    return tuple(
        member
        for member in (game.members(verdict.by_the_scores, index) if verdict else ())
        if verdict and (member in verdict.payers or game.side_of(member) not in verdict.losers)
    )


def _for_each_member(game: Scrabble, points: Mapping[int, int], index: int = -1) -> dict[int, int]:
    """With no round's `index`, those who have left count too."""
    return {member: points[side] for side in points for member in game.members([side], index)}


def of_a_correction(game: Scrabble) -> Facts:
    return Facts(totals=_for_each_member(game, game.totals))


def of_end(game: Scrabble) -> Facts:
    return Facts(
        "end",
        players=game.seats,
        winners=game.winners or (),
        totals=_for_each_member(game, game.totals),
        feats=_words(game, game.round),
        left=(*game.members(game.left), *game.gone),
        why=why_won(game),
    )


def ending(final_round: Facts, end: Facts) -> Facts:
    """The one step that closes the final round also ends the game."""
    return replace(
        end, losers=final_round.losers, scores=final_round.scores, feats=final_round.feats
    )


def winning_sides(game: Scrabble) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(game.side_of, game.winners or ())))


def why_won(game: Scrabble) -> Phrase:
    """What the totals alone do not explain: a tie-break, or a leaver with as many points."""
    if not game.winners:
        return NOTHING
    won = winning_sides(game)
    top, racks, sentences = game.totals[won[0]], game.round.rack_scores, []
    level = [player for player in game.sides_in if game.totals[player] == top]
    if behind := [player for player in level if player not in won]:
        before = [str(top - racks.get(player, 0)) for player in (won[0], *behind)]
        sentences.append(
            tr(
                "{who} are level on {top}. {winner} had more before the rack scores, {more} to "
                "{less}.",
                who=game.who(*level),
                top=top,
                winner=game.who(*won),
                more=before[0],
                less=listed(before[1:]),
            )
        )
    elif len(level) > 1 and racks:
        sentences.append(tr("{who} were level before the rack scores too.", who=game.who(*level)))
    if ahead := [player for player in game.left if game.totals[player] >= top]:
        points = listed(str(game.totals[player]) for player in ahead)
        sentences.append(
            tr_n(
                "{who} has {points}, but left the game.",
                "{who} have {points}, but left the game.",
                len(ahead),
                who=game.who(*ahead),
                points=points,
            )
        )
    return joined(" ", sentences)


def restated(game: Scrabble, recorded: Sequence[Facts]) -> Iterator[Facts]:
    """Each of this game's facts, in order, as its last state has them."""
    if game.imported_seats:
        # A record keeps its own totals, and nobody can correct it.
        yield from (replace(f, left=game.left) if f.event == "end" else f for f in recorded)
        return
    closed = count()
    last_with_totals = max((i for i, facts in enumerate(recorded) if facts.totals), default=0)
    for place, facts in enumerate(recorded):
        now = of_round(game, next(closed)) if facts.scores else facts
        if facts.event == "end":
            now = ending(now, of_end(game)) if facts.scores else of_end(game)
        elif not facts.event and place != last_with_totals:
            # The totals at a correction, which a later one may have outdated.
            now = replace(facts, totals={})
        yield replace(now, game=facts.game, items_left=facts.items_left)


def _words(game: Scrabble, played: Round) -> tuple[Feat, ...]:
    feats = []
    for turn in played.turns:
        if turn.stands:
            word = turn.words[0] if turn.words else tr("A play")
            text, tiles = (
                tr("{word} for {score}", word=word, score=turn.score),
                _spelled(game, turn),
            )
            feats.append(Feat("word", turn.player, text, turn.score, tiles=tiles))
    return tuple(feats)


def _spelled(game: Scrabble, turn: Turn) -> tuple[tuple[str, int], ...]:
    """The main word's letters with their values, if this set's tiles can spell it."""
    tiles = tile_set(game.settings.language)
    with suppress(Refusal):
        return tuple((face, tiles.values[face]) for face in tiles.parse("".join(turn.words[:1])))
    return ()
