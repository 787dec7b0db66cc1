"""The learning curve as a picture. It is drawn here, so that training needs no plotting library."""

import math
from dataclasses import dataclass

from driftboard.drawing import shapes
from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.shapes import COLORS, INK, label, line, stroke
from driftboard.lab.training.curve import Point, Sample, Strength, pooled

PANEL_WIDTH, PANEL_HEIGHT = 480, 290
LEFT, RIGHT, ABOVE, BELOW = 62, 30, 58, 50  # the room around a panel's plot
HEADING = 50
TICKS = 5  # at most so many steps on an axis, but for rounding outward
QUIET, GRID, PAPER = "#55606c", "#e6e6e6", "#ffffff"


@dataclass
class Dot:
    games: float
    value: float
    interval: tuple[float, float] | None = None
    is_filled: bool = True


@dataclass
class Panel:
    title: str
    about: str
    dots: list[Dot]
    color: str
    level: float = 0.0  # a value that is always in view, with a dotted line
    is_share: bool = False
    is_joined: bool = True


def _ticks(low: float, high: float, finest: float = 0.001) -> list[float]:
    """Round values from at most `low` to at least `high`."""
    rough = max((high - low or 1.0) / TICKS, finest)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _number(value: float) -> str:
    return f"{value:,.3f}".rstrip("0").rstrip(".").replace("-", "−")


def _note(text: str, at: shapes.Point, anchor: str = "middle") -> Markup:
    return label(text, 12, at, QUIET, text_anchor=anchor, font_weight=400)


def _draw(panel: Panel, games: int) -> list[Markup]:
    parts = [label(panel.title, 15, (LEFT, 16), text_anchor="start"), _note(panel.about, (LEFT, 36), "start")]
    if not panel.dots:
        return [*parts, _note("No such games yet.", (PANEL_WIDTH / 2, PANEL_HEIGHT / 2))]
    values = [panel.level, *(value for dot in panel.dots for value in (dot.value, *(dot.interval or ())))]
    across = _ticks(0, games, finest=1)
    up = [0.0, 0.25, 0.5, 0.75, 1.0] if panel.is_share else _ticks(min(values), max(values))
    bottom, right = PANEL_HEIGHT - BELOW, PANEL_WIDTH - RIGHT

    def x(played: float) -> float:
        return LEFT + (right - LEFT) * played / games

    def y(value: float) -> float:
        return bottom - (bottom - ABOVE) * (value - up[0]) / (up[-1] - up[0])

    for value in up:
        parts.append(stroke(line([(LEFT, y(value)), (right, y(value))]), GRID, 1))
        parts.append(_note(f"{value:.0%}" if panel.is_share else _number(value), (LEFT - 8, y(value)), "end"))
    parts += [_note(_number(played), (x(played), bottom + 14)) for played in across if played <= games]
    parts.append(_note("games of training", ((LEFT + right) / 2, bottom + 31)))
    parts.append(stroke(line([(LEFT, y(panel.level)), (right, y(panel.level))]), INK, 1, stroke_dasharray="1 4"))
    pale, radius = shapes.mix(panel.color, PAPER, 0.65), 3.5 if len(panel.dots) <= 60 else 1.8
    for dot in panel.dots:
        if dot.interval:
            parts.append(stroke(line((x(dot.games), y(end)) for end in dot.interval), pale, radius / 2))
    if panel.is_joined:
        parts.append(stroke(line((x(dot.games), y(dot.value)) for dot in panel.dots), panel.color, 1.5))
    for dot in panel.dots:
        fill, edge = (panel.color, panel.color) if dot.is_filled else (PAPER, QUIET)
        parts.append(shapes.circle(radius, (x(dot.games), y(dot.value)), fill=fill, stroke=edge))
    return parts


def _interval(sample: Sample) -> tuple[float, float] | None:
    return None if sample.margin is None else (sample.mean - sample.margin, sample.mean + sample.margin)


def _middle(pool: Strength) -> float:
    return sum(point.games * point.wins.count for point in pool.points) / pool.wins.count


def _panels(curve: list[Point]) -> list[Panel]:
    pools = pooled(curve)
    wins = [Dot(_middle(pool), pool.wins.mean, pool.wins_interval) for pool in pools]
    leads = [Dot(_middle(pool), pool.lead.mean, _interval(pool.lead)) for pool in pools]
    gains = [Dot(one.games, one.gain.mean, _interval(one.gain), one.kept) for one in curve if one.gain.count]
    errors = [Dot(point.games, point.error) for point in curve]
    fair = Strength.of(curve).fair_share.mean if pools else 0.0
    blue, green = COLORS["blue"], COLORS["green"]
    return [
        Panel("Wins against rule-of-thumb bots", "The dotted line is a fair share.", wins, blue, fair, is_share=True),
        Panel("Lead against rule-of-thumb bots", "In points, over their mean score.", leads, blue),
        Panel(
            "Gain on the last network that was kept",
            "Wins and lead together. A filled dot was kept.",
            gains,
            green,
            is_joined=False,
        ),
        Panel("Error in foretelling the lead", "In points, on games that it had not learned from.", errors, QUIET),
    ]


def picture(curve: list[Point], title: str) -> str:
    width, height = 2 * PANEL_WIDTH, HEADING + 2 * PANEL_HEIGHT + 24
    panels = [
        shapes.group((place % 2 * PANEL_WIDTH, HEADING + place // 2 * PANEL_HEIGHT), _draw(panel, curve[-1].games))
        for place, panel in enumerate(_panels(curve))
    ]
    footnote = (
        "Pale lines are 95% intervals. The upper plots pool generations, "
        "and understate its strength, since in training it experiments."
    )
    return shapes.svg(
        (0, 0, width, height),
        tag("title", title),
        tag("rect", width=width, height=height, fill=PAPER),
        label(title, 18, (LEFT, 26), text_anchor="start"),
        panels,
        _note(footnote, (LEFT, height - 16), "start"),
    )
