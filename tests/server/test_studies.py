"""Studies on a server: they last, say how they stand, and list their games."""

import re
import shutil
import time

import pytest
from distributed import LocalCluster
from fastapi.testclient import TestClient
from running import until
from steam import BOARD
from studying import SHORT
from support import ROOT

import driftboard
from driftboard.lab import forecast, study
from driftboard.table.limits import Limits
from driftboard.web.app import create_app
from driftboard.web.study_desk import LabSettings
from driftboard.web.study_requests import NewStudy, designed

SMALL = {"game": "ice-miners", "games": 3, "options": SHORT, "skill_games": 0}


def client(database, **more):
    return TestClient(create_app(database, **more), "http://localhost")


def start(http, **new):
    return f"/api/studies/{http.post('/api/studies', json=SMALL | new).json()['id']}"


def ended(http, path):
    return until(lambda: (progress := http.get(path).json()) and (progress["ready"] or progress["error"]) and progress)


def test_a_study_outlasts_restarts_goes_on_and_lists_its_games(sqlite, tmp_path):
    keys = {"vary": "goal", "typed": "2,3", "also": [{"vary": "players", "typed": "2..3"}]}
    with client(sqlite) as http:
        stopped = start(http)
        assert http.post(f"{stopped}/stop").json()["stopped"]
        path = start(http, **keys, without=["village"], title="<b>Mine</b>")
    with client(sqlite) as http:
        assert ended(http, path)["played"] == 12
        assert [(one["title"], one["stopped"]) for one in http.get("/api/studies").json()] == [
            ("<b>Mine</b>", False),
            ("ice-miners, 3 games", True),
        ]
        assert not http.post(f"{stopped}/resume").json()["error"] and ended(http, stopped)["ready"]
        listed = http.get(f"{path}/games", params={"variant": 3, "start": 1}).json()
        assert listed["variants"][3] == "Points to win: 3; Players: 3" and listed["total"] == 3
        assert [game["row"] for game in listed["games"]] == [8, 12]
        record = driftboard.Record.from_dict(http.get(f"{path}/games/12").json())
        assert record.replay().scores() == listed["games"][1]["scores"]
        assert http.get(f"{path}/games/12", params={"without": 1}).json()["moves"] != record.moves
        assert http.get(f"{path}/findings.json").json()["headlines"]
        assert re.search(r'href="/lab#[\w-]+/\d+"', http.get(f"{path}/report.html").text)
    with client(sqlite, public_url="https://games.example.org", limits=Limits(kept_studies=2)) as http:
        assert http.get("/api/studies").json() == [] and http.get(stopped).json()["ready"]
        newest = start(http)
        assert [http.get(one).status_code for one in (stopped, path, newest)] == [404, 200, 200]
        assert http.delete(newest).status_code == http.delete(path).status_code == 204
        assert http.get(path).status_code == http.delete(path).status_code == 404
    assert not list(tmp_path.glob("*.studies/*"))


def test_a_failure_is_named_and_outlasts_a_restart(sqlite):
    with client(sqlite, lab_settings=LabSettings(scheduler="nonsense://here")) as http:
        path = start(http)
        assert "cannot reach the Dask scheduler" in ended(http, path)["error"]
    with client(sqlite) as http:
        assert not http.get(path).json()["stopped"] and "failed" in http.get(f"{path}/report.html").json()["detail"]


@pytest.mark.slow
def test_a_killed_servers_study_is_finished_on_a_cluster(serve, sqlite):
    server = serve(sqlite)
    path = start(server.http, games=2000, options={}, bot="random")
    until(lambda: server.http.get(path).json()["played"])
    server.kill()
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        http = serve(sqlite, "--scheduler", cluster.scheduler_address).http
        assert http.post("/api/study-estimates", json=SMALL).json()["games"] == 3
        assert ended(http, path)["ready"] and cluster.scheduler.n_tasks
    rows = http.get(f"{path}/games.csv").text.splitlines()[1:]
    assert [int(row.split(",")[0]) for row in rows] == list(range(1, 2001))


def test_a_released_study_is_shown_where_it_lies(tmp_path):
    folder = shutil.copytree(ROOT / "tests/saved/0.1/study", tmp_path / "study")
    with client("sqlite://") as http:
        shelf = http.app.state.desk.shelf
        with pytest.raises(driftboard.Error, match="has no report yet"):
            shelf.lend(folder)
        (folder / "report.html").write_text("<style></style>")
        path = f"/api/studies/{shelf.lend(folder)}"
        assert http.get(f"{path}/games").json()["total"] == 12 and http.delete(path).status_code == 204
    assert study.games_played(folder) == 16


def test_two_boards_are_compared_in_every_combination_with_a_key():
    new = NewStudy(game="age-of-steam", players=3, compare={"map": BOARD}, vary="box.start.cash", typed="10,12")
    made = [variant.game() for variant in designed(new, Limits()).variants]
    assert [(game.content["name"] == BOARD["name"], game.numbers["start"]["cash"]) for game in made] == [
        (own, cash) for own in (False, True) for cash in (10, 12)
    ]
    for wrong, cause in [
        ({"compare": {"map": "../../etc/board.toml"}}, "board.toml"),
        ({"game": "ice-miners", "vary": "", "typed": ""}, "no maps or component sets"),
        ({"without": ["choose *"]}, "study limit"),
    ]:
        with pytest.raises(driftboard.Error, match=cause):
            designed(new.model_copy(update=wrong), Limits())


def test_an_estimate_counts_every_game_and_the_games_without(monkeypatch):
    """By a clock that ticks whenever it is read, which is once for each choice."""
    ticks = iter(range(10**9))
    monkeypatch.setattr(time, "process_time", lambda: next(ticks) / 1000)

    def seconds(**new):
        return forecast.seconds_for(designed(NewStudy(**SMALL | {"games": 100} | new), Limits())) - forecast.OVERHEAD

    usual = seconds()
    assert seconds(games=400) == pytest.approx(4 * usual, rel=0.02) == seconds(games=200, vary="goal", typed="3,3")
    assert usual < seconds(without=["village"]) < 2 * usual and seconds(options={}) > 2 * usual
