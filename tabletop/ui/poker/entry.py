"""Takes in real hands, typed or clicked, and answers each card at once."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from tabletop.cards.card import JOKERS, card_name
from tabletop.cards.explain import caption
from tabletop.cards.forms import FORMS, rank_hand
from tabletop.cards.notation import parse_cards
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted
from tabletop.games.poker.actions import JudgeHands
from tabletop.games.poker.view import PokerView
from tabletop.ui import theme
from tabletop.ui.kit import cards
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.poker.picker import card_picker
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class _Row:
    """A player's hand or, with no player, the board."""

    def __init__(self, name: str, player: int | None, size: int) -> None:
        self.name, self.player, self.size = name, player, size
        self.control = f"hand {player}"
        self.typed = Typed()

    @property
    def cards(self) -> tuple[str, ...]:
        """As far as they can be read: the last one may be half typed."""
        for end in range(min(60, len(self.typed.text)), 0, -1):
            try:
                return parse_cards(self.typed.text[:end])
            except Refusal:
                continue
        return ()


class HandEntry(Screen):
    help_topic = "poker"

    def __init__(self, app: "Presenter", view: PokerView) -> None:
        super().__init__(app)
        self._settings = view.settings
        form = FORMS[view.settings.form]
        self._rows = [_Row("Board", None, form.board)] if form.board else []
        self._rows += (
            _Row(s.who.name, s.who.player, len(form.faces)) for s in view.seats if s.in_next_hand
        )
        self._active = self._rows[0]
        self.focus = self._active.control

    def compose(self, scene: Scene) -> None:
        self._active = next(
            (row for row in self._rows if row.control == scene.focused), self._active
        )
        moving_on = self._next_row() is not None
        primary = next_step("Next hand" if moving_on else "Judge", self._enter)
        commands = [self.back(), *[Command("Judge these", "F2", self._judge)] * moving_on]
        body = self.frame(
            scene,
            "Enter the hands",
            "Like As 10h RJ. Leave out any hand that is clearly safe",
            commands,
            primary,
        )
        hands, deck = body.cut_bottom(150 if len(self._rows) > 7 else 196, 10)
        pitch = min(76, hands.h / len(self._rows))
        for index, row in enumerate(self._rows):
            line = hands.band(index * pitch, pitch - 4)
            scene.panel(line, theme.RAISED if row is self._active else theme.PANEL, 10)
            name, rest = line.inset(12, 0).cut_left(180, 10)
            field, rest = rest.cut_left(280, 12)
            faces, note = rest.cut_left(row.size * (line.h - 6) * cards.ASPECT + row.size * 4, 14)
            scene.text(
                name,
                row.name,
                19,
                theme.TEXT if row.player is None else theme.seat_colour(row.player),
                700,
            )
            scene.add(
                row.control,
                Field(
                    field.centred(280, min(46, line.h - 2)),
                    f"{row.name}: cards",
                    row.typed,
                    counted(row.size, "card"),
                    18,
                ),
            )
            for slot, code in zip(
                cards.card_row(faces.inset(0, 3), row.size, 4),
                (*row.cards, *[""] * 7),
                strict=False,
            ):
                cards.card(scene, slot, code) if code else scene.panel(slot, "", 4, theme.LINE)
            said, wrong = self._feedback(row)
            scene.text(note, said, 17, theme.RED if wrong else theme.MUTED, 600, lines=2)
        taken = {card for row in self._rows for card in row.cards}
        card_picker(scene, deck, self._click, taken, self._settings.jokers != "none")

    def _checked(self, row: _Row, text: str) -> tuple[str, ...]:
        held = parse_cards(text)
        for other in (other for other in self._rows if other is not row):
            for card in Counter(held) & Counter(other.cards):
                raise Refusal(f"The {card_name(card)} is also with {other.name}.")
        require(
            self._settings.jokers != "none" or not set(held) & set(JOKERS),
            "This game has no jokers.",
        )
        require(len(held) <= row.size, f"That is {len(held)} cards; it takes {row.size}.")
        return held

    def _feedback(self, row: _Row) -> tuple[str, bool]:
        text = row.typed.text
        if row is self._active:
            text = re.sub(r"(?i)(10?|[2-9tqkarb]|(?<![rb])j)$", "", text)
        try:
            held = self._checked(row, text)
            if 0 < len(held) < row.size:
                return f"{row.size - len(held)} more", False
            board = self._rows[0].cards if self._rows[0].player is None else ()
            if not held or row.player is None or len(board) != FORMS[self._settings.form].board:
                return "", False
            return caption(
                rank_hand(self._settings.form, self._settings.jokers, held, board)
            ), False
        except Refusal as refusal:
            return str(refusal), True

    def _next_row(self) -> _Row | None:
        """After a filled row Enter moves on; on an empty one, or the last, it judges."""
        later = self._rows[self._rows.index(self._active) + 1 :]
        return (
            next((row for row in later if not row.typed.text), None)
            if self._active.typed.text
            else None
        )

    def _enter(self) -> None:
        if row := self._next_row():
            self._read(self._active)
            self.focus = row.control
        else:
            self._judge()

    def _click(self, card: str) -> None:
        holder = next((row for row in self._rows if card in row.cards), None)
        row = holder or self._active
        require(
            holder or len(row.cards) < row.size,
            f"{row.name} is complete. Click a card again to take it back.",
        )
        held = [other for other in row.cards if other != card] + ([] if holder else [card])
        row.typed.text, row.typed.wrong = " ".join(held), False
        self._active = row
        self.focus = ((self._next_row() if len(held) == row.size else None) or row).control

    def _read(self, row: _Row) -> tuple[str, ...]:
        def whole(text: str) -> tuple[str, ...]:
            held = self._checked(row, text)
            wanted = (row.size,) if row.player is None else (0, row.size)
            require(
                len(held) in wanted,
                f"{row.name} has {counted(len(held), 'card')}; it takes {row.size}.",
            )
            return held

        return self.read(row.control, row.typed, whole)

    def _judge(self) -> None:
        self._read(self._active)
        read = {row.player: self._read(row) for row in self._rows}
        hands = {player: held for player, held in read.items() if player is not None and held}
        self.host.perform(JudgeHands(hands, read.get(None, ())))
        self.app.back()
