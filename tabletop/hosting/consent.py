"""Every rule about a player's limits and yeses. `Host` applies them; a form only asks."""

from collections.abc import Iterable

from msgspec.structs import replace

from tabletop.core.durations import spoken
from tabletop.core.phrases import tr, tr_in
from tabletop.core.players import (
    ALLOWANCE_NAMES,
    ALLOWANCES,
    EXTRAS,
    Allowance,
    Player,
    check_nickname,
    folded,
)
from tabletop.core.refusal import require
from tabletop.core.wording import listed

LEFT_MOUSE_BUTTON = tr("Left mouse button")
WATCHERS_BUTTONS = (tr_in("key", "Enter"), tr_in("key", "Space"), LEFT_MOUSE_BUTTON)

_OFF_ONLY = tr("You can opt out at any time, but opt in only between games.")


def check_limits(limits: Player, others: Iterable[Player]) -> None:
    """What must hold of any player who takes a seat or is saved."""
    check_nickname(limits.nickname, others)
    require(
        limits.agreed,
        tr("{name} has a seat only after ticking the agreement.", name=limits.nickname),
    )
    if limits.last_words:
        require(
            limits.longest_s,
            tr("Last Words needs a longest time above 0, since silence gives exactly that time."),
        )
        require(
            last_words_stands(limits),
            tr("The longest time went up, so Last Words must be read and agreed to again."),
        )
    for button in WATCHERS_BUTTONS:
        require(
            button not in limits.stop_buttons,
            tr("{button} cannot be a stop button: the watcher needs it.", button=button),
        )


def check_gag(limits: Player, earlier: Player | None = None) -> None:
    """A gag needs a sign that works without a voice.

    An `earlier` card that already lacked one can still be changed. `Player.permits` bars its gag.
    """

    def lacks_sign(card: Player) -> bool:
        return "gag" in (card.allows or ()) and not card.stop_sign

    require(
        not lacks_sign(limits) or (earlier and lacks_sign(earlier)),
        tr("A gag needs a stop sign that works without a voice. Give one, or allow no gag."),
    )


def last_words_stands(limits: Player) -> bool:
    """The opt-in holds for the number that the player read, and for any lower one above 0."""
    return limits.last_words and 0 < (limits.longest_s or 0) <= limits.last_words_s


def edited(old: Player, new: Player) -> Player:
    """The new answers, with what has happened to the player, which no edit can change.

    A lower count without names keeps the first of the old ones.
    """
    return replace(
        new,
        item_names=new.item_names or (old.item_names[: new.items] if new.items < old.items else ()),
        shots=old.shots,
        had_alcohol=old.had_alcohol,
        pins=old.pins,
        take_off=old.take_off,
        serves=old.serves if new.opted("servant") else None,
        opt_ins=dict.fromkeys(old.opt_ins, 0) | new.opt_ins,
    )


def held_to(limits: Player, earlier: Player) -> Player:
    """`limits`, with nothing higher than in `earlier` and no opt-in that `earlier` lacked.

    A first answer to a question raises nothing.
    """
    longest_s = [each.longest_s for each in (limits, earlier) if each.longest_s is not None]
    allows = [each.allows for each in (limits, earlier) if each.allows is not None]
    in_both = tuple(each for each in ALLOWANCES if all(each in answer for answer in allows))
    named = {folded(place) for place in limits.leave_alone}
    dropped = tuple(place for place in earlier.leave_alone if folded(place) not in named)
    fewer_items = earlier if earlier.items_asked and earlier.items < limits.items else limits
    opt_ins = {key: min(now, earlier.opt_ins.get(key, now)) for key, now in limits.opt_ins.items()}
    return replace(
        limits,
        items=fewer_items.items,
        item_names=fewer_items.item_names,
        longest_s=min(longest_s, default=None),
        allows=in_both if allows else None,
        leave_alone=limits.leave_alone + dropped,
        last_words=limits.last_words and earlier.last_words,
        serves=limits.serves if opt_ins.get("servant") else None,
        opt_ins=opt_ins,
    )


def lowered(limits: Player, wanted: Player) -> Player:
    """The limits with all that `wanted` lowers or withdraws, and nothing else of it.

    A question that had no answer still has none.
    """
    held = held_to(limits, wanted)
    longest_s = limits.longest_s and held.longest_s
    return replace(
        held,
        item_names=limits.item_names[: held.items] if _swaps(limits, held) else held.item_names,
        longest_s=longest_s,
        allows=limits.allows and held.allows,
        last_words=held.last_words and bool(longest_s),
        remembered=limits.remembered and wanted.remembered,
    )


def raises(old: Player, new: Player) -> list[str]:
    """All that the new limits allow and the old did not, a line each, for the player to read."""
    held = held_to(new, old)
    allowed = [
        ALLOWANCE_NAMES[each] for each in new.allows or () if each not in (held.allows or ())
    ]
    dropped = held.leave_alone[len(new.leave_alone) :]
    more = {key for key, answer in new.opt_ins.items() if answer != held.opt_ins[key]}
    more_entries = len(more - {*EXTRAS})
    was_s, now_s = old.longest_s or 0, new.longest_s or 0
    was = spoken(was_s) if was_s else tr("no timed forfeit")
    lines = {
        tr(
            "Items to take off: {items}, up from {was}.",
            items=new.items,
            was=old.items,
        ): held.items != new.items,
        tr("Longest time: {time}, up from {was}.", time=spoken(now_s), was=was): held.longest_s
        != new.longest_s,
        tr("Now allowed: {allowed}.", allowed=listed(allowed)): bool(allowed),
        tr("No longer left alone: {dropped}.", dropped=listed(dropped)): bool(dropped),
        tr("Last Words is on."): held.last_words != new.last_words,
        tr(
            "Shots: {now}, up from {was}.",
            now=new.opted("shot"),
            was=old.opted("shot"),
        ): "shot" in more,
        tr(
            "Strokes: {now}, up from {was}.",
            now=new.opted("paddle"),
            was=old.opted("paddle"),
        ): "paddle" in more,
        tr("The clothespin is on."): "clothespin" in more,
        tr("Serving the winner is on."): "servant" in more,
        tr("Yes to {count} more of the list’s forfeits.", count=more_entries): bool(more_entries),
        tr("The items that you named are replaced."): _swaps(old, new),
        tr("Part of your stop signal is gone."): _drops_signal(old, new),
    }
    return [line for line, raised in lines.items() if raised]


def answers_first(old: Player, new: Player) -> bool:
    """Whether a question is answered for the first time, with an answer that allows something."""
    return bool(
        (old.longest_s is None and new.longest_s)
        or (old.allows is None and new.allows)
        or (not old.items_asked and new.items_asked and new.items)
        or any(answer and key not in old.opt_ins for key, answer in new.opt_ins.items())
    )


def unanswered_again(limits: Player) -> Player:
    """For a card whose latest change was lost: every yes is withdrawn, and must be given anew."""
    nothing = Player(limits.nickname, items=0, remembered=limits.remembered)
    return replace(
        lowered(limits, nothing),
        longest_s=None,
        allows=None,
        items_asked=False,
        serves=None,
        opt_ins={},
    )


def card_news(unsaved: bool, nickname: str = "") -> str:
    """What a player is told once their card has been changed. Their own phone names nobody."""
    if unsaved and nickname:
        return tr(
            "{name}’s card holds, but is not on disk. After a crash it is asked again.",
            name=nickname,
        )
    if unsaved:
        return tr("Your card holds, but is not on disk. After a crash it is asked again.")
    return tr("{name}’s card is saved.", name=nickname) if nickname else tr("Your card is saved.")


def check_not_raised(old: Player, new: Player) -> None:
    """For a change while a game or a forfeit is under way."""
    held = held_to(new, old)
    require(
        held.items == new.items,
        tr("The number of items can go down at any time, but up only between games."),
    )
    require(
        not _swaps(old, new),
        tr("Named items can be replaced only between games."),
    )
    require(
        not _drops_signal(old, new), tr("A stop word or sign can be removed only between games.")
    )
    require(
        held.longest_s == new.longest_s,
        tr("The longest time can go down at any time, but up only between games."),
    )
    require(
        held.opted("shot") == new.opted("shot"),
        tr("The cap on shots can go down at any time, but up only between games."),
    )
    require(
        held.opted("paddle") == new.opted("paddle"),
        tr("The cap on strokes can go down at any time, but up only between games."),
    )
    require(
        held.leave_alone == new.leave_alone,
        tr("You can add a place to leave alone at any time, but drop one only between games."),
    )
    require(held == replace(new, allows=new.allows and in_order(new.allows)), _OFF_ONLY)


def _swaps(old: Player, new: Player) -> bool:
    """Whether something may come off that the player's own list did not name, or out of order."""
    still_to_come = iter(map(folded, old.item_names))
    within = bool(new.item_names) and all(folded(name) in still_to_come for name in new.item_names)
    return bool(old.item_names and new.items) and not within


def _drops_signal(old: Player, new: Player) -> bool:
    return bool((old.stop_word and not new.stop_word) or (old.stop_sign and not new.stop_sign))


def in_order(allows: Iterable[str]) -> tuple[Allowance, ...]:
    chosen = set(allows)
    return tuple(each for each in ALLOWANCES if each in chosen)


def with_proposed_count(limits: Player, count: int, said_yes: bool = False) -> Player:
    """“Same for everyone”. Without their yes it raises nobody's count and replaces no list."""
    if count == limits.items or not (said_yes or (count < limits.items and not limits.item_names)):
        return limits
    return replace(limits, items=count, item_names=())
