"""The keys of Web Push: the server's own (RFC 8292), and those that a browser subscribes with (RFC 8291)."""

import base64
import functools

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from driftboard.table.database import Database
from driftboard.table.errors import Refused

POINT_BYTES = 65
AUTH_BYTES = 16


def _encoded(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), "-_", validate=True)


def browser_secret(p256dh: str, auth: str) -> str:
    """Both keys as they are stored, once they are known to work."""
    try:
        point, secret = _decoded(p256dh), _decoded(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        point = secret = b""
    if (len(point), len(secret)) != (POINT_BYTES, AUTH_BYTES):
        raise Refused("a push subscription needs the keys p256dh, a P-256 point, and auth, of 16 bytes, in base64url")
    return f"{_encoded(point)} {_encoded(secret)}"


def _new_key() -> str:
    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:x}"


@functools.lru_cache(8)
def server_key(database: Database) -> ec.EllipticCurvePrivateKey:
    """Every subscription is bound to it, so it never changes."""
    return ec.derive_private_key(int(database.shared_value("vapid", _new_key), 16), ec.SECP256R1())


def public_key(database: Database) -> str:
    return _encoded(server_key(database).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
