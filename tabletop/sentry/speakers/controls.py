"""What each system's sound controls must tell and do."""

from typing import Literal, Protocol

from tabletop.core.value import Value
from tabletop.sentry.messages import Setting

# The names of the app's two streams, as a system's mixer shows them.
MAIN_STREAM = "Tabletop"
SECOND_STREAM = "Tabletop alarm"

# `loudspeaker` is an outside one, such as a TV's. Behind `unknown` there may be headphones.
Kind = Literal["built in", "loudspeaker", "headphones", "unknown"]


class Level(Value, frozen=True):
    """`volumes` is empty where the system has no control, as for HDMI on a Mac."""

    muted: bool = False
    volumes: tuple[float, ...] = ()

    @property
    def volume(self) -> float:
        return max(self.volumes, default=1)


class Outlet(Value, frozen=True):
    """One sound output. `name` is the one that the system shows.

    Where headphones share it with the built-in speakers, `port` is the one in use and
    `speaker_port` is theirs.
    """

    id: str
    name: str
    kind: Kind
    level: Level
    port: str = ""
    speaker_port: str = ""


class Stream(Value, frozen=True):
    """One of the app's own. `outlet` is the ID of the output that it really plays on."""

    name: str
    outlet: str
    level: Level = Level()


class Survey(Value, frozen=True):
    """Only real outputs are listed. `default` is the ID of the one that new streams get."""

    outlets: tuple[Outlet, ...]
    default: str
    streams: tuple[Stream, ...] = ()


class Controls(Protocol):
    """Made and used on one thread. Any call may raise or hang."""

    def survey(self) -> Survey: ...

    def apply(self, setting: Setting) -> None:
        """Does nothing if its target has gone."""

    def close(self) -> None: ...
