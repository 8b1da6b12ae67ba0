"""A player's card, laid out as a form for their phone."""

from hashlib import sha256

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.core.wording import counted
from tabletop.games.stakes.terms import Stakes
from tabletop.phones.requests import Draft
from tabletop.phones.views import CardForm
from tabletop.present.card import questions as asked
from tabletop.present.card.answers import answers_of, parse_longest, with_changes
from tabletop.present.card.questions import NO_OR_YES, Question

PROPOSAL = "proposal"


def form_for(limits: Player, stakes: Stakes, due: bool) -> CardForm:
    """The card for these stakes. If `due`, it asks for the agreement anew."""
    terms = " ".join((stakes.words, *stakes.extras, *(entry.id for entry in stakes.entries)))
    key = f"{due}/{sha256(terms.encode()).hexdigest()[:8]}"
    questions = tuple(
        replace(each, note=asked.about_items(stakes)) if each == asked.ITEMS else each
        for each in asked.questions_for(stakes, limits, agreeing=due)
    )
    saved = answers_of(replace(limits, agreed=not due))
    save = asked.save_label(new=not limits.agreed)
    return CardForm(key, due, stakes.words, questions, saved, save, opens=due)


def with_draft(form: CardForm, stakes: Stakes, draft: Draft | None) -> CardForm:
    """A draft outlasts a change of stakes, but for its tick of the agreement."""
    changes = dict(draft.answers) if draft else {}
    if draft and draft.key != form.key:
        changes.pop(asked.AGREED.id, None)
    shown = with_changes(form.saved, changes)
    note = asked.about_longest(stakes, shown[asked.LONGEST.id])
    questions = (replace(q, note=note) if q.id == asked.LONGEST.id else q for q in form.questions)
    return replace(form, questions=tuple(questions), draft=changes, shown=shown)


def without_raises(form: CardForm) -> CardForm:
    """For a game that is on. It offers no answer that would be refused, with all the rest."""

    def lower(question: Question) -> Question:
        now = form.saved.get(question.id, "")
        if question.kind == "count":
            return replace(question, most=int(now))
        if question == asked.LONGEST and now:
            shorter = (o for o in question.options if parse_longest(o[0]) <= parse_longest(now))
            return replace(question, options=tuple(shorter))
        opted_out = question.options == NO_OR_YES and now == "no"
        return replace(question, options=NO_OR_YES[:1]) if opted_out else question

    questions = tuple(map(lower, form.questions))
    return replace(form, stakes=f"{form.stakes} {asked.DOWN_ONLY}.", questions=questions)


def proposal_form(limits: Player, count: int) -> CardForm:
    words = " ".join(asked.proposal_lines(limits, count))
    options = (("no", asked.KEEP_MY_COUNT), ("yes", f"Yes: {counted(count, 'item')}"))
    question, no = Question(PROPOSAL, "choice", "Do you agree?", options=options), {PROPOSAL: "no"}
    return CardForm(f"{PROPOSAL}/{count}", False, words, (question,), no, "Answer", True, shown=no)
