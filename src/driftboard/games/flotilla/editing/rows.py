"""Cards, tiles, artifacts and objectives as the rows of a spreadsheet."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import dropwhile
from typing import Any, Literal

from pydantic import Field, ValidationError

from driftboard.engine.errors import ContentError, OptionError, first_few, quote, unknown
from driftboard.engine.files import as_cell
from driftboard.engine.models import Model, cause_of, validate
from driftboard.games.flotilla.editing import cells
from driftboard.games.flotilla.files.models import Artifact, Crew, ObjectiveSet, Tile
from driftboard.games.flotilla.rules.components import slug
from driftboard.games.flotilla.rules.effects import Origin, read_effects
from driftboard.games.flotilla.rules.words import GUILDS, SIDES


@dataclass(frozen=True)
class Column:
    path: str  # of its key in an entry, with dots
    example: str
    form: cells.Form = cells.TEXT
    may_be_blank: bool = False  # whether a blank cell is a value, though the key must be there


def _objective_columns(side: str, name: str, per: str) -> dict[str, Column]:
    return {
        f"{side} name": Column(f"{side}.name", name),
        f"{side} points": Column(f"{side}.values", "3, 2, 2", cells.NUMBERS),
        f"{side} per": Column(f"{side}.per", per),
        f"{side} needs": Column(f"{side}.needs", "tiles 4", cells.NEEDS),
    }


COLUMNS: dict[str, dict[str, Column]] = {
    "crew": {
        "name": Column("name", "Pilot"),
        "guild": Column("guild", "traders"),
        "tier": Column("tier", "1", cells.NUMBER),
        "sail": Column("sinkside.sail", "2", cells.NUMBER),
        "sinkside": Column("sinkside.effects", "currency 3, transactions 4", cells.EFFECTS, True),
        "income": Column("skyside.income", "4", cells.NUMBER),
        "skyside": Column("skyside.effects", "transactions 3, build 1", cells.EFFECTS, True),
    },
    "tile": {
        "depth": Column("sinkside.depth", "deep"),
        "resource": Column("sinkside.resource", "kelp"),
        "toxicity": Column("sinkside.toxicity", "1", cells.NUMBER),
        "island": Column("sinkside.site", "yes", cells.SWITCH),
        "wedges": Column("sinkside.wedges", "ne red, w purple", cells.WEDGES),
        "district": Column("skyside.district", "founders"),
        "cost": Column("skyside.cost", "2 scrap, 1 fuel", cells.COST, True),
        "deck": Column("skyside.deck", "n se", cells.WORDS, True),
        "site": Column("skyside.site", "no", cells.SWITCH),
        "building": Column("skyside.building", "yes", cells.SWITCH),
        "sonar": Column("skyside.sonar", "e sw", cells.WORDS),
    },
    "artifact": {
        "name": Column("name", "Compass"),
        "guild": Column("guild", "founders"),
        "discovery": Column("discovery", "points 3, draw 1", cells.EFFECTS, True),
        "bonus": Column("bonus", "build 1", cells.EFFECTS, True),
    },
    "objective": _objective_columns(SIDES[0], "Reef", "shallow") | _objective_columns(SIDES[1], "Spire", "seals"),
}
_MODELS: dict[str, type[Model]] = {"crew": Crew, "tile": Tile, "artifact": Artifact, "objective": ObjectiveSet}
_NUMBER = "number"  # a heading: the place in its list of the entry that the row replaces
_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks")  # headings whose cells are for people
_OF_RESOURCES = ("resource", "cost")  # headings
_MOST_ROWS = 1000


class Entries(Model):
    part: Literal["crew", "tile", "artifact", "objective"]
    entries: list[dict[str, Any]] = Field([], max_length=_MOST_ROWS)


class Pasted(Entries):
    text: str
    resources: list[str] = Field([], max_length=len(GUILDS))  # the draft's; without them, words are left to its check


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Those that are not blank, each with its number."""
    text = text.removeprefix("\ufeff").replace("\xa0", " ")
    lines = [line for line in re.sub(r'"[^"]*"', "_", text).splitlines() if line.strip()]
    has_semicolons = 2 * sum(";" in line for line in lines) > len(lines)
    delimiter = "\t" if any("\t" in line for line in lines) else ";" if has_semicolons else ","
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error as error:
        raise ContentError(f"these are no rows of a spreadsheet: {error}") from None
    tidy = [[re.sub(r"^'(?=[=+@-])", "", cell.strip()) for cell in row] for row in rows]
    return [(number, row) for number, row in enumerate(tidy, 1) if any(row)]


def _headings(row: list[str], columns: dict[str, Column]) -> list[str] | None:
    """None if it is a row like the others."""
    known = {name: name for name in [*columns, _NUMBER, *_NOTES]} | {"#": _NUMBER, "": ""}
    known |= {column.path.replace(".", " "): name for name, column in columns.items()}
    names = [" ".join(re.sub(r"[._]", " ", cell.lower()).split()) for cell in row]
    if 2 * sum(name in known for name in names if name) < sum(map(bool, names)):
        return None
    for name in names:
        if name not in known:
            raise ContentError(unknown("heading", name, [*columns, _NUMBER, _NOTES[1]]))
    headings = [known[name] for name in names]
    if twice := [name for name in columns if headings.count(name) > 1]:
        raise ContentError(f"the heading {quote(twice[0])} stands twice")
    return headings


def _below_titles(rows: list[tuple[int, list[str]]], columns: dict[str, Column]) -> list[tuple[int, list[str]]]:
    """Rows of one cell are a title if headings follow them."""
    rest = list(dropwhile(lambda numbered: sum(map(bool, numbered[1])) == 1, rows))
    return rest if rest and _headings(rest[0][1], columns) else rows


def _changed(entry: dict[str, Any], given: dict[str, str], columns: dict[str, Column]) -> dict[str, Any]:
    """The keys of columns that were not pasted stay as they are."""
    changed = {key: dict(value) if isinstance(value, dict) else value for key, value in entry.items()}
    for name, column in columns.items():
        side, _, key = column.path.rpartition(".")
        if side and not isinstance(changed.get(side), dict):
            changed[side] = {}
        table = changed[side] if side else changed
        if name in given:
            table.pop(key, None)
        if given.get(name) or (column.may_be_blank and key not in table):
            try:
                table[key] = column.form.read(given.get(name, ""))
            except ValueError as error:
                raise ValueError(f"{name}: {error}, as in {quote(column.example)}") from None
    return changed


def _checked(part: str, entry: dict[str, Any]) -> dict[str, Any]:
    try:
        return _MODELS[part].model_validate(entry).model_dump(exclude_none=True)
    except ValidationError as failure:
        fault = failure.errors()[0]
    path = ".".join(map(str, fault["loc"]))
    name = next((name for name, column in COLUMNS[part].items() if f"{path}.".startswith(f"{column.path}.")), path)
    is_missing = fault["type"] == "missing"
    raise ValueError(
        f"{name}: " + ("must not be blank" if is_missing else f"{cause_of(fault)} (found {quote(fault['input'])})")
    )


def _check_words(entry: dict[str, Any], columns: dict[str, Column], resources: list[str]) -> None:
    """Effects and costs are only text to the models."""
    for name, column in columns.items():
        text = _cell(entry, column)
        if column.form is cells.EFFECTS:
            try:
                read_effects(text, resources, Origin(name))
            except ContentError as error:
                raise ValueError(f"{name}: {error}") from None
        elif name in _OF_RESOURCES and (strange := [word for word in text.split() if word not in resources]):
            raise ValueError(f"{name}: {unknown('resource', strange[0], resources)}")


def _place(given: dict[str, str], entries: list[dict[str, Any]], part: str) -> int:
    """Of the entry that a row stands for, by its number or its name, or else the end of the list."""
    if given.get(_NUMBER):
        number = cells.NUMBER.read(given[_NUMBER])
        if not isinstance(number, int) or not 1 <= number <= len(entries) + 1:
            raise ValueError(f"{_NUMBER}: should be from 1 to {len(entries) + 1}, not {quote(given[_NUMBER])}")
        return number - 1
    heading = next(iter(COLUMNS[part]))
    names = [slug(_cell(entry, COLUMNS[part][heading])) for entry in entries] if heading.endswith("name") else []
    name = slug(given.get(heading, ""))
    return names.index(name) if name and name in names else len(entries)


def pasted(request: dict[str, Any]) -> dict[str, Any]:
    """The list with these rows in it. If any row is faulty, none is taken."""
    asked = validate(Pasted, request, OptionError)
    columns, entries = COLUMNS[asked.part], list(asked.entries)
    rows = _below_titles(_rows(asked.text), columns)
    headings = _headings(rows[0][1], columns) if rows else None
    rows = rows[bool(headings) :]
    if not 0 < len(rows) <= _MOST_ROWS:
        raise ContentError(f"paste from 1 to {_MOST_ROWS:,} rows, beside any headings")
    advice = (
        "" if headings else f": the {len(columns)} columns begin with {next(iter(columns))}, unless headings are pasted"
    )
    headings, faults = headings or list(columns), []
    places: dict[int, int] = {}  # the row of each entry that has been pasted
    for number, row in rows:
        given = dict(zip(headings, row + [""] * len(headings), strict=False))
        try:
            if stray := [
                cell for name, cell in zip(headings + [""] * len(row), row, strict=False) if cell and not name
            ]:
                raise ValueError(f"{quote(stray[0])} is in no column{advice}")
            if (place := _place(given, entries, asked.part)) in places:
                raise ValueError(f"it has the name or the number of row {places[place]}")
            entries += [{}] * (place == len(entries))
            places[place] = number
            entries[place] = _checked(asked.part, _changed(entries[place], given, columns))
            if asked.resources:
                _check_words(
                    entries[place], {name: columns[name] for name in given if name in columns}, asked.resources
                )
        except ValueError as error:
            faults.append(f"row {number}, {error}")
    if faults:
        raise ContentError(first_few(faults))
    added = len(entries) - len(asked.entries)
    return {"entries": entries, "first": min(places), "added": added, "changed": len(places) - added}


def _cell(entry: dict[str, Any], column: Column) -> str:
    value: Any = entry
    for key in column.path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return "" if value is None else column.form.write(value)


def copied(request: dict[str, Any]) -> dict[str, Any]:
    """With headings and tabs, as a spreadsheet takes them."""
    asked = validate(Entries, request, OptionError)
    columns, out = COLUMNS[asked.part], io.StringIO()
    numbered = asked.part == "tile"  # the others have names
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow([_NUMBER] * numbered + list(columns))
    for number, entry in enumerate(asked.entries, 1):
        writer.writerow([str(number)] * numbered + [as_cell(_cell(entry, column)) for column in columns.values()])
    return {"text": out.getvalue()}
