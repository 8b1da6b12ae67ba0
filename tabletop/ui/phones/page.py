"""Turning phones on and off. Everything is explained before anything listens."""

from tabletop.core.phrases import joined, tr
from tabletop.phones.net import addresses
from tabletop.phones.net.addresses import Address
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Stepper
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROW_H, WIDE
from tabletop.ui.kit.styles import BODY, LEAD, SUBHEADING

_SIDE_W = 400
_LABEL_W = 100
TRUST = tr(
    "It is plain http. Other guests are kept out, but somebody who records or tampers with the "
    "Wi-Fi could read it. Use a network you trust."
)
WHAT_TO_TRY = (
    tr("Put the phone on the same Wi-Fi as this laptop."),
    tr("Guest and hotel Wi-Fi keep devices apart. Join one phone’s hotspot instead."),
    tr("Turn off any VPN, on the phone and here."),
    tr("Allow Tabletop, or Python, in this computer’s firewall."),
)
_BEFORE_LISTENING = (
    tr(
        "Each player may fill in their card, see their hand or rack, and press Stop on their own "
        "phone. There is nothing to install, and it lasts for this evening only."
    ),
    tr("Phones have cameras, which may be unwelcome at this table. Ask everybody first."),
    TRUST,
    tr(
        "If this computer’s firewall asks, allow it on private networks. "
        "A “no” there blocks phones until it is undone in the system’s settings."
    ),
)


class PhonesPage(Screen):
    help_topic = "phones"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._addresses: list[Address] = []
        self._why_none = ""
        self._at = Chosen(0)
        self._look()
        self.focus = "address" if len(self._addresses) > 1 else ""

    def chrome(self) -> Chrome:
        phones, commands = self.app.tonight.phones, [self.back()]
        commands.append(Command(tr("Look for networks again"), "R", self._look))
        if phones:
            commands.append(
                Command(tr("Turn phones off"), "O", self._asking(tr("Turn them off"), None))
            )
        if not self._addresses:
            primary = next_step(tr("Done"), self.app.back)
        elif phones is None:
            primary = next_step(tr("Turn phones on"), lambda: self._switch(self._address))
        elif phones.address.ip == self._address.ip:
            primary = next_step(tr("Done"), self.app.back)
        else:
            primary = next_step(
                tr("Use this address"), self._asking(tr("Change it"), self._address)
            )
        return Chrome(tr("Phones"), tr("On") if phones else tr("Off"), commands, primary)

    def compose(self, scene: Scene, box: Box) -> None:
        main, side = box.cut_right(_SIDE_W, WIDE)
        words, address = sheet(scene, main).inset(NEAR).cut_bottom(ROW_H, GAP)
        heading = Text(tr("Play on your phones, if everybody wants to"), SUBHEADING)
        paragraphs(
            scene, words, heading, *(Text(line, LEAD) for line in _BEFORE_LISTENING), gap=WIDE
        )
        self._compose_address(scene, address)
        causes = (
            Text(cause, BODY, theme.SOFT) for cause in (*WHAT_TO_TRY, tr("Try another address."))
        )
        heading = Text(tr("If a phone cannot join"), SUBHEADING)
        paragraphs(scene, sheet(scene, side).inset(NEAR), heading, *causes, gap=WIDE)

    @property
    def _address(self) -> Address:
        return self._addresses[self._at.value]

    def _compose_address(self, scene: Scene, box: Box) -> None:
        if not self._addresses:
            scene.text(box, self._why_none, BODY.bold, theme.RED, lines=2)
            return
        shown = joined("  ·  ", (self._address.ip, self._address.described))
        span = range(len(self._addresses))
        stepper = Stepper(
            "address", tr("Address"), self._at.value, span, self._at.set, shown=shown, signs="‹›"
        )
        stepper.compose(scene, FormLayout(scene, box, label_w=_LABEL_W).row(tr("Address")))

    def _look(self) -> None:
        """The address last used, or given on the command line, stays first while it is there."""
        last = self.app.tonight.phones_address
        first = [last] if last and not addresses.is_gone(last) else []
        others = (each for each in addresses.candidates() if not (first and each.ip == first[0].ip))
        self._addresses = [*first, *others]
        self._why_none = addresses.why_none()
        self._at.set(0)

    def _asking(self, yes: str, address: Address | None) -> Run:
        app = self.app

        def confirmed() -> None:
            app.back()
            self._switch(address)

        def ask() -> None:
            if app.tonight.phones and app.tonight.phones.register.admitted:
                lines = [tr("Every phone goes blank, and the laptop takes over its seat.")]
                ask_first(app, tr("Phones are in use"), lines, yes, confirmed)
            else:
                self._switch(address)

        return ask

    def _switch(self, address: Address | None) -> None:
        self.app.switch_phones(address)
        self.app.back("" if address else tr("Phones are off."))
