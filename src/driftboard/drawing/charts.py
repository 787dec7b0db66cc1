"""The chart of a game's course."""

import itertools

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.shapes import INK, PAPER, box, label, line, seat_color, stroke, svg, token
from driftboard.drawing.widgets import who

WIDTH, HEIGHT = 520, 200
_DASHES = [None, "8 5", "2 5", "12 4 2 4", "5 5", "16 6", "2 9", "10 4 2 4 2 4"]


def chances_chart(chances: list[tuple[int, list[float]]]) -> Markup:
    """Each seat's winning chances by step. A click on it goes to that step."""
    start, end = chances[0][0], chances[-1][0]  # the steps of setting up come before the start
    xs = [WIDTH * (step - start) / max(1, end - start) for step, _ in chances]
    art = [box(WIDTH + 70, HEIGHT + 46, (WIDTH / 2 - 10, HEIGHT / 2 + 8), rx=10, fill=PAPER)]
    for percent in range(0, 101, 25):
        y = HEIGHT * (1 - percent / 100)
        art += [
            stroke(line([(0, y), (WIDTH, y)]), "#d8d2c4", 1),
            label(f"{percent}%", 15, (-23, y), INK, font_weight=400),
        ]
    for text, x, anchor in (("start", 0, "start"), ("end", WIDTH, "end")):
        art.append(label(text, 15, (x, HEIGHT + 16), INK, font_weight=400, text_anchor=anchor))
    for seat in range(len(chances[0][1])):
        course = [(x, HEIGHT * (1 - shares[seat])) for x, (_, shares) in zip(xs, chances, strict=True)]
        for color, width in ((INK, 4.5), (seat_color(seat), 3)):  # a pale seat needs an edge
            art.append(stroke(line(course), color, width, stroke_dasharray=_DASHES[seat % len(_DASHES)]))
        art.append(token(seat, 9, course[len(course) * (seat + 1) // (len(chances[0][1]) + 1)]))
    edges = [0, *((left + right) / 2 for left, right in itertools.pairwise(xs)), WIDTH]
    for (left, right), (step, shares) in zip(itertools.pairwise(edges), chances, strict=True):
        tip = ", ".join(f"{who(seat)} {share:.0%}" for seat, share in enumerate(shares))
        art.append(
            box(
                right - left,
                HEIGHT,
                ((left + right) / 2, HEIGHT / 2),
                fill=INK,
                opacity=0,
                data_step=step,
                data_tip=tip,
            )
        )
    frame = (-45, -15, WIDTH + 70, HEIGHT + 46)
    return svg(frame, tag("g", art), class_="chart wide", role="img", aria_label="Winning chances over the game")
