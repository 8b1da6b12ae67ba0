"""Composes what a window shows once more, as somebody with another language would see it."""

import gettext
import re

from tabletop.core import phrases
from tabletop.core.language import ENGLISH, LANGUAGES, Locale, catalogue, read_in
from tabletop.core.phrases import Phrase, looked_up, worded
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.text import Fitted

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
PSEUDO = Locale("pseudo")
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϛχυζ"
_DISGUISE = str.maketrans(_LATIN + _LATIN.upper(), _GREEK + _GREEK.upper())


class _Pseudo(gettext.NullTranslations):
    """Writes each message that German has in Greek letters, so that whatever stays Latin shows."""

    def _disguised(self, message, key):
        if key not in catalogue("de")._catalog:
            return message
        return re.sub(
            r"\{\w+\}|([^{]+)", lambda m: m[1].translate(_DISGUISE) if m[1] else m[0], message
        )

    def gettext(self, message):
        return self._disguised(message, message)

    def pgettext(self, context, message):
        return self._disguised(message, f"{context}\x04{message}")

    def ngettext(self, one, many, n):
        return self._disguised(one if n == 1 else many, (one, 0))


def said(language, text):
    """A phrase, or one of the app's messages by its English, as that language has it."""
    with read_in(Locale(language)):
        return worded(text if isinstance(text, Phrase) else looked_up(text))


def add_the_pseudo_language(monkeypatch):
    def with_pseudo(language):
        return _Pseudo() if language == PSEUDO.language else catalogue(language)

    monkeypatch.setattr(phrases, "catalogue", with_pseudo)


def scene_in(locale, window):
    with read_in(locale):
        scene = Scene(window.scene.box, 1, window.scene)
        scene.is_read = True
        window._compose(scene)
    return scene


def all_text(locale, window):
    """What is drawn, what a screen reader finds, and the names and hints of the controls."""
    scene = scene_in(locale, window)
    controls = [placed.control for placed in scene.controls.values()]
    with read_in(locale):
        names = [worded(getattr(each, part, "")) for each in controls for part in ("name", "hint")]
    # What is painted may have gone another way than what the scene says of itself.
    fitted = (given for stroke in scene.strokes for given in stroke.given)
    painted = [" ".join(each.lines) for each in fitted if isinstance(each, Fitted) and not each.cut]
    return [*painted, *scene.words, *(reading.text for reading in scene.readings), *names]


def latin_words(texts):
    """Each with the text that it stands in. A word in capitals is a key's name or lies on tiles."""
    return {word: text for text in texts for word in re.findall(r"\b[A-Za-z][a-z]+\b", text)}


_measured = set()


def faults_in_other_languages(window, small_type_too):
    """Whatever is cut there but not in English. A screen with the same words is measured once."""
    english = window.scene
    seen = (english.box, hash(tuple(english.words)))
    if seen in _measured:
        return []
    _measured.add(seen)
    faults = []
    for language in TRANSLATED:
        scene = scene_in(Locale(language), window)
        cut = [text for text in scene.cut if small_type_too and _should_fit(text, english)]
        faults += scene.faults or cut
    return faults


def _should_fit(text, english):
    """Small type may be cut where English is cut too, or for a long nickname."""
    return not english.cut and not re.search("Wilhelmina|Wolfeschlegel|stand-in", text)
