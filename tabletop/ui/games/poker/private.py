"""One player's private hand on the shared laptop.

Only Space or the button in the middle opens it, after a moment of quiet. Neither deals nor hides a
hand, so the press that brings a player's turn cannot also show their cards.
"""

from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.games.poker.actions import ChooseSwap
from tabletop.games.poker.view import CardView, PokerView, SeatView
from tabletop.present.poker.table import NEW, PICK_A_SWAP, PICKED, SWAP, swap_label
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
from tabletop.ui.kit.input import key_labels
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, STAGE_RADIUS, WIDE
from tabletop.ui.kit.styles import ALARM, HEADING, SENTENCE, SUBHEADING

_BUTTON_W, _BUTTON_H = 440, 76
_CARD_H = 270
_BOARD_H = 90
_NEW_CARDS_MS = 3500
ONLY_SPACE_SHOWS = tr("Space shows the hand, so that a stray Enter never does.")


def offer_to_show(scene: Scene, box: Box, show: Run) -> None:
    command = Command(tr("Show my hand"), "Space", show, "gold", deliberate=True)
    button(scene, box.centred(_BUTTON_W, _BUTTON_H), command, SUBHEADING.cuttable)


class PrivateHand(GameTable[PokerView]):
    """A page, so that it outlasts the player's turn and can show what they drew."""

    help_topic = "poker"

    def __init__(self, app: App, player: int, shown: bool = False) -> None:
        super().__init__(app)
        self._player = player
        self._hand_number = self.view.hand_number
        self._discards = Discards(self.view)
        self._open = shown
        self._hides_at_ms: int | None = None

    def follow(self) -> None:
        if self._seat is None:
            self._open = False

    @property
    def thinking(self) -> bool:
        return self._discards.thinking

    def think(self) -> bool:
        if hinted := self._discards.think():
            self.app.presses.hold_off()
        return hinted

    @property
    def due_in_ms(self) -> int | None:
        return None if self._hides_at_ms is None else self._hides_at_ms - self.app.clock.awake_ms()

    def on_time(self) -> None:
        self._hide()

    def chrome(self) -> Chrome:
        title, seat = self.view.title, self._seat
        if seat is None or not self._open:
            return Chrome(title, self.view.subtitle, [self.back()])
        commands, primary = (
            [Command(tr("Hide"), "Esc", self._hide)],
            next_step(tr("Hide my hand"), self._hide),
        )
        if seat.on_turn:
            own_view, calmly = partial(self.view_for, self._player), self.app.presses.calmly
            others, primary = self._discards.buttons(own_view, self._draw, calmly)
            commands += others
        elif seat.swap == "choosing":
            primary = next_step(swap_label(len(self._discards.places)), self._choose_swap)
        primary.run = self.app.presses.calmly(primary.run)
        return Chrome(title, tr("Only {name} looks", name=seat.who.name), commands, primary)

    def for_tv(self) -> Picture | None:
        """The room is told whose hand is open, so that a wrong one would be noticed."""
        if not (self._open and self._seat):
            return None
        view, looking = self.view, tr("{name} is looking", name=self._seat.who.name)
        return Picture(partial(draw_table, view=view), view.title, view.subtitle, looking)

    def compose(self, scene: Scene, box: Box) -> None:
        felt(scene, box, STAGE_RADIUS)
        if self._seat is None:
            column(scene, box, Text(tr("That hand is over"), HEADING))
        elif self._open:
            self._compose_hand(scene, box, self.view_for(self._player).seat_of(self._player))
        else:
            self._compose_hand_over(scene, box, self._seat)

    def key(self, key: Key) -> bool:
        if key.name == "Enter" and not self._open and self._seat:
            self.problem = labelled(ONLY_SPACE_SHOWS)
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
        offer_to_show(scene, place, self._show)
        advice = tr("Take the laptop, and turn it away from the others.")
        column(scene, below, Text(advice, SENTENCE, theme.ON_FELT), at="top")

    def _compose_hand(self, scene: Scene, box: Box, own: SeatView) -> None:
        board, advice = self.view.board, ""
        if own.on_turn:
            advice = self._discards.why or tr(
                "Click up to three cards to replace, or press 1 to 5."
            )
        elif own.swap == "choosing":
            advice = PICK_A_SWAP
        elif own.took and self.view.form.draws:
            hides = "" if self._hides_at_ms is None else tr("Your hand hides itself in a moment.")
            advice = joined(
                " ", (tr_n("You drew {n} card.", "You drew {n} cards.", own.took), hides)
            )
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
        scene.tell(tr("Your hand is open. {key} reads it out.", key=key_labels.label("Ctrl R")))
        places = cards.card_row(hand, len(own.cards), WIDE)
        picking = own.on_turn or own.swap == "choosing"
        picked = self._discards.places if picking else [c.place for c in own.cards if c.going]
        draw_picks(scene, places, own.cards, picked, PICKED if own.on_turn else SWAP)
        if picking:
            self._discards.offer(scene, places, own.cards, self.app.presses.calmly)
        for place, each in zip(places, own.cards, strict=True):
            if each.fresh:
                with scene.as_one(place, tr("New: {cards}", cards=cards_aloud([each]))):
                    label_card(scene, place, NEW, theme.GREEN)
        on_the_board = [CardView(card) for card in board]
        with scene.as_one(
            shared,
            tr("Board: {cards}", cards=cards_aloud(on_the_board)) if board else "",
        ):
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
        elif not self.app.window.is_read:
            # With a screen reader the new cards take longer to learn, so the player hides them.
            self._hides_at_ms = self.app.clock.awake_ms() + _NEW_CARDS_MS

    def _choose_swap(self) -> None:
        self.perform(ChooseSwap(self._player, next(iter(self._discards.places), None)))
        self._hide()
