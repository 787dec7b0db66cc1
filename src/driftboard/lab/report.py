"""Writing report.html."""

import contextlib
import re
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from driftboard.engine import registry
from driftboard.engine.changes import changes_in
from driftboard.engine.errors import Error, require
from driftboard.engine.game import Game
from driftboard.engine.values import changed_by_set, content_name, differences, in_words, is_content_changed, mentioned
from driftboard.lab import saving
from driftboard.lab import study as studies
from driftboard.lab.findings import findings
from driftboard.lab.lineup import Lineup
from driftboard.lab.results import Results, Section
from driftboard.lab.runner import Machines
from driftboard.lab.tally import Tally

HERE = Path(__file__).parent


def style() -> str:
    return (HERE / "report.css").read_text("utf-8")


def check_extras() -> None:
    require("scipy", "lab")
    require("matplotlib", "lab")


def _shown(results: Results, section: Section, labels: list[str]) -> dict[str, Any]:
    from driftboard.lab import plots

    if section.measure.kind == "heat":
        shares = [{k: e.value for k, e in results.column(section.measure.key, n).items()} for n in range(len(labels))]
        pictures = [(v.label, plots.heat_map(v.game(), one)) for v, one in zip(results.variants, shares, strict=True)]
    else:
        counts = {variant.players for variant in results.variants[: len(labels)]}
        fair = 1 / counts.pop() if section.measure.kind == "win" and len(counts) == 1 else None
        pictures = [("", plots.plot(section, labels, fair))]
    return {"measure": section.measure, "rows": section.rows, "labels": labels, "pictures": pictures}


def _settings(game: Game) -> str:
    options = {key: value for key, value in game.options.items() if registry.box(game.name).has_option(key)}
    house = " (house, changed)" if is_content_changed(game) else " (house)"
    named = {k: v["name"] + house * bool(v.get("house")) if isinstance(v, dict) else v for k, v in options.items()}
    changed = [f"{one.name}, {one.path} = {one.beside_usual()}" for one in differences(game)]
    given = ", ".join(f"{key} = {value}" for key, value in named.items() if value is not None)
    return "; ".join(filter(None, [given, *changed]))


def _plainly(variant: Lineup) -> str:
    """What the options and paths in a variant's label are called in the browser, each with its value."""
    game, parts = variant.game(), []
    box, notes = registry.box(game.name), registry.option_notes_of(game)

    def is_varied(key: str) -> bool:
        return bool(re.search(rf"(?:^|[ ,]){re.escape(key)}=", variant.label))

    for option in box.options:
        if is_varied(option.name) and option.kind not in ("content", "list"):
            label = notes[option.name].label if option.name in notes else ""
            parts.append(f"{label or option.label}: {in_words(game.options.get(option.name, option.default))}")
    for path in filter(is_varied, changes_in(box, game.options)):
        with contextlib.suppress(Error):  # a changed name leaves its own path behind
            found = mentioned(game, path)
            parts.append(f"{found.name}: {found.words_for(found.value)}")
    return "; ".join(parts)


def write(study: studies.Study, tallies: list[Tally], folder: Path) -> dict[str, list[str]]:
    """Returns the findings."""
    results = Results(study, tallies)
    labels = [variant.label for variant in study.variants]
    sections = [_shown(results, section, labels) for section in results.sections.values()]
    if results.skill.rows:
        sections.insert(1, _shown(results, results.skill, labels[:1]))
    found = findings(results)
    page = jinja2.Environment(autoescape=True, trim_blocks=True).from_string((HERE / "report.html").read_text("utf-8"))
    title = registry.edition_of(study.variants[0].game()).title
    names = {content_name(variant.game()) for variant in study.variants}
    if len(names) == 1 and (name := names.pop()):
        title = f"{name} ({title})"
    first, *others = (changed_by_set(variant.game()) for variant in study.variants)
    always = [f"{one.name}: {one.beside_usual()}" for one in first if all(one in other for other in others)]
    html = page.render(
        always=always,
        plainly={variant.label: words for variant in study.variants if (words := _plainly(variant))},
        title=title,
        style=Markup(style()),
        study=study,
        findings=found,
        sections=sections,
        settings=_settings,
    )
    saving.write(folder / "report.html", html)
    return found


def run_and_write(study: studies.Study, folder: Path) -> None:
    """In this process alone, as the server's worker does it."""
    write(study, studies.run(study, folder, Machines(1), lambda played: None), folder)
