"""Reads the arguments and runs the command that they name."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn, Protocol

from tabletop import __version__
from tabletop.cli.reporting import complain
from tabletop.cli.terminal import files_named, prepare_output
from tabletop.core.refusal import Refusal, require


class OpenWindow(Protocol):
    """`phones` is their address, or empty for the best one."""

    def __call__(
        self,
        demo: bool = False,
        timer: str | None = None,
        start: bool = False,
        *,
        phones: str | None = None,
        longest_s: int | None = None,
        practice: bool = False,
    ) -> int: ...


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message}. See “{self.prog} --help”.")


def run(arguments: Sequence[str], open_window: OpenWindow) -> int:
    prepare_output()
    try:
        status = _dispatch(_parse(arguments), open_window)
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        return complain(str(refusal))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _dispatch(given: argparse.Namespace, open_window: OpenWindow) -> int:
    if given.practice:
        alone = given.command is None and given.phones is None and not given.demo
        require(alone, "--practice opens the practice, and goes with nothing else.")
        return open_window(practice=True)
    if given.phones is not None:
        require(
            given.command is None, f"--phones opens the window, so “{given.command}” cannot follow."
        )
        return open_window(given.demo, phones=given.phones)
    if given.command is None:
        return open_window(given.demo, None, False)
    if given.command == "timer":
        from tabletop.core.durations import parse_length
        from tabletop.hosting.solo import parse_wanted

        parse_wanted(given.time)
        if given.longest is None:
            return open_window(False, given.time, given.start)
        return open_window(False, given.time, given.start, longest_s=parse_length(given.longest))
    if given.command == "judge":
        from tabletop.cli.judge import judge_hands, tell_odds

        answer = tell_odds if given.odds else judge_hands
        return answer(given.names, given.board, given.form, given.json)
    if given.command == "sessions":
        from tabletop.cli.sessions import sessions

        return sessions(given)
    if given.command == "word":
        from tabletop.cli.lookup import look_up

        return look_up(given.names, given.json, given.list, given.language)
    from tabletop.cli.score import score_records

    return score_records(files_named(given.names), given.json, given.best)


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    given, rest = parser.parse_known_args(arguments)
    # argparse stops gathering names at the first option, but people put options anywhere.
    if rest and (not hasattr(given, "names") or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        given.names += rest
    return given


def _parser() -> _Parser:
    parser = _Parser(
        prog="tabletop",
        description="Tickle Poker and Strip Scrabble, for consenting adults. "
        "With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Tabletop {__version__}")
    parser.add_argument(
        "--demo", action="store_true", help="open with sample evenings; nothing is kept"
    )
    parser.add_argument(
        "--practice", action="store_true", help="learn a game with stand-ins; nothing is kept"
    )
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="turn phones on for the next evening, at this computer’s IP or IP:PORT",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(
        group: "argparse._SubParsersAction[_Parser]",
        name: str,
        does: str,
        names: str = "",
        json: bool = False,
    ) -> _Parser:
        made = group.add_parser(name, help=does, description=does, allow_abbrev=False)
        if names:
            made.add_argument("names", nargs="+", metavar=names)
        if json:
            made.add_argument("--json", action="store_true", help="print JSON")
        return made

    timer = command(commands, "timer", "show only the fullscreen timer")
    timer.add_argument(
        "time",
        nargs="?",
        default="",
        metavar="TIME_OR_CARD",
        help="5, 90s, 2:30, 1h, Qh or BJ; without it a card is drawn",
    )
    timer.add_argument("--longest", metavar="TIME", help="fit the card to this longest time")
    timer.add_argument("--start", action="store_true", help="go straight to the running clock")
    judge = command(commands, "judge", "settle a showdown; quote each hand", "HAND", json=True)
    judge.add_argument("--board", default="", metavar="CARDS")
    judge.add_argument("--form", choices=("draw", "stud5", "stud7", "holdem", "omaha"))
    judge.add_argument(
        "--odds", action="store_true", help="each hold'em or Omaha hand's chance of being lowest"
    )
    word = command(commands, "word", "look words up", "WORD", json=True)
    word.add_argument("--list", type=Path, metavar="FILE", help="try this list, and keep nothing")
    word.add_argument("--language", metavar="NAME", help="the tile set, such as german or de")
    score = command(
        commands, "score", "referee game records as Strip Scrabble", "FILE.gcg", json=True
    )
    score.add_argument("--best", action="store_true", help="the best play for each known rack")
    saved = command(commands, "sessions", "list, show, import, export or erase saved evenings")
    tasks = saved.add_subparsers(dest="task", metavar="TASK", required=True)
    command(tasks, "list", "list the saved evenings", json=True)
    command(tasks, "show", "print an evening's timeline").add_argument("id", metavar="ID")
    command(tasks, "import", "import .json or .gcg files", "FILE")
    export = command(tasks, "export", "write .json, .html, .csv or .gcg, by the file's ending")
    export.add_argument("id", metavar="ID")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument(
        "--anonymous", action="store_true", help="replace nicknames with Player 1, 2, …"
    )
    export.add_argument("--force", action="store_true", help="replace FILE if it exists")
    erase = command(tasks, "erase", "erase evenings for good")
    erase.add_argument("names", nargs="*", metavar="ID")
    erase.add_argument("--all", action="store_true", help="erase every evening")
    erase.add_argument("--yes", action="store_true", help="do not ask first")
    return parser
