"""The time from the draw to Go, when a player may already be restrained and no countdown runs."""

from typing import Literal

from msgspec.structs import replace

from tabletop.core.value import Value
from tabletop.timer.countdown import ANSWER_WITHIN_MS, MINUTE_MS, RING_AFTER_MS, Alert

CHECK_EVERY_MS = 2 * MINUTE_MS


class Wait(Value, frozen=True):
    """`call` is why the watcher is wanted; nothing goes on until they answer it.

    `waited_ms` counts from the draw, or from the last call, hush or answer.
    """

    waited_ms: int = 0
    call: Literal["check_in", Alert] | None = None
    ringing: bool = False


def advance(wait: Wait, elapsed_ms: int) -> Wait:
    wait = replace(wait, waited_ms=wait.waited_ms + elapsed_ms)
    if wait.call is None:
        due = wait.waited_ms >= CHECK_EVERY_MS
        return replace(wait, call="check_in", waited_ms=0) if due else wait
    if wait.call == "check_in":
        return ring(wait, "unanswered") if wait.waited_ms >= ANSWER_WITHIN_MS else wait
    return replace(wait, ringing=True) if wait.waited_ms >= RING_AFTER_MS else wait


def ring(wait: Wait, alert: Alert) -> Wait:
    return replace(wait, call=alert, ringing=True, waited_ms=0)


def hush(wait: Wait) -> Wait:
    return replace(wait, ringing=False, waited_ms=0) if wait.ringing else wait


def answer(wait: Wait) -> Wait:
    return Wait() if wait.call else wait
