"""Writes an evening out as JSON, HTML, CSV or GCG."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabletop.core.phrases import rewritten, tr
from tabletop.core.players import Player
from tabletop.core.progress import Progress, counting, unwatched
from tabletop.core.refusal import Refusal, quoted, reason_for, require
from tabletop.core.serial import to_json
from tabletop.core.textfiles import MEGABYTE
from tabletop.core.wording import team, unsteered
from tabletop.games.catalogue import game_of
from tabletop.games.game import LookUp, PlayLine
from tabletop.review.page import as_html
from tabletop.review.timeline import Frame, games_in, timeline
from tabletop.saved.evening import LIMIT_MB, Moment, SavedEvening
from tabletop.saved.format_1 import without_list_name
from tabletop.saved.reading import damage_refused
from tabletop.saved.trimming import trimmed
from tabletop.storage.files import write_private

ENDINGS = (".html", ".json", ".csv", ".gcg")
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def export(
    saved: SavedEvening,
    path: Path,
    game_number: int | None = None,
    progress: Progress = unwatched,
    look_up: LookUp | None = None,
) -> list[str]:
    """Replaces any file of that name. Returns a sentence on each thing that it could not hold."""
    ending = path.suffix.lower()
    require(
        ending in ENDINGS,
        tr("{text} must end in .json, .html, .csv or .gcg.", text=quoted(path.name)),
    )
    notes: list[str] = []
    with damage_refused():
        if ending == ".json":
            data = _as_json(saved, progress)
        elif ending == ".html":
            data = unsteered(as_html(saved, look_up)).encode()
        elif ending == ".csv":
            # The byte-order mark is what makes a spreadsheet read accents rightly.
            data = unsteered(as_csv(saved)).encode("utf-8-sig")
        else:
            text, notes = _gcg(saved, game_number)
            data = unsteered(text).encode()
    try:
        require(path.parent.is_dir(), tr("There is no folder {folder}.", folder=str(path.parent)))
        write_private(path, data)
    except OSError as error:
        raise Refusal(
            tr("The file was not written: {reason}.", reason=reason_for(error))
        ) from error
    return notes


def renamed(saved: SavedEvening, nicknames: Sequence[str]) -> SavedEvening:
    """The evening for sharing under other nicknames, so without its private answers."""
    saved = trimmed(saved)

    def unnamed(players: tuple[Player, ...]) -> tuple[Player, ...]:
        pairs = zip(players, nicknames, strict=False)
        return tuple(replace(player, nickname=nickname) for player, nickname in pairs)

    def nameless(moment: Moment) -> Moment:
        step, state = moment.step, moment.state
        earlier = tuple(replace(result, name="") for result in state.earlier)
        state = replace(state, ladder=replace(state.ladder, entries=()), earlier=earlier)
        if state.game:
            state = replace(state, game=game_of(state.game).reworded(state.game, without_list_name))
        step = replace(
            step,
            sentence=rewritten(step.sentence, without_list_name),
            facts=replace(step.facts, name=""),
        )
        return Moment(step, state, moment.players and unnamed(moment.players))

    return replace(saved, moments=tuple(map(nameless, saved.moments)))


def _as_json(saved: SavedEvening, progress: Progress) -> bytes:
    moments = [msgspec.Raw(to_json(m)) for m in counting(saved.moments, progress)]
    data = msgspec.json.encode(msgspec.structs.asdict(saved) | {"moments": moments})
    require(
        len(data) <= LIMIT_MB * MEGABYTE,
        tr(
            "As JSON this evening has more than {limit_mb} MB, so it could not be imported again. "
            "To move it, copy {id}.db from the data folder.",
            limit_mb=LIMIT_MB,
            id=saved.id,
        ),
    )
    return data


def as_csv(saved: SavedEvening) -> str:
    """A row for each step, or for each player in a step that has figures. Nothing private."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(
        (
            *"step time game_number game event player lost won score total items_left".split(),
            *"what_happened play_player play_word play_score".split(),
        )
    )
    for number, (frame, play) in enumerate(_with_plays(timeline(trimmed(saved))), 1):
        facts = frame.step.facts
        when = f"{datetime.fromtimestamp(frame.step.at):%Y-%m-%d %H:%M:%S}"
        head = (
            number,
            "" if frame.step.shifted else when,
            frame.state.game_number or "",
            _as_text(frame.state.game_title),
            facts.event,
        )
        tail = [_as_text(frame.sentence), "", "", ""]
        if play:
            name = team(frame.players[play.player].nickname, play.members)
            tail[1:] = _as_text(name), _as_text(play.word), str(play.score)
        if not facts.items_left:
            sheet.writerow((*head, *[""] * 6, *tail))
        for player, items in facts.items_left.items():
            name = _as_text(frame.players[player].nickname)
            lost, won = int(player in facts.losers), int(player in facts.winners)
            score, total = facts.scores.get(player, ""), facts.totals.get(player, "")
            sheet.writerow((*head, name, lost, won, score, total, items, *tail))
    return text.getvalue()


def _with_plays(frames: Sequence[Frame]) -> Iterator[tuple[Frame, PlayLine | None]]:
    """Each frame with the play that it entered, if any, as that play stands after corrections."""

    def plays(frame: Frame) -> Sequence[PlayLine]:
        return game_of(frame.state.game).plays(frame.state.game) if frame.state.game else ()

    for game in games_in(frames):
        final, entered = plays(game[-1]), 0
        for frame in game:
            before, entered = entered, len(plays(frame))
            yield frame, final[before] if entered > before else None


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.

    In many countries it parts cells at a semicolon, even inside our quotes.
    """
    return _FORMULA.sub(r"\1'", unsteered(cell))


def _gcg(saved: SavedEvening, game_number: int | None) -> tuple[str, list[str]]:
    games = {
        frame.state.game_number: game
        for frame in timeline(saved)
        if (game := frame.state.game) and game_of(game).has_record(game)
    }
    require(games, tr("This evening has no Scrabble game with a board, which is what GCG holds."))
    number = game_number if game_number in games else max(games)
    nicknames = [player.nickname for player in saved.players]
    record = game_of(games[number]).record(games[number], nicknames)
    notes = list(record.notes)
    if len(games) > 1:
        notes.insert(
            0, tr("A GCG file holds one game: this is game {number} of the evening.", number=number)
        )
    return record.text, notes
