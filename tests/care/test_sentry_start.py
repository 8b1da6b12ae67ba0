import os

from msgspec import json

from tabletop.sentry import spawning
from tabletop.sentry.link import SentryLink
from tabletop.sentry.messages import Beat


def test_a_sentry_is_told_that_it_guards_before_its_process_exists(data, monkeypatch):
    waiting = []

    def start(role, folder, stdin):
        os.set_blocking(stdin, False)
        waiting.append(json.decode(os.read(stdin, 4096), type=Beat))
        raise OSError

    monkeypatch.setattr(spawning, "_start", start)
    link = SentryLink(data)
    link.send(Beat(guarding=True, marker="abc", words="long " * 50_000))
    assert waiting == [Beat(guarding=True, marker="abc")] and link.report.silent
