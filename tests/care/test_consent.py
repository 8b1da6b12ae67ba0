"""Every limit and opt-in, against everything that might raise or restore it."""

from contextlib import closing

import pytest
from msgspec.structs import fields, replace

from tabletop.core.players import EXTRAS, Player, parse_places
from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartForfeit, StartGame
from tabletop.games.scrabble.actions import CloseFinal, EnterScore, GoOut
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.timecard import ConfirmReady
from tabletop.games.table import Finish
from tabletop.hosting.consent import with_proposed_count
from tabletop.hosting.host import Host
from tabletop.hosting.solo import ANYONE, Wanted, begin_solo, limits_for_the_next
from tabletop.storage.session import SessionFile
from tests.support.evenings import (
    FakeClock,
    answer_of,
    cards,
    change_limits,
    changed,
    evening,
    with_extras,
)
from tests.support.forfeits import at_ready

# Each answer on the card: the more cautious value, and the bolder one.
LIMITS = {
    "an entry": ("opt_ins", {"an ID": 0}, {"an ID": 1}),
    "items": ("items", 3, 5),
    "longest time": ("longest_s", 600, 1800),
    "no timed forfeit": ("longest_s", 0, 1800),
    "restraints": ("allows", ("gag",), ("restraints", "gag")),
    "gag": ("allows", (), ("gag",)),
    "blindfold": ("allows", ("restraints",), ("restraints", "blindfold")),
    "places": ("leave_alone", ("neck", "feet"), ("neck",)),
    "Last Words": ("last_words", False, True),
    "shots": ("shot", 1, 2),
    "clothespin": ("clothespin", False, True),
    "paddle": ("paddle", 2, 9),
    "servant": ("servant", False, True),
}
NOT_LIMITS = {
    "remembered",
    "nickname",
    "agreed",
    "item_names",
    "stop_word",
    "stop_sign",
    "stop_buttons",
}
NOT_ANSWERS = {
    "shots",
    "had_alcohol",
    "pins",
    "serves",
    "last_words_s",
    "items_asked",
    "take_off",
}
GAMES = {
    "poker": (PokerSettings(cards="real"), NameLosers((1,))),
    "Scrabble": (ScrabbleSettings(tiles="scores"), EnterScore(7)),
}


class Table:
    """North's card in a game under way, with one answer that the test moves up and down."""

    def __init__(self, folder, game, limit):
        self.folder, (self.settings, self.move) = folder, GAMES[game]
        self.field, self.low, self.high = LIMITS[limit]
        north, east = cards(2)
        north = changed(north, last_words_s=1800, **{self.field: self.high})
        self.host = Host.begin(folder.create(0), FakeClock(), [north, east])
        self.start()

    @property
    def value(self):
        return answer_of(self.host.players[0], self.field)

    def set(self, value):
        change_limits(self.host, 0, changed(self.host.players[0], **{self.field: value}))

    def start(self):
        self.host.perform(StartGame(self.settings, (0, 1)))
        self.host.perform(self.move)

    def restart(self):
        self.host.file.close()
        self.host = Host.resume(self.folder.open(self.folder.ids()[0]), FakeClock())

    def raise_between_games(self):
        self.host.perform(Finish())
        self.set(self.high)
        assert self.value == self.high


def raising(table):
    with pytest.raises(Refusal, match="only between games"):
        table.set(table.high)


def undoing_and_redoing(table):
    for step, label in (
        (table.host.undo, table.host.undo_label),
        (table.host.redo, table.host.redo_label),
    ):
        while label():
            step()
            assert table.value == table.low


def a_restart(table):
    table.restart()
    raising(table)


def a_rematch(table):
    table.host.perform(Finish())
    table.start()
    raising(table)


def undoing_a_raise_back_into_the_game(table):
    table.raise_between_games()
    table.host.undo()
    assert "North, the lower limits of this game hold" in table.host.view().sentence
    table.host.redo()


def the_same_after_a_restart(table):
    table.raise_between_games()
    table.restart()
    table.host.undo()
    table.restart()


def the_same_from_the_next_game(table):
    table.raise_between_games()
    table.start()
    for _ in range(2):
        table.host.undo()
        assert table.value == table.high
    table.host.undo()


def redoing_into_the_game_after_a_raise(table):
    table.host.undo()
    table.host.undo()
    table.set(table.high)
    table.host.redo()


@pytest.mark.parametrize(
    "against",
    [
        raising,
        undoing_and_redoing,
        a_restart,
        a_rematch,
        undoing_a_raise_back_into_the_game,
        the_same_after_a_restart,
        the_same_from_the_next_game,
        redoing_into_the_game_after_a_raise,
    ],
)
@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("game", GAMES)
def test_a_lowered_limit_holds(folder, game, limit, against):
    table = Table(folder, game, limit)
    table.set(table.low)
    against(table)
    assert table.value == table.low
    table.host.close()


def test_the_table_has_every_answer_on_the_card():
    covered = {field for field, _, _ in LIMITS.values()}
    assert covered >= {*EXTRAS}
    covered -= {*EXTRAS}
    assert {field.name for field in fields(Player)} == covered | NOT_LIMITS | NOT_ANSWERS


def test_a_cap_cannot_go_up_while_an_extra_is_owed_from_the_final_round():
    host = evening(2, ScrabbleSettings(tiles="scores"), ladder=with_extras(), items=0, paddle=1)
    for action in (EnterScore(9), GoOut(), CloseFinal({1: 4})):
        host.perform(action)
    with pytest.raises(Refusal, match="cap on strokes"):
        change_limits(host, 1, changed(host.players[1], paddle=5))
    host.perform(TakeExtras())
    change_limits(host, 1, changed(host.players[1], paddle=5))


def test_a_first_answer_raises_nothing_and_undo_keeps_it():
    host = evening(2, ScrabbleSettings(tiles="scores"), longest_s=None, allows=None)
    host.perform(EnterScore(3))
    change_limits(host, 0, answered := replace(host.players[0], longest_s=600, allows=("gag",)))
    host.undo()
    assert host.players[0] == answered
    with pytest.raises(Refusal, match="longest time"):
        change_limits(host, 0, replace(answered, longest_s=None))


def test_no_edit_clears_what_has_happened_to_a_player():
    host = evening(2, had_alcohol=True, shots=2)
    change_limits(host, 0, replace(host.players[0], had_alcohol=False, shots=0, stop_word="blue"))
    assert host.players[0] == replace(cards(1, had_alcohol=True, shots=2)[0], stop_word="blue")
    step = host.step_number
    change_limits(host, 0, replace(host.players[0], had_alcohol=False))
    assert host.step_number == step


def test_last_words_holds_only_up_to_the_number_that_was_read():
    host = evening(2, last_words=True)
    with pytest.raises(Refusal, match="read and agreed to again"):
        change_limits(host, 0, replace(host.players[0], longest_s=3600))
    with pytest.raises(Refusal, match="above 0"):
        change_limits(host, 0, replace(host.players[0], longest_s=0))
    change_limits(host, 0, replace(host.players[0], longest_s=3600, last_words_s=3600))


def test_the_timer_on_its_own_has_last_words_only_with_a_chosen_longest_time(data):
    with pytest.raises(Refusal, match="needs a longest time"):
        begin_solo(data, FakeClock(), Wanted(60), replace(ANYONE, last_words=True))
    with closing(begin_solo(data, FakeClock(), Wanted(60))) as host:
        assert limits_for_the_next(host.players[0]).longest_s is None
    bold = replace(cards(1, last_words=True)[0], stop_word="red", stop_buttons=("B",))
    kept = {"longest_s": 1800, "stop_word": "red", "stop_sign": "hums", "stop_buttons": ("B",)}
    assert limits_for_the_next(bold) == replace(ANYONE, **kept)


@pytest.mark.parametrize(
    ("card", "ready", "refusal"),
    [
        ({}, ConfirmReady(gag_in=True), "no watcher there is no gag"),
        ({"allows": ("restraints",)}, ConfirmReady(1, gag_in=True), "No gag for North"),
        ({"had_alcohol": True}, ConfirmReady(watched=True, gag_in=True), "No gag for North"),
        ({}, ConfirmReady(1), "whether a gag is in"),
        ({"allows": None}, ConfirmReady(1, gag_in=False), "yet to say what they allow"),
        ({}, ConfirmReady(0, gag_in=False), "another player"),
    ],
)
def test_ready_refuses_what_the_card_or_the_room_rules_out(card, ready, refusal):
    with pytest.raises(Refusal, match=refusal):
        at_ready(**card).perform(ready)


@pytest.mark.parametrize(
    ("allows", "watcher", "words"),
    [
        (("restraints", "gag", "blindfold"), 1, "Restraints, gag and blindfold allowed."),
        (("restraints", "gag", "blindfold"), None, "Blindfold allowed. No restraints or gag."),
        (("restraints",), 1, "Restraints allowed. No gag or blindfold."),
        ((), 1, "No restraints, gag or blindfold."),
    ],
)
def test_the_room_is_told_what_is_allowed(allows, watcher, words):
    host = at_ready(allows=allows)
    host.perform(ConfirmReady(watcher, gag_in=False))
    assert host.view().forfeit.allowed == words


@pytest.mark.parametrize("button", ["Enter", "Space", "Left mouse button"])
def test_the_watchers_buttons_cannot_be_stop_buttons(button):
    host = at_ready()
    with pytest.raises(Refusal, match="the watcher needs it"):
        change_limits(host, 0, replace(host.players[0], stop_buttons=("PgDn", button)))


@pytest.mark.parametrize(
    ("items", "names", "proposed", "unasked"),
    [(1, ("socks",), 6, 1), (3, (), 6, 3), (3, ("a", "b", "c"), 2, 3), (5, (), 2, 2)],
)
def test_same_for_everyone_needs_a_yes_to_raise_a_count_or_replace_a_list(
    items, names, proposed, unasked
):
    card = Player("North", items=items, item_names=names)
    assert with_proposed_count(card, proposed) == replace(card, items=unasked)
    assert with_proposed_count(card, proposed, said_yes=True) == Player("North", items=proposed)


def test_places_are_never_cut_short():
    assert parse_places(" neck,, soles  of the feet ") == ("neck", "soles of the feet")
    with pytest.raises(Refusal, match="120 characters"):
        parse_places("neck, " * 30)


def test_a_full_table_takes_nobody_and_keeps_no_card_of_theirs():
    host = evening(10)
    with pytest.raises(Refusal, match="ten seats"):
        host.add_player(Player("Late", True))
    assert len(host.players) == 10


def test_each_evening_has_a_seed_of_its_own():
    def first_card():
        host = Host.begin(SessionFile(None), FakeClock(), cards(2))
        host.perform(StartForfeit(0))
        return host._evening.forfeits[0].card

    assert len({first_card() for _ in range(12)}) > 1


def test_a_player_who_was_never_asked_for_items_plays_no_game_for_them():
    with pytest.raises(Refusal, match="North has yet to choose their items"):
        evening(2, PokerSettings(), items_asked=False)
