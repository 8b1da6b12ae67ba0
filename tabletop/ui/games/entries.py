"""The shape of an entry in the catalogue of screens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from tabletop.games.catalogue import game_tagged
from tabletop.games.lessons import Lesson
from tabletop.games.stakes.terms import TIME_CARD, Stakes
from tabletop.hosting.clock import Clock
from tabletop.hosting.practice import Practice
from tabletop.present.offers import SittingOut
from tabletop.present.stakes import how_to_play
from tabletop.review.figures import GameRecap
from tabletop.review.timeline import Frame
from tabletop.ui.base.screen import App, Screen
from tabletop.ui.games.stakes.choosing import ladder_for, settings_for
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene


class LookBack(Protocol):
    """A game's own first page in the review. `busy` and `work` are as for a `Screen`."""

    @property
    def busy(self) -> bool: ...

    def work(self) -> None: ...

    def draw(self, scene: Scene, box: Box) -> None:
        """With nothing to press, since the TV shows it too."""

    def commands(self) -> list[Command]: ...


class PracticeGame(NamedTuple):
    """How a game is practised. `about` says what the practice shows."""

    about: str
    begin: Callable[[Clock], Practice]


@dataclass(frozen=True, kw_only=True)
class Pastime:
    """Something that the lobby offers. `setup` follows once every player has agreed to `stakes`."""

    tag: str
    title: str
    blurb: str
    draw_picture: Callable[[Scene, Box], None]
    setup: Callable[[App], Screen]

    def stakes(self, app: App) -> Stakes:
        return TIME_CARD

    def lessons(self, app: App) -> tuple[Lesson, ...]:
        """“How to play”, under the house rules as they stand."""
        return TIME_CARD.terms


@dataclass(frozen=True, kw_only=True)
class GameScreens(Pastime):
    """`table` is the laptop's screen for the game.

    `draw(scene, box, view, large)` shows the game's own view with nothing to press, for the review
    and, with `large`, for the TV. `look_back` is given the game's last frame.
    """

    table: Callable[[App], Screen]
    draw: Callable[[Scene, Box, Any, bool], None]
    sitting_out: SittingOut = field(default_factory=SittingOut)
    look_back: Callable[[App, Frame, GameRecap], LookBack] | None = None
    practice: PracticeGame | None = None

    def stakes(self, app: App) -> Stakes:
        """By the ladder that the table is setting up."""
        game = game_tagged(self.tag)
        return game.stakes(ladder_for(app, game))

    def lessons(self, app: App) -> tuple[Lesson, ...]:
        game = game_tagged(self.tag)
        return how_to_play(
            game.lessons(settings_for(app, game)), self.stakes(app), game.is_knockout
        )
