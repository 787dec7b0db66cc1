"""A study's folder: playing into it, resuming it, and opening any of its games."""

import contextlib
import functools
import json
import os
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from driftboard.bots.play import game_seed, play_game
from driftboard.engine.errors import Error, OptionError, first_few, unknown
from driftboard.engine.interrupts import uninterrupted
from driftboard.engine.records import Record
from driftboard.lab import archive, carrying, locking, rows, saving, tally
from driftboard.lab.batches import play_batch as play_batch
from driftboard.lab.design import SKILL_GAMES as SKILL_GAMES
from driftboard.lab.design import Study as Study
from driftboard.lab.design import design as design
from driftboard.lab.lineup import Lineup
from driftboard.lab.rows import COLUMNS as COLUMNS
from driftboard.lab.rows import FILES as FILES
from driftboard.lab.runner import Machines, in_order
from driftboard.lab.tally import Tally

FORMAT = 1
SAVE_SECONDS = 1.0


def _save(path: Path, data: Any) -> None:
    saving.write(path, json.dumps(data))


def _load(path: Path) -> Any:
    try:
        return json.loads(saving.read(path))
    except (OSError, ValueError) as error:
        raise Error(f"{path}: cannot be read as part of a study: {error}") from error


def read_study(folder: Path, with_networks: bool = True) -> Study:
    if not (folder / "study.json").exists():
        inner = "".join(f"; its games are in {path.parent}" for path in sorted(folder.glob("*/study.json"))[-1:])
        raise Error(f"{folder} is not a study's folder, since it has no study.json{inner}")
    data = _load(folder / "study.json")

    def lineups(key: str) -> list[Lineup]:
        if with_networks:
            return [carrying.unpack(entry, folder) for entry in data[key]]
        return [replace(Lineup(**entry), networks={}) for entry in data[key]]

    try:
        counts = data["games"], data["duel_games"], data["seed"]
        if not all(type(count) is int for count in counts):
            raise TypeError("its games and its seed must be whole numbers")
        games, duel_games, seed = counts
        return Study(lineups("variants"), games, lineups("duels"), duel_games, seed, data.get("without", []))
    except (AttributeError, KeyError, TypeError) as error:
        raise Error(f"{folder / 'study.json'}: is not a study's design ({error})") from error


def begun_in(folder: Path) -> Study | None:
    return read_study(folder) if (folder / "study.json").exists() else None


def _progress(folder: Path) -> dict[str, Any]:
    path = folder / "progress.json"
    progress = _load(path) if path.exists() else {"played": 0}
    if not isinstance(progress, dict) or type(progress.get("played")) is not int:
        raise Error(f"{path}: is not a study's progress; delete it, and the games are played again")
    return progress


def games_played(folder: Path) -> int:
    return int(_progress(folder)["played"])


def kept_rows(folder: Path, name: str) -> range:
    """Those that a file of the archive has. A study from release 0.1 has none, but for games that were played since."""
    progress = _progress(folder)
    kept = progress.get("archive", {}).get(name)
    is_whole = kept and (folder / name).exists() and (folder / name).stat().st_size >= kept["size"]
    return range(kept["first"], progress["played"] + 1) if is_whole else range(0)


def _unlike(study: Study, begun: Study) -> str:
    """Why the one cannot go on from the other."""
    labels = [[variant.label for variant in one.variants] for one in (study, begun)]
    causes = {
        f"its seed is {begun.seed}": study.seed != begun.seed,
        f"its variants are {first_few(labels[1])}": labels[0] != labels[1],
        "it has other bots, players, options or files": study.variants != begun.variants or study.duels != begun.duels,
        "it does without other cards and actions": study.without != begun.without,
        f"it has {begun.games:,} games of each variant, and can only grow": study.games < begun.games,
        f"it has {begun.duel_games} games between bot levels": study.games == begun.games and study != begun,
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def _drop_duels(begun: Study, folder: Path) -> None:
    """Their rows follow the variants', so they are played again after the games that are added."""
    progress, last = _resume_rows(begun, folder), begun.games * len(begun.variants)
    if progress["played"] <= last:
        return
    for name in archive.FILES:
        if kept_rows(folder, name):
            archive.cut_after(folder / name, last)
            kept = progress["archive"][name]
            kept |= {"size": (folder / name).stat().st_size, "first": min(kept["first"], last + 1)}
    with (folder / FILES[1]).open("rb") as duels:
        progress["sizes"][1] = len(duels.readline())
    progress["tallies"][len(begun.variants) :] = [{} for _ in begun.duels]
    _save(folder / "progress.json", progress | {"played": last})


def write_design(study: Study, folder: Path) -> None:
    if begun := begun_in(folder):
        if cause := _unlike(study, begun):
            raise OptionError(f"{folder} holds a different study: {cause}. Choose another folder, or delete that one")
        if study.games > begun.games:
            _drop_duels(begun, folder)
    elif taken := [name for name in (*FILES, *archive.FILES, "report.html") if (folder / name).exists()]:
        raise OptionError(f"{folder / taken[0]} exists and is not from a study; choose another folder")
    packed = {key: [carrying.pack(lineup, folder) for lineup in getattr(study, key)] for key in ("variants", "duels")}
    _save(folder / "study.json", {"format": FORMAT} | asdict(study) | packed)


def _resume_rows(study: Study, folder: Path) -> dict[str, Any]:
    """The progress so far. Rows that were written after it was last saved are cut off, and played again."""
    if (progress := _progress(folder))["played"]:
        sizes = dict(zip((folder / name for name in FILES), progress["sizes"], strict=True))
        if all(path.exists() and path.stat().st_size >= size for path, size in sizes.items()):
            for path, size in sizes.items():
                os.truncate(path, size)
            return progress
    (folder / "progress.json").unlink(missing_ok=True)
    scores = [f"score_p{seat + 1}" for seat in range(max(lineup.players for lineup in study.lineups))]
    for name in FILES:
        (folder / name).write_bytes(rows.header(COLUMNS + scores, [lineup.label for lineup in study.lineups]))
    return {"played": 0, "tallies": [{} for _ in study.lineups]}


def _resume_archive(folder: Path, progress: dict[str, Any]) -> None:
    """A file that is gone begins again at the next game."""
    kept = progress.setdefault("archive", {})
    for name in archive.FILES:
        if not kept_rows(folder, name):
            kept[name] = {"first": progress["played"] + 1, "size": 0}
        with (folder / name).open("ab") as file:
            file.truncate(kept[name]["size"])


def play(study: Study, folder: Path, machines: Machines, report: Callable[[int], None]) -> list[Tally]:
    """Like `run`, in a folder that the caller has claimed."""
    write_design(study, folder)
    progress, saved = _resume_rows(study, folder), time.monotonic()
    totals: list[Tally] = progress["tallies"]
    report(progress["played"])
    if progress["played"] >= study.total:
        return totals
    _resume_archive(folder, progress)
    batches = in_order(functools.partial(play_batch, study), range(progress["played"], study.total), machines)
    with contextlib.ExitStack() as stack:
        files = {name: stack.enter_context((folder / name).open("ab")) for name in FILES + archive.FILES}
        stack.enter_context(contextlib.closing(batches))
        try:
            for batch, (parts, tallies) in batches:
                with uninterrupted():
                    for file, part in zip(files.values(), parts, strict=True):
                        file.write(part)
                        file.flush()
                    for total, more in zip(totals, tallies, strict=True):
                        tally.merge(total, more)
                    progress |= {"played": batch.stop, "sizes": [files[name].tell() for name in FILES]}
                    for name in archive.FILES:
                        progress["archive"][name]["size"] = files[name].tell()
                if time.monotonic() - saved > SAVE_SECONDS:
                    with contextlib.suppress(PermissionError):  # a reader that holds on only delays the saving
                        _save(folder / "progress.json", progress)
                    saved = time.monotonic()
                report(batch.stop)
        finally:
            if progress["played"]:
                with uninterrupted():
                    _save(folder / "progress.json", progress)
    return totals


def run(study: Study, folder: Path, machines: Machines, report: Callable[[int], None]) -> list[Tally]:
    """However it ends, short of being killed, the games that it has reported are kept."""
    with locking.claimed(folder):
        return play(study, folder, machines, report)


def _play_again(folder: Path, row: int) -> Record:
    """For a game whose moves were not kept."""
    study = read_study(folder)
    which, number = study.locate(row - 1)
    lineup = study.lineups[which]
    if lineup.seconds:
        raise OptionError(
            "this game's moves are not in the study, and bots that were limited by --seconds do not play the same "
            "game twice"
        )
    game, actions = lineup.game(), list[int]()
    makers = lineup.makers(game)
    end = play_game(game, [makers[bot] for bot in lineup.seating(number)], game_seed(study.seed, number), actions)
    written = next((one for one in rows.read_rows(folder) if one.get("row") == str(row)), None)
    if written and (written.get("steps"), rows.scores_in(written)) != (str(end.steps), list(map(str, end.scores()))):
        raise Error(f"the moves of game {row} are not in the study, and its bots now play it differently")
    return Record(game, [game.notations[action] for action in actions])


def remake(folder: Path, row: int, without: str = "") -> Record:
    """The game in a row, or the one that went on from it `without` a card or an action."""
    study = read_study(folder, with_networks=False)
    if not 1 <= row <= study.total:
        raise OptionError(f"this study has rows 1 to {study.total}, not {row}")
    without = next((thing for thing in study.without if thing.casefold() == without.casefold()), without)
    if without and without not in study.without:
        raise OptionError(unknown("card or action", without, study.without))
    entry = archive.entry_at(folder / archive.MOVES, row) if row in kept_rows(folder, archive.MOVES) else None
    if without and without not in (entry or {}).get("without", {}):
        raise OptionError(f"game {row} was not played without {without}: that happens only where somebody chose it")
    if entry is None:
        return _play_again(folder, row)
    which, _ = study.locate(row - 1)
    return Record(study.lineups[which].game(), entry["without"][without] if without else entry["moves"])
