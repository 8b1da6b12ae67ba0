"""The boards and racks of whole games, for the tests and the benchmark of the best play."""

from tabletop.words.board import with_tiles
from tabletop.words.gcg.moves import TURNS, read_play
from tabletop.words.gcg.reading import decoded, parse_record
from tabletop.words.tiles import RACK_SIZE, tile_set


def recorded_game(path):
    """The board and rack of each turn that has a rack, by move from 1. English games only."""
    record = parse_record(decoded(path.read_bytes()))
    if record.languages[0] != "english":
        return {}
    english = tile_set("english")
    positions, board, before = {}, {}, {}
    for number, move in enumerate(record.moves, 1):
        if move.kind in TURNS and move.rack:
            positions[number] = board, english.parse(move.rack)
        if move.kind == "play":
            before = board
            board = with_tiles(board, read_play(board, move.where, move.what, english))
        elif move.kind == "withdrawn":
            board = before
    return positions


def own_game(finder, language, chance):
    """The board and rack of each turn, as the finder plays both sides until one has no play."""
    bag = list(tile_set(language).all_tiles())
    chance.shuffle(bag)
    positions, board, rack, other = [], {}, [], []
    while True:
        while bag and len(rack) < RACK_SIZE:
            rack.append(bag.pop())
        positions.append((board, tuple(rack)))
        play = finder.best(board, rack)
        if play is None:
            return positions
        board = with_tiles(board, play.tiles)
        for tile in play.tiles:
            rack.remove(tile.face)
        rack, other = other, rack
