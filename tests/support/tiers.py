"""The two tiers of tests. The quick one runs a sample of what `--all` runs in full."""

import pytest

# `conftest.py` sets it before any test is imported.
ALL = False


def scaled(quick, full):
    """The length of a seeded run."""
    return full if ALL else quick


def sampled(cases, quick):
    """Cases for `parametrize`, of which the quick tier runs those at the places in `quick`."""
    rows = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [
        pytest.param(*row, marks=() if at in quick else pytest.mark.slow)
        for at, row in enumerate(rows)
    ]
