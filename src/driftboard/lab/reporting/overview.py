"""The first screen's table: a row for each variant, with a chart of the figure that matters most."""

from dataclasses import dataclass, replace

from driftboard.drawing.markup import Markup, join, tag
from driftboard.lab.reporting import charts, page
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.charts import Line, Scale
from driftboard.lab.reporting.contrasts import CHIEF, Contrast
from driftboard.lab.reporting.links import Links
from driftboard.lab.reporting.phrases import capital
from driftboard.lab.reporting.stakes import WEIGHTY, Headline
from driftboard.lab.withholding import WINS_GAINED

MOST_CAUSES = 8  # in the first chart


@dataclass
class Column:
    key: str
    title: str
    lines: list[Line]  # by variant. A line's name, if it has one, goes before its figure
    about: str = ""  # how its chart is to be read


def _seats(analysis: Analysis, links: Links) -> Column:
    lines = [
        Line(edge.label, edge.found, edge.fair, edge.is_supported, links.of_figure("seats", edge.label, n))
        for n, edge in enumerate(analysis.seats)
    ]
    if all(variant.players == 2 for variant in analysis.variants):
        first = _figure(analysis, links, "seats", "seat 1").lines
        marked = [replace(line, is_marked=edge.is_supported) for line, edge in zip(first, analysis.seats, strict=True)]
        return Column("seats", "Seat 1 wins", marked, "The dashed line is a fair share.")
    about = "The wins of the seat that is furthest from its fair share, which is the dashed line."
    if len({line.name for line in lines}) == 1:
        return Column("seats", f"{capital(lines[0].name)} wins", [replace(line, name="") for line in lines], about)
    return Column("seats", "Least fair seat", lines, about)


def _stalls(analysis: Analysis, links: Links) -> Column | None:
    results, lines = analysis.results, []
    for n in range(len(results.variants)):
        examples = (links.of_figure("endings", kind, n) for kind in results.stalls)
        lines.append(Line("", results.stalled(n), link=next(filter(None, examples), "")))
    kinds = [kind for kind in results.stalls if kind in results.sections["endings"].rows]
    title = "Stalls" if kinds == ["stall"] else f"Ends by {' or '.join(kinds)}"
    return Column("endings", title, lines) if kinds else None


def _figure(analysis: Analysis, links: Links, key: str, label: str, title: str = "") -> Column:
    section = analysis.results.sections[key]
    lines = []
    for n, (variant, found) in enumerate(zip(analysis.variants, section.rows[label], strict=True)):
        fair = 0.0 if key == WINS_GAINED else 1 / variant.players if section.measure.kind == "win" else None
        lines.append(Line("", found, fair, link=links.of_figure(key, label, n)))
    if key == WINS_GAINED:
        return Column(key, f"Worth of {label}", lines, "In percentage points of winning chance.")
    about = f"{section.measure.title}: {label}. {section.measure.about}".strip()
    return Column(
        key, title or (f"Wins with {label}" if section.measure.verb else capital(label)), lines, about * (not title)
    )


def _is_asked(analysis: Analysis, contrast: Contrast) -> bool:
    return contrast.is_supported or analysis.naming.is_changed(contrast.label)


def _columns(analysis: Analysis, links: Links, ranked: list[Headline]) -> list[Column]:
    """The first is charted."""
    unit = analysis.results.unit
    usual = [_seats(analysis, links), _figure(analysis, links, "length", unit, capital(unit)), _stalls(analysis, links)]
    columns = list(filter(None, usual))
    compared = {*CHIEF, WINS_GAINED, *(one.measure.key for one in analysis.contrasts if _is_asked(analysis, one))}
    found = (one for one in ranked if one.label and one.weight >= WEIGHTY and one.measure in compared)
    if len(analysis.variants) == 1 or not (top := next(found, None)):
        return columns
    charted = next((column for column in columns if column.key == top.measure), None)
    charted = charted or _figure(analysis, links, top.measure, top.label)
    return [charted, *(column for column in columns if column is not charted)]


def _cell(line: Line) -> Markup:
    if line.found is None:
        return tag("td", "none")
    text = f"{line.found.value:.0%}" if line.found.share and not 0 < line.found.value < 0.1 else ""
    shown = charts.figure(line.found, line.link, text)
    name = join(tag("small", line.name), " ") if line.name else None
    return tag("td", name, tag("strong", shown) if line.is_marked else shown, class_="number")


def _names(analysis: Analysis) -> tuple[list[str], list[list[str]]]:
    """The heads and the cells of the columns that name the variants."""
    naming = analysis.naming
    if not naming.short_head:
        return ["Variant"], [[name] for name in naming.names]
    cells = [[key.values[n] for key in naming.keys] for n in range(len(naming.names))]
    for own, again in zip(cells, naming.repeats, strict=True):
        own[-1] += f" ({again})" * (again > 1)
    return [key.title for key in naming.keys], cells


def _seat_chart(analysis: Analysis, links: Links) -> Markup:
    (edge,) = analysis.seats
    lines = [
        Line(
            f"{capital(label)} wins",
            found,
            edge.fair,
            edge.is_supported and label == edge.label,
            links.of_figure("seats", label, 0),
        )
        for label, found in analysis.results.column("seats", 0).items()
    ]
    return charts.chart(lines)


def _cause_chart(analysis: Analysis, links: Links) -> Markup:
    edges = sorted(analysis.causes, key=lambda edge: -abs(edge.size))[:MOST_CAUSES]
    lines = [
        Line(one.label, one.found, 0.0, one.is_supported, links.of_figure(WINS_GAINED, one.label, 0)) for one in edges
    ]
    return charts.chart(lines, "Percentage points of winning chance")


def overview(analysis: Analysis, links: Links, ranked: list[Headline]) -> Markup:
    columns, (heads, names) = _columns(analysis, links, ranked), _names(analysis)
    charted = columns[0] if len(analysis.variants) > 1 else None
    head: list[Markup] = [tag("th", title, scope="col") for title in heads]
    cells = [[tag("th", name, scope="row") for name in own] for own in names]
    for column in columns:
        if column is charted:
            fair = [line.fair for line in column.lines if line.fair is not None]
            scale = Scale.around((line.found for line in column.lines), *fair)
            head.append(tag("th", column.title, scale.axis(), scope="col", class_="charted"))
            head.append(tag("td"))
            for own, line in zip(cells, column.lines, strict=True):
                own.append(tag("td", scale.strip(line.found, line.fair, is_marked=line.is_marked), class_="charted"))
        else:
            head.append(tag("th", column.title, scope="col", class_="number"))
        for own, line in zip(cells, column.lines, strict=True):
            own.append(_cell(line))
    table = tag("table", tag("tr", head), (tag("tr", own) for own in cells), class_="overview")
    notes = [
        charted.about if charted else "" if analysis.causes else "The dashed line is a fair share.",
        "Lines are 95% intervals.",
    ]
    notes += ["A seat in bold is proven uneven."] * any(edge.is_supported for edge in analysis.seats)
    notes += ["A figure's link leads to a game that shows it."] * any(line.link for line in columns[0].lines)
    return join(
        None if charted else (_cause_chart if analysis.causes else _seat_chart)(analysis, links),
        page.scrolling(table, "The variants"),
        tag("p", " ".join(filter(None, notes)), class_="aside"),
    )
