"""No table's thinking holds up another's: shared jobs, who goes first, and files that would never finish a move."""

import asyncio
import json
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest
import tomli_w
from fleet import BOX, FREEZER
from jobs import endless, wait_for_file
from servers import Match, wait_for
from support import bot_game, moves_until

from driftboard.bots import advice
from driftboard.bots.hints import Choice, Hint
from driftboard.table.workers import SharedJobs, Workers

DEADLINE = 120


class Held:
    """Stands in for some workers, whose jobs end only when the test lets them."""

    def __init__(self, monkeypatch, workers, result):
        self.started, self.released = 0, threading.Event()

        async def run(*job):
            self.started += 1
            while not self.released.is_set():
                await asyncio.sleep(0.01)
            return result

        monkeypatch.setattr(workers, "run", run)


def count_askers(monkeypatch, jobs):
    askers, result = [], jobs.result
    monkeypatch.setattr(jobs, "result", lambda key, start: askers.append(key) or result(key, start))
    return askers


def ended(http):
    record = bot_game("ice-miners")
    return Match(http, moves=record.moves)


def under_way(http, **more):
    moves = moves_until(
        bot_game("ice-miners"), lambda s: s.turns == 8 and s.to_move == 0 and len(s.legal_actions()) > 1
    )
    return Match(http, moves=moves, hints=True, **more)


@pytest.mark.parametrize("kind", ["review", "hint"])
def test_all_who_ask_for_the_same_advice_share_one_job(connect, sqlite, monkeypatch, kind):
    http = connect(sqlite, analyses=1)
    services = http.app.state.services
    if kind == "review":
        match, other, jobs = ended(http), ended(http), services.reviewing
        held = Held(monkeypatch, services.reviewers, advice.Review([(0, [0.5, 0.5]), (9, [1.0, 0.0])], [], 3))
    else:
        match, other, jobs = under_way(http), under_way(http), services.hinting
        action = bot_game("ice-miners").game.action(match.get()["legal"][0])
        held = Held(monkeypatch, services.advisers, Hint([Choice([action], 0.5, 0.0, "So.")]))
    askers = count_askers(monkeypatch, jobs)
    with ThreadPoolExecutor(4) as players:
        try:
            asked = [players.submit(match.post, f"/{kind}", 0) for _ in range(4)]
            wait_for(lambda: len(askers) == 4)
            refused = other.post(f"/{kind}", 0)
        finally:
            held.released.set()
    assert refused.status_code == 429 and f"1 {kind}s are under way" in refused.text
    first, *rest = (answer.result().json() for answer in asked)
    assert held.started == 1 and rest == [first] * 3 and (first.get("skipped") == 3 or first["reason"] == "So.")
    assert other.post(f"/{kind}", 0).status_code == 200 and held.started == 2


def test_a_hint_and_a_bot_do_not_wait_while_reviews_fill_their_workers_and_the_limit(connect, sqlite, monkeypatch):
    monkeypatch.setattr(advice, "review", endless)
    http = connect(sqlite, analyses=3)
    services = http.app.state.services
    with ThreadPoolExecutor(3) as players:
        try:
            reviews = [players.submit(ended(http).post, "/review", 0) for _ in range(3)]
            wait_for(lambda: services.reviewers.jobs == 3)
            assert under_way(http).post("/hint", 0).json()["moves"]
            with_bot = Match(http, seats=["human", "medium"])
            wait_for(lambda: with_bot.get()["to_move"] == 0)
            assert not any(review.done() for review in reviews)
        finally:
            http.portal.call(services.reviewing.cancel)


def run(story):
    asyncio.run(asyncio.wait_for(story(), DEADLINE))


@pytest.mark.skipif(not hasattr(os, "nice"), reason="this system has no priorities")
def test_reviews_give_way_to_bots_and_hints(connect, sqlite):
    http = connect(sqlite)
    services = http.app.state.services
    pools = (services.reviewers, services.advisers, services.bots.deep)
    review, *others = (http.portal.call(workers.run, os.nice, 0) for workers in pools)
    assert review > max(others) > os.nice(0)


def test_whoever_leaves_a_shared_job_takes_nothing_from_the_others():
    async def story():
        jobs, ready, runs = SharedJobs(), asyncio.Event(), []

        async def job():
            runs.append(1)
            await ready.wait()
            return "done"

        first, second = (asyncio.create_task(jobs.result("key", job)) for _ in range(2))
        await asyncio.sleep(0)
        first.cancel()
        await asyncio.gather(first, return_exceptions=True)
        ready.set()
        assert await second == "done" and runs == [1] and "key" not in jobs

    run(story)


def test_a_shared_job_that_fails_tells_all_and_can_be_tried_again():
    async def story():
        jobs, outcomes = SharedJobs(), [0, 4]

        async def job():
            return 8 / outcomes.pop(0)

        failures = await asyncio.gather(jobs.result("key", job), jobs.result("key", job), return_exceptions=True)
        assert [type(failure) for failure in failures] == [ZeroDivisionError] * 2
        assert await jobs.result("key", job) == 2

    run(story)


def test_a_worker_that_dies_takes_no_other_job_along(tmp_path):
    async def story():
        workers = Workers(2, DEADLINE)
        try:
            other = asyncio.create_task(workers.run(wait_for_file, tmp_path / "go"))
            await asyncio.sleep(0)
            with pytest.raises(BrokenProcessPool):
                await workers.run(os._exit, 1)
            (tmp_path / "go").touch()
            assert await other == await workers.run(os.getpid)
        finally:
            workers.stop()

    run(story)


def test_a_file_that_would_freeze_the_server_is_refused_by_name(connect, sqlite):
    http = connect(sqlite)
    new = {"game": "flotilla", "seats": ["human"] * 3, "options": {"components": BOX | FREEZER}}
    for answer in (http.post("/api/files", content=tomli_w.dumps(BOX | FREEZER)), http.post("/api/matches", json=new)):
        assert answer.status_code == 422 and "crew 1 ('Captain')" in answer.json()["detail"]


def test_a_table_that_was_stored_with_such_a_file_opens_and_plays_on(connect, sqlite):
    match = Match(connect(sqlite), "flotilla", ["human"] * 3, options={"components": BOX})
    before = match.moves()
    with sqlite3.connect(sqlite.removeprefix("sqlite:///")) as database:
        database.execute("UPDATE setups SET options = ?", [json.dumps({"components": BOX | FREEZER})])
    database.close()
    match.http = connect(sqlite)
    assert match.moves() == before
    assert match.move("play captain")["legal"] == ["turn", "stay"]
    assert "one card sets off at most 10,000 effects" in json.dumps(match.get("/scene"))
    assert match.http.post("/api/files", content=json.dumps(match.get("/record"))).status_code == 200
