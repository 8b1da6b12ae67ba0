"""Draws `resources/icon.png` with the app's own cards and tiles."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from tabletop.ui.kit import theme
from tabletop.ui.kit.art.cards import paint_turned
from tabletop.ui.kit.art.drawings import paint_felt
from tabletop.ui.kit.art.tiles import paint_tile
from tabletop.ui.kit.box import Box


def main() -> None:
    application = QGuiApplication(["icon", "-platform", "offscreen"])
    image = QImage(256, 256, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_felt(painter, Box(6, 6, 244, 244), 54)
        paint_turned(painter, Box(96, 120, 0, 0), 100, None, 1, -16)
        paint_turned(painter, Box(134, 114, 0, 0), 104, "As", 1, 6)
        paint_tile(painter, Box(140, 140, 82, 82), "T", 1, theme.GOLD)
    image.save(str(Path(__file__).parent.parent / "resources" / "icon.png"))
    application.shutdown()


if __name__ == "__main__":
    main()
