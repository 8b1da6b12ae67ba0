"""The ladder and the list that a table is setting up, which the cards and the house rules share."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from tabletop.core.forfeit_lists import ForfeitList, light_list
from tabletop.core.refusal import Refusal
from tabletop.games.catalogue import AnyGame, AnySettings
from tabletop.games.ladder import Ladder
from tabletop.present.stakes import OUR_LIST
from tabletop.ui.base.screen import App


def ladder_for(app: App, game: AnyGame) -> Ladder:
    """As chosen tonight, or else as last played. It has the list's entries if it uses them."""
    tonight, view = app.tonight, app.tonight.view
    ladder = tonight.ladders.get(game.tag)
    if ladder is None and view and view.game and view.game.tag == game.tag:
        ladder = view.ladder
    ladder = ladder or ladder_in(app.store.preferences.last_rules.get(game.title, ""), game)
    entries = chosen_list(app).entries
    return replace(ladder, entries=entries if ladder.uses_list else ())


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


def ladder_in(preset: str, game: AnyGame) -> Ladder:
    """Whatever the preset lacks, or all of a damaged one, is as the game usually has it."""
    with suppress(msgspec.MsgspecError):
        fields = msgspec.json.decode(preset, type=dict[str, object])
        return msgspec.convert(msgspec.to_builtins(game.ladder) | fields, Ladder)
    return game.ladder
