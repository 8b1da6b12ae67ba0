"""Plays a GCG record through the rules, as if the table had entered it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr
from tabletop.core.players import NICKNAME_LENGTH, Player, folded, tidy
from tabletop.core.refusal import Refusal, quoted, require
from tabletop.core.steps import Facts
from tabletop.core.wording import headed, who
from tabletop.games.scrabble import actions, rules
from tabletop.games.scrabble.milestones import ending
from tabletop.games.scrabble.play import rounds
from tabletop.games.scrabble.state import Scrabble, ScrabbleSettings
from tabletop.games.table import Action, Leave, Outcome, Table
from tabletop.words.gcg.moves import TURNS, Move, check_length, read_play
from tabletop.words.gcg.reading import Record, parse_record
from tabletop.words.tiles import RACK_SIZE, Language, tile_set


class Refereed:
    """One run through a record: each step, each play's score, and what looked wrong.

    The record's own totals stand, since it may hold bonuses that our rules do not know. A player's
    number is their seat in the record.
    """

    def __init__(self, record: Record, language: Language) -> None:
        self.players = _players(record.nicknames)
        self.plays: list[tuple[Move, int]] = []
        self.warnings = list(record.warnings)
        self._table = Table(self.players)
        self._tiles = tile_set(language)
        seats = tuple(range(len(self.players)))
        self._totals = dict.fromkeys(seats, 0)
        turns = [move for move in record.moves if move.kind in TURNS]
        settings = ScrabbleSettings(language=language, starter=turns[0].seat if turns else 0)
        self.steps = [rules.start(settings, seats, self._table)]
        idle_lines = _passes_after_going_out(record.moves)
        for index, move in enumerate(record.moves):
            with self._at(move):
                self._add_up(move)
                if move.line not in idle_lines:
                    self._follow(move, record.moves[index:])
        self._end([move for move in record.moves if move.kind in ("out", "left_with")])
        # The last step keeps the record's own moves, so that exporting it loses nothing.
        game = replace(self.game, imported=record.moves, imported_seats=seats)
        self.steps[-1] = replace(self.steps[-1], state=game)

    @property
    def game(self) -> Scrabble:
        return self.steps[-1].state

    @contextmanager
    def _at(self, move: Move) -> Iterator[None]:
        """Puts the move's line number before any refusal."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(
                tr(
                    "Line {number}: {reason}",
                    number=move.line,
                    reason=self._table.say(refusal.sentence),
                )
            ) from None

    def _warn(self, move: Move, text: str) -> None:
        self.warnings.append(tr("line {number}: {text}", number=move.line, text=text))

    def _add_up(self, move: Move) -> None:
        expected = self._totals[move.seat] + move.score
        if move.total != expected:
            self._warn(
                move,
                tr(
                    "the total is {total}, but the scores add up to {expected}",
                    total=move.total,
                    expected=expected,
                ),
            )

    def _keep(self, outcome: Outcome[Scrabble]) -> None:
        """Adds a step, with the recorded totals in place of ours."""
        state, facts = replace(outcome.state, totals=dict(self._totals)), outcome.facts
        if facts.event == "round":
            facts = replace(facts, totals=self.game.totals)
        self.steps.append(replace(outcome, state=state, facts=facts))

    def _do(self, action: Action) -> None:
        self._keep(rules.apply(self.game, action, self._table))
        # Missing turns count too, since each becomes a pass.
        check_length(sum(len(played.turns) for played in self.game.rounds))

    def _follow(self, move: Move, rest: Sequence[Move]) -> None:
        if move.kind in TURNS:
            self._reach_turn(move, rest)
        total_before, self._totals[move.seat] = self._totals[move.seat], move.total
        if move.kind == "play":
            self._play(move)
        elif move.kind == "exchange" and self.game.in_bag:
            self._do(actions.Exchange())
        elif move.kind in TURNS:
            if move.kind == "exchange":
                self._warn(move, tr("an exchange with an empty bag counts as a pass"))
            self._do(actions.Pass())
        elif move.kind == "withdrawn":
            self._withdraw(move, total_before)

    def _withdraw(self, move: Move, total_before: int) -> None:
        play = self.game.open_play
        require(play and play.player == move.seat, tr("There is no play of theirs to take back."))
        recorded = self.plays[-1][0].score
        if move.total != total_before - recorded:
            self._warn(
                move, tr("the play is taken back, but not its {recorded} points", recorded=recorded)
            )
        self._do(actions.Challenge(self.game.challengers[0]))
        self._do(actions.Decide(play_stands=False))
        # The record names no challenger, so the step that needed one is not kept.
        del self.steps[-2]
        sentence = tr("{who}’s play is challenged off.", who=who(move.seat))
        *earlier, turn = self.game.round.turns
        played = replace(self.game.round, turns=(*earlier, replace(turn, challenger=None)))
        game = self.game.with_round(played)
        self.steps[-1] = replace(self.steps[-1], state=game, sentence=sentence)

    def _reach_turn(self, move: Move, rest: Sequence[Move]) -> None:
        """Takes the steps that a record leaves unsaid, until it is this move's turn."""
        if self.game.went_out is not None:
            self._do(actions.GoOut(False))
        while (due := self.game.on_turn) != move.seat:
            if due is None:
                self._do(actions.CloseRound())
            elif len(self.game.sides_in) > 2 and all(later.seat != due for later in rest):
                self._do(Leave(due))
            else:
                self._warn(
                    move,
                    tr("{name}’s turn is missing and counts as a pass", name=self._table.name(due)),
                )
                self._do(actions.Pass())

    def _play(self, move: Move) -> None:
        tiles = read_play(self.game.board, move.where, move.what, self._tiles)
        faces = Counter(tile.face for tile in tiles)
        try:
            rack = Counter(self._tiles.parse(move.rack, doubles=False))
            doubtful = (rack | faces).total() > RACK_SIZE
        except Refusal:
            doubtful = True
        if doubtful:
            self._warn(move, tr("the rack {text} does not fit the play", text=quoted(move.rack)))
        if too_many := faces - self.game.unseen:
            self._warn(move, tr("the set has no more of {tiles}", tiles=joined(", ", too_many)))
        self._do(actions.Play(tiles, overrule=True))
        score = self.game.round.turns[-1].score
        self.plays.append((move, score))
        if score != move.score:
            self._warn(
                move,
                tr(
                    "recorded {score}, but the play scores {worth}",
                    score=move.score,
                    worth=score,
                ),
            )

    def _end(self, endings: Sequence[Move]) -> None:
        """Closes the final round if every rack is known. Otherwise the game just stops."""
        game = replace(self.game, totals=dict(self._totals))
        out = next((move for move in endings if move.kind == "out"), None)
        if out:
            game = replace(game, went_out=out.seat)
        holders = [player for player in game.sides_in if player != game.went_out]
        racks = {move.seat: self._leftover(move) for move in endings if move.kind == "left_with"}
        if game.went_out is not None and len(holders) == 1 and holders[0] not in racks:
            # The one other player holds whatever is left.
            racks[holders[0]] = self._leftover(out) if out else tuple(game.unseen.elements())
        self._check_values(endings)
        if holders and all(racks.get(player) for player in holders):
            try:
                self._keep(self._final_round(game, racks, has_ending=bool(endings)))
                return
            except Refusal as refusal:
                self.warnings.append(
                    tr(
                        "the final round is open: {reason}",
                        reason=self._table.say(refusal.sentence),
                    )
                )
        elif endings:
            self._warn(endings[0], tr("not every rack is given, so the final round has no loser"))
        if self.game.on_turn is None and self.game.went_out is None:
            self._do(actions.CloseRound())
        game = replace(self.game, totals=game.totals)
        if endings:
            self._keep(rounds.finish(game))
        else:
            sentence = tr("The record ends here. The game is unfinished, and has no winner.")
            self._keep(Outcome(game, tr("end of record"), sentence, Facts(totals=game.totals)))

    def _final_round(
        self, game: Scrabble, racks: Mapping[int, rounds.Leftover], has_ending: bool
    ) -> Outcome[Scrabble]:
        """The winner follows the recorded totals, with the rack scores if they are not in them."""
        final = rounds.close_final(game, racks, self._table)
        rack_scores = {} if has_ending else final.state.round.rack_scores
        totals = {seat: total + rack_scores.get(seat, 0) for seat, total in game.totals.items()}
        end = rounds.finish(replace(final.state, totals=totals))
        verdict = final.state.round.verdict
        sentence = headed(
            tr("Final round"), joined(" ", (verdict.reason if verdict else "", end.sentence))
        )
        facts = replace(ending(final.facts, end.facts), totals=game.totals)
        return replace(final, state=end.state, sentence=sentence, facts=facts)

    def _check_values(self, endings: Sequence[Move]) -> None:
        """Going out is worth the others' tiles, or in a tournament twice that."""
        for move in endings:
            with suppress(Refusal):
                worth = self._tiles.worth(self._tiles.parse(move.what, doubles=False))
                right = (worth, 2 * worth) if move.kind == "out" else (-worth,)
                if move.what and move.score not in right:
                    self._warn(
                        move,
                        tr(
                            "recorded {score}, but the tiles are worth {worth}",
                            score=move.score,
                            worth=worth,
                        ),
                    )

    def _leftover(self, move: Move) -> tuple[str, ...]:
        try:
            return self._tiles.parse(move.what, doubles=False)
        except Refusal:
            self._warn(move, tr("{text} is not a rack", text=quoted(move.what)))
            return ()


def _passes_after_going_out(moves: Sequence[Move]) -> set[int]:
    """Their lines. Such a pass is a lost challenge, not a turn of a new round."""
    plays = [move.line for move in moves if move.kind == "play"]
    if not plays or not any(move.kind == "out" for move in moves):
        return set()
    return {move.line for move in moves if move.kind == "pass" and move.line > plays[-1]}


def _players(names: Sequence[str]) -> tuple[Player, ...]:
    """Nicknames that an evening would accept: none empty, and no two alike."""
    nicknames: list[str] = []
    for seat, name in enumerate(names, 1):
        nickname = "".join(filter(str.isprintable, tidy(name)))[:NICKNAME_LENGTH].strip()
        nickname = nickname if folded(nickname) else f"Player {seat}"
        stem, taken = nickname[: NICKNAME_LENGTH - 2], set(map(folded, nicknames))
        choices = (nickname, *(f"{stem} {number}" for number in range(seat, seat + 4)))
        nicknames.append(next(each for each in choices if folded(each) not in taken))
    return tuple(Player(nickname, items=0) for nickname in nicknames)


def referee(text: str) -> Refereed:
    """Where several tile sets have the record's letters, the scores show which one it is."""
    record = parse_record(text)
    best = Refereed(record, record.languages[0])
    for language in record.languages[1:]:
        wrong = sum(move.score != score for move, score in best.plays)
        if wrong < 2 and wrong * 2 <= len(best.plays):
            break
        try:
            other = Refereed(record, language)
        except Refusal:
            continue
        if len(best.plays) > 2 and len(other.warnings) * 2 < len(best.warnings):
            best = other
    return best
