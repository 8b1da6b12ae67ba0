"""Relives one evening: a recap of each game, and its steps on the real table and board."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.dates import day, time_of_day
from tabletop.core.players import from_a_record
from tabletop.core.wording import counted, named, shortened, they, who, winning
from tabletop.review.figures import recap
from tabletop.review.timeline import Frame, timeline
from tabletop.saved.evening import SavedEvening
from tabletop.ui import opening, theme
from tabletop.ui.kit.art import felt, paint_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller, button_row, list_row
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene, Spot
from tabletop.ui.review.charts import draw_chart
from tabletop.ui.review.export import ExportPage
from tabletop.ui.screen import Screen, next_step
from tabletop.ui.stage import draw_stage

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


def _in_short(frame: Frame) -> str:
    """For the list; the whole sentence stands under the table."""
    facts, names = frame.step.facts, [player.nickname for player in frame.players]
    if facts.event == "end":
        return named(winning(facts.winners), names)
    if facts.event not in ("hand", "round"):
        return frame.sentence
    result = they(facts.losers, "loses", "lose") if facts.losers else "a tie"
    return named(f"{frame.step.sentence.partition(':')[0]}: {result}", names)


class Review(Screen):
    def __init__(self, app: "Presenter", saved: SavedEvening) -> None:
        super().__init__(app)
        self._saved = saved
        self._frames = timeline(saved)
        self._names = [player.nickname for player in saved.players]
        self._games = recap((frame.step for frame in self._frames), self._names)
        self._game = 0
        self._steps = Scroller()
        self._stepping = not self._games
        self._go(0)

    def compose(self, scene: Scene) -> None:
        app, frames = self.app, self._frames
        commands = [self.back(), Command("Export…", "E", self._export)]
        if app.host is None and not frames[-1].state.closed:
            commands.append(
                Command("Carry on", "C", partial(opening.carry_on, app, self._saved.id))
            )
        date = day(frames[0].step.at)
        if from_a_record(self._saved.players):
            date = f"Imported on {date}"
        if self._stepping:
            commands.append(Command("Recap", "T", self._show_recap, enabled=bool(self._games)))
            at = self._steps.picked
            primary = next_step("Next step", partial(self._go, at + 1), at + 1 < len(frames))
            self._compose_steps(
                scene,
                self.frame(
                    scene,
                    date,
                    f"Step {at + 1} of {len(frames)}  ·  ← and → step, PgUp and PgDn jump",
                    commands,
                    primary,
                ),
            )
            return
        if len(self._games) > 1:
            commands.append(Command("Next game", "→", partial(self._turn, 1)))
        begin = partial(self._go_to_step, self._games[self._game].first_step)
        scene.bind(Command("Timeline", "T", begin))
        subtitle = f"Game {self._game + 1} of {len(self._games)}"
        self._compose_recap(
            scene, self.frame(scene, date, subtitle, commands, next_step("Step through it", begin))
        )

    def key(self, key: Key) -> bool:
        if not self._stepping:
            self._turn(-(key.name == "←"))
            return key.name == "←"
        at = self._steps.picked
        marks = [i for i, frame in enumerate(self._frames) if frame.step.facts.event]
        targets = {
            "←": at - 1, "↑": at - 1, "→": at + 1, "↓": at + 1, "Home": 0, "End": len(self._frames),
            "PgUp": max((i for i in marks if i < at), default=0),
            "PgDn": min((i for i in marks if i > at), default=len(self._frames)),
        }  # fmt: skip
        self._go(targets.get(key.name, at))
        return key.name in targets

    def scrolled(self, steps: int) -> None:
        self._go(self._steps.picked + steps) if self._stepping else self._turn(steps)

    def _compose_recap(self, scene: Scene, box: Box) -> None:
        game = self._games[self._game]
        top, rest = box.cut_top(box.h * 0.44, 12)
        banner, highlights = top.cut_left(top.w * 0.56, 12) if game.highlights else (top, top)
        felt(scene, banner, 40)
        middle = banner.centred(banner.w - 90, 130)
        result = "Unfinished" if game.winners is None else winning(game.winners)
        if game.winners and len(game.winners) > 2:
            result = f"A shared win: {who(*game.winners)}"
        result = named(result, shortened(self._names))
        scene.text(
            middle.band(0, 34),
            f"{game.title}  ·  {counted(game.rounds, game.round_name)}",
            22,
            theme.ON_FELT,
            align="centre",
        )
        scene.text(middle.band(36, 94), result, 60, theme.GOLD, 800, "centre", 2)
        for place, highlight in zip(highlights.rows(2, 12), game.highlights, strict=False):
            scene.panel(place, radius=16)
            inner = place.centred(place.w - 44, 90)
            heading, link = inner.band(0, 24).cut_right(70, 8)
            scene.text(heading, f"{highlight.title}  ·  {highlight.name}", 17, theme.MUTED)
            scene.text(inner.band(26, 62), highlight.text, 28, weight=700, lines=2)
            see = partial(self._go_to_step, highlight.step)
            scene.text(link, "See it →", 15, theme.GOLD, 600, "right")
            scene.add(
                highlight.title, Spot(place, highlight.title, see, takes_enter=True, radius=16)
            )
        charts, legend = rest.cut_bottom(30, 6)
        for place, chart in zip(charts.columns(len(game.charts), 12), game.charts, strict=False):
            draw_chart(scene, place, chart)
        for place, player in zip(
            legend.columns(max(6, len(game.players)), 8), game.players, strict=False
        ):
            badge, name = place.cut_left(22, 6)
            scene.picture(
                badge.centred(22, 22), paint_badge, str(player + 1), theme.seat_colour(player)
            )
            scene.text(name, self._names[player], 16, weight=600)

    def _compose_steps(self, scene: Scene, box: Box) -> None:
        frames, at = self._frames, self._steps.picked
        left, moves = box.cut_right(300, 14)
        rest, slider = left.cut_bottom(36, 4)
        stage, caption = rest.cut_bottom(54, 4)
        with scene.within(stage, 1120, 578) as room:
            draw_stage(scene, room, frames[at].view())
        scene.text(caption, frames[at].sentence, 19, weight=600, align="centre", lines=2)
        steps = [
            Command("←", "", partial(self._go, at - 1)),
            Command("→", "", partial(self._go, at + 1)),
        ]
        track = slider.cut_left(button_row(scene, slider, steps, 16, gap=6), 22)[1].cut_right(12)[0]
        last = max(1, len(frames) - 1)
        scene.panel(track.centred(track.w, 8), theme.LINE, 4)
        scene.panel(track.centred(track.w, 8)._replace(w=track.w * at / last), theme.GOLD, 4)
        for index in (i for i, frame in enumerate(frames) if frame.step.facts.event == "start"):
            scene.panel(
                Box(track.x + track.w * index / last - 1, track.cy - 10, 2, 20), theme.MUTED, 1
            )
        scene.panel(
            Box(track.x + track.w * at / last, track.cy, 0, 0).centred(22, 22), theme.TEXT, 11
        )
        scene.area(
            track.inset(-12, 0), lambda _, x, y: self._go(round((x - track.x) / track.w * last))
        )
        for index, row in self._steps.rows(scene, moves, len(frames), 48, 4):
            frame = frames[index]
            list_row(scene, row, index == at, 10)
            when, words = row.inset(9, 2).cut_left(40, 4)
            scene.text(when, time_of_day(frame.step.at), 12, theme.MUTED)
            scene.text(
                words,
                _in_short(frame),
                14,
                theme.TEXT if frame.step.facts.event else "#b3bcc6",
                600 if frame.step.facts.event else 500,
                lines=2,
            )
            scene.add(
                f"step {index - self._steps.top}",
                Spot(row, frame.sentence, partial(self._go, index), focusable=False, radius=10),
            )

    def _go(self, index: int) -> None:
        index = max(0, min(len(self._frames) - 1, index))
        self._frames[index].view()  # A damaged step is refused here, before it is drawn.
        self._steps.picked = index

    def _go_to_step(self, number: int) -> None:
        self._go(next(i for i, frame in enumerate(self._frames) if frame.step.number == number))
        self._stepping, self.focus = True, ""

    def _turn(self, by: int) -> None:
        self._game = (self._game + by) % len(self._games)

    def _show_recap(self) -> None:
        number = self._frames[self._steps.picked].step.number
        self._game = max(0, sum(game.first_step <= number for game in self._games) - 1)
        self._stepping = False

    def _export(self) -> None:
        in_sight = (
            self._frames[self._steps.picked].state.game_number if self._stepping else self._game + 1
        )
        self.app.show(ExportPage(self.app, self._saved, in_sight))
