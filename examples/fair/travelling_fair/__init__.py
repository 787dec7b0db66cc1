"""The Travelling Fair: an Age of Steam map with rules of its own. rules.md has them in words."""

from pathlib import Path

from pydantic import Field

from driftboard.games.age_of_steam import hooks


class Keys(hooks.Model):
    fair_bonus: int = Field(1, ge=0, le=5, title="Income for a delivery to the fair")
    stall_points: int = Field(2, ge=0, le=10, title="Points for a stall")


class Fair(hooks.HexRules):
    own_actions = (hooks.OwnAction("stall", "open a stall, for points at the end", worth=1.5),)

    def set_up(self) -> None:
        self.own.fair = 0  # its stop: at first, the file's first city
        self.own.stalls = hooks.BySeat([0] * self.tables.players)

    def is_by_the_fair(self, here: int) -> bool:
        return self.board.grid.edge_toward(here, self.board.stop_hexes[self.own.fair]) != hooks.NONE

    def track_cost(self, here: int, change: hooks.Change) -> int:
        return super().track_cost(here, change) + self.is_by_the_fair(here)

    def track_obstacle(self, here: int, change: hooks.Change) -> str:
        return "no tile is replaced beside the fair" if change.old.pieces and self.is_by_the_fair(here) else ""

    def accepts(self, stop: int, color: int) -> bool:
        return stop == self.own.fair or super().accepts(stop, color)

    def delivery_bonus(self, seat: int, color: int, start: int, end: int, links: int) -> int:
        at_the_fair: int = self.tables.data["fair_bonus"] if end == self.own.fair else 0
        return super().delivery_bonus(seat, color, start, end, links) + at_the_fair

    def action_chosen(self, seat: int, name: str) -> None:
        if name == "stall":
            self.own.stalls[seat] += 1
            self.tell(seat, f"opens a stall, and now has {self.own.stalls[seat]}")

    def further_points(self, seat: int) -> dict[str, int]:
        return super().further_points(seat) | {"stalls": self.own.stalls[seat] * self.tables.data["stall_points"]}

    def markers(self) -> dict[str, str]:
        return {self.tables.labels[self.own.fair]: "Fair"}

    @classmethod
    def number_moves(cls, tables: hooks.Tables) -> hooks.Choice:
        return hooks.Choice(tables.numbering, "fair", "stop", tables.labels)

    def after_growth(self) -> None:
        self.enter(hooks.SPECIAL, [self.order[-1]])

    def special_step(self) -> "Moving":
        return MOVING


class Moving(hooks.QueueStep[Fair]):
    def legal(self, position: Fair) -> list[int]:
        cities = [stop for stop, color in enumerate(position.colors) if color != hooks.NONE]
        return [position.own_moves.action(stop) for stop in cities if stop != position.own.fair or len(cities) == 1]

    def perform(self, position: Fair, action: int) -> None:
        position.own.fair = position.own_moves.value(action)
        position.tell(position.to_move, f"sends the fair to {position.tables.stops[position.own.fair].name}")
        position.next_round()

    def refusal(self, position: Fair, action: int) -> str:
        return "the fair goes to another city" if position.own_moves.contains(action) else ""


MOVING = Moving("fair", "the fair is moving on to another city")
BLURB = "Age of Steam with a fair that takes any goods, and moves on every round."
MAP = hooks.hex_map("travelling-fair", "The Travelling Fair", BLURB, Path(__file__).parent, Fair, Keys)
