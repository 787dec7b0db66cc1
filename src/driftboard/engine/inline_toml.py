"""TOML values on one line, which tomli-w would spread over many."""

from typing import Any

import tomli_w


def pair(key: str, value: Any) -> str:
    return tomli_w.dumps({key: 0}).removesuffix("0\n") + inline(value)


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(pair(key, inner) for key, inner in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").removesuffix("\n")
