"""Dealer's choice: the page on which the dealer calls the next hand's form."""

from functools import partial

from tabletop.cards.forms import FORMS, FormKey
from tabletop.core.phrases import tr
from tabletop.games.poker.actions import ChooseForm, DealHand
from tabletop.games.poker.lessons import lesson_on
from tabletop.games.poker.view import PokerView
from tabletop.present.poker.table import dealer_of
from tabletop.ui.base.screen import App, Chrome, Picture, next_step
from tabletop.ui.games.how_to_play import draw_lessons
from tabletop.ui.games.table import GameTable
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button, offer
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, PANEL_RADIUS, ROW_H
from tabletop.ui.kit.styles import BANNER, LARGE_CONTROL

_HEADING_H = 70


class CallingTheForm(GameTable[PokerView]):
    """The app deals at once. With real cards the form is only noted, and `then` follows."""

    help_topic = "poker"

    def __init__(self, app: App, then: Run = lambda: None) -> None:
        super().__init__(app)
        self._then, self._at = then, (self.view.hand_number, self.view.chosen)

    @property
    def outlived(self) -> bool:
        """The dealer may have called it on their phone, or too many have left."""
        view = self.evening.game
        return not (
            isinstance(view, PokerView)
            and view.forms
            and (view.hand_number, view.chosen) == self._at
        )

    def chrome(self) -> Chrome:
        view = self.view
        wanted = view.chosen or view.settings.form
        form = wanted if wanted in view.forms else view.forms[0]
        again = next_step(FORMS[form].name, self._calling(form))
        return Chrome(view.title, view.settings.name, [self.back()], again)

    def compose(self, scene: Scene, box: Box) -> None:
        box, buttons = box.cut_bottom(ROW_H, GAP)
        forms, pictures = self.view.forms, self._draw(scene, box)
        places = zip(
            pictures.columns(len(forms), GAP), buttons.columns(len(forms), GAP), strict=True
        )
        for form, (picture, place) in zip(forms, places, strict=True):
            name, key = FORMS[form].name, str(list(FORMS).index(form) + 1)
            offer(scene, picture, Command(name, "", self._calling(form), id=form), PANEL_RADIUS)
            button(scene, place, Command(name, key, self._calling(form)), LARGE_CONTROL)

    def for_tv(self) -> Picture:
        return Picture(self._draw, self.view.title, self.view.settings.name)

    def _draw(self, scene: Scene, box: Box) -> Box:
        heading, pictures = box.cut_top(_HEADING_H, GAP)
        scene.text(
            heading,
            tr("{who} picks the form", who=dealer_of(self.view)),
            BANNER,
            align="centre",
        )
        draw_lessons(scene, pictures, [lesson_on(form) for form in self.view.forms])
        return pictures

    def _calling(self, form: FormKey) -> Run:
        return self.app.presses.calmly(partial(self._call, form))

    def _call(self, form: FormKey) -> None:
        self.perform(ChooseForm(form) if self.view.settings.cards == "real" else DealHand(form))
        self.app.back()
        self.app.presses.hold_off()
        self._then()
