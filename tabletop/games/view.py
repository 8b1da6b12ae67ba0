"""An evening as one viewer may see it: all that a screen, the TV or a review is given."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from tabletop.cards.card import Card
from tabletop.core.actors import ROOM, Viewer
from tabletop.core.durations import spoken
from tabletop.core.phrases import capital, joined, tr
from tabletop.core.players import ALLOWANCE_NAMES, ALLOWANCES, Player
from tabletop.core.steps import Step
from tabletop.core.value import Value
from tabletop.core.wording import listed, neither
from tabletop.games.aftercare import PinView, ServiceView, pins_on, services
from tabletop.games.catalogue import game_of, game_tagged
from tabletop.games.evening import Evening
from tabletop.games.game import GameView
from tabletop.games.ladder import Ladder
from tabletop.games.stakes.entries import NO_RESTRAINTS, with_winner
from tabletop.games.stakes.extras import OpenExtras, offer
from tabletop.games.stakes.servant import may_be_served, to_be_asked
from tabletop.games.stakes.terms import TIME_CARD, Stakes
from tabletop.games.stakes.timecard import watchers
from tabletop.games.table import PlayerView, Table, player_view
from tabletop.timer.forfeit import Forfeit, Stage
from tabletop.timer.timecard import TimeRules


class Agreed(Value, frozen=True):
    """What the room must know of one of the two in a timed entry."""

    who: PlayerView
    stop_signal: str
    leave_alone: tuple[str, ...]


class EntryView(Value, frozen=True):
    """An entry that is turned over. `seconds` is its own time, before any limit cuts it.

    A timed one for two has `both`, in place of the forfeit's one signal and places.
    """

    text: str
    seconds: int
    partner: PlayerView | None
    both: tuple[Agreed, ...] = ()


class ForfeitView(Value, frozen=True):
    """The card and the length are None until the reveal. `allowed` is a sentence for the room.

    So is `take_off`, while something must come off. The timer on its own has a `nameless` player.
    """

    key: str
    who: PlayerView
    nameless: bool
    stage: Stage
    stop_signal: str
    watcher: str
    watched: bool
    watchers: tuple[PlayerView, ...]
    allowed: str
    blindfold: bool
    take_off: str
    leave_alone: tuple[str, ...]
    opted_in: bool
    last_words_open: bool
    aborted: bool
    called: bool
    needs_card: bool
    has_card: bool
    card: Card | None
    length_s: int | None
    why: str
    rules: TimeRules
    from_list: bool = False
    entry: EntryView | None = None


class EveningView(Value, frozen=True):
    """An action that is chosen from this view is submitted with its `step`.

    `kind` and `event` are that step's. `wins` counts the evening's, for those who have any.
    `offer` is for the loser who is to pick an extra. After that, `asking` is the servant who is to
    answer for one of `may_be_served`. Once the `game` is `put_away` it has no finale to show.
    """

    step: int
    kind: Literal["do", "undo", "redo", "note"]
    event: str
    sitting_out: tuple[int, ...]
    wins: tuple[tuple[PlayerView, int], ...]
    sentence: str
    present: tuple[PlayerView, ...]
    game_number: int
    game: GameView | None
    game_on: bool
    put_away: bool
    forfeit: ForfeitView | None
    pins: tuple[PinView, ...]
    services: tuple[ServiceView, ...]
    results: tuple[tuple[str, tuple[str, ...]], ...]
    closed: bool
    ladder: Ladder
    offer: OpenExtras | None
    asking: int | None
    may_be_served: tuple[PlayerView, ...]


def view_of(
    evening: Evening, players: tuple[Player, ...], step: Step, now: float, viewer: Viewer = ROOM
) -> EveningView:
    """The seed would give every secret away, so no view is built from it."""
    table = replace(evening.table(players, now), seed="", latest=step)
    game = game_of(evening.game).view(evening.game, table, viewer) if evening.game else None
    wins = Counter(winner for result in evening.results for winner in result.winners)
    picking, asked = evening.extras.due, to_be_asked(evening.winners, table)
    return EveningView(
        step=step.number,
        kind=step.kind,
        event=step.facts.event,
        sitting_out=evening.sitting_out,
        wins=tuple((player_view(table, player), count) for player, count in wins.most_common()),
        sentence=table.say(step.sentence),
        present=tuple(player_view(table, player) for player in evening.present),
        game_number=evening.game_number,
        game=game,
        game_on=evening.game_on,
        put_away=evening.put_away or evening.dropped,
        forfeit=forfeit_view(evening, table),
        pins=pins_on(evening, table),
        services=services(table),
        results=tuple((r.called, tuple(map(table.name, r.winners))) for r in evening.results),
        closed=evening.closed,
        ladder=evening.ladder,
        offer=offer(picking[0], table) if picking else None,
        asking=asked[0] if asked and not picking else None,
        may_be_served=tuple(player_view(table, p) for p in may_be_served(evening.winners, table)),
    )


def stakes_in_force(view: EveningView | None) -> Stakes:
    """The latest game's. With no game, or for a forfeit that it cannot cause, the time card's."""
    if view and view.game:
        stakes = game_tagged(view.game.tag).stakes(view.ladder)
        if stakes.timed or view.forfeit is None or view.forfeit.from_list:
            return stakes
    return TIME_CARD


def allowed_in_words(limits: Player, watched: bool) -> str:
    """Where the player has not answered yet, it says only what is ruled out anyway."""
    if limits.allows is None:
        return "" if watched and not limits.had_alcohol else tr("No restraints or gag.")
    permitted = [each for each in limits.permits(watched) if each not in limits.take_off]
    barred = [each for each in ALLOWANCES if each not in permitted]
    sentences = []
    if permitted:
        sentences.append(
            capital(
                tr("{things} allowed.", things=listed(ALLOWANCE_NAMES[each] for each in permitted))
            )
        )
    if barred:
        sentences.append(
            tr("No {things}.", things=neither([ALLOWANCE_NAMES[each] for each in barred]))
        )
    return joined(" ", sentences)


def forfeit_view(evening: Evening, table: Table) -> ForfeitView | None:
    """The first forfeit that is due, which looks the same to every viewer."""
    if not evening.forfeits:
        return None
    forfeit = evening.forfeits[0]
    view = _timed_view(forfeit, evening, table)
    return _from_the_list(view, forfeit, table) if forfeit.from_list else view


def _from_the_list(view: ForfeitView, forfeit: Forfeit, table: Table) -> ForfeitView:
    """Only a timed entry shows the stop signals and the places of those in it."""
    entry, (_, *others) = forfeit.entry, forfeit.involved
    partner = player_view(table, others[0]) if others else None
    text = with_winner(entry, partner.name if partner else "") if entry else ""
    timed = bool(entry and entry.seconds)
    both = tuple(
        Agreed(
            player_view(table, each),
            table.players[each].stop_signal,
            table.players[each].leave_alone,
        )
        for each in forfeit.involved
        if timed and partner
    )
    return replace(
        view,
        stop_signal=view.stop_signal if timed and not both else "",
        leave_alone=view.leave_alone if timed and not both else (),
        allowed=NO_RESTRAINTS,
        watchers=(),
        blindfold=False,
        opted_in=False,
        rules=TimeRules(),
        from_list=True,
        entry=EntryView(text, entry.seconds, partner, both) if entry else None,
    )


def _timed_view(forfeit: Forfeit, evening: Evening, table: Table) -> ForfeitView:
    limits, revealed = table.players[forfeit.player], forfeit.stage == "revealed"
    confirmed = forfeit.stage not in ("due", "ready")
    return ForfeitView(
        key=forfeit.key,
        who=player_view(table, forfeit.player),
        nameless=len(table.players) == 1,
        stage=forfeit.stage,
        stop_signal=limits.stop_signal,
        watcher="" if forfeit.watcher is None else table.name(forfeit.watcher),
        watched=forfeit.watched,
        watchers=tuple(player_view(table, p) for p in watchers(forfeit, evening.present, table)),
        allowed=allowed_in_words(limits, forfeit.watched or not confirmed),
        blindfold="blindfold" in limits.permits(forfeit.watched),
        take_off=_take_off(limits),
        leave_alone=limits.leave_alone,
        opted_in=limits.offers_last_words,
        last_words_open=forfeit.allows_last_words(limits),
        aborted=forfeit.aborted,
        called=forfeit.called_s is not None,
        needs_card=forfeit.drawn_s is None,
        has_card=forfeit.typed_s is None,
        card=forfeit.card if revealed else None,
        length_s=forfeit.length_s(limits) if revealed else None,
        why=_why(forfeit, limits) if revealed else "",
        rules=forfeit.rules,
    )


def _take_off(limits: Player) -> str:
    names = {
        "restraints": tr("the restraints"),
        "gag": tr("the gag"),
        "blindfold": tr("the blindfold"),
    }
    things = listed(names[each] for each in limits.take_off)
    return tr("Take off {things} now", things=things) if things else ""


def _why(forfeit: Forfeit, limits: Player) -> str:
    """What Last Words did. It never names a limit, or what the card would be worth without one."""
    call = forfeit.call
    if call and forfeit.called_s and limits.offers_last_words:
        silent = call.kind == "nothing"
        return (
            tr("Nothing was called.")
            if silent
            else tr("The call was {time}.", time=spoken(call.seconds))
        )
    return tr("The hidden time stands after the abort.") if forfeit.aborted else ""
