"""The services, and reading URLs so strictly that the host which is checked is the host which is called."""

import re
from typing import Literal, NamedTuple

Service = Literal["push", "mail", "discord", "slack", "ntfy", "webhook"]
TITLES: dict[Service, str] = {
    "push": "push",
    "mail": "mail",
    "discord": "Discord",
    "slack": "Slack",
    "ntfy": "ntfy",
    "webhook": "webhook",
}
PUSH_HOSTS = {
    "fcm.googleapis.com": "Chrome",
    "jmt17.google.com": "Chrome",  # Chromium, and Chrome before it is stable
    "updates.push.services.mozilla.com": "Firefox",
    "*.push.apple.com": "Safari",
    "*.notify.windows.com": "Edge",
}
OFFICIAL_HOSTS: dict[Service, list[str]] = {
    "push": list(PUSH_HOSTS),
    "discord": ["discord.com"],
    "slack": ["hooks.slack.com"],
    "ntfy": ["ntfy.sh"],
    "webhook": [],
}
LONGEST_URL = 2000
_PORTS = {"http": 80, "https": 443}
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
HOST = rf"{_LABEL}(?:\.{_LABEL})*"
_URL = re.compile(rf"(https?)://({HOST})(?::(\d{{1,5}}))?([/?][\w.~!$&'()*+,;=:@/?%\[\]-]*)?", re.ASCII | re.I)


class Origin(NamedTuple):
    """In what an operator allows, a host that begins with "*." stands for all names below it."""

    scheme: str
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}" + f":{self.port}" * (self.port != _PORTS[self.scheme])

    def brief(self) -> str:
        return str(self).removeprefix("https://")

    def covers(self, other: "Origin") -> bool:
        is_named = other.host.endswith(self.host[1:]) if self.host.startswith("*.") else other.host == self.host
        return is_named and (self.scheme, self.port) == (other.scheme, other.port)


class Url(NamedTuple):
    origin: Origin
    target: str  # the path and the query

    def __str__(self) -> str:
        return f"{self.origin}{self.target}"


def parse_url(text: str) -> Url | None:
    """None for whatever two programs might read differently: a user, a backslash, an escape or a last dot in a host."""
    if len(text) > LONGEST_URL or not (found := _URL.fullmatch(text)):
        return None
    scheme, target = found[1].lower(), found[4] or ""
    port = int(found[3] or _PORTS[scheme])
    target = target if target.startswith("/") else f"/{target}"
    return Url(Origin(scheme, found[2].lower(), port), target) if 0 < port < 65536 else None


def parse_allowed(text: str) -> Origin | None:
    """A host as an operator names it, with HTTPS and its usual port unless it says otherwise."""
    scheme, _, place = text.rpartition("://")
    url = parse_url(f"{scheme or 'https'}://{place.removeprefix('*.')}")
    if url is None or url.target != "/":
        return None
    if not place.startswith("*."):
        return url.origin
    is_domain = "." in url.origin.host and not url.origin.host[-1].isdigit()
    return url.origin._replace(host=f"*.{url.origin.host}") if is_domain else None
