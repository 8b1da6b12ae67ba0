"""A player's card: who they are and the limits that they set for themselves."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from tabletop.core.durations import LONGEST_S
from tabletop.core.refusal import quoted, require
from tabletop.core.value import Count, Value

MOST_PLAYERS = 10
MOST_ITEMS = 12
NICKNAME_LENGTH = 40


class Player(Value, frozen=True):
    """Stands outside undo. A player's number is their place in the evening's list of cards."""

    nickname: Annotated[str, Meta(max_length=NICKNAME_LENGTH)]
    agreed: bool = False
    items: Annotated[int, Meta(ge=0, le=MOST_ITEMS)] = 4
    item_names: tuple[str, ...] = ()
    longest_s: Annotated[int, Meta(ge=0, le=LONGEST_S)] | None = None
    stop_word: str = ""
    stop_sign: str = ""
    last_words: bool = False
    shot_cap: Count = 0
    clothespin: bool = False
    paddle_cap: Count = 0
    servant: bool = False
    shots: Count = 0
    had_alcohol: bool = False

    @property
    def stop_signal(self) -> str:
        word = f"“{self.stop_word}”" if self.stop_word else ""
        return " or ".join(part for part in (word, self.stop_sign) if part)

    @property
    def offers_last_words(self) -> bool:
        return self.last_words and not self.had_alcohol


def tidy(text: str) -> str:
    """One line, without control characters or runs of spaces."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def folded(nickname: str) -> str:
    return unicodedata.normalize("NFKC", nickname).casefold()


def parse_items(text: str) -> tuple[int, tuple[str, ...]]:
    """A count, or names parted by commas in the order in which they come off."""
    text = tidy(text)
    require(text, "Give a number of items, or name them with commas between.")
    number = text.lstrip("+-−").replace(".", "").isdecimal()
    names = () if number else tuple(n.strip()[:30] for n in text.split(",") if n.strip())
    count = len(names) if names else int(text) if text.isdecimal() and len(text) < 9 else -1
    require(0 <= count <= MOST_ITEMS, f"Items run from 0 to {MOST_ITEMS}, not {quoted(text)}.")
    return count, names


def check_nickname(nickname: str, others: Iterable[Player]) -> None:
    require(any(c.isprintable() and c != " " for c in nickname), "A nickname cannot be empty.")
    require(
        len(nickname) <= NICKNAME_LENGTH,
        f"A nickname has at most {NICKNAME_LENGTH} characters; this one has {len(nickname)}.",
    )
    for other in others:
        require(
            folded(other.nickname) != folded(nickname),
            f"{other.nickname} is already at the table. Pick another nickname.",
        )


def check_card(card: Player, others: Iterable[Player]) -> None:
    check_nickname(card.nickname, others)
    require(card.agreed, f"{card.nickname} has a seat only after ticking the agreement.")
    require(
        card.longest_s or not card.last_words,
        "Last Words needs a longest time above 0, since silence gives exactly that time.",
    )


def check_not_raised(old: Player, new: Player) -> None:
    """Mid-game, a limit only goes down. A first answer to a question raises nothing."""
    raised = {
        "The number of items": new.items > old.items,
        "The longest time": old.longest_s is not None
        and (new.longest_s is None or new.longest_s > old.longest_s),
        "The cap on shots": new.shot_cap > old.shot_cap,
        "The cap on strokes": new.paddle_cap > old.paddle_cap,
    }
    for limit, went_up in raised.items():
        require(not went_up, f"{limit} can go down at any time, but up only between games.")
    require(
        new.last_words <= old.last_words
        and new.clothespin <= old.clothespin
        and new.servant <= old.servant,
        "You can opt out at any time, but opt in only between games.",
    )
