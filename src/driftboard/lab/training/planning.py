"""Beginning a course, or finding the one that a folder holds."""

import contextlib
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from driftboard.bots.levels import strategy_of
from driftboard.bots.master import stored
from driftboard.bots.master.insight import Insight
from driftboard.bots.master.making import new_insight, read_for
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.game import Game
from driftboard.lab.lineup import Lineup
from driftboard.lab.training import settings
from driftboard.lab.training.course import Course
from driftboard.lab.training.folder import Folder, Standing

FEWEST_GENERATIONS = 4


@dataclass(frozen=True)
class Request:
    tables: list[Game]
    output: Path
    games: int
    generation: int | None = None
    start: Path | None = None
    fresh: bool = False
    seed: int = 0
    playouts: int = 1
    flags: list[str] = field(default_factory=list)  # that made the tables


def _names(insight: Insight) -> list[str]:
    return [feature.name for feature in insight.features.all]


def _common_insight(tables: list[Game]) -> Insight:
    first, *others = (new_insight(strategy_of(game)) for game in tables)
    for other in others:
        if _names(other) != _names(first):
            apart = settings.of_games([first.game, other.game]).items()
            alone = settings.of_games([first.game])
            varied = ", ".join(f"{name}={values}" for name, values in apart if values != alone.get(name))
            raise OptionError(
                f"one network cannot learn {varied} together, since the game is seen in other features for each "
                f"({len(_names(first))} and {len(_names(other))} of them); train one for each"
            )
    return first


def _held(output: Path, game: str) -> stored.Stored | None:
    """The network that the file holds already. Nothing else is ever replaced."""
    if output.is_dir():
        raise OptionError(f"{output} is a folder; name a file for the network, such as {output / 'network.json'}")
    try:
        return stored.read(output, game) if output.exists() else None
    except OptionError as error:
        raise OptionError(f"{error}. It is left as it is: choose another file, or delete that one") from error


def _settings(request: Request, generation: int) -> dict[str, str]:
    flags = {"--seed": request.seed, "--iterations": request.playouts, "--generation": generation + generation % 2}
    return settings.of_games(request.tables) | {name: str(value) for name, value in flags.items()}


def _read_start(path: Path, insight: Insight) -> stored.Stored:
    return read_for(path, insight) | {"game": insight.game.name}


def _begin(request: Request, insight: Insight, held: stored.Stored | None) -> Standing:
    given = request.start or (request.output if held and not request.fresh else None)
    path = None if request.fresh else given or insight.shipped
    start = _read_start(path, insight) if path else None
    if held and held != start:
        flag = "--fresh" if request.fresh else "--from"
        raise OptionError(
            f"{request.output} holds a network already, which {flag} would replace; "
            f"leave out {flag} to go on from it, or choose another file"
        )
    size = request.generation or max(2, min(insight.generation, request.games // FEWEST_GENERATIONS))
    size += size % 2
    words = ["driftboard", "lab", "train", insight.game.name, *request.flags]
    words += ["--fresh"] if request.fresh else ["--from", given.name] if given else []
    words += ["--seed", str(request.seed), *(["--iterations", str(request.playouts)] if request.playouts > 1 else [])]
    words += ["-o", request.output.name, "--generation", str(size)]
    origin = f"the network in {given}" if given else "the game's own network" if start else "no network"
    return Standing(_settings(request, size), _names(insight), size, shlex.join(words), origin, start, start, start)


def _is_its_start(request: Request, standing: Standing, insight: Insight) -> bool:
    """The folder has a copy of the start, so its file may be gone by now, or be the one that is being trained."""
    if request.start is None:
        return not (request.fresh and standing.start)
    if request.start.exists() and request.start.resolve() != request.output.resolve():
        return _read_start(request.start, insight) == standing.start
    return f" {shlex.join(['--from', request.start.name])} " in standing.command


def _check_same(
    request: Request, insight: Insight, held: stored.Stored | None, standing: Standing, folder: Folder
) -> None:
    """Without --generation, --from or --fresh, a course goes on as it began."""
    other = f"{folder.path} holds training"
    if standing.challenger and standing.challenger["game"] != insight.game.name:
        raise OptionError(f"{other} for {quote(standing.challenger['game'])}; choose another file")
    if apart := settings.differences(standing.settings, _settings(request, request.generation or standing.generation)):
        ways = f"Give the same settings to go on, choose another file, or {folder.way_out()}"
        raise OptionError(f"{other} with other settings: {apart}. {ways}")
    if not _is_its_start(request, standing, insight):
        flag = "--fresh" if request.fresh else f"what --from {request.start} holds now"
        raise OptionError(
            f"{other} that began with {standing.origin}, and not with {flag}. "
            f"Leave out {'--fresh' if request.fresh else '--from'} to go on, or choose another file to begin anew"
        )
    if standing.features != _names(insight):
        raise OptionError(f"{other} from when the game had other features; {folder.way_out()}")
    if held and held != standing.start and not any(one.startswith(standing.command) for one in held["made_by"][-1:]):
        raise OptionError(
            f"{request.output} holds another network than the one that {folder.path} is training; "
            f"move it away to go on with that training, or {folder.way_out()}"
        )


@contextlib.contextmanager
def opened(request: Request) -> Iterator[Course]:
    if request.fresh and request.start:
        raise OptionError("--fresh begins with no network and --from with that of a file; give only one of them")
    insight = _common_insight(request.tables)
    tables = [Lineup.of("", game, ["random"]) for game in request.tables]
    _held(request.output, insight.game.name)  # before any folder is made
    folder = Folder(request.output)
    with folder.claimed():
        held, found = _held(request.output, insight.game.name), folder.read()
        if found is None:
            yield Course(tables, request.seed, request.playouts, folder, _begin(request, insight, held))
            return
        standing, arrays = found
        _check_same(request, insight, held, standing, folder)
        course = Course(tables, request.seed, request.playouts, folder, standing)
        course.resume(arrays)
        yield course
