"""Mends a gap of Wine's own, outside the product. `.ci/wine` has Python run it first."""

import sys
from importlib.abc import MetaPathFinder


class BeforeTheWidgets(MetaPathFinder):
    """Qt asks Windows for its colours in a way that crashes Wine 8."""

    def find_spec(self, name, path, target=None):
        if name == "PySide6.QtWidgets":
            from PySide6.QtGui import QGuiApplication

            QGuiApplication.setDesktopSettingsAware(False)


sys.meta_path.insert(0, BeforeTheWidgets())
