"""A turn at the board, and the challenge that may follow it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.phrases import as_phrase, joined, tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import listed
from tabletop.games.scrabble.actions import Challenge, LookAgain, Play
from tabletop.games.scrabble.placing import (
    blanks_in_words,
    check_in_set,
    check_on_rack,
    check_tiles,
)
from tabletop.games.scrabble.state import Dispute, Scrabble, Turn
from tabletop.games.table import Outcome, Table
from tabletop.words.board import Tile
from tabletop.words.scoring import score_play
from tabletop.words.tiles import RACK_SIZE, check_word, tile_set

HIGHEST_SCORE = 2000


def check_score(score: int) -> None:
    require(
        0 <= score <= HIGHEST_SCORE,
        tr(
            "A score runs from 0 to {highest_score}, not {score}.",
            highest_score=HIGHEST_SCORE,
            score=score,
        ),
    )


def check_play(game: Scrabble, tiles: Sequence[Tile], overrule: bool = False) -> None:
    in_use, player = tile_set(game.settings.language), _on_turn(game)
    require(game.settings.tiles != "scores", tr("This game keeps scores only."))
    check_tiles(game.board, tiles, in_use)
    faces = [tile.face for tile in tiles]
    if game.settings.tiles == "bag":
        check_on_rack(faces, game.racks[player])
    elif not overrule:
        check_in_set(faces, game.unseen, in_use)


def play(game: Scrabble, action: Play) -> Outcome[Scrabble]:
    check_play(game, action.tiles, action.overrule)
    player, tiles = _on_turn(game), action.tiles
    score = score_play(game.board, tiles, tile_set(game.settings.language))
    words, rack = tuple(word.text for word in score.words), game.racks.get(player, ())
    game = _took(game, Turn(player, "play", score.total, tiles, words, rack))
    drawn = min(len(tiles), game.in_bag)
    held = max(0, game.held[player] - len(tiles) + drawn)
    game = replace(game, held=game.held | {player: held}, in_bag=game.in_bag - drawn)
    if game.settings.tiles == "bag":
        game = _swapped(game, player, [tile.face for tile in tiles], drawn)
    name = game.who(player)
    played = tr("{who} plays {word} for {score}.", who=name, word=words[0], score=score.total)
    if not held:
        played = tr(
            "{who} plays {word} for {score} and goes out.",
            who=name,
            word=words[0],
            score=score.total,
        )
    cheer = tr("All seven tiles!") if score.bonus else ""
    sentence = joined(" ", (played, blanks_in_words(tiles), cheer))
    return Outcome(replace(game, went_out=None if held else player), as_phrase(words[0]), sentence)


def enter_score(game: Scrabble, score: int, word: str) -> Outcome[Scrabble]:
    require(
        game.settings.tiles == "scores", tr("Lay the word on the board, and the app scores it.")
    )
    check_score(score)
    player = _on_turn(game)
    after = _took(game, Turn(player, "play", score, words=(word,) if word else ()))
    name = game.who(player)
    if word:
        return Outcome(
            after,
            as_phrase(word),
            tr("{who} plays {word} for {score}.", who=name, word=word, score=score),
        )
    return Outcome(
        after,
        tr("score of {score}", score=score),
        tr("{who} scores {score}.", who=name, score=score),
    )


def pass_turn(game: Scrabble) -> Outcome[Scrabble]:
    player = _on_turn(game)
    after = _took(game, Turn(player, "pass", rack=game.racks.get(player, ())))
    return Outcome(after, tr("pass"), tr("{who} passes.", who=game.who(player)))


def exchange(game: Scrabble, tiles: tuple[str, ...], table: Table) -> Outcome[Scrabble]:
    player = _on_turn(game)
    needed = game.needed_to_exchange(len(tiles))
    require(
        game.settings.tiles == "scores" or game.in_bag >= needed,
        tr_n(
            "This exchange needs {n} tile in the bag, which holds {in_bag}.",
            "This exchange needs {n} tiles in the bag, which holds {in_bag}.",
            needed,
            in_bag=game.in_bag,
        ),
    )
    turn = Turn(player, "exchange", rack=game.racks.get(player, ()), exchanged=tiles)
    if game.settings.tiles == "bag":
        require(tiles, tr("Pick the tiles to exchange."))
        check_on_rack(tiles, turn.rack)
        game = returned(_swapped(game, player, tiles, len(tiles)), tiles, table)
    sentence = tr("{who} exchanges tiles.", who=game.who(player))
    if tiles:
        sentence = tr_n(
            "{who} exchanges {n} tile.",
            "{who} exchanges {n} tiles.",
            len(tiles),
            who=game.who(player),
        )
    return Outcome(_took(game, turn), tr("exchange"), sentence)


def go_out(game: Scrabble, out: bool) -> Outcome[Scrabble]:
    require(game.settings.tiles != "bag", tr("The app’s own bag knows who has gone out."))
    if not out:
        player = game.went_out
        if player is None:
            raise Refusal(tr("Nobody has gone out."))
        after = replace(game, went_out=None, held=game.held | {player: 1})
        return Outcome(
            after,
            tr("playing on"),
            tr("{who} still has tiles, so play goes on.", who=game.who(player)),
        )
    last = game.round.latest
    if last is None or not last.stands or last.player in game.left:
        raise Refusal(tr("Enter the play that used the last tile first."))
    return Outcome(
        replace(game, went_out=last.player),
        tr("going out"),
        tr("{who} goes out.", who=game.who(last.player)),
    )


def challenge(game: Scrabble, action: Challenge) -> Outcome[Scrabble]:
    turn, challenger = game.open_play, game.side_of(action.challenger)
    if turn is None:
        raise Refusal(tr("There is no play to challenge now."))
    require(
        challenger not in game.round.failed_challengers,
        tr("{who} has already lost a challenge in this round.", who=game.who(challenger)),
    )
    require(challenger in game.challengers, tr("Only another player at the board can challenge."))
    dispute = Dispute(
        challenger, action.words or turn.words, action.unknown, as_phrase(action.judge)
    )
    sentence = tr(
        "{who} challenges {other}’s play.", who=game.who(challenger), other=game.who(turn.player)
    )
    if dispute.words:
        sentence = tr(
            "{who} challenges {words}.", who=game.who(challenger), words=listed(dispute.words)
        )
    return Outcome(replace(game, dispute=dispute), tr("challenge"), sentence)


def look_again(game: Scrabble, action: LookAgain) -> Outcome[Scrabble]:
    if game.dispute is None:
        raise Refusal(tr("Nothing has been challenged."))
    require(action.words, tr("Type the words that the play formed."))
    for word in action.words:
        check_word(word)
    dispute = Dispute(
        game.dispute.challenger, action.words, action.unknown, as_phrase(action.judge)
    )
    sentence = tr(
        "{who} challenges {words}.", who=game.who(dispute.challenger), words=listed(dispute.words)
    )
    return Outcome(replace(game, dispute=dispute), tr("look-up"), sentence)


def decide(game: Scrabble, play_stands: bool, table: Table) -> Outcome[Scrabble]:
    dispute = game.dispute
    if dispute is None:
        raise Refusal(tr("Nothing has been challenged."))
    *earlier, turn = game.round.turns
    words = turn.words if turn.tiles else tuple(dict.fromkeys((*turn.words, *dispute.words)))
    turn = replace(turn, words=words, challenged=True, challenger=dispute.challenger)
    turns = (*earlier, replace(turn, withdrawn=not play_stands))
    failed = game.round.failed_challengers
    if play_stands:
        failed += (dispute.challenger,)
        challenger = game.who(dispute.challenger)
        result = tr("the play stands, and {who} scores 0 this round", who=challenger)
        if all(taken.player != dispute.challenger for taken in turns):
            turns += (Turn(dispute.challenger, "skip"),)
            result = tr("the play stands, and {who} skips this turn", who=challenger)
        if game.went_out is not None:
            result = tr("the play stands, and {who} loses the round", who=challenger)
    else:
        game = _taken_back(game, turn, table)
        result = tr("the play comes off, and {who} scores 0", who=game.who(turn.player))
    sentence = tr("By {list}, {result}.", list=dispute.judge, result=result)
    if not dispute.judge:
        sentence = tr("The table rules that {result}.", result=result)
    elif play_stands == bool(dispute.unknown):
        sentence = tr("The table overrules {list}: {result}.", list=dispute.judge, result=result)
    game = game.with_round(replace(game.round, turns=turns, failed_challengers=failed))
    return Outcome(replace(game, dispute=None), tr("verdict"), sentence)


def returned(game: Scrabble, tiles: Sequence[str], table: Table) -> Scrabble:
    """Shakes tiles back into the app's own bag."""
    purpose = f"bag {sum(1 for _ in game.turns())} {len(game.left)}"
    return replace(game, bag=table.shuffled(sorted((*game.bag, *tiles)), purpose))


def _taken_back(game: Scrabble, turn: Turn, table: Table) -> Scrabble:
    player = turn.player
    if game.settings.tiles == "bag":
        kept = Counter(turn.rack) - Counter(tile.face for tile in turn.tiles)
        game = returned(game, list((Counter(game.racks[player]) - kept).elements()), table)
        game = replace(game, racks=game.racks | {player: turn.rack})
    # While the bag has tiles every rack is full, so the rack fills first and the rest is bag.
    back = game.held[player] + len(turn.tiles)
    held = len(turn.rack) or min(RACK_SIZE, back)
    return replace(
        game, held=game.held | {player: held}, in_bag=game.in_bag + back - held, went_out=None
    )


def _on_turn(game: Scrabble) -> int:
    if game.on_turn is None:
        raise Refusal(tr("Everyone has had their turn. Close the round first."))
    return game.on_turn


def _took(game: Scrabble, turn: Turn) -> Scrabble:
    return game.with_round(replace(game.round, turns=(*game.round.turns, turn)))


def _swapped(game: Scrabble, player: int, used: Sequence[str], drawn: int) -> Scrabble:
    rack = list(game.racks[player])
    for face in used:
        rack.remove(face)
    racks = game.racks | {player: (*rack, *game.bag[:drawn])}
    return replace(game, racks=racks, bag=game.bag[drawn:])
