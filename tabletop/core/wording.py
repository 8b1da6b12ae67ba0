"""Lists, figures and other small pieces of sentences, and the marks for nicknames."""

import re
from collections.abc import Iterable, Sequence

from tabletop.core.phrases import Phrase, as_phrase, joined, pattern, rewritten, tr, tr_in, tr_n

MOST_NAMED = 3
_MARK = re.compile(r"<@(\d{1,3})>")
# The marks that embed, override or isolate a direction of writing, and the two that break a line.
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069\u2028\u2029]")


def unsteered(text: str) -> str:
    """Text that cannot turn round what follows it. Evenings of format 1 may hold such marks."""
    return _STEERING.sub("", text)


def who(*players: int) -> Phrase:
    """Marks for players. Nicknames live only in `Player`, so an export can replace them."""
    return listed(f"<@{player}>" for player in players)


def few(players: Sequence[int]) -> Phrase:
    """As `who`, for a headline, where a list of names would push the verb out of sight."""
    count = len(players)
    return tr_n("{n} player", "{n} players", count) if count > MOST_NAMED else who(*players)


def team(first: str, members: int) -> str:
    """The name of a side, from that of its first member."""
    return tr("Team {name}", name=first) if members > 1 else first


def named(sentence: str, nicknames: Sequence[str]) -> Phrase:
    def nickname(mark: re.Match[str]) -> str:
        player = int(mark[1])
        return nicknames[player] if player < len(nicknames) else mark[0]

    if "<@" not in sentence:
        return as_phrase(sentence)
    return rewritten(sentence, lambda text: _MARK.sub(nickname, text))


def marked(sentence: str) -> list[int]:
    """The players that a sentence names."""
    return [int(player) for player in _MARK.findall(sentence)]


def shortened(nicknames: Sequence[str]) -> list[str]:
    """For sentences on screen, which may hold four names: cut, unless two would look alike."""
    short = [name if len(name) <= 20 else f"{name[:16].rstrip()}…" for name in nicknames]
    return [
        cut if short.count(cut) == 1 else name for cut, name in zip(short, nicknames, strict=True)
    ]


def listed(parts: Iterable[str]) -> Phrase:
    *first, last = list(parts) or [""]
    return (
        tr("{some} and {last}", some=joined(", ", first), last=last) if first else as_phrase(last)
    )


def either(parts: Iterable[str]) -> Phrase:
    *first, last = list(parts) or [""]
    return tr("{some} or {last}", some=joined(", ", first), last=last) if first else as_phrase(last)


def neither(parts: Sequence[str]) -> Phrase:
    """As `either`, after a “no”, where other languages say “nor”."""
    *first, last = parts
    return (
        tr_in("after no", "{some} or {last}", some=joined(", ", first), last=last)
        if first
        else as_phrase(last)
    )


def headed(heading: str, detail: str | int) -> Phrase:
    """With a colon between, which French sets off by a space."""
    return tr("{heading}: {detail}", heading=heading, detail=detail)


def in_quotes(text: str) -> Phrase:
    return tr("“{text}”", text=text)


def full_stop(text: str) -> Phrase:
    return pattern("{text}.", text=text)


def to_lose(count: int, lives: bool) -> Phrase:
    return tr_n("{n} life", "{n} lives", count) if lives else tr_n("{n} item", "{n} items", count)


def still_held(count: int, lives: bool) -> Phrase:
    if lives:
        return tr_n("{n} life left", "{n} lives left", count)
    return tr_n("{n} item left", "{n} items left", count)


def round_count(count: int, kind: str) -> Phrase:
    """`kind` is “hand” or “round”, as it is in `round_title`."""
    return (
        tr_n("{n} hand", "{n} hands", count)
        if kind == "hand"
        else tr_n("{n} round", "{n} rounds", count)
    )


def round_title(number: int, kind: str = "round") -> Phrase:
    return (
        tr("Hand {number}", number=number)
        if kind == "hand"
        else tr("Round {number}", number=number)
    )


def winning(players: Sequence[int], name: str = "") -> Phrase:
    """`name` stands for them all, where a list of their marks will not do."""
    if not players:
        return tr("Nobody wins")
    return tr_n("{who} wins", "{who} share the win", len(players), who=name or who(*players))


def losing(players: Sequence[int]) -> Phrase:
    return tr_n("{who} loses", "{who} lose", len(players), who=few(players))


def won_by(game: str, nicknames: Iterable[str]) -> Phrase:
    if winners := listed(nicknames):
        return tr("{game}, won by {who}", game=game, who=winners)
    return tr("{game}, won by nobody", game=game)


def numeral(value: float, decimals: int = 0) -> Phrase:
    """With the language's marks between thousands and before decimals."""
    whole, _, fraction = f"{value:,.{decimals}f}".replace("-", "−").partition(".")
    first, *groups = whole.split(",")
    text = as_phrase(first)
    for group in groups:
        text = tr_in("thousands", "{high},{low}", high=text, low=group)
    return tr_in("decimals", "{whole}.{part}", whole=text, part=fraction) if fraction else text


def figure(points: int) -> str:
    """With a true minus sign."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else figure(points)


def percent(chance: float, exact: bool = True) -> Phrase:
    """Never 0% or 100% unless that is certain. A figure from samples is marked with ≈."""
    share = f"{'' if exact else '≈'}{100 * chance:.0f}"
    if not (exact and chance in (0, 1)):
        share = "<1" if chance < 0.01 else ">99" if chance > 0.99 else share
    return tr("{share}%", share=share)


def ordinal(place: int) -> Phrase:
    """For a place at the table, which has ten at most."""
    podium = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    return podium.get(place) or tr("{place}th", place=place)


def initial(name: str) -> str:
    """What stands for a player in a badge, where no key is to be pressed.

    A team has the letter of the nickname that it is called after.
    """
    nickname = str(name.values.get("name", name)) if isinstance(name, Phrase) else name
    return next((each.upper() for each in nickname if each.isalnum()), nickname[:1])
