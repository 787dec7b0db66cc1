"""The headline on seats."""

from driftboard.drawing.widgets import listing
from driftboard.lab.reporting import phrases
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.edges import Edge
from driftboard.lab.reporting.phrases import bracketed, capital, under
from driftboard.lab.reporting.stakes import SEATS, Headline

MOST_WAYS = 2  # of being uneven that are told


def _none_proven(analysis: Analysis, caveat: str) -> Headline:
    hidden = phrases.hidden_edge(analysis, analysis.seats) + caveat
    doubted = min(analysis.seats, key=lambda edge: edge.p_value)
    if analysis.is_too_small:
        return Headline("seats", "", f"These are too few games to show a seat's edge. {hidden}", 0.08)
    if not doubted.least:
        return Headline("seats", "No seat shows an edge.", f"No seat shows an edge. {hidden}", 0.08)
    wins = f"{capital(doubted.label)} wins {bracketed(doubted.found)}{under(analysis, doubted.group)}"
    text = f"{wins}, but among this many figures that may be chance, so no edge is proven. {hidden}"
    return Headline("seats", "No seat's edge is proven.", text, 0.09, doubted.label)


def _standing(edge: Edge) -> str:
    return f"{capital(edge.label)} {'has an edge' if edge.size > 0 else 'is at a disadvantage'}"


def _wins(analysis: Analysis, edge: Edge) -> str:
    text = f"{bracketed(edge.found)}{under(analysis, edge.group)}, where {edge.fair:.1%} is fair."
    seats = (analysis.comparer.mean("seats", label, edge.group) for label in analysis.results.sections["seats"].rows)
    shares = [f"{found.value:.0%}" for found in seats if found]
    return text + f" In order, the seats win {listing(shares)}." * (len(shares) > 2)


def _as_one(analysis: Analysis, edge: Edge, uneven: list[Edge]) -> tuple[str, str]:
    text = f"{_standing(edge)}: it wins {_wins(analysis, edge)}"
    if len(analysis.variants) > 1 and uneven:
        text += f" That is proven in {len(uneven)} of the {len(analysis.variants)} variants by themselves."
    return f"{_standing(edge)}, with {edge.found.value:.0%} of the wins", text


def _by_variant(analysis: Analysis, uneven: list[Edge]) -> tuple[str, str]:
    ways: dict[str, list[Edge]] = {}
    for edge in uneven:
        ways.setdefault(_standing(edge), []).append(edge)
    of_all = f"of the {len(analysis.variants)} variants"
    sentences = [
        f"{way} in {len(edges)} {of_all}: it wins {'as much as ' * (len(edges) > 1 and edges[0].size > 0)}"
        f"{'as little as ' * (len(edges) > 1 and edges[0].size < 0)}{_wins(analysis, edges[0])}"
        for way, edges in list(ways.items())[:MOST_WAYS]
    ]
    fairest = min(analysis.seats, key=lambda edge: abs(edge.size))
    sentences.append(
        f"Nearest to fair is “{fairest.group.name}”, where {fairest.label} wins {bracketed(fairest.found)}."
    )
    way = "The seats are uneven" if len(ways) > 1 else _standing(uneven[0])
    return f"{way} in {len(uneven)} {of_all}", " ".join(sentences)


def seats_headline(analysis: Analysis) -> Headline:
    """The variants are told as one only where they agree, since a mean of opposite edges is true of none."""
    uneven = sorted((edge for edge in analysis.seats if edge.is_supported), key=lambda edge: -edge.least)
    together = sorted((edge for edge in analysis.seats_together if edge.is_supported), key=lambda edge: -edge.least)
    caveat = " The seats had different bots, so this says little about the seats themselves." * analysis.has_mixed_bots
    if not uneven and not together:
        return _none_proven(analysis, caveat)
    edge = (together or uneven)[0]
    agree = all(
        _standing(one) == _standing(edge) and set(one.group.variants) <= set(edge.group.variants) for one in uneven
    )
    if len(analysis.variants) == 1 or not uneven or (together and agree and not analysis.differences("seats")):
        gist, text = _as_one(analysis, edge, uneven)
    else:
        edge, (gist, text) = uneven[0], _by_variant(analysis, uneven)
    gist += ", but the seats had different bots." if caveat else "."
    weight = SEATS.of(max(one.least for one in uneven + together))
    return Headline(
        "seats", gist, text + caveat, weight, edge.label, analysis.examples("seats", edge.label, edge.group)
    )
