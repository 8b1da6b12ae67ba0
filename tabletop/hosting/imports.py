"""Brings evenings in, from our own JSON or from a GCG record: whole or not at all."""

import os
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.progress import Progress, between, counting, unwatched
from tabletop.core.refusal import Refusal, require
from tabletop.core.serial import to_json
from tabletop.core.steps import Facts, Step
from tabletop.core.textfiles import MEGABYTE, decode, read_bytes
from tabletop.games.evening import Evening
from tabletop.games.rules import absorb
from tabletop.games.scrabble.game import StripScrabble
from tabletop.games.scrabble.gcg.replay import Refereed, referee
from tabletop.hosting.checking import check_evening
from tabletop.review.figures import recap
from tabletop.review.timeline import timeline
from tabletop.saved.evening import LIMIT_MB, Moment, SavedEvening
from tabletop.saved.reading import damage_refused, decode_evening, load
from tabletop.storage.folder import SessionFolder, new_id
from tabletop.words.gcg import reading


def read_record(path: Path) -> Refereed:
    return referee(reading.decoded(read_bytes(path, reading.LIMIT_MB, tr("a game record"))))


def import_file(
    folder: SessionFolder, path: Path, now: float, progress: Progress = unwatched
) -> tuple[str, list[str]]:
    """Returns the evening's ID, and anything worth telling about the file."""
    ending = path.suffix.lower()
    require(ending in (".json", ".gcg"), tr("Only .json and .gcg files can be imported."))
    if ending == ".gcg":
        refereed = read_record(path)
        saved, notes = _from_record(refereed, now, between(0.1, 0.8, progress)), refereed.warnings
    else:
        text = decode(read_bytes(path, LIMIT_MB, tr("a session")))
        saved, notes = from_json(text, between(0, 0.8, progress)), []
    if saved.id in folder.ids():
        if _is_here(folder, saved):
            return saved.id, [tr("This evening was already here.")]
        saved = replace(saved, id=new_id(saved.moments[0].step.at))
    entries = saved.entries(between(0.8, 1, progress))
    folder.install(saved.id, entries, saved.clocks, saved.summary())
    return saved.id, notes


def from_json(text: str | bytes, progress: Progress = unwatched) -> SavedEvening:
    """An evening that can be reviewed, exported and played on, or else a refusal with the cause."""
    try:
        saved = decode_evening(text, between(0, 0.3, progress))
    except (msgspec.MsgspecError, RecursionError) as error:
        detail = "".join(c for c in str(error)[:160] if c.isprintable())
        raise Refusal(
            tr("The file is damaged or is not a Tabletop session: {detail}.", detail=detail)
        ) from None
    check_evening(saved, between(0.3, 1, progress))
    with damage_refused():
        recap((frame.step for frame in timeline(saved)), saved.summary().players)
    return saved


def _is_here(folder: SessionFolder, saved: SavedEvening) -> bool:
    try:
        return load(folder, saved.id) == saved
    except Refusal:
        return False


def _from_record(refereed: Refereed, now: float, progress: Progress) -> SavedEvening:
    players = tuple(range(len(refereed.players)))
    evening = Evening(os.urandom(32).hex(), players, game_number=1, ladder=StripScrabble.ladder)
    moments: list[Moment] = []
    size = 0
    for number, outcome in enumerate(counting(refereed.steps, progress)):
        if number == 0:
            sentence = joined(" ", (tr("Imported from a game record."), outcome.sentence))
            outcome = replace(outcome, sentence=sentence, facts=Facts("start", players=players))
        taken = absorb(evening, outcome, evening.table(refereed.players, now))
        evening = replace(taken.state, closed=number == len(refereed.steps) - 1)
        step = Step(number, now, "do", taken.label, taken.sentence, taken.facts)
        moments.append(Moment(step, evening, None if number else refereed.players))
        # Each step keeps the whole game, so a long record grows with the square of its length.
        size += len(to_json(moments[-1]))
        require(
            size < (LIMIT_MB - 1) * MEGABYTE,
            tr(
                "The record is too long: as an evening it would have more than {limit_mb} MB.",
                limit_mb=LIMIT_MB,
            ),
        )
    return SavedEvening(id=new_id(now), moments=tuple(moments))
