"""Relives one evening: its champion, a recap of each game, or its steps one at a time."""

from functools import partial

from tabletop.core.dates import day
from tabletop.core.phrases import tr
from tabletop.core.players import from_a_record
from tabletop.review.champion import Night, night_of
from tabletop.review.figures import recap
from tabletop.review.timeline import games_in, timeline
from tabletop.saved.evening import SavedEvening
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.base.unlocking import carry_on
from tabletop.ui.games.catalogue import screens_of
from tabletop.ui.games.entries import LookBack
from tabletop.ui.games.night import draw_night
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.review.export import ExportPage
from tabletop.ui.review.recap import compose_recap
from tabletop.ui.review.steps import compose_steps, draw_step


class Review(Screen):
    def __init__(self, app: App, saved: SavedEvening) -> None:
        super().__init__(app)
        self._saved = saved
        self._frames = timeline(saved)
        nicknames = [player.nickname for player in saved.players]
        self._games = recap((frame.step for frame in self._frames), nicknames)
        self._frame = 0
        # From an evening that is open it starts at the latest game.
        self._game = max(0, len(self._games) - 1) if app.tonight.host else 0
        self._stepping = not self._games
        self._night = None if from_a_record(saved.players) else night_of(self._games)
        self._at_the_night = self._night is not None and app.tonight.host is None
        self._looks: dict[int, LookBack | None] = {}
        self._awards = False
        self._go(0)
        self.follow()

    def follow(self) -> None:
        """A game's own page is made when that game first comes into sight."""
        if self._games and self._game not in self._looks:
            game = self._games[self._game]
            last = next(
                frames[-1]
                for frames in games_in(self._frames)
                if frames[-1].step.number >= game.first_step
            )
            view = last.view().game
            make = screens_of(view).look_back if view else None
            self._looks[self._game] = make(self.app, last, game) if make else None

    @property
    def busy(self) -> bool:
        return any(look.busy for look in self._looks.values() if look)

    def work(self) -> None:
        for look in self._looks.values():
            if look and look.busy:
                look.work()

    def chrome(self) -> Chrome:
        frames, at = self._frames, self._frame
        commands = [self.back(), Command(tr("Export…"), "E", self._export)]
        if self.app.tonight.host is None and not self._saved.summary().closed:
            commands.append(
                Command(tr("Carry on"), "C", partial(carry_on, self.app, self._saved.id))
            )
        date = day(frames[0].step.at)
        if from_a_record(self._saved.players):
            date = tr("Imported on {date}", date=date)
        if self._stepping:
            commands.append(Command(tr("Recap"), "T", self._show_recap, enabled=bool(self._games)))
            onward = next_step(
                tr("Next step"), partial(self._go, at + 1), enabled=at + 1 < len(frames)
            )
            subtitle = labelled(
                tr(
                    "Step {number} of {count}  ·  ← and → step, PgUp and PgDn jump",
                    number=at + 1,
                    count=len(frames),
                )
            )
            return Chrome(date, subtitle, commands, onward)
        if night := self._night_in_sight:
            games = next_step(tr("Game by game"), self._turn_the_night)
            return Chrome(date, night.length, commands, games)
        if self._night:
            commands.append(Command(tr("The evening"), "N", self._turn_the_night))
        if len(self._games) > 1:
            commands.append(Command(tr("Next game"), "→", partial(self._turn, 1)))
        if look := self._looks.get(self._game):
            label = tr("The game") if self._awards else tr("Awards")
            commands += [Command(label, "A", self._turn_the_page), *look.commands()]
        begin = partial(self._go_to_step, self._games[self._game].first_step)
        subtitle = tr("Game {number} of {count}", number=self._game + 1, count=len(self._games))
        step_through = next_step(tr("Step through it"), begin)
        return Chrome(
            date, subtitle, commands, step_through, shortcuts=[Command(tr("Timeline"), "T", begin)]
        )

    def compose(self, scene: Scene, box: Box) -> None:
        if self._stepping:
            compose_steps(scene, box, self._frames, self._frame, self._go, games=self._games)
        elif night := self._night_in_sight:
            draw_night(scene, box, night)
        else:
            scene.on_scroll = self._turn
            if look := self._own_page():
                look.draw(scene, box)
            else:
                compose_recap(scene, box, self._games[self._game], self._go_to_step)

    def for_tv(self) -> Picture:
        if self._stepping:
            frame = self._frames[self._frame]
            draw = partial(draw_step, frame=frame, games=self._games)
            return Picture(draw, tr("Looking back"), frame.in_short())
        if night := self._night_in_sight:
            return Picture(partial(draw_night, night=night), tr("Looking back"), night.length)
        subtitle = tr("Game {number} of {count}", number=self._game + 1, count=len(self._games))
        if look := self._own_page():
            return Picture(look.draw, tr("Looking back"), subtitle)
        draw = partial(compose_recap, game=self._games[self._game], go_to_step=None)
        return Picture(draw, tr("Looking back"), subtitle)

    def key(self, key: Key) -> bool:
        if self._night_in_sight:
            self._at_the_night = key.name != "→"
            return key.name == "→"
        if not self._stepping:
            if key.name == "←":
                self._turn(-1)
            return key.name == "←"
        at, end = self._frame, len(self._frames)
        events = [index for index, frame in enumerate(self._frames) if frame.step.facts.event]
        targets = {
            "←": at - 1, "↑": at - 1, "→": at + 1, "↓": at + 1, "Home": 0, "End": end,
            "PgUp": max((index for index in events if index < at), default=0),
            "PgDn": min((index for index in events if index > at), default=end),
        }  # fmt: skip
        if key.name in targets:
            self._go(targets[key.name])
        return key.name in targets

    @property
    def _night_in_sight(self) -> Night | None:
        return self._night if self._at_the_night else None

    def _turn_the_night(self) -> None:
        self._at_the_night = not self._at_the_night

    def _own_page(self) -> LookBack | None:
        return None if self._awards else self._looks.get(self._game)

    def _turn_the_page(self) -> None:
        self._awards = not self._awards

    def _go(self, index: int) -> None:
        index = max(0, min(len(self._frames) - 1, index))
        self._frames[index].view()  # A damaged step is refused here, before it is drawn.
        self._frame = index

    def _go_to_step(self, number: int) -> None:
        self._go(next(i for i, frame in enumerate(self._frames) if frame.step.number == number))
        self._stepping, self.focus = True, ""

    def _turn(self, by: int) -> None:
        self._game = (self._game + by) % len(self._games)

    def _show_recap(self) -> None:
        """Of the game that the step in sight belongs to."""
        number = self._frames[self._frame].step.number
        begun = [game for game in self._games if game.first_step <= number]
        self._game, self._stepping = max(0, len(begun) - 1), False

    def _export(self) -> None:
        frame = self._frames[self._frame]
        if not self._stepping:
            first_step = self._games[self._game].first_step
            frame = next(each for each in self._frames if each.step.number == first_step)
        self.app.show(ExportPage(self.app, self._saved, frame.state.game_number))
