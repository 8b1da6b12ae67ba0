"""“Same for everyone”: one player's item count, proposed to the others."""

from functools import partial

from tabletop.core.refusal import require
from tabletop.core.wording import counted
from tabletop.hosting.consent import with_proposed_count
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import Screen, next_step
from tabletop.ui.kit.inputs import Command
from tabletop.ui.players.roster import Roster


def propose_count(page: Screen, roster: Roster, proposer: int, count: int) -> None:
    """Lowers the plain counts at once, and asks everyone else in turn."""
    app, items, host = page.app, counted(count, "item"), page.app.tonight.host
    require(
        host is None or host.between_games, "During a game each player changes their own count."
    )
    others = [player for player in roster.present if player != proposer]
    for player in others:
        roster.change(player, with_proposed_count(roster.players[player], count))
    to_ask = [player for player in others if roster.players[player].items != count]

    def answer(player: int, yes: bool) -> None:
        roster.change(player, with_proposed_count(roster.players[player], count, said_yes=yes))
        app.back()
        ask_the_next()

    def ask_the_next() -> None:
        if not to_ask:
            kept = any(roster.players[player].items != count for player in others)
            page.news = f"Everyone has {items}{', but for those who kept their own' * kept}."
            return
        player = to_ask.pop(0)
        limits = roster.players[player]
        lines = [f"The table proposes {items} each. Your card says {limits.items}."]
        if limits.item_names:
            lines.append("A yes replaces the list that you wrote.")
        lines.append("Only you can answer this.")
        yes = Command(f"Yes: {items}", "Y", partial(answer, player, True), deliberate=True)
        keep = next_step("Keep mine", partial(answer, player, False))
        app.show(Notice(app, f"{limits.nickname}, do you agree?", lines, [yes], keep))

    ask_the_next()
