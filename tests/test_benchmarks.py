"""The benchmarks that drive a server or the adapters still run. Their figures are not judged here."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def printed(script, *args):
    run = subprocess.run([sys.executable, BENCHMARKS / script, *args], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_load_benchmark_follows_every_game_to_exact_scenes():
    report = printed("load.py", "--tables", "10", "--listeners", "30", "--rate", "20", "--seconds", "2")
    assert "10 tables, 30 browsers" in report


def test_the_browser_benchmark_times_clicks():
    assert re.fullmatch(r"Pack Ice, \d+ clicks: median \d+ ms, .*\n", printed("browser.py", "pack-ice"))


def test_the_environments_benchmark_compares_with_another_installation():
    report = printed(
        "environments.py", "Ice Miners", "--released", sys.executable, "--rounds", "1", "--seconds", "0.05"
    )
    assert "Connect Four" in report and re.search(r"Ice Miners +vector_env .* times the released", report)
