"""Ice Miners' events in plain sentences."""

from driftboard.drawing.cues import Burst, Cue, Fly, Roll, Travel
from driftboard.drawing.log import Aside, Log, Turn
from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import SETTING_UP, Line
from driftboard.drawing.shapes import line, polar, seat_color
from driftboard.drawing.widgets import amounts, listing, signed, who
from driftboard.engine.events import Finished, Wasted
from driftboard.games.ice_miners.rules import events
from driftboard.games.ice_miners.rules.tables import FALLS, MINERALS, Tables
from driftboard.games.ice_miners.view import board, dice, field, marks, minerals, words
from driftboard.games.ice_miners.view.facets import WHITE, scaled
from driftboard.games.ice_miners.view.layout import CELL, bearing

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


def _gain(color: str) -> Markup:
    return join("+", minerals.icon_as_shown(MINERALS.index(color)))


def _roll(seat: int, face: Markup) -> list[Cue]:
    return [Roll((face,), f"{who(seat)} rolls", sound="dice")]


class MinersLog(Log):
    opening = SETTING_UP

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.names = dict(zip(MINERALS, tables.mineral_names, strict=True))

    def minerals(self, counts: dict[str, int]) -> str:
        """Counts by color, as in "2 razorock and 1 duranium"."""
        return amounts({self.names[color]: number for color, number in counts.items()})

    def _points(self, seat: int, points: int) -> Cue:
        return Fly(seat, join(f"{signed(points)} ★"), field.colony(self.tables, seat), sound="chime")

    def _outline(self, seat: int, space: int) -> Markup:
        return marks.outline(self.tables, space - 1, seat_color(seat), dashes="9 7")

    def _sinking(self, space: int) -> Cue:
        return Burst(board.drill_spot(self.tables, space - 1), WHITE, sound="crack")

    def on_space_laid(self, event: events.SpaceLaid) -> None:
        """The board shows it."""

    def on_started_with(self, event: events.StartedWith) -> str:
        return f"{who(event.seat)} starts with {self.minerals(event.minerals)}."

    def on_first_drill_scored(self, event: events.FirstDrillScored) -> Line:
        text = f"{who(event.seat)} {words.scoring(event.points)} for it."
        return Line(text, cues=[self._points(event.seat, event.points)])

    def on_drill_placed(self, event: events.DrillPlaced) -> Line:
        text = f"{who(event.seat)} sinks a drill on {event.space}."
        return Line(text, self._outline(event.seat, event.space), cues=[self._sinking(event.space)])

    def on_turn_began(self, event: events.TurnBegan) -> Turn:
        return Turn(f"Turn {event.turn} · {who(event.seat)}")

    def on_die_rolled(self, event: events.DieRolled) -> Line:
        return Line(f"{who(event.seat)} rolls {event.pips}.", cues=_roll(event.seat, dice.die_icon(event.pips)))

    def on_pyramid_fell(self, event: events.PyramidFell) -> Line:
        text = f"The pyramid {_FALLS.get(event.fall, f'points {event.fall}')}."
        return Line(text, cues=_roll(event.seat, dice.pyramid_icon(FALLS.index(event.fall))))

    def on_mined(self, event: events.Mined) -> Line:
        piece, arrows = scaled(0.6, minerals.as_shown(MINERALS.index(event.mineral))), []
        cues: list[Cue] = []
        for space in (number - 1 for number in event.spaces):
            rig = board.drill_spot(self.tables, space)
            deposit = polar(CELL, bearing(event.direction), field.center(self.tables, space))
            arrows.append(marks.inflow(self.tables, space, event.direction, seat_color(event.seat)))
            cues += [Travel(piece, line([deposit, rig]), 0.3), Fly(event.seat, _gain(event.mineral), rig, sound="coin")]
        text = f"{_drills(event.seat, event.spaces, 'mine')} {len(event.spaces)} {self.names[event.mineral]}."
        return Line(text, join(arrows), cues=cues)

    def on_drills_idled(self, event: events.DrillsIdled) -> str:
        names = [self.names[mineral] for mineral in event.minerals]
        missed = f"no {listing(names, 'or')}" if names else "nothing"
        return f"{_drills(event.seat, event.spaces, 'get')} {missed}: {_IDLE[event.cause]}."

    def on_mineral_taken(self, event: events.MineralTaken) -> Line:
        where = "there" if event.cause == "squad" else "for the tip"
        text = f"{who(event.seat)} takes 1 {self.names[event.mineral]} {where}."
        return Line(text, cues=[Fly(event.seat, _gain(event.mineral), sound="coin")])

    def on_squad_moved(self, event: events.SquadMoved) -> Line:
        went = "stays on" if event.stayed else "moves to"
        cues = [] if event.stayed else [Cue(sound="whoosh")]
        return Line(f"{who(event.seat)} {went} {event.space}.", self._outline(event.seat, event.space), cues=cues)

    def on_squad_waited(self, event: events.SquadWaited) -> str:
        return f"{who(event.seat)} waits, since the entry is blocked."

    def on_built(self, event: events.Built) -> Line:
        what = f"turns a {event.replaced} into a" if event.replaced else "builds a"
        where = f" on {event.space}" if event.space else ""
        paid = self.minerals(event.paid) or "nothing"
        scored = f", and {words.scoring(event.points)}" if event.points else ""
        home = field.colony(self.tables, event.seat)
        cues = [self._sinking(event.space) if event.space else Burst(home, seat_color(event.seat), 80, sound="place")]
        if event.points:
            cues.append(self._points(event.seat, event.points))
        return Line(f"{who(event.seat)} {what} {event.building}{where} for {paid}{scored}.", cues=cues)

    def on_traded(self, event: events.Traded) -> Line:
        text = f"{who(event.seat)} trades {event.count} {self.names[event.given]} for 1 {self.names[event.taken]}."
        return Line(
            text, cues=[Fly(event.seat, _gain(event.taken), field.colony(self.tables, event.seat), sound="coin")]
        )

    def on_wasted(self, event: Wasted) -> str:
        return f"{who(event.seat)} takes no {self.names.get(event.what, event.what)}: {event.reason}."

    def on_finished(self, event: Finished) -> Aside:
        return Aside(f"{who(event.seat)} ends the turn.")
