"""Limits on new tables, pruning, and database URLs."""

import sqlite3
import time

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient
from servers import Match, engine_of, tables_with_rows
from support import bot_game
from typer.testing import CliRunner

import driftboard
from driftboard import cli
from driftboard.table import allowances, schema, upkeep
from driftboard.table.database import Database
from driftboard.table.limits import Limits
from driftboard.table.store import Store

NEW = {"game": "ice-miners", "seats": ["human", "human"]}
LEARN = {"game": "ice-miners", "edition": "ice-miners", "pace": 5}


def client_at(http, address):
    """The address is only what the application is told: nothing leaves this process."""
    return TestClient(http.app, "http://localhost", client=(address, 50000))


def statuses(http, count, **headers):
    return [http.post("/api/matches", json=NEW, headers=headers).status_code for _ in range(count)]


def finished(http):
    return Match(http, moves=bot_game("ice-miners").moves)


def age(match, days):
    with engine_of(match.http).begin() as connection:
        row = sa.update(schema.matches).where(schema.matches.c.id == match.id)
        connection.execute(row.values(updated=time.time() - days * 86400))
    return match


def tables(*args):
    return CliRunner().invoke(cli.app, ["tables", *args], catch_exceptions=False).stdout


def test_every_route_that_makes_a_table_draws_on_one_allowance(connect, sqlite):
    own = connect(sqlite, table_burst=3)
    http = client_at(own, "203.0.113.1")
    done, other = finished(http), finished(own)
    other.http = http
    assert http.post("/api/matches", json=NEW | {"game": "chess"}).status_code == 422  # costs nothing
    assert http.post("/api/guides", json=LEARN).status_code == 201
    again = done.post("/rematch", 0).json()["id"]
    for answer in (
        http.post("/api/matches", json=NEW),
        http.post("/api/guides", json=LEARN),
        other.post("/rematch", 0),
    ):
        assert answer.status_code == 429 and "new tables from one address" in answer.json()["detail"]
        assert 0 < int(answer.headers["retry-after"]) <= 180
    assert done.post("/rematch", 1).json()["id"] == again
    assert len(own.app.state.services.store.find()) == 4


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("203.0.113.1", "::ffff:203.0.113.1", "::ffff:203.0.113.2"),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"),
    ],
)
def test_an_address_is_one_visitor_however_it_is_written(connect, sqlite, first, same, other):
    http = connect(sqlite, table_burst=1)
    assert [statuses(client_at(http, address), 1) for address in (first, same, other)] == [[201], [429], [201]]
    assert statuses(client_at(http, first), 1, **{"X-Forwarded-For": "198.51.100.1"}) == [429]


@pytest.mark.parametrize("proxy", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_the_hosts_own_scripts_are_free_but_not_those_behind_its_proxy(connect, sqlite, proxy):
    http = client_at(connect(sqlite, table_burst=1), proxy)
    assert statuses(http, 3) == [201] * 3
    assert statuses(http, 2, **{"X-Forwarded-For": "203.0.113.1"}) == [201, 429]
    assert statuses(http, 1, **{"X-Forwarded-For": "198.51.100.1, 203.0.113.1"}) == [429]
    assert statuses(http, 1, **{"X-Forwarded-For": "203.0.113.2"}) == [201]


def test_a_real_server_tells_visitors_apart_behind_a_proxy(serve, sqlite):
    flags = ("--public-url", "https://games.example.org")
    http, host = serve(sqlite, *flags, env={"DRIFTBOARD_LIMIT_TABLE_BURST": "1"}).http, "games.example.org"
    for address in ("203.0.113.1", "2001:db8::1"):
        assert statuses(http, 2, Host=host, **{"X-Forwarded-For": address}) == [201, 429]
    assert statuses(http, 2, Host=host) == [201, 429]  # a proxy that names nobody
    assert statuses(http, 2) == [201, 201]


def test_an_allowance_fills_up_again_as_far_as_its_burst(monkeypatch):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(allowances, "time", clock := Clock())
    allowance = allowances.Allowances(2, 0.25)
    for clock.now, waits in [(0, [0, 0, 4]), (3, [1]), (4, [0, 4]), (999, [0, 0, 4])]:
        assert [allowance.take("a") for _ in waits] == waits


def test_a_long_idle_table_does_not_count_and_is_kept(connect, database):
    http = connect(database, open_tables=1)
    match = age(Match(http), 6)
    assert statuses(http, 1) == [429]
    age(match, 8)
    assert statuses(http, 2) == [201, 429] and match.move()["to_move"] == 0


def test_pruning_deletes_what_the_host_names_and_a_dry_run_nothing(http, database):
    old, over, broken, recent = age(Match(http), 40), age(finished(http), 40), age(Match(http), 20), age(Match(http), 1)
    old.post("/chat", 0, text="hello"), age(old, 40)
    with engine_of(http).begin() as connection:
        connection.execute(sa.update(schema.matches).where(schema.matches.c.id == broken.id).values(seats=7))

    def named(*flags):
        said = tables("--database", database, *flags)
        return [match for match in (old, over, broken, recent) if match.id in said], said.splitlines()[-1]

    for text in ("30", "30d", "720h", "4.5w", "30 days"):
        assert named("--prune", "--older-than", text, "--dry-run") == ([old, over], "Would delete 2 tables")
    assert named(f"--delete={recent.id}", "--dry-run") == ([recent], "Would delete 1 table")
    assert "idle for 40.0 days" in tables("--database", database, "--prune", "--older-than", "30d", "--dry-run")
    assert named()[0] == [old, over, broken, recent]
    assert named("--prune", "--older-than", "30d", "--unfinished") == ([old], "Deleted 1 table")
    assert named("--prune", "--older-than", "1w") == ([over, broken], "Deleted 2 tables")
    assert http.get(old.path).status_code == 404 and recent.move()
    assert named(f"--delete={recent.id}") == ([recent], "Deleted 1 table")
    with engine_of(http).connect() as connection:
        assert tables_with_rows(connection) == ["deleted", "server"]


def test_a_table_that_comes_to_life_during_a_prune_is_spared(http, monkeypatch):
    monkeypatch.setattr(upkeep, "BATCH", 1)
    first, second = age(Match(http), 40), age(Match(http), 50)
    pruning = upkeep.prune(http.app.state.services.store, upkeep.selection(86400, False, ""))
    assert first.id in next(pruning)
    second.move()
    assert list(pruning) == [] and second.get()["to_move"] == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--prune"], "needs an age"),
        (["--prune", "--older-than", "-3"], "an age such as"),
        (["--prune", "--older-than", "3m"], "an age such as"),
        (["--prune", "--older-than", "0", "--delete", "x"], "only one of"),
        (["--delete", "x", "--delete", "y"], "the id of one table"),
        (["--delete", "x", "--older-than", "1d"], "the id of one table"),
        (["--delete="], "the id of one table"),
        (["--dry-run"], "goes with --prune"),
        (["--delete", "x"], "no such table"),
    ],
)
def test_an_unclear_order_deletes_nothing(connect, sqlite, flags, cause):
    match = age(Match(connect(sqlite)), 999)
    with pytest.raises(driftboard.Error, match=cause):
        tables("--database", sqlite, *flags)
    assert match.get()


def test_listing_creates_no_database_and_touches_no_other(tmp_path, postgres, monkeypatch):
    with pytest.raises(driftboard.Error, match=r"no database at .*typo"):
        tables("--database", f"sqlite:///{tmp_path}/typo/games.db")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    assert tables() == "" and list(tmp_path.iterdir()) == []
    sqlite3.connect(path := tmp_path / "recipes.db").execute("CREATE TABLE recipes (name)").connection.close()
    before = path.read_bytes()
    for url in (f"sqlite:///{path}", postgres, postgres):
        with pytest.raises(driftboard.Error, match="is not a Driftboard database"):
            tables("--database", url)
    assert path.read_bytes() == before


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "home"


@pytest.mark.parametrize("path", ["~/a/x.db", "/~/a/x.db", "$HOME/a/x.db", "${HOME}/a/x.db", "file:~/a/x.db?uri=true"])
def test_a_home_folder_in_an_sqlite_url_is_expanded(home, path):
    Database(f"sqlite:///{path}").close()
    assert (home / "a/x.db").is_file() and list((home.parent / "here").iterdir()) == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite://~/x.db", "three slashes"),
        ("sqlite:///~no-one/x.db", "~no-one"),
        ("sqlite:///$NOT_SET/x.db", "NOT_SET"),
    ],
)
def test_a_home_folder_that_is_not_there_is_refused(home, url, cause):
    with pytest.raises(driftboard.Error, match=cause):
        Database(url)
    assert list((home.parent / "here").iterdir()) == []


def test_games_that_an_earlier_version_put_in_a_folder_named_tilde_still_open(home, connect, caplog):
    match = Match(connect(f"sqlite:///{home.parent}/here/~/x.db"))
    assert [found.id for found in Store(Database("sqlite:///~/x.db")).find()] == [match.id]
    assert f"move it to {home}" in caplog.text and not home.exists()


def test_sqlite_is_told_to_flush_the_drives_cache(sqlite):
    with Database(sqlite).reading() as connection:
        for setting in ("fullfsync", "checkpoint_fullfsync"):
            assert connection.exec_driver_sql(f"PRAGMA {setting}").scalar() == 1


def test_postgresql_options_are_kept_beside_ours(postgres, monkeypatch):
    def shown(url, *names):
        with Database(url).reading() as connection:
            return [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]

    with Database(postgres).writing() as connection:
        connection.exec_driver_sql("CREATE SCHEMA games")
    assert shown(f"{postgres}?options=-csearch_path%3Dgames", "search_path", "lock_timeout") == ["games", "5s"]
    assert sa.inspect(Database(postgres).engine).has_table("matches", "games")
    assert shown(f"{postgres}?options=-c%20lock_timeout%3D9s", "lock_timeout") == ["9s"]
    monkeypatch.setenv("PGOPTIONS", "-c work_mem=7MB")
    assert shown(postgres, "work_mem", "lock_timeout") == ["7MB", "5s"]


def test_a_server_says_where_its_games_are_kept(sqlite, tmp_path):
    assert Database(sqlite).describe() == f"Games are kept in {tmp_path / 'games.db'}, which is new to Driftboard"
    assert Database(sqlite).describe() == f"Games are kept in {tmp_path / 'games.db'}"
    assert "in memory only" in Database("sqlite://").describe()


def test_a_misspelt_limit_is_named(monkeypatch, caplog):
    monkeypatch.setenv("DRIFTBOARD_LIMIT_OPEN_TABLE", "5")
    assert Limits.from_environment() == Limits()
    assert "'DRIFTBOARD_LIMIT_OPEN_TABLE'" in caplog.text and "DRIFTBOARD_LIMIT_OPEN_TABLES" in caplog.text
