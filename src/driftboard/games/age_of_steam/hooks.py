"""What another package needs for a map with rules of its own. docs/own-rules.md is the manual."""

import copy
import functools
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import create_model

from driftboard.engine.errors import Error
from driftboard.engine.events import NOBODY
from driftboard.engine.files import parse_toml, read_bytes
from driftboard.engine.models import Lower, Model
from driftboard.engine.moves import Choice, Moves, without
from driftboard.engine.observation import Blocks, seats_from
from driftboard.engine.steps import AutomaticStep, ChanceStep, Step
from driftboard.games.age_of_steam.hook_checks import HookError, check_notations, check_own, guard_hooks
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
    "HookError", "Model", "OwnAction", "QueueStep", "SteamMap", "Step", "Tables", "hex_map",
]  # fmt: skip
_MOST_OWN_MOVES = 500  # in one round


class BySeat(list[int]):
    """A number for each seat. Observations begin such a list with the observer."""


class HexRules(HexState):
    """A position on hexes, to subclass. What a map remembers goes in `own`, which is copied, stored and observed."""

    own_actions: ClassVar[tuple[OwnAction, ...]] = ()

    def __init_subclass__(cls) -> None:
        guard_hooks(cls, HexRules)

    def __init__(self, game: "_OwnGame", old: "HexRules | None" = None) -> None:
        super().__init__(game, game.tables, game.board, old)
        kept = vars(old.own) if old else {}
        self.own: SimpleNamespace = SimpleNamespace(**{name: copy.copy(value) for name, value in kept.items()})
        self._begun: int = old._begun if old else 0  # how often the map's own step has, in this round
        if old is None:
            fields = set(vars(self))
            self.set_up()
            check_own(type(self).__qualname__, vars(self.own), set(vars(self)) - fields)
            if unknown := [place for place in self.markers() if place not in self.board.grid.numbers]:
                raise self._fault(f"markers names '{unknown[0]}', which is no hex such as 'H7'")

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

    def next_step(self) -> Step[Any]:
        """It is asked once after each move, so a step that would never end or has no move shows here."""
        self._begun = self._begun + 1 if self.phase == SPECIAL else 0
        if self.phase == SPECIAL:
            self._check_own_step(self.special_step())
        return super().next_step()

    def _check_own_step(self, step: Step[Any] | None) -> None:
        if not isinstance(step, Step):
            raise self._fault(f"special_step must return the step that enter(SPECIAL, ...) begins, not {step!r}")
        name = type(step).__qualname__
        if self._begun > _MOST_OWN_MOVES:
            raise self._fault(f"{name} has had {_MOST_OWN_MOVES} moves in one round: it must end with next_round()")
        if isinstance(step, QueueStep) and not self.queue:
            raise self._fault(f"no seat is left to choose in {name}: give enter some, and end with next_round()")

    def proceed(self) -> None:
        super().proceed()
        if self.phase == SPECIAL and not self.legal_actions():
            raise self._fault(f"{type(self.step()).__qualname__}.legal has no move: enter the step only if it has one")

    def legal_actions(self) -> list[int]:
        return sorted(super().legal_actions())

    def _fault(self, cause: str) -> HookError:
        return HookError(f"{type(self).__module__}.{type(self).__qualname__}: {cause}")

    def to_dict(self) -> dict[str, Any]:
        own = {name: list(value) if isinstance(value, list) else value for name, value in vars(self.own).items()}
        return super().to_dict() | {"own": own}


class _OwnGame(HexGame):
    def __init__(self, rules: type[HexRules], players: int, data: dict[str, Any], box: dict[str, Any]) -> None:
        tables = Tables(players, data, box, read_stops(data), own_actions=list(rules.own_actions))
        board = HexBoard(tables, box)
        own_moves = rules.number_moves(tables)
        check_notations(rules.__qualname__, tables.numbering.notations)
        super().__init__(tables, board)
        self.rules, self.own_moves = rules, own_moves

    def new_state(self) -> HexRules:
        return self.rules(self)

    def player_actions(self) -> list[int]:
        if self.own_moves is not None and isinstance(self.new_state().special_step(), ChanceStep):
            return without(super().player_actions(), [self.own_moves])
        return super().player_actions()


@functools.lru_cache(maxsize=16)
def _first_state(game: Any) -> HexRules:
    state: HexRules = game.new_state()
    return state


def _observe(state: HexRules, seat: int) -> Blocks:
    stops = range(len(state.colors))
    blocks, first = observe(state, seat), vars(_first_state(state.game).own)
    blocks["accepts"] = [state.accepts(stop, color) for stop in stops for color in range(COLOR_COUNT)]
    for name, value in vars(state.own).items():
        if name not in first or (isinstance(value, list) and len(value) != len(first[name])):
            raise state._fault(f"own.{name} must be made by set_up and keep its length, or it cannot be observed")
        if isinstance(value, BySeat):
            value = [value[other] for other in seats_from(seat, len(value))]
        blocks[f"own_{name}"] = list(value) if isinstance(value, list) else [value]
    return blocks


def hex_map(
    key: str,
    title: str,
    blurb: str,
    folder: str | Path,
    rules: type[HexRules],
    keys: type[Model] | None = None,
) -> SteamMap:
    """A map with the base game's table, bots and measures. `keys` are further keys of its files."""
    if not (isinstance(rules, type) and issubclass(rules, HexRules)):
        raise HookError(f"hex_map: rules must be a subclass of HexRules, not {rules!r}")
    board = Path(folder, "board.toml")
    try:
        players = tuple(sorted(parse_toml(read_bytes(board))["players"]))
    except (Error, KeyError) as error:
        raise HookError(f"{board} {error if isinstance(error, Error) else 'has no players'}") from None
    bases: Any = (keys, StandardMap) if keys else StandardMap
    its_key: Any = Annotated[Literal[key], Lower]
    model = create_model(f"{rules.__name__}Map", __base__=bases, rules=(its_key, ...))
    base = standard.MAP
    return SteamMap(
        key,
        title,
        players,
        blurb,
        board.parent,
        model=model,
        rules=functools.partial(_OwnGame, rules),
        strategy=base.strategy,
        view=base.view,
        measures=base.measures,
        observe=_observe,
        rulebook=base.rulebook,
        house="",
        planes=base.planes,
    )
