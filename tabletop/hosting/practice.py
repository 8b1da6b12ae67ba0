"""The practice: one guest and two stand-ins, in an evening that is never saved."""

import random

from msgspec.structs import replace

from tabletop.core.phrases import tr, worded
from tabletop.core.players import NEWCOMER, STOP_WORD
from tabletop.games.catalogue import AnySettings
from tabletop.games.ladder import Ladder
from tabletop.games.rules import StartGame
from tabletop.games.table import Action
from tabletop.hosting.clock import Clock
from tabletop.hosting.host import Host
from tabletop.hosting.stand_ins import next_move
from tabletop.storage.session import SessionFile
from tabletop.timer.timecard import ROWS, TimeRules

GUEST = 0
_NICKNAMES = (tr("Guest"), tr("Ada (stand-in)"), tr("Ben (stand-in)"))
_CLOCK_S = 10
TEN_SECONDS = TimeRules(table_s=(_CLOCK_S,) * len(ROWS))


class Practice:
    """`seed` fixes the cards, so that a guest who only presses Enter meets every lesson."""

    def __init__(
        self, clock: Clock, settings: AnySettings, ladder: Ladder, items: int, seed: str
    ) -> None:
        card = replace(
            NEWCOMER, stop_word=worded(STOP_WORD), agreed=True, items=items, items_asked=True
        )
        card = replace(card, longest_s=_CLOCK_S, allows=())
        players = [replace(card, nickname=worded(nickname)) for nickname in _NICKNAMES]
        self.host = Host.begin(SessionFile(None), clock, players, seed)
        self.host.perform(StartGame(settings, self.host.present, ladder=ladder))
        self._planned: tuple[int, tuple[int, Action] | None] = (0, None)

    @property
    def move(self) -> tuple[int, Action] | None:
        """The stand-in for whom the game waits, and what they will do."""
        host = self.host
        if self._planned[0] != host.step_number:
            stand_ins = (player for player in host.present if player != GUEST)
            move = next_move(host, stand_ins, random.Random(host.step_number))
            self._planned = host.step_number, move if host.player_due is None else None
        return self._planned[1]

    def play(self) -> None:
        """Makes that move, with no more rights than any player has."""
        if move := self.move:
            self.host.submit(*move, self.host.step_number)
