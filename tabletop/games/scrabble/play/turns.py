"""A turn at the board, and the challenge that may follow it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted, listed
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
    require(0 <= score <= HIGHEST_SCORE, f"A score runs from 0 to {HIGHEST_SCORE}, not {score}.")


def check_play(game: Scrabble, tiles: Sequence[Tile], overrule: bool = False) -> None:
    in_use, player = tile_set(game.settings.language), _on_turn(game)
    require(game.settings.tiles != "scores", "This game keeps scores only.")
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
    out = "" if held else " and goes out"
    played = f"{game.who(player)} plays {words[0]} for {score.total}{out}."
    cheer = "All seven tiles!" if score.bonus else ""
    sentence = " ".join(filter(None, (played, blanks_in_words(tiles), cheer)))
    return Outcome(replace(game, went_out=None if held else player), words[0], sentence)


def enter_score(game: Scrabble, score: int, word: str) -> Outcome[Scrabble]:
    require(game.settings.tiles == "scores", "Lay the word on the board, and the app scores it.")
    check_score(score)
    player = _on_turn(game)
    after = _took(game, Turn(player, "play", score, words=(word,) if word else ()))
    did = f"plays {word} for" if word else "scores"
    return Outcome(after, word or f"score of {score}", f"{game.who(player)} {did} {score}.")


def pass_turn(game: Scrabble) -> Outcome[Scrabble]:
    player = _on_turn(game)
    after = _took(game, Turn(player, "pass", rack=game.racks.get(player, ())))
    return Outcome(after, "pass", f"{game.who(player)} passes.")


def exchange(game: Scrabble, tiles: tuple[str, ...], table: Table) -> Outcome[Scrabble]:
    player = _on_turn(game)
    needed = game.needed_to_exchange(len(tiles))
    require(
        game.settings.tiles == "scores" or game.in_bag >= needed,
        f"This exchange needs {counted(needed, 'tile')} in the bag, which holds {game.in_bag}.",
    )
    turn = Turn(player, "exchange", rack=game.racks.get(player, ()), exchanged=tiles)
    if game.settings.tiles == "bag":
        require(tiles, "Pick the tiles to exchange.")
        check_on_rack(tiles, turn.rack)
        game = returned(_swapped(game, player, tiles, len(tiles)), tiles, table)
    what = counted(len(tiles), "tile") if tiles else "tiles"
    return Outcome(_took(game, turn), "exchange", f"{game.who(player)} exchanges {what}.")


def go_out(game: Scrabble, out: bool) -> Outcome[Scrabble]:
    require(game.settings.tiles != "bag", "The app’s own bag knows who has gone out.")
    if not out:
        player = game.went_out
        if player is None:
            raise Refusal("Nobody has gone out.")
        after = replace(game, went_out=None, held=game.held | {player: 1})
        return Outcome(after, "playing on", f"{game.who(player)} still has tiles, so play goes on.")
    last = game.round.latest
    if last is None or not last.stands or last.player in game.left:
        raise Refusal("Enter the play that used the last tile first.")
    return Outcome(
        replace(game, went_out=last.player), "going out", f"{game.who(last.player)} goes out."
    )


def challenge(game: Scrabble, action: Challenge) -> Outcome[Scrabble]:
    turn, challenger = game.open_play, game.side_of(action.challenger)
    if turn is None:
        raise Refusal("There is no play to challenge now.")
    require(
        challenger not in game.round.failed_challengers,
        f"{game.who(challenger)} has already lost a challenge in this round.",
    )
    require(challenger in game.challengers, "Only another player at the board can challenge.")
    dispute = Dispute(challenger, action.words or turn.words, action.unknown, action.judge)
    what = listed(dispute.words) or f"{game.who(turn.player)}’s play"
    return Outcome(
        replace(game, dispute=dispute), "challenge", f"{game.who(challenger)} challenges {what}."
    )


def look_again(game: Scrabble, action: LookAgain) -> Outcome[Scrabble]:
    if game.dispute is None:
        raise Refusal("Nothing has been challenged.")
    require(action.words, "Type the words that the play formed.")
    for word in action.words:
        check_word(word)
    dispute = Dispute(game.dispute.challenger, action.words, action.unknown, action.judge)
    sentence = f"{game.who(dispute.challenger)} challenges {listed(dispute.words)}."
    return Outcome(replace(game, dispute=dispute), "look-up", sentence)


def decide(game: Scrabble, play_stands: bool, table: Table) -> Outcome[Scrabble]:
    dispute = game.dispute
    if dispute is None:
        raise Refusal("Nothing has been challenged.")
    *earlier, turn = game.round.turns
    words = turn.words if turn.tiles else tuple(dict.fromkeys((*turn.words, *dispute.words)))
    turn = replace(turn, words=words, challenged=True, challenger=dispute.challenger)
    turns = (*earlier, replace(turn, withdrawn=not play_stands))
    failed = game.round.failed_challengers
    if play_stands:
        failed += (dispute.challenger,)
        cost = "scores 0 this round"
        if all(taken.player != dispute.challenger for taken in turns):
            turns += (Turn(dispute.challenger, "skip"),)
            cost = "skips this turn"
        if game.went_out is not None:
            cost = "loses the round"
        result = f"the play stands, and {game.who(dispute.challenger)} {cost}"
    else:
        game = _taken_back(game, turn, table)
        result = f"the play comes off, and {game.who(turn.player)} scores 0"
    by = f"By {dispute.judge}, "
    if not dispute.judge:
        by = "The table rules that "
    elif play_stands == bool(dispute.unknown):
        by = f"The table overrules {dispute.judge}: "
    game = game.with_round(replace(game.round, turns=turns, failed_challengers=failed))
    return Outcome(replace(game, dispute=None), "verdict", f"{by}{result}.")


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
        raise Refusal("Everyone has had their turn. Close the round first.")
    return game.on_turn


def _took(game: Scrabble, turn: Turn) -> Scrabble:
    return game.with_round(replace(game.round, turns=(*game.round.turns, turn)))


def _swapped(game: Scrabble, player: int, used: Sequence[str], drawn: int) -> Scrabble:
    rack = list(game.racks[player])
    for face in used:
        rack.remove(face)
    racks = game.racks | {player: (*rack, *game.bag[:drawn])}
    return replace(game, racks=racks, bag=game.bag[drawn:])
