"""What every game is given, what it gives back, and the actions that all games answer."""

import random
from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

from tabletop.core.players import Player, Service
from tabletop.core.steps import Facts
from tabletop.core.value import Value
from tabletop.core.wording import named, shortened, who

T = TypeVar("T")
State = TypeVar("State", covariant=True)


class Table(Value, frozen=True):
    """The evening as a game's rules and views see it."""

    players: tuple[Player, ...]
    taken_off: dict[int, int] = {}
    now: float = 0
    seed: str = ""
    game_number: int = 0
    settled: frozenset[str] = frozenset()

    def items_left(self, player: int) -> int:
        return max(0, self.players[player].items - self.taken_off.get(player, 0))

    def name(self, player: int) -> str:
        return self.players[player].nickname

    def say(self, sentence: str) -> str:
        return named(sentence, shortened([player.nickname for player in self.players]))

    def shuffled(self, things: Iterable[T], purpose: str) -> tuple[T, ...]:
        """The same purpose gives the same order all game, so no undo can re-roll anything."""
        pile = list(things)
        random.Random(f"{self.seed}/{self.game_number}/{purpose}").shuffle(pile)
        return tuple(pile)

    def forfeit_key(self, occasion: int, player: int) -> str:
        return f"{self.game_number}/{occasion}/{player}"


class Outcome(Value, Generic[State], frozen=True):
    """`label` names the step for undo. `cards` and `stopped` take effect outside undo.

    A step that changes only cards is no step for undo at all.
    """

    state: State
    label: str
    sentence: str
    facts: Facts = Facts()
    stripped: tuple[int, ...] = ()
    timed: dict[int, str] = {}
    cards: dict[int, Player] = {}
    stopped: bool = False


class Action(Value, frozen=True):
    """Something that the table asks for."""


class Join(Action, frozen=True):
    player: int


class SitOut(Action, frozen=True):
    player: int


class Leave(Action, frozen=True):
    player: int


class Finish(Action, frozen=True):
    """Ends the game, early or because it is decided."""


class PlayerView(Value, frozen=True):
    player: int
    name: str
    items: int
    items_left: int


def player_view(table: Table, player: int) -> PlayerView:
    card = table.players[player]
    return PlayerView(player, card.nickname, card.items, table.items_left(player))


def service_sentence(servant: int, service: Service) -> str:
    if service.winner == servant:
        return f"{who(servant)} is their own servant until dawn."
    sharing = ", and agrees to be shared" if service.shared else ""
    return f"{who(servant)} serves {who(service.winner)} until dawn{sharing}."


def distinct_among(some: Collection[T], all_of_them: Iterable[T]) -> bool:
    """Whether each is one of them, and none is there twice."""
    return len(set(some).intersection(all_of_them)) == len(some)
