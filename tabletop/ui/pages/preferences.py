"""Preferences, and the choice of a screen for the TV."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.attendant import NO_SOUND
from tabletop.ui.kit.controls import button, choice, labelled, toggle
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import Screen, next_step
from tabletop.ui.tv import screen_name

_SWITCHES = (
    ("animations", "Motion", "Animate dealing and the reveal"),
    ("speech", "Speech", "Say the time aloud, where the system has a voice"),
    ("remember_nicknames", "Nicknames", "Suggest the last saved evening’s nicknames"),
)


class PreferencesPage(Screen):
    def compose(self, scene: Scene) -> None:
        app, now = self.app, self.app.preferences
        body = self.frame(
            scene, "Preferences", "", [self.back()], next_step("Done", app.back)
        ).centred(940, 500)
        scene.panel(body, radius=18)
        rows = [row.centred(row.w, 48) for row in body.inset(32, 22).rows(6)]
        screens = [
            (screen_name(s), f"{screen_name(s)} ({s.size().width()}×{s.size().height()})")
            for s in app.tv.other_screens()
        ]
        if now.tv and now.tv not in dict(screens):
            screens.append((now.tv, f"{now.tv} (not plugged in)"))
        tv = labelled(scene, rows[0], "TV", 130)
        if screens:
            choice(scene, tv, "TV", [("", "Off"), *screens], now.tv, app.tv.choose)
        else:
            scene.text(
                tv, "Plug in a second screen and extend the desktop; it will appear here.", 18
            )
        note = "The TV shows only what is public: never a private hand or rack."
        scene.text(labelled(scene, rows[0].band(48, 26), "", 130), note, 15, theme.MUTED)
        for row, (field, label, words) in zip(rows[2:5], _SWITCHES, strict=True):
            place = labelled(scene, row, label, 130)
            toggle(scene, place, words, getattr(now, field), partial(self._switch, field))
        test, output = labelled(scene, rows[5], "Sound", 130).cut_left(210, 18)
        button(scene, test, Command("Test the alarm", "T", partial(app.guard.play, "alarm")))
        report = app.guard.sentry.report
        if report.silent:
            scene.text(output, NO_SOUND, 24, theme.RED, 700)
        elif report.output:
            scene.text(output, f"Sound goes to: {report.output}", 18, lines=2)

    def _switch(self, field: str, on: bool) -> None:
        self.app.prefer(**{field: on})
