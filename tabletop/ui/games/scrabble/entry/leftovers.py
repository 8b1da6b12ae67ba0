"""Entering what is left on each real rack, for the final round."""

from collections import Counter
from contextlib import suppress

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import signed
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.play.rounds import Leftover
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.drawing.letters import letter_pad
from tabletop.ui.games.scrabble.entry.moves import challenge
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.form import FormLayout
from tabletop.ui.kit.input.commands import Command, Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, NEAR
from tabletop.ui.kit.styles import LEAD, SENTENCE
from tabletop.words.tiles import tile_set

_LABEL_W = 130
_PAD_H, _PAD_ROWS = 170, 4


def _control(player: int) -> str:
    return f"rack {player}"


class Leftovers(Task):
    """With the board on screen the leftover tiles are known, and the last rack takes the rest."""

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._tiles = tile_set(self.view.settings.language)
        self._racks = {player: Typed() for player in self._holders()}
        self._active = next(iter(self._racks))
        self.first_control = _control(self._active)

    def follow(self) -> None:
        """Somebody may have left meanwhile."""
        self._racks = {player: self._racks[player] for player in self._holders()}
        if self._active not in self._racks:
            self._active = next(iter(self._racks))

    def note_focus(self, control: str) -> None:
        """A clicked tile goes to the rack that last had the keyboard."""
        self._active = next((p for p in self._racks if _control(p) == control), self._active)

    def buttons(self) -> Buttons:
        table = self.table
        commands = [Command(tr("Back"), "Esc", table.put_aside)]
        if self.view.went_out is not None:
            play_on = Command(tr("Not out yet"), "F5", table.doing(actions.GoOut(False)))
            commands = [*history(table), *challenge(table), play_on]
        label = tr("Next rack") if self._missing() else tr("Close the final round")
        return Buttons(commands, next_step(label, self._enter))

    def words(self) -> News:
        if self.view.phase == "blocked":
            return News(tr("The game is blocked"), tr("The racks decide the final round."))
        return super().words()

    def compose_main(self, scene: Scene, box: Box) -> None:
        note = tr("Type or click each rack’s tiles (? is a blank), or type what they are worth.")
        rows, pad = headed_sheet(scene, box, tr("What is left on the racks?"), note).cut_bottom(
            _PAD_H
        )
        form = FormLayout(scene, rows, label_w=_LABEL_W)
        for player, typed in self._racks.items():
            field, worth = form.row(self.name(player)).cut_right(FIELD_H, NEAR)
            name, rest = (
                tr("{name}: tiles left", name=self.name(player)),
                " ".join(self._rest_for(player)),
            )
            scene.add(
                field, Field(_control(player), name, typed, rest, style=LEAD, takes="figures")
            )
            with suppress(Refusal):
                rack = self._parse(typed.text or rest)
                points = rack if isinstance(rack, int) else self._tiles.worth(rack)
                scene.text(worth, signed(-points), SENTENCE.bold.cuttable, theme.RED, align="right")
        left, active = self._unclaimed(), _control(self._active)
        letter_pad(scene, pad, self._tiles, self._click, left, rows=_PAD_ROWS, types_into=active)

    def _holders(self) -> list[int]:
        at_the_board = (column.who.player for column in self.view.columns if not column.left)
        return [player for player in at_the_board if player != self.view.went_out]

    def _parse(self, text: str) -> Leftover:
        require(text.strip(), tr("Enter this rack’s tiles, or what they are worth."))
        number = text.strip().lstrip("-−")
        return int(number) if number.isdecimal() and len(number) < 7 else self._tiles.parse(text)

    def _unclaimed(self) -> Counter[str]:
        left = Counter(self.view.unseen)
        for typed in self._racks.values():
            with suppress(Refusal):
                left -= Counter(self._tiles.parse(typed.text))
        return left

    def _rest_for(self, player: int) -> list[str]:
        """The tiles that this player must hold, once every other rack has been spelled out."""
        if self.view.settings.tiles != "board" or self.view.in_bag or self._racks[player].text:
            return []
        others = [typed.text.strip() for other, typed in self._racks.items() if other != player]
        spelled_out = all(text and not text[-1].isdecimal() for text in others)
        return list(self._unclaimed().elements()) if spelled_out else []

    def _missing(self) -> list[int]:
        empty = (player for player, typed in self._racks.items() if not typed.text.strip())
        return [player for player in empty if not self._rest_for(player)]

    def _click(self, face: str) -> None:
        typed = self._racks[self._active]
        typed.set(f"{typed.text} {face}".strip())

    def _enter(self) -> None:
        missing = self._missing()
        if missing and self._active not in missing:
            self.table.focus = _control(missing[0])
            return
        racks: dict[int, Leftover] = {}
        for player, typed in self._racks.items():
            rest = tuple(self._rest_for(player))
            racks[player] = rest or self.table.read(_control(player), typed, self._parse)
        self.table.perform(actions.CloseFinal(racks))
