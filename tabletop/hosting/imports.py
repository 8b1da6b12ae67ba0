"""Brings evenings in, from our own JSON or from a GCG record: whole or not at all."""

import os
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts, Step
from tabletop.core.textfiles import read_text
from tabletop.games.evening import Evening
from tabletop.games.rules import absorb
from tabletop.games.scrabble.referee import Refereed, referee
from tabletop.review.figures import recap
from tabletop.review.timeline import Frame, timeline
from tabletop.saved.evening import Moment, SavedEvening
from tabletop.saved.reading import damage_refused, decode_evening, load
from tabletop.storage.folder import SessionFolder, is_id, new_id
from tabletop.words import gcg

LIMIT_MB = 100


def read_record(path: Path) -> Refereed:
    return referee(read_text(path, gcg.LIMIT_MB, "a game record"))


def import_file(folder: SessionFolder, path: Path, now: float) -> tuple[str, list[str]]:
    """Returns the evening's ID, and anything worth telling about the file."""
    ending = path.suffix.lower()
    require(ending in (".json", ".gcg"), "Only .json and .gcg files can be imported.")
    if ending == ".gcg":
        refereed = read_record(path)
        saved, notes = _from_record(refereed, now), refereed.warnings
    else:
        saved, notes = from_json(read_text(path, LIMIT_MB, "a session")), []
    if saved.id in folder.ids():
        if _is_here(folder, saved):
            return saved.id, ["This evening was already here."]
        saved = replace(saved, id=new_id(saved.moments[0].step.at))
    folder.install(saved.id, saved.entries(), saved.clocks, saved.summary())
    return saved.id, notes


def from_json(text: str) -> SavedEvening:
    try:
        saved = decode_evening(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        detail = "".join(c for c in str(error)[:120] if c.isprintable())
        raise Refusal(f"The file is damaged or is not a Tabletop session: {detail}.") from None
    numbers = [moment.step.number for moment in saved.moments]
    first = saved.moments[0]
    require(
        is_id(saved.id)
        and numbers == list(range(len(numbers)))
        and first.players
        and first.step.kind == "do",
        "The file is damaged: steps or players are missing.",
    )
    # Whatever can be shown now can be shown later, so every state is tried once.
    players = first.players or ()
    for moment in saved.moments:
        players = moment.players or players
        Frame(moment.step, "", moment.state, players).view()
    with damage_refused():
        recap((frame.step for frame in timeline(saved)), saved.summary().players)
    return saved


def _is_here(folder: SessionFolder, saved: SavedEvening) -> bool:
    try:
        return load(folder, saved.id) == saved
    except Refusal:
        return False


def _from_record(refereed: Refereed, now: float) -> SavedEvening:
    seats = tuple(range(len(refereed.players)))
    evening = Evening(os.urandom(32).hex(), seats, game_number=1)
    moments: list[Moment] = []
    for number, outcome in enumerate(refereed.steps):
        if number == 0:
            outcome = replace(outcome, facts=Facts("start", players=seats))
        taken = absorb(evening, outcome, evening.table(refereed.players, now))
        evening = replace(taken.state, closed=number == len(refereed.steps) - 1)
        step = Step(number, now, "do", taken.label, taken.sentence, taken.facts)
        moments.append(Moment(step, evening, None if number else refereed.players))
    return SavedEvening(id=new_id(now), moments=tuple(moments))
