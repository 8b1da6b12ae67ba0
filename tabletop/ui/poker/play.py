"""The poker table as the laptop shows it, with its keys and buttons."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.refusal import require
from tabletop.core.wording import counted, listed
from tabletop.games.forfeits import DrawCard
from tabletop.games.poker import actions
from tabletop.games.poker.state import Held
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.table import Finish
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene, Spot
from tabletop.ui.pages.lobby import after_game, players_command
from tabletop.ui.poker.entry import HandEntry
from tabletop.ui.poker.table import Marks, SeatPlaces, draw_table
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class PokerTable(Screen):
    help_topic = "poker"

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._named: list[int] = []
        self._places: list[int] = []
        self._peeking: int | None = None
        self._peek_key = ""

    @property
    def _view(self) -> PokerView:
        view = self.app.view
        assert view is not None and isinstance(view.game, PokerView)
        return view.game

    @property
    def _forfeit_due(self) -> bool:
        return self.app.view is not None and self.app.view.forfeit is not None

    def compose(self, scene: Scene) -> None:
        view = _cleared(self._view) if self._named else self._view
        body = self.frame(scene, view.title, view.subtitle, *self._buttons(view), aside=view.aside)
        peek = None if self._peeking is None else self._own(self._peeking)
        places = draw_table(
            scene, body, view, Marks(self._named, self._places, peek, self._prompt(view))
        )
        for order, seat in enumerate(view.seats):
            self._wire(scene, view, seat, str((order + 1) % 10), places[seat.who.player])

    def _own(self, player: int) -> Held:
        view = self.host.view(player).game
        assert isinstance(view, PokerView)
        seat = view.seat_of(player)
        return Held(player, tuple(each.card for each in seat.cards if each.card), seat.caption)

    def let_go(self, key: Key | None) -> None:
        # Any key but the discards: a layout may name a key differently on its way up.
        if key is None or not (self._peek_key == "Space" and key.name in "12345"):
            self._peeking = None

    def _prompt(self, view: PokerView) -> str:
        if view.phase == "name" and not self._forfeit_due:
            ask = (
                "Next hand: press the loser’s number"
                if view.consequence
                else "Who lost? Press their number"
            )
            ask += " (0 for 10)." if len(view.seats) == 10 else "."
            return "Enter confirms. Add another number for a tie." if self._named else ask
        if view.phase == "draw":
            return "Keys 1 to 5."
        if view.settings.cards == "private" and view.phase in ("street", "show"):
            return "Hold your seat’s number, or your seat, to see your cards."
        return ""

    def _wire(
        self, scene: Scene, view: PokerView, seat: SeatView, key: str, places: SeatPlaces
    ) -> None:
        player, name = seat.who.player, seat.who.name
        if view.phase == "name" and seat.in_next_hand and not self._forfeit_due:
            pick = partial(_flip, self._named, player)
            scene.bind(Command(name, key, pick))
            scene.add(
                f"seat {player}",
                Spot(
                    places.seat,
                    f"{name} has the lowest hand",
                    pick,
                    checked=player in self._named,
                    radius=16,
                ),
            )
        elif seat.on_turn:
            for index, place in enumerate(places.cards):
                swap = partial(self._pick_card, index)
                scene.bind(Command("", str(index + 1), swap))
                scene.add(
                    f"card {index}",
                    Spot(
                        place,
                        f"Replace card {index + 1}",
                        swap,
                        checked=index in self._places,
                        radius=6,
                    ),
                )
        elif view.settings.cards == "private" and any(shown.card is None for shown in seat.cards):
            if view.phase != "draw":
                scene.bind(Command(name, key, lambda: None, hold=partial(self._peek, player, key)))
            spot = Spot(
                places.seat,
                f"Hold to see {name}’s cards",
                hold=partial(self._peek, player, ""),
                focusable=False,
                radius=16,
            )
            scene.add(f"peek {player}", spot)

    def _buttons(self, view: PokerView) -> tuple[list[Command], Command | None]:
        if view.phase == "over":
            return after_game(self, view)
        commands = [*self.history(), players_command(self)]
        if self.app.view and (due := self.app.view.forfeit):
            commands.append(Command("Decline", "X", self.host.end_forfeit))
            several = sum(seat.lowest for seat in view.seats) > 1
            return commands, next_step(
                f"{due.who.name} draws" if several else "Draw the time card", self.doing(DrawCard())
            )
        match view.phase:
            case "deal":
                label = (
                    "Deal the tie-break"
                    if view.playoff
                    else "Deal the next hand"
                    if view.hand_number
                    else "Deal"
                )
                return commands, next_step(label, self.doing(actions.DealHand()))
            case "draw":
                drawer = next(seat.who.player for seat in view.seats if seat.on_turn)
                if view.settings.cards == "private":
                    commands.append(
                        Command(
                            "Hold to see",
                            "Space",
                            lambda: None,
                            hold=partial(self._peek, drawer, "Space"),
                        )
                    )
                label = (
                    f"Replace {counted(len(self._places), 'card')}"
                    if self._places
                    else "Keep all five"
                )
                return commands, next_step(label, self.doing(actions.Draw(tuple(self._places))))
            case "street":
                commands.append(
                    Command("Skip to the showdown", "S", self.doing(actions.ShowHands()))
                )
                return commands, next_step(
                    f"Deal the {view.next_street}", self.doing(actions.DealStreet())
                )
            case "show":
                return commands, next_step("Showdown", self.doing(actions.ShowHands()))
            case "name":
                commands.append(
                    Command(
                        "Enter the hands", "H", lambda: self.app.show(HandEntry(self.app, view))
                    )
                )
                names = listed(
                    seat.who.name for seat in view.seats if seat.who.player in self._named
                )
                label = (
                    "Pick the loser"
                    if not names
                    else f"{names} loses"
                    if len(self._named) == 1
                    else "They tie"
                )
                return commands, next_step(
                    label, self.doing(actions.NameLosers(tuple(self._named)))
                )
            case "waiting":
                return [*commands, Command("End the game", "E", self.doing(Finish()))], next_step(
                    "Players", players_command(self).run
                )
        return commands, next_step("And the winner is…", self.doing(Finish()))

    def _pick_card(self, index: int) -> None:
        require(
            index in self._places or len(self._places) < 3,
            "Three cards at most can be replaced. Unpick one to choose another.",
        )
        _flip(self._places, index)

    def _peek(self, player: int, key: str, held: bool) -> None:
        self._peeking, self._peek_key = player if held else None, key


def _cleared(view: PokerView) -> PokerView:
    """The table without the last showdown, once the next loser is being picked."""
    seats = tuple(
        replace(s, cards=(), caption="", board_jokers=(), lowest=False) for s in view.seats
    )
    headline = f"Hand {view.hand_number + 1}"
    return replace(view, seats=seats, board=(), headline=headline, reason="", consequence="")


def _flip(picked: list[int], value: int) -> None:
    picked.remove(value) if value in picked else picked.append(value)
