"""The poker table as the laptop shows it, with its keys and buttons."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.cards.forms import FORMS
from tabletop.core.refusal import require
from tabletop.core.wording import counted
from tabletop.games.poker import actions
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.table import Finish
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, next_step
from tabletop.ui.games.poker.entry import HandEntry
from tabletop.ui.games.poker.seat import Marks, SeatPlaces
from tabletop.ui.games.poker.table import draw_table
from tabletop.ui.games.table import GameTable
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.inputs import Command, Spot
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PANEL_RADIUS

_CARD_KEYS = ("1", "2", "3", "4", "5")


class _Peek(NamedTuple):
    """A private hand that shows for as long as a key, or with no key the mouse, is held."""

    player: int
    key: str


class PokerTable(GameTable[PokerView]):
    help_topic = "poker"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._losers: list[int] = []
        self._discards: list[int] = []
        self._peek: _Peek | None = None

    def follow(self) -> None:
        """Somebody may have sat out or left meanwhile."""
        in_the_hand = [seat.who.player for seat in self.view.seats if seat.in_next_hand]
        self._losers = [p for p in self._losers if p in in_the_hand and self._naming]
        if self._peek and self._peek.player not in in_the_hand:
            self._peek = None

    def chrome(self) -> Chrome:
        view = self.view
        several_lost = sum(seat.lowest for seat in view.seats) > 1
        if view.phase == "over":
            chrome = self.game_over()
        else:
            chrome = self.forfeit_due(several_lost) or self._chrome_in_play()
        return chrome._replace(aside=view.aside)

    def compose(self, scene: Scene, box: Box) -> None:
        view = _cleared(self.view) if self._losers else self.view
        own = None
        if self._peek:
            own = self.view_for(self._peek.player).seat_of(self._peek.player)
        marks = Marks(self._losers, self._discards, own, self._prompt())
        places = draw_table(scene, box, view, marks)
        for number, seat in enumerate(view.seats, 1):
            self._wire(scene, seat, str(number % 10), places[seat.who.player])

    def let_go(self, key: Key | None) -> None:
        # A layout may name a key differently on its way up, so any key ends the look. Only the
        # drawer's picks do not, as they are made while Space is held.
        picking = self._peek and self._peek.key == "Space" and key and key.name in _CARD_KEYS
        if not picking:
            self._peek = None

    @property
    def _naming(self) -> bool:
        """Whether the table is to say who lost a hand of real cards."""
        return self.view.phase == "name" and self.evening.forfeit is None

    def _prompt(self) -> str:
        view = self.view
        if self._naming and self._losers:
            return "Enter confirms. Add another number for a tie."
        if self._naming:
            ask = "Who lost? Press their number"
            if view.consequence:
                ask = "Next hand: press the loser’s number"
            return f"{ask} (0 for 10)." if len(view.seats) == 10 else f"{ask}."
        if view.phase == "draw":
            return "Keys 1 to 5."
        if view.settings.cards == "private" and view.phase in ("street", "show"):
            return "Hold your seat’s number, or your seat, to see your cards."
        return ""

    def _wire(self, scene: Scene, seat: SeatView, key: str, places: SeatPlaces) -> None:
        """Gives a seat whatever can be pressed on it now."""
        player, name = seat.who.player, seat.who.name
        if self._naming and seat.in_next_hand:
            pick, picked = partial(_flip, self._losers, player), player in self._losers
            scene.bind(Command(name, key, pick))
            name = f"{name} has the lowest hand"
            spot = Spot(f"loser {player}", name, pick, checked=picked, radius=PANEL_RADIUS)
            scene.add(places.seat, spot)
        elif seat.on_turn:
            for index, place in enumerate(places.cards):
                pick, picked = partial(self._pick_card, index), index in self._discards
                name = f"Replace card {index + 1}"
                scene.bind(Command(name, _CARD_KEYS[index], pick))
                scene.add(place, Spot(f"card {index}", name, pick, checked=picked, radius=NEAR))
        elif self.view.settings.cards == "private" and any(c.card is None for c in seat.cards):
            if self.view.phase != "draw":
                scene.bind(self._held(name, _Peek(player, key)))
            spot = Spot(
                f"peek {player}",
                f"Hold to see {name}’s cards",
                hold=partial(self._look, _Peek(player, "")),
                focusable=False,
                radius=PANEL_RADIUS,
            )
            scene.add(places.seat, spot)

    def _chrome_in_play(self) -> Chrome:
        view, commands = self.view, [*history(self), self.players()]
        match view.phase:
            case "deal":
                label = "Deal the next hand" if view.hand_number else "Deal"
                label = "Deal the tie-break" if view.playoff else label
                primary = next_step(label, self.doing(actions.DealHand()))
            case "draw":
                if view.settings.cards == "private":
                    drawer = next(seat.who.player for seat in view.seats if seat.on_turn)
                    commands.append(self._held("Hold to see", _Peek(drawer, "Space")))
                count = len(self._discards)
                label = f"Replace {counted(count, 'card')}" if count else "Keep all five"
                primary = next_step(label, self.doing(actions.Draw(tuple(self._discards))))
            case "street":
                commands.append(
                    Command("Skip to the showdown", "S", self.doing(actions.ShowHands()))
                )
                primary = next_step(
                    f"Deal the {view.next_street}", self.doing(actions.DealStreet())
                )
            case "show":
                primary = next_step("Showdown", self.doing(actions.ShowHands()))
            case "name":
                commands.append(Command("Enter the hands", "H", self._enter_hands))
                name_them = self.doing(actions.NameLosers(tuple(self._losers)))
                primary = next_step(self._label_for_naming(), name_them)
            case "waiting":
                commands.append(Command("End the game", "E", self.doing(Finish())))
                primary = next_step("Players", self.going("players"))
            case _:
                primary = next_step("And the winner is…", self.doing(Finish()))
        return self.titled(commands, primary)

    def _label_for_naming(self) -> str:
        if len(self._losers) == 1:
            return f"{self.view.seat_of(self._losers[0]).who.name} loses"
        return "They tie" if self._losers else "Pick the loser"

    def _held(self, label: str, peek: _Peek) -> Command:
        return Command(label, peek.key, lambda: None, hold=partial(self._look, peek))

    def _look(self, peek: _Peek, held: bool) -> None:
        self._peek = peek if held else None

    def _enter_hands(self) -> None:
        self.app.show(HandEntry(self.app, self.view))

    def _pick_card(self, index: int) -> None:
        require(
            index in self._discards or len(self._discards) < FORMS[self.view.settings.form].draws,
            "Three cards at most can be replaced. Unpick one to choose another.",
        )
        _flip(self._discards, index)


def _cleared(view: PokerView) -> PokerView:
    """The table without the last showdown, once the next loser is being picked."""
    seats = tuple(
        replace(s, cards=(), caption="", board_jokers=(), lowest=False) for s in view.seats
    )
    headline = f"Hand {view.hand_number + 1}"
    return replace(view, seats=seats, board=(), headline=headline, reason="", consequence="")


def _flip(picked: list[int], value: int) -> None:
    if value in picked:
        picked.remove(value)
    else:
        picked.append(value)
