"""A player: who they are and the limits that they set for themselves."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.durations import LONGEST_S
from tabletop.core.phrases import tr, tr_in
from tabletop.core.refusal import quoted, require
from tabletop.core.value import Count, Instant, Value
from tabletop.core.wording import either, in_quotes, unsteered

MOST_PLAYERS = 10
MOST_ITEMS = 12
NICKNAME_LENGTH = 40
ITEM_LENGTH = 30
PLACES_LENGTH = 120
STOP_WORD_LENGTH = 40
STOP_SIGN_LENGTH = 60
MOST_SHOTS = 10
MOST_STROKES = 30

_VARIATIONS = "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
# What Unicode calls ignorable and is not of its category Cf, an empty Braille cell and a null note.
_BLANK = re.compile(
    f"[{_VARIATIONS}\u034f\u115f\u1160\u17b4\u17b5\u2065\u3164\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e0fff\u2800\U0001d159]"
)
# Persian, Indic scripts, right-to-left names, kanji and emoji need these beside visible characters.
_SHAPES_OTHERS = re.compile(f"[{_VARIATIONS}\u200c-\u200f\U000e0020-\U000e007f]")

# What a new card suggests. A word is saved as it will be said, in its owner's language. This sign
# is saved in English, so that a watcher reads it in their own.
STOP_WORD, STOP_SIGN = tr_in("stop word", "red"), tr("drops the keys")

Allowance = Literal["restraints", "gag", "blindfold"]
ALLOWANCES: tuple[Allowance, ...] = ("restraints", "gag", "blindfold")
ALLOWANCE_NAMES = {"restraints": tr("restraints"), "gag": tr("gag"), "blindfold": tr("blindfold")}
Extra = Literal["shot", "clothespin", "paddle", "servant"]
EXTRAS: tuple[Extra, ...] = ("shot", "clothespin", "paddle", "servant")


class Pin(Value, frozen=True):
    """A clothespin that is on a player now."""

    placed_at: Instant
    game_number: Count


class Service(Value, frozen=True):
    """A yes to serving that game's winner until dawn, which the winner gave too."""

    winner: Count
    game_number: Count
    shared: bool = False


class Player(Value, frozen=True):
    """Stands outside undo. A player's number is their place in the evening's list of these.

    `longest_s` and `allows` are None until a game has needed to ask, and `items_asked` is false
    until then. `last_words_s` is the longest time that stood in the outcomes of Last Words when the
    player read them and opted in. `take_off` is what they may be wearing in care and is no longer
    permitted, until somebody confirms that it is off.

    `opt_ins` has their answer to each extra and each entry of a list that they were asked about, by
    its ID: 0 for no, and for yes 1 or, for shots and the paddle, their cap. `remembered` is their
    tick of “Remember my card”.
    """

    nickname: Annotated[str, Meta(max_length=NICKNAME_LENGTH)]
    agreed: bool = False
    items: Annotated[int, Meta(ge=0, le=MOST_ITEMS)] = 4
    item_names: tuple[str, ...] = ()
    longest_s: Annotated[int, Meta(ge=0, le=LONGEST_S)] | None = None
    stop_word: str = ""
    stop_sign: str = ""
    last_words: bool = False
    shots: Count = 0
    had_alcohol: bool = False
    allows: tuple[Allowance, ...] | None = None
    leave_alone: tuple[str, ...] = ()
    last_words_s: Annotated[int, Meta(ge=0, le=LONGEST_S)] = 0
    stop_buttons: tuple[str, ...] = ()
    pins: tuple[Pin, ...] = ()
    serves: Service | None = None
    items_asked: bool = True
    take_off: tuple[Allowance, ...] = ()
    opt_ins: dict[str, Count] = {}
    remembered: bool = False

    def opted(self, forfeit_id: str) -> int:
        """Their answer in `opt_ins`. No answer is a no."""
        return self.opt_ins.get(forfeit_id, 0)

    @property
    def stop_signal(self) -> str:
        word = in_quotes(self.stop_word) if self.stop_word else ""
        return either(part for part in (word, self.sign_shown) if part)

    @property
    def sign_shown(self) -> str:
        return STOP_SIGN if self.stop_sign == STOP_SIGN else self.stop_sign

    @property
    def offers_last_words(self) -> bool:
        return self.last_words and not self.had_alcohol

    def permits(self, watched: bool) -> tuple[Allowance, ...]:
        """What they allow, less restraints and a gag with no watcher or after alcohol.

        A gag is also ruled out without a sign that needs no voice.
        """
        safe = watched and not self.had_alcohol
        possible = {"restraints": safe, "gag": safe and bool(self.stop_sign), "blindfold": True}
        return tuple(each for each in self.allows or () if possible[each])


class KeptCard(Value, frozen=True):
    """What protects a player, remembered for their nickname. It has no room for a yes."""

    nickname: Annotated[str, Meta(max_length=NICKNAME_LENGTH)]
    items: Annotated[int, Meta(ge=0, le=MOST_ITEMS)]
    item_names: tuple[str, ...]
    longest_s: Annotated[int, Meta(ge=0, le=LONGEST_S)] | None
    leave_alone: tuple[str, ...]
    stop_word: str
    stop_sign: str


# The form that a newcomer starts from.
NEWCOMER = Player("", items_asked=False, stop_word=str(STOP_WORD), stop_sign=str(STOP_SIGN))


def from_a_record(players: Iterable[Player]) -> bool:
    """The players of an imported game record are the only ones who never agreed to play."""
    return not any(player.agreed for player in players)


def tidy(text: str) -> str:
    """One line, without control characters or runs of spaces."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in unsteered(text))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def folded(nickname: str) -> str:
    """The same for any two nicknames that differ only in case, form, spacing or what is unseen."""
    seen = "".join(c for c in nickname if not _is_unseen(c))
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANK.match(character))


def parse_items(text: str) -> tuple[int, tuple[str, ...]]:
    """A count, or names parted by commas in the order in which they come off."""
    text = tidy(text)
    require(text, tr("Give a number of items, or name them with commas between."))
    names: tuple[str, ...] = ()
    count = -1
    if text.isdecimal() and len(text) < 9:
        count = int(text)
    elif not text.lstrip("+-−").replace(".", "").isdecimal():
        names = tuple(name.strip() for name in text.split(",") if name.strip())
        count = len(names) or -1
    require(
        0 <= count <= MOST_ITEMS,
        tr(
            "Items run from 0 to {most_items}, not {text}.",
            most_items=MOST_ITEMS,
            text=quoted(text),
        ),
    )
    for name in names:
        require(
            len(name) <= ITEM_LENGTH,
            tr(
                "An item’s name has at most {item_length} characters: {text} has {count}.",
                item_length=ITEM_LENGTH,
                text=quoted(name),
                count=len(name),
            ),
        )
    return count, names


def parse_name(text: str, most: int) -> str:
    """What a table calls a list or a game. It may be empty, but is never cut short."""
    name = tidy(text)
    require(len(name) <= most, tr("A name has at most {most} characters.", most=most))
    return name


def parse_stop_word(text: str) -> str:
    """It may be empty, but is never cut short."""
    word, most = tidy(text), STOP_WORD_LENGTH
    require(
        len(word) <= most,
        tr(
            "A stop word has at most {most} characters; this one has {count}.",
            most=most,
            count=len(word),
        ),
    )
    require(
        not _is_only_marks(word), tr("{text} is no stop word. Say it in words.", text=quoted(word))
    )
    return word


def parse_stop_sign(text: str) -> str:
    """It may be empty, but is never cut short."""
    sign, most = tidy(text), STOP_SIGN_LENGTH
    require(
        len(sign) <= most,
        tr(
            "A stop sign has at most {most} characters; this one has {count}.",
            most=most,
            count=len(sign),
        ),
    )
    require(
        not _is_only_marks(sign), tr("{text} is no stop sign. Say it in words.", text=quoted(sign))
    )
    return str(STOP_SIGN) if sign == STOP_SIGN.worded() else sign


def _is_only_marks(text: str) -> bool:
    return bool(text) and all(unicodedata.category(c)[0] in "PZ" for c in folded(text))


def parse_places(text: str, saved: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Places to leave alone, parted by commas. Too many are refused, since none may be dropped.

    Those that are `saved` already pass, or they would bar every other change of the card.
    """
    text = tidy(text)
    places = tuple(place.strip() for place in text.split(",") if place.strip())
    require(
        len(text) <= PLACES_LENGTH or set(places) <= set(saved),
        tr(
            "The places must fit beside the clock: {places_length} characters, not {count}.",
            places_length=PLACES_LENGTH,
            count=len(text),
        ),
    )
    return places


def check_nickname(nickname: str, others: Iterable[Player]) -> None:
    """What holds of any nickname, also one that an earlier release saved."""
    require(folded(nickname), tr("A nickname cannot be empty."))
    require(
        all(unicodedata.category(c) != "Cc" for c in nickname),
        tr("A nickname is one line, with no control characters."),
    )
    require(
        len(nickname) <= NICKNAME_LENGTH,
        tr(
            "A nickname has at most {nickname_length} characters; this one has {count}.",
            nickname_length=NICKNAME_LENGTH,
            count=len(nickname),
        ),
    )
    for other in others:
        require(
            folded(other.nickname) != folded(nickname),
            tr(
                "{name} already has a seat this evening. Pick another nickname.",
                name=other.nickname,
            ),
        )


def check_new_nickname(nickname: str, others: Iterable[Player]) -> None:
    """For one that is being chosen now, which may hold nothing invisible that has no purpose."""
    check_nickname(nickname, others)
    for character in nickname:
        require(
            not _is_unseen(character) or _SHAPES_OTHERS.match(character),
            tr(
                "The nickname has an invisible character, {code}. Type it afresh.",
                code="U+" + format(ord(character), "04X"),
            ),
        )
