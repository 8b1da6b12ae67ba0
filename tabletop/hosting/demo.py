"""Sample evenings, played through the real rules by stand-ins."""

import random
import tomllib

import msgspec

from tabletop.core.phrases import tr_in, worded
from tabletop.core.players import STOP_SIGN, STOP_WORD, Player
from tabletop.core.progress import Progress, unwatched
from tabletop.core.resources import resource
from tabletop.core.value import Value
from tabletop.games import rules
from tabletop.games.catalogue import AnySettings
from tabletop.games.stakes import timecard
from tabletop.games.table import Action
from tabletop.games.view import ForfeitView
from tabletop.hosting.host import Host
from tabletop.hosting.stand_ins import sample_step
from tabletop.saved.trimming import trim_ended
from tabletop.storage.folder import SessionFolder
from tabletop.timer.lastwords import Call

_STEP_S = (8, 25)
_LONGEST_MINUTES = {
    tr_in("nickname", "North"): 15,
    tr_in("nickname", "East"): 30,
    tr_in("nickname", "South"): 5,
    tr_in("nickname", "West"): 30,
    tr_in("nickname", "Centre"): 15,
}


class _SampleGame(Value, frozen=True):
    rules: AnySettings
    thinking_s: tuple[float, float] | None = None
    most_steps: int | None = None


class _SampleEvening(Value, frozen=True):
    hours_ago: int
    players: int
    games: tuple[_SampleGame, ...]


class ScriptedClock:
    """Stands still, unless `seconds` is moved on."""

    def __init__(self, start: float) -> None:
        self.seconds = start

    def now(self) -> float:
        return self.seconds

    def uptime_ms(self) -> int:
        return round(self.seconds * 1000)

    awake_ms = uptime_ms


def write_samples(folder: SessionFolder, now: float, progress: Progress = unwatched) -> None:
    """Saves the evenings that `resources/samples.toml` describes."""
    described = tomllib.loads(resource("samples.toml").read_text("utf-8"))["evenings"]
    players = [_player(worded(name), minutes) for name, minutes in _LONGEST_MINUTES.items()]
    samples = msgspec.convert(described, list[_SampleEvening])
    for done, sample in enumerate(samples):
        progress(done / len(samples))
        clock, count = ScriptedClock(now - sample.hours_ago * 3600), sample.players
        host = Host.begin(folder.create(clock.now()), clock, players[:count], f"sample {count}")
        for game in sample.games:
            host.perform(rules.StartGame(game.rules, tuple(range(count))))
            play(host, clock, game.most_steps, game.thinking_s)
        if not host.view().game_on:
            host.perform(rules.CloseEvening())
        host.close()
    trim_ended(folder)


def play(
    host: Host,
    clock: ScriptedClock,
    most_steps: int | None = None,
    thinking_s: tuple[float, float] | None = None,
) -> None:
    """Plays the game in hand to its end, or for so many steps."""
    chance = random.Random(host.step_number)
    last = None if most_steps is None else host.step_number + most_steps
    while (view := host.view()).game_on and (last is None or host.step_number < last):
        clock.seconds += chance.uniform(*_STEP_S)
        if host.care:
            host.care.answer()
        if view.forfeit and view.forfeit.stage == "revealed":
            host.go()
            clock.seconds += view.forfeit.length_s or 0
            host.end_forfeit()
            host.release()
        elif view.forfeit:
            host.perform(_forfeit_step(view.forfeit))
        else:
            if thinking_s:
                clock.seconds += chance.uniform(*thinking_s)
            host.perform(sample_step(host, chance))


def _player(name: str, minutes: int) -> Player:
    return Player(
        name,
        agreed=True,
        longest_s=minutes * 60,
        stop_word=worded(STOP_WORD),
        stop_sign=str(STOP_SIGN),
        allows=("restraints",),
        last_words=minutes == 30,
        last_words_s=minutes * 60,
    )


def _forfeit_step(view: ForfeitView) -> Action:
    if view.stage == "due":
        return timecard.DrawCard()
    if view.stage == "ready":
        return timecard.ConfirmReady(view.watchers[0].player, gag_in=False)
    if view.stage == "calling":
        return timecard.Heard(Call("time", 12 * 60))
    again = view.last_words_open and not view.aborted
    return timecard.StartLastWords() if again else timecard.Reveal()
