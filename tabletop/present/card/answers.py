"""Reads the answers to a card as limits. The laptop and the phones both save through `filled`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from tabletop.core import players
from tabletop.core.durations import parse_length, typed
from tabletop.core.phrases import tr, worded
from tabletop.core.players import ALLOWANCES, Player, tidy
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.hosting.consent import check_gag, in_order, last_words_stands
from tabletop.present.card.questions import ENTRY, SIGN, Question

# By their questions' IDs.
Answers = Mapping[str, str]


class WrongAnswer(Refusal):
    """`question` is the ID of the one to answer again."""

    def __init__(self, question: str, sentence: str) -> None:
        super().__init__(sentence)
        self.question = question


def answers_of(limits: Player) -> dict[str, str]:
    """What a card shows for these limits."""
    ticks = {each: each in (limits.allows or ()) for each in ALLOWANCES} | {
        "agreed": limits.agreed,
        "last words": limits.last_words,
        "remember": limits.remembered,
        "clothespin": bool(limits.opted("clothespin")),
        "servant": bool(limits.opted("servant")),
    }
    longest = "" if limits.longest_s is None else typed(limits.longest_s)
    return {
        "nickname": limits.nickname,
        "items": str(limits.items),
        "names": ", ".join(limits.item_names),
        "longest": longest,
        "longer": longest,
        "places": ", ".join(limits.leave_alone),
        "word": limits.stop_word,
        "sign": limits.sign_shown,
        "shot": str(limits.opted("shot")),
        "paddle": str(limits.opted("paddle")),
        **{ENTRY + key: "yes" if answer else "no" for key, answer in limits.opt_ins.items()},
        **{question: "yes" if ticked else "no" for question, ticked in ticks.items()},
    }


def with_changes(answers: Answers, changes: Answers) -> dict[str, str]:
    """Makes the changes in their order. The count and the names each follow the other.

    So do the two questions about the longest time.
    """
    now = dict(answers)
    for question, answer in changes.items():
        now[question] = answer
        if question in ("longest", "longer"):
            now["longest"] = now["longer"] = answer
        if question == "items":
            with suppress(Refusal):
                now["names"] = names_for(_number(answer, players.MOST_ITEMS), now["names"])
        if question in ("names", "items") and now["names"].strip():
            with suppress(Refusal):
                now["items"] = str(players.parse_items(now["names"])[0])
    return now


def names_for(count: int, names: str) -> str:
    """The first names, since the last ones come off last. More than are named is refused."""
    listed = [name.strip() for name in names.split(",") if name.strip()]
    if not listed or names.strip().isdecimal():
        return ""
    require(count <= len(listed), tr("With names, add an item by naming it."))
    return ", ".join(listed[:count])


def filled(
    saved: Player,
    questions: Sequence[Question],
    answers: Answers,
    others: Sequence[Player],
    read_s: int = 0,
) -> Player:
    """The saved limits with the answers to these questions, or `WrongAnswer`.

    `read_s` is the longest time for which the player has just read the outcomes of Last Words.
    """
    # What was read for a yes that has been withdrawn does not count for a new one.
    read_s = read_s or (saved.last_words_s if saved.last_words else 0)
    limits, question, asked = saved, None, {each.id for each in questions}
    try:
        for question in questions:
            limits = _with_answer(limits, question, answers.get(question.id, ""), others, read_s)
        if "sign" in asked:
            question = SIGN
            check_gag(limits, saved)
            has_signal = limits.stop_signal or not saved.stop_signal
            require(has_signal, tr("Give a stop word or a stop sign, so that you can stop."))
    except Refusal as refusal:
        raise WrongAnswer(question.id if question else "", refusal.sentence) from None
    if "items" not in asked and any(each.startswith(ENTRY) for each in asked):
        # This card said that nothing comes off, so a later game for items must ask again.
        limits = replace(limits, items_asked=False)
    limits = replace(limits, stop_word=worded(limits.stop_word))
    return limits if limits.longest_s else replace(limits, last_words=False)


def as_far_as_readable(saved: Player, questions: Sequence[Question], answers: Answers) -> Player:
    """The saved limits with each answer that makes sense by itself. It refuses nothing."""
    limits = saved
    for question in questions:
        with suppress(Refusal):
            limits = _with_answer(
                limits, question, answers.get(question.id, ""), (), saved.last_words_s
            )
    return limits


def must_read(limits: Player) -> bool:
    """Whether the player wants Last Words, and has not read its outcomes for this longest time."""
    return limits.last_words and not last_words_stands(limits)


def parse_nickname(text: str, saved: Player, others: Sequence[Player]) -> str:
    unchanged = tidy(text) == saved.nickname
    (players.check_nickname if unchanged else players.check_new_nickname)(tidy(text), others)
    return tidy(text)


def parse_longest(text: str) -> int:
    require(text.strip(), tr("Pick your longest time, or “No timed forfeit”."))
    return parse_length(text, shortest_s=0)


def check_last_words(longest_s: int | None) -> None:
    require(longest_s, tr("Last Words needs a longest time above 0."))


def _with_answer(
    limits: Player, question: Question, text: str, others: Sequence[Player], read_s: int
) -> Player:
    # What an earlier release saved passes as it is, or it would bar every other change.
    as_saved = text == answers_of(limits).get(question.id)
    changes: dict[str, object] = {}
    match question.id:
        case "nickname":
            changes = {"nickname": parse_nickname(text, limits, others)}
        case "agreed":
            require(
                _yes(text),
                tr("{name} has a seat only after ticking the agreement.", name=limits.nickname),
            )
            changes = {"agreed": True}
        case "items":
            changes = {"items": _number(text, question.most), "item_names": (), "items_asked": True}
        case "names" if text.strip():
            changes = dict(zip(("items", "item_names"), players.parse_items(text), strict=True))
        case "longest":
            changes = {"longest_s": parse_longest(text)}
        case "restraints" | "gag" | "blindfold":
            rest = {*(limits.allows or ())} - {question.id}
            changes = {"allows": in_order({*rest, question.id} if _yes(text) else rest)}
        case "places":
            changes = {"leave_alone": players.parse_places(text, limits.leave_alone)}
        case "word" if not as_saved:
            changes = {"stop_word": players.parse_stop_word(text)}
        case "sign" if not as_saved:
            changes = {"stop_sign": players.parse_stop_sign(text)}
        case "last words" if _yes(text):
            check_last_words(limits.longest_s or read_s)
            changes = {"last_words": True, "last_words_s": read_s}
        case "last words":
            changes = {"last_words": False}
        case "remember":
            changes = {"remembered": _yes(text)}
        case "shot" | "paddle":
            cap = limits.opted(question.id) if as_saved else _number(text, question.most)
            changes = {"opt_ins": limits.opt_ins | {question.id: cap}}
        case "clothespin" | "servant":
            changes = {"opt_ins": limits.opt_ins | {question.id: int(_yes(text))}}
        case entry if entry.startswith(ENTRY):
            changes = {"opt_ins": limits.opt_ins | {entry.removeprefix(ENTRY): int(text == "yes")}}
    return replace(limits, **changes)


def _yes(text: str) -> bool:
    require(text in ("yes", "no"), tr("The answer is yes or no, not {text}.", text=quoted(text)))
    return text == "yes"


def _number(text: str, most: int) -> int:
    in_range = text.isascii() and text.isdecimal() and int(text) <= most
    require(in_range, tr("That runs from 0 to {most}, not {text}.", most=most, text=quoted(text)))
    return int(text)
