"""Small pieces of English, and the marks that stand for nicknames in saved sentences."""

import re
from collections.abc import Iterable, Sequence

MOST_NAMED = 3
_MARK = re.compile(r"<@(\d{1,3})>")
# The marks that embed, override or isolate a direction of writing, and the two that break a line.
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069\u2028\u2029]")


def unsteered(text: str) -> str:
    """Text that cannot turn round what follows it. Evenings of format 1 may hold such marks."""
    return _STEERING.sub("", text)


def who(*players: int) -> str:
    """Marks for players. Nicknames live only in `Player`, so an export can replace them."""
    return listed(f"<@{player}>" for player in players)


def team(first: str, members: int) -> str:
    """The name of a side, from that of its first member."""
    return f"Team {first}" if members > 1 else first


def named(sentence: str, nicknames: Sequence[str]) -> str:
    def nickname(mark: re.Match[str]) -> str:
        player = int(mark[1])
        return nicknames[player] if player < len(nicknames) else mark[0]

    return _MARK.sub(nickname, sentence)


def marked(sentence: str) -> list[int]:
    """The players that a sentence names."""
    return [int(player) for player in _MARK.findall(sentence)]


def shortened(nicknames: Sequence[str]) -> list[str]:
    """For sentences on screen, which may hold four names: cut, unless two would look alike."""
    short = [name if len(name) <= 20 else f"{name[:16].rstrip()}…" for name in nicknames]
    return [
        cut if short.count(cut) == 1 else name for cut, name in zip(short, nicknames, strict=True)
    ]


def listed(parts: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(parts) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"


def to_lose(number: int, lives: bool) -> str:
    """Such as “3 items” or “1 life”."""
    return f"{number} {stake_noun(lives, number != 1)}"


def stake_noun(lives: bool, plural: bool = False) -> str:
    return (("item", "items"), ("life", "lives"))[lives][plural]


def they(players: Sequence[int], one: str, many: str) -> str:
    """The players with the form of the verb that agrees with them."""
    return f"{who(*players)} {one if len(players) == 1 else many}"


def in_brief(players: Sequence[int], one: str, many: str) -> str:
    """For a headline, where a list of names would push the verb out of sight."""
    if len(players) > MOST_NAMED:
        return f"{len(players)} players {many}"
    return they(players, one, many)


def winning(players: Sequence[int]) -> str:
    return they(players, "wins", "share the win") if players else "Nobody wins"


def won_by(game: str, nicknames: Iterable[str]) -> str:
    return f"{game}, won by {listed(nicknames) or 'nobody'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def figure(points: int) -> str:
    """With a true minus sign."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else figure(points)


def percent(chance: float, exact: bool = True) -> str:
    """Never 0% or 100% unless that is certain. A figure from samples is marked with ≈."""
    if exact and chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.01:
        return "<1%"
    if chance > 0.99:
        return ">99%"
    return f"{chance:.0%}" if exact else f"≈{chance:.0%}"


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def initial(nickname: str) -> str:
    """What stands for a player in a badge, where no key is to be pressed."""
    return next(
        (each.upper() for each in nickname.removeprefix("Team ") if each.isalnum()), nickname[:1]
    )
