"""Limits on what the network can make the server do. They run on the server's thread."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass

MOST_BYTES = 8192
MOST_CONNECTIONS = 120
MOST_FOR_ONE = 24
IDLE_S = 10.0
_BUCKETS_KEPT = 500

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With no referrer at all, some browsers would send no Origin either.
    "Referrer-Policy": "same-origin",
    "Server": "-",
    "X-Content-Type-Options": "nosniff",
}


class Rate:
    """A bucket for each party, which holds `burst` requests and refills at `per_second`."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, party: str) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(party, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[party] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _BUCKETS_KEPT:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1


@dataclass
class _Connection:
    party: str
    transport: asyncio.Transport
    idle: asyncio.TimerHandle


class Connections:
    """A connection's party is its address until it has carried a secret, and then that phone.

    No new connection is turned away, since it may bring a Stop. Over a limit, the party that holds
    the most loses the one that it has left idle longest.
    """

    def __init__(self) -> None:
        self._open: dict[object, _Connection] = {}

    def opened(self, key: object, transport: asyncio.Transport) -> None:
        peer = transport.get_extra_info("peername")
        self._hold(key, str(peer[0]) if peer else "", transport)

    def used(self, key: object, party: str | None) -> None:
        """A whole request has come. One that comes byte by byte never gets this far."""
        if held := self._let_go(key):
            self._hold(key, party or held.party, held.transport)

    def closed(self, key: object) -> None:
        self._let_go(key)

    def close_all(self) -> None:
        for key in list(self._open):
            self._cut(key)

    def _hold(self, key: object, party: str, transport: asyncio.Transport) -> None:
        idle = asyncio.get_running_loop().call_later(IDLE_S, self._cut, key)
        self._open[key] = _Connection(party, transport, idle)
        ((greediest, held),) = Counter(each.party for each in self._open.values()).most_common(1)
        if held > MOST_FOR_ONE or len(self._open) > MOST_CONNECTIONS:
            self._cut(next(key for key, each in self._open.items() if each.party == greediest))

    def _let_go(self, key: object) -> _Connection | None:
        if held := self._open.pop(key, None):
            held.idle.cancel()
        return held

    def _cut(self, key: object) -> None:
        if held := self._let_go(key):
            held.transport.abort()
