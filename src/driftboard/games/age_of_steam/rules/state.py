"""A position on any map. The methods under "What a map decides" are the ones that maps override."""

from __future__ import annotations

from typing import Any

from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.rules import auction, deliveries, goods, money, refusals, rounds
from driftboard.games.age_of_steam.rules.game import SteamGame
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import (
    BIDDING,
    BOX,
    BUILDING,
    CHOOSE,
    CHOOSING,
    COLORS,
    COLUMNS,
    CUBE,
    DELIVERING,
    DIE,
    DONE,
    DRAWING,
    GROWING,
    ISSUING,
    LETTERS,
    MOVING,
    NONE,
    PHASES,
    PRODUCING,
    ROLES,
    SETUP,
    SHARES,
    SPECIAL,
    URBANIZATION,
)


class SteamState(State):
    def __init__(self, rules: SteamGame, old: SteamState | None = None) -> None:
        super().__init__(rules, old)
        seats = rules.players
        stops = len(rules.stops)
        self.rules = rules
        self.round: int = old.round if old else 1
        self.phase: int = old.phase if old else SETUP
        self.progress: int = old.progress if old else 0  # cubes drawn in setup, dice rolled in growth
        self.order: list[int] = old.order.copy() if old else list(range(seats))  # solvent players only
        self.queue: list[int] = old.queue.copy() if old else []  # who is still to act in this phase

        self.cash: list[int] = old.cash.copy() if old else [BOX["start"]["cash"]] * seats
        self.shares: list[int] = old.shares.copy() if old else [BOX["start"]["shares"]] * seats
        self.locomotives: list[int] = old.locomotives.copy() if old else [BOX["start"]["locomotive"]] * seats
        self.income: list[int] = old.income.copy() if old else [0] * seats
        self.roles: list[int] = old.roles.copy() if old else [NONE] * seats
        self.bids: list[int] = old.bids.copy() if old else [0] * seats
        self.dropped: list[int] = old.dropped.copy() if old else []  # the first to drop comes first
        self.may_pass: int = old.may_pass if old else NONE
        self.may_urbanize: bool = old.may_urbanize if old else False
        self.upgraded: int = old.upgraded if old else 0  # a bit for each seat that has raised its locomotive

        self.bag: list[int] = old.bag.copy() if old else rules.cubes.copy()
        self.display: list[int] = old.display.copy() if old else [NONE] * rules.display_size
        self.drawn: list[int] = old.drawn.copy() if old else []  # production's cubes
        self.goods: list[int] = old.goods.copy() if old else [0] * (stops * 5)  # by stop * 5 + color
        self.colors: list[int] = old.colors.copy() if old else [stop.color for stop in rules.stops]
        self.new_cities: list[int] = old.new_cities.copy() if old else [NONE] * 8  # each letter's stop

        # Clones share the lists of links, so these are replaced and never changed in place.
        self.links: list[Link] = old.links if old else []
        self.links_at: list[list[Link]] = old.links_at.copy() if old else [[] for _ in range(stops)]
        self.cargo: int = old.cargo if old else NONE  # the color of the cube under way
        self.route: list[int] = old.route.copy() if old else []  # the stops that it has visited
        self.levels_left: int = old.levels_left if old else 0

    # What a map decides.

    def clone(self) -> SteamState:
        raise NotImplementedError

    def build_actions(self) -> list[int]:
        raise NotImplementedError

    def build_cost(self, action: int) -> int:
        raise NotImplementedError

    def build(self, action: int) -> None:
        raise NotImplementedError

    def build_obstacle(self, action: int) -> str:
        """Why one of the map's own actions is not a legal build now, or ""."""
        raise NotImplementedError

    def end_build_turn(self) -> None:
        raise NotImplementedError

    def urbanize_obstacle(self, stop: int) -> str:
        return "" if self.colors[stop] == NONE else "it is a city already"

    def urbanize(self, stop: int, letter: int) -> None:
        self.colors[stop] = self.rules.letter_colors[letter]
        self.new_cities[letter] = stop

    def abandon(self, seat: int) -> None:
        """AS14: a bankrupt player's track stays, ownerless."""
        self.set_links([link.ownerless() if link.owner == seat else link for link in self.links])

    def next_colors(self) -> list[int]:
        """Each stop's color in the next round."""
        return self.colors

    def after_growth(self) -> None:
        rounds.next_round(self)

    def special_name(self) -> str:
        raise NotImplementedError

    def special_actions(self) -> list[int]:
        raise NotImplementedError

    def special_refusal(self, action: int) -> str:
        raise NotImplementedError

    def special_step(self, action: int) -> None:
        raise NotImplementedError

    # What all maps share.

    def add_link(self, link: Link) -> None:
        self.links = self.links + [link]
        self.links_at[link.start] = self.links_at[link.start] + [link]
        self.links_at[link.end] = self.links_at[link.end] + [link]

    def set_links(self, links: list[Link]) -> None:
        self.links = links
        self.links_at = [[] for _ in self.colors]
        for link in links:
            self.links_at[link.start].append(link)
            self.links_at[link.end].append(link)

    def holder(self, role: int) -> int:
        for seat in self.order:
            if self.roles[seat] == role:
                return seat
        return NONE

    def begin(self, phase: int, queue: list[int]) -> None:
        """Start a phase in which these seats act in turn. With none, it belongs to chance."""
        self.phase = phase
        self.queue = queue
        self.progress = 0
        self.to_move = queue[0] if queue else CHANCE

    def next_in_queue(self) -> bool:
        self.queue.pop(0)
        if self.queue:
            self.to_move = self.queue[0]
        return len(self.queue) > 0

    def urbanize_actions(self) -> list[int]:
        if not self.may_urbanize or self.roles[self.to_move] != URBANIZATION:
            return []
        letters = [letter for letter in range(8) if self.new_cities[letter] == NONE]
        actions: list[int] = []
        for stop in range(len(self.colors)):
            if not self.urbanize_obstacle(stop):
                for letter in letters:
                    actions.append(self.rules.urbanize_action(stop, letter))
        return actions

    def legal_actions(self) -> list[int]:
        phase = self.phase
        if self.to_move == OVER:
            return []
        if phase == BUILDING:
            return [DONE] + self.urbanize_actions() + self.build_actions()
        if phase == MOVING:
            return deliveries.openings(self)
        if phase == DELIVERING:
            return deliveries.continuations(self)
        if phase == BIDDING:
            return auction.choices(self)
        if phase == ISSUING:
            return [SHARES + count for count in range(self.rules.most_shares - self.shares[self.to_move] + 1)]
        if phase == CHOOSING:
            return [CHOOSE + role for role in range(7) if self.holder(role) == NONE]
        if phase == PRODUCING:
            return goods.placements(self)
        if phase == GROWING:
            return [DIE + face for face in range(6)]
        if phase == SPECIAL:
            return self.special_actions()
        return [CUBE + color for color in range(5) if self.bag[color]]

    def is_legal(self, action: int) -> bool:
        # Long lists of builds and deliveries need not be made in order to check one.
        if self.phase == BUILDING:
            if action >= self.rules.first_map_action:
                return not self.build_obstacle(action)
            return action == DONE or action in self.urbanize_actions()
        if self.phase == MOVING and self.rules.ship <= action < self.rules.via:
            return deliveries.can_ship(self, (action - self.rules.ship) // 5, (action - self.rules.ship) % 5)
        return action in self.legal_actions()

    def chance_weight(self, action: int) -> int:
        return self.bag[action - CUBE] if action < DIE else 1

    def sample_chance(self, rng: Rng) -> int:
        if self.phase == GROWING:
            return DIE + rng.below(6)
        return super().sample_chance(rng)

    def perform(self, action: int) -> None:
        phase = self.phase
        if phase == BUILDING:
            rounds.build_step(self, action)
        elif phase in (MOVING, DELIVERING):
            deliveries.step(self, action)
        elif phase == BIDDING:
            auction.step(self, action)
        elif phase == ISSUING:
            rounds.issue(self, action - SHARES)
        elif phase == CHOOSING:
            rounds.choose(self, action - CHOOSE)
        elif phase == GROWING:
            goods.grow(self, action - DIE)
        elif phase == DRAWING:
            goods.draw(self, action - CUBE)
        elif phase == PRODUCING:
            goods.place(self, action)
        elif phase == SETUP:
            goods.set_up(self, action - CUBE)
        else:
            self.special_step(action)

    def refusal(self, action: int) -> str:
        return refusals.refusal(self, action)

    def scores(self) -> list[int]:
        return [money.score(self, seat) for seat in range(self.rules.players)]

    def winners(self) -> list[int]:
        if self.to_move != OVER or not self.order:
            return []
        scores = self.scores()
        best = max(scores[seat] for seat in self.order)
        return sorted(seat for seat in self.order if scores[seat] == best)

    def ending(self) -> str:
        if self.to_move != OVER:
            return ""
        return "last round" if len(self.order) > 1 else "bankruptcy"

    def phase_name(self) -> str:
        return self.special_name() if self.phase == SPECIAL else PHASES[self.phase]

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules
        labels = [stop.label for stop in rules.stops]
        cubes = [COLORS[cube] if cube != NONE else None for cube in self.display]
        starts = rules.column_starts
        return {
            "to_move": self.to_move,
            "round": self.round,
            "rounds": rules.rounds,
            "phase": self.phase_name(),
            "order": self.order.copy(),
            "queue": self.queue.copy(),
            "players": [
                {
                    "cash": self.cash[seat],
                    "income": self.income[seat],
                    "shares": self.shares[seat],
                    "locomotive": self.locomotives[seat],
                    "action": ROLES[self.roles[seat]] if self.roles[seat] != NONE else None,
                    "bid": self.bids[seat],
                    "bankrupt": seat not in self.order,
                }
                for seat in range(rules.players)
            ],
            "bag": dict(zip(COLORS, self.bag, strict=True)),
            "display": {name: cubes[starts[column] : starts[column + 1]] for column, name in enumerate(COLUMNS)},
            "drawn": [COLORS[cube] for cube in self.drawn],
            "new_cities": {LETTERS[letter]: labels[stop] for letter, stop in enumerate(self.new_cities) if stop >= 0},
            "stops": {
                label: {
                    "color": COLORS[self.colors[stop]] if self.colors[stop] != NONE else None,
                    "goods": [COLORS[color] for color in goods.cubes_at(self, stop)],
                }
                for stop, label in enumerate(labels)
            },
            "links": [
                {
                    "stops": [labels[link.start], labels[link.end]],
                    "owner": link.owner if link.owner != NONE else None,
                    "levels": link.levels,
                }
                for link in self.links
            ],
            "delivery": {"color": COLORS[self.cargo], "stops": [labels[s] for s in self.route]} if self.route else None,
        }
