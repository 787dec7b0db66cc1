"""Guided games and first-time notes, through the routes."""

import dataclasses

import pytest
from learner import Learner, wait
from servers import Match
from support import EDITIONS, ROOT, bot_game, moves_until

import driftboard
from driftboard.engine import registry
from driftboard.table import guides
from driftboard.table.position import CHOSEN, FIXED
from driftboard.table.script import all_moves, split_moves

STRAYED = "Off the lesson's path"


@pytest.fixture
def http(connect, sqlite):
    return connect(sqlite)


@pytest.fixture
def use_guide(monkeypatch):
    """Gives Ice Miners another guide.toml."""

    def use(path):
        boxes = {name: registry.box(name) for name in registry.game_names()}
        edition = dataclasses.replace(boxes["ice-miners"].editions[0], guide=path)
        boxes["ice-miners"] = dataclasses.replace(boxes["ice-miners"], editions=(edition,))
        monkeypatch.setattr(registry, "box", boxes.__getitem__)

    return use


def guide_of(key):
    return guides.read(EDITIONS[key][1].guide)


def steps_of(table):
    return table.http.app.state.services.store.load(table.id)[1].steps


def walk(learner, play):
    titles = []
    while True:
        lesson = learner.lesson()
        titles += [page["title"] for page in lesson["pages"]]
        if lesson["kind"] == "end":
            return titles
        assert lesson["kind"] == "lesson" and not any("{" in page["text"] for page in lesson["pages"])
        play(lesson)


@pytest.mark.parametrize("key", EDITIONS)
def test_following_the_advice_shows_every_lesson_and_plays_the_script(http, key):
    learner, guide = Learner(http, key), guide_of(key)
    assert walk(learner, learner.follow) == [lesson["title"] for lesson in guide["lesson"] for _ in lesson["pages"]]
    assert learner.moves() == all_moves(guide) and learner.get()["winners"] == [0]
    chosen = [step for step in steps_of(learner) if (step.seat, step.kind) == (0, CHOSEN)]
    assert len(chosen) == sum("play" in lesson for lesson in guide["lesson"])  # and none in a jump


@pytest.mark.slow
@pytest.mark.parametrize("key", EDITIONS)
def test_the_tables_own_controls_play_all_of_the_advice(http, key):
    learner = Learner(http, key)

    def by_controls(lesson):
        learner.follow(lesson) if lesson["jump"] else learner.move(learner.get("/guide/control")["moves"])

    assert set(walk(learner, by_controls)) == {lesson["title"] for lesson in guide_of(key)["lesson"]}


def test_another_order_of_the_same_moves_keeps_to_the_lesson(http):
    learner = Learner(http, "solar-system")
    first, second = learner.follow_until("Build links")["advice"]["moves"]
    learner.move(second)
    partway = learner.lesson()
    assert partway["advice"]["moves"] == [first] and len(partway["pages"]) == 1 and "Sun" in partway["advice"]["text"]
    learner.move(first)
    assert learner.title() == "Deliver a cube"
    assert learner.follow_until("Borrow for round 2")["pages"][0]["title"] == "Payday and growth"


def test_a_learner_who_strays_is_told_and_can_go_back_past_dice(http):
    learner = Learner(http, "ice-miners")
    lesson, moves = learner.follow_until("Drive your squad"), learner.moves()
    assert learner.post("/guide/back", 0).status_code == 409
    assert learner.post("/guide/jump", 0, version=learner.get()["version"]).status_code == 409
    learner.move("move 9")
    while learner.wait()["legal"][-1] == "end":
        learner.move("end")
    assert learner.title() == STRAYED and steps_of(learner)[-1].kind == FIXED
    assert learner.http.get(f"{learner.path}/guide/control").status_code == 404
    learner.ask("/guide/back")
    assert (learner.lesson(), learner.moves()) == (lesson, moves)
    learner.follow_until("Invest in a second drill")


def test_a_move_in_place_of_a_jump_strays_even_if_the_script_has_it(http):
    learner = Learner(http, "ice-miners")
    lesson = learner.follow_until("You know the whole turn")
    jump = next(written for written in guide_of("ice-miners")["lesson"] if "jump" in written)
    learner.move(split_moves(jump["then"])[0])
    assert learner.title() == STRAYED
    learner.ask("/guide/back")
    assert learner.lesson() == lesson


def test_playing_on_freely_ends_the_script_and_begins_the_notes(http):
    learner = Learner(http, "ice-miners")
    learner.move("drill 1")
    learner.ask("/guide/leave")
    assert learner.lesson()["kind"] == "notes"
    assert learner.post("/guide/back", 0).status_code == 409


@pytest.mark.slow
def test_undo_a_restart_and_a_hint_keep_the_lesson(connect, sqlite):
    learner = Learner(connect(sqlite), "ice-miners")
    lesson = learner.follow_until("Head for a city")
    learner.follow(lesson)
    learner.ask("/undo")
    learner.http = connect(sqlite)
    assert learner.lesson() == lesson
    assert learner.post("/hint", 0).json()["moves"][0] in learner.get()["legal"]
    learner.follow_until("Build a drill")


@pytest.mark.slow
def test_a_seat_that_was_left_to_a_bot_can_return_to_a_lesson(http):
    learner = Learner(http, "ice-miners")
    learner.ask("/seat", player="easy")
    assert learner.get("/scene", seat=0)["lesson"] is None
    learner.wait(lambda view: view["over"])
    learner.ask("/seat", player="human")
    learner.ask("/guide/back")
    assert walk(learner, learner.follow)[-1] == "You win"


def test_only_the_learner_of_a_guide_gets_its_script(http):
    learner = Learner(http, "ice-miners")
    opening = learner.moves()
    assert learner.get("/scene")["lesson"] is None
    assert http.post(f"{learner.path}/guide/leave").status_code == 401
    walk(learner, learner.follow)
    rematch, store = learner.post("/rematch", 0).json()["id"], http.app.state.services.store
    branch = Match(http, seats=["human", "easy"], moves=opening, script=store.peek(learner.id).settings["script"])
    assert [store.peek(table).settings.get("script", "") for table in (rematch, branch.id)] == ["", ""]
    assert branch.get("/scene", seat=0)["lesson"]["kind"] == "notes"
    assert branch.post("/guide/jump", 0, version=branch.get()["version"]).status_code == 409


@pytest.mark.parametrize(("old", "new", "kind"), [("Well mined", "Bravo", "lesson"), ("lay green", "lay red", "notes")])
def test_a_stored_guide_survives_a_change_of_its_file(http, use_guide, tmp_path, old, new, kind):
    learner = Learner(http, "ice-miners")
    learner.follow_until("Drive your squad")
    changed = tmp_path / "guide.toml"
    changed.write_text(EDITIONS["ice-miners"][1].guide.read_text("utf-8").replace(old, new, 1), "utf-8")
    use_guide(changed)
    assert learner.lesson()["kind"] == kind
    learner.move("move 10")
    learner.move("build village")
    assert learner.lesson()["kind"] == kind


def test_a_guide_with_lessons_by_topic_works_and_its_tables_outlive_it(http, use_guide):
    """The file is the one that was released, so its table is as those that people have stored."""
    use_guide(ROOT / "tests/outside/guide.toml")
    learner = Learner(http, "ice-miners")
    assert http.app.state.services.store.peek(learner.id).settings == {"hints": True, "pace": 0, "guide": True}
    welcome, first = learner.lesson()["pages"]
    assert welcome["text"].startswith("Welcome") and first["title"] == "Sink your first drill"
    titles = []
    while "Your drill works on every roll" not in titles:
        learner.move()
        titles += [page["title"] for page in learner.lesson()["pages"]]
    assert titles.count("Drive your squad") == 1

    use_guide(EDITIONS["ice-miners"][1].guide)
    while not learner.wait()["over"] and len(learner.moves()) < 80:
        assert learner.lesson()["kind"] == "notes"
        learner.move()


@pytest.mark.parametrize("key", EDITIONS)
def test_a_stored_guide_that_began_late_in_a_game_plays_on_with_notes(http, key):
    record = bot_game(key)
    moves = moves_until(record, lambda state: state.to_move == 0 and state.steps > 0.7 * len(record.moves))
    players = ["human"] + ["easy"] * (record.game.players - 1)
    keys = http.app.state.services.tables.create(
        driftboard.Record(record.game, moves), players, [], {"hints": True, "guide": True}
    )
    table = Match(http)
    table.path, table.tokens = f"/api/matches/{keys.id}", keys.tokens
    version = wait(table, lambda view: view["to_move"] == 0)["version"]
    assert table.get("/scene", seat=0)["lesson"]["kind"] == "notes"
    assert table.move()["version"] == version + 1


@pytest.mark.parametrize("guide", [None, ROOT / "tests/outside/guide.toml"], ids=["script", "by topic"])
def test_a_lesson_still_has_one_title_and_one_text(http, use_guide, guide):
    if guide:
        use_guide(guide)
    learner = Learner(http, "ice-miners")
    shown, (_, position) = learner.lesson(), http.app.state.services.store.load(learner.id)
    given = guides.lesson(position.state.game, position)
    assert shown["title"] == given["title"] and given["text"] and shown["text"].endswith(given["text"])


def test_notes_tell_of_the_step_and_of_what_has_just_happened(http):
    record = bot_game("solar-system")
    moves = moves_until(record, lambda state: state.to_move == 0 and state.phase_name() == "move")
    table = Match(http, record.game.name, ["human", "human", "easy"], options=record.game.options, moves=moves)
    while driftboard.Record(record.game, table.moves()).replay().phase_name() != "shares":
        seat = wait(table, lambda view: view["to_move"] != 2)["to_move"]
        notes = table.get("/scene", seat=seat)["lesson"]["pages"]
        assert table.get("/scene", seat=1 - seat)["lesson"] is None
        assert notes[0]["note"] == "age-of-steam: Move goods"
        table.move("skip")
        wait(table, lambda view: view["to_move"] != 2)
    notes = table.get("/scene", seat=[0, 1])["lesson"]["pages"]
    assert [page["title"] for page in notes] == ["Issue shares", "Payday", "Goods grow", "The planets have moved"]


def test_a_game_among_people_has_no_notes(http):
    assert Match(http).get("/scene", seat=[0, 1])["lesson"] is None
