"""A review's decisions, and trying them again."""

import pytest
from servers import Match, played_out
from support import bot_game, moves_until


@pytest.fixture(scope="module")
def reviewed(server):
    match = played_out(server, bot_game("ice-miners", bot="random", goal=2), names=["<b>Ann"])
    return match, match.post("/review", 0).json()


def scene(match, step, *tried, version=None):
    return match.get("/scene", step=step, puzzle=match.get()["version"] if version is None else version, tried=tried)


def test_a_hint_keeps_its_fields_and_adds_its_choices(server):
    moves = moves_until(bot_game("ice-miners"), lambda state: state.to_move == 0 and state.phase_name() == "move")
    match = Match(server.http, moves=moves, hints=True)
    hint = match.post("/hint", 0).json()
    assert hint.items() >= hint["choices"][0].items() and len({choice["title"] for choice in hint["choices"]}) == 3
    assert hint.keys() >= {"moves", "text", "marks", "confirm", "reason", "version", "chance", "remark"}
    match.move(hint["choices"][2]["moves"])


def test_a_try_is_drawn_and_graded_and_changes_nothing(reviewed):
    match, review = reviewed
    before, puzzle = (match.get(), match.get("/record")), review["puzzles"][0]
    step = puzzle["step"]
    assert puzzle in review["decisions"] and "<b>Ann" in "".join(one["turn"] for one in review["decisions"])
    start = scene(match, step)
    assert start["acting"] and start["puzzle"] == {"moves": [], "open": True} and "data-moves" in start["board"]
    assert not (start["entered"] or start["result"] or match.get("/scene", step=step, seat=0)["acting"])
    told = match.post(f"/review/{step}", 0).json()
    assert told["best"]["chance"] - told["played"]["chance"] == pytest.approx(puzzle["loss"]) and "tried" not in told
    done = scene(match, step, *told["best"]["moves"])
    assert not done["acting"] and not done["puzzle"]["open"] and done["board"] != start["board"]
    for whose, grade in (("best", "best"), ("played", puzzle["grade"])):
        tried = match.post(f"/review/{step}", 0, moves=told[whose]["moves"]).json()["tried"]
        assert (tried["grade"], tried["chance"]) == (grade, told[whose]["chance"])
    assert (match.get(), match.get("/record")) == before


def test_a_try_that_cannot_be_made_says_why(reviewed):
    match, review = reviewed
    step = review["decisions"][-1]["step"]
    played = match.post(f"/review/{step}", 0).json()["played"]["moves"]
    for path, moves, status, why in [
        (step, ["drill 99"], 422, "not a move"),
        (step, [*played, "end"], 422, "after the decision has ended"),
        (0, [], 404, "no decision"),
    ]:
        answer = match.post(f"/review/{path}", 0, moves=moves)
        assert answer.status_code == status and why in answer.text
    assert (
        match.http.get(match.path + "/scene", params={"step": 0, "puzzle": match.get()["version"]}).status_code == 422
    )


def test_a_game_that_has_changed_or_goes_on_has_no_puzzle(server, reviewed):
    match, review = reviewed
    assert scene(match, review["puzzles"][0]["step"], "nonsense", version=99)["puzzle"] is None
    under_way = Match(server.http)
    assert scene(under_way, len(under_way.moves()))["puzzle"] is None
    assert under_way.post("/review/20", 0).status_code == 409
