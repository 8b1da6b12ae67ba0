"""The evening that is open in this window, if there is one, and the guard over it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tabletop.core.actors import TABLE
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.hosting.gathering import Gathering
from tabletop.hosting.guard import Guard
from tabletop.hosting.hearing import Hearing
from tabletop.hosting.room import Room

# Home is painted before the rules are loaded.
if TYPE_CHECKING:
    from tabletop.core.forfeit_lists import ForfeitList
    from tabletop.games.ladder import Ladder
    from tabletop.games.table import Action
    from tabletop.games.view import EveningView
    from tabletop.hosting.care import Care
    from tabletop.hosting.host import Host
    from tabletop.hosting.practice import Practice
    from tabletop.hosting.seating import Seating
    from tabletop.phones.net.addresses import Address
    from tabletop.phones.service import PhoneService
    from tabletop.timer.countdown import Pause


class Tonight:
    """`view` is what the room sees. `solo` marks an evening that is just the timer, and
    `practice` one with stand-ins. Both are `apart` from the players that are being gathered.

    The `gathering` outlasts any Back. So do the `ladders` and other `rules` that are being set up,
    by their games' tags, and the `forfeit_list`. With `standard_rules` the last evening's are not
    taken up. `card_languages` holds the language that each nickname picked for their card.

    With `only_timer` the app was started as the timer, and has no Home. A `stand_in` window was
    started by the sentry of a lost one. `after_care` is run once, as soon as nobody is in care.

    `phones` is there while they are on. With `phones_asked_for` they come on when the players' page
    next opens. `phones_address` is the one that was last given or used.
    """

    def __init__(self, guard: Guard, room: Room) -> None:
        self.guard = guard
        self.room = room
        self.host: Host | None = None
        self.view: EveningView | None = None
        self.seating: Seating | None = None
        self.gathering = Gathering(room)
        self.ladders: dict[str, Ladder] = {}
        self.rules: dict[str, str] = {}
        self.forfeit_list: ForfeitList | None = None
        self.standard_rules = False
        self.card_languages: dict[str, str] = {}
        self.solo = False
        self.practice: Practice | None = None
        self.only_timer = False
        self.stand_in = False
        self.demo = False
        self.may_sleep = False
        self.after_care: Callable[[], None] | None = None
        self.phones: PhoneService | None = None
        self.phones_asked_for = False
        self.phones_address: Address | None = None
        room.has_phone = self.card_is_on_a_phone

    @property
    def care(self) -> "Care | None":
        return self.guard.care

    @property
    def apart(self) -> bool:
        return self.solo or self.practice is not None

    @property
    def silent(self) -> bool:
        return self.guard.sentry.report.silent

    @property
    def disk_trouble(self) -> str:
        return self.host.file.trouble if self.host else ""

    @property
    def saving_status(self) -> str:
        if self.practice:
            return tr("Practice: nothing is saved")
        if self.demo:
            return tr("Demo with stand-ins: nothing is kept")
        if self.host is None or self.solo:
            return ""
        return tr("Saved") if self.host.file.path else tr("Off the record")

    @property
    def off_the_record(self) -> bool:
        return not self.host.session if self.host else self.gathering.off_the_record

    @property
    def card_keeper(self) -> "Host | Gathering":
        return self.host or self.gathering

    def on_a_phone(self, player: int) -> bool:
        return self.phones is not None and not self.apart and self.phones.holds(player)

    def card_is_on_a_phone(self, player: int) -> bool:
        """Whether a phone holds this player's card, even after they have left the table."""
        phones = None if self.apart else self.phones
        return phones is not None and phones.register.phone_of(player) is not None

    def phone_is_away(self, player: int) -> bool:
        phone = self.phones.register.phone_of(player) if self.phones else None
        return self.phones is not None and phone is not None and self.phones.is_away(phone)

    def attend(
        self, host: "Host | None", solo: bool = False, practice: "Practice | None" = None
    ) -> None:
        """Follows that evening from now on."""
        self.host, self.solo, self.practice, self.seating = host, solo, practice, None
        if host:
            from tabletop.hosting.seating import Seating

            host.room, self.seating = self.room, Seating(host)
        if host and not solo:
            self.guard.hearing = Hearing()
        if host and not self.apart:
            self.gathering = Gathering(self.room)
        self.guard.attend(host)
        self.look()

    def forget_set_up(self) -> None:
        self.ladders, self.rules, self.forfeit_list = {}, {}, None
        self.standard_rules = False

    def look(self) -> None:
        self.view = self.host.view() if self.host else None

    def perform(self, action: "Action") -> None:
        """The table does it, having seen `view`."""
        if self.host is None or self.view is None:
            raise Refusal(tr("No evening is open."))
        self.host.submit(TABLE, action, self.view.step)
        self.look()

    def stop_countdown(self, cause: "Pause") -> None:
        if self.care:
            self.care.stop(cause)

    def free_everyone(self) -> None:
        """The table has said that nobody is restrained, so any forfeit under way is complete."""
        if self.host and self.host.care:
            self.host.end_forfeit()
            self.host.release()
        while self.guard.unchecked:
            self.guard.confirm_checked()
        self.after_care = None

    def care_warnings(self) -> list[str]:
        """What every screen says while somebody is in care, phones too. The gravest is first."""
        forfeit = self.view.forfeit if self.view else None
        lines = [
            forfeit.take_off if forfeit else "",
            self.guard.hearing.warning if self.guard.guarding else "",
            self.host.battery_warning(self.guard.sentry.report.battery) if self.host else "",
        ]
        return list(filter(None, lines))

    def urgent(self) -> list[str]:
        """What the room must see on the laptop and the TV, the gravest first."""
        lines, phones, care = self.care_warnings(), self.phones, self.care
        forfeit = self.view.forfeit if self.view else None
        if care and care.reason in ("card", "watcher") and forfeit and forfeit.take_off:
            # It is the alarm's own title, so any other warning gets the large type.
            lines.append(lines.pop(0))
        if phones and phones.down:
            lines.append(tr("Phones cannot reach the laptop: their Stop does not work"))
        player = self.host.player_in_care if self.host and not self.apart else None
        if phones and care and care.wait and player is not None and phones.has_draft(player):
            lines.append(tr("The player is still changing their card, on their phone"))
        if self.view and (due := [pin for pin in self.view.pins if pin.due]):
            name, more = due[0].name, len(due) - 1
            if more:
                lines.append(
                    tr("Take a clothespin off: {name}, and {count} more", name=name, count=more)
                )
            else:
                lines.append(tr("Take a clothespin off: {name}", name=name))
        return lines

    def caution(self) -> str:
        """A lesser trouble, for small type."""
        return tr("The screen could not be kept awake. Turn sleep off.") if self.may_sleep else ""
