"""What every game is given, what it gives back, and the actions that all games answer."""

import random
from collections.abc import Collection, Iterable
from typing import ClassVar, Generic, TypeVar

from tabletop.cards.card import DECK, Card
from tabletop.core.players import Player, Service
from tabletop.core.steps import Facts, Step
from tabletop.core.value import Value
from tabletop.core.wording import named, shortened, who
from tabletop.timer.forfeit import Forfeit
from tabletop.timer.timecard import TimeRules

# For checking imports: well below what the format can hold, so playing on cannot overflow it.
FAR_TOO_MANY = 50_000
T = TypeVar("T")
State = TypeVar("State", covariant=True)


class Table(Value, frozen=True):
    """The evening as a game's rules and views see it.

    `settled` holds the keys of forfeits that are served or declined. A view is given `latest`,
    the step that led here, and no `seed`.
    """

    players: tuple[Player, ...]
    taken_off: dict[int, int] = {}
    now: float = 0
    seed: str = ""
    game_number: int = 0
    settled: frozenset[str] = frozenset()
    present: tuple[int, ...] = ()
    latest: Step = Step(0, 0, "do", "", "")

    def items_left(self, player: int) -> int:
        return max(0, self.players[player].items - self.taken_off.get(player, 0))

    def last_item_off(self, player: int) -> str:
        """Its name, or nothing if the player only counted their items."""
        names, taken = self.players[player].item_names, self.taken_off.get(player, 0)
        return names[taken - 1] if 0 < taken <= len(names) else ""

    def name(self, player: int) -> str:
        return self.players[player].nickname

    def say(self, sentence: str) -> str:
        """The sentence with nicknames in place of its marks."""
        return named(sentence, shortened([player.nickname for player in self.players]))

    def shuffled(self, things: Iterable[T], purpose: str) -> tuple[T, ...]:
        """The same purpose gives the same order all game, so no undo can re-roll anything."""
        pile = list(things)
        random.Random(f"{self.seed}/{self.game_number}/{purpose}").shuffle(pile)
        return tuple(pile)

    def time_card(self, forfeit: Forfeit) -> Card:
        """The card that the app's own deck holds for this forfeit."""
        return self.shuffled(DECK, f"time card {forfeit.key}")[0]

    def forfeit_for(self, player: int, occasion: int, rules: TimeRules) -> Forfeit:
        """The forfeit that this loss would bring, whatever the player's limits."""
        return Forfeit(f"{self.game_number}/{occasion}/{player}", player, rules)

    def timed_forfeits(
        self, players: Iterable[int], occasion: int, rules: TimeRules
    ) -> tuple[Forfeit, ...]:
        """For these losers of, say, hand number `occasion`.

        Nobody gets one who chose “No timed forfeit”, or who has settled this one before an undo.
        """
        due = (self.forfeit_for(player, occasion, rules) for player in players)
        return tuple(
            forfeit
            for forfeit in due
            if self.players[forfeit.player].longest_s and forfeit.key not in self.settled
        )


class Outcome(Value, Generic[State], frozen=True):
    """What a step leads to. `label` names it for undo.

    Each of `stripped` takes off one item, each of `given_back` has one on again, and `timed` join
    the forfeits that are due. `limits` and `stopped` take effect outside undo, so a step that
    changes only limits is none for undo.
    """

    state: State
    label: str
    sentence: str
    facts: Facts = Facts()
    stripped: tuple[int, ...] = ()
    timed: tuple[Forfeit, ...] = ()
    limits: dict[int, Player] = {}
    stopped: bool = False
    given_back: tuple[int, ...] = ()


class Action(Value, frozen=True):
    """What an actor asks for. One marked `any_time` outlives the turn that it was chosen in."""

    any_time: ClassVar[bool] = False

    @property
    def subject(self) -> int | None:
        """The player whom it speaks for, if it names one."""
        return None


class PlayerAction(Action, frozen=True):
    """An action about one player, which no other player may ask for."""

    player: int

    @property
    def subject(self) -> int:
        return self.player


class Join(PlayerAction, frozen=True):
    """Takes a seat in the game that is on or, between games, in the next."""


class SitOut(PlayerAction, frozen=True):
    """Stays at the table, but plays in no game until they join again."""

    any_time: ClassVar[bool] = True


class Leave(PlayerAction, frozen=True):
    """Leaves the evening."""

    any_time: ClassVar[bool] = True


class Finish(Action, frozen=True):
    """Ends the game, early or because it is decided."""


class PlayerView(Value, frozen=True):
    """What anyone may see of a player."""

    player: int
    name: str
    items: int
    items_left: int


def player_view(table: Table, player: int) -> PlayerView:
    limits = table.players[player]
    return PlayerView(player, limits.nickname, limits.items, table.items_left(player))


class Loss(Value, frozen=True):
    """What a lost hand or round costs one player.

    `off` names the items that are off by now, if they have names. Those still on are never named.
    """

    who: PlayerView
    off: tuple[str, ...]
    stripped: bool
    timed: bool = False
    out: bool = False


def loss_of(
    table: Table, player: int, *, stripped: bool, timed: bool = False, out: bool = False
) -> Loss:
    off = table.players[player].item_names[: table.taken_off.get(player, 0)]
    return Loss(player_view(table, player), off, stripped, timed, out)


def service_sentence(servant: int, service: Service) -> str:
    if service.winner == servant:
        return f"{who(servant)} is their own servant until dawn."
    sharing = ", and agrees to be shared" if service.shared else ""
    return f"{who(servant)} serves {who(service.winner)} until dawn{sharing}."


def distinct_among(some: Collection[T], all_of_them: Iterable[T]) -> bool:
    """Whether `some` is a subset of `all_of_them`, without repeats."""
    return len(set(some).intersection(all_of_them)) == len(some)
