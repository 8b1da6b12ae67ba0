"""Who is at the table: filling in cards before a game, and changing them at any moment."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.players import MOST_PLAYERS, Player, folded
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import counted
from tabletop.games.poker.view import PokerView
from tabletop.games.rules import Arrive
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.games.table import Join, Leave, SitOut
from tabletop.hosting.consent import check_limits, held_to
from tabletop.hosting.host import Host
from tabletop.storage.session import SessionFile
from tabletop.ui import opening, theme
from tabletop.ui.kit.art import paint_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import Scroller, button_row, list_row, toggle
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene, Spot
from tabletop.ui.pages.card import AGREEMENT, CardForm, GameKind
from tabletop.ui.pages.proposal import propose_count
from tabletop.ui.screen import Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_SPARE_NAMES = ("North", "East", "South", "West", "Ace", "King", "Queen", "Jack", "Star", "Moon")
_BLANK = Player("", items_asked=False, stop_word="red", stop_sign="drops the keys")


class Players(Screen):
    """With `before` it leads on to that game's house rules; without, it goes back.

    A card is in sight only once it has been picked, so that nobody meets another's limits.
    """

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
        self._seat = 0
        self._form: CardForm | None = None
        if player is None:
            self._open_next()
        else:
            self._open(player)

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
        return self._form is not None and self._seat == len(self._cards)

    @property
    def _others(self) -> list[Player]:
        return [card for seat, card in enumerate(self._cards) if seat != self._seat]

    @property
    def _pending(self) -> bool:
        if self._form is None:
            return False
        return bool(self._form.nickname.text.strip()) if self._new else self._form.changed

    @cached_property
    def _remembered(self) -> tuple[str, ...]:
        if self.app.preferences.remember_nicknames:
            for session in self.app.folder.ids()[:1]:
                with suppress(Refusal):
                    return self.app.folder.summary(session).players
        return ()

    def compose(self, scene: Scene) -> None:
        too_few = self._before and self._new and len(self._present) < 2
        asked = self._before and self._seat in self._unanswered()
        if self._form and (self._pending or too_few or asked):
            label = "Take a seat" if self._new else "Save card"
            primary = next_step("Next question" if self._form.unanswered else label, self._enter)
        elif self._before:
            primary = next_step("House rules", self._proceed)
        else:
            primary = next_step("Done", self._leave)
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
        self._compose_card(scene, card.inset(24, 10))
        if not self.app.host:
            side, switch = side.cut_bottom(44, 6)
            label = "Off the record: nothing is saved, so a crash loses the evening"
            gathering = self.app.gathering
            toggle(
                scene,
                switch,
                label,
                gathering.off_the_record,
                self._keep_off_the_record,
                15,
                "Off the record",
            )
        self._compose_list(scene, side)

    def key(self, key: Key) -> bool:
        if self._form and self._form.key(key):
            return True
        if key.name in ("PgUp", "PgDn"):
            by = 1 if key.name == "PgDn" else -1
            self._select((self._seat + by) % self._rows if self._form else self._seat)
        elif key.name.isdecimal() and (seat := (int(key.name) - 1) % 10) < self._rows:
            self._select(seat)
        else:
            return False
        return True

    def put_away(self) -> None:
        """Keeps whatever the open card lowers, even if the rest of it is only half typed."""
        host = self.app.host
        if host and self._form and self._pending and not self._new:
            card = self._form.card
            with suppress(Refusal):
                card = self._form.filled(self._others)
            with suppress(Refusal):
                host.change_limits(self._seat, held_to(host.players[self._seat], card))

    def scrolled(self, steps: int) -> None:
        self._list.pick(self._list.picked + steps)

    def _compose_card(self, scene: Scene, box: Box) -> None:
        if self._form is None:
            middle = box.centred(box.w - 80, 150)
            scene.text(
                middle.band(0, 60), "Each card is its player’s own", 38, theme.TEXT, 800, "centre"
            )
            advice = "To change yours, press your number or click your name."
            scene.text(middle.band(70, 60), advice, 23, theme.MUTED, align="centre", lines=2)
            return
        head, rest = box.cut_top(40, 4)
        self._form.compose(scene, rest, self._same_for_all)
        heading = f"Player {self._seat + 1}"
        taken = scene.text(head, heading, 24, theme.seat_colour(self._seat), 700)
        if self._new:
            self._compose_suggestions(scene, head.inset(0, 3).cut_left(taken + 20)[1], self._form)

    def _compose_suggestions(self, scene: Scene, box: Box, form: CardForm) -> None:
        def pick(name: str) -> None:
            form.nickname.text, form.nickname.wrong, self.focus = name, False, AGREEMENT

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
            picked = self._form is not None and seat == self._seat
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
        if self._before and seat in self._unanswered():
            return "has questions to answer"
        return "card filled in" if self._game == "timecard" else counted(card.items, "item")

    def _seat_commands(self) -> list[Command]:
        seat, view = self._seat, self.app.view
        if self._form is None or self._new:
            return []
        if view is None:
            return [Command("Remove", "F4", self._remove)]
        if seat not in self._present:
            return [Command("Come back", "F4", self.doing(Arrive(seat)))]
        commands = [Command("Leave the evening", "F4", self.doing(Leave(seat)))]
        if view.game_on and isinstance(view.game, PokerView):
            status = next((s.status for s in view.game.seats if s.who.player == seat), "left")
            if status == "in":
                commands.insert(0, Command("Sit out", "F3", self.doing(SitOut(seat))))
            elif status != "out":
                commands.insert(0, Command("Deal me in", "F3", self.doing(Join(seat))))
        elif view.game_on and isinstance(view.game, ScrabbleView):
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
        cards, host = self._cards, self.app.host
        self._seat = self._list.picked = seat
        self._refused_once = False
        if seat == len(cards):
            # The table may share a count and a stop signal. Nothing else is handed on.
            last = cards[-1] if cards else _BLANK
            blank = replace(
                _BLANK, items=last.items, stop_word=last.stop_word, stop_sign=last.stop_sign
            )
            self._form, self.focus = CardForm(self, blank, self._game), "Nickname"
        elif host:
            check = partial(host.check_raises, seat)
            self._form, self.focus = CardForm(self, self._to_fill(seat), self._game, check), ""
        else:
            self._form, self.focus = CardForm(self, self._to_fill(seat), self._game), ""

    def _to_fill(self, seat: int) -> Player:
        """A yes that was given for other stakes is asked for again."""
        new_stakes = self._before and seat in self._unanswered()
        return replace(self._cards[seat], agreed=False) if new_stakes else self._cards[seat]

    def _open_next(self) -> None:
        """The next card that is needed: one with a question to answer, a new one, or none."""
        self._form, self.focus = None, ""
        if self._before and (unanswered := self._unanswered()):
            self._open(unanswered[0])
            self.focus = AGREEMENT
        elif self.app.host is None and len(self._drafts) < MOST_PLAYERS:
            self._open(len(self._drafts))

    def _select(self, seat: int) -> None:
        if self._pending:
            self._commit()
        self._open(min(seat, self._rows - 1))

    def _commit(self) -> None:
        if self._form is None:
            return
        host, seat = self.app.host, self._seat
        card = self._form.filled(self._others)
        if host is None:
            check_limits(card, self._others)
            self._drafts[seat : seat + 1] = [card]
        elif not self._new:
            host.change_limits(seat, card)
            self.news = f"{card.nickname}’s card is saved."
        else:
            host.add_player(card)
            view = self.app.view = host.view()
            self._open(seat)
            if view.game_on and isinstance(view.game, PokerView):
                host.perform(Join(seat))
            self.news = host.view().sentence
        self._open_next()

    def _enter(self) -> None:
        if self._form and not self._form.move_on(self._others):
            self._commit()

    def _leave(self) -> None:
        """A changed card is saved on the way out; a refused one is dropped on a second try."""
        if self._pending and not self._refused_once:
            self._refused_once = True
            self._commit()
        self.app.back()

    def _keep_off_the_record(self, wanted: bool) -> None:
        self.app.gathering.off_the_record = wanted
        if self._form and self._form.unanswered == "Nickname":
            self.focus = "Nickname"

    def _remove(self) -> None:
        del self._drafts[self._seat]
        self._open_next()

    def _same_for_all(self) -> None:
        if self._form is None:
            return
        count, _ = self._form.items()
        require(
            self.app.host is None or self.host.between_games,
            "During a game each player changes their own count.",
        )
        others = {seat: self._cards[seat] for seat in self._present if seat != self._seat}
        propose_count(self, count, others, self._set_card)

    def _set_card(self, seat: int, card: Player) -> None:
        if self.app.host:
            self.host.change_limits(seat, card)
        else:
            self._drafts[seat] = card

    def _unanswered(self) -> list[int]:
        def unanswered(card: Player) -> bool:
            items = self._game != "timecard" and not card.items_asked
            return items or (self._game != "scrabble" and None in (card.longest_s, card.allows))

        return [seat for seat in self._present if unanswered(self._cards[seat])]

    def _proceed(self) -> None:
        require(len(self._present) >= 2, "It takes at least two players.")
        if unanswered := self._unanswered():
            self._open_next()
            raise Refusal(f"{self._cards[unanswered[0]].nickname} has questions to answer.")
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
        self._open_next()
        pages: dict[GameKind, Callable[[Presenter], Screen]] = {
            "poker": PokerSetup,
            "scrabble": ScrabbleSetup,
            "timecard": TimeCardSetup,
        }
        app.show(pages[self._game](app))
