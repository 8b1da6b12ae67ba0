"""Any game, in words."""

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import headed
from tabletop.games.anygame.state import Loser, OwnUp, Place
from tabletop.games.anygame.view import AnyGameView
from tabletop.games.game import News
from tabletop.present.news import Verdict
from tabletop.present.offers import Offer

LOSERS: dict[Loser, str] = {
    "named": tr("Whom we name"),
    "lowest": tr("The lowest score"),
    "highest": tr("The highest score"),
}
AWAY: dict[Place, str] = {"out": tr("Out"), "sitting_out": tr("Sitting out")}
SCORES_AT_THE_LAPTOP = tr("The scores are entered at the laptop.")


def verdict_of(view: AnyGameView) -> Verdict:
    """Named losers need no reason: it would only repeat the headline."""
    plain = view.loser == "named" and view.decided
    return Verdict("round", view.losses, view.news._replace(reason="") if plain else view.news)


def news_of(view: AnyGameView) -> News:
    return verdict_of(view).news


def what_comes_next(view: AnyGameView) -> str:
    """Goes under a round's result, unless that has ended the game."""
    if not view.decided or view.must_end or view.over:
        return ""
    if len(view.playing) < 2:
        return tr("It takes two to play a round.")
    return tr("After this comes round {number}.", number=view.rounds + 1)


def standings(view: AnyGameView) -> tuple[str, ...]:
    """What each player has left."""
    return tuple(
        headed(each.who.name, AWAY.get(each.place) or each.who.so_many_left)
        for each in view.contestants
    )


def own_up(view: AnyGameView, player: int) -> Offer[OwnUp]:
    """It names its round, or the loser of the round on show would own up to that one again."""
    number = view.rounds + 1
    counted = tr("Round {number} is counted already.", number=view.rounds) if view.rounds else ""
    counts = tr(
        "This counts as losing round {number}. A tie is named at the laptop.", number=number
    )
    warning = joined(" ", (counted, counts))
    return Offer(
        f"own up {number}",
        tr("I lost round {number}", number=number),
        OwnUp(player),
        warning,
    )
