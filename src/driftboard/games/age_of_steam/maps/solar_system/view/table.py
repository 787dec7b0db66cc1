"""The table for the Solar System, and the sentences for its links and planets."""

from driftboard.drawing.cues import Cue, Trace
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import ring, seat_color
from driftboard.drawing.steps import Controls
from driftboard.drawing.widgets import who
from driftboard.games.age_of_steam.maps.solar_system import events
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarGame
from driftboard.games.age_of_steam.maps.solar_system.view import cardboard
from driftboard.games.age_of_steam.maps.solar_system.view.building import Builder
from driftboard.games.age_of_steam.maps.solar_system.view.drawing import SolarDrawing
from driftboard.games.age_of_steam.maps.solar_system.view.layout import DISK, PLANET
from driftboard.games.age_of_steam.view import motion, prices
from driftboard.games.age_of_steam.view.log import SteamLog
from driftboard.games.age_of_steam.view.stamps import WHITE
from driftboard.games.age_of_steam.view.table import SteamView


class SolarLog(SteamLog):
    drawing: SolarDrawing

    def on_planet_colored(self, event: events.PlanetColored) -> str:
        return f"{self.name(event.stop)} starts {event.color}."

    def on_link_built(self, event: events.LinkBuilt) -> Line:
        lane = self.drawing.lanes[self.drawing.system.names.index(" ".join(event.stops))]
        link = "–".join(map(self.name, event.stops))
        text = f"{who(event.seat)} builds {link} for {prices.paid(event.price, event.discount)}."
        laid = Trace(lane.path(short=PLANET), seat_color(event.seat), 16, sound="place")
        cues = [laid, *motion.cash(event.seat, -event.price, lane.middle)]
        return Line(text, ring(2 * DISK + 4, lane.middle, WHITE), cues=cues)

    def on_planets_moved(self, event: events.PlanetsMoved) -> Line | None:
        return Line("The planets move on.", cues=[Cue(sound="whoosh", moves="planet")]) if event.onward else None


def view(game: SolarGame) -> SteamView:
    drawing = SolarDrawing(game)
    log, controls = SolarLog(drawing), {"build": Controls("is building", Builder(drawing).decide)}
    return SteamView(game, log, controls, cardboard.entries(drawing), cardboard.SolarDirector(log))
