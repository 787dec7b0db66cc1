"""Chat, private notes, and what a record keeps of its table."""

import json

import pytest
from servers import Match
from support import bot_game

import driftboard


def test_chat_has_times_and_reads_back_to_its_start(http):
    match = Match(http)
    with http.app.state.services.store.changing(match.id) as change:
        for number in range(230):
            change.say(number % 2, f"line {number}")
    messages = match.get("/scene")["talk"]
    while earlier := match.get("/chat", before=messages[0]["number"]):
        messages = earlier + messages
    assert [message["text"] for message in messages] == [f"line {number}" for number in range(230)]
    assert messages[0]["time"] <= messages[-1]["time"] <= match.get("/scene")["updated"]


def test_notes_are_private_silent_and_never_overwritten_unseen(connect, database):
    match = Match(connect(database))
    match.post("/seat", 0)
    before, text = match.get("/scene", seat=[0, 1]), "Plan:\n\t<b>drill</b> 🧊"
    assert match.ask("PUT", "/notes", 0, text=text + "\0", was="").json() == {"text": text}
    match.http = connect(database)
    assert match.get("/scene", seat=[0, 1]) == before and "drill</b>" not in json.dumps(match.get("/record"))
    assert [match.ask("GET", "/notes", seat).json()["text"] for seat in (0, 1)] == [text, ""]
    assert match.http.get(match.path + "/notes").status_code == 401
    assert match.ask("PUT", "/notes", 0, text="from an old tab", was="").status_code == 409
    assert "notes length limit" in match.ask("PUT", "/notes", 0, text="x" * 10_001).text
    assert match.ask("GET", "/notes", 0).json()["text"] == text


def opened(http, record):
    answer = http.post("/api/files", content=json.dumps(record))
    assert answer.status_code == 200, answer.text
    return answer.json()


def test_a_record_keeps_names_bots_and_settings_and_is_still_format_1(connect, sqlite):
    terms = {"name": "Friday", "hints": True, "pace": 1.6, "clock": 3600, "chance": "table"}
    match = Match(http := connect(sqlite), seats=["human", "hard", "human"], names=["Zoë", "", "Bo"], **terms)
    match.post("/seat", 2, player="easy")
    record = match.get("/record")
    assert driftboard.Record.from_dict(record).replay().steps == 0 and record["format"] == 1
    offer = opened(http, record)
    assert offer["table"] == {"seats": ["human", "hard", "human"], "names": ["Zoë", "", "Bo"]} | terms
    assert not offer["over"] and Match(http, **offer["table"]).get("/record") == record


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("oak", "should be a table"),
        ({"seats": ["human"]}, "another number of players"),
        ({"seats": ["human", "wizard"]}, "unknown kind of player"),
        ({"clock": "long"}, "clock"),
        ({"names": [1, 2]}, "names"),
    ],
)
def test_a_record_with_a_faulty_table_still_opens_and_says_why(server, table, cause):
    offer = opened(server.http, bot_game("ice-miners").to_dict() | {"table": table})
    assert offer["over"] and offer["table"]["seats"] == ["human", "human"] and cause in offer["warnings"][0]
