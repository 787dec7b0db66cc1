"""What the lab counts on Pack Ice."""

from driftboard.engine.events import Event
from driftboard.engine.measures import Measure
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame
from driftboard.games.age_of_steam.maps.standard.measures import HexMeasures
from driftboard.games.age_of_steam.rules.events import Delivered, PhaseBegan

LATE_ROUNDS = 3


class IceMeasures(HexMeasures):
    declared = (
        *HexMeasures.declared,
        Measure("cracked", "Deliveries lengthened by cracks", "rate", f"In the last {LATE_ROUNDS} rounds."),
    )

    def __init__(self, game: PackIceGame) -> None:
        super().__init__(game)
        self.rounds = game.tables.rounds
        self.late = False

    def hear_event(self, event: Event) -> None:
        super().hear_event(event)
        if isinstance(event, PhaseBegan):
            self.late = event.round > self.rounds - LATE_ROUNDS
        elif isinstance(event, Delivered) and self.late:
            self.add("cracked", "late deliveries", event.levels > len(event.links))
