"""These functions build the least of Discord's JSON that discord.py accepts."""

import itertools
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

BOT_ID, OWNER_ID, PLAYER_ID = 900, 901, 902
# A member may view, send, react, embed, attach, read history, post in threads and use commands.
MEMBER_PERMISSIONS = str(277025770560)
MESSAGE_CONTENT_FLAG = 1 << 19

_DISCORD_EPOCH_MS = 1420070400000
_serials = itertools.count()


@dataclass(frozen=True)
class Channel:
    server: int
    id: int


def snowflake() -> str:
    return str((int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(_serials) % (1 << 22))


def user(user_id: int) -> Json:
    name = f"user{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == BOT_ID}


def member(user_id: int | None = None) -> Json:
    plain = {"roles": [], "joined_at": "2024-01-01T00:00:00+00:00", "deaf": False, "mute": False, "flags": 0}
    return plain | {"user": user(user_id)} if user_id else plain


def message(channel_id: int, author_id: int, content: str) -> Json:
    return {
        "id": snowflake(),
        "channel_id": str(channel_id),
        "author": user(author_id),
        "content": content,
        "timestamp": datetime.now(UTC).isoformat(),
        "edited_timestamp": None,
        "tts": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "pinned": False,
        "type": 0,
    }


def text_channel(channel: Channel) -> Json:
    return {"id": str(channel.id), "type": 0, "name": f"channel{channel.id}", "position": 0}


def server(server_id: int, channels: Iterable[Channel]) -> Json:
    return {
        "id": str(server_id),
        "name": f"server{server_id}",
        "owner_id": str(OWNER_ID),
        "unavailable": False,
        "roles": [{"id": str(server_id), "name": "@everyone", "permissions": MEMBER_PERMISSIONS, "position": 0}],
        "channels": [text_channel(channel) for channel in channels if channel.server == server_id],
        "members": [member(BOT_ID)],
        "member_count": 3,
    }


def command(name: str, **options: str | int) -> Json:
    given = [
        {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value} for key, value in options.items()
    ]
    return {"id": "1", "name": name, "type": 1, "options": given}


def interaction(channel: Channel, user_id: int, kind: int, data: Json) -> Json:
    """Return an interaction whose token is its channel's id, so that the answer can be filed there."""
    return {
        "id": snowflake(),
        "application_id": str(BOT_ID),
        "type": kind,
        "data": data,
        "token": str(channel.id),
        "version": 1,
        "guild_id": str(channel.server),
        "channel": text_channel(channel),
        "member": member(user_id) | {"permissions": MEMBER_PERMISSIONS},
        "app_permissions": MEMBER_PERMISSIONS,
        "context": 0,
        "authorizing_integration_owners": {"0": str(channel.server)},
        "locale": "en-US",
        "attachment_size_limit": 10 << 20,
    }


def application(message_content: bool) -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Morph",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER_ID),
        "verify_key": "",
        "flags": MESSAGE_CONTENT_FLAG * message_content,
        "integration_types_config": {
            kind: {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}} for kind in "01"
        },
    }
