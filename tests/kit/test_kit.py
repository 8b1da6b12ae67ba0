"""The kit's own promises: wrapping, the column, the list, and what counts as a fault."""

import random
from itertools import pairwise

import pytest
from PySide6.QtGui import QImage, QPainter

from tabletop.ui.kit import styles
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.column import Text, column, height_of
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene import pictures
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.text import fit, text_width

pytestmark = pytest.mark.usefixtures("qapp")
PAGE = Box(0, 0, 1280, 720)
FAMILY = "👩\N{ZERO WIDTH JOINER}👩\N{ZERO WIDTH JOINER}👧"


@pytest.mark.parametrize(
    "text",
    [
        "停止の合図は鍵を落とすことです。首と足には触らないでください。" * 2,
        "คำหยุดคือสีแดงหรือการทิ้งกุญแจลงบนพื้น" * 2,
        "/home/somebody/a-folder/with_a_long_name/and/no/space/in/it/anywhere/evening.json",
        "W" * 60,
        "e\N{COMBINING ACUTE ACCENT}" * 90,
        "𝕏y" * 40,
        FAMILY * 30,
    ],
    ids=["japanese", "thai", "path", "one letter", "accents", "beyond 16 bits", "joined emoji"],
)
def test_text_without_spaces_wraps_whole_and_parts_no_letter(text):
    fitted = fit(text, 400, 1000, 26, 500, 12)
    assert not fitted.cut and len(fitted.lines) > 1 and "".join(fitted.lines) == text
    for line in fitted.lines:
        assert text_width(line, fitted.size, 500) <= 400.5
        assert line[0] not in "。\N{COMBINING ACUTE ACCENT}\N{ZERO WIDTH JOINER}👧"


def test_a_word_shrinks_rather_than_parts_and_a_short_one_is_never_parted():
    assert fit("Featherstonehaugh wins", 210, 200, 26, 500, 3).lines[0] == "Featherstonehaugh"
    assert fit("Answer the check-in", 210, 200, 26, 500, 3).lines == ("Answer the", "check-in")


def test_wrapping_loses_no_character():
    chance = random.Random(0)
    for _ in range(300):
        text = "".join(chance.choices("ab W-.南 é/", k=chance.randrange(1, 120)))
        fitted = fit(text, chance.randrange(150, 600), 2000, 20, 500, 40)
        assert "".join(fitted.lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("height", [600, 230, 170])
def test_a_column_keeps_its_rows_in_order_and_inside_its_box(height):
    scene, box = Scene(PAGE, 1), Box(100, 50, 400, height)
    rows = Text("A heading", styles.HEADLINE), Text(""), 40, Text("many words " * 12, styles.LEAD)
    boxes = column(scene, box, *rows)
    assert boxes[1].h == 0 and boxes[2].h == 40 and not scene.faults
    assert all(upper.bottom <= lower.y for upper, lower in pairwise(boxes))
    assert boxes[0].y - box.y == pytest.approx(box.bottom - boxes[-1].bottom)
    assert box.y <= boxes[0].y
    if height == 600:
        assert boxes[-1].bottom - boxes[0].y == pytest.approx(height_of(box.w, *rows))


def test_cut_or_overflowing_text_is_a_fault_only_where_the_room_must_read_it():
    for style, is_a_fault in ((styles.LEAD, True), (styles.LEAD.cuttable, False)):
        cut, tall = Scene(PAGE, 1), Scene(PAGE, 1)
        cut.text(Box(0, 0, 100, 30), "far too long for this box", style)
        column(tall, Box(0, 0, 400, 10), Text("too tall", style))
        assert cut.cut and bool(cut.faults) == bool(tall.faults) == is_a_fault


def test_every_style_for_the_room_is_three_percent_of_the_height():
    named = [style for style in vars(styles).values() if isinstance(style, styles.Style)]
    assert named and all(style.for_room == (style.size >= 0.03 * PAGE.h) for style in named)


def test_a_repeated_id_or_key_is_a_fault():
    scene = Scene(PAGE, 1)
    commands = [Command("a", "X", print), Command("b", "X", print, id="b")]
    button_row(scene, PAGE, [*commands, Command("c", "", print), Command("d", "", print)])
    assert scene.faults == ["repeated key: X", "repeated ID: button "]


def test_a_list_scrolls_only_when_the_pick_leaves_its_sight():
    picked, scene = Chosen(0), None

    def in_sight(*keys):
        nonlocal scene
        for key in (None, *keys):
            assert key is None or scene.on_key(Key(key))
            scene = Scene(PAGE, 1, scene)
            listing = ListView("list", 20, picked.value, picked.set, row_h=50, gap=0)
            rows = listing.compose(scene, Box(0, 0, 300, 250))
        return rows[0].entry, picked.value, rows[-1].entry

    assert in_sight("↑", *"↓" * 4) == (0, 4, 4)
    assert in_sight("↓", "↓", "↑") == (2, 5, 6)
    assert in_sight(*["PgDn"] * 4) == (15, 19, 19)
    assert in_sight("PgUp") == (14, 14, 18)


@pytest.fixture
def repaints():
    """Shows a picture by its name, and says whether it had to be painted."""
    painted, window = [], QImage(1280, 720, QImage.Format.Format_RGB32)

    def paint(_painter, _box, name):
        painted.append(name)

    def show(name, side, zoom=1):
        painted.clear()
        with QPainter(window) as painter:
            painter.scale(zoom, zoom)
            pictures.paint_cached(painter, Box(0, 0, side, side), paint, name)
        return bool(painted)

    return show


def test_large_pictures_push_out_no_small_one(repaints):
    assert repaints("card", 100)
    for digit in range(200):
        repaints(digit, 500)
    assert not repaints("card", 100)


def test_a_zoomed_picture_does_not_widen_the_cache(repaints):
    repaints("label", 10, zoom=8)
    for digit in range(200):
        repaints(digit, 500)
    assert repaints(0, 500) and not repaints(199, 500)
