"""Text that every viewer reads in their own language.

`tr("{who} deals.", who=name)` is a `Phrase`. It is the English string, and it remembers the message
and the values that it was made from. So rules, views and offers hand it on like any other text,
and only what shows it asks for it `worded`. Any operation of `str`, an f-string too, leaves plain
English behind: put phrases together with `tr` or `joined`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from tabletop.core.language import SOURCE, catalogue, current, read_in, smoothed

Values = Mapping[str, str | int]
# With these contexts a phrase is more than looked up.
_CAPITAL, _TIME_OF_DAY = "capital", "time of day"
VERBATIM = "{text}"
_ON_A_DIAL = {f"{hour:02}": str(hour % 12 or 12) for hour in range(24)}


class Phrase(str):
    """A message with its values. One with a `plural` chooses its form by the value `n`."""

    __slots__ = ("context", "message", "plural", "values")

    message: str
    plural: str
    context: str
    values: Values

    @classmethod
    def of(cls, message: str, values: Values, plural: str = "", context: str = "") -> Self:
        english = plural if plural and abs(int(values["n"])) != 1 else message
        if values:
            english = english.format_map(values)
        phrase = cls(_capitalised(english) if context == _CAPITAL else english)
        phrase.message, phrase.plural, phrase.context = message, plural, context
        phrase.values = values
        return phrase

    def worded(self, opening: bool = False) -> str:
        """In the current reader's language. A message that it lacks stays English.

        A translation may begin with a value where the English does not. That value is then the
        `opening` of a sentence, and gets its capital, unless it is a player's own text.
        """
        locale = current()
        if locale == SOURCE:
            return str(self)
        if self.context == _TIME_OF_DAY and locale.twelve_hours:
            return _on_twelve_hours(self.values).worded()
        text = self._looked_up(locale.language)
        opening = opening or self.message[:1].isupper()
        if not self.values:
            return _capitalised(text) if opening else text
        values = {
            name: value.worded(opening and text.startswith(f"{{{name}}}"))
            if isinstance(value, Phrase)
            else value
            for name, value in self.values.items()
        }
        text = smoothed(_capitalised(text) if opening else text, values, locale.language)
        # A phrase from a file may lack a value that its translation names.
        text = text.format_map(defaultdict(str, values))
        return _capitalised(text) if self.context == _CAPITAL else text

    def __html__(self) -> str:
        """MarkupSafe asks for this, so a page is in the language of whoever makes it."""
        from markupsafe import escape

        return escape(self.worded())

    def _looked_up(self, language: str) -> str:
        if not self.message:
            # Under that, a catalogue has its own header.
            return ""
        messages = catalogue(language)
        if self.plural:
            return messages.ngettext(self.message, self.plural, abs(int(self.values["n"])))
        if self.context:
            return messages.pgettext(self.context, self.message)
        return messages.gettext(self.message)

    def with_values(self, change: Callable[[str], str]) -> "Phrase":
        values = {name: change(v) if isinstance(v, str) else v for name, v in self.values.items()}
        return Phrase.of(self.message, values, self.plural, self.context)


NOTHING = Phrase.of("", {})


def tr(message: str, /, **values: str | int) -> Phrase:
    """`message` is a literal, so that it can be extracted. It names its values in braces."""
    return Phrase.of(message, values)


def tr_n(one: str, many: str, n: int, /, **values: str | int) -> Phrase:
    """For a message that changes with a number, which it may show as `{n}`."""
    return Phrase.of(one, {"n": n, **values}, plural=many)


def tr_in(context: str, message: str, /, **values: str | int) -> Phrase:
    """For English that has several meanings. `context` tells the translator which."""
    return Phrase.of(message, values, context=context)


def looked_up(message: str) -> Phrase:
    """For a message that is no literal, since it was saved or comes from a file of ours."""
    return Phrase.of(message, {})


def pattern(marks: str, /, **values: str | int) -> Phrase:
    """Values between marks that no catalogue translates, such as `"({score})"`."""
    return Phrase.of(marks, values)


def as_phrase(text: str) -> Phrase:
    """Plain text becomes a phrase that reads the same for everybody."""
    if isinstance(text, Phrase):
        return text
    return pattern(VERBATIM, text=text) if text else NOTHING


def joined(separator: str, parts: Iterable[str | int]) -> Phrase:
    """Whole sentences or the items of a line, one after another. Empty ones are left out."""
    kept = [part for part in parts if part != ""]
    if not kept:
        return NOTHING
    if len(kept) == 1 and isinstance(kept[0], Phrase):
        return kept[0]
    values = {f"p{place}": part for place, part in enumerate(kept)}
    return pattern(separator.join(f"{{{name}}}" for name in values), **values)


def capital(text: str) -> Phrase:
    return Phrase.of("{text}", {"text": text}, context=_CAPITAL)


def worded(text: str) -> str:
    """What the current reader sees. Text that is no phrase, such as a nickname, stays as it is."""
    return text.worded() if isinstance(text, Phrase) else text


def rewritten(text: str, change: Callable[[str], str]) -> Phrase:
    """With a change to each piece of plain text in it, such as a mark for a nickname.

    A sentence of an earlier format is all one such piece.
    """
    if isinstance(text, Phrase) and text.values:
        return text.with_values(
            lambda value: rewritten(value, change) if isinstance(value, Phrase) else change(value)
        )
    changed = change(text)
    return as_phrase(text if changed == text else changed)


def replaced(text: str, old: str, new: Phrase) -> Phrase:
    """With `new` for each phrase in it whose English is `old`."""
    if text == old:
        return new
    if isinstance(text, Phrase) and text.values:
        changed = text.with_values(lambda part: replaced(part, old, new) if old in part else part)
        # What `joined` made is joined again, so that a part that is gone leaves no separator.
        series = re.match(r"\{p0\}(.*?)\{p1\}", changed.message)
        return joined(series[1], changed.values.values()) if series else changed
    return rewritten(text, lambda whole: whole.replace(old, new))


class Computed(Phrase):
    """A phrase that a function words, for what no message can say. It is never saved."""

    __slots__ = ("_word",)

    _word: Callable[[], str]

    @classmethod
    def by(cls, word: Callable[[], str]) -> Self:
        with read_in(SOURCE):
            phrase = cls.of(word(), {})
        phrase._word = word
        return phrase

    def worded(self, opening: bool = False) -> str:
        return self._word()


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _on_twelve_hours(time: Values) -> Phrase:
    hour, minute = str(time.get("hour")), time.get("minute", "")
    if hour < "12":
        return tr("{hour}:{minute} am", hour=_ON_A_DIAL.get(hour, hour), minute=minute)
    return tr("{hour}:{minute} pm", hour=_ON_A_DIAL.get(hour, hour), minute=minute)
