"""Phones without a browser: straight at the switchboard, or over HTTP as the page would ask."""

import http.client
import json
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.parse import urlsplit

import msgspec

from tabletop.hosting.gathering import Gathering
from tabletop.hosting.seating import Seating
from tabletop.phones.requests import Act, Answer, Draft, Join, Placed, Press, Stop
from tabletop.phones.seat import Situation
from tabletop.phones.seats.switchboard import Switchboard
from tabletop.phones.views import PhoneView, Reply
from tests.support.evenings import NAMES
from tests.support.playing import play_on


def new_id():
    return uuid.uuid4().hex


def laid(tiles):
    return tuple(Placed(tile.row, tile.column, tile.letter, tile.blank) for tile in tiles)


class Moves:
    """What a player does with the `view` on their phone. `act` sends it."""

    @property
    def scene(self):
        return self.view.scene

    @property
    def labels(self):
        view = self.view
        return [each.label for each in (*view.scene.buttons, *view.menu)]

    def press(self, label):
        view = self.view
        fan = getattr(view.scene, "fan", None)
        offered = [*view.scene.buttons, *view.menu, *filter(None, [fan])]
        found = next((each for each in offered if each.label.startswith(label)), None)
        assert found, f"no {label!r} among {[each.label for each in offered]}"
        return self.stop(ends=found.ends) if found.ends else self.act(Press(found.id))

    def answer(self, read_s=0, yes_to=(), step=None, **answers):
        answers = {name.replace("_", " "): value for name, value in answers.items()}
        return self.act(Answer(self.view.form.key, answers, read_s, yes_to, step))

    def draft(self, **answers):
        return self.act(Draft(self.view.form.key, answers))


class Exchange:
    """A switchboard for this host, with no server and no window."""

    def __init__(self, host, seats=None, look_up=lambda words, language: ((), "a list")):
        self.host = host
        self.seating = Seating(host)
        self.board = Switchboard(
            Situation(look_up, Gathering(host.room), host, host.view(), self.seating, inviting=True)
        )
        host.room.has_phone = lambda player: self.board.register.phone_of(player) is not None
        seats = range(len(host.players)) if seats is None else seats
        self.phones = {player: self.admit(player) for player in seats}

    def __getitem__(self, player):
        return self.phones[player]

    def follow(self, **changes):
        """As the window does after every change."""
        board = self.board
        board.advance()
        for part in board.director.parts:
            while part.thinking:
                part.think()
        self.seating.advance()
        board.follow(replace(board.director.situation, view=self.host.view(), **changes))

    def admit(self, player):
        register = self.board.register
        secret = self.board.join(Join(new_id(), register.code)).secret
        register.admit(register.phones[secret], player)
        return Extension(self, secret)


class Extension(Moves):
    def __init__(self, exchange, secret):
        self.exchange, self.secret = exchange, secret

    @property
    def view(self):
        self.exchange.follow()
        board = self.exchange.board
        return board.view(board.register.phones[self.secret])

    def act(self, move, step=None, id=None):
        step = self.view.step if step is None else step
        return self.send(Act(id or new_id(), step, move))

    def stop(self, id=None, ends=""):
        return self.send(Stop(id or new_id(), ends))

    def send(self, request):
        self.exchange.follow()
        reply = self.exchange.board.handle(self.secret, request)
        self.exchange.follow()
        return reply


class Handset(Moves):
    """`pump` lets a window in this process have its turn while a request waits."""

    def __init__(self, link, pump=None, language="en"):
        self.language = language
        parts = urlsplit(link)
        assert parts.hostname.startswith("127.")
        self.authority, self.code, self.secret, self._pump = parts.netloc, parts.fragment, "", pump

    def ask(self, path, body=b"", method="POST", **headers):
        """The status, body and headers of the answer. A header given as None is left out."""
        if self._pump is None:
            return self.fetch(path, body, method, **headers)
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self.fetch, path, body, method, **headers)
            while not answer.done():
                self._pump()
                time.sleep(0.001)
        self._pump()
        return answer.result()

    def fetch(self, path, body=b"", method="POST", **headers):
        usual = {
            "Origin": f"http://{self.authority}",
            "Authorization": f"Bearer {self.secret}",
            "Accept-Language": self.language,
        }
        sent = {name: value for name, value in (usual | headers).items() if value is not None}
        line = http.client.HTTPConnection(self.authority, timeout=20)
        try:
            body = body if isinstance(body, bytes) else msgspec.json.encode(body)
            line.request(method, path, body, sent)
            answer = line.getresponse()
            return answer.status, answer.read(), answer.headers
        finally:
            line.close()

    def join(self):
        reply = self._reply("/join", Join(new_id(), self.code))
        self.secret = reply.secret
        return reply

    @property
    def view(self):
        status, body, _ = self.ask("/view", {"version": 0})
        assert status == 200, body
        return msgspec.convert(json.loads(body)["view"], PhoneView)

    def act(self, move, step=None, id=None):
        step = self.view.step if step is None else step
        return self._reply("/act", Act(id or new_id(), step, move))

    def stop(self, ends=""):
        return self._reply("/stop", Stop(new_id(), ends))

    def _reply(self, path, request):
        return msgspec.convert(json.loads(self.ask(path, request)[1])["reply"], Reply)


def scan(guest, language="en"):
    """A phone that has read the code on the guest's laptop, and is waiting to be let in."""
    phone = Handset(guest.app.tonight.phones.link, guest.settle, language)
    assert phone.join().done
    return phone


def seat_by_phone(guest, name, language="en", **answers):
    phone = scan(guest, language)
    guest.press("Enter")
    asked = {question.id for question in phone.view.form.questions}
    usual = {"agreed": "yes", "nickname": name, "longest": "30"}
    reply = phone.answer(**{key: value for key, value in usual.items() if key in asked} | answers)
    assert reply.done, reply
    return phone


def open_to_phones(guest, game="1"):
    """From home to the code."""
    guest.press("N", game, "F2", "Enter")
    assert "Scan to join" in guest.words


def poker_by_phone(guest, names=NAMES[:3], **answers):
    """Up to the first deal of private five-card draw."""
    open_to_phones(guest)
    phones = [seat_by_phone(guest, name, **answers) for name in names]
    guest.press("Enter", "Enter")
    return phones


def to_the_clock(guest, go=True):
    """For a table where nobody has an item left."""
    while not guest.view.forfeit:
        guest.app.run(lambda: play_on(guest.host, 1), by_player=False)
    guest.press("Enter", "Enter", "Enter", *["Enter"] * go)
    assert guest.view.forfeit.stage == "revealed" and guest.running == go
