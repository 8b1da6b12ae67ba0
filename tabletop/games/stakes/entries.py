"""A forfeit from the table's list: which entries are allowed, and which is turned over."""

from collections.abc import Mapping

from msgspec.structs import replace

from tabletop.core.forfeit_lists import THE_WINNER, ListEntry
from tabletop.core.phrases import NOTHING, Phrase, tr
from tabletop.core.wording import who
from tabletop.games.table import Outcome, Table
from tabletop.timer.forfeit import Forfeit

NO_RESTRAINTS = tr("No restraints or gag.")


def is_allowed(forfeit: Forfeit, entry: ListEntry, table: Table) -> bool:
    """Whether everybody whom it would involve is here, and has said yes to it.

    “No timed forfeit” rules out a timed entry too.
    """
    if entry.for_two and forfeit.winner is None:
        return False
    return all(
        player in table.present
        and table.players[player].opted(entry.id)
        and not (entry.seconds and table.players[player].longest_s == 0)
        for player in replace(forfeit, entry=entry).involved
    )


def turn_over(forfeit: Forfeit, dealt: Mapping[str, int], table: Table) -> Outcome[Forfeit]:
    """`dealt` counts how often each entry has come, and none comes again before all have.

    With no entry allowed it is `stopped`, which the room is told as it is told of a pass.
    """
    in_order = table.shuffled(table.ladder.entries, f"list {forfeit.key}")
    allowed = [entry for entry in in_order if is_allowed(forfeit, entry, table)]
    if not allowed:
        return Outcome(forfeit, tr("forfeit"), NOTHING, stopped=True)
    entry = min(allowed, key=lambda each: dealt.get(each.id, 0))
    # A player's text never enters a saved sentence, where it could pass for a nickname's mark.
    sentence = tr("{who} turns over a forfeit.", who=who(forfeit.player))
    return Outcome(replace(forfeit, stage="turned", entry=entry), tr("turning over"), sentence)


def length_s(forfeit: Forfeit, table: Table) -> int:
    """How long any forfeit runs by today's limits. An entry is cut to any longest time in it."""
    if forfeit.entry is None:
        return forfeit.length_s(table.players[forfeit.player])
    limits_s = (table.players[player].longest_s for player in forfeit.involved)
    return min([forfeit.entry.seconds, *(each for each in limits_s if each is not None)])


def with_winner(entry: ListEntry, name: str) -> str:
    """The entry's text, with the winner's name wherever it says “the winner”."""
    if not (entry.for_two and name):
        return entry.shown
    if isinstance(entry.shown, Phrase):
        return Phrase.of(THE_WINNER.sub("{winner}", entry.text), {"winner": name})
    return THE_WINNER.sub(lambda _: name, entry.text)
