"""The game and the state that each map builds on. The state leaves each question to its phase's step."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from driftboard.engine.events import NOBODY
from driftboard.engine.game import OVER, Game
from driftboard.engine.moves import without
from driftboard.engine.sets import members
from driftboard.engine.steps import Step
from driftboard.games.age_of_steam.rules import money, words
from driftboard.games.age_of_steam.rules.events import FinalScore, PhaseBegan
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps import (
    actions,
    auction,
    build,
    delivery,
    first_order,
    growth,
    move,
    payday,
    production,
    setup,
    shares,
)
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLORS, COLUMNS, LETTERS, NONE, SETUP, SPECIAL

_BY_PHASE: Final[dict[int, Step[Any]]] = {
    words.SETUP: setup.STEP,
    words.ISSUING: shares.STEP,
    words.BIDDING: auction.STEP,
    words.CHOOSING: actions.STEP,
    words.BUILDING: build.STEP,
    words.MOVING: move.STEP,
    words.DELIVERING: delivery.STEP,
    words.PAYDAY: payday.STEP,
    words.DRAWING: production.DRAW_STEP,
    words.PRODUCING: production.STEP,
    words.GROWING: growth.STEP,
}
_STEPS: Final[list[Step[Any] | None]] = [_BY_PHASE.get(phase) for phase in range(max(_BY_PHASE) + 1)]  # for speed


@mypyc_attr(allow_interpreted_subclasses=True)
class SteamGame(Game):
    def __init__(self, tables: Tables) -> None:
        """Make it once the map has numbered its own moves."""
        super().__init__(tables.players, tables.numbering.notations)
        self.tables = tables
        self.edition = tables.data["rules"]

    def new_state(self) -> SteamState:
        raise NotImplementedError

    def player_actions(self) -> list[int]:
        tables, via = self.tables, self.tables.via
        actions = without(super().player_actions(), [tables.cube, tables.die, tables.first_order])
        return [action for action in actions if not (via.contains(action) and via.owner(action) >= self.players)]

    def misspelling(self, words: list[str]) -> str:
        place = 2 if words[:1] == ["ship"] else 1
        if len(words) == 3 and words[0] in ("ship", "via", "urbanize"):
            if not any(label.lower() == words[place] for label in self.tables.labels):
                return "this board has no such city or town"
        return super().misspelling(words)


def _color_name(color: int) -> str | None:
    return CITY_COLORS[color] if color != NONE else None


@mypyc_attr(allow_interpreted_subclasses=True)
class SteamState(Position):
    def clone(self) -> SteamState:
        raise NotImplementedError

    def special_step(self) -> Step[Any] | None:
        """The step of the SPECIAL phase, on a map that has one."""
        return None

    def step(self) -> Step[Any]:
        if self.phase == SETUP and self.queue:
            return first_order.STEP
        step = self.special_step() if self.phase == SPECIAL else _STEPS[self.phase]
        assert step is not None
        return step

    def all_steps(self) -> list[Step[Any]]:
        special = self.special_step()
        return list(_BY_PHASE.values()) + [first_order.STEP] + ([] if special is None else [special])

    def report_scores(self) -> None:
        self.report(PhaseBegan(NOBODY, self.ending(), self.round, "scoring"))
        for seat in sorted(self.order):
            income, shares_issued, track = money.score_parts(self, seat)
            self.report(FinalScore(seat, "final scoring", income, shares_issued, track, self.further_points(seat)))

    def scores(self) -> list[int]:
        return [money.score(self, seat) for seat in range(self.tables.players)]

    def ranking_scores(self) -> list[int]:
        """A bankrupt company scores 0 and a solvent one may score less, yet any of those beats it."""
        tables, scores = self.tables, self.scores()
        deepest_debt = tables.points_per_share * max(tables.most_shares, tables.starting_shares)
        bankrupt = min(-deepest_debt, min(scores)) - 1
        return [score if seat in self.order else bankrupt for seat, score in enumerate(scores)]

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

    def to_dict(self) -> dict[str, Any]:
        tables, labels = self.tables, self.tables.labels
        data: dict[str, Any] = {
            "to_move": self.to_move,
            "round": self.round,
            "rounds": tables.rounds,
            "phase": self.phase_name(),
            "order": self.order.copy(),
            "queue": self.queue.copy(),
            "players": [
                {
                    "cash": self.cash[seat],
                    "income": self.income[seat],
                    "shares": self.shares[seat],
                    "locomotive": self.locomotives[seat],
                    "action": tables.roles[self.roles[seat]] if self.roles[seat] != NONE else None,
                    "bid": self.bids[seat],
                    "bankrupt": seat not in self.order,
                }
                for seat in range(tables.players)
            ],
            "bag": dict(zip(COLORS, self.bag, strict=True)),
            "display": {name: [_color_name(cube) for cube in self.column_cubes(n)] for n, name in enumerate(COLUMNS)},
            "drawn": [COLORS[cube] for cube in self.drawn],
            "new_cities": {
                LETTERS[letter]: labels[stop] for letter, stop in enumerate(self.new_cities) if stop != NONE
            },
            "stops": {
                label: {
                    "color": _color_name(self.colors[stop]),
                    "goods": [COLORS[cube] for cube in self.cubes_at(stop)],
                }
                for stop, label in enumerate(labels)
            },
            "links": [
                {
                    "stops": tables.ends_of(link),
                    "owner": link.owner if link.owner != NONE else None,
                    "levels": link.levels,
                }
                for link in self.links
            ],
            "delivery": {"color": COLORS[self.cargo], "stops": [labels[s] for s in self.route]} if self.route else None,
        }
        if not tables.plain_stops:
            for stop, label in enumerate(labels):
                data["stops"][label]["accepts"] = [COLORS[color] for color in members(self.accepted_colors(stop))]
        if tables.engineer.dearest_only:
            data["discount_had"] = self.discount_had
        return data
