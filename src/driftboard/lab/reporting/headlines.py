"""The answers that matter most: one for each measure, the weightiest first."""

from collections.abc import Iterator
from dataclasses import replace

from driftboard.drawing.widgets import listing
from driftboard.engine.values import warnings_in_play
from driftboard.lab.reporting import phrases
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.contrasts import CHIEF, Contrast, Group, groups_of
from driftboard.lab.reporting.edges import Edge
from driftboard.lab.reporting.fairness import seats_headline
from driftboard.lab.reporting.phrases import bracketed, capital, under
from driftboard.lab.reporting.stakes import (
    ASKED,
    ASSOCIATION,
    BOOKKEEPING,
    CAUSE,
    CHANGED_CARD,
    FOUND,
    LENGTH,
    OTHER,
    SEATS,
    STALLS,
    WARNING,
    WEIGHTY,
    WINS,
    Headline,
)
from driftboard.lab.statistics import FEWEST_GAMES
from driftboard.lab.withholding import WINS_GAINED

MOST_IN_VERDICT = 3
MOST_LISTED = 6  # cards and actions in one headline


def _weight(analysis: Analysis, contrast: Contrast) -> float:
    """By the least size that the interval allows, so that luck does not lead."""
    measure = contrast.measure
    if measure.verb and analysis.naming.is_changed(contrast.label):
        return CHANGED_CARD.of(contrast.least)
    if measure.key == WINS_GAINED:
        return CAUSE.of(contrast.least / 100)
    if measure.kind == "mean":
        means = (analysis.comparer.mean(measure.key, contrast.label, group) for group in (contrast.low, contrast.high))
        size = contrast.least / max(abs(found.value) for found in means if found)
        return {"length": LENGTH, "choices": BOOKKEEPING}.get(measure.key, OTHER).of(size)
    if measure.key == "endings":
        return (STALLS if contrast.label in analysis.results.stalls else OTHER).of(contrast.least)
    return (SEATS if measure.key == "seats" else WINS if measure.kind == "win" else OTHER).of(contrast.least)


def weightiest(analysis: Analysis, key: str) -> Contrast | None:
    """A key's main effect says more than two variants do."""
    found = analysis.differences(key)
    return max([one for one in found if one.key] or found, key=lambda one: _weight(analysis, one), default=None)


def _difference(analysis: Analysis, key: str) -> Headline | None:
    if not (contrast := weightiest(analysis, key)):
        return None
    keys = [contrast.key] if contrast.key else analysis.naming.keys
    what = {"seats": "the seats' chances", "length": "the length", "endings": "how games end"}.get(key)
    if contrast.measure.verb:
        low, high = (analysis.comparer.mean(key, contrast.label, group) for group in (contrast.low, contrast.high))
        assert low and high
        gist = f"Wins with {contrast.label} go from {low.value:.0%} to {high.value:.0%} between the variants."
    elif len(keys) == 1:
        gist = f"“{keys[0].title}” changes {what or phrases.subject(contrast)}."
    else:
        gist = f"The variants differ in {what or phrases.subject(contrast)}."
    games = analysis.examples(key, contrast.label, *contrast.in_order)
    text = phrases.difference(analysis, contrast)
    others = [one.key for one in analysis.differences(key) if one.label == contrast.label and one.key != contrast.key]
    if titles := [f"“{one.title}”" for one in others if one]:
        text += f" It also depends on {listing(titles)}."
    return Headline(key, gist, text, _weight(analysis, contrast), contrast.label, games, is_comparison=len(games) == 2)


def _stalls(analysis: Analysis) -> Headline | None:
    results = analysis.results
    shares = {group: results.stalled(*group.variants) for group in groups_of(analysis.naming, None)}
    worst = max(shares, key=lambda group: shares[group].value)
    if not shares[worst].value:
        return None
    endings = results.column("endings", *worst.variants)
    kinds = sorted(
        (kind for kind in results.stalls if kind in endings and endings[kind].value),
        key=lambda kind: -endings[kind].value,
    )
    ending = f"games end by {listing(kinds, 'or')}"
    gist = f"{'Up to ' * (len(shares) > 1)}{shares[worst].value:.0%} of {ending}."
    text = f"{bracketed(shares[worst])} of {ending}{under(analysis, worst)}."
    weight = STALLS.of(shares[worst].low) if not analysis.is_too_small else FOUND
    return Headline("endings", gist, text, weight, kinds[0], analysis.examples("endings", kinds[0], worst))


def _length(analysis: Analysis) -> Headline:
    unit, everyone = analysis.results.unit, Group("all variants", tuple(range(len(analysis.variants))))
    found = analysis.comparer.mean("length", unit, everyone)
    assert found is not None
    text = f"A game lasts {bracketed(found)} {unit} on average{under(analysis, everyone)}."
    if len(lengths := analysis.results.sections["lengths"].rows) == 1:
        text = f"Every game lasted {next(iter(lengths))} {unit}."
    return Headline("length", "", text, 0.07, unit, analysis.examples("length", unit, everyone))


def _with_difference(analysis: Analysis, key: str, level: Headline | None) -> Headline | None:
    """How a figure stands, and how it differs between the variants, as one headline."""
    differing = _difference(analysis, key)
    if level is None or differing is None:
        return level or differing
    first, second = (level, differing) if level.weight >= FOUND else (differing, level)
    # "No seat shows an edge" does not go with seats whose chances differ.
    text = f"{first.text} {second.text}" if second is differing else first.text
    return replace(first, text=text, weight=max(level.weight, differing.weight))


def _association(analysis: Analysis, key: str) -> Headline | None:
    found = [edge for edge in analysis.associations if edge.measure.key == key and edge.is_supported]
    if not found:
        return None
    edge = max(found, key=lambda one: one.least)
    way = "winning" if edge.size > 0 else "losing"
    text = (
        f"{edge.measure.title}: {edge.label} goes with {way}, at {bracketed(edge.found)}{under(analysis, edge.group)}, "
        f"where {edge.fair:.1%} is fair. That does not show that it is the cause"
    )
    is_asked = any(edge.label.casefold() in thing.casefold() for thing in analysis.results.study.without)
    if edge.measure.verb and not is_asked:
        text += f": to measure that, study the game without “{edge.measure.verb} {edge.label}”"
    games = analysis.examples(key, edge.label, edge.group)
    return Headline(
        key, f"{capital(edge.label)} goes with {way}.", text + ".", ASSOCIATION.of(edge.least), edge.label, games
    )


def _cause(analysis: Analysis) -> Headline | None:
    if not analysis.causes:
        unused = listing((f"“{thing}”" for thing in analysis.results.study.without), "or")
        text = f"No bot chose {unused}, so no game could be played without."
        return Headline(WINS_GAINED, text, text, ASKED) if unused else None
    surest: dict[str, Edge] = {}  # for each thing, among the variants
    for one in sorted(analysis.causes, key=lambda one: (one.is_supported, one.least, one.found.games), reverse=True):
        surest.setdefault(one.label, one)
    edge, *others = surest.values()
    gist = f"“{edge.label}” {'adds' if edge.size > 0 else 'costs'} {abs(edge.size):.0f} points of winning chance"
    gist += " in one variant." if len(analysis.variants) > 1 else "."
    if not edge.is_supported:
        things = listing((f"“{thing}”" for thing in surest), "or") if len(surest) <= 2 else f"any of the {len(surest)}"
        gist = f"No effect on winning is proven for {things}{' cards and actions' * (len(surest) > 2)}."
    text = phrases.cause(analysis, edge)
    for one in others[: MOST_LISTED - 1]:
        doubt = "" if one.is_supported else ", which proves nothing"
        text += f" “{one.label}”{under(analysis, one.group)} adds {bracketed(one.found)}{doubt}."
    text += f" The report has {len(surest) - MOST_LISTED} more." * (len(surest) > MOST_LISTED)
    weight = max(ASKED, CAUSE.of(edge.least / 100) * edge.is_supported)
    return Headline(WINS_GAINED, gist, text, weight, edge.label, analysis.examples(WINS_GAINED, edge.label, edge.group))


def _unmoved_card(analysis: Analysis, key: str) -> Headline | None:
    """A card that was changed gets its answer, even if that is no."""
    compared = [one for one in analysis.compared(key) if one.measure.verb and analysis.naming.is_changed(one.label)]
    if not compared or any(one.is_supported for one in compared):
        return None
    cards = list(dict.fromkeys(one.label for one in compared))
    subject = f"with {listing(cards) if len(cards) <= MOST_IN_VERDICT else 'the changed cards'}"
    text = f"Wins {subject}: {phrases.no_difference(analysis, compared)}".replace(": No", ": no", 1)
    return Headline(key, f"No difference is proven in wins {subject}.", text, ASKED, cards[0])


def _never_taken(analysis: Analysis) -> Headline | None:
    first, *others = (analysis.never_taken(n) for n in range(len(analysis.variants)))
    never = [kind for kind in first if all(kind in other for other in others)]
    text = f"These bots never found it worth taking: {listing(never)}."
    return Headline("taken", "", text, 2 * FOUND, never[0]) if never else None


def _skill(analysis: Analysis) -> Headline | None:
    if not analysis.skills:
        return None
    proven = all(edge.is_supported for edge in analysis.skills)
    wins = listing(f"{edge.label} wins {bracketed(edge.found)}" for edge in analysis.skills)
    lead = "Skill matters" if proven else "Not every level of bot is shown to beat the one below"
    if analysis.results.study.duel_games < FEWEST_GAMES:
        lead = "These are too few games to judge skill"
    return Headline("skill", "", f"{lead}: {wins}, where luck gives {analysis.skills[0].fair:.1%}.", 0.06)


def _alike(analysis: Analysis) -> Headline | None:
    if len(analysis.variants) == 1 or any(one.is_supported for one in analysis.contrasts):
        return None
    if analysis.is_too_small:
        text = f"These are too few games to show a difference between the variants: that takes at least {FEWEST_GAMES}."
        return Headline("variants", "", text, 0.095)
    first, *others = analysis.results.tallies[: len(analysis.variants)]
    is_alike = all(other == first for other in others)
    gist = "The variants show no difference." if is_alike else "No difference between the variants is proven."
    hidden = [
        phrases.hidden_difference(analysis, compared)
        for key in ("seats", "length")
        if any(one.reach for one in analysis.compared(key)) and (compared := analysis.compared(key))
    ]
    text = " ".join([gist, *["Their games came out exactly alike."] * is_alike, *hidden])
    return Headline("variants", gist, text, WEIGHTY)


def _warning(analysis: Analysis) -> Headline | None:
    cautions: dict[str, list[Group]] = {}
    for variant, group in zip(analysis.variants, groups_of(analysis.naming, None), strict=True):
        for caution in warnings_in_play(variant.game()):
            cautions.setdefault(caution, []).append(group)
    if not cautions:
        return None
    (caution, groups), *more = cautions.items()
    where = under(analysis, groups[0]) * (len(groups) < len(analysis.variants))
    others = f" “Each variant” has {len(more)} more." * bool(more)
    return Headline("warnings", "", f"Warning{where}: {caution}.{others}", WARNING)


def _candidates(analysis: Analysis) -> Iterator[Headline | None]:
    yield _with_difference(analysis, "seats", seats_headline(analysis))
    yield _with_difference(analysis, "endings", _stalls(analysis))
    yield _with_difference(analysis, "length", _length(analysis))
    yield from (_cause(analysis), _never_taken(analysis), _skill(analysis), _alike(analysis), _warning(analysis))
    for key in analysis.results.sections:
        if key not in CHIEF:
            yield from (_difference(analysis, key), _unmoved_card(analysis, key), _association(analysis, key))


def headlines(analysis: Analysis) -> list[Headline]:
    best: dict[str, Headline] = {}
    for headline in sorted(filter(None, _candidates(analysis)), key=lambda one: -one.weight):
        best.setdefault(headline.measure, headline)
    return list(best.values())


def verdict(analysis: Analysis, ranked: list[Headline]) -> str:
    """The weightiest in a few words, and always whether the seats are fair."""
    if analysis.is_too_small:
        return f"Too few games for a verdict: that takes at least {FEWEST_GAMES}, and better some hundreds."
    seats = next(one for one in ranked if one.measure == "seats")
    others = [one for one in ranked if one is not seats and one.gist]
    told = [one for one in others if one.weight >= WEIGHTY][: MOST_IN_VERDICT - 1] or others[:1]
    return " ".join(one.gist for one in ranked if one is seats or one in told)
