"""`tabletop score`."""

import json
from collections.abc import Sequence
from pathlib import Path

from tabletop.cli.reporting import each, printable
from tabletop.core.wording import named
from tabletop.games.scrabble.referee import Refereed
from tabletop.hosting.imports import read_record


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
