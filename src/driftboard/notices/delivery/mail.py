"""Mail, by Apprise and the operator's SMTP server."""

import logging
import smtplib
import ssl

from apprise import NotifyFormat
from apprise.plugins.email.base import NotifyEmail
from apprise.plugins.email.smtp import AppriseSMTPController

from driftboard.notices.message import Letter, Undelivered
from driftboard.notices.settings import MailServer

log = logging.getLogger(__name__)
PATIENCE = 10  # seconds, for each of the server's answers
_FAULTS = {
    smtplib.SMTPAuthenticationError: "refused the user or the password",
    smtplib.SMTPNotSupportedError: "offers no STARTTLS or no login",
    ssl.SSLCertVerificationError: "has no valid certificate",
    OSError: "could not be reached, or broke off",
}


def _compose(letter: Letter, address: str, sender: tuple[str, str]) -> str:
    message = letter.message
    headers = {
        "Auto-Submitted": "auto-generated",  # so that nobody's "out of office" answers
        "List-Unsubscribe": f"<{letter.stop_link}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    [mail] = NotifyEmail.prepare_emails(
        subject=message.title.replace("=?", "= ?"),  # which would begin an encoded word
        body=f"{message.body}\n\n{letter.link}\n\nTo stop these mails: {letter.stop_link}\n",
        from_addr=sender,
        to=[(False, address)],
        notify_format=NotifyFormat.TEXT,
        headers=headers,
    )
    return str(mail.body)


def send(letter: Letter, address: str, server: MailServer) -> None:
    """In Apprise's two steps, since its `notify` does not tell the operator's faults from the recipient's."""
    mail = _compose(letter, address, server.sender)
    try:
        with AppriseSMTPController(
            server.host, server.port, server.security, server.user, server.password, socket_connect_timeout=PATIENCE
        ) as smtp:
            is_taken = smtp.sendmail(server.sender[1], [address], mail)
    except OSError as error:
        fault = next(words for kind, words in _FAULTS.items() if isinstance(error, kind))
        log.warning("A mail was not sent: the SMTP server %s", fault)
        raise Undelivered("this server's mail server is not working", may_pass=True) from None
    if not is_taken:
        raise Undelivered("the mail server did not take the mail for this address", may_pass=True)
