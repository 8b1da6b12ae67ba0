"""What the practice says at the poker table."""

from tabletop.core.phrases import tr
from tabletop.games.poker.view import PokerView
from tabletop.hosting.practice import GUEST


def coaching(view: PokerView, in_showdown: bool) -> str:
    if in_showdown or view.phase == "show":
        return tr("The showdown. Nobody bets or folds: the lowest hand loses.")
    if view.drawer and view.drawer.who.player == GUEST:
        return tr("Your turn. Pick up to three poor cards with 1 to 5, or press Enter for a hint.")
    if view.drawer:
        return tr("Each player may replace up to three cards, once.")
    if view.losses and view.losses[0].out:
        return tr("A loss with no item left brings the time card. After it, that player is out.")
    if view.losses:
        own = view.losses[0].who.player == GUEST
        return (
            tr("You would now take off an item. Here each has just one.")
            if own
            else tr("They would now take off an item. Here each has just one.")
        )
    if view.phase == "finish":
        return tr("The last player in wins.")
    if view.playoff:
        return tr("A tie for the lowest hand is played again.")
    if view.hand_number:
        return tr("They are out of this game, but stay at the table. The others play on.")
    return tr("You play as Guest. The gold button is always the next step, and Enter presses it.")
