"""Plays cues and speaks, where the system can. Qt's media modules are slow, so they load late."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QUrl
from PySide6.QtWidgets import QApplication

from tabletop.core.resources import resource

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

_NO_DEVICE = "No sound device was found. The watcher must keep an eye on the clock."
_NO_LIBRARY = "No sound: a system library is missing (libpulse0). The watcher must watch the clock."


class Sound:
    def __init__(self) -> None:
        self._trouble = ""
        self._prepared = False
        self._effects: dict[str, QSoundEffect] = {}
        self._devices: QMediaDevices | None = None
        self._voice: QTextToSpeech | None = None
        self._looping: str | None = None

    @property
    def trouble(self) -> str:
        """Why nothing will be heard, if that is so."""
        failed = any(e.status() == e.Status.Error for e in self._effects.values())
        return self._trouble or (_NO_DEVICE if failed else "")

    def prepare(self, again: bool = False) -> None:
        if self._prepared and not again:
            return
        # We say in our own words what is missing; Qt's remarks on each backend help nobody.
        QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false")
        self._load_effects()
        if not self._prepared and not self._trouble:
            self._load_voice()
        self._prepared = True

    def play(self, cue: str) -> None:
        if effect := self._effects.get(cue):
            effect.play()
        elif cue in ("start", "stop", "check_in"):
            QApplication.beep()

    def loop(self, cue: str | None) -> None:
        if cue and not self._effects:
            QApplication.beep()
        if cue == self._looping:
            return
        if effect := self._effects.get(self._looping or ""):
            effect.stop()
            effect.setLoopCount(1)
        self._looping = cue
        if effect := self._effects.get(cue or ""):
            effect.setLoopCount(effect.Loop.Infinite.value)
            effect.play()

    def say(self, words: str) -> None:
        if self._voice:
            self._voice.say(words)

    def hush(self) -> None:
        if self._voice:
            self._voice.stop()

    def _load_effects(self) -> None:
        """Also when a speaker is plugged in or out, so that a ringing alarm moves with it."""
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            self._trouble = _NO_LIBRARY
            return
        if self._devices is None:
            self._devices = QMediaDevices()
            self._devices.audioOutputsChanged.connect(self._load_effects)
        looping, self._looping = self._looping, None
        for effect in self._effects.values():
            effect.stop()
        self._effects = {}
        self._trouble = "" if QMediaDevices.audioOutputs() else _NO_DEVICE
        for file in resource("sounds").glob("*.wav") if not self._trouble else ():
            self._effects[file.stem] = QSoundEffect()
            self._effects[file.stem].setSource(QUrl.fromLocalFile(file))
        self.loop(looping)

    def _load_voice(self) -> None:
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return
        engines = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
        if engines == ["speechd"] and not _speech_dispatcher_is_installed():
            return
        if engines:
            voice = QTextToSpeech()
            self._voice = None if voice.state() == voice.State.Error else voice


def _speech_dispatcher_is_installed() -> bool:
    from shutil import which

    return which("speech-dispatcher") is not None
