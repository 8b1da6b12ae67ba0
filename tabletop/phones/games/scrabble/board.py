"""The board and the rack on a phone, where words can be tried at any time."""

from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import figure, full_stop, headed, team
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.placing import TooManyTiles
from tabletop.games.scrabble.sheet import Column
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.phones.requests import Placed
from tabletop.phones.seat import Seat
from tabletop.phones.views import Board, Button, Laid, Panel, Piece, Trial, Words
from tabletop.present import scrabble as told
from tabletop.present.scrabble import EXCHANGE, PASS
from tabletop.words.board import CENTRE, SIZE, Square, Tile, premium, square_name
from tabletop.words.scoring import Score, score_play
from tabletop.words.tiles import BLANK, RACK_SIZE, tile_set


def _label(square: Square) -> str:
    letter, word = premium(square)
    if square == CENTRE:
        return "★"
    return f"{word}W" if word > 1 else f"{letter}L" if letter > 1 else ""


_PREMIUMS = tuple(_label((row, column)) for row in range(SIZE) for column in range(SIZE))
_COLUMNS = tuple(square_name((0, column))[0] for column in range(SIZE))


def board_scene(
    seat: Seat, view: ScrabbleView, tried: tuple[Placed, ...], mate: str, theirs: tuple[Placed, ...]
) -> Board | Words:
    """`theirs` is the word that a team-mate called `mate` is trying."""
    buttons = tuple(_buttons(seat, view))
    if view.settings.tiles == "scores":
        return Words("", (totals(seat, view), tr("Scores are entered at the laptop.")), buttons)
    in_use, real = tile_set(view.settings.language), view.settings.tiles == "board"
    faces = (*in_use.letters, BLANK) if real else view.rack
    on_turn, (trial, score) = actions.Play in seat.offered, _judged(view, tried)
    waiting = tr("Not your turn") if view.phase == "turn" else tr("At the laptop")
    their_score = _judged(view, theirs)[1]
    trying = (
        tr(
            "{mate} tries {word} for {score}",
            mate=mate,
            word=their_score.words[0].text,
            score=their_score.total,
        )
        if their_score
        else ""
    )
    exchanging = actions.Exchange in seat.offered and not real
    return Board(
        key=str(seat.evening.game_number),
        columns=_COLUMNS,
        premiums=_PREMIUMS,
        centre=CENTRE,
        most=RACK_SIZE,
        tiles=tuple(
            Laid(t.row, t.column, t.letter, t.blank, t.square in view.latest) for t in view.tiles
        ),
        rack=tuple(
            Piece(face, in_use.values[face], face == BLANK)
            for face in faces
            if at_the_board(seat, view)
        ),
        real_tiles=real,
        letters=in_use.letters,
        totals=joined(" · ", (totals(seat, view), trying)),
        trial=trial,
        play=told.play_label(score) if on_turn else waiting,
        on_turn=on_turn,
        exchange=Button(EXCHANGE.id, EXCHANGE.label, ask=EXCHANGE.warning) if exchanging else None,
        buttons=buttons,
        mates=theirs if their_score else (),
    )


def tiles_of(placed: Sequence[Placed]) -> tuple[Tile, ...]:
    return tuple(Tile(each.row, each.column, each.letter, each.blank) for each in placed)


def at_the_board(seat: Seat, view: ScrabbleView) -> bool:
    return view.side_of(seat.player) is not None


def side_name(seat: Seat, side: Column) -> str:
    return team(seat.name(side.who.player), 1 + side.is_a_team)


def challenge_scene(view: ScrabbleView) -> Words:
    """The word, and what each side risks. The verdict comes with the news."""
    tiles = tuple(
        Piece(face, value, blank=not value) for face, value in told.challenged_tiles(view)
    )
    risks = (
        Panel("", full_stop(joined(" ", (headed(r.side.who.name, r.condition), r.loss))))
        for r in told.risks(view)
    )
    return Words(panels=(*[Panel("", "", tiles=tiles)] * bool(tiles), *risks))


def totals(seat: Seat, view: ScrabbleView) -> str:
    """Nothing while a round's end is held, since the laptop has the totals after it."""
    if seat.held:
        return ""
    parts = [joined(" ", (side_name(seat, each), figure(each.total))) for each in view.columns]
    if view.settings.tiles == "bag" and not view.winners:
        parts.append(tr("{in_bag} in the bag", in_bag=view.in_bag))
    return joined(" · ", parts)


def _judged(view: ScrabbleView, tried: tuple[Placed, ...]) -> tuple[Trial | None, Score | None]:
    """What the tiles would score, or why the rules would refuse them. No word list is asked."""
    if not (tiles := tiles_of(tried)):
        return None, None
    if fault := told.fault_in(view, tiles, view.rack):
        way_on = (
            tr("If they are real, play at the laptop.") if isinstance(fault, TooManyTiles) else ""
        )
        return Trial(tried, "", joined(" ", (fault.sentence, way_on)), legal=False), None
    score = score_play(view.board, tiles, tile_set(view.settings.language))
    headline, working, _ = told.trial_news(score)
    return Trial(tried, headline, working, legal=True), score


def _buttons(seat: Seat, view: ScrabbleView) -> Iterator[Button]:
    if actions.Challenge in seat.offered:
        _, words, risk = told.before_a_challenge(view)
        challenge = partial(_challenge, seat, view)
        yield seat.run("challenge", told.CHALLENGE, challenge, ask=joined(" ", (words, risk)))
    if actions.Exchange in seat.offered and view.settings.tiles != "bag":
        yield seat.button(EXCHANGE)
    if actions.Pass in seat.offered:
        yield seat.button(PASS)


def _challenge(seat: Seat, view: ScrabbleView) -> None:
    answer = seat.situation.look_up(view.open_words, view.settings.language)
    seat.submit(actions.Challenge(seat.player, view.open_words, *answer))
