"""The `tabletop` command. Qt is loaded only when a window is asked for."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from tabletop import AS_SENTRY, CALLED_BY_SENTRY


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if arguments == [AS_SENTRY]:
        return _serve_as_sentry()
    if arguments in ([], [CALLED_BY_SENTRY]):
        return _open_window(called=bool(arguments))
    from tabletop.cli.commands import run

    return run(arguments, _open_window)


def _open_window(
    demo: bool = False,
    timer: str | None = None,
    start: bool = False,
    called: bool = False,
    *,
    phones: str | None = None,
    longest_s: int | None = None,
    practice: bool = False,
) -> int:
    from tabletop.ui.shell.startup.launch import launch

    _forbid_app_nap()
    return launch(demo, timer, start, called, phones, longest_s, practice)


def _serve_as_sentry() -> int:
    from tabletop.sentry.process import serve
    from tabletop.storage.crashes import trace_crashes
    from tabletop.storage.files import data_folder

    _forbid_app_nap()
    trace_crashes(data_folder())
    serve(data_folder())


def _forbid_app_nap() -> None:
    """macOS would otherwise hold back the timers of a window that is out of sight.

    It must come before Qt's event loop, which would release the request at its next turn.
    """
    if sys.platform == "darwin":
        # The alarm must not depend on it.
        with suppress(Exception):
            import appnope

            appnope.nope()


if __name__ == "__main__":
    sys.exit(main())
