"""The addresses that people paste: reading them, holding them to what the operator allows, and masking them.

No error repeats more of an address than its host.
"""

import re
from typing import NamedTuple

from driftboard.drawing.widgets import listing
from driftboard.notices.hosts import OFFICIAL_HOSTS, PUSH_HOSTS, TITLES, Origin, Service, Url, parse_url
from driftboard.notices.settings import NoticeSettings, is_mailbox
from driftboard.table.errors import Forbidden, Refused

TOPIC = r"[A-Za-z0-9_-]{1,64}"
TARGETS: dict[Service, re.Pattern[str]] = {
    "discord": re.compile(r"/api(?:/v\d+)?/webhooks/(\d{1,30})/([\w-]{1,200})/?(?:\?thread_id=(\d{1,30}))?"),
    "slack": re.compile(r"/services/([A-Z0-9]+)/([A-Z0-9]+)/([A-Za-z0-9]+)/?"),
    "ntfy": re.compile(rf"/({TOPIC})/?"),
}
_EXPECTED: dict[Service, str] = {
    "push": "the browser's push subscription has no plain URL",
    "mail": "that is not one plain mail address, such as ada@example.org",
    "discord": "that is not a Discord webhook's URL, which looks like https://discord.com/api/webhooks/123/abc",
    "slack": "that is not a Slack incoming webhook's URL, which looks like https://hooks.slack.com/services/T1/B2/abc",
    "ntfy": "that is not an ntfy topic (up to 64 letters, digits, - and _) or a URL such as https://ntfy.sh/topic",
    "webhook": "that is not a plain URL such as https://example.org/hook, with no user, space, backslash or #",
}
# Discord's older and its test clients hand out the same webhooks under these names.
_DISCORD_ALIASES = re.compile(r"^https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/", re.I)


class Address(NamedTuple):
    text: str
    host: str  # nothing for mail, which all goes to the operator's server


def _written_out(service: Service, text: str, settings: NoticeSettings) -> str:
    if service == "discord":
        return _DISCORD_ALIASES.sub("https://discord.com/", text)
    if service == "ntfy" and re.fullmatch(TOPIC, text):
        first = next((origin for origin in settings.hosts[service] if "*" not in origin.host), None)
        return f"{first}/{text}" if first else text
    return f"https://{text}" if service == "ntfy" and "://" not in text else text


def _check_service(service: Service, settings: NoticeSettings) -> None:
    if service not in settings.services():
        raise Forbidden(f"whoever runs this server has not allowed notices by {TITLES[service]}")


def checked_url(service: Service, text: str, settings: NoticeSettings) -> Url:
    _check_service(service, settings)
    url = parse_url(text)
    if url is None or (service in TARGETS and not TARGETS[service].fullmatch(url.target)):
        raise Refused(_EXPECTED[service])
    if not settings.allows(service, url.origin):
        allowed = listing(origin.brief() for origin in settings.hosts[service])
        raise Forbidden(
            f"whoever runs this server has not allowed {url.origin.brief()} for notices by {TITLES[service]}, "
            f"but only {allowed}"
        )
    return url


def read_address(service: Service, pasted: str, settings: NoticeSettings) -> Address:
    _check_service(service, settings)
    text = pasted.strip()
    if service != "mail":
        url = checked_url(service, _written_out(service, text, settings), settings)
        # A browser knows its subscription again by the hash of what it gave.
        return Address(text if service == "push" else str(url), url.origin.brief())
    if not is_mailbox(text):
        raise Refused(_EXPECTED[service])
    name, _, domain = text.partition("@")
    return Address(f"{name}@{domain.lower()}", "")


def masked(service: Service, address: str) -> str:
    """Enough for its owner to know it by, and too little to send to."""
    if service == "mail":
        name, _, domain = address.partition("@")
        return f"{name[:1]}…@{domain}"
    if (url := parse_url(address)) is None:
        return "…"
    if service == "push":
        known = (host for host in OFFICIAL_HOSTS[service] if Origin("https", host, 443).covers(url.origin))
        return PUSH_HOSTS.get(next(known, ""), url.origin.host)
    secret = url.target.partition("?")[0].rstrip("/").rpartition("/")[2]
    return f"{url.origin.brief()}/…{secret[len(secret) - min(4, len(secret) // 4) :]}"
