"""Solar System: what differs from the base game."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.events import NOBODY
from driftboard.engine.game import Fixed, Game
from driftboard.engine.moves import Choice, Moves, Numbering, without
from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep, Step
from driftboard.games.age_of_steam.maps.solar_system.events import LinkBuilt, PlanetColored, PlanetsMoved
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.moves import ColorMoves
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.rules.tables import Stop, Tables
from driftboard.games.age_of_steam.rules.words import COLORS, ENGINEER, NONE, SETUP, SPECIAL

SUN: Final = "sun"
FIRST_PLANET: Final = 1  # the stops are the Sun, then the planets, then the moons
MOST_LINKS_IN_A_TURN: Final = 2
_TURN_LIMIT: Final = "a turn allows one in-orbit link or two inter-orbit links"
_TURN_LIMIT_OR_MIX: Final = _TURN_LIMIT + ", or one of each with the engineer"


def create(players: int, data: dict[str, Any], box: dict[str, Any]) -> SolarGame:
    stops = [Stop(SUN, "Sun", COLORS.index("yellow"))]  # SS1
    stops += [Stop(p["id"], p["name"], NONE, p.get("column"), p["goods"]) for p in data["planet"]]
    stops += [Stop(moon["id"], moon["name"], goods=moon.get("goods", 0)) for moon in data["moon"]]
    tables = Tables(players, data, box, stops)
    return SolarGame(tables, System(tables, box["solar-system"]))


class LinkMoves(Choice):
    def __init__(self, numbering: Numbering, names: list[str]) -> None:
        super().__init__(numbering, "link", "space", names)

    def space(self, action: i64) -> i64:
        return self.value(action)


class System(Fixed):
    """The orbits and the link spaces. A link's path is its link space."""

    def __init__(self, tables: Tables, numbers: dict[str, int]) -> None:
        data, stops = tables.data, tables.stop_numbers
        self.names: list[str] = [f"{first} {second}" for first, second in data["links"]]
        self.link = LinkMoves(tables.numbering, self.names)
        self.disk = ColorMoves(tables.numbering, "disk")
        self.link_income = tables.link_income
        self.planets = len(data["planet"])
        self.disks_of_each_color = numbers["disks_of_each_color"]
        self.orbits: list[list[int]] = [[stops[stop] for stop in orbit["stops"]] for orbit in data["orbit"]]
        self.spaces: list[tuple[int, int]] = [(stops[first], stops[second]) for first, second in data["links"]]
        # SS4
        self.in_orbit: list[bool] = [any(a in orbit and b in orbit for orbit in self.orbits) for a, b in self.spaces]
        self.prices: list[int] = [numbers["in_orbit" if kind else "inter_orbit"] for kind in self.in_orbit]
        self.capacities: list[int] = [1 if kind else tables.players - 1 for kind in self.in_orbit]

    def link_on(self, space: int, owner: int) -> Link:
        """SS6 and SS10: a disk is one piece, and takes one level."""
        start, end = self.spaces[space]
        return Link(start, end, owner, pieces=1, levels=1, path=[space], income=self.link_income)


@mypyc_attr(allow_interpreted_subclasses=True)
class SolarGame(SteamGame):
    def __init__(self, tables: Tables, system: System) -> None:
        super().__init__(tables)
        self.system = system

    def new_state(self) -> SolarState:
        return SolarState(self, self.tables, self.system)

    def player_actions(self) -> list[int]:
        return without(super().player_actions(), [self.system.disk])

    def respell(self, words: list[str]) -> list[str]:
        if len(words) == 3 and words[0] == "link" and " ".join(words[1:]) not in self.system.names:
            return ["link", words[2], words[1]]
        return words

    def misspelling(self, words: list[str]) -> str:
        return "no link space joins those two" if words[:1] == ["link"] else super().misspelling(words)


@mypyc_attr(allow_interpreted_subclasses=True)
class SolarState(SteamState):
    def __init__(self, game: Game, tables: Tables, system: System, old: SolarState | None = None) -> None:
        super().__init__(game, tables, old)
        self.system = system
        self.stacks: list[int] = old.stacks.copy() if old else [0] * len(system.spaces)  # disks on each link space
        self.built: list[int] = old.built.copy() if old else []  # the spaces built on in this turn
        if old is None and system.planets:
            self.phase = SPECIAL

    def clone(self) -> SolarState:
        return SolarState(self.game, self.tables, self.system, self)

    def special_step(self) -> Step[Any] | None:
        return COLORING

    # SS4 and SS5: whole links in place of tiles.

    def build_moves(self) -> Moves:
        return self.system.link

    def build_actions(self) -> list[int]:
        if not self._turn_allows(in_orbit=False):  # and so neither kind
            return []
        return [action for action in self.system.link.every() if not self.build_obstacle(action)]

    def _turn_allows(self, in_orbit: bool) -> bool:
        if not self.built:
            return True
        may_mix = self.tables.engineer.extra_tiles > 0 and self.roles[self.to_move] == ENGINEER
        in_orbits = int(self.system.in_orbit[self.built[0]]) + int(in_orbit)
        return len(self.built) < MOST_LINKS_IN_A_TURN and in_orbits <= int(may_mix)

    def build_obstacle(self, action: int) -> str:
        system = self.system
        space = system.link.space(action)
        if self.stacks[space] == system.capacities[space]:
            return "that link space is full"
        if not self._turn_allows(system.in_orbit[space]):
            return _TURN_LIMIT_OR_MIX if self.tables.engineer.extra_tiles > 0 else _TURN_LIMIT
        return "you cannot pay for it" if self.to_pay(system.prices[space]) > self.cash[self.to_move] else ""

    def build_cost(self, action: int) -> int:
        return self.system.prices[self.system.link.space(action)]

    def build(self, action: int, price: int) -> None:
        space: int = self.system.link.space(action)
        link, discount = self.system.link_on(space, self.to_move), self.discount_on(action) if self.listening else 0
        self.stacks[space] += 1
        self.built.append(space)
        self.add_link(link)
        if self.listening:
            self.report(LinkBuilt(self.to_move, "building", self.tables.ends_of(link), price, discount))

    def end_build_turn(self) -> None:
        self.built = []

    def urbanize_obstacle(self, stop: int) -> str:
        return "" if self.colors[stop] == NONE else "only an empty moon can be urbanized"  # SS7

    # SS8 and SS9: colors and new city tiles move on; goods, links and numbered columns stay.

    def next_spaces(self) -> list[int]:
        """Where what is on each stop will be after the round."""
        onward = list(range(len(self.colors)))
        for orbit in self.system.orbits:
            held = [stop for stop in orbit if self.colors[stop] != NONE]
            for place, stop in enumerate(held):
                onward[stop] = held[(place + 1) % len(held)]
        return onward

    def next_colors(self) -> list[int]:
        colors = self.colors.copy()
        for stop, there in enumerate(self.next_spaces()):
            colors[there] = self.colors[stop]
        return colors

    def rotate(self) -> None:
        onward = self.next_spaces()
        self.colors = self.next_colors()
        self.new_cities = [stop if stop == NONE else onward[stop] for stop in self.new_cities]
        if self.listening:
            labels = self.tables.labels
            moved = {labels[stop]: labels[there] for stop, there in enumerate(onward) if there != stop}
            self.report(PlanetsMoved(NOBODY, "end of round", moved))

    def after_growth(self) -> None:
        self.rotate()
        super().after_growth()


class Coloring(ChanceStep[SolarState]):
    """SS2: the planets get their colors before any cube is drawn."""

    def legal(self, position: SolarState) -> list[int]:
        return [action for action in position.system.disk.every() if self.weight(position, action)]

    def weight(self, position: SolarState, action: int) -> int:
        return self._disks_left(position)[position.system.disk.color(action)]

    def sample(self, position: SolarState, rng: Rng) -> int:
        return position.system.disk.action(rng.weighted(self._disks_left(position)))

    def _disks_left(self, position: SolarState) -> list[int]:
        left = [position.system.disks_of_each_color] * len(COLORS)
        for planet in range(FIRST_PLANET, FIRST_PLANET + position.progress):
            left[position.colors[planet]] -= 1
        return left

    def perform(self, position: SolarState, action: int) -> None:
        planet, color = FIRST_PLANET + position.progress, position.system.disk.color(action)
        position.colors[planet] = color
        position.progress += 1
        if position.listening:
            position.report(PlanetColored(NOBODY, "setup", position.tables.labels[planet], COLORS[color]))
        if position.progress == position.system.planets:
            position.enter(SETUP, [])

    def refusal(self, position: SolarState, action: int) -> str:
        return "no such disk is left" if position.system.disk.contains(action) else ""


COLORING: Final[Coloring] = Coloring("planets", "the planets are getting their colors")
