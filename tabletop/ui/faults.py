"""What happens after an error that nobody foresaw: stop the clock, ring, and keep the evening."""

import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.storage.files import write_private
from tabletop.ui.kit.scene import Command
from tabletop.ui.screen import Notice, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_LOG_BYTES = 50_000


def recover(app: "Presenter", error: BaseException) -> None:
    """Each part is tried alone, since any of them may be what broke."""
    app.faults[:] = [*app.faults[-9:], error]
    with suppress(Exception):
        if app.care:
            app.care.ring("fault")
    with suppress(Exception):
        app.attendant.follow()
    with suppress(Exception):
        _log(app.data / "errors.log", error)
    with suppress(Exception):
        app.tv.close()
        app.stack[:] = [_notice(app)]
        app.paint()


def _notice(app: "Presenter") -> Notice:
    host = app.host
    lines = ["The evening is kept as it was at the last step."] if host else ["Nothing was lost."]

    def released() -> None:
        from tabletop.ui.pages.closing import free_everyone

        free_everyone(app)
        app.leave_evening()

    def carry_on() -> None:
        app.back()
        app.tv.place()

    home = Command("Go home", "H", app.leave_evening)
    if app.guard.guarding:
        lines.insert(0, "The clock is stopped. Check on the player now.")
        home = Command("They are free: go home", "H", released, deliberate=True)
    lines.append("A note without any names is in errors.log, in the data folder.")
    notice = Notice(app, "Something went wrong", lines, [home], next_step("Carry on", carry_on))
    notice.urgent = True
    return notice


def _log(path: Path, error: BaseException) -> None:
    """Where it happened and its type, but not its message, which could hold a nickname."""
    places = traceback.extract_tb(error.__traceback__)
    lines = [f"{time.strftime('%Y-%m-%d %H:%M:%S')} {type(error).__name__}"]
    lines += (f"  {'/'.join(Path(p.filename).parts[-2:])}:{p.lineno} {p.name}" for p in places)
    earlier = path.read_bytes()[-_LOG_BYTES:] if path.exists() else b""
    write_private(path, earlier + "\n".join(lines).encode() + b"\n")
