"""A search's answer: its page, findings.json, and trials.csv with every design that it tried."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.widgets import count, listing
from driftboard.engine import registry, setting
from driftboard.lab import rows, saving
from driftboard.lab.reporting import charts, page
from driftboard.lab.reporting.figures import as_data
from driftboard.lab.reporting.naming import titled_values
from driftboard.lab.reporting.phrases import bracketed, capital
from driftboard.lab.searching.goals import Figures, Goals, Standing, worst
from driftboard.lab.searching.race import Race
from driftboard.lab.searching.space import Design, Space

RANKS = ("met", "likely", "missed")


@dataclass(frozen=True)
class Outcome:
    design: Design
    figures: list[Figures]  # by player count
    goals: Goals

    @property
    def standing(self) -> Standing:
        return worst([standing for one in self.figures for standing in self.goals.standings(one).values()])

    def short_of(self, standing: Standing) -> str:
        """The goals that stand so, with their player counts."""
        counts: dict[str, list[str]] = {}
        for one in self.figures:
            for goal, own in self.goals.standings(one).items():
                if own == standing:
                    counts.setdefault(goal, []).append(str(len(one.seats)))
        return listing(f"{goal} ({', '.join(players)} players)" for goal, players in counts.items())

    def rank(self) -> tuple[int, int, float]:
        """Of those that meet the goals, the one with the fewest changes comes first."""
        changes = len(self.design) * (self.standing != "missed")
        return RANKS.index(self.standing), changes, sum(map(self.goals.loss, self.figures))


def _changes(space: Space, design: Design) -> list[str]:
    titled = titled_values(space.game_of(design, space.players[0]))
    return [": ".join(titled.get(key, (key, text))) for key, text in design]


def flags_for(space: Space, design: Design) -> str:
    return " ".join(
        f"--{'option' if setting.option_named(space.game, key) else 'set'} {shlex.quote(f'{key}={text}')}"
        for key, text in design
    )


def _verdict(best: Outcome) -> str:
    design = f"A design with {count(len(best.design), 'change')}" if best.design else "The game as it is"
    if best.standing == "met":
        return f"{design} meets every goal, on fresh seeds."
    if best.standing == "likely":
        return f"{design} seems to meet every goal, but it takes more games to be sure of {best.short_of('likely')}."
    return f"No design that was tried meets every goal. The best fails on {best.short_of('missed')}."


def _sentence(figures: Figures, unit: str) -> str:
    seat = figures.furthest
    return (
        f"With {len(figures.seats)} players, the seat furthest from a fair {figures.fair:.1%} is {seat}, at "
        f"{bracketed(figures.seats[seat])}; {bracketed(figures.stalls)} of games stall; and they last "
        f"{bracketed(figures.length)} {unit}."
    )


def _chart(outcome: Outcome) -> Markup:
    return charts.chart(
        [
            charts.Line(f"{capital(seat)} of {len(one.seats)}", found, one.fair)
            for one in outcome.figures
            for seat, found in one.seats.items()
        ]
    )


def _table(outcome: Outcome, unit: str) -> Markup:
    lines = [
        [
            len(one.seats),
            f"{100 * abs(one.seats[one.furthest].value - one.fair):.1f} points off",
            f"{one.stalls.value:.1%}",
            f"{one.length.value:.1f}",
            "; ".join(f"{goal}: {standing}" for goal, standing in outcome.goals.standings(one).items()),
        ]
        for one in outcome.figures
    ]
    return page.table("By player count", ["Players", "Least fair seat", "Stalls", capital(unit), "Goals"], lines)


def _shown(space: Space, outcome: Outcome, unit: str) -> Markup:
    return join(
        page.bullets(_changes(space, outcome.design)),
        _table(outcome, unit),
        _chart(outcome),
        tag(
            "p",
            "To play or study it: ",
            [join(tag("code", flags_for(space, (one,)), class_="flag"), " ") for one in outcome.design],
        )
        if outcome.design
        else None,
    )


def _data(space: Space, outcome: Outcome) -> dict[str, Any]:
    return {
        "changes": dict(outcome.design),
        "flags": flags_for(space, outcome.design),
        "standing": outcome.standing,
        "players": {
            len(one.seats): {
                "seats": [as_data(found) for found in one.seats.values()],
                "stalls": as_data(one.stalls),
                "length": as_data(one.length),
                "goals": outcome.goals.standings(one),
            }
            for one in outcome.figures
        },
    }


def _write_trials(race: Race, folder: Path) -> None:
    space, lines = race.space, list[list[Any]]()
    for one in sorted(race.candidates.values(), key=race.loss):
        texts = [(space.usual | dict(one.design)).get(key, "") for key in space.ranges]
        cells = [
            round(figure, 4)
            for own in one.figures()
            for figure in (abs(own.seats[own.furthest].value - own.fair), own.stalls.value, own.length.value)
        ]
        lines.append(
            [*texts, len(one.design), one.games, one.fault, "" if one.fault else round(race.loss(one), 3), *cells]
        )
    figures = [f"{name}_{players}p" for players in space.players for name in ("edge", "stalls", "length")]
    columns = [*space.ranges, "changes", "games", "fault", "loss", *figures]
    texts = [cell for line in [columns, *lines] for cell in line if isinstance(cell, str)]
    saving.write_bytes(folder / "trials.csv", rows.header(columns, texts) + rows.as_csv(lines))


def write(race: Race, outcomes: list[Outcome], confirmation: Path) -> page.Told:
    space, goals, folder = race.space, race.goals, confirmation.parent
    best, *others = sorted(outcomes, key=Outcome.rank)
    game = space.game_of((), space.players[0])
    unit = registry.box(space.game).part("measures")(game).unit
    before = Outcome((), race.candidates[()].figures(), goals)
    headlines = [
        f"The changes: {'; '.join(_changes(space, best.design)) or 'none'}.",
        *(_sentence(one, unit) for one in best.figures),
        *[f"To play or study it: {flags_for(space, best.design)}"] * bool(best.design),
    ]
    tried = sum(not one.fault for one in race.candidates.values())
    method = [
        f"The goals are {goals.in_words(unit)}, for {listing(map(str, space.players))} players.",
        f"Bots played, not people: {listing(space.bots)}.",
        f"The search tried {tried:,} of {space.size:,} designs, in {race.bench.games:,} games. trials.csv lists them.",
        join(
            f"Each design above then played {best.figures[0].stalls.games:,} games at each count, on seeds that the "
            "search never saw. ",
            tag("a", "That study's report", href=f"{confirmation.name}/report.html"),
            " has their games.",
        ),
        "A goal is met if the whole 95% interval lies within it, and likely if only the figure does.",
    ]
    content = [
        _shown(space, best, unit),
        *(join(tag("h2", "Another finalist"), _shown(space, other, unit)) for other in others),
        tag("h2", f"The game as it is, in {race.candidates[()].games:,} games at each count"),
        _table(before, unit),
        tag("h2", "Method"),
        page.bullets(method),
    ]
    designs = [_data(space, one) for one in (best, *others)]
    figures = {"designs": designs, "as_it_is": _data(space, before), "tried": tried, "confirmation": confirmation.name}
    _write_trials(race, folder)
    told = page.Told(_verdict(best), headlines, figures)
    page.write_answer(folder, f"{page.title_of([game])}: a search for a design", told, content)
    return told
