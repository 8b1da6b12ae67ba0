"""The smallest game that uses everything shared. To add a game, copy this folder.

Each player knocks in turn, and then a shuffle picks the loser of the round.
"""

from msgspec.structs import replace

from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts
from tabletop.core.value import Count, Value
from tabletop.core.wording import who, winning
from tabletop.games.estimate import Estimate
from tabletop.games.game import Game, GameView, Lineup
from tabletop.games.stakes.bill import bill_for
from tabletop.games.table import Action, Finish, Leave, Outcome, distinct_among, player_view


class NullSettings(Value, frozen=True, tag="null"):
    pass


class Null(Value, frozen=True, tag="null"):
    settings: NullSettings
    seats: tuple[Count, ...]
    still_in: tuple[Count, ...]
    knocked: tuple[Count, ...] = ()
    round: Count = 1
    winners: tuple[Count, ...] | None = None

    @property
    def has_result(self):
        return self.round > 1

    @property
    def on_turn(self):
        waiting = (player for player in self.still_in if player not in self.knocked)
        return next(waiting, None) if self.winners is None else None


class NullView(GameView, frozen=True):
    over: bool


class Knock(Action, frozen=True):
    pass


class NullGame(Game):
    tag = "null"
    title = "Knock"
    round_name = "round"
    standard = NullSettings()

    def start(self, settings, players, table):
        require(len(players) >= 2, "It takes two.")
        return Outcome(Null(settings, players, players), "new game", "Knock begins.")

    def apply(self, state, action, table):
        require(state.winners is None, "The game is over.")
        match action:
            case Knock() if len(state.still_in) >= 2:
                after = replace(state, knocked=(*state.knocked, state.on_turn))
                if after.on_turn is None:
                    return _close_round(after, table)
                return Outcome(after, "knock", f"{who(state.on_turn)} knocks.")
            case Leave(player):
                after = replace(state, still_in=_without(player, state), knocked=())
                return Outcome(after, "leaving", f"{who(player)} leaves.")
            case Finish() | Knock():
                facts = Facts("end", players=state.seats, winners=state.still_in)
                after = replace(state, winners=state.still_in)
                return Outcome(after, "end of game", f"{winning(state.still_in)}.", facts)
        raise Refusal("That is not a move in this game.")

    def view(self, state, table, viewer):
        over = state.winners is not None
        headline = winning(state.winners) if over else f"{who(state.on_turn)} to knock"
        winners = tuple(player_view(table, player) for player in state.winners or ())
        subtitle = f"Round {state.round}"
        return NullView(self.tag, self.title, subtitle, table.say(headline), winners, over)

    def turn(self, state, table):
        return state.round, state.on_turn

    def offered(self, state, player):
        return [Knock] if player == state.on_turn else []

    def rematch(self, state, table):
        return Lineup(state.settings, tuple(p for p in state.seats if p in table.present))

    def estimate(self, settings, ladder, players):
        rounds = sum(player.items + 1 for player in players)
        return Estimate(rounds, 0, rounds * 30, rounds * 60)

    def check(self, state, table, from_a_record):
        require(state.still_in and distinct_among(state.still_in, state.seats), "a seat is missing")

    def stand_in(self, view, player, chance):
        return None

    def tables_step(self, view, chance):
        return Knock()


def _close_round(state, table):
    loser = table.shuffled(state.still_in, f"round {state.round}")[0]
    after = replace(state, knocked=(), round=state.round + 1)
    facts, sentence = Facts("hand", players=state.still_in, losers=(loser,)), f"{who(loser)} loses."
    out = {} if table.items_left(loser) else {loser: table.items(loser) + 1}
    bill = bill_for(table, [loser], none_left=out, occasion=state.round, players=state.still_in)
    after = replace(after, still_in=_without(loser, state)) if out else after
    return Outcome(
        after, "round", sentence, facts, bill.stripped, bill.forfeits, extras=bill.extras
    )


def _without(player, state):
    return tuple(other for other in state.still_in if other != player)
