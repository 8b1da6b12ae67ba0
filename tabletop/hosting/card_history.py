"""Everybody's limits at each step where one changed, by which undo and a crash raise none."""

from collections.abc import Mapping

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.hosting.consent import lowered

Cards = tuple[Player, ...]


class CardHistory:
    def __init__(self, by_step: Mapping[int, Cards]) -> None:
        self._by_step = dict(by_step)

    def at(self, step: int) -> Cards | None:
        """The limits that were noted with this step, if any changed with it."""
        return self._by_step.get(step)

    def note(self, step: int, players: Cards) -> list[int]:
        """Returns those whose card has changed since the last step. A newcomer's has not."""
        before = next(reversed(self._by_step.values()), None)
        if players != before:
            self._by_step[step] = players
        pairs = enumerate(zip(before or (), players, strict=False))
        return [player for player, (old, new) in pairs if old != new]

    def ceiling(self, player: int, now: Player) -> Player:
        """Their card of `now`, with their latest answer to any question that it lacks."""
        cards = [*(each[player] for each in self._by_step.values() if player < len(each)), now]
        latest_first = cards[::-1]
        counted = next((card for card in latest_first if card.items_asked), now)
        return replace(
            now,
            items=counted.items,
            item_names=counted.item_names,
            items_asked=counted.items_asked,
            longest_s=next((c.longest_s for c in latest_first if c.longest_s is not None), None),
            allows=next((card.allows for card in latest_first if card.allows is not None), None),
            opt_ins={key: answer for card in cards for key, answer in card.opt_ins.items()},
        )

    def held_since(self, step: int) -> dict[int, Player]:
        """For undo back into a game: the limits that must come down to their lowest since then."""
        in_force = max(number for number in self._by_step if number <= step)
        *earlier, latest = (cards for number, cards in self._by_step.items() if number >= in_force)
        held = list(latest)
        for cards in earlier:
            for player, limits in enumerate(cards):
                held[player] = lowered(held[player], limits)
        return {player: limits for player, limits in enumerate(held) if limits != latest[player]}
