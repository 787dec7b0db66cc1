"""HTML and SVG as strings. Whatever is not Markup already is escaped, so users' text stays text."""

import functools
import html
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, cast

from markupsafe import Markup

__all__ = ["NOTHING", "Markup", "join", "remembered", "tag"]
NOTHING = Markup("")
P = ParamSpec("P")


def remembered(draw: Callable[P, Markup]) -> Callable[P, Markup]:
    """For pieces that every scene draws again. Types count, since text equals the markup that it looks like."""
    return cast(Callable[P, Markup], functools.lru_cache(4000, typed=True)(draw))


@functools.cache
def _attribute(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def _text(child: Any) -> str:
    if isinstance(child, str):
        return child if type(child) is Markup else html.escape(child)
    if isinstance(child, Iterable):
        return "".join(map(_text, child))
    return "" if child is None or child is False else str(child)


def join(*children: Any) -> Markup:
    """Strings, numbers and nested iterables of them. None and False are left out."""
    return Markup(_text(children))


def tag(name: str, /, *children: Any, **attributes: Any) -> Markup:
    """An element. `stroke_width` stands for stroke-width and `class_` for class; None and False are left out."""
    parts = [name]
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else html.escape(str(value))
            parts.append(f'{_attribute(key)}="{text}"')
    return Markup(f"<{' '.join(parts)}>{_text(children)}</{name}>")
