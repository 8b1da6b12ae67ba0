"""The ways into a correction, and the offer to give an item back that may follow one."""

from collections.abc import Iterable
from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.refusal import require
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView, WronglyLost
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.games.scrabble.corrections.moved_play import MovingAPlay
from tabletop.ui.games.scrabble.corrections.new_score import ChangingAScore
from tabletop.ui.games.scrabble.drawing.grid import RoundAndPlayer, ScorePlace
from tabletop.ui.games.scrabble.task import Buttons, Task, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command, Spot
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import ROW_H, WIDE
from tabletop.ui.kit.styles import BANNER, SENTENCE


def corrections(table: TaskTable) -> list[Command]:
    """Their keys work in every phase. Their buttons show where there is room."""
    label = tr("Correct a score") if table.view.settings.tiles == "scores" else tr("Correct a play")
    return [
        Command(label, "F7", partial(_correct, table), enabled=table.view.phase != "dispute"),
        table.players("F6"),
    ]


def offer_corrections(scene: Scene, table: TaskTable, places: Iterable[ScorePlace]) -> None:
    """A click on a play in the score sheet corrects it."""
    view = table.view
    correctable = _correctable(view) if view.phase != "dispute" else []
    for row, player, place in places:
        if not row.racks and (row.index, player) in correctable:
            name = tr(
                "Correct {name}’s score in {round}",
                name=view.column_of(player).who.name,
                round=row.name,
            )
            run = partial(_correct, table, (row.index, player))
            scene.add(place, Spot(f"cell {row.index} {player}", name, run, focusable=False))


def _correctable(view: ScrabbleView) -> list[RoundAndPlayer]:
    """A play that was challenged off has no score to correct, but may have tiles to move."""
    return [(p.round_index, p.player) for p in view.plays if p.tiles or not p.withdrawn]


def _correct(table: TaskTable, cell: RoundAndPlayer | None = None) -> None:
    """Without a cell it opens at the latest play. Moves that are under way are kept."""
    plays = _correctable(table.view)
    require(plays, tr("There is no score to correct yet."))
    if isinstance(task := table.task.under or table.task, MovingAPlay):
        if cell:
            task.pick_play(cell)
        table.take_up(task)
        return
    kind = ChangingAScore if table.view.settings.tiles == "scores" else MovingAPlay
    table.take_up(kind(table, cell or plays[-1]))


class GivingBack(Task):
    outlasts_the_turn = True

    def __init__(self, table: TaskTable, lost: WronglyLost) -> None:
        super().__init__(table)
        self._lost = lost
        self.ringed = lost.round_index, lost.side

    def follow(self) -> None:
        if self._lost not in self.view.wrongly_lost:
            self.table.put_aside()

    def buttons(self) -> Buttons:
        table = self.table
        give = table.doing(actions.GiveBack(self._lost.round_index, self._lost.player))
        commands = [*history(table), Command(tr("Leave it off"), "Esc", table.put_aside)]
        return Buttons(commands, next_step(tr("Give it back"), table.calmly(give)))

    def compose_main(self, scene: Scene, box: Box) -> None:
        lost = self._lost
        felt(scene, box, ROW_H)
        column(
            scene,
            box.inset(box.w / 8),
            Text(
                tr(
                    "{name} did not lose round {number}",
                    name=lost.who.name,
                    number=lost.round_index + 1,
                ),
                BANNER,
            ),
            Text(
                _giving_back(lost),
                SENTENCE.bold,
                theme.GOLD,
            ),
            gap=WIDE,
        )


def _giving_back(lost: WronglyLost) -> str:
    if lost.item:
        return tr("Give back the {item}?", item=lost.item)
    return tr("Give back the life?") if lost.who.lives else tr("Give back the item?")
