"""Takes the private answers out of an evening: out of its file once it has ended, and out of
whatever is made for sharing.

What stays is built up from what is public, so two evenings that differ only in their players'
answers, and in how their forfeits went, come out the same.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tabletop.cards.card import card_name
from tabletop.core.phrases import Phrase, tr
from tabletop.core.players import Player, from_a_record
from tabletop.core.progress import Progress, counting, unwatched
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Facts, History, Step, Summary
from tabletop.core.wording import who
from tabletop.games.catalogue import game_of
from tabletop.games.evening import Evening
from tabletop.games.ladder import Extras
from tabletop.games.stakes import extras
from tabletop.games.table import Table
from tabletop.saved.evening import Moment, SavedEvening
from tabletop.saved.reading import damage_refused, read
from tabletop.storage.claim import InUse
from tabletop.storage.folder import SessionFolder
from tabletop.storage.session import ENDED
from tabletop.storage.tables import Entry, Rows
from tabletop.timer.forfeit import Forfeit

NOT_TRIMMED = tr("An evening that has ended still holds its private answers.")


def trimmed(saved: SavedEvening) -> SavedEvening:
    """The steps of the games that stand, with one line for each timed forfeit."""
    if saved.moments[0].state.trimmed or from_a_record(saved.players):
        return saved
    kept: list[Moment] = []
    last_players = None
    with damage_refused():
        for moment in _public_moments(saved):
            if kept and moment.state == kept[-1].state and not moment.step.facts.event:
                continue
            step = replace(moment.step, number=len(kept), open_forfeits=())
            changed = None if moment.players == last_players else moment.players
            kept.append(Moment(step, moment.state, changed))
            last_players = moment.players
        # A nickname may have been changed after the last step that is kept.
        if last_players != _public_cards(saved.players):
            kept[-1] = replace(kept[-1], players=_public_cards(saved.players))
    return SavedEvening(id=saved.id, moments=tuple(kept))


def is_trimmed(moment: Moment) -> bool:
    """Whether it says so, and holds neither a forfeit nor an answer on a card."""
    cards = moment.players or ()
    return (
        moment.state.trimmed
        and not (moment.state.forfeits or moment.state.dealt)
        and moment.state.extras == Extras()
        and cards == _public_cards(cards)
    )


def trim_ended(folder: SessionFolder) -> list[str]:
    """Trims the evenings that have ended since this last ran, unless they are locked or open.

    Returns the cause for each that failed. It is tried again the next time.
    """
    if folder.locked:
        return []
    refusals = trim(folder, set(folder.ids(ENDED)).intersection(folder.ids()))
    return [refusal.sentence for refusal in refusals if not isinstance(refusal, InUse)]


def trim(
    folder: SessionFolder, sessions: Iterable[str], progress: Progress = unwatched
) -> list[Refusal]:
    """Trims the files of those that cannot be carried on. Returns the cause of each failure."""
    refusals = []
    for session in counting(sorted(sessions), progress):
        try:
            folder.rewrite(session, _trimmed_rows)
        except Refusal as refusal:
            refusals.append(refusal)
    return refusals


def _trimmed_rows(rows: Rows) -> tuple[Iterable[Entry], Summary] | None:
    saved = read(rows, "")
    if not saved.summary().closed:
        return None
    kept = trimmed(saved)
    return kept.entries(), kept.summary()


def _public_cards(players: Iterable[Player]) -> tuple[Player, ...]:
    return tuple(Player(each.nickname, each.agreed, each.items) for each in players)


def _public_moments(saved: SavedEvening) -> Iterator[Moment]:
    """Each step that stands, made public, and after it a line for each forfeit that it brought."""
    standing = set(History(moment.step for moment in saved.moments).done)
    calendar = _Calendar()
    told: set[str] = set()
    players: tuple[Player, ...] = ()
    for moment in saved.moments:
        players = _public_cards(moment.players) if moment.players else players
        is_private = moment.step.facts.event == "forfeit" or moment.step.label in extras.LABELS
        if moment.step.kind != "do" or is_private:
            continue
        step = calendar.dated(moment.step)
        table = moment.state.table(players, step.at)
        public, sentence, timed = _public_step(moment.state, step, table)
        if due := sorted((*timed, *moment.state.forfeits), key=lambda each: not each.from_list):
            calendar.stop()
        if step.number not in standing:
            continue
        yield Moment(replace(step, sentence=sentence), public, players)
        for forfeit in due:
            if forfeit.key not in told:
                told.add(forfeit.key)
                line = _forfeit_line(forfeit, step, table)
                yield Moment(line, _public_step(moment.state, line, table)[0], players)


class _Calendar:
    """Stands still from a loss that can bring a forfeit until a game's next milestone.

    So no gap between two steps tells how long a forfeit ran, or whether there was one.
    """

    def __init__(self) -> None:
        self._at = self._cut_s = 0.0
        self._stopped = self._shifted = False

    def stop(self) -> None:
        self._stopped = self._shifted = True

    def dated(self, step: Step) -> Step:
        if self._stopped:
            self._cut_s, self._stopped = step.at - self._at, not step.facts.game
        else:
            # Unrounded, the last digits would differ with the time that was cut.
            self._at = max(0, round(step.at - self._cut_s, 3))
        return replace(step, at=self._at, shifted=self._shifted)


def _public_step(
    evening: Evening, step: Step, table: Table
) -> tuple[Evening, Phrase, tuple[Forfeit, ...]]:
    """The seed goes too, since it could tell a card that was drawn from one that was not."""
    public = replace(
        evening, seed="", forfeits=(), dealt={}, extras=Extras(), put_away=False, trimmed=True
    )
    if evening.game is None:
        return public, step.sentence, ()
    kept = game_of(evening.game).for_keeping(evening.game, step, table)
    sentence = step.sentence if evening.dropped else kept.sentence
    return replace(public, game=kept.state), sentence, kept.timed


def _forfeit_line(forfeit: Forfeit, cause: Step, table: Table) -> Step:
    """Names the card that the shuffle held for it, drawn or not.

    A real card is never named: it is entered only by a player who goes on to the reveal.
    """
    from_the_deck = not forfeit.rules.real_card and forfeit.typed_s is None
    sentence = tr("The time card falls to {who}.", who=who(forfeit.player))
    if from_the_deck:
        card = card_name(forfeit.card or table.time_card(forfeit))
        sentence = tr(
            "The time card falls to {who}: the {card}.", who=who(forfeit.player), card=card
        )
    if forfeit.from_list:
        # Which entry came would show a yes to it.
        sentence = tr("A forfeit from the list falls to {who}.", who=who(forfeit.player))
    facts = Facts("forfeit", players=(forfeit.player,))
    return replace(cause, label=tr("forfeit"), sentence=sentence, facts=facts, shifted=True)
