"""The buttons with which a player sits out, joins in, leaves or comes back."""

from functools import partial

from tabletop.games.rules import Arrive
from tabletop.games.table import Action, Join, Leave, SitOut
from tabletop.ui.base.screen import Screen
from tabletop.ui.games.catalogue import screens_of
from tabletop.ui.kit.inputs import Command


def seating_commands(screen: Screen, player: int) -> list[Command]:
    view = screen.evening
    if all(each.player != player for each in view.present):
        return [Command("Come back", "F4", screen.doing(Arrive(player)))]

    def told(action: Action) -> None:
        screen.perform(action)
        screen.news = screen.evening.sentence

    commands, offered = [], screen.host.offered(player)
    sit_out, join = "Sit out", "Come back in"
    if view.game and view.game_on:
        sit_out, join = screens_of(view.game).sit_out, screens_of(view.game).join
    if SitOut in offered:
        commands.append(Command(sit_out, "F3", partial(told, SitOut(player))))
    elif Join in offered:
        commands.append(Command(join, "F3", partial(told, Join(player))))
    return [*commands, Command("Leave the evening", "F4", partial(told, Leave(player)))]
