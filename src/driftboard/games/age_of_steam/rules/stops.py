"""Cities and towns, as they are printed."""

from __future__ import annotations

from typing import Any

from driftboard.games.age_of_steam.rules.words import COLORLESS, COLORS, NONE, NOT_GIVEN, OWN_COLORS


def listed(value: Any) -> list[str]:
    """What a file gives as one word, several or none."""
    if value is None or value == NOT_GIVEN:
        return []
    return [value] if isinstance(value, str) else list(value)


def city_color(value: Any) -> int:
    """The first of a city's colors."""
    names = listed(value)
    return COLORS.index(names[0]) if names else COLORLESS


class Stop:
    """`label` is how moves name it. `color` and `column` are the first, if it has several."""

    def __init__(
        self, label: str, name: str, color: int = NONE, column: str | list[str] | None = None, goods: int = 0
    ) -> None:
        self.label = label
        self.name = name
        self.color = color
        self.further_colors: list[int] = []
        self.columns = listed(column)
        self.column: str | None = self.columns[0] if self.columns else None
        self.goods = goods
        self.accepts: str = OWN_COLORS
        self.bonus = 0  # income for whoever delivers to it

    def is_plain(self) -> bool:
        """Whether it accepts just the one color that it shows, if any."""
        return self.accepts == OWN_COLORS and not self.further_colors


def read_city(label: str, entry: dict[str, Any]) -> Stop:
    city = Stop(label, entry["name"], city_color(entry["color"]), entry.get("column"), entry["goods"])
    city.further_colors = [COLORS.index(name) for name in listed(entry["color"])[1:]]
    city.accepts = entry.get("accepts", OWN_COLORS)
    city.bonus = entry.get("bonus", 0)
    return city
