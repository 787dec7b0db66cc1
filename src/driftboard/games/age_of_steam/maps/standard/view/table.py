"""The table for a board of hexes, and the sentences for its track."""

import functools

from driftboard.drawing.cues import Cue, Trace
from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import hexagon, ring, seat_color, stroke
from driftboard.drawing.steps import Controls
from driftboard.drawing.widgets import count, who
from driftboard.engine.events import NOBODY
from driftboard.games.age_of_steam.maps.standard.rules import events
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame
from driftboard.games.age_of_steam.maps.standard.rules.tiles import read_pieces
from driftboard.games.age_of_steam.maps.standard.view import laying, track
from driftboard.games.age_of_steam.maps.standard.view.directions import HexDirector
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.view import motion, prices
from driftboard.games.age_of_steam.view.log import SteamLog
from driftboard.games.age_of_steam.view.stamps import WHITE
from driftboard.games.age_of_steam.view.table import SteamView

_VERBS = {"new": "lays", "added": "adds", "redirected": "redirects"}


class HexLog(SteamLog):
    drawing: HexDrawing

    def on_track_laid(self, event: events.TrackLaid) -> Line:
        at, color = self.drawing.centers[self.drawing.board.grid.numbers[event.hex]], seat_color(event.seat)
        where = f"in {self.name(event.hex)}" if event.hex in self.tables.stop_numbers else f"on {event.hex}"
        added = "".join(track.piece_path(piece, at) for piece in read_pieces(event.added))
        outline = hexagon(RADIUS - 4, at, fill="none", stroke=color, stroke_width=3, stroke_dasharray="7 5")
        text = f"{who(event.seat)} {_VERBS[event.how]} track {where} for {prices.paid(event.price, event.discount)}."
        cues = [Trace(added, WHITE, 18, sound="place"), *motion.cash(event.seat, -event.price, at)]
        return Line(text, join(outline, stroke(added, color, 7.5, stroke_linecap=None)), cues=cues)

    def on_link_bought(self, event: events.LinkBought) -> Line:
        shown = self.drawing.lines[event.link.printed]
        path, color = shown.path(event.link.start), seat_color(event.seat)
        cues = [Trace(path, WHITE, 18, sound="whistle"), *motion.cash(event.seat, -event.price, shown.at)]
        text = f"{who(event.seat)} buys the {shown.name} for {prices.paid(event.price, event.discount)}."
        return Line(text, ring(shown.reach + 7, shown.at, color), cues=cues)

    def on_track_claimed(self, event: events.TrackClaimed) -> str:
        return f"{who(event.seat)} takes over the ownerless track at {event.hex}."

    def on_link_completed(self, event: events.LinkCompleted) -> Line | str:
        link = "–".join(map(self.name, event.stops))
        if event.seat == NOBODY:
            return f"The ownerless link {link} is finished."
        text = f"{who(event.seat)}'s link {link} is finished, with {count(event.pieces, 'piece')} of track."
        return Line(text, cues=[Cue(sound="chime")])


def building(drawing: HexDrawing) -> dict[str, Controls]:
    return {"build": Controls("is building", functools.partial(laying.decide, drawing))}


def view(game: HexGame) -> SteamView:
    drawing = HexDrawing(game)
    log = HexLog(drawing)
    return SteamView(game, log, building(drawing), director=HexDirector(log))
