"""Ten Chromium pages at the real window, all on this one machine."""

import shutil
import time

import psutil

from tests.benchmarks.figure import Figure, p95
from tests.support.browser import chromium
from tests.support.desktop import SPY
from tests.support.evenings import NAMES
from tests.support.party import Party
from tests.support.waiting import eventually

HANDS = 10
IDLE_S = 30
# Notes when a finger lifts, and the frame after each change of the line that every phone shows.
_STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  const line = () => [...document.querySelectorAll(".middle > .line")].map((p) => p.textContent);
  let last = String(line());
  window.shown = [];
  addEventListener("pointerup", () => { window.tapped = now(); }, true);
  new MutationObserver(() => {
    if (last === (last = String(line()))) return;
    requestAnimationFrame(() => window.shown.push(now()));
  }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


def ten_phones(desktop):
    """The spy reads the laptop's words. It is stopped for the time in which the CPU is counted."""
    desktop.env["PYTHONPATH"] = str(SPY)
    with chromium() as browser:
        party = Party(desktop, browser)
        party.open("1")
        for name in NAMES:
            phone = party.let_in(name, items=4)
            phone.tap(*["Items to take off: more"] * (HANDS - 4))
            phone.choose("At most, in minutes", "15")
            phone.tap("Take a seat")
            phone.page.evaluate(_STOPWATCH)
        party.step("Return")
        party.step("Return")
        taps_ms = [ms for _ in range(HANDS) for ms in _hand(party)]
        party.step("Return")
        idle_ms = _idle_ms(party)
    desktop.end_the_app()
    del desktop.env["PYTHONPATH"]
    shutil.rmtree(party.data)
    yield Figure("tap to saved and shown on ten phones, 95% / 100 ms", p95(taps_ms), 100, "ms", 1)
    yield Figure("ten idle phones, each second / 2%", idle_ms, 20, "ms", 1)


def _hand(party):
    """Each picks on their turn, so that every tap is a saved step and news for all."""
    party.step("Return")
    phones = party.phones
    for left in reversed(range(sum("to swap" in phone.words for phone in phones.values()))):
        time.sleep(0.6)
        phone = phones[party.next_step.removeprefix("Waiting for ")]
        box = phone.button("Keep all five").bounding_box()
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        time.sleep(0.6)
        tapped = phone.page.evaluate("tapped")
        first = "at => shown.find((each) => each > at)"
        yield max(each.page.evaluate(first, tapped) for each in phones.values()) - tapped
        if not left:
            eventually(lambda: party.next_step.startswith(("Deal", "Play")), lambda: party.words)


def _idle_ms(party):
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
