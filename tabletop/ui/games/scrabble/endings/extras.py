"""A loser with no item left picks from the extras that they turned on."""

from functools import partial

from tabletop.games.scrabble.actions import TakeExtras
from tabletop.games.scrabble.play.extras import OpenExtras, Option, options
from tabletop.present.scrabble import ANY_EXTRA, NO_EXTRA
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import keycap
from tabletop.ui.kit.controls.choices import Choice, Toggle
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, GAP, NEAR, ROW_H

# These two can be picked together, and somebody gives them. A shot goes alone.
_GIVEN: set[Option] = {"pin", "paddle"}
_LABEL_W = 90


class Picking(Task):
    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._picked: set[Option] = set()
        self._giver: Chosen[int | None] = Chosen(None)

    @property
    def _offer(self) -> OpenExtras:
        assert self.view.offer is not None
        return self.view.offer

    def follow(self) -> None:
        """The loser may have opted out meanwhile, or a top scorer may have left."""
        self._picked &= set(options(self._offer))
        if self._giver.value not in self._offer.givers:
            self._giver.set(None)

    def buttons(self) -> Buttons:
        table, picked = self.table, self._picked
        decline = table.doing(TakeExtras())
        if not picked:
            return Buttons(history(table), next_step(NO_EXTRA.label, decline))
        take = TakeExtras(
            clothespin="pin" in picked, paddle="paddle" in picked, giver=self._giver.value
        )
        if not picked & _GIVEN:
            take = TakeExtras(shot="soft" if "soft" in picked else "alcohol")
        commands = [*history(table), Command("Decline", "X", decline)]
        return Buttons(commands, next_step("Go ahead", table.doing(take), deliberate=True))

    def key(self, key: Key) -> bool:
        """Somebody who is already typing the next score must not say yes for the loser."""
        if key.text:
            self._picked = set()
        return bool(key.text)

    def compose_main(self, scene: Scene, box: Box) -> None:
        offer = self._offer
        note = f"{ANY_EXTRA} A shot goes alone." if offer.shot else ANY_EXTRA
        room = headed_sheet(scene, box, f"{self.name(offer.player)} picks", note)
        form = FormLayout(scene, room, label_w=_LABEL_W)
        for number, (option, label) in enumerate(options(offer).items(), 1):
            line, on = form.whole(FIELD_H), option in self._picked
            scene.panel(line, theme.RAISED)
            keycap(scene, line.inset(GAP, 0), str(number))
            toggle = Toggle(option, label, on, partial(self._pick, option))
            toggle.compose(scene, line.inset(NEAR, 0).cut_right(ROW_H)[0])
            scene.bind(Command(label, str(number), partial(self._pick, option, not on)))
        if self._picked & _GIVEN:
            giver = self._giver.value if len(offer.givers) > 1 else offer.givers[0]
            names = [(player, self.name(player)) for player in offer.givers]
            form.add(Choice("giver", "Given by", names, giver, self._giver.set))

    def _pick(self, option: Option, on: bool) -> None:
        if not on:
            self._picked.discard(option)
        elif option in _GIVEN:
            self._picked = self._picked & _GIVEN | {option}
        else:
            self._picked = {option}
