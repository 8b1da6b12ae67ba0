"""The four extras: shot, clothespin, paddle and the winner's servant."""

from typing import Literal

from msgspec.structs import replace

from tabletop.core.players import Pin, Player, Service
from tabletop.core.refusal import Refusal, require
from tabletop.core.value import Value
from tabletop.core.wording import counted, listed, who
from tabletop.games.scrabble.actions import AgreeService, TakeExtras
from tabletop.games.scrabble.state import ExtraDue, Scrabble
from tabletop.games.table import Outcome, Table, service_sentence

Option = Literal["pin", "paddle", "soft", "alcohol"]


class OpenExtras(Value, frozen=True):
    """What a loser may pick from, by their limits as they are now."""

    player: int
    givers: tuple[int, ...]
    shot: bool
    shots_left: int
    clothespin: bool
    strokes: int

    @property
    def empty(self) -> bool:
        return not (self.shot or self.clothespin or self.strokes)


def offer(game: Scrabble, owed: ExtraDue, table: Table) -> OpenExtras:
    limits, on = table.players[owed.player], game.settings.extras
    givers = tuple(p for p in owed.givers if p != owed.player and p in game.still_in)
    return OpenExtras(
        owed.player,
        givers,
        shot="shot" in on and limits.shot_cap > 0,
        shots_left=max(0, limits.shot_cap - limits.shots),
        clothespin="clothespin" in on and limits.clothespin and bool(givers),
        strokes=min(owed.rounds_lost, limits.paddle_cap) if "paddle" in on and givers else 0,
    )


def options(may: OpenExtras) -> dict[Option, str]:
    """What is on offer, each with its words."""
    words: dict[Option, str] = {}
    if may.clothespin:
        words["pin"] = "A clothespin, on a spot that I agree to"
    if may.strokes:
        words["paddle"] = f"The paddle: up to {counted(may.strokes, 'stroke')}"
    if may.shot:
        words["soft"] = "A shot of a soft drink"
    if may.shot and may.shots_left:
        words["alcohol"] = (
            f"An alcoholic shot ({may.shots_left} left under my cap). After it: no "
            "restraints, gag, watching or Last Words"
        )
    return words


def due(
    game: Scrabble, bare: tuple[int, ...], top: tuple[int, ...], table: Table
) -> tuple[ExtraDue, ...]:
    owed = (ExtraDue(player, top, _rounds_lost(game, player)) for player in bare)
    return tuple(each for each in owed if not offer(game, each, table).empty)


def still_due(game: Scrabble) -> tuple[ExtraDue, ...]:
    """After a correction, which can take an extra away or make it less, but never more."""
    verdicts = [played.verdict for played in game.rounds if played.verdict]
    return tuple(
        replace(owed, rounds_lost=min(owed.rounds_lost, _rounds_lost(game, owed.player)))
        for owed in game.extras_due
        if verdicts and owed.player in verdicts[-1].by_the_scores
    )


def _rounds_lost(game: Scrabble, player: int) -> int:
    """Only a round that was lost at the time, and still is by the scores, counts for a stroke."""
    verdicts = (played.verdict for played in game.rounds if played.verdict)
    return sum(player in each.losers and player in each.by_the_scores for each in verdicts)


def take(game: Scrabble, action: TakeExtras, table: Table) -> Outcome[Scrabble]:
    require(game.extras_due, "No extra is due.")
    may = offer(game, game.extras_due[0], table)
    player, limits = may.player, table.players[may.player]
    game = replace(game, extras_due=game.extras_due[1:])
    if action.shot:
        require(may.shot, f"{who(player)} has not opted in to shots.")
        require(not action.clothespin and not action.paddle, "A shot goes alone.")
        alcohol = action.shot == "alcohol"
        require(may.shots_left or not alcohol, "That is the cap reached. A soft drink counts too.")
        limits = replace(limits, shots=limits.shots + 1, had_alcohol=limits.had_alcohol or alcohol)
        after = replace(game, shots=(*game.shots, player))
        return Outcome(after, "shot", f"{who(player)} drinks a shot.", limits={player: limits})
    if not action.clothespin and not action.paddle:
        return Outcome(game, "extras", f"{who(player)}’s loss is recorded.")
    require(may.clothespin or not action.clothespin, "A clothespin is not on offer.")
    require(may.strokes or not action.paddle, "The paddle is not on offer.")
    giver = may.givers[0] if len(may.givers) == 1 else action.giver
    if giver is None or giver not in may.givers:
        raise Refusal("Pick one of the round’s top scorers.")
    parts = []
    if action.clothespin:
        game = replace(game, pinned=(*game.pinned, player))
        limits = replace(limits, pins=(*limits.pins, Pin(table.now, table.game_number)))
        parts.append(f"place a clothespin on {who(player)}, who may refuse any spot")
    if action.paddle:
        parts.append(f"give {who(player)} up to {counted(may.strokes, 'stroke')}")
    sentence = f"{who(giver)} may {listed(reversed(parts))}."
    return Outcome(game, "extras", sentence, limits={player: limits})


def to_be_asked(game: Scrabble, table: Table) -> tuple[int, ...]:
    """The servants who have yet to answer for this game's winner. Both must still be here."""

    def answered(limits: Player) -> bool:
        service = limits.serves
        if service is None:
            return not limits.servant
        return service.game_number == table.game_number and service.winner in (game.winners or ())

    here = [servant for servant in game.servants if servant in table.present]
    unanswered = tuple(servant for servant in here if not answered(table.players[servant]))
    return unanswered if may_be_served(game, table) else ()


def may_be_served(game: Scrabble, table: Table) -> tuple[int, ...]:
    """The winners who have not left."""
    return tuple(winner for winner in game.winners or () if winner in table.present)


def agree(game: Scrabble, action: AgreeService, table: Table) -> Outcome[Scrabble]:
    """A no withdraws the opt-in. Both answers are kept with the limits, outside undo."""
    servant, limits = action.servant, table.players[action.servant]
    require(servant in to_be_asked(game, table), f"{who(servant)} is not being asked.")
    if action.winner is None:
        changed = {servant: replace(limits, servant=False, serves=None)}
        return Outcome(game, "answer", "The question is settled.", limits=changed)
    require(action.winner in (game.winners or ()), f"{who(action.winner)} did not win.")
    require(action.winner in table.present, f"{who(action.winner)} has left.")
    agreed = Service(action.winner, table.game_number, action.shared)
    changed = {servant: replace(limits, serves=agreed)}
    return Outcome(game, "answer", service_sentence(servant, agreed), limits=changed)


def ended_by_correction(game: Scrabble, table: Table) -> dict[int, Player]:
    """The new limits of those whose yes rested on a win, or a loss, that was not one."""
    return {
        servant: replace(limits, serves=None)
        for servant, limits in enumerate(table.players)
        if limits.serves
        and limits.serves.game_number == table.game_number
        and (limits.serves.winner not in (game.winners or ()) or servant not in game.servants)
    }
