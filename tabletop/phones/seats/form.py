"""A player's card, laid out as a form for their phone."""

from hashlib import sha256

from msgspec.structs import replace

from tabletop.core.durations import typed
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.players import Player
from tabletop.games.stakes.terms import Stakes
from tabletop.phones.pictures import face_of, panel_of
from tabletop.phones.requests import Draft
from tabletop.phones.seat import Situation
from tabletop.phones.views import CardForm, Panel
from tabletop.present.card import questions as asked
from tabletop.present.card.answers import answers_of, parse_longest, with_changes
from tabletop.present.card.questions import NO_OR_YES, Question
from tabletop.present.card.steps import CardStep, more_label, steps_of, what_is_kept, worth_of

PROPOSAL = "proposal"


def form_for(limits: Player, stakes: Stakes, due: bool, suggested_s: int | None) -> CardForm:
    """The card for these stakes. If `due`, it asks for the agreement anew.

    `suggested_s` is a remembered longest time, which fills in that question.
    """
    terms = " ".join((stakes.words, *stakes.extras, *(entry.id for entry in stakes.entries)))
    key = f"{due}/{sha256(terms.encode()).hexdigest()[:8]}"
    questions = tuple(asked.questions_for(stakes, limits, agreeing=due))
    saved = answers_of(replace(limits, agreed=not due))
    if suggested_s is not None and stakes.timed:
        saved = with_changes(saved, {asked.LONGEST.id: typed(suggested_s)})
    panels = {asked.NICKNAME.id: tuple(replace(panel_of(each), title="") for each in stakes.terms)}
    save = asked.save_label(new=not limits.agreed)
    return CardForm(key, due, steps_of(questions), questions, saved, save, due, panels=panels)


def with_draft(form: CardForm, stakes: Stakes, draft: Draft | None, laptop: Situation) -> CardForm:
    """A draft outlasts a change of stakes, but for its tick of the agreement."""
    changes = dict(draft.answers) if draft else {}
    if draft and draft.key != form.key:
        changes.pop(asked.AGREED.id, None)
    shown = with_changes(form.saved, changes)
    kept = what_is_kept(shown, laptop.off_the_record)
    questions = (replace(q, note=kept) if q.id == asked.REMEMBER.id else q for q in form.questions)
    form = replace(form, questions=tuple(questions), draft=changes, shown=shown)
    if not stakes.timed:
        return form
    worth = worth_of(stakes, shown[asked.LONGEST.id])
    cards = tuple(face_of(card, laptop.four_colours, time) for card, time in worth.cards)
    panels = form.panels | {asked.LONGEST.id: (Panel("", worth.words, cards=cards),)}
    return replace(form, panels=panels, more=more_label(shown))


def without_raises(form: CardForm) -> CardForm:
    """For a game that is on. It offers no answer that would be refused, with all the rest."""

    def lower(question: Question) -> Question:
        now = form.saved.get(question.id, "")
        if question.kind == "count":
            return replace(question, most=int(now))
        if question in (asked.LONGEST, asked.LONGER) and now:
            shorter = (o for o in question.options if parse_longest(o[0]) <= parse_longest(now))
            return replace(question, options=tuple(shorter))
        opted_out = question.options == NO_OR_YES and now == "no"
        return replace(question, options=NO_OR_YES[:1]) if opted_out else question

    questions = (
        each for each in map(lower, form.questions) if each.options or each.kind != "choice"
    )
    return replace(form, note=asked.DOWN_ONLY, questions=tuple(questions))


def proposal_form(limits: Player, count: int) -> CardForm:
    words = joined(" ", asked.proposal_lines(limits, count))
    options = (("no", asked.KEEP_MY_COUNT), ("yes", tr_n("Yes: {n} item", "Yes: {n} items", count)))
    question = Question(PROPOSAL, "choice", tr("Do you agree?"), options=options, heading=words)
    step, no = CardStep(question.step, tr("The same for everyone?"), ""), {PROPOSAL: "no"}
    return CardForm(
        f"{PROPOSAL}/{count}", False, (step,), (question,), no, tr("Answer"), True, shown=no
    )
