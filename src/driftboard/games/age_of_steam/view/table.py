"""The Age of Steam table, on any map."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Line, Look, Scene
from driftboard.drawing.view import View
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.game import SteamGame
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import (
    BIDDING,
    BUILDING,
    CHOOSING,
    DELIVERING,
    ISSUING,
    MOVING,
    PRODUCING,
)
from driftboard.games.age_of_steam.view import decisions, log, panels
from driftboard.games.age_of_steam.view.board import Board, Decision
from driftboard.games.age_of_steam.view.hex_board import HexBoard
from driftboard.games.age_of_steam.view.pack_ice import IceBoard
from driftboard.games.age_of_steam.view.solar_system import SolarBoard

BOARDS: dict[str, Any] = {"standard": HexBoard, "solar-system": SolarBoard, "pack-ice": IceBoard}
_DOING = {
    "shares": "is issuing shares",
    "auction": "is bidding",
    "actions": "is choosing an action",
    "build": "is building",
    "move": "is moving goods",
    "delivery": "is moving goods",
    "production": "is placing cubes",
    "cracks": "is cracking the ice",
}


class SteamView(View):
    def __init__(self, game: SteamGame) -> None:
        super().__init__(game)
        self.board: Board = BOARDS[game.edition](game)
        self.switches = self.board.switches

    def _decision(self, state: SteamState, look: Look) -> Decision:
        board, phase = self.board, state.phase
        if phase == BUILDING:
            return board.building(state, look)
        if phase == MOVING:
            return decisions.moving(board, state, look)
        if phase == DELIVERING:
            return decisions.delivering(board, state)
        if phase == PRODUCING:
            return decisions.producing(state, look)
        if phase == BIDDING:
            return decisions.bidding(state, look)
        simple = {ISSUING: decisions.shares, CHOOSING: decisions.roles}
        return simple[phase](state) if phase in simple else board.special(state)

    def scene(self, state: SteamState, look: Look) -> Scene:
        board, rules = self.board, state.rules
        decision = self._decision(state, look) if look.acting else Decision("")
        legal = state.legal_actions() if look.acting and state.phase == MOVING else []
        cubes = board.cubes(state, legal)
        # Cubes lie under the overlay, unless they are what is to be clicked.
        layers = [decision.overlay, cubes] if legal else [cubes, decision.overlay]
        return Scene(
            board.frame,
            join(board.draw(state, look), layers),
            board.backdrop,
            ground=board.ground,
            status=f"Round {state.round} of {rules.rounds} · {state.phase_name()} · {rules.board['name']}",
            doing=_DOING.get(state.phase_name(), "to move"),
            prompt=decision.prompt,
            controls=decision.controls,
            seats=[panels.company(state, seat) for seat in range(rules.players)],
            focus=decision.focus,
            needs_panel="Auction" if state.phase == BIDDING else "Goods",
            panels=panels.panels(state, board.stock(state)),
        )

    def narrate(self, before: SteamState, action: int, after: SteamState, memory: dict[str, Any]) -> Line | None:
        return log.narrate(self.board, before, action, after, memory)

    def breakdown(self, state: SteamState) -> dict[str, list[Any]]:
        rate = money.POINTS_PER_DOLLAR
        parts = {
            f"Income × {rate}": [rate * income for income in state.income],
            f"Shares × −{rate}": [-rate * shares for shares in state.shares],
            "Track": [money.track_points(state, seat) for seat in range(state.rules.players)],
        }
        return {name: [n if seat in state.order else "–" for seat, n in enumerate(row)] for name, row in parts.items()}

    def ending(self, state: SteamState) -> str:
        return "The last round has been played." if len(state.order) > 1 else "Fewer than two companies are solvent."

    def topic(self, state: SteamState) -> str:
        return state.phase_name()

    def heat(self, shares: dict[str, float]) -> Markup:
        return self.board.heat(shares)
