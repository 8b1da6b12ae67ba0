"""`tabletop sessions`."""

import argparse
import getpass
import json
import os
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

from tabletop.cli.reporting import complain, each, printable
from tabletop.cli.terminal import files_named, piped_line
from tabletop.core.dates import day
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import won_by
from tabletop.hosting.imports import import_file
from tabletop.review.exports import export, renamed
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load
from tabletop.saved.trimming import NOT_TRIMMED, trim_ended
from tabletop.storage.files import data_folder
from tabletop.storage.folder import SessionFolder
from tabletop.storage.lexicon import Lexicon
from tabletop.storage.wordlists import WordLists


def sessions(given: argparse.Namespace) -> int:
    folder = SessionFolder(data_folder() / "sessions")
    if given.task == "erase":
        return _erase(folder, given.names, given.all, given.yes)
    if folder.locked:
        _unlock(folder)
        if folder.keys.unfinished:
            complain(f"Not encrypted: {', '.join(folder.not_encrypted())}.")
    for cause in trim_ended(folder):
        complain(f"{NOT_TRIMMED} {cause}")
    if given.task == "list":
        return _list(folder, given.json)
    if given.task == "import":
        return each(files_named(given.names), lambda path: _import(folder, path))
    saved = load(folder, given.id)
    if given.task == "show":
        frames = timeline(saved)
        print(day(saved.moments[0].step.at))
        for frame in frames:
            print(f"{frame.step.time_of_day:5}  {printable(frame.sentence)}")
        return 0
    require(
        given.force or not os.path.lexists(given.file),
        f"There is already a file {printable(str(given.file))}. Add --force to replace it.",
    )
    if given.anonymous:
        saved = renamed(saved, [f"Player {n + 1}" for n in range(len(saved.players))])
    for note in export(saved, given.file, look_up=Lexicon.in_folder(data_folder()).look_up):
        print(note)
    return 0


def _unlock(folder: SessionFolder) -> None:
    """The passphrase comes from standard input, never from an argument, which others can see."""
    try:
        passphrase = getpass.getpass("Passphrase: ") if _interactive() else piped_line()
    except UnicodeError as error:
        raise Refusal("The passphrase on standard input must be UTF-8.") from error
    except (EOFError, OSError):
        passphrase = ""
    require(passphrase, "The saved evenings are locked. Give the passphrase on standard input.")
    folder.unlock(passphrase)


def _interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def _list(folder: SessionFolder, as_json: bool) -> int:
    rows = []
    for session in folder.ids():
        try:
            rows.append((session, folder.summary(session)))
        except Refusal as refusal:
            complain(f"{session}: {refusal}")
    if as_json:
        described = [
            {
                "id": session,
                "players": summary.players,
                "began": datetime.fromtimestamp(summary.began_at, UTC).isoformat(
                    timespec="seconds"
                ),
                "games": [{"game": g.game, "winners": g.winners} for g in summary.games],
                "finished": summary.finished,
                "imported": summary.imported,
            }
            for session, summary in rows
        ]
        print(json.dumps(described))
        return 0
    for session, summary in rows:
        games: list[str] = [won_by(g.game, g.winners) for g in summary.games]
        games += [] if summary.finished else ["unfinished"]
        games += ["imported"] if summary.imported else []
        line = (
            f"{session}  {day(summary.began_at)}  {', '.join(summary.players)}  {'; '.join(games)}"
        )
        print(printable(line))
    if not rows:
        print("There are no saved evenings.")
    return 0


def _import(folder: SessionFolder, path: Path) -> None:
    session, notes = import_file(folder, path, time.time())
    print(session)
    for note in notes:
        complain(f"{path}: {note}")


def _erase(folder: SessionFolder, ids: list[str], everything: bool, sure: bool) -> int:
    require(bool(ids) != everything, "Name the evenings to erase, or give --all, but not both.")
    if not sure:
        require(_interactive(), "Nothing was erased. Add --yes to erase without being asked.")
        what = "every saved evening" if everything else f"{len(ids)} evening{'s' * (len(ids) != 1)}"
        try:
            sure = input(f"Erase {what} for good? Type yes: ").strip().lower() in ("y", "yes")
        except EOFError:
            sure = False
        require(sure, "Nothing was erased.")
    if everything:
        folder.erase_all()
        WordLists(data_folder()).forget_names()
    return each(ids, folder.erase)
