"""Between games: choosing the next one, a rematch, and the end of the evening."""

from functools import partial

from tabletop.core.wording import counted, listed, won_by
from tabletop.games.game import GameView
from tabletop.games.rules import CloseEvening, Rematch
from tabletop.ui import theme
from tabletop.ui.kit.art import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import keycap
from tabletop.ui.kit.scene import Command, Scene, Spot
from tabletop.ui.kit.tiles import tile
from tabletop.ui.pages.card import GameKind
from tabletop.ui.pages.emblem import draw_fan
from tabletop.ui.pages.menu import ask_to_forget, go_home, review_evening
from tabletop.ui.pages.players import Players
from tabletop.ui.screen import Screen, next_step

_GAMES: tuple[tuple[GameKind, str, str], ...] = (
    (
        "poker",
        "Tickle Poker",
        "2 to 10 players. The lowest hand loses an item; with none left, it draws the time card.",
    ),
    (
        "scrabble",
        "Strip Scrabble",
        "2 to 4 at the board. The lowest score of each round loses an item.",
    ),
    (
        "timecard",
        "The time card",
        "One timed forfeit on its own, with a drawn card or a hidden time.",
    ),
)


class Lobby(Screen):
    def compose(self, scene: Scene) -> None:
        app = self.app
        commands = [self.back()] if app.stack else self.history()
        if app.host:
            commands += [players_command(self), end_evening(self)]
        body = self.frame(
            scene, "Tabletop", "", commands, next_step("Tickle Poker", partial(self._pick, "poker"))
        )
        body = body.centred(min(body.w, 1228), 560)
        scene.text(body.band(10, 60), "What are we playing?", 44, weight=800, align="centre")
        if app.view:
            results = [f"{game}: {listed(names)}" for game, names in app.view.results[-3:]]
            line = "Won so far.  " + "  ·  ".join(results) if results else app.view.sentence
            scene.text(body.band(72, 30), line, 19, theme.MUTED, align="centre")
        for number, (place, (kind, title, detail)) in enumerate(
            zip(body.band(120, 420).columns(3, 22), _GAMES, strict=True), 1
        ):
            scene.panel(place, radius=22, edge=theme.LINE)
            picture, words = place.inset(16).cut_top(230, 16)
            _draw_picture(scene, picture, kind)
            words = words.inset(10, 0)
            scene.text(words.band(0, 44), title, 30, weight=700)
            keycap(scene, words.right, words.y + 22, str(number), 22, theme.RAISED, theme.TEXT)
            scene.text(words.band(48, 80), detail, 18, theme.MUTED, lines=3)
            scene.bind(Command(title, str(number), partial(self._pick, kind)))
            scene.add(
                kind, Spot(place, title, partial(self._pick, kind), takes_enter=True, radius=22)
            )

    def _pick(self, kind: GameKind) -> None:
        self.app.show(Players(self.app, kind))


def _draw_picture(scene: Scene, box: Box, kind: GameKind) -> None:
    felt(scene, box, 26)
    if kind == "poker":
        draw_fan(scene, box.cx, box.cy - 6, 92, ("8h", "8c", "Kh", "BJ"))
    elif kind == "scrabble":
        for word, across in (("WORD", True), ("ROW", False)):
            for i, letter in enumerate(word):
                column, row = (i, 1) if across else (1, i)
                place = Box(box.cx - 114 + column * 58, box.cy - 85 + row * 58, 54, 54)
                tile(scene, place, letter, {"W": 4, "D": 2}.get(letter, 1))
    else:
        scene.text(box, "12:36", 88, weight=700, align="centre")


def players_command(screen: Screen, key: str = "P") -> Command:
    return Command("Players", key, lambda: screen.app.show(Players(screen.app)))


def end_evening(screen: Screen) -> Command:
    def close() -> None:
        screen.host.perform(CloseEvening())
        screen.app.stack.clear()

    return Command("End the evening", "E", close)


def after_game(screen: Screen, game: GameView) -> tuple[list[Command], Command]:
    """The buttons under any finished game."""
    app = screen.app

    def rematch(dress_again: bool) -> None:
        screen.host.perform(Rematch(dress_again))

    commands = [
        *screen.history(),
        end_evening(screen),
        Command("Another game", "N", lambda: app.show(Lobby(app))),
        Command("Rematch as we are", "C", partial(rematch, False)),
    ]
    return commands, next_step("Dress and rematch", partial(rematch, True), deliberate=True)


class Farewell(Screen):
    def compose(self, scene: Scene) -> None:
        app, view = self.app, self.host.view()
        kept = self.host.file.path is not None
        commands = [*self.history(), Command("Relive it", "R", partial(review_evening, app))]
        if kept:
            commands.append(Command("Forget this evening", "F", partial(ask_to_forget, app)))
        home = next_step("Keep it and go home" if kept else "Go home", partial(go_home, app))
        body = self.frame(scene, "Tabletop", "", commands, home)
        felt(scene, body.inset(30, 6))
        results = view.results[-5:]
        middle = body.centred(800, 210 + 38 * len(results))
        scene.text(middle.band(0, 90), "Good night", 72, weight=800, align="centre")
        lines = [won_by(game, names) for game, names in results]
        heading = f"{counted(len(view.results), 'game')} played" if results else ""
        scene.text(middle.band(96, 30), heading, 20, theme.ON_FELT, align="centre")
        for row, line in enumerate(lines):
            scene.text(middle.band(134 + row * 38, 38), line, 26, theme.GOLD, 700, "centre")
        note = "Anyone may ask to forget this evening, and needs no reason."
        scene.text(
            middle.band(-44, 34),
            note if kept else "This evening was off the record.",
            21,
            theme.ON_FELT,
            align="centre",
        )
