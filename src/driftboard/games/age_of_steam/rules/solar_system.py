"""Solar System: what differs from the base game."""

from __future__ import annotations

from typing import Any, Final

from driftboard.games.age_of_steam.rules.game import SteamGame, Stop
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import BOX, COLORS, ENGINEER, NONE, SETUP, SPECIAL

SUN: Final = "sun"


class SolarGame(SteamGame):
    """Stops are the Sun, then the planets, then the moons. A link's path is its link space."""

    def __init__(self, players: int, board: dict[str, Any]) -> None:
        stops = [Stop(SUN, "Sun", COLORS.index("yellow"), None, 0)]  # SS1
        stops += [Stop(p["id"], p["name"], NONE, p.get("column"), p["goods"]) for p in board["planet"]]
        stops += [Stop(moon["id"], moon["name"], NONE, None, 0) for moon in board["moon"]]
        links = [f"link {first} {second}" for first, second in board["links"]]
        super().__init__(players, board, stops, links + [f"disk {color}" for color in COLORS])
        numbers = {stop.label: number for number, stop in enumerate(stops)}
        self.planets = len(board["planet"])
        self.first_disk = self.first_map_action + len(links)
        self.disks_of_each_color: int = BOX["solar-system"]["disks_of_each_color"]
        self.orbits: list[list[int]] = [[numbers[stop] for stop in orbit["stops"]] for orbit in board["orbit"]]
        self.spaces: list[tuple[int, int]] = [(numbers[first], numbers[second]) for first, second in board["links"]]
        # SS4
        self.in_orbit: list[bool] = [any(a in orbit and b in orbit for orbit in self.orbits) for a, b in self.spaces]
        self.prices: list[int] = [BOX["solar-system"]["in_orbit" if kind else "inter_orbit"] for kind in self.in_orbit]
        self.capacities: list[int] = [1 if kind else players - 1 for kind in self.in_orbit]

    def new_state(self) -> SolarState:
        return SolarState(self)

    def respell(self, words: list[str]) -> list[str]:
        if len(words) == 3 and words[0] == "link" and words[1:] not in self.board["links"]:
            return ["link", words[2], words[1]]
        return words

    def misspelling(self, words: list[str]) -> str:
        return "no link space joins those two" if words[:1] == ["link"] else super().misspelling(words)


class SolarState(SteamState):
    def __init__(self, system: SolarGame, old: SolarState | None = None) -> None:
        super().__init__(system, old)
        self.system = system
        self.stacks: list[int] = old.stacks.copy() if old else [0] * len(system.spaces)  # disks on each link space
        self.built: list[int] = old.built.copy() if old else []  # the spaces built on in this turn
        if old is None and system.planets:
            self.phase = SPECIAL

    def clone(self) -> SolarState:
        return SolarState(self.system, self)

    # SS2: the planets get their colors before any cube is drawn.

    def special_name(self) -> str:
        return "planets"

    def special_actions(self) -> list[int]:
        return [disk for disk in range(self.system.first_disk, self.system.action_count) if self.chance_weight(disk)]

    def chance_weight(self, action: int) -> int:
        if action < self.system.first_disk:
            return super().chance_weight(action)
        return self.system.disks_of_each_color - self.colors[1:].count(action - self.system.first_disk)

    def special_refusal(self, action: int) -> str:
        return "the planets are getting their colors" if action < self.system.first_disk else "no such disk is left"

    def special_step(self, action: int) -> None:
        self.progress += 1
        self.colors[self.progress] = action - self.system.first_disk
        if self.progress == self.system.planets:
            self.begin(SETUP, [])

    # SS4 and SS5: whole links in place of tiles.

    def build_actions(self) -> list[int]:
        every = range(self.system.first_map_action, self.system.first_disk)
        return [action for action in every if not self.build_obstacle(action)]

    def build_cost(self, action: int) -> int:
        return self.system.prices[action - self.system.first_map_action]

    def build_obstacle(self, action: int) -> str:
        system = self.system
        space = action - system.first_map_action
        if action >= system.first_disk:
            return "it is a build turn"
        if self.stacks[space] == system.capacities[space]:
            return "that link space is full"
        if self.built:
            in_orbit = int(system.in_orbit[self.built[0]]) + int(system.in_orbit[space])
            if len(self.built) == 2 or in_orbit > int(self.roles[self.to_move] == ENGINEER):
                return "a turn allows one in-orbit link or two inter-orbit links, or one of each with the engineer"
        return "you cannot pay for it" if system.prices[space] > self.cash[self.to_move] else ""

    def build(self, action: int) -> None:
        space = action - self.system.first_map_action
        self.stacks[space] += 1
        self.built.append(space)
        start, end = self.system.spaces[space]
        self.add_link(Link(start, end, self.to_move, 1, 1, [space]))  # SS6, SS10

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

    def after_growth(self) -> None:
        self.rotate()
        super().after_growth()
