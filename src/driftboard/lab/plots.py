"""A measure as one picture, for a notebook or a slide."""

import io
import math
import textwrap
import warnings

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from driftboard.drawing.shapes import SEAT_COLORS
from driftboard.lab.reporting.pictures import as_url
from driftboard.lab.reporting.pictures import heat_map as heat_map
from driftboard.lab.results import Section

_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "driftboard", "text.parse_math": False, "font.size": 9}


def plot(section: Section, variants: list[str], fair: float | None) -> str:
    """Each estimate as a dot on its interval. The many values of a length are drawn as a running total instead."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, with its own fonts
        running = section.measure.key == "lengths"
        height = 2.8 if running else 0.9 + len(section.rows) * (0.12 + 0.13 * len(variants))
        figure = Figure((7.2, height + 0.25 * (len(variants) > 1)), layout="constrained")
        axes = figure.subplots()
        for n, variant in enumerate(variants):
            column = [
                (place, label, found) for place, (label, row) in enumerate(section.rows.items()) if (found := row[n])
            ]
            color = SEAT_COLORS[n % len(SEAT_COLORS)]
            if running:
                axes.ecdf(
                    [int(label) for _, label, _ in column],
                    [e.value for *_, e in column],
                    color=color,
                    label=textwrap.fill(variant, 60, max_lines=4),
                )
                continue
            ys = [place + 0.6 * (n - (len(variants) - 1) / 2) / len(variants) for place, *_ in column]
            spans = [(e.low, e.high) if math.isfinite(e.high) else (e.value, e.value) for *_, e in column]
            axes.hlines(ys, [low for low, _ in spans], [high for _, high in spans], color=color)
            axes.plot(
                [e.value for *_, e in column],
                ys,
                "osD^vP"[n % 6],
                color=color,
                markersize=5,
                label=textwrap.fill(variant, 60, max_lines=4),
            )
        if running:
            axes.set_ylabel("games over by then")
        else:
            axes.set_yticks(range(len(section.rows)), [label[:40] for label in section.rows])
            axes.set_ylim(len(section.rows) - 0.5, -0.5)
            axes.set_xlim(left=min(0, axes.get_xlim()[0]))
        if section.measure.kind != "mean":
            (axes.yaxis if running else axes.xaxis).set_major_formatter(PercentFormatter(1))
        if fair is not None:
            axes.axvline(fair, color="#555555", linestyle=":", linewidth=1)
        if len(variants) > 1:
            figure.legend(loc="outside upper center", ncols=3, frameon=False)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="x", color="#e6e6e6")
        figure.savefig(out := io.StringIO(), format="svg", metadata={"Date": None})
    return as_url(out.getvalue())
