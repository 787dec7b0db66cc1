"""Links from figures to games. In a file, each opens a card that tells of the game; a server leads it to a table."""

import shlex
from pathlib import Path

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.widgets import listing
from driftboard.lab import rows
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.page import GAME_LINK
from driftboard.lab.withholding import LEAD_GAINED, WINS_GAINED


class Links:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._linked: set[tuple[int, str]] = set()

    def to(self, row: int, without: str = "") -> str:
        self._linked.add((row, without))
        return GAME_LINK + self._name(row, without)

    def _name(self, row: int, without: str) -> str:
        return f"{row}-{self._analysis.results.study.without.index(without) + 1}" if without else str(row)

    def of_figure(self, key: str, label: str, variant: int) -> str:
        examples = self._analysis.evidence.examples(key, label, variant)
        return self.to(examples[0]) if examples else ""

    def see(self, key: str, label: str, games: list[int], is_comparison: bool = False) -> Markup:
        if games and key in (WINS_GAINED, LEAD_GAINED):
            with_it, without = (
                tag("a", "with it", href=self.to(games[0])),
                tag("a", "without", href=self.to(games[0], label)),
            )
            return join(f" See game {games[0]} ", with_it, " and ", without, ".")
        if is_comparison:
            before, after = (tag("a", f"game {row}", href=self.to(row)) for row in games)
            return join(" See ", before, " for the first, and ", after, " for the second.")
        links = [join(", " * bool(n), tag("a", row, href=self.to(row))) for n, row in enumerate(games)]
        return join(f" See game{'s' * (len(games) > 1)} ", links, ".") if games else join()

    def cards(self, folder: Path) -> Markup:
        """For all the links that have been made."""
        wanted = {str(row) for row, _ in self._linked}
        written = {int(row["row"]): row for row in rows.read_rows(folder) if row.get("row") in wanted}
        name = shlex.quote(folder.resolve().name)
        cards = (self._card(row, without, written.get(row), name) for row, without in sorted(self._linked))
        return tag("div", cards, class_="games")

    def _card(self, row: int, without: str, written: dict[str, str] | None, folder: str) -> Markup:
        results = self._analysis.results
        variant, _ = results.study.locate(row - 1)
        told = f" {self._analysis.naming.names[variant]}." * (len(results.variants) > 1)
        if written and not without:
            winners = listing(f"seat {winner.removeprefix('p')}" for winner in written["winners"].split()) or "nobody"
            told += f" Won by {winners}, with scores of {listing(rows.scores_in(written))}."
            told += f" It ended by {written['ending']} after {written['length']} {results.unit}."
        command = f"driftboard lab game {folder} {row}{f' --without {shlex.quote(without)}' * bool(without)} --open"
        return tag(
            "div",
            tag("p", tag("b", f"Game {row}{f', without “{without}”' * bool(without)}."), told),
            tag("p", "To step through it: ", tag("code", command)),
            tag(
                "p",
                "After ",
                tag("code", f"driftboard lab open {folder}"),
                " each link opens its game. ",
                tag("a", "Close", href="#closed"),
            ),
            id=GAME_LINK[1:] + self._name(row, without),
            class_="game",
        )
