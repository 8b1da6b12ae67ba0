"""Checks an evening from outside as the rules would, so that whatever is let in can be played on.

Only import asks this. An evening that is already saved opens whatever it holds.
"""

from collections.abc import Sequence

from tabletop.core.players import Player, check_nickname, folded, from_a_record
from tabletop.core.progress import Progress, counting
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.steps import History, Step
from tabletop.core.wording import capital, marked, named
from tabletop.games.evening import Evening
from tabletop.games.poker import checks as poker
from tabletop.games.poker.state import Poker
from tabletop.games.scrabble import checks as scrabble
from tabletop.games.table import distinct_among
from tabletop.hosting.consent import check_card
from tabletop.hosting.host import MOST_CARDS
from tabletop.saved.evening import Moment, SavedEvening
from tabletop.storage.folder import is_id
from tabletop.timer.countdown import Countdown
from tabletop.timer.forfeit import Forfeit

_CONTRADICTS = "The evening contradicts itself"
# Well below what the saved format can hold, so that playing on cannot overflow it.
_FAR_TOO_MANY = 50_000


def check_evening(saved: SavedEvening, progress: Progress) -> None:
    """Raises `Refusal` with the step and the cause."""
    first = saved.moments[0]
    require(is_id(saved.id), "The file is damaged: its ID is not one of Tabletop’s.")
    require(first.players and first.step.kind == "do", "The file is damaged: its start is missing.")
    is_record = from_a_record(first.players or ())
    history, cards = History(), first.players or ()
    for number, moment in enumerate(counting(saved.moments, progress)):
        try:
            require(moment.step.number == number, "a step is missing or out of order")
            if moment.players is not None:
                require(
                    len(cards) <= len(moment.players) <= MOST_CARDS, "players have gone missing"
                )
                _check_cards(cards := moment.players, is_record)
            _check_step(moment.step, len(cards))
            _check_state(moment.state, cards, is_record)
            _check_place(moment, saved.moments, history)
        except Refusal as refusal:
            cause = named(str(refusal), [card.nickname for card in cards]).rstrip(".")
            raise Refusal(f"{_CONTRADICTS} at step {number}. {capital(cause)}.") from None
    require(
        saved.moments[-1].state.closed or not is_record,
        f"{_CONTRADICTS}. It is still open, but nobody has agreed to play.",
    )
    for record in saved.clocks.values():
        require(_is_sound(record.clock), f"{_CONTRADICTS}. A clock is in no possible state.")


def _check_cards(cards: Sequence[Player], is_record: bool) -> None:
    for seat, card in enumerate(cards):
        alike = [other for other in cards[:seat] if folded(other.nickname) == folded(card.nickname)]
        require(not alike, f"two players are called {quoted(card.nickname)}")
        require(card.shots < _FAR_TOO_MANY, "a count is beyond any evening")
        if is_record:
            check_nickname(card.nickname, cards[:seat])
            require(not card.agreed, "a player of a game record has agreed to play")
        else:
            check_card(card, cards[:seat])
        require(
            len(card.item_names) in (0, card.items), "the items’ names do not match their count"
        )
        require(
            len(set(card.allows or ())) == len(card.allows or ()), "a card allows a thing twice"
        )
        if card.serves:
            require(card.servant, "somebody serves who has not opted in")
            require(card.serves.winner < len(cards), "somebody serves a player who is not there")


def _check_step(step: Step, cards: int) -> None:
    facts = step.facts
    players = {
        *(*facts.players, *facts.losers, *facts.winners),
        *(*facts.scores, *facts.totals, *facts.items_left),
        *(feat.player for feat in facts.feats),
        *marked(step.sentence + step.label),
    }
    require(max(players, default=0) < cards, "it names a player who has no card")
    require(facts.game or facts.event in ("", "forfeit"), "it has the figures of no game")


def _check_place(moment: Moment, moments: Sequence[Moment], history: History) -> None:
    """Undo leads back to earlier states, so each must be what the steps say it is."""
    step = moment.step
    require(
        step.open_forfeits == tuple(forfeit.key for forfeit in moment.state.forfeits),
        "its forfeits are not those of its state",
    )
    if step.kind in ("undo", "redo"):
        reachable = history.done[:-1] if step.kind == "undo" else history.undone
        require(step.returns_to in reachable, "it returns to a step that is not there")
        require(moment.state == moments[step.returns_to or 0].state, "it is not what it returns to")
    elif step.kind == "note":
        require(moment.state == moments[step.number - 1].state, "a note changes the game")
    history.add(step)


def _check_state(evening: Evening, cards: Sequence[Player], is_record: bool) -> None:
    game, everyone = evening.game, range(len(cards))
    require(distinct_among(evening.present, everyone), "a player at the table has no card, or two")
    winners = (winner for result in evening.earlier for winner in result.winners)
    require(
        {*evening.taken_off, *winners, *(game.seats if game else ())} <= set(everyone),
        "a seat has no player’s card",
    )
    hands = game.hand_number if isinstance(game, Poker) else 0
    require(
        max(hands, evening.game_number, *evening.taken_off.values()) < _FAR_TOO_MANY,
        "a count is beyond any evening",
    )
    if isinstance(game, Poker):
        poker.check(game, evening.present)
        unasked = [player for player in game.seats if cards[player].longest_s is None]
        require(not unasked, "a poker player has no longest time")
    elif game:
        scrabble.check(game, evening.present, is_record)
    require(
        is_record or not evening.closed or not evening.playing, "it ends in the middle of a game"
    )
    keys = [forfeit.key for forfeit in evening.forfeits]
    require(distinct_among(keys, () if evening.closed else keys), "a forfeit is due twice, or late")
    for place, forfeit in enumerate(evening.forfeits):
        require(forfeit.player in evening.present, "a forfeit is due from somebody who has left")
        require(place == 0 or forfeit.stage == "due", "two forfeits are under way at once")
        _check_forfeit(forfeit, evening.present)


def _check_forfeit(forfeit: Forfeit, present: Sequence[int]) -> None:
    require(
        forfeit.watcher is None or forfeit.watcher in set(present) - {forfeit.player},
        "the watcher is not another player at the table",
    )
    needs_time = forfeit.stage == "revealed" or not (
        forfeit.stage == "due" or forfeit.rules.real_card
    )
    require(forfeit.drawn_s or not needs_time, "a forfeit has no card and no time")
    require(forfeit.typed_s != 0, "a forfeit’s time is 0")
    require(forfeit.call or forfeit.stage != "entering", "a card is being entered for no call")
    require(not forfeit.call or forfeit.call.seconds >= 0, "a call is below zero")


def _is_sound(clock: Countdown) -> bool:
    return (
        clock.served_ms <= clock.length_ms
        and (clock.check_due_ms or 0) <= clock.served_ms
        and clock.away_ms >= 0
        and (clock.phase == "running") == (clock.cause is None)
        and (clock.ringing or clock.phase != "over")
    )
