"""Draws the time card and the count of Last Words, for the laptop, the TV and the review."""

import math

from tabletop.cards.card import JOKERS, RED_JOKER, card_name, index_of
from tabletop.core.durations import digits, spoken, typed
from tabletop.core.phrases import capital, joined, tr
from tabletop.core.wording import headed
from tabletop.games.view import ForfeitView
from tabletop.present.care import Banner, before_reveal
from tabletop.timer.timecard import ROWS
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.art.festive import rays
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import ALARM, BANNER, GIANT, HEADLINE, LEAD, SENTENCE, SHOUT, SUBHEADING
from tabletop.ui.timer.digits import draw_digits

_FELT_RADIUS = 70
_MINUTES_H = 100
_ODDS = tr("Either joker: 1 in 27. The black one: 1 in 54.")
# The time is told once the card has turned this far.
_TOLD_AT = 0.8


def draw_count(scene: Scene, box: Box, count: int) -> None:
    """`count` is as `Care.count` gives it."""
    if count == 3:
        scene.text(box.inset(ROW_H), tr("Last words…"), GIANT, theme.GOLD, align="centre")
        return
    heading = Text(tr("Last words…"), HEADLINE, theme.GOLD)
    _, number = column(scene, box.cut_bottom(ROW_H)[0], heading, box.h / 2, gap=ROW_H)
    draw_digits(scene, number, str(count), theme.TEXT)


def draw_time_card(scene: Scene, box: Box, view: ForfeitView) -> None:
    felt(scene, box, _FELT_RADIUS)
    inner = box.inset(ROOMY)
    above, minutes = inner.cut_bottom(_MINUTES_H, NEAR)
    picture, words = (above if view.has_card else inner).cut_left(box.w * 0.36, NEAR)
    card_h = min(box.h * 0.62, picture.h * 0.9)
    if view.length_s is not None:
        # The minutes go once the card has turned, and it moves into the middle meanwhile.
        lowered = scene.progress((view.key, "lowered"), 600, delay_ms=300)
        picture = picture._replace(h=picture.h + (inner.h - picture.h) * lowered)
    turned = _draw_card(scene, picture, card_h, view)
    name = Text(view.who.name, BANNER.bold, theme.ON_FELT, lines=2)
    told = view.length_s is not None and turned >= _TOLD_AT
    if told:
        words = words._replace(h=inner.h)
    elif view.has_card:
        with scene.as_one(minutes, _minutes_aloud(view)):
            _draw_minutes(scene, minutes.inset(GAP, 0), view)
    rows = _revealed_words(view) if told else _waiting_words(view)
    column(scene, words.inset(WIDE, 0), name, *rows, gap=GAP)


def _about_the_minutes(view: ForfeitView) -> str:
    """The same for every player, so that it tells nothing of a limit."""
    most = (
        tr("Each card’s minutes. A short limit scales them down.")
        if view.rules.fitted
        else tr("Minutes at most for each card.")
    )
    return joined(" ", (most, _ODDS))


def _minutes_aloud(view: ForfeitView) -> str:
    times = zip(ROWS, view.rules.table_s, strict=True)
    rows = (headed(card_name(r) if r in JOKERS else index_of(r), spoken(s)) for r, s in times)
    return joined(". ", (joined(", ", rows), _about_the_minutes(view)))


def _draw_minutes(scene: Scene, box: Box, view: ForfeitView) -> None:
    """The table's own times. They are not fitted to the player's longest, which is private."""
    strip, odds = box.cut_bottom(ROOMY, TIGHT)
    times = [typed(seconds) for seconds in view.rules.table_s]
    places = strip.shares([max(3, len(time)) for time in times], TIGHT)
    for place, rank, time in zip(places, ROWS, times, strict=True):
        scene.panel(place, theme.SHADE, NEAR)
        top, under = place.inset(2, TIGHT).rows(2)
        if rank in JOKERS:
            shade = theme.RED if rank == RED_JOKER else theme.TEXT
            scene.picture(top.centred(PAD, PAD), cards.paint_suit, "J", shade)
        else:
            scene.text(top, index_of(rank), LEAD, theme.SOFT, align="centre")
        scene.text(under, time, LEAD.bold, theme.GOLD, align="centre")
    scene.text(odds, _about_the_minutes(view), LEAD, theme.ON_FELT, align="centre")


def _draw_card(scene: Scene, box: Box, card_h: float, view: ForfeitView) -> float:
    """Returns how far it has turned, from 0 to 1. A joker waits a moment, and turns slowly."""
    face, room = box.centred(card_h * cards.ASPECT, card_h), box.inset(-WIDE)
    turned = 0.0
    if view.card in JOKERS:
        turned = scene.progress((view.key, "flip"), 1000, delay_ms=250)
        shade = theme.RED if view.card == RED_JOKER else theme.GOLD
        rays(scene, room, shade, scene.progress((view.key, "rays"), 900, delay_ms=600))
    elif view.length_s is not None:
        turned = scene.progress((view.key, "flip"), 600)
    if not view.has_card:
        scene.panel(face, theme.CARD_BACK, PAD, theme.PAPER, NEAR)
        time = digits(view.length_s or 0) if turned > 0.5 else "?"
        scene.text(face.inset(PAD), time, ALARM, theme.GOLD, align="centre")
    elif 0 < turned < 1:
        lift, squeeze = math.sin(turned * math.pi), abs(math.cos(turned * math.pi))
        shown = view.card if turned > 0.5 else None
        w = face.w * (1 + 0.16 * lift)
        scene.draw(cards.paint_turned, room, w, shown, squeeze, -9 * lift, scene.four_colours)
    else:
        cards.card(scene, face, view.card if turned else None)
    return turned


def _revealed_words(view: ForfeitView) -> list[Text]:
    rows = [Text(spoken(view.length_s or 0), ALARM, theme.GOLD, lines=2)]
    if view.card:
        name = capital(card_name(view.card))
        rows.append(
            Text(tr("{name}!", name=name), BANNER.bold)
            if view.card in JOKERS
            else Text(name, SUBHEADING)
        )
    return [*rows, Text(view.why, SENTENCE, theme.ON_FELT)]


def _waiting_words(view: ForfeitView) -> list[Text]:
    title, note, _ = Banner("…") if view.stage == "revealed" else before_reveal(view)
    shade = theme.GOLD if view.aborted else theme.TEXT
    return [Text(title, SHOUT, shade), Text(note, SENTENCE, theme.ON_FELT)]
