"""What the parts of the shell share, so that none of them needs the presenter."""

from typing import TYPE_CHECKING, Protocol

from tabletop.ui.base.screen import App
from tabletop.ui.kit.input.commands import Run
from tabletop.ui.shell.stack import Stack
from tabletop.ui.shell.window import Window

if TYPE_CHECKING:
    from tabletop.present.news import Moment


class Shell(App, Protocol):
    stack: Stack

    @property
    def window(self) -> Window: ...

    def run(self, action: Run, by_player: bool = True) -> None:
        """Does a change and shows it. One `by_player` first clears the last message."""

    def recover(self, error: BaseException) -> None:
        """Deals with an error that nobody foresaw."""

    @property
    def moment(self) -> "Moment | None":
        """What the table is telling now."""
