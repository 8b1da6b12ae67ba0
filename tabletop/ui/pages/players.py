"""Who is at the table: filling in cards before a game, and changing them at any moment."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.durations import spoken
from tabletop.core.players import MOST_PLAYERS, Player, folded
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted
from tabletop.games.poker.view import PokerView
from tabletop.games.rules import Arrive
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.table import Join, Leave, SitOut
from tabletop.hosting.host import Host
from tabletop.storage.session import SessionFile
from tabletop.ui import opening, theme
from tabletop.ui.kit.art import paint_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller, button_row, list_row, toggle
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene, Spot
from tabletop.ui.pages.card import AGREEMENT, CardForm, GameKind
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_SPARE_NAMES = ("North", "East", "South", "West", "Ace", "King", "Queen", "Jack", "Star", "Moon")
_BLANK = Player("", stop_word="red", stop_sign="drops the keys")


class Players(Screen):
    """With `before` it leads on to that game's house rules; without, it goes back."""

    def __init__(
        self, app: "Presenter", before: GameKind | None = None, player: int | None = None
    ) -> None:
        super().__init__(app)
        self._before = before
        at_board = app.view is not None and isinstance(app.view.game, ScrabbleView)
        timed = app.view is not None and app.view.forfeit is not None
        self._game: GameKind = before or ("scrabble" if at_board and not timed else "poker")
        self._drafts = app.gathering.cards
        self._list = Scroller()
        self._refused_once = False
        self._open((player or 0) if app.host else len(self._drafts))

    @property
    def _cards(self) -> list[Player]:
        return list(self.app.host.players) if self.app.host else self._drafts

    @property
    def _present(self) -> list[int]:
        view = self.app.view
        return [p.player for p in view.present] if view else list(range(len(self._drafts)))

    @property
    def _rows(self) -> int:
        return len(self._cards) + (len(self._present) < MOST_PLAYERS)

    @property
    def _new(self) -> bool:
        return self._seat == len(self._cards)

    @property
    def _pending(self) -> bool:
        return bool(self._form.nickname.text.strip()) if self._new else self._form.changed

    @cached_property
    def _remembered(self) -> tuple[str, ...]:
        if self.app.preferences.remember_nicknames:
            for session in self.app.folder.ids()[:1]:
                with suppress(Refusal):
                    return self.app.folder.summary(session).players
        return ()

    def compose(self, scene: Scene) -> None:
        if self._pending or (len(self._present) < 2 and self._new and self._before):
            primary = next_step("Take a seat" if self._new else "Save card", self._enter)
        else:
            primary = (
                next_step("House rules", self._proceed)
                if self._before
                else next_step("Done", self._leave)
            )
        subtitle = (
            "Each player fills in their own card"
            if self._before
            else "Limits go down at once, and up between games"
        )
        body = self.frame(
            scene,
            "Players",
            subtitle,
            [Command("Back", "Esc", self._leave), *self._seat_commands()],
            primary,
        )
        side, card = body.cut_left(350, 18)
        scene.panel(card, radius=18)
        inner = card.inset(24, 16)
        self._form.compose(scene, inner.cut_top(56)[1], self._same_for_all)
        heading = f"Player {self._seat + 1}"
        taken = scene.text(inner.band(0, 42), heading, 24, theme.seat_colour(self._seat), 700)
        if self._new:
            self._compose_suggestions(scene, inner.band(3, 36).cut_left(taken + 20)[1])
        if not self.app.host:
            side, switch = side.cut_bottom(44, 6)
            label = "Off the record: nothing is saved, so a crash loses the evening"
            gathering = self.app.gathering
            toggle(
                scene,
                switch,
                label,
                gathering.off_the_record,
                partial(setattr, gathering, "off_the_record"),
                15,
                "Off the record",
            )
        self._compose_list(scene, side)

    def key(self, key: Key) -> bool:
        if key.name in ("PgUp", "PgDn"):
            self._select((self._seat + (1 if key.name == "PgDn" else -1)) % self._rows)
        elif key.name.isdecimal() and (seat := (int(key.name) - 1) % 10) < self._rows:
            self._select(seat)
        else:
            return False
        return True

    def scrolled(self, steps: int) -> None:
        self._list.pick(self._list.picked + steps)

    def _compose_suggestions(self, scene: Scene, box: Box) -> None:
        def pick(name: str) -> None:
            self._form.nickname.text, self._form.nickname.wrong, self.focus = name, False, AGREEMENT

        taken = {folded(card.nickname) for card in self._cards}
        names = [
            n for n in dict.fromkeys((*self._remembered, *_SPARE_NAMES)) if folded(n) not in taken
        ]
        commands = [Command(name, "", partial(pick, name)) for name in names[:5]]
        while sum(len(command.label) + 4 for command in commands) > 75:
            commands.pop()
        button_row(scene, box, commands, 15, "right", 6)

    def _compose_list(self, scene: Scene, box: Box) -> None:
        cards, present = self._cards, self._present
        box, hint = box.cut_bottom(22, 2)
        scene.text(hint, "PgUp and PgDn pick a player", 14, theme.MUTED, align="centre")
        for seat, row in self._list.rows(scene, box, self._rows, 46, 4):
            picked = seat == self._seat
            list_row(scene, row, picked, 12)
            badge, words = row.inset(10, 0).cut_left(28, 10)
            shade = theme.seat_colour(seat) if seat in present else theme.FAINT
            scene.picture(
                badge.centred(28, 28),
                paint_badge,
                str(seat + 1) if seat < len(cards) else "+",
                shade,
            )
            name = "Add a player"
            if seat < len(cards):
                name = cards[seat].nickname
                scene.text(words.band(3, 24), name, 17, weight=700)
                scene.text(words.band(25, 17), self._summary(seat), 13, theme.MUTED)
            else:
                scene.text(words, name, 17, theme.MUTED, 600)
            scene.add(f"seat {seat}", Spot(row, name, partial(self._select, seat), focusable=False))

    def _summary(self, seat: int) -> str:
        card = self._cards[seat]
        if seat not in self._present:
            return "has left"
        parts = [] if self._game == "timecard" else [counted(card.items, "item")]
        if self._game != "scrabble":
            longest = f"at most {spoken(card.longest_s)}" if card.longest_s else "no timed forfeit"
            parts.append("no longest time yet" if card.longest_s is None else longest)
        return "  ·  ".join(parts)

    def _seat_commands(self) -> list[Command]:
        seat, view = self._seat, self.app.view
        if self._new:
            return []
        if view is None:
            return [Command("Remove", "F4", self._remove)]
        if seat not in self._present:
            return [Command("Come back", "F4", self.doing(Arrive(seat)))]
        commands = [Command("Leave the evening", "F4", self.doing(Leave(seat)))]
        if view.playing and isinstance(view.game, PokerView):
            status = next((s.status for s in view.game.seats if s.who.player == seat), "left")
            if status == "in":
                commands.insert(0, Command("Sit out", "F3", self.doing(SitOut(seat))))
            elif status != "out":
                commands.insert(0, Command("Deal me in", "F3", self.doing(Join(seat))))
        elif view.playing and isinstance(view.game, ScrabbleView):
            at_board = [column.who.player for column in view.game.columns if not column.left]
            if seat in at_board:
                commands.insert(0, Command("Leave the board", "F3", self.doing(SitOut(seat))))
        return [
            Command(command.label, command.key, partial(self._told, command))
            for command in commands
        ]

    def _told(self, command: Command) -> None:
        command.run()
        self.news = self.host.view().sentence

    def _open(self, seat: int) -> None:
        cards = self._cards
        self._seat = min(seat, self._rows - 1)
        self._list.picked = self._seat
        self._refused_once = False
        last = cards[-1] if cards else _BLANK
        blank = replace(
            _BLANK, items=last.items, stop_word=last.stop_word, stop_sign=last.stop_sign
        )
        self._form = CardForm(self, blank if self._new else cards[self._seat], self._game)
        self.focus = "Nickname" if self._new else ""

    def _select(self, seat: int) -> None:
        if self._pending:
            self._commit()
        self._open(seat)

    def _commit(self) -> None:
        host, seat = self.app.host, self._seat
        card = self._form.filled([c for other, c in enumerate(self._cards) if other != seat])
        if host is None:
            self._drafts[seat : seat + 1] = [card]
        elif not self._new:
            host.change_card(seat, card)
            self.news = f"{card.nickname}’s card is saved."
        else:
            host.add_player(card)
            view = self.app.view = host.view()
            self._open(seat)
            if view.playing and isinstance(view.game, PokerView):
                host.perform(Join(seat))
            self.news = host.view().sentence
        self._open(seat)

    def _enter(self) -> None:
        self._commit()
        if self.app.host is None:
            self._open(len(self._drafts))
        elif self._before and (missing := self._unanswered()):
            self._open(missing[0])
            self.focus = "Longest time"

    def _leave(self) -> None:
        """A changed card is saved on the way out; a refused one is dropped on a second try."""
        if self._pending and not self._refused_once:
            self._refused_once = True
            self._commit()
        self.app.back()

    def _remove(self) -> None:
        del self._drafts[self._seat]
        self._open(len(self._drafts))

    def _same_for_all(self) -> None:
        count, _ = self._form.items()
        require(
            self.app.host is None or self.host.between_games,
            "During a game each player changes their own count.",
        )
        for seat in (seat for seat in self._present if self._cards[seat].items != count):
            card = replace(self._cards[seat], items=count, item_names=())
            if self.app.host:
                self.host.change_card(seat, card)
            else:
                self._drafts[seat] = card
        self.news = f"Everyone has {counted(count, 'item')}. Each may still change their own."

    def _unanswered(self) -> list[int]:
        return [
            s
            for s in self._present
            if self._game != "scrabble" and self._cards[s].longest_s is None
        ]

    def _proceed(self) -> None:
        require(len(self._present) >= 2, "It takes at least two players.")
        for seat in self._unanswered():
            self._open(seat)
            self.focus = "Longest time"
            raise Refusal(f"{self._cards[seat].nickname} has yet to pick a longest time.")
        if self.app.host or self.app.gathering.off_the_record:
            self._show_rules()
        else:
            opening.unlocked(self.app, self._show_rules)

    def _show_rules(self) -> None:
        from tabletop.ui.poker.setup import PokerSetup
        from tabletop.ui.scrabble.setup import ScrabbleSetup
        from tabletop.ui.timer.setup import TimeCardSetup

        app = self.app
        if app.host is None:
            unsaved = app.gathering.off_the_record
            file = SessionFile(None) if unsaved else app.folder.create(app.clock.now())
            app.host_evening(Host.begin(file, app.clock, self._drafts))
            app.view = self.host.view()
            app.show(self)
            self._open(0)
        pages: dict[GameKind, Callable[[Presenter], Screen]] = {
            "poker": PokerSetup,
            "scrabble": ScrabbleSetup,
            "timecard": TimeCardSetup,
        }
        app.show(pages[self._game](app))
