"""The sentry's own process. Whatever could hang runs in a thread, so its loop never waits."""

import os
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NoReturn

from msgspec import json

from tabletop.sentry.battery import Gauge
from tabletop.sentry.messages import Beat, Report
from tabletop.sentry.relief import Relief
from tabletop.sentry.sound import Sound
from tabletop.sentry.speech import system_voice
from tabletop.sentry.watch import Watch

_LOOK_EVERY_S = 0.25


class _Sentry:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._watch = Watch()
        self._sound = Sound()
        self._voice = system_voice()
        self._gauge = Gauge()
        self._relief: Relief | None = None
        # None stands for the end of the pipe.
        self._beats: SimpleQueue[Beat | None] = SimpleQueue()

    def serve(self) -> None:
        watch = self._watch
        signal.signal(signal.SIGTERM, lambda *_: watch.ask_to_end(time.monotonic()))
        for job in (self._listen, *self._sound.jobs, self._gauge.serve):
            threading.Thread(target=job, daemon=True).start()
        while not watch.finished(time.monotonic()):
            with suppress(Empty):
                if beat := self._beats.get(timeout=_LOOK_EVERY_S):
                    self._follow(beat)
                else:
                    watch.hear_the_end()
            if watch.lost(now := time.monotonic()):
                self._stand_in(now)
        self._voice.hush()
        self._sound.hold(None)
        self._sound.override.finish()

    def _listen(self) -> None:
        try:
            with os.fdopen(0, "rb") as pipe:
                for line in pipe:
                    self._beats.put(json.decode(line, type=Beat))
        finally:
            self._beats.put(None)

    def _follow(self, beat: Beat) -> None:
        sound, override = self._sound, self._sound.override
        self._watch.hear(beat, time.monotonic())
        self._relief = None
        if beat.put_back:
            override.inherit(beat.put_back)
        if beat.guarding or beat.loop or beat.cues or beat.effects:
            sound.stand_by()
        alarm_at = None if beat.rings_in_ms is None else beat.sent_at + beat.rings_in_ms / 1000
        sound.hold(beat.loop, alarm_at)
        if beat.cues:
            sound.play(beat.cues)
        if beat.effects:
            sound.play(beat.effects, beat.volume)
        if beat.guarding:
            self._voice.get_ready()
        if beat.words:
            self._voice.say(beat.words, beat.language)
        elif beat.hush:
            self._voice.hush()
        battery = self._gauge.battery
        report = Report(sound.output, sound.silent, battery, override.muffled, override.put_back)
        with suppress(OSError):
            os.write(1, json.encode(report) + b"\n")

    def _stand_in(self, now: float) -> None:
        """Rings for a lost window, until it is back or another has taken over."""
        watch = self._watch
        if watch.ringing(now):
            self._sound.stand_by()
        self._sound.hold("alarm" if watch.ringing(now) else None)
        relief = self._relief = self._relief or Relief(self._data)
        if relief.has_come(watch.beat.marker):
            watch.relieve(now)
        if watch.needs_window(now):
            relief.call(now)


def serve(data: Path) -> NoReturn:
    """Runs until the window has gone and nobody is left in care without one."""
    _Sentry(data).serve()
    # Closing the sound device in the usual way could hang on a server that does not answer.
    os._exit(0)
