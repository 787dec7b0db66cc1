"""Mail, against a real SMTP server."""

import logging
import socket

import pytest
from aiosmtpd.smtp import AuthResult
from hearing import SENDER, SITE, Mailboxes, channels_of, steam
from servers import Somebody

from driftboard.table.texts import HOUR

ADDRESS = "bo.o'neil+games@example.org"


def ask_for_mail(person, address=ADDRESS, **more):
    return person.ask("POST", "/api/me/channels", service="mail", address=address, **more)


def test_mail_needs_confirming_and_stops_at_one_click(open_site, database, mailboxes):
    site = open_site(database, smtp=mailboxes.url)
    match = steam(site.http, name="=?utf-8?q?x?=\r\nBcc: eve@example.org")
    bo = Somebody(site.http).sit(match, 1)
    bo.post("/api/me/name", name="Buy pills")
    test = f"/api/me/channels/{ask_for_mail(bo, headers={'Host': 'other.localhost'}).json()['id']}/test"
    match.move()
    site.wait()
    [asking], confirm = mailboxes.mails, mailboxes.link("confirm")
    assert (asking.recipients, asking["From"]) == ([ADDRESS], f"Driftboard <{SENDER}>")
    assert SITE + confirm in asking.get_content() and "pills" not in asking.get_content() + asking["Subject"]

    assert "Yes, send them here" in site.http.get(confirm).text
    for forged in (confirm[:-1], confirm[:-1] + "é", mailboxes.link("stop").replace("stop", "confirm")):
        assert site.http.post(forged).status_code == 404
    assert (channels_of(bo)[0]["state"], bo.ask("POST", test).status_code) == ("unconfirmed", 409)
    assert "Your address is confirmed" in site.http.post(confirm).text

    for _ in range(3):
        match.move()
    site.wait()
    [_, mail], stop = mailboxes.mails, mailboxes.link("stop")
    assert (mail.recipients, mail["Bcc"], mail.get_content_type()) == ([ADDRESS], None, "text/plain")
    assert mail["Subject"] == "Your turn: = ?utf-8?q?x?= Bcc: eve@example.org (Age of Steam)"
    assert "Ada bids $1" in mail.get_content() and f"{SITE}/table/{match.id}" in mail.get_content()
    assert f"List-Unsubscribe: <{SITE}{stop}>\r\n".encode() in mail.raw
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    for _ in range(3):
        match.move()
    assert "Stop these notices?" in site.http.get(stop).text and channels_of(bo)[0]["state"] == "active"
    click = {"List-Unsubscribe": "One-Click"}
    for form in ({"data": click}, {"files": {"List-Unsubscribe": (None, "One-Click")}}):
        assert site.http.post(stop, headers={"Origin": "null"}, follow_redirects=False, **form).status_code == 200
    assert (site.http.post(confirm).status_code, bo.ask("POST", test).status_code) == (404, 409)
    site.wait()
    assert (len(mailboxes.mails), channels_of(bo)[0]["state"]) == (2, "stopped")
    assert ask_for_mail(bo).json()["state"] == "unconfirmed"
    assert site.http.post(confirm).status_code == 404


def test_a_refused_mail_is_tried_again(open_site, mailboxes, caplog):
    caplog.set_level(logging.WARNING, "mail.log")  # the stand-in's own
    caplog.set_level(logging.DEBUG)
    site = open_site("sqlite://", smtp=mailboxes.url)
    bo = Somebody(site.http)
    mailboxes.refusals.append(f"450 {ADDRESS} is greylisted")
    ask_for_mail(bo)
    site.wait()
    assert channels_of(bo)[0]["failure"] == "the mail server did not take the mail for this address"
    site.wait(HOUR)
    assert (len(mailboxes.mails), channels_of(bo)[0]["failure"], channels_of(bo)[0]["address"]) == (
        1,
        "",
        "b…@example.org",
    )
    assert "neil" not in caplog.text


def test_the_server_is_no_mail_cannon(open_site, stand_in, mailboxes):
    limits = {"notice_tests_per_hour": 4, "confirmations_per_hour": 9, "channels": 2}
    site = open_site("sqlite://", stand_in.allowed(), smtp=mailboxes.url, **limits)

    def refusal(addresses, **more):
        *taken, last = (ask_for_mail(Somebody(site.http), address, **more) for address in addresses)
        assert {answer.status_code for answer in taken} == {201} and last.status_code == 429
        assert int(last.headers["Retry-After"]) > 0
        return last.json()["detail"]

    assert "3 confirmation mails a day" in refusal(f"{name}@example.org" for name in ("eve", "EVE", "e.ve", "eve+4"))
    visitor = {"X-Forwarded-For": "192.0.2.1"}
    assert "4 tests and confirmation" in refusal((f"a{n}@example.org" for n in range(5)), headers=visitor)
    assert "9 confirmation mails an hour" in refusal(f"b{n}@example.org" for n in range(3))
    site.wait()
    assert len(mailboxes.mails) == 9

    person = Somebody(site.http)
    hooks = [person.ask("POST", "/api/me/channels", service="webhook", address=f"{stand_in.url}/{n}") for n in range(3)]
    assert [answer.status_code for answer in hooks] == [201, 201, 429]
    tests = [person.ask("POST", f"/api/me/channels/{hooks[0].json()['id']}/test") for _ in range(5)]
    assert ([answer.status_code for answer in tests], len(stand_in.calls)) == ([204] * 4 + [429], 4)


@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_a_login_goes_only_to_a_trusted_server(open_site, certificate, server_tls, monkeypatch, caplog, scheme):
    monkeypatch.setattr(socket, "getfqdn", lambda: "localhost")
    logins, takes_logins = [], False

    def check(server, session, envelope, mechanism, login):
        logins.append(tuple(login))
        return AuthResult(success=takes_logins, handled=False)

    tls = {"tls_context": server_tls} if scheme == "smtp" else {"ssl_context": server_tls, "auth_require_tls": False}
    mailboxes = Mailboxes(authenticator=check, auth_required=True, **tls)
    try:
        site = open_site("sqlite://", smtp=f"{scheme}://games:p%2Fssw0rd@127.0.0.1:{mailboxes.port}")
        ask_for_mail(Somebody(site.http))
        site.wait()
        assert logins == [] and "has no valid certificate" in caplog.text
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        site.wait(HOUR)
        assert "refused the user or the password" in caplog.text
        takes_logins = True
        site.wait(HOUR)
    finally:
        mailboxes.close()
    assert (logins[-1], len(mailboxes.mails)) == ((b"games", b"p/ssw0rd"), 1)
    assert "ssw0rd" not in caplog.text + repr(site.office.settings) and "neil" not in caplog.text
