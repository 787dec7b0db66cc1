"""A program at a table, through the command and through all that can come between."""

import contextlib
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from servers import Match, Relay, wait_for
from support import ROOT, command

import driftboard
from driftboard.remote import line, player
from driftboard.remote.line import Lost
from driftboard.remote.links import read_link
from driftboard.remote.player import Player

SHORT = {"goal": 2, "stall_rounds": 3}


def link_to(server, match, seat=1):
    return f"{server.url}/table/{match.id}#seat={match.tokens[seat]}"


@pytest.fixture
def seat_program(monkeypatch):
    """Runs players in threads. One that is still waiting at the end is stopped."""
    monkeypatch.setattr(line, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(line, "QUIET_SECONDS", 1.0)
    monkeypatch.setattr(player, "LONGEST_PAUSE", 0.25)
    is_over = threading.Event()

    class Stoppable(Player):
        def _patiently(self, attempt, first_contact=0.0):
            def unless_over():
                assert not is_over.is_set()
                return attempt()

            return super()._patiently(unless_over, first_contact)

    def seat(link, bot="easy", **more):
        told = []
        program = Stoppable(read_link(link), lambda game: driftboard.bot(bot, game, 1), told.append, **more)
        program.told, program.running = told, pool.submit(program.play, None, "Robot")
        return program

    with ThreadPoolExecutor() as pool:
        yield seat
        is_over.set()


def until_our_turn(match, program):
    wait_for(lambda: match.get()["to_move"] != 1 or (program.running.done() and program.running.result()))


def play_out(match, program):
    """Seat 0 makes its first legal move each time."""
    until_our_turn(match, program)
    while not match.get()["over"]:
        match.move()
        until_our_turn(match, program)
    assert program.running.result(60) == {"seat": 1, **match.get()}


def test_the_command_plays_a_bot_of_ones_own_to_the_end(server):
    match = Match(server.http, seats=["easy", "human"], options=SHORT)
    run = command("join", link_to(server, match), "--bot", "my_bot:Greedy", "--json", cwd=ROOT / "examples")
    assert json.loads(run.stdout) == {"seat": 1, **match.get()} and match.get()["over"]
    assert match.get("/scene")["seats"][1]["name"] == "Greedy (program)"
    assert "Played drill" in run.stderr and match.tokens[1] not in run.stderr
    assert "The game is over, and seat 2" in command("join", link_to(server, match), "--bot", "easy").stdout


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("age-of-steam", {"map": "standard", "set": {"box.rounds.3": 3}}),
        ("flotilla", {"round_limit": 3, "components": "house-2"}),
    ],
)
def test_programs_take_open_seats_by_the_groups_link_and_play_each_other(server, seat_program, game, options):
    match = Match(server.http, game, ["human"] * 3, options=options)
    invitation = match.as_host("/invitation").json()["invitation"]
    programs = [seat_program(f"{server.url}/table/{match.id}#join={invitation}") for _ in range(3)]
    assert sorted(program.running.result(120)["seat"] for program in programs) == [0, 1, 2] and match.get()["over"]
    again = seat_program(programs[0].told[0].split()[-1])  # the link that it printed
    assert again.running.result(60) == programs[0].running.result()


def test_it_rides_out_a_restart_of_the_server(serve, sqlite, seat_program):
    server = serve(sqlite)
    match = Match(server.http, options=SHORT)
    program = seat_program(link_to(server, match))
    until_our_turn(match, program)
    server.kill()
    wait_for(lambda: "The connection is lost" in program.told[-1])
    server.start()
    play_out(match, program)
    assert "The connection is back." in program.told


def test_it_rides_out_a_connection_that_goes_silent(server, seat_program, monkeypatch):
    monkeypatch.setattr(line, "ANSWER_SECONDS", 1.0)
    monkeypatch.setattr(line, "PING_SECONDS", 0.3)
    match = Match(server.http, options=SHORT)
    with contextlib.closing(Relay(server.port)) as relay:
        program = seat_program(link_to(server, match).replace(str(server.port), str(relay.port), 1))
        until_our_turn(match, program)
        relay.go_silent()
        match.move()
        wait_for(lambda: any("does not answer" in news for news in program.told))
        relay.silence_new = False
        play_out(match, program)


@pytest.mark.parametrize("is_carried_out", [True, False])
def test_a_move_whose_answer_is_lost_is_played_once(server, seat_program, monkeypatch, is_carried_out):
    post, lost = line.Line.post, set()

    def lose_each_once(self, path, **body):
        if path == "/moves" and body["version"] not in lost:
            lost.add(body["version"])
            if is_carried_out:
                post(self, path, **body)
            raise Lost("the connection failed")
        return post(self, path, **body)

    monkeypatch.setattr(player, "FIRST_PAUSE", 0.0)
    monkeypatch.setattr(line.Line, "post", lose_each_once)
    match, chosen = Match(server.http, options=SHORT), []
    monkeypatch.setattr(driftboard, "bot", lambda name, game, seed: Noting(game, chosen))
    play_out(match, seat_program(link_to(server, match)))
    record = driftboard.Record.from_dict(match.get("/record"))
    state = record.game.new_state()
    own = [action for action in record.steps(state) if state.to_move == 1 and len(state.legal_actions()) > 1]
    assert own == chosen and len(lost) == len(chosen) > 2


class Noting(driftboard.Bot):
    def __init__(self, game, chosen):
        super().__init__(game, 1)
        self.chosen = chosen

    def choose(self, state):
        self.chosen.append(super().choose(state))
        return self.chosen[-1]


def test_it_polls_where_websockets_do_not_get_through(server, seat_program, monkeypatch):
    def refuse(*args, **more):
        raise ConnectionRefusedError

    monkeypatch.setattr(line, "connect", refuse)
    match = Match(server.http, options=SHORT)
    play_out(match, seat_program(link_to(server, match)))


def test_it_agrees_to_an_undo_and_plays_on_from_there(server, seat_program):
    match = Match(server.http, "age-of-steam", ["human", "human", "human"], options={"map": "solar-system"})
    program = seat_program(link_to(server, match))
    start = len(match.moves())
    for shares in ("shares 1", "shares 2"):
        match.move(shares)
        wait_for(lambda: match.get()["to_move"] == 2)
        assert match.moves()[start] == shares and len(match.moves()) == start + 2
        match.post("/undo", 0, version=match.get()["version"])
        match.post("/undo/answer", 2, version=match.get()["version"], agree=True)
        wait_for(lambda: len(match.moves()) == start)
    wait_for(lambda: program.told.count("Agreed to an undo.") == 2)


def test_it_leaves_the_dice_of_a_real_table_to_the_people(server, seat_program):
    match = Match(server.http, chance="table")
    program = seat_program(link_to(server, match))
    while (view := match.get())["to_move"] == -1:
        assert match.post("/moves", 0, version=view["version"], move=view["legal"][0]).is_success
    wait_for(lambda: match.get()["to_move"] == 0)
    assert len(match.moves()) == 21 and not program.running.done()


def test_it_takes_its_seat_back_from_a_stand_in(server, seat_program):
    match = Match(server.http, options=SHORT, clock=60)
    match.post("/seat", 1)
    match.let_time_pass(100, server.database)
    assert match.post("/stand-in", 0, version=match.get()["version"], plays="until back").is_success
    assert match.ask("GET", "/turn", 1).json()["away"] == "until back"
    seat_program(link_to(server, match))
    wait_for(lambda: match.ask("GET", "/turn", 1).json()["away"] is None)


@pytest.mark.parametrize(
    ("deed", "cause"),
    [
        (lambda match: match.as_host("/seats/1/link"), "holds no seat"),
        (lambda match: match.ask("DELETE", "", "host"), "deleted"),
        (lambda match: match.post("/resignation", 1, bot="easy"), "resigned"),
    ],
    ids=["relinked", "deleted", "resigned"],
)
def test_it_stops_with_the_cause_when_the_seat_is_gone(server, seat_program, deed, cause):
    match = Match(server.http)
    program = seat_program(link_to(server, match))
    until_our_turn(match, program)
    assert deed(match).is_success
    with pytest.raises(driftboard.Error, match=cause):
        program.running.result(60)


def test_it_gives_up_when_told_to_and_on_a_server_that_never_answers(server, seat_program, monkeypatch):
    monkeypatch.setattr(player, "FIRST_CONTACT", 0.1)
    match = Match(server.http)
    with contextlib.closing(Relay(server.port)) as relay:
        link = link_to(server, match).replace(str(server.port), str(relay.port), 1)
        impatient = seat_program(link, patience=0.1)
        until_our_turn(match, impatient)
    for program in (impatient, seat_program(link)):
        with pytest.raises(Lost, match=f"no answer from http://127.0.0.1:{relay.port}"):
            program.running.result(60)


def test_a_bot_that_cannot_be_loaded_takes_no_seat(server, seat_program):
    match = Match(server.http)
    link = f"{server.url}/table/{match.id}#join={match.as_host('/invitation').json()['invitation']}"
    with pytest.raises(driftboard.OptionError, match="cannot load bot"):
        seat_program(link, "no_such_module:Bot").running.result(60)
    assert all(seat["awaited"] for seat in match.get("/scene")["seats"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/table/abc#seat=SECRET", "server's address"),
        ("http://127.0.0.1:port/table/abc#seat=SECRET", "server's address"),
        ("http://127.0.0.1/#me=SECRET", "leads to no table"),
        ("http://127.0.0.1/table/abc", "holds no seat"),
        ("http://127.0.0.1/table/abc#host=SECRET", "holds no seat"),
        ("http://127.0.0.1/table/abc#seat=SECRET&seat=SECRET2", "holds 2 seats"),
        ("http://127.0.0.1/table/abc#seat=SECRET…", "stray characters"),
    ],
)
def test_a_wrong_link_is_explained_without_its_secret(text, cause):
    with pytest.raises(driftboard.OptionError, match=cause) as refusal:
        read_link(text)
    assert "SECRET" not in str(refusal.value)


def test_a_link_is_read_as_it_is_pasted():
    assert read_link(" <http://127.0.0.1:80/table/a-b_c#host=h&seat=t>\n") == read_link(
        "http://127.0.0.1:80/table/a-b_c#seat=t"
    )


def test_a_bot_that_fails_says_so_at_the_table_and_a_mended_one_goes_on(server, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import driftboard\n"
        "class Broken(driftboard.Bot):\n    def choose(self, state): raise ValueError('oops')\n"
        "class Mended(driftboard.Bot):\n    def choose(self, state): return print('hm') or state.legal_actions()[0]\n"
    )
    match = Match(server.http, seats=["easy", "human"], options=SHORT)
    group = f"{server.url}/table/{match.id}#join={match.as_host('/invitation').json()['invitation']}"
    failed = command("join", group, "--bot", "mine:Broken", cwd=tmp_path, status=1).stderr
    assert "oops" in failed and "has stopped" in match.get("/chat")[-1]["text"]
    assert "the link that it printed" in command("join", group, "--bot", "easy", status=2).stderr
    way_back = re.findall(r"join (http\S+)", failed)[-1]
    assert json.loads(command("join", way_back, "--bot", "mine:Mended", "--json", cwd=tmp_path).stdout)["over"]
    assert match.get("/scene")["seats"][1]["name"] == "Mended (program)"
