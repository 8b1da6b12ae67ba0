"""Joins care to the world outside the window: the sentry's beats, and the markers on disk."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from tabletop.core.language import ENGLISH, current
from tabletop.core.phrases import joined, worded
from tabletop.hosting.hearing import Hearing
from tabletop.sentry.messages import Beat, Report
from tabletop.storage.markers import Marker, is_kept, session_of

if TYPE_CHECKING:
    from tabletop.hosting.care import Care
    from tabletop.hosting.host import Host
    from tabletop.hosting.sounding import Cue


class Sentry(Protocol):
    """What the guard needs of `SentryLink`."""

    @property
    def started(self) -> bool: ...

    @property
    def report(self) -> Report: ...

    def send(self, beat: Beat) -> None: ...

    def close(self) -> None: ...


class Guard:
    """One to a window. Call `follow` after every change, and every second while `needs_ticks`.

    `unchecked` are forfeits that were cut off and whose evening is not open here. The alarm rings
    until somebody has checked on each of their players.
    """

    def __init__(self, data: Path, sentry: Sentry) -> None:
        self.sentry = sentry
        self.hearing = Hearing()
        self.unchecked: list[Marker] = []
        self._taken_from: list[Path] = []
        self._data = data
        self._host: Host | None = None
        self._marker: Marker | None = None
        self._cues: tuple[Cue, ...] = ()
        self._speaks = True

    @property
    def care(self) -> "Care | None":
        return self._host.care if self._host else None

    @property
    def guarding(self) -> bool:
        """Whether somebody may be restrained."""
        return self.care is not None or bool(self.unchecked)

    @property
    def on_duty(self) -> bool:
        """Whether the alarm must ring if this window is lost: also for a clothespin that is on."""
        return self._has_charge or bool(self.unchecked)

    @property
    def needs_ticks(self) -> bool:
        return self._host is not None or self.guarding or self.sentry.started

    @property
    def markers(self) -> list[Marker]:
        return [self._marker, *self.unchecked] if self._marker else self.unchecked[:]

    def attend(self, host: "Host | None") -> None:
        """Follows that evening from now on. Leaving a player who is in care rings."""
        self._follow_marker()
        if self._marker:
            self.unchecked.append(self._marker)
        self._host, self._marker = host, None
        if host:
            host.before_saving_countdown = self._beat

    def take_over(self, marker: Path | None) -> None:
        """Stands in for a window that died or froze. With None, it could leave no marker."""
        session = session_of(marker) if marker else ""
        self._taken_from += [marker] if marker else []
        if self._host and self.care and session == self._host.session and not self._marker:
            self._marker = Marker(self._data, session, marker)
        else:
            self.unchecked.append(Marker(self._data, session, marker))

    def hand_back(self) -> bool:
        """Stops standing in for a frozen window that has come back, and says whether one has.

        That window puts its marker back, and rings for itself.
        """
        back = [path for path in self._taken_from if is_kept(path)]
        for marker in [each for each in self.unchecked if each.taken_from in back]:
            self.unchecked.remove(marker)
            marker.remove()
        self._taken_from = [path for path in self._taken_from if path not in back]
        return bool(back)

    def confirm_checked(self) -> None:
        """Somebody has checked on the player of the first forfeit in `unchecked`."""
        self.unchecked.pop(0).remove()

    def knocked(self) -> bool:
        """Whether a second copy of the app asks this window to come forward."""
        answered = [marker.knocked() for marker in self.markers]
        return any(answered)

    def follow(self, speaks: bool = True, has_keyboard: bool = True) -> None:
        """Brings the time, the markers and the sound up to date."""
        spoke, self._speaks = self._speaks, speaks
        if self.on_duty:
            self.hearing.follow(self.sentry.report)
        if self._host and (care := self.care):
            care.tick()
            care.follow_battery(self.sentry.report.battery)
            care.follow_keyboard(has_keyboard, bool(self._host.stop_buttons))
        self._beat(Beat(hush=spoke and not speaks))

    def play(self, sound: str) -> None:
        """Plays one sound once, to try it."""
        self._beat(Beat(cues=(sound,)))

    def play_effect(self, sound: str, volume: float, words: str = "") -> None:
        """A game's sound, and any words to go with it. None plays while somebody is in care."""
        if not self.guarding:
            self._beat(Beat(effects=(sound,) if volume else (), volume=volume or 1, words=words))

    @property
    def _has_charge(self) -> bool:
        host = self._host
        return host is not None and bool(host.care or any(each.pins for each in host.players))

    def _follow_marker(self) -> None:
        if self._host and self._has_charge:
            self._marker = self._marker or Marker(self._data, self._host.session)
        elif self._marker:
            self._marker.remove()
            self._marker = None

    def _beat(self, extra: Beat = Beat()) -> None:
        """`extra` holds what is to be heard besides what care calls for."""
        self._follow_marker()
        on_disk = [marker.path for marker in self.markers if marker.keep()]
        now = self._host.sounding() if self._host else None
        earlier, self._cues = self._cues, now.cues if now else ()
        new = [cue for cue in self._cues if cue not in earlier]
        loop = now.loop if now else None
        if self.unchecked:
            loop = "alarm"
        speaks = self._speaks and loop != "alarm"
        # What was being said belongs to a moment that is over: a locked call, a stopped countdown.
        outdated = any(cue.words and cue not in self._cues for cue in earlier)
        words = worded(joined(". ", (cue.words for cue in new if speaks)) or extra.words)
        beat = replace(
            extra,
            guarding=self.on_duty,
            marker=str(on_disk[0].absolute()) if on_disk else "",
            loop=loop,
            rings_in_ms=now.rings_in_ms if now else None,
            cues=(*dict.fromkeys(cue.sound for cue in new if cue.sound), *extra.cues),
            words=words,
            language=current().language if words else ENGLISH,
            hush=extra.hush or outdated,
        )
        self.sentry.send(beat)
