"""A map as a file that people go on editing: a line for each stop, link and change of the box."""

from typing import Any

import tomli_w

from driftboard.engine.inline_toml import inline, pair
from driftboard.engine.paths import BOX

_LISTED = ("terrain", "city", "ferry", "city_link", "planet")  # tomli-w would give each of their values a line


def _written(key: str, value: Any) -> str:
    if key == BOX and isinstance(value, dict):
        return f"[{BOX}]\n" + "".join(f"{pair(name, change)}\n" for name, change in value.items())
    if key in _LISTED and value and isinstance(value, list):
        return f"{key} = [\n" + "".join(f"  {inline(entry)},\n" for entry in value) + "]\n"
    return tomli_w.dumps({key: value}, multiline_strings=True, indent=2)


def write_map(data: dict[str, Any]) -> str:
    parts = [_written(key, value) for key, value in data.items()]
    tables = [part for part in parts if part.startswith("[")]  # they must come last
    return "\n".join(["".join(part for part in parts if part not in tables), *tables])
