"""Turns a game's losers into what each of them pays, by the evening's ladder."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.core.wording import they
from tabletop.games.ladder import Extras
from tabletop.games.stakes.extras import due_from
from tabletop.games.table import Table
from tabletop.timer.forfeit import Forfeit

ONE_ITEM = "one item"


class Bill(NamedTuple):
    """Each of `stripped` loses an item or a life. `forfeits` join those that are due."""

    stripped: tuple[int, ...]
    forfeits: tuple[Forfeit, ...]
    extras: Extras

    @property
    def timed(self) -> tuple[int, ...]:
        """The players who draw the time card."""
        return tuple(each.player for each in self.forfeits if not each.from_list)


def bill_for(
    table: Table,
    losers: Sequence[int],
    *,
    none_left: Mapping[int, int],
    occasion: int,
    winners: Sequence[int] = (),
    players: Sequence[int] = (),
    one_time_card: bool = False,
) -> Bill:
    """For hand or round number `occasion`. `none_left` has the losers on the ladder's last rung.

    With each is how many hands or rounds they have lost, this one included. Without `winners`, the
    other of two `players` is one. Among more, the loser names one for an extra.

    With `one_time_card` nobody draws it twice in a game. A forfeit that was settled before an undo
    is not due again, and whoever chose “No timed forfeit” gets none.
    """
    ladder, due = table.ladder, []
    stripped = tuple(player for player in losers if table.items_left(player))
    best = [player for player in winners or players if player not in losers]
    # Where several share the win, the seed picks one.
    others = table.shuffled(best, f"winner {occasion}") if winners or len(players) == 2 else ()
    for player in losers:
        last = player in none_left
        if (ladder.has_lives and player in stripped) or (last and ladder.then == "list"):
            key, winner = f"{table.game_number}/{occasion}/{player}/list", next(iter(others), None)
            due.append(Forfeit(key, player, ladder.timing, from_list=True, winner=winner))
        if last and ladder.then == "time card" and table.players[player].longest_s:
            due.append(table.forfeit_for(player, 0 if one_time_card else occasion))
    forfeits = tuple(each for each in due if each.key not in table.settled)
    return Bill(stripped, forfeits, due_from(table, none_left, best))


def time_cards_for(table: Table, none_left: Sequence[int], occasion: int) -> tuple[Forfeit, ...]:
    """Those that these losers would draw if nobody had chosen “No timed forfeit”."""
    drawing = none_left if table.ladder.then == "time card" else ()
    return tuple(table.forfeit_for(player, occasion) for player in drawing)


def paying(table: Table, stripped: Sequence[int]) -> str:
    """The sentence for those who lose an item or a life, if there are any."""
    if not stripped:
        return ""
    if table.ladder.has_lives:
        losing = they(stripped, "loses a life and turns", "each lose a life and turn")
        return f"{losing} over a forfeit."
    return f"{they(stripped, 'takes', 'each take')} off {ONE_ITEM}."


def going_out(table: Table, going: Sequence[int], timed: Sequence[int]) -> str:
    """The sentences for those whom a loss puts out of the game, with the time card or without."""
    none = "No life left" if table.ladder.has_lives else "Nothing left to take off"
    parts = [f"{none}, so {they(timed, 'draws', 'draw')} the time card."] if timed else []
    if out := [player for player in going if player not in timed]:
        after = ", after a forfeit from the list" if table.ladder.then == "list" else ""
        parts.append(f"{none}, so {they(out, 'is', 'are')} out{after}.")
    return " ".join(parts)
