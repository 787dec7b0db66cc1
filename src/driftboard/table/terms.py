"""The terms that a table plays on: in words, and changing its clock."""

import time
from dataclasses import dataclass
from typing import Any

from driftboard.engine import registry
from driftboard.engine.box import OptionNote
from driftboard.engine.game import Game
from driftboard.engine.options import Option
from driftboard.engine.values import changed_by_set, is_content_changed, own_numbers
from driftboard.table.change import Change
from driftboard.table.errors import Forbidden
from driftboard.table.match import Match
from driftboard.table.texts import DAY, duration

MOST_CHANGES_SHOWN = 300


@dataclass(frozen=True)
class Term:
    label: str
    value: str
    changed: bool = False  # from what a new table of this edition has


def _entry_names(entries: list[Any], menus: list[list[str]]) -> list[str]:
    """Set-up sends the number of a name in its menu."""
    named = [dict(enumerate(menu, 1)).get(entry, entry) for entry, menu in zip(entries, menus, strict=False)]
    return [str(name) for name in named + entries[len(named) :]]


def _in_words(option: Option, value: Any, game: Game) -> str:
    if option.kind == "content":
        marks = ["house design"] * bool(value.get("house")) + ["with changes"] * is_content_changed(game)
        return f"{value['name']} ({', '.join(marks)})" if marks else str(value["name"])
    if option.kind == "switch":
        return "yes" if value else "no"
    if option.kind == "list":
        return ", ".join(_entry_names(value, list(registry.slots_of(game).get(option.name, {}).values())))
    return "none" if value is None else str(value)


def changed_terms(game: Game, most: int) -> list[Term]:
    """The numbers that were changed for this game."""
    found = changed_by_set(game)
    terms = [Term(difference.name, difference.beside_usual(), True) for difference in found[:most]]
    return terms + [Term("More changes", str(len(found) - most), True)] * (len(found) > most)


def own_terms(game: Game) -> list[Term]:
    """The numbers that its map or components bring."""
    return [Term(number.name, number.beside_usual()) for number in own_numbers(game)]


def terms_of(match: Match, game: Game) -> list[Term]:
    edition, notes = registry.edition_of(game), registry.option_notes_of(game)
    plain, offered = (registry.configure(game.name, None, edition.options | own, None) for own in ({}, edition.offered))
    usual = offered if all(game.options[name] == offered.options[name] for name in edition.offered) else plain
    shipped = [usual.options, *(registry.completed(game.name, board.options, None) for board in edition.boards)]
    terms = [Term("Players", str(game.players))]
    for option in registry.box(game.name).options:
        if option.name not in game.options:  # a newer one, at its default
            continue
        value = game.options[option.name]
        is_other = all(value != options.get(option.name, option.default) for options in shipped)
        is_changed = option.kind == "content" and is_content_changed(game)
        label = notes.get(option.name, OptionNote()).label or option.label
        terms.append(Term(label, _in_words(option, value, game), is_other or is_changed))
    terms += changed_terms(game, MOST_CHANGES_SHOWN)
    hints_by_agreement = match.allows_hints() and match.is_between_people()
    clock = match.settings.get("clock", 0)
    if clock:
        terms.append(Term("Clock", f"{duration(clock)} for a turn", True))
    if match.is_real():
        terms.append(Term("Dice and draws", "entered by the players, at a real table", True))
    return [
        *terms,
        Term("Rules version", str(game.rules_version), game.rules_version != usual.rules_version),
        Term("Hints", "allowed" if match.allows_hints() else "not allowed", hints_by_agreement),
    ]


def set_clock(change: Change, asker: str, seconds: int) -> None:
    """The turn under way gets the whole new time, so that nobody can be caught out by it."""
    match = change.match
    if seconds == match.settings.get("clock", 0):
        return
    change.check_unfinished()
    if change.actor != match.host_hash and (match.settings.get("clock") or seconds < DAY):
        raise Forbidden("only whoever started a table can change its clock; others can give it one of a day or more")
    match.settings["clock"], match.turn_began = seconds, time.time()
    deed = f"has set the clock to {duration(seconds)} for a turn" if seconds else "has stopped the clock"
    change.remark(news := f"{asker} {deed}.")
    change.tell("seat", news, match.owned_seats())
