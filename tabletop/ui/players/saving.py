"""Saves a changed card: what it lowers holds whatever happens, and a raise needs a fresh yes."""

from tabletop.core.phrases import joined, tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.hosting.consent import card_news
from tabletop.hosting.room import LOWERING_HOLDS, NeedsTheirYes
from tabletop.present.card.questions import RAISE_IS_TOLD, YES_TO_RAISES
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import Screen, next_step
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.limits.form import LimitsForm
from tabletop.ui.limits.roster import Roster


def save_card(
    page: Screen, roster: Roster, player: int, form: LimitsForm, *, agreed_anew: bool, then: Run
) -> None:
    """`then` follows once it is settled. With `agreed_anew` its agreement was just ticked."""
    app = page.app

    def save(limits: Player, said_yes: bool) -> None:
        roster.change(player, limits, said_yes)
        unsaved = bool(app.tonight.disk_trouble)
        page.news = card_news(unsaved, limits.nickname) if roster.begun else ""
        then()

    def agree() -> None:
        app.back()
        save(limits, said_yes=True)

    def decline() -> None:
        app.back(tr("{name}’s card allows no more than before.", name=roster.name(player)))
        then()

    try:
        limits = form.filled(roster.others(player))
    except Refusal as refusal:
        if roster.lower(player, form.as_far_as_readable()):
            raise Refusal(joined(" ", (refusal.sentence, LOWERING_HOLDS))) from None
        raise
    try:
        save(limits, agreed_anew)
    except NeedsTheirYes as needs:
        lines = [joined(" ", needs.raises), tr("Only you can answer this."), RAISE_IS_TOLD]
        yes = Command(YES_TO_RAISES, "Y", agree, deliberate=True)
        commands = [Command(tr("Back"), "Esc", app.back), yes]
        title = tr("{name}, do you agree?", name=roster.name(player))
        app.show(Notice(app, title, lines, commands, next_step(tr("No: allow no more"), decline)))
