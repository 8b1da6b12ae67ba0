"""The end of the evening, on a phone."""

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import headed, ordinal
from tabletop.games.lessons import Lesson
from tabletop.phones.pictures import panel_of
from tabletop.phones.views import Words
from tabletop.review.champion import Night


def night_scene(night: Night | None, four_colours: bool) -> Words:
    if night is None:
        return Words(tr("Good night"))
    places = (
        joined("  ", (ordinal(p.place), joined(" · ", (p.name, p.detail)))) for p in night.placings
    )
    highlights = (
        Lesson(headed(each.title, each.name), each.text, cards=each.cards, tiles=each.tiles)
        for each in night.highlights
    )
    panels = tuple(panel_of(each, four_colours) for each in highlights)
    lines = tuple(filter(None, (night.why, *places)))
    return Words(night.title, lines, card=night.champion, panels=panels)
