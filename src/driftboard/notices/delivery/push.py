"""Web Push (RFC 8030): a message that only its browser can read (RFC 8291), signed by this server (RFC 8292)."""

import functools
import json
import time
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey
from py_vapid import Vapid02
from pywebpush import WebPusher

from driftboard.notices.delivery.calling import Post
from driftboard.notices.hosts import Url
from driftboard.notices.message import Letter
from driftboard.notices.settings import NoticeSettings
from driftboard.table.texts import DAY, HOUR

KEPT = 3 * DAY  # by the push service, for a device that is off
SIGNING_PERIOD = 6 * HOUR  # Apple wants a new token at most hourly, and none that lasts over a day


def contact(site: str, settings: NoticeSettings) -> str:
    """By which a push service can reach the operator. Apple and Mozilla insist on one."""
    return f"mailto:{settings.mail.sender[1]}" if settings.mail else f"https://{urlsplit(site).hostname}"


@functools.lru_cache(100)
def _authorization(key: EllipticCurvePrivateKey, audience: str, subject: str, period: int) -> dict[str, str]:
    claims = {"aud": audience, "sub": subject, "exp": (period + 2) * SIGNING_PERIOD}
    return dict(Vapid02(key, conf={"no-strict": True}).sign(claims))  # or it takes no host name without a dot


def compose(letter: Letter, url: Url, secret: str, key: EllipticCurvePrivateKey, subject: str) -> Post:
    """With no Topic, which Apple is apt to refuse. The service worker shows a table's latest notice only."""
    p256dh, auth = secret.split()
    pusher = WebPusher({"endpoint": str(url), "keys": {"p256dh": p256dh, "auth": auth}})
    sealed = pusher.encode(json.dumps(vars(letter.message), ensure_ascii=False).encode(), "aes128gcm")
    headers = {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT),
        "Urgency": "high",  # or a dozing phone gets it much later
    }
    signed = _authorization(key, str(url.origin), subject, int(time.time() // SIGNING_PERIOD))
    return Post(url.target, headers | signed, sealed["body"])
