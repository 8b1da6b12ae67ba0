"""What a recap says of a game's challenges, and of the bluffs that got through."""

from collections.abc import Iterator

from tabletop.core.wording import listed
from tabletop.games.game import LookUp, Remark
from tabletop.games.scrabble.state import Round, Scrabble, Turn


def remarks(game: Scrabble, look_up: LookUp | None) -> Iterator[Remark]:
    """No bluff is named while the game is on, when that would say which words the list has."""
    for number, played in enumerate(game.rounds, 1):
        for turn in played.turns:
            word = f"{game.who(turn.player)}’s {turn.words[0] if turn.words else 'play'}"
            if turn.challenged:
                yield Remark("Challenges", f"Round {number}", _challenge(game, played, turn, word))
            elif turn.words and look_up and game.is_past:
                unknown, judge = look_up(turn.words, game.settings.language)
                if unknown:
                    lacks = "it" if unknown == turn.words[:1] else listed(unknown)
                    text = f"{word} for {turn.score}: {judge} lacks {lacks}."
                    yield Remark("Bluffs that got through", f"Round {number}", text)


def _challenge(game: Scrabble, played: Round, turn: Turn, word: str) -> str:
    result = "it came off" if turn.withdrawn else "it stood"
    challenger = turn.challenger
    if challenger is None and not turn.withdrawn and len(played.failed_challengers) == 1:
        challenger = played.failed_challengers[0]
    if challenger is None:
        return f"{word} was challenged, and {result}."
    return f"{game.who(challenger)} challenged {word}, and {result}."
