"""After an error that nobody foresaw: the notice for the table, and the note in the log."""

import time
import traceback
from pathlib import Path

from tabletop.core.phrases import tr
from tabletop.storage.files import write_private
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import App, next_step
from tabletop.ui.kit.input.commands import Command, Run

_LOG_BYTES = 50_000


def fault_notice(app: App, after_carrying_on: Run) -> Notice:
    def released() -> None:
        app.tonight.free_everyone()
        app.go_home()

    def carry_on() -> None:
        app.back()
        after_carrying_on()

    kept = tr("The evening is kept as it was at the last step.")
    lines = [kept if app.tonight.host else tr("Nothing was lost.")]
    home = Command(tr("Go home"), "H", app.go_home)
    if app.tonight.guard.guarding:
        lines.insert(0, tr("The clock is stopped. Check on the player now."))
        home = Command(tr("They are free: go home"), "H", released, deliberate=True)
    lines.append(tr("A note without any names is in errors.log, in the data folder."))
    notice = Notice(
        app, tr("Something went wrong"), lines, [home], next_step(tr("Carry on"), carry_on)
    )
    notice.urgent = True
    return notice


def log_fault(path: Path, error: BaseException) -> None:
    """Where it happened and its type, but not its message, which could hold a nickname."""
    places = traceback.extract_tb(error.__traceback__)
    lines = [f"{time.strftime('%Y-%m-%d %H:%M:%S')} {type(error).__name__}"]
    lines += (f"  {'/'.join(Path(p.filename).parts[-2:])}:{p.lineno} {p.name}" for p in places)
    earlier = path.read_bytes()[-_LOG_BYTES:] if path.exists() else b""
    write_private(path, earlier + "\n".join(lines).encode() + b"\n")
