"""Whether the room will hear the app: what the table has heard, and what has changed since."""

from tabletop.core.phrases import tr
from tabletop.sentry.messages import Muffled, Report

NO_SOUND = tr("No sound: the alarm cannot be heard")
_LONGEST_NAME = 36


def _muffled(how: Muffled, name: str) -> str:
    return {
        "muted": tr("{output} is muted: only the alarm will sound", output=name),
        "quiet": tr("{output} is turned down: only the alarm will be loud", output=name),
        "headphones": tr("Sound goes to {output}: only the alarm plays aloud", output=name),
        "headphones only": tr(
            "Sound goes to {output}: the room cannot hear the alarm", output=name
        ),
    }[how]


class Hearing:
    """One to an evening. Give `follow` each of the sentry's reports while somebody is in care."""

    def __init__(self) -> None:
        self._report = Report()
        self._known_output = ""
        self._heard = False

    @property
    def alarm_heard(self) -> bool:
        """Whether the table has heard the alarm this evening, on the output that is in use."""
        return self._heard and not self._changed

    @property
    def warning(self) -> str:
        """A sentence for every screen, or nothing."""
        report, name = self._report, self._report.output or tr("The sound")
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"
        if report.silent:
            return NO_SOUND
        if report.muffled:
            return _muffled(report.muffled, name)
        return tr("The sound has moved to {name}", name=name) if self._changed else ""

    def follow(self, report: Report) -> None:
        self._report = report
        self._known_output = self._known_output or report.output

    def confirm(self) -> None:
        """The table says that it has heard the alarm."""
        self._heard, self._known_output = True, self._report.output

    @property
    def _changed(self) -> bool:
        return self._report.output not in ("", self._known_output)
