"""Real tables over HTTP: entering, leaving to the server, undoing, correcting, and what there is to copy."""

from servers import Match, wait_for
from support import bot_game, moves_until

import driftboard
from driftboard.engine.game import CHANCE

BOARD = [f"lay {color}" for color in ("red", "yellow", "green", "blue") * 5]


class Real(Match):
    def __init__(self, http, game="ice-miners", seats=("human", "human"), **more):
        super().__init__(http, game, seats, chance="table", pace=0, **more)

    def ask(self, path, seat=0, status=200, **body):
        answer = self.post(path, seat, version=self.get()["version"], **body)
        assert answer.status_code == status, answer.text
        return answer.json()

    def enter(self, *moves, seat=0):
        for move in moves:
            self.ask("/moves", seat, move=move)

    def to_copy(self, kind=None):
        return [
            item for item in self.get("/scene", seat=0)["to_copy"] if kind in (None, item["kind"]) and item["step"] >= 0
        ]

    def begin(self):
        """Two people lay the board and sink their drills."""
        self.ask("/moves", move=BOARD[:-1])
        self.move("drill 5"), self.move("drill 2")


def texts(directions):
    return [f"{item['lead']} {item['text']}".strip() for item in directions]


def test_any_seat_enters_and_the_record_replays_after_a_restart(connect, database):
    match = Real(connect(database))
    match.enter(*BOARD[:3], seat=1)
    match.ask("/roll")
    match.http = connect(database)
    scene = match.get("/scene", seat=1)
    assert scene["real"] and scene["entering"] and scene["acting"] and scene["prompt"].startswith("Space 5 of 20")
    assert [entry["name"] for entry in scene["entries"][:3]] == ["razorock", "terredible", "electronium"]
    assert [item["step"] for item in match.to_copy()] == [3]
    assert match.ask("/roll", 1, rest=True)["to_move"] == 1
    assert [item["step"] for item in match.to_copy("copy")] == list(range(3, 20))
    record = match.get("/record")
    replayed = driftboard.Record.from_dict(record).replay()
    assert record["moves"][:3] == BOARD[:3] and (replayed.steps, replayed.to_move) == (20, 1)


def test_refusals_change_nothing(http):
    match = Real(http)
    match.enter(*["lay red"] * 5)
    version = match.get()["version"]
    assert "all the red spaces" in match.ask("/moves", status=422, move="lay red")["detail"]
    assert "only a die or a draw" in match.ask("/correction", status=422, step=5, move="lay blue")["detail"]
    match.ask("/correction", status=422, step=0, move="die 3")
    for path, body in (("/roll", {}), ("/correction", {"step": 0, "move": "lay blue"})):
        assert match.post(path, 0, version=version - 1, **body).status_code == 409
        assert http.post(match.path + path, json={"version": version, **body}).status_code == 401
    watched = match.get("/scene")
    assert not watched["acting"] and (watched["controls"], watched["to_copy"], watched["entries"]) == ("", [], [])
    assert match.get()["version"] == version
    match.ask("/roll", rest=True)
    assert "no die or draw" in match.ask("/roll", status=409)["detail"]

    ordinary = Match(http)
    assert (
        ordinary.post("/correction", 0, version=ordinary.get()["version"], step=0, move="lay blue").status_code == 422
    )
    assert ordinary.get("/scene", seat=1)["to_copy"] == [] and not ordinary.get("/scene", seat=1, step=3)["acting"]
    bots = {"game": "ice-miners", "seats": ["easy", "easy"], "chance": "table"}
    assert "needs a person" in http.post("/api/matches", json=bots).json()["detail"]


def test_a_correction_keeps_what_followed_unless_that_becomes_impossible(http):
    match = Real(http)
    match.begin()
    match.enter("die 6", "pyramid north")
    match.move("move 4")
    before = match.moves()
    looking = match.get("/scene", seat=1, step=22)
    assert looking["acting"] and looking["entered"] == "die 6" and "data-series" in looking["controls"]
    assert "would no longer be possible" in match.ask("/correction", 1, 422, step=22, move="die 1")["detail"]
    match.ask("/correction", 1, step=22, move="die 5")
    assert match.moves() == [*before[:22], "die 5", *before[23:]]
    match.ask("/correction", step=0, move="lay blue")
    assert (match.moves()[0], match.moves()[19]) == ("lay blue", "lay red")
    assert "changed places" in match.get("/scene")["talk"][-1]["text"]


def test_a_correction_replaces_just_the_directions_that_it_changes(http):
    match = Real(http)
    match.ask("/roll", rest=True)
    before = match.to_copy()
    match.ask("/correction", step=0, move=next(move for move in BOARD if move != match.moves()[0]))
    after = match.to_copy()
    assert [item["step"] for item in after] == list(range(1, 20))  # the people have chosen the first themselves
    assert len({item["id"] for item in after} - {item["id"] for item in before}) == 1  # with which it changed places


def test_a_bot_s_turn_is_told_and_undone_with_the_entry_before_it(connect, sqlite):
    match = Real(connect(sqlite), seats=["easy", "human"], names=["", "<b>Bo</b>"])
    match.tokens.reverse()
    match.ask("/moves", move=BOARD[:-1])
    match.enter("drill 5")
    wait_for(lambda: match.get()["to_move"] == CHANCE)
    match.enter("die 3", "pyramid north")
    wait_for(lambda: match.get()["to_move"] == CHANCE)
    told = [item for item in match.get("/scene", seat=1)["to_copy"] if item["heading"] == "Turn 1 · Easy bot 1"]
    assert "For the drills, give 1 duranium to <b>Bo</b>" in texts(item for item in told if item["kind"] == "chore")
    space = match.moves()[24].removeprefix("move ")
    assert texts(item for item in told if item["kind"] == "copy")[0].startswith(
        f"Move Easy bot 1's squad to space {space} "
    )
    match.ask("/undo")
    assert match.moves()[-1] == "die 3" and max(item["step"] for item in match.to_copy()) == 21

    match.enter("pyramid up")
    wait_for(lambda: match.get()["to_move"] == CHANCE)
    assert match.post("/seat", 0, player="easy").is_success
    match.enter("die 3", "pyramid up")
    wait_for(lambda: match.get()["to_move"] == CHANCE)
    assert any(text.startswith("Move <b>Bo</b>'s squad") for text in texts(match.to_copy("copy")))


def test_people_are_told_only_what_they_have_not_done_themselves(http):
    match = Real(http)
    match.begin()
    match.enter("die 3", "pyramid up")
    match.move("move 9")
    assert texts(match.to_copy()) == ["Lay duranium on 20 (row 2, column 1)"]  # which was the only one left
    match.ask("/roll", 1, rest=True)
    assert texts(match.to_copy("copy"))[0].startswith("Player 2's die shows")
    match.ask("/undo")
    assert match.get()["to_move"] == CHANCE and match.to_copy("copy") == []


def test_growth_is_told_after_its_last_die(connect, sqlite):
    moves = moves_until(bot_game("standard"), lambda state: state.phase_name() == "growth")
    match = Real(connect(sqlite), "age-of-steam", ["human"] * 3, moves=moves)
    match.enter(*["die 1"] * 5)
    held = match.to_copy("held")
    assert len(held) >= 5 and held == match.to_copy()
    match.enter("die 2")
    assert set(texts(held)) < set(texts(match.to_copy("chore"))) and not match.to_copy("held")
    assert "only a die or a draw" in match.ask("/correction", status=422, step=0, move="cube blue")["detail"]
