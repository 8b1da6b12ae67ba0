"""The best play, against recorded answers and against trying every word on every square."""

import json
import random
from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from tabletop.core.refusal import Refusal
from tabletop.words.board import SIZE, Tile, check_placement, moved, with_tiles, word_through
from tabletop.words.gcg.moves import read_play, write_play
from tabletop.words.lists.wordlist import built_in
from tabletop.words.scoring import score_play
from tabletop.words.solver.best import PlayFinder
from tabletop.words.tiles import BLANK, LANGUAGES, RACK_SIZE, tile_set
from tests.support.evenings import SHARED, needs_real_games
from tests.support.positions import own_game, recorded_game
from tests.support.tiers import sampled


@pytest.fixture(scope="module")
def english():
    return PlayFinder(built_in().lines, "english")


def legal_score(board, new, words, tiles):
    """By the referee's own rules, or None if the play is not legal."""
    try:
        check_placement(board, new)
    except Refusal:
        return None
    after = with_tiles(board, new)
    for tile, across in product(new, (True, False)):
        letters = [each.letter for each in word_through(after, tile.square, across)]
        if len(letters) > 1 and "".join(letters) not in words:
            return None
        if any(first + second in tiles.doubles for first, second in pairwise(letters)):
            return None
    return score_play(board, new, tiles).total


def placements(board, letters):
    """The letters that the word adds to the board, by square, wherever it fits."""
    for line, start, across in product(range(SIZE), range(SIZE + 1 - len(letters)), (True, False)):
        new = {}
        for place, letter in enumerate(letters, start):
            square = (line, place) if across else (place, line)
            if square not in board:
                new[square] = letter
            elif board[square].letter != letter:
                break
        else:
            yield new


def brute_force(board, rack, words, tiles):
    """The top score of every word in every place, with the blanks on every choice of squares."""
    held, scores = Counter(rack), []
    near = {(7, 7)} | {moved(*step) for step in product(board, (True, False), (-1, 1))}
    for word in words:
        for new in placements(board, tiles.parse(word)):
            if len(new) > len(rack) or near.isdisjoint(new):
                continue
            for count in range((Counter(new.values()) - held).total(), held[BLANK] + 1):
                for blanks in combinations(new, count):
                    laid = [Tile(*square, new[square], square in blanks) for square in new]
                    if Counter(tile.face for tile in laid) <= held:
                        scores.append(legal_score(board, laid, words, tiles))
    return max((score for score in scores if score is not None), default=None)


def checked_best(finder, board, rack, words, tiles):
    play = finder.best(board, rack)
    if play is not None:
        assert legal_score(board, play.tiles, words, tiles) == play.score
        assert Counter(tile.face for tile in play.tiles) <= Counter(rack)
        assert list(play.tiles) == sorted(play.tiles, key=lambda tile: tile.square)
    return play


def best_written(words, rack, laid=(), language="english"):
    """The best play as a record writes it, after the plays in `laid`."""
    tiles, board = tile_set(language), {}
    for move in laid:
        board = with_tiles(board, read_play(board, *move.split(), tiles))
    finder = PlayFinder("\n".join(words.split()), language)
    play = checked_best(finder, board, tiles.parse(rack), words.split(), tiles)
    return play and f"{' '.join(write_play(board, play.tiles))} {play.score}"


@needs_real_games
def test_every_recorded_position_has_its_known_top_score(english):
    known = [json.loads(line) for line in (SHARED / "best_plays.jsonl").read_text().splitlines()]
    games = {name: recorded_game(SHARED / "games" / name) for name in {k["file"] for k in known}}
    assert len(known) == 120
    for answer in known:
        board, _ = games[answer["file"]][answer["move"]]
        play = checked_best(english, board, answer["rack"], built_in(), tile_set("english"))
        assert (play and play.score) == (answer["play"] and answer["score"]), answer


@pytest.mark.parametrize("seed", sampled(range(3), [0]))
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_on_any_square_scores_more(language, seed):
    chance, tiles = random.Random(f"{language} {seed}"), tile_set(language)
    # With so few letters, made-up words cross and extend each other often.
    letters = chance.sample(tiles.letters, 4)
    if tiles.doubles:
        double = tiles.doubles[seed]
        letters = [double, *double, "A"]
    lengths = [2] * 7 + [3] * 12 + [4, 5, 6, 7, 7, 8, 9] * 2
    words = sorted({"".join(chance.choices(letters, k=length)) for length in lengths})
    words = [word for word in words if "LLL" not in word and "RRR" not in word]
    finder, board = PlayFinder("\n".join(words), language), {}
    for turn in range(8):
        if turn == 3:
            # Stray tiles on the edges, which need not spell anything.
            for edge, along in product((0, SIZE - 1), chance.sample(range(SIZE), 2)):
                for square in ((edge, along), (along, edge)):
                    board[square] = Tile(*square, chance.choice(letters), chance.random() < 0.2)
        rack = chance.choices([*letters, BLANK], k=chance.choice([1, 2, 3, 4, 5, 7]))
        play = checked_best(finder, board, rack, words, tiles)
        assert (play and play.score) == brute_force(board, rack, words, tiles), (turn, rack)
        if play:
            board = with_tiles(board, play.tiles)


@pytest.mark.parametrize("language", LANGUAGES)
def test_seven_of_any_tiles_earn_the_bonus(language):
    tiles = tile_set(language)
    for start in range(0, len(tiles.letters), RACK_SIZE):
        letters = (tiles.letters[::-1] * 2)[start : start + RACK_SIZE]
        words = ["".join(letters)]
        finder = PlayFinder(words[0], language)
        for rack in (letters, (BLANK, *letters[1:])):
            play = checked_best(finder, {}, rack, words, tiles)
            assert play.score == brute_force({}, rack, words, tiles) > 50


@pytest.mark.parametrize(
    ("words", "rack", "laid", "best"),
    [
        # The real Z takes the double letter, at whichever end the word has it.
        ("ZAAAZ", "ZAAA?", [], "8D ZAAAz 46"),
        ("AZAAZ", "ZAAA?", [], "8H AzAAZ 46"),
        ("AT", "??", [], "8G at 0"),
        ("BANANAS", "???????", [], "8B bananas 50"),
        ("BANANAS BANANASS", "BANANASS", [], "8D BANANAS 74"),
        ("AT", "", ["8H AT"], None),
        ("", "AT?", [], None),
        ("A", "A", [], None),
        # A word that is not in the list may be crossed, and extended only to one that is.
        ("AX", "A", ["8H QXQ"], "I7 A. 10"),
        ("QXQS", "S", ["8H QXQ"], "8H ...S 29"),
        ("QS", "S", ["8H QXQ", "7H XXX", "9H XXX"], None),
        ("ABCDEFGHIJKLMNO", "AO", ["8B BCDEFGHIJKLMN"], "8A A.............O 360"),
        ("ABCDEFGHIJKLMNOP", "AOP", ["8B BCDEFGHIJKLMN"], None),
    ],
)
def test_odd_racks_lists_and_boards(words, rack, laid, best):
    assert best_written(words, rack, laid) == best


@pytest.mark.parametrize(
    ("words", "rack", "laid", "best"),
    [
        ("OCHO", "O CH O", [], "8F O[CH]O 14"),
        ("OCHO", "O ? O", [], "8F O[ch]O 4"),
        ("OCHO", "O C H O", [], None),
        ("OCHO", "O H O", ["8H C"], None),
        ("ALLA", "A A ?", ["8H L"], None),
        ("ERRE", "E E", ["8H RR"], None),
        ("ERRE", "E E", ["8H [RR]"], "8G E.E 10"),
        # HA would go under the C, were it not for the cross word.
        ("ACH HA", "H A", ["H7 AC"], "7G H. 9"),
        ("KA WA AÇ A-A", "A A ? ?", [], None),
    ],
)
def test_spanish_has_double_tiles_and_no_blank_for_a_letter_that_it_lacks(words, rack, laid, best):
    assert best_written(words, rack, laid, "spanish") == best


def test_a_tile_from_another_set_is_refused(english):
    with pytest.raises(Refusal, match="no “Ñ” tile"):
        english.best({}, "AÑO")


def test_the_order_of_the_rack_and_of_the_board_changes_nothing(english):
    positions = own_game(english, "english", random.Random(0))
    assert len(positions) > 15
    for board, rack in positions:
        assert english.best(dict(reversed(board.items())), rack[::-1]) == english.best(board, rack)


def test_a_long_untidy_list_is_read_to_its_end_with_rising_progress():
    shares = []
    finder = PlayFinder("\nAT\n\nAT\n" * 100_000 + "QI", "english", shares.append)
    assert (finder.best({}, "TA").score, finder.best({}, "IQ").score) == (4, 22)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(set(shares)) > 4
