"""The report below its first screen: each key's main effects, and every measure with all of its figures."""

import itertools

from driftboard.drawing.markup import Markup, join, tag
from driftboard.lab.reporting import charts, page, phrases, pictures
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.charts import Line, Scale
from driftboard.lab.reporting.contrasts import CHIEF, Contrast, groups_of
from driftboard.lab.reporting.links import Links
from driftboard.lab.reporting.naming import Key
from driftboard.lab.results import Section
from driftboard.lab.statistics import Estimate
from driftboard.lab.withholding import LEAD_GAINED, WINS_GAINED

MOST_UNFOLDED = 12  # lines of a measure that are shown before it is asked for
MOST_SENTENCES = 3


def _answer(analysis: Analysis, compared: list[Contrast]) -> list[str]:
    found = sorted((one for one in compared if one.is_supported), key=lambda one: (one.key is None, -one.least))
    if not found:
        return [phrases.no_difference(analysis, compared)]
    by_label = {one.label: one for one in reversed(found)}
    told = [one for one in found if by_label[one.label] is one][:MOST_SENTENCES]
    return [phrases.difference(analysis, one) for one in told]


def _effect(analysis: Analysis, key: Key, measure: str) -> Markup:
    compared = [one for one in analysis.compared(measure) if one.key == key]
    if not compared:
        return join()
    shown = max(compared, key=lambda one: (one.is_supported, one.label in analysis.results.stalls, one.least))
    lines = [
        Line(
            value,
            analysis.comparer.mean(measure, shown.label, group),
            analysis.comparer.fair(group) if measure == "seats" else None,
        )
        for value, group in zip(key.levels(), groups_of(analysis.naming, key), strict=True)
    ]
    answer = _answer(analysis, [shown] if shown.is_supported else compared)
    return join(tag("h4", phrases.capital(phrases.subject(shown))), charts.chart(lines), tag("p", answer))


def main_effects(analysis: Analysis) -> Markup:
    if analysis.is_too_small or not analysis.naming.factors:
        return join()
    return join(
        tag("h2", "What each key does"),
        tag("p", "Each figure is the mean over all values of the other keys."),
        (
            join(tag("h3", key.title), (_effect(analysis, key, measure) for measure in CHIEF))
            for key in analysis.naming.factors
        ),
    )


def _line(analysis: Analysis, links: Links, section: Section, label: str, variant: int, name: str) -> Line:
    measure = section.measure
    fair = 1 / analysis.variants[variant].players if measure.kind == "win" else None
    edges = itertools.chain(analysis.seats, analysis.associations, analysis.causes, analysis.skills)
    edge = next(
        (one for one in edges if (one.measure, one.label, one.group.variants) == (measure, label, (variant,))), None
    )
    return Line(
        name,
        edge.found if edge else section.rows[label][variant],
        0.0 if measure.key in (WINS_GAINED, LEAD_GAINED) else fair,
        bool(edge and edge.is_supported),
        links.of_figure(measure.key, label, variant),
    )


def _range(figures: list[Estimate]) -> str:
    low, high = (figures[0].number(end(found.value for found in figures)) for end in (min, max))
    return low if low == high else f"{low} to {high}"


def _chart(analysis: Analysis, links: Links, section: Section) -> Markup:
    """With several variants, each label is a fold whose summary has a ring for each variant."""
    if all(len(row) == 1 for row in section.rows.values()):
        return charts.chart([_line(analysis, links, section, label, 0, label) for label in section.rows])
    names, head = analysis.naming.short_names, analysis.naming.short_head
    lines = {
        label: [_line(analysis, links, section, label, n, name) for n, name in enumerate(names)]
        for label in section.rows
    }
    every = [line for own in lines.values() for line in own]
    if len(lines) == 1:
        return charts.chart(every, head)
    fairs = {line.fair for line in every if line.fair is not None}
    scale = Scale.around((line.found for line in every), *fairs)
    differing = {one.label for one in analysis.differences(section.measure.key)}
    folds = []
    for label, own in lines.items():
        figures = [line.found for line in own if line.found]
        strip = scale.strip(
            None, min(fairs) if len(fairs) == 1 else None, [one.value for one in figures], label in differing
        )
        told = tag("strong", _range(figures), tag("small", " differs")) if label in differing else _range(figures)
        summary = charts.row(label, strip, told, element="summary")
        folds.append(tag("details", summary, charts.rows(own, scale), open="" if len(every) <= MOST_UNFOLDED else None))
    return charts.framed(scale, folds, head)


def _lengths(analysis: Analysis, links: Links) -> Markup:
    lines = []
    for n, name in enumerate(analysis.naming.names):
        shares = {label: found.value for label, found in analysis.results.column("lengths", n).items() if found.value}
        reached = list(zip(shares, itertools.accumulate(shares.values()), strict=True))
        marks = [next(label for label, so_far in reached if so_far >= part - 1e-9) for part in (0, 0.1, 0.5, 0.9, 1)]
        cells = [tag("a", mark, href=link) if (link := links.of_figure("lengths", mark, n)) else mark for mark in marks]
        lines.append([name, *cells])
    return page.table("Game lengths", ["Variant", "Shortest", "10%", "Median", "90%", "Longest"], lines)


def _maps(analysis: Analysis, section: Section) -> Markup:
    maps = []
    for n, (variant, name) in enumerate(zip(analysis.variants, analysis.naming.names, strict=True)):
        shares = {label: found.value for label, found in analysis.results.column(section.measure.key, n).items()}
        picture = tag("img", src=pictures.heat_map(variant.game(), shares), alt=f"{section.measure.title}: {name}")
        caption = tag("figcaption", name) if len(analysis.variants) > 1 else None
        maps.append(tag("figure", picture.removesuffix("</img>"), caption))
    return tag("div", maps, class_="maps")


def measure(analysis: Analysis, links: Links, section: Section) -> Markup:
    key, sentences = section.measure.key, []
    if key == "lengths":
        content = _lengths(analysis, links)
    else:
        content = _maps(analysis, section) if section.measure.kind == "heat" else _chart(analysis, links, section)
    if analysis.compared(key):
        sentences = _answer(analysis, analysis.compared(key))
    if key == WINS_GAINED:
        for edge in sorted(analysis.causes, key=lambda one: -abs(one.size))[:MOST_UNFOLDED]:
            sentences.append(
                join(
                    phrases.cause(analysis, edge),
                    links.see(key, edge.label, analysis.examples(key, edge.label, edge.group)),
                )
            )
    is_long = len(section.rows) > MOST_UNFOLDED and key != "lengths" and section.measure.kind != "heat"
    return join(
        tag("h2", section.measure.title),
        tag("p", section.measure.about, class_="aside") if section.measure.about else None,
        (tag("p", sentence) for sentence in sentences),
        tag("details", tag("summary", f"All {len(section.rows)} figures"), content) if is_long else content,
    )
