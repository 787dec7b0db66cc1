"""Hints and reviews, and the parts of a scene that tell what has happened."""

import pytest
from learner import wait
from servers import Match
from support import bot_game, load, moves_until

from driftboard.bots import advice
from driftboard.bots.hints import Choice, Hint
from driftboard.games.age_of_steam.maps.standard.rules import runs
from driftboard.table.position import CHOSEN, DEPUTED, FIXED, FOLLOWS, Position, Step
from driftboard.web.advice import chosen_steps


def test_only_a_persons_own_gestures_count_as_chosen():
    kinds = [(0, FIXED), (0, FOLLOWS), (0, CHOSEN), (0, FOLLOWS), (1, CHOSEN), (0, FOLLOWS), (0, DEPUTED), (0, FOLLOWS)]
    position = Position(load("ice-miners").new_state(), [Step(0, seat, kind) for seat, kind in kinds])
    assert chosen_steps(position, [0]) == {2, 3}


def test_a_review_leaves_out_what_it_is_not_to_judge():
    record = bot_game("ice-miners", bot="random", goal=2)
    actions = [record.game.action(move) for move in record.moves]

    def mistakes(judged):
        return advice.review(record.game, actions, [0, 1], 10_000, most_futures=4, judged=judged).mistakes

    first = min(mistake.step for mistake in mistakes(None))
    later = mistakes(range(first + 1, len(actions)))
    assert later and all(mistake.step > first for mistake in later)


@pytest.mark.slow
def test_a_review_judges_neither_an_opened_record_nor_a_bot_in_ones_seat(server):
    record = bot_game("ice-miners", bot="random", goal=3)
    moves = moves_until(record, lambda state: state.turns > 8 and state.to_move == 0 and len(state.legal_actions()) > 2)
    match = Match(server.http, seats=["human", "random"], options=record.game.options, moves=moves)
    match.move()
    match.post("/seat", 0, player="random")
    wait(match, lambda view: view["over"])
    review = match.post("/review", 0).json()
    assert 1 <= review["judged"] <= 2  # the move, and perhaps a forced end of the turn
    assert {mistake["step"] for mistake in review["mistakes"]} <= {len(moves)}


def test_a_hint_carries_the_warning_of_its_moves(connect, sqlite, monkeypatch):
    record = bot_game("standard", bot="random")
    moves = moves_until(record, lambda s: s.to_move >= 0 and s.phase_name() == "build" and runs.neglected_ends(s))
    http = connect(sqlite)
    match = Match(http, "age-of-steam", ["human"] * record.game.players, moves=moves, hints=True)

    async def end_the_turn(*job):
        return Hint([Choice([record.game.action("done")], 0.5, 0.0, "")])

    monkeypatch.setattr(http.app.state.services.advisers, "run", end_the_turn)
    assert "unfinished section" in match.post("/hint", match.get()["to_move"]).json()["confirm"]


def test_cues_come_once_and_keep_names_as_text(server):
    match = Match(server.http, names=["<b>Ann", "<b>Bo"])
    match.move()
    before = match.get("/scene")
    match.move()
    now = match.get("/scene", since=before["step"])
    rolls = [cue for line in now["cues"] for cue in line["cues"] if cue["kind"] == "roll"]
    assert rolls and all("<b>Ann" in roll["caption"] and "<b>" not in "".join(roll["faces"]) for roll in rolls)
    assert all(line["step"] > before["step"] for line in now["cues"])
    assert before["cues"] == match.get("/scene", since=now["step"])["cues"] == []


def test_the_recap_begins_where_a_seats_last_turn_ended(server):
    match = Match(server.http, "age-of-steam", ["human"] * 3)
    first = match.get()["to_move"]
    match.move()
    ended = len(match.moves())
    assert match.get("/scene", seat=first)["recap"] is None
    match.move(), match.move()
    assert match.get("/scene", seat=first)["recap"] == ended
    assert match.get("/scene")["recap"] is None
