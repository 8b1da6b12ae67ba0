"""The words in the middle of the poker table: the news, who is in danger, and what saves them."""

from tabletop.cards.sorting import in_order
from tabletop.core.phrases import joined, tr
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.present.poker.table import (
    MOST_SAVING_CARDS_SHOWN,
    news_of,
    saving_cards,
    share_of_the_cards,
)
from tabletop.ui.games.poker.hands import draw_still
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, PANEL_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, HEADING, HEADLINE, LEAD, SENTENCE, SUBHEADING
from tabletop.ui.kit.text import text_width

_GROUND = "#0c211d"
_TALLEST_PANEL = 170
_NOTES_SHARE = 0.32
_FIGURE_W = 230


def draw_news(scene: Scene, box: Box, view: PokerView, prompt: str, under_cards: bool) -> None:
    in_danger = [seat for seat in view.seats if seat.in_danger]
    notes = joined(" ", (view.consequence, prompt))
    # The table waits for the swap, so there the notes are the next step.
    style = (
        LEAD.bold._replace(shade=theme.GOLD) if view.to_swap else LEAD._replace(shade=theme.ON_FELT)
    )
    if not (under_cards or view.position):
        reason, advice = Text(view.reason, SENTENCE, theme.ON_FELT), Text(notes, SENTENCE.bold)
        column(scene, box, Text(view.headline, HEADLINE, lines=2), reason, advice, gap=TIGHT)
        return
    box = box.centred(box.w, min(box.h, _TALLEST_PANEL))
    scene.panel(box, _GROUND, PANEL_RADIUS)
    box = box.inset(PAD, TIGHT)
    if len(in_danger) != 1:
        notes = joined(" ", (view.reason, saving_cards(view), notes))
        headline = Text(view.headline, HEADING, lines=1)
        column(scene, box, headline, Text(notes, style), gap=0)
        return
    box, foot = box.cut_bottom(box.h * _NOTES_SHARE)
    if in_danger[0].saved_by is not None:
        box, saving = box.shares((1.08, 1), 2 * WIDE)
        scene.panel(saving._replace(w=1).moved(-WIDE, 0).inset(0, GAP), theme.FELT, 0)
        _draw_saving_cards(scene, saving, view, in_danger[0])
    else:
        wanted = text_width(view.headline, SUBHEADING.size, SUBHEADING.weight) + 1
        box = box.centred(min(box.w, max(wanted, _FIGURE_W)), box.h)
    _draw_danger(scene, box, view.headline, in_danger[0])
    scene.text(foot, joined(" ", (view.reason, notes)), style, align="centre", lines=2)


def _draw_danger(scene: Scene, box: Box, headline: str, seat: SeatView) -> None:
    top, under = box.cut_top(box.h * 0.46)
    scene.text(top, headline, SUBHEADING, theme.player_colour(seat.who.player))
    with scene.as_one(under):
        taken = scene.text(under, seat.chance, BANNER, theme.RED)
        scene.text(under.cut_left(taken, GAP)[1], tr("to lose"), LEAD, theme.ON_FELT)


def _draw_saving_cards(scene: Scene, box: Box, view: PokerView, seat: SeatView) -> None:
    saving, share = in_order(seat.saved_by or ()), share_of_the_cards(view, seat)
    top, under = box.cut_top(box.h * 0.3)
    with scene.as_one(box, saving_cards(view), news=tuple(saving)):
        scene.say(box, news_of(view).reason)
        taken = scene.text(top, tr("Saved by"), LEAD.bold)
        if not 0 < len(saving) <= MOST_SAVING_CARDS_SHOWN:
            scene.text(under, share if saving else tr("no card"), HEADING)
            return
        scene.text(top.cut_left(taken, NEAR)[1], share, LEAD, theme.ON_FELT, align="right")
        row = under._replace(w=min(under.w, len(saving) * (under.h * cards.ASPECT + TIGHT)))
        draw_still(scene, cards.card_fan(row, len(saving)), list(map(CardView, saving)))
