"""The Scrabble table as the laptop shows it: the task in hand beside the round grid."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.durations import digits
from tabletop.core.phrases import joined, tr
from tabletop.games.aftercare import PinView
from tabletop.games.scrabble.narration import Phase
from tabletop.games.scrabble.view import RoundResult
from tabletop.present.news import Moment
from tabletop.present.practice import THE_END
from tabletop.present.scrabble import coaching, round_end
from tabletop.ui.base.screen import App, Chrome, Picture, Screen
from tabletop.ui.games.scrabble.corrections.scoresheet import SHEET_KEY, ScoreSheet
from tabletop.ui.games.scrabble.corrections.ways_in import (
    GivingBack,
    corrections,
    offer_corrections,
)
from tabletop.ui.games.scrabble.drawing.grid import draw_grid, sheet_corner
from tabletop.ui.games.scrabble.drawing.panels import (
    CHEER_MS,
    TRAY_H,
    Cheer,
    draw_cheer,
    draw_game,
    draw_words,
)
from tabletop.ui.games.scrabble.endings.closing import Closing, ExtrasDue, Over
from tabletop.ui.games.scrabble.endings.forfeit_due import ForfeitDue
from tabletop.ui.games.scrabble.endings.roundend import RoundEnd
from tabletop.ui.games.scrabble.entry.board_entry import Laying
from tabletop.ui.games.scrabble.entry.deciding import Deciding
from tabletop.ui.games.scrabble.entry.leftovers import Leftovers
from tabletop.ui.games.scrabble.entry.newtiles import NewTiles
from tabletop.ui.games.scrabble.entry.rack_entry import RACK_H, LayingFromRack, arranged
from tabletop.ui.games.scrabble.entry.score_entry import Scoring
from tabletop.ui.games.scrabble.entry.stand_in import StandInsTurn
from tabletop.ui.games.scrabble.task import Task, TaskTable
from tabletop.ui.games.scrabble.turnclock import TurnClock
from tabletop.ui.games.table import losing_the_round
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Spot
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, NEAR, WIDE
from tabletop.ui.kit.styles import SMALL_CONTROL
from tabletop.words.tiles import RACK_SIZE

_TURNS: dict[str, type[Task]] = {"board": Laying, "scores": Scoring, "bag": LayingFromRack}
_PHASES: dict[Phase, type[Task]] = {
    "dispute": Deciding,
    "extras": ExtrasDue,
    "over": Over,
}
_PINS_H = 38
_ROWS_A_PAGE = 3
_ROOM_FOR_BUTTONS = 5


class ScrabbleTable(TaskTable):
    """Shows one task at a time. Each phase keeps its own, so a draft outlives a challenge."""

    help_topic = "scrabble"
    types_letters = True
    stand_in_thinks_ms = 3000

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rack_orders, self.earlier_orders = {}, {}
        self.rounds_back = 0
        self._interrupted: Task | None = None
        self._tasks: dict[Phase, Task] = {}
        self._asked_back = {(lost.round_index, lost.player) for lost in self.view.wrongly_lost}
        self._clock = TurnClock(self.view.settings.turn_minutes, app.clock)
        self._cheer: Cheer | None = None
        self._fanfare_due = False
        self.task = self._called_for()
        self.focus = self.task.first_control

    def succeed(self, earlier: Screen) -> None:
        evening, view = self.evening, self.view
        if not isinstance(earlier, ScrabbleTable) or evening.event == "start":
            # The last forfeit of the game has come between its end and the finale.
            self._fanfare_due = bool(view.winners) and evening.event == "forfeit"
            return
        self.rack_orders, self._asked_back = earlier.rack_orders, earlier._asked_back
        self.earlier_orders = earlier.earlier_orders
        before, self.known_before = earlier.seen, earlier.seen_at
        self._interrupted = earlier._unfinished()
        self.tell_the_pick(earlier)
        if evening.kind == "undo" and before.plays[:-1] == view.plays != before.plays:
            self.task.resume(before.plays[-1])
        elif before.phase == "dispute" and before.on_turn == view.on_turn is not None:
            self.task.take_over_from(earlier._tasks.get("turn"))
        if evening.kind != "do":
            return
        self.app.presses.hold_off()
        self._fanfare_due = earlier._fanfare_due or evening.event == "end"
        if view.result and evening.event and before.phase in ("close", "blocked", "racks"):
            self._end_the_round(view.result)
        elif len(view.plays) > len(before.plays) and len(view.plays[-1].tiles) == RACK_SIZE:
            play, until_ms = view.plays[-1], self.app.clock.awake_ms() + CHEER_MS
            name = view.column_of(play.player).who.name
            self._cheer = Cheer(
                name, tr("{word} for {score}", word=play.word, score=play.score), until_ms
            )
            self.app.sound("all_seven")
        mover = None if view.winners else before.on_turn
        if isinstance(earlier.task, LayingFromRack) and mover is not None:
            self._show_new_tiles(mover, earlier.task.kept())

    @property
    def moment(self) -> Moment | None:
        if isinstance(self.task, RoundEnd):
            return round_end(self.view, self.task.result, self.known_before)
        return Moment(self.task.words()) if self.task.due_at_ms is not None else None

    def take_up(self, task: Task) -> None:
        self.task.hidden()
        self.restart_the_stand_ins_time()
        self.task, self.focus = task, task.first_control

    def put_aside(self) -> None:
        self.take_up(self._called_for())

    def follow(self) -> None:
        before = self.seen
        super().follow()
        # The phase calls for another task when a seat passes to a phone, or from one.
        was_called_for = self.task is self._tasks.get(self.view.phase)
        if self.view.phase != before.phase or (
            was_called_for and self.task is not self._called_for()
        ):
            self._interrupted = self._unfinished()
            if self.view.phase == "dispute":
                self._tasks.pop("dispute", None)
            self.put_aside()
        if self._interrupted and self.view.phase != "dispute" and self.task is self._called_for():
            task, self._interrupted = self._interrupted, None
            task.table = self
            self.take_up(task)
        self.task.follow()
        self._offer_items_back()
        self._clock.run(self.task is self._tasks.get("turn") and not self.evening.forfeit)
        if self._fanfare_due and isinstance(self.task, Over):
            self._fanfare_due = False
            self.sound_the_winners()

    def note_focus(self, control: str) -> None:
        super().note_focus(control)
        self.task.note_focus(control)

    def hidden(self) -> None:
        self._clock.run(False)
        self.task.hidden()

    @property
    def due_in_ms(self) -> int | None:
        due = [self._clock.due_in_ms]
        if isinstance(self.task, StandInsTurn):
            due.append(self.stand_in_due_ms)
        if (at_ms := self.task.due_at_ms) is not None:
            due.append(at_ms - self.app.clock.awake_ms())
        if self._cheer:
            due.append(self._cheer.until_ms - self.app.clock.awake_ms())
        return min((each for each in due if each is not None), default=None)

    def on_time(self) -> None:
        if self._cheer and self._cheer.until_ms <= self.app.clock.awake_ms():
            self._cheer = None
        if (at_ms := self.task.due_at_ms) is not None and at_ms <= self.app.clock.awake_ms():
            self.task.on_time()
        if self._clock.chimes():
            self.app.sound("turn_clock")
        if isinstance(self.task, StandInsTurn) and (self.stand_in_due_ms or 0) <= 0:
            self.let_the_stand_in_play()

    @property
    def coaching(self) -> str:
        if isinstance(self.task, RoundEnd):
            return tr("The round’s lowest score loses an item, whatever the totals.")
        if isinstance(self.task, NewTiles):
            return tr(
                "These are your new tiles. At a real table, hide them and pass the laptop on."
            )
        is_open = isinstance(self.task, LayingFromRack) and self.task.kept() is not None
        return THE_END if self.view.winners else coaching(self.view, is_open)

    def chrome(self) -> Chrome:
        commands, primary = self.task.buttons()
        may_pass = any(command.key == "F4" for command in commands) and self.view.phase == "turn"
        if may_pass and self.view.plays and len(commands) <= _ROOM_FOR_BUTTONS:
            commands = [*commands, corrections(self)[0]]
        shown = {command.key for command in commands}
        sheet = Command(tr("Score sheet"), SHEET_KEY, self._turn_the_sheet)
        keys_only = [each for each in (*corrections(self), sheet) if each.key not in shown]
        picture = self.for_tv()
        return Chrome(picture.title, picture.subtitle, commands, primary, picture.aside, keys_only)

    def for_tv(self) -> Picture:
        view = self.view
        draw = partial(draw_game, view=view, large=True, cheer=self._cheer)
        game = Picture(draw, view.title, view.subtitle, self._clock.in_words())
        return self.task.for_tv() or game

    def compose(self, scene: Scene, box: Box) -> None:
        view, task = self.view, self.task
        scene.on_scroll = self._scroll
        if task.fills:
            task.compose_main(scene, self._over_the_pins(scene, box))
            return
        main, side = box.cut_left(min(box.h, box.w * 0.52), WIDE)
        board = main.centred(main.w, main.w)
        task.compose_main(scene, board)
        if view.settings.tiles != "scores":
            side, tray = side.cut_bottom(TRAY_H + RACK_H * isinstance(task, LayingFromRack), NEAR)
            task.compose_tray(scene, tray, board)
        words, shade = task.words(), theme.GOLD
        if self.problem:
            words, shade = words._replace(consequence=self.problem), theme.RED
        grid = draw_words(scene, self._over_the_pins(scene, side), words, shade=shade)
        if self._cheer:
            draw_cheer(scene, grid, self._cheer)
        else:
            self._compose_grid(scene, grid)
        task.compose_over(scene)

    def key(self, key: Key) -> bool:
        self._cheer = None
        if self.task.key(key):
            return True
        if key.name in ("PgUp", "PgDn"):
            self._scroll(-_ROWS_A_PAGE if key.name == "PgUp" else _ROWS_A_PAGE)
        return key.name in ("PgUp", "PgDn")

    def _unfinished(self) -> Task | None:
        """A correction that is half typed, or an item that is yet to be given back."""
        task = self.task.under or self.task
        return task if task.outlasts_the_turn else self._interrupted

    def _called_for(self) -> Task:
        phase, tiles = self.view.phase, self.view.settings.tiles
        kind = _TURNS[tiles] if phase == "turn" else _PHASES.get(phase, Closing)
        if phase == "racks" and tiles != "bag":
            kind = Leftovers
        if self.stand_in_to_play is not None:
            kind = StandInsTurn
        if self.evening.forfeit:
            kind = ForfeitDue
        if type(self._tasks.get(phase)) is not kind:
            self._tasks[phase] = kind(self)
        return self._tasks[phase]

    def _end_the_round(self, result: RoundResult) -> None:
        self.take_up(RoundEnd(self, result))
        losers = [loss.who.player for loss in result.losses]
        self.app.sound("loser", losing_the_round(losers))

    def _show_new_tiles(self, player: int, kept: list[str] | None) -> None:
        """Only to a player who had their rack open, and whose own move drew them."""
        moved = self.seen.rows[-1].cells[self.view.columns.index(self.view.column_of(player))]
        if kept is None or moved.score is None or moved.kind in ("pass", "skip"):
            return
        self.earlier_orders[player] = self.rack_orders.get(player, [])
        member = self.view.column_of(player).members[0].player
        rack = self.rack_orders[player] = arranged(self.view_for(member).rack, kept)
        if len(rack) > len(kept):
            self.take_up(NewTiles(self, player, rack, len(rack) - len(kept)))

    def _offer_items_back(self) -> None:
        """Each once. After that it waits on the score sheet."""
        wrongly_lost = {(lost.round_index, lost.player): lost for lost in self.view.wrongly_lost}
        self._asked_back &= wrongly_lost.keys()
        unasked = sorted(wrongly_lost.keys() - self._asked_back)
        if unasked and not self.evening.forfeit and self.task is self._called_for():
            self._asked_back.add(unasked[0])
            self.take_up(GivingBack(self, wrongly_lost[unasked[0]]))
            self.app.presses.hold_off()

    def _turn_the_sheet(self) -> None:
        self.rounds_back = 0
        if isinstance(self.task, ScoreSheet):
            self.task.close()
        else:
            self.take_up(ScoreSheet(self, self.task))

    def _over_the_pins(self, scene: Scene, box: Box) -> Box:
        if not self.evening.pins:
            return box
        above, pins = box.cut_bottom(_PINS_H, NEAR)
        _draw_pins(scene, pins, self.evening.pins)
        return above

    def _compose_grid(self, scene: Scene, box: Box) -> None:
        task = self.task
        places = draw_grid(
            scene, box, self.view, typing=task.cell(), back=self.rounds_back, ringed=task.ringed
        )
        offer_corrections(scene, self, places)
        corner = sheet_corner(scene, box, SHEET_KEY)
        scene.add(corner, Spot("sheet", tr("Score sheet"), self._turn_the_sheet, focusable=False))

    def _scroll(self, rows: int) -> None:
        furthest = len(self.view.rows) - _ROWS_A_PAGE
        self.rounds_back = max(0, min(furthest, self.rounds_back - rows))


def _draw_pins(scene: Scene, box: Box, pins: Sequence[PinView]) -> None:
    due = any(pin.due for pin in pins)
    fill, shade = (theme.GOLD_GROUND, theme.GOLD) if due else (theme.PANEL, theme.TEXT)
    scene.panel(box, fill, CONTROL_RADIUS)
    ages = joined(", ", (joined(" ", (pin.name, digits(pin.age_s))) for pin in pins))
    scene.text(
        box.inset(GAP, 0), tr("Clothespins: {ages}", ages=ages), SMALL_CONTROL, shade, lines=2
    )
