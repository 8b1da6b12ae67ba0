"""Any game, in words."""

from tabletop.games.anygame.state import Loser, OwnUp, Place
from tabletop.games.anygame.view import AnyGameView
from tabletop.games.game import News
from tabletop.present.news import Verdict
from tabletop.present.offers import Offer

LOSERS: dict[Loser, str] = {
    "named": "Whom we name",
    "lowest": "The lowest score",
    "highest": "The highest score",
}
AWAY: dict[Place, str] = {"out": "Out", "sitting_out": "Sitting out"}
SCORES_AT_THE_LAPTOP = "The scores are entered at the laptop."


def verdict_of(view: AnyGameView) -> Verdict:
    """Named losers need no reason: it would only repeat the headline."""
    plain = view.loser == "named" and view.decided
    return Verdict("the round", view.losses, view.news._replace(reason="") if plain else view.news)


def news_of(view: AnyGameView) -> News:
    return verdict_of(view).news


def own_up(view: AnyGameView, player: int) -> Offer[OwnUp]:
    """It names its round, or the loser of the round on show would own up to that one again."""
    number = view.rounds + 1
    counted = f"Round {view.rounds} is counted already. " if view.rounds else ""
    warning = f"{counted}This counts as losing round {number}. A tie is named at the laptop."
    return Offer(f"own up {number}", f"I lost round {number}", OwnUp(player), warning)
