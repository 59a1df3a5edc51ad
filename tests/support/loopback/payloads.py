"""Discord's JSON shapes, with the fields that discord.py needs."""

import time
from itertools import count

APPLICATION_ID = 900_000_000_000_000_001
OTHER_APPLICATION_ID = 900_000_000_000_000_002
BOT_PERMISSIONS = 309237763072
# Embed Links, Attach Files, Mention Everyone and Use External Emojis. The bot may post there all the same.
DM_PERMISSIONS = 1 << 14 | 1 << 15 | 1 << 17 | 1 << 18
ENTRY_POINT = 4  # a type of command
TEXT_CHANNEL, DIRECT_MESSAGES, PUBLIC_THREAD = 0, 1, 11
COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
_EPOCH_MS = 1_420_070_400_000
_SOME_TIME = "2025-01-01T00:00:00+00:00"

_serial = count()


def snowflake(moment=None):
    """A new id. As on Discord, it holds the time and ids only grow."""
    return (int((moment or time.time()) * 1000) - _EPOCH_MS) << 22 | next(_serial) % 2**22


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def bot_user(application_id):
    name = "Dni Tygodnia" if application_id == APPLICATION_ID else "Another Bot"
    return user(application_id) | {"username": name, "bot": True}


BOT_USER = bot_user(APPLICATION_ID)


def application(application_id):
    return {
        "id": str(application_id),
        "name": bot_user(application_id)["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def member(account, permissions=0, nick=None):
    return {
        "user": account,
        "nick": nick,
        "roles": [],
        "joined_at": _SOME_TIME,
        "flags": 0,
        "deaf": False,
        "mute": False,
        "permissions": str(permissions),
    }


def channel(place):
    if place.guild_id is None:
        return {"id": str(place.id), "type": DIRECT_MESSAGES, "recipients": []}
    common = {"id": str(place.id), "guild_id": str(place.guild_id), "name": place.name}
    if not place.parent:
        return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": []}
    state = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _SOME_TIME}
    return common | {
        "type": PUBLIC_THREAD,
        "parent_id": str(place.parent.id),
        "owner_id": str(APPLICATION_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": state,
    }


def listed_guild(guild_id):
    about = {"id": str(guild_id), "name": "server", "icon": None, "owner": False, "features": []}
    return about | {"permissions": str(BOT_PERMISSIONS)}


def listed_command(part, translated):
    """A command, option or choice as Discord lists it: without defaults, and translated only on request."""
    listed = {}
    for key, value in part.items():
        if key in ("options", "choices"):
            if value:
                listed[key] = [listed_command(each, translated) for each in value]
        elif (value or key not in ("required", "autocomplete")) and (
            translated or "localizations" not in key
        ):
            listed[key] = value
    return listed


def entry_point():
    ids = {"id": str(snowflake()), "application_id": str(APPLICATION_ID), "version": str(snowflake())}
    return ids | {
        "type": ENTRY_POINT,
        "name": "launch",
        "description": "Launch an activity",
        "handler": 2,
        "integration_types": [0, 1],
        "contexts": [0, 1, 2],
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
        "channels": [channel(each) for each in channels if not each.parent],
        "threads": [channel(each) for each in channels if each.parent],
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
    if asked := shown.reply_to:
        payload["interaction_metadata"] = {"id": str(asked.id), "type": asked.type, "user": user(asked.user)}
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


def filled_in(modal, texts):
    """The data of a submitted modal, whose text fields stand in rows or under labels."""

    def field(asked_for, text):
        return {"type": asked_for["type"], "custom_id": asked_for["custom_id"], "value": text}

    holders = [each for each in modal["components"] if "component" in each or "components" in each]
    components = [
        {"type": holder["type"], "component": field(holder["component"], text)}
        if "component" in holder
        else {"type": holder["type"], "components": [field(holder["components"][0], text)]}
        for holder, text in zip(holders, texts, strict=True)
    ]
    return {"custom_id": modal["custom_id"], "components": components}


def interaction(asked, data, permissions, nick, locale):
    place = asked.channel
    payload = {
        "id": str(asked.id),
        "application_id": str(APPLICATION_ID),
        "type": asked.type,
        "token": asked.token,
        "version": 1,
        "data": data,
        "channel_id": str(place.id),
        "channel": channel(place),
        "app_permissions": str(BOT_PERMISSIONS),
        "locale": locale,
        "attachment_size_limit": 10 * 2**20,
    }
    if place.guild_id is None:
        person = user(asked.user) | {"global_name": nick}
        payload |= {
            "user": person,
            "channel": channel(place) | {"recipients": [person]},
            "app_permissions": str(DM_PERMISSIONS),
            "authorizing_integration_owners": {"0": "0"},
            "context": 1,
        }
    else:
        payload |= {
            "guild_id": str(place.guild_id),
            "guild": {"id": str(place.guild_id), "locale": "en-US", "features": []},
            "member": member(user(asked.user), permissions, nick),
            "guild_locale": "en-US",
            "context": 0,
        }
    if asked.clicked:
        payload["message"] = message(asked.clicked)
    return payload
