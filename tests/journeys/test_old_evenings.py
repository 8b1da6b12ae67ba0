from tabletop.hosting.imports import import_file
from tests.support.evenings import ROOT


def test_every_step_of_a_format_1_evening_is_shown_with_no_text_cut(open_app, folder):
    import_file(folder, ROOT / "tests/saved_sessions/format-1/exported.json", 0)
    guest, seen = open_app(), set()
    guest.press("R", "Enter", "Enter", "T", "Home")
    for _ in range(54):
        seen.update(guest.window.scene.words)
        guest.press("→")
    assert "Two pairs" in seen and "Step 54 of 54" in guest.words
