"""The server's thread, bound to one address. It never touches the evening."""

import asyncio
import errno
import logging
import socket
import threading
from contextlib import suppress
from typing import Any

from aiohttp import web

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.phones.net.addresses import Address
from tabletop.phones.net.guards import MOST_BYTES, Connections
from tabletop.phones.net.routes import Routes
from tabletop.phones.net.thread_queue import ThreadQueue

_PORTS_TRIED = 10
# After the last views, so that a phone between two polls still hears of the end.
_LINGER_S = 0.3
# aiohttp would log what a stranger sent, on standard error.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class _Http(web.Server):
    def __init__(self, routes: Routes, connections: Connections) -> None:
        self._held = connections
        super().__init__(
            routes.answer,
            access_log=None,
            logger=_SILENT,
            auto_decompress=False,
            lingering_time=0,
            max_headers=40,
            read_bufsize=MOST_BYTES,
        )

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._held.opened(handler, transport)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._held.closed(handler)


class Server:
    """Listens from the moment that it is made. Raises `Refusal` if it cannot."""

    def __init__(self, address: Address, queue: ThreadQueue, any_port: bool = True) -> None:
        self._socket = _listen(address, any_port)
        self._address, self._queue = address._replace(port=self._socket.getsockname()[1]), queue
        self.authority = f"{address.ip}:{self._address.port}"
        self._connections = Connections()
        self._routes = Routes(self.authority, queue, self._connections)
        # Windows' default loop closes its listener when one connection is reset as it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive() and self._socket.fileno() >= 0

    def again(self) -> "Server":
        """Another at the very same address, in the place of this one."""
        self.close()
        return Server(self._address, self._queue, any_port=False)

    def release(self, phones: list[str]) -> None:
        """These phones have news, or a heartbeat."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._routes.release, phones)

    def close(self, wait: bool = False) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._closing.set)
        if wait:
            self._thread.join(2)

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = _Http(self._routes, self._connections)
        listening = await self._loop.create_server(http, sock=self._socket)
        await self._closing.wait()
        await asyncio.sleep(_LINGER_S)
        self._connections.close_all()
        if self._socket.fileno() >= 0:
            listening.close()


def _listen(address: Address, any_port: bool) -> socket.socket:
    """With `any_port`, on the first that is free, and at last on any that the system gives."""
    next_ones = range(address.port, min(address.port + _PORTS_TRIED, 2**16)) if address.port else ()
    ports = (*next_ones, 0) if any_port else (address.port,)
    for port in ports:
        try:
            return socket.create_server((address.ip, port))
        except OSError as error:
            # Windows refuses a port that it has reserved as it does one that is forbidden.
            if port == ports[-1] or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                why = error.strerror or str(error)
                raise Refusal(
                    tr("Phones cannot be served at {ip}: {why}.", ip=address.ip, why=why)
                ) from None
    raise AssertionError("the last port either listens or raises")
