"""The `tabletop` command. Qt is loaded only when a window is asked for."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments:
        return _open_window()
    from tabletop.cli.commands import run

    return run(arguments, _open_window)


def _open_window(demo: bool = False, timer: str | None = None, start: bool = False) -> int:
    from tabletop.ui.launch import launch

    return launch(demo, timer, start)


if __name__ == "__main__":
    sys.exit(main())
