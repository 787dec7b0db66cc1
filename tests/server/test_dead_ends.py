import pytest
from fastapi.testclient import TestClient

from driftboard.engine import registry
from driftboard.web.app import create_app


@pytest.mark.parametrize(
    ("method", "path", "status", "cause"),
    [
        ("GET", "/nowhere", 404, "nothing at this address"),
        ("GET", "/apiary", 404, "nothing at this address"),
        ("GET", "/table", 404, "nothing at this address"),
        ("GET", "/table/gone", 404, "There is no such table. It may have been deleted"),
        ("GET", "/table/%00", 404, "There is no such table."),
        ("GET", "/lab/study", 404, "nothing at this address"),
        ("GET", "/covers/chess/chess.svg", 404, "There is no such game."),
        ("GET", "/static/nothing.js", 404, "nothing at this address"),
        ("GET", "/rules/chess/chess", 404, "There is no such game."),
        ("GET", "/rules/age-of-steam/mars", 404, "There is no such game."),
        ("GET", "/rules/ice-miners/ice-miners/signs/first.svg", 422, "nothing at this address"),
        ("GET", "/editor/chess", 404, "There is no such game."),
        ("GET", "/editor/ice-miners", 404, "That game has no editor."),
        ("POST", "/lab", 405, "does not take a POST request"),
    ],
)
def test_an_address_that_leads_nowhere_gets_a_page_with_a_way_home(server, method, path, status, cause):
    answer = server.http.request(method, path)
    assert (answer.status_code, answer.headers["content-type"]) == (status, "text/html; charset=utf-8")
    assert cause in answer.text and '<a href="/">Back to the games</a>' in answer.text
    assert "content-security-policy" in answer.headers
    allowed = answer.headers.get("allow")  # newer versions of FastAPI answer HEAD too
    assert allowed in (("GET", "GET, HEAD") if status == 405 else (None,))


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api", 404), ("GET", "/api/nowhere", 404), ("GET", "/api/matches/none", 404), ("PUT", "/api/games", 405)],
)
def test_programs_get_json(server, method, path, status):
    answer = server.http.request(method, path)
    assert answer.status_code == status and list(answer.json()) == ["detail"]


def test_a_fault_of_the_server_gets_a_page_or_json_and_is_still_raised(sqlite, monkeypatch):
    app = create_app(sqlite)
    monkeypatch.setattr(registry, "editions", lambda: 1 / 0)
    with TestClient(app, "http://localhost", raise_server_exceptions=False) as http:
        page, data = http.get("/"), http.get("/api/games")
        with pytest.raises(ZeroDivisionError):  # which is how it reaches the log
            TestClient(app, "http://localhost").get("/")
    assert "Something went wrong on the server" in page.text and "Back to the games" in page.text
    assert "something went wrong" in data.json()["detail"]
    for answer in (page, data):
        assert answer.status_code == 500 and "content-security-policy" in answer.headers
        assert "division" not in answer.text


def test_a_visitor_who_is_turned_away_gets_a_page_and_a_program_json(connect, sqlite):
    http = connect(sqlite, request_burst=1, requests_per_second=0.001)
    stranger = http.get("/", headers={"Host": "tabletop.example"})
    assert stranger.status_code == 403 and '<p class="lead">This server answers only as localhost' in stranger.text
    _, page, data = http.get("/"), http.get("/"), http.get("/api/games")
    assert page.status_code == 429 and '<p class="lead">The request rate limit' in page.text
    assert data.status_code == 429 and "rate limit" in data.json()["detail"]
