"""FL37: the objective sets that the option `objectives` names."""

from __future__ import annotations

from typing import Any

from driftboard.engine.errors import OptionError, quote
from driftboard.games.flotilla.rules.components import Objective, slug
from driftboard.games.flotilla.rules.words import SIDES, SINKSIDE, SKYSIDE


def side_at(place: int, players: int) -> int:
    """The side of the stack at a place in the row of objectives, from 0."""
    return SINKSIDE if place < players else SKYSIDE


def _fault(cause: str) -> OptionError:
    return OptionError(f"option objectives: {cause}")


def _listed(sets: list[list[Objective]]) -> str:
    names = [f"{number} {faces[SINKSIDE].name} or {faces[SKYSIDE].name}" for number, faces in enumerate(sets, 1)]
    return "The sets are " + ", ".join(names)


def _find(entry: Any, sets: list[list[Objective]], side: int) -> int:
    """Either face's name will do, and that of the side which will show comes first."""
    if isinstance(entry, int):
        if 1 <= entry <= len(sets):
            return entry - 1
    else:
        for face in (side, SKYSIDE if side == SINKSIDE else SINKSIDE):
            found = [number for number, faces in enumerate(sets) if slug(faces[face].name) == slug(entry)]
            if len(found) > 1:
                raise _fault(f"several sets are called {quote(entry)}, so give its number")
            if found:
                return found[0]
    raise _fault(f"there is no set {quote(entry)}. {_listed(sets)}")


def chosen_sets(entries: list[Any], sets: list[list[Objective]], players: int, version: int) -> list[int]:
    """The Sinkside's first. With none, they are drawn."""
    if not entries:
        return []
    if version < 2:
        raise _fault("rules version 1 draws the objective sets; to choose them, play rules version 2")
    wanted = len(SIDES) * players
    if len(sets) < wanted:
        raise _fault(f"{players} players choose {wanted} sets, and these components have only {len(sets)}")
    if len(entries) != wanted:
        order = f"{players} for the Sinkside and then {players} for the Skyside"
        raise _fault(f"name {wanted} sets, {order}, not {len(entries)}. {_listed(sets)}")
    chosen: list[int] = []
    for place, entry in enumerate(entries):
        number = _find(entry, sets, side_at(place, players))
        if number in chosen:
            faces = f"{sets[number][SINKSIDE].name} or {sets[number][SKYSIDE].name}"
            raise _fault(f"set {number + 1} ({faces}) is named twice, and its tiles can show only one side")
        chosen.append(number)
    return chosen
