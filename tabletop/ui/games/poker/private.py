"""One player's private hand on the shared laptop.

Opening it takes two different presses in two different places: one at the table to come here, and
one here. So no single slip of a key or a click shows a hand to whoever holds the laptop.
"""

from functools import partial

from tabletop.core.wording import counted
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.present.poker.table import NEW
from tabletop.ui.base.screen import App, Chrome, Picture, next_step
from tabletop.ui.games.poker.aloud import cards_aloud
from tabletop.ui.games.poker.hands import draw_still
from tabletop.ui.games.poker.picking import Discards, draw_picks, label_card
from tabletop.ui.games.poker.table import draw_table
from tabletop.ui.games.table import GameTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import felt, player_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, STAGE_RADIUS, WIDE
from tabletop.ui.kit.styles import ALARM, HEADING, SENTENCE, SUBHEADING

_BUTTON_W, _BUTTON_H = 440, 76
_CARD_H = 270
_BOARD_H = 90


class PrivateHand(GameTable[PokerView]):
    """A page, so that it outlasts the player's turn and can show what they drew."""

    help_topic = "poker"

    def __init__(self, app: App, player: int) -> None:
        super().__init__(app)
        self._player = player
        self._hand_number = self.view.hand_number
        self._discards = Discards(self.view)
        self._open = False

    def follow(self) -> None:
        if self._seat is None:
            self._open = False

    def chrome(self) -> Chrome:
        title, seat = self.view.title, self._seat
        if seat is None or not self._open:
            return Chrome(title, self.view.subtitle, [self.back()])
        primary = next_step("Hide my hand", self._hide)
        if seat.on_turn:
            primary = next_step(self._discards.label, self._draw)
        primary.run = self.app.presses.calmly(primary.run)
        hide = Command("Hide", "Esc", self._hide)
        return Chrome(title, f"Only {seat.who.name} looks", [hide], primary)

    def for_tv(self) -> Picture | None:
        """The room is told whose hand is open, so that a wrong one would be noticed."""
        if not (self._open and self._seat):
            return None
        view, looking = self.view, f"{self._seat.who.name} is looking"
        return Picture(partial(draw_table, view=view), view.title, view.subtitle, looking)

    def compose(self, scene: Scene, box: Box) -> None:
        felt(scene, box, STAGE_RADIUS)
        if self._seat is None:
            column(scene, box, Text("That hand is over", HEADING))
        elif self._open:
            self._compose_hand(scene, box, self.view_for(self._player).seat_of(self._player))
        else:
            self._compose_hand_over(scene, box, self._seat)

    def key(self, key: Key) -> bool:
        if key.name == "Enter" and not self._open and self._seat:
            self.problem = labelled("Space shows the hand, so that a stray Enter never does.")
        return key.name == "Enter"

    def unattended(self) -> None:
        self._open = False

    @property
    def _seat(self) -> SeatView | None:
        """As the room sees it, while the hand is under way."""
        view = self.view
        if view.decided or view.hand_number != self._hand_number:
            return None
        return next((seat for seat in view.dealt_in if seat.who.player == self._player), None)

    def _compose_hand_over(self, scene: Scene, box: Box, seat: SeatView) -> None:
        """The button is in the middle, where the table has nothing that leads here."""
        place = box.centred(_BUTTON_W, _BUTTON_H)
        above = box.inset(ROW_H, PAD).band(0, place.y - box.y - PAD - WIDE)
        below = box.inset(ROW_H, 0).band(place.bottom - box.y + ROOMY, ROW_H * 2)
        disc, _ = column(scene, above, ROW_H + GAP, Text(seat.who.name, ALARM, lines=2), gap=NEAR)
        player_badge(scene, disc.centred(disc.h, disc.h), self._player, seat.who.name, disc.h)
        show = Command("Show my hand", "Space", self._show, "gold")
        button(scene, place, show, SUBHEADING.cuttable)
        advice = "Take the laptop, and turn it away from the others."
        column(scene, below, Text(advice, SENTENCE, theme.ON_FELT), at="top")

    def _compose_hand(self, scene: Scene, box: Box, own: SeatView) -> None:
        board, advice = self.view.board, ""
        if own.on_turn:
            advice = "Click up to three cards to replace, or press 1 to 5."
        elif own.took:
            then = "and pass the laptop on" if self.view.drawer else "for the showdown"
            advice = f"You drew {counted(own.took, 'card')}. Hide your hand, {then}."
        # As one it is no news, so a screen reader does not tell the room what the hand is.
        with scene.as_one(box):
            _, hand, shared, _ = column(
                scene,
                box.inset(ROW_H, PAD),
                Text(own.caption, HEADING, lines=1),
                _CARD_H,
                _BOARD_H if board else 0,
                Text(advice, SENTENCE, theme.GOLD),
                gap=ROOMY,
            )
        scene.tell(f"Your hand is open. {labelled('Ctrl R')} reads it out.")
        places = cards.card_row(hand, len(own.cards), WIDE)
        draw_picks(scene, places, own.cards, self._discards.places if own.on_turn else ())
        if own.on_turn:
            self._discards.offer(scene, places, own.cards, self.app.presses.calmly)
        for place, each in zip(places, own.cards, strict=True):
            if each.fresh:
                with scene.as_one(place, f"New: {cards_aloud([each])}"):
                    label_card(scene, place, NEW, theme.GREEN)
        on_the_board = [CardView(card) for card in board]
        with scene.as_one(shared, f"Board: {cards_aloud(on_the_board)}" if board else ""):
            draw_still(scene, cards.card_row(shared, len(board), NEAR), on_the_board)

    def _show(self) -> None:
        self._open = True
        self.app.presses.hold_off()

    def _hide(self) -> None:
        self.app.back()
        self.app.presses.hold_off()

    def _draw(self) -> None:
        """With nothing new to see, the hand closes at once."""
        self.perform(self._discards.action)
        self.app.presses.hold_off()
        if not self._discards.places:
            self._hide()
