"""The ice sheet: cracks, blue disks and supply hexes."""

import functools
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Line, Look, button, ghost, plays, target
from driftboard.drawing.shapes import COLORS, GLOW, INK, Point, circle, group, label, ring, stroke
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import count, listing, who
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame, PackIceState
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.maps.standard.view.table import HexLog, building
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.table import SteamView


class IceDrawing(HexDrawing):
    backdrop = "#4f83a8"

    def __init__(self, game: PackIceGame) -> None:
        super().__init__(game)
        self.sheet = game.sheet

    def crack_middle(self, crack: int) -> Point:
        return self.middle(self.sheet.borders[crack])

    def under_track(self, state: PackIceState) -> Markup:
        art = []
        for crack, border in enumerate(self.sheet.borders):
            tip = "A crack: a blue disk may come here" + (
                ", and cracking may start here" if self.sheet.origins[crack] else ""
            )
            art.append(stroke(self.border_path(border), "#56687a", 3, stroke_dasharray="3 6", data_tip=tip))
            if self.sheet.origins[crack]:
                art.append(
                    circle(
                        4.5, self.crack_middle(crack), fill="#ffffff", stroke="#56687a", stroke_width=2, data_tip=tip
                    )
                )
        for stop, (x, y) in enumerate(self.places):
            if self.stops[stop].color == NONE and self.stops[stop].goods:
                art.append(label("★", 22, (x - 26, y), "#c98a00"))
        return join(art)

    def draw(self, state: Any, look: Look) -> Markup:
        tip = "A blue disk: crossing it takes one more locomotive level, and no new track may end here"
        opened = [stroke(self.border_path(self.sheet.borders[crack]), COLORS["blue"], 7) for crack in state.disks]
        disk = [circle(11, fill=COLORS["blue"], stroke="#ffffff", stroke_width=2), label("+1", 11, fill="#ffffff")]
        disks = [group(self.crack_middle(crack), disk, key=f"disk-{crack}", data_tip=tip) for crack in state.disks]
        return join(super().draw(state, look), opened, disks)

    def lengthened(self, event: IceCracked) -> str:
        links = [
            ("the ownerless " if link.owner == NONE else f"{who(link.owner)}'s ")
            + f"{self.stops[link.start].name}–{self.stops[link.end].name}"
            for link in event.links
        ]
        return f"lengthens {listing(links) or 'no link'}"


def _cracking(drawing: IceDrawing, state: PackIceState, look: Look) -> Decision:
    sheet, controls, overlay = state.sheet, [], []
    for action in state.legal_actions():
        crack, cracked = sheet.moves.crack(action), of_kind(IceCracked, foresee(state, action))[0]
        at, effect = drawing.crack_middle(crack), drawing.lengthened(cracked)
        does = plays(state, action) | {"data_preview": f"crack-{crack}"}
        controls.append(button(does, cracked.edge, sub=effect))
        links = (stroke(drawing.link_path(link, link.start), GLOW, 18, opacity=0.6) for link in cracked.links)
        overlay.append(ghost(f"crack-{crack}", links, ring(24, at, INK)))
        edge = stroke(drawing.border_path(sheet.borders[crack]), GLOW, 10)
        lit = [edge, circle(12, at, fill=GLOW, stroke=INK), label("+", 18, at)]
        overlay.append(tag("g", lit, **target(f"Crack {cracked.edge}: {effect}", does)))
    left = count(sheet.disks_each_round - state.progress, "blue disk")
    return Decision(f"The ice cracks, and you choose where. Click a lit edge: {left} to place.", controls, overlay)


class IceLog(HexLog):
    drawing: IceDrawing

    def on_ice_cracked(self, event: IceCracked) -> Line:
        text = f"{who(event.seat)} cracks the ice at {event.edge}, which {self.drawing.lengthened(event)}."
        return Line(text, ring(20, self.drawing.crack_middle(self.drawing.sheet.names.index(event.edge))))


def view(game: PackIceGame) -> SteamView:
    drawing = IceDrawing(game)
    cracks = Controls("is cracking the ice", functools.partial(_cracking, drawing))
    return SteamView(game, IceLog(drawing), building(drawing) | {"cracks": cracks})
