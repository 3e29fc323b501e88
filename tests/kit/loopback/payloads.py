"""Discord's JSON, with the fields that discord.py reads."""

import itertools
import time
from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 4_000_000_000_000_000
EPHEMERAL, LOADING, SILENT, V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
VIEW, SEND, ATTACH_FILES, READ_HISTORY = 1 << 10, 1 << 11, 1 << 15, 1 << 16
CONNECT, SEND_IN_THREADS = 1 << 20, 1 << 38
INVITED_WITH = VIEW | SEND | ATTACH_FILES | SEND_IN_THREADS
_LONG_AGO = "2020-01-01T00:00:00+00:00"
_DISCORD_EPOCH = 1_420_070_400_000
_serial = itertools.count(1)


def snowflake(seconds_ago: float = 0) -> int:
    return (int((time.time() - seconds_ago) * 1000 - _DISCORD_EPOCH) << 22) + next(_serial)


def age(made: int) -> float:
    """Of a snowflake, in seconds."""
    return time.time() - ((made >> 22) + _DISCORD_EPOCH) / 1000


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


def member(who: Json) -> Json:
    return {"user": who, "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def thread(guild_id: int, parent_id: int) -> Json:
    metadata = {"archived": False, "locked": False, "auto_archive_duration": 1440}
    return {
        "guild_id": str(guild_id),
        "parent_id": str(parent_id),
        "owner_id": "1",
        "message_count": 1,
        "member_count": 4,
        "thread_metadata": metadata | {"archive_timestamp": _LONG_AGO},
    }


def bot_in_thread(thread_id: int) -> Json:
    return {"id": str(thread_id), "user_id": BOT["id"], "join_timestamp": _LONG_AGO, "flags": 0}


def guild(guild_id: int, channels: list[Json], threads: list[Json]) -> Json:
    return {
        "id": str(guild_id),
        "name": "Card club",
        "unavailable": False,
        "member_count": 5,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(INVITED_WITH)}],
        "channels": channels,
        "threads": threads,
        "members": [member(BOT)],
    }


def attachment(filename: str, size: int) -> Json:
    file_id = str(snowflake())
    url = f"http://127.0.0.1/attachments/{file_id}/{filename}"
    return {"id": file_id, "filename": filename, "size": size, "url": url, "proxy_url": url}


def message(message_id: int, channel_id: int, guild_id: int | None) -> Json:
    """An empty one of the bot's."""
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        **({"guild_id": str(guild_id)} if guild_id else {}),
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
    }


def interaction(interaction_id: int, token: str, channel_id: int, who: Json, data: Json) -> Json:
    """In a server. `Place.setting` tells the rest."""
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": 5 if "components" in data else 3 if "custom_id" in data else 2,
        "token": token,
        "version": 1,
        "data": data,
        "guild_id": str(channel_id),
        "channel_id": str(channel_id),
        "member": member(who),
        "attachment_size_limit": 10 << 20,
        "locale": "en-US",
    }
