"""The steps of an evening that stand, each with what the table could see at the time."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from tabletop.core.phrases import tr, tr_n
from tabletop.core.players import Player
from tabletop.core.steps import History, Step
from tabletop.core.value import Value
from tabletop.core.wording import headed, named, shortened, who, winning
from tabletop.games.catalogue import AnyState, game_of
from tabletop.games.evening import Evening
from tabletop.games.game import LookUp, Remark
from tabletop.games.view import EveningView, view_of
from tabletop.saved.evening import SavedEvening
from tabletop.saved.reading import damage_refused


class Frame(Value, frozen=True):
    """One step that stands, with the players' limits as they were then."""

    step: Step
    sentence: str
    state: Evening
    players: tuple[Player, ...]

    def view(self) -> EveningView:
        """What a player allows, and what they called, were for that moment alone."""
        with damage_refused():
            view = view_of(self.state, self.players, self.step, self.step.at)
        if view.forfeit is None:
            return view
        past = replace(view.forfeit, allowed="", blindfold=False, leave_alone=(), why="")
        return replace(view, forfeit=past)

    def remarks(self, look_up: LookUp | None) -> dict[str, list[Remark]]:
        """On the game so far, under their headings, with nicknames in place of marks."""
        game, nicknames = self.state.game, shortened([each.nickname for each in self.players])
        headed: dict[str, list[Remark]] = {}
        for remark in game_of(game).remarks(game, look_up) if game else ():
            told = replace(remark, text=named(remark.text, nicknames))
            headed.setdefault(remark.heading, []).append(told)
        return headed

    def in_short(self) -> str:
        """For a list: a result without its reasons, and any other step's whole sentence."""
        facts, game = self.step.facts, self.state.game
        nicknames = [player.nickname for player in self.players]
        if facts.event == "end":
            sides = game_of(game).winning_side(game) if game else ""
            return named(
                tr_n("{who} wins", "{who} share the win", 1, who=sides)
                if sides
                else winning(facts.winners),
                nicknames,
            )
        if game is None or facts.event not in ("hand", "round"):
            return self.sentence
        result = (
            tr_n("{who} loses", "{who} lose", len(facts.losers), who=who(*facts.losers))
            if facts.losers
            else tr("a tie")
        )
        return named(headed(game_of(game).round_just_lost(game), result), nicknames)


def standing(steps: Sequence[Step]) -> list[Step]:
    """Leaves out what was undone, and the undoing."""
    with damage_refused():
        done = set(History(steps).done)
    return [step for step in steps if step.number in done or step.kind == "note"]


def restated(steps: Sequence[Step], game: AnyState | None) -> list[Step]:
    """One game's steps, with the facts that its last state gives them after any correction."""
    milestones = [step for step in steps if step.facts.game]
    if game is None:
        return list(steps)
    with damage_refused():
        facts = game_of(game).restated(game, [step.facts for step in milestones])
    now = {step.number: each for step, each in zip(milestones, facts, strict=True)}
    return [replace(step, facts=now.get(step.number, step.facts)) for step in steps]


def games_in(frames: Sequence[Frame]) -> Iterator[list[Frame]]:
    """The frames before the first game, if any, and then each game's with what followed it."""
    return (list(group) for _, group in groupby(frames, key=lambda frame: frame.state.game_number))


def timeline(saved: SavedEvening) -> list[Frame]:
    """Each sentence is what the table was told then, and each step's facts are corrected."""
    return [
        replace(frame, step=step)
        for frames in games_in(_as_recorded(saved))
        for frame, step in zip(
            frames, restated([each.step for each in frames], frames[-1].state.game), strict=True
        )
    ]


def _as_recorded(saved: SavedEvening) -> list[Frame]:
    """A note outlives undo, though the state saved with it may not. It gets the one before it."""
    shown = {step.number for step in standing([moment.step for moment in saved.moments])}
    frames: list[Frame] = []
    players: tuple[Player, ...] = ()
    for moment in saved.moments:
        players = moment.players or players
        if moment.step.number in shown:
            sentence = named(moment.step.sentence, [player.nickname for player in players])
            state = frames[-1].state if frames and moment.step.kind == "note" else moment.state
            frames.append(Frame(moment.step, sentence, state, players))
    return frames
