"""Draws one seat at the poker table: the cards, standing behind a plate with the name."""

from tabletop.core.phrases import joined, tr
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.present.poker.table import SWAP
from tabletop.ui.games.items import draw_shirts, shirts_width
from tabletop.ui.games.poker.aloud import AWAY, replaced
from tabletop.ui.games.poker.hands import Dealing
from tabletop.ui.games.poker.marks import Marks
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import key_badge, paint_chip, tick
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, GAP, NEAR, PANEL_RADIUS, TIGHT
from tabletop.ui.kit.styles import LEAD, SENTENCE

_PLATE_H = 68
# How much of a card stands over the plate.
_IN_SIGHT = 0.86
_CHIP = 60
_SHIRT, _SHIRTS_W = 25, 116


def draw_seat(
    scene: Scene,
    box: Box,
    view: PokerView,
    seat: SeatView,
    dealing: Dealing,
    marks: Marks,
    *,
    board_shows: bool,
) -> list[Box]:
    """Returns the part of each card that is in sight."""
    player, (above, plate) = seat.who.player, box.cut_bottom(_PLATE_H)
    places = _places(above.inset(NEAR, 0), seat)
    shows = dealing.row(scene, places, seat.cards, player) and board_shows
    in_sight = [
        place._replace(w=min(place.w, right - place.x))
        for place, right in zip(places, [*(each.x for each in places[1:]), box.right], strict=False)
    ]
    for place, each in zip(in_sight, seat.cards, strict=True):
        if marks.swaps.get(player) == each.place:
            scene.panel(place, theme.faded(theme.GROUND, 0.35), place.w * 0.1, theme.GOLD, TIGHT)
        elif each.fresh and shows and not view.form.draws:
            scene.panel(place, "", place.w * 0.1, theme.GREEN, TIGHT)
    _draw_chip(scene, above, seat, places, picked=player in marks.swaps)
    alarming = seat.in_danger or (seat.lowest and view.position is None)
    if player in marks.losers or (alarming and board_shows):
        scene.panel(plate, theme.RED_GROUND, PANEL_RADIUS, theme.RED, 3)
    elif seat.on_turn or seat.who in view.winners:
        scene.panel(plate, theme.PANEL, PANEL_RADIUS, theme.GOLD, 3)
    else:
        scene.panel(plate, theme.PANEL, PANEL_RADIUS, theme.LINE)
    head, line = plate.inset(GAP, TIGHT).rows(2)
    _draw_name(scene, head, seat, keyed=player in marks.keyed, lowest=seat.lowest and shows)
    if not seat.cards:
        _draw_status(scene, line, view, seat, picked=player in marks.losers)
    elif shows:
        room, _ = line.cut_right(_draw_outlook(scene, line, view, seat), GAP)
        shade = theme.RED if seat.lowest else theme.PALE
        scene.text(
            room,
            joined(" ", (seat.brief, seat.kickers)) or ("" if seat.seen else tr("Face down")),
            LEAD,
            shade,
        )
    return [place._replace(h=plate.y - place.y) for place in in_sight]


def _places(box: Box, seat: SeatView) -> list[Box]:
    if not seat.cards:
        return []
    room = box.cut_right(_CHIP)[0] if seat.swap else box
    fan = cards.card_fan(room._replace(h=box.h / _IN_SIGHT), len(seat.cards))
    return [place._replace(y=box.bottom - place.h * _IN_SIGHT) for place in fan]


def _draw_chip(scene: Scene, box: Box, seat: SeatView, hand: list[Box], picked: bool) -> None:
    """Beside the cards: a swap that is not spent yet. In their place: who deals."""
    place = box.cut_bottom(_CHIP + TIGHT)[1].centred(_CHIP, _CHIP)
    if seat.swap:
        place = place._replace(x=hand[-1].right + TIGHT)
        fill, ink = (theme.GOLD, theme.INK) if picked else (theme.CARD_BACK, theme.TEXT)
        scene.picture(place, paint_chip, "" if seat.swap == "chosen" else SWAP, fill, ink)
        if seat.swap == "chosen":
            tick(scene, place.inset(_CHIP / 4), theme.GREEN)
    elif seat.dealer and not hand:
        scene.picture(place, paint_chip, tr("Deals"), theme.TEXT, theme.INK)


def _draw_name(scene: Scene, box: Box, seat: SeatView, keyed: bool, lowest: bool) -> None:
    who, away = seat.who, seat.status != "in" and not seat.cards
    if keyed:
        box = key_badge(scene, box, who.player, BADGE - 2)
    if not away:
        size = min(_SHIRT, _SHIRTS_W / max(1, shirts_width(who, 1)))
        box, shirts = box.cut_right(shirts_width(who, size), TIGHT)
        draw_shirts(scene, shirts, who, size)
    if lowest:
        _, box = box.cut_left(scene.text(box, "▼", LEAD, theme.RED), TIGHT)
    shade = theme.MUTED if away else theme.player_colour(who.player)
    scene.text(box, who.name, SENTENCE.bold.cuttable, shade)


def _draw_outlook(scene: Scene, box: Box, view: PokerView, seat: SeatView) -> float:
    """That it is safe, or its chance, or what it replaced. Returns the width."""
    words, shade = seat.chance or replaced(view, seat), theme.RED if seat.in_danger else theme.TEXT
    if seat.safe:
        words, shade = tr("Safe"), theme.GREEN
    return scene.text(box, words, LEAD.bold, shade, align="right")


def _draw_status(scene: Scene, box: Box, view: PokerView, seat: SeatView, picked: bool) -> None:
    """In the place of a hand's name."""
    who = seat.who
    words, shade = (
        who.left if who.items_left else who.none,
        theme.PALE,
    )
    if seat.who in view.winners:
        words, shade = tr("★ Winner"), theme.GOLD
    elif picked:
        words, shade = tr("▼ Lowest"), theme.RED
    elif seat.status != "in":
        words, shade = AWAY[seat.status], theme.MUTED
    elif view.playoff and not seat.in_next_hand:
        words, shade = tr("Safe"), theme.GREEN
    scene.text(box, words, LEAD, shade)
