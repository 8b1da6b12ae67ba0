"""Home: carry on, a new evening, just the timer, or past evenings."""

from contextlib import suppress
from functools import cached_property

from tabletop.core.dates import day
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Summary
from tabletop.core.wording import listed
from tabletop.ui import opening, theme
from tabletop.ui.kit.controls import tile_button
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.pages.emblem import draw_emblem
from tabletop.ui.screen import Screen

_LOOK_BACK = 3
# Imported games do not count towards those, but reading many would slow the start.
_MOST_READ = 100


class Home(Screen):
    @cached_property
    def _unfinished(self) -> tuple[str, Summary] | None:
        played = 0
        for session in self.app.folder.ids()[:_MOST_READ]:
            with suppress(Refusal):
                summary = self.app.folder.summary(session)
                if not summary.closed:
                    return session, summary
                played += not summary.imported
            if played == _LOOK_BACK:
                break
        return None

    def compose(self, scene: Scene) -> None:
        app = self.app
        commands = [
            Command("Preferences", "S", self._preferences),
            Command("Privacy", "V", self._privacy),
        ]
        body = self.frame(scene, "", "", commands, None)
        picture, menu = body.centred(1180, 540).cut_left(600, 50)
        draw_emblem(scene, picture.inset(0, 25))
        scene.text(menu.band(4, 76), "Tabletop", 64, weight=800)
        scene.text(
            menu.band(82, 30), "Two party games for adults who choose to play.", 20, theme.MUTED
        )
        tiles = []
        if app.folder.locked:
            detail = "To carry on or relive a saved evening"
            if app.folder.keys.unfinished:
                detail = "Not every saved evening is encrypted: see Privacy"
            tiles.append((Command("Unlock", "Enter", self._unlock, "gold"), detail))
            scene.bind(Command("Unlock", "U", self._unlock))
        elif self._unfinished:
            session, summary = self._unfinished
            carry_on = Command("Carry on", "Enter", lambda: opening.carry_on(app, session), "gold")
            tiles.append((carry_on, f"{day(summary.began_at)}  ·  {listed(summary.players)}"))
        first = not any(command.key == "Enter" for command, _ in tiles)
        new = Command(
            "New evening", "Enter" if first else "N", self._new, "gold" if first else "plain"
        )
        scene.bind(Command("New evening", "N", self._new))
        waiting = listed(card.nickname for card in app.gathering.cards)
        tiles += [
            (
                new,
                f"With {waiting}" if waiting else "Tickle Poker, Strip Scrabble or the time card",
            ),
            (Command("Just the timer", "T", self._timer), "A huge clock that any key stops"),
            (Command("Past evenings", "R", self._past), "Relive, export or erase them"),
        ]
        for place, (command, detail) in zip(
            menu.cut_top(135)[1].band(0, 380).rows(len(tiles), 12), tiles, strict=True
        ):
            tile_button(scene, place, command, detail, 26)

    def _unlock(self) -> None:
        opening.unlocked(self.app, self.app.leave_evening)

    def _new(self) -> None:
        from tabletop.ui.pages.lobby import Lobby

        self.app.show(Lobby(self.app))

    def _timer(self) -> None:
        from tabletop.ui.timer.solo import SoloTimer

        self.app.show(SoloTimer(self.app))

    def _past(self) -> None:
        from tabletop.ui.review.past import PastEvenings

        opening.unlocked(self.app, lambda: self.app.show(PastEvenings(self.app)))

    def _preferences(self) -> None:
        from tabletop.ui.pages.preferences import PreferencesPage

        self.app.show(PreferencesPage(self.app))

    def _privacy(self) -> None:
        from tabletop.ui.pages.privacy import Privacy

        self.app.show(Privacy(self.app))
