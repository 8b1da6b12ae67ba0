"""Entering and correcting scores, and the racks of the final round."""

import re
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.wording import signed
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.turns import check_score
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import choice, labelled, number_pad, stepper
from tabletop.ui.kit.scene import Command, Field, Scene, Typed
from tabletop.ui.scrabble.letters import letter_pad
from tabletop.ui.scrabble.task import Task
from tabletop.ui.screen import next_step
from tabletop.words.tiles import tile_set

if TYPE_CHECKING:
    from tabletop.ui.scrabble.play import ScrabbleTable


def parse_score(text: str) -> tuple[int, str]:
    """A number, with the word before or after it if the table likes."""
    require(text.strip(), "Type the score first.")
    match = re.fullmatch(
        r"([^\W\d_]{0,21}) ?([+-]?\d{1,6}) ?([^\W\d_]{0,21})", " ".join(text.split())
    )
    if match is None or (match[1] and match[3]):
        raise Refusal(f"{quoted(text)} is not a score. Type a number, like 24 or ZEBRA 52.")
    check_score(int(match[2]))
    return int(match[2]), match[1] or match[3]


class Scoring(Task):
    def __init__(self, screen: "ScrabbleTable") -> None:
        super().__init__(screen)
        self._score = Typed()
        screen.focus = "Score"

    def buttons(self) -> tuple[list[Command], Command | None]:
        screen = self.screen
        return [
            *screen.history(),
            *screen.other_moves(screen.doing(actions.Exchange())),
        ], next_step("Score it", self._enter)

    def compose_main(self, scene: Scene, box: Box) -> None:
        room = self.sheet(
            scene,
            box,
            f"{self.name(self.view.on_turn or 0)}’s score",
            "A number and Enter. With the word beside it, a challenge can look it up.",
        )
        scene.add("Score", Field(room.band(0, 84), "Score", self._score, "24, or ZEBRA 52", 40))
        number_pad(scene, room.cut_top(100)[1], self._score)

    def _enter(self) -> None:
        score, word = self.screen.read("Score", self._score, parse_score)
        self.screen.host.perform(
            actions.EnterScore(score, tile_set(self.view.settings.language).spell(word))
        )


class Correcting(Task):
    def __init__(self, screen: "ScrabbleTable", cell: tuple[int, int] | None = None) -> None:
        super().__init__(screen)
        self._scores = {
            (row.index, column.who.player): each.correctable
            for row in self.view.rows
            for each, column in zip(row.cells, self.view.columns, strict=True)
            if each.correctable is not None
        }
        require(self._scores, "There is no score to correct yet.")
        self._round, self._player = cell or [*self._scores][-1]
        self._score = Typed()
        screen.focus = "New score"

    def buttons(self) -> tuple[list[Command], Command | None]:
        return [Command("Back", "Esc", self.screen.put_aside)], next_step("Correct it", self._enter)

    def compose_main(self, scene: Scene, box: Box) -> None:
        room = self.sheet(
            scene,
            box,
            "Correct a score",
            "The grid will show who would have lost. Nobody owes a forfeit after the fact.",
        )
        rounds = range(self.view.rows[-1].index + 1)
        stepper(
            scene,
            labelled(scene, room.band(0, 46), "Round", 70),
            "Round",
            self._round,
            rounds,
            partial(setattr, self, "_round"),
            f"Round {self._round + 1}",
        )
        names = [(column.who.player, column.who.name) for column in self.view.columns]
        choice(
            scene,
            labelled(scene, room.band(56, 46), "Player", 70),
            "Player",
            names,
            self._player,
            partial(setattr, self, "_player"),
        )
        was = self._scores.get((self._round, self._player))
        hint = "No score here" if was is None else f"Now {was}"
        scene.add(
            "New score",
            Field(
                labelled(scene, room.band(112, 52), "Score", 70), "New score", self._score, hint, 24
            ),
        )
        number_pad(scene, room.cut_top(180)[1], self._score)

    def _enter(self) -> None:
        score, _ = self.screen.read("New score", self._score, parse_score)
        self.screen.host.perform(actions.Correct(self._round, self._player, score))


class Racks(Task):
    """With the board on screen the leftover tiles are known, and the last rack takes the rest."""

    def __init__(self, screen: "ScrabbleTable") -> None:
        super().__init__(screen)
        view = self.view
        self._tiles = tile_set(view.settings.language)
        self._racks = {
            c.who.player: Typed()
            for c in view.columns
            if not c.left and c.who.player != view.went_out
        }
        self._active = next(iter(self._racks))
        self._known = view.settings.tiles == "board" and not view.in_bag
        screen.focus = f"rack {self._active}"

    def buttons(self) -> tuple[list[Command], Command | None]:
        screen = self.screen
        if self.view.went_out is None:
            commands = [Command("Back", "Esc", screen.put_aside)]
        else:
            commands = [
                *screen.history(),
                *screen.challenge(),
                Command("Not out yet", "F5", screen.doing(actions.GoOut(False))),
            ]
        return commands, next_step(
            "Next rack" if self._missing() else "Close the final round", self._enter
        )

    def compose_main(self, scene: Scene, box: Box) -> None:
        room = self.sheet(
            scene,
            box,
            "What is left on the racks?",
            "Type or click each rack’s tiles (? is a blank), or type what they are worth.",
        )
        for row, (player, typed) in enumerate(self._racks.items()):
            if scene.focused == f"rack {player}":
                self._active = player
            field, worth = labelled(
                scene, room.band(row * 54, 46), self.name(player), 130
            ).cut_right(60, 8)
            rest = " ".join(self._rest_for(player))
            scene.add(
                f"rack {player}", Field(field, f"{self.name(player)}: tiles left", typed, rest, 21)
            )
            with suppress(Refusal):
                rack = self._parse(typed.text or rest)
                scene.text(
                    worth,
                    signed(-(rack if isinstance(rack, int) else self._tiles.worth(rack))),
                    24,
                    theme.RED,
                    700,
                    "right",
                )
        letter_pad(scene, room.band(-170, 170), self._tiles, self._click, self._unclaimed(), 4)

    def _parse(self, text: str) -> tuple[str, ...] | int:
        require(text.strip(), "Enter this rack’s tiles, or what they are worth.")
        number = text.strip().lstrip("-−")
        return int(number) if number.isdecimal() and len(number) < 7 else self._tiles.parse(text)

    def _unclaimed(self) -> Counter[str]:
        left = Counter(self.view.unseen)
        for typed in self._racks.values():
            with suppress(Refusal):
                left -= Counter(self._tiles.parse(typed.text))
        return left

    def _rest_for(self, player: int) -> list[str]:
        others = [typed.text.strip() for other, typed in self._racks.items() if other != player]
        worked_out = self._known and all(text and not text[-1].isdecimal() for text in others)
        return (
            list(self._unclaimed().elements())
            if worked_out and not self._racks[player].text
            else []
        )

    def _missing(self) -> list[int]:
        return [
            p
            for p, typed in self._racks.items()
            if not typed.text.strip() and not self._rest_for(p)
        ]

    def _click(self, face: str) -> None:
        typed = self._racks[self._active]
        typed.text, typed.wrong = f"{typed.text} {face}".strip(), False

    def _enter(self) -> None:
        missing = self._missing()
        if missing and self._active not in missing:
            self.screen.focus = f"rack {missing[0]}"
            return
        racks = {
            player: tuple(self._rest_for(player))
            or self.screen.read(f"rack {player}", typed, self._parse)
            for player, typed in self._racks.items()
        }
        self.screen.host.perform(actions.CloseFinal(racks))
