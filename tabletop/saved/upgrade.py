"""Brings an evening from an older format to today's, as plain JSON values.

Nothing here uses the app's types, so an upgrade stays right however they change later.
"""

import re
from collections.abc import Callable
from typing import Any

from msgspec import ValidationError

from tabletop.core.players import folded

Json = dict[str, Any]


def upgrade(raw: Json, version: int) -> Json:
    """`raw` has an evening's `moments` and `clocks` as exported. It is changed in place."""
    try:
        for from_version, step in _STEPS.items():
            if version <= from_version:
                step(raw)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise ValidationError(f"it is not a whole evening of format {version}") from error
    return raw


def _from_1_to_2(evening: Json) -> None:
    """Moves clothespins and services from the Scrabble game to the players, outside undo.

    Format 1 never asked about restraints, a gag or a blindfold, so `allows` stays unanswered.
    """
    as_saved: list[Json] = []
    latest: list[Json] = []
    for moment in evening["moments"]:
        as_saved = moment.get("players") or as_saved
        players = [
            limits
            | {"last_words_s": (limits.get("longest_s") or 0) if limits.get("last_words") else 0}
            for limits in as_saved
        ]
        state = moment["state"]
        if (game := state.get("game")) and game["type"] == "scrabble":
            _move_to_the_players(game, state, players)
            _fill_in_scrabble(game)
        elif game:
            _fill_in_poker(game, state, moment["step"].get("facts", {}))
        if moment.get("players") or players != latest:
            moment["players"] = latest = players


def _move_to_the_players(game: Json, state: Json, players: list[Json]) -> None:
    pins, services = game.pop("pins", []), game.pop("services", [])
    game["pinned"] = [pin["player"] for pin in pins]
    game["servants"] = [service["servant"] for service in services]
    this_game = {"game_number": state.get("game_number", 0)}
    for pin in pins:
        # Ending the evening was format 1's last word on a clothespin.
        if not pin.get("off") and not state.get("closed"):
            wearer = players[pin["player"]]
            wearer["pins"] = [*wearer.get("pins", ()), this_game | {"placed_at": pin["placed_at"]}]
    for service in services:
        servant = players[service["servant"]]
        if service.get("winner") is not None and servant.get("servant"):
            agreed = {"winner": service["winner"], "shared": service.get("shared", False)}
            servant["serves"] = this_game | agreed


def _named_in(sentences: str, ending: str) -> list[int]:
    said = [each for each in sentences.split(".") if each.endswith(ending)]
    return [int(player) for player in re.findall(r"<@(\d+)>", "".join(said))]


def _fill_in_scrabble(game: Json) -> None:
    """Format 1 said only in a sentence who took off an item."""
    for played in game.get("rounds", ()):
        if verdict := played.get("verdict"):
            verdict["stripped"] = _named_in(verdict["consequence"], "off one item")


def _fill_in_poker(game: Json, state: Json, facts: Json) -> None:
    """Format 1 had these only in its sentences, or in another place."""
    seats = {int(player): status for player, status in game["seats"].items()}
    resting = [player for player, status in seats.items() if status == "sitting_out"]
    state["sitting_out"] = [player for player in resting if player in state["present"]]
    if not (showdown := game.get("showdown")):
        return
    for field, ending in (("stripped", "off one item"), ("timed", "the time card")):
        showdown[field] = _named_in(showdown["consequence"], ending)
    if facts.get("event") == "hand":
        facts["out"] = [player for player in facts.get("losers", ()) if seats.get(player) == "out"]
        fives = {hand["player"]: hand["five"] for hand in showdown["hands"]}
        for feat in facts.get("feats", ()):
            if feat["kind"] == "hand":
                feat["cards"] = fives.get(feat["player"], [])


def _from_2_to_3(evening: Json) -> None:
    """Numbers a nickname that is blank to the eye, or that only invisible characters set apart.

    Otherwise format 3 only adds fields, whose defaults are right for older evenings.
    """
    for moment in evening["moments"]:
        players = moment.get("players") or ()
        names = [limits["nickname"] for limits in players]
        for place, (limits, name) in enumerate(zip(players, names, strict=True)):
            alike = [other for other in names[:place] if folded(other) == folded(name)]
            if name.strip() and not folded(name):
                limits["nickname"] = f"Player #{place + 1}"
            elif alike and name.casefold() not in map(str.casefold, alike):
                limits["nickname"] = f"{name[:35]} #{place + 1}"


_STEPS: dict[int, Callable[[Json], None]] = {1: _from_1_to_2, 2: _from_2_to_3}
