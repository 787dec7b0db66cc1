"""Speaking to each service. Import this only when there is something to send."""

import logging

from driftboard.notices.addresses import checked_url, read_address
from driftboard.notices.channels import Channel
from driftboard.notices.delivery import calling, mail, push, relays
from driftboard.notices.keys import server_key
from driftboard.notices.message import Letter, Undelivered
from driftboard.notices.settings import NoticeSettings
from driftboard.table.database import Database
from driftboard.table.errors import Refused

logging.getLogger("apprise").disabled = True  # it names recipients, URLs and logins


def deliver(letter: Letter, channel: Channel, settings: NoticeSettings, database: Database) -> None:
    """The address is checked again, since the operator may allow less than when it was added."""
    service = channel.service
    try:
        address = read_address(service, channel.address, settings).text
    except Refused as error:
        raise Undelivered(str(error)) from None
    if service == "mail" and settings.mail:
        return mail.send(letter, address, settings.mail)
    url = checked_url(service, address, settings)
    if service == "push":
        post = push.compose(letter, url, channel.secret, server_key(database), push.contact(letter.site, settings))
    else:
        post = relays.compose(letter, service, url)
    calling.send(post, service, url.origin)
