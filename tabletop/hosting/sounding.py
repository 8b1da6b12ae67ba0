"""What should be sounding at one moment: a pure function of the evening and the time."""

from collections.abc import Iterator, Sequence

from tabletop.cards.card import JOKERS
from tabletop.core.durations import spoken
from tabletop.core.phrases import tr
from tabletop.core.value import Value
from tabletop.games.aftercare import PinView
from tabletop.games.view import ForfeitView
from tabletop.sentry.messages import Loop
from tabletop.timer.countdown import CHIME_EVERY_MS, MINUTE_MS, Countdown
from tabletop.timer.waiting import Wait

COUNTED_FROM_S = 10
_CHECK_IN_AGAIN_MS = 20_000
# Longer than any gap between two ticks, so that the cue is never missed.
_LAST_MINUTE_CUE_MS = 5_000
_COUNT = (tr("Zero"), tr("One"), tr("Two"), tr("Last words"))


class Cue(Value, frozen=True):
    """Plays once, when it first appears among the cues. A new `occasion` makes it a new cue."""

    sound: str
    words: str = ""
    occasion: object = None


class Sounding(Value, frozen=True):
    """`rings_in_ms` is when the forfeit ends, if nobody does anything."""

    loop: Loop | None = None
    rings_in_ms: int | None = None
    cues: tuple[Cue, ...] = ()


def sounding(
    state: Wait | Countdown | None,
    forfeit: ForfeitView | None = None,
    count: int | None = None,
    pins: Sequence[PinView] = (),
) -> Sounding:
    """`state` is that of the player in care, if there is one, and `count` that of Last Words."""
    cues = [Cue("clothespin", occasion=(pin.pin, pin.age_s // 60)) for pin in pins if pin.due]
    if isinstance(state, Wait):
        loop: Loop | None = "alarm" if state.ringing else None
        return Sounding(loop, cues=(*_before_go(state, forfeit, count), *cues))
    if state is None:
        return Sounding(cues=tuple(cues))
    if state.phase == "running":
        return Sounding(rings_in_ms=state.ends_in_ms, cues=(*_running(state), *cues))
    if state.ringing:
        return Sounding("reminder" if state.cause == "declined" else "alarm", cues=tuple(cues))
    return Sounding(rings_in_ms=state.ends_in_ms, cues=(*_stopped(state), *cues))


def _before_go(wait: Wait, forfeit: ForfeitView | None, count: int | None) -> Iterator[Cue]:
    if wait.call == "check_in":
        yield _check_in(wait.waited_ms)
    elif wait.call and not wait.ringing:
        yield from _chime(wait.waited_ms)
    if count is not None:
        yield Cue("count" if count else "count_end", _COUNT[count])
    if forfeit and forfeit.stage == "revealed":
        yield Cue("joker" if forfeit.card in JOKERS else "reveal", spoken(forfeit.length_s or 0))
    elif forfeit and forfeit.aborted:
        yield Cue("", tr("Abort!"))


def _running(countdown: Countdown) -> Iterator[Cue]:
    yield Cue("start")
    if countdown.check_due_ms is not None:
        yield _check_in(countdown.served_ms - countdown.check_due_ms)
    if countdown.length_ms > MINUTE_MS and 0 <= MINUTE_MS - countdown.left_ms < _LAST_MINUTE_CUE_MS:
        yield Cue("last_minute", tr("One minute left"))
    if countdown.left_s <= COUNTED_FROM_S and countdown.served_ms >= 1000:
        yield Cue("count", occasion=countdown.left_s)


def _stopped(countdown: Countdown) -> Iterator[Cue]:
    if countdown.freed:
        return
    if countdown.cause in ("key", "cover", "closing"):
        yield Cue("stop")
    yield from _chime(countdown.stood_ms)


def _check_in(due_for_ms: int) -> Cue:
    again = due_for_ms // _CHECK_IN_AGAIN_MS
    return Cue("check_in", "" if again else tr("Check in"), again)


def _chime(stood_ms: int) -> Iterator[Cue]:
    if stood_ms >= CHIME_EVERY_MS:
        yield Cue("reminder", occasion=stood_ms // CHIME_EVERY_MS)
