"""Takes in real hands, typed or clicked, and answers each card at once."""

import re
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.cards.card import JOKERS, Card, card_name
from tabletop.cards.explain import caption
from tabletop.cards.forms import FORMS, rank_hand
from tabletop.cards.notation import parse_cards
from tabletop.core.phrases import tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.games.poker.actions import JudgeHands
from tabletop.games.poker.view import PokerView
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.picker import card_picker
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, NEAR, ROW_H, TIGHT
from tabletop.ui.kit.styles import CONTROL, NAME

_NAME_W = 180
_FIELD_W = 280
_TALLEST_ROW = 76
_DECK_H = 196
# With more rows than this the deck makes room for them.
_MANY_ROWS, _LOW_DECK_H = 7, 150
_LONGEST_HAND_TYPED = 60
_HALF_A_CARD = re.compile(r"(?i)(10?|[2-9tqkarb]|(?<![rb])j)$")


class _Row:
    """A player's hand or, with no player, the board."""

    def __init__(self, name: str, player: int | None, size: int) -> None:
        self.name, self.player, self.size = name, player, size
        self.control = f"hand {player}"
        self.typed = Typed()

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards typed so far, without a last one that is half typed."""
        for end in range(min(_LONGEST_HAND_TYPED, len(self.typed.text)), 0, -1):
            try:
                return parse_cards(self.typed.text[:end])
            except Refusal:
                continue
        return ()


class _Feedback(NamedTuple):
    words: str = ""
    shade: str = theme.MUTED


class HandEntry(Screen):
    help_topic = "poker"

    def __init__(self, app: App, view: PokerView) -> None:
        super().__init__(app)
        self._settings = replace(view.settings, form=view.chosen or view.settings.form)
        self._form = FORMS[self._settings.form]
        self._rows = [_Row(tr("Board"), None, self._form.board)] if self._form.board else []
        for seat in view.seats:
            if seat.in_next_hand:
                self._rows.append(_Row(seat.who.name, seat.who.player, len(self._form.faces)))
        self._active = self._rows[0]
        self.focus = self._active.control

    def note_focus(self, control: str) -> None:
        """A clicked card goes to the row that last had the keyboard."""
        super().note_focus(control)
        self._active = next((row for row in self._rows if row.control == control), self._active)

    def chrome(self) -> Chrome:
        commands, label = [self.back()], tr("Judge")
        if self._next_row():
            commands.append(Command(tr("Judge these"), "F2", self._judge))
            label = tr("Next player")
        subtitle = tr("Like As 10h RJ. Leave out any hand that is clearly safe")
        return Chrome(tr("Enter the hands"), subtitle, commands, next_step(label, self._enter))

    def compose(self, scene: Scene, box: Box) -> None:
        count = len(self._rows)
        hands, deck = box.cut_bottom(_LOW_DECK_H if count > _MANY_ROWS else _DECK_H, NEAR)
        lines = hands.band(0, min(hands.h, count * _TALLEST_ROW)).rows(count, TIGHT)
        for line, row in zip(lines, self._rows, strict=True):
            self._compose_row(scene, line, row)
        taken = {card for row in self._rows for card in row.cards}
        card_picker(scene, deck, self._click, taken, jokers=self._settings.jokers != "none")

    def _compose_row(self, scene: Scene, box: Box, row: _Row) -> None:
        scene.panel(box, theme.RAISED if row is self._active else theme.PANEL, CONTROL_RADIUS)
        name, rest = box.inset(GAP, 2).cut_left(_NAME_W, NEAR)
        field, rest = rest.cut_left(_FIELD_W, GAP)
        faces, note = rest.cut_left(row.size * (rest.h * cards.ASPECT + TIGHT), GAP)
        shade = theme.TEXT if row.player is None else theme.player_colour(row.player)
        scene.text(name, row.name, NAME, shade)
        entry = Field(
            row.control,
            tr("{name}: cards", name=row.name),
            row.typed,
            tr_n("{n} card", "{n} cards", row.size),
            takes="figures",
        )
        scene.add(field.centred(_FIELD_W, min(ROW_H, field.h)), entry)
        slots = cards.card_row(faces, row.size, TIGHT)
        for slot, card in zip_longest(slots, row.cards[: row.size]):
            if card:
                cards.card(scene, slot, card)
            else:
                scene.panel(slot, "", TIGHT, theme.LINE)
        feedback = self._feedback(row)
        scene.text(note, feedback.words, CONTROL, feedback.shade, lines=2)

    def _checked(self, row: _Row, text: str) -> tuple[Card, ...]:
        held = parse_cards(text)
        for other in self._rows:
            if other is not row and (twice := [card for card in held if card in other.cards]):
                raise Refusal(
                    tr("The {card} is also with {name}.", card=card_name(twice[0]), name=other.name)
                )
        has_a_joker = bool(set(held) & set(JOKERS))
        require(self._settings.jokers != "none" or not has_a_joker, tr("This game has no jokers."))
        require(
            len(held) <= row.size,
            tr("That is {count} cards; it takes {size}.", count=len(held), size=row.size),
        )
        return held

    def _feedback(self, row: _Row) -> _Feedback:
        text = _HALF_A_CARD.sub("", row.typed.text) if row is self._active else row.typed.text
        board = self._rows[0].cards if self._form.board else ()
        try:
            held = self._checked(row, text)
            if 0 < len(held) < row.size:
                return _Feedback(tr("{count} more", count=row.size - len(held)))
            if not held or row.player is None or len(board) != self._form.board:
                return _Feedback()
            hand = rank_hand(self._settings.form, self._settings.jokers, held, board)
        except Refusal as refusal:
            return _Feedback(refusal.sentence, theme.RED)
        return _Feedback(caption(hand))

    def _next_row(self) -> _Row | None:
        """After a filled row Enter moves on. On an empty one, or the last, it judges."""
        if not self._active.typed.text:
            return None
        later = self._rows[self._rows.index(self._active) + 1 :]
        return next((row for row in later if not row.typed.text), None)

    def _enter(self) -> None:
        if row := self._next_row():
            self._read(self._active)
            self.focus = row.control
        else:
            self._judge()

    def _click(self, card: Card) -> None:
        """Adds the card to the active row, or takes it back from the row that has it."""
        row = next((row for row in self._rows if card in row.cards), self._active)
        if card in row.cards:
            held = [other for other in row.cards if other != card]
        else:
            complete = tr("{name} is complete. Click a card again to take it back.", name=row.name)
            require(len(row.cards) < row.size, complete)
            held = [*row.cards, card]
        row.typed.set(" ".join(held))
        self._active, self.focus = row, row.control
        if len(held) == row.size and (following := self._next_row()):
            self.focus = following.control

    def _read(self, row: _Row) -> tuple[Card, ...]:
        def whole(text: str) -> tuple[Card, ...]:
            held = self._checked(row, text)
            left_out = not held and row.player is not None
            require(
                left_out or len(held) == row.size,
                tr_n(
                    "{name} has {n} card; it takes {size}.",
                    "{name} has {n} cards; it takes {size}.",
                    len(held),
                    name=row.name,
                    size=row.size,
                ),
            )
            return held

        return self.read(row.control, row.typed, whole)

    def _judge(self) -> None:
        self._read(self._active)
        read = {row.player: self._read(row) for row in self._rows}
        hands = {player: held for player, held in read.items() if player is not None and held}
        self.perform(JudgeHands(hands, read.get(None, ())))
        self.app.back()
