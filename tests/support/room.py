"""A real sound server, and a recording of all that it plays."""

import array
import cmath
import subprocess

from tests.support.waiting import eventually, need

RATE = 8000
_WINDOW = RATE // 50
# The alarm's two notes. No other sound has either of them loudly.
_TONES = [
    [cmath.exp(-2j * cmath.pi * hertz * i / RATE) for i in range(_WINDOW)] for hertz in (1568, 2093)
]


class Room:
    """Times are seconds of the recording, which goes on from where it was after a restart."""

    def __init__(self, desktop):
        need("pulseaudio", "parec", "pactl")
        self._desktop, self._tape = desktop, desktop.folder / "tape"
        self._socket = desktop.folder / "pulse-socket"
        desktop.env["PULSE_SERVER"] = f"unix:{self._socket}"
        self.start()

    def start(self, sink="room"):
        desktop = self._desktop
        modules = (
            f"module-null-sink sink_name={sink} sink_properties=device.description=Room",
            f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
        )
        options = ("-n", "--exit-idle-time=-1", "--use-pid-file=no")
        self.server = desktop.start("pulseaudio", *options, *(f"--load={m}" for m in modules))
        eventually(lambda: sink in desktop.run("pactl", "list", "short", "sinks"), "pulseaudio")
        form = ("--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20")
        with self._tape.open("ab") as tape:
            began = self.now()
            self._recorder = desktop.start("parec", "-d", f"{sink}.monitor", *form, stdout=tape)
        eventually(lambda: self.now() > began, "the recording")

    def stop(self):
        self.server.kill()
        self.server.wait()
        try:
            self._recorder.wait(5)
        except subprocess.TimeoutExpired:
            self._recorder.kill()

    def now(self):
        return self._tape.stat().st_size // 2 / RATE

    def samples(self, since):
        data = self._tape.read_bytes()[round(since * RATE) * 2 :]
        return array.array("h", data[: len(data) // 2 * 2])

    def alarms(self, since):
        """The times at which a note of the alarm was above half of full scale."""
        samples, found = self.samples(since), []
        for start in range(0, len(samples) - _WINDOW, _WINDOW):
            part = samples[start : start + _WINDOW]
            if max(part) > 2**14 and any(_strength(part, tone) > 2**14 for tone in _TONES):
                found.append(since + start / RATE)
        return found

    def rings(self, since=None):
        """Waits for the alarm, and returns how long after that time it came."""
        since = self.now() if since is None else since
        return eventually(lambda: self.alarms(since), "the alarm")[0] - since

    def goes_quiet(self):
        """Waits for three seconds in a row without any sound."""
        since = self.now()
        eventually(
            lambda: self.now() > since + 3 and not any(self.samples(self.now() - 3)), "silence"
        )


def _strength(part, tone):
    return abs(sum(map(complex.__mul__, tone, part))) * 2 / len(part)
