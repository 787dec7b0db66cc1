"""The script that makes the bots' weights still runs. It writes into a copy."""

import json
import shutil
import subprocess
import sys

import pytest
from support import ROOT


@pytest.mark.slow
def test_tuning_writes_new_numbers_under_the_same_names(tmp_path):
    folder = "src/driftboard/games/ice_miners/strategy"
    shutil.copytree(ROOT / folder, tmp_path / folder)
    scripts = shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    words = ["tune.py", "ice-miners", "--minutes", "0.001", "--fit-minutes", "0.01"]
    result = subprocess.run([sys.executable, *words], cwd=scripts, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    old, new = (json.loads((root / folder / "weights.json").read_text()) for root in (ROOT, tmp_path))
    assert old != new and old.keys() == new.keys()
