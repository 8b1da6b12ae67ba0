"""Has a native crash leave a trace: where each thread was, and none of what it held."""

import faulthandler
import os
from contextlib import suppress
from pathlib import Path

from tabletop.storage.files import create_private

_LOG_BYTES = 100_000


def trace_crashes(data: Path) -> None:
    """The file is opened now, because a crashing process cannot be trusted to open one."""
    path = data / "crashes.log"
    with suppress(OSError):
        create_private(path)
        if path.stat().st_size > _LOG_BYTES:
            path.write_bytes(path.read_bytes()[-_LOG_BYTES // 2 :])
        faulthandler.enable(os.open(path, os.O_WRONLY | os.O_APPEND))
