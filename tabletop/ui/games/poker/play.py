"""The poker table as the laptop shows it, with its keys and buttons."""

from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import shortened
from tabletop.games.poker import actions
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.stakes.timecard import DrawCard
from tabletop.games.table import Finish
from tabletop.present.poker.showdown import Duel, RareHand
from tabletop.present.poker.table import PICK, dealer_of, dealers_call
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Picture, next_step
from tabletop.ui.base.takeover import once_taken_over, take_over, waiting_for
from tabletop.ui.games.poker.calling import CallingTheForm
from tabletop.ui.games.poker.directing import DirectedTable
from tabletop.ui.games.poker.duel import draw_duel, draw_rare
from tabletop.ui.games.poker.entry import HandEntry
from tabletop.ui.games.poker.marks import Marks
from tabletop.ui.games.poker.picking import Discards
from tabletop.ui.games.poker.private import ONLY_SPACE_SHOWS, PrivateHand, offer_to_show
from tabletop.ui.games.poker.setup import RulesBetweenHands
from tabletop.ui.games.poker.swapping import Swaps
from tabletop.ui.games.poker.table import Places, draw_table
from tabletop.ui.games.poker.verdict import draw_verdict
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Run, Spot
from tabletop.ui.kit.input.key_labels import labelled
from tabletop.ui.kit.input.keys import Key, number_key, zero_for_ten
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import PANEL_RADIUS
from tabletop.ui.timer.fan import Fan


class PokerTable(DirectedTable):
    help_topic = "poker"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._losers: list[int] = []
        self._discards = Discards(self.view)
        self._swaps = Swaps(app)
        self._fan = Fan()

    def follow(self) -> None:
        """Somebody may have sat out or left meanwhile."""
        super().follow()
        in_the_hand = [seat.who.player for seat in self.view.seats if seat.in_next_hand]
        self._losers = [p for p in self._losers if p in in_the_hand and self.naming]
        self._swaps.follow(self.view)

    def shown_again(self) -> None:
        self._swaps.wait_a_moment()

    @property
    def thinking(self) -> bool:
        return self._discards.thinking or super().thinking

    def think(self) -> bool:
        if not self._discards.thinking:
            return super().think()
        if hinted := self._discards.think():
            self.app.presses.hold_off()
        return hinted

    def chrome(self) -> Chrome:
        view = self.view
        if view.phase == "over":
            chrome = self.game_over()
        elif self.showdown:
            chrome = self.titled(history(self), next_step(tr("Skip to the verdict"), self.skip))
        else:
            chrome = self.forfeit_due(len(view.losses) > 1) or self._chrome_in_play()
        # Undo lies where a private hand's Hide does.
        undo = chrome.commands[0] if self._private else None
        for command in filter(None, (chrome.primary, undo)):
            command.run = self.app.presses.calmly(command.run)
        subtitle, aside = self._header()
        return chrome._replace(subtitle=subtitle, aside=aside)

    def compose(self, scene: Scene, box: Box) -> None:
        if self.view.phase == "over":
            self.compose_finale(scene, box)
            return
        places = self._draw(scene, box, at_the_laptop=True)
        if self.showdown:
            skip = self.app.presses.calmly(self.skip)
            scene.area(box, lambda kind, _x, _y: kind == "up" and skip())
            return
        drawer, calmly = self._drawer_here, self.app.presses.calmly
        if places and drawer and self._private:
            offer_to_show(scene, places.row, calmly(partial(self._show_hand, drawer.who.player)))
        elif places and drawer:
            self._discards.offer(scene, places.cards, drawer.cards, calmly)
        if places and not self._private:
            for seat in self._swaps.here(self.view):
                self._swaps.offer(scene, seat, places.held[seat.who.player])
        for seat in self.view.seats:
            self._offer_seat(scene, seat, places.seats[seat.who.player] if places else None)

    def for_tv(self) -> Picture:
        if self.view.phase == "over":
            return self.finale()
        return Picture(partial(self._draw, at_the_laptop=False), self.view.title, *self._header())

    def key(self, key: Key) -> bool:
        if self.showdown and not key.repeat:
            self.app.presses.calmly(self.skip)()
            return True
        if key.name == "Enter" and self._private and self._drawer_here:
            self.problem = labelled(ONLY_SPACE_SHOWS)
            return True
        return self.evening.forfeit is not None and self._fan.key(key)

    @property
    def _private(self) -> bool:
        return self.view.settings.cards == "private"

    @property
    def _drawer_here(self) -> SeatView | None:
        """The player on turn, if they draw at the laptop."""
        drawer = self.view.drawer
        elsewhere = drawer and self.app.tonight.on_a_phone(drawer.who.player)
        return None if elsewhere or self.stand_in_to_play is not None else drawer

    def _header(self) -> tuple[str, str]:
        if self.view.phase == "over":
            return self.finale().subtitle, ""
        shown = self.in_sight
        view = shown if isinstance(shown, PokerView) else self.view
        return view.subtitle, view.aside

    def _draw(self, scene: Scene, box: Box, at_the_laptop: bool) -> Places | None:
        """The same for the laptop and the TV, but for the prompts."""
        shown, due = self.in_sight, self.evening.forfeit
        if isinstance(shown, Duel):
            draw_duel(scene, box, shown)
            return None
        if isinstance(shown, RareHand):
            draw_rare(scene, box, shown)
            return None
        prompt = "" if self.showdown else self._prompt(at_the_laptop)
        if shown.decided:
            take = self.app.presses.calmly(self.doing(DrawCard())) if at_the_laptop else None
            fan = partial(self._fan.compose, due=due, take=take) if due else None
            draw_verdict(scene, box, shown, prompt, fan)
            return None
        keyed = [seat.who.player for seat in shown.seats if at_the_laptop and self._has_a_key(seat)]
        hands_over = at_the_laptop and self._private and self._drawer_here is not None
        picks = self._losers, self._discards.places, self._swaps.picked
        marks = Marks(*picks, prompt, keyed, hands_over)
        return draw_table(scene, box, shown, marks)

    def _prompt(self, at_the_laptop: bool) -> str:
        view, due, step = self.view, self.evening.forfeit, self.next_step
        ten = zero_for_ten(s.who.player for s in view.seats)
        if due:
            return (
                tr("{name} picks first.", name=shortened([due.who.name])[0])
                if len(view.losses) > 1
                else ""
            )
        if view.phase == "swap":
            return self._swaps.prompt(view, at_the_laptop)
        if view.drawer and self._discards.why:
            return self._discards.why
        if view.forms and view.decided and not (self.naming or self.is_owed):
            return dealers_call(view)
        if self.to_be_cleared:
            how = tr("Press the loser’s number{ten}.", ten=ten) if at_the_laptop else ""
            return joined(" ", (tr("{who} deals next.", who=dealer_of(view)), how))
        if not at_the_laptop:
            return ""
        if self.naming and self._losers:
            return labelled(tr("Enter confirms. Add another number for a tie."))
        if self.naming:
            return tr("Who lost? Press their number{ten}, or click their seat.", ten=ten)
        on_a_phone = self.app.tonight.on_a_phone
        if view.drawer and on_a_phone(view.drawer.who.player):
            return tr("They pick on their phone.")
        if self.stand_in_to_play is not None:
            return ""
        if view.drawer:
            return (
                tr("Take the laptop, and turn it away from the others.") if self._private else PICK
            )
        passed_round = self._private and not all(on_a_phone(s.who.player) for s in view.dealt_in)
        has_new_cards = view.streets == 1 or any(seat.took for seat in view.seats)
        if passed_round and not (view.decided or view.form.draws) and has_new_cards:
            return tr("To look at your cards, press your number{ten}.", ten=ten)
        if passed_round and view.phase == "show":
            return tr("Turn the laptop to the room.")
        return tr("Paused.") if self.paused and step and step.wait_ms and not view.decided else ""

    def _offer_seat(self, scene: Scene, seat: SeatView, box: Box | None) -> None:
        """Gives a seat whatever can be pressed on it now. Out of sight it keeps only its key."""
        player, name, checked = seat.who.player, seat.who.name, None
        if self.naming and seat.in_next_hand:
            run, checked = partial(self._pick_loser, player), player in self._losers
            name = tr("{name} has the lowest hand", name=name)
        elif self._may_look(seat):
            run, name = partial(self._hand_over, player), tr("{name}’s hand", name=name)
        else:
            return
        scene.bind(Command(name, number_key(player), run))
        if box:
            spot = Spot(f"seat {player}", name, run, checked=checked, radius=PANEL_RADIUS)
            if self._private:
                # Space opens the hand on the next screen, so it must not lead there too.
                spot.takes_enter, spot.keys = True, lambda key: key.name == "Space"
            scene.add(box, spot)

    def _may_look(self, seat: SeatView) -> bool:
        """While somebody is to draw, a number is more likely meant for a card than for a seat."""
        view = self.view
        under_way = self._private and view.streets > 0 and bool(seat.cards)
        return under_way and (seat.on_turn or not view.form.draws)

    def _has_a_key(self, seat: SeatView) -> bool:
        """Whether to show the player's number, because pressing it is what they would do now."""
        view, player = self.view, seat.who.player
        if self.naming or self.showdown:
            return self.naming and seat.in_next_hand
        if view.phase == "swap":
            return any(each.who.player == player for each in self._swaps.here(view))
        looks_here = self._may_look(seat) and not self.app.tonight.on_a_phone(player)
        return looks_here and not view.form.draws

    def _chrome_in_play(self) -> Chrome:
        view, commands, step = self.view, [*history(self), self.players()], self.next_step
        if not view.streets and not self.app.tonight.practice:
            commands.append(Command(tr("House rules"), "R", self._change_rules))
        if step:
            if step.wait_ms and view.phase != "show":
                label = tr("Play on") if self.paused else tr("Pause")
                commands.append(Command(label, "Space", self._pause))
            if isinstance(step.action, actions.DealStreet):
                skip = self.doing(actions.ShowHands())
                swaps = any(seat.swap == "held" for seat in view.seats)
                label = tr("Skip to the swap") if swaps else tr("Skip to the showdown")
                commands.append(Command(label, "S", skip))
            if view.forms:
                commands.append(Command(tr("Another form"), "F", self._call_the_form))
            primary: Command | None = next_step(step.label, self.doing(step.action))
        elif view.phase == "deal":
            primary = next_step(
                tr("{who} picks the form", who=dealer_of(view)), self._call_the_form
            )
        elif view.phase == "swap":
            others, primary = self._swaps.buttons(view)
            commands += others
        elif self.stand_in_to_play is not None:
            primary = self.hurry_the_stand_in()
        elif view.drawer and self.app.tonight.on_a_phone(view.drawer.who.player):
            commands.append(take_over(self.app, view.drawer.who.player, "T"))
            primary = waiting_for(self.app, view.drawer.who.player)
        elif view.drawer and self._private:
            # The gold is in the middle, away from the button that hid the last hand.
            primary = None
        elif view.drawer:
            calmly = self.app.presses.calmly
            others, primary = self._discards.buttons(lambda: view, self._draw_in_the_open, calmly)
            commands += others
        elif view.phase == "waiting":
            commands.append(Command(tr("End the game"), "E", self.doing(Finish())))
            primary = next_step(tr("Players"), self.going("players"))
        else:
            commands.append(Command(tr("Enter the hands"), "H", self._enter_hands))
            if view.forms:
                commands.append(Command(tr("Call the form"), "F", self._call_the_form))
            primary = self._naming_step()
        return self.titled(commands, primary)

    def _naming_step(self) -> Command:
        if self.to_be_cleared:
            return next_step(tr("Next hand"), self._clear)
        label = (
            tr("{count} players tie", count=len(self._losers))
            if self._losers
            else tr("Pick the loser")
        )
        if len(self._losers) == 1:
            label = tr("{name} loses", name=self.view.seat_of(self._losers[0]).who.name)
        return next_step(label, self.doing(actions.NameLosers(tuple(self._losers))))

    def _draw_in_the_open(self) -> None:
        """The last player's new cards come face down, as the showdown."""
        self.perform(self._discards.action)
        self.app.presses.hold_off()
        if self.view.phase == "show":
            self.perform(actions.ShowHands())

    def _pause(self) -> None:
        self.paused = not self.paused

    def _clear(self) -> None:
        self.cleared = True

    def _pick_loser(self, player: int) -> None:
        self.cleared = True
        if player in self._losers:
            self._losers.remove(player)
        else:
            self._losers.append(player)

    def _hand_over(self, player: int) -> None:
        once_taken_over(self.app, player, lambda: self.app.show(PrivateHand(self.app, player)))

    def _show_hand(self, player: int) -> None:
        self.app.show(PrivateHand(self.app, player, shown=True))
        self.app.presses.hold_off()

    def _enter_hands(self) -> None:
        if self.view.forms and not self.view.chosen:
            self._call_the_form(then=self._enter_hands)
        else:
            self.app.show(HandEntry(self.app, self.view))

    def _call_the_form(self, then: Run = lambda: None) -> None:
        self.app.show(CallingTheForm(self.app, then))
        self.app.presses.hold_off()

    def _change_rules(self) -> None:
        self.app.show(RulesBetweenHands(self.app, self.view))
