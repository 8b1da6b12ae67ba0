"""The page on which a loser with none left picks from the extras that they turned on."""

from functools import partial

from tabletop.core.phrases import capital, joined, tr
from tabletop.core.refusal import Refusal
from tabletop.core.wording import shortened
from tabletop.games.stakes.extras import OpenExtras, TakeExtras
from tabletop.present.extras import ANY_EXTRA, NO_EXTRA, Option, OptionWords, options
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.takeover import take_over, waiting_for
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt, tick
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import keycap
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Chosen, Command, Spot
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, STAGE_RADIUS, WIDE
from tabletop.ui.kit.styles import HEADLINE, LARGE_CONTROL, LEAD, SENTENCE, SUBHEADING

# These two can be picked together, and somebody gives them. A shot goes alone.
_GIVEN: set[Option] = {"pin", "paddle"}
_HEADING_H = 116
_CARD_W = 290
_LABEL_W = 110
_GIVER_W = 200


class PickingExtras(Screen):
    """Serves each such loser in turn. One who holds a phone picks there, or the table declines."""

    help_topic = "stakes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._turn = self.host.turn
        self._picked: set[Option] = set()
        self._giver: Chosen[int | None] = Chosen(None)

    @property
    def outlived(self) -> bool:
        return self.evening.offer is None

    def follow(self) -> None:
        """The loser may have opted out meanwhile, or a giver may have left."""
        if self._turn != self.host.turn:
            self._turn, self._picked = self.host.turn, set()
            self._giver.set(None)
            self.app.presses.hold_off()
        self._picked &= set(options(self._offer))
        if self._giver.value not in self._offer.givers:
            self._giver.set(None)

    def chrome(self) -> Chrome:
        player, picked, calmly = self._offer.player, self._picked, self.app.presses.calmly
        commands, decline = [*history(self), self.back()], calmly(self.doing(TakeExtras()))
        primary = next_step(NO_EXTRA.label, decline)
        if self._on_a_phone:
            commands += [Command(tr("Decline"), "X", decline), take_over(self.app, player, "T")]
            primary = waiting_for(self.app, player)
        elif picked:
            take = TakeExtras(None, "pin" in picked, "paddle" in picked, self._giver.value)
            if not picked & _GIVEN:
                take = TakeExtras("soft" if "soft" in picked else "alcohol")
            commands.append(Command(tr("Decline"), "X", decline))
            primary = Command(
                tr("Yes: go ahead"), "Y", partial(self._take, take), "gold", deliberate=True
            )
        game = self.evening.game
        return Chrome(tr("Extras"), game.headline if game else "", commands, primary)

    def key(self, key: Key) -> bool:
        """Somebody who is already typing the next score must not say yes for the loser."""
        if key.name == "Enter" and self._picked:
            self.problem = tr(
                "Only {name} can say yes to it, with Y.", name=self._name(self._offer.player)
            )
        if key.text:
            self._picked = set()
        return bool(key.text)

    def compose(self, scene: Scene, box: Box) -> None:
        offer = self._offer
        felt(scene, box, STAGE_RADIUS)
        room = box.inset(ROW_H, ROOMY)
        title = Text(tr("{name} picks", name=self._name(offer.player)), HEADLINE.cuttable, lines=1)
        if self._on_a_phone:
            elsewhere = joined(" ", (tr("They pick on their phone, in private."), ANY_EXTRA))
            column(scene, room, title, Text(elsewhere, SENTENCE, theme.ON_FELT))
            return
        heading, rest = room.cut_top(_HEADING_H, GAP)
        note = joined(" ", (ANY_EXTRA, tr("A shot goes alone.") if offer.shot else ""))
        column(scene, heading, title, Text(note, SENTENCE, theme.ON_FELT), gap=0)
        cards, under = rest.cut_bottom(ROW_H, WIDE)
        on_offer = options(offer)
        cards = cards.centred(min(cards.w, len(on_offer) * _CARD_W), cards.h)
        places = cards.columns(len(on_offer), WIDE)
        for number, (place, option) in enumerate(zip(places, on_offer, strict=True), 1):
            self._compose_card(scene, place, str(number), option, on_offer[option])
        if self._picked & _GIVEN:
            giver = self._giver.value if len(offer.givers) > 1 else offer.givers[0]
            names = [(player, self._name(player)) for player in offer.givers]
            under = under.centred(min(under.w, _LABEL_W + len(names) * _GIVER_W), under.h)
            label, place = under.cut_left(_LABEL_W)
            scene.text(label, tr("Given by"), LEAD.bold, theme.ON_FELT)
            Choice("giver", tr("Given by"), names, giver, self._giver.set).compose(scene, place)

    @property
    def _offer(self) -> OpenExtras:
        assert self.evening.offer is not None
        return self.evening.offer

    @property
    def _on_a_phone(self) -> bool:
        return self.app.tonight.on_a_phone(self._offer.player)

    def _name(self, player: int) -> str:
        return shortened([limits.nickname for limits in self.host.players])[player]

    def _compose_card(
        self, scene: Scene, box: Box, key: str, option: Option, words: OptionWords
    ) -> None:
        on = option in self._picked
        scene.panel(box, theme.PAPER if on else theme.SHADE, PAD, "" if on else theme.FAINT, 2)
        top, rest = box.inset(WIDE).cut_top(ROOMY, NEAR)
        keycap(scene, top, key, LARGE_CONTROL)
        if on:
            tick(scene, top.cut_left(ROOMY)[0], theme.GREEN_INK)
        ink = theme.INK if on else theme.TEXT
        with scene.as_one(box, words.line):
            column(
                scene,
                rest,
                Text(words.title, SUBHEADING, ink, 2),
                Text(capital(words.terms), LEAD, ink, 5),
                at="top",
            )
        flip = self.app.presses.calmly(partial(self._pick, option, not on))
        scene.bind(Command(words.line, key, flip))
        scene.add(box, Spot(option, words.line, flip, checked=on, radius=PAD))

    def _take(self, take: TakeExtras) -> None:
        if self._picked & _GIVEN and take.giver is None and len(self._offer.givers) > 1:
            self.focus = "giver"
            raise Refusal(tr("Pick who gives it, with ← and →."))
        self.perform(take)

    def _pick(self, option: Option, on: bool) -> None:
        if not on:
            self._picked.discard(option)
        elif option in _GIVEN:
            self._picked = self._picked & _GIVEN | {option}
        else:
            self._picked = {option}
