"""The laptop's screen for a round of Any game: naming the loser, or typing the scores."""

import re
from functools import partial

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import quoted, require
from tabletop.games.anygame.rules import MOST_POINTS
from tabletop.games.anygame.state import EnterRoundScores, NameRoundLosers
from tabletop.games.anygame.view import AnyGameView, Contestant
from tabletop.games.game import News
from tabletop.games.table import Finish
from tabletop.present.anygame import what_comes_next
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.games.anygame.board import draw_board
from tabletop.ui.games.table import GameTable, losing_the_round
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import pill
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Field, Spot, Typed
from tabletop.ui.kit.input.keys import number_key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, ROW_H
from tabletop.ui.kit.styles import LEAD


class AnyGameTable(GameTable[AnyGameView]):
    help_topic = "stakes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked: set[int] = set()
        self._scores = {player: Typed() for player in self.view.playing}
        self._keep_the_cursor_in_a_field()

    def follow(self) -> None:
        super().follow()
        self._scores = {p: self._scores.get(p) or Typed() for p in self.view.playing}
        self._keep_the_cursor_in_a_field()

    def succeed(self, earlier: Screen) -> None:
        super().succeed(earlier)
        losers = [loss.who.player for loss in self.view.losses]
        if self.evening.kind == "do" and self.evening.event == "round" and losers:
            self.app.sound("loser", losing_the_round(losers))

    def chrome(self) -> Chrome:
        view = self.view
        if view.over:
            return self.game_over()
        if due := self.forfeit_due(several_lost=len(view.losses) > 1):
            return due
        commands = history(self)
        if self._losers:
            # Undo would take back the last round, whose result is out of sight.
            commands = [Command(tr("Clear"), "Ctrl Z", self._picked.clear)]
        if view.must_end:
            primary = next_step(tr("Finish"), self.doing(Finish()), deliberate=True)
        elif len(view.playing) < 2:
            commands.append(Command(tr("End the game"), "E", self.doing(Finish())))
            return self.titled(commands, next_step(tr("Players"), self.going("players")))
        elif view.loser == "named":
            label = tr("Settle the round") if self._losers else tr("Pick the loser")
            primary = next_step(label, self._name_losers, enabled=self._is_open)
        else:
            label = tr("Next score") if self._unscored else tr("Settle the round")
            primary = next_step(label, self._enter_score, enabled=self._is_open)
        # A score's field takes the letters.
        players = self.players("P" if view.loser == "named" else "F6")
        chrome = self.titled([*commands, players], primary)
        return chrome._replace(subtitle=self._shown.subtitle)

    def compose(self, scene: Scene, box: Box) -> None:
        view = self.view
        if view.over:
            self.compose_finale(scene, box)
        elif not self._is_open:
            draw_board(scene, box, view, what_comes_next(view))
        elif self._losers:
            prompt = tr("For a tie, pick each who lost.")
            draw_board(scene, box, self._shown, prompt, self._offer_pick)
        elif view.loser == "named":
            prompt = joined(" ", (self._question, tr("Press their number.")))
            draw_board(scene, box, view, prompt, self._offer_pick)
        else:
            view = self._shown
            prompt = tr("Type the next round’s scores.") if view.decided else tr("Type the scores.")
            draw_board(scene, box, view, prompt, self._offer_field)

    @property
    def _is_open(self) -> bool:
        """Whether a round can be settled now."""
        return len(self.view.playing) >= 2 and not (self.is_owed or self.view.over)

    @property
    def _losers(self) -> tuple[int, ...]:
        """Somebody who was picked may since have sat out by phone."""
        return tuple(player for player in self.view.playing if player in self._picked)

    @property
    def _question(self) -> str:
        return tr("Who lost round {number}?", number=self.view.rounds + 1)

    @property
    def _shown(self) -> AnyGameView:
        """The last round's result gives way as soon as anything of the next is entered."""
        view = self.view
        scoring = view.decided and len(self._unscored) < len(view.playing)
        if not (self._is_open and (self._losers or scoring)):
            return view
        return replace(
            view,
            subtitle=tr("Round {number}", number=view.rounds + 1),
            news=News(self._question),
            losses=(),
            decided=False,
            contestants=tuple(replace(each, lost=False, score=None) for each in view.contestants),
        )

    @property
    def _unscored(self) -> list[int]:
        typed = {player for player, field in self._scores.items() if field.text.strip()}
        return [player for player in self.view.playing if player not in typed]

    def _keep_the_cursor_in_a_field(self) -> None:
        """Its player may have sat out, and the next score would then be typed into nothing."""
        playing = self.view.playing
        at = self.focus or self.focused
        gone = not at or (at.startswith("score") and at not in map(_field_of, playing))
        if self.view.loser != "named" and self._is_open and gone:
            self.focus = _field_of((self._unscored or playing)[0])

    def _offer_pick(self, scene: Scene, row: Box, end: Box, each: Contestant) -> None:
        player, name = each.who.player, tr("{name} lost", name=each.who.name)
        pick, picked = partial(self._pick, player), player in self._picked
        if picked:
            scene.panel(row, "", CONTROL_RADIUS, theme.GOLD, 3)
            pill(scene, end.centred(end.w, min(end.h, ROW_H)), tr("Lost"), LEAD.bold, theme.GOLD)
        if key := number_key(player):
            scene.bind(Command(name, key, pick))
        scene.add(row, Spot(f"loser {player}", name, pick, checked=picked))

    def _offer_field(self, scene: Scene, row: Box, end: Box, each: Contestant) -> None:
        player, name = each.who.player, tr("{name}’s score", name=each.who.name)
        field = Field(_field_of(player), name, self._scores[player], tr("Score"), takes="figures")
        scene.add(end.centred(end.w, min(end.h, ROW_H)), field)

    def _pick(self, player: int) -> None:
        self._picked ^= {player}

    def _name_losers(self) -> None:
        self.perform(NameRoundLosers(self._losers))

    def _enter_score(self) -> None:
        unscored = self._unscored
        scores = {
            player: self.read(_field_of(player), self._scores[player], _parse_score)
            for player in self.view.playing
            if player not in unscored
        }
        if unscored:
            self.focus = _field_of(unscored[0])
        else:
            self.perform(EnterRoundScores(scores))


def _field_of(player: int) -> str:
    return f"score {player}"


def _parse_score(text: str) -> int:
    figures = text.strip().replace("−", "-")
    require(
        re.fullmatch(r"[-+]?[0-9]{1,6}", figures),
        tr(
            "A score is a whole number up to {most_points}, not {text}.",
            most_points=MOST_POINTS,
            text=quoted(text),
        ),
    )
    return int(figures)
