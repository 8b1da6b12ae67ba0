"""The swap at the laptop: picking open cards, and going on once the table has chosen."""

from collections.abc import Sequence
from functools import partial

from tabletop.cards.card import card_name
from tabletop.core.phrases import tr, tr_n
from tabletop.core.refusal import require
from tabletop.core.wording import listed, shortened
from tabletop.games.poker.actions import SwapCards
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.ui.base.screen import App, next_step
from tabletop.ui.base.takeover import waiting_for
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Spot
from tabletop.ui.kit.input.keys import number_key, zero_for_ten
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR

_MOST_NAMED = 3
_OPEN_AT_LEAST_MS = 2000


class Swaps:
    """`picked` has the place of an open card by its player. It is saved when the table goes on."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.picked: dict[int, int] = {}
        self.wait_a_moment()

    def wait_a_moment(self) -> None:
        """An Enter that hurries the streets, or hides a hand, must not also pass up every swap."""
        self._open_until_ms = self._app.clock.awake_ms() + _OPEN_AT_LEAST_MS

    def here(self, view: PokerView) -> list[SeatView]:
        """Those who are yet to choose, and do it at the laptop."""
        return [seat for seat in view.to_swap if not self._app.tonight.on_a_phone(seat.who.player)]

    def follow(self, view: PokerView) -> None:
        here = {seat.who.player for seat in self.here(view)}
        self.picked = {player: place for player, place in self.picked.items() if player in here}

    def prompt(self, view: PokerView, at_the_laptop: bool) -> str:
        if at_the_laptop and self.here(view):
            ten = zero_for_ten(s.who.player for s in self.here(view))
            if view.settings.cards == "private":
                return tr("Press your number{ten}.", ten=ten)
            return tr("Click a card, or press your number{ten}.", ten=ten)
        names = shortened([seat.who.name for seat in view.to_swap])
        if len(names) > _MOST_NAMED:
            return tr("{count} players are choosing.", count=len(names))
        return tr("Still choosing: {names}.", names=listed(names)) if names else ""

    def buttons(self, view: PokerView) -> tuple[list[Command], Command]:
        """Enter never takes the choice from somebody who is still looking at their phone."""
        app, here = self._app, self.here(view)
        go_on = partial(app.tonight.perform, SwapCards(dict(self.picked)))
        if on_phones := [seat for seat in view.to_swap if seat not in here]:
            without = Command(tr("Go on without them"), "G", go_on, deliberate=True)
            return [without], waiting_for(app, on_phones[0].who.player)
        if self.picked:
            return [], next_step(tr_n("Swap {n} card", "Swap {n} cards", len(self.picked)), go_on)

        def pass_up() -> None:
            require(
                app.clock.awake_ms() >= self._open_until_ms, tr("Give everybody a moment to swap.")
            )
            go_on()

        if any(seat.swap == "chosen" for seat in view.seats):
            return [], next_step(tr("No more swaps"), pass_up)
        return [], next_step(
            tr("No swap: the {street}", street=view.form.streets[-1].name), pass_up
        )

    def offer(self, scene: Scene, seat: SeatView, boxes: Sequence[Box]) -> None:
        """For open cards. The player's number goes from card to card, and then to none."""
        player, calmly = seat.who.player, self._app.presses.calmly
        places = [each.place for each in seat.cards]
        now = self.picked.get(player)
        following = [*places, None][places.index(now) + 1 if now is not None else 0]
        cycle = calmly(partial(self._pick, player, following))
        scene.bind(Command(tr("{name} swaps", name=seat.who.name), number_key(player), cycle))
        for box, each in zip(boxes, seat.cards, strict=True):
            name, on = (
                tr("{name} swaps the {card}", name=seat.who.name, card=card_name(each.card or "")),
                each.place == now,
            )
            pick = calmly(partial(self._pick, player, None if on else each.place))
            spot = Spot(f"swap {player} {each.place}", name, pick, checked=on, radius=NEAR)
            scene.add(box, spot)

    def _pick(self, player: int, place: int | None) -> None:
        self.picked.pop(player, None)
        if place is not None:
            self.picked[player] = place
