"""Real browser pages, as a phone would open them from the code on the screen."""

import os
import shutil
import socket
import struct
import subprocess
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from PySide6.QtGui import QImage

from tests.support.desktop import Desktop
from tests.support.waiting import eventually, lacking, need

_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)
# Loopback counts as a secure context, and a laptop's address on the Wi-Fi does not.
_NOT_SECURE = """
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;
for (const name of ["wakeLock", "clipboard", "serviceWorker", "locks", "storage"])
  delete Navigator.prototype[name];
"""
# A page asks for news with the version that it has drawn.
_WATCH_REQUESTS = """
const plainFetch = fetch;
window.line = {acting: 0, drawn: 0, secret: ""};
window.fetch = (path, options) => {
  if (path === "/messages") return plainFetch(path, options);
  line.secret = options.headers.Authorization.slice("Bearer ".length);
  if (path === "/view") line.drawn = JSON.parse(options.body).version;
  if (path !== "/act") return plainFetch(path, options);
  line.acting++;
  return plainFetch(path, options).finally(() => line.acting--);
};
"""
_AT_REST = "!document.querySelector('[aria-disabled]') && !document.getAnimations().length"
_STEP_OF = """control => {
  const steps = [...document.querySelectorAll("[data-step]")];
  return [steps.findIndex(step => step.contains(control)), steps.findIndex(step => !step.hidden)];
}"""
_LAYOUT_FAULTS = """() => {
  const faults = [];
  // Only a word of 15 letters or more, which is somebody's nickname, may part between lines.
  const hasABrokenWord = (button) => [...button.childNodes].some((node) =>
    node.nodeType === 3 && [...node.data.matchAll(/\\p{L}+/gu)].some(({0: word, index}) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return word.length < 15 && range.getClientRects().length > 1;
    }));
  for (const each of document.querySelectorAll("button, input, h1, p")) {
    const box = each.getBoundingClientRect();
    if (!box.width || each.closest(".board")) continue;
    const name = each.getAttribute("aria-label") || (each.closest("label") ?? each).textContent;
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`off the side: ${name}`);
    if (!each.matches("button, input")) continue;
    if (each.matches("button:not(.card)") && each.scrollWidth > each.clientWidth + 1)
      faults.push(`cut: ${name}`);
    if (each.matches("button") && hasABrokenWord(each)) faults.push(`a word is broken: ${name}`);
    if (!name) faults.push(`no name: ${each.outerHTML}`);
    const target = (each.closest("label") ?? each).getBoundingClientRect();
    // The alphabet's keys are as large as those of a phone's own keyboard.
    const least = each.closest(".alphabet") ? 27.5 : 43.5;
    if (Math.min(target.width, target.height) < least) faults.push(`small: ${name}`);
    const pinned = each.matches(".stop, .scene > .foot *, .buttons .gold, .rack *");
    const care = each.closest(".care")?.getBoundingClientRect();
    if (care && box.bottom > care.bottom + 1) faults.push(`behind Stop: ${name}`);
    if (pinned && box.bottom > innerHeight + 1) faults.push(`below the screen: ${name}`);
  }
  for (const each of document.querySelectorAll("main, .scene, .foot"))
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`too wide: ${each.innerText}`);
  return faults;
}"""


def need_module(name):
    try:
        return import_module(name)
    except ImportError:
        return lacking(f"{name}, from the extra “browsers”")


@contextmanager
def chromium():
    need("chromium", "zbarimg")
    with need_module("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def webkit(folder):
    """Safari's engine, on a display of its own, where it takes no key from the app."""
    need("WebKitWebDriver", "zbarimg")
    webdriver = need_module("selenium.webdriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    (folder / "webkit").mkdir()
    with Desktop(folder / "webkit", "500x900", "500x900") as display:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), port, service_args=["--host=local"], env=display.env
        )
        with webdriver.WebKitGTK(options=options, service=driver) as browser:
            browser.set_window_size(390, 844)
            yield WebKitPage(browser)


class WebKitPage:
    def __init__(self, browser):
        self.browser, self.get = browser, browser.get

    def shows(self, words):
        read = "return document.body.innerText"
        eventually(lambda: words in self.browser.execute_script(read), words)

    def tap(self, *labels):
        for label in labels:
            self._find(
                f"//*[self::button or self::label][.='{label}'][not(@aria-disabled)]"
            ).click()

    def write(self, label, text):
        self._find(f"//input[@aria-label='{label}']").send_keys(text)

    def look(self, name):
        if folder := os.environ.get("TABLETOP_PICTURES"):
            eventually(lambda: self.browser.execute_script(f"return {_AT_REST}"), "a page at rest")
            self.browser.save_screenshot(f"{folder}/{name}.png")
        faults = self.browser.execute_script(f"return ({_LAYOUT_FAULTS})()")
        assert not faults, f"{name}: {faults}"

    def _find(self, path):
        def in_sight():
            return [e for e in self.browser.find_elements("xpath", path) if e.is_displayed()]

        return eventually(in_sight, path)[0]


def screenshot(desktop, path, title="Tabletop"):
    """From the X server's own frame buffer, which it keeps in the XWD format.

    With no `title` it is the whole desktop.
    """
    dump = (desktop.folder / "Xvfb_screen0").read_bytes()
    header = struct.unpack(">20I", dump[:80])
    width, height, line = header[4], header[5], header[12]
    pixels = dump[header[0] + 12 * header[19] :]
    screen = QImage(pixels, width, height, line, QImage.Format.Format_RGB32)
    (screen.copy(*desktop.windows()[title]["place"]) if title else screen).save(str(path))
    return path


def read_code(picture):
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def code_on(desktop, title="Tabletop"):
    picture = desktop.folder / "code.png"
    link = eventually(lambda: read_code(screenshot(desktop, picture, title)), "a QR code")
    assert link.startswith("http://127.0.0.1:")
    return link


class Handheld:
    """Each has storage of its own. With TABLETOP_PICTURES set, `look` saves a picture there."""

    def __init__(self, browser, link, size=(390, 844), language="en-GB"):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, locale=language
        )
        self.context.add_init_script(_NOT_SECURE + _WATCH_REQUESTS)
        self.context.set_default_timeout(30_000)
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(link)

    @property
    def words(self):
        return self.page.inner_text("body")

    @property
    def acting(self):
        return self.page.evaluate("line.acting")

    def has(self, versions):
        """Whether it has drawn its latest view. `versions` are the laptop's, by secret."""
        line = self.page.evaluate("line")
        return line["drawn"] >= versions.get(line["secret"], 0)

    def shows(self, words):
        eventually(lambda: words in self.words, lambda: f"{words!r} in {self.words!r}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            if name == "Take a seat" or (
                name == "Save card" and self.page.locator(".bars").count()
            ):
                self._turn_to(self.page.locator("[data-step]").last)
            elif isinstance(name, str):
                self._turn_to(self.page.locator(f'[data-step] [aria-label="{name}"]'))
            self.button(name).first.tap()

    def write(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True, include_hidden=True)
        self._turn_to(field, waits=True)
        field.fill(text)

    def choose(self, label, option):
        group = self.page.get_by_role("radiogroup", name=label, exact=True, include_hidden=True)
        self._turn_to(group, waits=True)
        group.get_by_role("radio", name=option, exact=True).tap()

    def agree(self):
        self.page.get_by_role("checkbox", name="I am 18").tap()

    def _turn_to(self, control, waits=False):
        """Goes through the card's steps, and opens its row of rarer questions."""
        if not (waits or control.count()):
            return
        for _ in range(4):
            wanted, now = control.evaluate(_STEP_OF)
            if wanted == now:
                break
            if self.page.locator(".tabs").count():
                self.page.locator(".tabs button").nth(wanted).tap()
            else:
                self.button("Next" if wanted > now else "Back").tap()
            eventually(lambda at=now: control.evaluate(_STEP_OF)[1] != at, lambda: self.words)
        if not control.is_visible():
            self.page.locator(".more").tap()

    def set_hidden(self, hidden):
        """As when the phone is locked, or woken."""
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def look(self, name):
        """Fails on a script's error, and on a control that is small, unnamed or out of reach."""
        if folder := os.environ.get("TABLETOP_PICTURES"):
            eventually(lambda: self.page.evaluate(_AT_REST), "a page at rest")
            self.page.screenshot(path=Path(folder) / f"{name}.png")
        faults = [*self.errors, *self.page.evaluate(_LAYOUT_FAULTS)]
        assert not faults, f"{name}: {faults}"

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)
