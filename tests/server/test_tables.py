"""What people do at a table, on both databases."""

import json
import time

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from servers import Match, engine_of, tables_with_rows, wait_for
from support import bot_game, command, moves_until

import driftboard
from driftboard.table import bots, schema


def test_the_migrations_give_the_schema(http):
    with engine_of(http).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_game_against_a_bot_to_its_end_and_a_rematch(http):
    match = Match(http, seats=["human", "easy"], options={"goal": 2})
    assert match.tokens[1] is None and match.post("/rematch", 0).status_code == 409
    while not (view := match.get())["over"]:
        match.move() if view["to_move"] == 0 else time.sleep(0.01)
    assert view["to_move"] is None and view["legal"] == []
    assert driftboard.Record.from_dict(match.get("/record")).replay().scores() == view["scores"]
    assert match.post("/moves", 0, version=view["version"], move="end").status_code == 422
    again = match.post("/rematch", 0).json()["id"]
    assert again == match.post("/rematch", 0).json()["id"] != match.id
    match.path = f"/api/matches/{again}"
    assert match.get("/record")["options"]["goal"] == 2 and match.post("/seat", 0, name="Ann").json() == {"seat": 0}


def test_a_move_that_is_refused_changes_nothing(http):
    match, other = Match(http), Match(http)
    view, moves = match.get(), match.moves()
    good = {"version": view["version"], "move": "drill 1"}
    assert http.post(match.path + "/moves", json=good).status_code == 401
    assert match.post("/moves", 0, **good).status_code == 403
    assert (
        http.post(match.path + "/moves", json=good, headers={"Authorization": f"Bearer {other.tokens[1]}"}).status_code
        == 403
    )
    assert match.post("/moves", 1, **good | {"version": 99}).status_code == 409
    for move, cause in [("move 3", "first drills"), ("jump", "not a move"), (["drill 1", "drill 2"], "one player's")]:
        answer = match.post("/moves", 1, **good | {"move": move})
        assert answer.status_code == 422 and cause in answer.json()["detail"]
    assert (match.get(), match.moves()) == (view, moves)
    assert match.post("/moves", 1, **good).json() == match.get() != view


def test_undo_ones_own_move_at_once_anothers_by_consent_and_never_a_roll(http):
    match = Match(http, seats=["human"] * 3)
    start = match.moves()

    def undo(seat, path="/undo", **body):
        return match.post(path, seat, version=match.get()["version"], **body).status_code

    match.move("drill 1")
    assert undo(2) == 200 and match.moves() == start
    match.move("drill 2"), match.move("drill 3")
    assert undo(2) == 200 and undo(0, "/undo/answer", agree=False) == 200 and undo(1, "/undo/answer", agree=True) == 409
    assert undo(2) == 200 and undo(1, "/undo/answer", agree=True) == 200 and len(match.moves()) == len(start) + 2
    assert undo(0, "/undo/answer", agree=True) == 200 and match.moves() == start
    match.move("drill 4"), match.move("drill 5"), match.move("drill 6")
    assert undo(0) == 422 and match.moves()[20:23] == ["drill 4", "drill 5", "drill 6"]


def test_a_seat_can_be_left_to_a_bot_and_taken_back(http):
    match = Match(http)
    match.post("/seat", 1, player="easy")
    wait_for(lambda: match.get()["to_move"] == 0)
    match.post("/seat", 1, player="human", name="  Bo \n ")
    assert [seat["name"] for seat in match.get("/scene")["seats"]] == ["Player 1", "Bo"]


def test_chat_reaches_listeners_and_only_the_host_deletes(http):
    match = Match(http)
    with http.websocket_connect(f"ws://localhost{match.path}/live") as socket:
        assert match.post("/chat", 1, text="<b>hi</b> 👋").status_code == 204
        assert socket.receive_json()["version"] == match.get()["version"]
    assert match.get("/scene")["chat"] == [{"seat": 1, "text": "<b>hi</b> 👋"}]
    assert http.delete(match.path, headers={"Authorization": f"Bearer {match.tokens[0]}"}).status_code == 403
    assert http.delete(match.path, headers={"Authorization": f"Bearer {match.host}"}).status_code == 204
    assert http.get(match.path).status_code == 404
    with engine_of(http).connect() as connection:
        assert tables_with_rows(connection) == ["deleted", "server"]


def test_tokens_are_stored_hashed_and_never_sent_again(http):
    match, unknown = Match(http), Match(http)
    match.move()
    with engine_of(http).connect() as connection:
        stored = str([connection.execute(table.select()).all() for table in schema.metadata.sorted_tables])
    known = http.post("/api/known-matches", json={"ids": [match.id]}).json()
    sent = json.dumps([match.get(), match.get("/record"), match.get("/scene", seat=[0, 1]), known])
    assert all(len(secret) >= 22 and secret not in stored + sent for secret in [*match.tokens, match.host])
    assert [entry["id"] for entry in known] == [match.id] and unknown.id not in sent and "_hash" not in sent


def test_a_saved_game_outlives_a_change_to_its_shipped_board(http, connect, database, monkeypatch):
    match = Match(http, "age-of-steam", ["human"] * 3)
    view = match.move()
    kind = driftboard.engine.registry.content_format("age-of-steam")
    shipped = kind.shipped()
    monkeypatch.setattr(kind, "shipped", lambda: shipped | {"standard": shipped["solar-system"]})
    match.http = connect(database)
    assert match.get() == view and "Merrow Vale" in str(match.get("/scene")["panels"])
    assert "Three Orbits" in str(Match(match.http, "age-of-steam", ["human"] * 3).get("/scene")["panels"])


def test_a_game_that_does_not_replay_is_reported_and_downloads_while_others_go_on(http, connect, database):
    broken, sound = Match(http), Match(http)
    with engine_of(http).begin() as connection:
        connection.execute(sa.update(schema.moves).where(schema.moves.c.match_id == broken.id).values(move="lay red"))
    broken.http = sound.http = connect(database)
    answer = broken.http.get(broken.path)
    assert answer.status_code == 409 and "cannot be replayed (move 6" in answer.json()["detail"]
    assert broken.moves() == ["lay red"] * 20 and sound.move()["to_move"] == 0


def test_a_lost_link_can_be_replaced_from_the_command_line(connect, sqlite):
    match = Match(connect(sqlite))
    assert match.id in command("tables", "--database", sqlite).stdout
    link = command("tables", "--database", sqlite, f"--relink={match.id}", "--seat", 2).stdout
    assert match.post("/seat", 1).status_code == 403
    match.tokens[1] = link.strip().partition("#seat=")[2]
    assert match.move()["to_move"] == 0


@pytest.mark.parametrize(("failures", "levels"), [(1, ["hard", "hard"]), (9, ["hard", "hard", "easy"])])
def test_a_bot_that_fails_is_retried_and_never_leaves_a_game_stuck(connect, sqlite, monkeypatch, failures, levels):
    asked = []

    async def run(self, job, state, level, seconds, seed):
        asked.append(level)
        if len(asked) <= failures:
            raise RuntimeError("the bot broke")
        return job(state, "easy", seconds)

    monkeypatch.setattr(bots.Workers, "run", run)
    match = Match(connect(sqlite), seats=["human", "hard"])
    wait_for(lambda: match.get()["to_move"] == 0)
    assert asked == levels


def test_hints_are_off_between_people_unless_allowed(server):
    record = bot_game("ice-miners")
    moves = moves_until(record, lambda state: state.turns == 8 and state.to_move == 0)
    assert Match(server.http, moves=moves).post("/hint", 0).status_code == 403
    for match in (
        Match(server.http, moves=moves, hints=True),
        Match(server.http, seats=["human", "easy"], moves=moves),
    ):
        hint = match.post("/hint", 0).json()
        assert hint["moves"][0] in match.get()["legal"] and hint["reason"] and "Player 1" in hint["text"]


def against_a_bot(http, **more):
    """The moves of a game in which a person takes the first choice ten times."""
    # At the usual goal, a lucky bot has won by then.
    match = Match(http, seats=["human", "easy"], options={"goal": 100}, **more)
    for _ in range(10):
        wait_for(lambda: match.get()["to_move"] == 0)
        match.move()
    wait_for(lambda: match.get()["to_move"] == 0)
    return match.moves()


@pytest.mark.slow
def test_a_servers_seed_fixes_dice_and_bots_and_no_request_can(serve, sqlite):
    first, again, other, fair = (serve(sqlite + str(n), seed=seed).http for n, seed in enumerate([1, 1, 2, None]))
    assert against_a_bot(first) == against_a_bot(first) == against_a_bot(again) != against_a_bot(other)
    assert against_a_bot(fair, seed=1) != against_a_bot(fair, seed=1)


def test_the_whole_log_can_be_read_and_a_scene_has_its_end(http):
    record = bot_game("flotilla")
    match = Match(http, "flotilla", ["human"] * 3, moves=record.moves, names=["Ann"])
    whole, latest = match.get("/log")["log"], match.get("/scene")["log"]
    assert [line["number"] for line in whole] == list(range(len(whole))) and len(whole) > 3 * len(latest)
    assert whole[-len(latest) :] == latest
    assert list(dict.fromkeys(line["turn"] for line in whole))[:3] == [
        "Setting up",
        "Round 1 · Ann",
        "Round 1 · Player 2",
    ]
