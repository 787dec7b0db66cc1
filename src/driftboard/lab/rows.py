"""A study's rows, one for each game, in files that spreadsheets open."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from driftboard.engine.files import as_cell

COLUMNS = ["row", "variant", "seed", "bots", "ending", "length", "steps", "winners"]
FILES = ("games.csv", "skill.csv")


def as_csv(rows: list[list[Any]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([as_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return out.getvalue().encode()


def header(columns: list[str], texts: list[str]) -> bytes:
    """Excel reads accents in the `texts` only after a byte order mark, which other tools are happier without."""
    return (b"" if all(text.isascii() for text in texts) else "\ufeff".encode()) + as_csv([columns])


def read_rows(folder: Path) -> Iterator[dict[str, str]]:
    """The variants' games, and then the duels'."""
    for name in FILES:
        if (folder / name).exists():
            with (folder / name).open(encoding="utf-8-sig", errors="replace", newline="") as file:
                yield from csv.DictReader(file)


def scores_in(row: dict[str, str]) -> list[str]:
    return [cell for column, cell in row.items() if cell and str(column).startswith("score_p")]
