"""The actions in words, under the numbers in force."""

import itertools

from driftboard.drawing.widgets import listing
from driftboard.games.age_of_steam.rules.roles import Engineer
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import ENGINEER, ROLES

_USES = {
    "first-move": "deliver before the others",
    "first-build": "build before the others",
    "locomotive": "gain a level at once",
    "urbanization": "place a new city",
    "production": "add cubes to the display",
    "turn-order": "pass once in the next auction",
}
_SHORTEST_SPAN = 3  # of rounds that are written as their first and last


def title(name: str) -> str:
    """From an action's name in moves."""
    return name[:1].upper() + name[1:].replace("-", " ")


def discount(engineer: Engineer) -> str:
    """It completes "Lets you ...", or is "" if there is none."""
    if not engineer.has_discount:
        return ""
    what = "your dearest build" if engineer.dearest_only else "each build"
    if engineer.percent_off == 100:
        return f"get {what} free"
    offs = [f"{engineer.percent_off}%"] * bool(engineer.percent_off)
    offs += [f"${engineer.dollars_off}"] * bool(engineer.dollars_off)
    return f"get {' and then '.join(offs)} off {what}"


def use(tables: Tables, role: int) -> str:
    """It completes "Lets you ..."."""
    if role >= len(ROLES):
        return tables.own_actions[role - len(ROLES)].use
    if role != ENGINEER:
        return _USES[ROLES[role]]
    gifts = ["build more in your turn" * bool(tables.engineer.extra_tiles), discount(tables.engineer)]
    return ", and ".join(filter(None, gifts)) or "build no more than the others"


def in_play(tables: Tables) -> list[int]:
    """The roles that can be chosen in some round."""
    return [role for role, rounds in enumerate(tables.role_rounds) if rounds]


def left_out(tables: Tables) -> list[str]:
    return [title(name) for name, rounds in zip(tables.roles, tables.role_rounds, strict=True) if not rounds]


def only_in(tables: Tables, role: int) -> str:
    """As in "only in rounds 2 and 4", or "" for one that every round has."""
    rounds = tables.role_rounds[role]
    if len(rounds) == tables.rounds:
        return ""
    spans: list[str] = []
    for _, run in itertools.groupby(rounds, lambda number: number - rounds.index(number)):
        numbers = list(map(str, run))
        spans += [f"{numbers[0]}–{numbers[-1]}"] if len(numbers) >= _SHORTEST_SPAN else numbers
    return f"only in round{'s' * (len(rounds) > 1)} {listing(spans)}"


def explanation(tables: Tables, role: int) -> str:
    when = only_in(tables, role)
    return f"Lets you {use(tables, role)}." + f" It can be chosen {when}." * bool(when)
