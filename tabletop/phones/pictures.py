"""Cards, tiles and icons as a phone is sent them."""

from typing import Literal

from tabletop.cards.card import JOKERS, Card, card_name, index_of, is_red
from tabletop.core.wording import capital
from tabletop.games.lessons import Lesson
from tabletop.phones.views import Face, Panel, Piece
from tabletop.present.icons import ICONS

_OWN_INKS: dict[str, Literal["blue", "green"]] = {"d": "blue", "c": "green"}


def face_of(card: Card, four_colours: bool, note: str = "") -> Face:
    joker = card in JOKERS
    own_ink = _OWN_INKS.get(card[1]) if four_colours else None
    return Face(
        code=card,
        index="" if joker else index_of(card),
        suit="J" if joker else card[1],
        ink=own_ink or ("red" if is_red(card) else "black"),
        name=capital(card_name(card)),
        note=note,
    )


def panel_of(lesson: Lesson, four_colours: bool = False) -> Panel:
    cards = tuple(face_of(card, four_colours) for card in lesson.cards)
    tiles = tuple(Piece(letter, value, blank=False) for letter, value in lesson.tiles)
    outlines = () if cards or tiles else ICONS[lesson.icon]
    path = "".join(f"M{' '.join(f'{x},{y}' for x, y in outline)}Z" for outline in outlines)
    return Panel(lesson.title, lesson.text, path, cards, tiles)
