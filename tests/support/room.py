"""A real sound server, and a recording of all that it plays."""

import array
import cmath
import json
import subprocess

from tests.support.waiting import eventually, need

RATE = 8000
_WINDOW = RATE // 50
# The alarm's two notes. No other sound has either of them loudly.
_TONES = [
    [cmath.exp(-2j * cmath.pi * hertz * i / RATE) for i in range(_WINDOW)] for hertz in (1568, 2093)
]


class Tape:
    """What one output plays. Times are seconds of the recording, which goes on after a restart."""

    def __init__(self, desktop, name):
        self._desktop, self._tape = desktop, desktop.folder / f"{name}.tape"

    def record(self, sink):
        form = ("--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20")
        with self._tape.open("ab") as tape:
            began = self.now()
            self.recorder = self._desktop.start(
                "parec", "-d", f"{sink}.monitor", *form, stdout=tape
            )
        eventually(lambda: self.now() > began, "the recording")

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

    def after_the_alarm(self):
        """Waits until no alarm has sounded for longer than its own pauses, and gives the time."""
        eventually(lambda: not self.alarms(max(0, self.now() - 1.5)), "the alarm’s end")
        return self.now()

    def goes_quiet(self):
        """Waits for three seconds in a row without any sound."""
        since = self.now()
        eventually(
            lambda: self.now() > since + 3 and not any(self.samples(self.now() - 3)), "silence"
        )


class Room(Tape):
    """The sound server, with the laptop's own speakers as its first output."""

    def __init__(self, desktop):
        need("pulseaudio", "parec", "pactl")
        super().__init__(desktop, "room")
        self._socket = desktop.folder / "pulse-socket"
        desktop.env["PULSE_SERVER"] = f"unix:{self._socket}"
        self.start()

    def start(self, sink="room"):
        modules = (
            f"module-null-sink {_sink(sink, 'Room', 'internal')}",
            f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
        )
        options = ("-n", "--exit-idle-time=-1", "--use-pid-file=no")
        self.server = self._desktop.start("pulseaudio", *options, *(f"--load={m}" for m in modules))
        eventually(lambda: sink in self.pactl("list", "short", "sinks"), "pulseaudio")
        # Or the recording would follow the default to an output that is plugged in later.
        self.pactl("set-default-source", f"{sink}.monitor")
        self.pactl("set-default-sink", sink)
        self.record(sink)

    def stop(self):
        self.server.kill()
        self.server.wait()
        try:
            self.recorder.wait(5)
        except subprocess.TimeoutExpired:
            self.recorder.kill()

    def plug_in(self, name, form_factor):
        """A second output, whose sink has its name in lower case."""
        self.pactl("load-module", "module-null-sink", _sink(name.lower(), name, form_factor))
        tape = Tape(self._desktop, name)
        tape.record(name.lower())
        return tape

    def pactl(self, *words):
        return self._desktop.run("pactl", *words)

    def stream(self):
        """The number of the app's main stream."""

        def own():
            streams = json.loads(self.pactl("--format=json", "list", "sink-inputs"))
            return [s for s in streams if s["properties"]["application.name"] == "Tabletop"]

        return str(eventually(own, "the app’s stream")[0]["index"])

    def levels(self):
        """Whether each output and the app's main stream is muted, and its volumes."""
        sinks = json.loads(self.pactl("--format=json", "list", "sinks"))
        streams = json.loads(self.pactl("--format=json", "list", "sink-inputs"))
        named = {each["name"]: each for each in sinks}
        named |= {each["properties"]["application.name"]: each for each in streams}
        named.pop("Tabletop alarm", None)
        return {
            name: (each["mute"], [channel["value"] for channel in each["volume"].values()])
            for name, each in named.items()
        }


def _sink(sink, name, form_factor):
    properties = f"device.description={name} device.form_factor={form_factor}"
    return f'sink_name={sink} sink_properties="{properties}"'


def _strength(part, tone):
    return abs(sum(map(complex.__mul__, tone, part))) * 2 / len(part)
