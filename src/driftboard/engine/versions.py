"""Rules versions, and the numbers that a box has in each.

A `box.toml` holds the numbers of version 1. A table `[version.2]` holds what differs in version 2, and so on. Under
`[fingerprints]` each released version has a digest of its numbers, so that no edit can change old games unnoticed.
`added` there lists the paths of numbers that were fixed in code at first. That digest leaves them out, and the one
under `with_added` has them.
"""

import functools
import hashlib
import json
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.engine.errors import ContentError


@dataclass(frozen=True)
class RulesVersion:
    number: int
    box: dict[str, Any]  # shared between games, so never changed


@functools.cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _overlaid(box: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return box | {
        key: _overlaid(box[key], value) if isinstance(value, dict) and key in box else value
        for key, value in changes.items()
    }


def fingerprint(box: dict[str, Any]) -> str:
    """Comments and layout do not count. The order of keys does, since it can number the actions."""
    return hashlib.sha256(json.dumps(box).encode()).hexdigest()[:12]


def _without(box: dict[str, Any], path: list[str]) -> dict[str, Any]:
    """A "*" stands for every key."""
    key, rest = path[0], path[1:]
    if not rest:
        return {name: value for name, value in box.items() if name != key}
    return {name: _without(value, rest) if key in (name, "*") else value for name, value in box.items()}


def as_released(path: Path, box: dict[str, Any]) -> dict[str, Any]:
    """The numbers of a box.toml without those that were added after their version's release."""
    for added in _read(path).get("fingerprints", {}).get("added", []):
        box = _without(box, added.split("."))
    return box


def newest_version(path: Path) -> int:
    return max(map(int, _read(path).get("version", {})), default=1)


@functools.cache
def read_version(path: Path, number: int) -> RulesVersion:
    """A version with its numbers from a `box.toml`. Raises ContentError if a released version's have been edited."""
    box = dict(_read(path))
    changes, digests = box.pop("version", {}), box.pop("fingerprints", {})
    for later in range(2, number + 1):
        box = _overlaid(box, changes.get(str(later), {}))
    checks = [(digests, as_released(path, box)), (digests.get("with_added", {}), box)]
    if any(known.get(str(number)) not in (None, fingerprint(numbers)) for known, numbers in checks):
        raise ContentError(
            f"{path}: the numbers of rules version {number} have been edited, which would change the games played "
            f"under it. Put them back, and write the new ones under [version.{newest_version(path) + 1}]"
        )
    return RulesVersion(number, box)
