"""Privacy's offer to erase the private answers from evenings that an earlier release saved."""

from contextlib import suppress
from functools import partial

from tabletop.core.progress import Progress, counting
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Summary
from tabletop.core.wording import counted
from tabletop.saved.trimming import NOT_TRIMMED, trim
from tabletop.storage.folder import SessionFolder
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import Screen
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.base.working import work_on


def offer_to_trim(screen: Screen) -> None:
    """Counts the evenings that still hold private answers, and asks before it trims them."""
    app, looking = screen.app, partial(_untrimmed, screen.app.store.folder)
    unlocked(app, lambda: work_on(app, "Looking at the evenings", looking, partial(_ask, screen)))


def _untrimmed(folder: SessionFolder, progress: Progress) -> dict[str, Summary]:
    summaries = {}
    for session in counting(folder.ids(), progress):
        with suppress(Refusal):
            summaries[session] = folder.summary(session)
    return {key: each for key, each in summaries.items() if not (each.trimmed or each.imported)}


def _ask(screen: Screen, untrimmed: dict[str, Summary]) -> None:
    app = screen.app
    ended = [session for session, summary in untrimmed.items() if summary.closed]
    unfinished = len(untrimmed) - len(ended)
    count = counted(unfinished, "unfinished evening")
    still = [f"They stay in {count}, until ended or erased."] if unfinished else []
    if not ended:
        screen.news = " ".join(["No ended evening holds private answers.", *still])
        return

    def trimmed(refusals: list[Refusal]) -> None:
        if refusals:
            raise Refusal(f"{NOT_TRIMMED} {refusals[0]}")
        screen.news = f"{counted(len(ended), 'evening')} trimmed."

    def go_ahead() -> None:
        app.back()
        work_on(app, "Trimming the evenings", partial(trim, app.store.folder, ended), trimmed)

    lines = [
        "Nicknames, games and who lost stay. Undone steps are erased for good, and so are the "
        "private answers: limits, opt-ins and how each forfeit went.",
        *still,
    ]
    ask_first(app, f"Trim {counted(len(ended), 'evening')}?", lines, "Trim for good", go_ahead)
