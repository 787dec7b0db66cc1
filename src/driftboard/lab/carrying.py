"""A study's own copies of its masters' networks, so that it resumes and replays whatever becomes of their files."""

import contextlib
import hashlib
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from driftboard.engine import files
from driftboard.engine.errors import Error
from driftboard.lab import saving
from driftboard.lab.lineup import Lineup, network_now

FOLDER = "networks"


def _name(network: bytes) -> str:
    return f"{hashlib.sha256(network).hexdigest()[:16]}.json"


def pack(lineup: Lineup, folder: Path) -> dict[str, Any]:
    """Write its networks into a study's folder, and give its entry in study.json, which names them."""
    entry = asdict(lineup)
    del entry["networks"]
    for bot, network in lineup.networks.items():
        path = folder / FOLDER / _name(network)
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            saving.write_bytes(path, network)
        entry.setdefault("networks", {})[bot] = path.name
    return entry


def _copy(bot: str, path: Path) -> bytes:
    try:
        network = files.decode(files.read_bytes(path)).encode()  # version control may have changed its line ends
        if _name(network) != path.name:
            raise Error("has been changed")
    except Error as error:
        raise Error(f"{path}, the network that {bot} has in this study, {error}") from error
    return network


def unpack(entry: dict[str, Any], folder: Path) -> Lineup:
    networks = {bot: _copy(bot, folder / FOLDER / Path(name).name) for bot, name in entry.get("networks", {}).items()}
    return replace(Lineup(**entry), networks=networks)


def outdated(lineup: Lineup) -> list[str]:
    """The masters whose files now hold another network than the one that they carry."""
    found = []
    for bot, network in lineup.networks.items():
        with contextlib.suppress(Error):  # a file that is gone misleads nobody
            if network_now(bot, lineup.game()) != network:
                found.append(bot)
    return found
