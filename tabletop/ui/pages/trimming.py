"""Privacy's offer to erase the private answers from evenings that an earlier release saved."""

from contextlib import suppress
from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.progress import Progress, counting
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Summary
from tabletop.saved.trimming import NOT_TRIMMED, trim
from tabletop.storage.folder import SessionFolder
from tabletop.ui.base.notices import ask_first
from tabletop.ui.base.screen import Screen
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.base.working import work_on


def offer_to_trim(screen: Screen) -> None:
    """Counts the evenings that still hold private answers, and asks before it trims them."""
    app, looking = screen.app, partial(_untrimmed, screen.app.store.folder)
    unlocked(
        app, lambda: work_on(app, tr("Looking at the evenings"), looking, partial(_ask, screen))
    )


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
    still = (
        [
            tr_n(
                "They stay in {n} unfinished evening, until ended or erased.",
                "They stay in {n} unfinished evenings, until ended or erased.",
                unfinished,
            )
        ]
        if unfinished
        else []
    )
    if not ended:
        screen.news = joined(" ", [tr("No ended evening holds private answers."), *still])
        return

    def trimmed(refusals: list[Refusal]) -> None:
        if refusals:
            raise Refusal(joined(" ", (NOT_TRIMMED, refusals[0].sentence)))
        screen.news = tr_n("{n} evening trimmed.", "{n} evenings trimmed.", len(ended))

    def go_ahead() -> None:
        app.back()
        work_on(app, tr("Trimming the evenings"), partial(trim, app.store.folder, ended), trimmed)

    lines = [
        tr(
            "Nicknames, games and who lost stay. Undone steps are erased for good, and so are the "
            "private answers: limits, opt-ins and how each forfeit went."
        ),
        *still,
    ]
    ask_first(
        app,
        tr_n("Trim {n} evening?", "Trim {n} evenings?", len(ended)),
        lines,
        tr("Trim for good"),
        go_ahead,
    )
