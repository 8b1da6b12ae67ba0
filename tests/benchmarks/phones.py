"""Ten phones at the real window, all on this one machine."""

import json
import shutil
import threading
import time
from contextlib import suppress
from http.client import HTTPException

import psutil

from tabletop.phones.requests import Swap
from tests.benchmarks.figure import Figure, p95
from tests.support.browser import chromium, code_on
from tests.support.desktop import SPY
from tests.support.evenings import NAMES
from tests.support.party import Party
from tests.support.phones import Handset
from tests.support.waiting import eventually

HANDS = 10
IDLE_S = 30
# Notes when a finger lifts, and the frame after each change of the words that every phone shows.
_STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  const words = () => [...document.querySelectorAll(".middle > .line, .news h1")];
  let last = "";
  window.shown = [];
  addEventListener("pointerup", () => { window.tapped = now(); }, true);
  new MutationObserver(() => {
    if (last === (last = words().map((each) => each.textContent).join())) return;
    requestAnimationFrame(() => window.shown.push(now()));
  }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


class _Page:
    def __init__(self, party, name):
        self._phone = phone = party.let_in(name, items=4)
        phone.tap(*["Items to take off: more"] * (HANDS - 4))
        phone.choose("Longest time, in minutes", "15")
        phone.tap("Take a seat")
        phone.page.evaluate(_STOPWATCH)

    def keep_five(self):
        """Waits for the others to hear of it, and gives the time of the tap."""
        button = self._phone.button("Keep all five")
        button.tap(trial=True)
        box = button.bounding_box()
        self._phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        time.sleep(1)
        return self._phone.page.evaluate("tapped")

    def first_after(self, ms):
        return self._phone.page.evaluate("at => shown.find((each) => each > at)", ms)


class _Listener:
    """Asks as the page does, but draws nothing on the laptop's cores."""

    def __init__(self, party, name):
        self._phone, self._heard = Handset(code_on(party.desktop)), []
        self._phone.join()
        party.keys("Return")
        self._phone.answer(agreed="yes", nickname=name, longest="15", items=str(HANDS))
        threading.Thread(target=self._listen, daemon=True).start()

    def keep_five(self):
        view, tapped = self._phone.view, time.time() * 1000
        assert self._phone.act(Swap(view.scene.key, ()), view.step).done
        time.sleep(1)
        return tapped

    def first_after(self, ms):
        return next(each for each in self._heard if each > ms)

    def _listen(self):
        version = 0
        with suppress(OSError, HTTPException):
            while True:
                answer = json.loads(self._phone.fetch("/view", {"version": version})[1])
                version = answer.get("version", 0)
                self._heard += [time.time() * 1000] if answer.get("view") else []


def ten_phones(desktop):
    """Real phones draw on processors of their own, so the fewer pages, the nearer to a table."""
    tap_ms, _ = _play(desktop, pages=2)
    yield Figure("tap to shown on ten, two of them pages, 95% / 100 ms", tap_ms, 100, "ms", 1)
    tap_ms, idle_ms = _play(desktop, pages=10)
    yield Figure("the same with all ten drawn here, 95% / 100 ms", tap_ms, 100, "ms", 1)
    yield Figure("ten idle pages: the app’s CPU each second / 2%", idle_ms, 20, "ms", 1)


def _play(desktop, pages):
    """The pages join last, so they are the last to be answered."""
    desktop.env["PYTHONPATH"] = str(SPY)
    with chromium() as browser:
        party, kinds = Party(desktop, browser), [_Listener] * (10 - pages) + [_Page] * pages
        party.open("1")
        phones = {name: kind(party, name) for name, kind in zip(NAMES, kinds, strict=True)}
        party.step("Return")
        party.step("Return")
        taps_ms = [ms for _ in range(HANDS) for ms in _hand(party, phones)]
        party.step("Return")
        idle_ms = _idle_ms(party)
    desktop.end_the_app()
    del desktop.env["PYTHONPATH"]
    shutil.rmtree(party.data)
    return p95(taps_ms), idle_ms


def _hand(party, phones):
    """Each picks on their turn, so that every tap is a saved step and news for all."""
    party.step("Return")
    while party.next_step.startswith("Waiting"):
        tapped = phones[party.next_step.removeprefix("Waiting for ")].keep_five()
        yield max(phone.first_after(tapped) for phone in phones.values()) - tapped
    eventually(lambda: party.next_step.startswith(("Deal", "Play")), lambda: party.words)


def _idle_ms(party):
    """The spy, which reads the laptop's words, is stopped first."""
    (party.desktop.folder / "spy off").touch()
    both = (psutil.Process(party.app.pid), *party.desktop.processes("--as-sentry"))

    def cpu_ms():
        return sum(sum(process.cpu_times()[:2]) for process in both) * 1000

    time.sleep(5)
    before = cpu_ms()
    time.sleep(IDLE_S)
    used_ms = cpu_ms() - before
    assert not any("No answer" in phone.words for phone in party.phones.values())
    (party.desktop.folder / "spy off").unlink()
    return used_ms / IDLE_S
