"""“Remember my card”: what is kept of a card between evenings, and what comes back of it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tabletop.core.phrases import tr
from tabletop.core.players import NEWCOMER, STOP_WORD, KeptCard, Player, folded
from tabletop.core.refusal import Refusal, require
from tabletop.storage.kept import KeptFile


def starting_card(kept: KeptCard | None) -> Player:
    """What a new player's form starts from.

    A longest time on a card is an answer, so it is only suggested, where a game asks for it.
    """
    if kept is None:
        # The word follows the form's language, until `filled` settles it.
        return replace(NEWCOMER, stop_word=STOP_WORD)
    return replace(
        NEWCOMER,
        items=kept.items,
        item_names=kept.item_names,
        leave_alone=kept.leave_alone,
        stop_word=kept.stop_word,
        stop_sign=kept.stop_sign,
        remembered=True,
    )


class CardMemory:
    """One to a window. Tell `follow` the players after every change.

    It writes only when a card changes, so carrying on an old evening brings back no card that has
    been forgotten since, and outdates none. A `tables_count` of items was proposed for tonight,
    and replaces nobody's own.
    """

    def __init__(self, file: KeptFile[KeptCard]) -> None:
        self._file = file
        self.tables_count: int | None = None
        # Tonight's nicknames under which the file has another's card, or a later one.
        self._borrowed: set[str] = set()
        # The cards of tonight's players as the file has them, by their folded nicknames.
        self._known: dict[str, KeptCard] = {}
        self._followed: tuple[Sequence[Player], bool] = ((), False)

    def nicknames(self) -> set[str]:
        """Folded. There are none while the file is locked or damaged; Privacy names the cause."""
        with suppress(Refusal):
            return {folded(each.nickname) for each in self._file.read()}
        return set()

    def recall(self, nickname: str) -> KeptCard | None:
        """For a player who is filling in their card. If they then untick it, it is forgotten."""
        if kept := self._find(nickname):
            self._known[folded(nickname)] = kept
        return kept

    def suggested_longest_s(self, limits: Player) -> int | None:
        """The remembered longest time, for a player who has not been asked theirs tonight."""
        known = self._known.get(folded(limits.nickname))
        return known.longest_s if known and limits.longest_s is None else None

    def start_from(self, players: Sequence[Player]) -> None:
        """For an evening that is carried on, or with no players for the next one."""
        self._followed = tuple(players), bool(players)
        self.tables_count, self._borrowed, self._known = None, set(), {}
        for card in (_kept(each) for each in players if each.remembered):
            in_the_file = self._find(card.nickname)
            if in_the_file is None or _protects_as_much(card, in_the_file):
                self._known[folded(card.nickname)] = card
            else:
                self._borrowed.add(folded(card.nickname))

    def follow(self, players: Sequence[Player], may_keep: bool) -> None:
        """Without `may_keep` it only forgets. A `Refusal` is raised once for each change."""
        before, kept_before = self._followed
        if (tuple(players), may_keep) == self._followed:
            return
        self._followed = tuple(players), may_keep
        trouble = ""
        for number, limits in enumerate(players):
            name = folded(limits.nickname)
            was = folded(before[number].nickname) if kept_before and number < len(before) else name
            if was != name and name not in self._known and self._find(name):
                self._borrowed.add(name)
            if name in self._borrowed:
                if limits.remembered and limits not in before:
                    trouble = tr(
                        "Another card is remembered as {name}, so this one is not.",
                        name=limits.nickname,
                    )
                continue
            if was != name or not limits.remembered:
                self._forget(was)
            if limits.remembered and may_keep:
                self._keep(limits)
        require(not trouble, trouble)

    def _keep(self, limits: Player) -> None:
        name, card = folded(limits.nickname), _kept(limits)
        known = self._known.get(name)
        if known and card.items == self.tables_count:
            known = self._known[name] = replace(known, items=card.items, item_names=card.item_names)
        if known and card in (known, replace(known, longest_s=None)):
            return
        tonights = card
        if earlier := self._find(limits.nickname):
            # What tonight's card never asked, or never showed, must not be lost by it.
            if card.longest_s is None:
                card = replace(card, longest_s=earlier.longest_s)
            if known and (card.items, card.item_names) == (known.items, known.item_names):
                card = replace(card, items=earlier.items, item_names=earlier.item_names)
            if known is None:
                places = dict.fromkeys((*card.leave_alone, *earlier.leave_alone))
                card = replace(card, leave_alone=tuple(places))
        self._file.keep(card)
        self._known[name] = replace(tonights, longest_s=card.longest_s)

    def _forget(self, name: str) -> None:
        if name in self._known:
            self._file.forget(name)
            del self._known[name]

    def _find(self, nickname: str) -> KeptCard | None:
        with suppress(Refusal):
            same = (each for each in self._file.read() if folded(each.nickname) == folded(nickname))
            return next(same, None)
        return None


def _kept(limits: Player) -> KeptCard:
    return KeptCard(
        limits.nickname,
        limits.items,
        limits.item_names,
        limits.longest_s,
        limits.leave_alone,
        limits.stop_word,
        limits.stop_sign,
    )


def _protects_as_much(card: KeptCard, kept: KeptCard) -> bool:
    """Whether `card` could replace `kept` with no signal, place or shorter time lost."""
    same_signal = (card.stop_word, card.stop_sign) == (kept.stop_word, kept.stop_sign)
    no_longer = kept.longest_s is None or (card.longest_s or 0) <= kept.longest_s
    return same_signal and no_longer and set(kept.leave_alone) <= set(card.leave_alone)
