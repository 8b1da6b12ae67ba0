"""The loser's moment: who it is, and what comes off. It says so plainly, and never mocks."""

from collections.abc import Sequence

from tabletop.core.phrases import tr
from tabletop.games.table import Loss
from tabletop.present.news import Verdict
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import pill, pill_width, player_badge
from tabletop.ui.kit.art.festive import glow
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.readings import in_one_breath
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, PAD, ROW_H, WIDE
from tabletop.ui.kit.styles import ALARM, HEADING, HEADLINE, LEAD, SENTENCE, SHOUT

_NAME_H = 110
_BADGE = 76
_LONGEST_SHOUTED_NAME = 14
_PILL = SENTENCE.bold.cuttable
_WIDEST_PILL = 220
_SLIDE_MS = 350


def draw_loser(scene: Scene, box: Box, verdict: Verdict, prompt: str = "") -> None:
    losses, told = verdict.losses, verdict.news
    glow(scene, box, theme.RED if losses else theme.GOLD)
    arrived = scene.progress((told.headline, told.reason), _SLIDE_MS)
    box = box.inset(PAD, 0).moved(round(-PAD * (1 - arrived)), 0)
    ending = (
        Text(told.reason, LEAD, theme.SOFT, lines=5),
        Text(prompt, LEAD.bold, theme.GOLD),
    )
    if len(losses) != 1:
        headline = Text(told.headline, SHOUT, theme.RED if losses else theme.TEXT)
        consequence = Text(told.consequence, SENTENCE.bold, theme.GOLD, lines=12)
        column(scene, box, headline, consequence, *ending, gap=WIDE, align="left")
        return
    (loss,) = losses
    left = loss.who.so_many_left if loss.stripped else ""
    aloud = in_one_breath([told.headline, told.consequence, left, told.reason, prompt])
    with scene.as_one(box, aloud, news=aloud):
        _draw_one_loss(scene, box, verdict, ending)


def _draw_one_loss(scene: Scene, box: Box, verdict: Verdict, ending: Sequence[Text]) -> None:
    (loss,) = verdict.losses
    name, _, _, pills, *_ = column(
        scene,
        box,
        _NAME_H,
        Text(verdict.verb, HEADLINE, theme.RED, lines=1),
        Text(verdict.news.consequence, HEADING.bold, theme.GOLD, lines=5),
        ROW_H if loss.stripped else 0,
        *ending,
        gap=WIDE,
        align="left",
    )
    beside = player_badge(scene, name, loss.who.player, loss.who.name, _BADGE)
    if len(loss.who.name) <= _LONGEST_SHOUTED_NAME:
        scene.text(beside, loss.who.name, ALARM.cuttable)
    else:
        scene.text(beside, loss.who.name, HEADING.cuttable, lines=2)
    if loss.stripped:
        _draw_pills(scene, pills, loss)


def _draw_pills(scene: Scene, box: Box, loss: Loss) -> None:
    """As many of the items that are off as fit, the latest last, and then how many are left."""
    who = loss.who
    few = {
        0: (who.none_left, theme.RED),
        1: (tr("Down to the last life") if who.lives else tr("Down to the last item"), theme.GOLD),
    }
    left_words, fill = few.get(who.items_left, (who.so_many_left, ""))
    left_w = pill_width(left_words, _PILL)
    names = list(loss.off)

    def width(name: str) -> float:
        return min(_WIDEST_PILL, pill_width(name, _PILL))

    while sum(width(name) + NEAR for name in names) + left_w > box.w:
        del names[0]
    for index, name in enumerate(names, 1):
        place, box = box.cut_left(width(name), NEAR)
        if index == len(names):
            pill(scene, place, name, _PILL, theme.TEXT)
        else:
            pill(scene, place, name, _PILL._replace(shade=theme.FAINT), "", theme.LINE)
            scene.panel(place.inset(NEAR, 0).centred(place.w - PAD, 2), theme.FAINT, 0)
    edge = "" if fill else theme.player_colour(loss.who.player)
    pill(scene, box.cut_left(left_w)[0], left_words, _PILL, fill, edge)
