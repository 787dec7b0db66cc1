"""Changed numbers over HTTP: listing and checking them, and tables that have them."""

import pytest
from servers import Match
from support import bot_game

import driftboard
from driftboard.games.flotilla.rules.effects import KINDS, VOCABULARY, Origin, read_effects

STEAM = "age-of-steam"
CHANGES = {"box.start.cash": 33, "city.Ashwick.name": "<b>Elm"}


def post(server, path, status=200, **body):
    answer = server.http.post(f"/api{path}", json={"game": STEAM} | body)
    assert answer.status_code == status, answer.text
    return answer.json()


def test_values_are_listed_with_the_changes_that_were_given(server):
    found = post(server, "/values", search="START cash", options={"set": {"box": {"start": {"cash": 33}}}})
    assert [(one["path"], one["value"], one["low"], one["high"]) for one in found["values"]] == [
        ("box.start.cash", 10, 0, 200),
        *((f"box.start.extra_cash.{place}", 0, 0, 50) for place in range(1, 9)),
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
    match = Match(server.http, STEAM, ["human"] * 3, options={"map": mine | {"name": "Fen"}})
    scene = match.get("/scene")
    assert [scene[key] for key in ("title", "content_name", "has_own_numbers")] == ["Age of Steam", "Fen", True]
    assert scene["changes"] == []
    page = server.http.get(f"/rules/{STEAM}/standard", params={"table": match.id}).text
    assert "The numbers of Fen" in page and "4 (usually 5)" in page
    match = Match(server.http, options={"set": {"box.buildings.city.count": 3}})
    page = server.http.get("/rules/ice-miners/ice-miners", params={"table": match.id}).text
    assert '<mark class="changed" title="Usually 5">3</mark>' in page and "{{" not in page


def test_only_what_is_set_counts_as_a_change_to_a_board_and_it_is_told_in_words(server):
    plain = Match(server.http, STEAM, ["human"] * 2, options={"map": "twin-isles"})
    assert [term for term in plain.get("/options")["options"] if term["changed"]] == []
    changes = {"box.growth.light": "players", "box.actions.urbanization": True, "box.income_reduction": [[3, 1]]}
    match = Match(server.http, STEAM, ["human"] * 2, options={"map": "twin-isles", "set": changes})
    reduction, *others = match.get("/scene")["changes"]
    assert reduction.startswith("Income reduction: by $1 from $3 (usually by $2 from $11, by $4 from $21, ")
    assert others == [
        "Growth dice: Light: one for each player (usually 3)",
        "Actions: Urbanization: in every round (usually only in round 2, 4, 6 or 8)",
    ]
    assert Match(server.http, STEAM, ["human"] * 3).get("/scene")["content_name"] == ""


@pytest.mark.parametrize(
    ("game", "path", "text", "warning"),
    [
        (STEAM, "box.delivery.link", "0", "no link and no delivery pays any income"),
        ("flotilla", "crew.Envoy.sinkside.effects", "research 3", "nothing on the Sinkside face of Envoy"),
        ("flotilla", "crew.Envoy.skyside.effects", "dive", "only Sinksiders dive"),
        ("flotilla", "crew.Envoy.sinkside.effects", "rally, build 1", None),
    ],
)
def test_a_change_brings_its_warnings(server, game, path, text, warning):
    found = post(server, "/values/check", game=game, typed={path: text})
    assert not found["faults"] and [warning in one for one in found["warnings"]] == [True] * bool(warning)


def test_a_slip_in_an_effect_gets_one_message_and_the_guide_has_every_effect(server):
    path = "crew.Captain.sinkside.effects"
    assert post(server, "/values/check", game="flotilla", typed={path: "gain 2 points"})["faults"] == {
        path: f"{path}: 'gain 2 points': unknown effect 'gain'; begin with the effect's own word, as in 'points 2'"
    }
    (value,) = post(server, "/values", game="flotilla", search=path)["values"]
    examples = ", ".join(line.partition(": ")[0] for line in value["guide"])
    assert {KINDS[effect.kind] for effect in read_effects(examples, [], Origin(""))} == set(VOCABULARY)


def test_options_are_told_by_the_names_and_numbers_in_force(server):
    options = {"rules_version": 2, "objectives": [1, 11, 3, 4, 5, 6]}
    match = Match(server.http, "flotilla", ["human"] * 3, options=options)
    terms = {term["label"]: term["value"] for term in match.get("/options")["options"]}
    sets = driftboard.load("flotilla").content["objective"]
    names = [sets[n]["sinkside"]["name"] for n in (0, 10, 2)] + [sets[n]["skyside"]["name"] for n in (3, 4, 5)]
    assert terms["Chosen objective sets"] == ", ".join(names)
    notes = post(server, "/setups", game="flotilla", in_full=True)["notes"]
    assert sets[0]["skyside"]["name"] in notes["objectives"]["slots"]["Sinkside objectives 1"][0]
    notes = post(server, "/setups", game="ice-miners", in_full=True, options={"set": {"box.pyramid.per": 200}})["notes"]
    assert notes["pyramid_up"]["label"] == "Chance in 200 that the pyramid stands up"


def test_a_list_of_a_wrong_length_is_refused_in_plain_words(server):
    board = driftboard.load(STEAM).content
    for players, cause in ([], "must not be empty"), ([3] * 9, "should have at most 8 entries, not 9"):
        assert (
            server.http.post("/api/content/check", json=board | {"players": players}).json()["fault"]
            == f"players: {cause}"
        )
