"""The routes by which a person chooses where their notices go."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from driftboard.notices.addresses import masked
from driftboard.notices.channels import Channel, State
from driftboard.notices.hosts import LONGEST_URL, Service
from driftboard.notices.office import Office
from driftboard.notices.queue import PRESENCE
from driftboard.table.errors import NoToken
from driftboard.web.identity import Somebody
from driftboard.web.matches import MatchId
from driftboard.web.visitors import Visitor

router = APIRouter(prefix="/api")


async def _office(request: Request) -> Office:
    office: Office = request.app.state.notices
    return office


def _person_id(asker: Somebody) -> str:
    asker.check_own_page()
    if asker.person is None:
        raise NoToken("this browser no longer knows who you are; open your private link on it")
    return asker.person.id


Notices = Annotated[Office, Depends(_office)]
PersonId = Annotated[str, Depends(_person_id)]


class PushKeys(BaseModel):
    p256dh: str = Field(default="", max_length=200)
    auth: str = Field(default="", max_length=200)


class NewChannel(BaseModel):
    service: Service
    address: str = Field(max_length=LONGEST_URL, description="A mailbox, a URL, an ntfy topic or a push endpoint.")
    keys: PushKeys = PushKeys()


class ShownChannel(BaseModel):
    id: str
    service: Service
    address: str = Field(description="Masked.")
    device: str = Field(description="For push, the SHA-256 of the endpoint, by which its browser knows it.")
    state: State
    failure: str = Field(description="Why the last attempt failed, if it did.")
    added: float


class Choices(BaseModel):
    services: dict[Service, list[str]] = Field(description="Those that the operator allows, with their hosts.")
    push_key: str
    remind_after: float = Field(description="Seconds, or 0 for no reminder.")
    channels: list[ShownChannel]
    muted: list[str] = Field(description="The ids of tables.")


class Muting(BaseModel):
    muted: bool


class Presence(BaseModel):
    idle: float = Field(0, ge=0, le=PRESENCE, description="Seconds since the player's last input.")


def _shown(channel: Channel) -> ShownChannel:
    return ShownChannel(
        id=channel.id,
        service=channel.service,
        address=masked(channel.service, channel.address),
        device=channel.fingerprint if channel.service == "push" else "",
        state=channel.state,
        failure=channel.failure,
        added=channel.added,
    )


@router.get("/me/notices")
def choices(asker: Somebody, office: Notices) -> Choices:
    """What this server can send by, and what the person has chosen."""
    settings = office.settings
    channels, muted = office.choices_of(asker.person.id) if asker.person else ([], [])
    return Choices(
        services={name: [origin.brief() for origin in settings.hosts.get(name, [])] for name in settings.services()},
        push_key=office.push_key(),
        remind_after=settings.remind_after,
        channels=[_shown(channel) for channel in channels],
        muted=muted,
    )


@router.post("/me/channels", status_code=201)
def add_channel(body: NewChannel, asker: Somebody, visitor: Visitor, office: Notices) -> ShownChannel:
    """A mail address is sent a link, and nothing else until that has been followed."""
    return _shown(office.add(asker.known().id, visitor, body.service, body.address, (body.keys.p256dh, body.keys.auth)))


@router.delete("/me/channels/{channel_id}", status_code=204)
def remove_channel(channel_id: str, person_id: PersonId, office: Notices) -> None:
    office.remove(person_id, channel_id)


@router.post("/me/channels/{channel_id}/test", status_code=204, responses={424: {"description": "It did not arrive."}})
async def test_channel(channel_id: str, person_id: PersonId, visitor: Visitor, office: Notices) -> None:
    await office.test(person_id, visitor, channel_id)


@router.post("/matches/{match_id}/muting", status_code=204)
def mute(match_id: MatchId, body: Muting, asker: Somebody, office: Notices) -> None:
    office.mute(asker.known().id, match_id, body.muted)


@router.post("/matches/{match_id}/presence")
def presence(match_id: MatchId, body: Presence, asker: Somebody, office: Notices) -> dict[str, bool]:
    """Hold back the notice of the person's turn, until 30 seconds after their last input."""
    return {"waiting": asker.person is not None and office.postpone(asker.person.id, match_id, body.idle)}
