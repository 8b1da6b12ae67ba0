"""Which screen is in sight: the cover, or else the top page, or else the base."""

from tabletop.core.language import Locale
from tabletop.ui.base.screen import Picture, Screen


class Stack:
    """`base` is Home, or the table of the open evening."""

    def __init__(self, base: Screen) -> None:
        self.base = base
        self.pages: list[Screen] = []
        self.cover: Screen | None = None

    @property
    def top(self) -> Screen:
        """What is in sight, or would be without the cover."""
        return self.pages[-1] if self.pages else self.base

    @property
    def in_sight(self) -> Screen:
        return self.cover or self.top

    @property
    def locale(self) -> Locale | None:
        """A card's language holds for whatever is opened over it, but not for the cover."""
        locales = () if self.cover else (page.locale for page in reversed(self.pages))
        return next(filter(None, locales), None)

    def picture_for_tv(self) -> Picture | None:
        """The TV's picture from the topmost screen that has one."""
        pictures = (screen.for_tv() for screen in (*reversed(self.pages), self.base))
        return next(filter(None, pictures), None)

    def push(self, page: Screen) -> None:
        self._keep_focus()
        self.pages.append(page)

    def slip_under_urgent(self, page: Screen) -> None:
        """On top, but for any page that is urgent."""
        self._keep_focus()
        urgent = [each for each in self.pages if each.urgent]
        self.pages = [*(each for each in self.pages if not each.urgent), page, *urgent]

    def put_pages_away(self, spare_urgent: bool = False) -> None:
        """Clears the way for something that cannot wait. No page loses a lowered limit by it."""
        pages = self.pages
        self.pages = [page for page in pages if page.urgent and spare_urgent]
        for page in pages:
            page.put_away()

    def _keep_focus(self) -> None:
        """The keyboard goes back to where it was when this screen next comes into sight."""
        if self.top.focus is None:
            self.top.focus = self.top.focused
