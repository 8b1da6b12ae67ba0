"""Ready: one screen of checks before the card is turned."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.players import Allowance, Player
from tabletop.core.refusal import Refusal
from tabletop.core.wording import capital, listed
from tabletop.games.forfeits import ConfirmReady, Reveal, asks_about_gag
from tabletop.games.view import allowed_in_words
from tabletop.ui import theme
from tabletop.ui.kit.art import paint_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button, button_row, choice, stepper
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.pages.allowances import compose_allowances, with_key
from tabletop.ui.screen import next_step
from tabletop.ui.timer.face import called
from tabletop.ui.timer.forfeit import ForfeitScreen
from tabletop.ui.timer.stopbutton import NEEDS_THE_KEYBOARD, StopButton

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_CUES = (
    ("Start", "start"),
    ("Check-in", "check_in"),
    ("Last minute", "last_minute"),
    ("Stop", "stop"),
)


class Ready(ForfeitScreen):
    """A player whose card has never been asked what they allow answers that here."""

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        named = [(player.player, player.name) for player in self.view.watchers]
        self._watchers: list[tuple[int | None, str]] = (
            [(None, "Somebody")] if app.solo else [*named]
        )
        self._watcher = 0
        self._gag_in: bool | None = None
        self._answer: tuple[Allowance, ...] = ()
        self.focus = "Watcher"

    @property
    def _watched(self) -> bool:
        return self._watcher < len(self._watchers)

    @property
    def _unanswered(self) -> bool:
        return self.host.players[self.view.who.player].allows is None

    @property
    def _card(self) -> Player:
        card = self.host.players[self.view.who.player]
        return replace(card, allows=self._answer) if self._unanswered else card

    def compose(self, scene: Scene) -> None:
        title = "Ready" if self.app.solo else f"Ready for {self.view.who.name}"
        ready = next_step("We are ready", self._confirm, deliberate=True)
        body = self.frame(scene, title, "", [*self.history(), *self.ways_out()], ready)
        checks, side = body.cut_right(420, 18)
        scene.panel(checks, radius=18)
        scene.panel(side, radius=18)
        self._compose_side(scene, side.inset(22, 16))
        self._compose_checks(scene, self._compose_allowed(scene, checks.inset(30, 16)))

    def key(self, key: Key) -> bool:
        if not self._unanswered or (answer := with_key(self._answer, key)) is None:
            return False
        self._set_answer(answer)
        return True

    def _compose_allowed(self, scene: Scene, box: Box) -> Box:
        """Returns the room that is left."""
        card, name = self._card, called(self.view)
        if self._unanswered:
            question, box = box.cut_top(58, 2)
            asked = f"The others tickle {name} for the time drawn or set. What do they allow?"
            scene.text(question, asked, 22, theme.TEXT, 700, lines=2)
            answers, box = box.cut_top(48, 4)
            compose_allowances(scene, answers, self._answer, self._set_answer, size=22)
        restrained = "restraints" in card.permits(self._watched)
        title, box = box.cut_top(54)
        shade = theme.TEXT if restrained else theme.RED
        scene.text(title, allowed_in_words(card, self._watched), 36, shade, 800)
        reasons = ["There was an alcoholic shot tonight."] if card.had_alcohol else []
        if not self._watched:
            reasons.append(f"Nobody is the watcher, so {name} gives their own yes.")
        elif "blindfold" in card.permits(self._watched):
            reasons.append("A blindfold goes on after the reveal.")
        if reasons:
            line, box = box.cut_top(32)
            scene.text(line, " ".join(reasons), 22, theme.MUTED)
        if card.leave_alone:
            line, box = box.cut_top(40 if len(", ".join(card.leave_alone)) < 36 else 62)
            words = f"Leave alone: {', '.join(card.leave_alone)}"
            scene.text(line, words, 28, theme.GOLD, 700, lines=3)
        return box

    def _compose_checks(self, scene: Scene, box: Box) -> None:
        signal = self.view.stop_signal
        lines = [f"The stop signal is agreed and has been tried{f': {signal}' if signal else ''}."]
        if "restraints" in self._card.permits(self._watched):
            lines.append("The restraints can come off at once.")
        lines += [
            "Nose and neck are clear.",
            f"Nobody leaves {called(self.view)} alone.",
            "The laptop’s lid stays open.",
        ]
        box, bottom = box.cut_bottom(40, 2)
        watcher = "The watcher must." if self._watched else "The others must."
        scene.text(bottom, f"The app cannot see or hear the signal. {watcher}", 24, theme.GOLD, 700)
        # The signal can be long, so its line gets a larger share of the room.
        pitch = min(66, (box.h - 6) / (len(lines) + 0.5))
        box = box.cut_top(6)[1]
        for row, line in enumerate(lines):
            place, box = box.cut_top(pitch * (1 if row else 1.5))
            number, words = place.cut_left(34, 14)
            scene.picture(number.centred(32, 32), paint_badge, str(row + 1), theme.GOLD)
            scene.text(words, line, 26, lines=3)

    def _compose_side(self, scene: Scene, box: Box) -> None:
        app, names = self.app, [*(name for _, name in self._watchers), "Nobody"]

        def section(title: str, height: float) -> Box:
            nonlocal box
            scene.text(box.band(0, 30), title, 21, weight=700)
            room, box = box.cut_top(32)[1].cut_top(height, 12)
            return room

        place, at = section("Who watches?", 48), self._watcher
        stepper(scene, place, "Watcher", at, range(len(names)), self._set_watcher, names[at], "‹›")
        if asks_about_gag(self._card, self._watched):
            options = [(False, "No gag"), (True, "A gag is in")]
            choice(scene, section("Is a gag in?", 48), "Gag", options, self._gag_in, self._set_gag)
        self._compose_sound(scene, section("Sound", 126))
        learned = self._card.stop_buttons
        room = section("Stop button", 78)
        learn = Command("Change…" if learned else "Learn…", "S", lambda: app.show(StopButton(app)))
        place, names_place = room.band(0, 42).cut_left(160, 12)
        button(scene, place, learn, 16)
        if learned:
            scene.text(names_place, capital(listed(learned)), 19, theme.GREEN, 700, lines=2)
        else:
            scene.text(names_place, "Optional: a clicker in the hand", 16, theme.MUTED, lines=2)
        scene.text(room.band(46, 30), NEEDS_THE_KEYBOARD, 16, theme.MUTED)
        scene.paragraph(box, " ".join(app.attendant.cautions()), 18, theme.RED, 600)

    def _compose_sound(self, scene: Scene, box: Box) -> None:
        guard, report = self.app.guard, self.app.guard.sentry.report
        if report.silent:
            scene.text(box.band(0, 32), "None. Watch the clock instead.", 20, theme.RED, 700)
        else:
            output = f"Goes to: {report.output}" if report.output else "Finding the output…"
            scene.text(box.band(0, 40).moved(0, -4), output, 18, lines=2)
        tests = [Command(label, "", partial(guard.play, cue)) for label, cue in _CUES]
        button_row(scene, box.band(38, 40), tests, 15, gap=6)
        alarm = Command("Test the alarm", "T", partial(guard.play, "alarm"))
        button_row(scene, box.band(84, 40), [alarm], 15)

    def _set_watcher(self, watcher: int) -> None:
        self._watcher, self._gag_in = watcher, None

    def _set_gag(self, gag_in: bool) -> None:
        self._gag_in = gag_in

    def _set_answer(self, answer: tuple[Allowance, ...]) -> None:
        self._answer, self._gag_in = answer, None

    def _confirm(self) -> None:
        view, card = self.view, self._card
        if asks_about_gag(card, self._watched) and self._gag_in is None:
            self.focus = "Gag"
            raise Refusal("Say whether a gag is in.")
        watcher = self._watchers[self._watcher][0] if self._watched else None
        self.host.change_limits(view.who.player, card)
        self.host.perform(ConfirmReady(watcher, self._watched, self._gag_in))
        if self.app.solo and not view.has_card and not view.opted_in:
            self.host.perform(Reveal())
