"""The ways from the players' page to phones. Nothing of them is imported until one is taken."""

from typing import TYPE_CHECKING

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import App, Screen, next_step
from tabletop.ui.kit.input.commands import Command

if TYPE_CHECKING:
    from tabletop.ui.phones.door import Door


def phones_command(app: App) -> list[Command]:
    def show() -> None:
        from tabletop.ui.phones.page import PhonesPage

        app.show(PhonesPage(app))

    ended = app.tonight.view is not None and app.tonight.view.closed
    return [] if ended else [Command(tr("Phones"), "F2", show)]


def start_if_asked_for(page: Screen) -> None:
    """On the command line. If they cannot be served, the page opens without them and says why."""
    tonight = page.app.tonight
    if not tonight.phones_asked_for:
        return
    from tabletop.phones.net.addresses import best

    tonight.phones_asked_for = False
    try:
        page.app.switch_phones(tonight.phones_address or best())
    except Refusal as refusal:
        page.problem = tr("Phones are off. {reason}", reason=refusal.sentence)


def offer_phones_again(app: App) -> None:
    """For an evening that was left with phones on. The players' page turns them on."""
    tonight = app.tonight

    def turn_on() -> None:
        app.back()
        tonight.phones_asked_for = True
        app.go("players")

    def do_without() -> None:
        app.back()
        app.switch_phones(None)

    lines = [
        tr("This evening was played with phones. Everybody scans again, and gets their seat back.")
    ]
    without = Command(tr("Go on without"), "Esc", do_without)
    yes = next_step(tr("Turn phones on"), turn_on, deliberate=True)
    app.show(Notice(app, tr("Turn phones on again?"), lines, [without], yes))


def door_of(app: App, returning: bool) -> "Door | None":
    if app.tonight.phones is None:
        return None
    from tabletop.ui.phones.door import Door

    return Door(app, app.tonight.phones, returning)
