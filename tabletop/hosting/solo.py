"""The timer on its own: an evening of one unnamed player, kept only until their release."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tabletop.cards.card import Card
from tabletop.cards.notation import parse_card
from tabletop.core.durations import LONGEST_S, parse_length, parse_seconds
from tabletop.core.phrases import tr, worded
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.value import Value
from tabletop.games.rules import StartForfeit
from tabletop.games.stakes.timecard import ConfirmReady, Reveal
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.clock import Clock
from tabletop.hosting.consent import check_limits
from tabletop.hosting.host import Host
from tabletop.storage.files import find_markers
from tabletop.storage.folder import SessionFolder
from tabletop.storage.markers import session_of
from tabletop.timer.timecard import TimeRules

NAMELESS = tr("The player")
ANYONE = Player(str(NAMELESS), agreed=True)


class Wanted(Value, frozen=True):
    """A time, a card, or with neither a card to be drawn."""

    seconds: int | None = None
    card: Card | None = None


def parse_wanted(text: str) -> Wanted:
    """`2h` and `10s` are times here, though they could be cards; `2♥` and `Ts` are the cards."""
    if not text.strip():
        return Wanted()
    try:
        parse_seconds(text)
    except Refusal:
        try:
            return Wanted(card=parse_card(text))
        except Refusal:
            raise Refusal(
                tr(
                    "{text} is neither a time nor a card. Try 5, 90s, 2:30, 1h, Qh or BJ.",
                    text=quoted(text),
                )
            ) from None
    return Wanted(parse_length(text, shortest_s=1))


def begin_solo(
    data: Path,
    clock: Clock,
    wanted: Wanted,
    limits: Player = ANYONE,
    rules: TimeRules = TimeRules(),
) -> Host:
    """A host at Ready. With no longest time it runs as set, and there is no Last Words."""
    check_limits(limits, ())
    require(limits.longest_s != 0, tr("The longest time is 0, so there is nothing to time."))
    folder = SessionFolder(data / "timer")
    in_care = {session_of(marker) for marker in find_markers(data)}
    for leftover in set(folder.ids()) - in_care:
        with suppress(Refusal):
            folder.erase(leftover)
    limits = replace(limits, nickname=worded(NAMELESS), longest_s=limits.longest_s or LONGEST_S)
    host = Host.begin(folder.create(clock.now()), clock, [limits])
    host.perform(StartForfeit(0, rules, wanted.seconds, wanted.card))
    return host


def skip_to_the_countdown(host: Host) -> None:
    """For `--start`. Nobody was asked, so nothing is allowed."""
    host.perform(ChangeLimits(0, replace(host.players[0], allows=())))
    host.perform(ConfirmReady(watched=True))
    host.perform(Reveal())
    host.go()


def limits_for_the_next(limits: Player) -> Player:
    """The next player may be somebody else: what protects stays, but no yes does."""
    return replace(
        ANYONE,
        longest_s=None if limits.longest_s == LONGEST_S else limits.longest_s,
        stop_word=limits.stop_word,
        stop_sign=limits.stop_sign,
        stop_buttons=limits.stop_buttons,
    )
