"""Changes an earlier score or play, and gives back an item that was wrongly lost."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import CORRECTION
from tabletop.core.wording import full_stop, who
from tabletop.games.ladder import Extras
from tabletop.games.scrabble.actions import Correct, GiveBack, Replay
from tabletop.games.scrabble.milestones import lowest, of_a_correction, totals
from tabletop.games.scrabble.placing import boards_before, first_misfit
from tabletop.games.scrabble.play import rounds
from tabletop.games.scrabble.play.counting import tile_counts
from tabletop.games.scrabble.play.turns import check_score
from tabletop.games.scrabble.sheet import plays_of
from tabletop.games.scrabble.state import Scrabble, Turn
from tabletop.games.table import Outcome, Table
from tabletop.words.gcg.moves import write_play
from tabletop.words.scoring import score_play
from tabletop.words.tiles import check_word, tile_set

_Place = tuple[int, int]
"""A round's index and a player."""


def correct(game: Scrabble, action: Correct, table: Table) -> Outcome[Scrabble]:
    index, player = action.round_index, action.player
    check_score(action.score)
    old = _play_at(game, (index, player))
    require(
        old.stands,
        tr(
            "{who} has no score in round {number} to correct.",
            who=game.who(player),
            number=index + 1,
        ),
    )
    new = replace(old, score=action.score)
    sentence = tr(
        "{who}’s score in round {number} is {score}, not {old}.",
        who=game.who(player),
        number=index + 1,
        score=action.score,
        old=old.score,
    )
    if action.word and (action.word,) != old.words[:1]:
        require(not old.tiles, tr("Retype the word on the board, and the app scores it."))
        check_word(action.word)
        new = replace(new, words=(action.word,))
        sentence = tr(
            "{who}’s play in round {number} is {word} for {score}.",
            who=game.who(player),
            number=index + 1,
            word=action.word,
            score=new.score,
        )
    return _corrected(game, _with_turns(game, {(index, player): new}), sentence, table)


def replay(game: Scrabble, action: Replay, table: Table) -> Outcome[Scrabble]:
    """Lays every play again. A score that the table set stays unless its play's working changes."""
    require(game.settings.tiles != "scores", tr("This game keeps scores only."))
    require(game.dispute is None, tr("Settle the challenge first, or undo it."))
    in_use, before = tile_set(game.settings.language), plays_of(game)
    moved = {(play.round_index, play.player): play.tiles for play in action.plays}
    moved = {at: tiles for at, tiles in moved.items() if {*tiles} != {*_play_at(game, at).tiles}}
    require(moved, tr("No play has changed."))
    for at, tiles in moved.items():
        faces = [Counter(tile.face for tile in each) for each in (tiles, _play_at(game, at).tiles)]
        require(
            game.settings.tiles != "bag" or faces[0] == faces[1],
            tr("With the app’s bag a play keeps its tiles, since new ones were drawn for them."),
        )
    after = [replace(p, tiles=moved.get((p.round_index, p.player), p.tiles)) for p in before]
    if misfit := first_misfit(after, in_use):
        play = misfit.play
        raise Refusal(
            tr(
                "{who}’s {word} in round {number} would no longer fit. {reason}",
                who=game.who(play.player),
                word=play.word,
                number=play.round_index + 1,
                reason=misfit.reason,
            )
        )
    turns: dict[_Place, Turn] = {}
    told, rescored = [], []
    for (old, was), (new, board) in zip(boards_before(before), boards_before(after), strict=True):
        at, score = (new.round_index, new.player), score_play(board, new.tiles, in_use)
        if at not in moved and score == score_play(was, old.tiles, in_use):
            continue
        words = tuple(word.text for word in score.words)
        turns[at] = replace(_play_at(game, at), tiles=new.tiles, words=words, score=score.total)
        whose = {"who": game.who(new.player), "number": str(new.round_index + 1), "word": words[0]}
        if at in moved:
            square = write_play(board, new.tiles)[0]
            told.append(
                tr(
                    "{who}’s play in round {number} is {word} at {square} for {score}.",
                    **whose,
                    square=square,
                    score=score.total,
                )
            )
        elif (words[0], score.total) != (old.word, old.score):
            rescored.append(
                tr(
                    "{who}’s play in round {number} is {word} for {score}.",
                    **whose,
                    score=score.total,
                )
            )
    if len(told) > 2:
        told[1:] = [
            tr_n("{n} other play changed too.", "{n} other plays changed too.", len(told) - 1)
        ]
    if len(rescored) > 1:
        rescored = [tr("{count} later plays are scored again.", count=len(rescored))]
    changed = _with_turns(game, turns)
    if any(len(tiles) != len(_play_at(game, at).tiles) for at, tiles in moved.items()):
        changed = _recounted(changed)
    return _corrected(game, changed, joined(" ", (*told, *rescored)), table)


def give_back(game: Scrabble, action: GiveBack, table: Table) -> Outcome[Scrabble]:
    """With an item on again, the player is due no extra and is nobody's servant."""
    index, player = action.round_index, action.player
    verdict = game.rounds[index].verdict if (index, player) in game.wrongly_lost else None
    if verdict is None:
        raise Refusal(
            tr("{who} lost no item wrongly in round {number}.", who=who(player), number=index + 1)
        )
    sentence = tr(
        "{who} gets back the item lost in round {number}.", who=who(player), number=index + 1
    )
    if table.ladder.has_lives:
        sentence = tr(
            "{who} gets back the life lost in round {number}.", who=who(player), number=index + 1
        )
    verdict = replace(verdict, given_back=(*verdict.given_back, player))
    game = game.with_round(replace(game.rounds[index], verdict=verdict), index)
    extras = replace(
        table.extras,
        due=tuple(owed for owed in table.extras.due if owed.player != player),
        servants=tuple(servant for servant in table.extras.servants if servant != player),
    )
    return Outcome(
        game,
        tr("item given back"),
        sentence,
        of_a_correction(game),
        given_back=(player,),
        extras=extras,
    )


def _play_at(game: Scrabble, place: _Place) -> Turn:
    index, player = place
    require(0 <= index < len(game.rounds), tr("There is no such round."))
    for turn in game.rounds[index].turns:
        if turn.player == player and turn.kind == "play":
            return turn
    raise Refusal(
        tr(
            "{who} has no score in round {number} to correct.",
            who=game.who(player),
            number=index + 1,
        )
    )


def _with_turns(game: Scrabble, turns: Mapping[_Place, Turn]) -> Scrabble:
    """Each verdict stays as it was given, and notes who would have lost by the new scores."""
    for index in {index for index, _ in turns}:
        played = game.rounds[index]
        played = replace(played, turns=tuple(turns.get((index, t.player), t) for t in played.turns))
        if played.verdict and not played.rack_scores:
            would = lowest(game.deciding_scores(played, played.players))
            differs = set(would) != set(played.verdict.losers)
            verdict = replace(played.verdict, would_lose=would if differs else None)
            played = replace(played, verdict=verdict)
        game = game.with_round(played, index)
    return replace(game, totals=totals(game))


def _recounted(game: Scrabble) -> Scrabble:
    """Only the latest play can be the one that went out, and the table's own word on it stands."""
    if game.winners is not None:
        return game
    *_, count = tile_counts(game)
    last = game.round.latest
    out = game.went_out if game.went_out is not None and game.held[game.went_out] else None
    if last and last.stands and last.player in game.sides_in and not count.held[last.player]:
        out = last.player
    held = {p: n if p == out or p in game.left else max(1, n) for p, n in count.held.items()}
    return replace(game, held=held, in_bag=count.in_bag, went_out=out)


def _corrected(before: Scrabble, game: Scrabble, sentence: str, table: Table) -> Outcome[Scrabble]:
    sentence = joined(" ", (sentence, *_other_losers(before, game)))
    extras = _still_due(game, table.extras)
    if game.winners is None:
        return Outcome(game, CORRECTION, sentence, of_a_correction(game), extras=extras)
    end = rounds.finish(game)
    sentence = joined(" ", (sentence, end.sentence))
    return replace(end, label=CORRECTION, sentence=sentence, extras=extras)


def _still_due(game: Scrabble, extras: Extras) -> Extras:
    """A correction can take an extra away or make it less, but never more."""
    verdicts = [played.verdict for played in game.rounds if played.verdict]
    due = (
        replace(owed, rounds_lost=min(owed.rounds_lost, game.rounds_lost(owed.player)))
        for owed in extras.due
        if verdicts and game.side_of(owed.player) in verdicts[-1].by_the_scores
    )
    return replace(extras, due=tuple(due))


def _other_losers(before: Scrabble, game: Scrabble) -> Iterator[str]:
    changed = [
        (number, new.verdict)
        for number, (old, new) in enumerate(zip(before.rounds, game.rounds, strict=True), 1)
        if new.verdict and new.verdict != old.verdict
    ]
    if len(changed) > 2:
        yield tr("{count} rounds would have had other losers.", count=len(changed))
    else:
        for number, verdict in changed:
            count, losers = len(verdict.by_the_scores), game.who(*verdict.by_the_scores)
            if verdict.would_lose:
                yield tr_n(
                    "{who} would have lost round {number}.",
                    "{who} would have lost round {number}.",
                    count,
                    who=losers,
                    number=number,
                )
            else:
                yield full_stop(
                    tr_n(
                        "{who} loses round {number}",
                        "{who} lose round {number}",
                        count,
                        who=losers,
                        number=number,
                    )
                )
    if any(verdict.would_lose for _, verdict in changed):
        yield tr("Nobody owes anything after the fact.")
