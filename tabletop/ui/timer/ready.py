"""Ready: one screen of checks before the card is turned."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.core.phrases import capital, joined, tr, tr_in
from tabletop.core.players import STOP_SIGN_LENGTH, Player, parse_stop_sign, tidy
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import full_stop, headed, listed
from tabletop.games.stakes.timecard import ConfirmReady, Reveal, asks_about_gag
from tabletop.games.view import allowed_in_words
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.consent import check_gag
from tabletop.present.care import called, leave_alone
from tabletop.ui.base.screen import App, Chrome, Picture, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.choices import Choice, Stepper
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Typed
from tabletop.ui.kit.input.key_labels import button_label
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, GAP, NEAR, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, HEADING, LEAD, NAME, NOTE, SENTENCE, SMALL_CONTROL
from tabletop.ui.limits.allowances import Allowed, compose_allowances, with_key
from tabletop.ui.timer.forfeit import ForfeitScreen
from tabletop.ui.timer.soundcheck import once_the_alarm_is_heard
from tabletop.ui.timer.stopbutton import NEEDS_THE_KEYBOARD, StopButton

_SIDE_W = 420
_SMALL_ROW_H = 40
_TV_W, _TV_H = 1000, 480
_CUES = {
    "start": tr_in("beginning", "Start"),
    "check_in": tr("Check-in"),
    "last_minute": tr("Last minute"),
    "stop": tr("Stop"),
}


class _Watcher(NamedTuple):
    name: str
    player: int | None = None
    watches: bool = True


_SOMEBODY = _Watcher(tr("Somebody"))
_NOBODY = _Watcher(tr("Nobody"), watches=False)


class Ready(ForfeitScreen):
    """A player who has never been asked what they allow answers that here."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._watcher = self._watchers()[0]
        self._gag_in: Chosen[bool | None] = Chosen(None)
        self._answer: Allowed = ()
        self._sign = Typed()
        self.focus = "watcher"

    def follow(self) -> None:
        """If the watcher has left, nobody takes their place unasked."""
        same = (w for w in self._watchers() if w._replace(name=self._watcher.name) == self._watcher)
        self._watcher = next(same, _NOBODY)
        self.care.picked_watcher = self._watcher.player
        if not asks_about_gag(self._limits_now, self._watcher.watches):
            self._gag_in.set(None)

    def chrome(self) -> Chrome:
        title = (
            tr("Ready") if self.view.nameless else tr("Ready for {name}", name=self.view.who.name)
        )
        ready = next_step(tr("We are ready"), self._confirm, deliberate=True)
        return Chrome(title, "", self.ways_out(), ready)

    def compose(self, scene: Scene, box: Box) -> None:
        main, side = box.cut_right(_SIDE_W, WIDE)
        self._compose_side(scene, sheet(scene, side))
        main = sheet(scene, main).inset(NEAR, 0)
        if self.limits.allows is None:
            main = self._compose_question(scene, main)
        self._compose_checks(scene, main)

    def for_tv(self) -> Picture:
        title = (
            tr("Getting ready")
            if self.view.nameless
            else tr("Getting ready for {name}", name=self.view.who.name)
        )
        watcher = tr("{name} watches", name=self._watcher.name)
        return Picture(self._draw_for_the_room, title, aside=watcher)

    def key(self, key: Key) -> bool:
        if self.limits.allows is not None or (answer := with_key(self._answer, key)) is None:
            return False
        self._set_answer(answer)
        return True

    @property
    def _limits_now(self) -> Player:
        """With what the player has ticked here, if they are being asked."""
        if self.limits.allows is not None:
            return self.limits
        sign = tidy(self._sign.text) if self._needs_sign else ""
        return replace(self.limits, allows=self._answer, stop_sign=self.limits.stop_sign or sign)

    @property
    def _needs_sign(self) -> bool:
        return "gag" in self._answer and not self.limits.stop_sign

    def _draw_for_the_room(self, scene: Scene, box: Box) -> None:
        with scene.within(box, _TV_W, _TV_H) as room:
            self._compose_checks(scene, sheet(scene, room).inset(NEAR, 0))

    def _watchers(self) -> list[_Watcher]:
        if self.app.tonight.solo:
            return [_SOMEBODY, _NOBODY]
        return [*(_Watcher(each.name, each.player) for each in self.view.watchers), _NOBODY]

    def _compose_question(self, scene: Scene, box: Box) -> Box:
        """Returns the room that is left."""
        name = called(self.view)
        asked = tr(
            "The others tickle {name} for the time drawn or set. What do they allow?", name=name
        )
        _, ticks = paragraphs(scene, box, Text(asked, LEAD.bold), ROW_H, gap=TIGHT)
        compose_allowances(scene, ticks, self._answer, self._set_answer, style=LEAD)
        rest = box.cut_top(ticks.bottom - box.y, NEAR)[1]
        if self._needs_sign:
            place, rest = rest.cut_top(_SMALL_ROW_H, TIGHT)
            hint = tr("A gag needs a stop sign with no voice, such as: drops the keys")
            scene.add(
                place, Field("stop sign", tr("Stop sign that needs no voice"), self._sign, hint)
            )
        return rest

    def _compose_checks(self, scene: Scene, box: Box) -> None:
        limits, watched, name = self._limits_now, self._watcher.watches, called(self.view)
        restrained = "restraints" in limits.permits(watched)
        reasons = [tr("There was an alcoholic shot tonight.")] if limits.had_alcohol else []
        if not watched:
            reasons.append(tr("Nobody is the watcher, so {name} gives their own yes.", name=name))
        elif "blindfold" in limits.permits(watched):
            reasons.append(tr("A blindfold goes on after the reveal."))
        box, bottom = box.cut_bottom(ROOMY, TIGHT)
        who_must = tr("The watcher must.") if watched else tr("The others must.")
        warning = joined(" ", (tr("The app cannot see or hear the signal."), who_must))
        scene.text(bottom, warning, SENTENCE.bold, theme.GOLD)
        *_, last = paragraphs(
            scene,
            box.band(0, box.h * 0.45),
            Text(allowed_in_words(limits, watched), HEADING, "" if restrained else theme.RED, 1),
            Text(joined(" ", reasons), LEAD, theme.MUTED),
            Text(leave_alone(self.view), SENTENCE.bold, theme.GOLD),
            gap=TIGHT,
        )
        numbers, words = box.cut_top(last.bottom - box.y)[1].inset(0, NEAR).cut_left(BADGE, WIDE)
        checks = (Text(check, SENTENCE) for check in self._checks(restrained))
        for number, row in enumerate(column(scene, words, *checks, gap=WIDE, align="left"), 1):
            badge(scene, numbers._replace(y=row.y, h=row.h), str(number), theme.GOLD)

    def _checks(self, restrained: bool) -> list[str]:
        # A sign that is too long is refused at Enter. Until then it must not push out the checks.
        limits = self._limits_now
        agreed = replace(limits, stop_sign=limits.stop_sign[:STOP_SIGN_LENGTH]).stop_signal
        tried = tr("The stop signal is agreed and has been tried")
        checks: list[str] = [full_stop(headed(tried, agreed) if agreed else tried)]
        if restrained:
            checks.append(tr("The restraints can come off at once."))
        lid = tr("The laptop’s lid stays open.")
        if self.app.tonight.phones:
            lid = tr("The lid stays open. Put away all phones but the watcher’s.")
        return [
            *checks,
            tr("Nose and neck are clear."),
            tr("Nobody leaves {name} alone.", name=called(self.view)),
            lid,
        ]

    def _compose_side(self, scene: Scene, box: Box) -> None:
        form, watchers = FormLayout(scene, box, gap=TIGHT), self._watchers()

        def heading(title: str) -> None:
            scene.text(form.whole(ROOMY), title, NAME)

        heading(tr("Who watches?"))
        Stepper(
            "watcher",
            tr("Watcher"),
            watchers.index(self._watcher),
            range(len(watchers)),
            lambda index: self._set_watcher(watchers[index]),
            shown=self._watcher.name,
            signs="‹›",
        ).compose(scene, form.whole(ROW_H))
        if asks_about_gag(self._limits_now, self._watcher.watches):
            form.whole(TIGHT)
            heading(tr("Is a gag in?"))
            options = [(False, tr("No gag")), (True, tr("A gag is in"))]
            gag = Choice("gag in", tr("Gag"), options, self._gag_in.value, self._gag_in.set)
            gag.compose(scene, form.whole(ROW_H))
        form.whole(TIGHT)
        heading(tr("Sound"))
        self._compose_sound(form)
        form.whole(TIGHT)
        heading(tr("Stop button"))
        self._compose_stop_button(form)
        paragraphs(scene, form.rest, Text(self.app.tonight.caution(), BODY.bold, theme.RED))

    def _compose_sound(self, form: FormLayout) -> None:
        guard = self.app.tonight.guard
        report, line = guard.sentry.report, form.whole(_SMALL_ROW_H)
        if report.silent:
            form.scene.text(line, tr("None. Watch the clock instead."), NAME, theme.RED)
        else:
            output = (
                tr("Goes to: {output}", output=report.output)
                if report.output
                else tr("Finding the output…")
            )
            form.scene.text(line, output, lines=2)
        cues = [
            Command(label, "", partial(guard.play, cue), id=f"try {cue}")
            for cue, label in _CUES.items()
        ]
        alarm = Command(tr("Test the alarm"), "T", partial(guard.play, "alarm"))
        for row in (cues, [alarm]):
            button_row(form.scene, form.whole(_SMALL_ROW_H), row, SMALL_CONTROL, gap=TIGHT)

    def _compose_stop_button(self, form: FormLayout) -> None:
        app, scene, learned = self.app, form.scene, self.limits.stop_buttons
        learn = Command(
            tr("Change…") if learned else tr("Learn…"), "S", lambda: app.show(StopButton(app))
        )
        row = form.whole(_SMALL_ROW_H)
        _, beside = row.cut_left(button_row(scene, row, [learn], SMALL_CONTROL), GAP)
        if learned:
            scene.text(
                beside, capital(listed(map(button_label, learned))), NAME, theme.GREEN, lines=2
            )
        else:
            scene.text(beside, tr("Optional: a clicker in the hand"), NOTE, lines=2)
        scene.text(form.whole(ROOMY), NEEDS_THE_KEYBOARD, NOTE)

    def _set_watcher(self, watcher: _Watcher) -> None:
        self._watcher = watcher
        self._gag_in.set(None)

    def _set_answer(self, answer: Allowed) -> None:
        self._answer = answer
        self._gag_in.set(None)

    def _confirm(self) -> None:
        self._check_answers()
        once_the_alarm_is_heard(self.app, self._be_ready)

    def _check_answers(self) -> None:
        limits = self._limits_now
        if self._needs_sign:
            self.read("stop sign", self._sign, parse_stop_sign)
        self.read("stop sign", self._sign, lambda _: check_gag(limits, self.limits))
        if asks_about_gag(limits, self._watcher.watches) and self._gag_in.value is None:
            self.focus = "gag in"
            raise Refusal(tr("Say whether a gag is in."))

    def _be_ready(self) -> None:
        # The watcher may have left while the alarm was being heard.
        chosen = self._watcher
        self.follow()
        require(self._watcher == chosen, tr("The watcher has left. Pick another."))
        view, limits, watcher = self.view, self._limits_now, self._watcher
        self.perform(ChangeLimits(view.who.player, limits, said_yes=True))
        self.perform(ConfirmReady(watcher.player, watcher.watches, self._gag_in.value))
        # A time that the player typed themselves has nothing to hide.
        if self.app.tonight.solo and not view.has_card and not view.opted_in:
            self.perform(Reveal())
