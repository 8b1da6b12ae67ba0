"""Estimates how long a poker game lasts."""

from collections.abc import Sequence
from statistics import mean

from tabletop.cards.forms import FormKey
from tabletop.core.players import Player
from tabletop.games.estimate import Estimate
from tabletop.games.ladder import Ladder
from tabletop.games.poker.state import PokerSettings
from tabletop.games.stakes.knockout import knockout_length

_HAND_S = 45
_DRAW_S = 12
_REAL_CARDS_S = 45
_CHOICE_S = 10
# How often one hand is rare, without jokers and with them. A test deals them again.
RARE_CHANCE: dict[FormKey, tuple[float, float]] = {
    "draw": (0.014, 0.04),
    "stud5": (0.003, 0.009),
    "stud7": (0.002, 0.02),
    "holdem": (0.002, 0.02),
    "omaha": (0.001, 0.005),
}


def estimate(settings: PokerSettings, ladder: Ladder, players: Sequence[Player]) -> Estimate:
    """A dealer is as likely to call one form as another."""
    forms = settings.forms_for(len(players)) if settings.dealers_choice else (settings.form,)
    is_real, draws = settings.cards == "real", forms.count("draw") / len(forms)
    choices = settings.dealers_choice + (1 - draws) * (settings.swap and not is_real)
    hand_s = round(_HAND_S + _REAL_CARDS_S * is_real + _CHOICE_S * choices)
    rare = mean(RARE_CHANCE[form][settings.jokers != "none"] for form in forms)
    spare = 0 if settings.forfeit_with_last_item else 1
    back = rare * settings.rare_wins_back
    return knockout_length(ladder, players, hand_s, round(_DRAW_S * draws), spare, back)
