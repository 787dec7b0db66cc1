import datetime
import ipaddress
import socket
import ssl

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from hearing import SENDER, Hearer, Mailboxes, Site, StandIn

from driftboard.notices.settings import NoticeSettings


@pytest.fixture
def new_stand_in():
    made = []
    yield lambda: made.append(StandIn()) or made[-1]
    for stand_in in made:
        stand_in.close()


@pytest.fixture
def stand_in(new_stand_in):
    return new_stand_in()


@pytest.fixture
def mailboxes(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda: "localhost")  # or smtplib looks this machine up
    server = Mailboxes()
    yield server
    server.close()


@pytest.fixture
def open_site():
    sites = []

    def open_one(database, *notify, smtp="", remind_after=86400, **limits):
        settings = NoticeSettings.read(notify, smtp, SENDER if smtp else "", remind_after)
        sites.append(Site(database, settings, **limits))
        return sites[-1]

    yield open_one
    for site in sites:
        site.database.close()


@pytest.fixture
def site(open_site, stand_in):
    return open_site("sqlite://", stand_in.allowed())


@pytest.fixture
def stored_site(open_site, database, stand_in):
    """On each kind of database."""
    return open_site(database, stand_in.allowed())


@pytest.fixture
def seat(stand_in):
    """Makes a person with a webhook, who holds these seats or else watches."""
    return lambda match, *seats, **more: Hearer(match.http, stand_in).sit(match, *seats, **more)


@pytest.fixture
def no_network(monkeypatch):
    """Any look-up or connection is kept from happening, and fails the test even if its error is caught."""
    attempts = []

    def refuse(*args, **_):
        attempts.append(args)
        raise AssertionError("the network was used")

    for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr", "create_connection"):
        monkeypatch.setattr(socket, name, refuse)
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, refuse)
    yield
    assert attempts == []


@pytest.fixture
def certificate(tmp_path):
    """A file with one for 127.0.0.1, and its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.timedelta(1)
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day).add_extension(
        hosts, False
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (path := tmp_path / "certificate.pem").write_bytes(
        unsigned.sign(key, hashes.SHA256()).public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return path


@pytest.fixture
def server_tls(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    return context
