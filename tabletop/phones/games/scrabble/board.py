"""The board and the rack on a phone, where words can be tried at any time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import figure, listed
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.placing import check_in_set, check_on_rack, check_tiles
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.phones.requests import Placed
from tabletop.phones.seat import MOVED_ON, Seat
from tabletop.phones.views import Board, Button, Laid, Piece, Reply, Words
from tabletop.words.board import CENTRE, SIZE, Square, Tile, premium
from tabletop.words.scoring import score_play
from tabletop.words.tiles import BLANK, tile_set


def _label(square: Square) -> str:
    letter, word = premium(square)
    if square == CENTRE:
        return "★"
    return f"{word}W" if word > 1 else f"{letter}L" if letter > 1 else ""


_PREMIUMS = tuple(_label((row, column)) for row in range(SIZE) for column in range(SIZE))


def board_scene(seat: Seat, view: ScrabbleView) -> Board | Words:
    buttons = tuple(_buttons(seat, view))
    if view.settings.tiles == "scores":
        lines = (view.reason, _totals(seat, view), "Scores are entered at the laptop.")
        return Words(view.headline, tuple(filter(None, lines)), buttons)
    in_use, real = tile_set(view.settings.language), view.settings.tiles == "board"
    faces = (*in_use.letters, BLANK) if real else view.rack
    on_turn = actions.Play in seat.offered
    return Board(
        key=str(seat.evening.game_number),
        premiums=_PREMIUMS,
        tiles=tuple(
            Laid(t.row, t.column, t.letter, t.blank, t.square in view.latest) for t in view.tiles
        ),
        rack=tuple(Piece(face, in_use.values[face]) for face in faces if _at_the_board(seat, view)),
        real_tiles=real,
        letters=in_use.letters,
        headline=_headline(view, on_turn),
        status=_totals(seat, view),
        waiting="" if on_turn else _waiting(view),
        may_exchange=actions.Exchange in seat.offered and not real,
        buttons=buttons,
    )


def tiles_of(placed: Sequence[Placed]) -> tuple[Tile, ...]:
    return tuple(Tile(each.row, each.column, each.letter, each.blank) for each in placed)


def tried(seat: Seat, view: ScrabbleView, tiles: Sequence[Tile]) -> Reply:
    """What the tiles would score, or why the rules would refuse them. No word list is asked."""
    require(view.settings.tiles != "scores" and _at_the_board(seat, view), MOVED_ON)
    in_use, faces = tile_set(view.settings.language), [tile.face for tile in tiles]
    try:
        check_tiles(view.board, tiles, in_use)
        if view.settings.tiles == "bag":
            check_on_rack(faces, view.rack)
        else:
            check_in_set(faces, Counter(view.unseen), in_use)
    except Refusal as refusal:
        return Reply(False, "Not a play yet", str(refusal))
    score = score_play(view.board, tiles, in_use)
    others = [f"{word.text} {word.points}" for word in score.words[1:]]
    if score.bonus:
        others.append(f"{score.bonus} for all seven")
    detail = f"With {listed(others)}" if others else "Only you see this"
    return Reply(True, f"Trying {score.words[0].text}: {score.total}", detail)


def _at_the_board(seat: Seat, view: ScrabbleView) -> bool:
    return any(column.who.player == seat.player and not column.left for column in view.columns)


def _headline(view: ScrabbleView, on_turn: bool) -> str:
    if on_turn:
        return view.safety or "It is your turn."
    if view.phase == "turn" and view.result is None:
        return view.reason
    return f"{view.headline}. {view.reason}"


def _waiting(view: ScrabbleView) -> str:
    return "Waiting for your turn" if view.phase == "turn" else "Waiting for the laptop"


def _totals(seat: Seat, view: ScrabbleView) -> str:
    parts = [f"{seat.name(each.who.player)} {figure(each.total)}" for each in view.columns]
    if view.settings.tiles == "bag":
        parts.append(f"{view.in_bag} in the bag")
    return " · ".join(parts)


def _buttons(seat: Seat, view: ScrabbleView) -> Iterator[Button]:
    if actions.Challenge in seat.offered:
        words = f"You challenge {listed(view.open_words)}. " if view.open_words else ""
        ask = f"{words}If the play stands, you score 0 this round."
        yield seat.offer("challenge", "Challenge", partial(_challenge, seat, view), ask=ask)
    if actions.Exchange in seat.offered and view.settings.tiles != "bag":
        ask = "An exchange scores 0 this round."
        yield seat.offer("exchange", "Exchange", actions.Exchange(), ask=ask)
    if actions.Pass in seat.offered:
        yield seat.offer("pass", "Pass", actions.Pass(), ask="A pass scores 0 this round.")


def _challenge(seat: Seat, view: ScrabbleView) -> None:
    answer = seat.situation.look_up(view.open_words, view.settings.language)
    seat.submit(actions.Challenge(seat.player, view.open_words, *answer))
