"""`tabletop score`."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tabletop.cli.reporting import each, printable
from tabletop.core.wording import named
from tabletop.games.scrabble.gcg.replay import Refereed
from tabletop.games.scrabble.recap.misses import Miss, misses, positions
from tabletop.hosting.imports import read_record
from tabletop.storage.files import data_folder
from tabletop.storage.lexicon import Lexicon
from tabletop.words.gcg.moves import write_play
from tabletop.words.solver.best import PlayFinder
from tabletop.words.tiles import Language, bracketed


def score_records(paths: Sequence[Path], as_json: bool, best: bool = False) -> int:
    @cache
    def finder(language: Language) -> PlayFinder | None:
        words = Lexicon.in_folder(data_folder()).lines(language)
        return PlayFinder(words, language) if words else None

    def best_plays(refereed: Refereed) -> Sequence[Miss]:
        language = refereed.game.settings.language
        if found := finder(language):
            return misses(positions(refereed.game), found)
        refereed.warnings.append(f"no {language.title()} word list is loaded, so no play is best")
        return ()

    def score(path: Path) -> None:
        refereed = read_record(path)
        found = best_plays(refereed) if best else ()
        if not as_json:
            print(_told(path, refereed, found))
            return
        more = {"best": [_best_described(miss) for miss in found]} if best else {}
        print(json.dumps(_described(path, refereed) | more))

    return each(paths, score)


def _play(miss: Miss) -> str | None:
    return " ".join(write_play(miss.at.board, miss.best.tiles, spelled=True)) if miss.best else None


def _best_described(miss: Miss) -> dict[str, object]:
    return {"move": miss.at.move, "score": miss.best.score if miss.best else 0, "play": _play(miss)}


def _best_told(miss: Miss, names: Sequence[str]) -> str:
    at = miss.at
    held = f"  Move {at.move}, {names[at.turn.player]} with {''.join(map(bracketed, at.rack))}"
    if miss.best is None:
        return f"{held}: no play in the list."
    more = f"{miss.gain} more than was scored" if miss.gain else "no more than was scored"
    saves = " It would have saved the round." if miss.saves else ""
    return f"{held}: {_play(miss)} for {miss.best.score}, {more}.{saves}"


def _described(path: Path, refereed: Refereed) -> dict[str, object]:
    game, seats = refereed.game, range(len(refereed.players))
    return {
        "file": str(path),
        "players": [player.nickname for player in refereed.players],
        "tiles": game.settings.language,
        "plays": [{"seat": move.seat, "score": score} for move, score in refereed.plays],
        "rounds": [
            {
                "scores": [(played.rack_scores or played.scores(game.sides)).get(s) for s in seats],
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


def _told(path: Path, refereed: Refereed, best: Sequence[Miss]) -> str:
    names, game = [player.nickname for player in refereed.players], refereed.game
    lines = [str(path)]
    for number, played in enumerate(game.rounds, 1):
        if played.verdict:
            scores = played.rack_scores or played.scores(game.sides)
            row = ", ".join(f"{names[seat]} {scores[seat]}" for seat in sorted(scores))
            title = "Final round" if played.rack_scores else f"Round {number}"
            lines.append(f"  {title}: {row}. {named(played.verdict.reason, names)}")
    lines.append("  Totals: " + ", ".join(f"{n} {game.totals[s]}" for s, n in enumerate(names)))
    if game.winners is None:
        lines.append("  The game is unfinished, and has no winner.")
    lines += (_best_told(miss, names) for miss in best)
    lines += (f"  Warning, {warning}" for warning in refereed.warnings)
    return "\n".join(map(printable, lines))
