"""A game needs nothing but its entries in the two catalogues."""

import shutil
import subprocess
import sys

from tests.support.evenings import ROOT

ENTRIES = {
    "tabletop/games/catalogue.py": {
        "\nAnyGame =": "from tests.null_game.rules import *\n\nAnyGame =",
        "TablesOwnGame())": "TablesOwnGame(), NullGame())",
        "AnyState = ": "AnyState = Null | ",
        "AnySettings = ": "AnySettings = NullSettings | ",
    },
    "tabletop/ui/games/catalogue.py": {
        "\nGAMES:": "from tests.null_game.screens import NULL\n\nGAMES:",
        "ANY_GAME)": "ANY_GAME, NULL)",
    },
}


def test_entered_in_the_catalogues_alone_it_keeps_the_contract_and_plays_in_the_window(tmp_path):
    copy = tmp_path / "app"
    for folder in ("tabletop", "resources", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    for name, entries in ENTRIES.items():
        text = (copy / name).read_text("utf-8")
        for old, new in entries.items():
            assert text.count(old) == 1
            text = text.replace(old, new)
        (copy / name).write_text(text, "utf-8")
    tests = ("tests/games/test_contract.py", "tests/null_game/journey.py")
    command = (sys.executable, "-m", "pytest", "-v", "-k", "null", *tests)
    done = subprocess.run(
        command, cwd=copy, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "imported[null] PASSED" in done.stdout and "reviewed PASSED" in done.stdout
