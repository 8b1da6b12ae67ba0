"""Gives a phone a seat that is already there: after a restart, or in place of another phone."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from tabletop.core.phrases import tr
from tabletop.core.wording import shortened
from tabletop.phones.seats.register import Phone
from tabletop.ui.base.screen import App, Chrome, Screen
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import BigButton, big_buttons
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.keys import number_key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR
from tabletop.ui.kit.styles import BANNER, LEAD

if TYPE_CHECKING:
    from tabletop.phones.service import PhoneService

_WIDTH = 1200
_SEAT_H = 86
_MOST_SEATS = 12


class GivingASeat(Screen):
    help_topic = "phones"

    def __init__(self, app: App, phones: "PhoneService", phone: Phone) -> None:
        super().__init__(app)
        self._phones, self._phone = phones, phone

    def chrome(self) -> Chrome:
        return Chrome(tr("Phones"), commands=[self.back()])

    def compose(self, scene: Scene, box: Box) -> None:
        buttons = self._buttons()
        across = 2 if len(buttons) <= 4 else 3
        *_, seats = column(
            scene,
            box.centred(_WIDTH, box.h),
            Text(tr("Whose is phone {number}?", number=self._phone.number), BANNER),
            Text(
                tr("It will show that player’s card, hand and rack. Everybody is told."),
                LEAD,
                theme.MUTED,
            ),
            NEAR,
            ceil(len(buttons) / across) * (_SEAT_H + GAP),
        )
        if buttons:
            big_buttons(scene, seats, buttons, across)

    def _buttons(self) -> list[BigButton]:
        tonight, buttons = self.app.tonight, []
        players = tonight.card_keeper.players
        present = tonight.host.present if tonight.host else range(len(players))
        left = [player for player in reversed(range(len(players))) if player not in present]
        names = shortened([limits.nickname for limits in players])
        for player in [*present, *left][:_MOST_SEATS]:
            give = partial(self._give, player)
            command = Command(
                names[player], number_key(player), give, id=f"seat {player}", deliberate=True
            )
            now = (
                tr("Its other phone goes blank")
                if tonight.on_a_phone(player)
                else tr("At the laptop now")
            )
            buttons.append(
                BigButton(command, tr("Has left, and may come back") if player in left else now)
            )
        return buttons

    def _give(self, player: int) -> None:
        self.app.back()
        self._phones.admit(self._phone, player)
