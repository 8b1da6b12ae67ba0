"""What outlives a game: clothespins that are still on, and a yes to serving until dawn.

Both are kept with the players' limits, so undo neither forgets a clothespin nor restores a yes.
"""

from typing import ClassVar

from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.players import Pin, Player, Service
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.core.wording import who
from tabletop.games.evening import Evening
from tabletop.games.stakes.servant import SETTLED, service_sentence, set_free
from tabletop.games.table import Action, Outcome, PlayerAction, Table

PIN_OFF_AFTER_S = 600


class TakeOffPin(PlayerAction, frozen=True):
    any_time: ClassVar[bool] = True

    pin: Pin


class EndService(Action, frozen=True):
    """Either of the two may. The record does not say which."""

    any_time: ClassVar[bool] = True

    servant: int


class EndSharing(Action, frozen=True):
    any_time: ClassVar[bool] = True

    servant: int


AftercareAction = TakeOffPin | EndService | EndSharing


class PinView(Value, frozen=True):
    player: int
    name: str
    pin: Pin
    age_s: int
    due: bool


class ServiceView(Value, frozen=True):
    servant: int
    shared: bool
    sentence: str


def apply(evening: Evening, action: AftercareAction, table: Table) -> Outcome[Evening]:
    """These are allowed at any moment: during a forfeit, and after the evening has ended."""
    if isinstance(action, TakeOffPin):
        limits = table.players[action.player]
        require(action.pin in limits.pins, tr("That clothespin is off."))
        place = limits.pins.index(action.pin)
        limits = replace(limits, pins=limits.pins[:place] + limits.pins[place + 1 :])
        sentence = tr(
            "One of {who}’s clothespins comes off; the count stays.", who=who(action.player)
        )
        return Outcome(evening, tr("clothespin off"), sentence, limits={action.player: limits})
    servant, limits = action.servant, table.players[action.servant]
    if limits.serves is None:
        raise Refusal(tr("{who} is serving nobody.", who=who(servant)))
    if isinstance(action, EndSharing):
        alone = replace(limits.serves, shared=False)
        changed = {servant: replace(limits, serves=alone)}
        return Outcome(evening, tr("answer"), service_sentence(servant, alone), limits=changed)
    return Outcome(evening, tr("answer"), SETTLED, limits={servant: set_free(limits)})


def ended_by_leaving(player: int, table: Table) -> dict[int, Player]:
    """The new limits of those whose service ends because this player leaves the evening."""

    def involved(servant: int, service: Service | None) -> bool:
        return service is not None and player in (servant, service.winner)

    return {
        servant: replace(limits, serves=None)
        for servant, limits in enumerate(table.players)
        if involved(servant, limits.serves)
    }


def pins_on(evening: Evening, table: Table) -> tuple[PinView, ...]:
    """Oldest first. One is due off after ten minutes, or once its game or its wearer stops."""
    pins = []
    for player, limits in enumerate(table.players):
        taking_part = player in evening.present and player not in evening.sitting_out
        willing = taking_part and limits.opted("clothespin")
        for pin in limits.pins:
            age_s = max(0, int(table.now - pin.placed_at))
            its_game_is_on = pin.game_number == evening.game_number and evening.game_on
            due = age_s >= PIN_OFF_AFTER_S or not (willing and its_game_is_on)
            pins.append(PinView(player, limits.nickname, pin, age_s, due))
    return tuple(sorted(pins, key=lambda each: each.pin.placed_at))


def services(table: Table) -> tuple[ServiceView, ...]:
    return tuple(
        ServiceView(
            servant, limits.serves.shared, table.say(service_sentence(servant, limits.serves))
        )
        for servant, limits in enumerate(table.players)
        if limits.serves
    )
