"""What is particular to evenings that were saved in format 2, as plain JSON values."""

from collections import Counter

from tabletop.core.players import folded
from tabletop.saved.format_1 import Json, fill_in_brief_names

_OPT_INS = {
    "shot": "shot_cap",
    "clothespin": "clothespin",
    "paddle": "paddle_cap",
    "servant": "servant",
}


def to_format_3(evening: Json) -> None:
    """A time card that was drawn before cards were fitted keeps the time that it had."""
    moments = evening["moments"]
    games = [moment["state"].get("game") or {} for moment in moments]
    extras_asked = any(game.get("type") == "scrabble" for game in games)
    for moment, game in zip(moments, games, strict=True):
        state, players = moment["state"], moment.get("players") or []
        fill_in_brief_names(state)
        if game:
            _move_the_stakes_out(game, state)
        for forfeit in state.get("forfeits", ()):
            forfeit["rules"]["fitted"] = False
        for limits in players:
            _key_the_opt_ins(limits, extras_asked)
        _tell_nicknames_apart(players)
    _count_hands_lost(moments, games)


def _move_the_stakes_out(game: Json, state: Json) -> None:
    """Each game gets the ladder that it always had."""
    settings = game["settings"]
    state["ladder"] = {
        "then": "extras" if game["type"] == "scrabble" else "time card",
        "timing": settings.pop("timing", {}),
        "extras": settings.pop("extras", []),
    }
    due = game.pop("extras_due", [])
    for owed in due:
        barred = (owed["player"], *game.get("left", ()))
        owed["givers"] = [giver for giver in owed["givers"] if giver not in barred]
    state["extras"] = {"due": due} | {
        field: game.pop(field, []) for field in ("shots", "pinned", "servants")
    }


def _key_the_opt_ins(limits: Json, asked: bool) -> None:
    """Only Scrabble asked about the extras. Without it, what is off is still to be asked."""
    answers = {extra: int(limits.pop(field, 0)) for extra, field in _OPT_INS.items()}
    limits["opt_ins"] = {extra: answer for extra, answer in answers.items() if answer or asked}


def _tell_nicknames_apart(players: list[Json]) -> None:
    """Numbers one that is blank to the eye, or that only invisible characters set apart."""
    names = [limits["nickname"] for limits in players]
    for place, (limits, name) in enumerate(zip(players, names, strict=True)):
        alike = [other for other in names[:place] if folded(other) == folded(name)]
        if name.strip() and not folded(name):
            limits["nickname"] = f"Player #{place + 1}"
        elif alike and name.casefold() not in map(str.casefold, alike):
            limits["nickname"] = f"{name[:35]} #{place + 1}"


def _count_hands_lost(moments: list[Json], games: list[Json]) -> None:
    """Format 2 had them only in the facts of poker's steps."""
    for number, (moment, game) in enumerate(zip(moments, games, strict=True)):
        if game.get("type") != "poker":
            continue
        step = moment["step"]
        facts, returns_to = step.get("facts", {}), step.get("returns_to")
        before = games[number - 1 if returns_to is None else returns_to]
        lost = Counter({} if facts.get("event") == "start" else before.get("lost", {}))
        if facts.get("event") == "hand":
            lost.update(dict.fromkeys(map(str, facts.get("players", ())), 0))
        lost.update(map(str, facts.get("losers", ())))
        game["lost"] = dict(lost)
