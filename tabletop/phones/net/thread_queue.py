"""All that passes between the server's thread and the host's: letters one way, views the other."""

import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import NamedTuple

from tabletop.core.language import Locale, current
from tabletop.phones.requests import Act, Join, Stop
from tabletop.phones.views import Reply


class Letter(NamedTuple):
    """A `Join` has no secret. A letter whose `reply` has been cancelled is not to be done."""

    secret: str
    request: Act | Join | Stop
    reply: Future[Reply]
    locale: Locale


class Sent(NamedTuple):
    """One phone's view, as JSON. Its `version` counts that phone's views, and no other's."""

    version: int
    json: bytes
    locale: Locale


class Edition(NamedTuple):
    """The views by their phones' secrets. `at` is when the host's thread last vouched for them."""

    views: Mapping[str, Sent]
    code: str
    at: float


class ThreadQueue:
    """`wake` is called on the server's thread, when the host's should come for `letters`."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.edition = Edition({}, "", time.monotonic())
        # When each phone last asked for anything, and when anybody at all did.
        self.heard: dict[str, float] = {}
        self.reached_at: float | None = None
        # How each phone last asked to be spoken to.
        self.locales: dict[str, Locale] = {}
        self._wake = wake
        self._lock = threading.Lock()
        self._stops: dict[tuple[str, bool], Letter] = {}
        self._others: list[Letter] = []

    def send(self, secret: str, request: Act | Join | Stop) -> Future[Reply]:
        """A phone's Stops that wait together are one letter, so no flood of them piles up."""
        letter = Letter(secret, request, Future(), current())
        with self._lock:
            first = not (self._stops or self._others)
            if isinstance(request, Stop):
                letter = self._stops.setdefault((secret, bool(request.ends)), letter)
            else:
                self._others = [*(w for w in self._others if not w.reply.cancelled()), letter]
        if first:
            self._wake()
        return letter.reply

    def note_locale(self, secret: str, locale: Locale) -> None:
        if self.locales.get(secret) != locale:
            self.locales = self.locales | {secret: locale}
            self._wake()

    def letters(self) -> list[Letter]:
        """Stops come first, and alone: the host's thread is woken again for the rest."""
        with self._lock:
            if self._stops:
                taken, self._stops = list(self._stops.values()), {}
            else:
                taken, self._others = self._others, []
            more = bool(self._others)
        if more:
            self._wake()
        return taken
