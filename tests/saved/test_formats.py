"""The saved types are the file format, so these tests fail when one of them changes by accident."""

import json
import runpy
import shutil
from collections import Counter
from contextlib import closing
from itertools import pairwise

import msgspec
import pytest

from tabletop.core.players import Service
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.core.steps import History
from tabletop.games.poker.game import TicklePoker
from tabletop.games.poker.state import Poker, PokerSettings
from tabletop.games.stakes.timecard import ConfirmReady, DrawCard
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json
from tabletop.review.timeline import timeline
from tabletop.saved.reading import decode_evening, load, read
from tabletop.storage.preferences import load_preferences
from tabletop.storage.tables import FORMAT
from tabletop.storage.wordlists import WordLists
from tabletop.ui.games.stakes.choosing import ladder_in
from tests.support.evenings import ROOT, FakeClock
from tests.support.playing import play_on

FIXTURES = ROOT / "tests/saved_sessions"
FORMAT_1 = FIXTURES / "format-1"
FORMAT_2 = FIXTURES / "format-2"
EXPORTS = ("exported.json", "every-field.json", "imported.json", "ringing.json")
EXPORTS_2 = (*EXPORTS, "check-in.json")
# No nickname is offered any more, which is what the fixtures' setting asked for.
GONE = {"/remember_nicknames"}
OPT_INS = {
    "shot": "shot_cap",
    "clothespin": "clothespin",
    "paddle": "paddle_cap",
    "servant": "servant",
}
# What is in the evening's ladder and extras now, or among a player's opt-ins.
MOVED = {
    "/version",
    *(f"/moments/state/game/settings/{each}" for each in ("timing", "extras")),
    *(f"/moments/state/game/{each}" for each in ("extras_due", "shots", "pinned", "servants")),
    *(f"/moments/players/{each}" for each in OPT_INS.values()),
}
SESSION = "20261219-200000-000002"


def raw(name, fixtures=FORMAT_1):
    return json.loads((fixtures / name).read_text("utf-8"))


def lost(old, new, path=""):
    """The places in the old JSON whose value is not in the new, with every index left out."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {p for key in old for p in lost(old[key], new.get(key, ...), f"{path}/{key}")}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return {p for pair in zip(old, new, strict=True) for p in lost(*pair, path)}
    # A moment without cards means “as before”, and may gain them.
    return set() if old == new or (old is None and path == "/moments/players") else {path}


@pytest.fixture
def format_1_file(folder):
    folder.path.mkdir(parents=True)
    return shutil.copy(FORMAT_1 / "every-field.db", folder.path / f"{SESSION}.db")


@pytest.mark.parametrize("name", EXPORTS)
def test_format_1_keeps_every_value_where_it_was_but_those_that_the_upgrade_moves(name):
    saved = decode_evening((FORMAT_1 / name).read_bytes())
    moved = {*MOVED, "/moments/state/game/pins", "/moments/state/game/services"}
    assert lost(raw(name), json.loads(to_json(saved))) <= moved


def test_the_upgrade_puts_clothespins_and_services_on_the_cards():
    saved, cards = decode_evening((FORMAT_1 / "every-field.json").read_bytes()), ()
    pins_seen, services_seen = 0, set()
    for old, new in zip(raw("every-field.json")["moments"], saved.moments, strict=True):
        cards, game = new.players or cards, old["state"]["game"] or {}
        on = [(pin["player"], pin["placed_at"]) for pin in game.get("pins", ()) if not pin["off"]]
        assert [(p, pin.placed_at) for p, card in enumerate(cards) for pin in card.pins] == on
        if "pins" in game:
            assert list(new.state.extras.pinned) == [pin["player"] for pin in game["pins"]]
            assert list(new.state.extras.servants) == [s["servant"] for s in game["services"]]
        pins_seen = max(pins_seen, len(on))
        services_seen |= {(p, card.serves) for p, card in enumerate(cards) if card.serves}
    assert pins_seen == 2
    assert services_seen == {(0, Service(2, 1, shared=True)), (1, Service(2, 1))}
    assert [(card.last_words_s, card.allows) for card in cards[:2]] == [(1200, None), (2400, None)]


def test_the_schema_is_the_one_that_is_committed():
    committed = json.loads((FIXTURES / f"format-{FORMAT}/schema.json").read_text("utf-8"))
    assert runpy.run_path(str(ROOT / "packaging/make_schema.py"))["todays_schema"]() == committed


def test_the_manual_has_every_saved_field_as_the_schema_gives_it():
    maker = runpy.run_path(str(ROOT / "packaging/make_schema.py"))
    assert maker["PAGE"].read_text("utf-8") == maker["page"](maker["todays_schema"]())


def test_todays_fixture_decodes_and_encodes_to_its_raw_json():
    text = (FIXTURES / f"format-{FORMAT}/exported.json").read_text("utf-8")
    assert json.loads(to_json(from_json(text))) == json.loads(text)


def test_todays_file_opens_as_its_export(folder):
    saved = from_json((FIXTURES / f"format-{FORMAT}/exported.json").read_text("utf-8"))
    folder.path.mkdir(parents=True)
    shutil.copy(FIXTURES / f"format-{FORMAT}/plain.db", folder.path / f"{saved.id}.db")
    assert load(folder, saved.id) == saved


def test_sqlite_and_json_upgrade_alike_and_reading_changes_no_file(folder, format_1_file):
    assert load(folder, SESSION) == decode_evening((FORMAT_1 / "every-field.json").read_bytes())
    assert format_1_file.read_bytes() == (FORMAT_1 / "every-field.db").read_bytes()


def test_carrying_on_upgrades_the_file_and_asks_what_format_1_never_did(folder, format_1_file):
    before = load(folder, SESSION)
    with closing(
        Host.resume(folder.open(SESSION), FakeClock(before.moments[-1].step.at + 200))
    ) as host:
        assert (host.file.saved.version(), host.countdown.served_ms) == (FORMAT, 200_000)
        assert load(folder, SESSION).moments == before.moments
        host.end_forfeit()
        host.release()
        host.perform(DrawCard())
        with pytest.raises(Refusal, match="Cyrène has yet to say what they allow"):
            host.perform(ConfirmReady(0))


def test_an_upgrade_that_cannot_be_written_changes_nothing_and_is_written_later(
    folder, format_1_file
):
    before, file = load(folder, SESSION), folder.open(SESSION)
    file._database.pragma("query_only", 1)
    with closing(Host.resume(file, FakeClock(before.moments[-1].step.at))) as host:
        host.end_forfeit()
        host.release()
        assert format_1_file.read_bytes() == (FORMAT_1 / "every-field.db").read_bytes()
        so_far = read(file.rows(), SESSION)
        assert so_far.moments[:-1] == before.moments
        file._database.pragma("query_only", 0)
    assert load(folder, SESSION) == so_far


def test_format_1_preferences_and_word_lists_open():
    preferences = load_preferences(FORMAT_1)
    assert lost(raw("preferences.json"), json.loads(msgspec.json.encode(preferences))) == GONE
    assert msgspec.json.decode(preferences.presets["Quick"], type=PokerSettings)
    quick = ladder_in(preferences.presets["Quick"], TicklePoker())
    assert quick.timing.seconds_for("BJ") == 900
    assert WordLists(FORMAT_1).look_up(["ETE", "ZUT", "ZUX"], "french", ())[0] == ("ZUX",)


@pytest.mark.parametrize("name", EXPORTS_2)
def test_format_2_keeps_every_value_where_it_was(name):
    saved = from_json((FORMAT_2 / name).read_bytes())
    as_written = raw(name, FORMAT_2)
    for moment in as_written["moments"]:
        # Hands that came from format 1 have no short name, and are given one.
        game = moment["state"].get("game") or {}
        for hand in (
            h for at in ("deal", "showdown") for h in (game.get(at) or {}).get("hands", ())
        ):
            hand["brief"] = hand["brief"] or (hand.get("caption") or hand["name"]).split(",")[0]
    assert lost(as_written, json.loads(to_json(saved))) <= MOVED


@pytest.mark.parametrize("name", ["every-field.db", "locked.db"])
def test_format_2_opens_prints_its_sentences_and_carries_on(folder, name):
    folder.path.mkdir(parents=True)
    shutil.copy(FORMAT_2 / name, folder.path / f"{SESSION}.db")
    if name == "locked.db":
        shutil.copy(FORMAT_2 / "vault", folder.path)
        folder.unlock("format two")
    before = load(folder, SESSION)
    assert before == decode_evening((FORMAT_2 / "every-field.json").read_bytes())
    expected = (FORMAT_2 / "timeline.txt").read_text("utf-8").splitlines()
    assert [frame.sentence for frame in timeline(before)] == expected
    with closing(Host.resume(folder.open(SESSION), FakeClock(before.moments[-1].step.at))) as host:
        assert (host.file.saved.version(), host.countdown.served_ms) == (FORMAT, 40_000)
        play_on(host, 12)
    assert load(folder, SESSION).moments[: len(before.moments)] == before.moments


def test_format_2_preferences_open():
    encoded = json.loads(msgspec.json.encode(load_preferences(FORMAT_2)))
    assert lost(raw("preferences.json", FORMAT_2), encoded) == GONE


@pytest.mark.parametrize(("fixtures", "exports"), [(FORMAT_1, EXPORTS), (FORMAT_2, EXPORTS_2)])
def test_the_fixtures_give_every_field_a_value_other_than_its_default(fixtures, exports):
    types = raw("schema.json", fixtures)["$defs"]
    objects = {name: t["properties"] for name, t in types.items() if "properties" in t}
    unused = {(name, field) for name, fields in objects.items() for field in fields}

    def visit(node):
        if isinstance(node, list):
            for child in node:
                visit(child)
        elif isinstance(node, dict):
            for name, fields in objects.items():
                if fields.keys() == node.keys():
                    used = (f for f in fields if node[f] != fields[f].get("default", {}))
                    unused.difference_update((name, field) for field in used)
            visit(list(node.values()))

    visit([raw(name, fixtures) for name in exports])
    assert unused == {("SavedEvening", "format"), ("SavedEvening", "version")}


def test_a_format_1_evening_that_cannot_be_upgraded_is_refused_and_left_as_it_is(
    folder, format_1_file
):
    damaged = format_1_file.read_bytes().replace(b'"placed_at"', b'"placed_xx"')
    format_1_file.write_bytes(damaged)
    with pytest.raises(Refusal, match="damaged"):
        Host.resume(folder.open(SESSION), FakeClock())
    assert format_1_file.read_bytes() == damaged
    folder.erase(SESSION)


@pytest.mark.parametrize("name", EXPORTS)
def test_the_upgrade_knows_who_took_off_an_item_in_each_scrabble_round(name):
    moments = decode_evening((FORMAT_1 / name).read_bytes()).moments
    for before, moment in pairwise(moments):
        game, step = moment.state.game, moment.step
        if step.kind == "do" and step.facts.scores:
            verdict = [played.verdict for played in game.rounds if played.verdict][-1]
            off, was = moment.state.taken_off, before.state.taken_off
            assert set(verdict.stripped) == {p for p in off if off[p] > was.get(p, 0)}


def test_nicknames_that_an_earlier_release_let_look_alike_are_numbered():
    evening, odd = raw("every-field.json", FORMAT_2), ("Ann", "An\u200bn", "\u200b")
    for moment in evening["moments"]:
        for limits, name in zip(moment["players"] or (), odd, strict=False):
            limits["nickname"] = name
    names = [player.nickname for player in from_json(json.dumps(evening)).players]
    assert names[:3] == ["Ann", "An\u200bn #2", "Player #3"]


@pytest.mark.parametrize("fixtures", [FORMAT_1, FORMAT_2])
def test_each_old_game_gets_its_ladder_and_a_card_that_was_drawn_keeps_its_time(fixtures):
    saved = decode_evening((fixtures / "every-field.json").read_bytes())
    thens = set()
    for old, new in zip(raw("every-field.json", fixtures)["moments"], saved.moments, strict=True):
        if game := old["state"]["game"]:
            ladder = json.loads(to_json(new.state.ladder))
            assert not lost(game["settings"].get("timing", {}), ladder["timing"])
            thens.add((game["type"], ladder["loss"], ladder["then"]))
        assert not any(each.rules.fitted for each in new.state.forfeits)
    assert thens == {("poker", "item", "time card"), ("scrabble", "item", "extras")}


OLD_EXPORTS = [*((FORMAT_1, name) for name in EXPORTS), *((FORMAT_2, name) for name in EXPORTS_2)]


@pytest.mark.parametrize(("fixtures", "name"), OLD_EXPORTS)
def test_every_opt_in_and_every_extra_is_as_it_was(fixtures, name):
    saved = decode_evening((fixtures / name).read_bytes())
    for old, new in zip(raw(name, fixtures)["moments"], saved.moments, strict=True):
        for was, now in zip(old["players"] or (), new.players or (), strict=False):
            assert [now.opted(extra) for extra in OPT_INS] == [was[f] for f in OPT_INS.values()]
        game, extras = (
            old["state"]["game"] or {},
            msgspec.to_builtins(new.state.extras, enc_hook=str),
        )
        assert list(new.state.ladder.extras) == game.get("settings", {}).get("extras", [])
        assert not lost(game.get("extras_due", []), json.loads(json.dumps(extras["due"])))
        for field in {"shots", "pinned", "servants"} & game.keys():
            assert list(extras[field]) == game[field]
        if game.get("type") == "scrabble" and new.players:
            assert all(card.opt_ins.keys() == OPT_INS.keys() for card in new.players)


@pytest.mark.parametrize(("fixtures", "name"), OLD_EXPORTS)
def test_an_old_poker_game_knows_how_many_hands_each_has_lost(fixtures, name):
    moments, history = decode_evening((fixtures / name).read_bytes()).moments, History()
    for moment in moments:
        history.add(moment.step)
        if isinstance(moment.state.game, Poker):
            standing = (moments[number] for number in history.done)
            in_game = (m for m in standing if m.state.game_number == moment.state.game_number)
            assert Counter(moment.state.game.lost) == Counter(
                p for m in in_game for p in m.step.facts.losers
            )
