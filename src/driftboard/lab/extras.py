"""The libraries that the lab needs, and that playing does without."""

from driftboard.engine.errors import require


def check_extras(*more: str) -> None:
    for module in ("scipy", "numpy", *more):
        require(module, "lab")
