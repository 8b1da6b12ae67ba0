"""Writing, naming, keeping, loading and saving the table's list."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from tabletop.core import forfeit_lists as lists
from tabletop.core.forfeit_lists import ForfeitList, ListEntry
from tabletop.core.phrases import tr, tr_n, worded
from tabletop.core.players import parse_name
from tabletop.core.refusal import Refusal, reason_for, require
from tabletop.present.stakes import OUR_LIST
from tabletop.storage.files import write_private
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.games.stakes.choosing import chosen_list
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command, Field, Run, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, NAME, NOTE, SMALL_CONTROL

_WIDTH = 1060
_ROW_H = 48
_HOW = tr(
    "End it with a time in brackets for a countdown, like (30 s). "
    "Write “the winner”, or add (for two), to involve that hand’s or round’s winner."
)


class ListEditor(Screen):
    """Every change is tonight's list at once. Leaving keeps it, except off the record."""

    help_topic = "stakes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name, self._line = Typed(), Typed()
        self._picked = Chosen(0)
        self._editing: ListEntry | None = None
        self._warned_of = ""
        self._take(chosen_list(app))

    def chrome(self) -> Chrome:
        back = Command(tr("Back"), "Esc", self._leave)
        commands = [
            Command(tr("Leave it as it was"), "Esc", self._clear) if self._editing else back,
            Command(tr("Other lists"), "F3", partial(self._once_kept, self._show_lists)),
            Command(tr("Load a file"), "F5", partial(self._once_kept, self._load)),
            Command(tr("Save to a file"), "F6", self._save, enabled=bool(self._entries)),
        ]
        primary = next_step(tr("Done"), self._leave)
        if self._line.text.strip():
            primary = next_step(tr("Change it") if self._editing else tr("Add it"), self._add)
        subtitle = tr(
            "{count} of {most_entries}. A changed entry is asked again",
            count=len(self._entries),
            most_entries=lists.MOST_ENTRIES,
        )
        return Chrome(OUR_LIST, subtitle, commands, primary)

    def compose(self, scene: Scene, box: Box) -> None:
        line, rest = box.centred(_WIDTH, box.h).cut_top(ROW_H, TIGHT)
        how, rest = rest.cut_top(PAD, NEAR)
        rows, foot = rest.cut_bottom(ROW_H, NEAR)
        scene.add(
            line, Field("entry", tr("Entry"), self._line, tr("Type a forfeit"), continues=True)
        )
        scene.text(how.inset(TIGHT, 0), _HOW, NOTE)
        entries, at = self._entries, self._picked
        listing = ListView("entry", len(entries), at.value, at.set, row_h=_ROW_H)
        for row in listing.compose(scene, rows):
            listing.draw_row(scene, row)
            scene.text(row.box.inset(GAP, 0), entries[row.entry].line, BODY, lines=2)
            listing.offer_row(scene, row, entries[row.entry].line)
        commands = [
            Command(tr("Edit"), "F2", self._edit, enabled=bool(entries)),
            Command(tr("Remove"), "F4", self._remove, enabled=bool(entries)),
        ]
        taken = button_row(scene, foot, commands, SMALL_CONTROL, align="right")
        name = Field(
            "name", tr("The list’s name"), self._name, tr("A name for the list"), style=NAME
        )
        scene.add(foot.cut_right(taken, WIDE)[0], name)

    @property
    def _entries(self) -> tuple[ListEntry, ...]:
        return chosen_list(self.app).entries

    @property
    def _entry(self) -> ListEntry:
        return self._entries[min(self._picked.value, len(self._entries) - 1)]

    def _take(self, chosen: ForfeitList, kept: bool = True) -> None:
        self.app.tonight.forfeit_list, self._as_kept = chosen, chosen if kept else None
        self._name.set(chosen.name)
        self._picked.set(0)
        self._editing, self.focus = None, "entry"

    def _change(self, entries: Iterable[ListEntry]) -> None:
        self.app.tonight.forfeit_list = ForfeitList(
            chosen_list(self.app).name, lists.checked(entries)
        )
        self.focus = "entry"

    def _add(self) -> None:
        new, entries = self.read("entry", self._line, lists.parse_entry), list(self._entries)
        if self._editing in entries:
            entries[entries.index(self._editing)] = new
        self._change([*entries, new])
        self._picked.set(self._entries.index(new))
        if self._editing and self._editing != new:
            self.news = tr("Replaced: {line}", line=self._editing.line)
        self._clear()

    def _clear(self) -> None:
        self._line.set("")
        self._editing, self._warned_of = None, ""

    def _edit(self) -> None:
        untouched = ("", self._editing.line if self._editing else "")
        require(self._line.text.strip() in untouched, tr("Add or clear what is typed first."))
        self._editing, self.focus = self._entry, "entry"
        self._line.set(self._entry.line)

    def _remove(self) -> None:
        gone = self._entry
        self._change(each for each in self._entries if each != gone)
        self.news = tr("Removed: {line}", line=gone.line)

    def _leave(self) -> None:
        """If the list cannot be kept, that is said, and a second try leaves with it for tonight."""
        if self._line.text.strip() and self._line.text != self._warned_of:
            self._warned_of = self._line.text
            raise Refusal(tr("What is typed is not in the list. Enter adds it, and Esc drops it."))
        self._once_kept(self.app.back)

    def _once_kept(self, then: Run) -> None:
        app, tonight = self.app, self.app.tonight
        name = self.read(
            "name", self._name, lambda text: parse_name(worded(text), lists.NAME_LENGTH)
        )
        name = name or worded(OUR_LIST)
        now = ForfeitList(name, self._entries)
        if now == self._as_kept or not now.entries:
            then()
            return
        own = self._as_kept.name if self._as_kept else None
        # With other entries as well as another name it is a new list, and the old one stays.
        renamed = (
            self._as_kept.name if self._as_kept and self._as_kept.entries == now.entries else ""
        )
        if name in (light := lists.light_list().name, worded(light)):
            name, own = worded(OUR_LIST), None
        off_the_record = (
            not tonight.host.file.path if tonight.host else tonight.gathering.off_the_record
        )

        def keep() -> None:
            # Another list of that name is never replaced.
            taken = {each.name for each in app.store.folder.lists.read()} - {own}
            names = (name, *(f"{name[:34]} {n}" for n in range(2, len(taken) + 2)))
            kept = ForfeitList(next(each for each in names if each not in taken), now.entries)
            app.store.folder.lists.keep(kept, renamed)
            self._take(kept)
            then()

        self._take(ForfeitList(name, now.entries))
        if off_the_record:
            then()
        else:
            unlocked(app, keep)

    def _show_lists(self) -> None:
        unlocked(self.app, lambda: self.app.show(KeptListsPage(self.app, self._take)))

    def _load(self) -> None:
        if path := self.app.window.file_to_open(
            tr("Load a list"), tr("Text files (*.txt);;All files (*)")
        ):
            self._take(lists.read_list(path), kept=False)
            self.news = tr_n("Loaded {n} forfeit.", "Loaded {n} forfeits.", len(self._entries))

    def _save(self) -> None:
        def replace_it(path: Path) -> None:
            self.app.back()
            self._write(path)

        path = self.app.window.file_to_save(tr("Save the list"), "list.txt")
        if path and path.exists():
            lines = [tr("There is already a file called {name}.", name=path.name)]
            ask_first(
                self.app, tr("Replace it?"), lines, tr("Replace it"), partial(replace_it, path)
            )
        elif path:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            write_private(path, lists.as_text(self._entries).encode())
        except OSError as error:
            raise Refusal(
                tr("The file was not written: {reason}.", reason=reason_for(error))
            ) from error
        self.news = tr(
            "Saved as {name}. The passphrase does not protect that file.", name=path.name
        )


class KeptListsPage(Screen):
    """The lists that are kept, the light list, and an empty one. `use` gets the one picked."""

    help_topic = "stakes"

    def __init__(self, app: App, use: Callable[[ForfeitList], None]) -> None:
        super().__init__(app)
        self._use = use
        self._kept = app.store.folder.lists.read()
        self._built_in = (lists.light_list(), ForfeitList(tr("A new list")))
        self._picked = Chosen(0)

    def chrome(self) -> Chrome:
        picked = (*self._kept, *self._built_in)[self._picked.value]
        erase = Command(tr("Erase"), "F4", partial(self._ask, picked), enabled=picked in self._kept)
        use = next_step(tr("Use this list"), partial(self._take, picked))
        return Chrome(
            tr("Lists"), tr("Kept as privately as the evenings"), [self.back(), erase], use
        )

    def compose(self, scene: Scene, box: Box) -> None:
        every, at = (*self._kept, *self._built_in), self._picked
        listing = ListView("list", len(every), at.value, at.set)
        for row in listing.compose(scene, box.centred(_WIDTH, box.h - WIDE)):
            each, inner = every[row.entry], row.box.inset(WIDE, 0)
            listing.draw_row(scene, row)
            count = tr_n("{n} forfeit", "{n} forfeits", len(each.entries))
            taken = scene.text(inner, count, BODY, theme.MUTED, align="right")
            scene.text(inner.cut_right(taken, GAP)[0], each.name, NAME)
            listing.offer_row(scene, row, each.name)

    def _take(self, chosen: ForfeitList) -> None:
        self.app.back()
        self._use(chosen)

    def _ask(self, chosen: ForfeitList) -> None:
        def erase() -> None:
            self.app.back()
            self.app.store.folder.lists.forget(chosen.name)
            self._kept = self.app.store.folder.lists.read()

        lines = [tr("Evenings that were played with it keep their own copy.")]
        ask_first(self.app, tr("Erase “{name}”?", name=chosen.name), lines, tr("Erase it"), erase)
