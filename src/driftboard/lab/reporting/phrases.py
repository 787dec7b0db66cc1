"""Figures in sentences."""

import math

from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.contrasts import Contrast, Group
from driftboard.lab.reporting.edges import Edge
from driftboard.lab.statistics import FEWEST_GAMES, LEVEL, Estimate, Z, games_to_tell
from driftboard.lab.withholding import WINS_GAINED, WITH, WITHOUT

WORTH_TELLING = 0.03  # of a share
WORTH_TELLING_OF_A_MEAN = 0.05


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def bracketed(found: Estimate) -> str:
    return f"{found.number(found.value)} ({found.interval})"


def amount(size: float) -> str:
    return f"{size:.1f}" if abs(size) >= 1 or not size else f"{size:.2f}" if abs(size) >= 0.01 else f"{size:.1g}"


def points(share: float) -> str:
    return f"{amount(100 * share)} percentage points"


def under(analysis: Analysis, group: Group) -> str:
    """Where a figure holds, unless there is only one variant."""
    if len(analysis.variants) == 1:
        return ""
    return f" over {group.name}" if group.name.startswith("all variants") else f" with “{group.name}”"


def would_tell(analysis: Analysis, size: float, error: float, risk: float = LEVEL) -> str:
    games = games_to_tell(size, error, analysis.results.study.games, risk)
    return f"about {games:,} games{' of each variant' * (len(analysis.variants) > 1)} would tell"


def hidden_edge(analysis: Analysis, edges: list[Edge]) -> str:
    """What "no edge" leaves open."""
    seats = [(one, found) for one in edges for found in analysis.results.column("seats", *one.group.variants).values()]
    reach = max(max(found.high - edge.fair, edge.fair - found.low) for edge, found in seats)
    size = min(WORTH_TELLING, reach / 2)
    players = max(analysis.variants[n].players for edge in edges for n in edge.group.variants)
    even = math.sqrt((players - 1) / analysis.results.study.games) / players  # the error of a fair share
    error = even if analysis.is_too_small else max(found.error for _, found in seats)
    risk = LEVEL / (1 if players == 2 else players) / len(analysis.seats)
    told = would_tell(analysis, size, error, risk)
    return f"An edge of up to {points(reach)} could hide; {told} one of {amount(100 * size)}."


def leaning(edge: Edge) -> str:
    return f"{edge.label} wins {'more' if edge.size > 0 else 'less'} than a fair share of {edge.fair:.1%}: {edge.found}"


def subject(contrast: Contrast) -> str:
    """The figure that is compared."""
    key, label = contrast.measure.key, contrast.label
    named = {
        "seats": f"the share of wins for {label}",
        "length": f"the length in {label}",
        "endings": f"the share of games with the ending “{label}”",
        "half": "the share of wins for the leader at half time",
        WINS_GAINED: f"the worth of “{label}”",
    }
    if contrast.measure.verb:
        return f"the share of wins with {label}"
    return named.get(key, f"“{contrast.measure.title}: {label}”")


def _as_it_goes(analysis: Analysis, contrast: Contrast, first: Group, second: Group) -> str:
    keys = [contrast.key] if contrast.key else analysis.naming.keys
    values = [[key.values[group.variants[0]] for group in (first, second)] for key in keys]
    differing = [(key, own) for key, own in zip(keys, values, strict=True) if own[0] != own[1]]
    if len(keys) > 1 or not differing:
        return f"From “{first.name}” to “{second.name}”"
    ((key, own),) = differing
    before, after = (value if value.isdecimal() else f"“{value}”" for value in own)
    return f"As “{key.title}” goes from {before} to {after}"


def gap_of(contrast: Contrast, size: float) -> str:
    if contrast.measure.kind != "mean":
        return points(size)
    return amount(size) + {"length": f" {contrast.label}", WINS_GAINED: " percentage points"}.get(
        contrast.measure.key, ""
    )


def difference(analysis: Analysis, contrast: Contrast) -> str:
    comparer, figures = analysis.comparer, []
    groups = contrast.in_order
    has_other_tables = contrast.measure.kind == "win" and comparer.fair(contrast.low) != comparer.fair(contrast.high)
    means = [comparer.mean(contrast.measure.key, contrast.label, group) for group in groups]
    finest = min(filter(None, means), key=lambda found: abs(found.value))
    for group, found in zip(groups, filter(None, means), strict=True):
        figures.append(finest.number(found.value) + f" (fair: {comparer.fair(group):.1%})" * has_other_tables)
    margin = Z * contrast.error * (1 if contrast.measure.kind == "mean" else 100)
    gap = f"{gap_of(contrast, contrast.gap)}{' against a fair share' * has_other_tables}, give or take {amount(margin)}"
    change = f"{subject(contrast)} goes from {figures[0]} to {figures[1]}"
    return f"{_as_it_goes(analysis, contrast, *groups)}, {change}: a difference of {gap}."


def hidden_difference(analysis: Analysis, compared: list[Contrast]) -> str:
    """What "no difference" leaves open among one measure's figures."""
    if not compared:
        return f"It takes {FEWEST_GAMES} games with a figure to compare it."
    widest = max(compared, key=lambda one: one.reach)
    if not widest.reach:
        return "It was the same in every game."
    usual = analysis.comparer.mean(widest.measure.key, widest.label, widest.high)
    assert usual is not None
    worth = WORTH_TELLING if usual.share else WORTH_TELLING_OF_A_MEAN * abs(usual.value) or math.inf
    size = min(100 * WORTH_TELLING if widest.measure.key == WINS_GAINED else worth, widest.reach / 2)
    told = would_tell(analysis, size, widest.error, widest.risk)
    hidden = f"In {subject(widest)}, a difference of up to {gap_of(widest, widest.reach)} could hide"
    return f"{hidden}; {told} one of {amount(size if widest.measure.kind == 'mean' else 100 * size)}."


def no_difference(analysis: Analysis, compared: list[Contrast]) -> str:
    """A figure whose own interval leaves out 0 is named, though it proves nothing."""
    nearest = min(compared, key=lambda one: one.p_value)
    if not nearest.least:
        return f"No difference shows. {hidden_difference(analysis, compared)}"
    doubt = "Among this many comparisons that may be chance, so no difference is proven."
    return f"{difference(analysis, nearest)} {doubt} {hidden_difference(analysis, compared)}"


def cause(analysis: Analysis, edge: Edge) -> str:
    (variant,) = edge.group.variants
    with_it, without = (analysis.results.column(key, variant)[edge.label].value for key in (WITH, WITHOUT))
    wins = (
        f"its first user wins {with_it:.1%}, and {without:.1%} of the same {edge.found.games:,} "
        f"game{'s' * (edge.found.games != 1)} when denied it"
    )
    thing = capital(f"{under(analysis, edge.group)}, “{edge.label}”".lstrip(", "))
    if edge.is_supported:
        way = "adds to" if edge.size > 0 else "takes from"
        return f"{thing} {way} the chance of winning, by {bracketed(edge.found)} percentage points: {wins}."
    if edge.found.games < FEWEST_GAMES:
        return f"{thing} was used too seldom to judge: {wins}."
    size = min(100 * WORTH_TELLING, edge.reach / 2)
    told = would_tell(analysis, size, edge.found.error, LEVEL / len(analysis.causes))
    hidden = f"An effect of up to {amount(edge.reach)} percentage points could hide; {told} one of {amount(size)}."
    if edge.least:
        return f"{thing} may affect winning, but among this many figures that may be chance: {wins}. {hidden}"
    return f"{thing} has no proven effect on winning: {wins}. {hidden}"
