"""A server's studies. Each is a folder like any study's, with a card that says what it is and how it stands."""

import contextlib
import json
import re
import secrets
import shutil
import time
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from driftboard.engine.errors import Error
from driftboard.engine.processes import remove_if_orphaned
from driftboard.lab import saving, study
from driftboard.lab.design import Study
from driftboard.lab.runner import Machines

CARD = "card.json"
_ID = re.compile(r"[\w-]{22}", re.ASCII)
State = Literal["running", "ready", "stopped", "failed"]


@dataclass(frozen=True)
class Card:
    title: str
    started: float
    total: int
    state: State = "running"
    error: str = ""


def _read_card(folder: Path) -> Card:
    try:
        card = Card(**json.loads(saving.read(folder / CARD)))
        return replace(card, title=str(card.title), started=float(card.started))
    except (ValueError, TypeError):
        return Card("A study", folder.stat().st_mtime, 0, "failed", f"its file {CARD} is damaged")


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root = root  # made when the first study is
        self._lent: dict[str, tuple[Path, Card]] = {}

    def folder(self, key: str) -> Path:
        return self._lent[key][0] if key in self._lent else self.root / key

    def card(self, key: str) -> Card | None:
        if key in self._lent:
            return self._lent[key][1]
        try:
            return _read_card(self.root / key) if _ID.fullmatch(key) else None
        except (FileNotFoundError, NotADirectoryError):
            return None

    def cards(self) -> dict[str, Card]:
        """The newest first."""
        keys = [*self._lent, *(path.parent.name for path in self.root.glob(f"*/{CARD}"))]
        found = [(key, card) for key in keys if (card := self.card(key))]
        return dict(sorted(found, key=lambda pair: -pair[1].started))

    def add(self, design: Study, title: str) -> str:
        key = secrets.token_urlsafe(16)
        try:
            self.folder(key).mkdir(parents=True)
            study.write_design(design, self.folder(key))
            self._write(key, Card(title, time.time(), design.total))
        except OSError as error:
            shutil.rmtree(self.folder(key), ignore_errors=True)
            raise Error(f"the server cannot store the study: {error.strerror}") from error
        return key

    def lend(self, folder: Path) -> str:
        """Show a finished study that lies elsewhere. Nothing in it is changed."""
        design, key = study.read_study(folder, with_networks=False), secrets.token_urlsafe(16)
        if not (folder / "report.html").exists():
            raise Error(f"{folder} has no report yet; run the command that began this study again, to finish it")
        self._lent[key] = folder, Card(folder.resolve().name, time.time(), design.total, "ready")
        return key

    def _write(self, key: str, card: Card) -> None:
        saving.write(self.folder(key) / CARD, json.dumps(asdict(card)))

    def mark(self, key: str, state: State, error: str = "") -> None:
        if card := self.card(key):
            self._write(key, replace(card, state=state, error=error))

    def remove(self, key: str) -> None:
        if not self._lent.pop(key, None):
            (self.folder(key) / CARD).unlink(missing_ok=True)  # first, so that no half of a study is listed
            shutil.rmtree(self.folder(key), ignore_errors=True)

    def keep_latest(self, most: int) -> None:
        for key, card in list(self.cards().items())[most:]:
            if card.state != "running":
                self.remove(key)


class _Unwanted(Exception):
    pass


def conduct(folder: Path, scheduler: str, is_temporary: bool) -> bool:
    """In a worker. False if the study was stopped meanwhile, as another of the server's processes may do."""
    from driftboard.lab import report

    if is_temporary:
        remove_if_orphaned(folder.parent)

    def check(played: int) -> None:
        if not (folder / CARD).exists() or _read_card(folder).state != "running":
            raise _Unwanted

    with contextlib.suppress(_Unwanted):
        check(0)
        report.conduct(study.read_study(folder), folder, Machines(1, scheduler), check)
        return True
    return False
