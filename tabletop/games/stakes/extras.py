"""The extras that a loser with none left picks from: a shot, a clothespin and the paddle."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from tabletop.core.phrases import tr, tr_n
from tabletop.core.players import Extra, Pin
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.core.wording import who
from tabletop.games.ladder import ExtraDue, Extras
from tabletop.games.table import Action, Outcome, Table

# The saved labels of the steps that settle a pick.
SHOT, GIVEN = LABELS = (tr("shot"), tr("extras"))


class TakeExtras(Action, frozen=True):
    """Nothing picked declines them all."""

    shot: Literal["soft", "alcohol"] | None = None
    clothespin: bool = False
    paddle: bool = False
    giver: int | None = None


class OpenExtras(Value, frozen=True):
    """What a loser may pick from, by their limits as they are now."""

    player: int
    givers: tuple[int, ...]
    shot: bool
    shots_left: int
    clothespin: bool
    strokes: int

    @property
    def empty(self) -> bool:
        return not (self.shot or self.clothespin or self.strokes)


def offer(owed: ExtraDue, table: Table) -> OpenExtras:
    limits = table.players[owed.player]

    def cap(extra: Extra) -> int:
        return limits.opted(extra) if extra in table.ladder.extras_in_force else 0

    return OpenExtras(
        owed.player,
        owed.givers,
        shot=cap("shot") > 0,
        shots_left=max(0, cap("shot") - limits.shots),
        clothespin=bool(cap("clothespin") and owed.givers),
        strokes=min(owed.rounds_lost, cap("paddle")) if owed.givers else 0,
    )


def due_from(table: Table, rounds_lost: Mapping[int, int], givers: Sequence[int]) -> Extras:
    """With a pick due from each of these losers who has anything to pick from."""
    owed = (ExtraDue(player, tuple(givers), lost) for player, lost in rounds_lost.items())
    due = tuple(each for each in owed if not offer(each, table).empty)
    return replace(table.extras, due=due, picked={})


def without(extras: Extras, player: int) -> Extras:
    """For somebody who has stopped playing: they owe no pick, and give nothing."""
    due = (
        replace(owed, givers=tuple(giver for giver in owed.givers if giver != player))
        for owed in extras.due
        if owed.player != player
    )
    return replace(extras, due=tuple(due))


def take(action: TakeExtras, table: Table) -> Outcome[Extras]:
    require(table.extras.due, tr("No extra is due."))
    may = offer(table.extras.due[0], table)
    player, limits = may.player, table.players[may.player]
    after = replace(table.extras, due=table.extras.due[1:])
    if action.shot:
        require(may.shot, tr("{who} has not opted in to shots.", who=who(player)))
        require(not action.clothespin and not action.paddle, tr("A shot goes alone."))
        alcohol = action.shot == "alcohol"
        require(
            may.shots_left or not alcohol, tr("That is the cap reached. A soft drink counts too.")
        )
        limits = replace(limits, shots=limits.shots + 1, had_alcohol=limits.had_alcohol or alcohol)
        sentence = tr("{who} drinks a shot.", who=who(player))
        after = replace(
            after, shots=(*after.shots, player), picked=after.picked | {player: sentence}
        )
        return Outcome(after, SHOT, sentence, limits={player: limits})
    if not action.clothespin and not action.paddle:
        return Outcome(after, GIVEN, tr("{who}’s loss is recorded.", who=who(player)))
    require(may.clothespin or not action.clothespin, tr("A clothespin is not on offer."))
    require(may.strokes or not action.paddle, tr("The paddle is not on offer."))
    giver = may.givers[0] if len(may.givers) == 1 else action.giver
    if giver is None or giver not in may.givers:
        raise Refusal(tr("Pick who gives it: one of those who did best."))
    if action.clothespin:
        after = replace(after, pinned=(*after.pinned, player))
        limits = replace(limits, pins=(*limits.pins, Pin(table.now, table.game_number)))
    both = {"giver": who(giver), "who": who(player)}
    sentence = tr("{giver} may place a clothespin on {who}, who may refuse any spot.", **both)
    if action.paddle and action.clothespin:
        sentence = tr_n(
            "{giver} may give {who} up to {n} stroke and place a clothespin on {who}, who may "
            "refuse any spot.",
            "{giver} may give {who} up to {n} strokes and place a clothespin on {who}, who may "
            "refuse any spot.",
            may.strokes,
            **both,
        )
    elif action.paddle:
        sentence = tr_n(
            "{giver} may give {who} up to {n} stroke.",
            "{giver} may give {who} up to {n} strokes.",
            may.strokes,
            **both,
        )
    after = replace(after, picked=after.picked | {player: sentence})
    return Outcome(after, GIVEN, sentence, limits={player: limits})
