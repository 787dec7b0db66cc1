"""What another package needs for a map with rules of its own. docs/own-rules.md is the manual."""

import copy
import functools
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import create_model

from driftboard.engine.events import NOBODY
from driftboard.engine.models import Lower, Model
from driftboard.engine.moves import Choice, Moves
from driftboard.engine.observation import Blocks, seats_from
from driftboard.engine.steps import AutomaticStep, ChanceStep, Step
from driftboard.games.age_of_steam.maps import standard
from driftboard.games.age_of_steam.maps.standard.model import StandardMap
from driftboard.games.age_of_steam.maps.standard.observation import observe
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard, read_stops
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import Change
from driftboard.games.age_of_steam.maps.steam_map import SteamMap
from driftboard.games.age_of_steam.rules.roles import OwnAction
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS, NONE, SPECIAL

__all__ = [
    "COLORS", "NOBODY", "NONE", "SPECIAL", "AutomaticStep", "BySeat", "ChanceStep", "Change", "Choice", "HexRules",
    "Model", "OwnAction", "QueueStep", "SteamMap", "Step", "Tables", "hex_map",
]  # fmt: skip


class BySeat(list[int]):
    """A number for each seat. Observations begin such a list with the observer."""


class HexRules(HexState):
    """A position on hexes, to subclass. What a map remembers goes in `own`, which is copied, stored and observed."""

    own_actions: ClassVar[tuple[OwnAction, ...]] = ()

    def __init__(self, game: "_OwnGame", old: "HexRules | None" = None) -> None:
        super().__init__(game, game.tables, game.board, old)
        kept = vars(old.own) if old else {}
        self.own: SimpleNamespace = SimpleNamespace(**{name: copy.copy(value) for name, value in kept.items()})
        if old is None:
            self.set_up()

    def set_up(self) -> None:
        """Give `own` its fields: whole numbers, and lists of them that keep their length."""

    @classmethod
    def number_moves(cls, tables: Tables) -> Moves | None:
        """Make the block of moves of the map's own step, if it has one."""
        return None

    @property
    def own_moves(self) -> Any:
        game: Any = self.game
        return game.own_moves

    def clone(self) -> Self:
        game: Any = self.game
        return type(self)(game, self)

    def to_dict(self) -> dict[str, Any]:
        own = {name: list(value) if isinstance(value, list) else value for name, value in vars(self.own).items()}
        return super().to_dict() | {"own": own}


class _OwnGame(HexGame):
    def __init__(self, rules: type[HexRules], players: int, data: dict[str, Any], box: dict[str, Any]) -> None:
        tables = Tables(players, data, box, read_stops(data), own_actions=list(rules.own_actions))
        board = HexBoard(tables, box)
        own_moves = rules.number_moves(tables)
        super().__init__(tables, board)
        self.rules, self.own_moves = rules, own_moves

    def new_state(self) -> HexRules:
        return self.rules(self)


def _observe(state: HexRules, seat: int) -> Blocks:
    stops = range(len(state.colors))
    blocks = observe(state, seat)
    blocks["accepts"] = [state.accepts(stop, color) for stop in stops for color in range(COLOR_COUNT)]
    for name, value in vars(state.own).items():
        if isinstance(value, BySeat):
            value = [value[other] for other in seats_from(seat, len(value))]
        blocks[f"own_{name}"] = list(value) if isinstance(value, list) else [value]
    return blocks


def hex_map(
    key: str,
    title: str,
    players: tuple[int, ...],
    blurb: str,
    folder: Path,
    rules: type[HexRules],
    keys: type[Model] | None = None,
) -> SteamMap:
    """A map with the base game's table, bots and measures. `keys` are further keys of its files."""
    bases: Any = (keys, StandardMap) if keys else StandardMap
    its_key: Any = Annotated[Literal[key], Lower]
    model = create_model(f"{rules.__name__}Map", __base__=bases, rules=(its_key, ...))
    base = standard.MAP
    return SteamMap(
        key,
        title,
        players,
        blurb,
        folder,
        model=model,
        rules=functools.partial(_OwnGame, rules),
        strategy=base.strategy,
        view=base.view,
        measures=base.measures,
        observe=_observe,
        rulebook=base.rulebook,
        house="",
    )
