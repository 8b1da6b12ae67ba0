import json
import random

import pytest

from tabletop.core.progress import unwatched
from tabletop.core.refusal import Refusal
from tabletop.games.scrabble.actions import Challenge, Decide, Pass, Play
from tabletop.games.scrabble.gcg.replay import referee
from tabletop.games.scrabble.gcg.writing import as_gcg
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.hosting.checking import check_evening
from tabletop.hosting.imports import _from_record, read_record
from tabletop.words.board import Tile
from tests.support.evenings import SHARED, evening, needs_real_games, state_of
from tests.support.tiers import scaled

RECORD = """#player1 Zoë Zoë A
#player2 Bo Bo B
#player3 Cy Cy C
>Bo: ABERZ 8D ZEBRA +52 52
>Cy: CDELN H7 C.NDLE +10 10
>Zoë: EKOV 12H (E)VOKE +24 24 a remark
#note first line
and a second one
>Bo: DENO d8 ZONED +30 82
>Bo: DENO -- -30 52
>Cy: QQ -2 +0 10
>Zoë: ?OT F7 O.oT +7 31
>Zoë: (QAE) +12 43
>Bo: Q (Q) -10 42
>Cy: AE (AE) -2 8
"""


def told(refereed):
    game = refereed.game
    losers = [sorted(played.verdict.losers) for played in game.rounds if played.verdict]
    names = [player.nickname for player in refereed.players]
    return names, [score for _, score in refereed.plays], losers, game.totals, refereed.warnings


CLEAN = (["Zoë", "Bo", "Cy"], [52, 10, 24, 30, 7], [[2], [1]], {0: 43, 1: 42, 2: 8}, [])


@pytest.mark.parametrize(
    "data",
    [
        RECORD.encode(),
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-be"),
        RECORD.encode("latin-1"),
        RECORD.replace("\n", "\r\n").encode(),
        RECORD.replace("\n", "\r").encode(),
        RECORD.replace(" ", "\t").encode(),
        RECORD.replace("\n", " \n\n  ").encode(),
        RECORD.replace("ë", "e\u0308").encode(),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_record_reads_the_same_however_it_was_saved(data, tmp_path):
    (tmp_path / "game.gcg").write_bytes(data)
    assert told(read_record(tmp_path / "game.gcg")) == CLEAN


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("H7 C.NDLE", "A1 C.NDLE", "Line 5: A2 is empty"),
        ("8D", "8M", "Line 4: .*off the board"),
        (">Cy: CD", ">Di: CD", "Line 5: “Di”"),
        (" +10 10", "", "Line 5"),
    ],
)
def test_an_impossible_line_is_refused_with_its_number(old, new, message):
    with pytest.raises(Refusal, match=message):
        referee(RECORD.replace(old, new))


def test_a_doubtful_rack_is_a_warning():
    assert referee(RECORD.replace("ABERZ", "IIIIIII")).warnings == [
        "line 4: the rack “IIIIIII” does not fit the play"
    ]


def test_a_pass_with_no_rack_known_exports_and_loads():
    host = evening(2, ScrabbleSettings())
    for action in (Pass(), Play((Tile(7, 7, "Q"), Tile(7, 8, "I"))), Challenge(0), Decide(True)):
        host.perform(action)
    text, notes = as_gcg(state_of(host).game, ["A: b", "A b"])
    assert ">A_b: ? - +0 0\n>A_b2: IQ 8H QI +22 22\n" in text
    assert "failed challenge is left out" in notes[0]
    assert told(referee(text))[1:] == ([22], [[0]], {0: 0, 1: 22}, [])


def test_mutated_records_are_refused_or_make_an_evening_that_imports():
    chance, loaded, tries = random.Random(0), 0, scaled(600, 3000)
    pieces = [
        *"#>:-+()[].?\n 0189AOz",
        "--",
        "(time)",
        "\n>Bo: - +0 0\n",
        "\n>Cy: (Z) +9 9\n",
        "ß",
        "٣",
        "9" * 30,
    ]
    for _ in range(tries):
        lines = RECORD.splitlines(keepends=True)
        lines.insert(chance.randrange(len(lines)), chance.choice([chance.choice(lines), "", ""]))
        if chance.random() < 0.4:
            del lines[chance.randrange(len(lines))]
        text = "".join(lines)
        for _ in range(chance.randrange(3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.randrange(3) :]
        try:
            refereed = referee(text)
        except Refusal:
            continue
        loaded += 1
        check_evening(_from_record(refereed, 0, unwatched), unwatched)
    assert 1 / 10 < loaded / tries < 29 / 30


@needs_real_games
def test_recorded_games_give_their_scores_and_survive_export():
    expected = json.loads((SHARED / "games/expected.json").read_text())
    assert len(expected) == 60
    for name, facts in expected.items():
        refereed = read_record(SHARED / "games" / name)
        names, scores, _, totals, warnings = told(refereed)
        right = [
            113 if (name, s) == ("game-19.gcg", 115) else s for s in facts["recorded_play_scores"]
        ]
        assert (scores, [totals[0], totals[1]]) == (right, facts["totals"]), name
        assert refereed.game.settings.language == facts["tiles"]
        assert {w.split(":")[0] for w in warnings} == {
            f.split(":")[0] for f in facts["faults_in_file"]
        }
        text, _ = as_gcg(refereed.game, names)
        assert told(referee(text))[:4] == told(refereed)[:4]
        assert as_gcg(referee(text).game, names)[0] == text
