"""The terms that a table plays on, in words."""

from dataclasses import dataclass
from typing import Any

from driftboard.engine import registry
from driftboard.engine.game import Game
from driftboard.engine.options import Option
from driftboard.table.match import Match


@dataclass(frozen=True)
class Term:
    label: str
    value: str
    changed: bool = False  # from what a new table of this edition has


def _in_words(option: Option, value: Any) -> str:
    if option.kind == "content":
        return f"{value['name']} (house design)" if value.get("house") else str(value["name"])
    if option.kind == "switch":
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def terms_of(match: Match, game: Game) -> list[Term]:
    usual = registry.configure(game.name, None, registry.edition_of(game).options, None)
    terms = [Term("Players", str(game.players))]
    for option in registry.box(game.name).options:
        value = game.options[option.name]
        terms.append(Term(option.label, _in_words(option, value), value != usual.options[option.name]))
    hints_by_agreement = match.allows_hints() and match.is_between_people()
    return [
        *terms,
        Term("Rules version", str(game.rules_version), game.rules_version != usual.rules_version),
        Term("Hints", "allowed" if match.allows_hints() else "not allowed", hints_by_agreement),
    ]
