"""What the operator has not allowed. Nothing here may look up a name or make a connection."""

import subprocess
import sys

import pytest
from hearing import channels_of, steam
from servers import Somebody
from typer.testing import CliRunner

from driftboard.cli import app
from driftboard.engine.errors import OptionError
from driftboard.notices.addresses import masked, read_address
from driftboard.notices.settings import NoticeSettings
from driftboard.table.errors import Refused

pytestmark = pytest.mark.usefixtures("no_network")
ALLOWED = ["push,discord slack", "ntfy", "webhook=Hooks.example.org,webhook=*.below.test,ntfy=http://own.test:8080"]
SETTINGS = NoticeSettings.read(ALLOWED, "smtp://mail.test", "Games <games@example.org>")


@pytest.mark.parametrize(
    ("service", "pasted", "stored", "shown"),
    [
        ("push", "https://fcm.googleapis.com/fcm/send/a:b-c", None, "Chrome"),
        ("push", "https://updates.push.services.mozilla.com/wpush/v2/abc", None, "Firefox"),
        ("push", "https://web.push.apple.com/abc", None, "Safari"),
        ("push", "https://wns2-par02p.notify.windows.com/w/?token=a%2bb", None, "Edge"),
        (
            "discord",
            "https://ptb.discordapp.com/api/webhooks/1/abcd",
            "https://discord.com/api/webhooks/1/abcd",
            "discord.com/…d",
        ),
        ("slack", "https://hooks.slack.com/services/T1/B2/abc", None, "hooks.slack.com/…"),
        ("ntfy", " my-games-k3x9q7-long\n", "https://ntfy.sh/my-games-k3x9q7-long", "ntfy.sh/…long"),
        ("ntfy", "ntfy.sh/abc", "https://ntfy.sh/abc", "ntfy.sh/…"),
        ("ntfy", "http://own.test:8080/abc", None, "http://own.test:8080/…"),
        ("webhook", "HTTPS://HOOKS.example.org:443?Key=1", "https://hooks.example.org/?Key=1", "hooks.example.org/…"),
        ("webhook", "https://a.b.below.test/x", None, "a.b.below.test/…"),
        ("mail", "Ada@Example.ORG", "Ada@example.org", "A…@example.org"),
    ],
)
def test_what_people_paste_is_understood(service, pasted, stored, shown):
    address = read_address(service, pasted, SETTINGS).text
    assert (address, masked(service, address)) == (stored or pasted, shown)


REFUSED = {
    "webhook": [
        "https://other.test/",
        "https://hooks.example.org.other.test/",
        "https://xhooks.example.org/",
        "https://a.hooks.example.org/",
        "https://below.test/",
        "https://xbelow.test/",
        "https://hooks.example.org./",
        "https://hooks.example.org:8443/",
        "https://hooks.example.org:99999/",
        "http://hooks.example.org/",
        "http://hooks.example.org:443/",
        "https://hooks.example.org@other.test/",
        "https://user:secret@hooks.example.org/",
        "https://other.test\\@hooks.example.org/",
        "https://hooks.example.org\\.other.test/",
        "https://other.test#.below.test/",
        "https://other.test?.below.test/",
        "https://other.test%2f.below.test/",
        "https://hoo\u212as.example.org/",
        "https://hooks.example.org/a\r\nHost: other.test",
        "https://hooks.example.org/a b",
        "https://hooks.example.org/\0",
        "https://hooks.example.org/" + "a" * 2000,
        "jsons://hooks.example.org/",
        "http://own.test:8080/abc",  # which is allowed for another service
        "",
    ],
    "discord": [
        "discord://1/abcd",
        "https://discord.com/api/users/1",
        "https://discord.com/api/webhooks/1/..",
        "https://discord.com/api/webhooks/1/abcd?template=notes.json",
        "https://discord.com.other.test/api/webhooks/1/abcd",
    ],
    "slack": ["https://hooks.slack.com/services/T1/B2", "https://other.test/services/T1/B2/abc"],
    "ntfy": ["https://ntfy.sh/a?email=eve@example.org", "a,b", "a" * 65, "https://other.test/abc", "ntfy://abc"],
    "push": ["https://push.apple.com.other.test/a", "https://www.googleapis.com/a", "http://fcm.googleapis.com/a"],
    "mail": [
        "ada",
        "ada@localhost",
        "a@example.org,b@example.org",
        "Ada <ada@example.org>",
        "ada@example.org\r\nBcc: eve@example.org",
        "ada%other.test@example.org",
        "mailto://ada@example.org",
        "a" * 250 + "@example.org",
    ],
}


@pytest.mark.parametrize("service", REFUSED)
def test_all_else_is_refused(service):
    for pasted in REFUSED[service]:
        with pytest.raises(Refused, match=r"that is not|has not allowed") as refusal:
            read_address(service, pasted, SETTINGS)
        assert "secret" not in str(refusal.value)


def test_by_default_nothing_is_allowed(open_site):
    site = open_site("sqlite://")
    person = Somebody(site.http)
    assert person.ask("GET", "/api/me/notices").json()["services"] == {}
    for service in REFUSED:
        answer = person.ask("POST", "/api/me/channels", service=service, address="https://hooks.example.org/")
        assert answer.status_code == 403 and "has not allowed notices by" in answer.json()["detail"]


def test_bad_push_keys_are_refused(open_site):
    person = Somebody(open_site("sqlite://", "push=push.test").http)
    for keys in ({}, {"p256dh": "B" + "A" * 86, "auth": "A" * 22}, {"p256dh": "é", "auth": "*"}):
        answer = person.ask("POST", "/api/me/channels", service="push", address="https://push.test/a", keys=keys)
        assert answer.status_code == 422 and "needs the keys" in answer.json()["detail"]


def test_an_address_is_checked_again_when_it_is_sent_to(open_site, sqlite):
    before = open_site(sqlite, "webhook=hooks.test", "ntfy=ntfy.test", smtp="smtp://mail.test")
    match = steam(before.http)
    bo = Somebody(before.http).sit(match, 1)
    for service, address in {"webhook": "https://hooks.test/a", "ntfy": "abc", "mail": "bo@example.org"}.items():
        bo.post("/api/me/channels", service=service, address=address)
    match.move()
    after = open_site(sqlite, "webhook=other.test")
    after.wait()
    assert [
        channel["failure"].removeprefix("whoever runs this server has not allowed ") for channel in channels_of(bo)
    ] == [
        "hooks.test for notices by webhook, but only other.test",
        "notices by ntfy",
        "notices by mail",
    ]
    assert after.queued() == []


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"notify": ["discrod"]}, "did you mean 'discord'"),
        ({"notify": ["mail"]}, "allowed by --smtp"),
        *(
            ({"notify": [f"webhook{host}"]}, "needs a host")
            for host in ("", "=", "=*", "=*.org", "=a.test/x", "=u@a.test")
        ),
        ({"smtp": "smtp://u:secret@mail.test"}, "needs both --smtp"),
        ({"smtp": "smtp://mail.test", "mail_from": "games"}, "--mail-from is an address"),
        ({"smtp": "mailto://u:secret@mail.test", "mail_from": "a@example.org"}, "--smtp is smtp://"),
        ({"smtp": "smtp://u:secret/x@mail.test", "mail_from": "a@example.org"}, "--smtp is smtp://"),
        ({"smtp": "smtp://u@mail.test", "mail_from": "a@example.org"}, "both a user and a password"),
        ({"smtp": "smtp+plain://u:secret@mail.test", "mail_from": "a@example.org"}, "unencrypted"),
        ({"remind_after": 5}, "at least a minute"),
    ],
)
def test_bad_settings_name_their_fault(settings, cause):
    with pytest.raises(OptionError, match=cause) as error:
        NoticeSettings.read(**settings)
    assert "secret" not in str(error.value)


def test_a_server_with_bad_settings_does_not_start():
    result = CliRunner().invoke(app, ["serve", "--no-browser"], env={"DRIFTBOARD_REMIND_AFTER": "soon"})
    assert "--remind-after is an age" in str(result.exception)


def test_a_server_starts_without_the_senders_libraries():
    code = "import sys, driftboard.web.server; print({'apprise', 'pywebpush', 'cryptography'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
