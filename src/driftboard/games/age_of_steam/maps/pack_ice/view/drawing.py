"""The ice sheet: cracks, the leads that blue disks open, and supply hexes."""

from typing import Any

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import COLORS, Frame, Point, circle, group, hex_corner, icon, label, line, polar, stroke
from driftboard.drawing.widgets import explained, listing, row, who
from driftboard.engine.hexes import edge_of, hex_of
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame, PackIceState
from driftboard.games.age_of_steam.maps.pack_ice.view.scenery import ARCTIC, SEA
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.maps.standard.view.outlines import between
from driftboard.games.age_of_steam.maps.standard.view.scenery import ICE_COLOR
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.room import square
from driftboard.games.age_of_steam.view.stamps import WHITE, darker

DISK = 10
_CRACK, _THIN_ICE = "#3f6885", "#bfdcee"
_KINKS = 6  # in a crack along one border
_SUPPLY = "A supply hex: a town that starts with goods, which can be shipped from there"
_CRACK_TIP = "A crack: a blue disk may come here"
_ORIGIN_TIP = f"{_CRACK_TIP}, and cracking may start here"
_DISK_TIP = "crossing it takes one more locomotive level, and no new track may end here"


def _star(at: Point = (0, 0)) -> Markup:
    corners = (polar(4.4 if n % 2 else 10, 36 * n, at) for n in range(10))
    return tag("path", d=line(corners) + "Z", fill="#c2410c", stroke=WHITE, stroke_width=3, paint_order="stroke")


def _origin(at: Point = (0, 0)) -> Markup:
    return circle(5, at, fill=WHITE, stroke=_CRACK, stroke_width=2.5)


@remembered
def disk() -> Markup:
    blue = COLORS["blue"]
    face = circle(DISK, fill=blue, stroke=WHITE, stroke_width=1.5)
    return join(circle(DISK + 0.5, (0.8, 1.8), fill=darker(blue, 0.5)), face, label("+1", 10, fill=WHITE))


def _legend(has_supplies: bool) -> Markup:
    ice, crack = circle(13, fill=ICE_COLOR), stroke("M-11,4l5-6 4,5 5-7 3,4 5-3", _CRACK, 2)
    signs = [
        ("Supply", _SUPPLY, _star()),
        ("Crack", _CRACK_TIP, crack),
        ("Crack's start", _ORIGIN_TIP, join(crack, _origin())),
        ("Blue disk", f"A blue disk: {_DISK_TIP}", disk()),
    ]
    return row(
        explained(f"{tip}.", icon(13, ice, art, class_="icon large"), f" {name}", class_="amount")
        for name, tip, art in signs
        if has_supplies or tip != _SUPPLY
    )


class IceDrawing(HexDrawing):
    scenery = ARCTIC

    def __init__(self, game: PackIceGame) -> None:
        super().__init__(game)
        self.sheet = game.sheet
        self.supplies = [self.tables.stop_numbers[t["hex"]] for t in self.tables.data["town"] if t.get("supply")]
        rng = Rng(len(self.sheet.borders))
        jagged = [self._jagged(side, rng) for side in self.sheet.borders]
        self.crack_paths = [path for path, _ in jagged]
        self.ground += self._cracks("".join(splinters for _, splinters in jagged))
        origins = (self.crack_middle(crack) for crack, origin in enumerate(self.sheet.origins) if origin)
        self.origins = tag("g", map(_origin, origins), pointer_events="none")  # over the cities, which would hide some
        self.legend += _legend(bool(self.supplies))

    def _jagged(self, side: int, rng: Rng) -> tuple[str, str]:
        """A crack from corner to corner, and the splinters that branch off it."""
        edge: int = edge_of(side)
        start, end = (hex_corner(RADIUS, corner, self.centers[hex_of(side)]) for corner in (edge - 1, edge))
        kinks, splinters = [], ""
        for n in range(1, _KINKS):
            aside = 60 * edge + 180 * n
            kinks.append(polar(1 + 3.5 * rng.unit(), aside, between(start, end, (n + 0.6 * rng.unit() - 0.3) / _KINKS)))
            if rng.below(3) == 0:
                fork = polar(5, aside + 35, kinks[-1])
                splinters += line([kinks[-1], fork, polar(6, aside - 15, fork)])
        return line([start, *kinks, end]), splinters

    def _cracks(self, splinters: str) -> Markup:
        every, tips = "".join(self.crack_paths), []
        for crack, (name, origin) in enumerate(zip(self.sheet.names, self.sheet.origins, strict=True)):
            reach = stroke(self.border_path(self.sheet.borders[crack]), "none", 14, pointer_events="stroke")
            tip = f"{name}. {_ORIGIN_TIP if origin else _CRACK_TIP}"
            tips.append(tag("g", reach, data_tip=tip))
        lines = [stroke(every, _THIN_ICE, 7), stroke(splinters, _CRACK, 0.9), stroke(every, _CRACK, 1.9)]
        return join(tag("g", lines, pointer_events="none"), tips)

    def crack_middle(self, crack: int) -> Point:
        return self.middle(self.sheet.borders[crack])

    def describe(self, state: Any, stop: int) -> str:
        return super().describe(state, stop) + f". {_SUPPLY}" * (stop in self._bare_supplies(state))

    def _bare_supplies(self, state: PackIceState) -> list[int]:
        return [stop for stop in self.supplies if state.colors[stop] == NONE]

    def lead(self, path: str) -> Markup:
        """Open water along cracks."""
        return join(stroke(path, "#8fc0dd", 14), stroke(path, SEA, 9, stroke_linejoin="miter"))

    def under_track(self, state: PackIceState) -> Markup:
        return tag("g", self.lead("".join(self.crack_paths[crack] for crack in state.disks)), pointer_events="none")

    def draw(self, state: Any, look: Look) -> Markup:
        tips = (
            circle(
                DISK + 2, self.crack_middle(crack), data_tip=f"The blue disk on {self.sheet.names[crack]}: {_DISK_TIP}"
            )
            for crack in state.disks
        )
        return join(super().draw(state, look), self.origins, tag("g", tips, fill="none", pointer_events="all"))

    def top(self, state: Any, look: Look) -> Markup:
        stars = (_star((x, y - 19)) for stop in self._bare_supplies(state) for x, y in [self.places[stop]])
        disks = (_placed_disk(crack, self.crack_middle(crack)) for crack in state.disks)
        return join(tag("g", stars), super().top(state, look), tag("g", disks))

    def reserved(self) -> list[Frame]:
        return [square(self.middle(side), DISK) for side in self.sheet.borders]

    def in_the_way(self, state: PackIceState) -> tuple[Frame, ...]:
        return tuple(square(self.crack_middle(crack), DISK) for crack in state.disks)

    def lengthened(self, event: IceCracked) -> str:
        links = [
            ("the ownerless " if link.owner == NONE else f"{who(link.owner)}'s ")
            + f"{self.stops[link.start].name}–{self.stops[link.end].name}"
            for link in event.links
        ]
        return f"lengthens {listing(links) or 'no link'}"


@remembered
def _placed_disk(crack: int, at: Point) -> Markup:
    return group(at, disk(), key=f"disk-{crack}")
