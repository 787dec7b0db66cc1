"""Stand-ins on loopback for all that notices go to, and a server inside this process whose queue a test works off."""

import base64
import email
import email.policy
import json
import os
import re
import secrets
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import sqlalchemy as sa
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from fastapi.testclient import TestClient
from servers import Match, Somebody

from driftboard.notices import queue
from driftboard.table.limits import Limits
from driftboard.table.schema import channels, matches, notices
from driftboard.web.app import create_app

SITE = "https://games.example.org"  # only ever written into links
SENDER = "games@example.org"


class Call(NamedTuple):
    target: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class StandIn:
    """For any service that takes a POST. Each of `answers` is used once: a status and headers, or a function."""

    def __init__(self):
        self.calls, self.answers, self.closed = [], [], threading.Event()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                answer = stand_in.answers.pop(0) if stand_in.answers else (200, {})
                stand_in.calls.append(Call(self.path, dict(self.headers), body))
                if callable(answer):
                    return answer(self)
                self.send_response(answer[0])
                for name, value in answer[1].items():
                    self.send_header(name, value)
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.handle_error = lambda *_: None  # a caller that hangs up
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def allowed(self):
        """For --notify."""
        return ",".join(f"{service}={self.url}" for service in ("push", "discord", "slack", "ntfy", "webhook"))

    def stall(self, handler):
        self.closed.wait()

    def close(self):
        self.closed.set()
        self.server.shutdown()
        self.server.server_close()


class Mailboxes:
    """A real SMTP server. Each of `refusals` answers one recipient."""

    def __init__(self, **options):
        self.mails, self.refusals = [], []
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"smtp+plain://127.0.0.1:{self.port}"
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="localhost", **options)
        self.controller.start()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        mail.recipients, mail.raw = envelope.rcpt_tos, envelope.content
        self.mails.append(mail)
        return "250 OK"

    def link(self, deed):
        """The path of that link in the last mail."""
        return re.search(rf"/notices/{deed}/\S+", self.mails[-1].get_content())[0]

    def close(self):
        self.controller.stop()


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Subscription:
    """A browser's side of Web Push, written from RFC 8291 with none of the sender's libraries."""

    def __init__(self, stand_in):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = f"{stand_in.url}/push/{secrets.token_hex(8)}"
        self.keys = {"p256dh": encoded(self.point), "auth": encoded(self.auth)}

    def add_for(self, person):
        return person.post("/api/me/channels", service="push", address=self.endpoint, keys=self.keys)

    def decrypt(self, body):
        def derive(salt, secret, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        salt, their_point, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), their_point))
        secret = derive(self.auth, shared, b"WebPush: info\0" + self.point + their_point, 32)
        key = derive(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        padded = AESGCM(key).decrypt(derive(salt, secret, b"Content-Encoding: nonce\0", 12), sealed, None).rstrip(b"\0")
        assert padded[-1] == 2  # the last record
        return json.loads(padded[:-1])


class Hearer(Somebody):
    """A person with a webhook."""

    def __init__(self, http, stand_in):
        super().__init__(http)
        self.stand_in, self.target, self.taken = stand_in, f"/hook/{secrets.token_hex(8)}", 0
        self.channel = self.post("/api/me/channels", service="webhook", address=stand_in.url + self.target)

    def news(self):
        """What has come since the last time."""
        all_of_it = [call.json for call in self.stand_in.calls if call.target == self.target]
        fresh, self.taken = all_of_it[self.taken :], len(all_of_it)
        return fresh

    def events(self):
        return [notice["event"] for notice in self.news()]


def channels_of(person):
    return person.ask("GET", "/api/me/notices").json()["channels"]


def steam(http, **more):
    """Its first moves go round the table, one each and with no dice."""
    match = Match(http, "age-of-steam", ["human"] * 3, **{"names": ["Ada", "Bo", "Cy"]} | more)
    assert match.get()["to_move"] == 0
    return match


def age(connection, seconds):
    """Move all stored times back, as if so long had passed."""
    for table, columns in ((notices, "due turn_began"), (channels, "added resting_until"), (matches, "turn_began")):
        connection.execute(sa.update(table).values({name: table.c[name] - seconds for name in columns.split()}))


class Site:
    """Nothing runs in its background, so notices go only when a test lets time pass."""

    def __init__(self, database, settings, **limits):
        app = create_app(database, True, SITE, Limits(**limits), 1, settings)
        self.http, self.office = TestClient(app, "http://localhost"), app.state.notices
        self.services = app.state.services
        self.database = self.services.store.database

    def age(self, seconds):
        with self.database.writing() as connection:
            age(connection, seconds)

    def claim(self, busy=()):
        with self.database.writing() as connection:
            return queue.claim(connection, busy)

    def send(self):
        while claimed := self.claim():
            for notice, channel in claimed:
                self.office.courier.carry(notice, channel)

    def wait(self, seconds=queue.GRACE):
        self.age(seconds)
        self.office.overdue.sweep()
        if seconds >= 60:  # for what the sweep has found
            self.age(queue.GRACE)
        self.send()

    def queued(self):
        with self.database.reading() as connection:
            return connection.execute(sa.select(notices).where(notices.c.due.is_not(None))).all()
