"""Writing a study's report.html and findings.json."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.widgets import listing
from driftboard.engine import registry
from driftboard.engine.game import Game
from driftboard.engine.values import changed_by_set, differences, is_content_changed
from driftboard.lab import findings, locking
from driftboard.lab import study as studies
from driftboard.lab.extras import check_extras as check_extras
from driftboard.lab.reporting import page, sections
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.evidence import games_in
from driftboard.lab.reporting.figures import figures
from driftboard.lab.reporting.headlines import headlines, verdict
from driftboard.lab.reporting.links import Links
from driftboard.lab.reporting.overview import overview
from driftboard.lab.reporting.page import style as style
from driftboard.lab.reporting.stakes import Headline
from driftboard.lab.results import Results
from driftboard.lab.runner import Machines
from driftboard.lab.tally import Tally

MOST_HEADLINES = 6  # that are shown before the rest is asked for


@dataclass(frozen=True)
class Answer:
    verdict: str
    headlines: list[str]
    findings: dict[str, list[str]]


def _settings(game: Game) -> str:
    options = {key: value for key, value in game.options.items() if registry.box(game.name).has_option(key)}
    house = " (house, changed)" if is_content_changed(game) else " (house)"
    named = {k: v["name"] + house * bool(v.get("house")) if isinstance(v, dict) else v for k, v in options.items()}
    changed = [f"{one.name}, {one.path} = {one.beside_usual()}" for one in differences(game)]
    given = ", ".join(f"{key} = {value}" for key, value in named.items() if value is not None)
    return "; ".join(filter(None, [given, *changed]))


def _terms(study: studies.Study) -> Markup:
    bots = max((variant.bots for variant in study.variants), key=len)
    seated = f"{bots[0]} in every seat" if len(set(bots)) == 1 else f"{listing(bots)}, in seat order"
    first, *others = (changed_by_set(variant.game()) for variant in study.variants)
    always = [f"{one.name}: {one.beside_usual()}" for one in first if all(one in other for other in others)]
    changed = f" Changed in all of these games: {'; '.join(always)}." * bool(always)
    return tag("p", f"Played by bots, not people: {seated}.{changed}", class_="aside")


def _headlines(ranked: list[Headline], links: Links) -> Markup:
    items = [
        tag(
            "li",
            one.text,
            links.see(one.measure, one.label, one.games, one.is_comparison),
            class_="warning" if one.measure == "warnings" else None,
        )
        for one in ranked
    ]
    rest = items[MOST_HEADLINES:]
    more = (
        tag("details", tag("summary", "Lesser findings"), tag("ol", rest, start=MOST_HEADLINES + 1)) if rest else None
    )
    return join(tag("h2", "Findings"), tag("ol", items[:MOST_HEADLINES]), more)


def _each_variant(analysis: Analysis) -> Markup:
    parts = []
    for n, (variant, name) in enumerate(zip(analysis.variants, analysis.naming.names, strict=True)):
        label = join(" ", tag("small", f"({variant.label})")) if name != variant.label else None
        terms = f"{variant.players} players, under rules version {variant.rules_version}. {_settings(variant.game())}"
        parts.append(join(tag("h3", name, label), page.bullets([*findings.about_variant(analysis, n), terms])))
    return join(tag("h2", "Each variant"), tag("details", tag("summary", "In words, with its settings"), parts))


def _method(analysis: Analysis) -> Markup:
    study = analysis.results.study
    is_paired = analysis.evidence.paired_games == study.games
    pairing = (
        "Variants are compared seed by seed, so that luck which they share drops out."
        if is_paired
        else "This study lacks the counts of its single games, so comparisons are unpaired, and err toward caution."
    )
    notes = [
        f"Each variant played {study.games:,} games, on the same game seeds. The study's seed is {study.seed}.",
        "Brackets and lines are 95% intervals, with the game as the unit of chance. Red marks what is proven.",
        *[pairing] * (len(study.variants) > 1),
        "Each question has its own 5% risk of a false claim: whether seats are fair, whether the variants differ, "
        "what became of a changed card, what goes with winning, what causes it, and whether skill matters.",
        "A number of games that “would tell” a difference shows it four times in five.",
        "games.csv has a row for each game, and findings.json has these figures.",
    ]
    return join(tag("h2", "Method"), page.bullets(notes))


def answer(study: studies.Study, tallies: list[Tally], folder: Path) -> Answer:
    results = Results(study, tallies)
    analysis = Analysis(results, games_in(folder))
    ranked, links = headlines(analysis), Links(analysis)
    measures = [*results.sections.values(), *[results.skill] * bool(results.skill.rows)]
    content = [
        overview(analysis, links, ranked),
        (tag("p", note, class_="aside") for note in analysis.naming.notes),
        _terms(study),
        _headlines(ranked, links),
        sections.main_effects(analysis),
        *(sections.measure(analysis, links, section) for section in measures),
        _each_variant(analysis),
        _method(analysis),
    ]
    games = study.games * len(study.variants)
    title = f"{page.title_of([variant.game() for variant in study.variants])}: what {games:,} bot games show"
    told = page.Told(verdict(analysis, ranked), [one.text for one in ranked], figures(analysis, ranked))
    page.write_answer(folder, title, told, [*content, links.cards(folder)])
    return Answer(told.verdict, told.headlines, findings.in_full(analysis))


def write(study: studies.Study, tallies: list[Tally], folder: Path) -> dict[str, list[str]]:
    """Returns the findings."""
    return answer(study, tallies, folder).findings


def conduct(study: studies.Study, folder: Path, machines: Machines, progress: Callable[[int], None]) -> Answer:
    """Play what is left of a study, and write its report."""
    with locking.claimed(folder):
        return answer(study, studies.play(study, folder, machines, progress), folder)


def run_and_write(study: studies.Study, folder: Path) -> None:
    """In this process alone."""
    conduct(study, folder, Machines(1), lambda played: None)
