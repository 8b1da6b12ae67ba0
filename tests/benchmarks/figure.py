"""One line of the benchmark's report."""

from pathlib import Path
from typing import NamedTuple

FRAME_MS = 1000 / 60


class Figure(NamedTuple):
    what: str
    measured: float
    yardstick: float
    unit: str
    most: float | None = None

    @property
    def missed(self):
        return self.most is not None and self.measured > self.most * self.yardstick

    def __str__(self):
        verdict = f"{'MISSED' if self.missed else 'within'} {self.most}×" if self.most else ""
        return (
            f"{self.what:<58}{self.measured:8.1f} /{self.yardstick:7.1f} {self.unit:<4}"
            f"= {self.measured / self.yardstick:4.2f}×  {verdict}"
        )


def p95(values):
    return sorted(values)[int(len(values) * 0.95)]


def resident_mib(pid="self"):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024
