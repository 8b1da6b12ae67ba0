"""The list of past evenings, which reads only what is in sight unless it is being searched."""

import time
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.dates import day, time_of_day
from tabletop.core.players import folded
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Summary
from tabletop.core.wording import capital, counted, listed, won_by
from tabletop.hosting.imports import import_file
from tabletop.saved.evening import SavedEvening
from tabletop.saved.reading import load
from tabletop.ui import opening, theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller, list_row
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Field, Scene, Spot, Typed
from tabletop.ui.pages.privacy import ask_to_erase, in_words
from tabletop.ui.review.evening import Review
from tabletop.ui.review.tallies import SLICE_S, Tallies
from tabletop.ui.screen import Screen, next_step
from tabletop.ui.working import work_on

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class PastEvenings(Screen):
    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._ids = app.folder.ids()
        self._read: dict[str, Summary | str] = {}
        self._words: dict[str, str] = {}
        self._search = Typed()
        self._list = Scroller()
        self.focus = "Search"

    def compose(self, scene: Scene) -> None:
        app, wanted = self.app, folded(self._search.text).split()
        found = (
            [s for s in self._ids if all(word in self._words.get(s, "") for word in wanted)]
            if wanted
            else self._ids
        )
        picked = found[min(self._list.picked, len(found) - 1)] if found else ""
        summary = self._summary(picked) if picked else ""
        commands = [
            Command("Back", "Esc", app.leave_evening),
            Command(
                "Figures", "F2", lambda: app.show(Tallies(app, self._ids)), enabled=bool(self._ids)
            ),
            Command("Import…", "F3", self._import),
            Command("Erase", "F4", partial(self._ask_to_erase, picked), enabled=bool(picked)),
        ]
        if isinstance(summary, Summary) and not summary.closed:
            commands.append(Command("Carry on", "F5", partial(opening.carry_on, app, picked)))
        searching = wanted and len(self._read) < len(self._ids)
        subtitle = "Searching…" if searching else counted(len(found), "evening")
        body = self.frame(
            scene,
            "Past evenings",
            subtitle,
            commands,
            next_step("Relive it", partial(self._open, picked), bool(picked)),
        )
        search, rows = body.cut_top(50, 12)
        scene.add(
            "Search",
            Field(
                search,
                "Search",
                self._search,
                "Search by player, game, winner or date",
                changed=partial(self._list.pick, 0),
            ),
        )
        if not found and not searching:
            scene.text(
                rows,
                "Nothing matches." if wanted else "No evenings are saved yet.",
                26,
                theme.MUTED,
                align="centre",
            )
        for index, row in self._list.rows(scene, rows, len(found), 67):
            session = found[index]
            list_row(scene, row, session == picked, 14)
            name = self._draw_row(scene, row.inset(20, 7), session)
            run = (
                partial(self._open, session)
                if session == picked
                else partial(self._list.pick, index)
            )
            scene.add(
                f"evening {index - self._list.top}",
                Spot(row, name, run, focusable=False, radius=14),
            )

    def key(self, key: Key) -> bool:
        return self._list.key(key)

    def scrolled(self, steps: int) -> None:
        self._list.pick(self._list.picked + steps)

    def work(self) -> bool:
        unread = (
            [session for session in self._ids if session not in self._read]
            if self._search.text.strip()
            else []
        )
        until = time.monotonic() + SLICE_S
        for session in unread:
            self._summary(session)
            if time.monotonic() > until:
                break
        return bool(unread)

    def _summary(self, session: str) -> Summary | str:
        """A damaged evening gives its reason instead, and hides no other."""
        if session not in self._read:
            try:
                summary = self._read[session] = self.app.folder.summary(session)
            except Refusal as refusal:
                self._read[session] = str(refusal)
                self._words[session] = folded(f"{session} {refusal}")
            else:
                dates = time.strftime("%Y-%m-%d %B %A", time.localtime(summary.began_at))
                self._words[session] = folded(
                    " ".join((day(summary.began_at), dates, *summary.players, _games(summary)))
                )
        return self._read[session]

    def _draw_row(self, scene: Scene, box: Box, session: str) -> str:
        summary = self._summary(session)
        when, rest = box.cut_left(200, 10)
        if isinstance(summary, str):
            scene.text(when, session, 15, theme.MUTED)
            scene.text(rest, summary, 18, theme.RED, 600)
            return summary
        scene.text(when.band(0, 28), day(summary.began_at), 20, weight=700)
        scene.text(when.band(29, 22), time_of_day(summary.began_at), 16, theme.MUTED)
        for label, applies in (
            ("Unfinished", not summary.finished),
            ("Imported", summary.imported),
        ):
            if applies:
                rest, tag = rest.cut_right(116, 10)
                scene.panel(tag.centred(116, 30), theme.GOLD_GROUND, 15)
                scene.text(tag, label, 15, theme.GOLD, 700, "centre")
        scene.text(rest.band(0, 28), listed(summary.players), 20, weight=600)
        scene.text(rest.band(29, 22), _games(summary), 16, theme.MUTED)
        return f"{day(summary.began_at)}: {listed(summary.players)}"

    def _open(self, session: str) -> None:
        app, reading = self.app, partial(load, self.app.folder, session)

        def review(saved: SavedEvening) -> None:
            app.show(Review(app, saved))

        opening.unlocked(app, lambda: work_on(app, "Opening the evening", reading, review))

    def _ask_to_erase(self, session: str) -> None:
        summary = self._summary(session)
        what = in_words(summary) if isinstance(summary, Summary) else f"{session}. {summary}"
        ask_to_erase(self.app, "Erase this evening?", what, partial(self._erase, session))

    def _erase(self, session: str) -> None:
        self.app.back()
        self.app.folder.erase(session)
        self._ids = self.app.folder.ids()
        self.news = "The evening is erased."

    def _import(self) -> None:
        app = self.app
        if path := app.window.file_to_open(
            "Import an evening or a game", "Evenings and games (*.json *.gcg)"
        ):
            importing = partial(import_file, app.folder, path, app.clock.now())
            opening.unlocked(app, lambda: work_on(app, "Importing", importing, self._imported))

    def _imported(self, result: tuple[str, list[str]]) -> None:
        session, notes = result
        done = "Nothing was added." if session in self._ids else "Imported."
        self._ids, self._search.text = self.app.folder.ids(), ""
        self._list.picked = self._ids.index(session)
        more = [f"And {len(notes) - 2} more warnings."] if len(notes) > 2 else []
        self.news = " ".join([done, *(f"{capital(n).rstrip('.')}." for n in notes[:2]), *more])


def _games(summary: Summary) -> str:
    games = [won_by(played.game, played.winners) for played in summary.games]
    if summary.playing:
        games.append(f"{summary.playing}, {'with no winner' if summary.closed else 'under way'}")
    return "  ·  ".join(games) or "No game was played"
