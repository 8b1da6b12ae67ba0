"""What is particular to evenings that were first saved in format 1, as plain JSON values."""

import re
from typing import Any

from tabletop.storage.wordlists import OWN_LIST

Json = dict[str, Any]
_NAMED_LIST = re.compile("your list “.*”")


def to_format_2(evening: Json) -> None:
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


def fill_in_brief_names(state: Json) -> None:
    """Format 1 saved no short name for a hand, and its upgrade to format 2 added none."""
    game = state.get("game") or {}
    for holder, whole_name in (("deal", "name"), ("showdown", "caption")):
        for hand in (game.get(holder) or {}).get("hands", ()):
            if hand.get(whole_name) and not hand.get("brief"):
                hand["brief"] = hand[whole_name].partition(",")[0]


def without_list_name(sentence: str) -> str:
    """Format 1 put the name of a word list's file into its sentences."""
    return _NAMED_LIST.sub(OWN_LIST, sentence)
