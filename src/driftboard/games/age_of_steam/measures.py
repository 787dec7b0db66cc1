"""What the lab counts on every map."""

from typing import Any

from driftboard.drawing.widgets import count
from driftboard.engine.events import Event
from driftboard.engine.measures import Measure, Measures
from driftboard.games.age_of_steam.rules.events import ActionChosen, Delivered
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.rules.words import NONE


class SteamMeasures(Measures):
    unit = "rounds"
    stalls = ("bankruptcy",)
    declared: tuple[Measure, ...] = (
        Measure("bankrupt", "Bankruptcies", "rate", "The share of companies that went bankrupt."),
        Measure("roles", "Wins by action", "win", "How often its chooser won, counted for each choice.", "choose"),
        Measure("bids", "What each action's chooser had bid", "mean", "In dollars."),
        Measure("links", "Delivery lengths", "spread", "In links."),
        Measure("cities", "Cities used", "rate", "The share of games in which a delivery began or ended there."),
        Measure("track", "Where track is built", "heat", "The deeper the color, the more games had track there."),
    )

    def __init__(self, game: SteamGame) -> None:
        super().__init__(game)
        self.choices: list[ActionChosen] = []
        self.used: set[str] = set()

    def hear_event(self, event: Event) -> None:
        if isinstance(event, ActionChosen):
            self.choices.append(event)
            self.add("bids", event.action, event.bid)
        elif isinstance(event, Delivered):
            self.used |= {event.stops[0], event.stops[-1]}
            self.add("links", len(event.links))
            self.did(event.seat, f"delivers over {count(len(event.links), 'link')}")

    def track(self, state: Any) -> dict[str, bool]:
        """Whether each place where the map can have track has some."""
        raise NotImplementedError

    def finish(self, state: SteamState) -> None:
        tables, winners = state.tables, state.winners()
        self.add("bankrupt", "companies", tables.players - len(state.order), tables.players)
        for choice in self.choices:
            self.add_result("roles", choice.action, choice.seat, winners)
        for stop in tables.stops:
            if stop.column or stop.color != NONE:
                self.add("cities", f"{stop.name} ({stop.label})", stop.label in self.used)
        for place, built in self.track(state).items():
            self.add("track", place, built)

    def length(self, state: SteamState) -> int:
        return state.round

    def kind(self, move: str) -> str:
        return move if move.startswith("choose") else super().kind(move)

    def failures(self, state: SteamState) -> dict[str, list[bool]]:
        return {"bankrupt": [seat not in state.order for seat in range(self.game.players)]}
