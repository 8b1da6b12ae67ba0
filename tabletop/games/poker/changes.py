"""The house rules that may change between hands."""

from msgspec.structs import replace

from tabletop.core.dates import time_of_day
from tabletop.core.phrases import capital, tr
from tabletop.core.refusal import require
from tabletop.core.wording import listed
from tabletop.games.poker.state import DEALT, Poker, PokerSettings, check_room
from tabletop.games.table import Outcome, Table

_BETWEEN_HANDS = ("form", "dealers_choice", "swap", "cards", "ends_at")


def change_rules(
    game: Poker, new: PokerSettings, table_s: tuple[int, ...] | None, table: Table
) -> Outcome[Poker]:
    """The form, the swap, how cards are dealt, the finishing time, and shorter minutes."""
    old = game.settings
    require(game.deal is None, tr("House rules change between hands. Finish this one first."))
    was = table.ladder.timing
    timing = replace(was, table_s=table_s or was.table_s)
    changeable = {field: getattr(new, field) for field in _BETWEEN_HANDS}
    require(new == replace(old, **changeable), tr("That house rule changes only between games."))
    times = zip(timing.table_s, was.table_s, strict=True)
    require(
        all(now_s <= was_s for now_s, was_s in times),
        tr("During a game the minutes table can only get shorter."),
    )
    check_room(new, len(game.still_in))
    require((new, timing) != (old, was), tr("Nothing has changed."))
    # The hands on the table were dealt by the old rules.
    lying = game.showdown if (new.form, new.cards) == (old.form, old.cards) else None
    after = replace(game, settings=new, showdown=lying, idle_since=table.now, chosen=None)
    changes = []
    if new.name != old.name:
        changes.append(new.name)
    if new.swap != old.swap:
        changes.append(tr("one swap each") if new.swap else tr("no swaps"))
    if new.cards != old.cards:
        changes.append(DEALT[new.cards])
    if timing != was:
        changes.append(tr("a shorter minutes table"))
    if new.ends_at != old.ends_at:
        changes.append(
            tr("an end at {time}", time=time_of_day(new.ends_at))
            if new.ends_at
            else tr("no set end")
        )
    sentence = tr("New house rules. {changes}.", changes=capital(listed(changes)))
    return Outcome(after, tr("house rules"), sentence, ladder=replace(table.ladder, timing=timing))
