"""The catalogues hold every message of the source and no other, and are safe to word."""

import re
import runpy
import subprocess
import sys
from string import Formatter

import pytest

from tabletop.core.language import Locale, read_in
from tabletop.core.phrases import worded
from tabletop.ui.kit.input.key_labels import on_a_pc
from tests.support.evenings import ROOT
from tests.support.languages import TRANSLATED

pytestmark = pytest.mark.parametrize("language", TRANSLATED)
MEND = "Run packaging/make_languages.py, and translate what it leaves empty."


@pytest.fixture(scope="module")
def maker():
    return runpy.run_path(str(ROOT / "packaging/make_languages.py"))


@pytest.fixture(scope="module")
def in_the_source(maker):
    return maker["messages"]()


def both_forms(text):
    return text if isinstance(text, tuple | list) else (text,)


def pairs(catalogue):
    """Each English form with its translation."""
    for message in filter(lambda each: each.id, catalogue):
        yield from zip(both_forms(message.id), both_forms(message.string), strict=True)


def test_no_message_is_missing_or_stale(language, maker, in_the_source):
    catalogue = maker["read"](language)
    held = {
        (*(*both_forms(each.id), "")[:2], each.context or "")
        for each in catalogue
        if each.id and all(both_forms(each.string)) and not each.fuzzy
    }
    assert held == set(in_the_source), MEND
    assert not catalogue.obsolete


def test_the_app_reads_what_the_translator_wrote(language, maker):
    compiled = maker["compiled"](maker["read"](language))
    assert compiled == (ROOT / f"resources/languages/{language}.mo").read_bytes(), MEND


def test_every_placeholder_is_kept_as_it_is(language, maker):
    def fields(text):
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}

    changed = [(en, own) for en, own in pairs(maker["read"](language)) if fields(en) != fields(own)]
    assert not changed


def test_a_sentence_names_the_same_keys_as_their_buttons_do(language, maker):
    keys = r"Ctrl \w|F\d\d?|(?<!^)Enter(?! [a-z]+ card)|Esc|Backspace|PgUp|PgDn|(?<!^)Space"
    with read_in(Locale(language)):
        lost = [
            (key, own)
            for english, own in pairs(maker["read"](language))
            for key in re.findall(rf"\b(?:{keys})\b(?! the| at| one)", english)
            if worded(on_a_pc(key)) not in own
        ]
    assert not lost


def test_no_figure_changes_in_translation(language, maker):
    """A limit that reads 10 minutes in one language must not read 15 in another."""

    def figures(text):
        return set(re.findall(r"\d+", text.removeprefix("5-card")))

    catalogue = maker["read"](language)
    assert not [(en, own) for en, own in pairs(catalogue) if not figures(en) <= figures(own)]


def test_only_the_language_in_use_is_read(language):
    program = f"""
import sys
opened = []
sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
from tabletop.core.language import Locale, read_in
from tabletop.present.card.questions import AGREED
assert not [path for path in opened if path.endswith(".mo")]
with read_in(Locale({language!r})):
    assert AGREED.label.worded() != AGREED.label
print([path[-5:] for path in opened if path.endswith(".mo")], "babel" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout.strip() == f"['{language}.mo'] False", done.stderr
