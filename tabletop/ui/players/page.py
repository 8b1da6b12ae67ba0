"""The players' page: setting limits before a game, and changing them at any moment."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, require
from tabletop.games.stakes import Stakes
from tabletop.games.view import EveningView
from tabletop.hosting.consent import held_to
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.games.catalogue import PASTIMES, screens_of
from tabletop.ui.games.entries import GameScreens, Pastime
from tabletop.ui.games.guests import draw_guests
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.column import Text, column
from tabletop.ui.kit.controls import Toggle
from tabletop.ui.kit.inputs import Command
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import HEADING, LEAD, NOTE, SENTENCE
from tabletop.ui.limits.form import AGREEMENT, NICKNAME, LimitsForm
from tabletop.ui.limits.questions import compose_questions
from tabletop.ui.players.listing import PlayerList
from tabletop.ui.players.proposal import propose_count
from tabletop.ui.players.roster import Roster
from tabletop.ui.players.seating import seating_commands
from tabletop.ui.players.suggestions import compose_suggestions, suggested_nicknames

_BLANK = Player("", items_asked=False, stop_word="red", stop_sign="drops the keys")
_LIST_W = 350
_HEADING_H = 40


class Players(Screen):
    """With `before` it leads on to that pastime's house rules. Without, it goes back.

    A player's limits are in sight only once they have been picked, so nobody meets another's.
    """

    def __init__(self, app: App, before: Pastime | None = None, player: int | None = None) -> None:
        super().__init__(app)
        self._before = before
        self._stakes = before.stakes if before else _stakes_in_force(app.tonight.view)
        self._roster = Roster(app)
        self._list = PlayerList(self._roster, self._stakes, asking=before is not None)
        self._nicknames: list[str] = []
        self._refused_once = False
        self._player = 0
        self._form: LimitsForm | None = None
        if player is None:
            self._open_next()
        else:
            self._open(player)

    def chrome(self) -> Chrome:
        commands = [Command("Back", "Esc", self._leave)]
        if self._form and not self._new and self._roster.begun:
            commands += seating_commands(self, self._player)
        elif self._form and not self._new:
            commands.append(Command("Remove", "F4", self._remove))
        subtitle = "Limits go down at once, and up between games"
        if self._before:
            subtitle = "Each player fills in their own card"
        return Chrome("Players", subtitle, commands, self._primary())

    def compose(self, scene: Scene, box: Box) -> None:
        side, main = box.cut_left(_LIST_W, WIDE)
        scene.panel(main)
        self._compose_form(scene, main.inset(PAD, NEAR))
        if not self._roster.begun:
            side, switch = side.cut_bottom(ROW_H, TIGHT)
            label = "Off the record: nothing is saved, so a crash loses the evening"
            on = self.app.tonight.gathering.off_the_record
            Toggle("off the record", label, on, self._keep_unsaved, style=NOTE).compose(
                scene, switch
            )
        self._list.compose(scene, side, self._player if self._form else None, self._select)

    def for_tv(self) -> Picture | None:
        """Before a game: who has joined, and what is at stake. Nothing of the open form."""
        if self._before is None:
            return None
        roster = self._roster
        playing = (player for player in roster.present if player not in roster.sitting_out)
        guests = [(player, roster.players[player].nickname) for player in playing]
        heading, note = "Who is playing?", self._stakes.words
        draw = partial(draw_guests, heading=heading, guests=guests, note=note)
        return Picture(draw, self._before.title, "Each player fills in their own card")

    def key(self, key: Key) -> bool:
        if self._form and self._form.key(key):
            return True
        if key.name in ("PgUp", "PgDn"):
            by = 1 if key.name == "PgDn" else -1
            self._select((self._player + by) % self._list.count if self._form else self._player)
        elif key.name.isdecimal() and (player := (int(key.name) - 1) % 10) < self._list.count:
            self._select(player)
        else:
            return False
        return True

    def put_away(self) -> None:
        """Keeps whatever the open form lowers, even if the rest of it is only half typed."""
        if self._roster.begun and self._form and self._pending and not self._new:
            limits, saved = self._form.limits, self._roster.players[self._player]
            with suppress(Refusal):
                limits = self._form.filled(self._roster.others(self._player))
            with suppress(Refusal):
                self.host.change_limits(self._player, held_to(saved, limits))

    @property
    def _new(self) -> bool:
        return self._form is not None and self._player == len(self._roster.players)

    @property
    def _pending(self) -> bool:
        """Whether the open form holds something that is not saved."""
        if self._form is None:
            return False
        return bool(self._form.nickname.text.strip()) if self._new else self._form.changed

    def _unanswered(self) -> list[int]:
        """Those who must answer something before the house rules."""
        return self._roster.unanswered(self._stakes) if self._before else []

    def _primary(self) -> Command:
        too_few = self._before and self._new and len(self._roster.present) < 2
        if self._form and (self._pending or too_few or self._player in self._unanswered()):
            label = "Take a seat" if self._new else "Save card"
            return next_step("Next question" if self._form.unanswered else label, self._enter)
        if self._before:
            return next_step("House rules", partial(self._proceed, self._before))
        return next_step("Done", self._leave)

    def _compose_form(self, scene: Scene, box: Box) -> None:
        if self._form is None:
            advice = "To change yours, press your number or click your name."
            heading = Text("Each card is its player’s own", HEADING)
            column(scene, box, heading, Text(advice, LEAD, theme.MUTED), gap=WIDE)
            return
        head, rest = box.cut_top(_HEADING_H, TIGHT)
        compose_questions(scene, rest, self._form, self._same_for_all)
        shade = theme.player_colour(self._player)
        taken = scene.text(head, f"Player {self._player + 1}", SENTENCE.bold, shade)
        if self._new:
            _, beside = head.inset(0, 3).cut_left(taken, WIDE)
            pick = partial(self._pick_nickname, self._form)
            compose_suggestions(scene, beside, self._nicknames, self._roster.players, pick)

    def _open(self, player: int) -> None:
        players = self._roster.players
        self._player, self._refused_once = player, False
        self._list.scrolled_to.set(player)
        if player == len(players):
            # The table may share a count and a stop signal. Nothing else is handed on.
            last = players[-1] if players else _BLANK
            blank = replace(
                _BLANK, items=last.items, stop_word=last.stop_word, stop_sign=last.stop_sign
            )
            self._form, self.focus = LimitsForm(self, blank, self._stakes), NICKNAME
            self._nicknames = self._nicknames or suggested_nicknames(self.app.store)
            return
        limits = players[player]
        if player in self._unanswered():
            # A yes that was given for other stakes is asked for again.
            limits = replace(limits, agreed=False)
        check = partial(self._roster.check_raises, player)
        self._form, self.focus = LimitsForm(self, limits, self._stakes, check=check), ""

    def _open_next(self) -> None:
        """The next form that is needed: one with a question to answer, a new one, or none."""
        self._form, self.focus = None, ""
        if unanswered := self._unanswered():
            self._open(unanswered[0])
            self.focus = AGREEMENT
        elif not self._roster.begun and self._roster.has_room:
            self._open(len(self._roster.players))

    def _select(self, player: int) -> None:
        if self._pending:
            self._commit()
        self._open(min(player, self._list.count - 1))

    def _commit(self) -> None:
        if self._form is None:
            return
        roster, player = self._roster, self._player
        limits, new = self._form.filled(roster.others(player)), self._new
        if new:
            roster.add(limits)
            # If the game refuses them a seat, they are still at the table, with their form open.
            self._open(player)
            roster.seat_if_offered(player)
            news = self.evening.sentence if roster.begun else ""
        else:
            roster.change(player, limits)
            news = f"{limits.nickname}’s card is saved." if roster.begun else ""
        self.news = news
        self._open_next()
        if new and self._before and self._form is None and roster.has_room:
            # Guests arrive together, before a later game as before the first.
            self._open(len(roster.players))

    def _enter(self) -> None:
        if self._form and not self._form.move_on(self._roster.others(self._player)):
            self._commit()

    def _leave(self) -> None:
        """A changed form is saved on the way out. A refused one is dropped on a second try."""
        if self._pending and not self._refused_once:
            self._refused_once = True
            self._commit()
        self.app.back()

    def _pick_nickname(self, form: LimitsForm, nickname: str) -> None:
        form.nickname.set(nickname)
        self.focus = AGREEMENT

    def _keep_unsaved(self, wanted: bool) -> None:
        self.app.tonight.gathering.off_the_record = wanted
        if self._form and self._form.unanswered == NICKNAME:
            self.focus = NICKNAME

    def _remove(self) -> None:
        self._roster.remove(self._player)
        self._open_next()

    def _same_for_all(self) -> None:
        if self._form:
            count, _ = self._form.read_items()
            propose_count(self, self._roster, self._player, count)

    def _proceed(self, pastime: Pastime) -> None:
        require(len(self._roster.present) >= 2, "It takes at least two players.")
        resting = len(self._roster.sitting_out) if isinstance(pastime, GameScreens) else 0
        require(
            len(self._roster.present) - resting >= 2,
            "It takes two who are not sitting out. To come back in: your number, then F3.",
        )
        if unanswered := self._unanswered():
            self._open_next()
            raise Refusal(
                f"{self._roster.players[unanswered[0]].nickname} has questions to answer."
            )
        if self._roster.begun or self.app.tonight.gathering.off_the_record:
            self._show_rules(pastime)
        else:
            unlocked(self.app, partial(self._show_rules, pastime))

    def _show_rules(self, pastime: Pastime) -> None:
        if not self._roster.begun:
            self._roster.begin_evening()
            self.app.show(self)
        self._open_next()
        self.app.show(pastime.setup(self.app))


def _stakes_in_force(view: EveningView | None) -> Stakes:
    """The latest game's. With no game, or during a forfeit, they must be timed ones."""
    if view and view.game:
        stakes = screens_of(view.game).stakes
        if stakes.timed or view.forfeit is None:
            return stakes
    return next(pastime.stakes for pastime in PASTIMES if pastime.stakes.timed)
