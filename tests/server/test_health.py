"""Health, the tasks behind it, and connections that die in silence."""

import asyncio
import contextlib
import json
import shutil
import threading

import pytest
import sqlalchemy as sa
from servers import Match, Relay, engine_of, wait_for
from websockets.sync.client import connect as listen

from driftboard.table import bots, pulse
from driftboard.table.store import Store


def trouble(http):
    """The cause, or "" if all is well. HEAD must agree."""
    answer, head = http.get("/api/health"), http.head("/api/health")
    assert answer.status_code == head.status_code == (200 if answer.json() == {"status": "ok"} else 503)
    return answer.json().get("detail", "")


def until_well(http):
    wait_for(lambda: http.get("/api/health").status_code == 200)


def test_health_fails_while_the_database_can_only_be_read(http, database):
    match = Match(http)
    assert trouble(http) == ""
    statement = "PRAGMA query_only = ON" if database.startswith("sqlite") else "SET TRANSACTION READ ONLY"

    def forbid(connection):
        connection.exec_driver_sql(statement)

    sa.event.listen(engine_of(http), "begin", forbid)
    assert "read" in trouble(http) and match.get()["to_move"] == 1
    sa.event.remove(engine_of(http), "begin", forbid)
    engine_of(http).dispose()
    assert trouble(http) == "" and [found.id for found in http.app.state.services.store.find()] == [match.id]


def test_health_fails_on_a_full_disk(connect, sqlite):
    http, pages = connect(sqlite), [1]
    sa.event.listen(engine_of(http), "checkout", lambda link, *_: link.execute(f"PRAGMA max_page_count = {pages[0]}"))
    assert "disk is full" in trouble(http)
    pages[0] = 10**6
    assert trouble(http) == ""


def test_health_and_writes_fail_once_the_database_file_is_gone(connect, sqlite, tmp_path, caplog):
    http = connect(sqlite)
    (tmp_path / "games.db").unlink()
    assert "file is gone" in trouble(http)
    assert http.post("/api/matches", json={"game": "ice-miners", "seats": ["human"] * 2}).status_code == 503
    assert caplog.text.count("is gone") == 1
    engine_of(http).dispose()
    assert "file is gone" in trouble(http) and not (tmp_path / "games.db").exists()


def test_no_move_goes_to_a_database_file_that_another_has_replaced(connect, sqlite, tmp_path):
    match = Match(http := connect(sqlite))
    view = match.get()
    shutil.copy(tmp_path / "games.db", tmp_path / "backup.db").replace(tmp_path / "games.db")
    answer = match.post("/moves", view["to_move"], version=view["version"], move=view["legal"][0])
    assert answer.status_code == 503 and "file is gone" in trouble(http)


@pytest.mark.parametrize("owner", [(bots.BotRunner, "run"), (Store, "find")], ids=["the task", "its sweep"])
def test_health_fails_while_the_bots_are_down_and_they_come_back(connect, sqlite, monkeypatch, caplog, owner):
    failures, mended, working = [], threading.Event(), getattr(*owner)

    def fail(*args):
        if mended.is_set():
            return working(*args)
        failures.append(args)
        raise RuntimeError("it broke")

    monkeypatch.setattr(pulse, "RESTART_SECONDS", 0.02)
    monkeypatch.setattr(bots, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(*owner, fail)
    http = connect(sqlite)
    wait_for(lambda: len(failures) >= 3)
    assert trouble(http) == "running the bots has failed"
    match = Match(http, seats=["human", "easy"])
    mended.set()
    until_well(http)
    wait_for(lambda: match.get()["to_move"] == 0)
    assert [record.levelname for record in caplog.records] == ["ERROR", "WARNING"]


def test_health_fails_when_a_task_hangs(connect, sqlite, monkeypatch):
    monkeypatch.setattr(bots.BotRunner, "run", lambda self: asyncio.Event().wait())
    monkeypatch.setattr(pulse, "SILENCE", 0)
    assert trouble(connect(sqlite)) == "running the bots hangs"


@pytest.fixture
def relayed(postgres):
    url = sa.make_url(postgres)
    with contextlib.closing(Relay(url.port)) as relay:
        yield relay, url.set(port=relay.port).render_as_string()


def news(socket):
    while not (message := json.loads(socket.recv(60))):
        pass
    return message


@pytest.mark.slow
def test_a_silent_drop_is_noticed_and_what_was_missed_is_caught_up(connect, serve, postgres, relayed):
    relay, url = relayed
    match, far = Match(connect(postgres)), serve(url)
    with listen(f"ws://127.0.0.1:{far.port}{match.path}/live", proxy=None) as socket:
        version = match.move()["version"]
        while news(socket)["version"] not in (version, None):
            pass
        relay.go_silent()
        relay.silence_new = False
        version = match.move()["version"]
        wait_for(lambda: "Listening to the database failed" in far.output())
        while news(socket)["version"] not in (version, None):
            pass
        assert far.http.get(match.path).json()["version"] == version  # the pool's connections were dropped too
        until_well(far.http)
        version = match.move()["version"]
        while news(socket)["version"] != version:
            pass
    assert "Traceback" not in far.output()


def test_health_fails_while_nothing_is_heard_from_the_database(connect, postgres, relayed, monkeypatch):
    relay, url = relayed
    for name, seconds in (("PROBE_SECONDS", 0.05), ("ANSWER_SECONDS", 1), ("RETRY_SECONDS", 0.05)):
        monkeypatch.setattr(f"driftboard.table.postgres.{name}", seconds)
    heard = []
    monkeypatch.setattr("driftboard.web.live.Hub.hear", lambda self, news: heard.append(news))
    http = connect(f"{url}?connect_timeout=2")
    wait_for(lambda: heard == [""])
    relay.go_silent()
    wait_for(lambda: "listening to the database has failed" in http.get("/api/health").text)
    relay.silence_new = False
    until_well(http)
    assert heard[:2] == ["", ""]
