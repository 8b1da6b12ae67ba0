"""The questions to a servant and the winner, and what their answers come to."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from tabletop.games.scrabble.actions import AgreeService

Asked = Literal["servant", "winner", "propose", "shared"]
TERMS = "Until dawn, and only if both say yes. Either may end it at any time."


class Question(NamedTuple):
    """`player` is the one who answers it."""

    id: Asked
    player: int
    words: str


def questions(
    servant: int, winner: int, answers: Mapping[Asked, bool], name: Callable[[int], str]
) -> list[Question]:
    """Those that the answers so far lead to, whether answered or not."""
    serving, served = name(servant), name(winner)
    if servant == winner:
        return [Question("servant", servant, f"{serving}, you won. Will you be your own servant?")]
    asked = [
        Question("servant", servant, f"{serving}, do you want to serve {served}?"),
        Question("winner", winner, f"{served}, do you want {serving} to serve you?"),
    ]
    if not (answers.get("servant") and answers.get("winner")):
        return asked
    asked.append(Question("propose", winner, f"{served}, do you propose sharing?"))
    if answers.get("propose"):
        asked.append(Question("shared", servant, f"{serving}, do you agree to be shared?"))
    return asked


def agreement(servant: int, winner: int, answers: Mapping[Asked, bool]) -> AgreeService | None:
    """One no settles it. None while there is no no, and a yes is missing."""
    needed = [answers.get("servant"), answers.get("winner") if servant != winner else True]
    if False in needed:
        return AgreeService(servant, None)
    if None in needed:
        return None
    return AgreeService(servant, winner, bool(answers.get("propose") and answers.get("shared")))
