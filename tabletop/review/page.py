"""The HTML recap: one page with no script and nothing to fetch.

Whatever is put into a `Markup` is escaped unless it is one too, so a player's text stays text.
"""

from collections.abc import Sequence

from markupsafe import Markup

from tabletop.cards.html import cards_html
from tabletop.core.dates import day
from tabletop.core.language import current
from tabletop.core.phrases import tr, tr_n
from tabletop.core.players import from_a_record
from tabletop.core.resources import resource
from tabletop.core.wording import headed, listed, named, ordinal, round_title, winning
from tabletop.games.catalogue import game_of
from tabletop.games.game import LookUp
from tabletop.review.champion import Night, night_of
from tabletop.review.figures import Chart, GameRecap, recap
from tabletop.review.story import Award, Standing
from tabletop.review.timeline import Frame, games_in, timeline
from tabletop.saved.evening import SavedEvening
from tabletop.saved.trimming import trimmed

_PAGE = Markup(
    '<!doctype html><html lang="{language}"><head><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; """
    """style-src 'unsafe-inline'">"""
    "<title>Tabletop, {date}</title><style>{style}</style></head>"
    "<body><header><p>{origin}</p><h1>{date}</h1>{names}</header>{sections}</body></html>\n"
)
_SEAT = Markup('<span class="seat p{}">{}</span>')
_ROW = Markup('<tr><th>{}</th><td class="seat p{}">{}</td><td>{}</td></tr>')
_joined = Markup().join


def as_html(saved: SavedEvening, look_up: LookUp | None = None) -> str:
    """It holds no private answer. Without `look_up` it names no bluffs."""
    saved = trimmed(saved)
    frames, nicknames = timeline(saved), [player.nickname for player in saved.players]
    games = {game.first_step: game for game in recap((f.step for f in frames), nicknames)}
    night = night_of(list(games.values()))
    sections = [_night(night)] if night else []
    for steps in games_in(frames):
        game = games.get(steps[0].step.number)
        if game or len(steps) > 1:
            heading = (
                tr("A game that did not count") if steps[0].state.game else tr("Before the games")
            )
            top = _game(game, steps, look_up) if game else Markup("<h2>{}</h2>").format(heading)
            sections.append(Markup("<section>{}{}</section>").format(top, _steps(steps)))
    page = _PAGE.format(
        language=current().language,
        date=day(frames[0].step.at),
        style=Markup(resource("recap.css").read_text("utf-8")),  # noqa: S704 - our own file
        origin=tr("An imported game record") if from_a_record(saved.players) else "Tabletop",
        names=_joined(_SEAT.format(seat % 10, name) for seat, name in enumerate(nicknames)),
        sections=_joined(sections),
    )
    return str(page)


def _night(night: Night) -> Markup:
    rows = (_ROW.format(ordinal(p.place), p.player % 10, p.name, p.detail) for p in night.placings)
    return Markup(
        '<section><div class="felt"><p>{night.title}</p><h2>{night.champion}</h2>'
        '<p>{night.length}</p><p>{night.why}</p><table aria-label="{label}">{rows}</table>'
        '</div><div class="panels">{highlights}</div></section>'
    ).format(
        night=night,
        label=tr("The evening"),
        rows=_joined(rows),
        highlights=_joined(map(_award, night.highlights)),
    )


def _award(award: Award) -> Markup:
    tiles = _joined(Markup('<i class="letter">{}</i>').format(face) for face, _ in award.tiles)
    panel = Markup("<div><small>{0.title} · {0.name}</small><b>{0.text}</b>{1}{2}</div>")
    return panel.format(award, cards_html(award.cards), tiles)


def _game(game: GameRecap, frames: Sequence[Frame], look_up: LookUp | None) -> Markup:
    result = (
        tr("Unfinished") if game.winners is None else named(winning(game.winners), game.nicknames)
    )
    result = (
        tr_n("{who} wins", "{who} share the win", 1, who=game.winning_team)
        if game.winning_team
        else result
    )
    last = frames[-1]
    return Markup(
        '<div class="felt"><p>{game.title} · {game.length}</p><h2>{result}</h2>{why}{standings}'
        '</div><div class="panels">{awards}{remarks}</div>{turning_points}'
        '<div class="panels">{charts}{picture}</div>'
    ).format(
        game=game,
        result=result,
        why=Markup("<p>{}</p>").format(game.why) if game.why else "",
        standings=_standings(game),
        awards=_joined(map(_award, game.awards)),
        remarks=_remarks(last, look_up),
        turning_points=_turning_points(game, frames),
        charts=_joined(map(_chart, game.charts)),
        picture=game_of(last.state.game).final_html(last.view().game) if last.state.game else "",
    )


def _remarks(last: Frame, look_up: LookUp | None) -> Markup:
    panel, line = Markup("<div><small>{}</small>{}</div>"), Markup("<p>{0.when}: {0.text}</p>")
    return _joined(
        panel.format(heading, _joined(map(line.format, remarks)))
        for heading, remarks in last.remarks(look_up).items()
    )


def _standings(game: GameRecap) -> Markup:
    def name(standing: Standing) -> str:
        left = {each.player for each in game.standings if each.place is None}
        side = game.side_of(standing.player)
        members = [
            tr("{name} (left)", name=game.nicknames[member])
            if member in left
            else game.nicknames[member]
            for member in side
        ]
        return headed(standing.name, listed(members)) if len(members) > 1 else standing.name

    rows = _joined(
        _ROW.format(ordinal(s.place) if s.place else "–", s.player % 10, name(s), s.detail)
        for s in game.side_standings
    )
    return Markup('<table aria-label="{}">{}</table>').format(tr("Standings"), rows)


def _turning_points(game: GameRecap, frames: Sequence[Frame]) -> Markup:
    by_step = {frame.step.number: frame for frame in frames}
    points = _joined(
        Markup("<p><strong>{0.title}: {0.text}</strong></p>").format(point)
        + _round_picture(by_step[point.step])
        for point in game.turning_points
        if point.step in by_step
    )
    panel = Markup('<div class="panels"><div><small>{}</small>{}</div></div>')
    return panel.format(game.turning_title, points) if points else Markup()


def _round_picture(frame: Frame) -> Markup:
    if frame.state.game and frame.step.facts.event in ("hand", "round"):
        return game_of(frame.state.game).round_html(frame.view().game)
    return Markup()


def _chart(chart: Chart) -> Markup:
    (low, high), length = chart.span, chart.length

    def y(value: float) -> float:
        return 190 - 175 * (value - low) / (high - low)

    level = Markup('<path d="M40 {:.0f}H390"/><text x="32" y="{:.0f}">{}</text>')
    parts = _joined(level.format(y(v), y(v) + 4, v) for v in (low, (low + high) // 2, high))
    end = chart.first + length - 1
    parts += Markup('<text x="390" y="212">{}</text>').format(round_title(end, chart.across))
    for line in chart.lines:
        points = " ".join(
            (
                f"{40 + 350 * i / max(1, length - 1):.0f},{y(value):.0f}"
                for i, value in enumerate(line.values)
                if value is not None
            ),
        )
        parts += Markup('<polyline class="p{}" points="{}"/>').format(line.player % 10, points)
    return Markup(
        '<div><small>{title}</small><svg viewBox="0 0 400 220" role="img" '
        'aria-label="{label}">{parts}</svg>{key}</div>'
    ).format(
        title=chart.title,
        label=tr(
            "{chart} for {names}",
            chart=chart.title,
            names=listed(line.name for line in chart.lines),
        ),
        parts=parts,
        key=_joined(_SEAT.format(line.player % 10, line.name) for line in chart.lines),
    )


def _steps(frames: Sequence[Frame]) -> Markup:
    row = Markup('<li class="{}"><time>{}</time><div>{}{}</div></li>')
    rows = _joined(
        row.format(f.step.facts.event, f.step.time_of_day, f.sentence, _round_picture(f))
        for f in frames
    )
    return Markup("<details><summary>{}</summary><ol>{}</ol></details>").format(
        tr("Step by step"), rows
    )
