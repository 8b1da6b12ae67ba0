"""The list of players. It shows nobody's limits, since whoever types next is looking at it."""

from collections.abc import Callable
from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.wording import to_lose
from tabletop.games.stakes.terms import Stakes
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD
from tabletop.ui.kit.styles import CONTROL, FINE
from tabletop.ui.limits.roster import Roster

_ROW_H = 46


class PlayerList:
    """Its last row adds a player, while the table has room. With `asking`, it says who is due."""

    def __init__(self, roster: Roster, stakes: Stakes, asking: bool) -> None:
        self.scrolled_to = Chosen(0)
        self._roster, self._stakes, self._asking = roster, stakes, asking

    @property
    def count(self) -> int:
        players = len(self._roster.players)
        return players + 1 if self._roster.has_room else players

    def compose(
        self, scene: Scene, box: Box, marked: int | None, select: Callable[[int], object]
    ) -> None:
        players, present, at = self._roster.players, self._roster.present, self.scrolled_to
        box, hint = box.cut_bottom(PAD, 2)
        scene.text(hint, labelled(tr("PgUp and PgDn pick a player")), FINE, align="centre")
        listing = ListView("player", self.count, at.value, at.set, row_h=_ROW_H, keys=())
        for row in listing.compose(scene, box):
            player, inner = row.entry, row.box.inset(NEAR, 0)
            listing.draw_row(scene, row, marked=player == marked)
            if player == len(players):
                name: str = tr("Add a player")
                scene.text(badge(scene, inner, "+", theme.FAINT), name, CONTROL, theme.MUTED)
            else:
                name = players[player].nickname
                shade = theme.player_colour(player) if player in present else theme.FAINT
                words = Text(name, CONTROL.bold, lines=1), Text(self._summary(player), FINE)
                column(
                    scene, badge(scene, inner, str(player + 1), shade), *words, gap=0, align="left"
                )
            listing.offer_row(scene, row, name, partial(select, player))

    def _summary(self, player: int) -> str:
        if not self._roster.on_a_phone(player):
            return self._standing(player)
        phone = tr("phone is away") if self._roster.phone_is_away(player) else tr("on a phone")
        return joined("  ·  ", (self._standing(player), phone))

    def _standing(self, player: int) -> str:
        limits = self._roster.players[player]
        if player not in self._roster.present:
            return tr("has left")
        if self._roster.waits_to_come_in(player):
            return tr("is dealt in next")
        if player in self._roster.sitting_out:
            return tr("sitting out")
        if self._asking and self._stakes.unanswered(limits):
            return tr("has questions to answer")
        if not self._stakes.items:
            return tr("card filled in")
        if self._roster.game_on:
            return tr_n("{n} item at the start", "{n} items at the start", limits.items)
        return to_lose(limits.items, lives=False)
