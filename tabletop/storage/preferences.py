"""The settings that outlive an evening. No nickname is ever put among them."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, reason_for
from tabletop.core.textfiles import read_bytes
from tabletop.core.value import Value
from tabletop.storage.files import write_private

LOUDEST = 10


class Preferences(Value, frozen=True):
    """House rules are kept as JSON text: `last_rules` by game, `presets` by their names.

    With no `language` the window follows the system.
    """

    animations: bool = True
    speech: bool = True
    spoken_verdict: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=LOUDEST)] = 7
    four_colours: bool = False
    tv: str = ""
    language: str = ""
    last_rules: dict[str, str] = {}
    presets: dict[str, str] = {}
    house_words: dict[str, tuple[str, ...]] = {}


def load_preferences(folder: Path) -> Preferences:
    """A damaged file, or one damaged setting in it, falls back on the default."""
    sound = {}
    with suppress(Refusal, ValueError, msgspec.MsgspecError, RecursionError):
        # Python's own reader takes every form of Unicode, in which an editor may have saved it.
        written = json.loads(read_bytes(folder / "preferences.json", 5, "the preferences"))
        for name, value in msgspec.convert(written, dict[str, object]).items():
            with suppress(msgspec.ValidationError, UnicodeError):
                msgspec.json.decode(msgspec.json.encode({name: value}), type=Preferences)
                sound[name] = value
    return msgspec.convert(sound, Preferences)


def save_preferences(folder: Path, preferences: Preferences) -> None:
    try:
        write_private(
            folder / "preferences.json", msgspec.json.format(msgspec.json.encode(preferences))
        )
    except OSError as error:
        raise Refusal(
            tr("The setting holds for now, but was not saved: {reason}.", reason=reason_for(error))
        ) from error
