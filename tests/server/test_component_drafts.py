"""What the component editor asks of the server: previews, rows of a spreadsheet, files and sheets."""

import copy
import tomllib

import pytest
from support import load

PILOT = {
    "name": "Pilot",
    "guild": "traders",
    "tier": 1,
    "sinkside": {"sail": 2, "effects": "currency 3, transactions 4"},
    "skyside": {"income": 4, "effects": "build 1"},
}


def house(name="house-2"):
    return copy.deepcopy(load("flotilla", components=name).options["components"])


def ask(server, route, **body):
    return server.http.post(f"/api/editors/flotilla/{route}", json=body)


@pytest.mark.parametrize("name", ["house", "house-2"])
@pytest.mark.parametrize("part", ["crew", "tile", "artifact", "objective"])
def test_rows_that_are_copied_out_come_back_the_same(server, name, part):
    entries = house(name)[part]
    text = ask(server, "write-rows", part=part, entries=entries).json()["text"]
    assert ask(server, "read-rows", part=part, text=text).json()["entries"] == entries
    again = ask(server, "read-rows", part=part, text=text, entries=entries).json()
    assert (again["entries"], again["added"], again["changed"]) == (entries, 0, len(entries))


@pytest.mark.parametrize(
    "text",
    [
        "Pilot\ttraders\t1\t2\tcurrency 3, transactions 4\t4\tbuild 1\r\n",
        '\ufeff\n Pilot \tTraders\t1.0\t2\t"Currency 3\ntransactions\xa04"\t$4\tbuild 1\t\t\n\t\t\n',
        'Pilot,traders,1,2,"currency 3, transactions 4",4,build 1',
        "Pilot;traders;1;2,00;currency 3, transactions 4;4;build 1",
        "My crew, typed in May\n\nname;guild;tier;sail;sinkside;income;skyside;remarks\n"
        "Pilot;traders;1;2;currency 3, transactions 4;4;build 1;worn",
        "Notes\tINCOME\tskyside.effects\tName\tGuild\tSail\tSinkside\n"
        "worn\t4\tbuild 1\tPilot\ttraders\t2\tcurrency 3; transactions 4",
    ],
)
def test_rows_are_read_as_spreadsheets_give_them(server, text):
    assert ask(server, "read-rows", part="crew", text=text).json()["entries"] == [PILOT]


def test_a_row_changes_only_the_columns_that_it_has(server):
    found = ask(server, "read-rows", part="crew", entries=[PILOT], text="name\tsail\npilot\t5").json()
    assert found["entries"] == [PILOT | {"name": "pilot", "sinkside": PILOT["sinkside"] | {"sail": 5}}]
    tiles = house()["tile"][:3]
    found = ask(
        server, "read-rows", part="tile", entries=tiles, text="#\tcost\tbuilding\n2\t2x fuel, kelp\tTRUE"
    ).json()
    tiles[1]["skyside"] |= {"cost": "fuel fuel kelp", "building": True}
    assert (found["entries"], found["first"]) == (tiles, 1)


@pytest.mark.parametrize(
    ("part", "text", "cause"),
    [
        ("crew", "A\ttraders\t1\nB\ttrader\t1", "row 2, guild: should be 'speakers'"),
        ("crew", "A\ttraders\t1\t2.5", "row 1, sail: should be a valid integer (found '2.5')"),
        ("crew", "A\ttraders\n\nA\tdelvers", "row 3, it has the name or the number of row 1"),
        ("crew", "A,traders,1,2,currency 3, transactions 4,4,build 1", "row 1, 'build 1' is in no column"),
        ("crew", "name\tguild\tsial\nA\ttraders\t1", "unknown heading 'sial' (did you mean 'sail'?)"),
        ("crew", "name\tguild", "paste from 1 to 1,000 rows"),
        ("tile", "deep\tkelp\t1\tmaybe\t\tdelvers", "row 1, island: should be a valid boolean"),
        ("tile", "deep\tkelp\t1\t\tne\tdelvers", "row 1, wedges: should be pairs of words"),
        ("tile", "number\tdepth\n7\tdeep", "row 2, number: should be from 1 to 1, not '7'"),
        ("crew", "A\ttraders\t1\t2\tcurency 3", "row 1, sinkside: "),
        ("tile", "deep\toil\t1\t\t\tdelvers", "row 1, resource: unknown resource 'oil'"),
        ("tile", "deep\tkelp\t1\t\t\tdelvers\t2 feul", "row 1, cost: unknown resource 'feul' (did you mean 'fuel'?)"),
        ("artifact", "1\tKey\tdelvers\trally\trally", "the 4 columns begin with name, unless headings are pasted"),
        ("artifact", "\tdelvers", "row 1, name: must not be blank"),
    ],
)
def test_a_faulty_row_is_named_with_its_column(server, part, text, cause):
    answer = ask(server, "read-rows", part=part, text=text, resources=["kelp", "fuel", "scrap", "water"])
    assert answer.status_code == 422 and cause in answer.json()["detail"]


def test_a_name_is_no_formula_in_a_spreadsheet(server):
    entries = [PILOT | {"name": '=HYPERLINK("x")'}]
    text = ask(server, "write-rows", part="crew", entries=entries).json()["text"]
    assert "\"'=HYPERLINK" in text and ask(server, "read-rows", part="crew", text=text).json()["entries"] == entries


def test_a_card_is_worded_whatever_is_wrong_elsewhere(server):
    content = house() | {"sea": 3, "tile": "none"}
    content["guilds"]["traders"]["resource"] = "oil"
    content["crew"][7] = PILOT | {"name": "<b>", "skyside": {"effects": "resource 2 oil, recruit 1 survivors"}}
    content["crew"][8]["sinkside"]["effects"] = "drwa 2"
    drawn = ask(server, "preview", part="crew", number=8, content=content).json()["html"]
    assert all(text in drawn for text in ("Gain 2 oil", "Recruit 1 from the Survivors", "4 transactions", "&lt;b&gt;"))
    fault = ask(server, "preview", part="crew", number=9, content=content).json()["fault"]
    assert fault.startswith("crew 9 (") and "sinkside, effects: 'drwa 2'" in fault
    assert ask(server, "preview", part="crew", number=99, content=content).status_code == 422
    assert ask(server, "nothing").status_code == 404


@pytest.mark.parametrize("changes", [{}, {"box": {"hold": 5}}, {"skiff_sale": "many", "crew": [{"name": 'a"\n'}]}])
def test_a_draft_is_saved_whole_faulty_or_not(server, changes):
    content = house() | changes
    found = server.http.post("/api/content/check", json=content).json()
    reopened = server.http.post("/api/files/draft", content=found["toml"]).json()
    assert bool(found["fault"]) == ("crew" in changes) and reopened["fault"] == found["fault"]
    assert tomllib.loads(found["toml"])["crew"] == content["crew"]
    assert reopened["draft"]["tile"] == content["tile"] and (found["fault"] or reopened["draft"] == content)


def test_an_empty_box_is_sound_and_a_file_that_cannot_be_parsed_finds_its_editor(server):
    blank = server.http.get("/api/editors/flotilla").json()["blank"]
    found = server.http.post("/api/content/check", json=blank).json()
    assert not found["fault"] and "there are 0 ocean tiles, and a full box has 92" in found["warnings"]
    assert server.http.post("/api/files/draft", content=found["toml"] + "[[").json()["seems"] == "flotilla"
    assert server.http.post("/api/files/draft", content="grid = [").json()["seems"] == "age-of-steam"


def test_sheets_are_drawn_from_keys_or_from_a_file(server):
    toml = server.http.post("/api/content/check", json=house()).json()["toml"]
    by_keys = server.http.post("/api/content/sheets", json=house()).json()
    assert by_keys == server.http.post("/api/files/sheets", content=toml.encode("utf-16")).json()
    assert "Tile 92." in by_keys["html"] and by_keys["warnings"] == []
    answer = server.http.post("/api/content/sheets", json=house() | {"skiff_sale": []})
    assert (answer.status_code, answer.json()["detail"]) == (422, "skiff_sale: must not be empty")
