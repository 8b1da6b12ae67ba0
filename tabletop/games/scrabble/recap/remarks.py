"""What a recap says of a game's challenges, and of the bluffs that got through."""

from collections.abc import Iterator

from tabletop.core.phrases import tr
from tabletop.core.wording import listed
from tabletop.games.game import LookUp, Remark
from tabletop.games.scrabble.state import Round, Scrabble, Turn


def remarks(game: Scrabble, look_up: LookUp | None) -> Iterator[Remark]:
    """No bluff is named while the game is on, when that would say which words the list has."""
    for number, played in enumerate(game.rounds, 1):
        for turn in played.turns:
            whose = game.who(turn.player)
            word = (
                tr("{who}’s {word}", who=whose, word=turn.words[0])
                if turn.words
                else tr("{who}’s play", who=whose)
            )
            if turn.challenged:
                yield Remark(
                    tr("Challenges"),
                    tr("Round {number}", number=number),
                    _challenge(game, played, turn, word),
                )
            elif turn.words and look_up and game.is_past:
                unknown, judge = look_up(turn.words, game.settings.language)
                if unknown:
                    text = tr(
                        "{play} for {score}: {list} lacks {words}.",
                        play=word,
                        score=turn.score,
                        list=judge,
                        words=listed(unknown),
                    )
                    if unknown == turn.words[:1]:
                        text = tr(
                            "{play} for {score}: {list} lacks it.",
                            play=word,
                            score=turn.score,
                            list=judge,
                        )
                    yield Remark(
                        tr("Bluffs that got through"), tr("Round {number}", number=number), text
                    )


def _challenge(game: Scrabble, played: Round, turn: Turn, word: str) -> str:
    challenger = turn.challenger
    if challenger is None and not turn.withdrawn and len(played.failed_challengers) == 1:
        challenger = played.failed_challengers[0]
    if challenger is None and turn.withdrawn:
        return tr("{play} was challenged, and it came off.", play=word)
    if challenger is None:
        return tr("{play} was challenged, and it stood.", play=word)
    if turn.withdrawn:
        return tr("{who} challenged {play}, and it came off.", who=game.who(challenger), play=word)
    return tr("{who} challenged {play}, and it stood.", who=game.who(challenger), play=word)
