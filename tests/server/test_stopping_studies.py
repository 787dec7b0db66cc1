"""Stopping a study that was started over HTTP."""

import time

import pytest

LONG = {"game": "ice-miners", "bot": "medium", "games": 2000}


def wait_for(http, study, reached):
    deadline = time.monotonic() + 120
    while not reached(progress := http.get(f"/api/studies/{study}").json()):
        assert time.monotonic() < deadline and not progress["error"]
        time.sleep(0.1)


def start(http, new):
    return http.post("/api/studies", json=new).json()["id"]


@pytest.mark.slow
def test_stopping_frees_the_place_and_the_worker_and_spares_a_finished_study(server):
    http = server.http
    first = start(http, LONG)
    for _ in range(3):
        waiting = start(http, LONG)
        assert http.post("/api/studies", json=LONG).status_code == 429
        assert http.post(f"/api/studies/{waiting}/stop").json()["stopped"]
    small = start(http, {"game": "ice-miners", "bot": "random", "games": 2, "options": {"goal": 1}})
    for _ in range(2):
        progress = http.post(f"/api/studies/{first}/stop").json()
        assert (progress["stopped"], progress["ready"], progress["error"]) == (True, False, "the study was stopped")
    assert "stopped" in http.get(f"/api/studies/{first}/report.html").json()["detail"]
    wait_for(http, small, lambda progress: progress["ready"])
    assert http.post(f"/api/studies/{small}/stop").json()["ready"]
    assert http.post("/api/studies/unknown/stop").status_code == 404
