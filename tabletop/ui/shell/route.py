"""Which screen an evening or a place calls for."""

from collections.abc import Callable

from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.games.view import EveningView
from tabletop.ui.base.screen import App, Place, Screen
from tabletop.ui.games.catalogue import screens_of
from tabletop.ui.pages.farewell import Farewell
from tabletop.ui.pages.help import EmergencyHelp, Help
from tabletop.ui.pages.leaving import relive
from tabletop.ui.pages.lobby import Lobby
from tabletop.ui.pages.menu import Menu
from tabletop.ui.pages.practice import PracticePage
from tabletop.ui.players.page import Players
from tabletop.ui.timer.countdown import CountdownScreen
from tabletop.ui.timer.entry import EntryScreen
from tabletop.ui.timer.lastwords import LastWords
from tabletop.ui.timer.ready import Ready
from tabletop.ui.timer.reveal import RevealScreen
from tabletop.ui.timer.solo import SoloTimer

_BY_STAGE: dict[str, Callable[[App], Screen]] = {
    "ready": Ready,
    "calling": LastWords,
    "turned": EntryScreen,
}


def table_for(view: EveningView, counting: bool) -> Callable[[App], Screen]:
    """`counting` holds from Go, or from a decline, until the release."""
    if counting:
        return CountdownScreen
    if view.forfeit and view.forfeit.stage != "due":
        return _BY_STAGE.get(view.forfeit.stage, RevealScreen)
    if view.closed:
        return Farewell
    return screens_of(view.game).table if view.game and not view.put_away else Lobby


def page_for(app: App, place: Place, on_top: Screen) -> Screen | None:
    """The page for `place`, or None if it is on top already or cannot open yet."""
    if app.tonight.practice and place not in ("help", "practice"):
        raise Refusal(tr("That belongs to a real evening, and not to the practice."))
    match place:
        case "practice":
            return PracticePage(app)
        case "help" if not isinstance(on_top, Help | EmergencyHelp):
            return (
                EmergencyHelp(app) if app.tonight.guard.guarding else Help(app, on_top.help_topic)
            )
        case "menu":
            return Menu(app)
        case "lobby":
            return Lobby(app, is_a_page=True)
        case "review":
            relive(on_top)
        case "players":
            return Players(app)
        case "limits" if app.tonight.host:
            return Players(app, player=app.tonight.host.player_in_care)
    return None


def next_timer(app: App, last_player: Player) -> Screen:
    """What follows the release, in the timer on its own."""
    return SoloTimer(app, last_player)
