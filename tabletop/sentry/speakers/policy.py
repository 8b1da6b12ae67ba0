"""Where the alarm must play and what must be turned up for it: pure functions of a survey."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.sentry.messages import Muffled, Setting
from tabletop.sentry.speakers.controls import MAIN_STREAM, Level, Outlet, Survey

# As a share of the system's own slider. At the very top, small speakers distort.
ALARM_VOLUME = 0.85
QUIET_BELOW = 0.3
# Systems round a volume to their own steps.
_ROUNDING = 0.02


class Change(NamedTuple):
    wanted: Setting
    found: Setting


def chosen(survey: Survey) -> Outlet | None:
    """The output that the app's sound goes to, which need not be the system's default."""
    own = (stream.outlet for stream in survey.streams if stream.name == MAIN_STREAM)
    outlet_id = next(own, survey.default)
    return next((outlet for outlet in survey.outlets if outlet.id == outlet_id), None)


def aloud(survey: Survey) -> Outlet | None:
    """The output that the alarm relies on: the built-in speakers, or the next best."""

    def rank(outlet: Outlet) -> tuple[bool, ...]:
        kind, is_chosen = outlet.kind, outlet == chosen(survey)
        return kind == "built in", bool(outlet.speaker_port), kind != "headphones" and is_chosen

    safe = (each for each in survey.outlets if each.kind != "headphones" or each.speaker_port)
    return max(safe, key=rank, default=None)


def muffled(survey: Survey) -> Muffled | None:
    outlet = chosen(survey)
    if outlet is None:
        return None
    if outlet.kind == "headphones":
        return "headphones" if aloud(survey) else "headphones only"
    own = next((each.level for each in survey.streams if each.name == MAIN_STREAM), Level())
    if outlet.level.muted or own.muted:
        return "muted"
    return "quiet" if outlet.level.volume * own.volume < QUIET_BELOW else None


def changes(survey: Survey) -> Iterator[Change]:
    """What the alarm needs now. Headphones are never raised, and nor is a stream on them."""
    relied_on = aloud(survey)
    if relied_on and relied_on.kind == "headphones":
        # Each port has a volume of its own, so the speakers' is seen only by the next survey.
        wanted, found = relied_on.speaker_port, relied_on.port
        yield Change(Setting(relied_on.id, port=wanted), Setting(relied_on.id, port=found))
        relied_on = None
    for outlet in survey.outlets:
        if outlet == relied_on or (outlet == chosen(survey) and outlet.kind == "loudspeaker"):
            yield from _raised(outlet.id, outlet.level, ALARM_VOLUME)
            for stream in survey.streams:
                if stream.outlet == outlet.id:
                    yield from _raised(stream.name, stream.level, 1)


def in_ears(survey: Survey) -> set[str]:
    """The names of the app's streams that play into headphones."""
    worn = {outlet.id for outlet in survey.outlets if outlet.kind == "headphones"}
    return {stream.name for stream in survey.streams if stream.outlet in worn}


def _raised(target: str, level: Level, volume: float) -> Iterator[Change]:
    if level.volume < volume - _ROUNDING:
        louder = (volume,) * len(level.volumes)
        yield Change(Setting(target, volumes=louder), Setting(target, volumes=level.volumes))
    if level.muted:
        yield Change(Setting(target, muted=False), Setting(target, muted=True))
