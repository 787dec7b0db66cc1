"""What a course's games are played under, in words, so that a difference can be named."""

import json
import zlib
from typing import Any

from driftboard.engine.changes import SET
from driftboard.engine.errors import first_few
from driftboard.engine.game import Game

UNSET = "not set"


def _in_words(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict) and "name" in value:  # a map or a component file
        return f"{value['name']} (checksum {zlib.crc32(text.encode()):08x})"
    return value if isinstance(value, str) else text


def _of_game(game: Game) -> dict[str, str]:
    found: dict[str, Any] = {"players": game.players, "rules_version": game.rules_version} | game.options
    if isinstance(found.get(SET), dict):
        found |= found.pop(SET)
    return {name: _in_words(value) for name, value in found.items()}


def of_games(games: list[Game]) -> dict[str, str]:
    """A setting that is varied has its value at each table, in order."""
    tables = [_of_game(game) for game in games]
    found = {}
    for name in dict.fromkeys(name for table in tables for name in table):
        values = [table.get(name, UNSET) for table in tables]
        found[name] = ",".join(values if len(set(values)) > 1 else values[:1])
    return found


def differences(before: dict[str, str], now: dict[str, str]) -> str:
    pairs = {name: (before.get(name, UNSET), now.get(name, UNSET)) for name in before | now}
    return first_few([f"{name} was {old} and is now {new}" for name, (old, new) in pairs.items() if old != new])
