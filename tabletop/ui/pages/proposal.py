"""“Same for everyone”: one player's item count, proposed to the others."""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.core.players import Player
from tabletop.core.wording import counted
from tabletop.hosting.consent import with_proposed_count
from tabletop.ui.kit.scene import Command
from tabletop.ui.screen import Notice, Screen, next_step


def propose_count(
    page: Screen, count: int, cards: Mapping[int, Player], save: Callable[[int, Player], None]
) -> None:
    """Lowers the plain counts at once, and asks everyone else in turn."""
    app, items = page.app, counted(count, "item")
    to_ask = []
    for seat, card in cards.items():
        save(seat, unasked := with_proposed_count(card, count))
        if unasked.items != count:
            to_ask.append(seat)

    def answer(seat: int, yes: bool) -> None:
        save(seat, with_proposed_count(cards[seat], count, said_yes=yes))
        app.back()
        ask_the_next()

    def ask_the_next() -> None:
        if not to_ask:
            page.news = f"Everyone has {items}, but for those who kept their own."
            return
        seat = to_ask.pop(0)
        card = cards[seat]
        lines = [f"The table proposes {items} each. Your card says {card.items}."]
        if card.item_names:
            lines.append("A yes replaces the list that you wrote.")
        lines.append("Only you can answer this.")
        yes = Command(f"Yes: {items}", "Y", partial(answer, seat, True), deliberate=True)
        keep = next_step("Keep mine", partial(answer, seat, False))
        app.show(Notice(app, f"{card.nickname}, do you agree?", lines, [yes], keep))

    ask_the_next()
