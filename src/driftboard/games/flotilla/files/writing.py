"""Components as a file that people go on editing: a line for each face, die and track."""

from typing import Any

from driftboard.engine.inline_toml import inline, pair

_LISTS = ("crew", "artifact", "objective", "tile")
_WIDTH = 120
_LEFT_OUT = {"toxicity": 0, "site": False, "building": False, "wedges": {}, "sonar": "", "needs": {}}


def _line(key: str, value: Any) -> str:
    whole = pair(key, value)
    if len(whole) <= _WIDTH or not isinstance(value, list):
        return f"{whole}\n"
    return pair(key, []).removesuffix("]") + "".join(f"\n  {inline(entry)}," for entry in value) + "\n]\n"


def _face(face: Any) -> Any:
    """Without what it does not have."""
    if not isinstance(face, dict):
        return face
    return {key: value for key, value in face.items() if key not in _LEFT_OUT or repr(value) != repr(_LEFT_OUT[key])}


def _tables(key: str, value: Any) -> str:
    """Those that a key is written as, or "" if it is a line."""
    if key in _LISTS and value and isinstance(value, list) and all(isinstance(entry, dict) for entry in value):
        return "".join(
            f"\n[[{key}]]{f' # {number}' * (key == 'tile')}\n" + "".join(_line(k, _face(v)) for k, v in entry.items())
            for number, entry in enumerate(value, 1)
        )
    if isinstance(value, dict):
        return f"\n[{pair(key, 0).removesuffix(' = 0')}]\n" + "".join(_line(*item) for item in value.items())
    return ""


def write_components(data: dict[str, Any]) -> str:
    tables = {key: _tables(key, value) for key, value in data.items()}
    return "".join(_line(key, value) for key, value in data.items() if not tables[key]) + "".join(tables.values())
