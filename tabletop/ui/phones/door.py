"""The part of the players' page where phones come in: the code, and those that are waiting."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import either, listed
from tabletop.phones.seats.register import Phone
from tabletop.ui.base.screen import App, Picture, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, WIDE
from tabletop.ui.kit.styles import ALARM, BODY, HEADING, LABEL, LEAD, SENTENCE, SUBHEADING
from tabletop.ui.phones.code import draw_code
from tabletop.ui.phones.page import TRUST, WHAT_TO_TRY
from tabletop.ui.phones.seats import GivingASeat

if TYPE_CHECKING:
    from tabletop.phones.service import PhoneService

_CODE_W = 380
_TV_CODE_W = 380
_UNDER_H = 70
_TV_PAGE_W, _TV_PAGE_H = 850, 620


class Door:
    """With `returning`, a phone is more likely to be that of a player who already has a seat."""

    def __init__(self, app: App, phones: "PhoneService", returning: bool) -> None:
        self.phones = phones
        self._app, self._returning = app, returning
        self._first: Phone | None = None

    @property
    def waiting(self) -> list[Phone]:
        """In the order in which they came, but for those that have gone quiet since."""
        return sorted(self.phones.register.knocking, key=self.phones.is_away)

    def follow(self) -> None:
        first = next(iter(self.waiting), None)
        if first and first is not self._first:
            # Enter now lets this phone in, which nobody can have meant yet.
            self._app.presses.unsettle()
        self._first = first

    def primary(self) -> Command | None:
        if (phone := self._first) is None:
            return None
        if self._returning or phone.has_a_seat:
            return next_step(
                tr("Give phone {number} its seat", number=phone.number),
                partial(self._give_a_seat, phone),
            )
        return next_step(
            tr("Let phone {number} in", number=phone.number),
            partial(self._let_in, phone),
            deliberate=True,
        )

    def commands(self, has_seats: bool) -> list[Command]:
        """None has a letter for its key, since a letter begins a nickname."""
        phones, phone, commands = self.phones, self._first, []
        if phone and (self._returning or phone.has_a_seat):
            label = tr("Let {number} in as new", number=phone.number)
            commands.append(Command(label, "F3", partial(self._let_in, phone), deliberate=True))
        elif phone and has_seats:
            commands.append(Command(tr("Give it a seat"), "F3", partial(self._give_a_seat, phone)))
        if phone := phone or next(reversed(phones.register.unseated), None):
            away = partial(phones.turn_away, phone)
            commands.append(
                Command(tr("Turn {number} away", number=phone.number), "F4", away, deliberate=True)
            )
        elif phones.unreached or phones.address_gone:
            commands.append(
                Command(tr("Go on without"), "F4", partial(self._app.switch_phones, None))
            )
        return commands

    def compose(self, scene: Scene, box: Box) -> None:
        phones = self.phones
        box, under = box.inset(0, GAP).cut_bottom(_UNDER_H, NEAR)
        code, words = box.cut_left(_CODE_W, ROOMY)
        where = Text(
            joined("  ·  ", (phones.server.authority, phones.address.described)), LABEL, lines=2
        )
        square, _ = column(scene, code, _CODE_W, where)
        draw_code(scene, square, phones.modules)
        column(scene, words, *self._words(), gap=GAP, align="left")
        paragraphs(scene, under.inset(0, NEAR), Text(TRUST, LABEL))

    def for_tv(self, title: str, beside: Callable[[Scene, Box], None]) -> Picture:
        """The code, and whatever the page draws `beside` it."""
        return Picture(partial(self._draw_for_tv, beside), title, tr("Scan to join"))

    def _draw_for_tv(self, beside: Callable[[Scene, Box], None], scene: Scene, box: Box) -> None:
        side, main = box.cut_left(_TV_CODE_W, WIDE)
        how = Text(tr("Scan it with a phone’s camera, on the same Wi-Fi."), SENTENCE)
        square, _ = column(scene, side, _TV_CODE_W, how, gap=PAD)
        draw_code(scene, square, self.phones.modules)
        with scene.within(main, _TV_PAGE_W, _TV_PAGE_H) as room:
            beside(scene, room)

    def _words(self) -> list[Text]:
        phones, waiting = self.phones, self.waiting
        if self._first:
            more = (
                tr("Then: {names}", names=listed(str(phone.number) for phone in waiting[1:]))
                if waiting[1:]
                else ""
            )
            return [
                Text(tr("A phone is waiting"), SUBHEADING),
                Text(str(self._first.number), ALARM, theme.GOLD),
                Text(tr("Let it in only if a player here has this number on their phone."), LEAD),
                Text(more, LEAD, theme.MUTED),
            ]
        if phones.address_gone:
            advice = labelled(
                tr("This computer has left that network. Join it again, or pick another with F2.")
            )
            return [Text(tr("The code is out of date"), HEADING, theme.RED), Text(advice, LEAD)]
        if phones.unreached:
            causes = [
                *WHAT_TO_TRY,
                labelled(tr("Try another of this computer’s addresses, with F2.")),
            ]
            heading = Text(tr("No phone has got through"), SUBHEADING, theme.GOLD)
            return [heading, *(Text(cause, BODY) for cause in causes)]
        return [
            Text(tr("Scan to join"), HEADING),
            Text(tr("Use a phone’s camera, on the same Wi-Fi as this laptop."), LEAD),
            Text(tr("Anybody can play at the laptop instead."), LEAD, theme.MUTED),
            Text(self.filling_in(), LEAD, theme.GOLD),
        ]

    def filling_in(self) -> str:
        """A sentence on the phones that are in, but have no seat yet."""
        numbers = [str(phone.number) for phone in self.phones.register.unseated]
        if numbers and self.phones.switchboard.director.table_is_full:
            return tr(
                "The table is full, so there is no seat for phone {numbers}.",
                numbers=either(numbers),
            )
        if len(numbers) == 1:
            return tr("Phone {numbers} is filling in a card.", numbers=numbers[0])
        return (
            tr("Phones {numbers} are filling in cards.", numbers=listed(numbers)) if numbers else ""
        )

    def _let_in(self, phone: Phone) -> None:
        self.phones.admit(phone)

    def _give_a_seat(self, phone: Phone) -> None:
        self._app.show(GivingASeat(self._app, self.phones, phone))
