"""Who plays with whom, and each side's head start: what is set up, and the page that changes it."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.refusal import Refusal, require
from tabletop.core.wording import listed, shortened, team
from tabletop.games.scrabble.state import LONGEST_HEAD_START, MOST_IN_A_SIDE, TITLE, Side
from tabletop.review import head_start
from tabletop.review.timeline import standing
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import key_badge, player_badge
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Stepper
from tabletop.ui.kit.input.commands import Command, Spot
from tabletop.ui.kit.input.keys import number_key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import LABEL, LEAD, SENTENCE, SUBHEADING

_WIDEST_SIDE = 420
_MEMBER_H = 62
_EVENINGS_READ = 20


class Lineup:
    """The sides that are being set up. Without `teams`, each is one player."""

    def __init__(self, earlier: Sequence[Side] = ()) -> None:
        self.groups = [list(side.members) for side in earlier]
        self._head_starts = {frozenset(side.members): side.head_start for side in earlier}
        self.teams = 0

    @property
    def sides(self) -> tuple[Side, ...]:
        """A head start is for just those members, and so goes when they change."""
        return tuple(
            Side(tuple(group), self._head_starts.get(frozenset(group), 0)) for group in self.groups
        )

    def follow(self, players: Sequence[int], teams: int) -> None:
        """A newcomer joins the smallest team. Another number of teams is drawn afresh."""
        self.teams = teams if teams < len(players) else 0
        if not self.teams:
            self.groups = [[player] for player in players]
            return
        kept = ([member for member in group if member in players] for group in self.groups)
        self.groups = list(filter(None, kept))
        if len(self.groups) != teams:
            self.draw(players)
        for player in players:
            if not any(player in group for group in self.groups):
                min(self.groups, key=len).append(player)

    def draw(self, players: Sequence[int]) -> None:
        order = random.sample(players, len(players))
        self.groups = [sorted(order[at :: self.teams]) for at in range(self.teams)]

    def move(self, player: int) -> None:
        """To the next team that has room."""
        at = next(at for at, group in enumerate(self.groups) if player in group)
        others = self.groups[at + 1 :] + self.groups[:at]
        require(len(self.groups[at]) > 1, tr("A team needs a player. Move somebody into it first."))
        self.groups[at].remove(player)
        roomy = next((group for group in others if len(group) < MOST_IN_A_SIDE), None)
        if roomy is None:
            # Two full teams can only trade.
            roomy = others[0]
            self.groups[at].append(roomy.pop(0))
        roomy.append(player)

    def give(self, side: Side, points: int) -> None:
        self._head_starts[frozenset(side.members)] = points


class Sides(Screen):
    """Earlier evenings are read for a proposal only if no passphrase keeps them from the table."""

    help_topic = "scrabble"

    def __init__(self, app: App, lineup: Lineup) -> None:
        super().__init__(app)
        self._lineup, self._names = lineup, [each.nickname for each in self.host.players]
        self._scores: head_start.Scores = {}
        head_start.add_scores(self._scores, self.host.milestones(), self._names, TITLE)
        folder = app.store.folder
        earlier = [] if folder.has_passphrase else folder.ids()[:_EVENINGS_READ]
        self._unread = [each for each in earlier if each != self.host.session]

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def work(self) -> None:
        with suppress(Refusal), self.app.store.folder.reading(self._unread.pop()) as reader:
            if not (summary := reader.summary()).imported:
                head_start.add_scores(
                    self._scores, standing(reader.steps()), summary.players, TITLE
                )

    def chrome(self) -> Chrome:
        commands, lineup = [self.back()], self._lineup
        subtitle = tr("A head start is added to a word when the round’s loser is found")
        if lineup.teams:
            players = [member for group in lineup.groups for member in group]
            commands.append(Command(tr("Draw again"), "D", partial(lineup.draw, players)))
            subtitle = tr("Click a player, or press their number, to move them to the next team")
        if any(self._proposal):
            commands.append(
                Command(tr("Use the proposed head starts"), "P", self._use_the_proposal)
            )
        return Chrome(tr("Sides"), subtitle, commands, next_step(tr("Done"), self.app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        self._draw(scene, box, at_the_laptop=True)

    def for_tv(self) -> Picture:
        return Picture(partial(self._draw, at_the_laptop=False), TITLE, tr("Sides"))

    @property
    def _proposal(self) -> list[int]:
        sides = [[self._names[member] for member in group] for group in self._lineup.groups]
        return head_start.proposed(self._scores, sides, LONGEST_HEAD_START)

    def _use_the_proposal(self) -> None:
        for side, points in zip(self._lineup.sides, self._proposal, strict=True):
            self._lineup.give(side, points)

    def _draw(self, scene: Scene, box: Box, at_the_laptop: bool) -> None:
        sides = self._lineup.sides
        rows = max((len(side.members) for side in sides), default=0) * bool(self._lineup.teams)
        height = 2 * PAD + ROW_H + rows * (_MEMBER_H + TIGHT) + 2 * ROOMY + ROW_H + GAP
        room = box.centred(min(box.w, len(sides) * _WIDEST_SIDE), min(box.h, height))
        for place, side, points in zip(
            room.columns(len(sides), WIDE), sides, self._proposal, strict=True
        ):
            scene.panel(place)
            title, rest = place.inset(PAD).cut_top(ROW_H)
            first, name = side.members[0], side_name(side, self._names)
            scene.text(title, name, SUBHEADING.cuttable, theme.player_colour(first))
            members, start = rest.cut_bottom(2 * ROOMY + ROW_H)
            for at, member in enumerate(side.members if rows else ()):
                line = members.band(at * (_MEMBER_H + TIGHT), _MEMBER_H)
                self._draw_member(scene, line, member, at_the_laptop)
            if at_the_laptop:
                self._compose_head_start(scene, start, side, points)
            elif side.head_start:
                scene.text(start, tr("Head start: {starts}", starts=side.head_start), SENTENCE.bold)

    def _draw_member(self, scene: Scene, box: Box, member: int, may_move: bool) -> None:
        name, inner = self._names[member], box.inset(GAP, 0)
        scene.panel(box, theme.RAISED, GAP)
        beside = (
            key_badge(scene, inner, member)
            if may_move
            else player_badge(scene, inner, member, name)
        )
        scene.text(beside, name, LEAD.bold.cuttable)
        if may_move:
            move = Command(
                tr("Move {name}", name=name), number_key(member), partial(self._lineup.move, member)
            )
            scene.bind(move)
            scene.add(box, Spot(f"member {member}", move.label, move.run, focusable=False))

    def _compose_head_start(self, scene: Scene, box: Box, side: Side, proposed: int) -> None:
        label, rest = box.cut_top(ROOMY)
        control, note = rest.cut_top(ROW_H)
        scene.text(label, tr("Head start"), LABEL)
        name, give = (
            tr("Head start of {name}", name=side_name(side, self._names)),
            partial(self._lineup.give, side),
        )
        shown = tr_n("{n} point", "{n} points", side.head_start) if side.head_start else tr("None")
        span = range(LONGEST_HEAD_START + 1)
        Stepper(f"start {side.members[0]}", name, side.head_start, span, give, shown=shown).compose(
            scene, control
        )
        scene.text(
            note.moved(0, NEAR),
            tr("Earlier games suggest {proposed}", proposed=proposed) if proposed else "",
            LABEL,
        )


def side_name(side: Side, nicknames: Sequence[str]) -> str:
    return team(shortened(nicknames)[side.members[0]], len(side.members))


def sides_in_words(sides: Sequence[Side], nicknames: Sequence[str]) -> str:
    """The head starts, for the house rules."""
    starts = [joined(" ", (side_name(s, nicknames), s.head_start)) for s in sides if s.head_start]
    return tr("Head start: {starts}", starts=listed(starts)) if starts else ""
