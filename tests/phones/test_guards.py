"""Bad requests, over real connections to the real window's server."""

import json
import random
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException

import msgspec
import pytest

from tabletop.core.resources import resource
from tabletop.phones.net import guards, routes
from tabletop.phones.net.thread_queue import ThreadQueue
from tabletop.phones.requests import Act, Answer, Lay, Placed, Press, Stop, Swap
from tests.support.phones import Handset, new_id, poker_by_phone, to_the_clock
from tests.support.waiting import eventually

ODD = [None, True, -1, 2**70, 1.5, "", "x" * 600, "\x00", "\ud800", "💥", [], {}, [[]], {"type": 1}]


@pytest.fixture
def phones(guest):
    return poker_by_phone(guest, items="0")


def leaving(phone):
    return Act(new_id(), phone.view.step, Press("leave"))


def connect(phone):
    ip, port = phone.authority.split(":")
    return socket.create_connection((ip, int(port)), timeout=20)


def test_a_request_from_elsewhere_or_without_a_secret_changes_nothing(guest, phones):
    phone, step = phones[0], guest.host.step_number
    port = phone.authority.split(":")[1]
    for status, headers in (
        (403, {"Origin": "http://elsewhere.example"}),
        (403, {"Origin": "null"}),
        (403, {"Origin": None}),
        (403, {"Origin": f"http://{phone.authority}.elsewhere.example"}),
        (403, {"Host": f"elsewhere.example:{port}"}),
        (401, {"Authorization": None}),
        (401, {"Authorization": f"Bearer {phone.code}"}),
        (401, {"Authorization": f"Bearer {phone.secret[:-1]}"}),
    ):
        for path, body in (("/act", leaving(phone)), ("/view", {"version": 0})):
            got, answer, _ = phone.ask(path, body, **headers)
            assert (got, b"North" in answer) == (status, False), headers
    padded = msgspec.json.encode(leaving(phone)) + b" " * guards.MOST_BYTES
    assert phone.ask("/act", padded)[0] == 413
    assert phone.ask("/act", msgspec.to_builtins(leaving(phone)) | {"player": 1})[0] == 400
    assert phone.ask("/join", {"id": new_id(), "code": phone.code})[0] == 401
    assert guest.host.step_number == step
    assert phone.ask("/act", leaving(phone))[0] == 200 and len(guest.view.present) == 2


def test_only_the_pages_files_are_served_and_they_name_no_game(phones):
    phone = phones[0]
    names = {path.name for path in resource("phone").iterdir()} - {"index.html", "types.js"}
    for name in ("", *names):
        status, body, headers = phone.ask(f"/{name}", method="GET", Authorization=None)
        assert status == 200
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == (
            "no-store",
            "nosniff",
        )
        assert name.endswith(".js") == headers["Content-Type"].startswith("text/javascript")
        assert not re.search(rb"(?i)tickl|strip|poker|scrabble|forfeit|restrain|tabletop", body)
    for path in ("/../help.toml", "/%2e%2e/help.toml", "//etc/passwd", "/view", "/main.js/"):
        assert phone.ask(path, method="GET")[0] == 404


def mutated(value, chance):
    if isinstance(value, dict | list | tuple) and value and chance.random() < 0.85:
        copy = dict(value) if isinstance(value, dict) else list(value)
        at = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        copy[at] = mutated(copy[at], chance)
        if chance.random() < 0.1:
            del copy[at]
        return copy
    return chance.choice(ODD)


def test_fuzzed_requests_change_nothing_and_break_nothing(guest, phones, monkeypatch, capfd):
    monkeypatch.setattr(guards.Rate, "allows", lambda self, party: True)
    guest.press("Enter")
    phone, chance, view = phones[0], random.Random(14), phones[0].view
    # Each is refused as it stands, so that whatever is done has come of the fuzzing.
    moves = (
        Press("draw"),
        Swap(view.scene.key, ("XX", view.scene.cards[0].code, "YY")),
        Lay((Placed(7, 7, "A", False),), play=True),
        Answer(view.form.key, {"longest": "240", "items": "9", "gag": "yes", "nickname": "East"}),
    )
    before, statuses = (guest.host.step_number, guest.host.players, view), set()
    for _ in range(600):
        request = msgspec.to_builtins(Act(new_id(), view.step, chance.choice(moves)))
        body = json.dumps(mutated(request, chance)).encode()
        if chance.random() < 0.2:
            cut = chance.randrange(len(body))
            body = chance.choice((body[:cut], body[:cut] + b"\xff" + body[cut:], b"[" * 8000))
        status, answer, _ = phone.ask(chance.choice(["/act"] * 7 + ["/join", "/view"]), body)
        assert not json.loads(answer)["reply"]["done"], body
        statuses.add(status)
    assert statuses == {200, 400}
    head = (
        f"POST /act HTTP/1.1\r\nHost: {phone.authority}\r\nContent-Length: 2\r\n\r\n{{}}".encode()
    )
    for _ in range(200):
        cut = chance.randrange(len(head))
        with connect(phone) as line, suppress(OSError):
            line.sendall(head[:cut] + chance.randbytes(chance.choice((1, 9, 70_000))) + head[cut:])
            line.shutdown(socket.SHUT_WR)
            assert b" 500 " not in line.recv(100)
    assert (guest.host.step_number, guest.host.players, phone.view) == before
    assert capfd.readouterr().err == ""


@contextmanager
def flooding(phone, path, request):
    """Yields the statuses of the answers so far."""
    statuses, over = [], threading.Event()

    def flood():
        while not over.is_set():
            with suppress(OSError, HTTPException):
                statuses.append(phone.fetch(path, request())[0])

    with ThreadPoolExecutor(12) as pool:
        for _ in range(12):
            pool.submit(flood)
        try:
            yield statuses
        finally:
            over.set()


def test_a_stop_gets_through_while_another_phone_floods(guest, phones):
    to_the_clock(guest)
    noisy, quiet = phones[:2]
    with ExitStack() as idle, flooding(noisy, "/act", lambda: Act(new_id(), 0, Press("x"))) as got:
        eventually(lambda: guest.settle() or 429 in got, "the limit on the rate")
        for _ in range(2 * guards.MOST_CONNECTIONS):
            idle.enter_context(connect(noisy)).sendall(b"POST /act HT")
        guest.wait(3)
        assert guest.running and quiet.stop().done
        assert not guest.running and guest.ear.looping
        guest.press("Ctrl G", "Y")
        assert guest.running and noisy.stop().done and not guest.running


def test_a_phone_that_is_over_every_rate_can_still_stop(guest, phones, monkeypatch):
    to_the_clock(guest)
    monkeypatch.setattr(guards.Rate, "allows", lambda self, who: False)
    assert phones[1].ask("/view", {"version": 0})[0] == 429 and guest.running
    assert phones[1].stop().done and not guest.running and guest.ear.looping


def test_stops_go_first_and_no_flood_of_them_piles_up():
    queue = ThreadQueue(lambda: None)
    queue.send("noisy", Act(new_id(), 0, Press("x")))
    for _ in range(1000):
        queue.send("noisy", Stop(new_id()))
    queue.send("quiet", Stop(new_id()))
    kinds = [[(each.secret, type(each.request)) for each in queue.letters()] for _ in range(2)]
    assert kinds == [[("noisy", Stop), ("quiet", Stop)], [("noisy", Act)]]


def test_a_frozen_laptop_confirms_nothing_and_does_only_the_stop_when_it_wakes(
    guest, phones, monkeypatch
):
    to_the_clock(guest)
    monkeypatch.setattr(routes, "_HOLD_S", 0.2)
    leave = leaving(phones[0])
    frozen = Handset(f"http://{phones[0].authority}/")
    frozen.secret = phones[0].secret
    edition = guest.app.tonight.phones.queue.edition
    eventually(lambda: time.monotonic() - edition.at > routes._HOLD_S, "a stale edition")
    for path, body in (("/view", {"version": 0}), ("/act", leave), ("/stop", Stop(new_id()))):
        assert frozen.ask(path, body)[0] == 503
    assert guest.running
    eventually(lambda: guest.settle() or not guest.running, "the stop")
    assert guest.ear.looping and not phones[0].view.notice
