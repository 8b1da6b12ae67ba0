"""Draws poker cards that fly in when they are dealt, and turn when their face first shows."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tabletop.cards.card import Card, card_name, index_of
from tabletop.core.phrases import tr, tr_in
from tabletop.games.poker.view import CardView
from tabletop.ui.games.poker.aloud import cards_aloud
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, TIGHT
from tabletop.ui.kit.styles import SMALL_CONTROL

STAND_IN_W, _STAND_IN_H = 58, 21
STAR_W = 16
_FLIGHT_MS = 220
_FLIP_MS = 240
_TURNS_AFTER_MS = 60
_ALONG_THE_ROW_MS = 25
_BOARD_CARDS = 5


class Dealing(NamedTuple):
    """A card moves once in a hand, whichever picture it is in. With no `deck` none flies."""

    hand_number: int
    deck: Box | None = None

    def row(
        self, scene: Scene, places: Sequence[Box], shown: Sequence[CardView], whose: Hashable
    ) -> bool:
        """Says whether every face can be seen by now, so that words about them may follow."""
        shows, jokers = True, []
        for index, (place, each) in enumerate(zip(places, shown, strict=False)):
            delay_ms = index * _ALONG_THE_ROW_MS
            flown = scene.progress((self.hand_number, whose, index), _FLIGHT_MS, delay_ms)
            turned = 1.0
            if each.card:
                face = (self.hand_number, each.card)
                turned = scene.progress(face, _FLIP_MS, delay_ms + _TURNS_AFTER_MS)
                scene.say(place, card_name(each.card))
            if self.deck and flown < 1:
                to_go = 1 - flown
                place = place.moved(
                    (self.deck.cx - place.cx) * to_go, (self.deck.cy - place.cy) * to_go
                )
            if flown or not self.deck:
                cards.card(scene, place, each.card, dim=not each.counts, flip=turned)
            if turned >= 1 and each.stands_for:
                jokers.append((place, each))
            shows = shows and turned > 0.5
        # In a fan the next card would cover the label.
        for place, each in jokers:
            _draw_what_it_became(scene, place, each)
        return shows

    def board(self, scene: Scene, box: Box, board: Sequence[Card], coming: int = 0) -> bool:
        """The `coming` cards lie face down beside it, and any later ones are outlines."""
        places = cards.card_row(box, _BOARD_CARDS, NEAR)
        for place in places[len(board) + coming :]:
            scene.panel(place, "", place.w * 0.1, theme.faded(theme.TEXT, 0.2), 1.5)
        shown = [*map(CardView, board), *[CardView(None)] * coming]
        with scene.as_one(
            box,
            tr("Board: {cards}", cards=cards_aloud(shown)),
            news=tuple(board) or None,
        ):
            return self._replace(deck=None).row(scene, places, shown, "board")


def draw_still(scene: Scene, places: Sequence[Box], shown: Sequence[CardView]) -> None:
    """Cards that the viewer has seen already, or must see at once."""
    for place, each in zip(places, shown, strict=False):
        cards.card(scene, place, each.card, dim=not each.counts)
        _draw_what_it_became(scene, place, each)
        if each.card:
            scene.say(place, card_name(each.card))


def _draw_what_it_became(scene: Scene, box: Box, shown: CardView) -> None:
    """Over the word “joker”, and in step with the card's size."""
    if shown.stands_for:
        label = box.band(box.h * 0.36, box.h * 0.34).inset(box.w * 0.03, 0)
        with scene.within(label, STAND_IN_W, _STAND_IN_H) as room:
            draw_stand_in(scene, room, shown.stands_for)


def draw_stand_in(scene: Scene, box: Box, became: Card, joker: Card | None = None) -> None:
    """The label “as K♥”, with a star in the joker's colour where the joker lies on the board."""
    box = box.centred(box.w, min(box.h, _STAND_IN_H + NEAR))
    scene.panel(box, theme.GOLD, NEAR)
    words, suit = box.inset(TIGHT + 1, 0).cut_right(GAP, 1)
    if joker:
        star, words = words.cut_left(STAR_W - 2, 2)
        scene.draw(cards.paint_suit, star.centred(star.w, star.w), "J", cards.ink_of(joker))
    scene.text(
        words,
        tr_in("on a joker", "as {card}", card=index_of(became)),
        SMALL_CONTROL.bold,
        theme.INK,
        align="right",
    )
    ink = cards.ink_of(became, scene.four_colours)
    scene.draw(cards.paint_suit, suit.centred(GAP, GAP), became[1], ink)
    scene.say(box, tr("joker as {card}", card=card_name(became)))
