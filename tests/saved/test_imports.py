"""What imports can be reviewed, exported and played on. The rest is refused with its cause."""

import json
import random
from collections import Counter
from contextlib import closing

import pytest

from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.poker.actions import DealHand
from tabletop.games.poker.state import PokerSettings
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json, import_file
from tabletop.review import exports
from tabletop.review.exports import ENDINGS, export
from tabletop.review.timeline import timeline
from tabletop.saved.reading import decode_evening, load, read
from tabletop.storage.session import SessionFile
from tests.support.evenings import SHARED, FakeClock, evening, needs_real_games
from tests.support.playing import FORMAT_1, format_1_cut_at, play_on
from tests.support.tiers import sampled, scaled

SESSION = "20261219-200000-000002"
STEPS = len(json.loads((FORMAT_1 / "every-field.json").read_bytes())["moments"])
OTHER_VALUES = {
    bool: [True, False],
    int: [-1, 0, 1, 2, 3, 4, 7, 99, 99_999],
    float: [0, 3e10],
    str: ["", "x", "A", "Q", "?", "As", "2c", "RJ", "in", "out", "play", "skip", "due", "revealed",
          "entering", "undo", "note", "start", "end", "bag", "scores", "real", "omaha", "none"],
    type(None): [0, 1, 9, [], [0], [9], "Qh"],
}  # fmt: skip


def review_and_export(saved, folder):
    for frame in timeline(saved)[-3:]:
        frame.view()
    for ending in ENDINGS:
        try:
            export(saved, folder / f"out{ending}")
        except Refusal as refusal:
            assert "no Scrabble game with a board" in str(refusal)
    assert from_json((folder / "out.json").read_text("utf-8")) == saved


def resumed(saved):
    file = SessionFile(None)
    file.upgrade(saved.entries(), saved.clocks, saved.summary())
    return Host.resume(file, FakeClock(saved.moments[-1].step.at))


@pytest.mark.parametrize("locked", sampled([False, True], [0]), ids=["plain", "passphrase"])
def test_format_1_cut_off_after_any_step_opens_reviews_exports_imports_and_carries_on(
    folder, tmp_path, cheap_vault, locked
):
    if locked:
        folder.set_passphrase("long enough")
    for last in range(0, STEPS, scaled(3, 1)):
        old_json = format_1_cut_at(last, folder.path / f"{SESSION}.db", folder.keys.key())
        saved = load(folder, SESSION)
        assert from_json(json.dumps(old_json)) == saved
        review_and_export(saved, tmp_path)
        with closing(
            Host.resume(folder.open(SESSION), FakeClock(saved.moments[-1].step.at))
        ) as host:
            play_on(host, 6)
        carried_on = load(folder, SESSION)
        assert carried_on.moments[: last + 1] == saved.moments
        assert len(carried_on.moments) > last + 3
        from_json(to_json(carried_on).decode())


@pytest.mark.parametrize(
    "name", ["finished.json", "imported.json", "ringing.json", "exported.json"]
)
def test_each_export_of_format_1_imports(folder, tmp_path, name):
    session, _ = import_file(folder, FORMAT_1 / name, 0)
    review_and_export(load(folder, session), tmp_path)
    assert folder.summary(session).imported == (name == "imported.json")


def places(node, path=()):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key, (*path, key)
            yield from places(node[key], (*path, key))


def alter(node, key, chance):
    value = node[key]
    if isinstance(value, list):
        node[key] = chance.choice(
            [value[:-1], value[1:], value + value[-1:], value[::-1], [], None]
        )
    elif isinstance(value, dict):
        first = dict(list(value.items())[:1])
        renamed = dict(zip("7", first.values(), strict=False))
        node[key] = chance.choice([first, {}, value | renamed, None])
    else:
        node[key] = chance.choice(OTHER_VALUES[type(value)])
    return node[key] != value


@pytest.mark.parametrize("seed", sampled(range(4), [0]))
def test_with_any_one_field_altered_an_evening_is_refused_or_can_be_played_on(tmp_path, seed):
    chance, outcomes = random.Random(seed), Counter()
    sources = [FORMAT_1 / name for name in ("every-field.json", "imported.json", "exported.json")]
    wholes = [json.loads(to_json(decode_evening(s.read_bytes()))) for s in sources]
    for _ in range(400):
        whole = chance.choices(wholes, [10, 1, 4])[0]
        at = (
            len(whole["moments"]) - 1
            if whole is wholes[1]
            else chance.randrange(len(whole["moments"]))
        )
        cards = next(m["players"] for m in reversed(whole["moments"][: at + 1]) if m["players"])
        # The start and one later moment stand for the evening, which keeps each try quick.
        first, moment = json.loads(json.dumps([whole["moments"][0], whole["moments"][at]]))
        moment["step"] |= {"number": 1, "kind": "do", "returns_to": None}
        moment["players"] = json.loads(json.dumps(cards))
        document = whole | {"moments": [first, moment], "clocks": {}}
        from_json(json.dumps(document))
        by_field = {}
        for node, key, path in places(moment):
            field = tuple(part for part in path if isinstance(part, str) and not part.isdigit())
            by_field.setdefault(field, []).append((node, key, path))
        node, key, path = chance.choice(chance.choice(list(by_field.values())))
        if not alter(node, key, chance):
            continue
        try:
            saved = from_json(json.dumps(document))
        except Refusal as refusal:
            assert "step 1" in str(refusal) or "nobody has agreed" in str(refusal), (path, refusal)
            outcomes["refused"] += 1
            continue
        outcomes["played on"] += 1
        try:
            review_and_export(saved, tmp_path)
            play_on(host := resumed(saved), 12)
            review_and_export(read(host.file.rows(), SESSION), tmp_path)
        except Exception as error:
            raise AssertionError(f"step {at}: {path} = {node[key]!r}") from error
    assert min(outcomes["refused"], outcomes["played on"]) > 80


def dealt():
    host = evening(3, PokerSettings(form="stud5"))
    host.perform(DealHand())
    return json.loads(to_json(read(host.file.rows(), SESSION)))


def scrabble():
    return json.loads((FORMAT_1 / "exported.json").read_bytes())


@pytest.mark.parametrize(
    ("source", "path", "value", "cause"),
    [
        (dealt, "2 state game dealer", 99_999, "step 2. The dealer has no seat"),
        (dealt, "0 players 1 nickname", "NORTH", "step 0. Two players are called “NORTH”"),
        (dealt, "0 players 1 agreed", False, "only after ticking the agreement"),
        (dealt, "2 state game deal stock", [], "do not make up one deck"),
        (dealt, "2 state present", [0, 1], "has left the table"),
        (dealt, "2 state game deal streets", 3, "wrong number of cards"),
        (dealt, "2 state game hand_number", 99_999, "beyond any evening"),
        (dealt, "1 step kind", "undo", "returns to a step that is not there"),
        (scrabble, "-1 state game in_bag", 3, "wrong number of tiles"),
        (scrabble, "-1 state game bag 0", "Ñ", "has no “Ñ” tile"),
        (scrabble, "-1 state game settings language", "italian", "set"),
    ],
)
def test_a_contradiction_is_refused_with_its_cause(source, path, value, cause):
    document = source()
    *way, last = (int(part) if part.lstrip("-").isdigit() else part for part in path.split())
    node = document["moments"]
    for part in way:
        node = node[part]
    node[last] = value
    with pytest.raises(Refusal, match=cause):
        from_json(json.dumps(document))


def test_a_tile_that_is_swapped_for_another_is_noticed():
    document = scrabble()
    bag = document["moments"][-1]["state"]["game"]["bag"]
    bag[0] = "Z" if bag[0] != "Z" else "Q"
    with pytest.raises(Refusal, match="do not make up one set"):
        from_json(json.dumps(document))


@needs_real_games
@pytest.mark.parametrize("name", ["dealer-not-seated.json", "nickname-twice.json"])
def test_an_evening_that_was_imported_before_such_checks_still_opens_and_plays(name):
    text = (SHARED / "faulty" / name).read_text("utf-8")
    with pytest.raises(Refusal, match="contradicts itself"):
        from_json(text)
    play_on(host := resumed(decode_evening(text)), 12)
    assert host.view().game.hand_number > 1


def test_json_that_could_not_be_imported_again_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "LIMIT_MB", 0.01)
    with pytest.raises(Refusal, match="could not be imported again"):
        export(from_json(json.dumps(scrabble())), tmp_path / "out.json")
    assert not (tmp_path / "out.json").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_an_export_imports_however_an_editor_saved_it(folder, tmp_path, encoding):
    text = (FORMAT_1 / "exported.json").read_text("utf-8").strip()
    assert not text.isascii()
    (tmp_path / "saved.json").write_text(text, encoding, errors="replace")
    session, _ = import_file(folder, tmp_path / "saved.json", 0)
    assert load(folder, session) == decode_evening((tmp_path / "saved.json").read_text(encoding))


def test_a_long_list_of_anything_but_moments_is_refused_at_its_first_entry():
    start = '{"format":"tabletop-session","version":1,"id":"x","moments":[0,0,0,0]}'
    with pytest.raises(Refusal, match=r"moments\[0\]"):
        from_json(start)
