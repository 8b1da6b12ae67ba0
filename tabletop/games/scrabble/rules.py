"""The course of a Scrabble game: which action is allowed when."""

from functools import reduce

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal, require
from tabletop.core.steps import Facts
from tabletop.core.wording import full_stop, headed, listed, who
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.milestones import totals
from tabletop.games.scrabble.play import corrections, rounds, turns
from tabletop.games.scrabble.state import (
    MOST_IN_A_SIDE,
    MOST_SIDES,
    TITLE,
    Scrabble,
    ScrabbleSettings,
    Side,
)
from tabletop.games.table import Action, Finish, Join, Leave, Outcome, SitOut, Table
from tabletop.words.tiles import BLANK, RACK_SIZE, alphabetical, tile_set


def start(settings: ScrabbleSettings, players: tuple[int, ...], table: Table) -> Outcome[Scrabble]:
    sides = _sides_for(settings, players)
    settings = replace(settings, sides=tuple(s for s in sides if s != Side(s.members[:1])))
    players = tuple(side.members[0] for side in sides)
    tiles = tile_set(settings.language).all_tiles()
    starter = next((s.members[0] for s in sides if settings.starter in s.members), players[0])
    draw = ""
    if settings.tiles == "bag":
        starter, draw = _draw_for_first(players, tiles, table)
    first = players.index(starter)
    seats = players[first:] + players[:first]
    dealt = RACK_SIZE * len(seats)
    held = dict.fromkeys(seats, RACK_SIZE)
    game = Scrabble(settings, seats, dict.fromkeys(seats, 0), held, len(tiles) - dealt)
    if settings.tiles == "bag":
        bag = table.shuffled(tiles, "bag")
        racks = {player: bag[seat : dealt : len(seats)] for seat, player in enumerate(seats)}
        game = replace(game, bag=bag[dealt:], racks=racks)
    teams = (full_stop(headed(game.who(members[0]), who(*members))) for members in game.teams)
    begins, starts = tr("{title} begins.", title=TITLE), tr("{who} starts.", who=game.who(seats[0]))
    sentence = joined(" ", (begins, *teams, draw, starts))
    return Outcome(game, tr("new game"), sentence, Facts(teams=game.teams))


def _sides_for(settings: ScrabbleSettings, players: tuple[int, ...]) -> list[Side]:
    """Without anybody who is not playing, and in the order of their first members' seats."""
    kept = ((tuple(m for m in side.members if m in players), side) for side in settings.sides)
    # A head start was given to just those members.
    sides = [
        side if members == side.members else Side(members) for members, side in kept if members
    ]
    placed = [member for side in sides for member in side.members]
    sides += [Side((player,)) for player in players if player not in placed]
    require(len(set(placed)) == len(placed), tr("Nobody can play for two sides."))
    require(
        all(len(side.members) <= MOST_IN_A_SIDE for side in sides),
        tr("A team has five players at most."),
    )
    require(
        2 <= len(sides) <= MOST_SIDES,
        tr("Scrabble takes two to four players or teams. Pick who sits at the board."),
    )
    return sorted(sides, key=lambda side: players.index(side.members[0]))


def apply(game: Scrabble, action: Action, table: Table) -> Outcome[Scrabble]:
    outcome = _apply(game, action, table)
    if outcome.state.winners is not None:
        return outcome
    return replace(outcome, state=replace(outcome.state, totals=totals(outcome.state)))


def _apply(game: Scrabble, action: Action, table: Table) -> Outcome[Scrabble]:
    match action:
        case actions.Correct():
            return corrections.correct(game, action, table)
        case actions.Replay():
            return corrections.replay(game, action, table)
        case actions.GiveBack():
            return corrections.give_back(game, action, table)
    require(game.winners is None, tr("The game is over."))
    match action:
        case Leave(player) | SitOut(player):
            return _leave(game, player, table)
        case Join():
            raise Refusal(tr("Nobody joins a Scrabble game once it has begun."))
        case Finish():
            return rounds.finish(game)
        case actions.Decide(play_stands):
            return turns.decide(game, play_stands, table)
        case actions.LookAgain():
            return turns.look_again(game, action)
    require(game.dispute is None, tr("Settle the challenge first."))
    match action:
        case actions.Play():
            return turns.play(game, action)
        case actions.EnterScore(score, word):
            return turns.enter_score(game, score, word)
        case actions.Pass():
            return turns.pass_turn(game)
        case actions.Exchange(tiles):
            return turns.exchange(game, tiles, table)
        case actions.GoOut(out):
            return turns.go_out(game, out)
        case actions.Challenge():
            return turns.challenge(game, action)
        case actions.CloseRound():
            return rounds.close(game, table)
        case actions.CloseFinal(racks):
            require(
                game.went_out is not None or game.all_passed,
                tr("The final round comes when a player goes out or everyone passes."),
            )
            rounds.check_leftovers(game, racks)
            return rounds.close_final(game, racks, table)
    raise Refusal(tr("That is not a move in Scrabble."))


def _draw_for_first(
    players: tuple[int, ...], tiles: tuple[str, ...], table: Table
) -> tuple[int, str]:
    draws: list[str] = []
    while len(players) > 1:
        drawn = dict(zip(players, table.shuffled(tiles, f"first {len(draws)}"), strict=False))
        draws.append(
            listed(
                joined(" ", (who(p), tr("a blank") if t == BLANK else t)) for p, t in drawn.items()
            )
        )
        nearest = min(drawn.values(), key=alphabetical)
        players = tuple(player for player in players if drawn[player] == nearest)
    told = reduce(lambda first, then: tr("{first}; then {then}", first=first, then=then), draws)
    return players[0], tr("The draw: {tiles}.", tiles=told)


def _leave(game: Scrabble, member: int, table: Table) -> Outcome[Scrabble]:
    require(member in game.still_in, tr("{who} is not at the board.", who=who(member)))
    player, dispute = game.side_of(member), game.dispute
    if len(game.members([player])) > 1:
        after = replace(game, gone=game.gone | {member: len(game.rounds) - 1})
        return Outcome(
            after,
            tr("leaving"),
            tr("{who} leaves. {team} plays on.", who=who(member), team=game.who(player)),
        )
    involved = dispute and player in (dispute.challenger, game.round.turns[-1].player)
    if game.settings.tiles == "bag":
        game = turns.returned(game, game.racks[player], table)
        game = replace(game, racks=game.racks | {player: ()})
    game = replace(
        game,
        left=(*game.left, player),
        held=game.held | {player: 0},
        in_bag=game.in_bag + game.held[player],
        dispute=None if involved else dispute,
    )
    sentence = tr("{who} leaves the board and returns their tiles.", who=who(member))
    if len(game.sides_in) > 1:
        return Outcome(game, tr("leaving"), sentence)
    end = rounds.finish(game)
    return replace(end, label=tr("leaving"), sentence=joined(" ", (sentence, end.sentence)))
