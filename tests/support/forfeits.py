"""A host at each stage of a forfeit, and a stand-in for the sentry."""

from tabletop.games.rules import StartForfeit
from tabletop.games.stakes.timecard import ConfirmReady, Heard, Reveal, StartLastWords
from tabletop.hosting.host import Host
from tabletop.sentry.messages import Beat, Report
from tabletop.timer.lastwords import Call
from tabletop.timer.timecard import TimeRules
from tests.support.evenings import FakeClock, evening

READY = ConfirmReady(1, gag_in=False)


class Ear:
    """Takes the beats in the sentry's place."""

    def __init__(self):
        self.heard, self.beat = [], Beat()
        self.report, self.started = Report("Test speakers"), False

    @property
    def looping(self):
        return self.beat.loop

    def send(self, beat):
        self.beat = beat
        self.heard += [*beat.cues, *beat.effects, *([f"say {beat.words}"] if beat.words else [])]

    def close(self):
        pass


def at_ready(plan_s=600, rules=TimeRules(), **options):
    host = evening(3, **{"last_words": True, **options})
    host.perform(StartForfeit(0, rules, plan_s))
    return host


def poised(plan_s=600, rules=TimeRules(), **options):
    host = at_ready(plan_s, rules, **options)
    host.perform(READY)
    return host


def running(plan_s, **options):
    clock = options.pop("clock", None) or FakeClock()
    host = poised(plan_s, clock=clock, **{"longest_s": 14_400, **options})
    host.perform(Reveal())
    host.go()
    return host, clock


def go_on(host):
    host.care.ask_to_go_on()
    host.care.go_on()


def free_for_a_break(host):
    host.care.ask_about_a_break()
    host.care.free_for_a_break()


def pass_seconds(host, clock, seconds):
    """Returns each sound that began meanwhile, with the second at which it did."""
    began, before = [], host.sounding()
    for second in range(1, seconds + 1):
        clock.run(1000)
        host.care.tick()
        now = host.sounding()
        began += [(second, cue.sound) for cue in now.cues if cue not in before.cues]
        began += [(second, now.loop)] if now.loop and now.loop != before.loop else []
        before = now
    return began


STAGES = {
    "ready": lambda host: None,
    "face down": lambda host: host.perform(READY),
    "calling": lambda host: host.perform(StartLastWords()),
    "called": lambda host: host.perform(Heard(Call("nothing"))),
    "revealed": lambda host: host.perform(Reveal()),
    "running": lambda host: host.go(),
    "stopped": lambda host: host.care.stop("key"),
    "on a break": free_for_a_break,
    "over": lambda host: host.end_forfeit(),
}


def at(stage, **options):
    clock = FakeClock()
    host = at_ready(clock=clock, **options)
    for name, step in STAGES.items():
        step(host)
        if name == stage:
            return host, clock
    raise AssertionError(stage)


def restarted(folder, host, clock):
    host.file.close()
    return Host.resume(folder.open(host.session), clock)
