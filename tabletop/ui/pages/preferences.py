"""Preferences, and the choice of a screen for the TV."""

from functools import partial

from tabletop.hosting.hearing import NO_SOUND
from tabletop.storage.preferences import LOUDEST
from tabletop.ui.base.screen import Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.choices import Choice, Stepper, Toggle
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, WIDE
from tabletop.ui.kit.styles import NOTE, SENTENCE

_WIDTH, _HEIGHT = 940, 500
_LABEL_W = 130
_VOLUME_W = 220


class PreferencesPage(Screen):
    def chrome(self) -> Chrome:
        return Chrome("Preferences", "", [self.back()], next_step("Done", self.app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        prefer, now = self.app.store.prefer, self.app.store.preferences
        room = sheet(scene, box.centred(_WIDTH, _HEIGHT)).inset(GAP)
        form = FormLayout(scene, room, label_w=_LABEL_W, gap=GAP)
        self._add_tv(form)
        words = "Animate the cards, and play out each showdown"
        form.add(
            Toggle("motion", words, now.animations, lambda on: prefer(animations=on)), "Motion"
        )
        words = "Four colours: diamonds are blue and clubs green"
        deck = Toggle("deck", words, now.four_colours, lambda on: prefer(four_colours=on))
        form.add(deck, "Deck")
        words = "Say the time aloud, where the system has a voice"
        form.add(Toggle("speech", words, now.speech, lambda on: prefer(speech=on)), "Speech")
        words = "Say who loses and wins, by their number"
        verdict = Toggle("verdict", words, now.spoken_verdict, lambda on: prefer(spoken_verdict=on))
        form.add(verdict, "")
        self._add_volume(form)
        self._add_sound(form)

    def _add_tv(self, form: FormLayout) -> None:
        store, chosen = self.app.store, self.app.store.preferences.tv
        monitors = self.app.window.other_monitors()
        options = {each.name: f"{each.name} ({each.width}×{each.height})" for each in monitors}
        if chosen:
            options.setdefault(chosen, f"{chosen} (not plugged in)")
        if options:
            choices = [("", "Off"), *options.items()]
            form.add(Choice("tv", "TV", choices, chosen, lambda name: store.prefer(tv=name)))
        else:
            advice = "Plug in a second screen and extend the desktop; it will appear here."
            form.scene.text(form.row("TV"), advice)
        form.note(
            "The TV shows only what is public: never a player’s card, a private hand or a rack."
        )

    def _add_volume(self, form: FormLayout) -> None:
        def turn_to(volume: int) -> None:
            self.app.store.prefer(volume=volume)
            self.app.sound("deal")

        volume = self.app.store.preferences.volume
        place, note = form.row("Game sounds").cut_left(_VOLUME_W, WIDE)
        shown = f"{volume} of {LOUDEST}" if volume else "Off"
        stepper = Stepper("volume", "Game sounds", volume, range(LOUDEST + 1), turn_to, shown=shown)
        stepper.compose(form.scene, place)
        form.scene.text(note, "The alarm and the timer’s chimes are never turned down.", NOTE)

    def _add_sound(self, form: FormLayout) -> None:
        guard, row = self.app.tonight.guard, form.row("Alarm")
        test = Command("Test the alarm", "T", partial(guard.play, "alarm"))
        _, output = row.cut_left(button_row(form.scene, row, [test]), WIDE)
        report = guard.sentry.report
        if report.silent:
            form.scene.text(output, NO_SOUND, SENTENCE.bold, theme.RED)
        elif report.output:
            form.scene.text(output, f"Sound goes to: {report.output}", lines=2)
