"""All that a study shows of each variant, in sentences under headings."""

from driftboard.drawing.widgets import listing
from driftboard.engine.values import warnings_in_play
from driftboard.lab.reporting import phrases
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.contrasts import CHIEF
from driftboard.lab.reporting.headlines import headlines, weightiest
from driftboard.lab.results import Results

MOST_CLAIMS = 12  # of one kind; the charts have the rest


def _fairness(analysis: Analysis, n: int) -> str:
    edge = analysis.seats[n]
    wins = phrases.leaning(edge)
    if edge.is_supported:
        text = f"The seats are not even: {wins}."
    elif edge.least and not analysis.is_too_small:
        text = f"The seats may be uneven: {wins}, but among this many figures that may be chance. "
        text += phrases.hidden_edge(analysis, [edge])
    elif pooled := [one for one in analysis.seats_together if one.is_supported and n in one.group.variants]:
        where = phrases.under(analysis, pooled[0].group)
        text = f"These games alone prove no edge, but {pooled[0].label} is uneven{where}. "
        text += phrases.hidden_edge(analysis, [edge])
    else:
        text = f"No seat shows an edge. {phrases.hidden_edge(analysis, [edge])}"
    mixed = " The seats had different bots, so this says little about the seats themselves."
    return text + mixed * (len(set(analysis.variants[n].bots)) > 1)


def about_variant(analysis: Analysis, n: int) -> list[str]:
    results = analysis.results
    sentences = [
        *(f"Warning: {caution}." for caution in warnings_in_play(results.variants[n].game())),
        _fairness(analysis, n),
        f"The mean length in {results.unit} is {results.column('length', n)[results.unit]}.",
        "Games end by " + listing(f"{kind} in {share}" for kind, share in results.column("endings", n).items()) + ".",
        f"The highest score lies above the lowest by {results.column('scores', n)['spread']}.",
        f"The number of lead changes in a game is {results.column('leads', n)['in a game']}.",
        *(f"The leader at half time wins {share}." for share in results.column("half", n).values()),
        *(f"The number of {label} is {mean}." for label, mean in results.column("choices", n).items()),
    ]
    if never := analysis.never_taken(n):
        sentences.append(f"These bots never found it worth taking: {listing(never)}.")
    linked = [edge for edge in analysis.associations if edge.is_supported and edge.group.variants == (n,)]
    for measure in dict.fromkeys(edge.measure for edge in linked):
        claims = [phrases.leaning(edge) for edge in linked if edge.measure == measure]
        caution = "These go together with winning or losing, which does not show that they cause it."
        sentences.append(f"{measure.title}: {'; '.join(claims[:MOST_CLAIMS])}. {caution}")
    return sentences + [phrases.cause(analysis, edge) for edge in analysis.causes if edge.group.variants == (n,)]


def _between(analysis: Analysis) -> dict[str, list[str]]:
    differing = filter(None, (weightiest(analysis, one.measure) for one in headlines(analysis)))
    sentences = [phrases.difference(analysis, contrast) for contrast in differing]
    hidden = [
        f"{analysis.results.sections[key].measure.title}: {phrases.hidden_difference(analysis, analysis.compared(key))}"
        for key in CHIEF
        if not analysis.differences(key)
    ]
    found = {"Between the variants": sentences or ["These games show no difference between the variants."]}
    return found | ({"Differences that could hide": hidden} if hidden else {})


def in_full(analysis: Analysis) -> dict[str, list[str]]:
    is_compared = len(analysis.variants) > 1
    found = _between(analysis) if is_compared else {}
    for n, variant in enumerate(analysis.variants):
        found[variant.label if is_compared else "The game"] = about_variant(analysis, n)
    if analysis.skills:
        found["Skill"] = [
            f"{phrases.capital(edge.label)} wins {edge.found}, where luck alone would give {edge.fair:.1%}. "
            + ("Skill matters here." if edge.is_supported else "That is not enough to show an edge.")
            for edge in analysis.skills
        ]
    return found


def findings(results: Results) -> dict[str, list[str]]:
    """From the sums alone, so that comparisons are unpaired."""
    return in_full(Analysis(results))
