"""What to do on the cardboard in Ice Miners."""

from driftboard.drawing.directions import Direction, Director, Played, chore
from driftboard.drawing.markup import Markup
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import seat_color
from driftboard.drawing.widgets import amounts, listing, who
from driftboard.games.ice_miners.rules import events
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.tables import BUILDINGS, FALLS, MINERALS
from driftboard.games.ice_miners.view import dice, field, marks, pieces
from driftboard.games.ice_miners.view.log import MinersLog
from driftboard.games.ice_miners.view.minerals import Minerals

_FALLS = {"up": "stands up", "tip": "lands on its tip"}


class MinersDirector(Director):
    unsaid = frozenset({"started_with", "first_drill_scored", "turn_began", "drills_idled", "finished", "game_ended"})

    def __init__(self, log: MinersLog) -> None:
        super().__init__(log)
        self.tables, self.names = log.tables, log.names
        self.minerals = Minerals(log.tables, Look())

    def _space(self, number: int) -> str:
        return f"{number} ({field.whereabouts(self.tables, number - 1)})"

    def _icon(self, color: str) -> Markup:
        return self.minerals.icon(MINERALS.index(color))

    def preparations(self, state: MinersState) -> list[Direction]:
        sides = listing(f"{who(seat)}'s to the {side}" for seat, side in enumerate(self.tables.sides))
        return [
            chore("Call one side of the board north. Rows count from the north, and columns from the west."),
            chore(f"Put the squads beside the board: {sides}."),
            *(
                chore(f"Give {number} {name} to {who(seat)}, from the supply.", self.minerals.icon(mineral))
                for seat, hand in enumerate(self.tables.start_hands)
                for mineral, (name, number) in enumerate(zip(self.tables.mineral_names, hand, strict=True))
                if number
            ),
        ]

    def on_space_laid(self, event: events.SpaceLaid, played: Played) -> Direction:
        text = f"{self.names[event.mineral]} on {self._space(event.space)}"
        return Direction(text, self._icon(event.mineral), lead="Lay")

    def on_drill_placed(self, event: events.DrillPlaced, played: Played) -> Direction:
        text = f"Put a drill of {who(event.seat)}'s on space {self._space(event.space)}."
        return Direction(text, pieces.building_icon(BUILDINGS.index("drill"), event.seat))

    def on_die_rolled(self, event: events.DieRolled, played: Played) -> Direction:
        return Direction(f"{who(event.seat)}'s die shows {event.pips}.", dice.die_icon(event.pips))

    def on_pyramid_fell(self, event: events.PyramidFell, played: Played) -> Direction:
        text = f"The pyramid {_FALLS.get(event.fall, f'points {event.fall}')}."
        return Direction(text, dice.pyramid_icon(FALLS.index(event.fall)))

    def on_mined(self, event: events.Mined, played: Played) -> Direction:
        text = f"{len(event.spaces)} {self.names[event.mineral]} to {who(event.seat)}"
        return chore(text, self._icon(event.mineral), lead="For the drills, give")

    def on_mineral_taken(self, event: events.MineralTaken, played: Played) -> Direction:
        return Direction(f"Give 1 {self.names[event.mineral]} to {who(event.seat)}.", self._icon(event.mineral))

    def on_squad_moved(self, event: events.SquadMoved, played: Played) -> str:
        verb, where = ("Leave", "on") if event.stayed else ("Move", "to")
        return f"{verb} {who(event.seat)}'s squad {where} space {self._space(event.space)}."

    def on_squad_waited(self, event: events.SquadWaited, played: Played) -> str:
        return f"Leave {who(event.seat)}'s squad beside the board."

    def on_built(self, event: events.Built, played: Played) -> Direction:
        owner, picture = who(event.seat), pieces.building_icon(BUILDINGS.index(event.building), event.seat)
        paid = amounts({self.names[mineral]: number for mineral, number in event.paid.items()})
        cost = f" Return {paid} of theirs to the supply." * bool(paid)
        if event.space:
            outline = marks.outline(self.tables, event.space - 1, seat_color(event.seat))
            return Direction(f"Put a drill of {owner}'s on space {self._space(event.space)}.{cost}", picture, outline)
        swap = f" in place of a {event.replaced}" * bool(event.replaced)
        return Direction(f"Give {owner} a {event.building}{swap}.{cost}", picture)

    def on_traded(self, event: events.Traded, played: Played) -> Direction:
        given, taken = f"{event.count} {self.names[event.given]}", f"1 {self.names[event.taken]}"
        return Direction(f"Swap {given} of {who(event.seat)}'s for {taken} from the supply.", self._icon(event.taken))
