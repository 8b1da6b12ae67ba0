"""The end of the evening, on a phone."""

from tabletop.core.wording import ordinal
from tabletop.games.game import News
from tabletop.games.lessons import Lesson
from tabletop.phones.pictures import panel_of
from tabletop.phones.views import Words
from tabletop.review.champion import Night


def night_scene(night: Night | None, four_colours: bool) -> tuple[News, Words]:
    if night is None:
        return News(), Words("Good night")
    places = (
        f"{ordinal(p.place)}  {p.name}{' · ' * bool(p.detail)}{p.detail}" for p in night.placings
    )
    highlights = (
        Lesson(f"{each.title}: {each.name}", each.text, cards=each.cards, tiles=each.tiles)
        for each in night.highlights
    )
    panels = tuple(panel_of(each, four_colours) for each in highlights)
    news = News(f"{night.title}: {night.champion}", night.why or night.length)
    return news, Words(lines=tuple(places), panels=panels)
