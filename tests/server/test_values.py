"""Changed numbers over HTTP: listing and checking them, and tables that have them."""

import pytest
from servers import Match
from support import bot_game

import driftboard

STEAM = "age-of-steam"
CHANGES = {"box.start.cash": 33, "city.Ashwick.name": "<b>Elm"}


def post(server, path, status=200, **body):
    answer = server.http.post(f"/api{path}", json={"game": STEAM} | body)
    assert answer.status_code == status, answer.text
    return answer.json()


def test_values_are_listed_with_the_changes_that_were_given(server):
    found = post(server, "/values", search="START cash", options={"set": {"box": {"start": {"cash": 33}}}})
    assert [(one["path"], one["value"], one["low"], one["high"]) for one in found["values"]] == [
        ("box.start.cash", 10, 0, 200)
    ]
    assert found["typed"] == {"box.start.cash": "33"}


def test_each_fault_is_at_its_path(server):
    typed = {"box.start.cash": "x", "box.nope": "1", "box.start.shares": "16", "box.actions.engineer": "1, 2"}
    found = post(server, "/values/check", typed=typed)
    assert found["set"] == {"box.start.shares": 16, "box.actions.engineer": [1, 2]}
    assert list(found["faults"]) == ["box.start.cash", "box.nope", "box.start.shares"]
    assert post(server, "/values/check", players=3, typed={"players": "4, 5"})["players"] == [4, 5]
    verdict = post(server, "/setups", options={"set": {"box.start.cash": -1, "box.start.shares": 16}})
    assert list(verdict["faults"]) == ["box.start.cash", "box.start.shares"]
    assert (
        "from 0 to 200"
        in post(server, "/matches", 422, seats=["human"] * 3, options={"set": {"box.start.cash": -1}})["detail"]
    )


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/matches", {"seats": ["human"] * 3, "options": {"set": {"walls": [0] * 300_000}}}),
        ("/setups", {"options": {"set": {f"box.k{n}": n for n in range(20_000)}}}),
        ("/values/check", {"typed": {"walls": "1," * 300_000}}),
        ("/values", {"options": {"set": {"city": {f"k{n}": {} for n in range(3000)}}}}),
        ("/studies", {"vary": "box.start.cash", "typed": "1..900"}),
    ],
)
def test_too_much_is_refused(server, path, body):
    assert "limit" in post(server, path, 422, **body)["detail"]


def test_ranges_cannot_multiply(server):
    found = post(server, "/values/check", typed={"box.income_reduction": "[[1..999],[1..999]]", "players": "1..999"})
    assert "'1..999'" in found["faults"]["box.income_reduction"] and "too long" in found["faults"]["players"]


def test_a_table_plays_shows_and_keeps_its_changes(server):
    match = Match(server.http, STEAM, ["human"] * 3, options={"set": CHANGES})
    record = match.get("/record")
    assert record["options"]["set"] == CHANGES
    assert server.http.post("/api/files", json=record).json()["options"] == record["options"]
    terms = {term["label"]: term["value"] for term in match.get("/options")["options"] if term["changed"]}
    assert terms == {
        "Board": "Merrow Vale (house design, with changes)",
        "At the start: Cash": "33 (usually 10)",
        "City: <b>Elm: Name": "<b>Elm (usually Ashwick)",
    }
    scene = match.get("/scene")
    assert scene["changes"][0] == "At the start: Cash: 33 (usually 10)" and "has changed" in scene["house"]
    page = server.http.get(f"/rules/{STEAM}/standard", params={"table": match.id}).text
    assert "Drawn under the usual numbers" in page and "<b>Elm" not in page
    assert "Drawn under" not in server.http.get(f"/rules/{STEAM}/standard").text
    listed = server.http.post("/api/known-matches", json={"ids": [match.id]}).text
    assert "Age of Steam (changed numbers)" in listed


def test_a_rematch_keeps_the_changes(server):
    record = bot_game("ice-miners", bot="random", stall_rounds=1)
    options = record.game.options | {"set": {"box.minerals.red": "ruby"}}
    match = Match(server.http, options=options, moves=record.moves)
    again = match.post("/rematch", 0).json()["id"]
    assert server.http.get(f"/api/matches/{again}/record").json()["options"] == options


def test_a_file_s_box_shows_at_its_table_and_a_rules_page_marks_a_changed_number(server):
    mine = driftboard.load(STEAM).content | {"box": {"share_price": 4}}
    match = Match(server.http, STEAM, ["human"] * 3, options={"map": mine})
    assert match.get("/scene")["changes"] == ["Dollars for a share: 4 (usually 5)"]
    match = Match(server.http, options={"set": {"box.buildings.city.count": 3}})
    page = server.http.get("/rules/ice-miners/ice-miners", params={"table": match.id}).text
    assert '<mark class="changed" title="Usually 5">3</mark>' in page and "{{" not in page
