"""The table for Pack Ice, and the sentences for a crack."""

import functools

from driftboard.drawing.bearings import EDGE_NAMES
from driftboard.drawing.cues import Burst, Trace
from driftboard.drawing.directions import Played
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import COLORS, ring
from driftboard.drawing.steps import Controls
from driftboard.drawing.widgets import who
from driftboard.engine.hexes import edge_of, hex_of
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame
from driftboard.games.age_of_steam.maps.pack_ice.view import choosing
from driftboard.games.age_of_steam.maps.pack_ice.view.drawing import DISK, IceDrawing
from driftboard.games.age_of_steam.maps.pack_ice.view.reasons import IceReasons
from driftboard.games.age_of_steam.maps.standard.view.directions import HexDirector
from driftboard.games.age_of_steam.maps.standard.view.table import HexLog
from driftboard.games.age_of_steam.view.stamps import WHITE
from driftboard.games.age_of_steam.view.table import SteamView


class IceLog(HexLog):
    drawing: IceDrawing

    def on_ice_cracked(self, event: IceCracked) -> Line:
        text = f"{who(event.seat)} cracks the ice at {event.edge}, which {self.drawing.lengthened(event)}."
        crack = self.drawing.sheet.names.index(event.edge)
        at, blue = self.drawing.crack_middle(crack), COLORS["blue"]
        cues = [
            Trace(self.drawing.crack_paths[crack], WHITE, 8, sound="crack"),
            Burst(at, blue, sound="splash", moves=f"disk-{crack}"),
        ]
        return Line(text, ring(DISK + 8, at, blue), cues=cues)


class IceDirector(HexDirector):
    drawing: IceDrawing

    def on_ice_cracked(self, event: IceCracked, played: Played) -> str:
        board, sheet = self.drawing.board, self.drawing.sheet
        side = sheet.borders[sheet.names.index(event.edge)]
        edge = f"the {EDGE_NAMES[edge_of(side)]} edge of {self.located(hex_of(side))}"
        return f"For {who(event.seat)}, put a blue disk on {edge}, toward {self.named(board.grid.neighbors[side])}."


def view(game: PackIceGame) -> SteamView:
    drawing = IceDrawing(game)
    controls = {
        "build": Controls("is building", functools.partial(choosing.building, drawing)),
        "cracks": Controls("is cracking the ice", functools.partial(choosing.cracking, drawing)),
    }
    log = IceLog(drawing)
    return SteamView(game, log, controls, director=IceDirector(log), reasons=IceReasons())
