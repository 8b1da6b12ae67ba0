"""Standings, awards and turning points, from games whose course is chosen here."""

import re
from html import unescape

from tabletop.cards import parse_cards
from tabletop.cards.odds import odds_of
from tabletop.core.wording import percent
from tabletop.games.poker.actions import DealHand, DealStreet, JudgeHands, NameLosers, ShowHands
from tabletop.games.poker.state import PokerSettings
from tabletop.games.table import Finish, Leave
from tabletop.review.figures import recap
from tabletop.review.page import as_html
from tabletop.review.timeline import timeline
from tabletop.saved.reading import decode_evening, read
from tests.support.evenings import evening
from tests.support.playing import FORMAT_1


def lost_by(*losers):
    host = evening(4, PokerSettings(cards="real"), items=1, longest_s=0)
    hands = {0: parse_cards("2c 3d 5h 7s 9c"), 1: parse_cards("Ah RJ As Ad Ac")}
    host.perform(JudgeHands(hands))
    for loser in losers:
        host.perform(NameLosers((loser,)))
    return host


def standings(host):
    return [(each.place, each.name, each.detail) for each in host.recap().standings]


def test_the_later_out_stands_higher_and_undo_takes_a_hand_out_of_the_story():
    host = lost_by(2, 0, 3, 3, 1)
    host.undo()
    host.perform(NameLosers((2,)))
    host.perform(Finish())
    assert standings(host) == [
        (1, "East", "1 item to spare"),
        (2, "South", "out on hand 6"),
        (3, "West", "out on hand 5"),
        (4, "North", "out on hand 3"),
    ]
    best, _, run = host.recap().awards
    assert (best.name, best.text, best.cards) == (
        "East",
        "Five aces",
        parse_cards("As Ah Ad Ac RJ"),
    )
    assert (run.title, run.name, run.text) == ("Longest safe run", "East", "6 hands in a row")
    assert [(point.title, point.text) for point in host.recap().turning_points] == [
        ("Hand 2", "South loses their last item"),
        ("Hand 3", "North goes out"),
        ("Hand 4", "East takes the lead"),
        ("Hand 5", "West goes out"),
        ("Hand 6", "South goes out"),
    ]


def test_those_still_in_are_ranked_by_the_hands_that_they_lost_and_a_leaver_has_none():
    host = lost_by(0, 2)
    host.perform(Leave(3))
    host.perform(Finish())
    assert standings(host) == [
        (1, "East", "lost none"),
        (2, "South", "lost 1 hand"),
        (3, "North", "out on hand 2"),
        (None, "West", "left the game"),
    ]


def test_the_html_tells_the_same_story_as_the_finale():
    host = lost_by(2, 0, 3, 3, 2)
    host.perform(Finish())
    game, page = host.recap(), as_html(read(host.file.rows(), "20260101-000000-000000"))
    text = unescape(re.sub(r"<[^>]+>", " ", page.split("<details>")[0].split("</style>")[1]))
    text = " ".join(text.split())
    assert "1st East 1 item to spare 2nd South out on hand 6 3rd West" in text
    assert all(f"{each.title} · {each.name} {each.text}" in text for each in game.awards)
    assert all(f"{each.title}: {each.text}" in text for each in game.turning_points)
    assert "A♠ A♥ A♦ A♣ ★" in text


def test_an_escape_names_the_lower_hand_as_it_stands_in_a_sentence():
    host = evening(2, PokerSettings(cards="real"))
    host.perform(JudgeHands({0: parse_cards("6c 6d 5h 7s 9c"), 1: parse_cards("3h 3s 3d Ad Kc")}))
    assert host.recap().awards[1].text == "Three threes, against a pair of sixes"


def test_the_narrowest_escape_quotes_the_odds_that_the_room_was_shown():
    host, shown = evening(4, PokerSettings("holdem"), items=12), []
    for _ in range(15):
        for action in (DealHand(), DealStreet(), DealStreet()):
            host.perform(action)
        before = host.view().game
        host.perform(ShowHands())
        for seat, chance in zip(before.dealt_in, odds_of(before.position).lowest, strict=True):
            if not host.view().game.seat_of(seat.who.player).lowest:
                shown.append((chance, seat.who.name))
    (chance, name), escape = max(shown), host.recap().awards[1]
    assert (escape.name, escape.text) == (
        name,
        f"Safe on the last card, at {percent(chance)} to lose",
    )


def test_a_format_1_game_has_its_story_and_its_losers_moments_too():
    saved = decode_evening((FORMAT_1 / "exported.json").read_bytes())
    frames = timeline(saved)
    game = recap((frame.step for frame in frames), [p.nickname for p in saved.players])[0]
    assert all(each.won or each.detail.startswith("out on hand") for each in game.standings)
    assert len(game.awards[0].cards) == 5
    seen = set()
    for frame in (frame for frame in frames if frame.step.facts.event == "hand"):
        for loss in frame.view().game.losses:
            assert loss.stripped == ("off one item" in frame.sentence)
            assert loss.timed == ("the time card" in frame.sentence)
            seen.add((loss.stripped, loss.timed))
    assert len(seen) > 1
