"""A study: its design, playing it into a folder, resuming it, and making any of its games again."""

import contextlib
import csv
import functools
import io
import itertools
import json
import os
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from driftboard.bots.levels import LEVELS, master_name
from driftboard.bots.play import game_seed, play_game
from driftboard.engine import registry
from driftboard.engine.errors import Error, OptionError
from driftboard.engine.interrupts import uninterrupted
from driftboard.engine.records import Record
from driftboard.engine.setting import with_changes
from driftboard.lab import carrying, saving, tally
from driftboard.lab.lineup import Lineup, duel
from driftboard.lab.runner import Machines, in_order
from driftboard.lab.tally import Tally
from driftboard.lab.watching import COMMON, Watcher

FORMAT = 1
COLUMNS = ["row", "variant", "seed", "bots", "ending", "length", "steps", "winners"]
FILES = ("games.csv", "skill.csv")
SKILL_GAMES = 60
SAVE_SECONDS = 1.0


@dataclass
class Study:
    """`games` of each variant, and then `duel_games` of each duel. All lineups meet the same seeds."""

    variants: list[Lineup]
    games: int
    duels: list[Lineup]
    duel_games: int
    seed: int

    @property
    def lineups(self) -> list[Lineup]:
        return self.variants + self.duels

    @property
    def total(self) -> int:
        return self.games * len(self.variants) + self.duel_games * len(self.duels)

    def locate(self, index: int) -> tuple[int, int]:
        """Which lineup plays the study's nth game, and which of its own games that is."""
        beyond = index - self.games * len(self.variants)
        if beyond < 0:
            return index % len(self.variants), index // len(self.variants)
        return len(self.variants) + beyond % len(self.duels), beyond // len(self.duels)


def _ladder(lineup: Lineup) -> list[Lineup]:
    """Each level against the one below. A master without search meets `medium`, so that its study stays quick."""
    above: dict[str, str] = {}  # the table of each master
    networks = dict(lineup.networks)
    for bot in lineup.bots:
        if master := master_name(bot):
            name = f"{bot}/iterations=1" if master.iterations is None and lineup.iterations == 1 else bot
            above[name] = "medium" if (master.iterations or lineup.iterations) == 1 else "hard"
            if bot in networks:
                networks[name] = networks[bot]
    levels = LEVELS if "hard" in [*lineup.bots, *above.values()] else LEVELS[:-1]
    rungs = [*((higher, lower) for lower, higher in itertools.pairwise(levels)), *above.items()]
    return [duel(lineup.game(), bot, table, networks=networks) for bot, table in rungs]


def design(
    name: str,
    players: int | None,
    options: dict[str, Any],
    changes: list[tuple[str, dict[str, Any]]],
    bots: list[str],
    games: int,
    seed: int,
    folder: Path | None,
    budget: tuple[float | None, int | None] = (None, None),
    skill_games: int | None = None,
    begun: Study | None = None,
) -> Study:
    """Each change is a label and the options that it sets, among which may be "players" and "set".

    Masters keep the networks that they have in the study that was `begun`, whatever has become of their files.
    """
    carried = {variant.label: variant.networks for variant in begun.variants} if begun else {}
    variants: list[Lineup] = []
    for label, change in changes or [("as given", {})]:
        given = with_changes(options, change)
        game = registry.configure(name, given.pop("players", players), given, folder)
        again = sum(variant.label.removesuffix(")").split(" (")[0] == label for variant in variants)
        unique = f"{label} ({again + 1})" if again else label
        variants.append(Lineup.of(unique, game, bots, *budget, carried.get(unique)))
    duels = _ladder(variants[0])
    return Study(variants, games, duels, min(games, SKILL_GAMES) if skill_games is None else skill_games, seed)


def _text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell


def _csv(rows: list[list[Any]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return out.getvalue().encode()


def play_batch(study: Study, numbers: range) -> tuple[list[bytes], list[Tally]]:
    """The rows for each file, and each lineup's tally."""
    rows: list[list[list[Any]]] = [[], []]
    tallies: list[Tally] = [{} for _ in study.lineups]
    watchers: dict[int, Watcher] = {}
    for index in numbers:
        which, number = study.locate(index)
        lineup, seed = study.lineups[which], game_seed(study.seed, number)
        if which not in watchers:
            watchers[which] = Watcher(game := lineup.game(), lineup.makers(game))
        seating = lineup.seating(number)
        end, measures = (
            watchers[which].duel(seed, seating, lineup.bots) if lineup.rotate else watchers[which].study(seed)
        )
        tally.add_game(
            tallies[which], measures.counts, {m.key for m in COMMON + measures.declared if m.kind == "spread"}
        )
        bots = " ".join(lineup.bots[bot] for bot in seating)
        winners = " ".join(f"p{seat + 1}" for seat in end.winners())
        row = [
            index + 1,
            lineup.label,
            seed,
            bots,
            end.ending(),
            measures.length(end),
            end.steps,
            winners,
            *end.scores(),
        ]
        rows[lineup.rotate].append(row + [""] * (max(other.players for other in study.lineups) - lineup.players))
    return [_csv(part) for part in rows], tallies


def _save(path: Path, data: Any) -> None:
    saving.write(path, json.dumps(data))


def _load(path: Path) -> Any:
    try:
        return json.loads(saving.read(path))
    except (OSError, ValueError) as error:
        raise Error(f"{path}: cannot be read as part of a study: {error}") from error


def read_study(folder: Path) -> Study:
    data = _load(folder / "study.json")
    try:
        lineups = {key: [carrying.unpack(lineup, folder) for lineup in data[key]] for key in ("variants", "duels")}
        return Study(lineups["variants"], data["games"], lineups["duels"], data["duel_games"], data["seed"])
    except (AttributeError, KeyError, TypeError) as error:
        raise Error(f"{folder / 'study.json'}: is not a study's design ({error})") from error


def begun_in(folder: Path) -> Study | None:
    return read_study(folder) if (folder / "study.json").exists() else None


def games_played(folder: Path) -> int:
    return int(_load(folder / "progress.json")["played"]) if (folder / "progress.json").exists() else 0


def _begin(study: Study, folder: Path) -> dict[str, Any]:
    """The progress so far. Rows that were written after it was last saved are cut off, and played again."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / "study.json").exists():
        if read_study(folder) != study:
            raise OptionError(f"{folder} holds a different study; choose another folder, or delete that one")
    elif taken := [name for name in (*FILES, "report.html") if (folder / name).exists()]:
        raise OptionError(f"{folder / taken[0]} exists and is not from a study; choose another folder")
    packed = {key: [carrying.pack(lineup, folder) for lineup in getattr(study, key)] for key in ("variants", "duels")}
    _save(folder / "study.json", {"format": FORMAT} | asdict(study) | packed)
    if games_played(folder):
        progress: dict[str, Any] = _load(folder / "progress.json")
        sizes = dict(zip((folder / name for name in FILES), progress["sizes"], strict=True))
        if all(path.exists() and path.stat().st_size >= size for path, size in sizes.items()):
            for path, size in sizes.items():
                os.truncate(path, size)
            return progress
    header = _csv([COLUMNS + [f"score_p{seat + 1}" for seat in range(max(lineup.players for lineup in study.lineups))]])
    # Excel reads accents only after a byte order mark, which other tools are happier without.
    mark = b"" if all(lineup.label.isascii() for lineup in study.lineups) else "\ufeff".encode()
    for name in FILES:
        (folder / name).write_bytes(mark + header)
    return {"played": 0, "tallies": [{} for _ in study.lineups]}


def run(study: Study, folder: Path, machines: Machines, report: Callable[[int], None]) -> list[Tally]:
    """However it ends, short of being killed, the games that it has reported are kept."""
    progress, saved = _begin(study, folder), time.monotonic()
    report(progress["played"])
    batches = in_order(functools.partial(play_batch, study), range(progress["played"], study.total), machines)
    with (folder / FILES[0]).open("ab") as games, (folder / FILES[1]).open("ab") as duels, contextlib.closing(batches):
        try:
            for batch, (rows, tallies) in batches:
                with uninterrupted():
                    for file, part in zip((games, duels), rows, strict=True):
                        file.write(part)
                        file.flush()
                    for total, more in zip(progress["tallies"], tallies, strict=True):
                        tally.merge(total, more)
                    progress |= {"played": batch.stop, "sizes": [games.tell(), duels.tell()]}
                if time.monotonic() - saved > SAVE_SECONDS:
                    with contextlib.suppress(PermissionError):  # a reader that holds on only delays the saving
                        _save(folder / "progress.json", progress)
                    saved = time.monotonic()
                report(batch.stop)
        finally:
            if progress["played"]:
                with uninterrupted():
                    _save(folder / "progress.json", progress)
    totals: list[Tally] = progress["tallies"]
    return totals


def remake(folder: Path, row: int) -> Record:
    study = read_study(folder)
    if not 1 <= row <= study.total:
        raise OptionError(f"this study has rows 1 to {study.total}, not {row}")
    which, number = study.locate(row - 1)
    lineup = study.lineups[which]
    if lineup.seconds:
        raise OptionError("bots that were limited by --seconds do not play the same game twice")
    game, actions = lineup.game(), list[int]()
    makers = lineup.makers(game)
    play_game(game, [makers[bot] for bot in lineup.seating(number)], game_seed(study.seed, number), actions)
    return Record(game, [game.notations[action] for action in actions])
