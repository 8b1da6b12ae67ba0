"""A poker step as it is kept once the private answers are gone."""

import re

from msgspec.structs import replace

from tabletop.core.phrases import replaced, tr
from tabletop.core.steps import Step
from tabletop.core.wording import full_stop, winning
from tabletop.games.poker.narration import consequence_of
from tabletop.games.poker.state import Poker
from tabletop.games.stakes.bill import time_cards_for
from tabletop.games.table import Outcome, Table

# As `changes.py` writes it, after “an end”.
_FINISHING_TIME = re.compile(r"(?<= at )\d\d:\d\d")


def for_keeping(game: Poker, step: Step, table: Table) -> Outcome[Poker]:
    """Tells of everybody who went out in the same way, whether or not they had a timed forfeit.

    The finishing time goes too: beside the steps, it would show how long the forfeits took.
    """
    game = replace(game, idle_since=0, settings=replace(game.settings, ends_at=None))
    showdown = game.showdown
    out = tuple(p for p in showdown.lowest if game.seats[p] == "out") if showdown else ()
    if showdown and out and step.facts.event == "hand":
        consequence = consequence_of(table, showdown.stripped, out, ())
        told = replace(game, showdown=replace(showdown, consequence=consequence, timed=()))
        sentence = replaced(step.sentence, showdown.consequence, consequence)
        return Outcome(
            told, step.label, sentence, timed=time_cards_for(table, out, game.hand_number)
        )
    # The end of a forfeit clears the cards away, and may share its sentence with the game's end.
    sentence = step.sentence
    if time := _FINISHING_TIME.search(sentence):
        sentence = replaced(sentence, time[0], tr("a set time"))
    if step.facts.event == "end":
        sentence = full_stop(winning(step.facts.winners))
    return Outcome(replace(game, showdown=None if out else showdown), step.label, sentence)
