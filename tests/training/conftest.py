import pytest
from support import ROOT

from driftboard.engine import registry


@pytest.fixture
def outside(monkeypatch, tmp_path):
    """Install Pig and the games in tests/outside, with those in `learners.py`."""
    site = tmp_path / "site"
    (site / "learners-1.dist-info").mkdir(parents=True)
    (site / "learners-1.dist-info/METADATA").write_text("Metadata-Version: 2.1\nName: learners\nVersion: 1\n")
    games = ["pig = pig:BOX", *(f"{name} = learners:{name.upper()}" for name in ("insightful", "growing", "sudden"))]
    (site / "learners-1.dist-info/entry_points.txt").write_text("\n".join(["[driftboard.games]", *games]))
    for folder in (site, ROOT / "examples/pig", ROOT / "tests/outside"):
        monkeypatch.syspath_prepend(folder)
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()
