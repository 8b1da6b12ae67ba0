"""Measures each speed target beside its yardstick. `docs/performance.md` has the method.

python3 packaging/run.py bench [PART...]
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import best, hint, phones, processes, ranking, returning, screens, show
from tests.support.desktop import Desktop

PARTS = {
    "start": processes.start_and_memory,
    "timer": processes.running_timer,
    "ranking": ranking.against_treys,
    "poker": screens.poker_keys,
    "show": show.frames_and_odds,
    "hint": hint.hints,
    "scrabble": screens.scrabble_keys,
    "best": best.best_plays,
    "phones": phones.ten_phones,
    "returning": returning.back_in_the_seat,
    "listing": screens.listing,
    "work": screens.long_work,
}


def main(wanted):
    if unknown := set(wanted) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()}. The parts are: {', '.join(PARTS)}.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missed = 0
    # In the home folder, where evenings are saved: the temporary one may be memory, not a disk.
    with (
        TemporaryDirectory(prefix="tabletop-bench-", dir=Path.home()) as folder,
        Desktop(Path(folder), "1920x1080", "3840x1080") as desktop,
    ):
        desktop.env["TABLETOP_DATA_DIR"] = f"{folder}/data"
        del desktop.env["PYTHONPATH"]
        for part in wanted or PARTS:
            for figure in PARTS[part](desktop):
                print(figure, flush=True)
                missed += figure.missed
        screens.close()
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
