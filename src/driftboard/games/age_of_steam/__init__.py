"""Age of Steam, by Martin Wallace and John Bohrer, with the Solar System and Pack Ice maps."""

from typing import Any


def __getattr__(name: str) -> Any:
    """The box lists other packages' maps, which import this package, so it is made only when it is asked for."""
    if name != "BOX":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from driftboard.games.age_of_steam.box import BOX

    return BOX
