"""What every game's house rules have in common: the estimate, presets, and starting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from tabletop.core.durations import roughly
from tabletop.core.language import current
from tabletop.core.phrases import tr
from tabletop.core.players import MOST_PLAYERS, Player
from tabletop.core.refusal import Refusal
from tabletop.core.wording import listed, to_lose
from tabletop.games.catalogue import AnySettings
from tabletop.games.estimate import Estimate
from tabletop.games.game import Game
from tabletop.games.ladder import Ladder
from tabletop.games.planning import estimate
from tabletop.games.rules import StartGame
from tabletop.games.table import PlayerView
from tabletop.present.presets import ShippedPreset
from tabletop.present.stakes import in_words as ladder_in_words
from tabletop.timer.timecard import TimeRules
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.guests import draw_rules
from tabletop.ui.games.how_long import HowLong
from tabletop.ui.games.presets import Presets
from tabletop.ui.games.seats import Seats
from tabletop.ui.games.stakes.choosing import (
    as_preset,
    decoded,
    ladder_for,
    ladder_in,
    settings_for,
    shipped_in_use,
    use_shipped,
)
from tabletop.ui.games.stakes.ladder import LADDER_H, compose_ladder, compose_list
from tabletop.ui.games.stakes.shipped import SHIPPED_H, compose_shipped
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.controls.form import FormLayout, sheet
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROOMY, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, CONTROL, HEADING, LABEL, NOTE
from tabletop.ui.timer.timing import TIMING_ROWS, TimingRows

S = TypeVar("S", bound=AnySettings)
_SIDE_W = 330
_COUNT_H = 23


class HouseRules(Screen, Generic[S]):
    """A game's set-up, opening with the last rules played. `players` will be seated.

    It shows the ladder and the game's main rows. The rarer options are a step behind, in `more`.
    """

    row_count = more_row_count = 0
    most_players = MOST_PLAYERS
    has_a_finishing_time = False

    def __init__(self, app: App, game: Game[S, Any, Any]) -> None:
        super().__init__(app)
        self._game = game
        self.settings: S = settings_for(app, game)
        self._willing = self._willing_now()
        self.players = self._willing[: self.most_players]
        self._dress_again = Chosen(True)
        self.more = False
        self._timing = TimingRows(app, self._change_timing)

    def add_rows(self, form: FormLayout) -> None:
        """The game's own `row_count` rows."""

    def add_more_rows(self, form: FormLayout) -> None:
        """Its `more_row_count` rarer ones."""

    @property
    def ladder(self) -> Ladder:
        return ladder_for(self.app, self._game)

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
        self.app.tonight.rules[self._game.tag] = as_preset(settings, self.ladder)

    def set_lives(self, lives: int) -> None:
        self.app.tonight.ladders[self._game.tag] = replace(self.ladder, lives=lives)

    def end_in(self, seconds: int) -> None:
        """Only for a game that `has_a_finishing_time`."""
        raise NotImplementedError

    def changing(self, field: str) -> Callable[[object], None]:
        """Sets one field of the settings."""
        return lambda value: self.use(replace(self.settings, **{field: value}))

    @property
    def limits(self) -> tuple[Player, ...]:
        """The limits of `players`, each with the items that they would start with."""
        ladder, carry_on = self.ladder, self._undressed and not self._dress_again.value

        def items(who: PlayerView) -> int:
            own = who.items_left if carry_on else self.host.players[who.player].items
            return ladder.lives if ladder.has_lives else own

        return tuple(replace(self.host.players[p.player], items=items(p)) for p in self._seated)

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
            self.back(tr("Players")),
            Command(tr("Our presets"), "F2", self._show_presets),
            Command(tr("Seats"), "F4", lambda: self.app.show(Seats(self.app))),
            Command(tr("How long?"), "F7", self._ask_how_long),
        ]
        if self.more or self.more_row_count or self.ladder.then == "time card":
            label = tr("Main rules") if self.more else tr("More rules")
            commands.append(Command(label, "F5", self._turn_the_page))
        standard = as_preset(self._game.standard_in(current().language), self._game.ladder)
        if as_preset(self.settings, self.ladder) != standard:
            commands.append(
                Command(tr("Standard rules"), "F3", partial(self._use_preset, standard))
            )
        start = next_step(tr("Start"), self.app.presses.calmly(self._start))
        return Chrome(self._game.title, tr("House rules"), commands, start)

    def compose(self, scene: Scene, box: Box) -> None:
        rules, side = box.cut_right(_SIDE_W, WIDE)
        if not self.more:
            presets, rules = rules.cut_top(SHIPPED_H, GAP)
            compose_shipped(
                scene, presets, shipped_in_use(self.app, [self._game]), self._use_shipped
            )
        rules, timed = sheet(scene, rules), self.ladder.then == "time card"
        if self.more:
            form = FormLayout.spread(
                scene, rules, max(1, self.more_row_count + TIMING_ROWS * timed)
            )
            self.add_more_rows(form)
            if timed:
                self._timing.add(form, self.ladder.timing)
        else:
            self._compose_main(scene, rules)
        self._draw_side(scene, sheet(scene, side))

    def _compose_main(self, scene: Scene, box: Box) -> None:
        rungs, rows = box.cut_top(LADDER_H, GAP)
        compose_ladder(scene, rungs, self.app, self._game)
        form = FormLayout.spread(scene, rows, max(1, self.row_count + self._undressed))
        if self._undressed:
            options, dress = (
                [(True, tr("Dress again")), (False, tr("Carry on as we are"))],
                self._dress_again,
            )
            form.add(
                Choice("dress", tr("Dress"), options, dress.value, dress.set), tr("Before we start")
            )
        self.add_rows(form)

    def for_tv(self) -> Picture:
        """It leaves out the estimate, which follows from the players' longest times."""
        counts = zip(self._seated, self.limits, strict=True)
        ladder, (first, *others) = self.ladder, self.in_words() or [self._game.title]
        seats = [
            (p.player, own.nickname, to_lose(own.items, ladder.has_lives)) for p, own in counts
        ]
        draw = partial(draw_rules, lines=[first, *ladder_in_words(ladder), *others], seats=seats)
        return Picture(draw, self._game.title, tr("House rules"))

    @property
    def _seated(self) -> list[PlayerView]:
        """Whose `limits` they are. One of `players` may have left by phone since `follow`."""
        return [each for each in self.evening.present if each.player in self.players]

    @property
    def _undressed(self) -> bool:
        """Whether something is off that the next game could carry on from."""
        off = any(each.items_left < each.items and not each.lives for each in self.evening.present)
        return off and not self.ladder.has_lives

    def _turn_the_page(self) -> None:
        self.more, self.focus = not self.more, ""

    def _change_timing(self, timing: TimeRules) -> None:
        self.app.tonight.ladders[self._game.tag] = replace(self.ladder, timing=timing)

    def _use_preset(self, preset: str) -> None:
        self.use(decoded(preset, like=self.settings) or self.settings)
        self.app.tonight.ladders[self._game.tag] = ladder_in(preset, self._game)

    def _use_shipped(self, preset: ShippedPreset) -> None:
        use_shipped(self.app, preset)
        if preset.ladder is None:
            self.use(self._game.standard_in(current().language))

    def _ask_how_long(self) -> None:
        self.app.show(HowLong(self.app, self._game, self))

    def _willing_now(self) -> list[int]:
        return [each.player for each in self.evening.present if self._is_in(each.player)]

    def _is_in(self, player: int) -> bool:
        return player not in self.evening.sitting_out

    def _draw_side(self, scene: Scene, box: Box) -> None:
        limits, ladder = self.limits, self.ladder
        length, rows = estimate(self.settings, ladder, limits), ceil(len(limits) / 2)
        box, counts = box.cut_bottom(0 if ladder.has_lives else ROOMY + _COUNT_H * rows)
        typical, long = roughly(length.typical_s), roughly(length.long_s)
        *_, last = paragraphs(
            scene,
            box,
            Text(tr("A typical game takes"), LABEL),
            Text(typical, HEADING, theme.GOLD),
            Text(tr("A long one: {time}", time=long) if long != typical else "", BODY),
            gap=0,
        )
        resting = [each.name for each in self.evening.present if not self._is_in(each.player)]
        away = Text(
            tr("Sitting out: {resting}", resting=listed(resting)) if resting else "",
            BODY.bold,
            lines=2,
        )
        rest, list_shows = (
            box.cut_top(last.bottom - box.y, TIGHT)[1],
            ladder.uses_list and not self.more,
        )
        *_, last = paragraphs(scene, rest, away, *(() if list_shows else self.notes(length)))
        if list_shows:
            compose_list(scene, rest.cut_top(last.bottom - rest.y, NEAR)[1], self.app)
        if ladder.has_lives:
            return
        heading, counts = counts.cut_top(ROOMY)
        scene.text(heading, tr("Items, for the table to agree"), LABEL)
        for place, who, own in zip(
            counts.grid(rows, 2, NEAR, 0), self._seated, limits, strict=False
        ):
            name, number = place.cut_right(ROOMY + NEAR, TIGHT)
            scene.text(name, own.nickname, NOTE, theme.player_colour(who.player))
            scene.text(number, str(own.items), CONTROL.bold)

    def _show_presets(self) -> None:
        now = as_preset(self.settings, self.ladder)
        self.app.show(Presets(self.app, self._game.title, self.settings, now, self._use_preset))

    def _start(self) -> None:
        settings, ladder = self.for_tonight(), self.ladder
        if any(self._game.stakes(ladder).unanswered(self.host.players[p]) for p in self.players):
            self.app.back(tr("These rules put more at stake, so each card is asked again."))
            return
        self.perform(StartGame(settings, tuple(self.players), self._dress_again.value, ladder))
        self.app.back_to_table()
        # Off the record, not even the rules are kept.
        if self.host.file.path:
            store, encoded = self.app.store, as_preset(self.settings, ladder)
            with suppress(Refusal):
                store.prefer(
                    last_rules={**store.preferences.last_rules, str(self._game.title): encoded}
                )
