"""Answers each HTTP request, on the server's thread. Whatever fails a check gets no further."""

import asyncio
import re
import secrets
import time
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

import msgspec
from aiohttp import web

from tabletop.core.language import LANGUAGES, current, locale_for, read_in
from tabletop.core.phrases import looked_up, tr
from tabletop.core.resources import resource
from tabletop.core.serial import worded_json
from tabletop.phones.net.guards import HEADERS, MOST_BYTES, Connections, Rate
from tabletop.phones.net.thread_queue import ThreadQueue
from tabletop.phones.requests import Act, Join, Poll, Stop
from tabletop.phones.seats.register import CLOSED
from tabletop.phones.views import Reply

T = TypeVar("T")
# The page gives a request up after three and a half seconds.
_HOLD_S = 3.0
_BODY_S = 2.0
_PENALTY_S = 1.0
_MODULES = (
    *("main", "link", "dom", "words", "stop", "alarm", "language"),
    *("form", "controls", "pictures", "steps", "hand", "board", "squares", "draft"),
)
# The page adds this to its languages where the phone writes times with am and pm.
_TWELVE_HOURS = "x-h12"
_SHEETS = ("page", "form", "table", "pictures", "board", "care")
# Written out, since Windows would call a script plain text.
_FILES = {
    "/": ("index.html", "text/html"),
    **{f"/{name}.css": (f"{name}.css", "text/css") for name in _SHEETS},
    **{f"/{name}.js": (f"{name}.js", "text/javascript") for name in _MODULES},
}


class _Refused(Exception):
    def __init__(self, status: int, why: str) -> None:
        self.status, self.why = status, why


class Routes:
    """`authority` is the `IP:PORT` that the server is bound to."""

    def __init__(self, authority: str, queue: ThreadQueue, connections: Connections) -> None:
        self._authority, self._queue, self._connections = authority, queue, connections
        self._files = {
            path: (resource(f"phone/{name}").read_bytes(), kind)
            for path, (name, kind) in _FILES.items()
        }
        # A page is some twenty files, and a table's phones may all come through one address.
        scripts = (
            text.decode() for text, kind in self._files.values() if kind == "text/javascript"
        )
        self._messages = [message for script in scripts for message in messages_in(script)]
        self._strangers = Rate(per_second=40, burst=300)
        self._polls = Rate(per_second=30, burst=100)
        self._moves = Rate(per_second=10, burst=40)
        self._stops = Rate(per_second=5, burst=20)
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._polling: dict[str, asyncio.Event] = {}

    def release(self, phones: list[str]) -> None:
        """Answers the polls that these phones are holding."""
        for secret in phones:
            if event := self._polling.pop(secret, None):
                event.set()

    async def answer(self, request: web.BaseRequest) -> web.Response:
        tags = request.headers.get("Accept-Language", "")[:200].split(",")
        with read_in(locale_for(tags, _TWELVE_HOURS in tags)):
            try:
                async with asyncio.timeout(_HOLD_S):
                    return await self._answer(request)
            except _Refused as refused:
                status, why = refused.status, refused.why
            except TimeoutError:
                status, why = 503, tr("The laptop did not answer.")
            response = _json({"reply": Reply(False, why)}, status)
            response.force_close()
            return response

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
        known, path = secret in self._queue.edition.views, request.raw_path
        self._connections.used(request.protocol, secret if known else None)
        rate = {"/view": self._polls, "/stop": self._stops}.get(path, self._moves)
        calm = rate.allows(secret) if known else self._strangers.allows(request.remote or "")
        if not calm and not (known and path == "/stop"):
            await asyncio.sleep(_PENALTY_S)
            raise _Refused(429, tr("Too many requests. Wait a moment."))
        try:
            self._check_origin(request)
            return await self._route(request, secret if known else "")
        finally:
            # A Stop is never refused or held up. After a flood of them, only its answer is.
            if not calm:
                await asyncio.sleep(_PENALTY_S / 4)

    def _check_origin(self, request: web.BaseRequest) -> None:
        """Keeps out other sites' pages, and names that were made to point here."""
        own, origins = f"http://{self._authority}", request.headers.getall("Origin", [])
        from_here = origins == [own] or (not origins and request.method == "GET")
        if request.headers.getall("Host", []) != [self._authority] or not from_here:
            raise _Refused(403, tr("That request is not from this page."))

    async def _route(self, request: web.BaseRequest, secret: str) -> web.Response:
        method, path, now = request.method, request.raw_path, time.monotonic()
        if method == "GET" and (file := self._files.get(path.partition("?")[0])):
            self._queue.reached_at = now
            return web.Response(
                body=file[0], content_type=file[1], charset="utf-8", headers=HEADERS
            )
        if method == "GET" and path == "/messages":
            messages = {message: looked_up(message) for message in self._messages}
            return _json({"language": current().language, "names": LANGUAGES, "messages": messages})
        if method != "POST" or path not in ("/join", "/view", "/act", "/stop"):
            raise _Refused(404, tr("There is nothing here."))
        if path == "/join":
            return await self._join(await _read(request, Join))
        if not secret:
            raise _Refused(401, tr("Scan the code on the laptop."))
        self._queue.heard[secret] = now

        if path == "/view":
            return await self._poll(secret, await _read(request, Poll))
        if path == "/stop":
            # Shielded: a Stop is done even if the phone has stopped waiting for it.
            sent = self._queue.send(secret, await _read(request, Stop))
            return self._with_view(secret, 0, await asyncio.shield(asyncio.wrap_future(sent)))
        act = await _read(request, Act)
        async with self._turns[secret]:
            reply = await asyncio.wrap_future(self._queue.send(secret, act))
        return self._with_view(secret, 0, reply)

    async def _join(self, join: Join) -> web.Response:
        code = self._queue.edition.code
        if not (code and secrets.compare_digest(code.encode(), join.code.encode())):
            raise _Refused(401, CLOSED)
        self._queue.reached_at = time.monotonic()
        async with self._turns[""]:
            return _json({"reply": await asyncio.wrap_future(self._queue.send("", join))})

    async def _poll(self, secret: str, poll: Poll) -> web.Response:
        """Only the host's thread ends the wait, so a frozen laptop gives no answer."""
        # A page that has just been loaded says which language it reads, and waits for that.
        if poll.version == 0:
            self._queue.note_locale(secret, current())
        edition = self._queue.edition
        sent, vouched_for = edition.views.get(secret), time.monotonic() - edition.at < _HOLD_S
        misworded = sent and poll.version == 0 and sent.locale != current()
        if sent and (sent.version == poll.version or misworded or not vouched_for):
            await self._polling.setdefault(secret, asyncio.Event()).wait()
        return self._with_view(secret, poll.version)

    def _with_view(self, secret: str, has: int, reply: Reply | None = None) -> web.Response:
        edition = self._queue.edition
        if (sent := edition.views.get(secret)) is None:
            raise _Refused(401, tr("Scan the code on the laptop."))
        view = None if sent.version == has else msgspec.Raw(sent.json)
        age_ms = round((time.monotonic() - edition.at) * 1000)
        return _json({"reply": reply, "version": sent.version, "view": view, "age_ms": age_ms})


def messages_in(script: str) -> list[str]:
    """What one of the page's modules says of its own. A stranger is sent no other message."""
    return re.findall(r'\btr\(\s*"([^"]+)"', script)


async def _read(request: web.BaseRequest, kind: type[T]) -> T:
    length = request.content_length
    if length is None or length > MOST_BYTES:
        raise _Refused(413, tr("That request is too long, or does not give its length."))
    try:
        async with asyncio.timeout(_BODY_S):
            return msgspec.json.decode(await request.content.readexactly(length), type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError, EOFError, OSError):
        raise _Refused(400, tr("The laptop cannot read that request.")) from None


def _json(body: Mapping[str, object], status: int = 200) -> web.Response:
    json = worded_json(body)
    return web.Response(body=json, status=status, content_type="application/json", headers=HEADERS)
