"""What both games' house rules have in common: presets, the estimate, and starting."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tabletop.core.durations import roughly
from tabletop.core.players import Player, tidy
from tabletop.core.refusal import Refusal, require
from tabletop.games.catalogue import AnySettings as Settings
from tabletop.games.estimate import Estimate
from tabletop.games.planning import estimate
from tabletop.games.rules import StartGame
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller, button, choice, labelled
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Field, Scene, Spot, Typed
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

S = TypeVar("S", bound=Settings)


class Rows:
    """Hands out a form's rows from the top down."""

    def __init__(self, scene: Scene, box: Box, count: int, label_w: float = 170) -> None:
        pitch = min(64, (box.h + 8) / count)
        self._scene, self._label_w = scene, label_w
        self._boxes: Iterator[Box] = (box.band(i * pitch, min(48, pitch - 8)) for i in range(count))

    def __call__(self, label: str) -> Box:
        return labelled(self._scene, next(self._boxes), label, self._label_w)


class HouseRules(Screen, Generic[S]):
    title: str
    row_count: int

    def __init__(self, app: "Presenter", standard: S) -> None:
        super().__init__(app)
        self.standard = standard
        self.settings = self.decoded(app.preferences.last_rules.get(self.title, "")) or standard
        self.present = self.host.view().present
        self.seated = [player.player for player in self.present]
        self._dress_again = True

    def compose_rows(self, scene: Scene, rows: Rows) -> None:
        raise NotImplementedError

    def compose_notes(self, scene: Scene, box: Box, length: Estimate) -> None:
        raise NotImplementedError

    def for_tonight(self) -> S:
        """The settings with what holds only for this game, which presets leave out."""
        return self.settings

    def change(self, field: str, value: object) -> None:
        self.settings = replace(self.settings, **{field: value})

    def compose_choice(
        self,
        scene: Scene,
        rows: Rows,
        label: str,
        field: str,
        options: Sequence[tuple[object, str]],
    ) -> None:
        now = getattr(self.settings, field)
        choice(scene, rows(label), label, options, now, partial(self.change, field), size=16)

    def decoded(self, text: str) -> S | None:
        with suppress(msgspec.MsgspecError):
            return msgspec.json.decode(text, type=type(self.standard))
        return None

    @property
    def cards(self) -> tuple[Player, ...]:
        left = {p.player: p.items if self._dress_again else p.items_left for p in self.present}
        return tuple(replace(self.host.players[seat], items=left[seat]) for seat in self.seated)

    def compose(self, scene: Scene) -> None:
        commands = [
            self.back("Players"),
            Command("Presets", "F2", lambda: self.app.show(Presets(self))),
        ]
        if self.settings != self.standard:
            commands.append(
                Command("Standard rules", "F3", partial(setattr, self, "settings", self.standard))
            )
        body = self.frame(
            scene, self.title, "House rules", commands, next_step("Start", self._start)
        )
        form, side = body.cut_right(330, 18)
        scene.panel(form, radius=18)
        scene.panel(side, radius=18)
        undressed = any(player.items_left < player.items for player in self.present)
        rows = Rows(scene, form.inset(22, 18), self.row_count + undressed)
        if undressed:
            options = [(True, "Dress again"), (False, "Carry on as we are")]
            choice(
                scene,
                rows("Before we start"),
                "Dress",
                options,
                self._dress_again,
                partial(setattr, self, "_dress_again"),
            )
        self.compose_rows(scene, rows)
        side = side.inset(22, 18)
        length = estimate(self.settings, self.cards)
        scene.text(side.band(0, 22), "A typical game takes", 16, theme.MUTED)
        scene.text(side.band(22, 46), roughly(length.typical_s), 36, theme.GOLD, 800)
        scene.text(side.band(68, 24), f"A long one: {roughly(length.long_s)}", 17)
        notes, counts = side.cut_top(96)[1].cut_bottom(28 + 23 * ((len(self.seated) + 1) // 2))
        self.compose_notes(scene, notes, length)
        scene.text(counts.band(0, 22), "Items, for the table to agree", 16, theme.MUTED)
        for place, (seat, card) in enumerate(zip(self.seated, self.cards, strict=True)):
            number, name = (
                counts.band(28 + 23 * (place // 2), 22).columns(2, 10)[place % 2].cut_left(22, 6)
            )
            scene.text(number, str(card.items), 17, theme.seat_colour(seat), 800, "right")
            scene.text(name, card.nickname, 16)

    def _start(self) -> None:
        self.host.perform(StartGame(self.for_tonight(), tuple(self.seated), self._dress_again))
        self.app.stack.clear()
        if self.host.file.path:
            encoded = msgspec.json.encode(self.settings).decode()
            with suppress(Refusal):
                self.app.prefer(last_rules={**self.app.preferences.last_rules, self.title: encoded})


class Presets(Screen):
    def __init__(self, rules: "HouseRules[S]") -> None:
        super().__init__(rules.app)
        self._rules = rules
        self._name = Typed()
        self._list = Scroller()
        self.focus = "Name"

    def compose(self, scene: Scene) -> None:
        presets = self.app.preferences.presets
        names = sorted(name for name, text in presets.items() if self._rules.decoded(text))
        picked = names[min(self._list.picked, len(names) - 1)] if names else ""
        commands = [
            self.back(),
            Command("Delete", "F4", partial(self._delete, picked), enabled=bool(picked)),
        ]
        naming = self._name.text.strip() or not picked
        primary = (
            next_step("Keep these rules", self._keep)
            if naming
            else next_step("Use this preset", partial(self._use, picked))
        )
        body = self.frame(scene, self._rules.title, "Presets", commands, primary).centred(760, 540)
        field, keep = body.band(0, 50).cut_right(130, 10)
        scene.add(
            "Name", Field(field, "Preset name", self._name, "A name for the rules as they are now")
        )
        button(scene, keep, Command("Keep", "", self._keep))
        if not names:
            scene.text(
                body.band(80, 40),
                "No presets yet. Name these rules to use them another night.",
                19,
                theme.MUTED,
            )
        for index, row in self._list.rows(scene, body.cut_top(72)[1], len(names), 52):
            scene.panel(row, edge=theme.GOLD if names[index] == picked else "", edge_w=2)
            scene.text(row.inset(18, 0), names[index], 20, weight=600)
            scene.add(
                f"preset {index}",
                Spot(row, names[index], partial(self._list.pick, index), focusable=False),
            )

    def key(self, key: Key) -> bool:
        return self._list.key(key)

    def _keep(self) -> None:
        name = (
            tidy(self._name.text)[:60]
            or f"{self._rules.title} {len(self.app.preferences.presets) + 1}"
        )
        presets = self.app.preferences.presets
        require(
            name not in presets or self._rules.decoded(presets[name]),
            "The other game has a preset of that name.",
        )
        self.app.prefer(
            presets={**presets, name: msgspec.json.encode(self._rules.settings).decode()}
        )
        self.app.back()
        self._rules.news = f"Kept as “{name}”."

    def _use(self, name: str) -> None:
        self._rules.settings = (
            self._rules.decoded(self.app.preferences.presets[name]) or self._rules.settings
        )
        self.app.back()

    def _delete(self, name: str) -> None:
        self.app.prefer(
            presets={n: text for n, text in self.app.preferences.presets.items() if n != name}
        )
