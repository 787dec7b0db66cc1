"""Charts as rows of text with a strip beside each. They take the page's width, and their words keep its size."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from driftboard.drawing.markup import Markup, tag
from driftboard.lab.statistics import Estimate

MOST_STEPS = 3  # of an axis, so that its numbers fit on a phone


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float
    is_share: bool

    @classmethod
    def around(cls, figures: Iterable[Estimate | None], *marks: float) -> "Scale":
        shown = [found for found in figures if found]
        ends = [end for found in shown for end in (found.low, found.value, found.high) if math.isfinite(end)]
        is_share = any(found.share for found in shown)
        low, high = min([*ends, *marks], default=0.0), max([*ends, *marks], default=1.0)
        span = max(high - low, 0.02 if is_share else max(0.1, abs(high) / 10))
        unit = 10.0 ** math.floor(math.log10(span / MOST_STEPS))
        for step in (unit * times for times in (1, 2, 5, 10, 20)):
            first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
            if last - first <= MOST_STEPS:
                break
        first -= first == last and first > 0
        return cls(first * step, max(last, first + 1) * step, step, is_share)

    def at(self, value: float) -> str:
        return f"{100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low))):.4g}%"

    @property
    def ticks(self) -> list[float]:
        return [self.low + n * self.step for n in range(round((self.high - self.low) / self.step) + 1)]

    def axis(self) -> Markup:
        names = (f"{round(100 * tick, 6):g}%" if self.is_share else f"{round(tick, 6):g}" for tick in self.ticks)
        return tag("span", (tag("span", name.replace("-", "−")) for name in names), class_="axis", aria_hidden="true")

    def _rule(self, value: float, kind: str) -> Markup:
        return tag("line", x1=self.at(value), x2=self.at(value), y2="100%", class_=kind)

    def strip(
        self, found: Estimate | None, fair: float | None = None, others: Sequence[float] = (), is_marked: bool = False
    ) -> Markup:
        """A dot on its interval, a dashed line at what is `fair`, and a ring for each of the `others`."""
        parts = [self._rule(tick, "grid") for tick in self.ticks]
        parts += [] if fair is None else [self._rule(fair, "fair")]
        parts += [tag("circle", cx=self.at(value), cy="50%", r=3, class_="other") for value in others]
        if found and math.isfinite(found.high):
            parts.append(tag("line", x1=self.at(found.low), x2=self.at(found.high), y1="50%", y2="50%", class_="span"))
        if found:
            parts.append(tag("circle", cx=self.at(found.value), cy="50%", r=4.5))
        return tag("svg", parts, class_="strip marked" if is_marked else "strip", aria_hidden="true")


@dataclass(frozen=True)
class Line:
    name: str
    found: Estimate | None
    fair: float | None = None
    is_marked: bool = False
    link: str = ""  # to a game that shows it
    text: str = ""  # in place of its figure and interval


def figure(found: Estimate, link: str = "", text: str = "") -> Markup:
    shown = text or found.number(found.value)
    return tag("a", shown, href=link, title=f"{found}. Open a game that shows it.") if link else tag("span", shown)


def row(name: str, strip: Markup, *figures: object, element: str = "div") -> Markup:
    return tag(element, tag("span", name, class_="name"), strip, tag("span", figures, class_="figure"), class_="line")


def rows(lines: list[Line], scale: Scale) -> list[Markup]:
    def figures(line: Line) -> list[Markup | str]:
        if line.found is None or line.text:
            return [line.text or "never seen"]
        return [figure(line.found, line.link), " ", tag("small", line.found.interval)]

    return [row(one.name, scale.strip(one.found, one.fair, is_marked=one.is_marked), figures(one)) for one in lines]


def framed(scale: Scale, content: list[Markup], head: str = "") -> Markup:
    return tag("div", row(tag("small", head), scale.axis()), content, class_="chart")


def chart(lines: list[Line], head: str = "") -> Markup:
    scale = Scale.around((line.found for line in lines), *(line.fair for line in lines if line.fair is not None))
    return framed(scale, rows(lines, scale), head)
