"""Reaching the saved evenings, which may first need the passphrase."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress
from tabletop.hosting.host import Host
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command, Field, Run, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, PAD
from tabletop.ui.kit.styles import BODY, HEADING, LEAD

PASSPHRASE_W = 700


def unlocked(app: App, then: Run) -> None:
    """Does it now, or once the passphrase has been given."""
    if app.store.folder.locked:
        app.show(Unlock(app, then))
    else:
        then()


def carry_on(app: App, session: str) -> None:
    """Opens a saved evening to play on, behind a progress bar, since it may need upgrading."""

    def resume(progress: Progress) -> Host:
        return Host.resume(app.store.folder.open(session), app.clock, progress)

    unlocked(app, lambda: work_on(app, tr("Opening the evening"), resume, app.begin))


class Unlock(Screen):
    """For the remembered cards there is a way on `without` the passphrase."""

    def __init__(self, app: App, then: Run, without: Run | None = None) -> None:
        super().__init__(app)
        self._then, self._without = then, without
        self._passphrase = Typed()
        self.focus = "passphrase"

    def chrome(self) -> Chrome:
        commands = [self.back()]
        if self._without:
            commands.append(Command(tr("Go on without"), "F2", partial(self._leave, self._without)))
        return Chrome(
            tr("Privacy"), commands=commands, primary=next_step(tr("Unlock"), self._unlock)
        )

    def compose(self, scene: Scene, box: Box) -> None:
        note = tr("An evening off the record needs no passphrase.")
        if self._without:
            note = tr("It brings back the remembered cards, and saves this evening.")
        _, place, _ = column(
            scene,
            box.centred(PASSPHRASE_W, box.h),
            Text(tr("Give the passphrase"), HEADING),
            FIELD_H,
            Text(note, BODY, theme.MUTED),
            gap=PAD,
        )
        name = tr("Passphrase")
        scene.add(place, Field("passphrase", name, self._passphrase, name, style=LEAD, secret=True))

    def _unlock(self) -> None:
        def unlock(progress: Progress) -> None:
            self.app.store.folder.unlock(self._passphrase.text, progress)
            # A crash may have left one untrimmed. A failure is told after the next evening.
            self.app.store.trim_ended()

        def refused() -> None:
            self._passphrase.wrong, self.focus = True, "passphrase"

        work_on(self.app, tr("Unlocking"), unlock, lambda _: self._leave(self._then), refused)

    def _leave(self, then: Run) -> None:
        self.app.back()
        then()
