"""Races, kills and failing storage, against real server processes."""

import json
import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
import sqlalchemy as sa
from servers import Match
from websockets.sync.client import connect as listen

ENDLESS = {"goal": 100, "stall_rounds": 1000, "supply": 1}


def test_racing_moves_apply_once_across_two_processes(serve, database):
    servers = [serve(database), serve(database)]
    match = Match(servers[0].http, options=ENDLESS)
    with ThreadPoolExecutor(4) as pool:
        for _ in range(15):
            view, before = match.get(), match.moves()
            headers = {"Authorization": f"Bearer {match.tokens[view['to_move']]}"}
            bodies = [{"version": view["version"], "move": move} for move in view["legal"][:2] for _ in servers]
            sent = [
                pool.submit(servers[n % 2].http.post, match.path + "/moves", json=body, headers=headers)
                for n, body in enumerate(bodies)
            ]
            statuses = [answer.result().status_code for answer in sent]
            assert sorted(statuses) == [200, 409, 409, 409]
            assert match.moves()[len(before)] == bodies[statuses.index(200)]["move"]
            assert (
                servers[1].http.get(match.path).json() == match.get() and match.get()["version"] == view["version"] + 1
            )


def test_news_passes_between_processes_on_postgresql(serve, postgres):
    first, second = serve(postgres), serve(postgres)
    match = Match(first.http)
    with listen(f"ws://127.0.0.1:{second.port}{match.path}/live", proxy=None) as socket:
        version = match.move()["version"]
        while json.loads(socket.recv(30)).get("version") not in (version, None):
            pass
        version = match.move()["version"]
        assert json.loads(socket.recv(30))["version"] in (version - 1, version)


@pytest.mark.slow
def test_fifty_kills_lose_no_acknowledged_move_and_reroll_no_die(serve, sqlite):
    server = serve(sqlite, seed=None)  # a seeded die that was rolled again would show the same
    dice = random.Random(1)
    match = Match(server.http, options=ENDLESS)
    seen, acknowledged = match.moves(), 0
    for _ in range(50):
        killer = threading.Timer(dice.uniform(0.02, 0.2), server.kill)
        killer.start()
        try:
            while True:
                view = match.get()
                before = seen = match.moves()
                move = view["legal"][-1]
                assert match.post("/moves", view["to_move"], version=view["version"], move=move).status_code == 200
                seen, acknowledged = [*before, move], acknowledged + 1
        except httpx.TransportError:
            killer.join()
        server.start()
        match.http = server.http
        assert match.moves()[: len(seen)] == seen
    assert acknowledged > 50


def test_a_restart_resumes_a_bot_and_leaves_no_worker_behind(serve, sqlite):
    server = serve(sqlite)
    match = Match(server.http, seats=["human", "easy"], pace=5)
    while not (workers := psutil.Process(server.process.pid).children()):
        time.sleep(0.05)
    server.kill()
    with sqlite3.connect(sqlite.removeprefix("sqlite:///")) as stored:
        assert stored.execute("SELECT to_move FROM matches").fetchall() == [(1,)]
    server.start()
    match.http = server.http
    deadline = time.monotonic() + 60
    while match.get()["to_move"] != 0 or any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers):
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_a_locked_database_gives_an_error_and_loses_nothing(connect, database):
    match = Match(http := connect(database))
    view = match.get()
    with http.app.state.services.store.database.engine.connect() as other:
        other.exec_driver_sql(
            "BEGIN IMMEDIATE" if database.startswith("sqlite") else "SELECT * FROM matches FOR UPDATE"
        )
        answer = match.post("/moves", 1, version=view["version"], move="drill 1")
    assert answer.status_code == 503 and "lock" in answer.json()["detail"]
    assert match.get() == view and match.move()["version"] == view["version"] + 1


def test_a_full_disk_gives_an_error_and_loses_nothing(connect, sqlite):
    match = Match(http := connect(sqlite), options=ENDLESS)
    engine, pages = http.app.state.services.store.database.engine, [1]
    # SQLite treats its page limit exactly as it does a full disk.
    sa.event.listen(
        engine, "checkout", lambda connection, *_: connection.execute(f"PRAGMA max_page_count = {pages[0]}")
    )
    for _ in range(500):
        view, moves = match.get(), match.moves()
        if (
            answer := match.post("/moves", view["to_move"], version=view["version"], move=view["legal"][-1])
        ).status_code != 200:
            break
    assert answer.status_code == 503 and "disk is full" in answer.json()["detail"]
    assert (match.get(), match.moves()) == (view, moves)
    pages[0] = 10**6
    assert match.move()["version"] == view["version"] + 1
