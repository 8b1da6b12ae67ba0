"""A turn in a game that keeps scores only."""

import re
from contextlib import suppress
from math import prod

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.placing import Laid
from tabletop.games.scrabble.play.turns import check_score
from tabletop.games.scrabble.sheet import Cell
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.entry.moves import other_moves
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable, headed_sheet
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import number_pad
from tabletop.ui.kit.input.commands import Field, Typed
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import WIDE
from tabletop.ui.kit.styles import HEADING
from tabletop.words.tiles import tile_set

_WORD = r"([^\W\d_]{0,21})"
_SUM = r"[+-]?\d{1,6}(?: ?[+*x×-] ?\d{1,6}){0,20}"
_SCORE = re.compile(rf"{_WORD} ?({_SUM}) ?{_WORD}")
_FIELD_H = 84


def parse_score(text: str) -> tuple[int, str]:
    """A number or a sum, with the word before or after it if the table likes."""
    require(text.strip(), tr("Type the score first."))
    match = _SCORE.fullmatch(" ".join(text.replace("−", "-").split()))
    # An x at the end is more likely a sum that is half typed than the word X.
    if match is None or (match[1] and match[3]) or match[3] == "x":
        raise Refusal(
            tr(
                "{text} is not a score. Type a number, like 24, 12+8 or ZEBRA 52.",
                text=quoted(text),
            )
        )
    terms = re.findall(r"[+-]?[^+-]+", match[2].replace(" ", ""))
    score = sum(prod(map(int, re.split("[*x×]", term))) for term in terms)
    check_score(score)
    return score, match[1] or match[3]


class Scoring(Task):
    first_control = "score"

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._score = Typed()
        self._undone = ""

    def resume(self, undone: Laid) -> None:
        self._undone = f"{undone.word} {undone.score}".strip()
        self._score.set(self._undone)
        # A field of another ID gets the keyboard afresh, which selects what it holds.
        self.first_control = self.table.focus = "undone score"

    def take_over_from(self, earlier: Task | None) -> None:
        if isinstance(earlier, Scoring):
            self._score = earlier._score

    def cell(self) -> Cell | None:
        with suppress(Refusal):
            score, word = parse_score(self._score.text)
            return Cell(self._spelled(word), score)
        return None

    def buttons(self) -> Buttons:
        table = self.table
        commands = [*history(table), *other_moves(table, table.doing(actions.Exchange()))]
        cell = self.cell()
        return Buttons(
            commands,
            next_step(
                tr("Score {score}", score=cell.score or 0) if cell else tr("Score it"), self._enter
            ),
        )

    def key(self, key: Key) -> bool:
        """What is typed before the field has the keyboard still goes into it."""
        if key.text.strip():
            self._score.set(self._score.text + key.figure)
            self.table.focus = self.first_control
        return bool(key.text.strip())

    def compose_main(self, scene: Scene, box: Box) -> None:
        title = tr("{name}’s score", name=self.name(self.view.on_turn or 0))
        note = labelled(
            tr("A number or a sum, and Enter. A word beside it goes on the score sheet.")
        )
        field, pad = headed_sheet(scene, box, title, note).cut_top(_FIELD_H, WIDE)
        hint = tr("24, 12+8 or ZEBRA 52")
        begun = self._score.text != self._undone
        control = self.first_control
        entry = Field(
            control, tr("Score"), self._score, hint, style=HEADING, continues=begun, takes="figures"
        )
        scene.add(field, entry)
        number_pad(scene, pad, control, self._score, sums=True)

    def _enter(self) -> None:
        score, word = self.table.read(self.first_control, self._score, parse_score)
        self.table.perform(actions.EnterScore(score, self._spelled(word)))

    def _spelled(self, word: str) -> str:
        return tile_set(self.view.settings.language).spell(word)
