"""Invitations, new links, the clock and resigning, on both databases."""

import pytest
from servers import Match, Somebody, wait_for
from support import bot_game, moves_until

import driftboard

DAY = 86_400


def seats(match, key):
    return [seat[key] for seat in match.get("/scene")["seats"]]


def remarks(match):
    return [message["text"] for message in match.get("/chat") if message["seat"] is None]


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


def test_one_invitation_seats_a_group_and_shows_who_is_missing(http):
    match = Match(http, seats=["human", "human", "easy", "human"], names=["Ann", "", "", "Di"])
    Somebody(http).sit(match, 0)
    assert seats(match, "awaited") == [False, True, False, True] and match.post("/invitation", 0).status_code == 403
    invitation, di, bo = match.as_host("/invitation").json()["invitation"], Somebody(http).sit(match), Somebody(http)
    assert invitation not in str(match.get("/scene")) and invitation != Match(http).as_host("/invitation").text

    def claim(person, **body):
        return person.ask("POST", match.path + "/claim", **{"invitation": invitation} | body)

    assert claim(bo, invitation="x" * 32).status_code == 403
    assert claim(di, seat=3).json()["seat"] == 3 and di.games()[match.id]["standing"]["seats"] == [3]
    assert refusal(claim(bo, seat=3)) == (409, "seat 4 has been taken by Di")
    assert [claim(bo, seat=seat).status_code for seat in (0, 2, 4, -1)] == [409, 409, 422, 422]
    assert di.games()[match.id]["awaited"] == [1]
    unused, match.tokens[1] = match.tokens[1], claim(bo, name="Bo").json()["token"]
    assert seats(match, "name") == ["Ann", "Bo", "Easy bot 3", "Di"] and not any(seats(match, "awaited"))
    assert refusal(claim(Somebody(http))) == (409, "every seat at this table has been taken")
    assert match.post("/chat", 1, text="here").status_code == 204
    assert Somebody(http).post(match.path + "/arrival", opened=[unused])["standing"]["lost"]


def test_a_seat_that_a_program_plays_cannot_be_claimed(http):
    match = Match(http)
    match.move()
    assert seats(match, "awaited") == [True, False]


def test_a_link_opened_by_mistake_is_given_back_and_works_for_its_owner(http):
    match = Match(http, names=["Ann", "Bo"])
    ann = Somebody(http).sit(match, 0, 1)
    ann.post(match.path + "/seat", 1, name="Ann again")
    assert ann.ask("DELETE", match.path + "/seat", 1).status_code == 204
    assert ann.post(match.path + "/arrival", kept=match.tokens)["tokens"] == {"0": match.tokens[0]}
    assert (seats(match, "name"), seats(match, "awaited")) == (["Ann", "Bo"], [False, True])

    bo = Somebody(http).sit(match, 1)
    bo.ask("PUT", match.path + "/notes", 1, text="mine")
    ann.sit(match, 1).ask("DELETE", match.path + "/seat", 1)
    assert seats(match, "awaited") == [False, False]
    assert bo.ask("GET", match.path + "/notes", 1).json() == {"text": "mine"}


def test_the_host_gives_a_new_link_in_the_open_and_gains_no_secret_by_it(http):
    match = Match(http, names=["Ann", "Bo"])
    bo = Somebody(http).sit(match, 1)
    bo.ask("PUT", match.path + "/notes", 1, text="my plan")
    bo.ask("PUT", match.path + "/orders/take", 1, moves=["take red"])
    assert match.post("/seats/1/link", 0).status_code == 403
    match.tokens[1] = match.as_host("/seats/1/link").json()["token"]
    assert bo.games()[match.id]["standing"] == {"seats": [], "host": False, "lost": True}
    assert bo.ask("POST", match.path + "/chat", 1, text="hi").status_code == 403
    assert remarks(match) == ["The host has made a new link for Bo's seat."]
    assert match.ask("GET", "/notes", 1).json() == {"text": ""} and match.ask("GET", "/orders", 1).json()["given"] == []
    assert not bo.sit(match, 1).standing["standing"]["lost"] and match.move()["to_move"] == 0


def test_an_open_seat_is_dropped_and_the_board_and_the_chat_stay(connect, database):
    match = Match(http := connect(database), "age-of-steam", ["human"] * 4, names=["Ann", "Bo", "Cy", "Di"])
    di, setup = Somebody(http).sit(match, 3), match.moves()
    match.move("shares 1"), match.post("/chat", 3, text="Where is Bo?"), match.get("/scene")

    def drop(seat):
        return match.as_host(f"/seats/{seat}/removal", version=match.get()["version"])

    assert refusal(drop(3)) == (409, "seat 4 has been taken by Di")
    assert drop(1).status_code == 204
    for match.http in (http, connect(database)):
        assert seats(match, "name") == ["Ann", "Cy", "Di"] and match.get("/scene")["status"].startswith("Round 1 of 10")
        assert match.moves() == setup and match.get("/scene")["chat"] == [{"seat": 2, "text": "Where is Bo?"}]
    assert di.games()[match.id]["standing"]["seats"] == [2]
    assert driftboard.Record.from_dict(match.get("/record")).game.players == 3
    assert "give it to a bot instead" in drop(1).json()["detail"] and len(seats(match, "name")) == 3

    assert match.as_host("/seats/1/bot", bot="easy").status_code == 204
    match.move("shares 0")
    wait_for(lambda: match.get()["to_move"] == 2)
    assert seats(match, "name")[1] == "Easy bot 2" and match.post("/chat", 2, text="late").status_code == 403


def test_a_table_from_a_record_keeps_all_its_seats(connect, sqlite):
    record = bot_game("ice-miners", 3)
    match = Match(connect(sqlite), seats=["human"] * 3, moves=record.moves[:60])
    assert "saved game" in match.as_host("/seats/2/removal", version=match.get()["version"]).json()["detail"]


def late_table(http):
    match = Match(http, "age-of-steam", ["human"] * 3, names=["Ann", "Bo", "Cy"], clock=DAY)
    match.move("shares 1")
    match.let_time_pass(DAY + 1)
    return match


def call_bot(match, seat, plays):
    return match.post("/stand-in", seat, version=match.get()["version"], plays=plays)


def test_when_the_clock_runs_out_a_bot_plays_one_turn_under_the_persons_name(connect, database):
    match = late_table(connect(database))
    match.post("/chat", 1, text="Back soon")
    match.http = connect(database)
    assert refusal(call_bot(match, 1, "one turn"))[0] == 403
    assert call_bot(match, 0, "one turn").status_code == 204
    wait_for(lambda: match.get()["to_move"] == 2)
    scene = match.get("/scene")
    assert seats(match, "player") == ["human"] * 3 and scene["deadline"] == pytest.approx(scene["updated"] + DAY, abs=1)
    assert [(line["text"].split()[0], line.get("by_bot")) for line in scene["log"]] == [("Ann", None), ("Bo", True)]
    assert remarks(match) == ["Bo's time ran out, so Ann has a bot play this one turn."]
    assert refusal(call_bot(match, 0, "one turn")) == (409, "Cy still has time")


def test_a_bot_keeps_the_seat_until_its_owner_returns(http):
    match = late_table(http)
    bo = Somebody(http).sit(match, 1)
    call_bot(match, 2, "until back")
    wait_for(lambda: match.get()["to_move"] == 2)
    match.move("shares 0"), match.move("bid 1")
    wait_for(lambda: match.get()["to_move"] == 2)
    bo.games(), bo.post(match.path + "/arrival")  # what a forgotten tab does by itself
    assert (seats(match, "name")[1], seats(match, "player")[1]) == ("Bo", "medium")
    bo.sit(match)
    assert seats(match, "player")[1] == "human" and remarks(match)[-1] == "Bo is back."


def test_undoing_within_a_turn_gains_no_time(http):
    moves = moves_until(bot_game("standard"), lambda state: state.phase_name() == "build")
    match = Match(http, "age-of-steam", ["human"] * 3, moves=moves, clock=600)
    view, deadline = match.get(), match.get("/scene")["deadline"]
    match.move(next(move for move in view["legal"] if move != "done"))
    assert match.post("/undo", view["to_move"], version=match.get()["version"]).status_code == 200
    assert match.moves() == moves and match.get("/scene")["deadline"] == deadline


def test_a_frozen_table_gets_a_clock_that_catches_nobody_out(http):
    match = Match(http, names=["Ann", "Bo"])
    match.let_time_pass(30 * DAY)
    assert refusal(call_bot(match, 0, "one turn")) == (409, "no clock is running at this table")
    assert [match.post("/terms", 0, clock=clock).status_code for clock in (59, 31 * DAY, 60)] == [422, 422, 403]
    assert match.post("/terms", 0, clock=2 * DAY, name="Friday").status_code == 204
    assert refusal(call_bot(match, 0, "one turn")) == (409, "Bo still has time")
    assert match.post("/terms", 1, clock=0).status_code == 403 and match.get("/scene")["name"] == "Friday"
    assert {"label": "Clock", "value": "2 days for a turn", "changed": True} in match.get("/options")["options"]
    assert match.as_host("/terms", clock=0).status_code == 204 and match.get("/scene")["deadline"] is None
    assert remarks(match) == ["Ann has set the clock to 2 days for a turn.", "The host has stopped the clock."]


def test_who_resigns_is_out_until_the_rematch(http):
    match = Match(http, names=["Ann", "Bo"], options={"goal": 1, "stall_rounds": 2})
    assert match.post("/resignation", 1, bot="human").status_code == 422
    assert match.post("/resignation", 1, bot="easy").status_code == 204
    wait_for(lambda: match.get()["to_move"] == 0)
    assert refusal(match.post("/seat", 1, player="human"))[0] == 403
    assert "resigned" in match.post("/undo", 1, version=match.get()["version"]).text
    Somebody(http).sit(match, 1)
    assert seats(match, "away") == [None, "resigned"] and match.post("/chat", 1, text="gg").status_code == 204
    match.post("/resignation", 0, bot="easy")
    wait_for(lambda: match.get()["over"])
    match.path = f"/api/matches/{match.post('/rematch', 1).json()['id']}"
    assert seats(match, "player") == ["human", "human"] and seats(match, "name") == ["Ann", "Bo"]


def test_undoing_a_finished_game_needs_everyone_and_a_refusal_is_told(http):
    record = bot_game("ice-miners", 3, goal=2)
    match = Match(http, seats=["human"] * 3, names=["Ann", "Bo", "Cy"], options={"goal": 2}, moves=record.moves[:-1])
    winner = match.get()["to_move"]
    first, second = (seat for seat in range(3) if seat != winner)
    names = seats(match, "name")
    match.post("/seat", second, player="easy")
    assert match.move(record.moves[-1])["over"]

    def undo(seat, path="/undo", **body):
        return match.post(path, seat, version=match.get()["version"], **body).json()["over"]

    assert undo(winner) and undo(first, "/undo/answer", agree=True) and undo(second, "/undo/answer", agree=False)
    assert remarks(match) == [f"{names[second]} has refused {names[winner]}'s undo."]
    assert undo(winner) and undo(first, "/undo/answer", agree=True) and not undo(second, "/undo/answer", agree=True)


def test_who_has_resigned_has_no_say_in_an_undo(http):
    match = Match(http, "age-of-steam", ["human"] * 4)
    match.move("shares 0"), match.move("shares 0"), match.post("/resignation", 3)
    match.post("/undo", 0, version=match.get()["version"])
    answer = match.post("/undo/answer", 3, version=match.get()["version"], agree=False)
    assert answer.status_code == 403 and match.get("/scene")["undo_request"]["waiting"] == [1, 2]


def test_a_game_that_begins_again_has_no_stand_in_and_no_order(http):
    match = Match(http, "age-of-steam", ["human"] * 4, clock=DAY)
    match.ask("PUT", "/orders/auction", 2, moves=["bid 3"]), match.let_time_pass(DAY)
    call_bot(match, 1, "until back")
    wait_for(lambda: match.get()["to_move"] == 1)
    assert match.as_host("/seats/3/removal", version=match.get()["version"]).status_code == 204
    assert seats(match, "player") == ["human"] * 3 and match.get()["to_move"] == 0
    assert [order["why"] for order in match.ask("GET", "/orders", 2).json()["given"]] == ["the game has begun again"]
