"""Makes every form of a Hunspell stem. Hunspell itself only works the other way, from a word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import NamedTuple, Protocol

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted
from tabletop.core.wording import numeral

MOST_FORMS = 100_000


class Affix(Protocol):
    """One PFX or SFX line, as spylls reads it. Its `flags` allow further affixes."""

    flag: str
    crossproduct: bool
    strip: str
    add: str
    flags: set[str]
    cond_regexp: re.Pattern[str]


class Rules(Protocol):
    """The part of spylls's `Aff` that decides which forms there are."""

    PFX: Mapping[str, Sequence[Affix]]
    SFX: Mapping[str, Sequence[Affix]]
    NEEDAFFIX: str | None
    CIRCUMFIX: str | None
    ONLYINCOMPOUND: str | None
    FORBIDDENWORD: str | None
    FULLSTRIP: bool


class _Suffixed(NamedTuple):
    """A stem with one suffix, which is then both `inner` and `outer`, or with two."""

    text: str
    inner: Affix
    outer: Affix


class Inflector:
    """Allows a prefix and up to two suffixes. It makes no compounds, and no form such as l'eau."""

    def __init__(self, rules: Rules, longest: int) -> None:
        self._rules, self._longest = rules, longest
        self._prefixes = {flag: self._usable(group) for flag, group in rules.PFX.items()}
        self._prefix_flags = {flag for flag, group in self._prefixes.items() if group}
        # A flag may have a thousand suffixes, of which few strip what the stem ends in.
        self._suffixes: dict[str, dict[str, list[Affix]]] = defaultdict(dict)
        for flag, group in rules.SFX.items():
            for suffix in self._usable(group):
                self._suffixes[flag].setdefault(suffix.strip, []).append(suffix)
        self._strip_lengths = {
            flag: sorted(set(map(len, by_strip))) for flag, by_strip in self._suffixes.items()
        }

    def forms(self, stem: str, flags: Set[str]) -> Iterator[str]:
        """Those of 2 to `longest` letters that may stand alone. Some may come twice."""
        if stem.isalpha() and self._rules.ONLYINCOMPOUND not in flags:
            forms = self._all_forms(stem, flags)
            for form in islice(forms, MOST_FORMS):
                if 2 <= len(form) <= self._longest:
                    yield form
            if next(forms, None) is not None:
                raise Refusal(
                    tr(
                        "The dictionary is too large: its endings give {text} more than "
                        "{most_forms} forms.",
                        text=quoted(stem),
                        most_forms=numeral(MOST_FORMS),
                    )
                )

    def _usable(self, affixes: Iterable[Affix]) -> list[Affix]:
        barred = {self._rules.ONLYINCOMPOUND, self._rules.FORBIDDENWORD}
        return [a for a in affixes if (a.add.isalpha() or not a.add) and barred.isdisjoint(a.flags)]

    def _all_forms(self, stem: str, flags: Set[str]) -> Iterator[str]:
        incomplete, circumfix = self._rules.NEEDAFFIX, self._rules.CIRCUMFIX
        if incomplete not in flags:
            yield stem
        prefixes = self._prefixes_of(flags)
        for form in self._suffixed(stem, flags):
            if circumfix not in form.inner.flags and not self._needs_more(form):
                yield form.text
            for prefix in prefixes:
                yield from self._crossed(prefix, form)
            if form.inner.flags:
                for prefix in self._prefixes_of((form.inner.flags | form.outer.flags) - flags):
                    yield from self._crossed(prefix, form)
        for prefix in prefixes:
            if incomplete not in prefix.flags and circumfix not in prefix.flags:
                yield from self._prefixed(prefix, stem)
            for form in self._suffixed(stem, prefix.flags - flags):
                yield from self._crossed(prefix, form)

    def _prefixes_of(self, flags: Set[str]) -> list[Affix]:
        return [
            prefix for flag in sorted(flags & self._prefix_flags) for prefix in self._prefixes[flag]
        ]

    def _needs_more(self, form: _Suffixed) -> bool:
        incomplete = self._rules.NEEDAFFIX
        return incomplete in form.inner.flags and incomplete in form.outer.flags

    def _crossed(self, prefix: Affix, form: _Suffixed) -> list[str]:
        """The form with the prefix too, if the two go together."""
        if not (prefix.crossproduct and form.inner.crossproduct and form.outer.crossproduct):
            return []
        circumfix = self._rules.CIRCUMFIX
        if (circumfix in prefix.flags) != (circumfix in form.inner.flags):
            return []
        if self._rules.NEEDAFFIX in prefix.flags and self._needs_more(form):
            return []
        return self._prefixed(prefix, form.text)

    def _prefixed(self, prefix: Affix, text: str) -> list[str]:
        fits = text.startswith(prefix.strip) and prefix.cond_regexp.search(text)
        if fits and (text != prefix.strip or self._rules.FULLSTRIP):
            return [prefix.add + text.removeprefix(prefix.strip)]
        return []

    def _suffixed(self, stem: str, flags: Set[str]) -> Iterator[_Suffixed]:
        for once, inner in self._with_a_suffix(stem, flags):
            yield _Suffixed(once, inner, inner)
            if inner.flags:
                for twice, outer in self._with_a_suffix(once, inner.flags):
                    yield _Suffixed(twice, inner, outer)

    def _with_a_suffix(self, text: str, flags: Set[str]) -> Iterator[tuple[str, Affix]]:
        least_kept = 0 if self._rules.FULLSTRIP else 1
        # In order, so that the same dictionary always gives the same list.
        for flag in sorted(flags):
            for length in self._strip_lengths.get(flag, ()):
                kept = len(text) - length
                if kept < least_kept:
                    break
                for suffix in self._suffixes[flag].get(text[kept:], ()):
                    if suffix.cond_regexp.search(text):
                        yield text[:kept] + suffix.add, suffix
