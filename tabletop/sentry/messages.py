"""What the window and its sentry tell each other, one line of JSON at a time. Never a nickname."""

from typing import Literal

from tabletop.core.value import Value

# The window beats every second. This leaves room for a slow moment, and for the sound to start
# within five seconds of a freeze.
SILENCE_MS = 3_500

Loop = Literal["alarm", "reminder"]
# Why the room may not hear the app's ordinary sounds. With `headphones only`, nor the alarm.
Muffled = Literal["muted", "quiet", "headphones", "headphones only"]


class Setting(Value, frozen=True):
    """One of the system's sound controls. Whatever is None is left as it is.

    `target` is an output's ID, or a stream's name. `volumes` run from 0 to 1, one for each channel.
    """

    target: str
    muted: bool | None = None
    volumes: tuple[float, ...] | None = None
    port: str | None = None


class Beat(Value, frozen=True):
    """The window's heartbeat, which also says what should be sounding.

    The first one with `guarding` off is the all-clear. Until then, the sentry rings if the beats
    stop. `marker` is the file that another window takes over in order to silence it.

    `rings_in_ms` counts from `sent_at`, by `time.monotonic`, and lets the alarm start on time
    whatever the window is busy with. `cues` play once, one after another. `words` are spoken in
    `language`, and
    `hush` cuts off what is being said. Only `effects`, a game's sounds, follow `volume`.

    `put_back` is what a sentry that was lost had yet to put back.
    """

    guarding: bool = False
    marker: str = ""
    loop: Loop | None = None
    rings_in_ms: int | None = None
    cues: tuple[str, ...] = ()
    words: str = ""
    language: str = "en"
    hush: bool = False
    effects: tuple[str, ...] = ()
    volume: float = 1
    sent_at: float = 0
    put_back: tuple[Setting, ...] = ()


class Battery(Value, frozen=True):
    """A battery that the laptop is running on. `lasts_s` is the system's guess, if it has one."""

    percent: int
    lasts_s: int | None = None


class Report(Value, frozen=True):
    """The answer to each beat. `output` is empty until the sound output has been found.

    `put_back` holds the settings as they were before the alarm changed them.
    """

    output: str = ""
    silent: bool = False
    battery: Battery | None = None
    muffled: Muffled | None = None
    put_back: tuple[Setting, ...] = ()
