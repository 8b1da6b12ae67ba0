"""Learns the buttons of something that the player holds in order to stop the clock."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.wording import listed
from tabletop.hosting.consent import LEFT_MOUSE_BUTTON
from tabletop.ui import theme
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import called
from tabletop.ui.timer.forfeit import ForfeitScreen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

NEEDS_THE_KEYBOARD = "It works only while Tabletop has the keyboard."


class StopButton(ForfeitScreen):
    """Any key may be on a clicker, Esc too. So only Enter leaves, after it was once refused."""

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._enter_refused = False

    @property
    def _card(self) -> Player:
        return self.host.players[self.view.who.player]

    def compose(self, scene: Scene) -> None:
        learned = self._card.stop_buttons
        forget = Command("Forget them", "", lambda: self._keep(()), enabled=bool(learned))
        done = next_step("Done", self.app.back, deliberate=True)
        body = self.frame(scene, "Stop button", "", [forget], done)
        scene.area(body, lambda *_: self.learn(LEFT_MOUSE_BUTTON))
        scene.panel(body, radius=22)
        inner = body.inset(50, 30)

        def line(down: float, height: float, text: str, size: float, shade: str, w: int) -> None:
            scene.text(inner.band(down, height), text, size, shade, w, "centre", 2)

        line(0, 76, "Press each of its buttons once", 52, theme.TEXT, 800)
        holds = f"{called(self.view)} holds a presenter’s clicker, a remote or a mouse"
        what = f"If {holds}, its buttons will only ever stop the clock and ring."
        line(80, 80, what, 26, theme.MUTED, 500)
        if learned:
            line(180, 150, f"Learned: {listed(learned)}", 56, theme.GREEN, 800)
        else:
            line(180, 150, "Nothing learned yet", 56, theme.FAINT, 800)
        line(344, 40, NEEDS_THE_KEYBOARD, 26, theme.GOLD, 700)
        barred = "Enter, Space and the left mouse button are the watcher’s, and cannot be learned."
        line(388, 40, barred, 24, theme.TEXT, 500)
        line(428, 40, "To finish, click Done or press Enter twice.", 24, theme.TEXT, 500)

    def learns(self, button: str) -> bool:
        leaves = button == "Enter" and self._enter_refused
        return button not in ("", "Modifier", LEFT_MOUSE_BUTTON) and not leaves

    def learn(self, button: str) -> None:
        self.app.keyboard.unsettle()
        self._enter_refused = button == "Enter"
        try:
            self._keep(tuple(dict.fromkeys((*self._card.stop_buttons, button))))
        except Refusal as refusal:
            again = " Enter again is “Done”." if self._enter_refused else ""
            raise Refusal(f"{refusal} Do not hand over a device that has it.{again}") from None

    def _keep(self, buttons: tuple[str, ...]) -> None:
        self.host.change_limits(self.view.who.player, replace(self._card, stop_buttons=buttons))
