"""Last Words: what was heard, and what comes of it."""

import re
from typing import Literal

from tabletop.core.durations import parse_seconds, spoken
from tabletop.core.phrases import tr
from tabletop.core.players import STOP_SIGN, Player, folded
from tabletop.core.refusal import require
from tabletop.core.value import Value

TRIES = 2


class Call(Value, frozen=True):
    kind: Literal["time", "nothing", "stop"]
    seconds: int = 0


# A call is heard in every language, whatever the window's: a player may fall back on their own.
_STOPS = (
    "stop no zero "
    "stopp stoppen halt nein null aufhören hör hört "
    "non zéro arrête arrete arrêtez arretez arrêter arreter arrêt "
    "para pare parad paren parar párate parate detente alto basta cero"
).split()
# A watcher may name the usual stop sign in the player's language.
_KEYS = "keys schlüssel clés cles llaves".split()
_SILENCES = "nothing silence nichts stille rien nada silencio".split()


def parse_call(text: str, player: Player) -> Call:
    """Any word for stop wins over whatever else was typed; an empty box is not silence."""
    heard = folded(text).strip()
    require(heard, tr("Type the time that you heard, or choose “Nothing” or “Stop”."))
    signals = [folded(signal) for signal in (player.stop_word, player.stop_sign) if signal]
    signals += _KEYS if player.stop_sign == STOP_SIGN else ()
    for stop in (*_STOPS, *signals):
        if re.search(rf"(?<!\w){re.escape(stop)}(?!\w)", heard):
            return Call("stop")
    if heard in _SILENCES:
        return Call("nothing")
    seconds = parse_seconds(text)
    return Call("time", seconds) if seconds else Call("stop")


def result_s(call: Call, plan_s: int, longest_s: int) -> int | None:
    """The forfeit's length, or None for an abort, after which the plan stands."""
    if call.kind == "nothing":
        return longest_s
    return None if call.seconds < min(plan_s, longest_s) else min(call.seconds, longest_s)


def outcomes(longest_s: int) -> tuple[str, ...]:
    """All that can happen, in the player's own number, to be read before opting in."""
    longest = spoken(longest_s)
    return (
        tr("For those who love suspense: name your own time, before you see your card."),
        tr(
            "While the card is face down, you may get three seconds to call out a time. "
            "It can only get longer."
        ),
        tr("If you say nothing, you get your longest time: {longest}.", longest=longest),
        tr("If you call more than that, you get {longest}.", longest=longest),
        tr(
            "If you call from the hidden time up to {longest}, you get what you called.",
            longest=longest,
        ),
        tr("If you call less, the hidden time stands, and there may be one more try."),
        tr("“Stop”, “no”, “zero” or your stop signal ends the forfeit."),
    )
