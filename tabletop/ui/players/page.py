"""The players' page: setting limits before a game, and changing them at any moment."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.language import Locale
from tabletop.core.phrases import joined, tr
from tabletop.core.players import folded
from tabletop.core.refusal import Refusal, require
from tabletop.games.catalogue import game_tagged
from tabletop.games.lessons import Lesson
from tabletop.games.view import stakes_in_force
from tabletop.hosting.remembering import starting_card
from tabletop.present.card.questions import DOWN_ONLY, save_label
from tabletop.present.card.steps import NEXT
from tabletop.ui.base.screen import App, Chrome, Invitation, Picture, Screen, next_step
from tabletop.ui.base.takeover import take_over
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.games.entries import GameScreens, Pastime
from tabletop.ui.games.guests import draw_guests
from tabletop.ui.games.how_to_play import HowToPlay, draw_joining
from tabletop.ui.games.stakes.ladder import StakesPage
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Toggle
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import NOTE
from tabletop.ui.limits.form import AGREEMENT, NICKNAME, LimitsForm
from tabletop.ui.limits.proposal import propose_count
from tabletop.ui.limits.questions import compose_card
from tabletop.ui.limits.roster import Roster
from tabletop.ui.players.handover import compose_hand_over, compose_no_card
from tabletop.ui.players.listing import PlayerList
from tabletop.ui.players.phones import door_of, phones_command, start_if_asked_for
from tabletop.ui.players.saving import save_card
from tabletop.ui.players.seating import seating_commands
from tabletop.ui.players.suggestions import compose_suggestions

if TYPE_CHECKING:
    from tabletop.ui.phones.door import Door

_LIST_W = 350


class Players(Screen):
    """With `before` it leads on to that pastime's house rules. Without, it goes back.

    A card opens behind a hand-over, so nobody meets another's. With `again`, the page asks those
    whose latest card was lost.
    With phones on, the code is in sight while nobody is picked, and a phone's card is not.
    """

    def __init__(
        self,
        app: App,
        before: Pastime | None = None,
        player: int | None = None,
        again: bool = False,
        unlocked_here: bool = False,
    ) -> None:
        super().__init__(app)
        self._before = before
        self._stakes = before.stakes(app) if before else stakes_in_force(app.tonight.view)
        self._roster = Roster(app)
        self._asking, self._again = before is not None or again, again
        self._list = PlayerList(self._roster, self._stakes, self._asking)
        self._refused_once = self._agrees_anew = False
        self._player, self._turned_at_press = 0, -1
        self._picked = self._new = False
        self._form: LimitsForm | None = None
        self._door: Door | None = None
        # Opened for one player, it is about their limits alone, and lets no phone join.
        self._for_all = player is None
        self._gone_on = self._warned_of_phones = False
        self._unlocked_here = unlocked_here
        self._remembered = app.store.memory.nicknames()
        if player is None:
            start_if_asked_for(self)
            self._open_next()
        else:
            self._open(player)

    @property
    def invitation(self) -> Invitation:
        asked = self._stakes if self._before else None
        return Invitation(self._for_all and not self._gone_on, asked, self._lessons)

    @property
    def locale(self) -> Locale | None:
        return self._form.locale if self._form else None

    @property
    def _lessons(self) -> tuple[Lesson, ...]:
        return self._before.lessons(self.app) if self._before else ()

    def follow(self) -> None:
        if self._for_all and self._door_has_changed():
            self._door = door_of(self.app, returning=self._before is None)
            if not self._pending:
                self._open_next()
        if self._door:
            self._door.follow()
        if self._new:
            # Players who came by phone meanwhile have taken the numbers before this one.
            self._player = len(self._roster.players)
        elif self._form and self._roster.is_private(self._player):
            self._form = None

    def shown_again(self) -> None:
        """The stakes may have been changed meanwhile, and a yes was given for the old ones."""
        self._gone_on = False
        if self._before is None or (stakes := self._before.stakes(self.app)) == self._stakes:
            return
        self._stakes, self._list = stakes, PlayerList(self._roster, stakes, self._asking)
        if self._form and self._new:
            self._form.ask_afresh(stakes)
        else:
            self.put_away()
            self._open_next()

    def chrome(self) -> Chrome:
        commands, door = [Command(tr("Back"), "Esc", self._leave)], self._door
        if self._picked and not self._new:
            commands += self._commands_for_a_player()
        elif self._for_all:
            commands += phones_command(self.app)
            if isinstance(self._before, GameScreens) and not (door and door.waiting):
                page = partial(StakesPage, self.app, game_tagged(self._before.tag))
                lessons = partial(HowToPlay, self.app, self._before.title, self._lessons)
                commands.append(Command(tr("Stakes"), "F5", lambda: self.app.show(page())))
                commands.append(Command(tr("How to play"), "F6", lambda: self.app.show(lessons())))
        primary, aside = self._primary(), ""
        if door and not self._picked:
            if self._roster.has_room and not door.waiting:
                add = partial(self._select, len(self._roster.players))
                commands.append(Command(tr("Add a player here"), "F3", add))
            commands += door.commands(has_seats=bool(self._roster.present))
            primary = door.primary() or primary
        elif door and door.waiting:
            aside = tr("A phone is next") if self._pending else tr("A phone is waiting: Esc")
        subtitle = DOWN_ONLY
        if self._again:
            subtitle = tr("A change of card was lost, so its player is asked again")
        elif self._before:
            subtitle = tr("Each player fills in their own card")
        return Chrome(tr("Players"), "" if aside else subtitle, commands, primary, aside)

    def compose(self, scene: Scene, box: Box) -> None:
        side, main = box.cut_left(_LIST_W, WIDE)
        scene.panel(main)
        if self._door and not self._picked:
            self._door.compose(scene, main.inset(PAD, NEAR))
        else:
            self._compose_form(scene, main.inset(PAD, NEAR))
        if not self._roster.begun:
            side, switch = side.cut_bottom(ROW_H, TIGHT)
            label = tr("Off the record: nothing is saved, so a crash loses the evening")
            on = self.app.tonight.gathering.off_the_record
            Toggle("off the record", label, on, self._keep_unsaved, style=NOTE).compose(
                scene, switch
            )
        self._list.compose(scene, side, self._player if self._picked else None, self._select)

    def for_tv(self) -> Picture | None:
        """Before a game: who has joined, and how to play. Nothing of the open form."""
        roster = self._roster
        playing = (player for player in roster.present if player not in roster.sitting_out)
        guests = [(player, roster.players[player].nickname) for player in playing]
        draw: Callable[[Scene, Box], None] = partial(
            draw_guests, heading=tr("Who is playing?"), guests=guests, note=self._stakes.words
        )
        if self._before:
            draw = partial(draw_joining, lessons=self._lessons, guests=guests)
        if self._door and self._door.phones.link:
            return self._door.for_tv(self._before.title if self._before else tr("Players"), draw)
        return Picture(draw, self._before.title, tr("How to play")) if self._before else None

    def key(self, key: Key) -> bool:
        if self._form and self._form.key(key, self._roster.others(self._player)):
            return True
        if key.name == "Enter" and self._sealed:
            self.problem = labelled(tr("Space opens the card, so that a stray Enter never does."))
        elif key.name in ("PgUp", "PgDn"):
            by = 1 if key.name == "PgDn" else -1
            self._select((self._player + by) % self._list.count if self._picked else self._player)
        elif key.name.isdecimal() and (player := (int(key.name) - 1) % 10) < self._list.count:
            self._select(player)
        elif key.text.isalpha() and self._before and self._roster.has_room and not self._picked:
            # The page often opens at a nickname, so people just begin to type one.
            self._select(len(self._roster.players))
            if self._form:
                self._form.begin_nickname(key.text)
        else:
            return False
        return True

    def put_away(self) -> None:
        """Keeps whatever the open form lowers, even if the rest of it is only half typed."""
        if self._form and self._pending and not self._new:
            self._roster.lower(self._player, self._form.as_far_as_readable())

    @property
    def _sealed(self) -> bool:
        """Whether the picked player's card waits behind its hand-over."""
        return self._picked and not (self._form or self._roster.is_private(self._player))

    @property
    def _pending(self) -> bool:
        """Whether the open form holds something that is not saved."""
        if self._form is None:
            return False
        return bool(self._form.nickname.text.strip()) if self._new else self._form.changed

    def _unanswered(self) -> list[int]:
        """Those who must answer something before the house rules."""
        return self._roster.unanswered(self._stakes) if self._asking else []

    def _door_has_changed(self) -> bool:
        return self.app.tonight.phones is not (self._door.phones if self._door else None)

    def _commands_for_a_player(self) -> list[Command]:
        commands = [Command(tr("Remove"), "F4", self._remove)]
        if self._roster.begun:
            commands = seating_commands(self, self._player)
        if self._roster.on_a_phone(self._player):
            commands.append(take_over(self.app, self._player, "T"))
        return commands

    def _primary(self) -> Command | None:
        if self._sealed:
            if self._player in self._unanswered():
                return None
            onward = self._way_on()
            # The gold is the hand-over's.
            return Command(onward.label, onward.key, onward.run)
        too_few = self._before and self._new and len(self._roster.present) < 2
        if self._form and (self._pending or too_few or self._player in self._unanswered()):
            return next_step(NEXT if self._form.has_next else save_label(self._new), self._enter)
        return self._way_on()

    def _way_on(self) -> Command:
        if self._before:
            return next_step(tr("House rules"), partial(self._proceed, self._before))
        return next_step(tr("Done"), self._leave)

    def _compose_form(self, scene: Scene, box: Box) -> None:
        if self._sealed:
            name, advice = self._roster.name(self._player), tr("Take the laptop, and turn it away.")
            if self._player in self._unanswered():
                advice = joined(" ", (tr("You have questions to answer."), advice))
            advice = joined(" ", (advice, tr("The room is told that your card is open.")))
            compose_hand_over(scene, box, self._player, name, advice, self._unseal)
            return
        if self._form is None:
            compose_no_card(scene, box, on_a_phone=self._picked)
            return
        form, shade = self._form, theme.player_colour(self._player)
        beside = compose_card(scene, box.inset(0, NEAR), form, shade, self._same_for_all)
        if self._new and form.step.id == "welcome" and not form.nickname.text:
            taken = {*self._remembered, *(folded(each.nickname) for each in self._roster.players)}
            compose_suggestions(scene, beside, taken, partial(self._pick_nickname, form))

    def _open(self, player: int) -> None:
        players = self._roster.players
        self._player, self._refused_once = player, False
        self._picked, self._new = True, player == len(players)
        self._list.scrolled_to.set(player)
        self._form, self.focus = None, ""
        if self._new:
            self._form, self.focus = LimitsForm(self, starting_card(None), self._stakes), NICKNAME

    def _unseal(self) -> None:
        player, roster = self._player, self._roster
        self.app.tonight.room.announce(
            tr("{name}’s card is open at the laptop.", name=roster.name(player))
        )
        # A yes that was given for other stakes is asked for again.
        self._agrees_anew = self._stakes.unanswered(roster.players[player])
        limits = replace(roster.players[player], agreed=not self._agrees_anew)
        check = partial(roster.check_raises, player)
        self._form = LimitsForm(self, limits, self._stakes, check=check)
        self.focus = AGREEMENT if self._agrees_anew else "step"

    def _open_next(self) -> None:
        """The next form that is needed: one with a question to answer, a new one, or none."""
        self._close()
        if here := [player for player in self._unanswered() if not self._roster.on_a_phone(player)]:
            self._open(here[0])
        elif not self._roster.begun and self._roster.has_room and not self.app.tonight.phones:
            self._open(len(self._roster.players))

    def _close(self) -> None:
        self._form, self.focus, self._picked, self._new = None, "", False, False

    def _select(self, player: int) -> None:
        def open_it() -> None:
            self._open(min(player, self._list.count - 1))

        if self._pending:
            self._commit(then=open_it)
        else:
            open_it()

    def _commit(self, then: Run = lambda: None) -> None:
        """Saves the open form, goes to the next that is needed, and does `then`."""
        form, roster, player, new = self._form, self._roster, self._player, self._new
        if form is None:
            return

        def move_on() -> None:
            self._open_next()
            if new and self._before and not self._picked and roster.has_room and not self._door:
                # Guests arrive together, before a later game as before the first.
                self._open(len(roster.players))
            then()

        if not new:
            save_card(self, roster, player, form, agreed_anew=self._agrees_anew, then=move_on)
            return
        roster.add(form.filled(roster.others(player)))
        self.news = self.evening.sentence if roster.begun else ""
        move_on()

    def _enter(self) -> None:
        """A step that a double Enter would skip has a count or a signal that must be seen."""
        presses, self._refused_once = self.app.presses, False
        if presses.count == self._turned_at_press + 1 and not presses.deliberate:
            self._turned_at_press = presses.count
        elif self._form and self._form.has_next:
            step = self._form.step
            self._form.move_on(self._roster.others(self._player))
            if self._form.step != step:
                self._turned_at_press = presses.count
        else:
            self._commit()

    def _leave(self) -> None:
        """Goes back a step, or out. A changed form is then saved, or dropped on a second try."""
        if self._form and self._form.due and self._form.step != self._form.steps[0]:
            self._form.turn(-1)
            return
        back_to_the_code = self._door is not None and self._picked
        leave: Run = self._close if back_to_the_code else self._go_back
        if not self._pending or self._refused_once:
            self.put_away()
            leave()
            return
        try:
            self._commit(then=leave)
        except Refusal as refusal:
            self._refused_once = True
            raise Refusal(
                joined(" ", (refusal.sentence, tr("Esc again drops the rest.")))
            ) from None

    def _go_back(self) -> None:
        if self._unlocked_here and not self._roster.begun:
            # The passphrase was given for the cards, and must not open the past to a guest.
            self.app.store.folder.keys.lock()
        self.app.back()

    def _pick_nickname(self, form: LimitsForm, nickname: str) -> None:
        form.nickname.set(nickname)
        self.focus = AGREEMENT

    def _keep_unsaved(self, wanted: bool) -> None:
        self.app.tonight.gathering.off_the_record = wanted
        if self._form and not self._form.nickname.text.strip():
            self.focus = NICKNAME

    def _remove(self) -> None:
        self._roster.remove(self._player)
        self._open_next()

    def _same_for_all(self) -> None:
        if self._form:
            count, _ = self._form.read_items()
            others = [player for player in self._roster.present if player != self._player]
            propose_count(self, self._roster, others, count)

    def _proceed(self, pastime: Pastime) -> None:
        require(len(self._roster.present) >= 2, tr("It takes at least two players."))
        resting = len(self._roster.sitting_out) if isinstance(pastime, GameScreens) else 0
        require(
            len(self._roster.present) - resting >= 2,
            labelled(
                tr("It takes two who are not sitting out. To come back in: your number, then F3.")
            ),
        )
        if unanswered := self._unanswered():
            self._open_next()
            name = self._roster.players[unanswered[0]].nickname
            if self._roster.on_a_phone(unanswered[0]):
                raise Refusal(tr("{name} has questions to answer, on their phone.", name=name))
            raise Refusal(tr("{name} has questions to answer.", name=name))
        if self._door and self._door.filling_in() and not self._warned_of_phones:
            self._warned_of_phones = True
            advice = labelled(tr("Wait, or press Enter again to go on."))
            raise Refusal(joined(" ", (self._door.filling_in(), advice)))
        if self._roster.begun or self.app.tonight.gathering.off_the_record:
            self._show_rules(pastime)
        else:
            unlocked(self.app, partial(self._show_rules, pastime))

    def _show_rules(self, pastime: Pastime) -> None:
        if not self._roster.begun:
            self._roster.begin_evening()
            self.app.show(self)
        self._open_next()
        self._gone_on = True
        self.app.show(pastime.setup(self.app))
