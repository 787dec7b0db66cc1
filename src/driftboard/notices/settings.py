"""What the operator allows. Unless they say so, nothing outside is called."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from email.utils import parseaddr
from typing import cast
from urllib.parse import unquote, urlsplit

from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.notices.hosts import HOST, OFFICIAL_HOSTS, TITLES, Origin, Service, parse_allowed
from driftboard.table.texts import DAY, MINUTE

_MAILBOX = re.compile(rf"(?=.{{3,254}}$)[\w+'-]+(?:\.[\w+'-]+)*@{HOST}\.[a-z][a-z0-9-]+", re.ASCII | re.I)
# Each scheme's usual port, and Apprise's name for its security.
_SMTP_SCHEMES = {"smtp": (587, "starttls"), "smtps": (465, "ssl"), "smtp+plain": (25, "insecure")}


def is_mailbox(text: str) -> bool:
    """One bare address, with none of the characters by which a relay is told to pass mail on elsewhere."""
    return bool(_MAILBOX.fullmatch(text))


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    security: str
    sender: tuple[str, str]  # a name and an address
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)


def _mail_server(smtp: str, mail_from: str) -> MailServer | None:
    """No error repeats the URL, which may hold a password."""
    if not smtp and not mail_from:
        return None
    if not (smtp and mail_from):
        raise OptionError("mail needs both --smtp (or DRIFTBOARD_SMTP) and --mail-from (or DRIFTBOARD_MAIL_FROM)")
    name, address = parseaddr(mail_from)
    if not (is_mailbox(address) and mail_from.isprintable()):
        raise OptionError(f"--mail-from is an address such as games@example.org, not {quote(mail_from)}")
    malformed = OptionError(
        "--smtp is smtp://user:password@host:port for STARTTLS, smtps://... for TLS or smtp+plain://host:port, "
        "with no path or options; write any of / ? # @ % [ ] in a password as %2F and the like"
    )
    try:
        url = urlsplit(smtp)
        port = url.port
    except ValueError:
        raise malformed from None
    if url.scheme not in _SMTP_SCHEMES or not url.hostname or url.path.strip("/") or url.query or url.fragment:
        raise malformed
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if bool(user) != bool(password) or not (user + password).isascii():
        raise OptionError("--smtp needs both a user and a password, in ASCII, or neither")
    if password and url.scheme == "smtp+plain":
        raise OptionError("smtp+plain:// would send the password unencrypted; use smtp:// or smtps://")
    usual_port, security = _SMTP_SCHEMES[url.scheme]
    return MailServer(url.hostname, port or usual_port, security, (name or "Driftboard", address), user, password)


def _allowed_hosts(entries: Iterable[str]) -> dict[Service, list[Origin]]:
    allowed: dict[Service, list[Origin]] = {}
    for entry in " ".join(entries).replace(",", " ").split():
        name, has_host, host = entry.partition("=")
        service = cast(Service, name.lower())
        if service == "mail":
            raise OptionError("mail is allowed by --smtp and --mail-from, and not by --notify")
        if service not in OFFICIAL_HOSTS:
            raise OptionError(f"--notify: {unknown('service', name, OFFICIAL_HOSTS)}")
        origins = [parse_allowed(text) for text in ([host] if has_host else OFFICIAL_HOSTS[service])]
        if not origins or None in origins:
            forms = f"{service}=example.org, {service}=*.example.org or {service}=http://10.0.0.5:8080"
            raise OptionError(f"--notify {service} needs a host with no user or path, as in {forms}")
        allowed.setdefault(service, []).extend(filter(None, origins))
    return allowed


@dataclass(frozen=True)
class NoticeSettings:
    hosts: Mapping[Service, list[Origin]] = field(default_factory=dict)
    mail: MailServer | None = None
    remind_after: float = DAY  # seconds, or 0 for no reminder
    own_url: str = "http://localhost:8000"  # where links lead if the server has no public URL

    @classmethod
    def read(
        cls, notify: Iterable[str] = (), smtp: str = "", mail_from: str = "", remind_after: float = DAY
    ) -> "NoticeSettings":
        """From the flags of the same names."""
        if 0 < remind_after < MINUTE:
            raise OptionError("--remind-after is at least a minute, or 0 for no reminder")
        return cls(_allowed_hosts(notify), _mail_server(smtp, mail_from), remind_after)

    def services(self) -> list[Service]:
        return [service for service in TITLES if service in self.hosts or (service == "mail" and self.mail)]

    def allows(self, service: Service, origin: Origin) -> bool:
        return any(allowed.covers(origin) for allowed in self.hosts.get(service, []))
