"""Commands that a test starts as a terminal would, and then stops."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

DEADLINE = 60  # seconds. What is stopped here would go on for hours.


def until(happened, seconds=DEADLINE):
    deadline = time.monotonic() + seconds
    while not (found := happened()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return found


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture(scope="session", autouse=True)
def as_in_a_terminal():
    """Under `&` or nohup the suite ignores these. Children inherit that, but not a handler that does nothing."""
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda number, frame: None)


class Running:
    """Python in a process group of its own, and with its own folder for temporary files."""

    def __init__(self, folder, *args):
        self.temporary = tempfile.mkdtemp(dir=folder)
        self.log = folder / f"{os.path.basename(self.temporary)}.log"
        with self.log.open("wb") as log:
            self.process = psutil.Popen(
                [sys.executable, *map(str, args)],
                stdout=log,
                stderr=subprocess.STDOUT,
                cwd=folder,
                env=os.environ | {"TMPDIR": self.temporary},
                start_new_session=True,
            )

    def output(self):
        return self.log.read_text("utf-8")

    def stop(self, number, whole_group):
        """Returns its status, once all of its processes are gone and have left neither a traceback nor a file."""
        family = [self.process, *self.process.children(recursive=True)]
        (os.killpg if whole_group else os.kill)(self.process.pid, number)
        until(lambda: not any(map(is_alive, family)), 20)
        if number != signal.SIGKILL:  # of which Python's own machinery complains, before any of our code runs
            assert not re.search("Traceback|Exception|leaked", self.output()), self.output()
        assert os.listdir(self.temporary) == []
        return self.process.wait()


@pytest.fixture
def start(tmp_path):
    started = []
    yield lambda *args: started.append(Running(tmp_path, *args)) or started[-1]
    for running in started:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(running.process.pid, signal.SIGKILL)
        running.process.wait()
