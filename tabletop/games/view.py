"""The public view of an evening: all that any screen, the TV or a review may be given."""

from tabletop.cards.card import Card
from tabletop.core.durations import spoken
from tabletop.core.players import ALLOWANCES, Player
from tabletop.core.steps import Step
from tabletop.core.value import Value
from tabletop.core.wording import capital, listed
from tabletop.games.aftercare import PinView, ServiceView, pins_on, services
from tabletop.games.evening import Evening
from tabletop.games.forfeits import watchers
from tabletop.games.poker import view as poker
from tabletop.games.poker.state import Poker
from tabletop.games.scrabble import view as scrabble
from tabletop.games.table import PlayerView, Table, player_view
from tabletop.timer.forfeit import Forfeit, Stage

GameView = poker.PokerView | scrabble.ScrabbleView


class ForfeitView(Value, frozen=True):
    """The card and the length are None until the reveal. `allowed` is a sentence for the room."""

    key: str
    who: PlayerView
    stage: Stage
    stop_signal: str
    watcher: str
    watched: bool
    watchers: tuple[PlayerView, ...]
    allowed: str
    blindfold: bool
    leave_alone: tuple[str, ...]
    opted_in: bool
    last_words_open: bool
    aborted: bool
    called: bool
    needs_card: bool
    has_card: bool
    card: Card | None
    length_s: int | None
    why: str


class EveningView(Value, frozen=True):
    sentence: str
    present: tuple[PlayerView, ...]
    game_number: int
    game: GameView | None
    playing: bool
    forfeit: ForfeitView | None
    pins: tuple[PinView, ...]
    services: tuple[ServiceView, ...]
    results: tuple[tuple[str, tuple[str, ...]], ...]
    closed: bool


def view_of(evening: Evening, players: tuple[Player, ...], step: Step, now: float) -> EveningView:
    table = Table(players, evening.taken_off, now, game_number=evening.game_number)
    game: GameView | None = None
    if isinstance(evening.game, Poker):
        game = poker.public_view(evening.game, table, evening.present)
    elif evening.game:
        game = scrabble.public_view(evening.game, table, step.sentence)
    return EveningView(
        sentence=table.say(step.sentence),
        present=tuple(player_view(table, player) for player in evening.present),
        game_number=evening.game_number,
        game=game,
        playing=evening.playing,
        forfeit=forfeit_view(evening, table),
        pins=pins_on(evening, table),
        services=services(table),
        results=tuple((r.game, tuple(map(table.name, r.winners))) for r in evening.results),
        closed=evening.closed,
    )


def allowed_in_words(card: Player, watched: bool) -> str:
    """Where the card has no answer yet, it says only what is ruled out anyway."""
    if card.allows is None:
        return "" if watched and not card.had_alcohol else "No restraints or gag."
    permitted = card.permits(watched)
    barred = [each for each in ALLOWANCES if each not in permitted]
    sentences = []
    if permitted:
        sentences.append(f"{capital(listed(permitted))} allowed.")
    if barred:
        sentences.append(f"No {listed(barred, 'or')}.")
    return " ".join(sentences)


def forfeit_view(evening: Evening, table: Table) -> ForfeitView | None:
    if not evening.forfeits:
        return None
    forfeit = evening.forfeits[0]
    card, revealed = table.players[forfeit.player], forfeit.stage == "revealed"
    confirmed = forfeit.stage not in ("due", "ready")
    return ForfeitView(
        key=forfeit.key,
        who=player_view(table, forfeit.player),
        stage=forfeit.stage,
        stop_signal=card.stop_signal,
        watcher="" if forfeit.watcher is None else table.name(forfeit.watcher),
        watched=forfeit.watched,
        watchers=tuple(player_view(table, p) for p in watchers(forfeit, evening.present, table)),
        allowed=allowed_in_words(card, forfeit.watched or not confirmed),
        blindfold="blindfold" in card.permits(forfeit.watched),
        leave_alone=card.leave_alone,
        opted_in=card.offers_last_words,
        last_words_open=forfeit.allows_last_words(card),
        aborted=forfeit.aborted,
        called=forfeit.called_s is not None,
        needs_card=forfeit.drawn_s is None,
        has_card=forfeit.typed_s is None,
        card=forfeit.card if revealed else None,
        length_s=forfeit.length_s(card) if revealed else None,
        why=_why(forfeit, card) if revealed else "",
    )


def _why(forfeit: Forfeit, card: Player) -> str:
    drawn_s, call = forfeit.drawn_s or 0, forfeit.call
    plan = f"The {'card is worth' if forfeit.card else 'time set is'} {spoken(drawn_s)}"
    if call and forfeit.called_s and card.offers_last_words:
        if call.kind == "nothing":
            return f"{plan}. Nothing was called, which gives the longest time."
        cut = ", cut to the longest time" if call.seconds > forfeit.length_s(card) else ""
        return f"{plan}. The call was {spoken(call.seconds)}{cut}."
    if forfeit.length_s(card) < drawn_s:
        return f"{plan}, cut to the longest time."
    return f"{plan}, which stands after the abort." if forfeit.aborted else ""
