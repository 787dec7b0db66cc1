"""A person keeps their seats without an account, on both databases."""

import json

import pytest
from fastapi.testclient import TestClient
from servers import Match, Somebody, engine_of
from support import bot_game, command

from driftboard.table import schema
from driftboard.web.app import create_app


def key_of(person):
    return person.post("/api/me/link")["path"].removeprefix("/#me=")


def move(person, match, seat, **headers):
    view = match.get()
    return person.ask("POST", match.path + "/moves", seat, headers, version=view["version"], move=view["legal"][0])


def finished(http, **more):
    return Match(http, options={"goal": 2}, moves=bot_game("ice-miners", goal=2).moves, **more)


def test_the_cookie_alone_holds_a_seat_and_the_host_through_a_restart(connect, database):
    match = Match(connect(database))
    bo = Somebody(match.http).sit(match, 1, host=True)
    match.http = bo.http = connect(database)
    assert bo.post(match.path + "/arrival")["standing"] == {"seats": [1], "host": True, "lost": False}
    assert bo.games()[match.id]["your_turn"]
    assert move(bo, match, 1).status_code == 200
    assert move(bo, match, 0).status_code == 403 and move(Somebody(match.http), match, 0).status_code == 401
    assert bo.ask("DELETE", match.path, "host").status_code == 204


@pytest.mark.parametrize(
    ("address", "flags"), [("http://localhost", set()), ("https://games.example.org", {"Secure"})], ids=["http", "tls"]
)
def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(sqlite, address, flags):
    with TestClient(create_app(sqlite, public_url="https://games.example.org"), address) as http:
        answer = Somebody(http).ask("POST", "/api/me/link")
    cookie, *parts = answer.headers["set-cookie"].split("; ")
    assert set(parts) == {"HttpOnly", "SameSite=strict", "Path=/", f"Max-Age={400 * 86_400}"} | flags
    assert cookie.startswith("__Host-") == bool(flags) and answer.headers["cache-control"] == "no-store"


def test_another_origin_can_do_nothing_with_the_cookie(connect, sqlite):
    match = Match(http := connect(sqlite))
    bo, before = Somebody(http).sit(match, 1), match.moves()
    for headers in ({"Origin": "http://localhost:9"}, {"Sec-Fetch-Site": "same-site"}):
        assert move(bo, match, 1, **headers).status_code in (401, 403)
        assert bo.ask("POST", "/api/me/link", headers=headers).status_code == 403
    as_a_form_would = {"Cookie": bo.cookie, "Driftboard-Seat": "1"}
    assert http.post(match.path + "/chat", json={"text": "hi"}, headers=as_a_form_would).status_code == 401
    for path in ("/api/me/link", "/api/me/link/replace"):
        assert http.post(path, headers=as_a_form_would).status_code == 403
    assert http.post("/api/me/games", json={}, headers=as_a_form_would).json()["games"] == []
    assert match.moves() == before and move(bo, match, 1).status_code == 200


def test_two_servers_on_one_machine_keep_out_of_each_others_cookie(connect, sqlite):
    one, other = (Somebody(connect(sqlite + end)) for end in ("1", "2"))
    key_of(one), key_of(other)
    assert one.cookie.partition("=")[0] != other.cookie.partition("=")[0]


def test_a_private_link_brings_games_and_name_until_it_is_replaced(http):
    first, second, unknown = Match(http), Match(http), Match(http)
    laptop, phone = Somebody(http).sit(first, 0), Somebody(http)
    laptop.post("/api/me/name", name=" Ann ")
    opened = phone.post("/api/me/link/open", key=(key := key_of(laptop)))
    assert opened["name"] == "Ann" and [game["id"] for game in opened["games"]] == [first.id]
    phone.sit(second, 1)
    assert set(laptop.games()) == {first.id, second.id} and move(laptop, second, 1).status_code == 200
    with engine_of(http).connect() as connection:
        stored = str([connection.execute(table.select()).all() for table in schema.metadata.sorted_tables])
    assert key not in stored and unknown.id not in json.dumps(laptop.games())

    laptop.post("/api/me/link/replace")
    assert phone.games() == {} and move(phone, second, 1).status_code == 401 and len(laptop.games()) == 2
    answer = phone.ask("POST", "/api/me/link/open", key=key)
    assert answer.status_code == 404 and "replaced" in answer.json()["detail"]


def test_a_strangers_private_link_takes_nothing_without_consent(http):
    match = Match(http)
    ann, stranger = Somebody(http).sit(match, 0), Somebody(http)
    stranger.post("/api/me/name", name="Mal")
    for browser, kept in ((ann, {}), (Somebody(http), {match.id: [match.tokens[0]]})):
        answer = browser.ask("POST", "/api/me/link/open", key=key_of(stranger), tables=kept)
        assert answer.status_code == 409 and "Mal's" in answer.json()["detail"]
    assert stranger.games() == {} and list(ann.games()) == [match.id]
    ann.post("/api/me/link/open", key=key_of(stranger), merge=True)
    assert stranger.games()[match.id]["standing"]["seats"] == [0] and ann.cookie == stranger.cookie


def test_what_a_browser_has_stored_becomes_its_persons(http):
    played, watched = Match(http), Match(http)
    ann = Somebody(http)
    ann.games(tables={played.id: [played.tokens[0], "stale"], watched.id: [], "gone": ["x"]}, name="Ann")
    listed = ann.post("/api/me/games")
    assert listed["name"] == "Ann"
    assert {game["id"]: game["standing"]["seats"] for game in listed["games"]} == {played.id: [0], watched.id: []}


def test_a_forgotten_table_stays_forgotten_on_other_devices_until_its_link_is_opened(http):
    match = Match(http)
    ann = Somebody(http).sit(match, 0)
    ann.ask("DELETE", f"/api/me/games/{match.id}")
    assert ann.games(tables={match.id: [match.tokens[0]]}) == {}
    assert ann.sit(match, 0).games()[match.id]["standing"]["seats"] == [0]


def test_past_the_limit_on_new_people_a_link_still_plays(connect, sqlite):
    match = Match(connect(sqlite, people_per_hour=1))
    far, arrivals = {"X-Forwarded-For": "203.0.113.7"}, []
    for browser in (Somebody(match.http), Somebody(match.http)):
        answer = browser.ask("POST", match.path + "/arrival", headers=far, opened=[match.tokens[1]])
        arrivals.append((answer.json()["standing"]["seats"], bool(browser.cookie)))
    assert arrivals == [([1], True), ([1], False)]
    assert "new people an hour" in browser.ask("POST", "/api/me/link", headers=far).json()["detail"]


def test_a_rematch_reaches_players_spectators_and_browsers_that_come_later(http):
    match = finished(http, names=["Ann", "Bo"], name="Friday")
    bo, watcher = Somebody(http).sit(match, 1), Somebody(http).sit(match)
    again = match.post("/rematch", 0).json()["id"]
    late = Somebody(http).games(tables={match.id: [match.tokens[0]]})
    for games, seats in ((bo.games(), [1]), (watcher.games(), []), (late, [0])):
        assert (games[again]["standing"]["seats"], games[again]["is_rematch"]) == (seats, True)
        assert games[again]["name"] == "Friday" and not games[match.id]["is_rematch"]
    assert match.get("/chat")[-1]["text"] == "Ann has started a rematch."


def test_a_deleted_table_says_so_wherever_it_is_looked_for(http, database):
    by_host, by_operator = Match(http, name="<Friday>"), Match(http)
    bo = Somebody(http).sit(by_host, 1).sit(by_operator, 1)
    http.delete(by_host.path, headers={"Authorization": f"Bearer {by_host.host}"})
    command("tables", "--database", database, f"--delete={by_operator.id}")
    listed = {game["title"]: game["standing"] for game in bo.games().values()}
    assert listed == {"<Friday> (Ice Miners)": None, "Ice Miners": None}
    for path in (by_host.path, by_host.path + "/scene", f"/table/{by_host.id}"):
        answer = http.get(path)
        assert answer.status_code == 404 and "(Ice Miners) has been deleted" in answer.text
    assert "&lt;Friday&gt;" in answer.text
    bo.ask("DELETE", f"/api/me/games/{by_host.id}")
    assert list(bo.games()) == [by_operator.id]


def test_the_operator_can_make_a_new_link_for_a_host(connect, sqlite):
    match = Match(connect(sqlite))
    link = command("tables", "--database", sqlite, f"--relink={match.id}", "--host").stdout.strip()
    old, match.host = match.host, link.partition("#host=")[2]
    assert Somebody(match.http).sit(match, host=True).standing["standing"]["host"]
    assert match.http.delete(match.path, headers={"Authorization": f"Bearer {old}"}).status_code == 403


def test_a_table_can_be_opened_while_the_database_takes_no_write(connect, sqlite, tmp_path):
    match = Match(connect(sqlite))
    ann = Somebody(match.http).sit(match, 0)
    (tmp_path / "games.db").rename(tmp_path / "gone.db")
    assert match.post("/chat", 0, text="hi").status_code == 503
    assert ann.sit(match).standing["standing"]["seats"] == [0] and list(ann.games()) == [match.id]
    assert Somebody(match.http).sit(match, 1).standing["standing"]["seats"] == [1]
