"""Saves the manual's picture of four real pages: `python -m tests.support.phone_pictures`."""

import os
import random
import re
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from tabletop.phones.net import addresses
from tabletop.phones.requests import Lay
from tabletop.words.board import square_name
from tabletop.words.lists.wordlist import built_in
from tabletop.words.solver.best import PlayFinder
from tests.support.browser import Handheld, chromium
from tests.support.evenings import NAMES, ROOT, own_rack
from tests.support.guest import Guest
from tests.support.phones import (
    laid,
    open_to_phones,
    poker_by_phone,
    scan,
    seat_by_phone,
    to_the_clock,
)

WIDTH, HEIGHT, GAP = 360, 720, 24


def card(guest, page_of):
    open_to_phones(guest)
    phone = scan(guest)
    guest.press("Enter")
    page = page_of(phone)
    page.write("Nickname", NAMES[0])
    page.agree()
    return page


def hand(guest, page_of):
    phone = poker_by_phone(guest)[0]
    guest.press("Enter")
    page = page_of(phone)
    for index in (3, 4):
        page.page.locator(".cards button").nth(index).tap()
    return page


def rack(guest, page_of):
    open_to_phones(guest, "2")
    phones = [seat_by_phone(guest, name) for name in NAMES[:3]]
    guest.press("Enter")
    guest.choose("Tiles", "The app’s own bag")
    guest.press("Enter")
    finder = PlayFinder(built_in().lines, "english")

    def best():
        return finder.best(guest.game.board, own_rack(guest.host)).tiles

    for _ in range(7):
        assert phones[guest.game.on_turn].act(Lay(laid(best()), play=True)).done
        while guest.game.phase != "turn":
            guest.press("Enter")
    page, tiles = page_of(phones[guest.game.on_turn]), best()
    start = re.compile(f"^{square_name(tiles[0].square)},")
    page.tap(*[start] * (1 + (tiles[0].row != tiles[-1].row)))
    for tile in tiles:
        page.page.get_by_role("button", name=f"{tile.letter} tile", pressed=False).first.tap()
    return page


def stop(guest, page_of):
    phones = poker_by_phone(guest, items="0", word="red")
    to_the_clock(guest)
    guest.wait(18)
    return page_of(phones[guest.host.player_in_care - 1])


def picture(browser, guest, play):
    def answered(page):
        """The laptop is in this thread, so it answers only while this waits."""
        for _ in range(150):
            guest.settle()
            time.sleep(0.01)
        return page

    def page_of(phone):
        page = Handheld(browser, f"http://{phone.authority}/", (WIDTH, HEIGHT))
        page.page.evaluate("secret => localStorage.setItem('seat', secret)", phone.secret)
        page.page.reload()
        return answered(page)

    return QImage.fromData(answered(play(guest, page_of)).page.screenshot())


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.urandom = random.Random(4).randbytes
    addresses.candidates = lambda: [addresses.Address("127.0.0.1", "wlan0", 0)]
    _application = QApplication([])
    plays = (card, hand, rack, stop)
    sheet = QImage(len(plays) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#39414d"))
    with chromium() as browser, QPainter(sheet) as painter:
        for index, play in enumerate(plays):
            with tempfile.TemporaryDirectory() as data:
                guest = Guest(Path(data))
                place = QRect(GAP + index * (WIDTH + GAP), GAP, WIDTH, HEIGHT)
                painter.drawImage(place, picture(browser, guest, play))
                guest.vanish()
    sheet.save(f"{ROOT}/docs/pictures/phones.png")


if __name__ == "__main__":
    main()
