"""What a new window shows: the app or the timer alone. An interrupted forfeit comes first."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.storage.markers import abandoned, session_of
from tabletop.ui.base.screen import App
from tabletop.ui.shell.presenter import Presenter


def open_app(app: App, demo: bool = False, called: bool = False, practice: bool = False) -> None:
    """`called` is a window that a sentry started in the place of a lost one."""
    if demo:
        from tabletop.hosting.demo import write_samples
        from tabletop.ui.base.working import work_on
        from tabletop.ui.review.past import PastEvenings

        def look_round(_: None) -> None:
            app.go_home()
            app.show(PastEvenings(app))

        app.tonight.demo = True
        playing = partial(write_samples, app.store.folder, app.clock.now())
        work_on(app, tr("A demo: stand-ins play three sample evenings"), playing, look_round)
    app.tonight.stand_in = called
    _return_to_care(app)
    if called and not app.tonight.guard.guarding:
        app.tonight.guard.take_over(None)
    if practice and not app.tonight.guard.guarding:
        app.go("practice")


def open_timer(app: App, wanted: str, start: bool, longest_s: int | None = None) -> None:
    """Opens the timer alone. After an interrupted forfeit it stops at Ready, even with `start`."""
    from tabletop.hosting.solo import ANYONE, begin_solo, parse_wanted, skip_to_the_countdown

    def begin() -> None:
        limits = replace(ANYONE, longest_s=longest_s)
        app.begin(begin_solo(app.store.data, app.clock, parse_wanted(wanted), limits), solo=True)

    app.tonight.only_timer = True
    _return_to_care(app)
    if app.tonight.guard.guarding:
        app.tonight.after_care = begin
        return
    begin()
    if start and app.tonight.host:
        skip_to_the_countdown(app.tonight.host)


def after_first_frame(app: Presenter) -> None:
    from tabletop.ui.shell.startup.settling import settle

    settle(app)


def _return_to_care(app: App) -> None:
    """Rings for every forfeit that was cut off, and carries on the first whose evening opens."""
    store = app.store
    for marker in abandoned(store.data, frozen_too=True):
        session = session_of(marker)
        solo = session in store.solo_folder.ids()
        if app.tonight.care is None:
            from tabletop.hosting.host import Host

            with suppress(Refusal):
                file = (store.solo_folder if solo else store.folder).open(session)
                app.begin(Host.resume(file, app.clock), solo)
        app.tonight.guard.take_over(marker)
