"""The rules, the ladder and the list that a table is setting up, for the cards and house rules."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tabletop.core.forfeit_lists import ForfeitList, light_list
from tabletop.core.language import current
from tabletop.core.refusal import Refusal
from tabletop.core.value import Value
from tabletop.games.catalogue import GAMES, AnyGame, AnySettings
from tabletop.games.game import Game
from tabletop.games.ladder import Ladder
from tabletop.present.presets import FIRST_TIME, SHIPPED, ShippedPreset
from tabletop.present.stakes import OUR_LIST
from tabletop.ui.base.screen import App

S = TypeVar("S", bound=Value)


def ladder_for(app: App, game: AnyGame) -> Ladder:
    """As chosen tonight, or else as last played. It has the list's entries if it uses them."""
    tonight, view = app.tonight, app.tonight.view
    ladder = tonight.ladders.get(game.tag)
    if ladder is None and view and view.game and view.game.tag == game.tag:
        ladder = view.ladder
    ladder = ladder or ladder_in(_last_played(app, game), game)
    entries = chosen_list(app).entries
    return replace(ladder, entries=entries if ladder.uses_list else ())


def settings_for(app: App, game: Game[S, Any, Any]) -> S:
    """As chosen tonight, or else as last played."""
    played = decoded(_last_played(app, game), like=game.standard) or game.standard_in(
        current().language
    )
    return decoded(app.tonight.rules.get(game.tag, ""), like=played) or played


def _last_played(app: App, game: AnyGame) -> str:
    last = app.store.preferences.last_rules.get(game.title, "")
    return "" if app.tonight.standard_rules else last


def use_shipped(app: App, preset: ShippedPreset) -> None:
    """For every game of the evening."""
    tonight = app.tonight
    tonight.ladders = {game.tag: preset.ladder or game.ladder for game in GAMES}
    if preset is FIRST_TIME:
        tonight.forfeit_list = light_list()
    if preset.ladder is None:
        tonight.rules, tonight.standard_rules = {}, True


def shipped_in_use(app: App, games: Sequence[AnyGame]) -> ShippedPreset | None:
    """The one whose stakes all these games have, whatever the lives and the times."""

    def is_in_use(preset: ShippedPreset, game: AnyGame) -> bool:
        now, its = ladder_for(app, game), preset.ladder or game.ladder
        is_light = preset is not FIRST_TIME or now.entries == light_list().entries
        return is_light and (now.loss, now.then, now.extras_in_force) == (its.loss, its.then, ())

    return next((p for p in SHIPPED if all(is_in_use(p, game) for game in games)), None)


def chosen_list(app: App) -> ForfeitList:
    """Until the table picks one it is the evening's own, the last one kept, or the light list."""
    tonight = app.tonight
    if tonight.forfeit_list is None:
        known = [light_list()]
        # A locked or damaged file is named when the table opens the kept lists.
        with suppress(Refusal):
            known[:0] = app.store.folder.lists.read()
        if played := tonight.view.ladder.entries if tonight.view else ():
            known = [
                *(each for each in known if each.entries == played),
                ForfeitList(OUR_LIST, played),
            ]
        tonight.forfeit_list = known[0]
    return tonight.forfeit_list


def as_preset(settings: AnySettings, ladder: Ladder) -> str:
    """One JSON object with the fields of both. It has no entries, which are private."""
    fields = msgspec.to_builtins(settings) | msgspec.to_builtins(ladder)
    del fields["entries"]
    return msgspec.json.encode(fields).decode()


def decoded(text: str, like: S) -> S | None:
    """The house rules in this JSON, unless it is damaged or they are another game's."""
    with suppress(msgspec.MsgspecError):
        return msgspec.json.decode(text, type=type(like))
    return None


def ladder_in(preset: str, game: AnyGame) -> Ladder:
    """Whatever the preset lacks, or all of a damaged one, is as the game usually has it."""
    with suppress(msgspec.MsgspecError):
        fields = msgspec.json.decode(preset, type=dict[str, object])
        return msgspec.convert(msgspec.to_builtins(game.ladder) | fields, Ladder)
    return game.ladder
