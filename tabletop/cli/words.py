"""`tabletop word` and `tabletop score`."""

import json
from collections.abc import Sequence
from pathlib import Path

from tabletop.cli.reporting import each, printable
from tabletop.core.refusal import quoted, require
from tabletop.core.wording import named
from tabletop.games.scrabble.referee import Refereed
from tabletop.hosting.imports import read_record
from tabletop.storage.files import data_folder
from tabletop.storage.preferences import load_preferences
from tabletop.storage.wordlists import WordLists
from tabletop.words.tiles import tile_set


def look_up(typed: Sequence[str], as_json: bool) -> int:
    words = [tile_set("english").spell(word.strip()) for word in typed]
    for word, given in zip(words, typed, strict=True):
        require(word.isalpha(), f"{quoted(given)} is not a word: use letters only.")
    house = load_preferences(data_folder()).house_words.get("english", ())
    unknown, judge = WordLists(data_folder()).look_up(words, "english", house)
    if as_json:
        print(json.dumps({word: word not in unknown for word in words}))
        return 0
    for word in words:
        print(f"{word} is {'not ' if word in unknown else ''}in {judge}.")
    return 0


def score_records(paths: Sequence[Path], as_json: bool) -> int:
    def score(path: Path) -> None:
        refereed = read_record(path)
        print(json.dumps(_described(path, refereed)) if as_json else _told(path, refereed))

    return each(paths, score)


def _described(path: Path, refereed: Refereed) -> dict[str, object]:
    game, seats = refereed.game, range(len(refereed.players))
    return {
        "file": str(path),
        "players": [player.nickname for player in refereed.players],
        "tiles": game.settings.language,
        "plays": [{"seat": move.seat, "score": score} for move, score in refereed.plays],
        "rounds": [
            {
                "scores": [(played.rack_scores or played.scores(game.seats)).get(s) for s in seats],
                "losers": sorted(played.verdict.losers),
                "final": bool(played.rack_scores),
            }
            for played in game.rounds
            if played.verdict
        ],
        "totals": [game.totals[seat] for seat in seats],
        "finished": game.winners is not None,
        "warnings": refereed.warnings,
    }


def _told(path: Path, refereed: Refereed) -> str:
    names, game = [player.nickname for player in refereed.players], refereed.game
    lines = [str(path)]
    for number, played in enumerate(game.rounds, 1):
        if played.verdict:
            scores = played.rack_scores or played.scores(game.seats)
            row = ", ".join(f"{names[seat]} {scores[seat]}" for seat in sorted(scores))
            title = "Final round" if played.rack_scores else f"Round {number}"
            lines.append(f"  {title}: {row}. {named(played.verdict.reason, names)}")
    lines.append("  Totals: " + ", ".join(f"{n} {game.totals[s]}" for s, n in enumerate(names)))
    if game.winners is None:
        lines.append("  The game is unfinished, and has no winner.")
    lines += (f"  Warning, {warning}" for warning in refereed.warnings)
    return "\n".join(map(printable, lines))
