"""“How long?”: the table names its time, and is proposed item counts or a length to fit."""

from typing import Any, Protocol

from tabletop.core.durations import hours_and_minutes, roughly
from tabletop.core.phrases import tr
from tabletop.core.players import Player
from tabletop.core.wording import round_count, to_lose
from tabletop.games.catalogue import AnyGame
from tabletop.games.ladder import Ladder
from tabletop.games.planning import Plan, estimate, plan_for
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, NEAR, PAD
from tabletop.ui.kit.styles import BANNER, HEADLINE, LEAD, SENTENCE
from tabletop.ui.limits.proposal import propose_count
from tabletop.ui.limits.roster import Roster

_WIDTH = 960
_MINUTES = (15, 30, 45, 60, 90, 120, 180)


class SetUp(Protocol):
    """The house rules that the answer is for."""

    settings: Any
    players: list[int]
    has_a_finishing_time: bool

    @property
    def ladder(self) -> Ladder: ...

    @property
    def limits(self) -> tuple[Player, ...]: ...

    def use(self, settings: Any) -> None: ...

    def set_lives(self, lives: int) -> None: ...

    def end_in(self, seconds: int) -> None: ...


class HowLong(Screen):
    """The TV does not show it, since an estimate follows from the players' longest times."""

    def __init__(self, app: App, game: AnyGame, rules: SetUp) -> None:
        super().__init__(app)
        self._game, self._rules = game, rules
        self._minutes = Chosen(60)
        self.focus = "length"

    @property
    def _plan(self) -> Plan:
        rules = self._rules
        return plan_for(rules.settings, rules.ladder, rules.limits, self._minutes.value * 60)

    def chrome(self) -> Chrome:
        rules, plan, commands = self._rules, self._plan, [self.back()]
        if rules.has_a_finishing_time or plan.settings != rules.settings:
            commands.append(Command(tr("Keep our counts, and end on time"), "E", self._end_on_time))
        each = to_lose(plan.each, rules.ladder.has_lives)
        label = (
            tr("Play with {lives}", lives=each)
            if rules.ladder.has_lives
            else tr("Propose {items}", items=each)
        )
        use = next_step(label, self._use)
        return Chrome(self._game.title, tr("How long?"), commands, use)

    def compose(self, scene: Scene, box: Box) -> None:
        rules, plan = self._rules, self._plan
        now = estimate(rules.settings, rules.ladder, rules.limits)
        proposed = tr("{count} each", count=to_lose(plan.each, rules.ladder.has_lives))
        if plan.settings != rules.settings:
            rounds = round(estimate(plan.settings, rules.ladder, rules.limits).rounds)
            proposed = tr(
                "{rounds}, and {each}",
                rounds=round_count(rounds, self._game.round_name),
                each=proposed,
            )
        games = int(self._minutes.value * 60 / max(1, plan.typical_s))
        time = roughly(plan.typical_s)
        takes = tr("That takes about {time}.", time=time)
        if games > 1:
            takes = tr(
                "That takes about {time}, so there is time for {count} games.",
                time=time,
                count=games,
            )
        if plan.typical_s > self._minutes.value * 60:
            takes = tr(
                "That takes about {time}. No game is shorter, unless it ends early.", time=time
            )
        promise = tr("A higher count goes down to it. Nobody’s goes up without their own yes.")
        _, lengths, *_ = column(
            scene,
            box.centred(_WIDTH, box.h),
            Text(tr("How long have you got?"), BANNER),
            FIELD_H,
            NEAR,
            Text(proposed, HEADLINE),
            Text(
                takes,
                SENTENCE,
            ),
            Text(
                tr("As things stand, a game takes {time}.", time=roughly(now.typical_s)),
                SENTENCE,
                theme.SOFT,
            ),
            Text("" if rules.ladder.has_lives else promise, LEAD, theme.MUTED),
            gap=PAD,
        )
        options = [(minutes, hours_and_minutes(minutes)) for minutes in _MINUTES]
        minutes = self._minutes
        Choice(
            "length", tr("Time"), options, minutes.value, minutes.set, style=LEAD.bold, wraps=False
        ).compose(scene, lengths)

    def _use(self) -> None:
        rules, plan = self._rules, self._plan
        rules.use(plan.settings)
        self.app.back()
        self.app.presses.hold_off()
        if rules.ladder.has_lives:
            rules.set_lives(plan.each)
        else:
            assert isinstance(rules, Screen)
            propose_count(rules, Roster(self.app), rules.players, plan.each)

    def _end_on_time(self) -> None:
        if self._rules.has_a_finishing_time:
            self._rules.end_in(self._minutes.value * 60)
        self._rules.use(self._plan.settings)
        self.app.back()
