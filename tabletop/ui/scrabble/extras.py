"""The extras as the table meets them, and the end of the game."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from tabletop.core.refusal import require
from tabletop.core.wording import counted
from tabletop.games.aftercare import EndService, EndSharing
from tabletop.games.scrabble.actions import AgreeService, TakeExtras
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button, choice, keycap, labelled, toggle
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.pages.lobby import after_game
from tabletop.ui.scrabble.task import Task
from tabletop.ui.screen import next_step

if TYPE_CHECKING:
    from tabletop.ui.scrabble.play import ScrabbleTable

_YES_OR_NO = [(True, "Yes"), (False, "No")]


class Picking(Task):
    def __init__(self, screen: "ScrabbleTable") -> None:
        super().__init__(screen)
        self._picked: set[str] = set()
        self._giver: int | None = None

    def buttons(self) -> tuple[list[Command], Command | None]:
        picked = self._picked
        shot: Literal["soft", "alcohol"] | None = (
            "soft" if "soft" in picked else "alcohol" if "alcohol" in picked else None
        )
        take = self.screen.doing(TakeExtras(shot, "pin" in picked, "paddle" in picked, self._giver))
        decline = [Command("Decline", "X", self.screen.doing(TakeExtras()))] if picked else []
        return [*self.screen.history(), *decline], next_step(
            "Go ahead" if picked else "None this time", take, deliberate=bool(picked)
        )

    def key(self, key: Key) -> bool:
        """Somebody who is already typing the next score must not say yes for the loser."""
        if key.text:
            self._picked = set()
        return bool(key.text)

    def compose_main(self, scene: Scene, box: Box) -> None:
        offer = self.view.offer
        if offer is None:
            return
        room = self.sheet(
            scene,
            box,
            f"{self.name(offer.player)} picks",
            f"Any, or none at all.{' A shot goes alone.' if offer.shot else ''}",
        )
        options = (
            ("pin", offer.clothespin, "A clothespin, on a spot that I agree to"),
            ("paddle", offer.strokes, f"The paddle: up to {counted(offer.strokes, 'stroke')}"),
            ("soft", offer.shot, "A shot of a soft drink"),
            (
                "alcohol",
                offer.shot and offer.shots_left,
                f"An alcoholic shot ({offer.shots_left} left under my cap). After it: no "
                "restraints, gag, watching or Last Words",
            ),
        )
        for row, (option, _, label) in enumerate(each for each in options if each[1]):
            line, on = room.band(row * 72, 64), option in self._picked
            scene.panel(line, theme.RAISED)
            keycap(scene, line.right - 14, line.cy, str(row + 1), 18, theme.LINE, theme.TEXT)
            toggle(
                scene,
                line.inset(8, 0).cut_right(44)[0],
                label,
                on,
                partial(self._pick, option),
                20,
                option,
            )
            scene.bind(Command(label, str(row + 1), partial(self._pick, option, not on)))
        if self._picked & {"pin", "paddle"}:
            giver = self._giver if len(offer.givers) > 1 else offer.givers[0]
            names = [(player, self.name(player)) for player in offer.givers]
            choice(
                scene,
                labelled(scene, room.band(304, 50), "Given by", 90),
                "Given by",
                names,
                giver,
                partial(setattr, self, "_giver"),
            )

    def _pick(self, option: str, on: bool) -> None:
        together = {"pin", "paddle"}
        self._picked = (self._picked & together if option in together else set()) - {option}
        self._picked |= {option} if on else set()


class Asking(Task):
    """Only the result is kept, so nobody can tell afterwards who said no."""

    def __init__(self, screen: "ScrabbleTable") -> None:
        super().__init__(screen)
        self._servant = self.view.asking or 0
        winners = [winner.player for winner in self.view.winners]
        self._winner = self._servant if self._servant in winners else winners[0]
        self._answers: dict[str, bool] = {}

    def buttons(self) -> tuple[list[Command], Command | None]:
        no = Command("No", "X", self.screen.doing(AgreeService(self._servant, None)))
        return [*self.screen.history(), no], next_step("These are our answers", self._settle)

    def compose_main(self, scene: Scene, box: Box) -> None:
        room = self.sheet(
            scene,
            box,
            "The winner’s servant",
            "Until dawn, and only if both say yes. Either may end it at any time. Y or N answers.",
        )
        y = 0
        if len(self.view.winners) > 1:
            names = [(winner.player, winner.name) for winner in self.view.winners]
            choice(
                scene,
                labelled(scene, room.band(0, 46), "Serving", 80),
                "Serving",
                names,
                self._winner,
                self._pick_winner,
            )
            y = 60
        for name, question in self._questions():
            words, answer = room.band(y, 76).cut_right(170, 12)
            scene.text(words, question, 20, lines=3)
            choice(
                scene,
                answer.centred(170, 48),
                name,
                _YES_OR_NO,
                self._answers.get(name),
                partial(self._answers.__setitem__, name),
            )
            y += 84

    def key(self, key: Key) -> bool:
        waiting = [name for name, _ in self._questions() if name not in self._answers]
        if key.name in ("Y", "N") and waiting and not key.repeat:
            self._answers[waiting[0]] = key.name == "Y"
        return key.name in ("Y", "N")

    def _questions(self) -> list[tuple[str, str]]:
        servant, winner = self.name(self._servant), self.name(self._winner)
        if self._servant == self._winner:
            return [("Servant", f"{servant}, you won. Will you be your own servant?")]
        questions = [
            ("Servant", f"{servant}, do you want to serve {winner}?"),
            ("Winner", f"{winner}, do you want that too?"),
        ]
        if self._answers.get("Servant") and self._answers.get("Winner"):
            questions.append(("Propose", f"{winner}, do you propose sharing?"))
            if self._answers.get("Propose"):
                questions.append(("Shared", f"{servant}, do you agree to be shared?"))
        return questions

    def _pick_winner(self, winner: int) -> None:
        self._winner, self._answers = winner, {}

    def _settle(self) -> None:
        asked = {name: self._answers.get(name) for name, _ in self._questions()}
        needed = [asked[name] for name in ("Servant", "Winner") if name in asked]
        require(False in needed or all(needed), "Each answers for themselves: pick yes or no.")
        winner = self._winner if all(needed) else None
        self.screen.host.perform(AgreeService(self._servant, winner, bool(asked.get("Shared"))))


class Over(Task):
    def buttons(self) -> tuple[list[Command], Command | None]:
        return after_game(self.screen, self.view)

    def compose_tray(self, scene: Scene, box: Box) -> None:
        evening = self.screen.app.view
        if evening is None or not evening.services:
            super().compose_tray(scene, box)
            return
        scene.panel(box, radius=16)
        rows = box.inset(14, 6).rows(max(2, len(evening.services)), 2)
        for row, service in zip(rows, evening.services, strict=False):
            servant = service.servant
            row, place = row.cut_right(84, 6)
            end = Command("End it", "", self.screen.doing(EndService(servant)))
            button(scene, place, end, 14, f"end {servant}")
            if service.shared:
                row, place = row.cut_right(120, 6)
                alone = Command("No sharing", "", self.screen.doing(EndSharing(servant)))
                button(scene, place, alone, 14, f"alone {servant}")
            scene.text(row, service.sentence, 17, theme.GOLD, 600, lines=2)
