"""A servant and the winner each give their own yes or no, unseen by the other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.games.stakes.servant import TERMS, AgreeService, Asked, Question, agreement, questions
from tabletop.games.view import EveningView
from tabletop.phones.seat import Seat
from tabletop.phones.views import Words
from tabletop.present.extras import ASKED_IN_PRIVATE, SERVANT

_WAITING = Words(SERVANT, (ASKED_IN_PRIVATE,))
_OWN_SERVANT = tr("You would serve the winner, and that is you.")


@dataclass
class Ballot:
    """The answers so far. The result waits for both, or its timing would show who said no."""

    winner: int | None = None
    answers: dict[Asked, bool] = field(default_factory=dict)

    def scene(self, seat: Seat, view: EveningView) -> Words:
        servant, winner = view.asking or 0, self._winner(view)
        if winner is None:
            return self._picking(seat, view) if seat.player == servant else _WAITING
        own = (q for q in self._open(servant, winner, seat.name) if q.player == seat.player)
        if (question := next(own, None)) is None:
            return _WAITING
        answer, name = partial(self._answer, seat, question.id), f"{question.id} {winner}"
        terms = _OWN_SERVANT if servant == winner else TERMS
        # Both take the same taps, so watching a thumb tells nothing.
        no = seat.run(
            f"no {name}", tr("No"), partial(answer, False), ask=joined(" ", (question.words, terms))
        )
        yes = seat.run(
            f"yes {name}",
            tr("Yes"),
            partial(answer, True),
            ask=joined(" ", (question.words, terms)),
        )
        return Words(question.words, (terms, tr("Only the result is told and kept.")), (yes, no))

    def result(self, view: EveningView) -> AgreeService | None:
        servant, winner = view.asking or 0, self._winner(view)
        if winner is None or self._open(servant, winner, str):
            return None
        return agreement(servant, winner, self.answers)

    def _winner(self, view: EveningView) -> int | None:
        """In a shared win the servant picks."""
        winners = [winner.player for winner in view.may_be_served]
        if len(winners) == 1:
            return winners[0]
        return self.winner if self.winner in winners else None

    def _open(self, servant: int, winner: int, name: Callable[[int], str]) -> list[Question]:
        return [
            q for q in questions(servant, winner, self.answers, name) if q.id not in self.answers
        ]

    def _picking(self, seat: Seat, view: EveningView) -> Words:
        buttons = tuple(
            seat.run(f"winner {each.player}", each.name, partial(self._pick, seat, each.player))
            for each in view.may_be_served
        )
        words = tr(
            "{name}, the win is shared. Which winner is the question about?",
            name=seat.name(seat.player),
        )
        return Words(words, (tr("Your yes or no comes next."),), buttons)

    def _pick(self, seat: Seat, winner: int) -> None:
        seat.check_turn()
        self.winner, self.answers = winner, {}

    def _answer(self, seat: Seat, question: Asked, yes: bool) -> None:
        seat.check_turn()
        self.answers[question] = yes
