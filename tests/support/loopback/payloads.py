"""Discord's JSON shapes, with the fields that discord.py needs."""

import time

APPLICATION_ID = 900_000_000_000_000_001
BOT_PERMISSIONS = 274878024704
_EPOCH_MS = 1_420_070_400_000
_SOME_TIME = "2025-01-01T00:00:00+00:00"

_last_snowflake = 0


def snowflake():
    """A new id. As on Discord, it holds the present time and ids only grow."""
    global _last_snowflake
    _last_snowflake = max(_last_snowflake + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
    return _last_snowflake


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


BOT_USER = user(APPLICATION_ID) | {"username": "Dni Tygodnia", "bot": True}

APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Dni Tygodnia",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
    "flags": 0,
}


def member(account, permissions=0):
    return {
        "user": account,
        "roles": [],
        "joined_at": _SOME_TIME,
        "flags": 0,
        "deaf": False,
        "mute": False,
        "permissions": str(permissions),
    }


def text_channel(channel):
    return {
        "id": str(channel.id),
        "guild_id": str(channel.guild_id),
        "type": 0,
        "name": "game",
        "position": 0,
        "permission_overwrites": [],
    }


def guild(guild_id, channels):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(BOT_PERMISSIONS), "position": 0}
    return {
        "id": str(guild_id),
        "name": "server",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 5,
        "preferred_locale": "en-US",
        "roles": [everyone | {"colors": {"primary_color": 0}}],
        "members": [member(BOT_USER)],
        "channels": [text_channel(channel) for channel in channels],
        "threads": [],
    }


def attachment(file):
    address = f"http://127.0.0.1/attachments/{file.id}/{file.name}"
    return {
        "id": str(file.id),
        "filename": file.name,
        "size": file.size,
        "description": file.alt_text,
        "url": address,
        "proxy_url": address,
    }


def message(shown):
    payload = {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "author": BOT_USER,
        "type": 0,
        "content": shown.content,
        "embeds": shown.embeds,
        "components": shown.components,
        "attachments": [attachment(file) for file in shown.files],
        "flags": shown.flags,
        "timestamp": _SOME_TIME,
        "edited_timestamp": _SOME_TIME if shown.edits else None,
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
    if shown.by_webhook:
        payload |= {"webhook_id": str(APPLICATION_ID), "application_id": str(APPLICATION_ID)}
    return payload


def command_data(name, options):
    """The data of a slash command such as "roll" or "dni start"."""
    top, *subcommand = name.split()
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    return {"id": "1", "name": top, "type": 1, "options": given}


def interaction(asked, data, permissions):
    payload = {
        "id": str(asked.id),
        "application_id": str(APPLICATION_ID),
        "type": 3 if asked.clicked else 2,
        "token": asked.token,
        "version": 1,
        "data": data,
        "guild_id": str(asked.channel.guild_id),
        "guild": {"id": str(asked.channel.guild_id), "locale": "en-US", "features": []},
        "channel_id": str(asked.channel.id),
        "channel": text_channel(asked.channel),
        "member": member(user(asked.user), permissions),
        "app_permissions": str(BOT_PERMISSIONS),
        "locale": "en-US",
        "guild_locale": "en-US",
        "context": 0,
        "attachment_size_limit": 10 * 2**20,
    }
    if asked.clicked:
        payload["message"] = message(asked.clicked)
    return payload
