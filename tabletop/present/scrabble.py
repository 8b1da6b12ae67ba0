"""What Strip Scrabble says and offers: its news, a word on trial and the moves."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.phrases import Computed, joined, tr, tr_n
from tabletop.core.refusal import Refusal
from tabletop.core.wording import full_stop, listed, shortened
from tabletop.games.game import News
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.placing import check_in_set, check_on_rack, check_tiles
from tabletop.games.scrabble.sheet import Column
from tabletop.games.scrabble.view import RoundResult, ScrabbleView
from tabletop.hosting.practice import GUEST
from tabletop.present.news import Moment, Verdict
from tabletop.present.offers import Offer, SittingOut
from tabletop.words.board import Tile
from tabletop.words.scoring import Score
from tabletop.words.tiles import tile_set

SITTING_OUT = SittingOut(
    tr("Leave the board"),
    tr("You stay for the evening, and can come in again once this game is over."),
)
PASS = Offer("pass", tr("Pass"), actions.Pass(), tr("A pass scores 0 this round."))
EXCHANGE = Offer(
    "exchange", tr("Exchange"), actions.Exchange(), tr("An exchange scores 0 this round.")
)
CHALLENGE = tr("Challenge")


def news_of(view: ScrabbleView) -> News:
    return News(view.headline, view.reason, joined(" ", (view.consequence, view.safety)))


def verdict_of(result: RoundResult) -> Verdict:
    return Verdict("round", result.losses, News(result.headline, result.reason, result.cost))


def round_end(view: ScrabbleView, result: RoundResult, closed_from: int) -> Moment:
    """The next round may begin at once. Extras and the winner wait until the table goes on."""
    return Moment(verdict_of(result).news, None if view.phase == "turn" else closed_from)


def before_a_challenge(view: ScrabbleView) -> News:
    words = view.open_words
    together = (
        tr("All its words are judged together: {words}.", words=listed(words)) if words else ""
    )
    risk = tr("If the play stands, the challenger scores 0 this round.")
    return News(tr("Who challenges?"), together, risk)


class Risk(NamedTuple):
    """What one side of a challenge stands to lose."""

    side: Column
    condition: str
    loss: str


def risks(view: ScrabbleView) -> tuple[Risk, Risk]:
    """The challenger's, and then that of whoever played."""
    assert view.dispute is not None
    challenger, play = view.column_of(view.dispute.challenger), view.plays[-1]
    scored = view.rows[-1].cells[view.columns.index(challenger)].score
    stake = tr("the round")
    if scored:
        stake = tr_n("their {n} point and the round", "their {n} points and the round", scored)
    elif scored is None and view.went_out is None:
        stake = tr("their turn and the round")
    points = tr_n("its {n} point and the round", "its {n} points and the round", play.score)
    return (
        Risk(challenger, tr("If the word stands, they lose"), stake),
        Risk(view.column_of(play.player), tr("If the word goes, they lose"), points),
    )


def challenge_line(view: ScrabbleView) -> str:
    names = shortened([each.side.who.name for each in risks(view)])
    return tr("{name} challenges {other}", name=names[0], other=names[1])


def challenged_tiles(view: ScrabbleView) -> tuple[tuple[str, int], ...]:
    """The play's main word, as letters with their values. With scores only it may be unknown."""
    cell = view.rows[-1].cells[view.columns.index(view.column_of(view.plays[-1].player))]
    values = tile_set(view.settings.language).values
    return tuple((face, 0 if blank else values.get(face, 0)) for face, blank in cell.spelled)


def before_the_verdict(view: ScrabbleView) -> News:
    words = view.dispute.words if view.dispute else ()
    return News(
        tr("Is it a word?"),
        full_stop(challenge_line(view)),
        tr("Looking up {words}.", words=listed(words)),
    )


def fault_in(view: ScrabbleView, tiles: Sequence[Tile], rack: Sequence[str]) -> Refusal | None:
    """Why the rules would refuse these tiles. `rack` counts only with the app's own bag."""
    in_use, faces = tile_set(view.settings.language), [tile.face for tile in tiles]
    try:
        check_tiles(view.board, tiles, in_use)
        if view.settings.tiles == "bag":
            check_on_rack(faces, rack)
        else:
            check_in_set(faces, Counter(view.unseen), in_use)
    except Refusal as refusal:
        return refusal
    return None


def trial_news(score: Score) -> News:
    """What a word that is not played yet would score, with the working."""
    parts = [f"{each.text} {each.points}: {each.working}" for each in score.words]
    if len(parts) == 1:
        parts = [score.words[0].working]
    seven = tr("{bonus} for all seven", bonus=score.bonus)
    bonus = Computed.by(lambda: _terms_whole(seven.worded())) if score.bonus else ""
    headline = tr("{word} scores {score}", word=score.words[0].text, score=score.total)
    return News(headline, joined(";  ", (*map(_terms_whole, parts), bonus)))


def play_label(score: Score | None) -> str:
    return tr("Play for {total}", total=score.total) if score else tr("Play")


def _terms_whole(working: str) -> str:
    """A line may break before a plus, and nowhere else in a sum."""
    return " +".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in working.split(" +"))


def coaching(view: ScrabbleView, rack_open: bool) -> str:
    """What the practice says at the board."""
    if view.phase == "dispute":
        return tr("A challenge. Whoever is wrong scores 0, and the table has the last say.")
    if view.phase == "close":
        return tr("Everybody has played. Close the round to find its loser.")
    if view.on_turn == GUEST and rack_open:
        return tr("Type a word. Arrows move it and Space turns it. Or let Enter find one for you.")
    if view.on_turn == GUEST:
        return tr("Your turn, as Guest. A rack stays hidden until its player opens it.")
    if view.on_turn is not None:
        return tr("A round is one word each. Bluffs are allowed: F2 challenges the latest word.")
    return tr("The highest total wins.")
