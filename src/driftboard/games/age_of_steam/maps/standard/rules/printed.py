"""Links that are printed on the board, and bought whole: ferries, and links between cities side by side."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import Grid, border
from driftboard.engine.moves import Moves, Numbering
from driftboard.games.age_of_steam.rules.tables import Tables

FERRY: Final = "ferry"
CITY_LINK: Final = "link"


class PrintedLink:
    """`verb` is its word in moves. Its path is the border that a city link crosses, and empty for a ferry."""

    def __init__(self, verb: str, start: int, end: int, cost: int, path: list[int]) -> None:
        self.verb = verb
        self.start = start
        self.end = end
        self.cost = cost
        self.path = path


def read_printed_links(tables: Tables, grid: Grid) -> list[PrintedLink]:
    links: list[PrintedLink] = []
    for verb, key in [(FERRY, "ferry"), (CITY_LINK, "city_link")]:
        for entry in tables.data.get(key, []):
            first, second = entry["between"]
            here, there = grid.numbers[first], grid.numbers[second]
            path: list[int] = [border(here, grid.edge_toward(here, there))] if verb == CITY_LINK else []
            links.append(
                PrintedLink(verb, tables.stop_numbers[first], tables.stop_numbers[second], entry["cost"], path)
            )
    return links


class BuyMoves(Moves):
    def __init__(self, numbering: Numbering, links: list[PrintedLink], labels: list[str]) -> None:
        notations = [f"{link.verb} {labels[link.start]} {labels[link.end]}" for link in links]
        super().__init__(numbering, {"link": len(links)}, notations)

    def action(self, link: i64) -> i64:
        return self.first + link

    def link(self, action: i64) -> i64:
        return action - self.first
