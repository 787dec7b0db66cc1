"""Short runs of many lineups, for searches. A ledger keeps their sums, so that a search which is run again goes on."""

import bisect
import contextlib
import functools
import hashlib
import itertools
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from driftboard.bots.bot import Bot
from driftboard.bots.play import game_seed, play_game
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game
from driftboard.engine.measures import Measures, parts_of_a_win
from driftboard.lab import locking, tally
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Crew, Machines
from driftboard.lab.tally import Tally
from driftboard.lab.withholding import lead_of, share_of_win

FIRST_BOT = "first bot"
Progress = Callable[[str, int, int], None]  # what is being done, how much of it is, and how much there is


@dataclass
class Trial:
    lineup: Lineup
    seed: int
    numbers: range

    def fingerprint(self) -> str:
        terms = vars(self.lineup) | {"label": "", "networks": sorted(map(_digest, self.lineup.networks.values()))}
        return _digest(json.dumps([terms, self.seed, self.numbers.start, self.numbers.stop]).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def _results(trial: Trial, game: Game, makers: list[Callable[[int], Bot]], number: int) -> Measures:
    seating = trial.lineup.seating(number)
    end = play_game(game, [makers[bot] for bot in seating], game_seed(trial.seed, number))
    measures: Measures = registry.box(game.name).part("measures")(game)
    if trial.lineup.rotate:
        measures.add(FIRST_BOT, "wins", share_of_win(end, seating.index(0)), parts_of_a_win(game.players))
        measures.add(FIRST_BOT, "lead", lead_of(end, seating.index(0)), max(1, game.players - 1))
        return measures
    for seat in range(game.players):
        measures.add_result("seats", f"seat {seat + 1}", seat, end.winners())
    measures.add("game", "length", measures.length(end))
    measures.add("game", "stalls", end.ending() in measures.stalls)
    return measures


def _batch(trials: list[Trial], starts: list[int], indexes: range) -> dict[int, Tally]:
    """The trials' games are numbered through, and each trial begins at one of the `starts`."""
    tallies: dict[int, Tally] = {}
    for which, own in itertools.groupby(indexes, lambda index: bisect.bisect_right(starts, index) - 1):
        trial = trials[which]
        makers = trial.lineup.makers(game := trial.lineup.game())
        for index in own:
            counts = _results(trial, game, makers, trial.numbers[index - starts[which]]).counts
            tally.add_game(tallies.setdefault(which, {}), counts, set())
    return tallies


class Bench:
    def __init__(self, ledger: Path, crew: Crew, progress: Progress) -> None:
        self.folder = ledger.parent
        self.progress = progress
        self.games = 0  # that the search has used, whenever they were played
        self._ledger = ledger
        self._crew = crew
        self._known: dict[str, Tally] = {}
        for line in ledger.read_bytes().splitlines():
            with contextlib.suppress(ValueError, TypeError):  # a killed run may leave half a line
                fingerprint, sums = json.loads(line)
                self._known[fingerprint] = sums

    def play(self, trials: list[Trial], doing: str = "") -> list[Tally]:
        fingerprints = [trial.fingerprint() for trial in trials]
        new = {
            key: one for key, one in zip(fingerprints, trials, strict=True) if key not in self._known and one.numbers
        }
        keys, starts = list(new), [0, *itertools.accumulate(len(trial.numbers) for trial in new.values())]
        begun: dict[int, Tally] = {}
        job = functools.partial(_batch, list(new.values()), starts)
        for batch, tallies in self._crew.in_order(job, range(starts[-1])):
            for which, more in tallies.items():
                tally.merge(begun.setdefault(which, {}), more)
                if starts[which + 1] <= batch.stop:
                    self._keep(keys[which], begun.pop(which))
            if doing:
                self.progress(doing, batch.stop, starts[-1])
        self.games += sum(len(trial.numbers) for trial in trials)
        return [self._known.get(key, {}) for key in fingerprints]

    def rest(self) -> None:
        """End its workers, before others are started."""
        self._crew.close()

    def _keep(self, fingerprint: str, sums: Tally) -> None:
        self._known[fingerprint] = sums
        with self._ledger.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps([fingerprint, sums]))


@contextlib.contextmanager
def own_folder(folder: Path, mark: str, what: str) -> Iterator[Path]:
    """Claim a folder whose report, if it has one, is from the same command. That is known by the file `mark`."""
    with locking.claimed(folder):
        taken = [name for name in ("study.json", "report.html", "findings.json") if (folder / name).exists()]
        if taken and not (folder / mark).exists():
            raise OptionError(f"{folder / taken[0]} exists and is not from {what}; choose another folder")
        (folder / mark).touch()
        yield folder / mark


@contextlib.contextmanager
def bench_in(folder: Path, ledger: str, what: str, machines: Machines, progress: Progress) -> Iterator[Bench]:
    with own_folder(folder, ledger, what) as path, contextlib.closing(Crew(machines)) as crew:
        yield Bench(path, crew, progress)
