"""What the lab counts in Age of Steam."""

from driftboard.engine.measures import Measure, Measures
from driftboard.games.age_of_steam.rules import deliveries
from driftboard.games.age_of_steam.rules.game import SteamGame
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.pack_ice import PackIceState
from driftboard.games.age_of_steam.rules.solar_system import SolarState
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import CHOOSE, CHOOSING, DELIVERING, NONE, OWNERS, ROLES

LATE_ROUNDS = 3


class SteamMeasures(Measures):
    unit = "rounds"
    declared = (
        Measure("bankrupt", "Bankruptcies", "rate", "The share of companies that went bankrupt."),
        Measure("roles", "The worth of each action", "win", "How often its chooser won, counted for each choice."),
        Measure("bids", "What each action's chooser had bid", "mean", "In dollars."),
        Measure("links", "Delivery lengths", "spread", "In links."),
        Measure("cracked", "Deliveries lengthened by cracks", "rate", f"In the last {LATE_ROUNDS} rounds."),
        Measure("cities", "Cities used", "rate", "The share of games in which a delivery began or ended there."),
        Measure("track", "Where track is built", "heat", "The deeper the color, the more games had track there."),
    )

    def __init__(self, game: SteamGame) -> None:
        super().__init__(game)
        self.choices: list[tuple[int, int]] = []
        self.used: set[int] = set()

    def before(self, state: SteamState, action: int) -> None:
        if state.phase == CHOOSING:
            self.choices.append((state.to_move, action - CHOOSE))
            self.add("bids", ROLES[action - CHOOSE], state.bids[state.to_move])
        if state.phase == DELIVERING and state.colors[end := (action - state.rules.via) // OWNERS] == state.cargo:
            self.used |= {state.route[0], end}
            self.add("links", len(state.route))
            link = deliveries.link_for(state, action)
            if isinstance(state, PackIceState) and link and state.round > state.rules.rounds - LATE_ROUNDS:
                levels = state.locomotives[state.to_move] - state.levels_left + link.levels
                self.add("cracked", "late deliveries", levels > len(state.route))

    def finish(self, state: SteamState) -> None:
        rules, winners = state.rules, state.winners()
        self.add("bankrupt", "companies", rules.players - len(state.order), rules.players)
        for seat, role in self.choices:
            self.add_result("roles", ROLES[role], seat, winners)
        for number, stop in enumerate(rules.stops):
            if stop.column or stop.color != NONE:
                self.add("cities", f"{stop.name} ({stop.label})", number in self.used)
        if isinstance(state, HexState):
            for here in state.board.land:
                self.add("track", state.board.grid.names[here], state.tiles[here] > 0)
        if isinstance(state, SolarState):
            for link, disks in zip(rules.board["links"], state.stacks, strict=True):
                self.add("track", " ".join(link), disks > 0)

    def length(self, state: SteamState) -> int:
        return state.round

    def kind(self, move: str) -> str:
        return move if move.startswith("choose") else super().kind(move)

    def failures(self, state: SteamState) -> dict[str, list[bool]]:
        return {"bankrupt": [seat not in state.order for seat in range(self.game.players)]}
