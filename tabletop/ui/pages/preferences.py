"""Preferences, and the choice of a screen for the TV."""

from functools import partial

from tabletop.core.language import LANGUAGES
from tabletop.core.phrases import tr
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

_WIDTH, _HEIGHT = 1000, 560
_LABEL_W = 130
_VOLUME_W = 220


class PreferencesPage(Screen):
    def chrome(self) -> Chrome:
        return Chrome(tr("Preferences"), "", [self.back()], next_step(tr("Done"), self.app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        prefer, now = self.app.store.prefer, self.app.store.preferences
        room = sheet(scene, box.centred(_WIDTH, _HEIGHT)).inset(GAP)
        form = FormLayout(scene, room, label_w=_LABEL_W)
        self._add_language(form)
        self._add_tv(form)
        words = tr("Animate the cards, and play out each showdown")
        form.add(
            Toggle("motion", words, now.animations, lambda on: prefer(animations=on)), tr("Motion")
        )
        words = tr("Four colours: diamonds are blue and clubs green")
        deck = Toggle("deck", words, now.four_colours, lambda on: prefer(four_colours=on))
        form.add(deck, tr("Deck"))
        words = tr("Say the time aloud, where the system has a voice")
        form.add(Toggle("speech", words, now.speech, lambda on: prefer(speech=on)), tr("Speech"))
        words = tr("Say who loses and wins, by their number")
        verdict = Toggle("verdict", words, now.spoken_verdict, lambda on: prefer(spoken_verdict=on))
        form.add(verdict, "")
        self._add_volume(form)
        self._add_sound(form)

    def _add_language(self, form: FormLayout) -> None:
        store = self.app.store
        options = [("", tr("As the system")), *LANGUAGES.items()]
        chosen = store.preferences.language if store.preferences.language in LANGUAGES else ""
        form.add(
            Choice(
                "language",
                tr("Language"),
                options,
                chosen,
                lambda code: store.prefer(language=code),
            )
        )
        form.note(
            tr("The translations are written by an AI model. No native speaker has checked them.")
        )

    def _add_tv(self, form: FormLayout) -> None:
        store, chosen = self.app.store, self.app.store.preferences.tv
        monitors = self.app.window.other_monitors()
        options = {each.name: f"{each.name} ({each.width}×{each.height})" for each in monitors}
        if chosen:
            options.setdefault(chosen, tr("{chosen} (not plugged in)", chosen=chosen))
        if options:
            choices = [("", tr("Off")), *options.items()]
            form.add(Choice("tv", tr("TV"), choices, chosen, lambda name: store.prefer(tv=name)))
        else:
            advice = tr("Plug in a second screen and extend the desktop; it will appear here.")
            form.scene.text(form.row(tr("TV")), advice)
        form.note(
            tr("The TV shows only what is public: never a player’s card, a private hand or a rack.")
        )

    def _add_volume(self, form: FormLayout) -> None:
        def turn_to(volume: int) -> None:
            self.app.store.prefer(volume=volume)
            self.app.sound("deal")

        volume = self.app.store.preferences.volume
        place, note = form.row(tr("Game sounds")).cut_left(_VOLUME_W, WIDE)
        shown = tr("{volume} of {loudest}", volume=volume, loudest=LOUDEST) if volume else tr("Off")
        stepper = Stepper(
            "volume", tr("Game sounds"), volume, range(LOUDEST + 1), turn_to, shown=shown
        )
        stepper.compose(form.scene, place)
        form.scene.text(note, tr("The alarm and the timer’s chimes are never turned down."), NOTE)

    def _add_sound(self, form: FormLayout) -> None:
        guard, row = self.app.tonight.guard, form.row(tr("Alarm"))
        test = Command(tr("Test the alarm"), "T", partial(guard.play, "alarm"))
        _, output = row.cut_left(button_row(form.scene, row, [test]), WIDE)
        report = guard.sentry.report
        if report.silent:
            form.scene.text(output, NO_SOUND, SENTENCE.bold, theme.RED)
        elif report.output:
            form.scene.text(output, tr("Sound goes to: {output}", output=report.output), lines=2)
