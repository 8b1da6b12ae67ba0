"""Legal, if meaningless, plays."""

from contextlib import suppress

from tabletop.core.refusal import Refusal
from tabletop.words.board import CENTRE, Tile, check_placement, moved
from tabletop.words.tiles import tile_set


def any_play(board, rack, chance, language="english"):
    for _ in range(200):
        square = (chance.randrange(15), chance.randrange(15)) if board else CENTRE
        across, tiles = chance.random() < 0.5, []
        for face in chance.sample(list(rack), max(min(3, len(rack)), chance.randint(1, len(rack)))):
            while square in board:
                square = moved(square, across)
            letter = chance.choice(tile_set(language).letters) if face == "?" else face
            tiles.append(Tile(*square, letter, face == "?"))
            square = moved(square, across)
        with suppress(Refusal):
            check_placement(board, tiles)
            return tuple(tiles)
    return ()
