"""What every game's house rules have in common: the estimate, presets, and starting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tabletop.core.durations import roughly
from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.refusal import Refusal
from tabletop.core.wording import listed
from tabletop.games.catalogue import AnySettings
from tabletop.games.estimate import Estimate
from tabletop.games.game import Game
from tabletop.games.planning import estimate
from tabletop.games.rules import StartGame
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.guests import draw_rules
from tabletop.ui.games.presets import Presets, decoded
from tabletop.ui.games.seats import Seats
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, CONTROL, HEADING, LABEL, NOTE

S = TypeVar("S", bound=AnySettings)
_SIDE_W = 330
_COUNT_H = 23


class HouseRules(Screen, Generic[S]):
    """A game's set-up, opening with the last rules played. `players` will be seated."""

    row_count = 0
    most_players = MOST_PLAYERS

    def __init__(self, app: App, game: Game[S, Any, Any]) -> None:
        super().__init__(app)
        self._game = game
        last = app.store.preferences.last_rules.get(game.title, "")
        self.settings: S = decoded(last, like=game.standard) or game.standard
        self._willing = self._willing_now()
        self.players = self._willing[: self.most_players]
        self._dress_again = Chosen(True)

    def add_rows(self, form: FormLayout) -> None:
        """The game's own `row_count` rows."""

    def notes(self, length: Estimate) -> list[Text]:
        """What follows from these rules, for the side."""
        return []

    def in_words(self) -> list[str]:
        """The rules as they stand, a line each, for the TV."""
        return []

    def for_tonight(self) -> S:
        """The settings with what holds only for this game, which presets leave out."""
        return self.settings

    def use(self, settings: S) -> None:
        self.settings = settings

    def changing(self, field: str) -> Callable[[object], None]:
        """Sets one field of the settings."""
        return lambda value: self.use(replace(self.settings, **{field: value}))

    @property
    def limits(self) -> tuple[Player, ...]:
        """The limits of `players`, each with the items that they would start with."""
        dress_again = self._dress_again.value
        return tuple(
            replace(self.host.players[p.player], items=p.items if dress_again else p.items_left)
            for p in self.evening.present
            if p.player in self.players
        )

    def follow(self) -> None:
        """Keeps the players in the order of their seats. Some may come or go by phone meanwhile."""
        before, self._willing = self._willing, self._willing_now()
        staying = [p for p in self.players if p in self._willing or p not in before]
        chosen = [*staying, *(p for p in self._willing if p not in (*before, *staying))]
        self.players = [
            each.player
            for each in self.evening.present
            if each.player in chosen[: self.most_players]
        ]

    def chrome(self) -> Chrome:
        commands = [
            self.back("Players"),
            Command("Presets", "F2", self._show_presets),
            Command("Seats", "F4", lambda: self.app.show(Seats(self.app))),
        ]
        if self.settings != self._game.standard:
            commands.append(Command("Standard rules", "F3", partial(self.use, self._game.standard)))
        return Chrome(self._game.title, "House rules", commands, next_step("Start", self._start))

    def compose(self, scene: Scene, box: Box) -> None:
        rules, side = box.cut_right(_SIDE_W, WIDE)
        undressed = any(each.items_left < each.items for each in self.evening.present)
        rows = self.row_count + 1 if undressed else self.row_count
        form = FormLayout.spread(scene, sheet(scene, rules), max(1, rows))
        if undressed:
            options, dress = (
                [(True, "Dress again"), (False, "Carry on as we are")],
                self._dress_again,
            )
            form.add(Choice("dress", "Dress", options, dress.value, dress.set), "Before we start")
        self.add_rows(form)
        self._draw_side(scene, sheet(scene, side))

    def for_tv(self) -> Picture:
        """It leaves out the estimate, which follows from the players' longest times."""
        counts = zip(self.players, self.limits, strict=True)
        seats = [(player, own.nickname, own.items) for player, own in counts]
        draw = partial(draw_rules, lines=self.in_words(), seats=seats)
        return Picture(draw, self._game.title, "House rules")

    def _willing_now(self) -> list[int]:
        return [each.player for each in self.evening.present if self._is_in(each.player)]

    def _is_in(self, player: int) -> bool:
        return player not in self.evening.sitting_out

    def _draw_side(self, scene: Scene, box: Box) -> None:
        limits = self.limits
        length, rows = estimate(self.settings, limits), ceil(len(limits) / 2)
        box, counts = box.cut_bottom(ROOMY + _COUNT_H * rows)
        *_, last = paragraphs(
            scene,
            box,
            Text("A typical game takes", LABEL),
            Text(roughly(length.typical_s), HEADING, theme.GOLD),
            Text(f"A long one: {roughly(length.long_s)}", BODY),
            gap=0,
        )
        resting = [each.name for each in self.evening.present if not self._is_in(each.player)]
        away = Text(f"Sitting out: {listed(resting)}" if resting else "", BODY.bold, lines=2)
        paragraphs(scene, box.cut_top(last.bottom - box.y, TIGHT)[1], away, *self.notes(length))
        heading, counts = counts.cut_top(ROOMY)
        scene.text(heading, "Items, for the table to agree", LABEL)
        for place, player, own in zip(
            counts.grid(rows, 2, NEAR, 0), self.players, limits, strict=False
        ):
            name, number = place.cut_right(ROOMY + NEAR, TIGHT)
            scene.text(name, own.nickname, NOTE, theme.player_colour(player))
            scene.text(number, str(own.items), CONTROL.bold)

    def _show_presets(self) -> None:
        self.app.show(Presets(self.app, self._game.title, self.settings, self.use))

    def _start(self) -> None:
        self.perform(StartGame(self.for_tonight(), tuple(self.players), self._dress_again.value))
        self.app.back_to_table()
        # Off the record, not even the rules are kept.
        if self.host.file.path:
            store, encoded = self.app.store, msgspec.json.encode(self.settings).decode()
            with suppress(Refusal):
                store.prefer(last_rules={**store.preferences.last_rules, self._game.title: encoded})
