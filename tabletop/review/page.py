"""The HTML recap: one page with no script and nothing to fetch."""

from collections.abc import Sequence
from html import escape

from tabletop.cards.html import cards_html
from tabletop.core.dates import day, time_of_day
from tabletop.core.players import from_a_record
from tabletop.core.resources import resource
from tabletop.core.wording import listed, named, ordinal, winning
from tabletop.games.catalogue import game_of
from tabletop.games.game import LookUp
from tabletop.review.figures import Chart, GameRecap, recap
from tabletop.review.timeline import Frame, games_in, timeline
from tabletop.saved.evening import SavedEvening


def as_html(saved: SavedEvening, look_up: LookUp | None = None) -> str:
    """Without `look_up` it names no bluffs."""
    frames, nicknames = timeline(saved), [player.nickname for player in saved.players]
    games = {game.first_step: game for game in recap((f.step for f in frames), nicknames)}
    parts = []
    for steps in games_in(frames):
        game = games.get(steps[0].step.number)
        if game:
            parts.append(f"<section>{_game(game, steps, look_up)}{_steps(steps)}</section>")
        elif len(steps) > 1:
            parts.append(f"<section><h2>Before the games</h2>{_steps(steps)}</section>")
    names = "".join(
        f'<span class="seat p{i % 10}">{escape(n)}</span>' for i, n in enumerate(nicknames)
    )
    date = day(frames[0].step.at)
    origin = "An imported game record" if from_a_record(saved.players) else "Tabletop"
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; """
        """style-src 'unsafe-inline'">"""
        f"<title>Tabletop, {date}</title><style>{resource('recap.css').read_text('utf-8')}</style>"
        f"</head><body><header><p>{origin}</p><h1>{date}</h1>{names}</header>"
        f"{''.join(parts)}</body></html>\n"
    )


def _game(game: GameRecap, frames: Sequence[Frame], look_up: LookUp | None) -> str:
    result = "Unfinished" if game.winners is None else named(winning(game.winners), game.nicknames)
    why = f"<p>{escape(game.why)}</p>" if game.why else ""
    awards = "".join(
        f"<div><small>{award.title} · {escape(award.name)}</small><b>{escape(award.text)}</b>"
        f"{cards_html(award.cards)}</div>"
        for award in game.awards
    )
    last = frames[-1]
    picture = game_of(last.state.game).final_html(last.view().game) if last.state.game else ""
    return (
        f'<div class="felt"><p>{escape(game.title)} · {game.length}</p>'
        f"<h2>{escape(result)}</h2>{why}{_standings(game)}</div>"
        f'<div class="panels">{awards}{_remarks(last, look_up)}</div>'
        f"{_turning_points(game, frames)}"
        f'<div class="panels">{"".join(map(_chart, game.charts))}{picture}</div>'
    )


def _remarks(last: Frame, look_up: LookUp | None) -> str:
    return "".join(
        f"<div><small>{heading}</small>"
        + "".join(f"<p>{each.when}: {escape(each.text)}</p>" for each in remarks)
        + "</div>"
        for heading, remarks in last.remarks(look_up).items()
    )


def _standings(game: GameRecap) -> str:
    rows = "".join(
        f"<tr><th>{ordinal(each.place) if each.place else '–'}</th>"
        f'<td class="seat p{each.player % 10}">{escape(each.name)}</td><td>{each.detail}</td></tr>'
        for each in game.standings
    )
    return f'<table aria-label="Standings">{rows}</table>'


def _turning_points(game: GameRecap, frames: Sequence[Frame]) -> str:
    by_step = {frame.step.number: frame for frame in frames}
    points = "".join(
        f"<p><strong>{point.title}: {escape(point.text)}</strong></p>"
        f"{_round_picture(by_step[point.step])}"
        for point in game.turning_points
        if point.step in by_step
    )
    heading = f"<small>The {game.round_name}s that turned it</small>"
    return f'<div class="panels"><div>{heading}{points}</div></div>' if points else ""


def _round_picture(frame: Frame) -> str:
    if frame.state.game and frame.step.facts.event in ("hand", "round"):
        return game_of(frame.state.game).round_html(frame.view().game)
    return ""


def _chart(chart: Chart) -> str:
    (low, high), length = chart.span, chart.length

    def y(value: float) -> float:
        return 190 - 175 * (value - low) / (high - low)

    parts = [
        f'<path d="M40 {y(v):.0f}H390"/><text x="32" y="{y(v) + 4:.0f}">{v}</text>'
        for v in (low, (low + high) // 2, high)
    ]
    parts.append(f'<text x="390" y="212">{chart.across} {chart.first + length - 1}</text>')
    for line in chart.lines:
        points = " ".join(
            f"{40 + 350 * i / max(1, length - 1):.0f},{y(value):.0f}"
            for i, value in enumerate(line.values)
            if value is not None
        )
        parts.append(f'<polyline class="p{line.player % 10}" points="{points}"/>')
    key = "".join(
        f'<span class="seat p{n.player % 10}">{escape(n.name)}</span>' for n in chart.lines
    )
    label = escape(f"{chart.title} for {listed(line.name for line in chart.lines)}")
    return (
        f'<div><small>{chart.title}</small><svg viewBox="0 0 400 220" role="img" '
        f'aria-label="{label}">{"".join(parts)}</svg>{key}</div>'
    )


def _steps(frames: Sequence[Frame]) -> str:
    rows = []
    for frame in frames:
        rows.append(
            f'<li class="{frame.step.facts.event}"><time>{time_of_day(frame.step.at)}</time>'
            f"<div>{escape(frame.sentence)}{_round_picture(frame)}</div></li>"
        )
    return f"<details><summary>Step by step</summary><ol>{''.join(rows)}</ol></details>"
