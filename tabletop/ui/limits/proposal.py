"""One item count for the table, proposed by a player or by “How long?”."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.phrases import tr, tr_n
from tabletop.core.refusal import require
from tabletop.core.wording import listed
from tabletop.hosting.consent import with_proposed_count
from tabletop.present.card.questions import KEEP_MY_COUNT, proposal_lines
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import Screen, next_step
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.limits.roster import Roster


def propose_count(page: Screen, roster: Roster, others: Sequence[int], count: int) -> None:
    """Lowers the plain counts at once, and asks everyone else: here in turn, or on their phone."""
    app, items, host = page.app, tr_n("{n} item", "{n} items", count), page.app.tonight.host
    require(
        host is None or host.between_games, tr("During a game each player changes their own count.")
    )
    app.store.memory.tables_count = count
    for player in others:
        roster.change(player, with_proposed_count(roster.players[player], count))
    differing = [player for player in others if roster.players[player].items != count]
    on_phones = list(filter(roster.on_a_phone, differing))
    to_ask = [player for player in differing if player not in on_phones]
    if phones := app.tonight.phones:
        phones.propose(on_phones, count)

    def answer(player: int, yes: bool) -> None:
        roster.change(player, with_proposed_count(roster.players[player], count, yes), yes)
        app.back()
        ask_the_next()

    def ask_the_next() -> None:
        if not to_ask:
            kept = any(roster.players[player].items != count for player in others)
            page.news = (
                tr("Everyone has {items}, but for those who kept their own.", items=items)
                if kept
                else tr("Everyone has {items}.", items=items)
            )
            if on_phones:
                page.news = tr(
                    "Asked on their phone: {names}.", names=listed(map(roster.name, on_phones))
                )
            return
        player = to_ask.pop(0)
        limits = roster.players[player]
        lines = [*proposal_lines(limits, count), tr("Only you can answer this.")]
        yes = Command(
            tr("Yes: {items}", items=items), "Y", partial(answer, player, True), deliberate=True
        )
        no = Command(tr("No"), "Esc", partial(answer, player, False))
        keep = next_step(KEEP_MY_COUNT, partial(answer, player, False))
        app.show(
            Notice(app, tr("{name}, do you agree?", name=limits.nickname), lines, [no, yes], keep)
        )

    ask_the_next()
