"""Pack Ice: what differs from the base game. PI3 needs no code, since the base prices all other land as plain."""

from __future__ import annotations

from typing import Any, Final

from driftboard.games.age_of_steam.rules import rounds, runs
from driftboard.games.age_of_steam.rules.hex_board import WATER, HexGame, read_border
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import BOX, NONE, SPECIAL

ICE: Final = "*"


class PackIceGame(HexGame):
    def __init__(self, players: int, board: dict[str, Any]) -> None:
        natural: list[str] = board.get("natural_cracks", [])
        names: list[str] = list(dict.fromkeys(board.get("cracks", []) + natural))
        super().__init__(players, board, [f"crack {name}" for name in names])
        self.rounds -= 1  # PI2
        self.disks_each_round: int = BOX["pack-ice"]["disks_each_round"]
        self.crack_names = names
        self.cracks: list[int] = [read_border(self.grid, name) for name in names]
        # PI8. A corner is known by the three hexes that meet there.
        thirds = [[self.neighbors[c - c % 6 + (c + turn) % 6] for turn in (1, 5)] for c in self.cracks]
        corners = [
            {frozenset([crack // 6, self.neighbors[crack], third]) for third in pair if third != NONE}
            for crack, pair in zip(self.cracks, thirds, strict=True)
        ]
        self.touching: list[list[int]] = [
            [other for other in range(len(names)) if other != crack and corners[crack] & corners[other]]
            for crack in range(len(names))
        ]
        self.origins: list[bool] = [
            name in natural or any(third == NONE or self.terrain[third] == WATER for third in pair)
            for name, pair in zip(names, thirds, strict=True)
        ]

    def town_goods(self, town: dict[str, Any]) -> int:
        return 1 if town.get("supply") else 0  # PI1

    def new_state(self) -> PackIceState:
        return PackIceState(self)

    def respell(self, words: list[str]) -> list[str]:
        if len(words) == 2 and words[0] == "crack" and words[1].upper() not in self.crack_names:
            return ["crack", "/".join(reversed(words[1].split("/")))]
        return super().respell(words)

    def misspelling(self, words: list[str]) -> str:
        return "no crack is drawn on that edge" if words[:1] == ["crack"] else super().misspelling(words)


class PackIceState(HexState):
    def __init__(self, sheet: PackIceGame, old: PackIceState | None = None) -> None:
        super().__init__(sheet, old)
        self.sheet = sheet
        self.disks: list[int] = old.disks if old else []  # cracks, in the order placed; shared between clones
        self.disk_edges: list[int] = old.disk_edges if old else [0] * sheet.grid.size  # shared too

    def clone(self) -> PackIceState:
        return PackIceState(self.sheet, self)

    def urbanize_obstacle(self, stop: int) -> str:
        on_ice = self.sheet.terrain[self.sheet.stop_hexes[stop]] == ICE
        return super().urbanize_obstacle(stop) or ("" if on_ice else "only towns on ice can be urbanized")  # PI4

    def closed_edges(self, here: int) -> int:
        return self.sheet.closed_edges[here] | self.disk_edges[here]  # PI5

    def border_levels(self, border: int) -> int:
        return self.disk_edges[border // 6] >> border % 6 & 1  # PI6

    def links_across(self, crack: int) -> list[Link]:
        """The links that a blue disk on this crack lengthens."""
        border = self.sheet.cracks[crack]
        return [link for link in self.links if border in link.path or self.sheet.other_side(border) in link.path]

    def after_growth(self) -> None:
        self.begin(SPECIAL, [self.order[-1]])  # PI7
        self._end_if_done()

    def special_name(self) -> str:
        return "cracks"

    def special_actions(self) -> list[int]:
        sheet = self.sheet
        free = [crack for crack in range(len(sheet.cracks)) if crack not in self.disks]
        this_round = self.disks[len(self.disks) - self.progress :]
        legal = [crack for crack in free if self._touches(crack, this_round)]  # PI9
        legal = legal or [crack for crack in free if sheet.origins[crack] or self._touches(crack, self.disks)]  # PI8
        return [sheet.lay_limit + crack for crack in legal]

    def _touches(self, crack: int, disks: list[int]) -> bool:
        return any(other in disks for other in self.sheet.touching[crack])

    def special_refusal(self, action: int) -> str:
        crack = action - self.sheet.lay_limit
        if crack < 0:
            return "the ice is cracking: a blue disk is to be placed"
        if crack in self.disks:
            return "a blue disk lies there already"
        if self.sheet.origins[crack] or self._touches(crack, self.disks):
            return "it must touch a disk placed this round, while any free crack does"
        return "a crack must touch the sea or a blue disk, or be where an inland crack begins"

    def special_step(self, action: int) -> None:
        crack = action - self.sheet.lay_limit
        self.disks = self.disks + [crack]
        self.disk_edges = self.disk_edges.copy()
        for border in (self.sheet.cracks[crack], self.sheet.other_side(self.sheet.cracks[crack])):
            self.disk_edges[border // 6] |= 1 << border % 6
        self.set_links(runs.all_links(self))
        self.progress += 1
        self._end_if_done()

    def _end_if_done(self) -> None:
        if self.progress == self.sheet.disks_each_round or not self.special_actions():
            rounds.next_round(self)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"blue_disks": [self.sheet.crack_names[crack] for crack in self.disks]}
