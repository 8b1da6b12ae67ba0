"""The end of a game: the winner, the standings, the awards and the evening's wins."""

from collections.abc import Sequence
from math import ceil

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.wording import few, named, ordinal, shortened, winning
from tabletop.games.table import PlayerView
from tabletop.review.figures import GameRecap
from tabletop.review.story import Award, Standing
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import felt, pill_width, player_badge
from tabletop.ui.kit.art.festive import confetti
from tabletop.ui.kit.art.tiles import draw_tiles
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import BADGE, GAP, NEAR, PAD, ROOMY, ROW_H, STAGE_RADIUS, TIGHT, WIDE
from tabletop.ui.kit.styles import ALARM, HEADLINE, LEAD, SENTENCE, SUBHEADING

Wins = Sequence[tuple[PlayerView, int]]
_SIDE_SHARE = 0.385
_HEADLINE_H, _SHORT_HEADLINE_H = 150, 104
_WHY_H = 88
_ON_THE_PODIUM = 3
_MOST_WINNERS_ON_IT = 4
# The share of the tallest step that each place gets.
_STEP_SHARES = {1: 1, 2: 0.74, 3: 0.56}
_LOWEST_STEP_H = 84
_OVER_A_STEP_H = 96
_LINE_H = 34
_TALL_AWARD_H = 115
_PLACE_W = 58
_CONFETTI_MS = 1800
_MOST_IN_TWO_COLUMNS = 4
_MOST_STARS = 3
_LONGEST_RESULT = 40


def draw_finale(scene: Scene, box: Box, game: GameRecap, wins: Wins = ()) -> None:
    if game.awards or wins:
        box, side = box.cut_right(box.w * _SIDE_SHARE, WIDE)
        places = side.rows(max(_ON_THE_PODIUM, len(game.awards) + bool(wins)), GAP)
        for place, award in zip(places, game.awards, strict=False):
            with scene.as_one(place):
                draw_award(scene, place, award)
        if wins:
            counts = joined(", ", (joined(" ", (who.name, count)) for who, count in wins))
            with scene.as_one(side, tr("Tonight’s wins: {counts}", counts=counts)):
                _draw_wins(scene, places[len(game.awards)], wins)
    felt(scene, box, STAGE_RADIUS)
    top, rest = box.inset(ROOMY, PAD).cut_top(_SHORT_HEADLINE_H if game.why else _HEADLINE_H, TIGHT)
    if game.winners:
        thrown = scene.progress(("confetti", game.first_step), _CONFETTI_MS)
        confetti(scene, top.inset(0, NEAR), thrown)
    if game.why:
        why, rest = rest.cut_top(_WHY_H, TIGHT)
        column(scene, why, Text(game.why, LEAD, theme.ON_FELT, lines=4))
    column(scene, top, Text(result_of(game), HEADLINE if game.why else ALARM, theme.GOLD, lines=2))
    with scene.as_one(rest, joined("; ", map(_standing_aloud, game.standings))):
        _draw_standings(scene, rest, game.side_standings)


def _standing_aloud(standing: Standing) -> str:
    place = ordinal(standing.place) if standing.place else ""
    return joined(", ", (place, standing.name, standing.detail))


def result_of(game: GameRecap) -> str:
    if game.winners is None:
        return tr("Unfinished")
    if game.winning_team:
        return tr_n("{who} wins", "{who} share the win", 1, who=shortened([game.winning_team])[0])
    sentence = winning(game.winners, few(game.winners))
    result = named(sentence, shortened(game.nicknames))
    if len(game.winners) > 1 and len(result) > _LONGEST_RESULT:
        return winning(game.winners, tr_n("{n} player", "{n} players", len(game.winners)))
    return result


def draw_award(scene: Scene, box: Box, award: Award) -> None:
    scene.panel(box)
    heading, rest = box.inset(PAD, NEAR).cut_top(_LINE_H)
    name = heading.cut_left(scene.text(heading, award.title, LEAD.cuttable, theme.MUTED), GAP)[1]
    scene.text(
        name, award.name, LEAD.bold.cuttable, theme.player_colour(award.player), align="right"
    )
    rest = rest.inset(0, TIGHT)
    if award.tiles:
        row, words = rest.cut_bottom(_LINE_H)
        draw_tiles(scene, row, award.tiles)
        scene.text(words, award.text, LEAD.bold.cuttable)
    elif len(award.cards) > 1 and rest.h > _TALL_AWARD_H:
        row, words = rest.cut_bottom(_LINE_H)
        row = row.cut_left(min(row.w, len(award.cards) * (row.h * cards.ASPECT + TIGHT)))[0]
        _draw_cards(scene, row, award)
        scene.text(words, award.text, LEAD.bold.cuttable)
    elif award.cards:
        count = len(award.cards)
        hand, words = rest.cut_left(min(rest.w * 0.6, count * (rest.h * cards.ASPECT + TIGHT)), GAP)
        _draw_cards(scene, hand, award)
        scene.text(words, award.text, LEAD.bold, lines=3)
    else:
        column(scene, rest, Text(award.text, SUBHEADING, lines=3), align="left")


def _draw_cards(scene: Scene, box: Box, award: Award) -> None:
    for place, card in zip(cards.card_row(box, len(award.cards), TIGHT), award.cards, strict=True):
        cards.card(scene, place, card)


def draw_standing(scene: Scene, box: Box, standing: Standing, detail: bool = True) -> None:
    """On one line."""
    place, rest = box.cut_left(_PLACE_W)
    shade = theme.GOLD if standing.won else theme.ON_FELT
    scene.text(place, ordinal(standing.place) if standing.place else "–", LEAD.bold, shade)
    rest = player_badge(scene, rest, standing.player, standing.name, min(BADGE, box.h - 2))
    if detail:
        taken = scene.text(rest, standing.detail, LEAD, shade, align="right")
        rest, _ = rest.cut_right(taken, NEAR)
    scene.text(rest, standing.name, LEAD.bold.cuttable)


def _draw_standings(scene: Scene, box: Box, standings: Sequence[Standing]) -> None:
    winners = sum(each.won for each in standings)
    placed = [each for each in standings if each.place]
    on_steps = placed[: max(winners, _ON_THE_PODIUM)] if winners <= _MOST_WINNERS_ON_IT else []
    others = standings[len(on_steps) :]
    across = 1 if len(others) == 1 else 3 if on_steps and len(others) > 4 else 2
    down = ceil(len(others) / across)
    podium, lines = box.cut_bottom(down * _LINE_H, NEAR if others else 0)
    if not on_steps:
        lines = box.centred(box.w, down * ROW_H)
    elif across == 1:
        lines = lines.centred(box.w * 0.6, lines.h)
    for place, standing in zip(lines.grid(down, across, PAD, 0), others, strict=False):
        draw_standing(scene, place, standing, detail=across == 1)
    if winners == 1 and len(on_steps) > 1:
        # The winner stands in the middle.
        on_steps[:2] = on_steps[1], on_steps[0]
    steps = podium.centred(min(podium.w, len(on_steps) * podium.w / 2.6), podium.h)
    for place, standing in zip(steps.columns(len(on_steps), GAP), on_steps, strict=True):
        _draw_step(scene, place, standing)


def _draw_step(scene: Scene, box: Box, standing: Standing) -> None:
    place = standing.place or _ON_THE_PODIUM
    share = _STEP_SHARES[min(place, _ON_THE_PODIUM)]
    over, step = box.cut_bottom(max(_LOWEST_STEP_H, (box.h - _OVER_A_STEP_H) * share))
    disc, name = over.cut_bottom(_OVER_A_STEP_H)[1].cut_top(ROW_H + TIGHT)
    player_badge(scene, disc.centred(ROW_H, ROW_H), standing.player, standing.name, ROW_H)
    scene.text(name, standing.name, SUBHEADING.cuttable, align="centre")
    fill, ink = (theme.TEXT, theme.INK) if standing.won else (theme.SHADE, theme.TEXT)
    scene.panel(step, fill, GAP)
    title = Text(tr("Winner") if standing.won else ordinal(place), SUBHEADING, ink, lines=1)
    column(scene, step.inset(NEAR), title, Text(standing.detail, LEAD, ink, 2), gap=0, at="top")


def _draw_wins(scene: Scene, box: Box, wins: Wins) -> None:
    scene.panel(box)
    heading, rest = box.inset(PAD, NEAR).cut_top(_LINE_H)
    scene.text(heading, tr("Tonight’s wins"), LEAD, theme.MUTED)
    roomy = len(wins) <= _MOST_IN_TWO_COLUMNS
    across, style = (min(2, len(wins)), SENTENCE) if roomy else (3, LEAD)
    places = rest.grid(ceil(len(wins) / across), across, GAP, 0)
    for place, (who, count) in zip(places, wins, strict=False):
        stars = "★" * count if count <= (_MOST_STARS if roomy else 1) else f"★{count}"
        beside = player_badge(scene, place, who.player, who.name) if roomy else place
        room, _ = beside.cut_right(pill_width(stars, style) - style.size + 1, TIGHT)
        shade = "" if roomy else theme.player_colour(who.player)
        _, after = beside.cut_left(scene.text(room, who.name, style.bold.cuttable, shade), TIGHT)
        scene.text(after, stars, style.cuttable, theme.GOLD)
