import pytest
from support import ROOT

from driftboard.engine import registry


@pytest.fixture
def outside_games(monkeypatch):
    """Install the games in tests/outside."""
    monkeypatch.syspath_prepend(ROOT / "tests/outside")
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()
