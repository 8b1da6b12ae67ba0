"""A turn with the app's own bag, where the rack is a secret until its player opens it."""

import random
from collections import Counter
from collections.abc import Iterable
from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.refusal import require
from tabletop.core.wording import shortened
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.sheet import Cell
from tabletop.games.scrabble.stand_in import longest_play
from tabletop.present.scrabble import EXCHANGE, news_of
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import next_step
from tabletop.ui.base.takeover import take_over, waiting_for
from tabletop.ui.games.scrabble.drawing.aloud import tile_aloud
from tabletop.ui.games.scrabble.drawing.board import draw_board, square_at
from tabletop.ui.games.scrabble.drawing.letters import draw_unseen
from tabletop.ui.games.scrabble.entry.board_entry import Grip, Laying
from tabletop.ui.games.scrabble.entry.moves import challenge, other_moves
from tabletop.ui.games.scrabble.task import Buttons, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.tiles import tile
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input import key_labels
from tabletop.ui.kit.input.commands import Command, Pointer, Spot
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, TIGHT
from tabletop.words.tiles import RACK_SIZE

_TILE_BACK = "#6b5f48"
RACK_H = 60
_SLOT_GAP = 6


def arranged(rack: Iterable[str], order: Iterable[str]) -> list[str]:
    """The rack in the player's own order, with any other tiles at the end."""
    left, kept = Counter(rack), []
    for face in order:
        if left[face]:
            left[face] -= 1
            kept.append(face)
    return [*kept, *left.elements()]


class LayingFromRack(Laying):
    """The rack closes whenever the task goes out of sight. Any tiles laid wait unseen with it."""

    def __init__(self, table: TaskTable) -> None:
        super().__init__(table)
        self._open = False
        # The slots that are picked, while the player is choosing tiles to exchange.
        self._swapping: set[int] | None = None

    def buttons(self) -> Buttons:
        table, moves = self.table, other_moves(self.table, self.exchange)
        if self._on_phones:
            member = self._member
            commands = [*history(table), *challenge(table), take_over(table.app, member, "F5")]
            waiting = waiting_for(table.app, member)
            if self.view.column_of(self.player).is_a_team:
                waiting.label = tr(
                    "Waiting for {name}", name=shortened([self.name(self.player)])[0]
                )
            return Buttons(commands, waiting)
        if not self._open:
            show = next_step(self._to_open(), table.calmly(self._show))
            return Buttons([*history(table), *moves], show)
        if self._swapping is not None:
            tiles = tuple(self.draft.rack[slot] for slot in sorted(self._swapping))
            label = tr_n("Exchange {n} tile", "Exchange {n} tiles", len(tiles))
            swap = next_step(label, table.doing(actions.Exchange(tiles)))
            return Buttons([Command(tr("Keep them"), "Esc", self._keep_them)], swap)
        commands, primary = super().buttons()
        if not self.draft.begun:
            commands = [Command(tr("Hide"), "Esc", self.hidden), *moves]
        if table.app.tonight.practice and not self.draft.begun:
            primary = next_step(tr("Find me a word"), table.calmly(self._find_a_word))
        shuffle = Command(tr("Shuffle"), "F5", partial(random.shuffle, self.draft.rack))
        return Buttons([*commands, shuffle], primary)

    def words(self) -> News:
        if self._swapping is not None:
            return News(EXCHANGE.label, tr("Click the tiles, or type them."), EXCHANGE.warning)
        if self._open:
            return super().words()
        if self.draft.tiles and not self._on_phones:
            kept = tr("The tiles that you laid are kept. Open your rack to see them.")
            return news_of(self.view)._replace(consequence=kept)
        return news_of(self.view)

    def cell(self) -> Cell | None:
        return super().cell() if self._open else None

    def kept(self) -> list[str] | None:
        """While the rack is open: its tiles, without those that are laid or to be exchanged."""
        if not self._open:
            return None
        going = self._swapping or ()
        return [face for slot, face in enumerate(self.draft.in_hand) if face and slot not in going]

    def exchange(self) -> None:
        self._show()
        self.draft.clear()
        self._swapping = set()

    def hidden(self) -> None:
        super().hidden()
        self._open, self._swapping = False, None

    def key(self, key: Key) -> bool:
        if not self._open:
            require(not key.text.isalpha(), self._why_closed())
            return False
        if self._swapping is None:
            return super().key(key)
        if not key.text.strip():
            return False
        face = self.draft.tile_set.spell(key.text)
        slots = {slot for slot, held in enumerate(self.draft.rack) if held[0] == face}
        require(slots, tr("{tile} is not on the rack.", tile=face))
        # Each press picks one more of that letter, and the press after the last unpicks them all.
        if free := slots - self._swapping:
            self._swapping.add(min(free))
        else:
            self._swapping -= slots
        return True

    def compose_main(self, scene: Scene, box: Box) -> None:
        if self._open and self._swapping is None:
            super().compose_main(scene, box)
        else:
            draw_board(scene, box, self.view)

    def compose_tray(self, scene: Scene, box: Box, board: Box) -> None:
        if self._open and self.draft.unnamed:
            super().compose_tray(scene, box, board)
            return
        scene.panel(box)
        rack, unseen = box.inset(GAP, NEAR).cut_top(RACK_H - TIGHT, TIGHT)
        draw_unseen(scene, unseen, self.view)
        rack = rack.centred((rack.h + _SLOT_GAP) * RACK_SIZE - _SLOT_GAP, rack.h)
        if self._open:
            values = self.draft.tile_set.values
            held = joined(
                ", ", (tile_aloud(face, values[face]) for face in self.draft.in_hand if face)
            )
            with scene.as_one(rack, tr("Rack: {tiles}", tiles=held)):
                self._compose_rack(scene, rack, board)
            scene.tell(tr("Your rack is open. {key} reads it out.", key=key_labels.label("Ctrl R")))
            return
        for slot in _slots(rack)[: self.view.column_of(self.player).tiles]:
            scene.panel(slot, _TILE_BACK, slot.w * 0.14)
        if not self._on_phones:
            show = self.table.calmly(self._show)
            scene.add(rack, Spot("rack", self._to_open(), show, focusable=False))

    def _compose_rack(self, scene: Scene, rack: Box, board: Box) -> None:
        for index, (slot, face) in enumerate(zip(_slots(rack), self.draft.in_hand, strict=False)):
            carried = self.grip and self.grip.origin == index and self.grip.dragged
            if face is None or carried:
                scene.panel(slot, "", slot.w * 0.14, theme.LINE)
                continue
            value = self.draft.tile_set.values[face]
            if self._swapping and index in self._swapping:
                tile(scene, slot.inset(TIGHT), face, value, theme.GOLD)
            else:
                tile(scene, slot, face, value)
            scene.say(slot, tr("Rack: {tiles}", tiles=face))
            scene.area(slot, partial(self._point_at_rack, index, rack, board))

    @property
    def _member(self) -> int:
        return self.view.column_of(self.player).members[0].player

    @property
    def _on_phones(self) -> bool:
        """A rack opens at the laptop for any member who has no phone."""
        members = self.view.column_of(self.view.on_turn or 0).members
        return all(self.table.app.tonight.on_a_phone(each.player) for each in members)

    def _to_open(self) -> str:
        """By name, since whoever closed the round may still be at the laptop."""
        return tr("Open {name}’s rack", name=shortened([self.name(self.player)])[0])

    def _why_closed(self) -> str:
        if self._on_phones:
            return labelled(tr("This rack is on its player’s phone. F5 takes the seat over."))
        return labelled(tr("Open your rack first, with Enter."))

    def _show(self) -> None:
        self._open = True
        if not self.draft.rack:
            orders, rack = self.table.rack_orders, self.table.view_for(self._member).rack
            if Counter(earlier := self.table.earlier_orders.get(self.player, [])) == Counter(rack):
                orders[self.player] = earlier
            # One list, so that the order kept follows every drag and shuffle.
            self.draft.rack = orders[self.player] = arranged(rack, orders.get(self.player, ()))

    def _find_a_word(self) -> None:
        tiles = longest_play(self.view.board, self.draft.rack)
        if tiles:
            self.draft.load(tiles, self.view.board)
            self.table.app.presses.hold_off()
        else:
            self.table.perform(actions.Pass())

    def _keep_them(self) -> None:
        self._swapping = None

    def _point_at_rack(
        self, index: int, rack: Box, board: Box, kind: Pointer, x: float, y: float
    ) -> None:
        """A click lays the tile. A drag puts it on a square, or moves it along the rack."""
        draft, grip = self.draft, self.grip
        if kind == "down":
            self.grip = Grip(draft.rack[index], index, x, y)
            return
        if grip is None or grip.origin != index:
            return
        grip.at = (x, y)
        if kind != "up":
            return
        self.grip = None
        under = [i for i, slot in enumerate(_slots(rack)) if slot.inset(-_SLOT_GAP / 2).holds(x, y)]
        if self._swapping is not None:
            self._swapping ^= {index}
        elif not grip.dragged:
            draft.lay(draft.lift(index), off_the_rack=True)
        elif square := square_at(board, x, y):
            draft.put(square, draft.lift(index))
        elif under:
            draft.rack.insert(under[0], draft.rack.pop(index))


def _slots(rack: Box) -> list[Box]:
    return rack.columns(RACK_SIZE, _SLOT_GAP)
