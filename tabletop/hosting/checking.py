"""Checks an evening from outside as the rules would, so that whatever is let in can be played on.

Only import asks this. An evening that is already saved opens whatever it holds.
"""

from collections.abc import Sequence

from tabletop.core.phrases import capital, tr
from tabletop.core.players import Player, check_nickname, folded, from_a_record
from tabletop.core.progress import Progress, counting
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.steps import History, Step
from tabletop.core.wording import full_stop, marked, named
from tabletop.games.catalogue import game_of
from tabletop.games.evening import Evening
from tabletop.games.table import FAR_TOO_MANY, distinct_among
from tabletop.hosting.consent import check_limits
from tabletop.hosting.host import MOST_PLAYERS_IN_ALL
from tabletop.saved.evening import Moment, SavedEvening
from tabletop.saved.trimming import is_trimmed
from tabletop.storage.folder import is_id
from tabletop.timer.countdown import Countdown
from tabletop.timer.forfeit import Forfeit


def check_evening(saved: SavedEvening, progress: Progress) -> None:
    """Raises `Refusal` with the step and the cause."""
    first = saved.moments[0]
    require(is_id(saved.id), tr("The file is damaged: its ID is not one of Tabletop’s."))
    require(
        first.players and first.step.kind == "do", tr("The file is damaged: its start is missing.")
    )
    is_record = from_a_record(first.players or ())
    history, players = History(), first.players or ()
    for number, moment in enumerate(counting(saved.moments, progress)):
        try:
            require(moment.step.number == number, tr("a step is missing or out of order"))
            if moment.players is not None:
                require(
                    len(players) <= len(moment.players) <= MOST_PLAYERS_IN_ALL,
                    tr("players have gone missing"),
                )
                players = moment.players
                _check_players(players, is_record)
            as_at_first = is_trimmed(moment) if first.state.trimmed else not moment.state.trimmed
            require(as_at_first, tr("it is only partly trimmed"))
            _check_step(moment.step, len(players))
            _check_state(moment.state, players, is_record)
            _check_place(moment, saved.moments, history)
        except Refusal as refusal:
            cause = named(refusal.sentence, [limits.nickname for limits in players])
            cause = capital(cause if cause.endswith(".") else full_stop(cause))
            raise Refusal(
                tr(
                    "The evening contradicts itself at step {number}. {cause}",
                    number=number,
                    cause=cause,
                )
            ) from None
    require(
        saved.moments[-1].state.closed or not is_record,
        tr(
            "The evening contradicts itself. It is still open, but nobody has agreed to play.",
        ),
    )
    require(
        not (first.state.trimmed and saved.clocks),
        tr("The evening contradicts itself. A trimmed one has a clock."),
    )
    for record in saved.clocks.values():
        require(
            _is_sound(record.clock),
            tr("The evening contradicts itself. A clock is in no possible state."),
        )


def _check_players(players: Sequence[Player], is_record: bool) -> None:
    for player, limits in enumerate(players):
        alike = [
            other for other in players[:player] if folded(other.nickname) == folded(limits.nickname)
        ]
        require(not alike, tr("two players are called {text}", text=quoted(limits.nickname)))
        require(limits.shots < FAR_TOO_MANY, tr("a count is beyond any evening"))
        if is_record:
            check_nickname(limits.nickname, players[:player])
            require(not limits.agreed, tr("a player of a game record has agreed to play"))
        else:
            check_limits(limits, players[:player])
        require(
            len(limits.item_names) in (0, limits.items),
            tr("the items’ names do not match their count"),
        )
        require(
            len(set(limits.allows or ())) == len(limits.allows or ()),
            tr("a card allows a thing twice"),
        )
        require(len(set(limits.take_off)) == len(limits.take_off), tr("a thing comes off twice"))
        if limits.serves:
            require(limits.opted("servant"), tr("somebody serves who has not opted in"))
            require(
                limits.serves.winner < len(players), tr("somebody serves a player who is not there")
            )


def _check_step(step: Step, how_many: int) -> None:
    facts = step.facts
    players = {
        *(*facts.players, *facts.losers, *facts.winners, *facts.out, *facts.left, *facts.still_in),
        *(*facts.scores, *facts.totals, *facts.items_left),
        *(member for team in facts.teams for member in team),
        *(feat.player for feat in facts.feats),
        *marked(step.sentence + step.label + facts.why),
    }
    require(max(players, default=0) < how_many, tr("it names a player who has no card"))
    require(facts.game or facts.event in ("", "forfeit"), tr("it has the figures of no game"))


def _check_place(moment: Moment, moments: Sequence[Moment], history: History) -> None:
    """Undo leads back to earlier states, so each must be what the steps say it is."""
    step = moment.step
    require(
        step.open_forfeits == tuple(forfeit.key for forfeit in moment.state.forfeits),
        tr("its forfeits are not those of its state"),
    )
    if step.kind in ("undo", "redo"):
        reachable = history.done[:-1] if step.kind == "undo" else history.undone
        require(step.returns_to in reachable, tr("it returns to a step that is not there"))
        require(
            moment.state == moments[step.returns_to or 0].state, tr("it is not what it returns to")
        )
    elif step.kind == "note":
        require(moment.state == moments[step.number - 1].state, tr("a note changes the game"))
    history.add(step)


def _check_state(evening: Evening, players: Sequence[Player], is_record: bool) -> None:
    game, everyone = evening.game, range(len(players))
    require(
        distinct_among(evening.present, everyone), tr("a player at the table has no card, or two")
    )
    require(
        distinct_among(evening.sitting_out, evening.present), tr("somebody sits out who has left")
    )
    winners = [winner for result in evening.earlier for winner in result.winners]
    winners += [each.winner for each in evening.forfeits if each.winner is not None]
    require(
        {*evening.taken_off, *winners, *(game.seats if game else ())} <= set(everyone),
        tr("a seat has no player’s card"),
    )
    require(
        max((evening.game_number, *evening.taken_off.values())) < FAR_TOO_MANY,
        tr("a count is beyond any evening"),
    )
    extras = evening.extras
    owing = [player for owed in extras.due for player in (owed.player, *owed.givers)]
    require(
        {*owing, *extras.shots, *extras.pinned, *extras.servants}
        <= set(game.seats if game else ()),
        tr("an extra names a player who has no seat"),
    )
    if game:
        game_of(game).check(game, evening.table(tuple(players), 0), is_record)
    require(
        is_record or not evening.closed or not evening.game_on,
        tr("it ends in the middle of a game"),
    )
    keys = [forfeit.key for forfeit in evening.forfeits]
    late = evening.closed and keys
    require(len(set(keys)) == len(keys) and not late, tr("a forfeit is due twice, or late"))
    for place, forfeit in enumerate(evening.forfeits):
        require(
            forfeit.player in evening.present, tr("a forfeit is due from somebody who has left")
        )
        require(place == 0 or forfeit.stage == "due", tr("two forfeits are under way at once"))
        _check_forfeit(forfeit, evening.present)


def _check_forfeit(forfeit: Forfeit, present: Sequence[int]) -> None:
    require(
        forfeit.watcher is None or forfeit.watcher in set(present) - {forfeit.player},
        tr("the watcher is not another player at the table"),
    )
    require(
        (forfeit.entry is not None) == (forfeit.stage == "turned")
        and (forfeit.stage in ("due", "turned") if forfeit.from_list else forfeit.entry is None),
        tr("a forfeit is half of the list and half of the time card"),
    )
    require(
        not (forfeit.entry and forfeit.entry.for_two) or len(set(forfeit.involved)) == 2,
        tr("an entry for two has no second player"),
    )
    needs_time = forfeit.stage == "revealed" or not (
        forfeit.stage in ("due", "turned") or forfeit.rules.real_card
    )
    require(forfeit.drawn_s or not needs_time, tr("a forfeit has no card and no time"))
    require(forfeit.typed_s != 0, tr("a forfeit’s time is 0"))
    require(forfeit.call or forfeit.stage != "entering", tr("a card is being entered for no call"))
    require(not forfeit.call or forfeit.call.seconds >= 0, tr("a call is below zero"))


def _is_sound(countdown: Countdown) -> bool:
    return (
        countdown.served_ms <= countdown.length_ms
        and (countdown.check_due_ms or 0) <= countdown.served_ms
        and countdown.away_ms >= 0
        and (countdown.phase == "running") == (countdown.cause is None)
        and (countdown.ringing or countdown.phase != "over")
    )
