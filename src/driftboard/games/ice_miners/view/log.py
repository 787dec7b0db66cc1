"""Ice Miners' events in plain sentences."""

from driftboard.drawing.log import Aside, Log, Turn
from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import SETTING_UP, Line
from driftboard.drawing.shapes import badge, polar, ring, seat_color
from driftboard.drawing.widgets import amounts, count, listing, who
from driftboard.engine.events import Finished, Wasted
from driftboard.games.ice_miners.rules import events
from driftboard.games.ice_miners.rules.tables import FALLS, MINERALS, Tables
from driftboard.games.ice_miners.view.board import CELL, center

_IDLE = {
    "no space that way": "no space lies that way",
    "a rival's drill": "a rival's drill is on the space to be mined",
    "a rival's squad": "a rival's squad is in the way",
    "hand limit": "the hand limit is reached",
    "shortage": "the supply has too little to pay every drill",
}
_FALLS = {"up": "stands up, so nothing is mined", "tip": "lands on its tip, so everyone may take a mineral"}


def _drills(seat: int, spaces: list[int], verb: str) -> str:
    if len(spaces) == 1:
        return f"{who(seat)}'s drill on {spaces[0]} {verb}s"
    return f"{who(seat)}'s drills on {listing(map(str, spaces))} {verb}"


class MinersLog(Log):
    opening = SETTING_UP

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.names = dict(zip(MINERALS, tables.mineral_names, strict=True))

    def _ring(self, seat: int, space: int) -> Markup:
        return ring(50, center(self.tables, space - 1), seat_color(seat))

    def on_space_laid(self, event: events.SpaceLaid) -> None:
        """The board shows it."""

    def on_drill_placed(self, event: events.DrillPlaced) -> Line:
        return Line(f"{who(event.seat)} sinks a drill on {event.space}.", self._ring(event.seat, event.space))

    def on_turn_began(self, event: events.TurnBegan) -> Turn:
        return Turn(f"Turn {event.turn} · {who(event.seat)}")

    def on_die_rolled(self, event: events.DieRolled) -> str:
        return f"{who(event.seat)} rolls {event.pips}."

    def on_pyramid_fell(self, event: events.PyramidFell) -> str:
        return f"The pyramid {_FALLS.get(event.fall, f'points {event.fall}')}."

    def on_mined(self, event: events.Mined) -> Line:
        name, degrees = self.names[event.mineral], 90 * FALLS.index(event.direction)
        places = (polar(CELL / 2, degrees, center(self.tables, space - 1)) for space in event.spaces)
        marks = (badge("+" + name[0].upper(), 14, at, seat_color(event.seat)) for at in places)
        return Line(f"{_drills(event.seat, event.spaces, 'mine')} {len(event.spaces)} {name}.", join(marks))

    def on_drills_idled(self, event: events.DrillsIdled) -> str:
        names = [self.names[mineral] for mineral in event.minerals]
        missed = f"no {listing(names, 'or')}" if names else "nothing"
        return f"{_drills(event.seat, event.spaces, 'get')} {missed}: {_IDLE[event.cause]}."

    def on_mineral_taken(self, event: events.MineralTaken) -> str:
        where = "there" if event.cause == "squad" else "for the tip"
        return f"{who(event.seat)} takes 1 {self.names[event.mineral]} {where}."

    def on_squad_moved(self, event: events.SquadMoved) -> Line:
        went = "stays on" if event.stayed else "moves to"
        return Line(f"{who(event.seat)} {went} {event.space}.", self._ring(event.seat, event.space))

    def on_squad_waited(self, event: events.SquadWaited) -> str:
        return f"{who(event.seat)} waits, since the entry is blocked."

    def on_built(self, event: events.Built) -> str:
        what = f"turns a {event.replaced} into a" if event.replaced else "builds a"
        where = f" on {event.space}" if event.space else ""
        paid = amounts({self.names[mineral]: n for mineral, n in event.paid.items()}) or "nothing"
        scored = f", and scores {count(event.points, 'point')}" if event.points else ""
        return f"{who(event.seat)} {what} {event.building}{where} for {paid}{scored}."

    def on_traded(self, event: events.Traded) -> str:
        return f"{who(event.seat)} trades {event.count} {self.names[event.given]} for 1 {self.names[event.taken]}."

    def on_wasted(self, event: Wasted) -> str:
        return f"{who(event.seat)} takes no {self.names.get(event.what, event.what)}: {event.reason}."

    def on_finished(self, event: Finished) -> Aside:
        return Aside(f"{who(event.seat)} ends the turn.")
