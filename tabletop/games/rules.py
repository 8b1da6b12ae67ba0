"""The course of an evening: it hands each action to the game or forfeit that it is for."""

from collections.abc import Hashable

from msgspec.structs import replace

from tabletop.cards.card import Card
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.players import MOST_PLAYERS
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts
from tabletop.core.wording import who
from tabletop.games import aftercare
from tabletop.games.catalogue import AnySettings, AnyState, game_of
from tabletop.games.evening import Evening
from tabletop.games.ladder import Extras, Ladder
from tabletop.games.stakes import entries, extras, servant, timecard
from tabletop.games.table import Action, Finish, Join, Leave, Outcome, PlayerAction, SitOut, Table
from tabletop.timer.forfeit import Forfeit
from tabletop.timer.timecard import TimeRules

DROPPED = tr("The game ended before its first result, so it does not count.")


class StartGame(Action, frozen=True):
    """Without a `ladder` it has the game's usual one."""

    settings: AnySettings
    players: tuple[int, ...]
    dress_again: bool = True
    ladder: Ladder | None = None


class Rematch(Action, frozen=True):
    """The game that has just ended, again."""

    dress_again: bool = True


class StartForfeit(Action, frozen=True):
    """The time card on its own, with a drawn card or a time that the others typed in."""

    player: int
    rules: TimeRules = TimeRules()
    typed_s: int | None = None
    card: Card | None = None


class CompleteForfeit(Action, frozen=True):
    """Served, ended early or declined: the evening is told the same."""


class Arrive(PlayerAction, frozen=True):
    """Comes to the table, or back to it, with no seat in the game yet."""


class Reseat(Action, frozen=True):
    """Everybody who is present, in their new order round the table."""

    order: tuple[int, ...]


class CloseEvening(Action, frozen=True):
    pass


def apply(evening: Evening, action: Action, table: Table) -> Outcome[Evening]:
    """The evening after this action, or `Refusal` with a sentence that may hold players' marks."""
    if isinstance(action, aftercare.AftercareAction):
        return aftercare.apply(evening, action, table)
    require(not evening.closed, tr("This evening has ended."))
    match action:
        case timecard.ForfeitAction():
            require(evening.forfeits, tr("No forfeit is due."))
            return _forfeit_step(evening, action, table)
        case CompleteForfeit():
            return _complete_forfeit(evening, table)
        case Arrive(player):
            require(player not in evening.present, tr("{who} is already here.", who=who(player)))
            require(len(evening.present) < MOST_PLAYERS, tr("The table is full: it has ten seats."))
            after = replace(evening, present=(*evening.present, player))
            return Outcome(after, tr("arrival"), tr("{who} joins the evening.", who=who(player)))
        case Leave(player):
            return _leave(evening, player, table)
    require(not evening.forfeits, tr("Finish or decline the forfeit first."))
    match action:
        case StartGame():
            return _start_game(evening, action, table)
        case Rematch(dress_again):
            state = _game_in_hand(evening)
            again = game_of(state).rematch(state, table)
            players = tuple(p for p in again.players if p not in evening.sitting_out)
            resting = tr_n(
                "It takes two, and {who} sits out.",
                "It takes two, and {who} sit out.",
                len(evening.sitting_out),
                who=who(*evening.sitting_out),
            )
            require(len(players) > 1 or not evening.sitting_out, resting)
            start = StartGame(again.settings, players, dress_again, evening.ladder)
            return _start_game(evening, start, table)
        case StartForfeit():
            return _start_forfeit(evening, action, table)
        case CloseEvening():
            require(not evening.game_on, tr("End the game first."))
            after = replace(evening, closed=True, extras=replace(evening.extras, due=()))
            return Outcome(after, tr("end of evening"), tr("The evening ends."))
        case Reseat(order):
            require(not evening.game_on, tr("Seats change between games."))
            require(sorted(order) == sorted(evening.present), tr("Everybody here needs one seat."))
            after = replace(evening, present=order)
            return Outcome(
                after, tr("new seats"), tr("The seats go round: {who}.", who=who(*order))
            )
        case extras.TakeExtras():
            return _extras_step(evening, extras.take(action, table))
        case servant.AgreeService():
            return _extras_step(evening, servant.agree(action, evening.winners, table))
        case Join() | SitOut():
            return _sit_out_or_join(evening, action, table)
    return _in_game(evening, action, table)


def turn_of(evening: Evening, table: Table) -> Hashable:
    """Names what the evening waits for: the stage of a forfeit, or else the game's own turn."""
    if evening.forfeits:
        due = evening.forfeits[0]
        return due.key, due.stage, due.tries
    in_game = game_of(evening.game).turn(evening.game, table) if evening.game else None
    picking = [owed.player for owed in evening.extras.due[:1]]
    asked = servant.to_be_asked(evening.winners, table)[:1]
    return evening.closed, evening.game_number, in_game, tuple(picking), asked


def absorb(evening: Evening, outcome: Outcome[AnyState], table: Table) -> Outcome[Evening]:
    """Takes a game's step into the evening: the items that come off and the forfeits due."""
    state, taken_off = outcome.state, dict(evening.taken_off)
    for player in outcome.stripped:
        taken_off[player] = taken_off.get(player, 0) + 1
    for player in outcome.given_back:
        taken_off[player] = max(0, taken_off.get(player, 0) - 1)
    facts = outcome.facts
    if facts != Facts():
        after = replace(table, taken_off=taken_off)
        items_left = {player: after.items_left(player) for player in state.seats}
        facts = replace(
            facts, game=game_of(state).title, items_left=items_left, lives=table.ladder.has_lives
        )
    due = evening.forfeits + outcome.timed
    evening = replace(
        evening,
        game=state,
        taken_off=taken_off,
        forfeits=due,
        ladder=outcome.ladder or evening.ladder,
        extras=outcome.extras or evening.extras,
    )
    limits = outcome.limits
    if state.winners is not None:
        limits = servant.unfounded(state.winners, replace(table, extras=evening.extras)) | limits
    return Outcome(evening, outcome.label, outcome.sentence, facts, limits=limits)


def _game_in_hand(evening: Evening) -> AnyState:
    if evening.game is None:
        raise Refusal(tr("No game has begun."))
    return evening.game


def _in_game(evening: Evening, action: Action, table: Table) -> Outcome[Evening]:
    state, stopping = _game_in_hand(evening), isinstance(action, Finish | Leave | SitOut)
    may_go_first = stopping or action.amends or isinstance(action, Join)
    require(may_go_first or not evening.extras.due, tr("Settle the extras first."))
    outcome = game_of(state).apply(state, action, table)
    if outcome.state.winners is not None and not outcome.state.has_result:
        outcome = _dropped(outcome, action)
    in_play = outcome.extras or evening.extras
    if stopping and outcome.state.winners is not None:
        in_play = replace(in_play, due=())
    elif isinstance(action, SitOut):
        in_play = extras.without(in_play, action.player)
    return absorb(evening, replace(outcome, extras=in_play), table)


def _dropped(end: Outcome[AnyState], action: Action) -> Outcome[AnyState]:
    cause = (
        tr("{who} leaves.", who=who(action.player)) if isinstance(action, Leave | SitOut) else ""
    )
    facts = Facts("end", players=end.facts.players)
    return Outcome(replace(end.state, winners=()), end.label, joined(" ", (cause, DROPPED)), facts)


def _extras_step(evening: Evening, step: Outcome[Extras]) -> Outcome[Evening]:
    after = replace(evening, extras=step.state)
    return Outcome(after, step.label, step.sentence, limits=step.limits)


def _forfeit_step(
    evening: Evening, action: timecard.ForfeitAction, table: Table
) -> Outcome[Evening]:
    due, dealt = evening.forfeits[0], evening.dealt
    if due.from_list and due.stage == "due" and isinstance(action, timecard.DrawCard):
        step = entries.turn_over(due, dealt, table)
        if entry := step.state.entry:
            dealt = dealt | {entry.id: dealt.get(entry.id, 0) + 1}
    else:
        step = timecard.apply(due, action, evening.present, table)
    after = replace(evening, forfeits=(step.state, *evening.forfeits[1:]), dealt=dealt)
    return Outcome(after, step.label, step.sentence, stopped=step.stopped)


def _check_answered(player: int, ladder: Ladder, table: Table) -> None:
    """The list needs no answer, since none is a no."""
    limits = table.players[player]
    require(
        ladder.has_lives or limits.items_asked,
        tr("{who} has yet to choose their items.", who=who(player)),
    )
    require(
        ladder.then != "time card" or limits.longest_s is not None,
        tr("{who} has yet to pick a longest time.", who=who(player)),
    )


def _sit_out_or_join(evening: Evening, action: Join | SitOut, table: Table) -> Outcome[Evening]:
    """Whoever sits out stays out of the games that follow too."""
    player, leaving = action.player, isinstance(action, SitOut)
    require(player in evening.present, tr("{who} is not at the table.", who=who(player)))
    others = tuple(other for other in evening.sitting_out if other != player)
    after = replace(evening, sitting_out=(*others, player) if leaving else others)
    if evening.game_on:
        if not leaving:
            _check_answered(player, evening.ladder, table)
        return _in_game(after, action, table)
    if leaving:
        require(
            player not in evening.sitting_out, tr("{who} is already sitting out.", who=who(player))
        )
        after = replace(after, extras=extras.without(evening.extras, player))
        return Outcome(after, tr("sitting out"), tr("{who} sits out.", who=who(player)))
    require(player in evening.sitting_out, tr("{who} is not sitting out.", who=who(player)))
    return Outcome(
        after, tr("joining"), tr("{who} is in again, from the next game.", who=who(player))
    )


def _start_game(evening: Evening, action: StartGame, table: Table) -> Outcome[Evening]:
    require(not evening.game_on, tr("End this game before starting another."))
    require(set(action.players) <= set(evening.present), tr("Only those at the table can play."))
    ladder = action.ladder or game_of(action.settings).ladder
    require(
        ladder.entries or not ladder.uses_list, tr("The list is empty. Add a forfeit to it first.")
    )
    for player in action.players:
        _check_answered(player, ladder, table)
    # A life that was lost is no item that is off.
    carry_on = not (action.dress_again or ladder.has_lives or evening.ladder.has_lives)
    evening = replace(
        evening,
        game_number=evening.game_number + 1,
        taken_off=evening.taken_off if carry_on else {},
        ladder=ladder,
        extras=Extras(),
        put_away=False,
        earlier=evening.results,
        sitting_out=tuple(p for p in evening.sitting_out if p not in action.players),
    )
    table = evening.table(table.players, table.now, table.settled)
    game = game_of(action.settings)
    outcome = game.start(action.settings, action.players, table)
    name, teams = game.name(outcome.state), outcome.facts.teams
    facts = Facts("start", players=action.players, name=name, teams=teams)
    return absorb(evening, replace(outcome, facts=facts), table)


def _start_forfeit(evening: Evening, action: StartForfeit, table: Table) -> Outcome[Evening]:
    player, limits = action.player, table.players[action.player]
    require(not evening.game_on, tr("The time card on its own is for between games."))
    require(player in evening.present, tr("{who} is not at the table.", who=who(player)))
    require(
        limits.longest_s is not None, tr("{who} has yet to pick a longest time.", who=who(player))
    )
    require(
        limits.longest_s,
        tr("{who}’s longest time is 0, so there is no timed forfeit.", who=who(player)),
    )
    key = f"own/{len(table.settled)}"
    forfeit = Forfeit(key, player, action.rules, card=action.card, typed_s=action.typed_s)
    after = replace(evening, forfeits=(timecard.drawn(forfeit, table),), put_away=True)
    sentence = tr("{who} draws a card, face down.", who=who(player))
    if action.typed_s:
        sentence = tr("{who} is given a hidden time.", who=who(player))
    return Outcome(after, tr("time card"), sentence)


def _complete_forfeit(evening: Evening, table: Table) -> Outcome[Evening]:
    require(evening.forfeits, tr("No forfeit is due."))
    player, game = evening.forfeits[0].player, evening.game
    evening = replace(evening, forfeits=evening.forfeits[1:])
    sentence = tr("{who}’s forfeit is complete.", who=who(player))
    if game and evening.game_on and not evening.forfeits:
        evening = replace(evening, game=game_of(game).after_forfeits(game, table))
        if len(game.still_in) < 2:
            end = _in_game(evening, Finish(), table)
            return replace(end, sentence=joined(" ", (sentence, end.sentence)))
    return Outcome(evening, tr("forfeit"), sentence, Facts("forfeit", players=(player,)))


def _leave(evening: Evening, player: int, table: Table) -> Outcome[Evening]:
    require(player in evening.present, tr("{who} has already left.", who=who(player)))
    require(
        not evening.forfeits or player not in evening.forfeits[0].involved,
        tr("End {who}’s forfeit first; that takes one key.", who=who(player)),
    )
    due = tuple(
        replace(f, stage="ready", watcher=None, watched=False) if f.watcher == player else f
        for f in evening.forfeits
        if f.player != player
    )
    evening = replace(
        evening,
        present=tuple(p for p in evening.present if p != player),
        sitting_out=tuple(p for p in evening.sitting_out if p != player),
        forfeits=due,
        extras=extras.without(evening.extras, player),
    )
    outcome = Outcome(evening, tr("leaving"), tr("{who} leaves.", who=who(player)))
    if evening.is_in_game(player):
        outcome = _in_game(evening, Leave(player), replace(table, extras=evening.extras))
    return replace(outcome, limits=aftercare.ended_by_leaving(player, table))
