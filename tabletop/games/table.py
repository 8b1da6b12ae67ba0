"""What every game is given, what it gives back, and the actions that all games answer."""

import random
from collections.abc import Collection, Iterable
from typing import ClassVar, Generic, TypeVar

from tabletop.cards.card import DECK, Card
from tabletop.core.phrases import NOTHING, Phrase, tr
from tabletop.core.players import Player
from tabletop.core.steps import Facts, Step
from tabletop.core.value import Value
from tabletop.core.wording import named, shortened, still_held, to_lose
from tabletop.games.ladder import Extras, Ladder
from tabletop.timer.forfeit import Forfeit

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
    latest: Step = Step(0, 0, "do", NOTHING, NOTHING)
    ladder: Ladder = Ladder()
    extras: Extras = Extras()

    def items(self, player: int) -> int:
        """What the player starts with: their own items, or the ladder's lives."""
        return self.ladder.lives if self.ladder.has_lives else self.players[player].items

    def items_off(self, player: int) -> tuple[str, ...]:
        """The names of the items that are off, if they have names."""
        names = () if self.ladder.has_lives else self.players[player].item_names
        return names[: self.taken_off.get(player, 0)]

    def items_left(self, player: int) -> int:
        return max(0, self.items(player) - self.taken_off.get(player, 0))

    def last_item_off(self, player: int) -> str:
        """Its name, or nothing if the player only counted their items."""
        names, taken = self.items_off(player), self.taken_off.get(player, 0)
        return names[taken - 1] if 0 < taken <= len(names) else ""

    def name(self, player: int) -> str:
        return self.players[player].nickname

    def say(self, sentence: str) -> Phrase:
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

    def forfeit_for(self, player: int, occasion: int) -> Forfeit:
        """The time card that this loss would bring, whatever the player's limits."""
        return Forfeit(f"{self.game_number}/{occasion}/{player}", player, self.ladder.timing)


class Outcome(Value, Generic[State], frozen=True):
    """What a step leads to. `label` names it for undo.

    Each of `stripped` takes off one item, each of `given_back` has one on again, and `timed` join
    the forfeits that are due. `limits` and `stopped` take effect outside undo, so a step that
    changes only limits is none for undo. A `ladder` or `extras` replace the evening's.
    """

    state: State
    label: Phrase
    sentence: Phrase
    facts: Facts = Facts()
    stripped: tuple[int, ...] = ()
    timed: tuple[Forfeit, ...] = ()
    limits: dict[int, Player] = {}
    stopped: bool = False
    given_back: tuple[int, ...] = ()
    ladder: Ladder | None = None
    extras: Extras | None = None


class Action(Value, frozen=True):
    """What an actor asks for. One marked `any_time` outlives the turn that it was chosen in.

    One that `amends` an earlier result does not wait for the extras, which it may take away.
    """

    any_time: ClassVar[bool] = False
    amends: ClassVar[bool] = False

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
    lives: bool = False

    @property
    def none(self) -> str:
        return tr("No lives") if self.lives else tr("No items")

    @property
    def none_left(self) -> str:
        return tr("No lives left") if self.lives else tr("No items left")

    @property
    def so_many_left(self) -> str:
        return still_held(self.items_left, self.lives)

    @property
    def left(self) -> str:
        """Such as “3 items” or “1 life”."""
        return to_lose(self.items_left, self.lives)


def player_view(table: Table, player: int) -> PlayerView:
    items, left = table.items(player), table.items_left(player)
    return PlayerView(player, table.name(player), items, left, table.ladder.has_lives)


class Loss(Value, frozen=True):
    """What a lost hand or round costs one player.

    `off` names the items that are off by now, if they have names. Those still on are never named.
    `extra` says what they picked from the extras.
    """

    who: PlayerView
    off: tuple[str, ...]
    stripped: bool
    timed: bool = False
    out: bool = False
    from_list: bool = False
    extra: str = ""


def loss_of(
    table: Table, player: int, *, stripped: bool, timed: bool = False, out: bool = False
) -> Loss:
    ladder = table.ladder
    from_list = (stripped and ladder.has_lives) or (ladder.then == "list" and (out or not stripped))
    extra = table.say(table.extras.picked.get(player, ""))
    return Loss(
        player_view(table, player), table.items_off(player), stripped, timed, out, from_list, extra
    )


def distinct_among(some: Collection[T], all_of_them: Iterable[T]) -> bool:
    """Whether `some` is a subset of `all_of_them`, without repeats."""
    return len(set(some).intersection(all_of_them)) == len(some)
