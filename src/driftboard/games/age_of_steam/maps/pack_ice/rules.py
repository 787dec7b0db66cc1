"""Pack Ice: what differs from the base game. PI3 needs no code, since the base prices all other land as plain."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import Fixed, Game
from driftboard.engine.hexes import edge_of, hex_of
from driftboard.engine.moves import Choice, Numbering
from driftboard.engine.sets import has
from driftboard.engine.steps import Step
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.maps.standard.rules.board import (
    WATER,
    HexBoard,
    close_both_sides,
    read_border,
    read_stops,
)
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import NONE, SPECIAL

ICE: Final = "*"


def create(players: int, data: dict[str, Any], box: dict[str, Any]) -> PackIceGame:
    stops = read_stops(data)
    supplied = [town["hex"] for town in data["town"] if town.get("supply")]
    for stop in stops:
        if stop.label in supplied:
            stop.goods = max(1, stop.goods)  # PI1
    tables = Tables(players, data, box, stops, box["pack-ice"]["fewer_rounds"])  # PI2
    board = HexBoard(tables, box)
    return PackIceGame(tables, board, Sheet(tables, board, box))


class CrackMoves(Choice):
    def __init__(self, numbering: Numbering, names: list[str]) -> None:
        super().__init__(numbering, "crack", "crack", names)

    def crack(self, action: i64) -> i64:
        return self.value(action)


class Sheet(Fixed):
    """The cracks that are drawn on the ice."""

    def __init__(self, tables: Tables, board: HexBoard, box: dict[str, Any]) -> None:
        grid = board.grid
        natural: list[str] = tables.data.get("natural_cracks", [])
        names: list[str] = list(dict.fromkeys(tables.data.get("cracks", []) + natural))
        self.names = names
        self.moves = CrackMoves(tables.numbering, names)
        self.disks_each_round: int = box["pack-ice"]["disks_each_round"]
        self.borders: list[int] = [read_border(grid, name) for name in names]
        # PI8. A corner is known by the three hexes that meet there.
        ends = [grid.hexes_at_ends(side) for side in self.borders]
        corners = [
            {frozenset([hex_of(side), grid.neighbors[side], third]) for third in thirds if third != NONE}
            for side, thirds in zip(self.borders, ends, strict=True)
        ]
        self.touching: list[list[int]] = [
            [other for other in range(len(names)) if other != crack and corners[crack] & corners[other]]
            for crack in range(len(names))
        ]
        self.origins: list[bool] = [
            name in natural or any(third == NONE or board.terrain[third] == WATER for third in thirds)
            for name, thirds in zip(names, ends, strict=True)
        ]
        self.origin_cracks: list[int] = [crack for crack, is_origin in enumerate(self.origins) if is_origin]

    def free_beside(self, cracks: list[int], further: list[int], disks: list[int]) -> list[int]:
        """Of the cracks that touch these, and some further ones, those without a disk."""
        found = set(further)
        for crack in cracks:
            found.update(self.touching[crack])
        return sorted(found.difference(disks))

    def touches(self, crack: int, disks: list[int]) -> bool:
        return any(other in disks for other in self.touching[crack])


@mypyc_attr(allow_interpreted_subclasses=True)
class PackIceGame(HexGame):
    def __init__(self, tables: Tables, board: HexBoard, sheet: Sheet) -> None:
        super().__init__(tables, board)
        self.sheet = sheet

    def new_state(self) -> PackIceState:
        return PackIceState(self, self.tables, self.board, self.sheet)

    def respell(self, words: list[str]) -> list[str]:
        if len(words) == 2 and words[0] == "crack" and words[1].upper() not in self.sheet.names:
            return ["crack", "/".join(reversed(words[1].split("/")))]
        return super().respell(words)

    def misspelling(self, words: list[str]) -> str:
        return "no crack is drawn on that edge" if words[:1] == ["crack"] else super().misspelling(words)


@mypyc_attr(allow_interpreted_subclasses=True)
class PackIceState(HexState):
    def __init__(
        self, game: Game, tables: Tables, board: HexBoard, sheet: Sheet, old: PackIceState | None = None
    ) -> None:
        super().__init__(game, tables, board, old)
        self.sheet = sheet
        # Clones share these lists, so they are replaced and never changed in place.
        self.disks: list[int] = old.disks if old else []  # cracks, in the order placed
        self.disk_edges: list[int] = old.disk_edges if old else [0] * board.grid.size

    def clone(self) -> PackIceState:
        return PackIceState(self.game, self.tables, self.board, self.sheet, self)

    def urbanize_obstacle(self, stop: int) -> str:
        on_ice = self.board.terrain[self.board.stop_hexes[stop]] == ICE
        return super().urbanize_obstacle(stop) or ("" if on_ice else "only towns on ice can be urbanized")  # PI4

    def closed_edges(self, here: int) -> int:
        return self.board.closed_edges[here] | self.disk_edges[here]  # PI5

    def border_levels(self, side: int) -> int:
        return int(has(self.disk_edges[hex_of(side)], edge_of(side)))  # PI6

    def after_growth(self) -> None:
        self.enter(SPECIAL, [self.order[-1]])  # PI7

    def special_step(self) -> Step[Any] | None:
        return CRACKING

    def links_across(self, crack: int) -> list[Link]:
        """The links that a blue disk on this crack lengthens."""
        side = self.sheet.borders[crack]
        other: int = self.board.grid.other_side(side)
        return [link for link in self.links if side in link.path or other in link.path]

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"blue_disks": [self.sheet.names[crack] for crack in self.disks]}


class Cracking(QueueStep[PackIceState]):
    """PI7 to PI9: the last player in turn order places the round's blue disks."""

    def begin(self, position: PackIceState) -> bool:
        if position.progress < position.sheet.disks_each_round:
            if self.legal(position):
                return True
            what = "further cracking" if position.progress else "cracking"
            position.waste(self.mover(position), "last in order", what, "no edge is left that can crack")
        position.next_round()
        return False

    def legal(self, position: PackIceState) -> list[int]:
        sheet, disks = position.sheet, position.disks
        this_round = disks[len(disks) - position.progress :]
        cracks = sheet.free_beside(this_round, [], disks)  # PI9
        cracks = cracks or sheet.free_beside(disks, sheet.origin_cracks, disks)  # PI8
        return sheet.moves.actions(cracks)

    def perform(self, position: PackIceState, action: int) -> None:
        sheet = position.sheet
        crack: int = sheet.moves.crack(action)
        position.disks = position.disks + [crack]
        position.disk_edges = position.disk_edges.copy()
        close_both_sides(position.board.grid, position.disk_edges, sheet.borders[crack])
        if position.links:
            position.relink()
        position.progress += 1
        if position.listening:
            links = position.links_across(crack)
            stops = [position.tables.ends_of(link) for link in links]
            position.report(IceCracked(position.to_move, "last in order", sheet.names[crack], stops, links))

    def refusal(self, position: PackIceState, action: int) -> str:
        sheet = position.sheet
        if not sheet.moves.contains(action):
            return ""
        crack: int = sheet.moves.crack(action)
        if crack in position.disks:
            return "a blue disk lies there already"
        if sheet.origins[crack] or sheet.touches(crack, position.disks):
            return "it must touch a disk placed this round, while any free crack does"
        return "a crack must touch the sea or a blue disk, or be where an inland crack begins"


CRACKING: Final[Cracking] = Cracking("cracks", "the ice is cracking: a blue disk is to be placed")
