"""The list of past evenings, which reads only what is in sight unless it is being searched."""

import time
from functools import cache, partial

from tabletop.core.dates import day, time_of_day
from tabletop.core.phrases import capital, joined, tr, tr_n, worded
from tabletop.core.players import folded
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Summary
from tabletop.core.wording import full_stop, headed, listed, won_by
from tabletop.hosting.imports import import_file
from tabletop.saved.evening import SavedEvening
from tabletop.saved.reading import load
from tabletop.storage.folder import SessionFolder
from tabletop.ui.base.notices import ask_to_erase, in_words
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.unlocking import carry_on, unlocked
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, TIGHT
from tabletop.ui.kit.styles import BODY, LABEL, NAME, NOTE, SENTENCE, SMALL_CONTROL
from tabletop.ui.review.evening import Review
from tabletop.ui.review.tallies import SLICE_S, Tallies

_ROW_H = 68
_DATE_W = 200
_TAG_W = 116
_WARNINGS_TOLD = 2


class PastEvenings(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._sessions = app.store.folder.ids()
        self._summary = cache(partial(_summary_or_reason, app.store.folder))
        # What a search looks through, for each evening that one has needed to read.
        self._searchable: dict[str, str] = {}
        self._search = Typed()
        self._picked = Chosen(0)
        self.focus = "search"

    @property
    def busy(self) -> bool:
        return bool(self._search.text.strip() and self._unsearched())

    def work(self) -> None:
        until = time.monotonic() + SLICE_S
        for session in self._unsearched():
            self._searchable[session] = _searchable(session, self._summary(session))
            if time.monotonic() > until:
                break

    def chrome(self) -> Chrome:
        app, found = self.app, self._found()
        picked = found[min(self._picked.value, len(found) - 1)] if found else ""
        commands = [
            Command(tr("Back"), "Esc", app.go_home),
            Command(tr("Figures"), "F2", self._show_figures, enabled=bool(self._sessions)),
            Command(tr("Import…"), "F3", self._import),
            Command(tr("Erase"), "F4", partial(self._ask_to_erase, picked), enabled=bool(picked)),
        ]
        summary = self._summary(picked) if picked else ""
        if isinstance(summary, Summary) and not summary.closed:
            commands.append(Command(tr("Carry on"), "F5", partial(carry_on, app, picked)))
        subtitle = (
            tr("Searching…") if self.busy else tr_n("{n} evening", "{n} evenings", len(found))
        )
        relive = next_step(tr("Relive it"), partial(self._open, picked), enabled=bool(picked))
        return Chrome(tr("Past evenings"), subtitle, commands, relive)

    def compose(self, scene: Scene, box: Box) -> None:
        search, rows = box.cut_top(ROW_H, GAP)
        hint, to_the_top = (
            tr("Search by player, game, winner or date"),
            partial(self._picked.set, 0),
        )
        scene.add(search, Field("search", tr("Search"), self._search, hint, changed=to_the_top))
        found, picked = self._found(), self._picked
        if not found and not self.busy:
            why = (
                tr("Nothing matches.")
                if self._search.text.strip()
                else tr("No evenings are saved yet.")
            )
            scene.text(rows, why, SENTENCE, theme.MUTED, align="centre")
        listing = ListView("evening", len(found), picked.value, picked.set, row_h=_ROW_H)
        for row in listing.compose(scene, rows):
            session = found[row.entry]
            listing.draw_row(scene, row)
            name = _draw_evening(scene, row.box.inset(PAD, TIGHT), session, self._summary(session))
            second_click = partial(self._open, session) if row.entry == listing.picked else None
            listing.offer_row(scene, row, name, second_click)

    def _unsearched(self) -> list[str]:
        return [session for session in self._sessions if session not in self._searchable]

    def _found(self) -> list[str]:
        wanted, searchable = folded(self._search.text).split(), self._searchable
        if not wanted:
            return self._sessions
        return [s for s in self._sessions if all(w in searchable.get(s, "") for w in wanted)]

    def _show_figures(self) -> None:
        self.app.show(Tallies(self.app, self._sessions))

    def _open(self, session: str) -> None:
        app, reading = self.app, partial(load, self.app.store.folder, session)

        def review(saved: SavedEvening) -> None:
            app.show(Review(app, saved))

        unlocked(app, lambda: work_on(app, tr("Opening the evening"), reading, review))

    def _ask_to_erase(self, session: str) -> None:
        summary = self._summary(session)
        what = (
            in_words(summary) if isinstance(summary, Summary) else joined(". ", (session, summary))
        )
        ask_to_erase(self.app, tr("Erase this evening?"), what, partial(self._erase, session))

    def _erase(self, session: str) -> None:
        self.app.back()
        self.app.store.folder.erase(session)
        self._sessions = self.app.store.folder.ids()
        self.news = tr("The evening is erased.")

    def _import(self) -> None:
        app, kinds = self.app, tr("Evenings and games (*.json *.gcg)")
        if path := app.window.file_to_open(tr("Import an evening or a game"), kinds):
            importing = partial(import_file, app.store.folder, path, app.clock.now())
            unlocked(app, lambda: work_on(app, tr("Importing"), importing, self._imported))

    def _imported(self, result: tuple[str, list[str]]) -> None:
        session, notes = result
        told = [tr("Nothing was added.") if session in self._sessions else tr("Imported.")]
        told += (
            capital(note if note.endswith(".") else full_stop(note))
            for note in notes[:_WARNINGS_TOLD]
        )
        if len(notes) > _WARNINGS_TOLD:
            told.append(tr("And {count} more warnings.", count=len(notes) - _WARNINGS_TOLD))
        self._sessions = self.app.store.folder.ids()
        self._search.set("")
        self._picked.set(self._sessions.index(session))
        if notes:
            self.problem = joined(" ", told)
        else:
            self.news = joined(" ", told)


def _summary_or_reason(folder: SessionFolder, session: str) -> Summary | str:
    """A damaged evening gives its reason instead, and hides no other."""
    try:
        return folder.summary(session)
    except Refusal as refusal:
        return refusal.sentence


def _searchable(session: str, summary: Summary | str) -> str:
    if isinstance(summary, str):
        return folded(worded(joined(" ", (session, summary))))
    dates = time.strftime("%Y-%m-%d %B %A", time.localtime(summary.began_at))
    return folded(
        worded(joined(" ", (day(summary.began_at), dates, *summary.players, _games(summary))))
    )


def _draw_evening(scene: Scene, box: Box, session: str, summary: Summary | str) -> str:
    """Returns the row's name, for a screen reader."""
    when, rest = box.cut_left(_DATE_W, NEAR)
    if isinstance(summary, str):
        scene.text(when, session, NOTE)
        scene.text(rest, summary, BODY.bold, theme.RED)
        return summary
    tags = [] if summary.finished else [tr("Unfinished")]
    if summary.imported:
        tags.append(tr("Imported"))
    for tag in tags:
        rest, place = rest.cut_right(_TAG_W, NEAR)
        scene.panel(place.centred(_TAG_W, ROOMY), theme.GOLD_GROUND, ROOMY / 2)
        scene.text(place, tag, SMALL_CONTROL.bold, theme.GOLD, align="centre")
    date, players = day(summary.began_at), listed(summary.players)
    for place, main, detail in (
        (when, date, time_of_day(summary.began_at)),
        (rest, players, _games(summary)),
    ):
        lines = Text(main, NAME, lines=1), Text(detail, LABEL, lines=1)
        column(scene, place, *lines, gap=2, align="left")
    return headed(date, players)


def _games(summary: Summary) -> str:
    games = [won_by(played.game, played.winners) for played in summary.games]
    if summary.playing:
        games.append(
            joined(
                ", ", (summary.playing, tr("with no winner") if summary.closed else tr("under way"))
            )
        )
    return joined("  ·  ", games) or tr("No game was played")
