"""A turn in a game that keeps scores only."""

import re

from tabletop.core.refusal import Refusal, quoted, require
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.turns import check_score
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.moves import other_moves
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import number_pad
from tabletop.ui.kit.inputs import Field, Typed
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import WIDE
from tabletop.ui.kit.styles import HEADING
from tabletop.words.tiles import tile_set

_WORD = r"([^\W\d_]{0,21})"
_SCORE = re.compile(rf"{_WORD} ?([+-]?\d{{1,6}}) ?{_WORD}")
_FIELD_H = 84


def parse_score(text: str) -> tuple[int, str]:
    """A number, with the word before or after it if the table likes."""
    require(text.strip(), "Type the score first.")
    match = _SCORE.fullmatch(" ".join(text.split()))
    if match is None or (match[1] and match[3]):
        raise Refusal(f"{quoted(text)} is not a score. Type a number, like 24 or ZEBRA 52.")
    check_score(int(match[2]))
    return int(match[2]), match[1] or match[3]


class Scoring(Task):
    first_control = "score"

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._score = Typed()

    def buttons(self) -> Buttons:
        table = self.table
        commands = [*history(table), *other_moves(table, table.doing(actions.Exchange()))]
        return Buttons(commands, next_step("Score it", self._enter))

    def compose_main(self, scene: Scene, box: Box) -> None:
        title = f"{self.name(self.view.on_turn or 0)}’s score"
        note = "A number and Enter. With the word beside it, a challenge can look it up."
        field, pad = headed_sheet(scene, box, title, note).cut_top(_FIELD_H, WIDE)
        scene.add(field, Field("score", "Score", self._score, "24, or ZEBRA 52", style=HEADING))
        number_pad(scene, pad, "score", self._score)

    def _enter(self) -> None:
        score, word = self.table.read("score", self._score, parse_score)
        word = tile_set(self.view.settings.language).spell(word)
        self.table.perform(actions.EnterScore(score, word))
