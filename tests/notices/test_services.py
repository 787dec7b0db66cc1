"""What each service is sent, and what is made of its answers."""

import json
import logging
import re
import ssl
import time

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from hearing import SITE, Subscription, channels_of, decoded, steam
from servers import Somebody

from driftboard.notices import delivery, message
from driftboard.notices.delivery import calling, relays
from driftboard.notices.hosts import parse_url
from driftboard.table.texts import DAY

NAME = "@everyone <!channel> [x](http://a.b) *y*"
TARGETS = {"discord": "/api/webhooks/123/s3cret-Token", "slack": "/services/T1/B2/s3cretToken", "ntfy": "/s3cret-topic"}


def told(site, stand_in, service, address):
    """The call that tells Bo of his turn."""
    match = steam(site.http, names=[NAME, "Bo", "Cy"])
    Somebody(site.http).sit(match, 1).post("/api/me/channels", service=service, address=address)
    match.move("shares 2")
    site.wait()
    [call] = stand_in.calls
    return call, f"{SITE}/table/{match.id}"


def added(site, stand_in, service):
    """A person with one channel, and a function that tests it."""
    person = Somebody(site.http)
    address = stand_in.url + TARGETS.get(service, "/s3cret-hook")
    channel = person.post("/api/me/channels", service=service, address=address, keys=Subscription(stand_in).keys)
    return person, lambda: person.ask("POST", f"/api/me/channels/{channel['id']}/test")


def test_a_push_is_sealed_for_its_browser_and_signed(site, stand_in):
    match, subscription = steam(site.http, name="Café ☃"), Subscription(stand_in)
    bo = Somebody(site.http).sit(match, 1)
    subscription.add_for(bo)
    match.move("shares 2")
    site.wait()
    [call] = stand_in.calls
    assert stand_in.url + call.target == subscription.endpoint
    assert (call.headers["Content-Encoding"], int(call.headers["TTL"])) == ("aes128gcm", 3 * DAY)
    notice = subscription.decrypt(call.body)
    assert (notice["title"], notice["path"]) == ("Your turn: Café ☃ (Age of Steam)", f"/table/{match.id}")
    assert "Ada issues 2 shares" in notice["body"]

    token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", call.headers["Authorization"]).groups()
    assert key == bo.ask("GET", "/api/me/notices").json()["push_key"]
    head, claims, signature = map(decoded, token.split("."))
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
        utils.encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:])),
        token.rpartition(".")[0].encode(),
        ec.ECDSA(hashes.SHA256()),
    )
    claims = json.loads(claims)
    assert (json.loads(head)["alg"], claims["aud"], claims["sub"]) == ("ES256", stand_in.url, SITE)
    assert time.time() < claims["exp"] < time.time() + DAY


def test_the_push_key_outlasts_a_restart_and_a_browser_is_one_persons(open_site, sqlite, stand_in):
    sites = [open_site(sqlite, stand_in.allowed()) for _ in range(2)]
    assert len({site.http.get("/api/me/notices").json()["push_key"] for site in sites}) == 1
    subscription, before, after = Subscription(stand_in), Somebody(sites[0].http), Somebody(sites[1].http)
    for person in (before, after, after):
        subscription.add_for(person)
    assert (len(channels_of(before)), len(channels_of(after))) == (0, 1)


def test_discord(site, stand_in):
    call, link = told(site, stand_in, "discord", f"{stand_in.url}/api/v10/webhooks/123/s3cret-Token?thread_id=7")
    assert call.target == "/api/webhooks/123/s3cret-Token?wait=true&thread_id=7"
    assert call.json["allowed_mentions"] == {"parse": []}
    assert "@\u200beveryone \\<!channel\\> \\[x\\](http\\://a.b) \\*y\\* issues 2 shares" in call.json["content"]
    assert f"<{link}>" in call.json["content"] and "@everyone" not in call.json["content"]


def test_slack(site, stand_in):
    call, link = told(site, stand_in, "slack", stand_in.url + TARGETS["slack"])
    assert (call.target, call.json["mrkdwn"]) == (TARGETS["slack"], False)
    assert call.json["text"].startswith("Your turn: Age of Steam with @\u200beveryone &lt;!channel&gt;")
    text = call.json["attachments"][0]["text"]
    assert "issues 2 shares" in text and re.findall("<([^|>]*)", text)[0] == link and text.count("<") == 2


def test_ntfy(site, stand_in):
    call, link = told(site, stand_in, "ntfy", "s3cret-topic")
    assert (call.target, call.json["topic"], call.json["click"]) == ("/", "s3cret-topic", link)
    assert f"{NAME} issues 2 shares" in call.json["message"] and "X-Markdown" not in call.headers
    assert call.json["actions"][0]["url"].startswith(f"{SITE}/notices/stop/")


def test_a_webhooks_query_is_its_own_and_none_of_apprises(site, stand_in, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login operator password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    target = "/hook?method=GET&+X-Extra=1&redirect=yes"
    call, link = told(site, stand_in, "webhook", stand_in.url + target)
    assert (call.target, call.json["url"], call.headers["Content-Type"]) == (target, link, "application/json")
    assert not {"Authorization", "X-Extra"} & set(call.headers)


@pytest.mark.parametrize("filler", ["*", "@", "😀", '"'])
def test_the_longest_notice_fits_every_service(filler):
    title, body = (message.clipped(filler * 5000, most) for most in (message.TITLE_BYTES, message.BODY_BYTES))
    longest = message.Message("undo request", title, body, "/table/" + "x" * 32, "x" * 32)
    letter = message.Letter(longest, SITE, f"{SITE}/notices/stop/{'x' * 57}")
    sent = {name: json.loads(relays.compose(letter, name, parse_url(SITE + TARGETS[name])).body) for name in TARGETS}
    assert len(sent["discord"]["content"].encode("utf-16-le")) // 2 <= 2000
    assert sent["ntfy"]["message"] == body and len(body.encode()) <= 4096
    assert len(json.dumps(vars(longest), ensure_ascii=False).encode()) <= 3993


def test_no_service_is_followed_elsewhere(open_site, stand_in, new_stand_in):
    elsewhere = new_stand_in()
    site = open_site("sqlite://", stand_in.allowed(), elsewhere.allowed())
    for service, status in {"push": 307, "discord": 308, "slack": 302, "ntfy": 301, "webhook": 307}.items():
        stand_in.answers.append((status, {"Location": elsewhere.url}))
        answer = added(site, stand_in, service)[1]()
        assert (answer.status_code, "redirect" in answer.json()["detail"]) == (424, True)
    assert (len(stand_in.calls), elsewhere.calls) == (5, [])


def test_an_address_that_is_gone_is_left_alone_until_a_test_works(site, stand_in):
    for service, status in [("push", 404), ("push", 410), ("discord", 404), ("slack", 410), ("webhook", 410)]:
        person, test = added(site, stand_in, service)
        match = steam(site.http)
        person.sit(match, 1)
        stand_in.answers.append((status, {}))
        stand_in.calls.clear()
        match.move()
        site.wait()
        site.wait(DAY)
        assert (len(stand_in.calls), channels_of(person)[0]["state"]) == (1, "gone")
        assert (test().status_code, channels_of(person)[0]["state"]) == (204, "active")
        person.post(match.path + "/muting", muted=True)


def test_a_webhook_is_called_only_with_a_trusted_certificate(open_site, stand_in, certificate, server_tls, monkeypatch):
    stand_in.server.get_request = lambda: (server_tls.wrap_socket(stand_in.server.socket.accept()[0], True), ("", 0))
    url = stand_in.url.replace("http", "https")
    person = Somebody(open_site("sqlite://", f"webhook={url}").http)
    test = f"/api/me/channels/{person.post('/api/me/channels', service='webhook', address=url)['id']}/test"
    assert (person.ask("POST", test).json()["detail"], stand_in.calls) == ("the service's certificate is not valid", [])
    trusting = ssl.create_default_context(cafile=certificate)
    monkeypatch.setattr(calling, "_tls", lambda: trusting)
    assert (person.ask("POST", test).status_code, len(stand_in.calls)) == (204, 1)


def test_an_endless_answer_ends(site, stand_in, monkeypatch):
    def endless(start, piece, pause):
        def answer(handler):
            handler.wfile.write(start)
            while not stand_in.closed.wait(pause):
                handler.wfile.write(piece)

        return answer

    _, test = added(site, stand_in, "webhook")
    stand_in.answers += [endless(b"HTTP/1.1 200 OK\r\n\r\n", b"x" * 4096, 0), endless(b"", b"H", 0.02)]
    assert test().status_code == 204
    monkeypatch.setattr(calling, "ANSWER_SECONDS", 0.2)
    assert "did not answer in time" in test().json()["detail"]


def test_addresses_stay_out_of_logs_and_views(site, stand_in, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    match, shown = steam(site.http), []
    for service in ("push", "discord", "slack", "ntfy", "webhook"):
        person, test = added(site, stand_in, service)
        stand_in.answers.append((400, {}))
        shown += [test().text, channels_of(person.sit(match, 1))]
    monkeypatch.setattr(delivery, "deliver", lambda letter, channel, *_: int(channel.address))
    match.move()
    site.wait()
    stranger = Somebody(site.http).sit(match, 0)
    shown += [match.get("/scene"), match.get("/record"), channels_of(person)]
    assert "failed with ValueError" in caplog.text and len(site.queued()) == 5
    assert "s3cret" not in caplog.text + str(shown)
    path = f"/api/me/channels/{channels_of(person)[0]['id']}"
    assert channels_of(stranger) == []
    assert [stranger.ask(*asked).status_code for asked in (("POST", path + "/test"), ("DELETE", path))] == [404, 404]
    assert site.http.delete(path, headers={"Cookie": person.cookie}).status_code == 403  # not from our own page
    assert (person.ask("DELETE", path).status_code, len(site.queued())) == (204, 4)


def test_the_app_can_be_installed(site):
    page = site.http.get("/")
    assert "manifest-src 'self'; worker-src 'self'" in page.headers["Content-Security-Policy"]
    manifest = site.http.get(re.search(r'rel="manifest" href="(.*?)"', page.text)[1]).json()
    apple = {"src": re.search(r'rel="apple-touch-icon" href="(.*?)"', page.text)[1], "sizes": "180x180"}
    for icon in [*manifest["icons"], apple]:
        png = site.http.get(icon["src"]).content
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]
    assert site.http.get("/service-worker.js").headers["Content-Type"].startswith("text/javascript")
