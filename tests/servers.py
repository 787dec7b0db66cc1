"""Servers and databases of the tests' own, on loopback."""

import contextlib
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time

import httpx
import pytest
import tools

from driftboard.table import schema
from driftboard.table.database import Database
from driftboard.web.changes import apply


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def engine_of(http):
    """That of a server inside this process."""
    return http.app.state.services.store.database.engine


def tables_with_rows(connection):
    return sorted(name for name, table in schema.metadata.tables.items() if connection.execute(table.select()).first())


class Server:
    def __init__(self, database, *flags, env=None, seed=1):
        self.command = [sys.executable, "-m", "driftboard", "serve", "--no-browser", "--database", database, *flags]
        self.command += [] if seed is None else ["--seed", str(seed)]
        self.database = database
        self.env = os.environ | (env or {})
        self.log = tempfile.TemporaryFile("w+")
        self.port = 0
        self.start()

    def start(self):
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self.log, text=True, env=self.env)
        found = re.search(r"http://127.0.0.1:(\d+)", self.process.stdout.readline())
        assert found, self.output()
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        assert self.http.get("/api/health").json() == {"status": "ok"}

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def output(self):
        self.log.seek(0)
        return self.log.read()


class Match:
    """A table, as a program plays it over HTTP."""

    def __init__(self, http, game="ice-miners", seats=("human", "human"), **more):
        made = http.post("/api/matches", json={"game": game, "seats": seats, **more})
        assert made.status_code == 201, made.text
        self.http = http
        self.id, self.tokens, self.host = (made.json()[key] for key in ("id", "tokens", "host"))
        self.path = f"/api/matches/{self.id}"

    def get(self, path="", **params):
        answer = self.http.get(self.path + path, params=params)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, path, seat, **body):
        return self.http.post(self.path + path, json=body, headers={"Authorization": f"Bearer {self.tokens[seat]}"})

    def ask(self, method, path, seat, **body):
        headers = {"Authorization": f"Bearer {self.host if seat == 'host' else self.tokens[seat]}"}
        return self.http.request(method, self.path + path, json=body or None, headers=headers)

    def as_host(self, path, **body):
        return self.ask("POST", path, "host", **body)

    def let_time_pass(self, seconds, database=None):
        """For the turn under way. A server in another process must be given its `database`."""
        engine = Database(database).engine if database else engine_of(self.http)
        with engine.begin() as connection:
            earlier = schema.matches.update().values(turn_began=schema.matches.c.turn_began - seconds)
            connection.execute(earlier.where(schema.matches.c.id == self.id))

    def move(self, move=None):
        view = self.get()
        answer = self.post("/moves", view["to_move"], version=view["version"], move=move or view["legal"][0])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def moves(self):
        return self.get("/record")["moves"]


class Somebody:
    """One device, as the server's own pages use it: with a cookie, and no token once it has shown them."""

    def __init__(self, http):
        self.http, self.cookie = http, ""

    def ask(self, method, path, held=None, headers=None, **body):
        sent = {"Driftboard-Page": "1", "Cookie": self.cookie, "Driftboard-Seat": "" if held is None else str(held)}
        answer = self.http.request(method, path, json=body if method != "GET" else None, headers=sent | (headers or {}))
        self.cookie = answer.headers.get("set-cookie", self.cookie).partition(";")[0]
        self.http.cookies.clear()  # the client is shared with other devices
        return answer

    def post(self, path, held=None, **body):
        answer = self.ask("POST", path, held, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def sit(self, match, *seats, host=False):
        """Open the link to these seats, or with none the spectators' link."""
        tokens = [match.tokens[seat] for seat in seats] + [match.host] * host
        self.standing = self.post(match.path + "/arrival", opened=tokens, returns=True)
        return self

    def games(self, **kept):
        return {game["id"]: game for game in self.post("/api/me/games", **kept)["games"]}


class Viewer:
    """Follows a table's scene by its changes, as a browser does."""

    def __init__(self, match, **look):
        self.match, self.look, self.tag, self.scene = match, look, "", None

    def refresh(self, **look):
        answer = self.match.get("/scene", have=self.tag, **self.look | look)
        self.tag, self.scene = answer["tag"], apply(self.scene, answer["patch"])
        return answer["patch"]


class Relay:
    """Passes loopback connections on to a port, until told to swallow what they send without closing them."""

    def __init__(self, port):
        self.target = ("127.0.0.1", port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.sockets, self.silent, self.silence_new = [], set(), False
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                pair = self.listener.accept()[0], socket.create_connection(self.target)
                self.sockets += pair
                self.silent |= set(pair) if self.silence_new else set()
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if source not in self.silent:
                    sink.sendall(data)

    def go_silent(self):
        self.silence_new = True
        self.silent |= set(self.sockets)

    def close(self):
        for one in [self.listener, *self.sockets]:
            with contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()


@pytest.fixture(scope="session")
def postgres_server():
    programs = tools.need(tools.postgresql(), "PostgreSQL is missing: install the package postgresql")
    folder = tempfile.mkdtemp()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    if user:
        shutil.chown(folder, user)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def run(program, *args):
        subprocess.run(
            [programs / program, "-D", f"{folder}/data", *args],
            check=True,
            user=user,
            cwd=folder,
            stdout=subprocess.DEVNULL,
        )

    run("initdb", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "--no-sync")
    run("pg_ctl", "start", "--wait", "-l", f"{folder}/log", "-o", f"-p {port} -h 127.0.0.1 -k {folder}")
    yield f"postgresql://test@127.0.0.1:{port}"
    run("pg_ctl", "stop", "-m", "immediate")
    shutil.rmtree(folder)


@pytest.fixture
def postgres(postgres_server):
    import psycopg

    name = f"games_{secrets.token_hex(6)}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server}/{name}"


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/games.db"


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def serve():
    started = []
    yield lambda *args, **more: started.append(Server(*args, **more)) or started[-1]
    for server in started:
        server.kill()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One that tests share, each with tables of its own."""
    shared = Server(f"sqlite:///{tmp_path_factory.mktemp('server')}/games.db")
    yield shared
    shared.kill()
    assert "Traceback" not in shared.output()


def played_out(server, record, **more):
    """A finished table at which the first seat has chosen its moves of this record itself, and bots the others."""
    game = record.game
    seats = ["human"] + ["easy"] * (game.players - 1)
    match = Match(server.http, game.name, seats, options=game.options, moves=record.moves, **more)
    database, moves, matches = Database(server.database), schema.moves, schema.matches
    with database.engine.begin() as connection:
        connection.execute(moves.update().where(moves.c.match_id == match.id, moves.c.seat >= 0).values(kind="chosen"))
        connection.execute(matches.update().where(matches.c.id == match.id).values(epoch=1))
    database.close()
    return match
