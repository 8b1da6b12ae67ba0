"""Ready: one screen of checks before the card is turned."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.refusal import Refusal
from tabletop.games.forfeits import ConfirmReady, Reveal
from tabletop.ui import theme
from tabletop.ui.kit.art import paint_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button_row, choice, stepper
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import called
from tabletop.ui.timer.forfeit import ForfeitScreen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_CUES = (
    ("Start", "start"),
    ("Check-in", "check_in"),
    ("Last minute", "last_minute"),
    ("Stop", "stop"),
)


class Ready(ForfeitScreen):
    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        named = [(player.player, player.name) for player in self.view.watchers]
        self._watchers: list[tuple[int | None, str]] = (
            [(None, "Somebody")] if app.solo else [*named]
        )
        self._watcher = 0
        self._can_speak: bool | None = None
        self.focus = "Watcher"

    @property
    def _watched(self) -> bool:
        return self._watcher < len(self._watchers)

    def compose(self, scene: Scene) -> None:
        view = self.view
        title = "Ready" if self.app.solo else f"Ready for {view.who.name}"
        body = self.frame(
            scene,
            title,
            "",
            [*self.history(), *self.ways_out()],
            next_step("We are ready", self._confirm),
        )
        checks, side = body.cut_right(440, 18)
        scene.panel(checks, radius=18)
        scene.panel(side, radius=18)
        self._compose_checks(scene, checks.inset(34, 24))
        side = side.inset(24, 20)
        names = [*(name for _, name in self._watchers), "Nobody"]
        scene.text(side.band(0, 30), "Who watches?", 21, weight=700)
        stepper(
            scene,
            side.band(36, 52),
            "Watcher",
            self._watcher,
            range(len(names)),
            partial(setattr, self, "_watcher"),
            names[self._watcher],
            "‹›",
        )
        y = 106
        if view.opted_in:
            scene.text(side.band(y, 30), "Is a gag in?", 21, weight=700)
            choice(
                scene,
                side.band(y + 36, 52),
                "Gag",
                [(True, "No gag"), (False, "A gag is in")],
                self._can_speak,
                partial(setattr, self, "_can_speak"),
            )
            y += 106
        scene.text(side.band(y, 30), "Sound test", 21, weight=700)
        button_row(
            scene,
            side.band(y + 36, 42),
            [Command(label, "", partial(self.app.sound.play, cue)) for label, cue in _CUES],
            15,
            gap=6,
        )
        button_row(
            scene,
            side.band(y + 86, 42),
            [Command("End alarm", "T", partial(self.app.sound.play, "alarm"))],
            15,
        )
        for row, caution in enumerate(self.cautions()):
            scene.text(side.band(-76 - row * 80, 74), caution, 18, theme.RED, 600, lines=3)

    def _compose_checks(self, scene: Scene, box: Box) -> None:
        view, name = self.view, called(self.view)
        signal = (
            f"The stop signal has been tried{f': {view.stop_signal}' if view.stop_signal else ''}."
        )
        if view.unrestrained or not self._watched:
            why = (
                "There was an alcoholic shot tonight."
                if view.unrestrained
                else "Nobody is the watcher."
            )
            own = "" if self._watched else f" {view.who.name} gives their own yes."
            title, shade, lines = "No restraints or gag", theme.RED, [why + own, signal]
        else:
            title, shade, lines = (
                "Before the reveal",
                theme.TEXT,
                [signal, "The restraints can come off at once."],
            )
        lines += ["Nose and neck are clear.", f"Nobody leaves {name} alone."]
        scene.text(box.band(0, 60), title, 44, shade, 800)
        for row, line in enumerate(lines):
            number, words = box.band(76 + row * 74, 68).cut_left(38, 16)
            scene.picture(number.centred(38, 38), paint_badge, str(row + 1), theme.GOLD)
            scene.text(words, line, 26, lines=2)
        if self._watched:
            scene.text(
                box.band(-124, 62),
                "The app cannot see or hear the signal. The watcher must.",
                24,
                theme.GOLD,
                700,
                lines=2,
            )
        if not view.unrestrained and self._watched:
            note = (
                "Gag and blindfold are the player’s choice. A blindfold goes on after the reveal."
            )
            scene.text(box.band(-56, 56), note, 19, theme.MUTED, lines=2)

    def _confirm(self) -> None:
        view = self.view
        gag_possible = self._watched and not view.unrestrained
        if view.opted_in and gag_possible and self._can_speak is None:
            self.focus = "Gag"
            raise Refusal("Say whether a gag is in.")
        watcher = self._watchers[self._watcher][0] if self._watched else None
        self.host.perform(ConfirmReady(watcher, self._watched, self._can_speak is not False))
        if self.app.solo and not view.has_card and not view.opted_in:
            self.host.perform(Reveal())
