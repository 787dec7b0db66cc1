"""Ctrl-C, SIGTERM and kill. Compiled code is the hard case, so CI runs these on the compiled wheel too."""

import contextlib
import re
import signal
import socket
import sqlite3
import time
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGKILL, SIGTERM

import httpx
import psutil
import pytest
from running import is_alive, until
from servers import Match
from support import bot_game
from websockets.sync.client import connect

from driftboard.lab import study, tally
from driftboard.lab.runner import Machines

STATUS = {SIGINT: 130, SIGTERM: -SIGTERM, SIGHUP: -SIGTERM, SIGKILL: -SIGKILL}
DRIFTBOARD = ["-m", "driftboard"]
ENDLESS = """
import os, pathlib, driftboard

class Bot:
    def __init__(self, game, seed):
        self.bot = driftboard.bot("hard", game, seed, iterations=10**9)

    def choose(self, state):
        pathlib.Path(f"{os.getpid()}.thinking").touch()
        return self.bot.choose(state)
"""


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def thinking(folder, count):
    until(lambda: len(list(folder.glob("*.thinking"))) == count)
    time.sleep(0.2)  # well into the search


@pytest.mark.parametrize(
    ("words", "workers", "number", "whole_group"),
    [
        ("simulate ice-miners", 1, SIGINT, True),
        ("simulate ice-miners", 2, SIGKILL, False),
        slow("simulate flotilla", 1, SIGHUP, False),
        slow("lab arena age-of-steam", 2, SIGTERM, True),
        slow("lab report flotilla -o study", 2, SIGINT, True),
    ],
)
def test_a_command_stops_in_the_middle_of_a_search(words, workers, number, whole_group, start, tmp_path):
    (tmp_path / "endless.py").write_text(ENDLESS)
    running = start(*DRIFTBOARD, *words.split(), "--bots", "endless:Bot", "--workers", workers)
    thinking(tmp_path, workers)
    assert running.stop(number, whole_group) == STATUS[number]


def test_ctrl_c_while_workers_are_starting(start):
    running = start(*DRIFTBOARD, "simulate", "ice-miners", "--games", 10**9, "--workers", 2)
    until(lambda: len(running.process.children()) == 3)  # with Python's resource tracker
    time.sleep(0.1)
    assert running.stop(SIGINT, True) == 130


def test_ctrl_c_while_the_command_is_still_importing(start):
    code = """
import signal, sys, driftboard_command
sys.addaudithook(lambda event, args: event == "import" and args[0] == "pydantic" and signal.raise_signal(2))
driftboard_command.main()
"""
    running = start("-c", code, "--version")
    assert running.process.wait(60) == -SIGINT and running.output() == ""


@pytest.mark.parametrize("bot", ["hard", "mcts"])
def test_a_python_caller_gets_a_keyboard_interrupt_and_can_go_on(bot, start, tmp_path):
    code = f"""
import pathlib, driftboard
game = driftboard.load("ice-miners")
state, bot = game.new_state(), driftboard.bot("{bot}", game, 1, iterations=10**9)
while state.to_move == driftboard.CHANCE:
    state.apply(state.legal_actions()[0])
before = state.to_dict()
pathlib.Path("one.thinking").touch()
try:
    bot.choose(state)
except KeyboardInterrupt:
    print("interrupted", state.to_dict() == before)
"""
    running = start("-c", code)
    thinking(tmp_path, 1)
    assert running.stop(SIGINT, True) == 0 and running.output() == "interrupted True\n"


def test_an_interrupt_at_any_moment_of_any_search_is_only_an_exception(start):
    code = """
import signal
from driftboard.engine import registry
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
signal.signal(signal.SIGALRM, signal.default_int_handler)
caught = 0
for name, edition in registry.editions():
    game = registry.load(name, **edition.options)
    makers = [seeded_maker("hard", game, None, 10**9)] * game.players
    for seed in range(40):
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.0003 * (seed + 1))
            play_game(game, makers, seed)
        except KeyboardInterrupt:
            caught += 1
print(caught)
"""
    running = start("-c", code)
    assert (running.process.wait(60), running.output()) == (0, "200\n")


@pytest.mark.slow
def test_a_command_that_waits_for_a_locked_database_does_not_wait_it_out(start, tmp_path):
    holder = sqlite3.connect(tmp_path / "games.db", isolation_level=None)
    holder.execute("BEGIN EXCLUSIVE")
    code = "from driftboard.table import database; database.PATIENCE = 3600; from driftboard.cli import main; main()"
    running = start("-c", code, "tables", "--database", "sqlite:///games.db")
    until(lambda: any(file.path.endswith("games.db") for file in running.process.open_files()))
    time.sleep(0.2)
    assert running.stop(SIGINT, True) == 130
    holder.close()


def design(games):
    return study.design("ice-miners", None, {}, [], ["easy"], games, 1, Path(), skill_games=0)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupted_study_keeps_its_games_ends_its_workers_and_goes_on(workers, tmp_path, monkeypatch):
    whole = study.run(design(40), tmp_path / "whole", Machines(1), lambda played: None)
    others, merge, seen = psutil.Process().children(), tally.merge, []

    def merge_and_press_ctrl_c(total, more):
        merge(total, more)
        if seen[-1] > 0:
            signal.raise_signal(SIGINT)

    before = signal.signal(SIGINT, signal.default_int_handler)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt) as still_held:
        patch.setattr(tally, "merge", merge_and_press_ctrl_c)
        study.run(design(40), tmp_path / "cut", Machines(workers), seen.append)
    signal.signal(SIGINT, before)
    started = [child for child in psutil.Process().children() if child not in others and is_alive(child)]
    assert still_held.traceback and not [child for child in started if "spawn_main" in str(child.cmdline())]
    assert seen[-1] < study.games_played(tmp_path / "cut") < 40
    assert study.run(design(40), tmp_path / "cut", Machines(1), lambda played: None) == whole
    assert (tmp_path / "cut/games.csv").read_bytes() == (tmp_path / "whole/games.csv").read_bytes()


@pytest.mark.slow
def test_a_stopped_report_says_how_many_games_it_keeps(start, tmp_path):
    running = start(*DRIFTBOARD, "lab", "report", "ice-miners", "--games", 10**7, "--workers", 1, "-o", "study")
    until(lambda: study.games_played(tmp_path / "study"))
    assert running.stop(SIGTERM, False) == -SIGTERM
    rows = len((tmp_path / "study/games.csv").read_text().splitlines()) - 1
    assert study.games_played(tmp_path / "study") == rows and f"Stopped. {rows:,} of" in running.output()


def serving(start):
    running = start(*DRIFTBOARD, "serve", "--no-browser", "--port", 0, "--database", "sqlite:///games.db", "--seed", 1)
    url = until(lambda: re.search(r"http://127.0.0.1:\d+(?= )", running.output()))[0]
    return running, httpx.Client(base_url=url, trust_env=False, timeout=60)


@pytest.mark.parametrize(("number", "whole_group"), [(SIGINT, True), slow(SIGTERM, True), slow(SIGKILL, False)])
def test_a_server_stops_amid_bots_studies_a_review_and_a_listener(number, whole_group, start):
    running, http = serving(start)
    new = {"game": "flotilla", "bot": "hard", "games": 1000}
    assert [http.post("/api/studies", json=new).status_code for _ in range(2)] == [201, 201]
    match = Match(http, "flotilla", ["hard"] * 3)
    finished = Match(http, moves=bot_game("ice-miners").moves)
    until(lambda: list(running.log.parent.glob("games.db.studies/*/games.csv")))
    host, port = http.base_url.host, http.base_url.port
    with connect(f"ws://{host}:{port}{match.path}/live", proxy=None), contextlib.ExitStack() as sockets:
        review, unfinished = (sockets.enter_context(socket.create_connection((host, port), 60)) for _ in range(2))
        review.sendall(f"POST {finished.path}/review HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        more_to_come = "Content-Length: 9\r\nExpect: 100-continue"
        unfinished.sendall(f"POST /api/matches HTTP/1.1\r\nHost: {host}\r\n{more_to_come}\r\n\r\n".encode())
        assert unfinished.recv(1000).startswith(b"HTTP/1.1 100")
        assert running.stop(number, whole_group) == STATUS[number]
        if number != SIGKILL:
            answer = unfinished.makefile("rb").read()
            assert answer.startswith(b"HTTP/1.1 503") and b"the server is stopping" in answer
            assert len(running.output().splitlines()) == 3, running.output()
