"""Turns a game's losers into what each of them pays, by the evening's ladder."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.core.phrases import Phrase, joined, tr, tr_n
from tabletop.core.wording import full_stop, who
from tabletop.games.ladder import Extras, Ladder
from tabletop.games.stakes.extras import due_from
from tabletop.games.table import Table
from tabletop.timer.forfeit import Forfeit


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
        return tr_n(
            "{who} loses a life and turns over a forfeit.",
            "{who} each lose a life and turn over a forfeit.",
            len(stripped),
            who=who(*stripped),
        )

    return tr_n(
        "{who} takes off one item.",
        "{who} each take off one item.",
        len(stripped),
        who=who(*stripped),
    )


def having_none_left(ladder: Ladder, count: int, names: str) -> Phrase:
    """For losers who play on."""
    told = tr_n(
        "{who} has nothing left to take off",
        "{who} have nothing left to take off",
        count,
        who=names,
    )
    if ladder.has_lives:
        told = tr_n("{who} has no life left", "{who} have no life left", count, who=names)
    if ladder.then == "list":
        return tr("{reason}, so it is a forfeit from the list.", reason=told)
    return full_stop(told)


def going_out(table: Table, going: Sequence[int], timed: Sequence[int]) -> str:
    """The sentences for those whom a loss puts out of the game, with the time card or without."""
    none = tr("No life left") if table.ladder.has_lives else tr("Nothing left to take off")
    parts = (
        [
            tr_n(
                "{none}, so {who} draws the time card.",
                "{none}, so {who} draw the time card.",
                len(timed),
                who=who(*timed),
                none=none,
            )
        ]
        if timed
        else []
    )
    if out := [player for player in going if player not in timed]:
        told = tr_n(
            "{none}, so {who} is out.",
            "{none}, so {who} are out.",
            len(out),
            none=none,
            who=who(*out),
        )
        if table.ladder.then == "list":
            told = tr_n(
                "{none}, so {who} is out, after a forfeit from the list.",
                "{none}, so {who} are out, after a forfeit from the list.",
                len(out),
                none=none,
                who=who(*out),
            )
        parts.append(told)
    return joined(" ", parts)
