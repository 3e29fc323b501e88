"""Discord's JSON, with the fields that discord.py reads."""

import itertools
import time
from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 4_000_000_000_000_000
EPHEMERAL = 1 << 6
_PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 15 | 1 << 38)
_LONG_AGO = "2020-01-01T00:00:00+00:00"
_DISCORD_EPOCH = 1_420_070_400_000
_serial = itertools.count(1)


def snowflake() -> int:
    return ((time.time_ns() // 10**6 - _DISCORD_EPOCH) << 22) + next(_serial)


def user(user_id: int, name: str) -> Json:
    return {
        "id": str(user_id),
        "username": name.lower().replace(" ", ""),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
    }


BOT = user(APPLICATION_ID, "Hand and Foot") | {"bot": True}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Hand and Foot",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1, "Host"),
    "verify_key": "",
    "flags": 0,
}


def _member(who: Json) -> Json:
    return {"user": who, "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def _channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "cards", "position": 0}


def guild(channel_id: int) -> Json:
    """Every channel has a server to itself, with the same id."""
    return {
        "id": str(channel_id),
        "name": "Card club",
        "unavailable": False,
        "member_count": 5,
        "roles": [{"id": str(channel_id), "name": "@everyone", "permissions": _PERMISSIONS}],
        "channels": [_channel(channel_id)],
        "members": [_member(BOT)],
    }


def message(message_id: int, channel_id: int, flags: int, components: list[Json]) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "guild_id": str(channel_id),
        "type": 0,
        "author": BOT,
        "content": "",
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "flags": flags,
        "components": components,
    }


def interaction(interaction_id: int, token: str, channel_id: int, who: Json, data: Json) -> Json:
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": 3 if "custom_id" in data else 2,
        "token": token,
        "version": 1,
        "data": data,
        "guild_id": str(channel_id),
        "channel_id": str(channel_id),
        "channel": _channel(channel_id),
        "member": _member(who) | {"permissions": _PERMISSIONS},
        "app_permissions": _PERMISSIONS,
        "attachment_size_limit": 10 << 20,
        "context": 0,
        "locale": "en-US",
    }
