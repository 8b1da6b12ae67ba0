"""Figures for each nickname across evenings, gathered a few milliseconds at a time."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal
from tabletop.review.tallies import GameTally, Tally, add_evening, average
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.games.catalogue import GAMES
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen
from tabletop.ui.kit.input.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, LABEL, LEAD, NAME, NOTE, Style
from tabletop.ui.review.rivalry import RIVALRY_H, draw_rivalry

SLICE_S = 0.005
_ALL: str = tr("All games")
_TABS_W = 620
_RIVALS_H = 132
_RIVALS_ACROSS, _MOST_RIVALS = 3, 6
# Each heading, with its share of the width.
_IN_ALL: dict[str, int] = {
    tr("Nickname"): 21,
    tr("Evenings"): 8,
    tr("Games"): 7,
    tr("Wins"): 6,
    tr("Hands and rounds"): 14,
    tr("Best hand"): 26,
    tr("Best word"): 18,
}


class _Figure(NamedTuple):
    heading: str
    share: int
    of: Callable[[GameTally], str | int]


def _lost(tally: GameTally) -> str:
    return tr("{count} of {total}", count=tally.rounds_lost, total=tally.rounds)


def _best(tally: GameTally) -> str:
    return tally.best.text if tally.best else "–"


_RESULTS = (_Figure(tr("Games"), 7, lambda t: t.games), _Figure(tr("Wins"), 6, lambda t: t.wins))
_WITH_POINTS = (
    *_RESULTS,
    _Figure(tr("Rounds lost"), 11, _lost),
    _Figure(tr("Average turn"), 11, lambda t: average(t.round_scores)),
    _Figure(tr("Average game"), 12, lambda t: average(t.totals)),
    _Figure(tr("High game"), 10, lambda t: max(t.totals, default="–")),
    _Figure(tr("Best word"), 20, _best),
)
_WITH_HANDS = (
    *_RESULTS,
    _Figure(tr("Hands lost"), 12, _lost),
    _Figure(tr("Average place"), 13, lambda t: average(t.places)),
    _Figure(tr("Best hand"), 39, _best),
)


class Tallies(Screen):
    def __init__(self, app: App, sessions: Sequence[str]) -> None:
        super().__init__(app)
        self._unread = list(reversed(sessions))
        self._tallies: dict[str, Tally] = {}
        self._tabs = [_ALL, *(game.title for game in GAMES)]
        self._tab, self._picked = _ALL, Chosen(0)

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def work(self) -> None:
        until = time.monotonic() + SLICE_S
        while self._unread and time.monotonic() < until:
            with suppress(Refusal):
                add_evening(self._tallies, self.app.store.folder, self._unread.pop())

    def chrome(self) -> Chrome:
        subtitle = tr("By nickname, over all saved evenings  ·  ← and → pick the game")
        if self._unread:
            subtitle = tr("{count} evenings still to read…", count=len(self._unread))
        return Chrome(tr("Figures"), subtitle, [self.back()], next_step(tr("Done"), self.app.back))

    def key(self, key: Key) -> bool:
        if key.name in SIDEWAYS:
            at = self._tabs.index(self._tab) + SIDEWAYS[key.name]
            self._pick_tab(self._tabs[at % len(self._tabs)])
        return key.name in SIDEWAYS

    def compose(self, scene: Scene, box: Box) -> None:
        tabs, box = box.cut_top(ROW_H, NEAR)
        options = [(tab, tab) for tab in self._tabs]
        choice = Choice("game", tr("Game"), options, self._tab, self._pick_tab)
        choice.compose(scene, tabs.cut_left(_TABS_W)[0])
        if self._tab == _ALL:
            self._compose_all(scene, box)
        else:
            self._compose_game(scene, box)

    def _pick_tab(self, tab: str) -> None:
        self._tab, self._picked = tab, Chosen(0)

    def _compose_all(self, scene: Scene, box: Box) -> None:
        """Under the table is the picked player's rivalry with whoever they have met most."""
        ranked = sorted(self._tallies.values(), key=lambda t: (-t.wins, -t.games, t.nickname))
        if any(tally.against for tally in ranked):
            box, under = box.cut_bottom(RIVALRY_H, NEAR)
            own = ranked[self._picked.value]
            if met := own.against:
                rival = max(met, key=lambda name: met[name].total())
                draw_rivalry(scene, under, own, self._tallies[rival])
        self._compose_table(scene, box, _IN_ALL, [_in_all(tally) for tally in ranked])

    def _compose_game(self, scene: Scene, box: Box) -> None:
        played = [
            (tally.nickname, tally.by_game[self._tab])
            for tally in self._tallies.values()
            if self._tab in tally.by_game
        ]
        if not played:
            nothing = "" if self._unread else tr("No game of {game} is saved yet.", game=self._tab)
            column(scene, box, Text(nothing, LEAD, theme.MUTED))
            return
        played.sort(key=lambda each: (-each[1].wins, -each[1].games, each[0]))
        has_points = any(tally.totals or (tally.round_scores and tally.best) for _, tally in played)
        figures = _WITH_POINTS if has_points else _WITH_HANDS
        box, rivals = box.cut_bottom(_RIVALS_H, NEAR)
        headings = {tr("Nickname"): 21, **{figure.heading: figure.share for figure in figures}}
        lines = [
            [name, *(joined("", [figure.of(tally)]) for figure in figures)]
            for name, tally in played
        ]
        self._compose_table(scene, box, headings, lines)
        self._draw_rivals(scene, rivals, *played[self._picked.value])

    def _compose_table(
        self, scene: Scene, box: Box, headings: dict[str, int], lines: Sequence[Sequence[str]]
    ) -> None:
        head, rows = box.cut_top(ROOMY, TIGHT)
        shares = list(headings.values())
        _draw_line(scene, head, shares, list(headings), NOTE)
        listing = ListView("tally", len(lines), self._picked.value, self._picked.set)
        for row in listing.compose(scene, rows):
            listing.draw_row(scene, row)
            # As wide as the headings, whether or not the scroll bar takes its share.
            _draw_line(scene, row.box._replace(w=box.w), shares, lines[row.entry], BODY)
            listing.offer_row(scene, row, lines[row.entry][0])

    def _draw_rivals(self, scene: Scene, box: Box, name: str, tally: GameTally) -> None:
        scene.panel(box)
        heading, rest = box.inset(PAD, NEAR).cut_top(ROOMY + TIGHT)
        rivals = sorted(tally.against.items(), key=lambda each: -each[1].total())
        most = (
            tr("the {count} most played", count=_MOST_RIVALS) if len(rivals) > _MOST_RIVALS else ""
        )
        about = tr("games finished ahead–behind") if rivals else tr("no finished game yet")
        scene.text(
            heading,
            joined("  ·  ", (tr("Head to head for {name}: {about}", name=name, about=about), most)),
            LABEL,
        )
        places = rest.grid(_MOST_RIVALS // _RIVALS_ACROSS, _RIVALS_ACROSS, ROOMY, 0)
        for place, (rival, met) in zip(places, rivals, strict=False):
            record = joined(
                ", ", (f"{met[1]}–{met[-1]}", tr("{count} level", count=met[0]) if met[0] else "")
            )
            _, beside = place.cut_left(scene.text(place, record, NAME, theme.GOLD), GAP)
            scene.text(beside, tr("against {name}", name=self._tallies[rival].nickname), BODY)


def _in_all(tally: Tally) -> list[str]:
    counts = map(str, (tally.evenings, tally.games, tally.wins, tally.rounds))
    bests = (feat.text if feat else "–" for feat in map(tally.best, ("hand", "word")))
    return [tally.nickname, *counts, *bests]


def _draw_line(
    scene: Scene, box: Box, shares: list[int], cells: Sequence[str], style: Style
) -> None:
    places = box.inset(WIDE, 0).cut_right(WIDE)[0].shares(shares, NEAR)
    for index, (place, cell) in enumerate(zip(places, cells, strict=True)):
        scene.text(place, cell, style if index else style.bold)
