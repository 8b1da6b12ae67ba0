"""The question before saved evenings are erased."""

from tabletop.core.dates import day, time_of_day
from tabletop.core.steps import Summary
from tabletop.core.wording import listed, shortened
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import App
from tabletop.ui.kit.inputs import Run


def in_words(summary: Summary) -> str:
    """Names an evening, for a question about it."""
    began = f"{day(summary.began_at)}, {time_of_day(summary.began_at)}"
    return f"{began}, with {listed(shortened(summary.players))}."


def ask_to_erase(app: App, title: str, what: str, erase: Run) -> None:
    lines = [what, "It is erased for good: undo cannot bring it back. Exports and backups stay."]
    ask_first(app, title, lines, "Erase for good", erase)
