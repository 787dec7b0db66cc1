"""The lab's peak memory as a study grows, and its speed with a second worker."""

import subprocess
import sys
import tempfile
import time

import psutil
from serving import memory

SHORT_GAMES = ["--option", "stall_rounds=4"]  # the harder case for scaling, and it keeps the run to minutes


def study(games: int, workers: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        flags = [
            "--bots",
            "random",
            "--games",
            str(games),
            "--workers",
            str(workers),
            "--skill-games",
            "0",
            "-o",
            folder,
        ]
        began, peak = time.perf_counter(), 0.0
        command = [sys.executable, "-m", "driftboard", "lab", "report", "ice-miners", *SHORT_GAMES, *flags]
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, memory(process))
            time.sleep(0.25)
        assert process.returncode == 0
    seconds = time.perf_counter() - began
    print(f"{games:7,} games, {workers} workers: {seconds:6.1f} s, peak {peak:.0f} MB", flush=True)
    return seconds, peak


study(10_000, 2)
two, one = study(100_000, 2)[0], study(100_000, 1)[0]
print(f"two workers are {one / two:.2f} times as fast as one")
