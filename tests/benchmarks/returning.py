"""A phone that comes back to its hand after a reload, a lock or a gap in the Wi-Fi."""

import shutil
import time

from tests.benchmarks.figure import Figure
from tests.support.browser import chromium
from tests.support.desktop import SPY
from tests.support.party import Party

TRIES = 8
_SEATED = """() => {
  const words = document.body.innerText;
  return words.includes("Ada") && !words.includes("No answer");
}"""


def _reload(phone, _longer_ms):
    return phone.page.reload


def _lock(phone, longer_ms):
    phone.set_hidden(True)
    reconnect = _lose_the_wifi(phone, longer_ms)

    def wake():
        reconnect()
        phone.set_hidden(False)

    return wake


def _lose_the_wifi(phone, longer_ms):
    """The hard way: requests vanish without an error, and no event tells of the return."""
    phone.page.evaluate("""() => {
      const real = fetch;
      window.reconnect = () => { window.fetch = real; };
      window.fetch = (_, {signal}) =>
        new Promise((_, reject) => signal.addEventListener("abort", reject));
    }""")
    phone.shows("No answer from the laptop")
    time.sleep(longer_ms / 1000)
    return lambda: phone.page.evaluate("reconnect()")


def back_in_the_seat(desktop):
    """The absences differ in length, so that they end at every point between two retries."""
    desktop.env["PYTHONPATH"] = str(SPY)
    with chromium() as browser:
        party = Party(desktop, browser)
        party.open("1")
        for name in ("Ada", "Bo"):
            phone = party.let_in(name)
            phone.choose("Longest time, in minutes", "15")
            phone.tap("Take a seat")
            party.shows(name)
        party.step("Return")
        party.step("Return", "Return")
        ada = party.phones["Ada"]
        ada.shows("Pick up to three")
        for what, leave in (("reload", _reload), ("lock", _lock), ("Wi-Fi gap", _lose_the_wifi)):
            worst = max(_back_ms(ada, leave(ada, 70 * at)) for at in range(TRIES))
            yield Figure(f"back in the seat after a {what}, worst / 1 s", worst, 1000, "ms", 1)
    desktop.end_the_app()
    del desktop.env["PYTHONPATH"]
    shutil.rmtree(party.data)


def _back_ms(phone, come_back):
    began = time.perf_counter()
    come_back()
    while not phone.page.evaluate(_SEATED):
        assert time.perf_counter() - began < 30, phone.words
        time.sleep(0.01)
    return (time.perf_counter() - began) * 1000
