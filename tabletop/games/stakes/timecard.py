"""The steps of a timed forfeit within an evening, up to Go and after the release."""

from msgspec.structs import replace

from tabletop.cards.card import Card, card_name
from tabletop.core.durations import spoken
from tabletop.core.phrases import NOTHING, joined, tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import who
from tabletop.games.table import Action, Outcome, Table
from tabletop.timer.forfeit import Forfeit, hear, start_call
from tabletop.timer.lastwords import Call


class ForfeitAction(Action, frozen=True):
    """A step of the first forfeit that is due."""


class DrawCard(ForfeitAction, frozen=True):
    pass


class ConfirmReady(ForfeitAction, frozen=True):
    """`watched` without a `watcher` is somebody who is not one of the evening's players.

    `gag_in` is None if it was not asked. It must be asked where Last Words depends on it.
    """

    watcher: int | None = None
    watched: bool = False
    gag_in: bool | None = None


class StartLastWords(ForfeitAction, frozen=True):
    pass


class Heard(ForfeitAction, frozen=True):
    call: Call


class EnterCard(ForfeitAction, frozen=True):
    card: Card


class Reveal(ForfeitAction, frozen=True):
    card: Card | None = None


def watchers(forfeit: Forfeit, present: tuple[int, ...], table: Table) -> tuple[int, ...]:
    """The players who may watch."""
    return tuple(p for p in present if p != forfeit.player and not table.players[p].had_alcohol)


def drawn(forfeit: Forfeit, table: Table) -> Forfeit:
    """The forfeit at Ready, with its card face down unless the table uses a real one."""
    virtual = forfeit.drawn_s is None and not forfeit.rules.real_card
    card = table.time_card(forfeit) if virtual else forfeit.card
    return replace(forfeit, stage="ready", card=card)


def apply(
    forfeit: Forfeit, action: ForfeitAction, present: tuple[int, ...], table: Table
) -> Outcome[Forfeit]:
    limits, name = table.players[forfeit.player], who(forfeit.player)
    match forfeit.stage, action:
        case "due", DrawCard():
            return Outcome(
                drawn(forfeit, table),
                tr("time card"),
                tr("{who} draws a card, face down.", who=name),
            )
        case "ready", ConfirmReady():
            return _ready(forfeit, action, present, table)
        case "poised", StartLastWords():
            return Outcome(
                start_call(forfeit, limits),
                tr("Last Words"),
                tr("Last Words for {name}.", name=name),
            )
        case "calling" | "entering", Heard(Call(kind="stop")):
            return Outcome(forfeit, tr("Last Words"), NOTHING, stopped=True)
        case "calling", Heard(call):
            return _judged(hear(forfeit, call, limits))
        case "entering", EnterCard(real) if forfeit.call:
            return _judged(hear(replace(forfeit, card=real), forfeit.call, limits))
        case "poised", Reveal(real):
            if forfeit.drawn_s is None:
                require(real, tr("Enter the card that was drawn."))
                forfeit = replace(forfeit, card=real)
            time = spoken(forfeit.length_s(limits))
            sentence = tr("The time is set: {time} for {who}.", time=time, who=name)
            if forfeit.card:
                sentence = tr(
                    "The card is the {card}: {time} for {who}.",
                    card=card_name(forfeit.card),
                    time=time,
                    who=name,
                )
            revealed = replace(forfeit, stage="revealed", revealed_s=forfeit.plan_s(limits))
            return Outcome(revealed, tr("reveal"), sentence)
    raise Refusal(tr("That is not the next step of this forfeit."))


def asks_about_gag(limits: Player, watched: bool) -> bool:
    """Only Last Words needs to know whether the player can speak."""
    return limits.offers_last_words and "gag" in limits.permits(watched)


def _ready(
    forfeit: Forfeit, action: ConfirmReady, present: tuple[int, ...], table: Table
) -> Outcome[Forfeit]:
    limits, name, watcher = table.players[forfeit.player], who(forfeit.player), action.watcher
    watched = action.watched or watcher is not None
    require(limits.allows is not None, tr("{name} has yet to say what they allow.", name=name))
    require(
        watcher is None or watcher in watchers(forfeit, present, table),
        tr("The watcher is another player, who has had no alcoholic shot."),
    )
    if action.gag_in:
        require(watched, tr("With no watcher there is no gag. Take it out."))
        require("gag" in limits.permits(watched), tr("No gag for {name}. Take it out.", name=name))
    elif asks_about_gag(limits, watched):
        require(action.gag_in is not None, tr("Say whether a gag is in."))
    ready = replace(
        forfeit, stage="poised", watcher=watcher, watched=watched, can_speak=not action.gag_in
    )
    by = tr("{who} watches.", who=who(watcher)) if watcher is not None else tr("Somebody watches.")
    alone = tr("Nobody watches, so no restraints or gag.")
    return Outcome(
        ready, tr("ready"), joined(" ", (tr("{who} is ready.", who=name), by if watched else alone))
    )


def _judged(forfeit: Forfeit) -> Outcome[Forfeit]:
    call = forfeit.call
    said = tr("{who} says nothing.", who=who(forfeit.player))
    if call and call.kind == "time":
        said = tr("{who} calls {time}.", who=who(forfeit.player), time=spoken(call.seconds))
    abort = tr("Abort! That is below the hidden time, which stands.") if forfeit.aborted else ""
    return Outcome(forfeit, tr("call"), joined(" ", (said, abort)))
