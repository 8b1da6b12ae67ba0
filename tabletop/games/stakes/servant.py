"""The winner's servant: who is asked, the questions, and what their answers come to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tabletop.core.phrases import Phrase, tr
from tabletop.core.players import Player, Service
from tabletop.core.refusal import require
from tabletop.core.wording import who
from tabletop.games.ladder import Extras
from tabletop.games.table import Action, Outcome, Table

Asked = Literal["servant", "winner", "propose", "shared"]
SETTLED = tr("The question is settled.")
TERMS = tr("Until dawn, and only if both say yes. Either may end it at any time.")


class AgreeService(Action, frozen=True):
    """No winner means that one of the two said no."""

    servant: int
    winner: int | None
    shared: bool = False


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
        return [
            Question(
                "servant",
                servant,
                tr("{serving}, you won. Will you be your own servant?", serving=serving),
            )
        ]
    asked = [
        Question(
            "servant",
            servant,
            tr("{serving}, do you want to serve {served}?", serving=serving, served=served),
        ),
        Question(
            "winner",
            winner,
            tr("{served}, do you want {serving} to serve you?", served=served, serving=serving),
        ),
    ]
    if not (answers.get("servant") and answers.get("winner")):
        return asked
    asked.append(
        Question("propose", winner, tr("{served}, do you propose sharing?", served=served))
    )
    if answers.get("propose"):
        asked.append(
            Question(
                "shared", servant, tr("{serving}, do you agree to be shared?", serving=serving)
            )
        )
    return asked


def agreement(servant: int, winner: int, answers: Mapping[Asked, bool]) -> AgreeService | None:
    """One no settles it. None while there is no no, and a yes is missing."""
    needed = [answers.get("servant"), answers.get("winner") if servant != winner else True]
    if False in needed:
        return AgreeService(servant, None)
    if None in needed:
        return None
    return AgreeService(servant, winner, bool(answers.get("propose") and answers.get("shared")))


def with_servants(table: Table, none_left: Iterable[int]) -> Extras:
    """For a game's end: the extras, with those of these players who are to be asked."""
    on = "servant" in table.ladder.extras_in_force
    willing = (player for player in none_left if on and table.players[player].opted("servant"))
    return replace(table.extras, servants=tuple(willing))


def may_be_served(winners: Sequence[int], table: Table) -> tuple[int, ...]:
    """The winners who have not left."""
    return tuple(winner for winner in winners if winner in table.present)


def to_be_asked(winners: Sequence[int], table: Table) -> tuple[int, ...]:
    """The servants who have yet to answer for this game's winner. Both must still be here."""

    def answered(limits: Player) -> bool:
        service = limits.serves
        if service is None:
            return not limits.opted("servant")
        return service.game_number == table.game_number and service.winner in winners

    here = [servant for servant in table.extras.servants if servant in table.present]
    unanswered = tuple(servant for servant in here if not answered(table.players[servant]))
    return unanswered if may_be_served(winners, table) else ()


def agree(action: AgreeService, winners: Sequence[int], table: Table) -> Outcome[Extras]:
    """Both answers are kept with the limits, outside undo."""
    servant, limits = action.servant, table.players[action.servant]
    require(
        servant in to_be_asked(winners, table), tr("{who} is not being asked.", who=who(servant))
    )
    if action.winner is None:
        return Outcome(table.extras, tr("answer"), SETTLED, limits={servant: set_free(limits)})
    require(action.winner in winners, tr("{who} did not win.", who=who(action.winner)))
    require(action.winner in table.present, tr("{who} has left.", who=who(action.winner)))
    agreed = Service(action.winner, table.game_number, action.shared)
    changed = {servant: replace(limits, serves=agreed)}
    return Outcome(table.extras, tr("answer"), service_sentence(servant, agreed), limits=changed)


def set_free(limits: Player) -> Player:
    """A no, or the end of a service, withdraws the opt-in."""
    return replace(limits, opt_ins=limits.opt_ins | {"servant": 0}, serves=None)


def unfounded(winners: Sequence[int], table: Table) -> dict[int, Player]:
    """The new limits of those whose yes rested on a result that was corrected or undone."""
    return {
        servant: replace(limits, serves=None)
        for servant, limits in enumerate(table.players)
        if limits.serves
        and limits.serves.game_number == table.game_number
        and (limits.serves.winner not in winners or servant not in table.extras.servants)
    }


def service_sentence(servant: int, service: Service) -> Phrase:
    if service.winner == servant:
        return tr("{who} is their own servant until dawn.", who=who(servant))
    both = {"who": who(servant), "winner": who(service.winner)}
    if service.shared:
        return tr("{who} serves {winner} until dawn, and agrees to be shared.", **both)
    return tr("{who} serves {winner} until dawn.", **both)
