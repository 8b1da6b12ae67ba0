"""What the laptop's screen for any game has: its view, the time card's fan, and the finale."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from tabletop.core.actors import ROOM, Viewer
from tabletop.core.wording import listed
from tabletop.games.game import GameView
from tabletop.games.rules import CloseEvening, Rematch
from tabletop.present.offers import DRAW, draw_for, way_out
from tabletop.review.figures import GameRecap
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.finale import draw_finale
from tabletop.ui.kit.input.commands import Command

View = TypeVar("View", bound=GameView)


class GameTable(Screen, Generic[View]):
    """A game's screen for one turn. The steps of other players may change its view meanwhile.

    `seen` is the view that it last showed, at step `seen_at`. `known_before` is the last step that
    the table before it showed.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seen, self.seen_at = self.view, self.evening.step
        self.known_before = self.seen_at
        self._recap = self._recap_if_over()

    def follow(self) -> None:
        self.seen, self.seen_at = self.view, self.evening.step
        self._recap = self._recap_if_over()

    @property
    def view(self) -> View:
        """The game as the room sees it."""
        return cast(View, self.evening.game)

    def view_for(self, viewer: Viewer) -> View:
        """Ask only while that player has chosen to see their own secret."""
        return self.view if viewer == ROOM else cast(View, self.host.view(viewer).game)

    def succeed(self, earlier: Screen) -> None:
        if isinstance(earlier, GameTable):
            self.known_before = earlier.seen_at
        if self.evening.kind == "do" and self.evening.event == "end":
            self.sound_the_winners()

    def sound_the_winners(self) -> None:
        if winners := [winner.player for winner in self.view.winners]:
            self.app.sound("winner", by_number(winners, "wins", "share the win"))

    def titled(self, commands: list[Command], primary: Command | None) -> Chrome:
        return Chrome(self.view.title, self.view.subtitle, commands, primary)

    def players(self, key: str = "P") -> Command:
        return Command("Players", key, self.going("players"))

    def forfeit_due(self, several_lost: bool = False) -> Chrome | None:
        """The buttons for a timed forfeit that waits for its card, if one does."""
        due = self.evening.forfeit
        if due is None:
            return None
        out = way_out(due)
        decline = Command(out.label, "X", self.doing(out.action))
        label = f"{due.who.name} draws" if several_lost else draw_for(due).label
        draw = next_step(label, self.doing(DRAW.action))
        return self.titled([*history(self), self.players(), decline], draw)

    def game_over(self) -> Chrome:
        commands = [
            *history(self),
            Command("Relive it", "R", self.going("review")),
            Command("Another game", "N", self.going("lobby")),
            end_evening(self),
        ]
        label = "Rematch"
        if not self.evening.ladder.has_lives:
            label = "Dress and rematch"
            commands.append(Command("Rematch as we are", "C", self.doing(Rematch(False))))
        rematch = next_step(label, self.doing(Rematch()), deliberate=True)
        return self.titled(commands, rematch)._replace(shortcuts=[self.players()])

    def finale(self) -> Picture:
        """For the laptop and the TV alike, once the game is over."""
        game, evening = self._recap, self.evening
        if game is None:
            return Picture(lambda scene, box: None, self.view.title, self.view.headline)
        draw = partial(draw_finale, game=game, wins=evening.wins)
        return Picture(draw, game.title, f"Game {evening.game_number}  ·  {game.length}")

    def _recap_if_over(self) -> GameRecap | None:
        """Kept, since the finale is composed again for every frame of its confetti."""
        return None if self.evening.game_on else self.host.recap()


def by_number(players: Sequence[int], one: str, many: str) -> str:
    """For the voice, which is never given a nickname."""
    numbers = listed(str(player + 1) for player in players)
    return f"Player {numbers} {one}" if len(players) == 1 else f"Players {numbers} {many}"


def end_evening(screen: Screen) -> Command:
    def close() -> None:
        screen.perform(CloseEvening())
        screen.app.back_to_table()

    return Command("End the evening", "E", close)
