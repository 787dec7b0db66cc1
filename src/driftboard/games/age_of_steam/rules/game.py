"""What every Age of Steam board has: stops, the goods display and the numbers in the box."""

from __future__ import annotations

from typing import Any

from driftboard.engine.game import Game
from driftboard.games.age_of_steam.rules.words import (
    BOX,
    COLORS,
    COLUMNS,
    LETTERS,
    NONE,
    NUMBERED,
    OWNERS,
    common_notations,
    owner_name,
)


class Stop:
    """A city or town as it is printed. `label` is how moves name it."""

    def __init__(self, label: str, name: str, color: int, column: str | None, goods: int) -> None:
        self.label = label
        self.name = name
        self.color = color
        self.column = column
        self.goods = goods


class SteamGame(Game):
    def __init__(self, players: int, board: dict[str, Any], stops: list[Stop], map_notations: list[str]) -> None:
        rows = [BOX["display_rows"]["lettered" if column in LETTERS else "numbered"] for column in COLUMNS]
        spaces = [f"{name} {row + 1}" for name, count in zip(COLUMNS, rows, strict=True) for row in range(count)]
        notations = common_notations() + [f"place {color} {space}" for space in spaces for color in COLORS]
        ship = len(notations)
        notations += [f"ship {color} {stop.label}" for stop in stops for color in COLORS]
        via = len(notations)
        notations += [f"via {stop.label} {owner_name(owner - 1)}" for stop in stops for owner in range(OWNERS)]
        urbanize = len(notations)
        notations += [f"urbanize {stop.label} {letter}" for stop in stops for letter in LETTERS]
        super().__init__(players, notations + map_notations)
        self.ship = ship
        self.via = via
        self.urbanize = urbanize
        self.first_map_action = len(notations)

        self.board = board
        self.edition = board["rules"]
        self.stops = stops
        self.rounds: int = BOX["rounds"][str(players)]
        self.cubes: list[int] = [BOX["cubes"][color] for color in COLORS]
        self.share_price: int = BOX["share_price"]
        self.most_shares: int = BOX["most"]["shares"]
        self.best_locomotive: int = BOX["most"]["locomotive"]
        self.reductions: list[tuple[int, int]] = [(low, by) for low, by in BOX["income_reduction"]]
        self.letter_colors: list[int] = [COLORS.index(BOX["new_cities"][letter]["color"]) for letter in LETTERS]
        under = [BOX["new_cities"][letter]["under"] for letter in LETTERS]
        self.letter_under: list[int] = [under.index(column) if column in under else NONE for column in NUMBERED]
        fed = [stop.column for stop in stops]
        self.column_stops: list[int] = [fed.index(column) if column in fed else NONE for column in NUMBERED]
        self.column_starts: list[int] = [sum(rows[:column]) for column in range(len(rows) + 1)]
        self.display_size = len(spaces)
        self.starting_goods: list[int] = [number for number, stop in enumerate(stops) for _ in range(stop.goods)]

    def misspelling(self, words: list[str]) -> str:
        place = 2 if words[:1] == ["ship"] else 1
        if len(words) == 3 and words[0] in ("ship", "via", "urbanize", "link"):
            if not any(stop.label.lower() == words[place] for stop in self.stops):
                return "this board has no such city or town"
        return super().misspelling(words)

    def ship_action(self, stop: int, color: int) -> int:
        return self.ship + stop * 5 + color

    def via_action(self, stop: int, owner: int) -> int:
        return self.via + stop * OWNERS + owner + 1

    def urbanize_action(self, stop: int, letter: int) -> int:
        return self.urbanize + stop * 8 + letter
