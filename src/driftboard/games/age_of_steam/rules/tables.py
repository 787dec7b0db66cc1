"""What never changes in a game on any map: its stops, the goods display, the box's numbers and the common moves."""

from __future__ import annotations

from typing import Any

from driftboard.engine.game import Fixed
from driftboard.engine.moves import Die, Move, Numbering
from driftboard.games.age_of_steam.rules import moves
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import COLORS, COLUMNS, LETTERS, NONE, NUMBERED


class Stop:
    """A city or town as it is printed. `label` is how moves name it."""

    def __init__(self, label: str, name: str, color: int = NONE, column: str | None = None, goods: int = 0) -> None:
        self.label = label
        self.name = name
        self.color = color
        self.column = column
        self.goods = goods


class Tables(Fixed):
    """`data` is the map file, and `box` has the numbers of the rules version."""

    def __init__(
        self, players: int, data: dict[str, Any], box: dict[str, Any], stops: list[Stop], fewer_rounds: int = 0
    ) -> None:
        self.players = players
        self.data = data
        self.stops = stops
        self.labels = [stop.label for stop in stops]
        self.stop_numbers = {label: number for number, label in enumerate(self.labels)}

        self.rounds: int = box["rounds"][str(players)] - fewer_rounds
        self.starting_cash: int = box["start"]["cash"]
        self.starting_shares: int = box["start"]["shares"]
        self.starting_locomotive: int = box["start"]["locomotive"]
        self.most_shares: int = box["most"]["shares"]
        self.best_locomotive: int = box["most"]["locomotive"]
        self.share_price: int = box["share_price"]
        self.cubes_produced: int = box["cubes_produced"]
        self.points_per_dollar: int = box["points_per_dollar"]
        self.reductions: list[tuple[int, int]] = [(low, by) for low, by in box["income_reduction"]]

        self.cubes: list[int] = [box["cubes"][color] for color in COLORS]
        self.starting_goods: list[int] = [number for number, stop in enumerate(stops) for _ in range(stop.goods)]
        self.letter_colors: list[int] = [COLORS.index(box["new_cities"][letter]["color"]) for letter in LETTERS]
        under = [box["new_cities"][letter]["under"] for letter in LETTERS]
        self.letter_under: list[int] = [under.index(column) if column in under else NONE for column in NUMBERED]
        fed = [stop.column for stop in stops]
        self.column_stops: list[int] = [fed.index(column) if column in fed else NONE for column in NUMBERED]
        self.column_spaces: list[list[int]] = []  # of the display, from the top
        self.space_columns: list[int] = []
        spaces: list[str] = []
        for column, name in enumerate(COLUMNS):
            rows: int = box["display_rows"]["lettered" if name in LETTERS else "numbered"]
            self.column_spaces.append(list(range(len(spaces), len(spaces) + rows)))
            self.space_columns += [column] * rows
            spaces += [f"{name} {row + 1}" for row in range(rows)]
        self.display_size = len(spaces)

        numbering = Numbering()
        self.cube = moves.ColorMoves(numbering, "cube")
        self.die = Die(numbering)
        self.shares = moves.ShareMoves(numbering, max(self.most_shares, self.most_shares - self.starting_shares + 1))
        self.bid = moves.BidMoves(numbering)
        self.drop = Move(numbering, "drop")
        self.pass_ = Move(numbering, "pass")
        self.choose = moves.RoleMoves(numbering)
        self.done = Move(numbering, "done")
        self.upgrade = Move(numbering, "locomotive")
        self.skip = Move(numbering, "skip")
        self.place = moves.PlaceMoves(numbering, spaces)
        self.ship = moves.ShipMoves(numbering, self.labels)
        self.via = moves.ViaMoves(numbering, self.labels)
        self.urbanize = moves.UrbanizeMoves(numbering, self.labels)
        self.numbering = numbering  # the map's own moves follow

    def ends_of(self, link: Link) -> list[str]:
        """A link's stops, as moves name them."""
        return [self.labels[link.start], self.labels[link.end]]
