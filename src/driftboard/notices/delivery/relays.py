"""Discord, Slack, ntfy and plain webhooks. Apprise composes each request, and `calling` sends it.

Left to send by themselves, its plugins would read .netrc and answers of any length, sleep through a rate limit, and
report only that something failed. They take no session, so their modules are given a stand-in for `requests`.
A plugin is made from the parts of a checked URL, never from an Apprise URL, whose options can name files and hosts.
"""

import html
import json
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, NoReturn
from urllib.parse import urlencode

from apprise import AppriseAsset, NotifyBase, NotifyFormat
from apprise.plugins import custom_json, discord, ntfy, slack

from driftboard import __version__
from driftboard.notices.addresses import TARGETS
from driftboard.notices.delivery.calling import Post
from driftboard.notices.hosts import Service, Url, parse_url
from driftboard.notices.message import Letter

SUPPRESS_EMBEDS = 4
NO_WIDTH = "\u200b"
_ASSET = AppriseAsset(app_id="Driftboard", http_redirects=False)


class _Composed(Exception):
    def __init__(self, url: str, headers: dict[str, str], data: str) -> None:
        self.url, self.headers, self.fields = url, headers, json.loads(data)


def _keep(*method_and_url: str, headers: dict[str, str], data: str, **_: Any) -> NoReturn:
    raise _Composed(method_and_url[-1], headers, data)


for _module in (custom_json, discord, ntfy, slack):
    vars(_module)["requests"] = SimpleNamespace(post=_keep, request=_keep, RequestException=OSError)


def _composed(plugin: NotifyBase, title: str, body: str, **more_fields: Any) -> Post:
    try:
        plugin.send(body, title, body_format=NotifyFormat.TEXT)
    except _Composed as request:
        if url := parse_url(request.url):
            headers = {name: value for name, value in request.headers.items() if name != "User-Agent"}
            return Post(url.target, headers, json.dumps(request.fields | more_fields).encode())
    raise RuntimeError("Apprise composed no request")


def _parts(service: Service, url: Url) -> tuple[str, ...]:
    found = TARGETS[service].fullmatch(url.target)
    return found.groups() if found else ()


def _place(url: Url) -> dict[str, Any]:
    return {"host": url.origin.host, "port": url.origin.port, "secure": url.origin.scheme == "https", "asset": _ASSET}


def _for_discord(text: str) -> str:
    """With no Markdown, link, emoji or mention."""
    return re.sub(r"[\\*_~`|<>\[\]#:-]", r"\\\g<0>", text).replace("@", f"@{NO_WIDTH}")


def _discord(letter: Letter, url: Url) -> Post:
    webhook_id, token, thread = _parts("discord", url)
    plugin = discord.NotifyDiscord(webhook_id, token, avatar=False, flags=SUPPRESS_EMBEDS, asset=_ASSET)
    title, body = _for_discord(letter.message.title), _for_discord(letter.message.body)
    text = f"**{title}**\n{body}\n<{letter.link}>\n-# [Stop these notices](<{letter.stop_link}>)"
    post = _composed(plugin, "", text, allowed_mentions={"parse": []})
    # Without `wait`, Discord reports no error for a message that it does not save.
    query = urlencode({"wait": "true"} | ({"thread_id": thread} if thread else {}))
    agent = {"User-Agent": f"DiscordBot ({letter.site}, {__version__})"}  # the form that it asks for
    return Post(f"{post.target}?{query}", post.headers | agent, post.body)


def _for_slack(text: str) -> str:
    """With no link or mention. Other markup is switched off."""
    return html.escape(text, quote=False).replace("@", f"@{NO_WIDTH}").replace("://", f":{NO_WIDTH}//")


def _slack(letter: Letter, url: Url) -> Post:
    team, bot, token = _parts("slack", url)
    plugin = slack.NotifySlack(None, team, bot, token, include_image=False, include_footer=False, asset=_ASSET)
    body = f"{_for_slack(letter.message.body)}\n<{letter.link}>\n<{letter.stop_link}|Stop these notices>"
    # Apprise puts all in an attachment, and a phone shows only the `text` beside that.
    return _composed(plugin, "", body, text=_for_slack(letter.message.title), unfurl_links=False)


def _ntfy(letter: Letter, url: Url) -> Post:
    plugin = ntfy.NotifyNtfy(list(_parts("ntfy", url)), mode="private", include_image=False, **_place(url))
    stop = {"action": "view", "label": "Stop these notices", "url": letter.stop_link}
    return _composed(plugin, letter.message.title, letter.message.body, click=letter.link, actions=[stop])


def _webhook(letter: Letter, url: Url) -> Post:
    message, plugin = letter.message, custom_json.NotifyJSON(fullpath=url.target, **_place(url))
    more = {"event": message.kind, "table": message.table or None, "url": letter.link, "stop_url": letter.stop_link}
    return _composed(plugin, message.title, message.body, **more)


_COMPOSERS: dict[Service, Callable[[Letter, Url], Post]] = {
    "discord": _discord,
    "slack": _slack,
    "ntfy": _ntfy,
    "webhook": _webhook,
}


def compose(letter: Letter, service: Service, url: Url) -> Post:
    return _COMPOSERS[service](letter, url)
