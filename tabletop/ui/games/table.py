"""What the laptop's screen for any game has: its view, what a loser owes, and the finale."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from tabletop.core.actors import ROOM, Viewer
from tabletop.core.phrases import Phrase, joined, tr, tr_n
from tabletop.core.wording import listed, winning
from tabletop.games.aftercare import EndService, EndSharing
from tabletop.games.game import GameView
from tabletop.games.rules import CloseEvening, Rematch
from tabletop.present.offers import DRAW, draw_for, way_out
from tabletop.present.practice import AT_HOME
from tabletop.review.figures import GameRecap
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.games.finale import draw_finale
from tabletop.ui.games.stakes.extras import PickingExtras
from tabletop.ui.games.stakes.servant import AskingServant
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, TIGHT
from tabletop.ui.kit.styles import CONTROL, SMALL_CONTROL

View = TypeVar("View", bound=GameView)
_SERVICE_H = 46
_MOST_SERVICES = 4
_FINALE_H = 540


class GameTable(Screen, Generic[View]):
    """A game's screen for one turn. The steps of other players may change its view meanwhile.

    `seen` is the view that it last showed, at step `seen_at`. `known_before` is the last step that
    the table before it showed.
    """

    stand_in_thinks_ms = 1500

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.restart_the_stand_ins_time()
        self.stand_in_to_play = self._waiting_stand_in()
        self.seen, self.seen_at = self.view, self.evening.step
        self.known_before = self.seen_at
        self.pick_told = ""
        self.awaits_a_pick = self.evening.offer is not None
        self._recap = self._recap_if_over()

    def follow(self) -> None:
        self.stand_in_to_play = self._waiting_stand_in()
        self.seen, self.seen_at = self.view, self.evening.step
        self._recap = self._recap_if_over()

    @property
    def view(self) -> View:
        """The game as the room sees it."""
        return cast(View, self.evening.game)

    @property
    def is_owed(self) -> bool:
        """Whether play waits for a loser's forfeit, or for their pick of the extras."""
        return bool(self.evening.forfeit or self.evening.offer)

    def view_for(self, viewer: Viewer) -> View:
        """Ask only while that player has chosen to see their own secret."""
        return self.view if viewer == ROOM else cast(View, self.host.view(viewer).game)

    def succeed(self, earlier: Screen) -> None:
        if isinstance(earlier, GameTable):
            self.known_before = earlier.seen_at
        self.tell_the_pick(earlier)
        if (
            self.evening.kind == "do"
            and self.evening.event == "forfeit"
            and self.evening.ladder.uses_list
        ):
            # With no entry allowed no card is turned, and nothing else would say why play goes on.
            self.app.tonight.room.announce(self.evening.sentence)
        if self.evening.kind == "do" and self.evening.event == "end":
            self.sound_the_winners()

    def tell_the_pick(self, earlier: Screen) -> None:
        """For an extra that the next loser's pick, or the finale, keeps out of sight."""
        evening, room = self.evening, self.app.tonight.room
        if not isinstance(earlier, GameTable):
            return
        self.pick_told = earlier.pick_told
        if evening.kind == "undo" and room.announcement == self.pick_told:
            room.announce("")
        elif (
            evening.kind == "do"
            and earlier.awaits_a_pick
            and (evening.offer or not evening.game_on)
        ):
            self.pick_told = evening.sentence
            room.announce(self.pick_told)

    def sound_the_winners(self) -> None:
        if winners := [winner.player for winner in self.view.winners]:
            self.app.sound("winner", winning(winners, by_number(winners)))

    def titled(self, commands: list[Command], primary: Command | None) -> Chrome:
        return Chrome(self.view.title, self.view.subtitle, commands, primary)

    def players(self, key: str = "P") -> Command:
        return Command(
            tr("Players"), key, self.going("players"), enabled=not self.app.tonight.practice
        )

    @property
    def stand_in_due_ms(self) -> int | None:
        """When they play unasked. After an undo they wait for Enter."""
        if self.stand_in_to_play is None or self.evening.kind != "do":
            return None
        return self._in_sight_at_ms + self.stand_in_thinks_ms - self.app.clock.awake_ms()

    def hurry_the_stand_in(self) -> Command:
        name = self.host.players[self.stand_in_to_play or 0].nickname
        return next_step(
            tr("Let {name} play", name=name), self.app.presses.calmly(self.let_the_stand_in_play)
        )

    def let_the_stand_in_play(self) -> None:
        assert self.app.tonight.practice is not None
        self.app.tonight.practice.play()
        self.app.tonight.look()
        self.app.presses.hold_off()
        self.restart_the_stand_ins_time()

    def restart_the_stand_ins_time(self) -> None:
        self._in_sight_at_ms = self.app.clock.awake_ms()

    def forfeit_due(self, several_lost: bool = False) -> Chrome | None:
        """The buttons for a forfeit that waits for its card, or for extras that wait for a pick."""
        due = self.evening.forfeit
        if due is None and self.evening.offer:
            onward = next_step(tr("Go on: the extras"), self.pick_extras)
            return self.titled([*history(self), self.players()], onward)
        if due is None:
            return None
        out = way_out(due)
        decline = Command(out.label, "X", self.doing(out.action))
        label = tr("{name} draws", name=due.who.name) if several_lost else draw_for(due).label
        draw = next_step(label, self.doing(DRAW.action))
        return self.titled([*history(self), self.players(), decline], draw)

    def pick_extras(self) -> None:
        self.app.show(PickingExtras(self.app))
        self.app.presses.hold_off()

    def game_over(self) -> Chrome:
        """The finale comes before anybody is asked about serving the winner."""
        if self.app.tonight.practice:
            done = next_step(tr("Done"), partial(self.app.go_home, AT_HOME), deliberate=True)
            return self.titled([Command(tr("Another practice"), "N", self._practise_again)], done)
        if self.evening.asking is not None:
            ask = partial(self.app.show, AskingServant(self.app))
            onward = next_step(tr("Go on: the winner’s servant"), ask, deliberate=True)
            return self.titled(history(self), onward)._replace(shortcuts=[self.players()])
        commands = [
            *history(self),
            Command(tr("Relive it"), "R", self.going("review")),
            Command(tr("Another game"), "N", self.going("lobby")),
            end_evening(self),
        ]
        label = tr("Rematch")
        if not self.evening.ladder.has_lives:
            label = tr("Dress and rematch")
            commands.append(Command(tr("Rematch as we are"), "C", self.doing(Rematch(False))))
        rematch = next_step(label, self.doing(Rematch()), deliberate=True)
        return self.titled(commands, rematch)._replace(shortcuts=[self.players()])

    def compose_finale(self, scene: Scene, box: Box) -> None:
        """The laptop's finale, over any service that either side may end."""
        if services := self.evening.services:
            box, strip = box.cut_bottom(
                min(len(services), _MOST_SERVICES) * _SERVICE_H + NEAR, NEAR
            )
            self._compose_services(scene, strip)
        with scene.within(box, box.w, _FINALE_H) as room:
            self.finale().draw(scene, room)

    def finale(self) -> Picture:
        """For the laptop and the TV alike, once the game is over."""
        game, evening = self._recap, self.evening
        if game is None:
            return Picture(lambda scene, box: None, self.view.title, self.view.headline)
        draw = partial(draw_finale, game=game, wins=evening.wins)
        return Picture(
            draw,
            game.title,
            joined("  ·  ", (tr("Game {number}", number=len(evening.results)), game.length)),
        )

    def _waiting_stand_in(self) -> int | None:
        """In the practice, the one for whom the game waits."""
        practice = self.app.tonight.practice
        return practice.move[0] if practice and practice.move else None

    def _practise_again(self) -> None:
        self.app.go_home()
        self.app.go("practice")

    def _compose_services(self, scene: Scene, box: Box) -> None:
        """The latest few. F10 lists them all."""
        services = self.evening.services
        scene.panel(box)
        rows = box.inset(GAP, TIGHT).rows(min(len(services), _MOST_SERVICES), 2)
        if len(services) > len(rows):
            more = labelled(
                tr("And {count} more. F10 lists them all.", count=len(services) - len(rows) + 1)
            )
            scene.text(rows.pop(), more, CONTROL, theme.GOLD)
        for row, service in zip(rows, services[-len(rows) :], strict=True):
            servant = service.servant
            commands = [
                Command(tr("End it"), "", self.doing(EndService(servant)), id=f"end {servant}")
            ]
            if service.shared:
                alone = self.doing(EndSharing(servant))
                commands.insert(0, Command(tr("No sharing"), "", alone, id=f"alone {servant}"))
            taken = button_row(scene, row, commands, SMALL_CONTROL, align="right", gap=TIGHT)
            scene.text(
                row.cut_right(taken, NEAR)[0], service.sentence, CONTROL, theme.GOLD, lines=2
            )

    def _recap_if_over(self) -> GameRecap | None:
        """Kept, since the finale is composed again for every frame of its confetti."""
        return None if self.evening.game_on else self.host.recap()


def by_number(players: Sequence[int]) -> Phrase:
    """For speech, which is never given a nickname."""
    numbers = listed(str(player + 1) for player in players)
    return tr_n("Player {numbers}", "Players {numbers}", len(players), numbers=numbers)


def losing_the_round(players: Sequence[int]) -> Phrase:
    return tr_n(
        "{who} loses the round", "{who} lose the round", len(players), who=by_number(players)
    )


def end_evening(screen: Screen) -> Command:
    def close() -> None:
        screen.perform(CloseEvening())
        screen.app.back_to_table()

    return Command(tr("End the evening"), "E", close)
