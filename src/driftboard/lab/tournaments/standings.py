"""A tournament's answer, in words and as a page."""

import itertools
from pathlib import Path
from typing import Any

from driftboard.drawing.markup import tag
from driftboard.lab.reporting import charts, page
from driftboard.lab.reporting.figures import as_data
from driftboard.lab.reporting.phrases import bracketed
from driftboard.lab.statistics import FEWEST_GAMES, Estimate, estimate, games_to_tell
from driftboard.lab.tournaments.ratings import MEAN, rate
from driftboard.lab.tournaments.tournament import Standings, Tournament

FEWEST_DEALS = FEWEST_GAMES // 2  # for any claim
WORTH_TELLING = 50  # rating points


def _rounded(found: Estimate) -> str:
    return f"{found.value:.0f} ({found.low:.0f} to {found.high:.0f})"


class Table:
    """The bots in the order of their ratings."""

    def __init__(self, tournament: Tournament, standings: Standings) -> None:
        self.tournament = tournament
        self.sums = standings.sums
        self.ratings = rate(standings.ahead, tournament.games, tournament.seed)
        self.ahead = standings.ahead.sum(axis=0)
        self.order = sorted(range(len(tournament.bots)), key=lambda bot: -self.ratings.values[bot])

    def _figure(self, key: str, bot: int) -> Estimate:
        return estimate(self.sums[key][self.tournament.bots[bot]], key == "wins")

    def _share_ahead(self, bot: int, other: int) -> float | None:
        meetings = self.ahead[bot, other] + self.ahead[other, bot]
        return float(self.ahead[bot, other] / meetings) if meetings else None

    def _is_stronger(self, bot: int, other: int) -> bool:
        deals = self.tournament.games // self.tournament.players
        return deals >= FEWEST_DEALS and self.ratings.gap(bot, other).low > 0

    def _sentence(self, bot: int, below: int | None) -> str:
        names = self.tournament.bots
        text = f"{names[bot]}: rating {_rounded(self.ratings.of(bot))}, wins {bracketed(self._figure('wins', bot))}."
        if below is None:
            return text
        gap = self.ratings.gap(bot, below)
        if self._is_stronger(bot, below):
            return f"{text} It is stronger than {names[below]}, by {_rounded(gap)}."
        games = games_to_tell(WORTH_TELLING, gap.error, gap.games)
        hidden = (
            f"a lead of up to {gap.high:.0f} could hide, and about {games:,} games would tell one of {WORTH_TELLING}"
        )
        return f"{text} It is not shown to be stronger than {names[below]}: {hidden}."

    def _entry(self, bot: int) -> dict[str, Any]:
        names = self.tournament.bots
        return {
            "bot": names[bot],
            "rating": as_data(self.ratings.of(bot)),
            "wins": as_data(self._figure("wins", bot)),
            "score": as_data(self._figure("score", bot)),
            "ahead_of": {names[other]: self._share_ahead(bot, other) for other in self.order if other != bot},
        }

    def told(self) -> page.Told:
        tournament, (first, second, *_) = self.tournament, self.order
        names, terms = tournament.bots, f"in {tournament.games:,} games with {tournament.players} players"
        verdict = f"{names[first]} is the strongest, {terms}."
        if not self._is_stronger(first, second):
            verdict = f"{names[first]} leads {terms}, but is not shown to be stronger than {names[second]}."
        headlines = [self._sentence(bot, below) for bot, below in itertools.zip_longest(self.order, self.order[1:])]
        headlines.append(f"Brackets are 95% intervals, and the mean rating is {MEAN}. The seed is {tournament.seed}.")
        figures = {"games": tournament.games, "players": tournament.players, "seed": tournament.seed}
        return page.Told(verdict, headlines, figures | {"ratings": [self._entry(bot) for bot in self.order]})

    def write(self, folder: Path) -> None:
        names, told = self.tournament.bots, self.told()
        shares = [
            [
                names[bot],
                *("" if (share := self._share_ahead(bot, other)) is None else f"{share:.0%}" for other in self.order),
            ]
            for bot in self.order
        ]
        content = [
            charts.chart(
                [
                    charts.Line(names[bot], self.ratings.of(bot), text=_rounded(self.ratings.of(bot)))
                    for bot in self.order
                ]
            ),
            tag(
                "p",
                "Bots played, not people. A lead of 200 means finishing ahead in three games of four.",
                class_="aside",
            ),
            page.bullets(told.headlines),
            tag("h2", "How often each finished ahead of each other"),
            page.table("Head to head", ["Bot", *(names[bot] for bot in self.order)], shares),
        ]
        page.write_answer(folder, f"{page.title_of([self.tournament.entrants[0].game()])}: a tournament", told, content)
