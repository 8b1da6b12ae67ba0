"""A player's card as their phone changes it: answers, drafts, and a proposed count.

What may change is for `hosting` to say.
"""

from msgspec.structs import replace

from tabletop.core.durations import spoken
from tabletop.core.phrases import joined, tr, worded
from tabletop.core.players import Player, folded
from tabletop.core.refusal import Refusal, require
from tabletop.hosting import consent
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.remembering import starting_card
from tabletop.hosting.room import LOWERING_HOLDS, NeedsTheirYes
from tabletop.phones.requests import Answer
from tabletop.phones.seats.director import Director
from tabletop.phones.seats.form import PROPOSAL
from tabletop.phones.seats.register import Phone, Register
from tabletop.phones.views import Reply
from tabletop.present.card import questions as asked
from tabletop.present.card.answers import (
    Answers,
    WrongAnswer,
    as_far_as_readable,
    filled,
    must_read,
    with_changes,
)
from tabletop.present.card.steps import WELCOME_BACK
from tabletop.timer.lastwords import outcomes


class Cards:
    def __init__(self, director: Director, register: Register) -> None:
        self._director, self._register = director, register

    def answer(self, phone: Phone, move: Answer) -> Reply:
        """Whatever the answers lower holds, even if they are refused or need a yes first."""
        if move.key.startswith(PROPOSAL):
            return self._answer_proposal(phone, move)
        before = self._director.situation.players
        try:
            reply = self._try_to_save(phone, move)
        except Refusal as refusal:
            question = refusal.question if isinstance(refusal, WrongAnswer) else ""
            reply = Reply(False, refusal.sentence, question=question)
        if reply.done:
            phone.draft = phone.draft if move.step else None
            return reply
        self._lower(phone, move.answers)
        to_read = reply.read or reply.raises
        if self._director.situation.players == before or to_read or LOWERING_HOLDS in reply.message:
            return reply
        return replace(reply, message=joined(" ", (reply.message, LOWERING_HOLDS)))

    def advance(self) -> None:
        """A forfeit does not wait for Save, so what its player's draft lowers holds at once."""
        host = self._director.situation.host
        if host is None or host.between_games:
            return
        for phone in self._register.admitted:
            phone.proposed = None
            if (draft := phone.draft) and phone.player in host.in_forfeit:
                # What is half typed gets until Go to be finished.
                waits = "" if host.countdown else draft.typing
                self._lower(phone, {q: a for q, a in draft.answers.items() if q != waits})

    def _try_to_save(self, phone: Phone, move: Answer) -> Reply:
        director, player = self._director, phone.player
        host, players = director.situation.host, director.situation.players
        form = director.form(phone)
        require(move.key == form.key, tr("What is at stake has changed. Read your card again."))
        others = [limits for other, limits in enumerate(players) if other != player]
        saved = starting_card(phone.recalled) if player is None else players[player]
        questions = asked.questions_for(director.stakes, saved, agreeing=form.due)
        answers = with_changes(form.saved, move.answers)
        if move.step:
            limits = filled(saved, [q for q in questions if q.step == move.step], answers, others)
            is_named = player is None and move.step == asked.NICKNAME.step
            return self._recall(phone, limits.nickname) if is_named else Reply(True)
        limits = filled(saved, questions, answers, others, move.read_s)
        if player is None and phone.recalled:
            is_theirs = folded(phone.recalled.nickname) == folded(limits.nickname)
            require(
                is_theirs, tr("Your nickname has changed. Go through your card from its start.")
            )
        if host and player is not None:
            host.check_raises(player, limits)
        if must_read(limits):
            return _last_words_to_read(limits.longest_s or 0)
        if player is None:
            self._seat(phone, limits)
        else:
            # A form that is due has had its agreement ticked just now.
            said_yes = form.due or move.yes_to == tuple(map(worded, consent.raises(saved, limits)))
            try:
                self._change(player, limits, said_yes)
            except NeedsTheirYes as needs:
                return Reply(
                    False,
                    tr("Your card would allow more"),
                    asked.RAISE_IS_TOLD,
                    raises=needs.raises,
                    labels=(asked.YES_TO_RAISES,),
                )
        unsaved = host is not None and bool(host.file.trouble)
        return Reply(True, consent.card_news(unsaved))

    def _recall(self, phone: Phone, nickname: str) -> Reply:
        situation = self._director.situation
        kept = situation.memory.recall(nickname) if situation.memory else None
        is_news, phone.recalled = kept and kept != phone.recalled, kept
        if not (kept and is_news):
            return Reply(True)
        room = situation.gathering.room
        room.announce(
            tr(
                "{name}’s remembered card was opened on phone {number}.",
                name=kept.nickname,
                number=phone.number,
            )
        )
        if not (kept.longest_s and self._director.stakes.timed):
            return Reply(True, WELCOME_BACK)
        # On a small screen the time itself may lie out of sight.
        return Reply(
            True,
            joined(
                " ", (WELCOME_BACK, tr("Your longest time: {time}.", time=spoken(kept.longest_s)))
            ),
        )

    def _answer_proposal(self, phone: Phone, move: Answer) -> Reply:
        player, count = phone.player, phone.proposed
        if player is None or count is None or move.key != self._director.shown_form(phone).key:
            raise Refusal(tr("That proposal has lapsed. Your card is as it was."))
        phone.proposed, said_yes = None, move.answers.get(PROPOSAL) == "yes"
        limits = self._director.situation.players[player]
        self._change(player, consent.with_proposed_count(limits, count, said_yes), said_yes)
        return Reply(
            True, tr("Your count is changed.") if said_yes else tr("Your card is as it was.")
        )

    def _seat(self, phone: Phone, limits: Player) -> None:
        situation = self._director.situation
        if situation.seating:
            phone.player = situation.seating.add(limits, hold=situation.known_at is not None)
        else:
            phone.player = situation.gathering.add_player(limits)

    def _lower(self, phone: Phone, changes: Answers) -> None:
        director, player = self._director, phone.player
        if player is not None:
            saved, form = director.situation.players[player], director.form(phone)
            wanted = as_far_as_readable(saved, form.questions, with_changes(form.saved, changes))
            self._change(player, consent.lowered(saved, wanted))

    def _change(self, player: int, limits: Player, said_yes: bool = False) -> None:
        keeper = self._director.situation.card_keeper
        keeper.change_card(player, ChangeLimits(player, limits, said_yes))


def _last_words_to_read(longest_s: int) -> Reply:
    return Reply(
        False,
        asked.LAST_WORDS.label,
        question=asked.LAST_WORDS.id,
        read=outcomes(longest_s),
        read_s=longest_s,
        labels=(asked.OPT_IN, asked.NO_THANK_YOU),
    )
