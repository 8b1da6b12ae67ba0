"""Which language the window is in: the one in Preferences, or else the system's."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tabletop.core.language import Locale, current, locale_for


@cache
def system_settings() -> tuple[tuple[str, ...], bool]:
    """The languages that the user has asked the system for, and whether its clock has am and pm."""
    system = QLocale.system()
    time_format = system.timeFormat(QLocale.FormatType.ShortFormat)
    return tuple(system.uiLanguages()), "ap" in time_format.lower()


@cache
def window_locale(preferred: str) -> Locale:
    languages, twelve_hours = system_settings()
    return locale_for((preferred, *languages), twelve_hours)


@contextmanager
def qt_translated() -> Iterator[None]:
    """For Qt's own file dialog, which shows where the desktop has none."""
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{current().language}", folder):
        QCoreApplication.installTranslator(translator)
    try:
        yield
    finally:
        QCoreApplication.removeTranslator(translator)
