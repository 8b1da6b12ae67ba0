"""Cards, tiles and icons as a phone is sent them."""

from tabletop.cards.card import JOKERS, Card, card_name, index_of, ink_name
from tabletop.cards.courts import figure
from tabletop.core.phrases import capital
from tabletop.games.lessons import Lesson
from tabletop.phones.views import Face, Panel, Piece
from tabletop.present.icons import ICONS


def face_of(card: Card, four_colours: bool, note: str = "") -> Face:
    joker = card in JOKERS
    ink = ink_name(card, four_colours)
    return Face(
        code=card,
        index="" if joker else index_of(card),
        suit="J" if joker else card[1],
        ink=ink,
        name=capital(card_name(card)),
        note=note,
        figure=() if joker else figure(card[0], ink),
    )


def panel_of(lesson: Lesson, four_colours: bool = False) -> Panel:
    cards = tuple(face_of(card, four_colours) for card in lesson.cards)
    tiles = tuple(Piece(letter, value, blank=False) for letter, value in lesson.tiles)
    outlines = () if cards or tiles else ICONS[lesson.icon]
    path = "".join(f"M{' '.join(f'{x},{y}' for x, y in outline)}Z" for outline in outlines)
    return Panel(lesson.title, lesson.text, path, cards, tiles)
